"""The base class of the detection heads. Their output has a fixed size, which makes them exportable."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy
from mmengine.model import BaseModule
from mmengine.structures import InstanceData
from torch import Tensor

from agri_mm.inference.mask_decoding import decode_masks
from agri_mm.inference.ranking import select_top_queries
from agri_mm.models.pairwise import split_rows
from agri_mm.models.task_modules.ground_truth import build_box_scale


class _Queries(NamedTuple):
    """Tensors (batch, queries), one for each coordinate, since runtimes are slow on a short last dimension."""

    x0: Tensor
    y0: Tensor
    x1: Tensor
    y1: Tensor
    area: Tensor
    top_logits: Tensor

    def select(self, indices: slice | Tensor) -> "_Queries":
        return _Queries(*(values[:, indices] for values in self))


class QueryHead(BaseModule):
    """A head whose `forward` returns logits (batch, queries, classes) and normalized cxcywh boxes (batch, queries, 4).

    The tensors of `branch_output_names` follow those two: `stems` (batch, queries, 2), normalized, and the
    `mask_coefficients` (batch, queries, n) and `mask_prototypes` of `inference.mask_decoding`.

    Args:
        num_classes: Number of classes.
        num_queries: Number of boxes for each image.
        duplicate_iou: If set, a query whose IoU with a higher-scoring one exceeds this gets a score of zero.
        test_cfg: Only `max_per_img` is read. Its default is `num_queries`.
        init_cfg: MMEngine's initialization config.
    """

    with_masks = False
    with_stems = False

    def __init__(
        self,
        num_classes: int,
        num_queries: int,
        duplicate_iou: float | None,
        test_cfg: dict | None,
        init_cfg: dict | list[dict] | None,
    ) -> None:
        super().__init__(init_cfg)
        self.num_classes = num_classes
        self.num_queries = num_queries
        self.duplicate_iou = duplicate_iou
        self.max_per_img = (test_cfg or {}).get("max_per_img", num_queries)

    @property
    def branch_output_names(self) -> tuple[str, ...]:
        return ("stems",) * self.with_stems + ("mask_coefficients", "mask_prototypes") * self.with_masks

    def suppress_duplicates(self, logits: Tensor, boxes: Tensor) -> Tensor:
        """Return `logits`, lowered to a score of zero where IoU with a higher-scoring query exceeds `duplicate_iou`."""
        if self.duplicate_iou is None:
            return logits
        is_duplicate = _compute_duplicate_mask(logits, boxes, self.duplicate_iou)
        return torch.where(is_duplicate[..., None], logits - 100, logits)

    def predict(
        self, feature_maps: Sequence[Tensor], batch_data_samples: Sequence[DetDataSample], rescale: bool = False
    ) -> list[InstanceData]:
        """Select the `max_per_img` highest-scoring pairs of query and class in each image.

        Args:
            feature_maps: The neck's output.
            batch_data_samples: Each image's shapes and scale factor.
            rescale: Return boxes in the original image's pixels instead of the input's.

        Returns:
            For each image, xyxy `bboxes`, `scores`, `labels` and `is_top_class`. The last marks each query's best
            class, which counting and drawing use. The branches add `stems`, and each row's list of `polygons`.
        """
        results = []
        for sample, logits, boxes, *tensors in zip(batch_data_samples, *self(feature_maps), strict=True):
            branch_outputs = dict(zip(self.branch_output_names, tensors, strict=True))
            class_scores = logits.float().sigmoid()
            ranking = select_top_queries(class_scores.detach().cpu().numpy(), self.max_per_img)
            query_indices, labels, is_top_class = (torch.as_tensor(array, device=logits.device) for array in ranking)
            # Index the tensor, not the array: heat maps need the gradients of the scores.
            scores = class_scores[query_indices, labels]
            input_scale = build_box_scale(sample.batch_input_shape, scores)
            input_boxes = bbox_cxcywh_to_xyxy(boxes[query_indices].float()) * input_scale
            scale_factor = scores.new_tensor(sample.get("scale_factor", (1, 1)) if rescale else (1, 1))
            limits = build_box_scale(sample.ori_shape if rescale else sample.img_shape, scores)
            xyxy = (input_boxes / scale_factor.repeat(2)).clamp(min=0).minimum(limits)
            result = InstanceData(bboxes=xyxy, scores=scores, labels=labels, is_top_class=is_top_class)
            if self.with_stems:
                stems = branch_outputs["stems"][query_indices] * input_scale[:2] / scale_factor
                result.stems = stems.clamp(min=0).minimum(limits[:2])
            if self.with_masks:
                coefficients = branch_outputs["mask_coefficients"][query_indices]
                arguments = branch_outputs["mask_prototypes"], coefficients, input_boxes
                geometry = limits[:2] * scale_factor, 1 / scale_factor
                result.polygons = decode_masks(*(x.detach().float().cpu().numpy() for x in (*arguments, *geometry)))
            results.append(result)
        return results


def _compute_duplicate_mask(logits: Tensor, boxes: Tensor, iou_threshold: float) -> Tensor:
    """Mark the queries (batch, queries) that overlap a higher-scoring one. Unlike greedy NMS, this is exportable."""
    x0, y0, x1, y1 = bbox_cxcywh_to_xyxy(boxes.detach().float()).unbind(-1)
    queries = _Queries(x0, y0, x1, y1, (x1 - x0) * (y1 - y0), logits.detach().amax(dim=-1))
    query_count = int(boxes.shape[1])
    blocks = split_rows(query_count, query_count)
    if len(blocks) == 1:
        return _compare_queries(queries, queries, iou_threshold)
    if torch.onnx.is_in_onnx_export():  # Shapes in an exported graph must not depend on the data.
        return torch.cat([_compare_queries(queries.select(rows), queries, iou_threshold) for rows in blocks], dim=1)

    # In order of x0, a block is a vertical strip, and only the queries that intersect the strip can overlap it.
    order = x0.argsort(dim=1)
    queries = _Queries(*(values.gather(1, order) for values in queries))
    is_duplicate = torch.empty_like(order, dtype=torch.bool)
    for rows in blocks:
        block = queries.select(rows)
        is_disjoint = (queries.x0 > block.x1.amax(1, keepdim=True)) | (queries.x1 < block.x0.amin(1, keepdim=True))
        neighbours = queries.select((~is_disjoint).any(dim=0).nonzero()[:, 0])
        is_duplicate.scatter_(1, order[:, rows], _compare_queries(block, neighbours, iou_threshold))
    return is_duplicate


def _compare_queries(queries: _Queries, others: _Queries, iou_threshold: float) -> Tensor:
    """Mark the `queries` (batch, queries) whose IoU with a higher-scoring one of `others` exceeds `iou_threshold`."""
    rows = _Queries(*(values.unsqueeze(2) for values in queries))
    columns = _Queries(*(values.unsqueeze(1) for values in others))
    width = (torch.minimum(rows.x1, columns.x1) - torch.maximum(rows.x0, columns.x0)).relu()
    height = (torch.minimum(rows.y1, columns.y1) - torch.maximum(rows.y0, columns.y0)).relu()
    intersection = width * height
    union = rows.area + columns.area - intersection
    return ((intersection > iou_threshold * union) & (rows.top_logits < columns.top_logits)).any(dim=-1)
