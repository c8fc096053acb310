"""Fusion of views as one token sequence (Mandal, arXiv:2603.07819). Blocks preserve (batch, length, dim)."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.models.layers.mamba import Mamba
from agri_mm.registry import MODELS

MODELS.register_module("Identity", module=nn.Identity)


@MODELS.register_module()
class TokenFusion(nn.Module):
    """Flatten the views' feature maps into one row-major sequence, apply token blocks, and restore the shapes.

    Args:
        block: Config of a token block.
        depth: Number of blocks.
        grid: If set, each feature map is first average-pooled to `grid` x `grid` tokens.
    """

    def __init__(self, block: dict, depth: int = 2, grid: int | None = None) -> None:
        super().__init__()
        self.shrink = nn.AdaptiveAvgPool2d(grid) if grid else nn.Identity()
        self.blocks = nn.Sequential(*(MODELS.build(block) for _ in range(depth)))

    def forward(self, *feature_maps: Tensor) -> tuple[Tensor, ...]:
        """One feature map (batch, dim, h, w) for each view, all of one shape -> one for each view."""
        views = torch.stack([self.shrink(view).permute(0, 2, 3, 1) for view in feature_maps], dim=1)
        tokens = self.blocks(views.flatten(1, 3))
        return tokens.unflatten(1, views.shape[1:4]).permute(1, 0, 4, 2, 3).unbind()


class GatedBlock(nn.Module):
    """A residual block: normalization, a sigmoid gate, `mix_tokens` and a projection."""

    def __init__(self, dim: int, dropout: float) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(dim)
        self.gate = nn.Linear(dim, dim)
        self.project = nn.Linear(dim, dim)
        self.dropout = nn.Dropout(dropout)

    def forward(self, tokens: Tensor) -> Tensor:
        x = self.norm(tokens)
        return tokens + self.dropout(self.project(self.mix_tokens(x * self.gate(x).sigmoid())))

    def mix_tokens(self, x: Tensor) -> Tensor:
        raise NotImplementedError


@MODELS.register_module()
class GatedDWConv(GatedBlock):
    """Mix each token with its neighbours in the sequence through a depthwise convolution (Eq. 2).

    Args:
        dim: Channels of a token.
        kernel: Kernel size of the depthwise convolution.
        dropout: Dropout probability of the residual branch.
    """

    def __init__(self, dim: int, kernel: int = 5, dropout: float = 0.2) -> None:
        super().__init__(dim, dropout)
        self.depthwise = nn.Conv1d(dim, dim, kernel, padding=kernel // 2, groups=dim)

    def mix_tokens(self, x: Tensor) -> Tensor:
        return self.depthwise(x.mT).mT.contiguous()


@MODELS.register_module()
class BidirMamba(GatedDWConv):
    """GatedDWConv followed by one Mamba, applied in both directions with shared weights.

    Args:
        dim: Channels of a token.
        kernel: Kernel size of the depthwise convolution.
        dropout: Dropout probability of the residual branch.
        state: State size of the scan.
        expand: Ratio of Mamba's inner channels to `dim`.
    """

    def __init__(self, dim: int, kernel: int = 5, dropout: float = 0.2, state: int = 16, expand: int = 2) -> None:
        super().__init__(dim, kernel, dropout)
        self.mamba = Mamba(dim, state, expand=expand)

    def mix_tokens(self, x: Tensor) -> Tensor:
        x = super().mix_tokens(x)
        forward_output, reverse_output = self.mamba(torch.cat([x, x.flip(1)])).chunk(2)
        return forward_output + reverse_output.flip(1)


@MODELS.register_module()
class CVGA(GatedBlock):
    """Cross-view gated attention: each half of the sequence attends to the other half, with shared weights.

    Args:
        dim: Channels of a token.
        heads: Number of attention heads.
        dropout: Dropout probability of the residual branch.
    """

    def __init__(self, dim: int, heads: int = 8, dropout: float = 0.2) -> None:
        super().__init__(dim, dropout)
        self.heads = heads
        self.qkv = nn.Linear(dim, 3 * dim)

    def mix_tokens(self, x: Tensor) -> Tensor:
        left, right = self.qkv(x).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4).chunk(2, dim=3)
        # Index 0 is the query, 1 the key and 2 the value.
        left_output = F.scaled_dot_product_attention(left[0], right[1], right[2])
        right_output = F.scaled_dot_product_attention(right[0], left[1], left[2])
        return torch.cat([left_output, right_output], dim=2).transpose(1, 2).flatten(2)


@MODELS.register_module()
class FullMamba(nn.Module):
    """A residual, unidirectional Mamba.

    Args:
        dim: Channels of a token.
        dropout: Dropout probability of the residual branch.
        state: State size of the scan.
        expand: Ratio of Mamba's inner channels to `dim`.
    """

    def __init__(self, dim: int, dropout: float = 0.2, state: int = 16, expand: int = 2) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(dim)
        self.mamba = Mamba(dim, state, expand=expand)
        self.dropout = nn.Dropout(dropout)

    def forward(self, tokens: Tensor) -> Tensor:
        return tokens + self.dropout(self.mamba(self.norm(tokens)))
