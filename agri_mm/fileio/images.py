"""The single image reader for training, evaluation, prediction and depth.

Every image is returned upright, with its EXIF or TIFF orientation applied. Sizes, boxes and depth maps all refer to
the upright image.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

import cv2
import numpy as np
from PIL import BmpImagePlugin, ExifTags, Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from agri_mm.errors import UserError
from agri_mm.fileio.bands import COLOUR_NAMES, choose_bands
from agri_mm.fileio.white_level import (
    check_white_level,
    choose_white_level,
    convert_to_uint8,
    measure_brightness,
    print_white_level,
)
from agri_mm.structures.image_options import ImageOptions
from agri_mm.utils.messages import format_count

if TYPE_CHECKING:
    from tifffile import TiffFile

MAX_PIXELS = 500_000_000
if Image.MAX_IMAGE_PIXELS:  # Pillow applies its own, lower limit when it parses a JPEG's header.
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
# HEIC and AVIF are listed so that such images raise an error that names them, instead of being skipped.
IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".tif", ".tiff", ".bmp", ".webp", ".heic", ".heif", ".avif"}
)

_HEADER_READERS: dict[bytes, Callable[[BinaryIO], Image.Image]] = {
    b"\xff\xd8": JpegImagePlugin.JpegImageFile,
    b"\x89P": PngImagePlugin.PngImageFile,
    b"BM": BmpImagePlugin.BmpImageFile,
    b"RI": WebPImagePlugin.WebPImageFile,
}
# Name prefixes.
_SKIPPED_DIRECTORIES = (".", "__MACOSX", "@eaDir", "work_dirs")
_SKIPPED_FILES = (".", "~$")
_TIFF_SIGNATURES = (b"II", b"MM")
_PNG_BIT_DEPTH_OFFSET = 24
_MAX_MEASURED_IMAGE_COUNT = 32
_JPEG_REDUCTION_FLAGS = {
    8: cv2.IMREAD_REDUCED_GRAYSCALE_8,
    4: cv2.IMREAD_REDUCED_GRAYSCALE_4,
    2: cv2.IMREAD_REDUCED_GRAYSCALE_2,
}


DEFAULT_OPTIONS = ImageOptions()


class _Header(NamedTuple):
    format: str
    width: int
    height: int
    orientation: int

    @property
    def upright_size(self) -> tuple[int, int]:
        return (self.height, self.width) if self.orientation in (5, 6, 7, 8) else (self.width, self.height)


def read_image(
    path: str | Path,
    options: ImageOptions = DEFAULT_OPTIONS,
    *,
    min_size: tuple[int, int] | None = None,
    bgr: bool = False,
) -> np.ndarray:
    """Read an image as upright uint8 (height, width, 3).

    Args:
        path: A JPEG, PNG, TIFF, BMP or WebP file. Its content decides the format.
        options: The bands to select, and the white level of an image of more than 8 bits.
        min_size: A minimum (width, height). With it a JPEG may be decoded at a reduced size, which is much faster.
        bgr: Return BGR instead of RGB.

    Raises:
        UserError: If the file is unreadable, damaged or above `MAX_PIXELS`, or does not fit `options`.
    """
    pixels = read_bands(path, options, min_size=min_size, bgr=bgr)
    if pixels.dtype in (np.uint8, bool):
        return convert_to_uint8(pixels, 1)
    white = options.white or options.default_white
    if not white:
        white = choose_white_level([measure_brightness(pixels)], None, options.training_brightness)
        _print_white_level_once(white)
    elif not options.white:
        check_white_level(measure_brightness(pixels), white, path)
    return convert_to_uint8(pixels, white)


@cache
def _print_white_level_once(white: float) -> None:
    print_white_level("An image of more than 8 bits", white)


def resolve_image_options(paths: Iterable[str | Path], options: ImageOptions) -> ImageOptions:
    """Choose and print one white level for all images of more than 8 bits among `paths`.

    Only headers are read, and the pixels of a bounded sample of such images. Unreadable files are left for
    `read_image` to report.

    Args:
        paths: All image files of one input, without orthomosaics.
        options: A given `white` is kept. A model's `default_white` is kept if the images fit it.

    Returns:
        `options`, with the level as `default_white`.
    """
    if options.white:
        return options
    high_bit_depth_paths = sorted(map(str, filter(_has_high_bit_depth, paths)))
    if not high_bit_depth_paths:
        return options
    brightnesses = []
    step = -(-len(high_bit_depth_paths) // _MAX_MEASURED_IMAGE_COUNT)
    for path in high_bit_depth_paths[::step]:
        with suppress(UserError):
            brightnesses.append(measure_brightness(read_bands(path, options)))
    if not brightnesses:
        return options
    white = choose_white_level(brightnesses, options.default_white, options.training_brightness)
    subject = f"{format_count(len(high_bit_depth_paths), 'image')} of more than 8 bits"
    print_white_level(subject, white, options.default_white)
    return replace(options, default_white=white)


def _has_high_bit_depth(path: str | Path) -> bool:
    with suppress(UserError), _open_image_file(path) as file:
        start = file.read(_PNG_BIT_DEPTH_OFFSET + 1)
        if start.startswith(_TIFF_SIGNATURES):
            with _open_tiff(file) as tiff:
                return tiff.pages.first.dtype not in (np.uint8, bool)
        return start.startswith(b"\x89PNG") and start[_PNG_BIT_DEPTH_OFFSET] > 8
    return False


def read_bands(
    path: str | Path,
    options: ImageOptions = DEFAULT_OPTIONS,
    *,
    min_size: tuple[int, int] | None = None,
    bgr: bool = False,
) -> np.ndarray:
    """Read an image like `read_image`, but keep the stored values and dtype."""
    with _open_image_file(path) as file:
        header = _read_header(file, path)
        if header.format == "JPEG" and options.bands is None:
            flags = cv2.IMREAD_COLOR_BGR if bgr else cv2.IMREAD_COLOR_RGB
            flags |= cv2.IMREAD_IGNORE_ORIENTATION | _choose_reduction_flag(header, min_size)
            pixels = _decode_pixels(file, flags)
            choice = choose_bands(COLOUR_NAMES, (), options, path) if options.default_bands else None
        else:
            pixels = _read_all_bands(file, header)
            choice = choose_bands(*_read_band_names(file, header, pixels.shape[2]), options, path)
            pixels = pixels.take(choice.indices[::-1] if bgr else choice.indices, axis=2)
        if choice:
            choice.check_colours(pixels[..., ::-1] if bgr else pixels, path)
    return _apply_orientation(pixels, header.orientation)


def read_image_size(path: str | Path) -> tuple[int, int]:
    """Return the upright (width, height), reading only the header."""
    with _open_image_file(path) as file:
        return _read_header(file, path).upright_size


def read_depth(path: str | Path) -> np.ndarray:
    """Read a PNG, TIFF or npy depth map as upright float32 (height, width), in the file's own unit.

    Raises:
        UserError: If the file is unreadable or damaged, or its bands differ.
    """
    with _open_image_file(path) as file:
        if Path(path).suffix.lower() == ".npy":
            depth = np.atleast_3d(np.load(path, mmap_mode="r", allow_pickle=False).squeeze())
            _check_pixel_count(depth.shape[1], depth.shape[0], path)
        else:
            header = _read_header(file, path)
            depth = _apply_orientation(_read_all_bands(file, header), header.orientation)
        if depth.ndim != 3 or not (depth[..., 1:] == depth[..., :1]).all():
            raise UserError(f"{path} holds colours or several bands, not depth. Save the raw values as one band.")
        return np.array(depth[..., 0], dtype=np.float32)


def find_images(inputs: Iterable[str | Path]) -> list[Path]:
    """Return the files in `inputs` and the images below its directories, without duplicates.

    Raises:
        UserError: If one of `inputs` does not exist.
    """
    paths: list[Path] = []
    for path in map(Path, inputs):
        if path.is_dir():
            paths += filter(is_image, walk_files(path))
        elif path.exists():
            paths.append(path)
        else:
            raise UserError(f"{path} does not exist.")
    return list(dict.fromkeys(paths))


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES


def walk_files(directory: Path) -> Iterator[Path]:
    """Yield the files below `directory` in sorted order, without hidden files and other programs' metadata."""
    visited = set()
    for parent_name, directory_names, file_names in os.walk(directory, followlinks=True):
        parent = Path(parent_name)
        resolved_parent = parent.resolve()
        if resolved_parent in visited:
            directory_names.clear()
            continue
        visited.add(resolved_parent)
        directory_names[:] = sorted(name for name in directory_names if not name.startswith(_SKIPPED_DIRECTORIES))
        yield from (parent / name for name in sorted(file_names) if not name.startswith(_SKIPPED_FILES))


@contextmanager
def _open_image_file(path: str | Path) -> Iterator[BinaryIO]:
    try:
        file = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise UserError(f"{path} cannot be opened: {error.strerror}.") from error
    with file:
        try:
            yield file
        except (UserError, MemoryError):
            raise
        except Exception as error:  # Decoders raise exceptions of every type for damaged files.
            raise UserError(f"{path} is truncated or damaged ({error}). Copy it again or remove it.") from error


def _read_header(file: BinaryIO, path: str | Path) -> _Header:
    signature = file.read(2)
    if signature in _TIFF_SIGNATURES:
        with _open_tiff(file) as tiff:
            page = tiff.pages.first
            header = _Header("TIFF", page.imagewidth, page.imagelength, page.tags.valueof("Orientation", 1))
    elif signature in _HEADER_READERS:
        file.seek(0)
        image = _HEADER_READERS[signature](file)
        header = _Header(str(image.format), *image.size, _read_exif_orientation(image))
    elif not signature:
        raise UserError(f"{path} is an empty file. Copy it again or remove it.")
    else:
        raise UserError(f"{path} is not a JPEG, PNG, TIFF, BMP or WebP image. Convert it to one of those or remove it.")
    _check_pixel_count(header.width, header.height, path)
    return header


def _read_exif_orientation(image: Image.Image) -> int:
    """Return the EXIF orientation, or 1 if it is damaged: viewers and labelling tools show such an image as stored."""
    if "exif" not in image.info:
        return 1
    exif = Image.Exif()
    try:
        exif.load(image.info["exif"])
        return exif.get(ExifTags.Base.Orientation, 1)
    except Exception:
        return 1


def _check_pixel_count(width: int, height: int, path: str | Path) -> None:
    if width * height > MAX_PIXELS:
        raise UserError(
            f"{path} is {width:,} x {height:,} pixels, and the limit is {MAX_PIXELS:,} pixels. Split it into tiles."
        )


def _choose_reduction_flag(header: _Header, min_size: tuple[int, int] | None) -> int:
    if min_size is None:
        return 0
    max_factor = min(length / max(minimum, 1) for length, minimum in zip(header.upright_size, min_size, strict=True))
    return next((flag for factor, flag in _JPEG_REDUCTION_FLAGS.items() if factor <= max_factor), 0)


def _decode_pixels(file: BinaryIO, flags: int) -> np.ndarray:
    """Decode a file whose position is the end of its header."""
    header_end = file.tell()
    file.seek(0)
    data = file.read()
    # An interrupted copy can leave zeros in place of the rest, which the JPEG decoder would decode as pixels.
    if data.startswith(b"\xff\xd8") and data.rfind(b"\xff\xd9") < header_end:
        raise ValueError("its end is missing")
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    if pixels is None:
        raise ValueError("its pixels cannot be decoded")
    return pixels


def _open_tiff(file: BinaryIO) -> "TiffFile":
    from tifffile import TiffFile

    file.seek(0)
    return TiffFile(file)


def _read_all_bands(file: BinaryIO, header: _Header) -> np.ndarray:
    """Return (height, width, bands) as stored, in the file's band order, without alpha."""
    if header.format != "TIFF":
        return np.atleast_3d(_decode_pixels(file, cv2.IMREAD_UNCHANGED))[..., 2::-1]
    from tifffile import EXTRASAMPLE, PHOTOMETRIC

    with _open_tiff(file) as tiff:
        page = tiff.pages.first
        series = tiff.series[0]
        if series.size > 4 * MAX_PIXELS:
            raise UserError(f"{file.name} holds {series.size:,} values, and the limit is {4 * MAX_PIXELS:,}.")
        pixels = np.moveaxis(series.asarray(), [series.axes.index(axis) for axis in "YX"], [0, 1])
        pixels = pixels.reshape(header.height, header.width, -1)
        if page.photometric == PHOTOMETRIC.PALETTE and page.colormap is not None:
            return (page.colormap.T >> 8).astype(np.uint8)[pixels[..., 0]]
        if page.photometric == PHOTOMETRIC.SEPARATED and pixels.dtype == np.uint8:
            cmyk = Image.frombytes("CMYK", (header.width, header.height), pixels[..., :4].tobytes())
            return np.array(cmyk.convert("RGB"))
        if page.photometric == PHOTOMETRIC.MINISWHITE:
            return ~pixels
        has_alpha = page.extrasamples[-1:] in ((EXTRASAMPLE.ASSOCALPHA,), (EXTRASAMPLE.UNASSALPHA,))
        return pixels[..., :-1] if has_alpha and pixels.shape[2] <= 4 else pixels


def _read_band_names(file: BinaryIO, header: _Header, band_count: int) -> tuple[list[str | None], list[str | None]]:
    """Return the colour interpretation and the description of each band that `_read_all_bands` returns."""
    interpretations: dict[int, str | None] = dict(enumerate(COLOUR_NAMES))
    descriptions: dict[int, str | None] = {}
    if header.format == "TIFF":
        from xml.etree import ElementTree

        from tifffile import PHOTOMETRIC

        with _open_tiff(file) as tiff:
            page = tiff.pages.first
            gdal_metadata = page.tags.valueof("GDAL_METADATA", "<GDALMetadata/>")
            if page.photometric in (PHOTOMETRIC.MINISBLACK, PHOTOMETRIC.MINISWHITE):
                interpretations = {}
            names_by_role = {"colorinterp": interpretations, "description": descriptions}
            if page.photometric in (PHOTOMETRIC.PALETTE, PHOTOMETRIC.SEPARATED):  # They were converted to RGB.
                names_by_role = {}
        with suppress(ElementTree.ParseError):  # GDAL also ignores metadata that it cannot parse.
            for item in ElementTree.fromstring(gdal_metadata).iterfind("Item[@sample][@role]"):
                names_by_role.get(item.attrib["role"], {})[int(item.attrib["sample"])] = item.text
    return list(map(interpretations.get, range(band_count))), list(map(descriptions.get, range(band_count)))


def _apply_orientation(pixels: np.ndarray, orientation: int) -> np.ndarray:
    if orientation in (5, 6, 7, 8):
        pixels = pixels.swapaxes(0, 1)
    if orientation in (2, 3, 6, 7):
        pixels = pixels[:, ::-1]
    if orientation in (3, 4, 7, 8):
        pixels = pixels[::-1]
    return np.ascontiguousarray(pixels)
