"""Geometry of `x0, y0, x1, y1` boxes."""

import numpy as np


def compute_areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def compute_intersections(box: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    sides = np.minimum(box[..., 2:], boxes[..., 2:]) - np.maximum(box[..., :2], boxes[..., :2])
    return sides.clip(min=0).prod(axis=-1)


def compute_ious(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(n, 4) and (m, 4) -> (n, m)."""
    intersections = compute_intersections(first[:, None], second)
    return intersections / np.maximum(compute_areas(first)[:, None] + compute_areas(second) - intersections, 1e-9)
