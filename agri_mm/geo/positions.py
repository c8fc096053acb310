"""Where a plant stands, and how far it reaches."""

import numpy as np

from agri_mm.geo.outlines import compute_mask_bounds
from agri_mm.structures.instances import Instances


def get_stems(instances: Instances) -> np.ndarray:
    """Return the (n, 2) stems, with NaN for an instance that has none."""
    return np.full((len(instances), 2), np.nan) if instances.keypoints is None else instances.keypoints[:, 0]


def compute_positions(instances: Instances) -> np.ndarray:
    """Return (n, 2): each instance's stem, or else the centre of its box."""
    if instances.keypoints is None:
        return instances.centres
    stems = get_stems(instances)
    return np.where(np.isfinite(stems).all(axis=1, keepdims=True), stems, instances.centres)


def compute_extents(instances: Instances) -> np.ndarray:
    """Return the (n, 4) boxes, enlarged where they do not contain the instance's mask or stem."""
    boxes = instances.boxes
    if instances.masks is not None:
        boxes = _unite_boxes(boxes, compute_mask_bounds(instances.masks))
    if instances.keypoints is not None:
        boxes = _unite_boxes(boxes, np.tile(get_stems(instances), 2))
    return boxes


def _unite_boxes(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.hstack([np.fmin(first[:, :2], second[:, :2]), np.fmax(first[:, 2:], second[:, 2:])])
