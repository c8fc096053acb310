"""MAE, RMSE, MAPE, R2, bias and slope. A missing label is NaN and is excluded; an undefined metric is NaN."""

from collections.abc import Callable, Sequence

import numpy as np

from agri_mm.structures.regression import RegressionPredictions

# An additional metric that a config names: (ground_truth, predicted, targets) -> values by name.
type MetricFunction = Callable[[np.ndarray, np.ndarray, Sequence[str]], dict[str, float]]


def compute_target_metrics(ground_truth: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """Return "mae", "rmse", "mape" (in percent) and "r2" of one target, from arrays of shape (images,)."""
    is_labelled = ~np.isnan(ground_truth)
    labels = ground_truth[is_labelled]
    if not len(labels):
        return dict.fromkeys(("mae", "rmse", "mape", "r2"), np.nan)
    errors = np.abs(predicted[is_labelled] - labels)
    mean_squared_error = np.mean(errors**2)
    return {
        "mae": float(errors.mean()),
        "rmse": float(np.sqrt(mean_squared_error)),
        "mape": float(100 * np.mean(errors / np.abs(labels))) if labels.all() else np.nan,
        "r2": float(1 - mean_squared_error / labels.var()) if np.ptp(labels) else np.nan,
    }


def compute_agreement_metrics(
    ground_truth: np.ndarray, predicted: np.ndarray, low: np.ndarray | None = None, high: np.ndarray | None = None
) -> dict[str, float]:
    """Compute the systematic errors of one target, from arrays of shape (images,).

    Returns:
        "bias", the mean of predicted minus measured; "slope", of predicted on measured, which is below 1 where
        differences are understated; and with interval bounds, "coverage", the fraction of labels between them.
    """
    is_scored = ~np.isnan(ground_truth + predicted)
    labels = ground_truth[is_scored]
    values = predicted[is_scored]
    if not len(labels):
        return dict(bias=np.nan, slope=np.nan)
    slope = np.mean((labels - labels.mean()) * values) / labels.var() if np.ptp(labels) else np.nan
    metrics = dict(bias=float(np.mean(values - labels)), slope=float(slope))
    if low is not None and high is not None and np.isfinite(low[is_scored]).all():
        metrics["coverage"] = float(np.mean((low[is_scored] <= labels) & (labels <= high[is_scored])))
    return metrics


def compute_nmae(ground_truth: np.ndarray, predicted: np.ndarray) -> float:
    """Divide each target's MAE by its mean absolute label, and average over the targets that have a finite MAE.

    Args:
        ground_truth: (images, targets).
        predicted: (images, targets).

    Returns:
        The normalized MAE, or NaN if no target has one.
    """
    normalized_errors = []
    for labels, values in zip(ground_truth.T, predicted.T, strict=True):
        mae = compute_target_metrics(labels, values)["mae"]
        if np.isfinite(mae):
            normalized_errors.append(mae / (np.nanmean(np.abs(labels)) or 1))
    return float(np.mean(normalized_errors)) if normalized_errors else np.nan


def compute_pooled_r2(ground_truth: np.ndarray, predicted: np.ndarray, weights: np.ndarray) -> float:
    """Return one R2 over all values of (images, targets) arrays, about their weighted mean. `weights` is (targets,)."""
    is_labelled = ~np.isnan(ground_truth)
    labels = ground_truth[is_labelled]
    if not len(labels) or not np.ptp(labels):
        return np.nan
    label_weights = np.broadcast_to(weights, ground_truth.shape)[is_labelled]
    residual_sum = label_weights @ (labels - predicted[is_labelled]) ** 2
    total_sum = label_weights @ (labels - np.average(labels, weights=label_weights)) ** 2
    return float(1 - residual_sum / total_sum)


def compute_mean_r2(ground_truth: np.ndarray, predicted: np.ndarray, weights: np.ndarray) -> float:
    """Return the weighted mean of each target's R2, from (images, targets) arrays. `weights` is (targets,)."""
    r2_values = [
        compute_target_metrics(labels, values)["r2"] for labels, values in zip(ground_truth.T, predicted.T, strict=True)
    ]
    return float(np.average(r2_values, weights=weights))


def compute_regression_metrics(
    ground_truth: np.ndarray,
    predicted: np.ndarray,
    targets: Sequence[str],
    extra_metrics: Sequence[MetricFunction] = (),
) -> dict[str, float]:
    """Compute the metrics of every target.

    Args:
        ground_truth: (images, targets).
        predicted: (images, targets).
        targets: The name of each column.
        extra_metrics: Additional metrics of all targets together.

    Returns:
        The values of `extra_metrics`, then "TARGET/mae" and the other results of `compute_target_metrics`.
    """
    metrics = {}
    for compute_metric in extra_metrics:
        for name, value in compute_metric(ground_truth, predicted, targets).items():
            metrics[name] = float(value)
    for target, labels, values in zip(targets, ground_truth.T, predicted.T, strict=True):
        for name, value in compute_target_metrics(labels, values).items():
            metrics[f"{target}/{name}"] = value
    return metrics


def compute_prediction_metrics(
    predictions: RegressionPredictions,
    extra_metrics: Sequence[MetricFunction],
    image_indices: np.ndarray | slice = slice(None),
) -> dict[str, float]:
    """Return the selected images' regression metrics, each variant's as "VARIANT/NAME", and the agreement metrics."""
    ground_truth = predictions.ground_truth[image_indices]
    predicted_by_prefix = {"": predictions.predicted}
    predicted_by_prefix |= {f"{variant}/": predicted for variant, predicted in predictions.variants.items()}
    metrics: dict[str, float] = {}
    for prefix, predicted in predicted_by_prefix.items():
        values = compute_regression_metrics(ground_truth, predicted[image_indices], predictions.targets, extra_metrics)
        metrics |= {prefix + name: value for name, value in values.items()}
    for index, target in enumerate(predictions.targets):
        bounds = [bound[image_indices, index] for bound in (predictions.low, predictions.high) if bound is not None]
        values = compute_agreement_metrics(ground_truth[:, index], predictions.predicted[image_indices, index], *bounds)
        metrics |= {f"{target}/{name}": value for name, value in values.items()}
    return metrics


def build_label_warnings(ground_truth: np.ndarray, targets: Sequence[str]) -> list[str]:
    """Describe the missing labels in (images, targets), and the metrics that the other labels leave undefined."""
    warnings = []
    for target, column in zip(targets, ground_truth.T, strict=True):
        labels = column[~np.isnan(column)]
        if missing_count := len(column) - len(labels):
            warnings.append(
                f"{target}: {missing_count} of {len(column)} labels are missing and are excluded from the metrics."
            )
        if zero_count := np.count_nonzero(labels == 0):
            warnings.append(f"{target}: MAPE is undefined, because {zero_count} of the labels are 0.")
        if len(labels) and not np.ptp(labels):
            warnings.append(f"{target}: R2 is undefined, because every label is {labels[0]:g}.")
    return warnings


def drop_undefined_metrics(metrics: dict[str, float]) -> dict[str, float]:
    """Keep the metrics whose value is finite."""
    return {name: value for name, value in metrics.items() if np.isfinite(value)}
