"""Turn boxes into outlines with a promptable segmentation network."""

import math
from collections.abc import Callable, Iterator

import cv2
import numpy as np

from agri_mm.inference.frames import get_image_size
from agri_mm.structures.boxes import compute_areas

# An RGB image and (n, 4) boxes in it -> (n, height, width) mask logits, which span the image at any resolution.
MaskNetwork = Callable[[np.ndarray, np.ndarray], np.ndarray]

_WINDOW_SIDE = 1024  # The network's input size. A larger image is cropped, or small instances would lose their shape.
_TRACE_SIDE = 256  # Samples along the longer side of a box.
_MIN_PART_FRACTION = 0.05  # Of the area of an outline's largest part.


def outline_boxes(network: MaskNetwork, image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Return `Instances.masks` for `boxes`: polygons inside each box, the largest first, or none for an empty mask."""
    outlines = np.empty(len(boxes), object)
    for window, indices in _iterate_windows(get_image_size(image), boxes):
        x0, y0, x1, y1 = window.tolist()
        window_boxes = boxes[indices] - np.tile(window[:2], 2)
        logits = network(image[y0:y1, x0:x1], window_boxes)
        for index, box, box_logits in zip(indices, window_boxes, logits, strict=True):
            outlines[index] = [polygon + window[:2] for polygon in _trace_polygons(box_logits, (x1 - x0, y1 - y0), box)]
    return outlines


def _iterate_windows(size: tuple[int, int], boxes: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield xyxy windows, each around the smallest remaining box, with the indices of the remaining boxes inside."""
    corners = boxes.reshape(-1, 2, 2).clip(0, size)
    is_remaining = np.ones(len(boxes), bool)
    for index in np.argsort(compute_areas(boxes), kind="stable"):
        if is_remaining[index]:
            side = max(_WINDOW_SIDE, math.ceil(2 * np.ptp(corners[index], axis=0).max()))
            window_size = np.minimum(side, size)
            start = (corners[index].mean(axis=0) - window_size / 2).clip(0, size - window_size).astype(int)
            is_inside = ((corners >= start) & (corners <= start + window_size)).all(axis=(1, 2))
            yield np.concatenate([start, start + window_size]), np.flatnonzero(is_inside & is_remaining)
            is_remaining &= ~is_inside


def _trace_polygons(logits: np.ndarray, size: tuple[int, int], box: np.ndarray) -> list[np.ndarray]:
    """Sample `logits`, which span an image of `size`, on a fine grid inside `box`, and trace their outer contours."""
    box_size = box[2:] - box[:2]
    grid_size = np.ceil(_TRACE_SIDE * box_size / box_size.max()).astype(int)
    step = box_size / grid_size
    origin = box[:2] + step / 2
    scale = np.divide(logits.shape[::-1], size)
    transform = np.column_stack([np.diag(step * scale), origin * scale - 0.5])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    samples = cv2.warpAffine(logits, transform, grid_size.tolist(), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    contours, _ = cv2.findContours((samples > 0).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    contours = sorted(contours, key=cv2.contourArea, reverse=True)
    polygons = []
    for contour in contours:
        vertices = cv2.approxPolyDP(contour, 1.5, closed=True)[:, 0]
        if len(vertices) >= 3 and cv2.contourArea(contour) >= _MIN_PART_FRACTION * cv2.contourArea(contours[0]):
            polygons.append(origin + vertices * step)
    return polygons
