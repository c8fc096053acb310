"""Merging the predictions of overlapping drone images, so that each instance counts once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from agri_mm.geo.flight import NO_IMAGE, Flight
from agri_mm.geo.image_alignment import apply_homography
from agri_mm.inference.tiling import group_matches
from agri_mm.structures.instances import Instances
from agri_mm.utils.imports import import_extra

_NEIGHBOUR_COUNT = 8
_MAX_MATCH_DISTANCE = 0.75  # In sides of the boxes, beyond the error of the alignment.
_REFERENCE_COUNT = 6  # The nearest predictions of the same image, which show whether another image is aligned there.
_MIN_REFERENCE_COUNT = 2
_MAX_REFERENCE_OFFSET = 0.4  # Of the match distance.
_MAX_VOTER_ECCENTRICITY = 0.9  # An image's edge cuts the instances beyond it.


@dataclass(frozen=True)
class FlightPredictions:
    """The predictions of all images, in the pixels of the flight's raster.

    Attributes:
        instances: Every prediction. A box has the centre and the size of the instance, and is turned north-up.
            Only the selected rows have polygons.
        bounds: (n, 4) the north-up bounds of each whole box as it was predicted.
        image_indices: (n,).
        position_errors: (n,) in metres.
        is_selected: (n,) true for one row of each instance.
    """

    instances: Instances
    bounds: np.ndarray
    image_indices: np.ndarray
    position_errors: np.ndarray
    is_selected: np.ndarray


def merge_flight_predictions(flight: Flight, predictions: Sequence[Instances], score_thr: float) -> FlightPredictions:
    """Select the predictions that lie in the ground that their image owns.

    So each location is judged by one image, and the count does not grow with the overlap, even where images cannot be
    aligned. At a seam, a remaining offset would double or lose an instance, so the predictions there are matched.
    Then a prediction is dropped if most of the aligned images that show its location do not have it.

    Args:
        flight: The images' geometry.
        predictions: For each image, in its pixels.
        score_thr: The lowest score of a prediction that counts. Only those are matched.
    """
    parts = list(map(_project_boxes, flight.homographies, (part.boxes.astype(float) for part in predictions)))
    boxes, bounds = map(np.concatenate, zip(*parts, strict=True))
    joined = Instances.concatenate(predictions)
    instances = Instances(boxes=boxes, labels=joined.labels, scores=joined.scores, is_saturated=joined.is_saturated)
    image_indices = np.repeat(np.arange(len(predictions)), list(map(len, predictions)))
    errors = [
        camera.estimate_position_errors(part.centres) for camera, part in zip(flight.cameras, predictions, strict=True)
    ]
    centres = instances.centres
    owners = flight.find_owners(centres)
    is_selected = owners == image_indices

    residual = (flight.alignment.final_offset or 0) / flight.georeference.transform.a
    radii = _MAX_MATCH_DISTANCE * np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(axis=1)) + 2 * residual
    is_near_own_ground = is_selected.copy()
    for direction in [1, 0], [-1, 0], [0, 1], [0, -1]:
        is_near_own_ground |= flight.find_owners(centres + radii[:, None] * direction) == image_indices
    rows = np.flatnonzero(is_near_own_ground & (instances.get_scores() >= score_thr))
    for group in _match_predictions(centres[rows], radii[rows], image_indices[rows]):
        members = rows[group]
        owned_members = members[is_selected[members]]
        # Each member may lie just inside the ground of another member's image.
        if not len(owned_members) and not np.isin(owners[members], [*image_indices[members], NO_IMAGE]).all():
            continue
        candidates = owned_members if len(owned_members) else members
        is_selected[members] = False
        is_selected[candidates[instances.get_scores()[candidates].argmax()]] = True
    rows = np.flatnonzero(instances.get_scores() >= score_thr)
    is_selected[rows] &= _count_net_votes(flight, centres[rows], radii[rows], image_indices[rows]) >= 0
    if joined.masks is not None:
        masks = instances.get_masks()
        for row in np.flatnonzero(is_selected):
            homography = flight.homographies[image_indices[row]]
            masks[row] = [apply_homography(homography, polygon) for polygon in joined.masks[row]]
        instances = replace(instances, masks=masks)
    if joined.keypoints is not None:
        keypoints = list(map(apply_homography, flight.homographies[image_indices], joined.keypoints))
        instances = replace(instances, keypoints=np.reshape(keypoints, joined.keypoints.shape))
    return FlightPredictions(instances, bounds, image_indices, np.concatenate(errors), is_selected)


def _count_net_votes(flight: Flight, centres: np.ndarray, radii: np.ndarray, image_indices: np.ndarray) -> np.ndarray:
    """Return for each prediction the number of images that have it, less the number that do not.

    An image votes only where it has most of the prediction's neighbours at the same positions. Elsewhere its lack of
    a match may be due to misalignment or blur. `image_indices` is ascending.
    """
    tree_class = import_extra("scipy.spatial", "geo").KDTree
    starts = np.searchsorted(image_indices, np.arange(len(flight.cameras) + 1))
    trees = [tree_class(centres[start:stop]) for start, stop in pairwise(starts)]
    # A missing reference has the index after the last row, where `alignments` stays 0.
    references = np.full((len(centres), _REFERENCE_COUNT), len(centres))
    for tree, start in zip(trees, starts, strict=False):
        distances, neighbours = tree.query(tree.data, range(2, _REFERENCE_COUNT + 2))
        references[start : start + tree.n] = np.where(np.isfinite(distances), start + neighbours, len(centres))

    votes = np.ones(len(centres), int)
    alignments = np.zeros(len(centres) + 1, np.int8)  # In the voting image: 1 if matched, -1 if not, 0 if not shown.
    for index, (rows, eccentricities) in enumerate(flight.iterate_views(centres)):
        rows = rows[(eccentricities < _MAX_VOTER_ECCENTRICITY) & (image_indices[rows] != index)]
        distances, matches = trees[index].query(centres[rows])
        # Of several predictions of one image with the same match, the nearest keeps it.
        order = np.argsort(distances)
        nearest = order[np.unique((matches * len(trees) + image_indices[rows])[order], return_index=True)[1]]
        offsets = np.full(len(rows), np.inf)
        offsets[nearest] = distances[nearest] / radii[rows[nearest]]
        alignments[rows] = np.where(offsets < _MAX_REFERENCE_OFFSET, 1, -1)
        reference_alignments = alignments[references[rows]]
        is_aligned = reference_alignments.sum(axis=1) > 0
        is_aligned &= (reference_alignments > 0).sum(axis=1) >= _MIN_REFERENCE_COUNT
        votes[rows] += is_aligned * np.where(offsets < 1, 1, -1)
        alignments[rows] = 0
    return votes


def _project_boxes(homography: np.ndarray, boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the bounds of the ellipse in each box, which keep its size under rotation, and those of the whole box."""
    corners = apply_homography(homography, boxes[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 2)).reshape(-1, 4, 2)
    centres = corners.mean(axis=1)
    half_sizes = np.hypot(corners[:, 1] - corners[:, 0], corners[:, 3] - corners[:, 0]) / 2
    bounds = np.hstack([corners.min(axis=1), corners.max(axis=1)])
    return np.hstack([centres - half_sizes, centres + half_sizes]), bounds


def _match_predictions(centres: np.ndarray, radii: np.ndarray, image_indices: np.ndarray) -> list[np.ndarray]:
    """Group the nearest predictions of different images, with at most one of each image in a group."""
    if len(centres) < 2:
        return []
    tree = import_extra("scipy.spatial", "geo").KDTree(centres)
    distances, neighbours = tree.query(centres, min(_NEIGHBOUR_COUNT, len(centres)))
    is_match = (distances < np.minimum(radii[:, None], radii[neighbours])) & (
        image_indices[:, None] < image_indices[neighbours]
    )
    rows, _ = np.nonzero(is_match)
    matches = zip((-distances[is_match]).tolist(), rows.tolist(), neighbours[is_match].tolist(), strict=True)
    return group_matches(list(matches), image_indices)
