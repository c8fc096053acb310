"""A detector's errors on each instance, at IoU 0.5 and with the top class of each box."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from agri_mm.evaluation.functional.detection import ClassMatches, group_matches_by_label
from agri_mm.evaluation.functional.matching import UNMATCHED, match_predictions
from agri_mm.structures.boxes import compute_ious
from agri_mm.structures.instances import Instances

# A prediction below this IoU with every instance is on the background, and is not a localization error.
_BACKGROUND_IOU = 0.1


@dataclass(frozen=True)
class ImageErrors:
    """The predictions of one image at a score threshold, compared with its ground truth.

    Attributes:
        ground_truth: The instances, without ignore regions.
        predictions: In descending order of score, without the unmatched ones in ignore regions.
        ground_truth_rows: The row of `ground_truth` that each prediction matches in any class, or `UNMATCHED`.
    """

    ground_truth: Instances
    predictions: Instances
    ground_truth_rows: np.ndarray

    @property
    def matched_labels(self) -> np.ndarray:
        """The ground truth label of each prediction, or `UNMATCHED`."""
        return np.append(self.ground_truth.labels, UNMATCHED)[self.ground_truth_rows]

    @property
    def is_missed(self) -> np.ndarray:
        """Which ground truth instances no prediction matches."""
        is_missed = np.ones(len(self.ground_truth), bool)
        is_missed[self.ground_truth_rows[self.ground_truth_rows != UNMATCHED]] = False
        return is_missed

    @property
    def is_on_background(self) -> np.ndarray:
        """Which predictions lie where nothing is labelled."""
        return compute_ious(self.predictions.boxes, self.ground_truth.boxes).max(axis=1, initial=0) < _BACKGROUND_IOU

    @property
    def is_misclassified(self) -> np.ndarray:
        """Which predictions match an instance of another class."""
        return (self.ground_truth_rows != UNMATCHED) & (self.matched_labels != self.predictions.labels)

    @property
    def missed_count(self) -> int:
        return int(self.is_missed.sum())

    @property
    def false_positive_count(self) -> int:
        """The number of predictions that are unmatched or misclassified."""
        return int((self.matched_labels != self.predictions.labels).sum())

    @property
    def error_count(self) -> int:
        return self.missed_count + self.false_positive_count


@dataclass(frozen=True)
class PrecisionRecallCurve:
    """One point for each prediction of a class, in descending order of score."""

    recall: np.ndarray
    precision: np.ndarray
    scores: np.ndarray


@dataclass(frozen=True)
class ErrorAnalysis:
    """The errors of a detector on a set of images.

    Attributes:
        images: The errors in each image, at the score threshold.
        confusion_matrix: Counts by ground truth class (rows) and predicted class (columns), at the score threshold.
            The last row counts unmatched predictions, and the last column counts missed instances.
        curves: By label, for each class that has ground truth instances.
    """

    images: list[ImageErrors]
    confusion_matrix: np.ndarray
    curves: dict[int, PrecisionRecallCurve]


def analyze_errors(
    ground_truths: Sequence[Instances], predictions: Sequence[Instances], class_count: int, threshold: float
) -> ErrorAnalysis:
    """Match predictions within their class, as the metrics do, then match the remainder across classes.

    Args:
        ground_truths: The instances and ignore regions of each image.
        predictions: The scored instances of each image.
        class_count: The number of classes.
        threshold: The lowest score of a prediction in `images` and `confusion_matrix`.

    Returns:
        The errors by image and by class.
    """
    top_predictions = [instances.select_top_class() for instances in predictions]
    matches = match_predictions(ground_truths, top_predictions, class_count)
    matches_by_label = group_matches_by_label(ground_truths, top_predictions, matches)
    curves = {label: _compute_curve(class_matches) for label, class_matches in matches_by_label.items()}

    images = []
    ignore_masks = []
    for ground_truth, instances, image_matches in zip(ground_truths, top_predictions, matches, strict=True):
        scores = instances.get_scores()
        rows = np.argsort(-scores, kind="stable")
        rows = rows[scores[rows] >= threshold]
        images.append(ImageErrors(ground_truth.drop_ignored(), instances[rows], image_matches.ground_truth_rows[rows]))
        ignore_masks.append(image_matches.is_ignored[rows])

    # A prediction in an ignore region may still match an instance of another class, so it is dropped afterwards.
    images = list(map(_drop_ignored_predictions, _match_across_classes(images), ignore_masks))
    return ErrorAnalysis(images, _compute_confusion_matrix(images, class_count), curves)


def _compute_curve(matches: ClassMatches) -> PrecisionRecallCurve:
    true_positive_counts = matches.is_true_positive.cumsum()
    prediction_counts = np.arange(1, len(matches.scores) + 1)
    return PrecisionRecallCurve(
        recall=true_positive_counts / matches.instance_count,
        precision=true_positive_counts / prediction_counts,
        scores=matches.scores,
    )


def _match_across_classes(images: Sequence[ImageErrors]) -> list[ImageErrors]:
    """Match the unmatched predictions to the missed instances, as if all were of one class."""
    missed = [_merge_classes(image.ground_truth[image.is_missed]) for image in images]
    unmatched = [_merge_classes(image.predictions[image.ground_truth_rows == UNMATCHED]) for image in images]
    matched_images = []
    for image, matches in zip(images, match_predictions(missed, unmatched, class_count=1), strict=True):
        missed_rows = np.append(np.flatnonzero(image.is_missed), UNMATCHED)
        ground_truth_rows = image.ground_truth_rows.copy()
        ground_truth_rows[ground_truth_rows == UNMATCHED] = missed_rows[matches.ground_truth_rows]
        matched_images.append(replace(image, ground_truth_rows=ground_truth_rows))
    return matched_images


def _merge_classes(instances: Instances) -> Instances:
    return replace(instances, labels=np.zeros(len(instances), int))


def _drop_ignored_predictions(image: ImageErrors, is_ignored: np.ndarray) -> ImageErrors:
    is_kept = (image.ground_truth_rows != UNMATCHED) | ~is_ignored
    return ImageErrors(image.ground_truth, image.predictions[is_kept], image.ground_truth_rows[is_kept])


def _compute_confusion_matrix(images: Sequence[ImageErrors], class_count: int) -> np.ndarray:
    # `UNMATCHED` indexes the last row or column.
    matrix = np.zeros((class_count + 1, class_count + 1), int)
    for image in images:
        np.add.at(matrix, (image.matched_labels, image.predictions.labels), 1)
        np.add.at(matrix, (image.ground_truth.labels[image.is_missed], UNMATCHED), 1)
    return matrix
