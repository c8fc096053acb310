"""Fitting a regressor's correction and intervals to the measured samples of a new site."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from agri_mm.errors import UserError
from agri_mm.evaluation.functional.conformal import compute_widening
from agri_mm.evaluation.functional.feature_distribution import MAX_REFERENCE_COUNT, FeatureDistribution
from agri_mm.evaluation.functional.site_correction import (
    MIN_SAMPLE_COUNT,
    SiteCorrection,
    SiteSamples,
    calibrate_site_intervals,
    compute_similarities,
    predict_held_out,
)
from agri_mm.evaluation.functional.sums import IndexedSums
from agri_mm.inference.regression_statistics import (
    RegressionStatistics,
    assess_images,
    clip_to_ranges,
    find_unbounded_targets,
)
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.utils.messages import format_count, format_truncated_list

_SHIFT_QUANTILE = 0.9
_UNUSUAL_MARGIN = 1.15  # Over the largest held-out distance among the site's images.
_LIMIT_QUANTILE = 0.75  # One stray image must not raise the limit.
_LIMIT_MARGIN = 1.15


@dataclass(frozen=True)
class SiteFit:
    """The result of `fit_site`.

    Attributes:
        statistics: The model's, with the correction.
        calibration: Each target's stored `Calibration`, or None if it was not measured.
        held_out: (images, targets) each image's prediction from a correction without its sample.
    """

    statistics: RegressionStatistics
    calibration: dict[str, dict | None]
    held_out: np.ndarray


def validate_sample_counts(ground_truth: np.ndarray, samples: Sequence[str], targets: Sequence[str]) -> None:
    """Raise a `UserError` if a measured target has too few samples, or if there are too many images."""
    if len(samples) > MAX_REFERENCE_COUNT:
        raise UserError(
            f"--data has {len(samples)} measured images, and `calibrate` takes at most {MAX_REFERENCE_COUNT}. "
            "Train a model on them instead."
        )
    for target, labels in zip(targets, ground_truth.T, strict=True):
        sample_count = len(set(np.array(samples)[~np.isnan(labels)]))
        if 0 < sample_count < MIN_SAMPLE_COUNT:
            raise UserError(
                f'--data has "{target}" for {format_count(sample_count, "independent sample")}, and `calibrate` needs '
                f"at least {MIN_SAMPLE_COUNT}. Measure more; 10 to 30 are better."
            )


def fit_site(
    predictions: RegressionPredictions,
    samples: Sequence[str],
    statistics: RegressionStatistics,
    settings: Mapping[str, Any],
    sums: IndexedSums,
    is_non_negative: Sequence[bool],
) -> SiteFit:
    """Fit a correction to uncorrected predictions that have labels.

    Args:
        predictions: The result of `predict_with_members` for the site's measured images.
        samples: The sample that each image shows.
        statistics: The model's. An earlier correction is replaced.
        settings: The model's `regression`.
        sums: The targets that must add up.
        is_non_negative: For each target, whether no training label was negative.

    Raises:
        UserError: If an image is blank or blurred.
    """
    ground_truth = predictions.ground_truth
    unbounded_targets = find_unbounded_targets(predictions.targets, ground_truth, settings.get("ranges") or {})
    statistics = replace(statistics, correction=None, site_distribution=None, unbounded_targets=unbounded_targets)
    is_usable = assess_images(predictions, statistics, settings).is_usable
    if not is_usable.all():
        names = format_truncated_list(np.array(predictions.names)[~is_usable].tolist())
        raise UserError(f"These images are blank or blurred: {names}. Remove their rows from --data.")
    similarities = np.zeros((len(samples), len(samples)))
    site = None
    widening = np.ones(len(samples))
    if (training := statistics.distribution) and predictions.embeddings is not None:
        site, distances = _fit_site_distribution(training, predictions.embeddings, samples)
        similarities = compute_similarities(site.compute_pairwise_distances(predictions.embeddings) / training.typical)
        widening *= compute_widening(distances / site.typical)

    is_non_negative = (np.array(is_non_negative) & ~(ground_truth < 0).any(axis=0)).tolist()
    sample_indices = np.unique(samples, return_inverse=True)[1]
    site_samples = SiteSamples(ground_truth, predictions.predicted, similarities, sample_indices)
    correction = SiteCorrection.fit(site_samples, sums, is_non_negative)
    held_out = predict_held_out(site_samples, sums, is_non_negative)
    held_out = clip_to_ranges(replace(predictions, predicted=held_out), statistics.select_ranges(settings)).predicted
    calibration: dict[str, dict | None] = dict.fromkeys(predictions.targets)
    for index, target in enumerate(predictions.targets):
        if correction.targets[index]:
            rows = ~np.isnan(ground_truth[:, index])
            arrays = ground_truth[rows, index], held_out[rows, index], widening[rows]
            sample_count = len(set(sample_indices[rows]))
            calibration[target] = calibrate_site_intervals(*arrays, sample_count, is_non_negative[index]).to_stored()
    return SiteFit(replace(statistics, correction=correction, site_distribution=site), calibration, held_out)


def _fit_site_distribution(
    training: FeatureDistribution, embeddings: np.ndarray, samples: Sequence[str]
) -> tuple[FeatureDistribution, np.ndarray]:
    """Return the site's distribution in the training images' standardization, and the held-out distances."""
    site, distances = training.replace_references(embeddings, samples)
    nearest = np.minimum(distances, training.compute_distances(embeddings))
    site = replace(
        site,
        typical=site.typical or training.typical,
        shifted=max(float(np.quantile(distances, _SHIFT_QUANTILE)), training.typical),
        unusual=_UNUSUAL_MARGIN * float(distances.max()),
        limit=max(training.limit, _LIMIT_MARGIN * float(np.quantile(nearest, _LIMIT_QUANTILE))),
    )
    return site, distances
