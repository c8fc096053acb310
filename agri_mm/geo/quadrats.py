"""Rectangular samples of a plot, cut from an orthomosaic as if a camera had taken them."""

import math
from itertools import product

import cv2
import numpy as np

from agri_mm.geo.geometry import Geometry, shapely
from agri_mm.geo.raster import Orthomosaic

_MIN_INSIDE_FRACTION = 0.85  # Of a quadrat, in its plot. A plot that is drawn around one quadrat is never exact.
_MIN_VALID_FRACTION = 0.99
_MAX_CANDIDATE_COUNT = 10_000
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


def lay_quadrats(plot: Geometry, area: float | None, aspect: float) -> np.ndarray:
    """Cover a plot with quadrats that do not overlap, parallel to its sides.

    Args:
        plot: In a metric CRS.
        area: Of a quadrat, in square metres. With None, the whole plot is one quadrat.
        aspect: A quadrat's width over its height.

    Returns:
        (n, 4, 2) corners, clockwise from the top left. Any first few of them are spread over the plot.
    """
    corners = shapely.get_coordinates(shapely.orient_polygons(shapely.oriented_envelope(plot), exterior_cw=True))[:4]
    corners = np.roll(corners, -(corners @ [-1, 1]).argmax(), axis=0)  # North is up wherever both layouts are equal.
    layouts = []
    for origin, right, _, below in corners, np.roll(corners, -1, axis=0):
        axes = np.array([right - origin, below - origin])
        lengths = np.linalg.norm(axes, axis=1)
        if area is None:
            if (lengths[0] >= lengths[1]) == (aspect >= 1) or lengths[0] == lengths[1]:
                layouts.append(_lay_grid(plot, origin, axes, np.ones(2)))
        else:
            layouts.append(_lay_grid(plot, origin, axes, np.sqrt([area * aspect, area / aspect]) / lengths))
    quadrats = max(layouts, key=len, default=np.zeros((0, 4, 2)))
    return quadrats[np.argsort(np.arange(len(quadrats)) * _GOLDEN_RATIO % 1)]


def read_quadrat(orthomosaic: Orthomosaic, corners: np.ndarray, max_pixel_count: int) -> np.ndarray | None:
    """Return the RGB image of a quadrat at the file's resolution or `max_pixel_count`, or None if it lacks data."""
    georeference = orthomosaic.require_georeference("--plots")
    pixels = georeference.transform_to_pixels(corners, georeference.metric_crs)
    outline = shapely.Polygon(pixels)
    if outline.intersection(shapely.box(0, 0, *orthomosaic.file_size)).area < _MIN_VALID_FRACTION * outline.area:
        return None
    # Twice the pixels that are needed, so that the interpolation of a rotation does not blur the result.
    zoom = min(1, 2 * math.sqrt(max_pixel_count / outline.area))
    orthomosaic.set_zoom(zoom)
    pixels /= orthomosaic.scale
    start = np.floor(pixels.min(axis=0)).astype(int).clip(0, orthomosaic.size - 1)
    stop = np.ceil(pixels.max(axis=0)).astype(int).clip(start + 1, orthomosaic.size)
    image, is_valid = orthomosaic.read_window(np.concatenate([start, stop]))

    lengths = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1)
    size = np.maximum(1, (lengths * zoom * math.sqrt(outline.area / lengths.prod())).round()).astype(int)
    # OpenCV's coordinates are those of pixel centres.
    sources, targets = pixels[[0, 1, 3]] - start - 0.5, size * [[0, 0], [1, 0], [0, 1]] - 0.5
    matrix = cv2.getAffineTransform(sources.astype(np.float32), targets.astype(np.float32))
    image, is_valid = (
        cv2.warpAffine(array, matrix, size.tolist(), flags=interpolation, borderMode=cv2.BORDER_REPLICATE)
        for array, interpolation in ((image, cv2.INTER_CUBIC), (is_valid.astype(np.uint8), cv2.INTER_NEAREST))
    )
    if is_valid.mean() < _MIN_VALID_FRACTION:
        return None
    if (reduction := math.sqrt(max_pixel_count / size.prod())) < 1:
        image = cv2.resize(image, None, fx=reduction, fy=reduction, interpolation=cv2.INTER_AREA)
    return image


def _lay_grid(plot: Geometry, origin: np.ndarray, axes: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """Return the quadrats of a grid in the rectangle that `axes` span. `sides` are fractions of those."""
    counts = np.floor(1 / sides + 1 - _MIN_INSIDE_FRACTION)
    counts = np.ceil(counts / max(1, math.sqrt(counts.prod() / _MAX_CANDIDATE_COUNT))).astype(int)
    centres = np.reshape(list(product(*((np.arange(count) + 0.5) / count for count in counts))), (-1, 1, 2))
    quadrats = origin + (centres + sides * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2) @ axes
    polygons = shapely.polygons(quadrats)
    return quadrats[shapely.area(shapely.intersection(polygons, plot)) >= _MIN_INSIDE_FRACTION * shapely.area(polygons)]
