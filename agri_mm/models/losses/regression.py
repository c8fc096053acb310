"""Losses on predictions and labels of shape (batch, targets). A NaN label is missing, and is ignored."""

import torch
from mmengine.logging import MessageHub
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.registry import MODELS


@MODELS.register_module()
class HuberLoss(nn.Module):
    """Huber loss, averaged over the labels that are present. With `loss_weight=1 / delta` it equals SmoothL1.

    Args:
        delta: The absolute error above which the loss is linear instead of quadratic.
        loss_weight: Multiplier of the loss.
    """

    def __init__(self, delta: float = 1.0, loss_weight: float = 1.0) -> None:
        super().__init__()
        self.delta = delta
        self.loss_weight = loss_weight

    def forward(self, pred: Tensor, target: Tensor) -> Tensor:
        is_labelled = ~target.isnan()
        loss_sum = F.huber_loss(pred[is_labelled].float(), target[is_labelled], reduction="sum", delta=self.delta)
        return self.loss_weight * loss_sum / is_labelled.sum().clamp(min=1)


@MODELS.register_module()
class PairwiseRankingLoss(nn.Module):
    """Hinge loss on random pairs of a batch that are predicted in the wrong order (Eq. 8 to 13).

    Args:
        margin: The hinge's margin. Pairs whose labels differ by no more than this are ignored.
        loss_weight: Multiplier of the loss.
        start_epoch: The loss is 0 before this epoch. It is compared with `schedule_epoch` in the message hub, so
            resuming does not shift it. Without that key, the loss is always active.
    """

    def __init__(self, margin: float = 0.1, loss_weight: float = 0.3, start_epoch: float = 10) -> None:
        super().__init__()
        self.margin = margin
        self.loss_weight = loss_weight
        self.start_epoch = start_epoch

    def forward(self, pred: Tensor, target: Tensor) -> Tensor:
        if MessageHub.get_current_instance().get_info("schedule_epoch", self.start_epoch) < self.start_epoch:
            return pred.new_zeros(())
        pair_indices = torch.randperm(len(target), device=target.device)
        return self.loss_weight * compute_pairwise_hinge(pred.float(), target, pair_indices, self.margin)


def compute_pairwise_hinge(pred: Tensor, target: Tensor, pair_indices: Tensor, margin: float = 0.1) -> Tensor:
    """Return the mean hinge loss of the pairs (i, pair_indices[i]) whose labels differ by over `margin`, or 0."""
    target_difference = target - target[pair_indices]
    is_valid_pair = target_difference.abs() > margin
    hinge = F.relu(margin - target_difference[is_valid_pair].sign() * (pred - pred[pair_indices])[is_valid_pair])
    return hinge.sum() / is_valid_pair.sum().clamp(min=1)
