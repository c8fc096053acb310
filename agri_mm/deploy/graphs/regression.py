"""Regressors with their preprocessing, test-time flips and optional depth model as one module."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.deploy.graphs.preprocessing import normalize_channels, to_channels_first
from agri_mm.fileio.sensor_depth import scale_depth

type DepthRange = Sequence[float]  # Low and high, in the sensor's unit.


class RegressorGraph(nn.Module):
    """The mean of an ensemble's members, as the backend of `inference.exported_regressor.ExportedRegressor`.

    Members with identical backbone weights share one forward pass through the backbone.

    Args:
        members: The regressors of an ensemble, or a single one.
        depth_model: A `DepthGraph`, for members that were trained on estimated depth.
        member_depth_ranges: For sensor depth, the range by which each member's training depth was scaled.
        input_depth_range: The range by which the graph's `depth` is scaled. It contains every member's range.
    """

    def __init__(
        self,
        members: Sequence[Any],
        depth_model: nn.Module | None = None,
        member_depth_ranges: Sequence[DepthRange] = (),
        input_depth_range: DepthRange = (),
    ) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)
        self.depth_model = depth_model
        self.member_depth_ranges = member_depth_ranges
        self.input_depth_range = input_depth_range
        self.shares_backbone = all(_can_share_backbone(members[0], member) for member in members)
        if self.shares_backbone:
            for member in members:
                member.backbone = members[0].backbone

    def forward(
        self,
        images: Tensor,
        depth: Tensor | None = None,
        is_rotated: Tensor | None = None,
        covariates: Tensor | None = None,
    ) -> dict[str, Tensor]:
        """Predict the targets.

        Args:
            images: RGB uint8 (batch, height, views * width, 3).
            depth: Scaled sensor depth (batch, height, views * width). With `depth_model`, that model's input images,
                which an export names `depth_images`.
            is_rotated: See `DepthGraph`. An export names it `turned`.
            covariates: (batch, covariates), for members that take any. They may follow the last given input directly.

        Returns:
            `score` (batch, targets), `map` if the head predicts one, and `embedding` (batch, channels).
        """
        if self.members[0].covariates and covariates is None:
            *others, covariates = (tensor for tensor in (depth, is_rotated) if tensor is not None)
            depth = others[0] if others else None
        if self.depth_model is not None:
            depth = self.depth_model(depth, is_rotated)
        member_outputs = []
        maps_by_flip = None
        member: Any
        for index, member in enumerate(self.members):
            if maps_by_flip is None or not self.shares_backbone:
                maps_by_flip = list(member.extract_flip_features(self._build_member_inputs(index, images, depth)))
            member_outputs.append(member.predict_from_features(maps_by_flip, covariates=covariates))
        names = [name for name in ("score", "map", "embedding") if name in member_outputs[0]]
        return {name: torch.stack([outputs[name] for outputs in member_outputs]).mean(dim=0) for name in names}

    def _build_member_inputs(self, member_index: int, images: Tensor, depth: Tensor | None) -> Tensor:
        pixels = to_channels_first(images)
        if depth is not None:
            if self.member_depth_ranges:
                depth = _rescale_depth(depth, self.input_depth_range, self.member_depth_ranges[member_index])
            pixels = torch.cat([pixels, depth[:, None]], dim=1)
        preprocessor: Any = self.members[member_index].data_preprocessor
        channel_count = 3 if depth is None else 4
        return normalize_channels(pixels, preprocessor.mean[:channel_count], preprocessor.std[:channel_count])


def _can_share_backbone(first: Any, second: Any) -> bool:
    """Compare two folds of one config, which can differ only in their weights and their depth range."""
    if not first.backbone or first.depth_backbone:
        return False
    return all(map(torch.equal, first.backbone.state_dict().values(), second.backbone.state_dict().values()))


def _rescale_depth(depth: Tensor, source_range: DepthRange, target_range: DepthRange) -> Tensor:
    """Convert the result of `scale_depth` for `source_range` to its result for `target_range`, a subrange."""
    if tuple(source_range) == tuple(target_range):
        return depth
    source_low, source_high = scale_depth(np.array(target_range), *source_range).tolist()
    target_low, target_high = scale_depth(np.array(target_range), *target_range).tolist()
    minimum, maximum = scale_depth(np.array([-np.inf, np.inf]), *source_range).tolist()
    factor = (target_high - target_low) / (source_high - source_low or 1)
    rescaled = target_low + (depth - source_low) * factor
    return rescaled.clamp(minimum, maximum) * (depth > 0)  # Invalid pixels stay 0.


class DepthGraph(nn.Module):
    """A transformers depth model with the preprocessing and post-processing that the image loader applies.

    Args:
        model: The depth estimator. A Depth Anything head is replaced in place.
        processor: Its image processor.
        output_size: Width and height of the depth map.
    """

    mean: Tensor
    std: Tensor

    def __init__(self, model: Any, processor: Any, output_size: Sequence[int]) -> None:
        super().__init__()
        self.model = model
        self.output_size = output_size
        if model.config.model_type == "depth_anything":
            model.head = _DynamicSizeHead(model.head)
        self.register_buffer("mean", torch.tensor(processor.image_mean) / processor.rescale_factor)
        self.register_buffer("std", torch.tensor(processor.image_std) / processor.rescale_factor)

    def forward(self, images: Tensor, is_rotated: Tensor) -> Tensor:
        """RGB uint8 (batch, height, width, 3) -> depth in [0, 1] at `output_size`.

        Where `is_rotated` (batch,) is positive, the map is rotated 90 degrees counter-clockwise before resizing.
        """
        pixels = normalize_channels(to_channels_first(images), self.mean, self.std)
        depth = self.model(pixel_values=pixels).predicted_depth
        depth = depth - depth.amin(dim=(1, 2), keepdim=True)
        depth = depth / depth.amax(dim=(1, 2), keepdim=True).clamp(min=1e-30)
        rotated_depth = depth.flip(2).mT
        return torch.where(is_rotated[:, None, None] > 0, self._resize_area(rotated_depth), self._resize_area(depth))

    def _resize_area(self, depth: Tensor) -> Tensor:
        width, height = self.output_size
        row_weights = _compute_area_weights(depth.shape[1], height)
        column_weights = _compute_area_weights(depth.shape[2], width)
        return row_weights @ depth @ column_weights.mT


class _DynamicSizeHead(nn.Module):
    """Depth Anything's head. The original casts its output size to Python integers, which tracing makes constant."""

    def __init__(self, head: Any) -> None:
        super().__init__()
        self.level_index = head.head_in_index
        self.patch_size = head.patch_size
        self.input_conv = head.conv1
        # The original's last step, a constant factor, is omitted because the scaling to [0, 1] cancels it.
        self.output_layers = nn.Sequential(head.conv2, head.activation1, head.conv3, head.activation2)

    def forward(self, feature_maps: Sequence[Tensor], row_count: int, column_count: int) -> Tensor:
        size = row_count * self.patch_size, column_count * self.patch_size
        features = self.input_conv(feature_maps[self.level_index])
        features = F.interpolate(features, size, mode="bilinear", align_corners=True)
        return self.output_layers(features)[:, 0]


def _compute_area_weights(input_length: int, output_length: int) -> Tensor:
    """Return (output, input): the fraction of each output pixel that each input pixel covers.

    ONNX has no area interpolation.
    """
    input_starts = torch.arange(input_length).float()
    step = (input_starts[-1] + 1) / output_length
    output_starts = torch.arange(output_length).float()[:, None] * step
    overlaps = torch.minimum(output_starts + step, input_starts + 1) - torch.maximum(output_starts, input_starts)
    return overlaps.clamp(min=0) / step
