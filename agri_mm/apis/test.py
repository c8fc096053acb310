"""Evaluate a trained model on labelled images."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from mmengine import Config, dist

from agri_mm.config.loading import DataArgument, apply_options, get_config_directory, load_config, resolve_source
from agri_mm.config.validation import remove_pretrained_sources, validate_stored_config
from agri_mm.engine.launch import get_process_group, init_distributed, run_main_rank_first
from agri_mm.engine.testing import run_config_test
from agri_mm.errors import UserError
from agri_mm.structures.source import DataSource
from agri_mm.tasks import get_task
from agri_mm.tasks.base import Task
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.evaluation_outputs import EvaluationOutputs
from agri_mm.tasks.results import REPORT_FILE, write_metrics
from agri_mm.tasks.specs import EvaluationRequest, EvaluationResult
from agri_mm.tasks.subsets import select_evaluation_subset
from agri_mm.visualization.page import HtmlTable, Section, write_page


def test(
    model: str | Path,
    data: DataArgument = None,
    *,
    config: str | Path | Config | None = None,
    work_dir: str | Path | None = None,
    out: str | Path | None = None,
    show_dir: str | Path | None = None,
    tile: int | None = None,
    overwrite: bool = False,
    cfg_options: Mapping[str, Any] | None = None,
    launcher: str = "none",
) -> EvaluationResult:
    """Evaluate the test split, or else the validation split, and write metrics.json and report.html.

    Args:
        model: A checkpoint or its directory, a cross-validation directory, or an export.
        data: The dataset. By default, the one that the model was trained on.
        config: Needed only for a checkpoint from another trainer. What a model stores takes precedence over it.
        work_dir: The output directory. By default, `test` beside the model.
        out: A file for the raw predictions: .json or .pkl for a detector, .csv for a regressor.
        show_dir: A directory for drawings of the predictions.
        tile: Evaluate a detector in tiles of this side, or on whole images with 0.
        overwrite: Replace inputs, and files that `test` did not write.
        cfg_options: Settings that take precedence over both the model and `config`.
        launcher: "none", or how the processes of a distributed run were started.

    Raises:
        UserError: If the model or the data cannot be used, if the model was trained on every image, or if a result
            would replace a file that `test` did not write.
    """
    path = Path(model)
    # The config is loaded first, since its `custom_imports` may register what the model stores.
    cfg = load_config(config or get_config_directory() / "_base_" / "default_runtime.py")
    bundle = ModelBundle.read(path)
    if bundle.export:
        validate_stored_config(bundle.task_config, path)
        cfg = Config(bundle.task_config)
    elif bundle.members[0].has_config or config is None:
        cfg.update(bundle.members[0].config.to_dict())
    apply_options(cfg, cfg_options)
    if tile is not None:
        cfg.tile = tile
    cfg.model = remove_pretrained_sources(cfg.get("model", {}))
    cfg.work_dir = str(work_dir or (path if path.is_dir() else path.parent) / "test")
    cfg.launcher = launcher
    init_distributed(cfg)

    task = get_task(cfg)
    source = _resolve_test_source(cfg, data, bundle.training_brightness)
    request = EvaluationRequest(bundle, cfg, Path(out) if out else None, Path(show_dir) if show_dir else None)
    input_paths = [path, *(member.path for member in bundle.members)]
    if source:
        return _test_source(task, request, source, [*input_paths, *map(Path, source.paths)], overwrite)
    return _test_config_dataloader(request, input_paths, overwrite)


def _resolve_test_source(cfg: Config, data: DataArgument, training_brightness: float | None) -> DataSource | None:
    """On other data than the model's own, its stored bands and white level are only defaults."""
    stored = dict(cfg.get("source") or {})
    source = resolve_source(cfg, data)
    if source is None or source.paths == (stored.get("path"), *stored.get("extra_paths", ())):
        return source
    given = data if isinstance(data, DataSource) else DataSource("")
    return replace(
        source,
        bands=given.bands,
        white=given.white,
        default_bands=stored.get("bands"),
        default_white=stored.get("white"),
        training_brightness=training_brightness,
    )


def _test_source(
    task: Task, request: EvaluationRequest, source: DataSource, input_paths: list[Path], overwrite: bool
) -> EvaluationResult:
    request = task.configure_evaluation(request)
    with run_main_rank_first():
        dataset = task.read_evaluation_dataset(request, source)
    subset, subset_description = select_evaluation_subset(dataset, request.bundle.split_by_digest)
    outputs = EvaluationOutputs(
        request,
        [record.path for record in subset.records],
        writes_table=task.name == "regression",
        inputs=[*input_paths, *dataset.paths_by_name.values()],
        overwrite=overwrite,
    )
    predictions = task.predict_dataset(request, subset, get_process_group())
    result = task.evaluate_predictions(request, subset, predictions)
    result = replace(result, subset_description=subset_description, work_dir=Path(request.cfg.work_dir))
    if dist.is_main_process():
        with outputs.track_results():
            task.write_evaluation(request, subset, predictions, result)
            write_metrics(result.work_dir, result.metrics)
    return result


def _test_config_dataloader(request: EvaluationRequest, input_paths: list[Path], overwrite: bool) -> EvaluationResult:
    """Run MMEngine's test loop, for a config that has its own `test_dataloader` and `test_evaluator`."""
    cfg = request.cfg
    dump_path = request.predictions_path
    if len(request.bundle.members) != 1 or cfg.get("tile") or not cfg.get("test_dataloader"):
        raise UserError("Name the images to evaluate with --data PATH.")
    if request.show_directory or (dump_path and dump_path.suffix not in (".pkl", ".pickle")):
        raise UserError("--show-dir, and an --out that does not end in .pkl, need the dataset to be named with --data.")
    outputs = EvaluationOutputs(request, inputs=input_paths, overwrite=overwrite)
    dist.barrier()  # Every rank checks the directory before it changes.
    with outputs.track_results() if dist.is_main_process() else nullcontext():
        metrics = run_config_test(cfg, request.bundle.members[0], dump_path)
        result = EvaluationResult(metrics, subset_description="config's test_dataloader", work_dir=Path(cfg.work_dir))
        if dist.is_main_process():
            table = HtmlTable(["score", "value"], list(metrics.items()))
            section = Section(f"Scores on the {result.subset_description}", [table])
            write_page(result.work_dir / REPORT_FILE, "Test report", [section])
            write_metrics(result.work_dir, metrics)
    return result
