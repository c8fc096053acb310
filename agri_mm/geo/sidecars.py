"""Georeferences in files beside a TIFF: world files, `.prj` and GDAL's `.aux.xml`.

GDAL reads no `.prj` for a TIFF, and finds the others only in some spellings.
"""

import time
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from agri_mm.errors import UserError
from agri_mm.utils.imports import import_extra

_WORLD_FILE_SUFFIXES = ".tfw", ".tifw", ".tiffw", ".wld"
_TIMESTAMP_RESOLUTION_SECONDS = 2  # That of FAT, the coarsest in use.


def has_sidecar_transform(path: Path) -> bool:
    """Return whether a file beside `path` locates its pixels. An `.aux.xml` often holds only statistics."""
    return bool(_find_sidecar(path, *_WORLD_FILE_SUFFIXES) or _read_auxiliary_element(path, "GeoTransform"))


def read_sidecar_transform(path: Path) -> Any | None:
    """Return the affine transform from the pixels of `path`, or None if no sidecar has one.

    Raises:
        UserError: If the sidecar does not hold six numbers.
    """
    affine = import_extra("affine", "geo")
    try:
        if text := _read_auxiliary_element(path, "GeoTransform"):
            return affine.Affine.from_gdal(*map(float, text.split(",")))
        if world_path := _find_sidecar(path, *_WORLD_FILE_SUFFIXES):
            return affine.loadsw(world_path.read_text("utf-8-sig").replace(",", "."))
    except (OSError, ValueError, TypeError) as error:
        raise UserError(f"The world file or .aux.xml of {path} cannot be read ({error}). Export it again.") from error
    return None


def read_sidecar_crs(path: Path) -> Any | None:
    """Return the rasterio CRS of `path`, or None if no sidecar has one.

    Raises:
        UserError: If the sidecar does not hold WKT.
    """
    try:
        wkt = _read_auxiliary_element(path, "SRS")
        if not wkt and (projection_path := _find_sidecar(path, ".prj")):
            wkt = projection_path.read_text("utf-8-sig", "replace").strip()
        return import_extra("rasterio.crs", "geo").CRS.from_wkt(wkt) if wkt else None
    except (OSError, ValueError) as error:
        raise UserError(f"The .prj or .aux.xml of {path} cannot be read ({error}). Assign the CRS in QGIS.") from error


def _read_auxiliary_element(path: Path, tag: str) -> str | None:
    auxiliary_path = _find_sidecar(path, ".aux.xml")
    try:
        return ElementTree.parse(auxiliary_path).findtext(tag) if auxiliary_path else None
    except (OSError, ElementTree.ParseError):  # GDAL ignores such a file too.
        return None


def _find_sidecar(path: Path, *suffixes: str) -> Path | None:
    """Return the file named as `path` with one of `suffixes` appended or substituted, in any case."""
    directory = path.absolute().parent
    try:
        modified_seconds = directory.stat().st_mtime
        is_settled = abs(time.time() - modified_seconds) > _TIMESTAMP_RESOLUTION_SECONDS
        names = (_list_directory if is_settled else _list_directory.__wrapped__)(directory, modified_seconds)
    except OSError:
        return None
    candidates = (f"{prefix}{suffix}".lower() for suffix in suffixes for prefix in (path.name, path.stem))
    return next((directory / names[candidate] for candidate in candidates if candidate in names), None)


@lru_cache(maxsize=8)
def _list_directory(directory: Path, version: float) -> dict[str, str]:
    """Map lower-case names to names. It is memoized by `version`, since one directory may hold many TIFFs."""
    return {path.name.lower(): path.name for path in directory.iterdir()}
