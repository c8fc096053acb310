"""Evaluating a regressor."""

import copy
from dataclasses import replace

from mmengine import Config

from agri_mm.annotations.digests import get_splits_by_digest
from agri_mm.config.traversal import to_builtin_types
from agri_mm.datasets.regression import build_record_infos
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.regression import (
    MetricFunction,
    build_label_warnings,
    compute_prediction_metrics,
    drop_undefined_metrics,
)
from agri_mm.inference.options import PredictOptions
from agri_mm.registry import METRICS
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.structures.source import DataSource
from agri_mm.tasks.regression.config import read_dataset
from agri_mm.tasks.regression.members import build_members
from agri_mm.tasks.regression.predictor import assemble_predictor, build_predictor
from agri_mm.tasks.specs import EvaluationRequest, EvaluationResult
from agri_mm.utils.process_group import ProcessGroup

SELECTION_BIAS_WARNING = "The epoch was selected on the evaluated images, so the metrics are biased upward."


def build_extra_metrics(cfg: Config) -> list[MetricFunction]:
    """Return the metrics that `regression.scores` names."""
    return [METRICS.build(metric) for metric in cfg.regression.scores]


def configure_evaluation(request: EvaluationRequest) -> EvaluationRequest:
    output_path = request.predictions_path
    if output_path and output_path.suffix.lower() != ".csv":
        raise UserError(f"--out={output_path} must end in .csv, since a regressor's predictions are a table.")
    # --cfg-options may change the model, but each member keeps what it fitted to its own training images.
    members = [
        member.with_config(to_builtin_types({**member.config.to_dict(), "model": request.cfg.model}))
        for member in request.bundle.members
    ]
    return replace(request, bundle=replace(request.bundle, members=members))


def read_evaluation_dataset(request: EvaluationRequest, source: DataSource) -> DatasetIndex:
    targets = tuple(request.cfg.model.targets)
    if len(source.targets) != len(targets):
        raise UserError(f"The model predicts {', '.join(targets)}. Pass one --target for each, in that order, or none.")
    if set(source.targets) == set(targets):
        source = replace(source, targets=targets)
    # Evaluation does not use groups, and other data need not have the column that training used.
    cfg = copy.deepcopy(request.cfg)
    cfg.regression.group = None
    return read_dataset(cfg, replace(source, group=None))


def predict_dataset(
    request: EvaluationRequest, dataset: DatasetIndex, process_group: ProcessGroup, reuse_features: bool = False
) -> RegressionPredictions:
    """Images that `predict` would refuse are scored too, so that refusing cannot improve a metric."""
    bundle = request.bundle
    options = PredictOptions(
        bands=dataset.source.bands, white=dataset.source.white, tile=request.cfg.get("tile"), extrapolate=True
    )
    if bundle.export:
        predictor = build_predictor(bundle, options)
    else:  # Unlike `predict`, evaluation reads labelled images, which training has usually cached.
        members = build_members(bundle.members, reuse_features, **options.image_overrides)
        predictor = assemble_predictor(bundle, members, options)
    return predictor.predict_infos(build_record_infos(dataset.records), process_group=process_group)


def evaluate_predictions(
    request: EvaluationRequest, dataset: DatasetIndex, predictions: RegressionPredictions
) -> EvaluationResult:
    warnings = build_label_warnings(predictions.ground_truth, predictions.targets)
    run_split = get_splits_by_digest(request.bundle.split_by_digest, dataset.paths_by_name)
    if request.cfg.regression.select_on and "val" in run_split.values():
        warnings.append(SELECTION_BIAS_WARNING)
    metrics = compute_prediction_metrics(predictions, build_extra_metrics(request.cfg))
    if predictions.distances is not None and predictions.is_outside is not None:
        metrics["refused_fraction"] = float(predictions.is_outside.mean())
    if predictions.low is None:
        warnings.append("This model has no intervals, so no coverage. `cross-validate` and `calibrate` give them.")
    warnings += predictions.batch_warnings
    return EvaluationResult(drop_undefined_metrics(metrics), warnings)
