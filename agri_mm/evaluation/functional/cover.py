"""Errors of the cover that masks give: the fraction of an image that the union of a class's masks occupies."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from agri_mm.evaluation.functional.matching import get_regions
from agri_mm.structures.instances import ANY_CLASS, Instances
from agri_mm.structures.masks import encode_rle

COVER_CONFIDENCE_PREFIX = "cover_confidence/"
COVER_BIAS_PREFIX = "cover_bias/"

_CONFIDENCE_RATIOS = np.linspace(1, 0.3, 8)  # The candidates for a cover threshold, as fractions of the confidence.
_TOLERATED_BIAS = 0.05
_MIN_BIAS_REDUCTION = 0.02  # A smaller one is not worth tracing more masks, and their false positives.


def find_cover_confidences(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    class_names: Sequence[str],
    image_sizes: Sequence[Sequence[int]],
    confidence: float,
) -> dict[str, float]:
    """Return the score threshold for the cover of each class that has labelled cover.

    The `confidence` with the best F1 drops the masks of merged and split plants, although most of their pixels are
    correct. It is lowered until the bias is within `_TOLERATED_BIAS`, or else near its minimum, among the
    thresholds that do not raise the mean absolute error. See `compute_cover_errors` for the other arguments.
    """
    thresholds = confidence * _CONFIDENCE_RATIOS
    confidences = {}
    for label, class_name in enumerate(class_names):
        labelled, predicted = _measure_class_covers(ground_truths, predictions, label, image_sizes, thresholds)
        if labelled.any():
            errors = np.abs(predicted - labelled[:, None]).mean(axis=0)
            biases = np.abs(predicted.sum(axis=0) / labelled.sum() - 1)
            biases[errors > errors[0]] = np.inf
            max_bias = max(_TOLERATED_BIAS, biases.min() + _MIN_BIAS_REDUCTION)
            confidences[class_name] = float(thresholds[biases <= max_bias].max())
    return confidences


def select_cover_rows(
    predictions: Instances, class_names: Sequence[str], confidence: float, cover_confidences: Mapping[str, float]
) -> Instances:
    """Keep the rows that reach the threshold of their class in `cover_confidences`, or else `confidence`."""
    thresholds = np.array([cover_confidences.get(name, confidence) for name in class_names])
    return predictions[predictions.get_scores() >= thresholds[predictions.labels]]


def get_class_metrics(metrics: Mapping[str, float], prefix: str) -> dict[str, float]:
    """Return the `metrics` whose names start with `prefix`, by the class name that follows it."""
    return {name.removeprefix(prefix): value for name, value in metrics.items() if name.startswith(prefix)}


def compute_cover_errors(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    class_names: Sequence[str],
    image_sizes: Sequence[Sequence[int]],
) -> dict[str, float]:
    """Compare the predicted with the labelled cover of each class, outside its ignore regions.

    An image in which an instance has no outline is omitted for that class, since its cover is unknown.

    Args:
        ground_truths: The instances and ignore regions of each image.
        predictions: The predictions that count in each image.
        class_names: The names that the labels of both index.
        image_sizes: The width and height of each image.

    Returns:
        For each class with labelled cover: its mean over the images as "cover/CLASS", the mean absolute error as
        "cover_error/CLASS", and the sum of the errors relative to the sum of the labelled cover as "cover_bias/CLASS".
    """
    metrics = {}
    for label, class_name in enumerate(class_names):
        labelled, predicted = _measure_class_covers(ground_truths, predictions, label, image_sizes, np.zeros(1))
        if labelled.any():
            metrics[f"cover/{class_name}"] = float(labelled.mean())
            metrics[f"cover_error/{class_name}"] = float(np.abs(predicted[:, 0] - labelled).mean())
            metrics[COVER_BIAS_PREFIX + class_name] = float(predicted.sum() / labelled.sum() - 1)
    return metrics


def _measure_class_covers(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    label: int,
    image_sizes: Sequence[Sequence[int]],
    thresholds: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the labelled cover (images,) and the predicted cover (images, thresholds), where the former is known."""
    rows = []
    for ground_truth, instances, size in zip(ground_truths, predictions, image_sizes, strict=True):
        covers = _measure_covers(ground_truth, instances[instances.labels == label], label, size, thresholds)
        if covers is not None:
            rows.append(covers)
    table = np.reshape(rows, (-1, 1 + len(thresholds)))
    return table[:, 0], table[:, 1:]


def _measure_covers(
    ground_truth: Instances, predictions: Instances, label: int, size: Sequence[int], thresholds: np.ndarray
) -> np.ndarray | None:
    """Return one image's labelled cover, then the predicted one at the descending `thresholds`. None if unknown."""
    ground_truth = ground_truth[(ground_truth.labels == label) | (ground_truth.labels == ANY_CLASS)]
    if not len(ground_truth) and not len(predictions):
        return np.zeros(1 + len(thresholds))
    labelled_masks = ground_truth.drop_ignored().get_masks()
    if not all(labelled_masks):
        return None
    ignored_masks = [] if ground_truth.is_ignored is None else get_regions(ground_truth[ground_truth.is_ignored])
    union = _encode_union(ignored_masks, size)
    ignored_area = int(coco_mask.area(union))
    valid_area = size[0] * size[1] - ignored_area
    if not valid_area:
        return None
    areas = [coco_mask.area(_encode_union([*labelled_masks, *ignored_masks], size))]
    first_indices = (predictions.get_scores()[:, None] < thresholds).sum(axis=1)
    for index in range(len(thresholds)):
        union = coco_mask.merge([union, _encode_union(predictions.get_masks()[first_indices == index], size)])
        areas.append(coco_mask.area(union))
    return (np.array(areas, float) - ignored_area) / valid_area


def _encode_union(masks: Any, size: Sequence[int]) -> Any:
    return encode_rle([polygon for polygons in masks for polygon in polygons], size)
