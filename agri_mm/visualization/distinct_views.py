"""Keeping near-identical frames of a video out of a report's examples."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from agri_mm.fileio.images import read_image
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.image_options import ImageOptions
from agri_mm.utils.registration import Texture, compute_overlap, refine_transform

_TEXTURE_SIZE = 128, 128
_MIN_OVERLAP = 0.7
_MAX_EXAMINED_COUNT = 60


def select_distinct_views(records: Sequence[ImageRecord], count: int, image_options: ImageOptions) -> list[int]:
    """Return the first `count` indices into `records`, without the images that nearly repeat an earlier one.

    An image may be listed several times, and does not repeat itself. Only the first few dozen images are examined.
    """
    indices: list[int] = []
    textures: list[Texture] = []
    is_distinct: dict[Path, bool] = {}
    for index, record in enumerate(records):
        if len(indices) == count or len(is_distinct) == _MAX_EXAMINED_COUNT:
            break
        if record.path not in is_distinct:
            texture = Texture.from_image(read_image(record.path, image_options), _TEXTURE_SIZE)
            is_distinct[record.path] = not any(_is_same_view(earlier, texture) for earlier in textures)
            if is_distinct[record.path]:
                textures.append(texture)
        if is_distinct[record.path]:
            indices.append(index)
    return indices


def _is_same_view(first: Texture, second: Texture) -> bool:
    registration = refine_transform(first, second, np.eye(3))
    return registration is not None and compute_overlap(registration.transform, _TEXTURE_SIZE) >= _MIN_OVERLAP
