"""VMamba (Liu et al., arXiv:2401.10166). Internal feature maps are (batch, height, width, channels)."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from mmcv.cnn.bricks import DropPath
from mmengine.model import BaseModule
from mmengine.runner import CheckpointLoader
from torch import Tensor, nn
from torch.nn import functional as F
from torch.utils.checkpoint import checkpoint

from agri_mm.errors import UserError
from agri_mm.models.backbones.freezing import freeze_stages
from agri_mm.models.layers.ssm import SelectiveSSM
from agri_mm.registry import MODELS

# Patterns of the official checkpoints' keys, and their replacements.
_KEY_REPLACEMENTS: dict[str, Any] = {
    r"^patch_embed\.0": "entries.0.0",
    r"^patch_embed\.2": "entries.0.1",
    r"^patch_embed\.5": "entries.0.3",
    r"^patch_embed\.7": "entries.0.4",
    r"^layers\.(\d+)\.downsample\.([13])": lambda match: f"entries.{int(match[1]) + 1}.{int(match[2]) // 2}",
    r"^layers\.(\d+)\.blocks": r"stages.\1",
    r"\.mlp\.fc1": ".mlp.0",
    r"\.mlp\.fc2": ".mlp.2",
    r"^classifier\.norm": "norm",
    # The authors' single-file model holds these stacked tensors in grouped linear layers.
    r"\.op\.(x_proj|dt_projs)\.(weight|bias)$": r".op.\1_\2",
}
# Official tensors that stack the four scan directions along their first axis.
_STACKED_KEYS = {
    "x_proj_weight": "x_proj.weight",
    "dt_projs_weight": "dt_proj.weight",
    "dt_projs_bias": "dt_proj.bias",
    "A_logs": "A_log",
    "Ds": "D",
}


class ChannelsLastConv3x3(nn.Conv2d):
    """A padded 3x3 convolution of a (batch, height, width, channels) tensor."""

    def __init__(
        self, in_channels: int, out_channels: int, stride: int = 1, groups: int = 1, bias: bool = True
    ) -> None:
        super().__init__(in_channels, out_channels, 3, stride, padding=1, groups=groups, bias=bias)

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)


class SS2D(nn.Module):
    """Sum four selective scans with separate weights: row-major, column-major and both reversed."""

    def __init__(self, dim: int, state: int, expand: int) -> None:
        super().__init__()
        inner_dim = expand * dim
        self.in_proj = nn.Linear(dim, inner_dim, bias=False)
        self.conv2d = ChannelsLastConv3x3(inner_dim, inner_dim, groups=inner_dim, bias=False)
        self.scans = nn.ModuleList(SelectiveSSM(inner_dim, state, rank=math.ceil(dim / 16)) for _ in range(4))
        self.out_norm = nn.LayerNorm(inner_dim)
        self.out_proj = nn.Linear(inner_dim, dim, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        x = F.silu(self.conv2d(self.in_proj(x)))
        y = self._scan_bidirectionally(x, 0) + self._scan_bidirectionally(x.transpose(1, 2), 1).transpose(1, 2)
        return self.out_proj(self.out_norm(y))

    def _scan_bidirectionally(self, x: Tensor, direction: int) -> Tensor:
        tokens = x.flatten(1, 2)
        # The sum of four scans stays in the weights' precision under autocast.
        tokens = tokens.to(torch.promote_types(tokens.dtype, self.out_norm.weight.dtype))
        forward_output = self.scans[direction](tokens)
        reverse_output = self.scans[direction + 2](tokens.flip(1)).flip(1)
        return (forward_output + reverse_output).reshape(x.shape)


class VSSBlock(nn.Module):
    """A visual state-space block: SS2D and an MLP, each pre-normalized and residual."""

    def __init__(self, dim: int, state: int, expand: int, drop_path: float) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(dim)
        self.op = SS2D(dim, state, expand)
        self.norm2 = nn.LayerNorm(dim)
        self.mlp = nn.Sequential(nn.Linear(dim, 4 * dim), nn.GELU(), nn.Linear(4 * dim, dim))
        self.drop_path = DropPath(drop_path)

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.drop_path(self.op(self.norm(x)))
        return x + self.drop_path(self.mlp(self.norm2(x)))


@MODELS.register_module()
class VMamba(BaseModule):
    """Four stages with strides 4, 8, 16 and 32. The defaults are VMamba-B.

    Args:
        dim: Channels of the first stage. Each later stage doubles them.
        depths: Number of blocks in each stage.
        state: State size of each scan.
        expand: Ratio of the scans' channels to the block's.
        drop_path: Stochastic depth rate of the last block. It increases linearly from 0.
        out_indices: Indices of the stages to return.
        frozen_stages: -1 freezes nothing, 0 the stem, and n also the first n stages.
        norm_eval: Has no effect, since there is no batch normalization. Accepted as by other backbones.
        pretrained: Path or URL of a checkpoint in the official format, loaded in `init_weights`.
        checkpointing: Recompute each block in the backward pass, to save memory.
        init_cfg: MMEngine's initialization config.
    """

    def __init__(
        self,
        dim: int = 128,
        depths: Sequence[int] = (2, 2, 15, 2),
        state: int = 1,
        expand: int = 2,
        drop_path: float = 0.0,
        out_indices: Sequence[int] = (-1,),
        frozen_stages: int = -1,
        norm_eval: bool = False,
        pretrained: str | None = None,
        checkpointing: bool = False,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(init_cfg)
        self.out_indices = out_indices
        self.pretrained = pretrained
        self.checkpointing = checkpointing
        widths = [dim << stage for stage in range(len(depths))]
        stem_dim = dim // 2
        drop_path_rates = iter(np.linspace(0, drop_path, sum(depths)).tolist())
        stem = (
            ChannelsLastConv3x3(3, stem_dim, 2),
            nn.LayerNorm(stem_dim),
            nn.GELU(),
            ChannelsLastConv3x3(stem_dim, dim, 2),
            nn.LayerNorm(dim),
        )
        downsamples = [
            (ChannelsLastConv3x3(input_width, output_width, 2), nn.LayerNorm(output_width))
            for input_width, output_width in pairwise(widths)
        ]
        self.entries = nn.ModuleList(nn.Sequential(*layers) for layers in (stem, *downsamples))
        self.stages = nn.ModuleList(
            nn.Sequential(*(VSSBlock(width, state, expand, next(drop_path_rates)) for _ in range(depth)))
            for width, depth in zip(widths, depths, strict=True)
        )
        self.norm = nn.LayerNorm(widths[-1])
        self.out_channels = widths[-1]
        self.frozen_stages = frozen_stages
        self.norm_eval = norm_eval
        self.train()

    def train(self, mode: bool = True) -> "VMamba":
        super().train(mode)
        stages = [nn.ModuleList(pair) for pair in zip(self.entries, self.stages, strict=True)]
        stages[-1].append(self.norm)
        freeze_stages(self, [self.entries[0], *stages], self.frozen_stages, self.norm_eval)
        return self

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        x = images.permute(0, 2, 3, 1)
        feature_maps = []
        for entry, stage in zip(self.entries, self.stages, strict=True):
            x = entry(x)
            for block in stage.children():
                x = checkpoint(block, x, use_reentrant=False) if self.checkpointing and self.training else block(x)
            feature_maps.append(x)
        feature_maps[-1] = self.norm(x)
        return tuple(feature_maps[index].permute(0, 3, 1, 2) for index in self.out_indices)

    def init_weights(self) -> None:
        if self.pretrained and not self.is_init:
            try:
                stored = CheckpointLoader.load_checkpoint(self.pretrained, map_location="cpu")
            except OSError as error:
                raise UserError(
                    f"VMamba's weights could not be read from pretrained={self.pretrained}: {error}\n"
                    "Connect to the internet, or set the backbone's `pretrained` to a downloaded copy."
                ) from error
            self._load_official_weights(stored.get("model", stored))
        super().init_weights()

    def _load_official_weights(self, official_weights: dict[str, Tensor]) -> None:
        weights = convert_official_weights(official_weights)
        expected = self.state_dict()
        # Releases differ in whether a Linear is stored as a matrix or as a 1x1 convolution.
        mismatched_keys = [
            key
            for key in expected
            if key not in weights or weights[key].squeeze().shape != expected[key].squeeze().shape
        ]
        mismatched_keys += [key for key in weights if key not in expected]
        if mismatched_keys:
            raise UserError(
                f"pretrained={self.pretrained} does not match this VMamba: {len(mismatched_keys)} keys are missing, "
                f"unexpected or of another shape, such as {mismatched_keys[0]}. "
                "Set the backbone's dim, depths, state and expand to the checkpoint's."
            )
        self.load_state_dict({key: value.reshape(expected[key].shape) for key, value in weights.items()})


def convert_official_weights(official_weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """Convert an official VMamba classifier's state dict to this module's keys, without the classification layer."""
    weights: dict[str, Tensor] = {}
    for key, value in official_weights.items():
        for pattern, replacement in _KEY_REPLACEMENTS.items():
            key = re.sub(pattern, replacement, key)
        prefix, _, name = key.rpartition(".")
        if name in _STACKED_KEYS:
            weights |= {
                f"{prefix}.scans.{index}.{_STACKED_KEYS[name]}": chunk for index, chunk in enumerate(value.chunk(4))
            }
        elif prefix != "classifier.head":
            weights[key] = value
    return weights
