"""The overlap of pairs of boxes. MMDetection's copies a constant to the device, which a CUDA graph cannot record."""

import torch
from torch import Tensor

_MIN_AREA = 1e-6  # in square pixels


def compute_aligned_iou(first: Tensor, second: Tensor, generalized: bool = False) -> Tensor:
    """Broadcastable (..., 4) xyxy boxes in pixels -> (...) IoU, or GIoU (Rezatofighi et al., 2019)."""
    first_min, first_max = first.chunk(2, dim=-1)
    second_min, second_max = second.chunk(2, dim=-1)
    intersection = _compute_area(torch.maximum(first_min, second_min), torch.minimum(first_max, second_max))
    total_area = _compute_area(first_min, first_max) + _compute_area(second_min, second_max)
    union = (total_area - intersection).clamp(min=_MIN_AREA)
    if not generalized:
        return intersection / union
    enclosing_area = _compute_area(torch.minimum(first_min, second_min), torch.maximum(first_max, second_max))
    return intersection / union + union / enclosing_area.clamp(min=_MIN_AREA) - 1


def _compute_area(min_corner: Tensor, max_corner: Tensor) -> Tensor:
    width, height = (max_corner - min_corner).relu().unbind(-1)
    return width * height
