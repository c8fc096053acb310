"""Convert the outlines and stems that annotation files state into valid ones, in pixels. Their boxes always stay."""

from dataclasses import replace
from itertools import compress

import numpy as np

from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import Polygons, clip_polygons

# Exports round their coordinates, so a fraction of a pixel outside the image is clipped without a warning.
CLIP_TOLERANCE = 0.5
_BATCH_SIZE = 4096  # Instances, which bounds the temporary arrays.
_MIN_FRACTION_IN_BOX = 0.5  # Of the bounding box of an outline.


def add_missing_fields(instances: Instances, *, with_masks: bool, with_stems: bool) -> Instances:
    """Return `instances` with empty `masks` and NaN `keypoints`, where these are required and None."""
    if with_masks and instances.masks is None:
        instances = replace(instances, masks=instances.get_masks())
    if with_stems and instances.keypoints is None:
        instances = replace(instances, keypoints=np.full((len(instances), 1, 2), np.nan, np.float32))
    return instances


def fill_from_copy(instances: Instances, copy: Instances, tolerance: float = 0) -> Instances:
    """Take each missing outline and stem from the row of `copy` with the same class, and a box within `tolerance`."""
    if not len(copy) or (copy.masks is None and copy.keypoints is None):
        return instances
    instances = add_missing_fields(instances, with_masks=copy.masks is not None, with_stems=copy.keypoints is not None)
    distances = np.abs(instances.boxes[:, None] - copy.boxes).max(axis=2)
    distances[instances.labels[:, None] != copy.labels] = np.inf
    rows = np.flatnonzero(distances.min(axis=1) <= tolerance)
    fill_rows(instances, rows, copy[distances[rows].argmin(axis=1)])
    return instances


def fill_rows(instances: Instances, rows: np.ndarray, donors: Instances) -> None:
    """Give each of `rows` that lacks an outline or a stem that of the corresponding row of `donors`, in place."""
    if instances.masks is not None and donors.masks is not None:
        for row, polygons in zip(rows.tolist(), donors.masks, strict=True):
            instances.masks[row] = instances.masks[row] or list(polygons)
    if instances.keypoints is not None and donors.keypoints is not None:
        is_filled = np.isnan(instances.keypoints[rows, 0, 0]) & ~np.isnan(donors.keypoints[:, 0, 0])
        instances.keypoints[rows[is_filled]] = donors.keypoints[is_filled]


def clean_stems(keypoints: np.ndarray, scales: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return `keypoints` times `scales`, NaN outside images of `sizes`, all (n, 1, 2), and which rows were outside."""
    scaled = keypoints * scales
    clipped = scaled.clip(0, sizes)
    is_outside = (np.abs(clipped - scaled) > CLIP_TOLERANCE).any(axis=(1, 2))
    clipped[is_outside] = np.nan
    return clipped.astype(np.float32), is_outside


def clean_masks(masks: np.ndarray, scales: np.ndarray, sizes: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Scale outlines to pixels, clip them to their images, and empty the invalid ones, in place.

    Args:
        masks: (n,) lists of polygons, as stated.
        scales: (n, 2) factors from the stated coordinates to pixels.
        sizes: (n, 2) the width and height of each instance's image.
        boxes: (n, 4) clipped boxes in pixels.

    Returns:
        (n,) which outlines were dropped: those with a coordinate that is not a number, without area, or off their box.
    """
    is_dropped = np.zeros(len(masks), bool)
    outlined_rows = np.flatnonzero(masks.astype(bool))
    for start in range(0, len(outlined_rows), _BATCH_SIZE):
        rows = outlined_rows[start : start + _BATCH_SIZE]
        cleaned_masks = _clean_batch(masks[rows].tolist(), scales[rows], sizes[rows], boxes[rows].reshape(-1, 2, 2))
        for row, polygons in zip(rows.tolist(), cleaned_masks, strict=True):
            masks[row][:] = polygons  # The raw record shares the list, so this frees the stated polygons.
            is_dropped[row] = not polygons
    return is_dropped


def _clean_batch(masks: list[Polygons], scales: np.ndarray, sizes: np.ndarray, corners: np.ndarray) -> list[Polygons]:
    """All polygons are measured in one array, since NumPy's overhead for each call would dominate."""
    polygons = [polygon for mask in masks for polygon in mask]
    rows = np.repeat(np.arange(len(masks)), list(map(len, masks)))
    for index in np.flatnonzero((scales[rows] != 1).any(axis=1)).tolist():
        polygons[index] = (polygons[index] * scales[rows[index]]).astype(np.float32)
    minima, maxima, has_area = _measure_polygons(polygons)
    is_finite = np.isfinite(minima + maxima).all(axis=1)
    outside_indices = np.flatnonzero(is_finite & has_area & ((minima < 0) | (maxima > sizes[rows])).any(axis=1))
    if len(outside_indices):
        for index in outside_indices.tolist():
            size = sizes[rows[index]]
            parts = clip_polygons([polygons[index].astype(float)], (0, 0, *size))
            polygons[index] = parts[0].clip(0, size).astype(np.float32) if parts else np.zeros((0, 2), np.float32)
        measurements = _measure_polygons([polygons[index] for index in outside_indices])
        minima[outside_indices], maxima[outside_indices], has_area[outside_indices] = measurements

    is_kept = is_finite & has_area
    first_indices = np.searchsorted(rows, np.arange(len(masks)))
    lower = np.minimum.reduceat(np.where(is_kept[:, None], minima, sizes[rows]), first_indices)
    upper = np.maximum.reduceat(np.where(is_kept[:, None], maxima, 0), first_indices)
    overlaps = (np.minimum(upper, corners[:, 1] + 1) - np.maximum(lower, corners[:, 0] - 1)).clip(0)
    is_in_box = overlaps.prod(axis=1) >= _MIN_FRACTION_IN_BOX * (upper - lower).prod(axis=1)
    is_kept &= (is_in_box & np.logical_and.reduceat(is_finite, first_indices))[rows]
    cleaned_masks: list[Polygons] = [[] for _ in masks]
    for row, polygon in compress(zip(rows.tolist(), polygons, strict=True), is_kept.tolist()):
        cleaned_masks[row].append(polygon)
    return cleaned_masks


def _measure_polygons(polygons: Polygons) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each polygon's minimum and maximum x and y, and whether its vertices are not all on one line."""
    polygons = [polygon if len(polygon) else np.zeros((1, 2)) for polygon in polygons]
    vertex_counts = np.array(list(map(len, polygons)))
    starts = vertex_counts.cumsum() - vertex_counts
    vertices = np.concatenate(polygons)
    with np.errstate(invalid="ignore", over="ignore"):
        x, y = (vertices - np.repeat(vertices[starts], vertex_counts, axis=0)).T
        has_area = np.logical_or.reduceat(x * np.roll(y, -1) != y * np.roll(x, -1), starts)
    vertices[np.isinf(vertices)] = np.nan
    return np.minimum.reduceat(vertices, starts), np.maximum.reduceat(vertices, starts), has_area
