"""The fold directories of one cross-validated config: their configs, splits, checkpoints and pooled results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from mmengine import Config

from agri_mm.annotations.folds import compute_folds_hash, find_divided_groups
from agri_mm.annotations.splits import split_by_group
from agri_mm.checkpoint.ensemble import Ensemble, write_ensemble
from agri_mm.checkpoint.schema import ENSEMBLE_FILE, MODEL_FILE, RESUME_FILE, Checkpoint
from agri_mm.config.loading import DataArgument, load_config, resolve_source, validate_training_config
from agri_mm.config.traversal import to_builtin_types
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.cross_validation import FoldScores, MetricDifference
from agri_mm.evaluation.functional.statistics import bootstrap_metrics
from agri_mm.fileio.array_cache import compute_digest
from agri_mm.fileio.files import write_csv
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.tasks import get_task
from agri_mm.tasks.base import Task
from agri_mm.tasks.results import METRICS_FILE, REPORT_FILE, write_metrics
from agri_mm.tasks.specs import FoldPlan
from agri_mm.utils.messages import format_count, format_truncated_list
from agri_mm.visualization import cross_validation as plots
from agri_mm.visualization.curves import plot_learning_curves
from agri_mm.visualization.page import Section, write_page

#: The files of `FoldRuns.write_results` and of `write_comparison`, each with its kind for `has_result_format`.
RESULT_KINDS = {
    ENSEMBLE_FILE: "ensemble",
    "out_of_fold.csv": "out_of_fold",
    METRICS_FILE: "metrics",
    "fold_scores.csv": "fold_scores",
    REPORT_FILE: "cross_validation_report",
}
COMPARISON_KINDS = {"comparison.csv": "comparison", REPORT_FILE: "cross_validation_report"}

_INNER_FRACTIONS = {"train": 0.85, "val": 0.15}
# Settings that may differ between the machines that share a cross-validation.
_MACHINE_KEYS = {"work_dir", "path", "extra_paths", "num_workers", "persistent_workers", "pin_memory", "log_level"}
_HASH_DESCRIPTIONS = {"folds": "other folds", "data": "other images or labels", "config": "another config or options"}


@dataclass(frozen=True)
class FoldInputs:
    """A config with its task and dataset, before the folds are chosen."""

    cfg: Config
    task: Task
    dataset: DatasetIndex
    plan: FoldPlan

    @classmethod
    def read(cls, cfg: Config, data: DataArgument) -> Self:
        validate_training_config(cfg)
        source = resolve_source(cfg, data)
        if source is None:
            raise UserError("Name the dataset to cross-validate on with --data PATH.")
        task = get_task(cfg)
        dataset = task.read_dataset(cfg, source)
        return cls(cfg, task, dataset, task.plan_folds(cfg, dataset))

    @property
    def seed(self) -> int:
        return self.cfg.get("randomness", {}).get("seed") or 0


class FoldRuns:
    """One config's folds, each a training run in `directory`/fold_K.

    Args:
        name: The config's name in messages and reports.
        inputs: The config and its dataset.
        directory: Where the folds and their results go.
        assignment: The fold of each image, by name.
        fold_warnings: What reading the assignment revealed.
        max_minutes: The time budget of a fold, which counts as part of its config.
    """

    def __init__(
        self,
        name: str,
        inputs: FoldInputs,
        directory: Path,
        assignment: Mapping[str, int],
        fold_warnings: Sequence[str],
        max_minutes: float | None,
    ) -> None:
        self.name = name
        self.inputs = inputs
        self.directory = directory
        self.folds = np.array([assignment[image_name] for image_name in inputs.dataset.names])
        portable_config = _remove_machine_settings(to_builtin_types(inputs.cfg.to_dict()))
        #: Stored with each fold's weights, under `config.fold`.
        self.hashes = {
            "folds": compute_folds_hash(dict(assignment)),
            "data": inputs.plan.fingerprint,
            "config": compute_digest(portable_config, max_minutes),
        }
        self.warnings = self._describe_folds(fold_warnings)

    def _describe_folds(self, fold_warnings: Sequence[str]) -> list[str]:
        groups = self.inputs.dataset.groups
        group_count = len(set(groups))
        sizes = f"{format_count(len(groups), 'image')} in {format_count(group_count, 'group')}"
        headline = f"{sizes} and {len(set(self.folds))} folds (hash {self.hashes['folds']})."
        lines = [headline, *self.inputs.plan.warnings, *fold_warnings]
        if group_count == len(groups):
            lines.append("Each image counts as independent. If some share a plant, plot or date, pass --group.")
        if divided := find_divided_groups(groups, self.folds.tolist()):
            lines.append(
                f"Leakage biases the scores upward: the folds divide {format_count(len(divided), 'group')} "
                f"({format_truncated_list(divided)})."
            )
        return lines

    def get_fold_directory(self, fold: int) -> Path:
        return self.directory / f"fold_{fold}"

    def is_trained(self, fold: int) -> bool:
        return (self.get_fold_directory(fold) / MODEL_FILE).exists()

    def has_checkpoint(self, fold: int) -> bool:
        return any(map(Path.exists, self._get_checkpoint_paths(fold)))

    def build_fold_config(self, fold: int) -> Config:
        return load_config(self.inputs.cfg, {"fold": dict(self.hashes, number=fold)})

    def build_fold_split(self, fold: int) -> dict[str, str]:
        """Return the split that holds out `fold`. An inner split depends on the groups alone, never on a label."""
        validate_on = self.inputs.plan.validate_on
        dataset = self.inputs.dataset
        training_records = [dataset.records[index] for index in np.flatnonzero(self.folds != fold)]
        split_names = ["train"] * len(training_records)
        if validate_on == "inner":
            groups = [record.group for record in training_records]
            try:
                split_names = split_by_group(groups, _INNER_FRACTIONS, self.inputs.seed + fold)
            except UserError as error:
                raise UserError(f"Without fold {fold}, no validation split can be made. {error}") from error
        split = dict.fromkeys(dataset.names, "val" if validate_on == "held_out" else "test")
        split.update(zip((record.name for record in training_records), split_names, strict=True))
        return split

    def validate_checkpoints(self, folds: Sequence[int]) -> None:
        """Raise a `UserError` if one of these folds has weights from other folds, data or settings."""
        if (self.directory / MODEL_FILE).exists():
            raise UserError(f"{self.directory} holds the model of a `train` run. Choose another --work-dir.")
        for fold in folds:
            if path := next(filter(Path.exists, self._get_checkpoint_paths(fold)), None):
                self._read_checkpoint(path, fold)

    def delete_checkpoints(self, folds: Sequence[int]) -> None:
        for fold in folds:
            for path in (self.directory / ENSEMBLE_FILE, *self._get_checkpoint_paths(fold)):
                path.unlink(missing_ok=True)

    def _get_checkpoint_paths(self, fold: int) -> list[Path]:
        return [self.get_fold_directory(fold) / name for name in (MODEL_FILE, RESUME_FILE)]

    def _read_checkpoint(self, path: Path, fold: int) -> Checkpoint:
        checkpoint = Checkpoint.read(path)
        stored = checkpoint.config.get("fold", {})
        if stored.get("number") != fold:
            raise UserError(f"{path} was not trained for fold {fold}. Remove its directory, or add --overwrite.")
        if changes := [text for key, text in _HASH_DESCRIPTIONS.items() if stored.get(key) != self.hashes[key]]:
            raise UserError(
                f"{path} was trained with {' and '.join(changes)}. "
                "Repeat the command that made it, choose another --work-dir, or add --overwrite."
            )
        return checkpoint

    def write_results(self, groups: Sequence[str]) -> tuple[FoldScores, list[str]]:
        """Evaluate the trained folds, write the config's files, and return its scores and warnings."""
        plan = self.inputs.plan
        checkpoints = {
            fold: self._read_checkpoint(self.get_fold_directory(fold) / MODEL_FILE, fold)
            for fold in np.unique(self.folds).tolist()
        }
        result = self.inputs.task.evaluate_folds(self.inputs.dataset, checkpoints, self.folds)
        scores = FoldScores(
            by_fold={fold: result.compute_metrics(np.flatnonzero(self.folds == fold)) for fold in checkpoints},
            pooled=result.compute_metrics(np.arange(len(self.folds))),
            draws=bootstrap_metrics(result.compute_resampled_metrics, groups, plan.bootstrap_draw_count),
            baseline=result.baseline,
        )

        member_paths = [member.path.relative_to(self.directory).as_posix() for member in checkpoints.values()]
        write_ensemble(
            self.directory, Ensemble(member_paths, self.hashes["folds"], result.calibration, result.statistics)
        )
        result.write_csv(self.directory / "out_of_fold.csv")
        write_metrics(self.directory, scores.flatten_metrics() | result.extra_metrics)
        fold_table = plots.build_fold_table(scores)
        write_csv(self.directory / "fold_scores.csv", fold_table.header, map(_replace_nan, fold_table.rows))

        histories = {f"fold {fold}": checkpoint.history for fold, checkpoint in checkpoints.items()}
        score_table = plots.build_score_table(scores)
        sections = [
            Section("Scores", [*self.warnings, score_table, *result.warnings, plots.INTERVAL_EXPLANATION]),
            *result.build_sections(),
            Section("Fold scores", [fold_table, *plots.plot_fold_scores({self.name: scores})]),
            Section("Learning curves", plot_learning_curves(histories, plan.curve_metric) or ["Nothing is trained."]),
        ]
        write_page(self.directory / "report.html", f"Cross-validation of {self.name}", sections)
        return scores, list(result.warnings)


def write_comparison(
    directory: Path, scores: dict[str, FoldScores], differences: list[MetricDifference], warnings: Sequence[str]
) -> None:
    """Write comparison.csv and report.html for several configs on the same folds."""
    write_csv(directory / "comparison.csv", MetricDifference._fields, map(_replace_nan, differences))
    sections = [Section("Folds", warnings), *plots.build_comparison_sections(scores, differences)]
    write_page(directory / "report.html", "Comparison", sections)


def _replace_nan(row: Sequence[object]) -> list[object]:
    """Return `row` with None, an empty cell, for each undefined value."""
    return [None if isinstance(cell, float) and np.isnan(cell) else cell for cell in row]


def _remove_machine_settings(config: Any) -> Any:
    """Return the config with sorted keys and lists for tuples, as format version 1 hashes it."""
    if isinstance(config, dict):
        keys = [key for key in sorted(config, key=str) if key not in _MACHINE_KEYS]
        return {key: _remove_machine_settings(config[key]) for key in keys}
    if isinstance(config, list | tuple):
        return [_remove_machine_settings(item) for item in config]
    return config
