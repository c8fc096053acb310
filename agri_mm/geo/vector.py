"""Writing features to vector files."""

import shutil
import struct
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from agri_mm.fileio.files import write_atomically
from agri_mm.geo.georeference import COORDINATE_DECIMALS, WGS84
from agri_mm.utils.imports import import_extra

SHAPEFILE_SUFFIXES = ".shp", ".shx", ".dbf", ".prj", ".cpg"

# With COORDINATE_PRECISION, GDAL also rounds off runs of nines: 49.999999905 becomes 50.0, which is 1 cm away.
# RFC7946=YES implies that option. The output conforms without it, given anticlockwise rings and no `crs` member.
_GEOJSON_OPTIONS = {"WRITE_NAME": "NO", "SIGNIFICANT_FIGURES": 15}
_WKB_LITTLE_ENDIAN = 1
_WKB_POLYGON = 3
_WKB_MULTIPOLYGON = 6


def list_layer_files(path: Path) -> list[Path]:
    """Return `path` and the files beside it that belong to it: a shapefile's parts or a GeoPackage's log."""
    suffixes = {".shp": SHAPEFILE_SUFFIXES[1:], ".gpkg": (".gpkg-wal",)}.get(path.suffix.lower(), ())
    siblings = sorted(path.parent.iterdir()) if suffixes else []
    return [path, *(file for file in siblings if file.stem == path.stem and file.suffix.lower() in suffixes)]


def write_geojson(path: Path, rings: np.ndarray, properties: Mapping[str, np.ndarray]) -> None:
    """Atomically write one polygon for each ring as RFC 7946 GeoJSON.

    A convex ring that crosses the antimeridian is cut there into a multipolygon.

    Args:
        path: The file to write.
        rings: (features, vertices, 2) closed anticlockwise rings of WGS 84 longitude and latitude, already rounded.
        properties: (features,) arrays by name. NaN and masked entries become null.

    Raises:
        UserError: If pyogrio is not installed.
        OSError: If the file cannot be written.
    """
    write_wkb_geojson(path, _encode_wkb_polygons(rings), properties)


def write_wkb_geojson(path: Path, geometries: np.ndarray, properties: Mapping[str, np.ndarray]) -> None:
    """As `write_geojson`, for an object array of well-known binary geometries of any type."""
    options = {"driver": "GeoJSON", "geometry_type": "Unknown", "layer_options": _GEOJSON_OPTIONS}
    with _stage_features(path, geometries, properties, options) as staging_path:
        if not _is_complete(staging_path):
            raise OSError(f"{path} was truncated while staged in {staging_path.parent}. Check the free disk space.")
        with write_atomically(path) as temporary_path:
            shutil.copyfile(staging_path, temporary_path)


def write_shapefile(path: Path, polygons: np.ndarray, properties: Mapping[str, np.ndarray]) -> None:
    """Write well-known binary `polygons` in WGS 84 to `path` and its other `SHAPEFILE_SUFFIXES`."""
    options = {"driver": "ESRI Shapefile", "geometry_type": "Polygon", "crs": WGS84, "encoding": "UTF-8"}
    with _stage_features(path, polygons, properties, options) as staging_path:
        for suffix in SHAPEFILE_SUFFIXES:
            with write_atomically(path.with_suffix(suffix)) as temporary_path:
                shutil.copyfile(staging_path.with_suffix(suffix), temporary_path)


@contextmanager
def _stage_features(
    path: Path, geometries: np.ndarray, properties: Mapping[str, np.ndarray], options: Mapping[str, Any]
) -> Iterator[Path]:
    """Yield a temporary file with the features. pyogrio would take a "!" in `path` for an archive."""
    pyogrio = import_extra("pyogrio", "geo")
    columns = list(properties.values())
    with TemporaryDirectory() as staging_directory, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "'crs' was not provided")
        staging_path = Path(staging_directory) / f"features{path.suffix}"
        try:
            pyogrio.raw.write(
                staging_path,
                geometry=geometries,
                field_data=[np.ma.getdata(column) for column in columns],
                fields=list(properties),
                field_mask=[np.ma.getmaskarray(column) for column in columns],
                **options,
            )
        except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError) as error:
            raise OSError(f"{path} could not be staged in {staging_directory}: {error}") from error
        yield staging_path


def _is_complete(path: Path) -> bool:
    """Check for the closing lines of the collection, since GDAL ignores a write error in its last flush."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 16))
        return file.read().splitlines()[-2:] == [b"]", b"}"]


def _encode_wkb_polygons(rings: np.ndarray) -> np.ndarray:
    """Return an object array with the well-known binary of each ring's polygon."""
    geometries = np.fromiter(map(_encode_wkb_polygon, rings), object, len(rings))
    longitudes = rings[..., 0]
    needs_wrapping = (np.ptp(longitudes, axis=1) > 180) | (np.abs(longitudes).max(axis=1) > 180)
    for index in np.flatnonzero(needs_wrapping):
        parts = [_encode_wkb_polygon(part) for part in _cut_at_antimeridian(rings[index])]
        header = struct.pack("<BII", _WKB_LITTLE_ENDIAN, _WKB_MULTIPOLYGON, len(parts)) if len(parts) > 1 else b""
        geometries[index] = header + b"".join(parts)
    return geometries


def _encode_wkb_polygon(ring: np.ndarray) -> bytes:
    ring_count = 1
    header = struct.pack("<BIII", _WKB_LITTLE_ENDIAN, _WKB_POLYGON, ring_count, len(ring))
    return header + ring.astype("<f8", copy=False).tobytes()


def _cut_at_antimeridian(ring: np.ndarray) -> list[np.ndarray]:
    """Return the one or two closed parts of a ring near 180 degrees or beyond, with longitudes from -180 to 180."""
    ring = np.column_stack([ring[:, 0] % 360, ring[:, 1]])
    if np.ptp(ring[:, 0]) > 180:  # It crosses the prime meridian at 360 degrees.
        ring[:, 0] = (ring[:, 0] + 180) % 360 - 180
    parts = []
    for sign, shift in ((-1, 0), (1, -360)):
        distances = sign * (ring[:, 0] - 180)
        if distances.max() <= 0:
            continue
        vertices = []
        for (start, start_distance), (end, end_distance) in pairwise(zip(ring, distances, strict=True)):
            if start_distance >= 0:
                vertices.append(start)
            if start_distance * end_distance < 0:
                vertices.append(start + (end - start) * start_distance / (start_distance - end_distance))
        parts.append(np.add([*vertices, vertices[0]], [shift, 0]).round(COORDINATE_DECIMALS))
    return parts or [ring]
