"""The plots of a trial on one raster, and the table of their results."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.files import rename_reserved_columns, write_csv, write_text
from agri_mm.geo.geometry import shapely, transform_to_geojson
from agri_mm.geo.georeference import Georeference
from agri_mm.geo.polygon_files import PolygonLayer
from agri_mm.utils.messages import format_count

NO_PLOT = -1
_MAX_OVERLAP_FRACTION = 0.1  # Of the smaller plot. Outlines that are drawn by hand overlap a little.
# In metres. Rounded coordinates open slivers between neighbours: seven decimals of a degree are 1.1 cm.
_MAX_SLIVER_WIDTH = 0.012
_BORDER_TOLERANCE = 2e-4
_SEGMENT_TOLERANCE = 0.05  # A row may graze the border of its plot.
_MIN_CONVEXITY = 0.9999  # The area of a plot over that of its convex hull.
_MIN_COMPLETE_FRACTION = 0.99


class Plots:
    """The polygons of `layer`, located on a raster.

    Attributes:
        polygons: (n,) in `crs`, the raster's metric one.
        areas: (n,) in square metres.

    Raises:
        UserError: If no plot overlaps the raster, or two plots overlap each other.
    """

    def __init__(self, layer: PolygonLayer, georeference: Georeference, raster_name: str) -> None:
        self.layer = layer
        self.crs = georeference.metric_crs
        self.polygons = layer.project_polygons(georeference, raster_name)
        self.areas = shapely.area(self.polygons)
        self._tree = shapely.STRtree(self.polygons)
        self._check_overlaps()

    def __len__(self) -> int:
        return len(self.polygons)

    def assign_points(self, points: np.ndarray) -> np.ndarray:
        """Return the index of the one plot that each of the (n, 2) `points` counts in, or `NO_PLOT`.

        A point on a shared border or in an overlap goes to the plot that comes first in the file.
        """
        geometries = shapely.points(points)
        point_indices, plot_indices = self._tree.query(geometries, "dwithin", _MAX_SLIVER_WIDTH)
        distances = shapely.distance(geometries[point_indices], self.polygons[plot_indices])
        order = np.lexsort((plot_indices, np.maximum(distances, _BORDER_TOLERANCE), point_indices))
        matched_points, first_rows, plot_counts = np.unique(point_indices[order], return_index=True, return_counts=True)
        nearest_rows = order[first_rows]
        is_assigned = (distances[nearest_rows] <= _BORDER_TOLERANCE) | (plot_counts > 1)
        assignments = np.full(len(points), NO_PLOT)
        assignments[matched_points[is_assigned]] = plot_indices[nearest_rows[is_assigned]]
        return assignments

    def contains_segments(self, ends: np.ndarray, plot_indices: np.ndarray) -> np.ndarray:
        """Return whether each of the (n, 2, 2) segments, whose `ends` lie in its plot, stays inside that plot."""
        is_contained = (self.areas > _MIN_CONVEXITY * shapely.area(shapely.convex_hull(self.polygons)))[plot_indices]
        polygons = shapely.buffer(self.polygons, _SEGMENT_TOLERANCE)
        shapely.prepare(polygons)
        indices = np.flatnonzero(~is_contained)
        is_contained[indices] = shapely.covers(polygons[plot_indices[indices]], shapely.linestrings(ends[indices]))
        return is_contained

    def build_rows(self, raster_name: str, columns: Sequence[tuple[str, Sequence[Any]]]) -> list[dict[str, Any]]:
        """Return a row for each plot: `image`, its attributes, then its values of the named `columns`.

        A plot's attribute keeps its name, and a column of the same name gets a suffix. A plot file without attributes
        gets the column `plot`, numbered from 1.
        """
        attributes = [row or {"plot": index + 1} for index, row in enumerate(self.layer.attributes)]
        names = ["image", *(name for name, _ in columns)]
        image_column, *column_names = rename_reserved_columns(names, attributes[0], "_result")
        return [
            {image_column: raster_name, **row}
            | {name: values[index] for name, (_, values) in zip(column_names, columns, strict=True)}
            for index, row in enumerate(attributes)
        ]

    @staticmethod
    def describe_missing_data(fractions: np.ndarray) -> str:
        """Return a sentence and a space if any plot has data in less than nearly all of it, or else ""."""
        count = int((fractions < _MIN_COMPLETE_FRACTION).sum())
        return f"Data is missing in {format_count(count, 'plot')}. " if count else ""

    def write_layer(self, path: Path, rows: Sequence[Mapping[str, Any]]) -> None:
        """Write the plots with the result of `build_rows` as GeoJSON. GDAL would retype and rename the attributes."""
        features = [
            json.dumps({"type": "Feature", "properties": row, "geometry": polygon.__geo_interface__}, allow_nan=False)
            for polygon, row in zip(transform_to_geojson(self.polygons, self.crs), rows, strict=True)
        ]
        write_text(path, '{"type": "FeatureCollection", "features": [\n' + ",\n".join(features) + "\n]}\n")

    def _check_overlaps(self) -> None:
        pairs = self._tree.query(self.polygons, "intersects")
        first, second = pairs[:, pairs[0] < pairs[1]]
        overlaps = shapely.area(shapely.intersection(self.polygons[first], self.polygons[second]))
        fractions = overlaps / np.minimum(self.areas[first], self.areas[second])
        if len(fractions) and fractions.max() > _MAX_OVERLAP_FRACTION:
            pair = fractions.argmax()
            raise UserError(
                f"{self.layer.source}: {self._describe_plot(first[pair])} and {self._describe_plot(second[pair])} "
                f"overlap by {fractions[pair]:.0%} of the smaller one, and a plant counts in one plot only. "
                "Remove duplicates and outlines of blocks, or move them to another file."
            )

    def _describe_plot(self, index: int) -> str:
        first_attribute = [f" ({name}={value})" for name, value in self.layer.attributes[index].items()][:1]
        return f"polygon {index + 1}{''.join(first_attribute)}"


def round_values(values: np.ndarray, decimals: int | None = None) -> list[Any]:
    """Return table cells: None for NaN, else floats with `decimals`, or integers."""
    return [round(value, decimals) if np.isfinite(value) else None for value in values.tolist()]


def write_plot_table(path: Path, layer_paths: Iterable[Path]) -> None:
    """Write the rows of one or more files of `Plots.write_layer` as one CSV file."""
    collections = (json.loads(layer_path.read_text(encoding="utf-8")) for layer_path in layer_paths)
    rows = [feature["properties"] for collection in collections for feature in collection["features"]]
    header = list(dict.fromkeys(name for row in rows for name in row))
    write_csv(path, header, ([row.get(name) for name in header] for row in rows))
