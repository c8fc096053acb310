"""Sharing one scale among similar images, so that a directory or a video pays for its estimate once."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import RLock

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.images import read_image, read_image_size
from agri_mm.inference.frames import get_image_size
from agri_mm.inference.texture import TEXTURE_SAMPLE_SIDE, measure_texture_level
from agri_mm.structures.image_options import ImageOptions

type Size = tuple[int, int]

_SAMPLE_COUNT = 16  # Of the files of one size.
_MAX_REFERENCE_COUNT = 64  # Of a stream's images of one size.
_NEIGHBOUR_COUNT = 3
_MIN_AGREEING_COUNT = 2
_MAX_TEXTURE_DIFFERENCE = 0.3  # Between similar images. Twice the width of the field makes about 0.5.
_MAX_SCALE_RATIO = 1.3  # Between references that agree.


@dataclass(frozen=True)
class Framing:
    """What an examination found: the `scale` to tile an image at, or None if it is framed as the training images."""

    scale: float | None


@dataclass(frozen=True)
class _Reference:
    texture_level: float
    framing: Framing | None


class ScaleReferences:
    """Gives an image the framing on which examined images of its size and texture agree, or else examines it.

    The references are from an evenly spaced sample of the files passed to `set_files`, so neither their order, sharding
    nor resuming changes a result. For other images they are the first ones that were examined.

    Args:
        examine_image: Returns an image's framing, or None if it has too few detections to tell.
    """

    def __init__(self, examine_image: Callable[[np.ndarray], Framing | None]) -> None:
        self._examine_image = examine_image
        self._stream_references: dict[Size, list[_Reference]] = defaultdict(list)
        self._lock = RLock()  # Files are loaded in several threads.
        self.set_files([], ImageOptions())

    def set_files(self, paths: Sequence[Path], options: ImageOptions) -> None:
        """Name all image files of the run. They are opened only when they are needed."""
        self._paths = paths
        self._options = options
        self._paths_by_size: dict[Size, list[Path]] | None = None
        self._file_references: dict[Size, list[_Reference]] = {}

    def has_sample(self, size: Size) -> bool:
        """Return whether the references of `size` are files."""
        return len(self._list_paths(size)) > _MIN_AGREEING_COUNT

    def is_like_untiled_sample(self, size: Size, read_reduced_image: Callable[[], np.ndarray]) -> bool:
        """Return whether `find_framing` would leave a file of `size` untiled without examining it."""
        references = self._get_file_references(size)
        if sum(reference.framing == Framing(None) for reference in references) < _MIN_AGREEING_COUNT:
            return False
        level = measure_texture_level(read_reduced_image())
        return _find_shared_framing(level, _sort_by_texture(references, level)) == Framing(None)

    def find_framing(self, image: np.ndarray) -> Framing | None:
        """Return the framing of `image`, or None if neither it nor the images of its size show one."""
        size = get_image_size(image)
        file_references = self._get_file_references(size)
        references = file_references or self._stream_references[size]
        level = measure_texture_level(image)
        neighbours = _sort_by_texture(references, level)
        if framing := _find_shared_framing(level, neighbours):
            return framing
        if neighbours and file_references and neighbours[0].texture_level == level:  # It is one of the sample.
            framing = neighbours[0].framing
        else:
            framing = self._examine_image(image)
        if framing and not file_references and len(references) < _MAX_REFERENCE_COUNT:
            references.append(_Reference(level, framing))
        # Bare soil has another texture than the plants around it.
        return framing or _find_consensus([other.framing for other in neighbours])

    def read_sample(self, size: Size, count: int, min_size: Size) -> Iterator[tuple[Path, np.ndarray]]:
        """Yield up to `count` files of `size`, or none if they are few. See `read_image` for `min_size`."""
        paths = self._list_paths(size)
        count = min(len(paths), count) if self.has_sample(size) else 0
        for index in np.linspace(0, len(paths) - 1, count).round().astype(int):
            with suppress(UserError):  # The error recurs when the file is predicted.
                yield paths[index], read_image(paths[index], self._options, min_size=min_size)

    def _get_file_references(self, size: Size) -> list[_Reference]:
        with self._lock:
            if size not in self._file_references:
                self._file_references[size] = self._examine_sample(size)
            return self._file_references[size]

    def _examine_sample(self, size: Size) -> list[_Reference]:
        """Examine from the finest texture on, since two untiled references then stand for all the other files."""
        sample = self.read_sample(size, _SAMPLE_COUNT, (TEXTURE_SAMPLE_SIDE,) * 2)
        references: list[_Reference] = []
        for level, path in sorted((measure_texture_level(image), path) for path, image in sample):
            if not _find_shared_framing(level, _sort_by_texture(references, level)):
                image = read_image(path, self._options)
                references.append(_Reference(measure_texture_level(image), self._examine_image(image)))
        return references

    def _list_paths(self, size: Size) -> list[Path]:
        with self._lock:
            if self._paths_by_size is None:
                self._paths_by_size = defaultdict(list)
                for path in sorted(self._paths):
                    with suppress(UserError):  # The error recurs when the file is predicted.
                        self._paths_by_size[read_image_size(path)].append(path)
            return self._paths_by_size[size]


def _sort_by_texture(references: Sequence[_Reference], texture_level: float) -> list[_Reference]:
    return sorted(references, key=lambda reference: abs(reference.texture_level - texture_level))


def _find_shared_framing(texture_level: float, neighbours: Sequence[_Reference]) -> Framing | None:
    return _find_consensus([other.framing for other in neighbours if _is_similar(texture_level, other)])


def _is_similar(texture_level: float, reference: _Reference) -> bool:
    """A coarser texture than that of an untiled reference shows no wider field either."""
    difference = texture_level - reference.texture_level
    is_untiled = reference.framing == Framing(None)
    return difference >= -_MAX_TEXTURE_DIFFERENCE and (is_untiled or difference <= _MAX_TEXTURE_DIFFERENCE)


def _find_consensus(framings: Sequence[Framing | None]) -> Framing | None:
    """Return the framing on which the first few of `framings` agree, if they do."""
    votes = list(filter(None, framings))[:_NEIGHBOUR_COUNT]
    scales = [vote.scale for vote in votes if vote.scale]
    if len(votes) - len(scales) >= _MIN_AGREEING_COUNT:
        return Framing(None)
    if len(scales) < _MIN_AGREEING_COUNT:
        return None
    median = float(np.median(scales))
    agreeing = [scale for scale in scales if abs(math.log(scale / median)) <= math.log(_MAX_SCALE_RATIO) / 2]
    return Framing(median) if len(agreeing) >= _MIN_AGREEING_COUNT else None
