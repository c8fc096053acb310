"""The stem point of each query, for the dense head and for RT-DETR's."""

import torch
from torch import Tensor, nn

_LOSS_WEIGHT = 2.0


class StemBranch(nn.Module):
    """Predicts a stem's offset from the centre of its box, in units of the box's size."""

    def __init__(self, in_channels: int) -> None:
        super().__init__()
        self.hidden = nn.Sequential(nn.Linear(in_channels, in_channels), nn.SiLU())
        self.offset = nn.Linear(in_channels, 2)
        nn.init.zeros_(self.offset.weight)
        nn.init.zeros_(self.offset.bias)

    def forward(self, tokens: Tensor, boxes: Tensor) -> Tensor:
        """Features (..., channels) and cxcywh boxes (..., 4) -> stems (..., 2) in the boxes' units."""
        centres, sizes = boxes.detach().float().chunk(2, dim=-1)
        with torch.autocast(tokens.device.type, enabled=False):
            return centres + sizes * self.offset(self.hidden(tokens.float()))


def compute_stem_losses(stems: Tensor, gt_stems: Tensor, gt_boxes: Tensor) -> Tensor:
    """Return each stem's L1 error in units of its cxcywh box's size. It is zero where `gt_stems` is NaN."""
    errors = (stems - gt_stems.nan_to_num()).abs() / gt_boxes[..., 2:].clamp(min=1e-3)
    return _LOSS_WEIGHT * (errors * gt_stems.isfinite()).sum(-1)
