"""Tiled detection in an orthomosaic, which is read one window at a time."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from agri_mm.errors import UserError
from agri_mm.geo.georeference import Georeference
from agri_mm.geo.outlines import clip_masks_to_data
from agri_mm.geo.prescription import PrescriptionGrid
from agri_mm.geo.raster import Orthomosaic, RasterOverview, open_orthomosaic
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.frames import Frame, OrthomosaicOverview, compute_map_step, zip_predictions
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.resampling import pad_image, sharpen_enlarged
from agri_mm.inference.scale_estimation import shuffle_windows
from agri_mm.inference.tiling import TileGrid, crop_predictions
from agri_mm.structures.instances import Instances
from agri_mm.utils.iterators import map_in_threads

_MAX_OVERVIEW_SIDE = 3000
_MAX_PROBED_WINDOWS = 256  # At each scale, including those without data.
_MIN_PROBED_VALID_FRACTION = 0.25
_SQUARE_PIXEL_TOLERANCE = 0.01


class _Tile(NamedTuple):
    window_index: int
    image: np.ndarray
    is_valid: np.ndarray


def predict_orthomosaic(
    predictor: DetectionPredictor, path: Path, name: str, prepare_maps: Callable[[Georeference], None] | None = None
) -> tuple[Frame, Instances]:
    """Detect the instances in an orthomosaic.

    Args:
        predictor: The model and its options.
        path: The TIFF file.
        name: Its name in result files.
        prepare_maps: Receives the file's georeference, if it has one, before any tile is predicted.

    Returns:
        A frame with the georeference and the overview, and the predictions in the file's pixels.

    Raises:
        UserError: If the file is unreadable, has no data, does not fit the options, or has no usable scale.
    """
    with open_orthomosaic(path, predictor.image_options) as orthomosaic:
        _check_map_options(orthomosaic, predictor.options)
        if prepare_maps and orthomosaic.georeference:
            prepare_maps(orthomosaic.georeference)
        orthomosaic.fit_white_level()
        scale = _choose_scale(predictor, orthomosaic, name)
        _set_scale(orthomosaic, scale)
        grid = predictor.build_tile_grid(orthomosaic.size.tolist())
        overview = _create_overview(orthomosaic, predictor.options, predictor.metadata.has_masks)
        predictions_by_tile = [Instances.create_empty()] * len(grid)
        tiles = _read_valid_tiles(orthomosaic, grid, overview, predictor.options.batch, name)
        # Closing `tiles` stops its reader thread, which must not outlive the open file.
        with orthomosaic.limit_block_cache(grid.tile[1]), closing(tiles):
            for tile, predictions in zip_predictions(partial(_predict_tiles, predictor, grid, scale), tiles):
                x, y = np.minimum(predictions.centres.astype(int), grid.tile - 1).T
                predictions_by_tile[tile.window_index] = clip_masks_to_data(
                    predictions[tile.is_valid[y, x]], tile.is_valid
                )
    if not overview.valid_mask.pixels.any():
        raise _build_no_data_error(path)
    width, height = orthomosaic.file_size.tolist()
    frame = Frame(
        name=name,
        size=(width, height),
        georeference=orthomosaic.georeference,
        data_fraction=np.count_nonzero(overview.valid_mask.pixels) / overview.valid_mask.pixels.size,
        overview=overview,
    )
    return frame, grid.merge_predictions(predictions_by_tile).scale(*orthomosaic.scale)


@dataclass
class _RasterWindows:
    """The `WindowSource` of an orthomosaic. `has_data` is None until a window has been read."""

    orthomosaic: Orthomosaic
    has_data: bool | None = None

    def iterate_windows(self, scale: float, window_size: Sequence[int]) -> Iterator[np.ndarray]:
        _set_scale(self.orthomosaic, scale)
        for window in shuffle_windows(self.orthomosaic.size.tolist(), window_size)[:_MAX_PROBED_WINDOWS]:
            image, is_valid = self.orthomosaic.read_window(window)
            self.has_data = self.has_data or bool(is_valid.any())
            if is_valid.mean() >= _MIN_PROBED_VALID_FRACTION:
                yield pad_image(sharpen_enlarged(image, scale), window_size)


def _check_map_options(orthomosaic: Orthomosaic, options: PredictOptions) -> None:
    """Reject options that do not fit the file, before any tile is predicted."""
    for name in "resolution", "weeds", "plots", "rows":
        if getattr(options, name) is not None:
            orthomosaic.require_georeference(f"--{name}")
    if options.cell != PredictOptions.cell:
        orthomosaic.require_georeference("--cell")


def _choose_scale(predictor: DetectionPredictor, orthomosaic: Orthomosaic, name: str) -> float:
    georeference = orthomosaic.georeference
    resolution = math.sqrt(georeference.metres_per_pixel.prod()) if georeference else None
    matcher = predictor.scale_matcher
    windows = _RasterWindows(orthomosaic)
    try:
        with orthomosaic.limit_block_cache(matcher.window_size[1]):
            return matcher.choose_raster_scale(name, windows, orthomosaic.file_size.tolist(), resolution)
    except UserError:
        if windows.has_data is False:
            raise _build_no_data_error(orthomosaic.name) from None
        raise


def _build_no_data_error(path: Path | str) -> UserError:
    return UserError(f"{path} contains only no-data. Check its no-data value and its alpha band.")


def _set_scale(orthomosaic: Orthomosaic, scale: float) -> None:
    """Shrink the raster by `scale`, and make its working pixels square on the ground."""
    pixel_shape = np.ones(2)
    if georeference := orthomosaic.georeference:
        pixel_shape = georeference.metres_per_pixel / math.sqrt(georeference.metres_per_pixel.prod())
    is_square = np.allclose(pixel_shape, 1, atol=_SQUARE_PIXEL_TOLERANCE)
    orthomosaic.set_zoom(1 / scale if is_square else pixel_shape / scale)


def _predict_tiles(
    predictor: DetectionPredictor, grid: TileGrid, scale: float, tiles: Iterable[_Tile]
) -> Iterator[Instances]:
    images = (pad_image(sharpen_enlarged(tile.image, scale), predictor.scale_matcher.window_size) for tile in tiles)
    return (crop_predictions(predictions, grid.tile) for predictions in predictor.predict_untiled(images))


def _create_overview(orthomosaic: Orthomosaic, options: PredictOptions, has_masks: bool) -> OrthomosaicOverview:
    size = orthomosaic.size.tolist()
    image_step = math.ceil(max(size) / _MAX_OVERVIEW_SIDE)
    map_step = compute_map_step(size) if orthomosaic.georeference else image_step
    mask_step = image_step
    if orthomosaic.georeference and (options.weeds or has_masks):
        prescription_grid = PrescriptionGrid(orthomosaic.georeference, options.cell, orthomosaic.name)
        mask_step = prescription_grid.compute_mask_step(orthomosaic.scale)
    if options.plots or options.rows is not None or has_masks:
        mask_step = min(mask_step, map_step)
    return OrthomosaicOverview(
        image=RasterOverview(size, image_step, channel_count=3),
        map_image=RasterOverview(size, map_step, channel_count=3),
        valid_mask=RasterOverview(size, mask_step),
        scale=orthomosaic.scale,
    )


def _read_valid_tiles(
    orthomosaic: Orthomosaic, grid: TileGrid, overview: OrthomosaicOverview, buffer_size: int, name: str
) -> Generator[_Tile, None, None]:
    """Read every window in a background thread, add it to `overview`, and yield those that have data."""
    contents = map_in_threads(orthomosaic.read_window, grid.windows, buffer_size)
    progress = tqdm(contents, name, len(grid), unit="tile", delay=1, disable=None, leave=False)
    for window_index, (image, is_valid) in enumerate(progress):
        overview.image.add_window(grid.windows[window_index], image)
        overview.map_image.add_window(grid.windows[window_index], image)
        overview.valid_mask.add_window(grid.windows[window_index], is_valid)
        if is_valid.any():
            yield _Tile(window_index, image, is_valid)
