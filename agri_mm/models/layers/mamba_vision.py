"""The MambaVision unit (Hatamizadeh and Kautz, 2024), as RT-BMTR uses it."""

import math

import torch
from timm.layers import Attention, Mlp
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.models.layers.ssm import SelectiveSSM
from agri_mm.registry import MODELS


class MambaVisionMixer(nn.Module):
    """Half of the channels pass through a selective scan. The others are only convolved, and do not act as a gate."""

    def __init__(self, dim: int, state: int = 8) -> None:
        super().__init__()
        self.project_in = nn.Linear(dim, dim, bias=False)
        # One depthwise convolution over both halves is the same as one for each.
        self.depthwise = nn.Conv1d(dim, dim, 3, padding=1, groups=dim, bias=False)
        self.ssm = SelectiveSSM(dim // 2, state, rank=math.ceil(dim / 16))
        self.project_out = nn.Linear(dim, dim, bias=False)

    def forward(self, tokens: Tensor) -> Tensor:
        """(batch, length, dim) -> the same shape."""
        x, z = F.silu(self.depthwise(self.project_in(tokens).mT).mT).chunk(2, dim=-1)
        return self.project_out(torch.cat([self.ssm(x), z], dim=-1))


@MODELS.register_module()
class MambaVisionUnit(nn.Module):
    """Mixer, MLP, self-attention and MLP over a row-major feature map, each pre-normalized and residual.

    Args:
        dim: Input and output channels.
        num_heads: Number of attention heads.
    """

    def __init__(self, dim: int, num_heads: int = 8) -> None:
        super().__init__()
        layers = [MambaVisionMixer(dim), Mlp(dim, 4 * dim), Attention(dim, num_heads), Mlp(dim, 4 * dim)]
        self.sublayers = nn.ModuleList(nn.Sequential(nn.LayerNorm(dim), layer) for layer in layers)

    def forward(self, x: Tensor) -> Tensor:
        """(batch, dim, height, width) -> the same shape."""
        tokens = x.flatten(2).mT.contiguous()
        for sublayer in self.sublayers:
            tokens = tokens + sublayer(tokens)
        return tokens.mT.reshape(x.shape)
