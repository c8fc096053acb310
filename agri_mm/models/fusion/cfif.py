"""Fusion of RGB and depth features: CIDR-MobileNet's CFIF, and its concatenation baseline."""

import torch
from torch import Tensor, nn

from agri_mm.registry import MODELS


@MODELS.register_module()
class CFIF(nn.Module):
    """Cross-feature interactive fusion of two feature maps, their difference and their product (Eq. 1 to 3).

    Args:
        channels: Channels of each input and of the output.
    """

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.alpha_diff = nn.Parameter(torch.tensor(0.1))
        self.alpha_prod = nn.Parameter(torch.tensor(0.1))
        self.beta = nn.Parameter(torch.tensor(0.1))
        self.mix = nn.Sequential(nn.Conv2d(4 * channels, channels, 1, bias=False), nn.BatchNorm2d(channels), nn.ReLU())

    def forward(self, rgb: Tensor, depth: Tensor) -> tuple[Tensor]:
        """Two maps (batch, channels, h, w) -> one of the same shape."""
        concatenated = torch.cat([rgb, depth, self.alpha_diff * (rgb - depth), self.alpha_prod * rgb * depth], dim=1)
        return (self.mix(concatenated) + self.beta * (rgb + depth) / 2,)


@MODELS.register_module()
class ConcatFusion(nn.Module):
    """Concatenate feature maps along the channel axis. The constructor takes no arguments."""

    def forward(self, *feature_maps: Tensor) -> tuple[Tensor]:
        return (torch.cat(feature_maps, dim=1),)
