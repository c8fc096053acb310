"""A self-contained HTML map of a raster and its layers. Importing this module needs the `geo` extra.

Layers are stored in the raster's own pixels, so they lie exactly on the image, which is not reprojected.
"""

import base64
import io
import json
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from PIL import Image

from agri_mm.fileio.files import write_text
from agri_mm.geo.geometry import polygonize_raster, shapely
from agri_mm.geo.georeference import WGS84, Georeference
from agri_mm.geo.outlines import build_outlines
from agri_mm.geo.positions import get_stems
from agri_mm.geo.prescription import CLEAN, STATUS_NAMES, TREAT, UNKNOWN, SprayMap
from agri_mm.structures.instances import Instances
from agri_mm.visualization.boxes import compute_class_colour

if TYPE_CHECKING:
    from agri_mm.geo.zones import Zones

_TILE_SIDE = 1024
_PREVIEW_SIDE = 1536
_JPEG_QUALITY = 75
_MAX_OUTLINE_COUNT = 20_000  # More would make the page too large and too slow.
_OUTLINE_TOLERANCE = 0.5  # Pixels of the page's image.
_DATA_PLACEHOLDER = "MAP_DATA"


class MapPage:
    """Collects layers, from the bottom up. Geometries are in `georeference.metric_crs`.

    Args:
        title: The raster's name.
        georeference: The raster's.
        image: A reduced RGB copy of it.
        pixel_size: The raster's pixels in one pixel of `image`, in x and y.

    Attributes:
        messages: The summaries to show.
    """

    def __init__(self, title: str, georeference: Georeference, image: np.ndarray, pixel_size: np.ndarray) -> None:
        self.messages: list[str] = []
        self._title = title
        self._georeference = georeference
        self._image = image
        self._pixel_size = pixel_size
        self._layers: list[dict[str, Any]] = []

    def add_spray_cells(self, spray_map: SprayMap, is_visible: bool) -> None:
        """Add the treated and the unknown cells, dissolved."""
        statuses = spray_map.statuses
        polygons, values = polygonize_raster(statuses, spray_map.georeference.transform, statuses != CLEAN)
        for status, colour in (UNKNOWN, "#b0b0b0"), (TREAT, "#ff9500"):
            name = f"Cells: {STATUS_NAMES[status]}"
            self._add_shapes(name, polygons[values == status], colour, opacity=0.35, visible=is_visible)

    def add_zones(self, zones: "Zones", rate: float) -> None:
        """Add the treated zones and the field's outline."""
        areas = zones.areas[zones.is_treated].round(2).tolist()
        rows = [{"rate (L/ha)": rate, "area (m2)": area} for area in areas]
        self._add_shapes("Treated zones", zones.polygons[zones.is_treated], "#ff3b30", rows, WGS84, opacity=0.3)
        self._add_shapes("Field", np.array([zones.field.boundary]), "#000000", crs=WGS84)

    def add_rows(self, row_lines: np.ndarray, gap_lines: np.ndarray, gap_lengths: np.ndarray) -> None:
        """Add crop rows and their gaps."""
        self._add_shapes("Rows", row_lines, "#7fd0ff", visible=False)
        rows = [{"length (m)": length} for length in gap_lengths.round(2).tolist()]
        self._add_shapes("Gaps", gap_lines, "#ffee00", rows, width=3)

    def add_plots(self, polygons: np.ndarray, rows: Sequence[Mapping[str, Any]]) -> None:
        """Add plots with their rows of plots.csv. The column after `image` labels them."""
        points = shapely.get_coordinates(shapely.point_on_surface(polygons))
        pixels = self._georeference.transform_to_pixels(points, self._georeference.metric_crs).round(2).tolist()
        self._add_shapes("Plots", polygons, "#ffffff", rows, labelColumn=1, labelPoints=pixels, width=1.5)

    def add_instances(self, instances: Instances, class_names: Sequence[str]) -> None:
        """Add a layer of boxes for each class, with layers of its outlines if they are few enough, and one of stems."""
        has_outlines = instances.masks is not None and len(instances) <= _MAX_OUTLINE_COUNT
        for label, name in enumerate(class_names):
            selected = instances[instances.labels == label]
            colour = "#{:02x}{:02x}{:02x}".format(*compute_class_colour(label))
            self._add_boxes(name, selected.boxes, selected.get_scores(), colour, is_visible=not has_outlines)
            if has_outlines and selected.masks is not None and len(selected):
                self._add_outlines(f"{name}: outlines", selected.masks, selected.get_scores(), colour)
        stems = get_stems(instances)
        if (has_stem := np.isfinite(stems).all(axis=1)).any():
            self._add_boxes("Stems", np.tile(stems[has_stem], 2), instances.get_scores()[has_stem], "#ffffff")

    def write_html(self, path: Path) -> None:
        """Write the page. It runs no script and loads no resource from elsewhere."""
        georeference = self._georeference
        pixels = georeference.size / 2 * np.array([[1, 1], [2, 1], [1, 2]])
        metres, degrees = (georeference.transform_pixels(pixels, crs) for crs in (georeference.metric_crs, WGS84))
        degree_steps = (degrees[1:] - degrees[0] + 180) % 360 - 180
        content = {
            "title": self._title,
            "messages": self.messages,
            "size": georeference.size.tolist(),
            "metresPerPixel": ((metres[1:] - metres[0]) / (georeference.size[:, None] / 2)).ravel().tolist(),
            "degreesPerPixel": (degree_steps / (georeference.size[:, None] / 2)).ravel().tolist(),
            "centre": degrees[0].tolist(),
            "layers": self._layers,
            **self._encode_image(),
        }
        # Without "<", no text of the user can end the script element.
        text = json.dumps(content, allow_nan=False, separators=(",", ":")).replace("<", "\\u003c")
        template = files("agri_mm.visualization").joinpath("map_page.html").read_text(encoding="utf-8")
        write_text(path, template.replace(_DATA_PLACEHOLDER, text))

    def _add_boxes(
        self, name: str, boxes: np.ndarray, scores: np.ndarray, colour: str, is_visible: bool = True
    ) -> None:
        layer = {"name": name, "colour": colour, "visible": is_visible, "count": len(boxes)}
        self._layers.append(layer | {"boxes": _encode_array(boxes), "scores": _encode_array(scores)})

    def _add_outlines(self, name: str, masks: np.ndarray, scores: np.ndarray, colour: str) -> None:
        outlines = shapely.simplify(build_outlines(masks), _OUTLINE_TOLERANCE * self._pixel_size.min())
        georeference = self._georeference
        outlines = shapely.transform(outlines, partial(georeference.transform_pixels, crs=georeference.metric_crs))
        rows = [{"score": f"{score:.2f}"} for score in scores.tolist()]
        self._add_shapes(name, outlines, colour, rows, opacity=0.25, width=1.5)

    def _add_shapes(
        self,
        name: str,
        geometries: np.ndarray,
        colour: str,
        rows: Sequence[Mapping[str, Any]] = (),
        crs: str | None = None,
        **style: Any,
    ) -> None:
        """Add polygons or lines as flat arrays: the vertices, each path's length, and each feature's path count."""
        parts, feature_indices = shapely.get_parts(geometries, return_index=True)
        is_polygon = bool(len(parts)) and parts[0].geom_type == "Polygon"
        if is_polygon:
            parts, part_indices = shapely.get_rings(parts, return_index=True)
            feature_indices = feature_indices[part_indices]
        georeference = self._georeference
        vertices = georeference.transform_to_pixels(shapely.get_coordinates(parts), crs or georeference.metric_crs)
        layer = {
            "name": name,
            "colour": colour,
            "visible": True,
            "count": len(rows) or None,
            "isPolygon": is_polygon,
            "vertices": _encode_array(vertices),
            "pathLengths": shapely.get_num_coordinates(parts).tolist(),
            "pathCounts": np.bincount(feature_indices, minlength=len(geometries)).tolist(),
            "columns": list(rows[0]) if rows else [],
            "rows": [list(row.values()) for row in rows],
        }
        self._layers.append(layer | style)

    def _encode_image(self) -> dict[str, Any]:
        """Return tiles, which a browser decodes only when they are in view, and a preview for the whole raster."""
        height, width = self._image.shape[:2]
        tiles = []
        for top, left in product(range(0, height, _TILE_SIDE), range(0, width, _TILE_SIDE)):
            tile = Image.fromarray(self._image[top : top + _TILE_SIDE, left : left + _TILE_SIDE])
            tiles.append(self._encode_tile(tile, (left, top, *tile.size)))
        preview = None
        if (factor := -(-max(width, height) // _PREVIEW_SIDE)) > 1:
            image = Image.fromarray(self._image).reduce(factor)
            preview = self._encode_tile(image, (0, 0, image.width * factor, image.height * factor))
        return {"tiles": tiles, "preview": preview}

    def _encode_tile(self, image: Image.Image, rectangle: Sequence[int]) -> dict[str, Any]:
        buffer = io.BytesIO()
        image.save(buffer, "jpeg", quality=_JPEG_QUALITY)
        return {
            "rectangle": (np.tile(self._pixel_size, 2) * rectangle).tolist(),
            "width": image.width,
            "uri": f"data:image/jpeg;base64,{base64.b64encode(buffer.getvalue()).decode()}",
        }


def _encode_array(values: np.ndarray) -> str:
    return base64.b64encode(values.astype("<f4").tobytes()).decode()
