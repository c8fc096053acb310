"""COCO's AP through pycocotools, and precision, recall and errors of counts, cover and stems at one confidence."""

import io
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from agri_mm.evaluation.functional.counts import compute_count_errors
from agri_mm.evaluation.functional.cover import (
    COVER_CONFIDENCE_PREFIX,
    compute_cover_errors,
    find_cover_confidences,
    select_cover_rows,
)
from agri_mm.evaluation.functional.matching import (
    COCO_MAX_DETECTIONS,
    UNMATCHED,
    ImageMatches,
    can_compare_masks,
    compute_max_detections,
    match_predictions,
    run_coco_matching,
)
from agri_mm.evaluation.functional.stems import compute_stem_errors
from agri_mm.structures.instances import DEFAULT_CONFIDENCE, Instances

MULTILABEL_PREFIX = "multilabel/"
MASK_PREFIX = "mask_"

type ImageSizes = Sequence[Sequence[int]]


@dataclass(frozen=True)
class ClassMatches:
    """The predictions of one class in all images, in descending order of score, without the ignored ones."""

    scores: np.ndarray
    is_true_positive: np.ndarray
    instance_count: int


def evaluate_detections(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    class_names: Sequence[str],
    confidence: float | None = None,
    groups: Sequence[str] | None = None,
    image_sizes: ImageSizes | None = None,
    cover_confidences: Mapping[str, float] | None = None,
) -> dict[str, float]:
    """Compute COCO's AP and the results of `evaluate_at_confidence`, from the top class of each box.

    Args:
        ground_truths: The instances and ignore regions of each image.
        predictions: The scored instances of each image.
        class_names: The names that the labels of both index.
        confidence: The score threshold. By default, the one with the best mean F1 on these images.
        groups: The group of each image.
        image_sizes: The width and height of each image. Without them, masks are not evaluated.
        cover_confidences: The score thresholds for cover by class name, in place of `confidence`. If that is None,
            they are tuned on these images too.

    Returns:
        The metrics that are defined, with those of `compute_average_precisions` first.
    """
    metrics = compute_average_precisions(ground_truths, predictions, class_names, image_sizes)
    metrics |= evaluate_at_confidence(
        ground_truths, predictions, class_names, confidence, groups, image_sizes, cover_confidences
    )
    max_detections = compute_max_detections(ground_truths)
    if max_detections > COCO_MAX_DETECTIONS:
        metrics["max_detections"] = max_detections
    return metrics


def compute_average_precisions(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    class_names: Sequence[str],
    image_sizes: ImageSizes | None = None,
) -> dict[str, float]:
    """Return COCO's AP of the top class of each box and, under `MASK_PREFIX`, of its mask.

    If the predictions can list a box with several classes, as DETR's evaluation does, the AP of all rows follows
    under `MULTILABEL_PREFIX`.
    """
    top_predictions = [instances.select_top_class() for instances in predictions]
    metrics = _run_coco_evaluation(ground_truths, top_predictions, class_names)
    if image_sizes is not None and can_compare_masks(ground_truths, predictions):
        mask_metrics = _run_coco_evaluation(ground_truths, top_predictions, class_names, image_sizes)
        metrics |= {MASK_PREFIX + name: value for name, value in mask_metrics.items()}
    if len(class_names) > 1 and any(instances.is_top_class is not None for instances in predictions):
        multilabel_metrics = _run_coco_evaluation(ground_truths, predictions, class_names)
        metrics |= {MULTILABEL_PREFIX + name: value for name, value in multilabel_metrics.items()}
    return metrics


def evaluate_at_confidence(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    class_names: Sequence[str],
    confidence: float | None,
    groups: Sequence[str] | None = None,
    image_sizes: ImageSizes | None = None,
    cover_confidences: Mapping[str, float] | None = None,
) -> dict[str, float]:
    """Return "P", "R" and the errors of counts, cover and stems. See `evaluate_detections` for the arguments."""
    predictions = top_predictions = [instances.select_top_class() for instances in predictions]
    is_tuned_here = confidence is None
    if confidence is not None:
        predictions = [instances.filter_by_score(confidence) for instances in predictions]
    matches = match_predictions(ground_truths, predictions, len(class_names))
    matches_by_label = group_matches_by_label(ground_truths, predictions, matches)
    if not matches_by_label:
        return {}
    if confidence is None:
        confidence = _find_best_confidence(list(matches_by_label.values()))
    threshold = DEFAULT_CONFIDENCE if confidence is None else confidence

    precisions, recalls = {}, {}
    for label, class_matches in matches_by_label.items():
        is_true_positive = class_matches.is_true_positive[class_matches.scores >= threshold]
        true_positive_count = int(is_true_positive.sum())
        precisions[f"P/{class_names[label]}"] = true_positive_count / max(len(is_true_positive), 1)
        recalls[f"R/{class_names[label]}"] = true_positive_count / class_matches.instance_count
    metrics = {"P": fmean(precisions.values()), "R": fmean(recalls.values()), **precisions, **recalls}
    if confidence is not None:
        metrics["confidence"] = confidence

    counted_predictions = [
        instances[~image_matches.is_ignored].filter_by_score(threshold)
        for instances, image_matches in zip(predictions, matches, strict=True)
    ]
    metrics |= compute_count_errors(ground_truths, counted_predictions, class_names, groups)
    if image_sizes is not None and can_compare_masks(ground_truths, predictions):
        if is_tuned_here:
            cover_confidences = find_cover_confidences(ground_truths, predictions, class_names, image_sizes, threshold)
        by_class = cover_confidences or {}
        covering = [select_cover_rows(instances, class_names, threshold, by_class) for instances in top_predictions]
        metrics |= compute_cover_errors(ground_truths, covering, class_names, image_sizes)
        metrics |= {COVER_CONFIDENCE_PREFIX + name: value for name, value in by_class.items()}
    return metrics | compute_stem_errors(ground_truths, predictions, matches, class_names, threshold)


def group_matches_by_label(
    ground_truths: Sequence[Instances], predictions: Sequence[Instances], matches: Sequence[ImageMatches]
) -> dict[int, ClassMatches]:
    """Pool the result of `match_predictions` over the images, for each class that has ground truth instances."""
    if not ground_truths:
        return {}
    scores = np.concatenate([instances.get_scores() for instances in predictions]).astype(float)
    labels = np.concatenate([instances.labels for instances in predictions])
    is_true_positive = np.concatenate([image.ground_truth_rows != UNMATCHED for image in matches])
    is_ignored = np.concatenate([image.is_ignored for image in matches])
    order = np.argsort(-scores, kind="stable")
    order = order[~is_ignored[order]]

    ground_truth_labels = np.concatenate([ground_truth.drop_ignored().labels for ground_truth in ground_truths])
    matches_by_label = {}
    for label, instance_count in zip(*np.unique(ground_truth_labels, return_counts=True), strict=True):
        rows = order[labels[order] == label]
        matches_by_label[int(label)] = ClassMatches(scores[rows], is_true_positive[rows], int(instance_count))
    return matches_by_label


def _run_coco_evaluation(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    class_names: Sequence[str],
    mask_image_sizes: ImageSizes | None = None,
) -> dict[str, float]:
    evaluation = run_coco_matching(
        ground_truths,
        predictions,
        len(class_names),
        max_detections=compute_max_detections(ground_truths),
        all_ious=True,
        all_areas=mask_image_sizes is None,
        mask_image_sizes=mask_image_sizes,
    )
    with redirect_stdout(io.StringIO()):
        evaluation.accumulate()
    # (IoU thresholds, recall thresholds, classes, area ranges), with -1 where there is no ground truth.
    precision = evaluation.eval["precision"][..., 0]
    selections = {"AP": precision[..., 0], "AP50": precision[0, ..., 0], "AP75": precision[5, ..., 0]}
    for area_index, area_name in zip(range(1, precision.shape[-1]), ("small", "medium", "large"), strict=False):
        selections[f"AP_{area_name}"] = precision[..., area_index]
    for label, class_name in enumerate(class_names):
        selections[f"AP/{class_name}"] = precision[:, :, label, 0]
    return {name: float(values[values >= 0].mean()) for name, values in selections.items() if (values >= 0).any()}


def _find_best_confidence(classes: Sequence[ClassMatches]) -> float | None:
    """Return the threshold with the best mean F1 over `classes`, or None if there is no true positive."""
    true_positive_scores = [matches.scores[matches.is_true_positive] for matches in classes]
    # F1 rises only at the score of a true positive. In descending order, argmax takes the highest of equal peaks.
    thresholds = np.unique(np.concatenate(true_positive_scores))[::-1]
    if not len(thresholds):
        return None

    # (classes, thresholds)
    prediction_counts = np.array([_count_at_least(matches.scores, thresholds) for matches in classes])
    true_positive_counts = np.array([_count_at_least(scores, thresholds) for scores in true_positive_scores])
    instance_counts = np.array([[matches.instance_count] for matches in classes])
    f1 = (2 * true_positive_counts / (prediction_counts + instance_counts)).mean(axis=0)
    threshold = thresholds[f1.argmax()]
    # Halfway to the next lower score, so that rounding in another runtime does not lose the last true positive.
    next_score = max(matches.scores[matches.scores < threshold].max(initial=0) for matches in classes)
    return float(threshold + next_score) / 2


def _count_at_least(descending_scores: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    return len(descending_scores) - np.searchsorted(descending_scores[::-1], thresholds)
