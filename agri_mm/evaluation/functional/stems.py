"""Distances between predicted and labelled stems."""

from collections.abc import Sequence

import numpy as np

from agri_mm.evaluation.functional.matching import UNMATCHED, ImageMatches
from agri_mm.structures.instances import Instances


def compute_stem_errors(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    matches: Sequence[ImageMatches],
    class_names: Sequence[str],
    threshold: float,
) -> dict[str, float]:
    """Measure the distance in pixels to the labelled stem, over the true positives that have one.

    Args:
        ground_truths: The instances and ignore regions of each image.
        predictions: The scored instances of each image.
        matches: The result of `match_predictions` for them.
        class_names: The names that the labels of both index.
        threshold: The lowest score of a prediction that counts.

    Returns:
        The mean as "stem_error" and "stem_error/CLASS", "stem_error_median", and the mean distance from the centre of
        the predicted box as "centre_error". Nothing if there is no such true positive.
    """
    tables = [np.zeros((0, 3))]
    for ground_truth, instances, image_matches in zip(ground_truths, predictions, matches, strict=True):
        labelled_keypoints = ground_truth.drop_ignored().keypoints
        if labelled_keypoints is None or instances.keypoints is None:
            continue
        is_true_positive = (image_matches.ground_truth_rows != UNMATCHED) & (instances.get_scores() >= threshold)
        stems = labelled_keypoints[image_matches.ground_truth_rows[is_true_positive], 0]
        stem_errors = np.linalg.norm(instances.keypoints[is_true_positive, 0] - stems, axis=1)
        centre_errors = np.linalg.norm(instances.centres[is_true_positive] - stems, axis=1)
        table = np.column_stack([instances.labels[is_true_positive], stem_errors, centre_errors])
        tables.append(table[~np.isnan(stem_errors)])
    labels, stem_errors, centre_errors = np.concatenate(tables).T
    if not len(labels):
        return {}
    metrics = {
        "stem_error": float(stem_errors.mean()),
        "stem_error_median": float(np.median(stem_errors)),
        "centre_error": float(centre_errors.mean()),
    }
    for label in np.unique(labels):
        metrics[f"stem_error/{class_names[int(label)]}"] = float(stem_errors[labels == label].mean())
    return metrics
