"""The ResNet-vd of RT-DETR."""

from typing import Any

from mmcv.cnn import fuse_conv_bn
from mmdet.models.backbones import ResNetV1d
from torch import nn

from agri_mm.registry import MODELS


@MODELS.register_module()
class ResNetVd(ResNetV1d):
    """MMDetection's ResNetV1d, with a 1x1 projection shortcut in the first stage too.

    Args:
        depth: Number of layers.
        norm_eval: Keep batch normalization in evaluation mode during training. Off by default, unlike in ResNetV1d.
        **options: Other arguments of `ResNetV1d`.
    """

    def __init__(self, depth: int = 18, norm_eval: bool = False, **options: Any) -> None:
        super().__init__(depth=depth, norm_eval=norm_eval, **options)
        first_block = self.layer1[0]
        if first_block.downsample is None:
            width = self.base_channels
            first_block.downsample = nn.Sequential(
                nn.Identity(), nn.Conv2d(width, width, 1, bias=False), nn.BatchNorm2d(width)
            )
            self._freeze_stages()

    def train(self, mode: bool = True) -> "ResNetVd":
        super().train(mode)  # ResNet.train returns None.
        return self

    def fuse(self) -> nn.Module:
        return fuse_conv_bn(self)
