"""Bi-HMB, the bilateral hybrid Mamba backbone of RT-BMTR."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from agri_mm.models.backbones.three_stages import ThreeStageBackbone
from agri_mm.models.layers.conv import ADown, Conv
from agri_mm.models.layers.cross_stage import CMV, CSP, DSFM
from agri_mm.registry import MODELS


class _BilateralStem(nn.Module):
    """A shallow spatial path and a deeper context path, concatenated at stride 8."""

    def __init__(self, in_channels: int, spatial: Sequence[int], context: Sequence[int], depths: Sequence[int]) -> None:
        super().__init__()
        self.spatial = nn.Sequential(
            Conv(in_channels, spatial[0], 7, 2),
            Conv(spatial[0], spatial[1], 3, 2),
            Conv(spatial[1], spatial[2], 3, 2),
            Conv(spatial[2], spatial[3], 3),
        )
        self.context = nn.Sequential(
            Conv(in_channels, context[0], 3, 2),
            Conv(context[0], context[1], 3, 2),
            CSP(context[1], context[2], depths[0]),
            ADown(context[2], context[2]),
            CSP(context[2], context[3], depths[1]),
        )

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.spatial(x), self.context(x)], dim=1)


@MODELS.register_module()
class BiHMB(ThreeStageBackbone):
    """Three stages with strides 8, 16 and 32. The input's height and width must be multiples of 32.

    Args:
        in_channels: Channels of the input.
        spatial_channels: Output channels of the spatial path's four convolutions.
        context_channels: Output channels of the context path's two convolutions and two CSP blocks.
        context_depths: Number of residual units in each CSP block.
        channels: Output channels of each stage.
        depths: Number of units in each stage.
        num_heads: Number of attention heads in the CMV blocks.
        out_indices: Indices of the stages to return.
        frozen_stages: -1 freezes nothing, 0 the stem, and n also the first n stages.
        norm_eval: Keep batch normalization in evaluation mode during training.
        init_cfg: MMEngine's initialization config.
    """

    def __init__(
        self,
        in_channels: int = 3,
        spatial_channels: Sequence[int] = (64, 64, 64, 128),
        context_channels: Sequence[int] = (32, 64, 128, 256),
        context_depths: Sequence[int] = (1, 2),
        channels: Sequence[int] = (256, 256, 512),
        depths: Sequence[int] = (2, 2, 2),
        num_heads: int = 8,
        out_indices: Sequence[int] = (0, 1, 2),
        frozen_stages: int = -1,
        norm_eval: bool = False,
        init_cfg: dict | list[dict] | None = None,
    ) -> None:
        super().__init__(out_indices, frozen_stages, norm_eval, init_cfg)
        self.paths = _BilateralStem(in_channels, spatial_channels, context_channels, context_depths)
        self.stages = nn.ModuleList([DSFM(spatial_channels[-1] + context_channels[-1], channels[0], depths[0])])
        for input_width, width, depth in zip(channels[:-1], channels[1:], depths[1:], strict=True):
            self.stages.append(nn.Sequential(ADown(input_width, width), CMV(width, width, depth, num_heads)))
        self.train()

    def get_stem_and_stages(self) -> list[nn.Module]:
        return [self.paths, *self.stages]
