"""Cross-validating a regressor."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from mmengine import Config

from agri_mm.annotations.folds import assign_quintiles
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.config.traversal import iterate_dicts
from agri_mm.datasets.regression import build_record_infos
from agri_mm.evaluation.functional.conformal import (
    COVERAGE_PERCENT,
    calibrate_intervals,
    compute_coverage,
    compute_out_of_fold_intervals,
    compute_widening,
)
from agri_mm.evaluation.functional.regression import (
    build_label_warnings,
    compute_prediction_metrics,
    compute_regression_metrics,
)
from agri_mm.fileio.array_cache import compute_digest, compute_file_digest
from agri_mm.inference.regression import merge_settings, predict_with_members
from agri_mm.inference.regression_statistics import (
    RegressionStatistics,
    assess_images,
    clip_to_ranges,
    find_uninformative_targets,
)
from agri_mm.inference.writers.regression import write_regression_table
from agri_mm.models.regressors.feature_memory import FEATURE_MEMORY
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.tasks.regression.config import has_reusable_features
from agri_mm.tasks.regression.evaluation import SELECTION_BIAS_WARNING, build_extra_metrics
from agri_mm.tasks.regression.members import TorchRegressor
from agri_mm.tasks.regression.provenance import build_method_section
from agri_mm.tasks.regression.report import build_sections, describe_depth
from agri_mm.tasks.regression.statistics import fit_distribution, measure_distribution
from agri_mm.tasks.specs import FoldPlan, OutOfFoldResult


def plan_folds(cfg: Config, dataset: DatasetIndex) -> FoldPlan:
    settings = cfg.regression
    targets = dataset.label_names
    stratify_index = targets.index(settings.stratify) if settings.stratify in targets else 0
    return FoldPlan(
        strata=assign_quintiles(dataset.stack_targets()[:, stratify_index]),
        fingerprint=_compute_fingerprint(cfg, dataset),
        default_fold_count=settings.folds,
        validate_on=settings.select_on,
        curve_metric="nmae",
        bootstrap_draw_count=2000,
        warnings=dataset.warnings,
    )


def _compute_fingerprint(cfg: Config, dataset: DatasetIndex) -> str:
    """Return the digest of format version 1. The table's other columns count only if the model reads them."""
    uses_metadata = any(
        component.get("metadata") or component.get("covariates") for component in iterate_dicts(cfg.model)
    )
    entries = []
    for record in dataset.records:
        cells = sorted(record.metadata.items()) if uses_metadata else []
        file_digests = [compute_file_digest(path) for path in (record.path, record.depth_path) if path]
        entries.append((record.name, record.get_targets().tolist(), cells, file_digests))
    return compute_digest(dataset.label_names, sorted(entries))


def evaluate_folds(dataset: DatasetIndex, checkpoints: Mapping[int, Checkpoint], folds: np.ndarray) -> OutOfFoldResult:
    jobs = [
        (TorchRegressor(checkpoint, reuse_features=True, defer_loading=True), np.flatnonzero(folds == fold).tolist())
        for fold, checkpoint in checkpoints.items()
    ]
    cfg = jobs[0][0].config
    predictions = predict_with_members(jobs, build_record_infos(dataset.records))
    ranges = merge_settings([member.settings for member, _ in jobs]).get("ranges") or {}
    predictions = clip_to_ranges(replace(predictions, folds=folds, groups=dataset.groups), ranges)
    distribution = None
    if all("distribution" in checkpoint.statistics for checkpoint in checkpoints.values()):
        predictions = _assess_held_out_images(predictions, jobs)
        if has_reusable_features(cfg):  # All folds have the same embeddings.
            distribution = fit_distribution(predictions, dataset.groups)
        else:
            distribution = measure_distribution(list(checkpoints.values()), dataset)
    FEATURE_MEMORY.clear()
    widening = compute_widening(predictions.distances)
    low, high = compute_out_of_fold_intervals(predictions.ground_truth, predictions.predicted, folds, widening)
    predictions = clip_to_ranges(replace(predictions, low=low, high=high), ranges)

    warnings = build_label_warnings(predictions.ground_truth, predictions.targets) + describe_depth(cfg)
    if cfg.regression.select_on == "held_out":
        warnings.append(SELECTION_BIAS_WARNING)
    coverage_metrics: dict[str, float] = {}
    calibrations = {}
    for index, target in enumerate(predictions.targets):
        labels = predictions.ground_truth[:, index]
        predicted = predictions.predicted[:, index]
        calibration = calibrate_intervals(labels, predicted, widening)
        calibrations[target] = calibration.to_stored() if calibration else None
        coverage = compute_coverage(labels, low[:, index], high[:, index], predicted)
        for subset, fraction in coverage.items():
            coverage_metrics[f"{target}/coverage_{subset}".removesuffix("_all")] = fraction
        warnings += _describe_target(target, labels, folds, coverage)

    if predictions.is_outside is not None:
        coverage_metrics["refused_fraction"] = float(predictions.is_outside.mean())
        warnings.append(
            f"As new images, `predict` would refuse {predictions.is_outside.sum()} of these {len(folds)} as far from "
            "the training folds. The scores include them."
        )

    def write_predictions(path: Path) -> None:
        write_regression_table(path, predictions, with_labels=True)

    first_checkpoint = next(iter(checkpoints.values()))
    method = build_method_section(first_checkpoint, dataset, first_checkpoint.path.parent.parent)
    extra_metrics = build_extra_metrics(cfg)
    compute_metrics = partial(compute_prediction_metrics, predictions, extra_metrics)
    uninformative_targets = find_uninformative_targets(predictions.targets, compute_metrics())
    return OutOfFoldResult(
        compute_metrics=compute_metrics,
        compute_resampled_metrics=compute_metrics,
        build_sections=lambda: [method, *build_sections(cfg, predictions)],
        write_csv=write_predictions,
        baseline=compute_regression_metrics(
            predictions.ground_truth, predictions.baseline, predictions.targets, extra_metrics
        ),
        extra_metrics=coverage_metrics,
        calibration=calibrations,
        statistics=RegressionStatistics(distribution, uninformative_targets).to_stored(),
        warnings=warnings,
    )


def _assess_held_out_images(
    predictions: RegressionPredictions, jobs: Sequence[tuple[TorchRegressor, list[int]]]
) -> RegressionPredictions:
    """Set each image's distance from the training images of its fold, and whether that fold would refuse it."""
    assert predictions.embeddings is not None and predictions.sharpness is not None
    distances = np.ones(len(predictions.names))
    is_outside = np.zeros(len(distances), bool)
    for member, rows in jobs:
        held_out = replace(
            predictions,
            names=[predictions.names[row] for row in rows],
            metadata=[predictions.metadata[row] for row in rows],
            embeddings=predictions.embeddings[rows],
            sharpness=predictions.sharpness[rows],
        )
        statistics = RegressionStatistics.from_stored(member.checkpoint.statistics)
        assessment = assess_images(held_out, statistics, member.settings)
        distances[rows] = assessment.distances
        is_outside[rows] = list(map(bool, assessment.reasons))
    return replace(predictions, distances=distances, is_outside=is_outside)


def _describe_target(target: str, labels: np.ndarray, folds: np.ndarray, coverage: Mapping[str, float]) -> list[str]:
    fractions = ", ".join(f"{subset} {fraction:.0%}" for subset, fraction in coverage.items())
    lines = [f"{target}: labels inside the {COVERAGE_PERCENT}% intervals: {fractions or 'too few labels to tell'}."]
    is_labelled = ~np.isnan(labels)
    constant_folds = [str(fold) for fold in np.unique(folds) if len(set(labels[(folds == fold) & is_labelled])) < 2]
    if constant_folds:
        lines.append(f"{target}: R2 is undefined where a fold's labels do not vary: fold {', '.join(constant_folds)}.")
    return lines
