"""The ground truth of a batch, in the form that assigners and detection losses use."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy, bbox_xyxy_to_cxcywh
from mmdet.structures.mask import PolygonMasks
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from agri_mm.models.pairwise import split_rows
from agri_mm.structures.masks import Polygons, rasterize_box_masks, trace_polygons

# A box with more than this fraction of its area inside an ignore region is not a negative.
_IGNORE_IOF_THRESHOLD = 0.5
_MASK_SIDE = 20  # Samples of a mask along each side of its box.


class BatchGroundTruth(NamedTuple):
    """The instances of all images of a batch, concatenated in image order.

    For fixed shapes, `DenseHead` also accepts padding: rows of zeros after the last instance.
    """

    boxes: Tensor  # (instances, 4) cxcywh, normalized to the input size
    labels: Tensor  # (instances,)
    image_indices: Tensor  # (instances,)
    ignore_regions: Tensor  # (batch, regions, 4) normalized xyxy, padded with zeros
    box_scale: Tensor  # (4,): width, height, width, height of the input
    stems: Tensor = torch.empty(0)  # (instances, 2) normalized, NaN where unlabelled; if the head has the branch
    masks: Tensor = torch.empty(0)  # the result of `build_mask_targets`, likewise

    @property
    def instance_counts(self) -> list[int]:
        """The number of instances in each image."""
        return self.image_indices.bincount(minlength=len(self.ignore_regions)).tolist()


def build_box_scale(shape: Sequence[int], like: Tensor) -> Tensor:
    """Convert a (height, width) `shape` to (width, height, width, height), with the dtype and device of `like`."""
    return like.new_tensor([shape[1], shape[0]]).repeat(2)


def build_mask_targets(masks: Sequence[Polygons], boxes: np.ndarray) -> np.ndarray:
    """Return boolean (instances, side, side): each mask within its xyxy box. It is empty if there is no outline."""
    return rasterize_box_masks(masks, boxes, _MASK_SIDE)


def collate_ground_truth(
    data_samples: Sequence[DetDataSample], with_masks: bool = False, with_stems: bool = False
) -> BatchGroundTruth:
    """Concatenate the samples' instances, and normalize all coordinates to `batch_input_shape`."""
    boxes = torch.cat([sample.gt_instances.bboxes for sample in data_samples])
    box_scale = build_box_scale(data_samples[0].batch_input_shape, boxes)
    ignore_regions = [sample.get("ignored_instances", {}).get("bboxes", boxes[:0]) for sample in data_samples]
    instance_counts = torch.tensor([len(sample.gt_instances.labels) for sample in data_samples])
    branch_targets = {}
    if with_stems:
        branch_targets["stems"] = torch.cat([sample.gt_instances.stems for sample in data_samples]) / box_scale[:2]
    if with_masks:
        masks = [polygons for sample in data_samples for polygons in _list_polygons(sample.gt_instances.masks)]
        branch_targets["masks"] = torch.from_numpy(build_mask_targets(masks, boxes.cpu().numpy())).to(boxes.device)
    return BatchGroundTruth(
        boxes=bbox_xyxy_to_cxcywh(boxes / box_scale),
        labels=torch.cat([sample.gt_instances.labels for sample in data_samples]),
        image_indices=torch.repeat_interleave(instance_counts).to(boxes.device),
        ignore_regions=pad_sequence(ignore_regions, batch_first=True) / box_scale,
        box_scale=box_scale,
        **branch_targets,
    )


def _list_polygons(masks: Any) -> list[Polygons]:
    if isinstance(masks, PolygonMasks):
        return [[np.reshape(polygon, (-1, 2)) for polygon in polygons] for polygons in masks]
    return list(map(trace_polygons, masks))


def compute_ignore_mask(boxes: Tensor, ignore_regions: Tensor) -> Tensor:
    """Boxes (..., batch, queries, 4) -> a mask (..., batch, queries) of those mostly in an ignore region."""
    x0, y0, x1, y1 = bbox_cxcywh_to_xyxy(boxes).clamp(0, 1).movedim(-1, 0).contiguous().unsqueeze(-2)
    min_intersection = _IGNORE_IOF_THRESHOLD * (x1 - x0) * (y1 - y0)
    is_ignored = torch.zeros_like(boxes[..., 0], dtype=torch.bool)
    for rows in split_rows(ignore_regions.shape[1], is_ignored.numel()):
        left, top, right, bottom = ignore_regions[:, rows, None].unbind(-1)
        width = (torch.minimum(x1, right) - torch.maximum(x0, left)).relu()
        height = (torch.minimum(y1, bottom) - torch.maximum(y0, top)).relu()
        is_ignored |= (width * height > min_intersection).any(dim=-2)
    return is_ignored
