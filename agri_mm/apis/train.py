"""Train a config, and write model.pth, metrics.json and report.html into its work directory."""

import math
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from mmengine import Config, dist
from torch import nn

from agri_mm.annotations.digests import build_split_by_digest
from agri_mm.annotations.splits import SPLITS, write_split
from agri_mm.checkpoint.pretrained import is_hub_model
from agri_mm.checkpoint.schema import RESUME_FILE, SPLIT_FILE, Checkpoint, load_weights, write_checkpoint
from agri_mm.compat.device import get_device_type
from agri_mm.config.loading import (
    DataArgument,
    get_config_directory,
    load_config,
    resolve_source,
    validate_training_config,
)
from agri_mm.config.traversal import to_builtin_types
from agri_mm.config.validation import remove_pretrained_sources
from agri_mm.engine import resuming
from agri_mm.engine.gpu_recipe import scale_recipe_to_gpu
from agri_mm.engine.launch import init_distributed, run_main_rank_first
from agri_mm.engine.precision import apply_precision, choose_precision
from agri_mm.engine.runner import validate_option_keys
from agri_mm.engine.time_budget import TimeBudget
from agri_mm.engine.training import TrainingRun, run_training
from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex, Split
from agri_mm.structures.source import DataSource
from agri_mm.tasks import get_task
from agri_mm.tasks.base import Task
from agri_mm.tasks.results import REPORT_FILE, write_metrics
from agri_mm.tasks.specs import EvaluationResult
from agri_mm.tasks.splitting import choose_run_split
from agri_mm.tasks.training_outputs import TrainingOutputs, lock_work_directory
from agri_mm.utils.messages import format_count

if TYPE_CHECKING:
    from agri_mm.tasks.detection.auto_config import ConfigChoice


class _DryRunFinished(Exception):
    """Ends a dry run after its first step."""


def train(
    config: str | Path | Config | None = None,
    data: DataArgument = None,
    *,
    work_dir: str | Path | None = None,
    max_minutes: float | None = None,
    start_from: str | Path | None = None,
    resume: bool | str | Path = False,
    overwrite: bool = False,
    amp: bool = False,
    auto_scale_lr: bool = False,
    tile: int | None = None,
    resolution: float | None = None,
    cfg_options: Mapping[str, Any] | None = None,
    launcher: str = "none",
    split: Split | None = None,
    report: bool = True,
    started: float | None = None,
    dry_run: bool = False,
) -> EvaluationResult:
    """Train a model. The work directory is locked, and nothing in it changes before the first step has succeeded.

    Args:
        config: A config, its file, or a shipped one's short name such as "rt_bmtr/nano". Without one, a resumed
            run has its own, and a new run chooses a config and `max_minutes` from `data` and the hardware.
        data: The dataset's path or a `DataSource`. By default, the config's `source`.
        work_dir: The output directory. By default, `work_dirs/` and the config's name.
        max_minutes: Fit the whole call into this time.
        start_from: A checkpoint or a hub model to fine-tune. By default, nano starts from plant-pretrained weights.
        resume: Continue from the work directory's last.pth, or from this file, with the config stored in it.
        overwrite: Replace the run in the work directory, and other files that have the names of its outputs.
        amp: Use mixed precision for any model, where the device has it. Our detectors use bfloat16 there by default.
        auto_scale_lr: Scale the learning rate with the total batch size.
        tile: Train a detector on tiles of this side.
        resolution: Metres per pixel of the images. A detector stores it, to match orthomosaics to it.
        cfg_options: Settings to override, such as `{"train_cfg.max_epochs": 3}`.
        launcher: "none", or how the processes of a distributed run were started.
        split: Image name -> "train", "val" or "test", in place of the dataset's own split.
        report: Write report.html.
        started: The `time.monotonic` from which `max_minutes` counts. By default, this call.
        dry_run: Stop after the first step, with no metrics and no file written.

    Returns:
        The final model's validation metrics, and the work directory.

    Raises:
        UserError: If the config, the data or the work directory cannot be used, or if training diverges.
    """
    if max_minutes is not None and not 0 < max_minutes < math.inf:
        raise UserError(f"--max-minutes is {max_minutes}. Pass a number above zero.")
    started = started or time.monotonic()
    choice = _choose_default_config(data, max_minutes) if config is None and not resume else None
    if choice:
        config, max_minutes = choice.config_name, choice.max_minutes
        cfg_options = {**choice.cfg_options, **(cfg_options or {})}
    time_budget = TimeBudget(max_minutes and 60 * max_minutes, started)
    cfg = _load_invocation_config(config, cfg_options, work_dir, resume)
    cfg.launcher = launcher
    scale_recipe_to_gpu(cfg, cfg_options)
    work_directory = Path(cfg.work_dir)
    init_distributed(cfg)
    if choice and dist.is_main_process():
        print(choice.description)

    input_paths = [Path(cfg.filename)] if cfg.filename else []
    with lock_work_directory(work_directory) if dist.is_main_process() else nullcontext():
        previous = resuming.find_resume_checkpoint(work_directory, resume or cfg.get("resume", False), overwrite)
        if previous:
            cfg = resuming.restore_config(previous, cfg, cfg_options, has_config=config is not None)
            resuming.restore_time_budget(time_budget, previous)
            split = previous.split
        elif config is None:
            raise UserError(f"{work_directory} holds no {RESUME_FILE} to resume. Name a CONFIG to start a run.")
        cfg.resume = False
        _apply_recipe_flags(cfg, tile, resolution, auto_scale_lr)
        choose_precision(cfg, amp, is_resumed=previous is not None)
        run_config = resuming.extract_run_config(cfg)
        apply_precision(cfg)

        task = get_task(cfg)
        source = resolve_source(cfg, data)
        inherited_split = previous.split_by_digest if previous else _read_split_by_digest(start_from)
        with run_main_rank_first():
            dataset = task.read_dataset(cfg, source) if source else None
            split, split_warnings = choose_run_split(task, cfg, dataset, split, inherited_split)
            cfg = task.resolve_config(cfg, dataset, split)
            stored_keys = "default_scope", "model", "source", *task.stored_config_keys
            stored_config = remove_pretrained_sources(
                to_builtin_types({key: cfg[key] for key in stored_keys if key in cfg})
            )
            split_by_digest = _build_split_by_digest(dataset, split, inherited_split)
            if previous:
                resuming.validate_same_run(previous, stored_config, split_by_digest)
            is_verbose = dist.is_main_process() and not dry_run
            if dataset and is_verbose and (lines := task.describe_training(cfg, dataset, split)):
                print(*lines, *split_warnings, _describe_hardware(cfg), sep="\n")
            setup_files = _prepare_training(task, cfg, dataset, split) if dataset else {}
            input_paths += map(Path, source.paths) if source else []
            outputs = TrainingOutputs(
                work_directory, setup_files, inputs=input_paths, report=report, overwrite=overwrite
            )
        if previous or start_from:
            cfg.model = remove_pretrained_sources(cfg.model)
        load_initial_weights = None
        if not previous:
            load_initial_weights = _choose_initial_weights(task, cfg, start_from, split_by_digest, is_verbose)

        def start_run() -> None:
            if dry_run:
                raise _DryRunFinished
            if dist.is_main_process():
                outputs.start_run(is_resumed=previous is not None)

        datasets = {name: dataset.select_split(split, name) for name in SPLITS} if dataset else {}
        time_budget.final_image_count = task.count_calibration_images(datasets["train"]) if datasets else 0
        run = TrainingRun(
            time_budget=time_budget,
            stored_config=stored_config,
            split=split,
            split_by_digest=split_by_digest,
            run_config=run_config,
            datasets=datasets,
            resume_from=previous,
            load_initial_weights=load_initial_weights,
            on_start=start_run,
        )
        try:
            checkpoint = run_training(cfg, run)
        except _DryRunFinished:
            return EvaluationResult({}, work_dir=work_directory)
        if dist.is_main_process():
            checkpoint, predictions = task.calibrate_model(cfg, checkpoint, dataset)
            write_checkpoint(checkpoint.path, checkpoint.content)
            with outputs.track_results():
                write_metrics(work_directory, checkpoint.metrics)
                if report:
                    task.write_training_report(work_directory / REPORT_FILE, checkpoint, dataset, predictions)
        dist.barrier()
    return _summarize_run(checkpoint, run.datasets.get("val"))


def _choose_default_config(data: DataArgument, max_minutes: float | None) -> "ConfigChoice | None":
    """Return the choice for `data`, or None if it has no path."""
    from agri_mm.tasks.detection.auto_config import choose_config

    source = data if isinstance(data, DataSource) else DataSource(str(data or ""))
    return choose_config(source, max_minutes) if source.path else None


def _choose_initial_weights(
    task: Task, cfg: Config, start_from: str | Path | None, image_digests: Collection[str], is_verbose: bool
) -> Callable[[nn.Module], None] | None:
    """Return a function that loads `start_from` or the task's default start into a model, or None without either."""
    if start_from:
        return lambda model: load_weights(model, task.adapt_weights(cfg, model, str(start_from)), start_from)
    start = task.find_default_start(cfg, image_digests)
    if start and is_verbose:
        print(start.description)
    if start is None or (adapt_weights := start.adapt_weights) is None:
        return None
    return lambda model: load_weights(model, adapt_weights(model), "plant_start")


def _prepare_training(task: Task, cfg: Config, dataset: DatasetIndex, split: Split) -> dict[str, bytes]:
    """Fill the task's caches. On the main rank, return the content of split.csv and of the task's files, by name."""
    with TemporaryDirectory() as staging_directory:
        task.prepare_training(load_config(cfg, {"work_dir": staging_directory}), dataset, split)
        contents = {path.name: path.read_bytes() for path in Path(staging_directory).iterdir()}
        if dist.is_main_process():
            staged_path = Path(staging_directory, "staged_split")
            write_split(staged_path, split)
            contents[SPLIT_FILE] = staged_path.read_bytes()
    return contents


def _load_invocation_config(
    config: str | Path | Config | None,
    cfg_options: Mapping[str, Any] | None,
    work_dir: str | Path | None,
    resume: bool | str | Path,
) -> Config:
    """Return the given config with its `work_dir`. Without one, return the runtime defaults for resuming."""
    validate_option_keys(cfg_options or ())
    if config is not None:
        cfg = load_config(config, cfg_options)
        validate_training_config(cfg)
        work_dir = work_dir or cfg.get("work_dir") or Path("work_dirs") / Path(cfg.filename or "run").stem
    else:
        if not resume or (resume is True and not work_dir):
            raise UserError(
                "Name a CONFIG, or pass --data PATH to have one chosen. To continue a run, pass --resume FILE or "
                "--resume --work-dir DIR."
            )
        cfg = load_config(get_config_directory() / "_base_" / "default_runtime.py")
        work_dir = work_dir or Path(str(resume)).parent
    cfg.work_dir = str(Path(work_dir))
    cfg.setdefault("default_scope", "agri_mm")
    cfg.setdefault("randomness", dict(seed=0))
    return cfg


def _apply_recipe_flags(cfg: Config, tile: int | None, resolution: float | None, auto_scale_lr: bool) -> None:
    if resolution is not None:
        if not 0 < resolution < math.inf:
            raise UserError(f"--resolution is {resolution}. Pass metres per pixel, above 0.")
        cfg.resolution = resolution
    if tile is not None:
        cfg.tile = tile
    if auto_scale_lr:
        if "base_batch_size" not in cfg.get("auto_scale_lr", {}):
            raise UserError("--auto-scale-lr needs auto_scale_lr = dict(base_batch_size=N) in the config.")
        cfg.auto_scale_lr.enable = True


def _describe_hardware(cfg: Config) -> str:
    description = f"Device: {get_device_type()}. Batch size: {cfg.train_dataloader.get('batch_size', 1)}."
    return f"{description} Precision: {cfg.precision}." if cfg.get("precision") else description


def _read_split_by_digest(start_from: str | Path | None) -> Mapping[str, str]:
    if not start_from or is_hub_model(str(start_from)):
        return {}
    return Checkpoint.read(start_from).split_by_digest


def _build_split_by_digest(dataset: DatasetIndex | None, split: Split, inherited: Mapping[str, str]) -> dict[str, str]:
    """Return the run's split by image digest, with the training images of the model that it started from."""
    split_by_digest = build_split_by_digest(dataset.paths_by_name, split) if dataset else {}
    return split_by_digest | {digest: "train" for digest, split_name in inherited.items() if split_name == "train"}


def _summarize_run(checkpoint: Checkpoint, validation: DatasetIndex | None) -> EvaluationResult:
    subset_description = "validation split"
    if validation:
        subset_description += f" ({format_count(len(validation.drop_unlabelled().records), 'image')})"
    epoch_count = checkpoint.history[-1]["epoch"] if checkpoint.history else 0
    count_text = f"{epoch_count:.3g}" if epoch_count < 100 else f"{epoch_count:,.0f}"
    remark = f"Trained for {count_text} {'epoch' if count_text == '1' else 'epochs'}."
    if not checkpoint.history:
        remark = "Fitted without gradient descent."
    if 0 < epoch_count < 1:
        remark += " That is too little to learn from: raise --max-minutes."
    return EvaluationResult(checkpoint.metrics, [remark], subset_description, checkpoint.path.parent)
