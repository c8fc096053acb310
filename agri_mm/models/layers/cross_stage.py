"""Cross-stage partial blocks: some channels pass through a chain of units, and the others bypass it."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from agri_mm.models.layers.conv import Conv, RepConv, Residual
from agri_mm.models.layers.mamba_vision import MambaVisionUnit
from agri_mm.registry import MODELS


class CrossStage(nn.Module):
    """Split by a 1x1 Conv into two halves of `width` channels, run `units` on the second, and merge by a 1x1 Conv.

    With `dense`, every intermediate feature map is concatenated. Otherwise only the first half and the last output are.
    """

    def __init__(
        self, in_channels: int, out_channels: int, width: int, units: Sequence[nn.Module], dense: bool
    ) -> None:
        super().__init__()
        self.dense = dense
        self.split = Conv(in_channels, 2 * width)
        self.units = nn.ModuleList(units)
        merged_map_count = 2 + len(units) if dense else 2
        self.merge = Conv(merged_map_count * width, out_channels)

    def forward(self, x: Tensor) -> Tensor:
        feature_maps = list(self.split(x).chunk(2, dim=1))
        for unit in self.units:
            feature_maps.append(unit(feature_maps[-1]))
        return self.merge(torch.cat(feature_maps if self.dense else [feature_maps[0], feature_maps[-1]], dim=1))


def build_residual_units(width: int, depth: int) -> list[nn.Module]:
    """Return `depth` residual units, each of two 3x3 Convs with `width` channels."""
    return [Residual(Conv(width, width, 3), Conv(width, width, 3)) for _ in range(depth)]


@MODELS.register_module()
class CSP(CrossStage):
    """The context path's block: residual units, whose outputs are all concatenated.

    Args:
        in_channels: Input channels.
        out_channels: Output channels.
        depth: Number of residual units.
    """

    def __init__(self, in_channels: int, out_channels: int, depth: int = 1) -> None:
        width = out_channels // 2
        super().__init__(in_channels, out_channels, width, build_residual_units(width, depth), dense=True)


@MODELS.register_module()
class DSFM(CrossStage):
    """Detail-semantic fusion module, applied to the concatenated spatial and context paths.

    Args:
        in_channels: Input channels.
        out_channels: Output channels.
        depth: Number of residual units.
    """

    def __init__(self, in_channels: int, out_channels: int, depth: int = 2) -> None:
        width = out_channels // 2
        super().__init__(in_channels, out_channels, width, build_residual_units(width, depth), dense=False)


@MODELS.register_module()
class CMV(CrossStage):
    """A cross-stage block of MambaVision units.

    Args:
        in_channels: Input channels.
        out_channels: Output channels.
        depth: Number of units.
        num_heads: Number of attention heads in each unit.
    """

    def __init__(self, in_channels: int, out_channels: int, depth: int = 2, num_heads: int = 8) -> None:
        width = out_channels // 2
        units = [MambaVisionUnit(width, num_heads) for _ in range(depth)]
        super().__init__(in_channels, out_channels, width, units, dense=False)


class RepNCSP(nn.Module):
    """A RepConv bottleneck and a 1x1 shortcut, each with half of the channels, merged by a 1x1 Conv."""

    def __init__(self, channels: int, identity: bool) -> None:
        super().__init__()
        hidden_channels = channels // 2
        self.main = nn.Sequential(
            Conv(channels, hidden_channels),
            Residual(RepConv(hidden_channels, identity), Conv(hidden_channels, hidden_channels, 3)),
        )
        self.skip = Conv(channels, hidden_channels)
        self.merge = Conv(2 * hidden_channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.merge(torch.cat([self.main(x), self.skip(x)], dim=1))


@MODELS.register_module()
class RepNCSPELAN4(CrossStage):
    """Two stages of RepNCSP and a 3x3 Conv, whose outputs are all concatenated (YOLOv9).

    Args:
        in_channels: Input channels.
        out_channels: Output channels.
        expansion: Ratio of the hidden channels to `out_channels`.
        identity: Add the batch normalization branch to each RepConv.
    """

    def __init__(self, in_channels: int, out_channels: int, expansion: float = 0.25, identity: bool = False) -> None:
        width = int(out_channels * expansion)
        stages = [nn.Sequential(RepNCSP(width, identity), Conv(width, width, 3)) for _ in range(2)]
        super().__init__(in_channels, out_channels, width, stages, dense=True)


@MODELS.register_module()
class RepC3(nn.Module):
    """RT-DETR's fusion block: a chain of RepConvs added to a 1x1 shortcut.

    Args:
        in_channels: Input channels.
        out_channels: Output channels.
        expansion: Ratio of the hidden channels to `out_channels`.
        depth: Number of RepConvs.
        identity: Add the batch normalization branch to each RepConv.
    """

    def __init__(
        self, in_channels: int, out_channels: int, expansion: float = 1.0, depth: int = 3, identity: bool = False
    ) -> None:
        super().__init__()
        width = int(out_channels * expansion)
        self.reduce = Conv(in_channels, width)
        self.units = nn.Sequential(*(RepConv(width, identity) for _ in range(depth)))
        self.skip = Conv(in_channels, width)
        self.expand = nn.Identity() if width == out_channels else Conv(width, out_channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.expand(self.units(self.reduce(x)) + self.skip(x))
