"""Windowed reading of a GeoTIFF orthomosaic, or of any very large TIFF."""

import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any
from warnings import catch_warnings

import cv2
import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.bands import choose_bands
from agri_mm.fileio.white_level import choose_white_level, convert_to_uint8, measure_brightness, print_white_level
from agri_mm.geo.georeference import Georeference
from agri_mm.geo.sidecars import has_sidecar_transform
from agri_mm.structures.image_options import ImageOptions
from agri_mm.utils.imports import import_extra

_GEOREFERENCE_TAGS = "ModelTiepointTag", "ModelTransformationTag"
_MAX_IN_MEMORY_PIXELS = 100_000_000  # A larger TIFF is read in windows even without a georeference.
_CACHE_BYTES_RANGE = 32 << 20, 768 << 20  # GDAL's default is a twentieth of the machine's memory.
_BLANK_KERNEL = np.ones((15, 15), np.uint8)  # A pure black or white region of this size is no-data.
_SAMPLE_GRID_SIDE = 16  # The white level is measured in this many windows in x and in y.
_SAMPLE_WINDOW_SIDE = 64
_MIN_SAMPLE_COUNT = 20_000


def is_orthomosaic(path: Path) -> bool:
    """Return whether `path` is a TIFF that is georeferenced, or too large to read at once."""
    if path.suffix.lower() not in (".tif", ".tiff"):
        return False
    from tifffile import TiffFile

    try:
        with TiffFile(path) as tiff:
            page = tiff.pages.first
            is_georeferenced = any(tag in page.tags for tag in _GEOREFERENCE_TAGS) or has_sidecar_transform(path)
            return is_georeferenced or page.imagewidth * page.imagelength > _MAX_IN_MEMORY_PIXELS
    except Exception:  # The image reader reports the error.
        return False


class RasterOverview:
    """Every `step`-th pixel of a raster of `size`, assembled from its windows into the uint8 array `pixels`."""

    def __init__(self, size: Sequence[int], step: int, channel_count: int | None = None) -> None:
        self.step = step
        shape = [math.ceil(size[1] / step), math.ceil(size[0] / step)]
        if channel_count is not None:
            shape.append(channel_count)
        self.pixels = np.zeros(shape, np.uint8)

    def add_window(self, window: np.ndarray, pixels: np.ndarray) -> None:
        """Copy the samples that lie in the xyxy `window`, whose content is `pixels`."""
        column, row = -(-window[:2] // self.step)
        x_offset, y_offset = -window[:2] % self.step
        samples = pixels[y_offset :: self.step, x_offset :: self.step]
        self.pixels[row : row + samples.shape[0], column : column + samples.shape[1]] = samples


class Orthomosaic:
    """An open raster, resampled to a working size by `set_zoom`.

    Args:
        dataset: An open rasterio dataset.
        options: The bands and the white level.

    Attributes:
        georeference: That of the file's pixels, or None.
        file_size: Width and height in file pixels.
        size: Width and height in working pixels.
        scale: The number of file pixels in one working pixel, in x and y.

    Raises:
        UserError: If the raster has a palette, or a wrong CRS, or `options` does not fit it.
    """

    def __init__(self, dataset: Any, options: ImageOptions) -> None:
        self.name = dataset.name
        self.georeference = Georeference.from_dataset(dataset)
        self._dataset = dataset
        self._options = options
        self._white_level = options.white

        interpretations = [interpretation.name for interpretation in dataset.colorinterp]
        if "palette" in interpretations:
            raise UserError(f"{self.name} has a palette. Convert it: gdal_translate -expand rgb IN OUT")
        self._alpha_band = dataset.count if interpretations[-1] == "alpha" else None
        colour_band_count = dataset.count - 1 if self._alpha_band else dataset.count
        self._band_choice = choose_bands(interpretations[:colour_band_count], dataset.descriptions, options, self.name)
        self._bands = [index + 1 for index in self._band_choice.indices]

        self.file_size = np.array([dataset.width, dataset.height])
        self.set_zoom(1)

    def set_zoom(self, zoom: float | np.ndarray) -> None:
        """Set the working size to `file_size * zoom`. `zoom` may be a pair, for pixels that are not square."""
        self.size = np.maximum(1, (self.file_size * zoom).round().astype(int))
        self.scale = self.file_size / self.size

    def require_georeference(self, flag: str) -> Georeference:
        """Return `georeference`, or raise a `UserError` saying that `flag` needs one."""
        if self.georeference is None:
            raise UserError(f"{self.name} has no coordinate system, and {flag} needs one. Assign it in QGIS.")
        return self.georeference

    def fit_white_level(self) -> None:
        """Choose and print one white level from a sample of the raster, unless one was given or it has 8 bits.

        Raises:
            UserError: If the sample shows that red and blue may be swapped.
        """
        needs_white_level = not self._white_level and self._dataset.dtypes[0] != "uint8"
        if not needs_white_level and not self._band_choice.is_disputed:
            return
        samples = self._sample_valid_pixels()
        self._band_choice.check_colours(samples, self.name)
        if needs_white_level:
            defaults = self._options.default_white, self._options.training_brightness
            self._white_level = choose_white_level([measure_brightness(samples)], *defaults)
            print_white_level(self.name, self._white_level, self._options.default_white)

    def read_window(self, window: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the RGB uint8 content of an xyxy window in working pixels, and the mask of pixels that have data."""
        start = window[:2] * self.scale
        stop = np.minimum(window[2:] * self.scale, self.file_size)
        resampling = "lanczos" if self.scale.min() > 1 else "cubic"  # Averaging blurs, which loses detections.
        pixels, is_valid = self._read_bands(start, stop, window[2:] - window[:2], resampling)
        rgb = convert_to_uint8(pixels, self._white_level)
        # Many orthomosaics have a black or white border that they do not declare as no-data.
        for level in (0, 255):
            is_blank = cv2.inRange(rgb, (level,) * 3, (level,) * 3)
            if is_blank.any():
                is_valid &= cv2.morphologyEx(is_blank, cv2.MORPH_OPEN, _BLANK_KERNEL) == 0
        return rgb, is_valid

    def limit_block_cache(self, window_height: int) -> AbstractContextManager:
        """Size GDAL's cache for one row of windows, so that each strip or block of the file is decoded once."""
        block_height, _ = self._dataset.block_shapes[0]
        row_count = window_height * self.scale[1] + 2 * block_height
        bytes_per_pixel = self._dataset.count * np.dtype(self._dataset.dtypes[0]).itemsize + 1
        cache_bytes = np.clip(1.2 * row_count * self._dataset.width * bytes_per_pixel, *_CACHE_BYTES_RANGE)
        return import_extra("rasterio", "geo").Env(GDAL_CACHEMAX=int(cache_bytes))

    def _sample_valid_pixels(self) -> np.ndarray:
        """Return (n, 3) stored values from a grid of small windows, whose number does not grow with the raster."""
        window_size = np.minimum(self.file_size, _SAMPLE_WINDOW_SIDE)
        counts = np.minimum(-(-self.file_size // window_size), _SAMPLE_GRID_SIDE)
        xs, ys = (
            np.linspace(0, stop, count).round()
            for stop, count in zip(self.file_size - window_size, counts, strict=True)
        )
        starts = [np.array([x, y]) for y in ys for x in xs]
        with self.limit_block_cache(_SAMPLE_WINDOW_SIDE):
            contents = (self._read_bands(start, start + window_size, window_size) for start in starts)
            samples = np.concatenate([pixels[is_valid] for pixels, is_valid in contents])
            if samples.any(axis=1).sum() >= _MIN_SAMPLE_COUNT and measure_brightness(samples):
                return samples
            # The data covers so little of the raster that it may lie between the windows.
            size = np.minimum(self.file_size, _SAMPLE_GRID_SIDE * _SAMPLE_WINDOW_SIDE)
            pixels, is_valid = self._read_bands(np.zeros(2), self.file_size, size)
        return pixels[is_valid]

    def _read_bands(
        self, start: np.ndarray, stop: np.ndarray, size: np.ndarray, resampling: str = "nearest"
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the stored values from `start` to `stop` in file pixels, resampled to `size`, and their valid mask."""
        from rasterio.enums import Resampling
        from rasterio.windows import Window

        width, height = size
        region = {"window": Window(*start, *(stop - start)), "out_shape": (height, width)}
        pixels = np.stack(self._dataset.read(self._bands, resampling=Resampling[resampling], **region), axis=2)
        if self._alpha_band:
            is_valid = self._dataset.read(self._alpha_band, **region) > 0
        else:
            is_valid = self._dataset.read_masks(self._bands, **region).any(axis=0)
        if pixels.dtype.kind == "f":
            is_valid &= np.isfinite(pixels).all(axis=2)
        return pixels, is_valid


@contextmanager
def open_orthomosaic(path: Path, options: ImageOptions) -> Iterator[Orthomosaic]:
    """Open `path` as an `Orthomosaic`. Read errors, also inside the block, are raised as `UserError`."""
    rasterio = import_extra("rasterio", "geo")
    try:
        with catch_warnings(action="ignore", category=rasterio.errors.NotGeoreferencedWarning):
            dataset = rasterio.open(path.absolute(), driver="GTiff")
        with dataset:
            yield Orthomosaic(dataset, options)
    except rasterio.errors.RasterioIOError as error:
        raise UserError(f"{path} is truncated or damaged ({error.__cause__ or error}). Copy it again.") from error
