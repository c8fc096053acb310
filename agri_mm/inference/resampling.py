"""Resampling and padding tiles, so that a network sees objects at their training size."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from agri_mm.inference.frames import get_image_size

_FULLY_SHARPENED_SCALE = 0.6
_MIN_SHARPENED_SCALE = 0.1  # Bounds the size of the kernel.
_PADDING_VALUE = 114


def pad_image(image: np.ndarray, size: Sequence[int]) -> np.ndarray:
    """Extend an image to the right and downward, so that resizing it to the network's input does not stretch it."""
    right, bottom = np.subtract(size, get_image_size(image)).clip(min=0).tolist()
    if not right and not bottom:
        return image
    return cv2.copyMakeBorder(image, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=(_PADDING_VALUE,) * 3)


def rescale_image(image: np.ndarray, scale: float) -> np.ndarray:
    """Shrink an image by `scale`, or enlarge it if `scale` is below 1."""
    size = np.maximum(1, np.round(np.divide(get_image_size(image), scale))).astype(int).tolist()
    resized = cv2.resize(image, size, interpolation=cv2.INTER_AREA if scale > 1 else cv2.INTER_CUBIC)
    return sharpen_enlarged(resized, scale)


def match_pixel_count(image: np.ndarray, size: Sequence[int]) -> np.ndarray:
    """Resample an image to the area of `size`, keeping its aspect ratio.

    The network's own bilinear resizing would leave a large image sharper, and a small one more blurred, than it leaves
    a training image, which changes the counts.
    """
    image_size = get_image_size(image)
    scale = math.sqrt(math.prod(image_size) / math.prod(size))
    if scale <= 2:
        return rescale_image(image, scale)
    # Bilinear sampling reads only a fraction of a large image, and the second step averages its aliasing.
    target_size = np.maximum(1, np.round(np.divide(image_size, scale))).astype(int)
    sampled = cv2.resize(image, (2 * target_size).tolist())
    return cv2.resize(sampled, target_size.tolist(), interpolation=cv2.INTER_AREA)


def sharpen_enlarged(image: np.ndarray, scale: float) -> np.ndarray:
    """Restore the edge contrast of an image that was enlarged from `scale`. Detectors miss blurred objects."""
    if scale >= 1:
        return image
    amount = min((1 - scale) / (1 - _FULLY_SHARPENED_SCALE), 1)
    blurred = cv2.GaussianBlur(image, (0, 0), 0.5 / max(scale, _MIN_SHARPENED_SCALE))  # Half of a source pixel.
    return cv2.addWeighted(image, 1 + amount, blurred, -amount, 0)
