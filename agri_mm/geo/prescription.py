"""Weed density on a metric grid, for spot spraying."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_atomically
from agri_mm.geo.georeference import Georeference
from agri_mm.geo.positions import compute_extents, compute_positions
from agri_mm.geo.vector import write_geojson
from agri_mm.structures.instances import Instances
from agri_mm.utils.imports import import_extra

SUMMARY_FILE = "spray.json"
PRESCRIPTION_FILES = "spray.geojson", "weed_density.tif", SUMMARY_FILE

STATUS_NAMES = "treat", "clean", "unknown"
TREAT, CLEAN, UNKNOWN = range(3)
# The area with data is measured on a lattice with at least this many samples along a cell, and in the whole extent.
_MIN_SAMPLES_PER_SIDE = 10
_MIN_SAMPLE_COUNT = 1_000_000
_MIN_CLEAN_FRACTION = 0.995  # Of a cell, with data. Reprojection moves the border by a fraction of a pixel.
_MAX_CELL_COUNT = 4_000_000
_MAX_CELL_SIZE = 10_000  # Metres.
_TOUCH_TOLERANCE = 0.01  # Pixels. A box that ends on a cell's edge does not touch it through rounding.
_CORNER_INDICES = [0, 1, 0, 3, 2, 1, 2, 3]  # Into an xyxy box.


@dataclass(frozen=True)
class SprayMap:
    """The result of `PrescriptionGrid.write_maps`.

    Attributes:
        georeference: That of the cells, with a pixel for each.
        statuses: (rows, columns) indices into `STATUS_NAMES`.
        valid_fractions: (rows, columns) fractions of each cell that have data.
        weed_corners: (n, 4, 2) corners of the weed boxes that touch a treated cell, in `georeference.crs`.
        totals: The content of `SUMMARY_FILE`.
    """

    georeference: Georeference
    statuses: np.ndarray
    valid_fractions: np.ndarray
    weed_corners: np.ndarray
    totals: dict[str, float]


class PrescriptionGrid:
    """North-up square cells that cover an orthomosaic.

    A cell is "treat" if enough weed boxes touch it, else "clean" if all of it has data, else "unknown".

    Args:
        source: The orthomosaic's georeference.
        cell_size: The side of a cell, in metres.
        source_name: Names the orthomosaic in error messages.

    Raises:
        UserError: If `cell_size` gives too many cells, or is too large for a field.
    """

    def __init__(self, source: Georeference, cell_size: float, source_name: str) -> None:
        self.source = source
        self.cell_size = cell_size
        corners = source.compute_corners()
        extent = np.ptp(corners, axis=0)
        if cell_size > _MAX_CELL_SIZE:
            raise UserError(
                f"--cell is {cell_size:g}, and {source_name} spans {extent[0]:,.1f} x {extent[1]:,.1f} m. "
                f"Pass the side of a cell in metres, at most {_MAX_CELL_SIZE:,}."
            )
        column_count, row_count = np.maximum(1, np.ceil(extent / cell_size - 1e-6)).tolist()
        if column_count * row_count > _MAX_CELL_COUNT:
            raise UserError(
                f"--cell {cell_size:g} divides {source_name} into {column_count:,.9g} x {row_count:,.9g} cells, "
                f"and the limit is {_MAX_CELL_COUNT:,}. Pass a larger side, in metres."
            )
        self.size = np.array([column_count, row_count], int)
        max_spacing = math.sqrt(extent.prod() / _MIN_SAMPLE_COUNT)
        self._samples_per_side = max(_MIN_SAMPLES_PER_SIDE, math.ceil(cell_size / max_spacing))
        self._sample_spacing = cell_size / self._samples_per_side
        sample_counts = np.ceil(extent / self._sample_spacing).astype(int)
        self._lattice_size = np.minimum(sample_counts, self.size * self._samples_per_side)
        west = corners[:, 0].min()
        north = corners[:, 1].max()
        self.transform = import_extra("rasterio", "geo").Affine(cell_size, 0, west, 0, -cell_size, north)

    def compute_mask_step(self, scale: np.ndarray) -> int:
        """Return the subsampling step of `valid_mask`, in working pixels that each span `scale` file pixels."""
        return max(1, int(self._sample_spacing / (self.source.metres_per_pixel * scale).max()))

    def write_maps(
        self,
        directory: Path,
        weeds: Instances,
        valid_mask: np.ndarray,
        *,
        spray_above: float,
        count_threshold: float,
        allow_clean: bool,
        uncounted_boxes: np.ndarray | None = None,
    ) -> SprayMap:
        """Write the cells and the density raster of `PRESCRIPTION_FILES`.

        Args:
            directory: Receives the files.
            weeds: The predictions to treat, in the orthomosaic file's pixels.
            valid_mask: A uint8 overview of the whole orthomosaic, 1 where it has data.
            spray_above: A cell is treated if more boxes than this touch it, per square metre with data.
            count_threshold: The lowest score of a weed in counts and densities. It counts in the cell of its stem,
                or else of its centre.
            allow_clean: If False, every cell that is not treated is "unknown".
            uncounted_boxes: Further boxes to treat, such as the same weeds in overlapping images.

        Returns:
            The cells and their totals.
        """
        cells_path, density_path, _ = (directory / name for name in PRESCRIPTION_FILES)
        weed_counts = self._count_points(compute_positions(weeds.filter_by_score(count_threshold)))
        boxes = compute_extents(weeds)
        if uncounted_boxes is not None:
            boxes = np.vstack([boxes, uncounted_boxes])
        cell_ranges = self._find_cell_ranges(boxes)
        box_counts = count_covering_ranges(cell_ranges, self.size)
        # A weed on a sliver of data that the samples missed must still have a density.
        sample_counts = np.maximum(self._count_valid_samples(valid_mask), weed_counts > 0)
        valid_fractions = sample_counts / self._samples_per_side**2
        areas = valid_fractions * self.cell_size**2
        is_clean = allow_clean & (valid_fractions > _MIN_CLEAN_FRACTION)
        statuses = np.select([box_counts > spray_above * areas, is_clean], [TREAT, CLEAN], UNKNOWN)
        has_density = (areas > 0) & (statuses != UNKNOWN)
        densities = np.divide(weed_counts, areas, out=np.full(areas.shape, np.nan), where=has_density)

        properties = {
            "status": np.array(STATUS_NAMES, object)[statuses.ravel()],
            "weeds": np.ma.masked_where(areas.ravel() == 0, weed_counts.ravel()),
            "weeds_per_m2": densities.round(3).ravel(),
            "boxes": box_counts.ravel(),
            "seen": valid_fractions.round(4).ravel(),
        }
        write_geojson(cells_path, self._compute_cell_rings(), properties)
        self.write_raster(density_path, ["weeds per square metre"], [densities])

        field_area = float(areas.sum())
        totals = {
            "cell_m": self.cell_size,
            "spray_above": spray_above,
            "weeds": int(weed_counts.sum()),
            "boxes": len(boxes),
            "field_m2": field_area,
        }
        for status, name in enumerate(STATUS_NAMES):
            totals[f"{name}_share"] = float(areas[statuses == status].sum()) / (field_area or 1)
        treated_boxes = boxes[_sum_ranges(statuses == TREAT, cell_ranges) > 0]
        corners = self.source.transform_pixels(treated_boxes[:, _CORNER_INDICES].reshape(-1, 2), self.source.metric_crs)
        return SprayMap(self._build_georeference(), statuses, valid_fractions, corners.reshape(-1, 4, 2), totals)

    def measure_data_areas(self, valid_mask: np.ndarray) -> np.ndarray:
        """Return the (rows, columns) square metres of each cell that have data. See `write_maps` for `valid_mask`."""
        return self._count_valid_samples(valid_mask) * self._sample_spacing**2

    def write_raster(self, path: Path, band_names: Sequence[str], bands: Iterable[np.ndarray], **options: str) -> None:
        """Write a float GeoTIFF with a pixel for each cell. NaN is no-data, and `options` are GDAL's."""
        rasterio = import_extra("rasterio", "geo")
        profile = {
            "width": self.size[0],
            "height": self.size[1],
            "count": len(band_names),
            "dtype": "float32",
            "nodata": np.nan,
            "crs": self.source.metric_crs,
            "transform": self.transform,
            **options,
        }
        with write_atomically(path) as temporary_path, rasterio.open(temporary_path, "w", "GTiff", **profile) as raster:
            for number, (name, band) in enumerate(zip(band_names, bands, strict=True), 1):
                raster.write(band.astype(np.float32), number)
                raster.set_band_description(number, name)

    def _transform_to_cells(self, pixels: np.ndarray) -> np.ndarray:
        """Convert (n, 2) pixels to fractional columns and rows."""
        coordinates = self.source.transform_pixels(pixels, self.source.metric_crs)
        return (coordinates - [self.transform.c, self.transform.f]) / [self.cell_size, -self.cell_size]

    def _count_points(self, pixels: np.ndarray) -> np.ndarray:
        """Return (rows, columns) counts of the (n, 2) `pixels` in each cell."""
        columns, rows = self._transform_to_cells(pixels).astype(int).clip(0, self.size - 1).T
        return np.bincount(rows * self.size[0] + columns, minlength=self.size.prod()).reshape(self.size[::-1])

    def _find_cell_ranges(self, boxes: np.ndarray) -> np.ndarray:
        """Return the (n, 4) half-open xyxy ranges of the cells under the north-up bounds of `boxes`."""
        inner_boxes = boxes + _TOUCH_TOLERANCE * np.array([1, 1, -1, -1])
        corners = self._transform_to_cells(inner_boxes[:, _CORNER_INDICES].reshape(-1, 2))
        corner_cells = corners.astype(int).clip(0, self.size - 1).reshape(-1, 4, 2)
        return np.hstack([corner_cells.min(axis=1), corner_cells.max(axis=1) + 1])

    def _count_valid_samples(self, valid_mask: np.ndarray) -> np.ndarray:
        """Return (rows, columns) counts of the lattice's samples that have data."""
        side = self._samples_per_side
        samples = np.zeros(self._lattice_size[::-1], np.uint8)
        import_extra("rasterio.warp", "geo").reproject(
            valid_mask,
            samples,
            src_crs=self.source.crs,
            src_transform=_scale_transform(self.source.transform, *self.source.size / valid_mask.shape[::-1]),
            dst_crs=self.source.metric_crs,
            dst_transform=_scale_transform(self.transform, 1 / side, 1 / side),
        )
        column_starts = np.arange(0, samples.shape[1], side)
        row_sums = (samples[start : start + side].sum(axis=0, dtype=int) for start in range(0, len(samples), side))
        return np.array([np.add.reduceat(sums, column_starts) for sums in row_sums])

    def _build_georeference(self) -> Georeference:
        return Georeference(self.source.metric_crs, self.transform, self.size.tolist())

    def _compute_cell_rings(self) -> np.ndarray:
        rows, columns = np.indices(self.size[::-1].tolist()).reshape(2, -1)
        return self._build_georeference().compute_box_rings(np.column_stack([columns, rows, columns + 1, rows + 1]))


def count_covering_ranges(ranges: np.ndarray, size: np.ndarray) -> np.ndarray:
    """Return how many of the (n, 4) half-open xyxy `ranges` cover each cell of a grid of `size` columns and rows."""
    left, top, right, bottom = ranges.T
    # A difference array, so that the time does not depend on how many cells a range spans.
    differences = np.zeros(size[::-1] + 1, int)
    for rows, columns, sign in (top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1):
        np.add.at(differences, (rows, columns), sign)
    return differences.cumsum(axis=0).cumsum(axis=1)[:-1, :-1]


def _sum_ranges(values: np.ndarray, ranges: np.ndarray) -> np.ndarray:
    """Return the sum of `values` in each of the (n, 4) half-open xyxy `ranges`."""
    left, top, right, bottom = ranges.T
    sums = np.pad(values.cumsum(axis=0).cumsum(axis=1), (1, 0))
    return sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]


def _scale_transform(transform: Any, x: float, y: float) -> Any:
    """Return the transform of pixels `x` times as wide and `y` times as high. affine 2 and 3 differ in the operator."""
    return type(transform)(*np.multiply(transform[:6], [x, y, 1, x, y, 1]))
