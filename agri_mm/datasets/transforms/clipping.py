"""Clipping ground-truth instances to a crop."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from agri_mm.datasets.transforms.polygon_masks import scale_and_shift_masks
from agri_mm.structures.boxes import compute_areas


def clip_boxes(boxes: np.ndarray, size: ArrayLike, min_visible: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Clip (n, 4) `boxes` to an image of `size` (width, height), or each to its own row of `size`.

    Returns:
        The clipped boxes in the same dtype, a mask of those that keep any area, and a mask of those that keep less
        than the fraction `min_visible` of it. The latter are neither fair targets nor background, so callers make
        them ignore regions.
    """
    clipped_boxes = boxes.clip(0, np.tile(size, 2).astype(boxes.dtype))
    clipped_areas = compute_areas(clipped_boxes)
    return clipped_boxes, clipped_areas > 0, clipped_areas < min_visible * compute_areas(boxes)


def move_instances(results: dict, scale: float, offset: Sequence[float], min_visible: float) -> dict:
    """Move each point of `gt_bboxes` and `gt_masks` to `point * scale + offset`, and clip them to `img`.

    Labels and ignore flags are filtered with the boxes. For `min_visible`, see `clip_boxes`.
    """
    boxes = results["gt_bboxes"]
    boxes.rescale_((scale, scale))
    boxes.translate_(offset)
    _, is_visible, is_truncated = clip_boxes(boxes.numpy()[:, :4], results["img"].shape[1::-1], min_visible)
    results["gt_bboxes"] = boxes[is_visible]
    results["gt_bboxes"].clip_(results["img"].shape[:2])
    if "gt_masks" in results:
        visible_masks = results["gt_masks"][is_visible]
        results["gt_masks"] = scale_and_shift_masks(visible_masks, scale, offset, results["img"].shape[:2])
    results["gt_bboxes_labels"] = results["gt_bboxes_labels"][is_visible]
    results["gt_ignore_flags"] = (results["gt_ignore_flags"] | is_truncated)[is_visible]
    return results
