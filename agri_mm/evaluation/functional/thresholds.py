"""Precision and recall by score threshold for any set of classes, in the form that a model stores.

These are a sprayer's metrics. A prediction *covers* an instance if its box contains over half of the instance's box,
and therefore its centre. Within the chosen set, the classes of the two need not agree.

A summary is JSON data whose size does not grow with the number of images:

- `classes`, `instance_counts`: the name and the number of labelled instances of each label.
- `instances`: rows of `[label, predicted_label, higher_labels, score, count]`. That many instances of `label` are
  covered by `predicted_label` at `score`, and by each of `higher_labels` at a score that is at least as high.
- `predictions`: rows of `[predicted_label, covered_labels, score, count]`.
- `member_count`: the number of models whose rows are pooled.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, Self

import numpy as np

from agri_mm.structures.boxes import compute_areas, compute_intersections
from agri_mm.structures.instances import Instances

CONFIDENCE_LEVEL = 0.95  # Of the one-sided lower bound on recall.

# Scores are rounded down to these. The steps are finer at low scores, where a high recall is reached.
_SCORE_LEVELS = np.concatenate([np.arange(10, 100, 2), np.arange(100, 1000, 20)]) / 1000
_MAX_ROW_COUNT = 20_000
# Limits on the other classes that are kept for one box, tried in turn. Omitting one can only lower a metric.
_OTHER_LABEL_LIMITS = 4, 1, 0
_Z_SCORE = NormalDist().inv_cdf(CONFIDENCE_LEVEL)


@dataclass(frozen=True)
class OperatingPoint:
    """The validation result of a set of classes at one score threshold.

    Attributes:
        threshold: The lowest score of a prediction.
        instance_count: The number of labelled instances that the metrics rest on.
        recall: The fraction of those that a prediction covers. None if there are none.
        recall_lower_bound: Wilson's bound on `recall` at `CONFIDENCE_LEVEL`.
        precision: The fraction of the predictions that cover an instance. None without any, and for an ensemble.
    """

    threshold: float
    instance_count: int
    recall: float | None
    recall_lower_bound: float
    precision: float | None


@dataclass(frozen=True)
class ThresholdCurve:
    """The rows of a summary that concern a set of classes taken together, as counts by score."""

    instance_count: int
    covered_counts: Counter[float]
    prediction_counts: Counter[float]
    correct_counts: Counter[float]
    member_count: int

    @classmethod
    def from_summary(cls, summary: Mapping[str, Any], class_names: Collection[str]) -> Self:
        labels = {label for label, name in enumerate(summary["classes"]) if name in class_names}
        instance_count = sum(summary["instance_counts"][label] for label in labels)
        curve = cls(instance_count, Counter(), Counter(), Counter(), summary["member_count"])
        for label, predicted_label, higher_labels, score, count in summary["instances"]:
            if label in labels and predicted_label in labels and labels.isdisjoint(higher_labels):
                curve.covered_counts[score] += count
        for predicted_label, covered_labels, score, count in summary["predictions"]:
            if predicted_label in labels:
                curve.prediction_counts[score] += count
                curve.correct_counts[score] += 0 if labels.isdisjoint(covered_labels) else count
        return curve

    def evaluate_threshold(self, threshold: float) -> OperatingPoint:
        """Return the metrics at `threshold`, or at the next higher stored score."""

        def count_at_threshold(counts: Counter[float]) -> int:
            return sum(count for score, count in counts.items() if score >= threshold)

        prediction_count = count_at_threshold(self.prediction_counts)
        precision = count_at_threshold(self.correct_counts) / prediction_count if prediction_count else None
        if not self.instance_count:
            return OperatingPoint(threshold, 0, None, 0.0, precision)
        recall = count_at_threshold(self.covered_counts) / self.instance_count
        # An ensemble's members may have been validated on the same instances.
        sample_size = math.ceil(self.instance_count / self.member_count)
        return OperatingPoint(threshold, sample_size, recall, _compute_wilson_bound(recall, sample_size), precision)

    def find_operating_point(self, min_recall: float) -> OperatingPoint:
        """Return the highest threshold whose bound on recall reaches `min_recall`, or else the highest recall."""
        for threshold in sorted(self.covered_counts, reverse=True):
            point = self.evaluate_threshold(threshold)
            if point.recall_lower_bound >= min_recall:
                return point
        return self.evaluate_threshold(0)


def compute_min_instance_count(min_recall: float) -> float:
    """Return how many instances, all covered, give a bound of `min_recall`. No number does for a recall of 1."""
    return math.ceil(_Z_SCORE**2 * min_recall / (1 - min_recall)) if min_recall < 1 else math.inf


def summarize_thresholds(
    ground_truths: Sequence[Instances], predictions: Sequence[Instances], class_names: Sequence[str]
) -> dict[str, Any]:
    """Summarize a validation, with one class for each predicted box.

    Args:
        ground_truths: The instances and ignore regions of each image.
        predictions: The scored instances of each image.
        class_names: The names that the labels of both index.

    Returns:
        The summary that the module's docstring describes.
    """
    instance_counts = np.zeros(len(class_names), int)
    instance_coverage: list[tuple[int, dict[int, float]]] = []
    prediction_coverage: list[tuple[int, set[int], float]] = []
    for ground_truth, instances in zip(ground_truths, predictions, strict=True):
        instance_counts += np.bincount(ground_truth.drop_ignored().labels, minlength=len(class_names))
        image_instances, image_predictions = _compute_coverage(ground_truth, instances.select_top_class())
        instance_coverage += image_instances
        prediction_coverage += image_predictions

    for other_label_limit in _OTHER_LABEL_LIMITS:
        instance_rows = _count_instance_rows(instance_coverage, other_label_limit)
        prediction_rows = _count_prediction_rows(prediction_coverage, other_label_limit)
        if len(instance_rows) + len(prediction_rows) <= _MAX_ROW_COUNT:
            break
    return {
        "classes": list(class_names),
        "instance_counts": instance_counts.tolist(),
        "instances": instance_rows,
        "predictions": prediction_rows,
        "member_count": 1,
    }


def merge_threshold_summaries(summaries: Sequence[Mapping[str, Any] | None]) -> Mapping[str, Any] | None:
    """Return a conservative summary of an ensemble, or None unless all members have one of the same classes.

    Fusion averages a box's score over all members, so a box that only one predicts keeps that fraction of its score.
    Every score is lowered that far. The members' precision says nothing about the ensemble's, and is omitted.
    """
    if len(summaries) == 1:
        return summaries[0]
    members = [summary for summary in summaries if summary]
    if len(members) < len(summaries) or any(member["classes"] != members[0]["classes"] for member in members):
        return None
    row_counts: Counter[tuple] = Counter()
    for member in members:
        for label, predicted_label, higher_labels, score, count in member["instances"]:
            row_counts[label, predicted_label, tuple(higher_labels), round(score / len(members), 6)] += count
    return {
        "classes": members[0]["classes"],
        "instance_counts": np.sum([member["instance_counts"] for member in members], axis=0).tolist(),
        "instances": _list_rows(row_counts),
        "predictions": [],
        "member_count": len(members),
    }


def _compute_coverage(
    ground_truth: Instances, predictions: Instances
) -> tuple[list[tuple[int, dict[int, float]]], list[tuple[int, set[int], float]]]:
    """Compare the boxes of one image.

    Returns:
        For each instance, its label and the best score of each label that covers it, in descending order. And for each
        prediction that counts, its label, the labels that it covers and its score.
    """
    predictions = predictions[predictions.get_scores().astype(float) >= _SCORE_LEVELS[0]]
    predictions = predictions[np.argsort(-predictions.get_scores(), kind="stable")]
    scores = _SCORE_LEVELS[np.searchsorted(_SCORE_LEVELS, predictions.get_scores(), side="right") - 1].tolist()
    predicted_labels = predictions.labels.tolist()

    labelled = ground_truth.drop_ignored()
    covered_labels: list[set[int]] = [set() for _ in scores]
    instance_coverage = []
    for box, label in zip(labelled.boxes, labelled.labels.tolist(), strict=True):
        score_by_label: dict[int, float] = {}
        for row in np.flatnonzero(compute_intersections(box, predictions.boxes) > compute_areas(box) / 2):
            score_by_label.setdefault(predicted_labels[row], scores[row])
            covered_labels[row].add(label)
        instance_coverage.append((label, score_by_label))

    is_ignored = np.zeros(len(predictions), bool)
    if ground_truth.is_ignored is not None:
        for box in ground_truth.boxes[ground_truth.is_ignored]:
            is_ignored |= compute_intersections(box, predictions.boxes) > compute_areas(predictions.boxes) / 2
    rows = [row for row, labels in enumerate(covered_labels) if labels or not is_ignored[row]]
    return instance_coverage, [(predicted_labels[row], covered_labels[row], scores[row]) for row in rows]


def _count_instance_rows(coverage: Sequence[tuple[int, dict[int, float]]], other_label_limit: int) -> list[list]:
    row_counts: Counter[tuple] = Counter()
    for label, score_by_label in coverage:
        higher_labels: list[int] = []
        for predicted_label, score in score_by_label.items():
            if predicted_label == label or len(higher_labels) < other_label_limit:
                row_counts[label, predicted_label, tuple(sorted(higher_labels)), score] += 1
                higher_labels.append(predicted_label)
            if predicted_label == label:  # Every set that counts this instance has its label.
                break
    return _list_rows(row_counts)


def _count_prediction_rows(coverage: Sequence[tuple[int, set[int], float]], other_label_limit: int) -> list[list]:
    row_counts: Counter[tuple] = Counter()
    for label, covered_labels, score in coverage:
        kept_labels = [label] if label in covered_labels else sorted(covered_labels)[:other_label_limit]
        row_counts[label, tuple(kept_labels), score] += 1
    return _list_rows(row_counts)


def _list_rows(row_counts: Counter[tuple]) -> list[list]:
    """Return each key followed by its count, with lists for tuples, as JSON would give them back."""
    return [
        [*(list(value) if isinstance(value, tuple) else value for value in key), count]
        for key, count in sorted(row_counts.items())
    ]


def _compute_wilson_bound(fraction: float, sample_size: int) -> float:
    """SciPy has this too, but takes longer to import than an export takes to start."""
    weight = _Z_SCORE**2 / sample_size
    half_width = math.sqrt(weight * fraction * (1 - fraction) + weight**2 / 4)
    return max(0.0, (fraction + weight / 2 - half_width) / (1 + weight))
