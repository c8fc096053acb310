"""Images as the Python API accepts them: paths or arrays, one or many."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.images import read_image
from agri_mm.fileio.stream_names import build_stream_name, is_url
from agri_mm.fileio.video import is_video
from agri_mm.structures.image_options import ImageOptions

ImageInput = str | Path | np.ndarray


def iterate_image_inputs(images: ImageInput | Iterable[ImageInput]) -> Iterator[ImageInput]:
    """Yield each image of an iterable or of an array with four axes, or else the single image.

    Raises:
        UserError: If a path is a URL or a video.
        ValueError: If an array is not RGB uint8 (height, width, 3).
    """
    is_single = isinstance(images, str | Path) or (isinstance(images, np.ndarray) and images.ndim < 4)
    for image in [images] if is_single else images:  # type: ignore[union-attr]
        if isinstance(image, str | Path):
            if is_url(image) or is_video(Path(image)):
                name = build_stream_name(image) if is_url(image) else image  # A URL may hold a password.
                raise UserError(f"{name} is not an image file. Pass a video or a stream to a detector's predict_video.")
            yield image
            continue
        pixels = np.asarray(image)
        if pixels.dtype != np.uint8 or pixels.shape[2:] != (3,) or not pixels.size:
            raise ValueError(f"An image is a path or RGB uint8 (height, width, 3), not {pixels.dtype} {pixels.shape}.")
        yield pixels


def load_image_input(image: ImageInput, options: ImageOptions, min_size: tuple[int, int] | None = None) -> np.ndarray:
    """Return an array unchanged, or read a path with `read_image`."""
    return image if isinstance(image, np.ndarray) else read_image(image, options, min_size=min_size)
