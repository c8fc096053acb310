"""Decode a mask image into one integer for each pixel: its index or grey level, or its packed colour."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps

from agri_mm.errors import UserError

_COLOUR_FLAG = 1 << 24  # Separates colours from 16-bit values.
_MAX_RAMP_LENGTH = 2  # Pixels.
_MIN_BLURRED_RAMP_FRACTION = 0.1
_MIN_COLOUR_DISTANCE = 32  # In the channel that differs most. Noise or blending would confuse closer colours.
_MAX_COLOUR_NOISE = 48
_LOSSLESS_ADVICE = "Save the masks as PNG from their source, and resize them only by nearest neighbour."


def pack_colour(red: int, green: int, blue: int) -> int:
    """Return the value of a colour. That of a grey is its level, so RGB and single-channel files agree."""
    return red if red == green == blue else _COLOUR_FLAG | red << 16 | green << 8 | blue


def format_value(value: int) -> str:
    return f"#{value - _COLOUR_FLAG:06x}" if value >= _COLOUR_FLAG else str(value)


@contextmanager
def open_mask(path: Path) -> Iterator[Image.Image]:
    """Open an image lazily. An exception in the block becomes a `UserError` that names `path`."""
    try:
        with Image.open(path) as image:
            yield image
    except (UserError, MemoryError):
        raise
    except Exception as error:  # Decoders raise exceptions of every type for damaged files.
        raise UserError(f"{path} cannot be read as a mask ({error}). Save it again as PNG.") from error


def read_palette(path: Path) -> list[int] | None:
    """Return the value of each colour in a file's palette, if it has one."""
    with open_mask(path) as image:
        if image.mode != "P":
            return None
        return _pack_pixels(np.array(image.getpalette(), np.uint8).reshape(1, -1, 3))[0].tolist()


def read_values(path: Path, orientation: int, *, use_indices: bool) -> tuple[np.ndarray, bool]:
    """Return the int32 values (height, width) of an upright mask, and whether the file is a JPEG.

    Args:
        path: The mask. Its transparent pixels have the value 0.
        orientation: An EXIF orientation to apply in place of the file's own, unless it is 1.
        use_indices: Whether a palette's indices are the values, instead of its colours.
    """
    with open_mask(path) as file:
        is_jpeg = file.format in ("JPEG", "MPO")
        file.load()
        if orientation != 1:
            file.getexif()[ExifTags.Base.Orientation] = orientation
        image = ImageOps.exif_transpose(file)
        if image.mode in ("L", "F") or image.mode.startswith("I") or (image.mode == "P" and use_indices):
            values = np.asarray(image)
            if image.mode == "F" and not (np.isfinite(values).all() and (values % 1 == 0).all()):
                raise UserError(f"{path} holds fractions, not classes. Threshold it, and save it as PNG.")
            return values.astype(np.int32), is_jpeg
        pixels = np.asarray(image.convert("RGBA"))
    values = _pack_pixels(pixels)
    alpha = pixels[..., 3]
    if alpha.min() < 255:
        is_opaque = alpha > alpha.max() // 2
        values = values * is_opaque if values.any() else 255 * is_opaque.astype(np.int32)
    return values, is_jpeg


def find_distinct_values(values: np.ndarray) -> np.ndarray:
    """Equal to `np.unique`, and much faster for the long runs of a mask."""
    flat_values = values.ravel()
    return np.unique(flat_values[_find_run_starts(flat_values)])


def find_ramps(values: np.ndarray) -> tuple[np.ndarray, int]:
    """Return the value of each short run whose brightness is between its neighbours', and the number of runs."""
    flat_values = values.ravel()
    starts = _find_run_starts(flat_values)
    run_values = flat_values[starts]
    signs = np.sign(np.diff(_unpack_values(run_values).sum(axis=-1)))
    is_ramp = (signs[:-1] * signs[1:] > 0) & (np.diff(starts)[1:] <= _MAX_RAMP_LENGTH)
    return run_values[1:-1][is_ramp], len(starts)


def restore_values(values: np.ndarray, is_jpeg: bool, listed_colours: Collection[int], path: Path) -> np.ndarray:
    """Undo JPEG compression and anti-aliasing. An exact mask is returned as it is.

    The original colours are `listed_colours`, or else a lossless file's flat ones, or else the fully saturated ones.

    Raises:
        UserError: The original values cannot be determined.
    """
    colours = list(listed_colours)
    if not is_jpeg:
        ramp_values, run_count = find_ramps(values)
        ramp_values = ramp_values[(ramp_values >= _MIN_COLOUR_DISTANCE) & ~np.isin(ramp_values, colours)]
        if len(ramp_values) < _MIN_BLURRED_RAMP_FRACTION * run_count:
            return values
        flat_values = _find_flat_values(values, 5)
        colours = colours or (flat_values.tolist() if len(flat_values) > 1 else [])
    if not colours:
        is_grey = values.max() < _COLOUR_FLAG
        colours = [0, 255] if is_grey else [pack_colour(*colour) for colour in product((0, 255), repeat=3)]
    restored = _snap_to_colours(values, sorted({0, *colours}))
    if restored is not None:
        # Class indices differ by less than the noise, so several flat values would become one colour.
        flat_values = _find_flat_values(values, 17)
        is_erased = values.min() != values.max() and restored.min() == restored.max()
        flat_colours = {restored.flat[(values == value).argmax()] for value in flat_values}
        if not is_erased and len(flat_colours) == len(flat_values):
            return restored
    raise UserError(
        f"{path} is {'JPEG-compressed' if is_jpeg else 'anti-aliased'}, and its classes cannot be told apart. "
        f"{_LOSSLESS_ADVICE} If its colours are distinct, list them in labelmap.txt, as in weed:128,0,0."
    )


def build_interpolation_error(path: Path) -> UserError:
    return UserError(f"{path} is anti-aliased: its edges have values between those of two classes. {_LOSSLESS_ADVICE}")


def _pack_pixels(pixels: np.ndarray) -> np.ndarray:
    red, green, blue = (pixels[..., channel].astype(np.int32) for channel in range(3))
    return np.where((red == green) & (green == blue), red, _COLOUR_FLAG | red << 16 | green << 8 | blue)


def _unpack_values(values: np.ndarray) -> np.ndarray:
    is_colour = values >= _COLOUR_FLAG
    return np.stack([np.where(is_colour, values >> shift & 255, values) for shift in (16, 8, 0)], axis=-1)


def _find_run_starts(flat_values: np.ndarray) -> np.ndarray:
    return np.append(0, np.flatnonzero(flat_values[1:] != flat_values[:-1]) + 1)


def _find_flat_values(values: np.ndarray, side: int) -> np.ndarray:
    """Return the values that fill a square of about `side` pixels."""
    is_edge = np.zeros(values.shape, np.uint8)
    is_edge[1:] = values[1:] != values[:-1]
    is_edge[:, 1:] |= values[:, 1:] != values[:, :-1]
    is_flat = cv2.dilate(is_edge, np.ones((side - 1, side - 1), np.uint8)) == 0
    return find_distinct_values(values[is_flat]) if is_flat.any() else np.zeros(0, np.int32)


def _snap_to_colours(values: np.ndarray, packed_colours: Sequence[int]) -> np.ndarray | None:
    """Give each pixel one of `packed_colours`, which start with 0. Return None if a region is far from all."""
    colours = _unpack_values(np.array(packed_colours))
    separation = np.abs(colours[:, None] - colours).max(axis=2)[np.triu_indices(len(colours), 1)].min(initial=255)
    pixels = _unpack_values(values)
    if separation < _MIN_COLOUR_DISTANCE or pixels.max() > 255:
        return None
    pixels = pixels.astype(np.uint8)
    tolerance = min(_MAX_COLOUR_NOISE, (separation - 1) // 2)
    restored = np.full(values.shape, -1, np.int32)
    for value, colour in zip(packed_colours, colours.astype(float), strict=True):
        is_near = cv2.inRange(pixels, colour - tolerance, colour + tolerance)
        restored[cv2.morphologyEx(is_near, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8)) > 0] = value
    is_blend = restored < 0
    neighbourhood = np.ones((9, 9), np.uint8)
    if cv2.erode(is_blend.view(np.uint8), neighbourhood, borderValue=0).any():
        return None

    # A blend of two colours can resemble a third, so a pixel beside foreground takes a colour that is beside it.
    blends = pixels[is_blend].astype(np.float32)
    distances = np.stack([np.square(blends - colour).sum(axis=1) for colour in colours])
    is_adjacent = np.stack(
        [cv2.dilate((restored == value).view(np.uint8), neighbourhood)[is_blend] > 0 for value in packed_colours[1:]]
    )
    distances[1:][~is_adjacent & is_adjacent.any(axis=0)] = np.inf
    restored[is_blend] = np.array(packed_colours)[distances.argmin(axis=0)]
    return restored
