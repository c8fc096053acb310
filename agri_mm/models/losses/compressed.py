"""A regression loss on compressed masses, which limits the influence of the largest labels."""

import torch
from torch import Tensor, nn

from agri_mm.errors import UserError
from agri_mm.registry import MODELS

_TRANSFORMS = {"log1p": torch.log1p, "sqrt1p": lambda mass: (1 + mass).sqrt()}


@MODELS.register_module()
class CompressedLoss(nn.Module):
    """Apply a loss after a concave transform of the predictions and labels, both in the labels' unit.

    Args:
        loss: Config of the inner loss. The default is HuberLoss.
        scale: "log1p" for log(1 + y), or "sqrt1p" for sqrt(1 + y).
    """

    def __init__(self, loss: dict | None = None, scale: str = "log1p") -> None:
        super().__init__()
        if scale not in _TRANSFORMS:
            raise UserError(f"CompressedLoss does not support scale={scale!r}. Use one of {', '.join(_TRANSFORMS)}.")
        self.loss = MODELS.build(loss or dict(type="HuberLoss"))
        self.scale = scale

    def forward(self, pred: Tensor, target: Tensor) -> Tensor:
        transform = _TRANSFORMS[self.scale]
        return self.loss(transform(pred), transform(target))
