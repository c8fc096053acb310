"""The Mamba-1 mixer (Gu and Dao, arXiv:2312.00752), on any device."""

import math

from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.models.layers.ssm import SelectiveSSM


class Mamba(nn.Module):
    """A causal depthwise convolution and a selective scan, gated by a second projection of the input."""

    def __init__(self, dim: int, state: int = 16, kernel: int = 4, expand: int = 2) -> None:
        super().__init__()
        inner_dim = expand * dim
        self.in_proj = nn.Linear(dim, 2 * inner_dim, bias=False)
        self.conv1d = nn.Conv1d(inner_dim, inner_dim, kernel, padding=kernel - 1, groups=inner_dim)
        self.ssm = SelectiveSSM(inner_dim, state, rank=math.ceil(dim / 16))
        self.out_proj = nn.Linear(inner_dim, dim, bias=False)

    def forward(self, tokens: Tensor) -> Tensor:
        """(batch, length, dim) -> the same shape."""
        x, z = self.in_proj(tokens).chunk(2, dim=-1)
        x = self.conv1d(x.mT).mT[:, : tokens.shape[1]].contiguous()
        return self.out_proj(self.ssm(F.silu(x)) * F.silu(z))
