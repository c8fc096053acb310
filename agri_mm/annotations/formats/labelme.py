"""LabelMe: a JSON file for each image."""

import base64
import math
from collections import Counter
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePath
from typing import Any

import numpy as np
from PIL import Image

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.formats.common import (
    RawDataset,
    RawRecord,
    compute_polygon_bounds,
    parse_stated_size,
    parse_stem,
)
from agri_mm.annotations.formats.outlines import (
    INVALID_POLYGON,
    build_ellipse_polygon,
    parse_polygon,
    retrace_polygons,
    trace_mask,
)
from agri_mm.annotations.formats.shapes import (
    MAX_EXPORT_BYTES,
    Shape,
    build_shape_instances,
    compute_ellipse_bounds,
    parse_class_name,
    parse_json,
    parse_points,
    report_unused_shapes,
)
from agri_mm.annotations.formats.stem_points import PointShape, StemLinker
from agri_mm.errors import UserError
from agri_mm.fileio.text import read_text
from agri_mm.structures.masks import Polygons

_OPEN_SHAPE_TYPES = ("points", "line", "linestrip")
_IGNORE_LABEL = "__ignore__"
_BACKGROUND_LABEL = "_background_"


def read_annotations(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Read every LabelMe file in `directory`. Return None if there is none, or if `selected_file` is not one."""
    if selected_file and not (selected_file.suffix.lower() == ".json" and _read_content(selected_file)):
        return None
    dataset = RawDataset(format="LabelMe", boxes_only=boxes_only)
    unused_counts: Counter[str] = Counter()
    stem_linker = StemLinker(dataset)
    missing_images = []
    for path in directory.find_files(".json"):
        content = _read_content(path)
        if content is None:
            continue
        try:
            image_path = _find_image(directory, path, str(content.get("imagePath") or ""))
        except UserError as error:
            missing_images.append(f"{directory.get_relative_name(path)}: its image {error}")
            continue
        try:
            shapes = _parse_shapes(content["shapes"], path, unused_counts, boxes_only)
            instances = build_shape_instances(dataset, shapes)
        except (KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{path} is not in LabelMe's format ({error!r}). Save it again in LabelMe.") from error
        record = RawRecord(
            path=image_path,
            annotation_path=path,
            instances=instances,
            split=directory.infer_split(image_path),
            stated_size=parse_stated_size(content.get("imageWidth"), content.get("imageHeight"), str(path)),
        )
        stem_linker.add_points(record, shapes, _parse_point_shapes(content["shapes"]))
        dataset.records.append(record)
    if not dataset.records and not missing_images:
        return None

    dataset.report_missing_images(missing_images)
    dataset.add_unlabelled_images(directory)
    dataset.add_sorted_classes()
    stem_linker.assign_stems()
    report_unused_shapes(dataset, unused_counts)
    return dataset


def _read_content(path: Path) -> dict[str, Any] | None:
    """Return the content of a LabelMe file, which may embed its image, or None for other JSON."""
    text = read_text(path, MAX_EXPORT_BYTES)
    if '"shapes"' not in text:
        return None
    content = parse_json(text, path)
    return content if isinstance(content, dict) and content.keys() >= {"shapes", "imagePath"} else None


def _find_image(directory: DirectoryIndex, path: Path, stated_name: str) -> Path:
    """Prefer the image with the JSON file's stem to `stated_name`: renaming files does not update their content."""
    split = directory.infer_split(path)
    stated_path = PurePath(stated_name.replace("\\", "/"))
    for reference in (str(stated_path.parent / f"{path.stem}{stated_path.suffix}"), path.stem):
        with suppress(UserError):
            return directory.find_image(reference, path.parent, split)
    return directory.find_image(stated_name, path.parent, split)


def _parse_shapes(
    entries: list[dict[str, Any]], path: Path, unused_counts: Counter[str], boxes_only: bool
) -> list[Shape]:
    shapes: list[Shape] = []
    for shape_number, entry in enumerate(entries, 1):
        location = f"{path}, shape {shape_number}"
        shape_type = entry.get("shape_type") or "polygon"
        label = parse_class_name(entry.get("label"), location)
        if shape_type in _OPEN_SHAPE_TYPES:
            unused_counts[shape_type] += 1
            continue
        if shape_type == "point":
            continue
        if label == _BACKGROUND_LABEL:
            if not boxes_only and (background := _parse_outline(entry, shape_type)):
                shapes = [_subtract_background(shape, background) for shape in shapes]
            continue
        coordinates = parse_points(entry["points"], location)
        if shape_type == "circle":  # Its centre, and a point on it.
            radius = math.dist(coordinates[:2], coordinates[2:4])
            corners = compute_ellipse_bounds(coordinates[0], coordinates[1], radius, radius)
        else:
            corners = compute_polygon_bounds(coordinates)
        if shape_type == "mask":  # Its first and last pixel.
            corners = corners[0], corners[1], corners[2] + 1, corners[3] + 1
        instance_id = entry.get("group_id") if shape_type in ("polygon", "mask") else None
        polygons = None if boxes_only else _parse_outline(entry, shape_type)
        class_name = None if label == _IGNORE_LABEL else label
        shapes.append(Shape(class_name, corners, instance_id, polygons, _get_group_id(entry)))
    return shapes


def _get_group_id(entry: dict[str, Any]) -> str | None:
    return None if entry.get("group_id") is None else str(entry["group_id"])


def _parse_outline(entry: dict[str, Any], shape_type: str) -> Polygons | None:
    if shape_type not in ("polygon", "circle", "mask"):
        return None
    points = parse_polygon(entry.get("points"))
    if shape_type == "polygon" or len(points) < 2:
        return [points]
    if shape_type == "circle":
        radius = math.dist(points[0], points[1])
        return [build_ellipse_polygon(points[0, 0], points[0, 1], radius, radius)]
    try:
        with Image.open(BytesIO(base64.b64decode(entry["mask"])), formats=["PNG"]) as image:
            mask = np.asarray(image.convert("L")) > 0
    except Exception:  # Decoders raise exceptions of every type for damaged data.
        return [INVALID_POLYGON]
    return trace_mask(mask, *np.trunc(points.min(axis=0))) or [INVALID_POLYGON]


def _subtract_background(shape: Shape, background: Polygons) -> Shape:
    """LabelMe paints shapes in order, so a background shape cuts a hole into earlier ones."""
    vertices = np.concatenate(background)
    if not shape.polygons or not len(vertices) or not np.isfinite(vertices).all():
        return shape
    if (vertices.min(axis=0) >= shape.corners[2:]).any() or (vertices.max(axis=0) <= shape.corners[:2]).any():
        return shape
    return shape._replace(polygons=retrace_polygons(shape.polygons, background))


def _parse_point_shapes(entries: list[dict[str, Any]]) -> list[PointShape]:
    return [
        PointShape(str(entry["label"]), parse_stem(parse_polygon(entry.get("points")).ravel()), _get_group_id(entry))
        for entry in entries
        if entry.get("shape_type") == "point"
    ]
