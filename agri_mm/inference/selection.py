"""Rank unlabelled images by the model's uncertainty, and by their distance from the labelled and higher-ranked ones."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from agri_mm.structures.instances import Instances

CANDIDATE_SCORE_RATIO = 0.5  # Predictions down to this fraction of the score threshold count towards uncertainty.

_HISTOGRAM_BINS = 12, 4, 4  # Hue, saturation and value.
_THUMBNAIL_SIZE = 64, 64
_MIN_WEIGHT = 0.25  # Of an image without uncertainty, relative to the mean: the model may miss all its instances.


class RankedImage(NamedTuple):
    """A selected image, with its descriptor's distance from the nearest labelled or higher-ranked image."""

    image_index: int
    distance: float


def compute_uncertainty(instances: Instances, threshold: float) -> float:
    """Sum over classes the root of the summed uncertainties, so that one abundant class does not decide the rank.

    A prediction's uncertainty is 1 at `threshold`, and falls linearly to 0 at both ends of the candidates' scores.
    """
    uncertainties = np.interp(instances.get_scores(), [CANDIDATE_SCORE_RATIO * threshold, threshold, 1], [0, 1, 0])
    return float(np.sqrt(np.bincount(instances.labels, uncertainties)).sum())


def compute_descriptor(image: np.ndarray, instances: Instances, class_count: int) -> np.ndarray:
    """Return the roots of an RGB image's colour histogram and of its predicted class frequencies."""
    hsv = cv2.cvtColor(cv2.resize(image, _THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2HSV)
    colour_counts = cv2.calcHist([hsv], [0, 1, 2], None, _HISTOGRAM_BINS, [0, 180, 0, 256, 0, 256]).ravel()
    class_scores = np.bincount(instances.labels, instances.get_scores(), minlength=class_count)
    frequencies = [counts / (counts.sum() or 1) for counts in (colour_counts, class_scores)]
    return np.sqrt(np.concatenate(frequencies)).astype(np.float32)


def rank_images(
    uncertainties: np.ndarray, descriptors: np.ndarray, groups: Sequence[str], is_labelled: np.ndarray, count: int
) -> list[RankedImage]:
    """Repeatedly select the image with the largest product of uncertainty and distance.

    Args:
        uncertainties: (images,).
        descriptors: (images, features).
        groups: Near-duplicates share a group. It gives at most one image, and none if it has a labelled one.
        is_labelled: (images,).
        count: The most images to select.
    """
    group_indices = np.unique(groups, return_inverse=True)[1]
    is_available = ~np.isin(group_indices, group_indices[is_labelled])
    weights = _MIN_WEIGHT + uncertainties / (uncertainties.mean() or 1)
    distances = np.full(len(descriptors), 2.0)  # The largest possible, between two pairs of non-negative unit vectors.

    def update_distances(index: int) -> None:
        np.minimum(distances, np.linalg.norm(descriptors - descriptors[index], axis=1), out=distances)

    for labelled_index in np.flatnonzero(is_labelled).tolist():
        update_distances(labelled_index)
    ranking: list[RankedImage] = []
    while len(ranking) < count and is_available.any():
        index = int(np.where(is_available, weights * distances, -1).argmax())
        ranking.append(RankedImage(index, float(distances[index])))
        is_available &= group_indices != group_indices[index]
        update_distances(index)
    return ranking
