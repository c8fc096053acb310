"""Label Studio's own JSON: a list of tasks, each an image with its annotations. Coordinates are percentages."""

import math
import re
from collections import Counter
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from agri_mm.annotations.directory import DirectoryIndex, parse_split_name
from agri_mm.annotations.formats.brush_rle import decode_brush
from agri_mm.annotations.formats.common import (
    Corners,
    RawDataset,
    RawRecord,
    compute_polygon_bounds,
    parse_finite_floats,
    parse_stated_size,
    parse_stem,
)
from agri_mm.annotations.formats.outlines import build_ellipse_polygon, parse_polygon, trace_mask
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
from agri_mm.fileio.images import is_image
from agri_mm.fileio.text import read_text
from agri_mm.structures.masks import Polygons
from agri_mm.utils.messages import format_count, format_truncated_list

LOCAL_FILES_PREFIX = "/data/local-files/?d="

_UPLOAD_PREFIX_PATTERN = re.compile(r"(?<=/)[0-9a-f]{8}-(?=[^/]+$)")  # Label Studio adds it to an uploaded file's name.
_LABEL_KEYS = ("rectanglelabels", "polygonlabels", "ellipselabels", "brushlabels", "keypointlabels", "labels")

type _Object = dict[str, Any]


def read_annotations(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Read `selected_file`, or else every list of tasks in `directory`. Return None if there is none."""
    paths = directory.select_files(selected_file, ".json")
    tasks_by_path = {path: tasks for path in paths if (tasks := _read_tasks(path))}
    if not tasks_by_path:
        return None
    annotated = {path: tasks for path, tasks in tasks_by_path.items() if any(task.get("annotations") for task in tasks)}
    results_key = "annotations" if annotated else "predictions"
    dataset = RawDataset(format="Label Studio", boxes_only=boxes_only)
    unused_counts: Counter[str] = Counter()
    stem_linker = StemLinker(dataset)
    for path, tasks in (annotated or tasks_by_path).items():
        try:
            _add_tasks(dataset, directory, path, tasks, results_key, unused_counts, stem_linker)
        except (KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{path} is not in Label Studio's format ({error!r}). Export it again as JSON.") from error
    dataset.add_sorted_classes()
    stem_linker.assign_stems()
    report_unused_shapes(dataset, unused_counts)
    return dataset


def _read_tasks(path: Path) -> list[_Object]:
    """Return the tasks in a file, or none for other JSON."""
    text = read_text(path, MAX_EXPORT_BYTES)
    if not re.match(r"\s*\[", text) or not re.search(r'"(annotations|predictions|annotation_id)"\s*:', text):
        return []
    tasks = parse_json(text, path)
    if all(isinstance(task, dict) and isinstance(task.get("data"), dict) for task in tasks):
        return tasks
    if '"annotation_id"' in text:
        raise UserError(f"{path} is Label Studio's JSON-MIN, which is not read. Export the project as JSON.")
    return []


def _add_tasks(
    dataset: RawDataset,
    directory: DirectoryIndex,
    path: Path,
    tasks: list[_Object],
    results_key: str,
    unused_counts: Counter[str],
    stem_linker: StemLinker,
) -> None:
    """`results_key` selects each task's `annotations` or its `predictions`."""
    file_name = directory.get_relative_name(path)
    split = directory.infer_split(path) or parse_split_name(path.stem)
    missing_images = []
    unlabelled_references = []
    repeated_references = []
    for task_number, task in enumerate(tasks, 1):
        location = f"{path}, task {task.get('id', task_number)}"
        reference = _get_image_reference(task["data"], location)
        annotations = [entry for entry in task.get(results_key) or () if not entry.get("was_cancelled")]
        if not annotations:
            unlabelled_references.append(reference)
            continue
        if len(annotations) > 1:
            repeated_references.append(reference)
        try:
            image_path = _find_image(directory, reference, path.parent, split)
        except UserError as error:
            missing_images.append(f'{file_name}: "{reference}" {error}')
            continue
        results = max(annotations, key=_rank_annotation)["result"]
        sizes = (_parse_original_size(result, location) for result in results)
        shapes, points = _parse_shapes(results, location, unused_counts)
        record = RawRecord(
            path=image_path,
            annotation_path=path,
            instances=build_shape_instances(dataset, shapes),
            split=split or directory.infer_split(image_path),
            stated_size=next(filter(None, sizes), None),
            is_normalized=True,
            is_model_labelled=results_key == "predictions",
        )
        stem_linker.add_points(record, shapes, points)
        dataset.records.append(record)

    dataset.report_missing_images(missing_images)
    for references, outcome in (
        (unlabelled_references, "skipped or not annotated yet: not used"),
        (repeated_references, "with several annotations: the ground truth, or else the latest, is used"),
    ):
        if references:
            task_count = format_count(len(references), "task")
            dataset.warnings.append(f"{file_name}: {task_count} {outcome} ({format_truncated_list(references, 3)}).")


def _rank_annotation(annotation: _Object) -> tuple[bool, str]:
    return bool(annotation.get("ground_truth")), str(annotation.get("updated_at") or annotation.get("created_at") or "")


def _get_image_reference(data: _Object, location: str) -> str:
    """Return the path in the URL of a task's image. The labelling config chooses its key in `data`."""
    paths = {key: unquote(str(url).rpartition(LOCAL_FILES_PREFIX)[2].partition("?")[0]) for key, url in data.items()}
    if "image" in paths:
        return paths["image"]
    image_paths = [path for path in paths.values() if is_image(Path(path))]
    if len(image_paths) != 1:
        raise UserError(f'{location}: its data has {len(image_paths)} images. Give the labelled one the key "image".')
    return image_paths[0]


def _find_image(directory: DirectoryIndex, reference: str, base_directory: Path, split: str | None) -> Path:
    if not directory.has_image(reference):
        reference = _UPLOAD_PREFIX_PATTERN.sub("", reference)
    return directory.find_image(reference, base_directory, split)


def _parse_original_size(result: _Object, location: str) -> tuple[int, int] | None:
    return parse_stated_size(result.get("original_width"), result.get("original_height"), location)


def _parse_shapes(
    results: list[_Object], task_location: str, unused_counts: Counter[str]
) -> tuple[list[Shape], list[PointShape]]:
    """A region has several results with one id, if separate tags give its geometry, its class and its attributes."""
    regions: dict[object, _Object] = {}
    for index, result in enumerate(results):
        region = regions.setdefault(result.get("id", index), result | {"value": {}})
        region["value"] |= result.get("value") or {}

    shapes = []
    points = []
    for region_id, region in regions.items():
        location = f"{task_location}, region {region_id}"
        value = region["value"]
        if "imageDataURL" in value:
            raise UserError(f"{location} is a bitmask, which is not read. Draw a polygon, or use the brush.")
        if not value.keys() & {"x", "points", "rle"}:
            unused_counts[str(region.get("type"))] += 1
            continue
        labels = next((value[key] for key in _LABEL_KEYS if value.get(key)), [None])
        if "x" in value and not value.keys() & {"height", "radiusX"}:
            position = parse_stem((value["x"], value.get("y")))
            position = position and (position[0] / 100, position[1] / 100)
            points.append(PointShape(str(labels[0] or region.get("from_name")), position, region.get("parentID")))
            continue
        if len(labels) > 1:
            raise UserError(f"{location} has several classes ({format_truncated_list(labels)}). Keep one.")
        class_name = parse_class_name(labels[0], location)
        corners, polygons = _parse_brush(region, location) if "rle" in value else _parse_geometry(region, location)
        shapes.append(Shape(class_name, corners, None, polygons, region.get("id")))
    return shapes, points


def _parse_brush(region: _Object, location: str) -> tuple[Corners, Polygons]:
    """Return the bounding box and the outline in fractions of the image size. An erased mask has an empty box."""
    size = _parse_original_size(region, location) or (0, 0)
    try:
        polygons = [polygon / size for polygon in trace_mask(decode_brush(region["value"]["rle"], size))]
    except (ValueError, TypeError) as error:
        raise UserError(f"{location} is a brush mask that cannot be decoded ({error}). Export it again.") from error
    return compute_polygon_bounds(np.concatenate(polygons or [np.zeros((1, 2))]).ravel().tolist()), polygons


def _parse_geometry(region: _Object, location: str) -> tuple[Corners, Polygons]:
    """Return the region's bounding box and any outline, in fractions of the image size."""
    value = region["value"]
    if "points" in value:
        coordinates = [percentage / 100 for percentage in parse_points(value["points"], location)]
        return compute_polygon_bounds(coordinates), [parse_polygon(coordinates)]
    [degrees] = parse_finite_floats([value.get("rotation") or 0], location)
    size = _parse_original_size(region, location)
    if degrees and size is None:
        raise UserError(f"{location} is rotated, and has no original_width and original_height. Export it again.")
    # Rotation applies to pixels, since a percentage of the width differs from one of the height.
    image_width, image_height = size or (1, 1)
    keys = ("x", "y", "radiusX", "radiusY") if "radiusX" in value else ("x", "y", "width", "height")
    percentages = parse_finite_floats([value[key] for key in keys], location)
    sides = (image_width, image_height) * 2
    x, y, width, height = (percentage * side / 100 for percentage, side in zip(percentages, sides, strict=True))
    polygons = []
    if "radiusX" in value:
        polygons.append(build_ellipse_polygon(x, y, width, height, degrees) / (image_width, image_height))
        x0, y0, x1, y1 = compute_ellipse_bounds(x, y, width, height, degrees)
    else:  # A rectangle rotates about its first corner.
        cos = math.cos(math.radians(degrees))
        sin = math.sin(math.radians(degrees))
        coordinates = []
        for offset_x, offset_y in (0, 0), (width, 0), (0, height), (width, height):
            coordinates += [x + offset_x * cos - offset_y * sin, y + offset_x * sin + offset_y * cos]
        x0, y0, x1, y1 = compute_polygon_bounds(coordinates)
    return (x0 / image_width, y0 / image_height, x1 / image_width, y1 / image_height), polygons
