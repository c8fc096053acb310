"""Conversions of shapely geometries. Importing this module needs the `geo` extra."""

from typing import Any

import numpy as np

from agri_mm.geo.georeference import COORDINATE_DECIMALS, WGS84, Georeference, transform_points
from agri_mm.utils.imports import import_extra

shapely = import_extra("shapely", "geo")

type Geometry = Any  # A shapely geometry. Functions that take one also take an array of them.


def transform_geometries(geometries: Geometry, source_crs: str, target_crs: str) -> Geometry:
    """Convert the vertices of `geometries` between two systems."""
    return shapely.transform(geometries, lambda points: transform_points(points, source_crs, target_crs))


def transform_to_geojson(geometries: Geometry, crs: str) -> Geometry:
    """Return `geometries` as RFC 7946 requires: in longitude and latitude, with anticlockwise exterior rings."""
    rounded = shapely.transform(
        geometries, lambda points: transform_points(points, crs, WGS84).round(COORDINATE_DECIMALS)
    )
    return shapely.orient_polygons(rounded)


def transform_polygons_to_geojson(polygons: np.ndarray, crs: str) -> np.ndarray:
    """As `transform_to_geojson`, but polygons are valid after rounding, and are cut at the antimeridian."""
    polygons = transform_to_geojson(polygons, crs)
    west, _, east, _ = shapely.bounds(polygons).T
    is_across = east - west > 180
    for index in np.flatnonzero(is_across | ~shapely.is_valid(polygons)):
        polygon = _cut_at_antimeridian(polygons[index]) if is_across[index] else repair_polygons(polygons[index])
        polygons[index] = shapely.orient_polygons(shapely.set_precision(polygon, 10**-COORDINATE_DECIMALS))
    return polygons


def build_extent(georeference: Georeference) -> Geometry:
    """Return the outline of a raster in its `metric_crs`."""
    return shapely.Polygon(georeference.compute_corners())


def repair_polygons(polygons: Geometry) -> Geometry:
    """Resolve self-intersections, and drop the parts that have no area."""
    return shapely.make_valid(polygons, method="structure", keep_collapsed=False)


def polygonize_raster(values: np.ndarray, transform: Any, mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return a polygon for each region of equal `values` within `mask`, and its value. Cells join along edges only."""
    features = import_extra("rasterio.features", "geo")
    polygons, polygon_values = [], []
    for shape, value in features.shapes(values.astype(np.uint8), mask, transform=transform):
        shell, *holes = map(np.array, shape["coordinates"])
        polygons.append(shapely.Polygon(shell, holes))
        polygon_values.append(value)
    return np.array(polygons, object), np.array(polygon_values, int)


def rasterize_polygon(polygon: Geometry, shape: tuple[int, ...], transform: Any, all_touched: bool) -> np.ndarray:
    """Return the mask of the cells whose centre is in `polygon`, or with `all_touched` of those that it touches."""
    if polygon.is_empty:
        return np.zeros(shape, bool)
    features = import_extra("rasterio.features", "geo")
    return features.geometry_mask([polygon], shape, transform, all_touched=all_touched, invert=True)


def _cut_at_antimeridian(polygon: Geometry) -> Geometry:
    unwrapped = repair_polygons(shapely.transform(polygon, lambda points: points + [360, 0] * (points[:, :1] < 0)))
    west, east = shapely.intersection(unwrapped, shapely.box([0, 180], -90, [180, 360], 90))
    parts = shapely.get_parts([west, shapely.transform(east, lambda points: points - [360, 0])])
    return repair_polygons(shapely.multipolygons(parts[shapely.area(parts) > 0]))
