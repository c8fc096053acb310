"""The zones of a prescription, from the cells of a spray map.

Zones are built on a grid in longitude and latitude, since ISOXML has no other. The shapefile's polygons are the
outlines of the same cells, so both files give one rate at a location.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from agri_mm.errors import UserError
from agri_mm.geo.geometry import (
    Geometry,
    build_extent,
    polygonize_raster,
    rasterize_polygon,
    repair_polygons,
    shapely,
    transform_geometries,
)
from agri_mm.geo.georeference import (
    COORDINATE_DECIMALS,
    WGS84,
    Georeference,
    compute_metres_per_degree,
    transform_points,
)
from agri_mm.geo.prescription import TREAT, UNKNOWN, SprayMap, count_covering_ranges
from agri_mm.utils.imports import import_extra

_PREFERRED_CELL_SIZE = 0.25  # Metres.
_MAX_CELL_SIZE = 4
_MAX_CELL_COUNT = 4_000_000  # An ISOXML grid of 16 MB.
_TOUCH_TOLERANCE = 0.02  # Cells. A spray cell that ends on a grid line does not spill over it through rounding.
_WEED_MARGIN = 0.001  # Metres. It covers the rounding of coordinates in the files.


@dataclass(frozen=True)
class ZoneSettings:
    """How cells become zones. Lengths are metres.

    Attributes:
        buffer: Treated around each weed's box.
        min_zone: The smallest width of a treated zone, and of an untreated gap.
        treat_unknown: Whether unknown cells, and the part of the field outside the spray map, are treated.
    """

    buffer: float
    min_zone: float
    treat_unknown: bool


@dataclass(frozen=True)
class Zones:
    """A prescription. Geometries are in longitude and latitude.

    Attributes:
        grid: The georeference of `is_cell_treated`, whose first row is the southern one.
        is_cell_treated: (rows, columns).
        polygons: (n,) the treated and the untreated zones.
        is_treated: (n,).
        areas: (n,) in square metres.
        field: The field's outline.
        unseen_area: The square metres of the field that have no data.
    """

    grid: Georeference
    is_cell_treated: np.ndarray
    polygons: np.ndarray
    is_treated: np.ndarray
    areas: np.ndarray
    field: Geometry
    unseen_area: float


class ZoneBuilder:
    """Lays the grid over a field.

    Args:
        field: Its outline, in `crs`.
        crs: A metric CRS.
        is_boundary: Whether zones are cut at `field`. Otherwise the buffer of a weed may reach beyond it.
        spray_cell_size: The side of the spray map's cells, in metres.
        settings: See `ZoneSettings`.

    Raises:
        UserError: If the field is too large for one grid, or lies across the antimeridian.
    """

    def __init__(
        self, field: Geometry, crs: str, is_boundary: bool, spray_cell_size: float, settings: ZoneSettings
    ) -> None:
        self._field = field
        self._crs = crs
        self._is_boundary = is_boundary
        self._settings = settings
        west, south, east, north = transform_geometries(field, crs, WGS84).bounds
        self._metres_per_degree = compute_metres_per_degree((south + north) / 2)
        extent = np.array([east - west, north - south]) * self._metres_per_degree
        margin = 0 if is_boundary else settings.buffer + settings.min_zone + _WEED_MARGIN
        if np.abs([west, east]).max() + (margin + _MAX_CELL_SIZE) / self._metres_per_degree[0] > 180:
            raise UserError("--rate: the field touches longitude 180, which a prescription grid cannot cross.")
        cell_size = min(spray_cell_size / 2, _PREFERRED_CELL_SIZE)
        while (extent + 2 * margin).prod() / cell_size**2 > _MAX_CELL_COUNT:
            cell_size *= 2
        if cell_size > _MAX_CELL_SIZE:
            raise UserError(
                f"--rate: the field spans {extent[0]:,.0f} x {extent[1]:,.0f} m, which is more than "
                f"{_MAX_CELL_COUNT:,} cells of {_MAX_CELL_SIZE} m. Pass a --boundary around one field."
            )
        # The files state nine decimals, so the grid is defined by the rounded values.
        self._steps = (cell_size / self._metres_per_degree).round(COORDINATE_DECIMALS)
        self._cell_sides = self._steps * self._metres_per_degree
        padding = np.ceil(margin / self._cell_sides)
        self._size = (np.ceil(extent / self._cell_sides) + 2 * padding).astype(int)
        self._origin = ([west, south] - padding * self._steps).round(COORDINATE_DECIMALS)
        coefficients = self._steps[0], 0, self._origin[0], 0, self._steps[1], self._origin[1]
        self._transform = import_extra("rasterio", "geo").Affine(*coefficients)

    def build_zones(self, spray_map: SprayMap) -> Zones:
        """Treat the map's cells and the buffer of its weeds. `min_zone` only ever adds to that area."""
        settings = self._settings
        is_in_field = self._rasterize(self._field, all_touched=self._is_boundary)
        weed_bounds = self._compute_bounds(spray_map.weed_corners)
        has_weed = self._mark_bounds(weed_bounds, _WEED_MARGIN / self._cell_sides)
        is_treated = self._mark_spray_cells(spray_map) & is_in_field | self._mark_buffers(weed_bounds, has_weed)
        if (side := math.ceil(settings.min_zone / self._cell_sides.min() - _TOUCH_TOLERANCE)) > 1:
            is_treated = _enforce_min_side(is_treated, side)

        field = repair_polygons(transform_geometries(self._field, self._crs, WGS84))
        is_in_zone = is_in_field if self._is_boundary else is_in_field | is_treated
        polygons, values = polygonize_raster(is_treated, self._transform, is_in_zone)
        is_invalid = ~shapely.is_valid(polygons)
        polygons[is_invalid] = repair_polygons(polygons[is_invalid])
        if self._is_boundary:
            shapely.prepare(field)
            is_cut = ~shapely.contains(field, polygons)
            polygons[is_cut] = shapely.intersection(polygons[is_cut], field)
            # A cell cannot be cut, so it follows its centre, unless that would leave out a weed.
            is_treated &= self._rasterize(self._field, all_touched=False) | (has_weed & is_in_field)
        polygons, source_indices = shapely.get_parts(polygons, return_index=True)
        areas = shapely.area(polygons) * self._metres_per_degree.prod()
        return Zones(
            grid=Georeference(WGS84, self._transform, self._size.tolist()),
            is_cell_treated=is_treated,
            polygons=polygons[areas > 0],
            is_treated=values[source_indices][areas > 0] == 1,
            areas=areas[areas > 0],
            field=field,
            unseen_area=self._measure_unseen_area(spray_map),
        )

    def _rasterize(self, polygon: Geometry, all_touched: bool) -> np.ndarray:
        shape = tuple(self._size[::-1].tolist())
        return rasterize_polygon(transform_geometries(polygon, self._crs, WGS84), shape, self._transform, all_touched)

    def _compute_bounds(self, corners: np.ndarray) -> np.ndarray:
        """Convert (n, 4, 2) metric corners to (n, 2, 2) lower and upper bounds in fractional cells."""
        degrees = transform_points(corners.reshape(-1, 2), self._crs, WGS84)
        cells = ((degrees - self._origin) / self._steps).reshape(-1, 4, 2)
        return np.stack([cells.min(axis=1), cells.max(axis=1)], axis=1)

    def _mark_bounds(self, bounds: np.ndarray, margin: np.ndarray | float) -> np.ndarray:
        """Return the mask of the cells that `bounds` touch, once they are enlarged by `margin` cells."""
        lower = np.floor(bounds[:, 0] - margin).clip(0, self._size)
        upper = np.ceil(bounds[:, 1] + margin).clip(lower, self._size)
        return count_covering_ranges(np.hstack([lower, upper]).astype(int), self._size) > 0

    def _mark_spray_cells(self, spray_map: SprayMap) -> np.ndarray:
        statuses = (TREAT, UNKNOWN) if self._settings.treat_unknown else (TREAT,)
        cells = np.argwhere(np.isin(spray_map.statuses, statuses))[:, None, ::-1]
        pixels = (cells + np.array([[0, 0], [0, 1], [1, 0], [1, 1]])).reshape(-1, 2)
        corners = spray_map.georeference.transform_pixels(pixels, self._crs)
        is_marked = self._mark_bounds(self._compute_bounds(corners.reshape(-1, 4, 2)), -_TOUCH_TOLERANCE)
        if self._settings.treat_unknown:
            mapped_area = build_extent(spray_map.georeference).buffer(_TOUCH_TOLERANCE * self._cell_sides.min())
            is_marked |= self._rasterize(self._field.difference(mapped_area), all_touched=True)
        return is_marked

    def _mark_buffers(self, weed_bounds: np.ndarray, has_weed: np.ndarray) -> np.ndarray:
        """Intersect two supersets of the buffers: one is tight along the axes, and the other has round corners."""
        radius = (self._settings.buffer + _WEED_MARGIN) / self._cell_sides
        # The distance between two cells is that from the centre of one to the nearest centre around the other.
        is_near_weed = cv2.dilate(has_weed.astype(np.uint8), np.ones((3, 3), np.uint8))
        distances = cv2.distanceTransform(1 - is_near_weed, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        return self._mark_bounds(weed_bounds, radius) & (distances <= radius.max())

    def _measure_unseen_area(self, spray_map: SprayMap) -> float:
        seen_area = spray_map.totals["field_m2"]
        if self._is_boundary:
            georeference = spray_map.georeference
            is_inside = rasterize_polygon(self._field, spray_map.statuses.shape, georeference.transform, False)
            mapped_area = self._field.intersection(build_extent(georeference)).area
            seen_area = mapped_area * (spray_map.valid_fractions[is_inside].mean() if is_inside.any() else 1)
        return max(0.0, float(self._field.area - seen_area))


def _enforce_min_side(is_treated: np.ndarray, side: int) -> np.ndarray:
    """Grow the zones that a square of `side` cells does not fit into, then fill the gaps that it does not fit into."""
    mask = is_treated.astype(np.uint8)
    for step in range(side):
        is_narrow = mask & ~_open_mask(mask, side, 0)
        if not is_narrow.any():
            break
        # One cell at a time, on alternate sides, so that a zone stays centred and grows no more than it must.
        mask[cv2.dilate(is_narrow, np.ones((2, 2), np.uint8), anchor=(step % 2,) * 2) > 0] = 1
    mask[cv2.dilate(mask & ~_open_mask(mask, side, 0), np.ones((side, side), np.uint8)) > 0] = 1
    return _open_mask(1 - mask, side, 1) == 0


def _open_mask(mask: np.ndarray, side: int, border_value: int) -> np.ndarray:
    """Return the union of the squares that fit into `mask`. OpenCV's own opening shifts the mask if `side` is even."""
    kernel = np.ones((side, side), np.uint8)
    padded = np.pad(mask, side, constant_values=border_value)
    opened = cv2.dilate(cv2.erode(padded, kernel, anchor=(0, 0)), kernel, anchor=(side - 1, side - 1))
    return opened[side:-side, side:-side]
