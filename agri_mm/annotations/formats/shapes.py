"""What the readers of the labelling tools' own formats share: shapes, and the parsing of their files."""

import json
import math
from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from agri_mm.annotations.formats.common import Corners, RawDataset, compute_polygon_bounds, parse_finite_floats
from agri_mm.errors import UserError
from agri_mm.fileio.text import MEGABYTE, normalize_text
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import Polygons
from agri_mm.utils.messages import format_count, format_truncated_list

MAX_EXPORT_BYTES = 1000 * MEGABYTE  # Of a file that holds the labels of many images.


class Shape(NamedTuple):
    """A drawn shape with an area.

    Attributes:
        class_name: None for a region where every class is ignored.
        instance_id: Shapes of one class that share an id are parts of one instance.
        polygons: Its outline, unless it is a box.
        group_id: What its points refer to it by.
    """

    class_name: str | None
    corners: Corners
    instance_id: Hashable = None
    polygons: Polygons | None = None
    group_id: Hashable = None


def group_shapes(shapes: Iterable[Shape]) -> list[list[Shape]]:
    """Return the parts of each instance."""
    parts_by_instance: dict[Hashable, list[Shape]] = {}
    for index, shape in enumerate(shapes):
        key = index if shape.instance_id is None else (shape.class_name, shape.instance_id)
        parts_by_instance.setdefault(key, []).append(shape)
    return list(parts_by_instance.values())


def build_shape_instances(dataset: RawDataset, shapes: Iterable[Shape]) -> Instances:
    """Return the instances of one image, each with the bounding box of all its parts."""
    boxes = []
    class_names = []
    masks = []
    for parts in group_shapes(shapes):
        coordinates = [value for part in parts for value in part.corners]
        boxes.append(compute_polygon_bounds(coordinates) if len(parts) > 1 else parts[0].corners)
        class_names.append(parts[0].class_name)
        masks.append([polygon for part in parts for polygon in part.polygons or ()])
    return dataset.build_instances(boxes, class_names, [name is None for name in class_names], masks)


def parse_class_name(value: object, location: str) -> str:
    """Return a normalized class name, or raise a `UserError` that starts with `location` if it is empty."""
    name = "" if value is None else normalize_text(str(value))
    if not name:
        raise UserError(f"{location} has no class. Give it one or remove it.")
    return name


def parse_points(points: Iterable[Any], location: str) -> list[float]:
    """Return x, y, x, y, ... for at least two pairs of numbers, or raise a `UserError` that starts with `location`."""
    pairs = list(points)
    if len(pairs) < 2 or any(len(pair) != 2 for pair in pairs):
        raise UserError(f"{location}: its points are {str(pairs)[:60]}, not two or more x, y pairs. Draw it again.")
    return parse_finite_floats([value for pair in pairs for value in pair], location)


def compute_ellipse_bounds(x: float, y: float, radius_x: float, radius_y: float, degrees: float = 0) -> Corners:
    """Return the bounding box of an ellipse that is rotated about its centre `x`, `y`."""
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    half_width = math.hypot(radius_x * cos, radius_y * sin)
    half_height = math.hypot(radius_x * sin, radius_y * cos)
    return x - half_width, y - half_height, x + half_width, y + half_height


def report_unused_shapes(dataset: RawDataset, counts_by_type: Counter[str]) -> None:
    """Add a warning about the shapes that enclose no area, if there are any."""
    if counts_by_type:
        dataset.warnings.append(
            f"Not used, since they enclose no area: {format_count(counts_by_type.total(), 'shape')} "
            f"({format_truncated_list(sorted(counts_by_type))})."
        )


def parse_json(text: str, path: Path, **options: Any) -> Any:
    """Call `json.loads` with `options`, and raise a `UserError` that names `path` if it fails."""
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). "
            "Correct it or export it again."
        ) from error
    except RecursionError:
        raise UserError(f"{path} is nested too deeply to be an annotation file.") from None


def parse_xml(text: str, path: Path) -> ElementTree.Element:
    """Return the root element, with no namespace in any tag, or raise a `UserError` that names `path`."""
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise UserError(f"{path} is not valid XML ({error}). Correct it or export it again.") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root
