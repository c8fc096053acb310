"""The camera of a DJI drone image, from its EXIF and XMP."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile

_FULL_FRAME_DIAGONAL_MM = math.hypot(36, 24)
_MIN_CROPPED_ASPECT = 1.6  # A wider image is a crop of a 4:3 sensor, to which the equivalent focal length refers.
_MAX_ASPECT_ERROR = 0.01
_MAX_TILT_DEGREES = 10
_MIN_HEIGHT = 0.5  # Metres.
_MAX_FIELD_OF_VIEW_DEGREES = 130
_RTK_FIXED_FLAG = 50
# Assumed errors of the sensors, each as a bound for about 95% of images.
_GNSS_ERROR = 3.0  # Metres.
_MIN_RTK_ERROR = 0.1
_TILT_ERROR = math.radians(1.5)
_HEADING_ERROR = math.radians(4)
_SCALE_ERROR = 0.06  # From the height above the ground, the focal length and lens distortion.


class CameraMetadataError(ValueError):
    """An image is from a DJI drone, but cannot be located on the ground. The message says why."""


@dataclass(frozen=True)
class DroneCamera:
    """A pinhole camera above level ground.

    Attributes:
        size: The image's width and height.
        focal_length: In the image's pixels.
        height: Metres above the take-off point.
        yaw, pitch, roll: The gimbal's angles in degrees. Yaw is clockwise from north, and a pitch of -90 is down.
        position: Longitude and latitude, if the image has them.
        gnss_error: Of `position`, in metres.
        date: The day of capture as EXIF states it, or "".
    """

    size: tuple[int, int]
    focal_length: float
    height: float
    yaw: float | None
    pitch: float
    roll: float
    position: tuple[float, float] | None
    gnss_error: float
    date: str

    @property
    def metres_per_pixel(self) -> float:
        return self.height / self.focal_length

    def compute_ground_homography(self) -> np.ndarray:
        """Return the (3, 3) map from pixels to metres east and north of the point below the camera."""
        assert self.yaw is not None
        centre_x, centre_y = np.divide(self.size, 2)
        # The gimbal's axes are forward, right and down. Its angles rotate them from north, east and down.
        pixel_to_ray = np.array([[0, 0, self.focal_length], [1, 0, -centre_x], [0, 1, -centre_y]])
        rotation = _build_rotation(2, self.yaw) @ _build_rotation(1, self.pitch) @ _build_rotation(0, self.roll)
        north, east, down = rotation @ pixel_to_ray
        return np.array([east * self.height, north * self.height, down])

    def estimate_position_errors(self, pixels: np.ndarray) -> np.ndarray:
        """Return the expected bound on the error of the ground position of each of the (n, 2) `pixels`, in metres."""
        radii = np.linalg.norm(pixels - np.divide(self.size, 2), axis=1) * self.metres_per_pixel
        tilt_errors = _TILT_ERROR * (self.height + radii**2 / self.height)
        return np.sqrt(self.gnss_error**2 + tilt_errors**2 + (_HEADING_ERROR**2 + _SCALE_ERROR**2) * radii**2)


def read_drone_camera(path: Path) -> DroneCamera | None:
    """Return the camera of a JPEG from a DJI drone, or None for any other file. Only the header is read.

    Raises:
        CameraMetadataError: If the image does not look straight down, or its metadata is incomplete or outdated.
    """
    if path.suffix.lower() not in (".jpg", ".jpeg"):
        return None
    try:
        with JpegImageFile(path) as image:  # `Image.open` would apply Pillow's own limit on pixels.
            return _parse_camera(image) if b"drone-dji:" in image.info.get("xmp", b"") else None
    except (SyntaxError, OSError):  # Another format under this suffix, or a damage that the image reader reports.
        return None


def _parse_camera(image: Image.Image) -> DroneCamera:
    xmp = image.info["xmp"]
    height = _find_xmp_number(xmp, b"RelativeAltitude")
    pitch = _find_xmp_number(xmp, b"GimbalPitchDegree")
    if height is None or height < _MIN_HEIGHT:
        raise CameraMetadataError(f"RelativeAltitude is {'missing' if height is None else height}")
    if pitch is None or abs(pitch + 90) > _MAX_TILT_DEGREES:
        raise CameraMetadataError(
            f"GimbalPitchDegree is {'missing' if pitch is None else pitch}, not within {_MAX_TILT_DEGREES} of -90"
        )
    exif = image.getexif()
    if exif.get(ExifTags.Base.Orientation, 1) not in (0, 1):
        raise CameraMetadataError("it was rotated after the flight")
    settings = exif.get_ifd(ExifTags.IFD.Exif)
    gnss_error = _GNSS_ERROR
    if _find_xmp_number(xmp, b"RtkFlag") == _RTK_FIXED_FLAG:
        deviations = (_find_xmp_number(xmp, name) or 0 for name in (b"RtkStdLon", b"RtkStdLat"))
        gnss_error = max(_MIN_RTK_ERROR, 2 * math.hypot(*deviations))
    return DroneCamera(
        size=image.size,
        focal_length=_compute_focal_length(image.size, settings),
        height=height,
        yaw=_find_xmp_number(xmp, b"GimbalYawDegree"),
        pitch=pitch,
        roll=_find_xmp_number(xmp, b"GimbalRollDegree") or 0,
        position=_parse_position(exif.get_ifd(ExifTags.IFD.GPSInfo)),
        gnss_error=gnss_error,
        date=str(settings.get(ExifTags.Base.DateTimeOriginal, ""))[:10],
    )


def _compute_focal_length(size: tuple[int, int], settings: dict) -> float:
    """Use the 35 mm equivalent focal length, which survives resizing."""
    equivalent_length = settings.get(ExifTags.Base.FocalLengthIn35mmFilm)
    original_width = settings.get(ExifTags.Base.ExifImageWidth)
    original_height = settings.get(ExifTags.Base.ExifImageHeight)
    if not equivalent_length or not original_width or not original_height:
        raise CameraMetadataError("its EXIF lacks FocalLengthIn35mmFilm or the original size")
    width, height = size
    if abs(math.log(width / height * original_height / original_width)) > _MAX_ASPECT_ERROR:
        raise CameraMetadataError("it was cropped or rotated after the flight")
    if 2 * math.degrees(math.atan(_FULL_FRAME_DIAGONAL_MM / 2 / equivalent_length)) > _MAX_FIELD_OF_VIEW_DEGREES:
        raise CameraMetadataError(f"FocalLengthIn35mmFilm is {equivalent_length}, which is too wide for a pinhole")
    sensor_height = width * 3 / 4 if width / height > _MIN_CROPPED_ASPECT else height
    return float(equivalent_length) / _FULL_FRAME_DIAGONAL_MM * math.hypot(width, sensor_height)


def _parse_position(gps: dict) -> tuple[float, float] | None:
    tags = ExifTags.GPS
    try:
        longitude, latitude = (
            float(np.dot(np.array(gps[tag], float), [1, 1 / 60, 1 / 3600])) * signs[str(gps[reference_tag])[:1]]
            for tag, reference_tag, signs in (
                (tags.GPSLongitude, tags.GPSLongitudeRef, {"E": 1, "W": -1}),
                (tags.GPSLatitude, tags.GPSLatitudeRef, {"N": 1, "S": -1}),
            )
        )
    except (KeyError, TypeError, ValueError):
        return None
    has_fix = (longitude, latitude) != (0, 0) and abs(longitude) <= 180 and abs(latitude) < 90
    return (longitude, latitude) if has_fix else None


def _build_rotation(axis: int, degrees: float) -> np.ndarray:
    """Return the right-handed rotation about a coordinate axis."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.roll([[1, 0, 0], [0, cosine, -sine], [0, sine, cosine]], axis, (0, 1))


def _find_xmp_number(xmp: bytes, name: bytes) -> float | None:
    match = re.search(rb"drone-dji:" + name + rb"""(?:=["']|>)([+-]?\d+(?:\.\d+)?)""", xmp)
    return float(match[1]) if match else None
