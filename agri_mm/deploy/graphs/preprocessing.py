"""The input conversion that every graph applies in place of a data preprocessor."""

from typing import Any

from torch import Tensor
from torch.nn import functional as F


def to_channels_first(images: Tensor) -> Tensor:
    """uint8 (batch, height, width, channels) -> float (batch, channels, height, width)."""
    return images.permute(0, 3, 1, 2).float()


def normalize_channels(pixels: Tensor, mean: Tensor, std: Tensor) -> Tensor:
    """Standardize (batch, channels, height, width) with one `mean` and `std` value for each channel.

    Channels come first because the runtimes are slow to broadcast along a last axis of length three or four.
    """
    return (pixels - mean.reshape(-1, 1, 1)) / std.reshape(-1, 1, 1)


def preprocess_detector_images(images: Tensor, preprocessor: Any, is_bgr: bool) -> Tensor:
    """Do to (batch, height, width, 3) what the `DetDataPreprocessor` does to a pipeline's BGR images."""
    height, width = map(int, images.shape[1:3])
    if preprocessor._channel_conversion == is_bgr:
        images = images.flip(3)
    if preprocessor._enable_normalize:  # Along whole rows, which keeps the channels last and is fast.
        mean, std = (values.flatten().expand(width, 3).flatten() for values in (preprocessor.mean, preprocessor.std))
        images = (images.reshape(-1, height, 3 * width).float() - mean).div_(std).view(-1, height, width, 3)
    pixels = to_channels_first(images)
    right_padding = -width % preprocessor.pad_size_divisor
    bottom_padding = -height % preprocessor.pad_size_divisor
    if right_padding or bottom_padding:
        pixels = F.pad(pixels, (0, right_padding, 0, bottom_padding), value=preprocessor.pad_value)
    return pixels
