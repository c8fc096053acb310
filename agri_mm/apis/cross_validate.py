"""Train and evaluate configs on the same folds."""

import math
import os
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mmengine import Config

from agri_mm.annotations.folds import find_divided_groups, make_folds, read_folds, write_folds
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import RESUME_FILE
from agri_mm.config.loading import DataArgument, load_config
from agri_mm.engine.runner import validate_option_keys
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.cross_validation import FoldScores, MetricDifference, compare_configs
from agri_mm.fileio.output_guard import OutputGuard, lock_directory
from agri_mm.tasks.fold_runs import COMPARISON_KINDS, RESULT_KINDS, FoldInputs, FoldRuns, write_comparison
from agri_mm.tasks.results import has_result_format
from agri_mm.utils.messages import format_truncated_list

FOLDS_FILE = "folds.csv"


@dataclass(frozen=True)
class CrossValidationResult:
    """The result of `cross_validate`.

    Attributes:
        work_dir: Where the results are written.
        scores: The metrics of each config, by name. Empty while any fold is unfinished.
        warnings: Remarks on those metrics, by config name.
        differences: Each config against the first.
        unfinished_folds: The folds that are still to be trained.
    """

    work_dir: Path
    scores: dict[str, FoldScores] = field(default_factory=dict)
    warnings: dict[str, list[str]] = field(default_factory=dict)
    differences: list[MetricDifference] = field(default_factory=list)
    unfinished_folds: list[int] = field(default_factory=list)


def cross_validate(
    configs: str | Path | Config | Sequence[str | Path | Config],
    data: DataArgument = None,
    *,
    work_dir: str | Path | None = None,
    folds: int | None = None,
    fold_file: str | Path | None = None,
    fold: int | None = None,
    fold_minutes: float | None = None,
    overwrite: bool = False,
    amp: bool = False,
    cfg_options: Mapping[str, Any] | None = None,
) -> CrossValidationResult:
    """Cross-validate one or more configs. Finished folds are kept, and interrupted ones resume.

    Args:
        configs: The configs. The others are compared with the first.
        data: The dataset's path or a `DataSource`.
        work_dir: The output directory.
        folds: The number of folds to make. By default, the config's, or 5.
        fold_file: A table that assigns each image to a fold.
        fold: Train this fold only.
        fold_minutes: Fit each fold's training into this time.
        overwrite: Train the folds again, and replace files that `cross_validate` did not write. Nothing is deleted
            before each config has completed a trial step.
        amp: Use mixed precision on a GPU.
        cfg_options: Settings to override in every config.

    Raises:
        UserError: If the inputs cannot be used, if a trained fold has other folds, data or settings, if another
            process is training a selected fold, or if a result would replace another file.
    """
    if folds is not None and fold_file:
        raise UserError("Pass --folds or --fold-file, not both.")
    if fold_minutes is not None and not 0 < fold_minutes < math.inf:
        raise UserError(f"--fold-minutes is {fold_minutes}. Pass a number above zero.")
    validate_option_keys(cfg_options or ())
    config_list = [configs] if isinstance(configs, str | Path | Config) else configs
    cfgs = [load_config(config, cfg_options) for config in config_list]
    names = _name_configs(cfgs)
    is_comparison = len(names) > 1
    default_name = f"{names[0].replace('/', '_')}_{'compared' if is_comparison else 'cv'}"
    root = Path(work_dir or Path("work_dirs") / default_name)
    inputs = [FoldInputs.read(cfg, data) for cfg in cfgs]
    for name, other in zip(names[1:], inputs[1:], strict=True):
        if other.task is not inputs[0].task or other.dataset.names != inputs[0].dataset.names:
            raise UserError(f"{names[0]} and {name} differ in task or images. Cross-validate them separately.")

    folds_path = root / FOLDS_FILE
    if fold_file:
        assignment, fold_warnings = read_folds(fold_file, inputs[0].dataset.names)
    else:
        assignment, fold_warnings = _choose_folds(inputs[0], folds, None if overwrite else folds_path)
    all_folds = sorted(set(assignment.values()))
    if fold is not None and fold not in all_folds:
        raise UserError(f"--fold is {fold}, but the folds are {format_truncated_list(all_folds, 20)}.")
    selected_folds = all_folds if fold is None else [fold]
    config_runs = [
        FoldRuns(name, config_inputs, root / name if is_comparison else root, assignment, fold_warnings, fold_minutes)
        for name, config_inputs in zip(names, inputs, strict=True)
    ]
    discarded_folds = selected_folds if overwrite else []
    for runs in config_runs:
        runs.validate_checkpoints([number for number in all_folds if number not in discarded_folds])
    input_paths = [*map(Path, inputs[0].dataset.source.paths), *([Path(fold_file)] if fold_file else [])]
    guard = OutputGuard(root, "cross-validate", inputs=input_paths, overwrite=overwrite)
    result_kinds = {runs.directory / name: kind for runs in config_runs for name, kind in RESULT_KINDS.items()}
    if is_comparison:
        result_kinds |= {root / name: kind for name, kind in COMPARISON_KINDS.items()}

    def is_own_result(path: Path) -> bool:
        holds_folds = any(path.parent.glob("fold_*/*.pth")) or has_result_format(folds_path, "folds")
        return holds_folds and has_result_format(path, result_kinds[path])

    guard.check_paths(result_kinds, is_own_result)
    is_saved = _holds_assignment(folds_path, assignment)
    if not is_saved:
        guard.check_paths([folds_path], lambda path: has_result_format(path, "folds"))
    if any(runs.has_checkpoint(number) for runs in config_runs for number in discarded_folds):
        for runs in config_runs:
            _run_trial_step(runs, discarded_folds, fold_minutes, amp)
    with ExitStack() as locks:
        # `train` locks each fold's directory, so that processes with different `--fold` values run side by side.
        for runs in config_runs:
            for number in selected_folds:
                directory = runs.get_fold_directory(number)
                if directory.exists() and (overwrite or not runs.is_trained(number)):
                    locks.enter_context(lock_directory(directory))
        for runs in config_runs:
            runs.delete_checkpoints(discarded_folds)
        if not is_saved:
            with guard.track_paths([folds_path]):
                write_folds(folds_path, assignment)
    print(*dict.fromkeys(warning for runs in config_runs for warning in runs.warnings), sep="\n")

    for runs in config_runs:
        for number in selected_folds:
            _train_fold(runs, number, fold_minutes, amp, overwrite)
    unfinished = [number for number in all_folds if not all(runs.is_trained(number) for runs in config_runs)]
    if unfinished:
        return CrossValidationResult(root, unfinished_folds=unfinished)

    scores, warnings = {}, {}
    with guard.track_paths(result_kinds):
        for runs in config_runs:
            # One config's groups serve for all, so that the bootstrap draws are paired.
            scores[runs.name], warnings[runs.name] = runs.write_results(inputs[0].dataset.groups)
        differences = compare_configs(scores)
        if is_comparison:
            write_comparison(root, scores, differences, config_runs[0].warnings)
    return CrossValidationResult(root, scores, warnings, differences)


def _name_configs(cfgs: Sequence[Config]) -> list[str]:
    """Return each config's file name, with as many of its directories as tell them apart."""
    paths = [Path(cfg.filename or f"config_{index}").resolve().with_suffix("") for index, cfg in enumerate(cfgs)]
    if not paths or len(set(paths)) < len(paths):
        raise UserError("Name each config to cross-validate once.")
    if len({path.name for path in paths}) == len(paths):
        return [path.name for path in paths]
    common_directory = os.path.commonpath([path.parent for path in paths])
    return [path.relative_to(common_directory).as_posix() for path in paths]


def _choose_folds(
    inputs: FoldInputs, fold_count: int | None, saved_path: Path | None
) -> tuple[dict[str, int], list[str]]:
    """Return the folds in `saved_path` if they still fit the request, or else new ones, with warnings."""
    dataset = inputs.dataset
    if saved_path and saved_path.exists():
        try:
            assignment, warnings = read_folds(saved_path, dataset.names)
        except UserError as error:
            raise UserError(
                f"{error} If the data has changed, choose another --work-dir or add --overwrite."
            ) from error
        has_requested_count = fold_count in (None, len(set(assignment.values())))
        if has_requested_count and not find_divided_groups(dataset.groups, list(assignment.values())):
            return assignment, warnings
    if fold_count is None:
        fold_count = inputs.plan.default_fold_count
    folds = make_folds(dataset.groups, inputs.plan.strata, fold_count, inputs.seed)
    return dict(zip(dataset.names, folds, strict=True)), []


def _holds_assignment(path: Path, assignment: Mapping[str, int]) -> bool:
    """Return whether `path` is a fold file with this assignment, such as one that the user wrote."""
    try:
        return path.is_file() and read_folds(path, list(assignment))[0] == assignment
    except UserError:
        return False


def _run_trial_step(runs: FoldRuns, folds: Sequence[int], max_minutes: float | None, amp: bool) -> None:
    """Raise the errors that training these folds would begin with, without touching their directories."""
    splits = [runs.build_fold_split(fold) for fold in folds]
    with TemporaryDirectory() as directory:
        cfg = runs.build_fold_config(folds[0])
        train(cfg, work_dir=directory, split=splits[0], max_minutes=max_minutes, amp=amp, dry_run=True)


def _train_fold(runs: FoldRuns, fold: int, max_minutes: float | None, amp: bool, overwrite: bool) -> None:
    if runs.is_trained(fold):
        print(f"{runs.name}, fold {fold}: already trained")
        return
    started_at = time.monotonic()
    directory = runs.get_fold_directory(fold)
    train(
        runs.build_fold_config(fold),
        work_dir=directory,
        split=runs.build_fold_split(fold),
        resume=True,
        overwrite=overwrite,
        report=False,
        max_minutes=max_minutes,
        amp=amp,
    )
    (directory / RESUME_FILE).unlink(missing_ok=True)
    print(f"{runs.name}, fold {fold}: trained in {time.monotonic() - started_at:.0f} s", flush=True)
