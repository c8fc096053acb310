"""The white level: the value that becomes 255 in images of more than 8 bits."""

import math
import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from agri_mm.errors import UserError

_BIT_DEPTHS = 8, 10, 12, 14, 16
_MAX_SAMPLE_COUNT = 1 << 18
_MAX_REFLECTANCE = 2  # Floating-point values that mostly stay below this are reflectance.
# Brightness over white level. 12-bit values under a 16-bit level are just below the lower limit.
_FITTING_RATIO_RANGE = 1 / 16, 2
_MAX_DEFAULT_RATIO = 1.25  # A model's level may have been stretched, and would clip a brighter input.
# Values that fill less of their bit depth are stretched to the brightness of an ordinary 8-bit image.
_MIN_FILLED_FRACTION = 0.5
_STRETCHED_FRACTION = 0.8
_MAX_RATIO_TO_MEDIAN = 8  # An image this much brighter than an input's median one has another encoding.


def measure_brightness(pixels: np.ndarray) -> float:
    """Return the top of the values in (..., bands) `pixels` without outliers, or 0 if they are all blank.

    That is the 99th percentile. Black, NaN and the maximum of an integer dtype, which fill borders, do not count.
    """
    pixels = pixels.reshape(-1, pixels.shape[-1])
    if len(pixels) > _MAX_SAMPLE_COUNT:  # A regular stride could follow the crop rows.
        pixels = pixels[np.random.default_rng(0).integers(len(pixels), size=_MAX_SAMPLE_COUNT)]
    if pixels.dtype == bool:
        return 1
    is_float = pixels.dtype.kind == "f"
    values = pixels.max(axis=1)
    values = values[(values > 0) & (values < (np.finfo if is_float else np.iinfo)(pixels.dtype).max)]
    if not values.size:
        return 0
    median, p90, p99, p999 = np.percentile(values.astype(float), [50, 90, 99, 99.9], method="higher").tolist()
    # Sparse seedlings on uniform soil are above the 99th percentile, and the soil must not become white.
    brightness = max(p99, min(p999, 1.2 * median))
    return min(brightness, 1) if is_float and p90 < _MAX_REFLECTANCE else brightness


def choose_white_level(
    brightnesses: Iterable[float], default_white: float | None = None, training_brightness: float | None = None
) -> float:
    """Return one white level for images of these `brightnesses`.

    That is `default_white` if they fit it. Otherwise it is 1 for reflectance, or the maximum of the smallest usual bit
    depth that holds them, unless that would leave them dim. Dim images are stretched so that the median one has
    `training_brightness`, a fraction of white, or else so that the brightest one looks like an ordinary 8-bit image.
    """
    values = sorted(filter(None, brightnesses))
    if not values:
        return default_white or 2 ** _BIT_DEPTHS[-1] - 1
    median = values[len(values) // 2]
    limit = _MAX_RATIO_TO_MEDIAN * median
    brightness = max(value for value in values if value <= limit)
    if (
        default_white
        and _fits_white_level(brightness, default_white)
        and brightness <= _MAX_DEFAULT_RATIO * default_white
    ):
        return default_white
    white = next((2**bits - 1 for bits in (1, *_BIT_DEPTHS) if brightness <= 2**bits - 1), math.ceil(brightness))
    if brightness >= _MIN_FILLED_FRACTION * white:
        return white
    stretched_white = brightness / _STRETCHED_FRACTION
    if training_brightness:
        stretched_white = min(max(median / training_brightness, brightness), white)
    return float(f"{stretched_white:.2g}") if white == 1 else math.ceil(stretched_white)


def check_white_level(brightness: float, white: float, path: str | Path) -> None:
    """Raise a `UserError` if the white level `white` would make the image at `path` nearly black or white."""
    if brightness and not _fits_white_level(brightness, white):
        colour = "white" if brightness > white else "black"
        raise UserError(
            f"{path} has values up to {brightness:g}, and would be nearly {colour} at the white level {white:g}. "
            "Process it apart from images of another range, or pass --white."
        )


def format_white_level(subject: str, white: float, default_white: float | None = None) -> str:
    """Return the message that states the white level of `subject`, and whether it replaces a model's."""
    message = f"{subject}: 0 to {white:g} is scaled to 0 to 255."
    if default_white not in (None, white):
        message += f" The model's white level, {default_white:g}, does not fit these values."
    return f"{message} --white sets another range."


def print_white_level(subject: str, white: float, default_white: float | None = None) -> None:
    """Print `format_white_level` to standard error."""
    print(format_white_level(subject, white, default_white), file=sys.stderr)


def convert_to_uint8(pixels: np.ndarray, white: float | None = None) -> np.ndarray:
    """Scale 0..white to 0..255. 8-bit images are unchanged; NaN and negative no-data values become black."""
    if pixels.dtype == np.uint8:
        return pixels
    white = white or choose_white_level([measure_brightness(pixels)])
    with np.errstate(over="ignore"):  # A float64 no-data value becomes infinite.
        scaled = np.nan_to_num(pixels.astype(np.float32), copy=False)
    scaled.clip(0, white, out=scaled)
    scaled *= 255 / white
    return scaled.round(out=scaled).astype(np.uint8)


def _fits_white_level(brightness: float, white: float) -> bool:
    low, high = _FITTING_RATIO_RANGE
    if white <= 1:  # Reflectance has a fixed range, however dark the scene is.
        low = 0
    return low <= brightness / white <= high
