"""The selective state-space layer that Mamba, MambaVision and VMamba share (Gu and Dao, arXiv:2312.00752)."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.ops import selective_scan


class SelectiveSSM(nn.Module):
    """A selective scan whose step size `delta`, input vector B and output vector C are projections of each token.

    Args:
        dim: Channels of a token.
        state: State size for each channel.
        rank: Rank of the projection that gives `delta`.
    """

    def __init__(self, dim: int, state: int, rank: int) -> None:
        super().__init__()
        self.split_sizes = [rank, state, state]
        self.x_proj = nn.Linear(dim, sum(self.split_sizes), bias=False)
        self.dt_proj = nn.Linear(rank, dim)
        self.A_log = nn.Parameter(torch.arange(1.0, state + 1).log().repeat(dim, 1))
        self.D = nn.Parameter(torch.ones(dim))
        # Initial step sizes are log-uniform in [0.001, 0.1]; the bias is their inverse softplus.
        step = torch.empty(dim).uniform_(math.log(0.001), math.log(0.1)).exp()
        self.dt_proj.bias = nn.Parameter(step.expm1().log())

    def forward(self, x: Tensor) -> Tensor:
        """(batch, length, dim) -> the same shape."""
        step, B, C = self.x_proj(x).split(self.split_sizes, dim=-1)
        # Small step sizes underflow in half precision.
        compute_dtype = torch.promote_types(x.dtype, torch.float32)
        delta = F.softplus(self.dt_proj(step).to(compute_dtype))
        return selective_scan(x, delta, -self.A_log.to(compute_dtype).exp(), B, C, self.D)
