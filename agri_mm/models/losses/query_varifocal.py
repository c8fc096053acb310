"""The varifocal loss as RT-DETR applies it to queries."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.registry import MODELS


@MODELS.register_module()
class QueryVarifocalLoss(nn.Module):
    """Varifocal loss. Unlike in MMDetection, the focal weight is detached and a match with IoU 0 stays positive.

    Args:
        alpha: Weight of the negatives.
        gamma: Exponent of the score in the weight of the negatives.
        loss_weight: Multiplier of the loss.
    """

    def __init__(self, alpha: float = 0.75, gamma: float = 2.0, loss_weight: float = 1.0) -> None:
        super().__init__()
        self.alpha = alpha
        self.gamma = gamma
        self.loss_weight = loss_weight

    def forward(self, logits: Tensor, iou: Tensor, is_positive: Tensor) -> Tensor:
        """Return the elementwise loss of three tensors of one shape. `iou` is 0 where `is_positive` is False."""
        weight = torch.where(is_positive, iou, self.alpha * logits.detach().sigmoid().pow(self.gamma))
        return self.loss_weight * F.binary_cross_entropy_with_logits(logits, iou, weight, reduction="none")
