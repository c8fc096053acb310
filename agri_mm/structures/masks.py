"""Instance masks, which are stored as polygons, and their conversion from and to pixels.

A mask is the union of its polygons, each filled by the even-odd rule. A hole is joined to its outer ring by a line
without area, so COCO and YOLO files can hold it. The pixel at index (0, 0) spans the coordinates from 0 to 1.

contourpy and pycocotools are imported on use, since a small device that runs a box model has neither.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

# (vertices, 2) arrays of x and y. An instance that has only a box has none.
type Polygons = list[np.ndarray]

_MIN_BOX_SIDE = 0.5
_MAX_BRIDGE_CANDIDATES = 64  # Vertices of each ring, which bounds the time to join two rings.


def pack_masks(masks: Iterable[Polygons]) -> np.ndarray:
    """Return the array of objects that `Instances.masks` holds."""
    return np.fromiter(masks, object)


def trace_polygons(values: np.ndarray, level: float = 0.5) -> Polygons:
    """Return the outlines of the regions where `values` (height, width) exceeds `level`.

    Vertices are interpolated between pixel centres, so `rasterize_polygons` restores a boolean mask exactly.
    """
    import contourpy

    height, width = values.shape
    padded = np.zeros((height + 2, width + 2))
    padded[1:-1, 1:-1] = values
    padded[1:-1, 1:-1] -= level
    # With the opposite sign outside, an outline runs along the array's edge.
    padded[[0, -1]] = -np.abs(padded[[1, -2]])
    padded[:, [0, -1]] = -np.abs(padded[:, [1, -2]])
    generator = contourpy.contour_generator(z=padded, fill_type=contourpy.FillType.OuterOffset)
    regions: Any = generator.filled(0, np.inf)
    polygons = []
    for vertices, offsets in zip(*regions, strict=True):
        rings = [vertices[start : stop - 1] - 0.5 for start, stop in pairwise(offsets)]
        polygons.append(join_rings(rings))
    return polygons


def drop_collinear_vertices(polygon: np.ndarray) -> np.ndarray:
    """Remove each vertex at which the outline keeps its direction."""
    incoming = polygon - np.roll(polygon, 1, axis=0)
    outgoing = np.roll(incoming, -1, axis=0)
    is_parallel = incoming[:, 0] * outgoing[:, 1] == incoming[:, 1] * outgoing[:, 0]
    return polygon[~(is_parallel & ((incoming * outgoing).sum(axis=1) > 0))]


def join_rings(rings: Sequence[np.ndarray]) -> np.ndarray:
    """Return one polygon, in which each further ring is joined to the first by a short line without area."""
    first_ring, *other_rings = rings
    if not other_rings:
        return first_ring
    first_step = -(-len(first_ring) // _MAX_BRIDGE_CANDIDATES)
    insertion_indices = []
    detours = []
    for ring in other_rings:
        step = -(-len(ring) // _MAX_BRIDGE_CANDIDATES)
        distances = np.square(first_ring[::first_step, None] - ring[::step]).sum(axis=-1)
        first_index, index = np.multiply(divmod(distances.argmin(), distances.shape[1]), (first_step, step))
        detours.append(np.concatenate([first_ring[[first_index]], ring[index:], ring[: index + 1]]))
        insertion_indices += [first_index] * len(detours[-1])
    return np.insert(first_ring, insertion_indices, np.concatenate(detours), axis=0)


def encode_rle(polygons: Iterable[np.ndarray], size: Sequence[int]) -> Any:
    """Return the union of `polygons` as pycocotools' run-length encoding, in an image of `size` (width, height)."""
    from pycocotools import mask as coco_mask

    width, height = map(int, size)
    coordinates = [polygon.ravel().tolist() for polygon in polygons if len(polygon) >= 3]
    return coco_mask.merge(coco_mask.frPyObjects(coordinates or [[0.0] * 6], height, width))


def rasterize_polygons(polygons: Iterable[np.ndarray], size: Sequence[int]) -> np.ndarray:
    """Return the boolean mask (height, width) of the union of `polygons`, in an image of `size` (width, height)."""
    from pycocotools import mask as coco_mask

    return coco_mask.decode(encode_rle(polygons, size)).view(bool)


def rasterize_box_masks(masks: Iterable[Polygons], boxes: np.ndarray, side: int) -> np.ndarray:
    """Return boolean (instances, side, side): each mask, sampled on a regular grid inside its xyxy box."""
    from pycocotools import mask as coco_mask

    scales = side / np.maximum(boxes[:, 2:] - boxes[:, :2], _MIN_BOX_SIDE)
    encodings = [
        encode_rle([(polygon - origin) * scale for polygon in polygons], (side, side))
        for polygons, origin, scale in zip(masks, boxes[:, :2], scales, strict=True)
    ]
    if not encodings:
        return np.zeros((0, side, side), bool)
    return coco_mask.decode(encodings).transpose(2, 0, 1).astype(bool, order="C")


def clip_polygons(polygons: Iterable[np.ndarray], box: Sequence[float] | np.ndarray) -> Polygons:
    """Return the parts of `polygons` inside an xyxy `box` (Sutherland and Hodgman, 1974)."""
    clipped_polygons = []
    for polygon in polygons:
        for index, bound in enumerate(box):
            distances = (polygon[:, index % 2] - bound) * (1 if index < 2 else -1)
            is_inside = distances > 0
            if is_inside.all():
                continue
            is_crossing = is_inside != np.roll(is_inside, -1)
            fractions = distances / np.where(is_crossing, distances - np.roll(distances, -1), 1)
            crossings = polygon + fractions[:, None] * (np.roll(polygon, -1, axis=0) - polygon)
            polygon = np.stack([polygon, crossings], axis=1)[np.column_stack([is_inside, is_crossing])]
        if len(polygon) >= 3:
            clipped_polygons.append(polygon)
    return clipped_polygons
