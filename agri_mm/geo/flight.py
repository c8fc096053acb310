"""Geotagged drone images as one virtual orthomosaic, in which each location belongs to one image."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import cv2
import numpy as np

from agri_mm.geo.drone_camera import DroneCamera
from agri_mm.geo.geometry import Geometry, shapely
from agri_mm.geo.georeference import WGS84, Georeference, compute_metres_per_degree, find_utm_crs, transform_points
from agri_mm.geo.image_alignment import Alignment, align_images, apply_homography
from agri_mm.utils.imports import import_extra

NO_IMAGE = -1
_MAX_IMAGE_DISTANCE = 200  # Metres to the nearest image of the same flight.
_EARTH_RADIUS = 6_371_000
_ECCENTRICITY_MAP_SIDE = 256
_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


def group_flights(cameras: Sequence[DroneCamera]) -> list[list[int]]:
    """Return the indices of the cameras of each flight: the images of one day that form a connected area."""
    longitudes, latitudes = np.radians(np.array([camera.position for camera in cameras])).T
    _, days = np.unique([camera.date for camera in cameras], return_inverse=True)
    # A fourth coordinate keeps the days apart.
    points = _EARTH_RADIUS * np.column_stack(
        [np.cos(latitudes) * np.cos(longitudes), np.cos(latitudes) * np.sin(longitudes), np.sin(latitudes), days]
    )
    pairs = import_extra("scipy.spatial", "geo").KDTree(points).query_pairs(_MAX_IMAGE_DISTANCE, output_type="ndarray")
    sparse = import_extra("scipy.sparse", "geo")
    graph = sparse.coo_array((np.ones(len(pairs)), pairs.T), (len(points), len(points)))
    count, labels = import_extra("scipy.sparse.csgraph", "geo").connected_components(graph, directed=False)
    return [np.flatnonzero(labels == label).tolist() for label in range(count)]


class Flight:
    """Images on level ground, on a north-up raster in the local UTM zone at their median resolution.

    Args:
        cameras: Each with a position and a yaw.
        read_image: If given, the images are aligned with each other. See `align_images`.

    Attributes:
        georeference: That of the raster.
        homographies: (images, 3, 3) from each image's pixels to the raster's.
        alignment: How well the images agree.
        outline: The ground that the images enclose, in the raster's CRS.
    """

    def __init__(self, cameras: Sequence[DroneCamera], read_image: Callable[[int], np.ndarray] | None = None) -> None:
        self.cameras = cameras
        self._sizes = np.array([camera.size for camera in cameras])
        positions = np.array([camera.position for camera in cameras])
        crs = find_utm_crs(*positions[0])
        origin, local_axes = _measure_local_axes(positions[0], crs)
        homographies = []
        for camera, offset in zip(cameras, transform_points(positions, WGS84, crs) - origin, strict=True):
            homographies.append(_build_affine(local_axes, offset) @ camera.compute_ground_homography())
        self.alignment = Alignment(np.array(homographies), 0, 0)
        if read_image:
            errors = [camera.estimate_position_errors(np.divide([camera.size], 2))[0] for camera in cameras]
            self.alignment = align_images(self.alignment.homographies, self._sizes, np.array(errors), read_image)

        footprints = self._compute_footprints(self.alignment.homographies)
        pixel_size = float(np.median([camera.metres_per_pixel for camera in cameras]))
        (west, south), (east, north) = footprints.min(axis=(0, 1)), footprints.max(axis=(0, 1))
        transform = import_extra("rasterio", "geo").Affine(
            pixel_size, 0, origin[0] + west, 0, -pixel_size, origin[1] + north
        )
        size = math.ceil((east - west) / pixel_size), math.ceil((north - south) / pixel_size)
        self.georeference = Georeference(crs, transform, size)
        to_raster = _build_affine(np.diag([1, -1]) / pixel_size, np.array([-west, north]) / pixel_size)
        self.homographies = to_raster @ self.alignment.homographies
        parts = shapely.get_parts(shapely.union_all(shapely.polygons(footprints + origin)))
        self.outline: Geometry = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(parts)))

    def find_owners(self, pixels: np.ndarray) -> np.ndarray:
        """Return the image in which each of the (n, 2) raster `pixels` is most central, or `NO_IMAGE`."""
        owners = np.full(len(pixels), NO_IMAGE)
        least_eccentricities = np.full(len(pixels), np.inf)
        for index, (rows, eccentricities) in enumerate(self.iterate_views(pixels)):
            is_better = eccentricities < least_eccentricities[rows]
            owners[rows[is_better]] = index
            least_eccentricities[rows[is_better]] = eccentricities[is_better]
        return owners

    def iterate_views(self, pixels: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Yield for each image the rows of the (n, 2) raster `pixels` that it shows, and their eccentricities."""
        tree = import_extra("scipy.spatial", "geo").KDTree(pixels)
        for index, footprint in enumerate(self._compute_footprints(self.homographies)):
            centre = footprint.mean(axis=0)
            rows = np.array(tree.query_ball_point(centre, np.linalg.norm(footprint - centre, axis=1).max()), int)
            image_pixels = apply_homography(np.linalg.inv(self.homographies[index]), pixels[rows])
            eccentricities = _compute_eccentricities(*(image_pixels / self._sizes[index]).T)
            yield rows[np.isfinite(eccentricities)], eccentricities[np.isfinite(eccentricities)]

    def render_images(self, read_image: Callable[[int], np.ndarray], step: int) -> tuple[np.ndarray, np.ndarray]:
        """Return the raster with each location from its owner, reduced by `step`, and its mask of data."""
        size = -(-self.georeference.size // step)
        canvas = np.zeros((*size[::-1], 3), np.uint8)
        least_eccentricities = np.full(size[::-1], np.inf, np.float32)
        fractions = (np.arange(_ECCENTRICITY_MAP_SIDE) + 0.5) / _ECCENTRICITY_MAP_SIDE
        eccentricity_map = _compute_eccentricities(fractions, fractions[:, None]).astype(np.float32)
        for index, footprint in enumerate(self._compute_footprints(self.homographies)):
            start = np.floor(footprint.min(axis=0) / step).astype(int).clip(0, size - 1)
            stop = np.ceil(footprint.max(axis=0) / step).astype(int).clip(start + 1, size)
            window = np.s_[start[1] : stop[1], start[0] : stop[0]]
            to_window = _build_affine(np.eye(2) / step, -start) @ self.homographies[index]
            image = read_image(index)
            if (zoom := self._sizes[index, 0] / step / image.shape[1]) < 1:
                reduced_size = np.ceil(zoom * np.array(image.shape[1::-1])).astype(int).tolist()
                image = cv2.resize(image, reduced_size, interpolation=cv2.INTER_AREA)
            warp = partial(_warp_array, homography=to_window, image_size=self._sizes[index], size=stop - start)
            warped, eccentricities = warp(image), warp(eccentricity_map)
            eccentricities[warp(np.ones(image.shape[:2], np.uint8), is_mask=True) == 0] = np.inf
            is_better = eccentricities < least_eccentricities[window]
            np.copyto(canvas[window], warped, where=is_better[..., None])
            np.copyto(least_eccentricities[window], eccentricities, where=is_better)
        return canvas, np.isfinite(least_eccentricities).view(np.uint8)

    def _compute_footprints(self, homographies: np.ndarray) -> np.ndarray:
        """Return the (images, 4, 2) corners of the images under `homographies`."""
        return np.array(list(map(apply_homography, homographies, self._sizes[:, None] * _UNIT_SQUARE)))


def _measure_local_axes(position: np.ndarray, crs: str) -> tuple[np.ndarray, np.ndarray]:
    """Return `position` in `crs`, and the matrix from metres east and north to `crs`, whose north is not true north."""
    steps = np.vstack([np.zeros(2), np.diag(1 / compute_metres_per_degree(position[1]))])
    origin, *neighbours = transform_points(position + steps, WGS84, crs)
    return origin, (neighbours - origin).T


def _build_affine(matrix: np.ndarray, offset: np.ndarray) -> np.ndarray:
    return np.vstack([np.column_stack([matrix, offset]), [0, 0, 1]])


def _warp_array(
    array: np.ndarray, homography: np.ndarray, image_size: np.ndarray, size: np.ndarray, is_mask: bool = False
) -> np.ndarray:
    """Warp an array that spans an image of `image_size`. Outside it, a mask is 0 and other arrays repeat the edge."""
    zoom = image_size / array.shape[1::-1]
    # OpenCV's coordinates are those of pixel centres.
    matrix = _build_affine(np.eye(2), np.full(2, -0.5)) @ homography @ _build_affine(np.diag(zoom), zoom / 2)
    flags, border = (cv2.INTER_NEAREST, cv2.BORDER_CONSTANT) if is_mask else (cv2.INTER_LINEAR, cv2.BORDER_REPLICATE)
    return cv2.warpPerspective(array, matrix, size.tolist(), flags=flags, borderMode=border)


def _compute_eccentricities(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Map positions, as fractions of an image, to a measure that rises towards its edges and is infinite beyond."""
    x_squared, y_squared = np.square(2 * x - 1), np.square(2 * y - 1)
    return np.where(np.maximum(x_squared, y_squared) <= 1, x_squared**2 + y_squared**2, np.inf)
