"""CVAT's own XML, "CVAT for images 1.1": one file for a job, a task or a project."""

import re
from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element

from agri_mm.annotations.directory import DirectoryIndex, parse_split_name
from agri_mm.annotations.formats.common import (
    RawDataset,
    RawRecord,
    compute_polygon_bounds,
    compute_rotated_bounds,
    parse_finite_floats,
    parse_stated_size,
    parse_stem,
)
from agri_mm.annotations.formats.outlines import (
    INVALID_POLYGON,
    build_ellipse_polygon,
    decode_runs,
    parse_polygon,
    trace_mask,
)
from agri_mm.annotations.formats.shapes import (
    MAX_EXPORT_BYTES,
    Shape,
    build_shape_instances,
    compute_ellipse_bounds,
    parse_class_name,
    parse_points,
    parse_xml,
    report_unused_shapes,
)
from agri_mm.annotations.formats.stem_points import PointShape, StemLinker
from agri_mm.errors import UserError
from agri_mm.fileio.text import read_text
from agri_mm.structures.masks import Polygons

_AREA_TAGS = ("box", "polygon", "ellipse", "mask")
_POINT_TAGS = ("points", "skeleton")
_AREA_LABEL_TYPES = ("any", "rectangle", "polygon", "ellipse", "mask")


def read_annotations(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Read `selected_file`, or else every CVAT file in `directory`. Return None if there is none."""
    dataset = RawDataset(format="CVAT", boxes_only=boxes_only)
    unused_counts: Counter[str] = Counter()
    stem_linker = StemLinker(dataset)
    for path in directory.select_files(selected_file, ".xml"):
        text = read_text(path, MAX_EXPORT_BYTES).strip()
        if re.search(r"<annotations[\s>]", text):
            _add_file(dataset, directory, path, parse_xml(text, path), unused_counts, stem_linker)
    if not dataset.records and not dataset.errors:
        return None
    for name in dataset.raw_labels:
        dataset.add_class(name, len(dataset.category_ids) + 1)
    stem_linker.assign_stems()
    report_unused_shapes(dataset, unused_counts)
    if not selected_file:
        dataset.warn_about_unlisted_images(directory, "XML file")
    return dataset


def _add_file(
    dataset: RawDataset,
    directory: DirectoryIndex,
    path: Path,
    root: Element,
    unused_counts: Counter[str],
    stem_linker: StemLinker,
) -> None:
    if root.find("track") is not None:
        raise UserError(f'{path} has tracks, whose frames it does not name. Export it as "CVAT for images 1.1".')
    for label in root.iterfind("meta/*/labels/label"):
        if label.findtext("type", "any").strip() in _AREA_LABEL_TYPES:
            name = parse_class_name(label.findtext("name"), f"{path}: a label")
            dataset.add_class(name, len(dataset.category_ids) + 1)

    file_split = parse_split_name(root.findtext("meta/*/subset", "")) or parse_split_name(path.stem)
    missing_images = []
    for image in root.iterfind("image"):
        name = image.get("name", "")
        location = f'{path}, image "{name}"'
        subset = image.get("subset", "")
        split = parse_split_name(subset) or directory.infer_split(path) or file_split
        try:
            image_path = directory.find_image(name, _find_image_directory(path, subset), split)
        except UserError as error:
            missing_images.append(f'{directory.get_relative_name(path)}: "{name}" {error}')
            continue
        shapes = [_parse_shape(element, location, dataset.boxes_only) for element in image if element.tag in _AREA_TAGS]
        unused_counts.update(element.tag for element in image if element.tag not in _AREA_TAGS + _POINT_TAGS)
        record = RawRecord(
            path=image_path,
            annotation_path=path,
            instances=build_shape_instances(dataset, shapes),
            split=split or directory.infer_split(image_path),
            stated_size=parse_stated_size(image.get("width"), image.get("height"), location),
        )
        stem_linker.add_points(record, shapes, _parse_point_shapes(image))
        dataset.records.append(record)
    dataset.report_missing_images(missing_images)


def _find_image_directory(path: Path, subset: str) -> Path:
    """A project's export has a directory for each subset in `images`, and a task's has none."""
    candidates = path.parent / "images" / subset, path.parent / "images"
    return next(filter(Path.is_dir, candidates), path.parent)


def _parse_shape(element: Element, image_location: str, boxes_only: bool) -> Shape:
    location = f"{image_location}, a {element.tag}"

    def parse_attributes(*names: str) -> list[float]:
        return parse_finite_floats([element.get(name, "") for name in names], location)

    class_name = parse_class_name(element.get("label"), location)
    [degrees] = parse_finite_floats([element.get("rotation") or 0], location)
    group_id = _get_group_id(element)
    if element.tag == "box":
        x0, y0, x1, y1 = parse_attributes("xtl", "ytl", "xbr", "ybr")
        return Shape(class_name, compute_rotated_bounds((x0, y0, x1, y1), degrees), group_id=group_id)
    if element.tag == "ellipse":
        x, y, radius_x, radius_y = parse_attributes("cx", "cy", "rx", "ry")
        corners = compute_ellipse_bounds(x, y, radius_x, radius_y, degrees)
        return Shape(class_name, corners, None, [build_ellipse_polygon(x, y, radius_x, radius_y, degrees)], group_id)
    if element.tag == "mask":
        left, top, width, height = parse_attributes("left", "top", "width", "height")
        corners = left, top, left + width, top + height
        polygons = None if boxes_only else _trace_runs(element.get("rle", ""), left, top, width, height)
    else:
        points = [point.split(",") for point in element.get("points", "").split(";")]
        coordinates = parse_points(points, location)
        corners = compute_polygon_bounds(coordinates)
        polygons = None if boxes_only else [parse_polygon(coordinates)]
    return Shape(class_name, corners, group_id, polygons, group_id)


def _get_group_id(element: Element) -> str | None:
    group_id = element.get("group_id", "0")
    return None if group_id == "0" else group_id


def _trace_runs(rle: str, left: float, top: float, width: float, height: float) -> Polygons:
    """`rle` has the lengths of the runs in the mask's bounding box, row by row."""
    try:
        rows, first_row = decode_runs(list(map(int, rle.split(","))), int(width), int(height))
    except (ValueError, OverflowError):
        return [INVALID_POLYGON]
    return trace_mask(rows, left, top + first_row) or [INVALID_POLYGON]


def _parse_point_shapes(image: Element) -> list[PointShape]:
    """A skeleton holds a `points` element for each node, which is `outside` if it is not labelled."""
    points = []
    for shape in image:
        for element in shape.iter("points") if shape.tag in _POINT_TAGS else ():
            for text in element.get("points", "").split(";"):
                position = None if element.get("outside") == "1" else parse_stem(text.split(","))
                points.append(PointShape(element.get("label", ""), position, _get_group_id(shape)))
    return points
