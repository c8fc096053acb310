"""What a regressor stores about its data, and the step that applies it: refusals, site correction and intervals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from agri_mm.evaluation.functional.conformal import Calibration, compute_intervals, compute_widening
from agri_mm.evaluation.functional.feature_distribution import FeatureDistribution
from agri_mm.evaluation.functional.site_correction import SiteCorrection, compute_similarities
from agri_mm.fileio.covariates import parse_covariates
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.utils.messages import format_count, format_truncated_list

# These texts are part of the output: the `note` column of predictions.csv.
REFUSAL_PREFIX = "refused: "
IN_SAMPLE = "in-sample: the model was trained on this image"
CALIBRATION_SAMPLE = "in-sample: the model was calibrated on this image"
OUT_OF_FOLD = "out-of-fold: a training image, predicted without its label"
UNCALIBRATED_VARIANT = "uncalibrated"

_SHIFT_NOTE = "the batch has shifted: calibrate"
_MIN_BATCH_SIZE = 5  # Fewer images do not show a shift.
_COPY_DISTANCE = 0.1  # Relative to the typical one. A nearer image is a copy of a reference.
_MIN_COPY_CHANNELS = 256  # With fewer, different images come that near by chance.

type Ranges = Mapping[str, Sequence[float]]  # Each bounded target's [low, high].


@dataclass(frozen=True)
class RegressionStatistics:
    """The `statistics` of a checkpoint, an ensemble or an export. A model of an earlier release has none.

    Attributes:
        distribution: Of the training images.
        uninformative_targets: Those whose held-out R2 was not above 0.
        correction: The result of `calibrate`.
        site_distribution: Of the images that `correction` was fitted to.
        unbounded_targets: Those with a measurement at that site outside their range, which is then not applied.
    """

    distribution: FeatureDistribution | None = None
    uninformative_targets: Sequence[str] = field(default_factory=list)
    correction: SiteCorrection | None = None
    site_distribution: FeatureDistribution | None = None
    unbounded_targets: Sequence[str] = field(default_factory=list)

    def to_stored(self) -> dict[str, Any]:
        parts = {"distribution": self.distribution, "correction": self.correction, "site": self.site_distribution}
        stored_parts = {key: part.to_stored() for key, part in parts.items() if part}
        unbounded = {"unbounded_targets": list(self.unbounded_targets)} if self.unbounded_targets else {}
        return {"uninformative_targets": list(self.uninformative_targets), **stored_parts, **unbounded}

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        distribution, site = (
            FeatureDistribution.from_stored(stored[key]) if key in stored else None for key in ("distribution", "site")
        )
        correction = SiteCorrection.from_stored(stored["correction"]) if "correction" in stored else None
        uninformative_targets = stored.get("uninformative_targets", [])
        return cls(distribution, uninformative_targets, correction, site, stored.get("unbounded_targets", []))

    def select_ranges(self, settings: Mapping[str, Any]) -> Ranges:
        """Return the ranges in the model's `regression` that apply to its predictions."""
        ranges = settings.get("ranges") or {}
        return {target: bounds for target, bounds in ranges.items() if target not in self.unbounded_targets}


def find_unbounded_targets(targets: Sequence[str], labels: np.ndarray, ranges: Ranges) -> list[str]:
    """Return the targets that have a value outside their range in `labels`, which is (images, targets)."""
    return [
        target
        for target, values in zip(targets, labels.T, strict=True)
        if target in ranges and np.any((values < ranges[target][0]) | (values > ranges[target][1]))
    ]


def find_uninformative_targets(targets: Sequence[str], metrics: Mapping[str, float]) -> list[str]:
    """Return the targets for which the held-out `metrics` are no better than those of a constant."""
    return [target for target in targets if metrics.get(f"{target}/r2", 1) <= 0]


def apply_statistics(
    predictions: RegressionPredictions,
    statistics: RegressionStatistics,
    calibration: Mapping[str, dict | None] | None,
    settings: Mapping[str, Any],
    origins: Sequence[str],
    extrapolate: bool,
) -> RegressionPredictions:
    """Turn the networks' mean outputs into the final predictions.

    Args:
        predictions: The result of `predict_with_members`.
        statistics: The model's.
        calibration: Each target's stored `Calibration`, if the model gives intervals.
        settings: The model's `regression`.
        origins: For each image `IN_SAMPLE`, `CALIBRATION_SAMPLE`, `OUT_OF_FOLD`, or "" for a new one.
        extrapolate: Keep the numbers of the images that would be refused.
    """
    if not predictions.names:
        return predictions
    assessment = assess_images(predictions, statistics, settings, np.array(origins) == OUT_OF_FOLD)
    origins = [origin or (IN_SAMPLE if assessment.is_copy[index] else "") for index, origin in enumerate(origins)]
    reasons = assessment.reasons
    predictions = _correct_for_site(predictions, statistics)
    predictions = replace(predictions, distances=assessment.distances)
    if calibration is not None:
        stored = [calibration[target] for target in predictions.targets]
        calibrations = [Calibration.from_stored(item) if item else None for item in stored]
        low, high = compute_intervals(calibrations, predictions.predicted, compute_widening(assessment.distances))
        predictions = replace(predictions, low=low, high=high)
    predictions = clip_to_ranges(predictions, statistics.select_ranges(settings))

    batch_notes = _describe_batch(predictions, statistics, assessment, np.array(origins) == "")
    warnings = []
    for index, (warning, origin, reason) in enumerate(zip(predictions.warnings, origins, reasons, strict=True)):
        if reason and not extrapolate:
            notes = [REFUSAL_PREFIX + reason, warning]
        else:
            remark = f"extrapolated: {reason}" if reason else origin or assessment.warnings[index]
            notes = [warning, remark, *batch_notes]
        warnings.append("; ".join(filter(None, notes)))
    is_outside = np.array(reasons) != ""
    batch_warnings = [
        *_summarize_images(predictions, assessment, origins, is_outside, extrapolate),
        *batch_notes.values(),
    ]
    predictions = replace(
        predictions,
        warnings=warnings,
        batch_warnings=batch_warnings,
        is_outside=is_outside,
        is_trained_on=np.array(origins) == IN_SAMPLE,
        has_shifted=_SHIFT_NOTE in batch_notes,
    )
    return predictions if extrapolate or not is_outside.any() else _remove_numbers(predictions, is_outside)


@dataclass
class ImageAssessment:
    """How each image compares with the training images.

    Attributes:
        reasons: Why it is to be refused, or "".
        warnings: How it is unusual short of that, or "".
        is_copy: Whether its embedding is that of a training image.
        is_usable: Whether it is neither blank nor blurred.
        distances: Relative to the typical one. After `calibrate`, from the site's images.
    """

    reasons: list[str]
    warnings: list[str]
    is_copy: np.ndarray
    is_usable: np.ndarray
    distances: np.ndarray | None = None


def assess_images(
    predictions: RegressionPredictions,
    statistics: RegressionStatistics,
    settings: Mapping[str, Any],
    is_out_of_fold: np.ndarray | bool = False,
) -> ImageAssessment:
    """Compare each image with the stored ones.

    An out-of-fold image is one of them, and its embedding is from fewer members than theirs, so its distance is 0.
    """
    count = len(predictions.names)
    reasons = [_check_covariates(row, settings) for row in predictions.metadata]
    assessment = ImageAssessment(reasons, [""] * count, np.zeros(count, bool), np.ones(count, bool))
    training = statistics.distribution
    if training is None or predictions.embeddings is None or predictions.sharpness is None:
        return assessment
    nearest = distances = np.where(is_out_of_fold, 0, training.compute_distances(predictions.embeddings))
    assessment.is_copy = (nearest < _COPY_DISTANCE * training.typical) & (len(training.mean) >= _MIN_COPY_CHANNELS)
    if site := statistics.site_distribution:
        distances = site.compute_distances(predictions.embeddings)
        nearest = np.minimum(nearest, distances)
    reference = site or training
    assessment.distances = distances / reference.typical
    assessment.is_usable = predictions.sharpness >= training.min_sharpness
    subject = "calibration" if site else "training"
    for index in range(count):
        if not assessment.is_usable[index]:
            reasons[index] = "it is blank or blurred, with under half the detail of the training images"
        elif nearest[index] > reference.limit:
            distance, limit = nearest[index] / training.typical, reference.limit / training.typical
            reasons[index] = f"it is far from every training image (distance {distance:.2f}, limit {limit:.2f})"
        elif distances[index] > reference.unusual:
            assessment.warnings[index] = (
                f"it is unlike the {subject} images (distance {assessment.distances[index]:.2f})"
            )
    return assessment


def clip_to_ranges(predictions: RegressionPredictions, ranges: Ranges) -> RegressionPredictions:
    """Keep the predictions and intervals of bounded targets inside `ranges`."""
    minimum, maximum = np.array([ranges.get(target, (-np.inf, np.inf)) for target in predictions.targets]).T
    low, high = (
        None if bound is None else bound.clip(minimum, maximum) for bound in (predictions.low, predictions.high)
    )
    return replace(predictions, predicted=predictions.predicted.clip(minimum, maximum), low=low, high=high)


def _check_covariates(row: Mapping[str, str], settings: Mapping[str, Any]) -> str:
    """Return the reason to refuse a row with a covariate that is outside the training range by more than its width."""
    names = settings.get("covariates") or []
    for name, value, (low, high) in zip(
        names, parse_covariates(row, names), settings.get("covariate_ranges") or [], strict=True
    ):
        if not low - (high - low) <= value <= high + (high - low):
            return f"its {name} is {value:g}, and was {low:g} to {high:g} in training, so check the unit"
    return ""


def _correct_for_site(predictions: RegressionPredictions, statistics: RegressionStatistics) -> RegressionPredictions:
    correction = statistics.correction
    if correction is None:
        return predictions
    training, site = statistics.distribution, statistics.site_distribution
    if training and site and predictions.embeddings is not None:
        similarities = compute_similarities(site.compute_pairwise_distances(predictions.embeddings) / training.typical)
    else:
        image_count = max(len(target.weights) for target in correction.targets if target)
        similarities = np.zeros((len(predictions.names), image_count))
    predicted = correction.apply(predictions.predicted, similarities)
    maps = predictions.maps
    if maps is not None:
        maps = maps * (predicted / np.maximum(predictions.predicted, 1e-20))[..., None, None]
    variants = {**predictions.variants, UNCALIBRATED_VARIANT: predictions.predicted}
    return replace(predictions, predicted=predicted, maps=maps, variants=variants)


def _describe_batch(
    predictions: RegressionPredictions,
    statistics: RegressionStatistics,
    assessment: ImageAssessment,
    is_new: np.ndarray,
) -> dict[str, str]:
    """Return what holds for every row: a short note, and its explanation."""
    notes = {}
    reference = statistics.site_distribution or statistics.distribution
    if reference and assessment.distances is not None:
        distances = assessment.distances[is_new & assessment.is_usable]
        threshold = reference.shifted / reference.typical
        if len(distances) >= _MIN_BATCH_SIZE and np.median(distances) > threshold:
            subject = "calibration" if statistics.site_distribution else "training"
            notes[_SHIFT_NOTE] = (
                f"These images have shifted from the {subject} images as a whole (median distance "
                f"{np.median(distances):.2f}, threshold {threshold:.2f}), so expect a bias that the intervals do not "
                "cover. Measure 10 of them, and run `agri-mm calibrate MODEL --data clipped.csv --out DIR`."
            )
    if names := format_truncated_list(statistics.uninformative_targets):
        notes[f"no better than the mean: {names}"] = (
            f"On held-out images, this model did not beat predicting the mean of {names}. Do not rely on those numbers."
        )
    if statistics.correction:
        corrections = zip(predictions.targets, statistics.correction.targets, strict=True)
        if names := format_truncated_list([target for target, correction in corrections if not correction]):
            notes[f"not calibrated: {names}"] = f"`calibrate` had no measurements of {names}, which have no intervals."
    return notes


def _summarize_images(
    predictions: RegressionPredictions,
    assessment: ImageAssessment,
    origins: Sequence[str],
    is_outside: np.ndarray,
    extrapolate: bool,
) -> list[str]:
    image_warnings = zip(predictions.warnings, assessment.warnings, strict=True)
    consequence = "and not reliable" if extrapolate else "so without a number (--extrapolate gives one)"
    counts = {
        f"Far outside the training images, {consequence}": int(is_outside.sum()),
        "Unlike the training images": sum(map(any, image_warnings)),
        "In-sample, so predicted better than a new image": origins.count(IN_SAMPLE) + origins.count(CALIBRATION_SAMPLE),
        "Used in training, so predicted out of fold": origins.count(OUT_OF_FOLD),
    }
    return [f"{text}: {format_count(count, 'image')}." for text, count in counts.items() if count]


def _remove_numbers(predictions: RegressionPredictions, is_refused: np.ndarray) -> RegressionPredictions:
    def remove_rows(array: np.ndarray | None) -> Any:
        return None if array is None else np.where(is_refused, np.nan, array.T).T

    return replace(
        predictions,
        predicted=remove_rows(predictions.predicted),
        low=remove_rows(predictions.low),
        high=remove_rows(predictions.high),
        maps=remove_rows(predictions.maps),
        variants={name: remove_rows(values) for name, values in predictions.variants.items()},
    )
