"""The ground sampling distance that an image file states."""

import math
from pathlib import Path

from agri_mm.errors import UserError
from agri_mm.geo.drone_camera import CameraMetadataError, read_drone_camera
from agri_mm.geo.raster import is_orthomosaic, open_orthomosaic
from agri_mm.structures.image_options import ImageOptions


def read_ground_resolution(path: Path, options: ImageOptions) -> float | None:
    """Return the metres per pixel of a GeoTIFF or of a drone's downward image, or None if the file does not say."""
    if is_orthomosaic(path):
        try:
            with open_orthomosaic(path, options) as orthomosaic:
                georeference = orthomosaic.georeference
        except UserError:  # Such as a missing `geo` extra. The scale is then estimated when predicting.
            return None
        return math.sqrt(georeference.metres_per_pixel.prod()) if georeference else None
    try:
        camera = read_drone_camera(path)
    except CameraMetadataError:
        return None
    return camera.metres_per_pixel if camera else None
