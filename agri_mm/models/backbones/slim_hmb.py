"""Slim-HMB: convolutional stages followed by a Mamba stage, as in Bi-HMB, sized for a CPU."""

from collections.abc import Sequence

from torch import nn

from agri_mm.models.backbones.three_stages import ThreeStageBackbone
from agri_mm.models.layers.conv import Conv
from agri_mm.models.layers.cross_stage import CMV, build_residual_units
from agri_mm.registry import MODELS


@MODELS.register_module()
class SlimHMB(ThreeStageBackbone):
    """A 4x4 patch stem, then three stages with strides 8, 16 and 32.

    On a CPU, narrow feature maps at stride 2, splits and concatenations are bound by memory bandwidth, so there is
    a single path of residual units. The last stage is Bi-HMB's CMV block.

    Args:
        in_channels: Channels of the input.
        stem_channels: Output channels of the stem.
        channels: Output channels of each stage.
        depths: Number of units in each stage.
        num_heads: Number of attention heads in the CMV block.
        out_indices: Indices of the stages to return.
        frozen_stages: -1 freezes nothing, 0 the stem, and n also the first n stages.
        norm_eval: Keep batch normalization in evaluation mode during training.
        init_cfg: MMEngine's initialization config.
    """

    def __init__(
        self,
        in_channels: int = 3,
        stem_channels: int = 32,
        channels: Sequence[int] = (48, 96, 128),
        depths: Sequence[int] = (1, 1, 1),
        num_heads: int = 2,
        out_indices: Sequence[int] = (0, 1, 2),
        frozen_stages: int = -1,
        norm_eval: bool = False,
        init_cfg: dict | list[dict] | None = None,
    ) -> None:
        super().__init__(out_indices, frozen_stages, norm_eval, init_cfg)
        self.stem = Conv(in_channels, stem_channels, 4, 4)
        blocks = list(map(build_residual_units, channels[:-1], depths[:-1]))
        blocks.append([CMV(channels[-1], channels[-1], depths[-1], num_heads)])
        self.stages = nn.ModuleList(
            nn.Sequential(Conv(input_width, width, 3, 2), *units)
            for input_width, width, units in zip([stem_channels, *channels[:-1]], channels, blocks, strict=True)
        )
        self.train()

    def get_stem_and_stages(self) -> list[nn.Module]:
        return [self.stem, *self.stages]
