"""Errors of a detector's counts. They are absolute, so that those of different images and classes cannot cancel."""

from collections.abc import Sequence

import numpy as np

from agri_mm.structures.instances import Instances


def count_instances(images: Sequence[Instances], class_count: int, groups: Sequence[str] | None = None) -> np.ndarray:
    """Return (images, classes) counts without ignore regions, or (groups, classes) in the sorted order of `groups`."""
    row_indices = np.arange(len(images)) if groups is None else np.unique(groups, return_inverse=True)[1]
    counts = np.zeros((row_indices.max(initial=-1) + 1, class_count), int)
    for row_index, instances in zip(row_indices, images, strict=True):
        np.add.at(counts[row_index], instances.drop_ignored().labels, 1)
    return counts


def compute_count_errors(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    class_names: Sequence[str],
    groups: Sequence[str] | None = None,
) -> dict[str, float]:
    """Sum the absolute count errors of each class in each image, as a fraction of the labelled instances.

    Args:
        ground_truths: The instances of each image, at least one in all.
        predictions: The predictions to count in each image.
        class_names: The names that the labels of both index.
        groups: The group of each image.

    Returns:
        "count_error_image", and "count_error_image/CLASS" for each labelled class. If a group has several images, the
        same of the groups' totals as "count_error_group".
    """
    groups_by_metric: dict[str, Sequence[str] | None] = {"count_error_image": None}
    if groups is not None and len(set(groups)) < len(groups):
        groups_by_metric["count_error_group"] = groups
    metrics: dict[str, float] = {}
    for name, metric_groups in groups_by_metric.items():
        labelled = count_instances(ground_truths, len(class_names), metric_groups)
        predicted = count_instances(predictions, len(class_names), metric_groups)
        errors = np.abs(predicted - labelled).sum(axis=0)
        totals = labelled.sum(axis=0)
        metrics[name] = float(errors.sum() / totals.sum())
        for label in np.flatnonzero(totals).tolist():
            metrics[f"{name}/{class_names[label]}"] = float(errors[label] / totals[label])
    return metrics
