"""Sensor depth: finding the depth map of each image, and scaling all maps by one range."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.images import read_depth, read_image_size
from agri_mm.fileio.tables import Table

DEPTH_SUFFIXES = (".png", ".tif", ".tiff", ".npy")


def find_depth_maps(
    image_paths: Sequence[Path], table: Table | None = None, column: str = "depth", directory: Path | None = None
) -> list[Path | None]:
    """Return the depth map of each image, or None where there is none.

    Args:
        image_paths: The images, one for each row of `table`.
        table: If its `column` has file names, those are the maps. Otherwise `find_depth_map` searches for them.
        column: The column of paths, which are relative to the table.
        directory: Search only here, and ignore `table`.

    Raises:
        UserError: If `column` names a missing file, or two images would share one map.
    """
    if table and not directory and table.find_column(column):
        cells = table.get_texts(column)
        # A column of that name may hold a sowing depth instead.
        if any(cell.lower().endswith(DEPTH_SUFFIXES) for cell in cells):
            return _resolve_depth_column(table, column)
    depth_paths = [find_depth_map(image_path, directory) for image_path in image_paths]
    images_by_depth_path: dict[Path, Path] = {}
    for image_path, depth_path in zip(image_paths, depth_paths, strict=True):
        if depth_path and images_by_depth_path.setdefault(depth_path, image_path) != image_path:
            raise UserError(
                f"{depth_path} could be the depth of {images_by_depth_path[depth_path]} or of {image_path}. "
                f'Name each in a table column "{column}".'
            )
    return depth_paths


def _resolve_depth_column(table: Table, column: str) -> list[Path | None]:
    paths = [table.path.parent / cell.replace("\\", "/") if cell else None for cell in table.get_texts(column)]
    for index, path in enumerate(paths):
        if path and not path.is_file():
            raise table.build_cell_error(index, column, "is not a file. Write its path from the table's directory.")
    return paths


def find_depth_map(image_path: Path, directory: Path | None) -> Path | None:
    """Return the first depth map that exists for an image, or None.

    For a/b/p.jpg the candidates are a/b/p_depth.*, a/b/depth/p.* and a/depth/p.*. With `directory`, they are
    b/p.*, p_depth.* and p.* inside it.
    """
    image_path = image_path.absolute()
    parent = image_path.parent
    stem = image_path.stem
    if directory:
        prefixes = [directory / parent.name / stem, directory / f"{stem}_depth", directory / stem]
    else:
        prefixes = [parent / f"{stem}_depth", parent / "depth" / stem, parent.parent / "depth" / stem]
    for prefix in prefixes:
        for suffix in DEPTH_SUFFIXES:
            path = prefix.with_name(prefix.name + suffix).absolute()
            if path != image_path and path.is_file():
                return path
    return None


def read_sensor_depth(
    source: Path | np.ndarray, image_path: Path, image_size: tuple[int, int] | None = None
) -> np.ndarray:
    """Return a float32 depth map with NaN for invalid pixels, which are those that are 0 or not finite.

    Args:
        source: The map's file, or the map itself.
        image_path: The image that the map must cover.
        image_size: Its upright width and height. By default they are read from `image_path`.

    Raises:
        UserError: If the aspect ratios of the map and the image differ, or no pixel is valid.
    """
    if isinstance(source, np.ndarray):
        depth = source
        subject = "The depth map"
    else:
        depth = read_depth(source)
        subject = str(source)
    depth_height, depth_width = depth.shape
    width, height = image_size or read_image_size(image_path)
    if abs(np.log(depth_width / depth_height * height / width)) > 0.02:
        raise UserError(
            f"{subject} is {depth_width} x {depth_height}, but its image {image_path.name} is {width} x {height} when "
            "upright. Save the map aligned with the image; it may be smaller, but needs the same aspect ratio."
        )
    is_valid = np.isfinite(depth) & (depth != 0)
    if not is_valid.any():
        raise UserError(f"{subject} holds no depth: every value is 0 or NaN. Replace it or remove its image.")
    return np.where(is_valid, depth, np.nan).astype(np.float32)


def resize_depth(depth: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Resize to (width, height) by averaging only valid values, so that NaN pixels do not bias their neighbours."""
    valid_fraction = cv2.resize(np.isfinite(depth).astype(np.float32), size, interpolation=cv2.INTER_AREA)
    zero_filled = cv2.resize(np.nan_to_num(depth), size, interpolation=cv2.INTER_AREA)
    return np.divide(zero_filled, valid_fraction, out=np.full_like(zero_filled, np.nan), where=valid_fraction > 1e-6)


def fit_depth_range(depth_maps: Iterable[np.ndarray]) -> tuple[float, float]:
    """Return the range that covers the 0.1 and 99.9 percentiles of every map."""
    percentiles = np.array([np.nanpercentile(depth, [0.1, 99.9]) for depth in depth_maps])
    return float(percentiles.min()), float(percentiles.max())


def scale_depth(depth: np.ndarray, low: float, high: float) -> np.ndarray:
    """Map `low`..`high` to 0.2..1 and clip to 0.1..1.1, so that only invalid pixels become 0."""
    return np.nan_to_num(np.clip(0.2 + 0.8 * (depth - low) / (high - low or 1), 0.1, 1.1))
