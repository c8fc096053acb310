"""Choosing the red, green and blue bands of a file from the options and from the file's own tags."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from agri_mm.errors import UserError
from agri_mm.structures.image_options import ImageOptions

COLOUR_NAMES = "red", "green", "blue"

_RGB_INDICES = [0, 1, 2]
# A colour as a word of its own, as in "Band 3: Red" or "red_668nm", but not "Red edge" or "near infra-red".
_COLOUR_PATTERNS = [re.compile(rf"^{name[0]}$|(?<![a-z]){name}(?![a-z])") for name in COLOUR_NAMES]
_OTHER_BAND_PATTERN = re.compile("edge|infra|coastal")
_MAX_SAMPLE_COUNT = 100_000
_MAX_BLUE_TO_RED_RATIO = 1.15  # Soil and foliage both reflect more red than blue.


class BandChoice(NamedTuple):
    """The zero-based `indices` of red, green and blue.

    `is_disputed` is set if a model's stored bands and the file's tags disagree on which of them is red and which blue.
    """

    indices: list[int]
    is_disputed: bool = False

    def check_colours(self, pixels: np.ndarray, path: str | Path) -> None:
        """Raise a `UserError` if the choice is disputed and the (..., 3) RGB `pixels` look as if it were wrong.

        GDAL and OpenCV tag any three bands as RGB, so the files that a model was trained on may be tagged wrongly.
        """
        if self.is_disputed and is_mostly_blue(pixels):
            raise UserError(
                f"The model's --bands and the tags of {path} disagree on red and blue, and as bands "
                f"{_format_bands(self.indices)} the image is mostly blue. Pass --bands "
                f"{_format_bands(self.indices[::-1])} or --bands {_format_bands(self.indices)}: red, green and blue."
            )


def is_mostly_blue(pixels: np.ndarray) -> bool:
    """Return whether blue clearly exceeds red in most of the (..., 3) RGB `pixels`, as it does if they are swapped."""
    samples = pixels.reshape(-1, 3)
    red, _, blue = samples[:: len(samples) // _MAX_SAMPLE_COUNT + 1].astype(float).T
    return bool((blue / _MAX_BLUE_TO_RED_RATIO > red).sum() > (red > blue).sum() + len(red) / 4)


def choose_bands(
    interpretations: Sequence[str | None], descriptions: Sequence[str | None], options: ImageOptions, path: str | Path
) -> BandChoice:
    """Choose by `options.bands`, else by the file's descriptions or tags, else by `options.default_bands`.

    Args:
        interpretations: The colour tag of each band besides alpha.
        descriptions: The free-text name of each band, if the file has any.
        options: The given bands and the model's.
        path: The file, for messages.

    Raises:
        UserError: If a band is missing, or nothing tells which bands are red, green and blue.
    """
    band_count = len(interpretations)
    if options.bands:
        return BandChoice(_convert_to_indices(options.bands, band_count, path))
    described_indices = _find_colour_indices(descriptions[:band_count])
    declared_indices = described_indices or _find_colour_indices(interpretations)
    # Many writers tag the first three bands of any stack as RGB.
    is_reliable = bool(described_indices) or band_count == 3 or declared_indices != _RGB_INDICES
    default_indices = [band - 1 for band in options.default_bands or ()]
    is_disputed = (declared_indices or (_RGB_INDICES if band_count == 3 else None)) == default_indices[::-1]

    if declared_indices and is_reliable:
        if default_indices and max(default_indices) < band_count and set(default_indices) - set(declared_indices):
            raise UserError(
                f"{path} names bands {_format_bands(declared_indices)} as red, green and blue, but the model was "
                f"trained with --bands {_format_bands(default_indices)}. Pass --bands with one of the two."
            )
        return BandChoice(declared_indices, is_disputed)
    if options.default_bands:
        return BandChoice(_convert_to_indices(options.default_bands, band_count, path), is_disputed)
    if band_count not in (1, 3):
        raise UserError(f"{path} has {band_count} bands. Name the red, green and blue ones, as in --bands 3 2 1.")
    return BandChoice([0, 1, 2] if band_count == 3 else [0, 0, 0])


def _find_colour_indices(names: Sequence[str | None]) -> list[int] | None:
    """Return the indices of red, green and blue, or None unless `names` has exactly one of each."""
    texts = [(name or "").strip().lower() for name in names]
    candidates = [(index, text) for index, text in enumerate(texts) if not _OTHER_BAND_PATTERN.search(text)]
    matches = [[index for index, text in candidates if pattern.search(text)] for pattern in _COLOUR_PATTERNS]
    indices = [match[0] for match in matches if len(match) == 1]
    return indices if len(set(indices)) == 3 else None


def _convert_to_indices(bands: Sequence[int], band_count: int, path: str | Path) -> list[int]:
    if max(bands) > band_count:
        raise UserError(f"{path} has no band {max(bands)}: it has {band_count}. Correct --bands.")
    return [band - 1 for band in bands]


def _format_bands(indices: Sequence[int]) -> str:
    return " ".join(str(index + 1) for index in indices)
