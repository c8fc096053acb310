"""One-to-one assignment of a decoder's queries to ground truth boxes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy, bbox_overlaps
from scipy.optimize import linear_sum_assignment
from torch import Tensor
from torch.nn import functional as F

from agri_mm.models.layers.rtdetr_decoder import StagePredictions
from agri_mm.models.pairwise import split_rows
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth

# The four fields of QueryAssignment, as values that broadcast to one shape.
_IndexGroup = Sequence[np.ndarray | int]


class QueryAssignment(NamedTuple):
    """Vectors with one element for each positive query."""

    stage_indices: Tensor
    image_indices: Tensor
    query_indices: Tensor
    gt_indices: Tensor  # rows of BatchGroundTruth


@dataclass(frozen=True)
class BatchHungarianAssigner:
    """Minimum-cost bipartite matching. The costs of all stages of an image are computed together.

    Args:
        focal: Weight of the focal classification cost.
        l1: Weight of the L1 box cost.
        giou: Weight of the GIoU cost.
    """

    focal: float = 2.0
    l1: float = 5.0
    giou: float = 2.0

    @torch.no_grad()
    def assign(self, predictions: StagePredictions, ground_truth: BatchGroundTruth) -> QueryAssignment:
        """Match queries to instances, independently for each stage and image."""
        index_groups: list[_IndexGroup] = []
        gt_start = 0
        for image_index, instance_count in enumerate(ground_truth.instance_counts):
            gt_rows = slice(gt_start, gt_start + instance_count)
            logits = predictions.logits[:, image_index]
            boxes = predictions.boxes[:, image_index]
            costs = np.empty((*logits.shape[:2], instance_count), np.float32)
            for queries in split_rows(logits.shape[1], len(logits) * instance_count):
                instance_logits = logits[:, queries][..., ground_truth.labels[gt_rows]]
                gt_boxes = ground_truth.boxes[gt_rows]
                block = self._compute_costs(instance_logits, boxes[:, queries], gt_boxes, ground_truth.box_scale)
                # Tolerate NaN, so that a diverged model reaches the loss check, which reports the non-finite term.
                costs[:, queries] = block.nan_to_num(0, 0, 0).cpu().numpy()
            for stage_index, cost in enumerate(costs):
                query_indices, gt_indices = linear_sum_assignment(cost)
                index_groups.append((stage_index, image_index, query_indices, gt_indices + gt_start))
            gt_start += instance_count
        return _concatenate_index_groups(index_groups, ground_truth.boxes.device)

    def _compute_costs(self, logits: Tensor, boxes: Tensor, gt_boxes: Tensor, box_scale: Tensor) -> Tensor:
        """Return costs (stages, queries, instances). `logits` has that shape, and holds each instance's class."""
        scores = logits.sigmoid()
        focal_cost = 0.25 * (1 - scores).square() * F.softplus(-logits) - 0.75 * scores.square() * F.softplus(logits)
        flat_boxes = boxes.flatten(0, 1)
        pred_xyxy = bbox_cxcywh_to_xyxy(flat_boxes) * box_scale
        gt_xyxy = bbox_cxcywh_to_xyxy(gt_boxes) * box_scale
        giou = bbox_overlaps(pred_xyxy, gt_xyxy, mode="giou")
        box_cost = self.l1 * torch.cdist(flat_boxes, gt_boxes, p=1) - self.giou * giou
        return self.focal * focal_cost + box_cost.view_as(focal_cost)


def assign_denoising_queries(ground_truth: BatchGroundTruth, stage_count: int, group_count: int) -> QueryAssignment:
    """Assign the positive denoising queries. Each group holds a positive copy of every instance, then a negative."""
    index_groups: list[_IndexGroup] = []
    group_size = 2 * max(ground_truth.instance_counts)
    gt_start = 0
    for image_index, instance_count in enumerate(ground_truth.instance_counts):
        stage_indices, group_indices, gt_indices = np.ogrid[:stage_count, :group_count, :instance_count]
        query_indices = group_size * group_indices + gt_indices
        index_groups.append((stage_indices, image_index, query_indices, gt_indices + gt_start))
        gt_start += instance_count
    return _concatenate_index_groups(index_groups, ground_truth.boxes.device)


def _concatenate_index_groups(index_groups: Sequence[_IndexGroup], device: torch.device) -> QueryAssignment:
    blocks = [np.stack(np.broadcast_arrays(*group)).reshape(4, -1) for group in index_groups]
    return QueryAssignment(*torch.as_tensor(np.concatenate(blocks, axis=1), dtype=torch.long, device=device))
