"""Correcting a regressor for a new site, from a few measured samples.

The correction has two steps. A ratio (an offset for a signed target) removes the site's mean error, and is shrunk
towards no change where the samples leave it uncertain. Kriging over the images' embeddings then transfers each
sample's remaining error to the images that resemble it.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from agri_mm.evaluation.functional.conformal import COVERAGE_PERCENT, Calibration
from agri_mm.evaluation.functional.sums import IndexedSums, reconcile_sums

MIN_SAMPLE_COUNT = 5

_SHRINKAGE = 2  # A change of sqrt(2) standard errors is applied by half.
_NOISE_VARIANCE = 0.5  # Of one sample's residual, relative to the part that similar images share.
_MAX_FOLD_COUNT = 30


@dataclass(frozen=True)
class SiteSamples:
    """The measured images of a site.

    Attributes:
        ground_truth: (images, targets), with NaN for a missing label.
        predicted: (images, targets), before the correction.
        similarities: (images, images), the result of `compute_similarities`.
        sample_indices: (images,) the sample that each image shows.
    """

    ground_truth: np.ndarray
    predicted: np.ndarray
    similarities: np.ndarray
    sample_indices: np.ndarray


@dataclass(frozen=True)
class TargetCorrection:
    """One target's correction. A non-negative target is kriged on its square root."""

    ratio: float
    offset: float
    is_non_negative: bool
    weights: Sequence[float]

    @classmethod
    def fit(cls, samples: SiteSamples, target_index: int, is_used: np.ndarray, is_non_negative: bool) -> Self:
        """Fit to the labelled images among those that `is_used` selects."""
        rows = np.flatnonzero(is_used & ~np.isnan(samples.ground_truth[:, target_index]))
        labels = samples.ground_truth[rows, target_index]
        predicted = samples.predicted[rows, target_index]
        _, inverse, image_counts = np.unique(samples.sample_indices[rows], return_inverse=True, return_counts=True)
        y, x = (np.bincount(inverse, values) / image_counts for values in (labels, predicted))
        ratio, offset = 1.0, 0.0
        if is_non_negative and x.mean() > 0.01 * y.mean():
            raw_ratio = y.mean() / x.mean()
            ratio += _shrink_change(raw_ratio - 1, (y - raw_ratio * x) / x.mean())
        else:
            offset = _shrink_change(np.mean(y - x), y - x)
        corrected = ratio * predicted + offset
        residuals = np.sqrt(labels) - np.sqrt(corrected) if is_non_negative else labels - corrected
        weights = np.zeros(len(is_used))
        noise = np.diag(_NOISE_VARIANCE * image_counts[inverse])  # A sample counts once, whatever its images.
        weights[rows] = np.linalg.solve(samples.similarities[np.ix_(rows, rows)] + noise, residuals)
        return cls(float(ratio), float(offset), is_non_negative, weights.tolist())

    def apply(self, predicted: np.ndarray, similarities: np.ndarray) -> np.ndarray:
        corrected = self.ratio * predicted + self.offset
        residuals = similarities @ self.weights
        if self.is_non_negative:
            return np.maximum(np.sqrt(np.maximum(corrected, 0)) + residuals, 0) ** 2
        return corrected + residuals


@dataclass(frozen=True)
class SiteCorrection:
    """The correction of each target, or None for one without enough measurements, and the sums that must hold."""

    targets: Sequence[TargetCorrection | None]
    sums: IndexedSums

    @classmethod
    def fit(
        cls, samples: SiteSamples, sums: IndexedSums, is_non_negative: Sequence[bool], is_used: np.ndarray | None = None
    ) -> Self:
        """Fit to the images that `is_used` selects, or to all."""
        is_used = np.ones(len(samples.predicted), bool) if is_used is None else is_used
        corrections = []
        for index, labels in enumerate(samples.ground_truth.T):
            is_measured = len(set(samples.sample_indices[~np.isnan(labels)])) >= MIN_SAMPLE_COUNT
            correction = TargetCorrection.fit(samples, index, is_used, is_non_negative[index]) if is_measured else None
            corrections.append(correction)
        return cls(corrections, sums)

    def apply(self, predicted: np.ndarray, similarities: np.ndarray) -> np.ndarray:
        """Correct (images, targets), given each image's `similarities` to the site's images."""
        columns = [
            correction.apply(column, similarities) if correction else column
            for correction, column in zip(self.targets, predicted.T, strict=True)
        ]
        corrected_indices = [index for index, correction in enumerate(self.targets) if correction]
        return np.stack(reconcile_sums(columns, self.sums, corrected_indices), axis=1)

    def to_stored(self) -> dict[str, Any]:
        """Return the form that ensemble.json and exports hold."""
        targets = [
            item and dict(ratio=item.ratio, offset=item.offset, non_negative=item.is_non_negative, weights=item.weights)
            for item in self.targets
        ]
        return {"targets": targets, "sums": [[index, list(terms)] for index, terms in self.sums]}

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Invert `to_stored`."""
        targets = [
            item and TargetCorrection(item["ratio"], item["offset"], item["non_negative"], item["weights"])
            for item in stored["targets"]
        ]
        return cls(targets, stored["sums"])


def compute_similarities(relative_distances: np.ndarray) -> np.ndarray:
    """The Gaussian kernel of distances that are relative to a held-out training image's typical one."""
    return np.exp(-0.5 * relative_distances.astype(float) ** 2)


def predict_held_out(samples: SiteSamples, sums: IndexedSums, is_non_negative: Sequence[bool]) -> np.ndarray:
    """Return (images, targets): each image's prediction by a correction that was fitted without its sample."""
    folds = samples.sample_indices % _MAX_FOLD_COUNT
    predicted = np.empty_like(samples.predicted)
    for fold in np.unique(folds):
        is_held_out = folds == fold
        correction = SiteCorrection.fit(samples, sums, is_non_negative, ~is_held_out)
        predicted[is_held_out] = correction.apply(samples.predicted[is_held_out], samples.similarities[is_held_out])
    return predicted


def calibrate_site_intervals(
    labels: np.ndarray, held_out: np.ndarray, widening: np.ndarray, sample_count: int, is_non_negative: bool
) -> Calibration:
    """Calibrate one target's intervals on the labelled images' held-out predictions.

    A few samples hardly determine a quantile, so the factor is Student's for the errors' root mean square, or the
    empirical quantile if that is larger.
    """
    from scipy import special

    base = float(max(np.abs(labels).mean(), np.abs(held_out).mean())) or 1.0
    errors = np.abs(labels - held_out) / ((base + np.abs(held_out)) * widening)
    coverage = COVERAGE_PERCENT / 100
    student_factor = special.stdtrit(sample_count - 1, (1 + coverage) / 2) * math.sqrt(np.mean(errors**2))
    factor = max(student_factor, np.quantile(errors, coverage, method="weibull"))
    return Calibration(factor=float(factor), base=base, non_negative=is_non_negative)


def _shrink_change(change: float, residuals: np.ndarray) -> float:
    variance = residuals.var(ddof=1) / len(residuals) if len(residuals) > 1 else math.inf
    return change**3 / (change**2 + _SHRINKAGE * variance) if change else 0.0
