"""Correcting the ground positions of overlapping images from the features that they share.

GNSS places neighbouring images about a metre apart from where they belong, which is more than the distance between
plants. Each image gets a shift, rotation and scale. Points are complex numbers, in which that problem is linear.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from agri_mm.utils.imports import import_extra

FEATURE_IMAGE_SIDE = 1000
_FEATURE_COUNT = 2500
_CONTRAST_THRESHOLD = 0.01  # Bare soil has little contrast.
_CACHED_IMAGE_COUNT = 256
_MAX_DESCRIPTOR_RATIO = 0.8
_MIN_INLIER_COUNT = 12
_INLIER_DISTANCE = 0.004  # Of the footprint's diagonal.
_TIE_POINT_COUNT = 16  # For each pair, nearest to the seam, where the images must agree.
_MAX_PAIR_DISTORTION = 0.35  # The rotation in radians and the relative scale between two images, as one modulus.
# Standard deviations, which weight the equations.
_TIE_DEVIATION = 0.001  # Of the footprint's diagonal.
_DISTORTION_DEVIATION = 0.05
_ROBUST_ITERATION_COUNT = 4


class _Ties(NamedTuple):
    """The ground positions of the same features in two images."""

    images: tuple[int, int]
    first: np.ndarray
    second: np.ndarray


@dataclass(frozen=True)
class Alignment:
    """Corrected image positions.

    Attributes:
        homographies: (images, 3, 3) from pixels to the ground.
        pair_count: The neighbouring images that overlap.
        aligned_pair_count: Those that share enough features.
        initial_offset, final_offset: The median distance in metres between the two positions of a shared feature,
            before and after the correction. None without an aligned pair.
    """

    homographies: np.ndarray
    pair_count: int
    aligned_pair_count: int
    initial_offset: float | None = None
    final_offset: float | None = None


def apply_homography(homography: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Map (n, 2) points through a (3, 3) matrix."""
    projected = points @ homography[:, :2].T + homography[:, 2]
    return projected[:, :2] / projected[:, 2:]


def align_images(
    homographies: np.ndarray, sizes: np.ndarray, errors: np.ndarray, read_image: Callable[[int], np.ndarray]
) -> Alignment:
    """Move the images as little as possible, so that shared features coincide.

    Args:
        homographies: (images, 3, 3) from pixels to metres, by the metadata.
        sizes: (images, 2) width and height.
        errors: (images,) the bound on the position error of each image's centre, in metres.
        read_image: Maps an index to the RGB image, at any size from `FEATURE_IMAGE_SIDE` up.
    """
    footprints = np.array(
        [
            apply_homography(homography, size * [[0, 0], [1, 0], [1, 1], [0, 1]])
            for homography, size in zip(homographies, sizes, strict=True)
        ]
    )
    centres = _to_complex(footprints.mean(axis=1))
    diagonal = float(np.median(np.linalg.norm(footprints[:, 2] - footprints[:, 0], axis=1)))

    @lru_cache(_CACHED_IMAGE_COUNT)
    def get_features(index: int) -> tuple[np.ndarray, np.ndarray]:
        fractions, descriptors = _detect_features(read_image(index))
        return apply_homography(homographies[index], fractions * sizes[index]), descriptors

    pairs = _find_overlapping_neighbours(footprints)
    all_ties = []
    for first, second in pairs:
        max_offset = errors[first] + errors[second] + _MAX_PAIR_DISTORTION * abs(centres[first] - centres[second])
        seam = (centres[first] + centres[second]) / 2
        if matches := _match_features(get_features(first), get_features(second), seam, diagonal, max_offset):
            all_ties.append(_Ties((first, second), *matches))
    if not all_ties:
        return Alignment(homographies, len(pairs), 0)

    images = np.concatenate([np.tile(ties.images, (len(ties.first), 1)) for ties in all_ties])
    points = np.concatenate([np.column_stack([ties.first, ties.second]) for ties in all_ties])
    shifts, factors = _solve_corrections(centres, errors / 2, images, points, _TIE_DEVIATION * diagonal)
    translations = centres + shifts - factors * centres
    corrections = np.tile(np.eye(3), (len(centres), 1, 1))
    corrections[:, 0] = np.column_stack([factors.real, -factors.imag, translations.real])
    corrections[:, 1] = np.column_stack([factors.imag, factors.real, translations.imag])
    offsets = (np.median(np.abs(np.diff(ends))) for ends in (points, factors[images] * points + translations[images]))
    return Alignment(corrections @ homographies, len(pairs), len(all_ties), *map(float, offsets))


def _to_complex(points: np.ndarray) -> np.ndarray:
    return points[..., 0] + 1j * points[..., 1]


def _find_overlapping_neighbours(footprints: np.ndarray) -> list[tuple[int, int]]:
    """Return the edges of the Delaunay triangulation of the images whose footprints overlap: those with a seam."""
    simplices = [range(len(footprints))]
    if len(footprints) > 4:  # Joggling handles a single line of images, and repeated positions.
        simplices = import_extra("scipy.spatial", "geo").Delaunay(footprints.mean(axis=1), qhull_options="QJ").simplices
    pairs = {pair for simplex in simplices for pair in combinations(sorted(map(int, simplex)), 2)}
    # On one line, the triangulation may omit the consecutive images.
    pairs |= {(index, index + 1) for index in range(len(footprints) - 1)}
    corners = footprints.astype(np.float32)
    return [pair for pair in sorted(pairs) if cv2.intersectConvexConvex(*corners[list(pair)])[0] > 0]


def _detect_features(image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the (n, 2) positions of SIFT features as fractions of the image's size, and their descriptors."""
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    if (zoom := FEATURE_IMAGE_SIDE / max(grey.shape)) < 1:
        grey = cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    detector = cv2.SIFT.create(_FEATURE_COUNT, contrastThreshold=_CONTRAST_THRESHOLD, enable_precise_upscale=True)
    keypoints, descriptors = detector.detectAndCompute(grey, None)
    if len(keypoints) < _MIN_INLIER_COUNT:
        return np.zeros((0, 2)), np.zeros((0, 128), np.uint8)
    return (np.array([keypoint.pt for keypoint in keypoints]) + 0.5) / grey.shape[::-1], descriptors.astype(np.uint8)


def _match_features(
    first: Sequence[np.ndarray], second: Sequence[np.ndarray], seam: complex, diagonal: float, max_offset: float
) -> tuple[np.ndarray, np.ndarray] | None:
    """Return the ground positions of the features near `seam` in two images, or None if too few of them agree."""
    (first_points, first_descriptors), (second_points, second_descriptors) = first, second
    if not len(first_points) or not len(second_points):
        return None
    # SIFT descriptors have one length, so the dot product ranks them as their distance does.
    first_units, second_units = (
        descriptors / np.linalg.norm(descriptors.astype(np.float32), axis=1, keepdims=True).clip(1)
        for descriptors in (first_descriptors, second_descriptors)
    )
    similarities = first_units @ second_units.T
    rows, nearest = np.arange(len(similarities)), similarities.argmax(axis=1)
    best_similarities = similarities[rows, nearest]
    similarities[rows, nearest] = -1
    is_distinct = 1 - best_similarities < _MAX_DESCRIPTOR_RATIO**2 * (1 - similarities.max(axis=1))
    sources, targets = first_points[is_distinct], second_points[nearest[is_distinct]]
    if len(sources) < _MIN_INLIER_COUNT:
        return None
    origin = np.array([seam.real, seam.imag])
    matrix, is_inlier = cv2.estimateAffinePartial2D(
        sources - origin, targets - origin, ransacReprojThreshold=_INLIER_DISTANCE * diagonal
    )
    if matrix is None or abs(complex(*matrix[:, 0]) - 1) > _MAX_PAIR_DISTORTION or np.hypot(*matrix[:, 2]) > max_offset:
        return None
    # SIFT repeats a point for each of its orientations.
    inliers = np.unique(np.column_stack([_to_complex(sources), _to_complex(targets)])[is_inlier[:, 0] > 0], axis=0)
    if len(inliers) < _MIN_INLIER_COUNT:
        return None
    inliers = inliers[np.argsort(np.abs(inliers[:, 0] - seam))[: max(_TIE_POINT_COUNT, len(inliers) // 2)]]
    tie_points = inliers[np.linspace(0, len(inliers) - 1, min(_TIE_POINT_COUNT, len(inliers))).astype(int)]
    return tie_points[:, 0], tie_points[:, 1]


def _solve_corrections(
    centres: np.ndarray, deviations: np.ndarray, images: np.ndarray, points: np.ndarray, tie_deviation: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return each image's shift, and its complex factor about its centre, by reweighted least squares.

    Args:
        centres: (images,).
        deviations: (images,) of the centres.
        images: (ties, 2) the two images of each tie.
        points: (ties, 2) its position in each.
        tie_deviation: Of the distance between those.
    """
    sparse = import_extra("scipy.sparse", "geo")
    image_count, tie_count = len(centres), len(points)
    # The unknowns are the shifts, then the factors less one.
    coefficients = np.hstack([np.ones(points.shape), points - centres[images]]) * [1, -1, 1, -1]
    indices = np.repeat(np.arange(tie_count), 4), np.hstack([images, images + image_count]).ravel()
    design = sparse.csr_array((coefficients.ravel(), indices), (tie_count, 2 * image_count))
    offsets = points[:, 1] - points[:, 0]
    prior_deviations = np.concatenate([deviations, np.full(image_count, _DISTORTION_DEVIATION)])
    weights = np.ones(tie_count)
    for _ in range(_ROBUST_ITERATION_COUNT):
        weighted = design.conj().T @ sparse.diags_array(weights / tie_deviation**2)
        normal_matrix = weighted @ design + sparse.diags_array(prior_deviations**-2)
        solution = import_extra("scipy.sparse.linalg", "geo").spsolve(normal_matrix.tocsc(), weighted @ offsets)
        weights = 1 / (1 + np.abs((design @ solution - offsets) / (3 * tie_deviation)) ** 2)
    positions, factors = centres + solution[:image_count], 1 + solution[image_count:]

    # Shrinking a whole block also shrinks its residuals, so its scale and position are fitted to the metadata alone.
    graph = sparse.coo_array((np.ones(tie_count), images.T), (image_count, image_count))
    block_count, blocks = import_extra("scipy.sparse.csgraph", "geo").connected_components(graph, directed=False)
    for members in (blocks == block for block in range(block_count)):
        count = members.sum()
        matrix = np.column_stack([np.concatenate([positions[members], factors[members]]), np.repeat([1, 0], count)])
        targets = np.concatenate([centres[members], np.ones(count)])
        scales = 1 / prior_deviations[np.tile(members, 2)]
        factor, shift = np.linalg.lstsq(matrix * scales[:, None], targets * scales)[0]
        positions[members] = factor * positions[members] + shift
        factors[members] *= factor
    return positions - centres, factors
