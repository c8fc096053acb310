"""Inner-ShapeIoU: Shape-IoU's penalties on the overlap of scaled inner boxes, as in RT-BMTR."""

import torch
from mmdet.models.losses import weight_reduce_loss
from torch import Tensor, nn

from agri_mm.registry import MODELS


def compute_inner_shape_iou_loss(
    pred: Tensor, target: Tensor, ratio: float = 0.7, scale: float = 0.0, eps: float = 1e-7
) -> Tensor:
    """(n, 4) xyxy boxes -> (n,) losses. The last axis of intermediate tensors is (x, y) or (width, height)."""
    pred = pred.float()
    target = target.float()
    pred_size = (pred[..., 2:] - pred[..., :2]).clamp(min=0)
    target_size = target[..., 2:] - target[..., :2]
    offset = (pred[..., :2] + pred[..., 2:] - target[..., :2] - target[..., 2:]) / 2

    pred_inner = ratio * pred_size
    target_inner = ratio * target_size
    overlap = torch.minimum(
        (pred_inner + target_inner) / 2 - offset.abs(), torch.minimum(pred_inner, target_inner)
    ).clamp(min=0)
    intersection = overlap[..., 0] * overlap[..., 1]
    union = pred_inner[..., 0] * pred_inner[..., 1] + target_inner[..., 0] * target_inner[..., 1] - intersection
    inner_iou = intersection / union.clamp(min=eps)

    # The paper's (hh, ww): each axis is weighted by the target box's extent along the other.
    extent = target_size.clamp(min=eps).pow(scale).flip(-1)
    weights = 2 * extent / extent.sum(-1, keepdim=True)
    enclosing = torch.maximum(pred[..., 2:], target[..., 2:]) - torch.minimum(pred[..., :2], target[..., :2])
    distance = (weights * offset.square()).sum(-1) / enclosing.square().sum(-1).clamp(min=eps)
    omega = weights * (pred_size - target_size).abs() / torch.maximum(pred_size, target_size).clamp(min=eps)
    return 1 - inner_iou + distance + 0.5 * (1 - torch.exp(-omega)).pow(4).sum(-1)


@MODELS.register_module()
class InnerShapeIoULoss(nn.Module):
    """Inner-ShapeIoU loss, with the interface of MMDetection's IoU losses.

    Args:
        ratio: Size of the inner boxes relative to the original ones.
        scale: Exponent of the target's width and height in the axis weights. 0 weights both axes equally.
        reduction: "none", "mean" or "sum".
        loss_weight: Multiplier of the loss.
    """

    def __init__(
        self, ratio: float = 0.7, scale: float = 0.0, reduction: str = "mean", loss_weight: float = 1.0
    ) -> None:
        super().__init__()
        self.ratio = ratio
        self.scale = scale
        self.reduction = reduction
        self.loss_weight = loss_weight

    def forward(
        self,
        pred: Tensor,
        target: Tensor,
        weight: Tensor | None = None,
        avg_factor: float | None = None,
        reduction_override: str | None = None,
    ) -> Tensor:
        if weight is not None and weight.dim() == pred.dim():
            weight = weight.mean(-1)
        loss = compute_inner_shape_iou_loss(pred, target, self.ratio, self.scale)
        reduction = reduction_override or self.reduction
        if reduction == "mean" and not loss.numel():
            reduction = "sum"
            avg_factor = None
        return self.loss_weight * weight_reduce_loss(loss, weight, reduction, avg_factor)
