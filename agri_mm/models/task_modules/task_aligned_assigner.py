"""One-to-many assignment of a dense head's cells to ground truth boxes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy
from torch import Tensor

from agri_mm.models.losses.aligned_iou import compute_aligned_iou
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth


class CellAssignment(NamedTuple):
    """The best cells of each instance, as (instances, count) tensors. No shape depends on the predictions."""

    cell_indices: Tensor  # into the batch's cells, flattened to (batch * cells)
    is_positive: Tensor
    target_scores: Tensor  # zero where not positive


@dataclass(frozen=True)
class LocalTaskAlignedAssigner:
    """Task-aligned assignment (Feng et al., 2021), restricted to the cells around each instance's centre.

    MMDetection's assigner compares every cell with every instance, one image at a time, and skips an instance that
    contains no cell centre. This one assigns small instances too, and processes the whole batch at once.

    Args:
        count: Maximum number of positive cells for each instance.
        reach: Radius of the candidate window on each level, in cells.
        score_power: Exponent of the class score in the alignment metric.
        iou_power: Exponent of the IoU in the alignment metric.
    """

    count: int = 8
    reach: int = 1
    score_power: float = 0.5
    iou_power: float = 6.0

    @torch.no_grad()
    def assign(
        self, logits: Tensor, boxes: Tensor, level_shapes: Sequence[Sequence[int]], ground_truth: BatchGroundTruth
    ) -> CellAssignment:
        """Select the positive cells.

        Args:
            logits: (batch, cells, classes).
            boxes: (batch, cells, 4) normalized cxcywh.
            level_shapes: Height and width of each level.
            ground_truth: The batch's instances.

        Returns:
            The positive cells and their classification targets.
        """
        cell_indices, in_bounds = self._find_candidate_cells(ground_truth.boxes[:, :2], level_shapes)
        cell_indices = cell_indices + ground_truth.image_indices[:, None] * logits.shape[1]

        pred_xyxy = bbox_cxcywh_to_xyxy(boxes.flatten(0, 1)[cell_indices]) * ground_truth.box_scale
        gt_xyxy = bbox_cxcywh_to_xyxy(ground_truth.boxes[:, None]) * ground_truth.box_scale
        # Tolerate NaN, so that a diverged model reaches the loss check, which reports the non-finite term.
        iou = compute_aligned_iou(pred_xyxy, gt_xyxy).nan_to_num() * in_bounds
        scores = logits.flatten(0, 1)[cell_indices, ground_truth.labels[:, None]].sigmoid().nan_to_num()
        alignment = scores**self.score_power * iou**self.iou_power
        alignment, top_indices = alignment.topk(min(self.count, alignment.shape[1]))
        cell_indices = cell_indices.gather(1, top_indices)
        iou = iou.gather(1, top_indices) * (alignment > 0)

        # A cell selected by several instances is assigned to the one with the highest IoU.
        max_iou = iou.new_zeros(logits.shape[0] * logits.shape[1])
        max_iou = max_iou.scatter_reduce(0, cell_indices.flatten(), iou.flatten(), "amax")
        is_positive = (iou > 0) & (iou >= max_iou[cell_indices])

        iou = iou * is_positive
        alignment = alignment * is_positive
        target_scores = alignment / alignment.amax(1, keepdim=True) * iou.amax(1, keepdim=True)
        return CellAssignment(cell_indices, is_positive, torch.where(is_positive, target_scores, 0))

    def _find_candidate_cells(self, centres: Tensor, level_shapes: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
        """Centres (instances, 2) -> cell indices (instances, candidates), and a mask of those within their level."""
        offsets = torch.arange(-self.reach, self.reach + 1, device=centres.device)
        x, y = centres[:, None, None].unbind(-1)
        cell_indices = []
        masks = []
        level_start = 0
        for height, width in level_shapes:
            columns = (x * width).long() + offsets[:, None]
            rows = (y * height).long() + offsets
            masks.append((columns >= 0) & (columns < width) & (rows >= 0) & (rows < height))
            cell_indices.append(level_start + rows * width + columns)
            level_start += height * width
        in_bounds = torch.cat(masks, dim=1).flatten(1)
        return torch.cat(cell_indices, dim=1).flatten(1) * in_bounds, in_bounds
