"""Conformal prediction intervals that widen with the prediction, calibrated on out-of-fold errors."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

COVERAGE_PERCENT = 90
THIRDS = ("light", "middle", "heavy")
# Candidates for `Calibration.base`, as multiples of the mean absolute prediction. A small base suits errors that are
# proportional to the prediction, and a large one suits errors that hardly grow with it.
_BASE_MULTIPLES = np.array([0.1, 0.25, 0.5, 1, 2, 4])


# A factor on the width of all intervals, or one for each image.
type Widening = float | np.ndarray


@dataclass(frozen=True)
class Calibration:
    """One target's interval: the prediction plus or minus `factor * (base + abs(prediction)) * widening`."""

    factor: float
    base: float
    non_negative: bool

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Read the form that ensemble.json and exports hold."""
        return cls(factor=stored["factor"], base=stored["base"], non_negative=stored["non_negative"])

    def to_stored(self) -> dict[str, Any]:
        """Return the form that ensemble.json and exports hold."""
        return {"factor": self.factor, "base": self.base, "non_negative": self.non_negative}

    def compute_interval(self, predicted: np.ndarray, widening: Widening = 1.0) -> tuple[np.ndarray, np.ndarray]:
        """Return the lower and upper bounds, each with the shape of `predicted`."""
        half_width = self.factor * (self.base + np.abs(predicted)) * widening
        minimum = 0 if self.non_negative else -np.inf
        return np.maximum(predicted - half_width, minimum), predicted + half_width


def compute_widening(distances: np.ndarray | None) -> Widening:
    """Return the factor by which intervals widen, given distances from the training images where 1 is typical."""
    return 1.0 if distances is None else np.maximum(distances, 1)


def calibrate_intervals(
    ground_truth: np.ndarray, predicted: np.ndarray, widening: Widening = 1.0
) -> Calibration | None:
    """Calibrate the intervals of one target.

    Args:
        ground_truth: (images,), with NaN for a missing label.
        predicted: (images,) held-out predictions.
        widening: The result of `compute_widening` for them.

    Returns:
        The calibration, or None with fewer than nine labels, which is too few for 90% coverage.
    """
    is_labelled = ~np.isnan(ground_truth)
    errors = (np.abs(ground_truth - predicted) / widening)[is_labelled]
    ground_truth = ground_truth[is_labelled]
    predicted = predicted[is_labelled]
    rank = math.ceil((len(ground_truth) + 1) * COVERAGE_PERCENT / 100)
    if rank > len(ground_truth):
        return None
    magnitudes = np.abs(predicted)

    def compute_cost(base: float) -> float:
        """Rank bases as the negative likelihood of Laplace errors with a scale proportional to `scales` does."""
        scales = base + magnitudes
        return np.mean(errors / scales) * np.exp(np.mean(np.log(scales)))

    base = min((magnitudes.mean() or 1) * _BASE_MULTIPLES, key=compute_cost)
    factor = np.sort(errors / (base + magnitudes))[rank - 1]
    return Calibration(factor=float(factor), base=float(base), non_negative=bool(ground_truth.min() >= 0))


def compute_intervals(
    calibrations: Sequence[Calibration | None], predicted: np.ndarray, widening: Widening = 1.0
) -> np.ndarray:
    """Return the lower and upper bounds, (2, images, targets), with NaN for a target that has no calibration."""
    bounds = np.full((2, *predicted.shape), np.nan)
    for target_index, calibration in enumerate(calibrations):
        if calibration:
            bounds[:, :, target_index] = calibration.compute_interval(predicted[:, target_index], widening)
    return bounds


def compute_out_of_fold_intervals(
    ground_truth: np.ndarray, predicted: np.ndarray, folds: np.ndarray, widening: Widening = 1.0
) -> np.ndarray:
    """Return bounds as `compute_intervals` does, calibrating those of each fold on the other folds only."""
    bounds = np.empty((2, *predicted.shape))
    factors = np.broadcast_to(widening, len(folds))
    for fold in np.unique(folds):
        is_held_out = folds == fold
        calibrations = [
            calibrate_intervals(labels, values, factors[~is_held_out])
            for labels, values in zip(ground_truth[~is_held_out].T, predicted[~is_held_out].T, strict=True)
        ]
        bounds[:, is_held_out] = compute_intervals(calibrations, predicted[is_held_out], factors[is_held_out])
    return bounds


def compute_coverage(ground_truth: np.ndarray, low: np.ndarray, high: np.ndarray, by: np.ndarray) -> dict[str, float]:
    """Compute the fraction of one target's labels that lie inside their intervals.

    Args:
        ground_truth: (images,), with NaN for a missing label.
        low: (images,) lower bounds, with NaN where there is no interval.
        high: (images,) upper bounds.
        by: (images,) the sort key that divides the images into thirds.

    Returns:
        The fraction for "all" and for each of `THIRDS`, omitting empty subsets.
    """
    indices = np.flatnonzero(~np.isnan(ground_truth + low))
    is_covered = (low <= ground_truth) & (ground_truth <= high)
    sorted_indices = indices[np.argsort(by[indices], kind="stable")]
    subsets = {"all": indices} | dict(zip(THIRDS, np.array_split(sorted_indices, len(THIRDS)), strict=True))
    return {name: float(is_covered[subset].mean()) for name, subset in subsets.items() if len(subset)}
