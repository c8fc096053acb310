"""RT-DETR's hybrid encoder: attention within the coarsest level, convolutions across levels."""

from collections.abc import Sequence

import torch
from mmdet.models.layers import DetrTransformerEncoderLayer
from mmengine.model import BaseModule
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.models.layers.conv import Conv
from agri_mm.registry import MODELS


def compute_sine_positional_encoding(height: int, width: int, dim: int, device: torch.device) -> Tensor:
    """Return (height * width, dim): the sines and cosines of the row index, then those of the column index."""
    frequencies = 10000.0 ** -(torch.arange(dim // 4, device=device) / (dim // 4))
    grids = torch.meshgrid(torch.arange(height, device=device), torch.arange(width, device=device), indexing="ij")
    rows, columns = (grid.reshape(-1, 1) * frequencies for grid in grids)
    return torch.cat([rows.sin(), rows.cos(), columns.sin(), columns.cos()], dim=1)


@MODELS.register_module()
class AIFI(nn.Module):
    """Attention-based intra-scale feature interaction: one post-norm transformer layer over a feature map.

    Args:
        channels: Input and output channels.
        num_heads: Number of attention heads.
        ffn_channels: Hidden size of the feed-forward network.
    """

    def __init__(self, channels: int, num_heads: int = 8, ffn_channels: int = 1024) -> None:
        super().__init__()
        self.layer = DetrTransformerEncoderLayer(
            self_attn_cfg=dict(embed_dims=channels, num_heads=num_heads, batch_first=True),
            ffn_cfg=dict(embed_dims=channels, feedforward_channels=ffn_channels, act_cfg=dict(type="GELU")),
        )

    def forward(self, x: Tensor) -> Tensor:
        _, channels, height, width = x.shape
        positions = compute_sine_positional_encoding(height, width, channels, x.device).to(x.dtype)
        tokens = self.layer(x.flatten(2).mT, query_pos=positions[None], key_padding_mask=None)
        return tokens.mT.reshape(x.shape)


@MODELS.register_module()
class HybridEncoder(BaseModule):
    """Apply AIFI to the coarsest level, then fuse the levels top-down and bottom-up.

    Args:
        in_channels: Channels of each input level, from fine to coarse.
        channels: Channels of every output level.
        num_heads: Number of attention heads.
        ffn_channels: Hidden size of the feed-forward network.
        node: Config of the block that merges two levels. The default is RepNCSPELAN4.
        init_cfg: MMEngine's initialization config.
    """

    def __init__(
        self,
        in_channels: Sequence[int],
        channels: int = 256,
        num_heads: int = 8,
        ffn_channels: int = 1024,
        node: dict | None = None,
        init_cfg: dict | list[dict] | None = None,
    ) -> None:
        super().__init__(init_cfg)
        node = dict(node or dict(type="RepNCSPELAN4"), in_channels=2 * channels, out_channels=channels)
        fusion_steps = range(len(in_channels) - 1)
        self.project = nn.ModuleList(Conv(width, channels, act=False) for width in in_channels)
        self.aifi = AIFI(channels, num_heads, ffn_channels)
        self.lateral = nn.ModuleList(Conv(channels, channels) for _ in fusion_steps)
        self.top_down = nn.ModuleList(MODELS.build(node) for _ in fusion_steps)
        self.down = nn.ModuleList(Conv(channels, channels, 3, 2) for _ in fusion_steps)
        self.bottom_up = nn.ModuleList(MODELS.build(node) for _ in fusion_steps)

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        *finer_levels, x = (project(level) for project, level in zip(self.project, inputs, strict=True))
        x = self.aifi(x)
        laterals = []
        for lateral, node, level in zip(self.lateral, self.top_down, reversed(finer_levels), strict=True):
            laterals.append(lateral(x))
            x = node(torch.cat([F.interpolate(laterals[-1], size=level.shape[2:]), level], dim=1))
        outputs = [x]
        for down, node, level in zip(self.down, self.bottom_up, reversed(laterals), strict=True):
            outputs.append(node(torch.cat([down(outputs[-1]), level], dim=1)))
        return tuple(outputs)
