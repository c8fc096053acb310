"""Writing a regressor's report, predictions and drawings."""

from dataclasses import replace
from pathlib import Path

from mmengine import Config

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.evaluation.functional.regression import compute_prediction_metrics, compute_regression_metrics
from agri_mm.fileio.output_paths import build_visualization_names, write_jpeg
from agri_mm.fileio.regression_images import get_depth_kind
from agri_mm.inference.writers.regression import write_regression_table
from agri_mm.registry import REPORTERS
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.regression.areas import select_sections
from agri_mm.tasks.regression.evaluation import build_extra_metrics, evaluate_predictions, predict_dataset
from agri_mm.tasks.regression.provenance import build_method_section
from agri_mm.tasks.specs import EvaluationRequest, EvaluationResult
from agri_mm.tasks.subsets import select_evaluation_subset
from agri_mm.utils.process_group import ProcessGroup
from agri_mm.visualization.columns import build_column_sections
from agri_mm.visualization.curves import plot_learning_curves
from agri_mm.visualization.page import HtmlTable, Section, write_page
from agri_mm.visualization.regression import build_prediction_sections, draw_captioned_image

_TITLE = "Regression report"


def write_training_report(path: Path, checkpoint: Checkpoint, dataset: DatasetIndex | None) -> None:
    curves = Section("Learning curves", plot_learning_curves({"": checkpoint.history}, "nmae"))
    if dataset is None or set(checkpoint.split.values()) == {"train"}:
        write_page(path, _TITLE, [Section("Scores", ["No image was held out."]), curves])
        return
    cfg = checkpoint.config
    request = EvaluationRequest(ModelBundle(checkpoint.path, [checkpoint]), cfg)
    subset, subset_description = select_evaluation_subset(dataset, checkpoint.split_by_digest)
    predictions = predict_dataset(request, subset, ProcessGroup(), reuse_features=True)
    result = replace(evaluate_predictions(request, subset, predictions), subset_description=subset_description)
    summary = [_build_summary(cfg, predictions, result), build_method_section(checkpoint, subset, path.parent)]
    write_page(path, _TITLE, [*summary, curves, *build_sections(cfg, predictions)])


def write_evaluation(
    request: EvaluationRequest, dataset: DatasetIndex, predictions: RegressionPredictions, result: EvaluationResult
) -> None:
    table_path = request.predictions_path or result.work_dir / "predictions.csv"
    write_regression_table(table_path, predictions, with_labels=True)
    method = build_method_section(next(iter(request.bundle.members), None), dataset, request.bundle.path)
    sections = [_build_summary(request.cfg, predictions, result), method, *build_sections(request.cfg, predictions)]
    write_page(result.work_dir / "report.html", _TITLE, sections)
    if request.show_directory:
        for index, file_name in enumerate(build_visualization_names(predictions.paths)):
            write_jpeg(request.show_directory / file_name, draw_captioned_image(predictions, index))


def build_sections(cfg: Config, predictions: RegressionPredictions) -> list[Section]:
    """Return the plots of every regression report, then the sections that `regression.sections` names."""
    sections = [*build_prediction_sections(predictions), *build_column_sections(predictions)]
    for reporter in select_sections(cfg.regression, predictions.metadata):
        sections += REPORTERS.build(reporter)(predictions)
    return sections


def describe_depth(cfg: Config) -> list[str]:
    if get_depth_kind(cfg.photo) == "pseudo":
        return [f"Depth is estimated from each image by {cfg.photo.depth.model}."]
    return ["Depth comes from a sensor, so the model needs a depth map for every image."] if cfg.photo.depth else []


def _build_summary(cfg: Config, predictions: RegressionPredictions, result: EvaluationResult) -> Section:
    extra_metrics = build_extra_metrics(cfg)
    metrics = compute_prediction_metrics(predictions, extra_metrics)  # With the undefined ones, which the table names.
    baseline = compute_regression_metrics(
        predictions.ground_truth, predictions.baseline, predictions.targets, extra_metrics
    )
    rows = [(name, value, baseline.get(name)) for name, value in metrics.items()]
    table = HtmlTable(("score", "model", "predicting the mean"), rows)
    advice = "One split gives a rough estimate. Cross-validation gives a better one, with intervals."
    title = f"Scores on the {result.subset_description}"
    return Section(title, [table, *result.warnings, *describe_depth(cfg), advice])
