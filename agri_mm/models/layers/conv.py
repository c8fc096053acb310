"""Convolution blocks, and their fused forms for inference."""

import inspect
from typing import Any

import torch
from mmcv.cnn import ConvModule, fuse_conv_bn
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils import fuse_conv_bn_eval

from agri_mm.models.layers.training_conv import TrainingConv2d, can_use_cpu_kernels
from agri_mm.ops.norm_silu import apply_norm_silu, is_norm_silu_supported
from agri_mm.registry import MODELS

_MIN_FUSED_ELEMENTS = 150_000  # A smaller feature map stays in the CPU cache, where torch is as fast.


def fuse(module: nn.Module) -> nn.Module:
    """Fold batch normalization and merge parallel branches, in place.

    This covers mmcv's `ConvModule` and every submodule that has a `fuse` method, including timm's.

    Args:
        module: A model or a block.

    Returns:
        A module in evaluation mode that computes the same outputs and can no longer be trained.
    """
    module.eval()
    if isinstance(module, ConvModule) and module.order == ("conv", "norm", "act"):
        return fuse_conv_bn(module)
    fuse_method = getattr(module, "fuse", None)
    if inspect.ismethod(fuse_method):
        return fuse_method()
    for name, child in module.named_children():
        setattr(module, name, fuse(child))
    return module


class Conv(nn.Module):
    """A bias-free convolution, BN and SiLU."""

    def __init__(self, in_channels: int, out_channels: int, kernel: int = 1, stride: int = 1, act: bool = True) -> None:
        super().__init__()
        self.conv = TrainingConv2d(in_channels, out_channels, kernel, stride, (kernel - stride + 1) // 2, bias=False)
        self.bn = nn.BatchNorm2d(out_channels)
        self.act = nn.SiLU(inplace=True) if act else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        x = self.conv(x)
        is_fusable = type(self.bn) is nn.BatchNorm2d and self.bn.training and type(self.act) is nn.SiLU
        if is_fusable and can_use_cpu_kernels(x) and x.numel() >= _MIN_FUSED_ELEMENTS and is_norm_silu_supported(x):
            return _train_norm_silu(self.bn, x)
        return self.act(self.bn(x))

    def fuse(self) -> nn.Sequential:
        return nn.Sequential(fuse_conv_bn_eval(self.conv, self.bn), self.act)


def _train_norm_silu(norm: Any, x: Tensor) -> Tensor:
    """Return `silu(norm(x))`, and update the running statistics as `norm` would."""
    y, mean, variance = apply_norm_silu(x, norm.weight, norm.bias, norm.eps)
    value_count = x.numel() // x.shape[1]
    norm.num_batches_tracked += 1
    momentum = 1 / int(norm.num_batches_tracked) if norm.momentum is None else norm.momentum
    norm.running_mean.lerp_(mean, momentum)
    norm.running_var.lerp_(variance * (value_count / (value_count - 1)), momentum)
    return y


@MODELS.register_module()
class RepConv(nn.Module):
    """Parallel 3x3 and 1x1 branches that `fuse` merges into a single 3x3 convolution (RepVGG).

    Args:
        channels: Input and output channels.
        identity: Add a third branch with batch normalization only.
    """

    def __init__(self, channels: int, identity: bool = False) -> None:
        super().__init__()
        self.dense = Conv(channels, channels, 3, act=False)
        self.point = Conv(channels, channels, 1, act=False)
        self.identity = nn.BatchNorm2d(channels) if identity else None

    def forward(self, x: Tensor) -> Tensor:
        y = self.dense(x) + self.point(x)
        return F.silu(y if self.identity is None else y + self.identity(x))

    @torch.no_grad()
    def fuse(self) -> nn.Sequential:
        merged = fuse_conv_bn_eval(self.dense.conv, self.dense.bn)
        pointwise_convs = [fuse_conv_bn_eval(self.point.conv, self.point.bn)]
        if self.identity is not None:
            nn.init.dirac_(self.point.conv.weight)
            pointwise_convs.append(fuse_conv_bn_eval(self.point.conv, self.identity))
        for pointwise_conv in pointwise_convs:
            merged.weight[..., 1:2, 1:2] += pointwise_conv.weight
            merged.get_parameter("bias").add_(pointwise_conv.get_parameter("bias"))
        return nn.Sequential(merged, nn.SiLU(inplace=True))


class Residual(nn.Sequential):
    """A sequence of layers with a skip connection."""

    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


@MODELS.register_module()
class ADown(nn.Module):
    """Downsample by 2: half of the channels by a strided convolution, and half by max pooling (YOLOv9).

    Args:
        in_channels: Input channels.
        out_channels: Output channels.
    """

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__()
        self.strided = Conv(in_channels // 2, out_channels // 2, 3, 2)
        self.pooled = Conv(in_channels // 2, out_channels // 2)

    def forward(self, x: Tensor) -> Tensor:
        strided_input, pooled_input = F.avg_pool2d(x, 2, stride=1).chunk(2, dim=1)
        return torch.cat([self.strided(strided_input), self.pooled(F.max_pool2d(pooled_input, 3, 2, 1))], dim=1)
