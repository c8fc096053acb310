"""Exact geometry of instance masks: areas, unions and clipping.

Shapely is imported on first use, since an installation for box models may lack it.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

import cv2
import numpy as np

from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import Polygons, join_rings, pack_masks, trace_polygons
from agri_mm.utils.imports import import_extra

SIMPLIFICATION_TOLERANCE = 0.1  # Pixels. Twice as much takes 2% off the area of a seedling.
_CHUNK_SIZE = 2000  # Instances that are held as geometries at once.


def import_shapely() -> Any:
    """Return the module, or raise a `UserError` that says how to install it."""
    return import_extra("shapely", "geo")


def build_outlines(masks: np.ndarray) -> np.ndarray:
    """Return a valid shapely polygon or multipolygon for each of `Instances.masks`. It may be empty."""
    shapely = import_shapely()
    outlines = np.full(len(masks), shapely.Polygon(), object)
    items = [(row, polygon) for row, polygons in enumerate(masks) for polygon in polygons if len(polygon) >= 3]
    if not items:
        return outlines
    rows, polygons = zip(*items, strict=True)
    ring_indices = np.repeat(np.arange(len(polygons)), list(map(len, polygons)))
    parts = shapely.polygons(shapely.linearrings(np.concatenate(polygons), indices=ring_indices))
    for index in np.flatnonzero(~shapely.is_valid(parts)):
        parts[index] = _fill_even_odd(parts[index])
    used_rows, starts, part_counts = np.unique(rows, return_index=True, return_counts=True)
    outlines[used_rows] = parts[starts]
    for index in np.flatnonzero(part_counts > 1):
        outlines[used_rows[index]] = shapely.union_all(parts[starts[index] : starts[index] + part_counts[index]])
    return outlines


def iterate_outlines(masks: np.ndarray) -> Iterator[np.ndarray]:
    """Yield the result of `build_outlines` in consecutive chunks, at least one."""
    for start in range(0, max(1, len(masks)), _CHUNK_SIZE):
        yield build_outlines(masks[start : start + _CHUNK_SIZE])


def iterate_disjoint_outlines(instances: Instances) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield chunks of labels and of outlines, each without the area that earlier rows of its class cover.

    So the outlines of a class add up to their union. Unlike that union, each stays small in a closed canopy.
    """
    shapely = import_shapely()
    masks = instances.get_masks()
    envelopes = shapely.box(*compute_mask_bounds(masks).T)
    tree = shapely.STRtree(envelopes)
    for start in range(0, len(masks), _CHUNK_SIZE):
        rows = np.arange(start, min(start + _CHUNK_SIZE, len(masks)))
        indices, other_rows = tree.query(envelopes[rows])  # Sorted by `indices`.
        is_earlier = (other_rows < rows[indices]) & (instances.labels[other_rows] == instances.labels[rows[indices]])
        indices, other_rows = indices[is_earlier], other_rows[is_earlier]
        needed_rows = np.union1d(rows, other_rows)
        needed_outlines = build_outlines(masks[needed_rows])
        outlines = needed_outlines[np.searchsorted(needed_rows, rows)]
        other_outlines = needed_outlines[np.searchsorted(needed_rows, other_rows)]
        is_overlap = shapely.intersects(outlines[indices], other_outlines)
        for index, other_outline in zip(indices[is_overlap], other_outlines[is_overlap], strict=True):
            outlines[index] = shapely.difference(outlines[index], other_outline)
        yield instances.labels[rows], outlines


def measure_areas(instances: Instances) -> np.ndarray:
    """Return the area of each instance's mask, in square pixels."""
    return np.concatenate(list(map(import_shapely().area, iterate_outlines(instances.get_masks()))))


def measure_covered_areas(instances: Instances, class_count: int) -> np.ndarray:
    """Return the area of the union of each class's masks, in square pixels."""
    areas = np.zeros(class_count)
    for labels, outlines in iterate_disjoint_outlines(instances):
        areas += np.bincount(labels, import_shapely().area(outlines), class_count)
    return areas


def compute_mask_bounds(masks: np.ndarray) -> np.ndarray:
    """Return the (n, 4) xyxy bounds of `masks`, with NaN for an empty one."""
    bounds = np.full((len(masks), 4), np.nan)
    for start in range(0, len(masks), _CHUNK_SIZE):
        chunk = masks[start : start + _CHUNK_SIZE]
        vertex_counts = np.array([sum(map(len, polygons)) for polygons in chunk])
        if len(rows := np.flatnonzero(vertex_counts)):
            vertices = np.concatenate(list(chain.from_iterable(chunk)))
            offsets = (vertex_counts.cumsum() - vertex_counts)[rows]
            bounds[start + rows, :2] = np.minimum.reduceat(vertices, offsets)
            bounds[start + rows, 2:] = np.maximum.reduceat(vertices, offsets)
    return bounds


def unite_masks(masks: np.ndarray) -> Polygons:
    """Return the union of `masks` as polygons that do not overlap."""
    return _convert_to_polygons(import_shapely().union_all(build_outlines(masks)))


def clip_masks(instances: Instances, boxes: np.ndarray) -> Instances:
    """Cut each mask at its row of the (n, 4) xyxy `boxes`, or all masks at one box (4,)."""
    if instances.masks is None:
        return instances
    boxes = np.broadcast_to(boxes, instances.boxes.shape)
    rows = np.flatnonzero(((compute_mask_bounds(instances.masks) - boxes) * [-1, -1, 1, 1] > 0).any(axis=1))
    return _intersect_masks(instances, rows, import_shapely().box(*boxes[rows].T))


def clip_masks_to_data(instances: Instances, is_valid: np.ndarray) -> Instances:
    """Remove from each mask the pixels where `is_valid` (height, width) is false."""
    if instances.masks is None or is_valid.all():
        return instances

    rows, regions = [], []
    for row, bounds in enumerate(compute_mask_bounds(instances.masks)):
        if np.isfinite(bounds).all():
            # The margin keeps the window's bevelled corners off the mask.
            left, top, right, bottom = (np.floor(bounds) + np.array([-1, -1, 2, 2])).clip(0).astype(int)
            if not (window := is_valid[top:bottom, left:right]).all():
                rows.append(row)
                regions.append([polygon + np.array([left, top]) for polygon in trace_polygons(window)])
    return _intersect_masks(instances, np.array(rows, int), build_outlines(pack_masks(regions)))


def simplify_polygons(polygons: Polygons) -> Polygons:
    """Drop the vertices that move an outline by less than `SIMPLIFICATION_TOLERANCE`, and polygons that collapse."""
    contours = (polygon.astype(np.float32) for polygon in polygons if len(polygon) >= 3)
    simplified = (cv2.approxPolyDP(contour, SIMPLIFICATION_TOLERANCE, closed=True)[:, 0] for contour in contours)
    return [polygon for polygon in simplified if len(polygon) >= 3]


def _intersect_masks(instances: Instances, rows: np.ndarray, regions: np.ndarray) -> Instances:
    masks = instances.get_masks().copy()
    for row, outline in zip(rows, import_shapely().intersection(build_outlines(masks[rows]), regions), strict=True):
        masks[row] = _convert_to_polygons(outline)
    return replace(instances, masks=masks)


def _fill_even_odd(polygon: Any) -> Any:
    """Return the area inside a ring that touches or crosses itself. Both methods of `make_valid` use other rules."""
    shapely = import_shapely()
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(polygon.exterior)]))
    points = shapely.get_coordinates(shapely.point_on_surface(faces))
    faces = faces[shapely.intersects_xy(polygon, *points.T)]
    if len(faces) > 1:
        return shapely.union_all(faces)
    return faces[0] if len(faces) else shapely.Polygon()


def _convert_to_polygons(outline: Any) -> Polygons:
    """Invert `build_outlines`, dropping the lines and points that an intersection may leave."""
    shapely = import_shapely()
    parts = shapely.get_parts(outline)
    return [
        join_rings([shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(part)])
        for part in parts[shapely.area(parts) > 0]
    ]
