"""Reading a user's polygons, such as plots and field boundaries, from vector files."""

import json
import math
import shutil
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from agri_mm.errors import UserError
from agri_mm.geo.geometry import build_extent, repair_polygons, shapely, transform_geometries
from agri_mm.geo.georeference import WGS84, Georeference
from agri_mm.geo.vector import list_layer_files
from agri_mm.utils.imports import import_extra
from agri_mm.utils.messages import format_count, format_truncated_list

_KML_SUFFIXES = ".kml", ".kmz"
_GEOJSON_SUFFIXES = ".geojson", ".json"
_SUFFIXES = *_GEOJSON_SUFFIXES, ".shp", ".zip", ".gpkg", *_KML_SUFFIXES
# GDAL adds these fields to every KML layer.
_KML_STYLE_FIELDS = "altitudeMode", "tessellate", "extrude", "visibility", "drawOrder", "icon"
_KML_OPTIONAL_FIELDS = "id", "Name", "description", "Description", "snippet", "timestamp", "begin", "end"


@dataclass(frozen=True)
class PolygonLayer:
    """The polygons of a file, in its order.

    Attributes:
        source: Names the file and its flag in messages.
        crs: The file's coordinate reference system.
        polygons: (n,) valid polygons or multipolygons.
        attributes: The fields of each polygon, as JSON values. All have the same keys.
    """

    source: str
    crs: str
    polygons: np.ndarray
    attributes: list[dict[str, Any]]

    def project_polygons(self, georeference: Georeference, raster_name: str) -> np.ndarray:
        """Return the polygons in `georeference.metric_crs`.

        Raises:
            UserError: If none overlaps the raster, which suggests a wrong file or CRS.
        """
        pyproj = import_extra("pyproj", "geo")
        extent = build_extent(georeference)
        try:
            polygons = repair_polygons(transform_geometries(self.polygons, self.crs, georeference.metric_crs))
            if shapely.area(shapely.intersection(polygons, extent)).any():
                return polygons
            reason = f"the nearest is {shapely.distance(polygons, extent).min():,.0f} m away"
        except pyproj.exceptions.ProjError:
            reason = "they lie in another part of the world"
        raise UserError(
            f"{self.source}: no polygon overlaps {raster_name}. In {pyproj.CRS(self.crs).name}, {reason}. "
            "Check the file's coordinate system, and that x is the longitude or the easting."
        )


def read_polygon_layer(path: Path, flag: str) -> PolygonLayer:
    """Read a GeoJSON, a shapefile (also zipped), a GeoPackage, or all folders of a KML or KMZ.

    Features that are no polygons are skipped, and their number is printed.

    Args:
        path: The file.
        flag: The option that named it, for messages.

    Raises:
        UserError: If the file is unreadable, has no CRS or no polygon, or has several layers of polygons.
    """
    source = f"{flag} {path}"
    suffix = path.suffix.lower()
    if not path.is_file():
        raise UserError(f"{source} is not a file.")
    if suffix not in _SUFFIXES:
        raise UserError(f"{source} has an unknown format. Pass a file that ends in {', '.join(_SUFFIXES)}.")
    layers = _read_layers(path, source)
    feature_count = sum(len(layer.polygons) for layer in layers.values())
    layers = {name: layer for name, layer in layers.items() if _has_area(layer.polygons).any()}
    if not layers:
        raise UserError(f"{source} has {format_count(feature_count, 'feature')} and no polygon. Draw polygons.")
    if len(layers) > 1 and suffix not in _KML_SUFFIXES:
        raise UserError(
            f"{source} has several layers of polygons: {format_truncated_list(layers)}. "
            "Export one of them to a file of its own."
        )

    polygons = np.concatenate([layer.polygons for layer in layers.values()])
    attributes = [row for layer in layers.values() for row in layer.attributes]
    names = list(dict.fromkeys(name for row in attributes for name in row))
    if suffix in _KML_SUFFIXES:
        empty_names = [name for name in _KML_OPTIONAL_FIELDS if not any(row.get(name) for row in attributes)]
        names = [name for name in names if name not in (*_KML_STYLE_FIELDS, *empty_names)]
        names.sort(key="id".__eq__)  # Exporters generate it, and the first attribute labels a plot.
    indices = np.flatnonzero(_has_area(polygons))
    if skipped_count := feature_count - len(indices):
        print(f"{source}: skipped {format_count(skipped_count, 'feature')} without a polygon.")
    rows = [{name: attributes[index].get(name) for name in names} for index in indices]
    layer = PolygonLayer(source, next(iter(layers.values())).crs, polygons[indices], rows)
    _check_crs(layer)
    return layer


def _has_area(geometries: np.ndarray) -> np.ndarray:
    return shapely.area(geometries) > 0


def _read_layers(path: Path, source: str) -> dict[str, PolygonLayer]:
    """Return each layer that has geometries, with an empty geometry or None in place of any but a polygon."""
    pyogrio = import_extra("pyogrio", "geo")
    suffix = path.suffix.lower()
    layers = {}
    # pyogrio parses paths as URIs, so it gets a copy under a plain name.
    with TemporaryDirectory() as directory, warnings.catch_warnings(action="ignore"):
        staging_path = Path(directory, f"layer{suffix}")
        for file in list_layer_files(path):
            shutil.copyfile(file, staging_path.with_suffix(file.suffix.lower()))
        if suffix == ".shp":
            if not staging_path.with_suffix(".dbf").exists():
                raise UserError(f"{source} lacks its attributes, {path.stem}.dbf. Copy all files of the shapefile.")
            _declare_utf8(staging_path)
        try:
            for index, (name, geometry_type) in enumerate(pyogrio.list_layers(staging_path)):
                if geometry_type is not None:
                    layers[f"{name} ({index})" if name in layers else name] = _read_layer(staging_path, index, source)
        except (pyogrio.errors.DataSourceError, pyogrio.errors.DataLayerError, UnicodeError) as error:
            reason = str(error).replace(str(staging_path.with_suffix("")), path.stem).partition(";")[0]
            advice = "Unpack it, and pass the .shp" if suffix == ".zip" else "Export it again, with all of its files"
            raise UserError(f"{source} cannot be read ({reason}). {advice}.") from error
    if suffix in _GEOJSON_SUFFIXES:
        for layer in layers.values():
            _complete_geojson(path, layer)
    return layers


def _read_layer(path: Path, index: int, source: str) -> PolygonLayer:
    pyogrio = import_extra("pyogrio", "geo")
    metadata, feature_ids, geometries, columns = pyogrio.raw.read(
        path, layer=index, force_2d=True, datetime_as_string=True, return_fids=True
    )
    values = dict(zip(metadata["fields"], map(_convert_column, columns, metadata["dtypes"]), strict=True))
    # A GeoPackage's primary key is no field to GDAL, but under a name of its own it is the user's plot number.
    if path.suffix == ".gpkg" and (key := pyogrio.read_info(path, layer=index)["fid_column"]) not in ("", "fid"):
        values = {key: feature_ids.tolist(), **values}
    rows = [{name: column[row] for name, column in values.items()} for row in range(len(geometries))]
    return PolygonLayer(
        source, metadata["crs"], _extract_polygons(shapely.from_wkb(geometries, on_invalid="fix")), rows
    )


def _declare_utf8(path: Path) -> None:
    """Add the .cpg file of a shapefile whose text is UTF-8. Without it, GDAL takes the text for Latin-1."""
    content = path.with_suffix(".dbf").read_bytes()
    header_size = int.from_bytes(content[8:10], "little")
    with suppress(UnicodeError, FileExistsError):
        content[header_size:].decode()
        with path.with_suffix(".cpg").open("x") as file:
            file.write("UTF-8")


def _complete_geojson(path: Path, layer: PolygonLayer) -> None:
    """Add the numeric `id` members that GDAL hides, and refuse a file in which it skipped malformed features."""
    try:
        features = json.loads(path.read_bytes())["features"]
    except (ValueError, KeyError):  # GDAL also reads a single geometry, and some files that are not strictly JSON.
        return
    if len(features) != len(layer.attributes):
        raise UserError(
            f"{layer.source} lists {len(features):,} features, of which {len(layer.attributes):,} are valid. "
            'Each needs "type": "Feature".'
        )
    for index, feature in enumerate(features):
        if "id" in feature and "id" not in layer.attributes[index]:
            layer.attributes[index] = {**layer.attributes[index], "id": feature["id"]}


def _extract_polygons(geometries: np.ndarray) -> np.ndarray:
    """Reduce each collection, such as a KML placemark with a label point, to its polygons."""
    for index in np.flatnonzero(shapely.get_type_id(geometries) == shapely.GeometryType.GEOMETRYCOLLECTION):
        parts = repair_polygons(shapely.get_parts(geometries[index]))
        geometries[index] = shapely.union_all(parts[_has_area(parts)])
    return repair_polygons(geometries)


def _convert_column(column: np.ndarray, dtype: str) -> list[Any]:
    """Return JSON values. pyogrio reads a column of integers or booleans as floats if it has a null."""
    values = []
    for value in column.tolist():
        if isinstance(value, float) and not math.isfinite(value):
            value = None
        elif isinstance(value, float) and dtype.startswith(("int", "bool", "float32")):
            value = float(str(np.float32(value))) if dtype == "float32" else np.dtype(dtype).type(value).item()
        elif not isinstance(value, str | int | float | None):
            value = str(value.tolist() if isinstance(value, np.ndarray) else value)
        values.append(value)
    return values


def _check_crs(layer: PolygonLayer) -> None:
    crs = import_extra("pyproj", "geo").CRS(layer.crs) if layer.crs else None
    if crs is None or not (crs.is_geographic or crs.is_projected):
        raise UserError(f"{layer.source} has no coordinate system. Copy its .prj file too, or assign one in QGIS.")
    x, y = np.abs(shapely.get_coordinates(layer.polygons)).max(axis=0)
    if crs.is_geographic and (x > 360 or y > 90):
        raise UserError(
            f"{layer.source} is in {crs.name}, but ({x:.10g}, {y:.10g}) is no longitude and latitude. "
            f"Assign its real coordinate system in QGIS, or export it in {WGS84}."
        )
