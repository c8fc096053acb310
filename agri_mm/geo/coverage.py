"""Where a raster has data."""

from dataclasses import dataclass

import cv2
import numpy as np

from agri_mm.geo.geometry import Geometry, build_extent, polygonize_raster, repair_polygons, shapely
from agri_mm.geo.georeference import Georeference
from agri_mm.utils.imports import import_extra

_MAX_OUTLINE_SAMPLES = 4000  # Along a side.
_OUTLINE_TOLERANCE = 1.5  # Samples. It straightens the steps of a diagonal edge.
_MIN_ISLAND_FRACTION = 0.001  # Of the largest region with data. Lossy compression leaves specks in a margin.


@dataclass(frozen=True)
class DataCoverage:
    """A subsampled mask of a raster. Coordinates are in `georeference.metric_crs`.

    Attributes:
        georeference: The raster's.
        mask: Spans the whole raster, and is nonzero where it has data.
    """

    georeference: Georeference
    mask: np.ndarray

    def contains_points(self, points: np.ndarray) -> np.ndarray:
        """Return whether each of the (n, 2) `points` has data."""
        samples = np.floor(self._transform_to_samples(points)).astype(int)
        columns, rows = samples.clip(0, np.subtract(self.mask.shape[::-1], 1)).T
        return (samples[:, 0] == columns) & (samples[:, 1] == rows) & (self.mask[rows, columns] > 0)

    def measure_fractions(self, polygons: np.ndarray) -> np.ndarray:
        """Return the fraction of each polygon that has data. The raster's outline is exact, and no-data is sampled."""
        polygons = shapely.make_valid(shapely.transform(polygons, self._transform_to_samples))
        inner_polygons = shapely.intersection(polygons, shapely.box(0, 0, *self.mask.shape[::-1]))
        fractions = shapely.area(inner_polygons) / shapely.area(polygons)
        for index in np.flatnonzero(fractions):
            fractions[index] *= self._measure_valid_fraction(inner_polygons[index])
        return fractions

    def build_outline(self) -> Geometry:
        """Return the ground that the data encloses. That includes holes, and excludes a margin of no-data."""
        step = -(-max(self.mask.shape) // _MAX_OUTLINE_SAMPLES)
        mask = (self.mask[::step, ::step] > 0).view(np.uint8)
        contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        cv2.drawContours(mask, contours, -1, 1, cv2.FILLED)
        if mask.all() or not mask.any():
            return build_extent(self.georeference)
        sample_size = self.georeference.size / mask.shape[::-1]
        polygons, _ = polygonize_raster(mask, import_extra("rasterio", "geo").Affine.scale(*sample_size), mask > 0)
        areas = shapely.area(polygons)
        polygons = polygons[areas >= _MIN_ISLAND_FRACTION * areas.max()]
        polygons = shapely.simplify(polygons, _OUTLINE_TOLERANCE * sample_size.max())
        crs = self.georeference.metric_crs
        polygons = shapely.transform(polygons, lambda pixels: self.georeference.transform_pixels(pixels, crs))
        return shapely.union_all(repair_polygons(polygons))

    def _transform_to_samples(self, points: np.ndarray) -> np.ndarray:
        pixels = self.georeference.transform_to_pixels(points, self.georeference.metric_crs)
        return pixels / self.georeference.size * self.mask.shape[::-1]

    def _measure_valid_fraction(self, polygon: Geometry) -> float:
        left, top = np.floor(polygon.bounds[:2]).astype(int).clip(0)
        right, bottom = np.ceil(polygon.bounds[2:]).astype(int)
        is_valid = self.mask[top:bottom, left:right] > 0
        if is_valid.all() or not is_valid.any():
            return float(is_valid.any())
        step = 1 + int(np.sqrt(is_valid.size / 1e6))
        rows, columns = np.ogrid[: is_valid.shape[0] : step, : is_valid.shape[1] : step]
        shapely.prepare(polygon)
        is_inside = shapely.intersects_xy(polygon, columns + left + 0.5, rows + top + 0.5)
        return float(is_valid[::step, ::step][is_inside].mean() if is_inside.any() else is_valid.mean())
