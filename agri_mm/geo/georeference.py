"""Conversion from a raster's pixels to coordinate reference systems."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from agri_mm.errors import UserError
from agri_mm.geo.sidecars import read_sidecar_crs, read_sidecar_transform
from agri_mm.utils.imports import import_extra

WGS84 = "EPSG:4326"
COORDINATE_DECIMALS = 9  # In degrees, about a tenth of a millimetre.
_CHUNK_SIZE = 10_000  # Boxes converted at once, which bounds the temporary arrays.
_SCALE_TOLERANCE = 0.005  # The relative error up to which a CRS counts as true to scale.
# In metres. Degrees taken for metres give smaller pixels, and metres taken for degrees give larger ones.
_PIXEL_SIZE_RANGE = 2e-5, 100
_AREA_OF_USE_MARGIN_DEGREES = 20  # A country may use one zone well beyond its bounds.
_UTM_LATITUDE_RANGE = -79.9, 83.9  # Just inside the latitudes for which the EPSG database lists UTM zones.


class Georeference:
    """The location of a raster on the Earth.

    Attributes:
        crs: The raster's coordinate reference system, as WKT or `EPSG:code`.
        transform: The affine transform from pixels to `crs`.
        size: The raster's width and height.
    """

    def __init__(self, crs: str, transform: Any, size: Sequence[int]) -> None:
        self.crs = crs
        self.transform = transform
        self.size = np.array(size)

    @classmethod
    def from_dataset(cls, dataset: Any) -> Self | None:
        """Return the georeference of an open rasterio dataset or of its sidecar files, or None if it has none.

        Raises:
            UserError: If the coordinates cannot be in the stated CRS, or a sidecar is unreadable.
        """
        path = Path(dataset.name)
        transform = read_sidecar_transform(path) if dataset.transform.is_identity else dataset.transform
        if transform is None:
            return None
        crs = dataset.crs or read_sidecar_crs(path)
        if not crs or not (crs.is_geographic or crs.is_projected):
            return None
        georeference = cls(crs.to_wkt(version="WKT2_2019"), transform, (dataset.width, dataset.height))
        if reason := georeference._find_crs_error():
            raise UserError(
                f"{path} has a wrong coordinate system: in {_import_pyproj().CRS(georeference.crs).name}, with its "
                f"corner at ({transform.c:.10g}, {transform.f:.10g}), {reason}. Assign the right one in QGIS."
            )
        return georeference

    @cached_property
    def metric_crs(self) -> str:
        """A CRS whose unit is one metre on the ground here.

        That is `crs`, unless it is in degrees, in feet or stretched as Web Mercator is. Then it is the local UTM zone.
        """
        longitude, latitude = self.transform_pixels(self.size[None] / 2, WGS84)[0]
        utm_crs = find_utm_crs(longitude, latitude)
        native_pixel_size = self._measure_pixel_size(self.crs)
        is_true_to_scale = np.allclose(native_pixel_size, self._measure_pixel_size(utm_crs), _SCALE_TOLERANCE, 0)
        return self.crs if is_true_to_scale else utm_crs

    @cached_property
    def metres_per_pixel(self) -> np.ndarray:
        """The ground width and height of the central pixel."""
        return self._measure_pixel_size(self.metric_crs)

    @cached_property
    def pixel_area(self) -> float:
        """The square metres of the central pixel, which need not be a rectangle."""
        points = self.transform_pixels(self.size / 2 + [[0, 0], [1, 0], [0, 1]], self.metric_crs)
        return float(abs(np.linalg.det(points[1:] - points[0])))

    def transform_pixels(self, pixels: np.ndarray, crs: str) -> np.ndarray:
        """Convert (n, 2) pixels to (n, 2) x and y in `crs`. In a geographic CRS, x is the longitude."""
        a, b, c, d, e, f = self.transform[:6]
        return transform_points(pixels.astype(float) @ [[a, d], [b, e]] + [c, f], self.crs, crs)

    def transform_to_pixels(self, points: np.ndarray, crs: str) -> np.ndarray:
        """Invert `transform_pixels`."""
        a, b, c, d, e, f = self.transform[:6]
        offsets = transform_points(points, crs, self.crs) - [c, f]
        if _import_pyproj().CRS(self.crs).is_geographic:  # The raster may reach beyond 180 degrees.
            offsets[:, 0] -= 360 * np.round(offsets[:, 0] / 360)
        return offsets @ np.linalg.inv([[a, d], [b, e]])

    def compute_corners(self) -> np.ndarray:
        """Return the (4, 2) corners in `metric_crs`, clockwise in the image from its origin."""
        return self.transform_pixels(self.size * [[0, 0], [1, 0], [1, 1], [0, 1]], self.metric_crs)

    def compute_box_rings(self, boxes: np.ndarray) -> np.ndarray:
        """Convert (n, 4) xyxy boxes in pixels to (n, 5, 2) closed anticlockwise rings of longitude and latitude."""
        if self.transform.determinant < 0:
            coordinate_indices = [0, 1, 0, 3, 2, 3, 2, 1, 0, 1]
        else:
            coordinate_indices = [0, 1, 2, 1, 2, 3, 0, 3, 0, 1]
        rings = np.empty((len(boxes), 5, 2))
        for start in range(0, len(boxes), _CHUNK_SIZE):
            rows = slice(start, start + _CHUNK_SIZE)
            vertices = boxes[rows, coordinate_indices].reshape(-1, 2)
            rings[rows] = self.transform_pixels(vertices, WGS84).round(COORDINATE_DECIMALS).reshape(-1, 5, 2)
        return rings

    def _find_crs_error(self) -> str | None:
        """Return why the raster's coordinates cannot be in `crs`, or None if they can."""
        pyproj = _import_pyproj()
        corners = self.size * [[0, 0], [0, 1], [1, 0], [1, 1]]
        pixels = np.vstack([self.size / 2 + [[0, 0], [1, 0], [0, 1]], corners])
        try:
            points = self.transform_pixels(pixels, WGS84)
        except pyproj.exceptions.ProjError:
            points = np.full(pixels.shape, np.inf)
        if not (np.abs(points) <= [360, 90]).all():
            return "it is not on the Earth"

        geodesic = pyproj.Geod(ellps="WGS84")
        for neighbour in points[1:3]:
            _, _, pixel_size = geodesic.inv(*points[0], *neighbour)
            if not _PIXEL_SIZE_RANGE[0] <= pixel_size <= _PIXEL_SIZE_RANGE[1]:
                return f"a pixel would measure {pixel_size:.3g} m"

        crs = pyproj.CRS(self.crs)
        # GDAL's WKT omits the area of use.
        if crs.is_projected and (code := crs.to_epsg()) and (area := pyproj.CRS.from_epsg(code).area_of_use):
            longitude = points[0, 0]
            width = (area.east - area.west) % 360 or 360
            if (longitude - area.west + _AREA_OF_USE_MARGIN_DEGREES) % 360 > width + 2 * _AREA_OF_USE_MARGIN_DEGREES:
                return f"it lies at longitude {longitude:.0f}, far outside that system's area"
        return None

    def _measure_pixel_size(self, crs: str) -> np.ndarray:
        points = self.transform_pixels(self.size / 2 + [[0, 0], [1, 0], [0, 1]], crs)
        return np.linalg.norm(points[1:] - points[0], axis=1)


def transform_points(points: np.ndarray, source_crs: str, target_crs: str) -> np.ndarray:
    """Convert (n, 2) x and y between two systems. In a geographic CRS, x is the longitude."""
    return np.column_stack(_get_transformer(source_crs, target_crs).transform(*points.T, errcheck=True))


def compute_metres_per_degree(latitude: float) -> np.ndarray:
    """Return the length of a degree of longitude and of latitude on the WGS 84 ellipsoid."""
    geodesic = _import_pyproj().Geod(ellps="WGS84")
    step = 1e-5
    lengths = [geodesic.inv(0, latitude, east, latitude + north)[2] for east, north in ((step, 0), (0, step))]
    return np.array(lengths) / step


def find_utm_crs(longitude: float, latitude: float) -> str:
    """Return the `EPSG:code` of a point's WGS 84 UTM zone. A point on a boundary belongs to the east or north."""
    longitude = (longitude + 180) % 360 - 180
    latitude = float(np.clip(latitude, *_UTM_LATITUDE_RANGE))
    for zone in _get_utm_zones():
        # The database pads the bounds of some zones by 0.01 degrees.
        west, south, east, north = map(round, zone.area_of_use.bounds)
        if west <= longitude < east and south <= latitude < north:
            return f"{zone.auth_name}:{zone.code}"
    raise ValueError(f"No UTM zone contains longitude={longitude}, latitude={latitude}.")


@cache
def _get_utm_zones() -> list[Any]:
    """Query once: a query scans the whole database, with or without an area of interest."""
    return _import_pyproj().database.query_utm_crs_info("WGS 84")


@lru_cache(maxsize=16)
def _get_transformer(source_crs: str, target_crs: str) -> Any:
    return _import_pyproj().Transformer.from_crs(source_crs, target_crs, always_xy=True)


def _import_pyproj() -> Any:
    """Import pyproj with its downloads of datum grids disabled, so that results do not depend on a network."""
    pyproj = import_extra("pyproj", "geo")
    pyproj.network.set_network_enabled(False)
    return pyproj
