import numpy as np
import pytest

from agri_mm.inference.selection import compute_descriptor, compute_uncertainty, rank_images
from agri_mm.structures.instances import Instances


def build_predictions(scores, labels):
    return Instances(boxes=np.zeros((len(scores), 4)), labels=np.array(labels, int), scores=np.array(scores))


def rank_points(uncertainties, positions, groups, labelled_indices=()):
    is_labelled = np.isin(np.arange(len(groups)), labelled_indices)
    ranking = rank_images(np.array(uncertainties), np.array(positions)[:, None], list(groups), is_labelled, 9)
    return [index for index, _ in ranking]


def test_uncertainty_peaks_at_the_threshold():
    predictions = build_predictions([0.4, 0.7, 0.3, 1, 0.2, 0.4], [0, 0, 0, 0, 0, 1])
    assert compute_uncertainty(predictions, 0.4) == pytest.approx((1 + 0.5 + 0.5) ** 0.5 + 1)
    assert compute_uncertainty(build_predictions([], []), 0.4) == 0


def test_images_without_common_colours_or_classes_are_farthest():
    red, green = (np.full((8, 8, 3), colour, np.uint8) for colour in ((200, 0, 0), (0, 200, 0)))
    first = compute_descriptor(red, build_predictions([0.5], [0]), 2)
    second = compute_descriptor(green, build_predictions([0.9], [1]), 2)
    assert np.linalg.norm(first - second) == pytest.approx(2)


def test_distant_image_precedes_a_more_uncertain_neighbour():
    assert rank_points([3, 2.9, 1], [0, 0.01, 1], "abc") == [0, 2, 1]


def test_group_gives_one_image_and_none_if_it_is_labelled():
    assert rank_points([1, 2, 9, 9, 0], [0, 0.1, 1, 0.9, 0.5], "aabbc", labelled_indices=[2]) == [1, 4]
