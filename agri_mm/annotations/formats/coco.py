"""COCO JSON: one file, or a file for each split."""

import re
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from agri_mm.annotations.directory import DirectoryIndex, parse_split_name
from agri_mm.annotations.formats.common import (
    Corners,
    Point,
    RawDataset,
    RawRecord,
    compute_polygon_bounds,
    compute_rotated_bounds,
    find_stem_index,
    parse_finite_floats,
    parse_stated_size,
    parse_stem,
)
from agri_mm.annotations.formats.outlines import INVALID_POLYGON, parse_polygon, trace_coco_rle
from agri_mm.annotations.formats.shapes import MAX_EXPORT_BYTES, parse_json
from agri_mm.errors import UserError
from agri_mm.fileio.files import MODEL_LABELLED_COCO_INFO, PREDICTED_COCO_INFO
from agri_mm.fileio.images import read_image_size
from agri_mm.fileio.text import normalize_text, read_text
from agri_mm.structures.masks import Polygons
from agri_mm.utils.messages import format_count, format_truncated_list

_MODEL_INFOS = (PREDICTED_COCO_INFO, MODEL_LABELLED_COCO_INFO)
_SPLIT_ORDER = ("train", "val", "test", None)
_MIN_SUSPECT_CROWD_COUNT = 5  # Fewer crowds can outnumber the instances of a rare class by chance.

type _Id = int | str


class _Annotation(NamedTuple):
    """An entry of `annotations`, reduced to the fields in use."""

    id: object
    image_id: _Id
    category_id: _Id
    corners: Corners
    is_ignored: bool
    is_crowd_mask: bool  # Has iscrowd=1 and a run-length mask, and no `ignore`.
    outline: Polygons | dict[str, Any] | None  # A run-length encoding is traced once its image's size is known.
    keypoints: list[Any] | None


def read_annotations(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Read `selected_file`, or else every COCO file in `directory`. Return None if there is none."""
    json_paths = directory.select_files(selected_file, ".json")
    # A model's output is not the ground truth of a directory that has other labels.
    model_paths = list(filter(_starts_with_model_info, json_paths))
    other_paths = [path for path in json_paths if path not in model_paths]
    dataset = _read_files(directory, other_paths, boxes_only) or _read_files(directory, model_paths, boxes_only)
    if dataset and not selected_file:
        dataset.warn_about_unlisted_images(directory, "JSON file")
    return dataset


def _starts_with_model_info(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        start = file.read(200)
        return any(info["description"].encode() in start for info in _MODEL_INFOS)
    return False


def _read_files(directory: DirectoryIndex, json_paths: list[Path], boxes_only: bool) -> RawDataset | None:
    # The COCO release and CVAT store captions and keypoints of the same images beside the boxes.
    json_paths = [path for path in json_paths if path.name.startswith("instances_")] or json_paths
    split_by_path = {path: directory.infer_split(path) or parse_split_name(path.stem) for path in json_paths}

    dataset = RawDataset(format="COCO", boxes_only=boxes_only)
    for path in sorted(json_paths, key=lambda path: _SPLIT_ORDER.index(split_by_path[path])):
        content = _read_json(path, boxes_only)
        if content is None:
            continue
        try:
            _add_file(dataset, directory, path, content, split_by_path[path])
        except (KeyError, TypeError, AttributeError) as error:
            reason = f"an entry lacks {error}" if isinstance(error, KeyError) else error
            raise UserError(f"{path} is not in COCO format: {reason}. Export the labels again.") from error
    return dataset if dataset.records or dataset.errors else None


def _read_json(path: Path, boxes_only: bool) -> dict[str, Any] | None:
    """Return the content of a COCO file, or None for other JSON."""
    text = read_text(path, MAX_EXPORT_BYTES)
    if text and not re.search(r'"(images|annotations|categories)"\s*:\s*\[', text):
        return None
    content = parse_json(text, path, object_hook=partial(_parse_annotation, str(path), boxes_only))
    return content if isinstance(content, dict) and {"images", "categories"} & content.keys() else None


def _parse_annotation(path: str, boxes_only: bool, entry: dict[str, Any]) -> object:
    """Reduce each annotation while the JSON is parsed, so that lists of floats never accumulate. Other objects pass."""
    if "image_id" not in entry or "category_id" not in entry:
        return entry
    location = f"{path}, annotation {entry.get('id', 'without id')}"
    bbox = entry.get("bbox")
    if isinstance(bbox, list) and len(bbox) == 4:
        x, y, width, height = parse_finite_floats(bbox, location)
        corners = (x, y, x + width, y + height)
    elif not bbox and _is_polygon_list(entry.get("segmentation")):
        coordinates = []
        for polygon in entry["segmentation"]:
            coordinates += parse_finite_floats(polygon, location)
        corners = compute_polygon_bounds(coordinates)
    elif not bbox and isinstance(entry.get("segmentation"), dict):
        polygons = trace_coco_rle(entry["segmentation"]) or [INVALID_POLYGON]
        corners = compute_polygon_bounds(parse_finite_floats(np.concatenate(polygons).flat, f"{location}, its mask"))
    else:
        raise UserError(f"{location}: its bbox is {str(bbox)[:60]}, not [x, y, width, height]. Correct or remove it.")
    attributes = entry.get("attributes")
    if not isinstance(attributes, dict):
        attributes = {}
    if attributes.get("rotation"):
        [degrees] = parse_finite_floats([attributes["rotation"]], location)
        corners = compute_rotated_bounds(corners, degrees)
    is_crowd = entry.get("iscrowd") in (1, "1")
    has_ignore_flag = entry.get("ignore") in (1, "1")
    is_crowd_mask = is_crowd and not has_ignore_flag and isinstance(entry.get("segmentation"), dict)
    # CVAT, which gives every shape the attribute `occluded`, sets iscrowd on every mask.
    is_cvat_mask = is_crowd_mask and "occluded" in attributes
    is_ignored = has_ignore_flag or (is_crowd and not is_cvat_mask)
    image_id = _normalize_id(entry["image_id"])
    category_id = _normalize_id(entry["category_id"])
    outline = None if boxes_only else _parse_segmentation(entry.get("segmentation"))
    keypoints = None if boxes_only else entry.get("keypoints")
    return _Annotation(entry.get("id"), image_id, category_id, corners, is_ignored, is_crowd_mask, outline, keypoints)


def _parse_segmentation(segmentation: object) -> Polygons | dict[str, Any] | None:
    if not segmentation:
        return None
    if isinstance(segmentation, dict):
        return segmentation
    if not isinstance(segmentation, list):
        return [INVALID_POLYGON]
    if not isinstance(segmentation[0], list) or all(isinstance(part, list) and len(part) == 2 for part in segmentation):
        return [parse_polygon(segmentation)]  # One polygon that is not in a list, flat or as pairs.
    return [parse_polygon(part) for part in segmentation if part]


def _is_polygon_list(segmentation: object) -> bool:
    if not isinstance(segmentation, list) or not segmentation:
        return False
    return all(isinstance(polygon, list) and len(polygon) >= 2 for polygon in segmentation)


def _normalize_id(value: Any) -> _Id:
    """Map 7, 7.0 and "7" to one id."""
    if isinstance(value, int):
        return value
    text = str(value).strip()
    return int(text.removesuffix(".0")) if re.fullmatch(r"(0|[1-9]\d{0,17})(\.0)?", text) else text


def _add_file(
    dataset: RawDataset, directory: DirectoryIndex, path: Path, content: dict[str, Any], split: str | None
) -> None:
    annotations: list[_Annotation] | None = content.get("annotations")
    if annotations is None:
        dataset.warnings.append(f"Not used, since it has no annotations: {directory.get_relative_name(path)}.")
        return
    for entry in annotations:
        if not isinstance(entry, _Annotation):
            raise UserError(f"{path}: an annotation lacks its image_id or category_id: {str(entry)[:100]}")

    used_category_ids = {annotation.category_id for annotation in annotations}
    class_name_by_id = _parse_categories(content["categories"], used_category_ids, path)
    _add_classes(dataset, class_name_by_id, split)
    base_directory = path.parent / content.get("image_directory", "")  # `predict` does not copy its images.
    record_by_id, missing_images = _parse_images(content["images"], directory, path, base_directory, split)

    annotations_by_image: dict[_Id, list[_Annotation]] = {image_id: [] for image_id in record_by_id}
    for annotation in annotations:
        if annotation.image_id not in record_by_id:
            raise _build_reference_error(path, annotation, "image", annotation.image_id)
        if annotation.category_id not in class_name_by_id:
            raise _build_reference_error(path, annotation, "category", annotation.category_id)
        annotations_by_image[annotation.image_id].append(annotation)
    _report_crowd_masks(dataset, annotations, class_name_by_id, directory.get_relative_name(path))
    stem_indices = _find_stem_indices(dataset, content["categories"], annotations, directory.get_relative_name(path))

    for image_id, record in record_by_id.items():
        if record is None:
            continue
        image_annotations = annotations_by_image[image_id]
        record.instances = dataset.build_instances(
            [annotation.corners for annotation in image_annotations],
            [class_name_by_id[annotation.category_id] for annotation in image_annotations],
            [annotation.is_ignored for annotation in image_annotations],
            _build_masks(image_annotations, record.path),
            [_get_stem(annotation, stem_indices) for annotation in image_annotations] if stem_indices else (),
        )
        record.is_model_labelled = content.get("info") in _MODEL_INFOS
        dataset.records.append(record)
    dataset.report_missing_images(missing_images)


def _build_masks(annotations: list[_Annotation], image_path: Path) -> list[Polygons | None]:
    outlines = [annotation.outline for annotation in annotations]
    image_size = 0, 0
    if any(isinstance(outline, dict) for outline in outlines):
        with suppress(UserError):  # Image validation reports it.
            image_size = read_image_size(image_path)
    return [trace_coco_rle(outline, image_size) if isinstance(outline, dict) else outline for outline in outlines]


def _find_stem_indices(
    dataset: RawDataset, categories: list[dict[str, Any]], annotations: list[_Annotation], file_name: str
) -> dict[_Id, tuple[int, int]]:
    """Return the stem's index and the number of keypoints by category id, and warn where no keypoint is the stem."""
    keypoints_by_id = {
        annotation.category_id: annotation.keypoints
        for annotation in annotations
        if annotation.keypoints and isinstance(annotation.keypoints, list)
    }
    stem_indices = {}
    ambiguous_names = []
    for category in categories:
        category_id = _normalize_id(category["id"])
        if category_id not in keypoints_by_id:
            continue
        names = category.get("keypoints")
        if not names or not isinstance(names, list):
            names = [""] * max(1, len(keypoints_by_id[category_id]) // 3)
        if (index := find_stem_index(names)) is None:
            ambiguous_names.append(f'"{category["name"]}"')
        else:
            stem_indices[category_id] = index, len(names)
    if ambiguous_names:
        dataset.warnings.append(
            f"{file_name}: no stems are read for {format_truncated_list(ambiguous_names)}, with several keypoints. "
            'To use one as the stem, name it "stem" in the "keypoints" of the category.'
        )
    return stem_indices


def _get_stem(annotation: _Annotation, stem_indices: dict[_Id, tuple[int, int]]) -> Point | None:
    keypoints = annotation.keypoints
    if not keypoints or annotation.category_id not in stem_indices:
        return None
    index, point_count = stem_indices[annotation.category_id]
    is_well_formed = isinstance(keypoints, list) and len(keypoints) == 3 * point_count
    return parse_stem(keypoints[3 * index : 3 * index + 3] if is_well_formed else ())


def _report_crowd_masks(
    dataset: RawDataset, annotations: list[_Annotation], class_name_by_id: dict[_Id, str], file_name: str
) -> None:
    """Count the masks with iscrowd=1, which some tools set to mean only that a mask is run-length encoded."""
    masks = [annotation for annotation in annotations if annotation.is_crowd_mask]
    if not masks:
        return
    crowd_counts = Counter(mask.category_id for mask in masks if mask.is_ignored)
    if cvat_count := len(masks) - crowd_counts.total():
        dataset.warnings.append(
            f"{file_name}: {format_count(cvat_count, 'mask')} from CVAT with iscrowd=1: read as single instances."
        )
    if crowd_counts:
        dataset.warnings.append(
            f"{file_name}: {format_count(crowd_counts.total(), 'mask')} with iscrowd=1: read as ignore regions."
        )
    instance_counts = Counter(annotation.category_id for annotation in annotations if not annotation.is_ignored)
    suspect_names = [
        f'"{class_name_by_id[category_id]}"'
        for category_id, count in crowd_counts.items()
        if count >= _MIN_SUSPECT_CROWD_COUNT and count > instance_counts[category_id]
    ]
    if suspect_names:
        dataset.errors.append(
            f"{file_name}: most annotations of {format_truncated_list(suspect_names)} are masks with iscrowd=1. "
            'Set "iscrowd": 0 if each is one instance, or add "ignore": 1 if they are regions to ignore.'
        )


def _build_reference_error(path: Path, annotation: _Annotation, kind: str, unknown_id: _Id) -> UserError:
    return UserError(
        f"{path}, annotation {annotation.id}: no {kind} has the id {unknown_id}. "
        f"Add the {kind} or remove the annotation."
    )


def _add_classes(dataset: RawDataset, class_name_by_id: dict[_Id, str], split: str | None) -> None:
    category_ids = {}
    for index, (category_id, name) in enumerate(class_name_by_id.items()):
        category_ids[name] = category_id if isinstance(category_id, int) else index
    for name, category_id in category_ids.items():
        dataset.add_class(name, category_id)
    if split:
        dataset.category_ids_by_split[split] = category_ids


def _parse_images(
    images: list[dict[str, Any]], directory: DirectoryIndex, path: Path, base_directory: Path, split: str | None
) -> tuple[dict[_Id, RawRecord | None], list[str]]:
    """Return a record by image id, or None where the image file is not found, and a description of each of those."""
    record_by_id: dict[_Id, RawRecord | None] = {}
    file_name_by_id: dict[_Id, str] = {}
    missing_images = []
    for image in images:
        image_id = _normalize_id(image["id"])
        file_name = str(image["file_name"])
        if image_id in file_name_by_id:
            raise UserError(
                f'{path}: "{file_name_by_id[image_id]}" and "{file_name}" share the id {image_id}. Give each its own.'
            )
        file_name_by_id[image_id] = file_name
        stated_size = parse_stated_size(image.get("width"), image.get("height"), f'{path}, image "{file_name}"')
        try:
            image_path = directory.find_image(file_name, base_directory, split)
        except UserError as error:
            missing_images.append(f'{directory.get_relative_name(path)}: "{file_name}" {error}')
            record_by_id[image_id] = None
        else:
            record_by_id[image_id] = RawRecord(
                path=image_path, annotation_path=path, split=split, stated_size=stated_size, image_id=image_id
            )
    return record_by_id, missing_images


def _parse_categories(categories: list[dict[str, Any]], used_ids: set[_Id], path: Path) -> dict[_Id, str]:
    """Return class names by id, sorted by id, without the unused parent category that Roboflow adds."""
    parent_names = {str(category["supercategory"]) for category in categories if category.get("supercategory")}
    name_by_id: dict[_Id, str] = {}
    for category in categories:
        category_id = _normalize_id(category["id"])
        name = normalize_text(str(category["name"]))
        if category["name"] is None or not name:
            raise UserError(f"{path}: the class with the id {category_id} has no name. Give it one.")
        if name_by_id.get(category_id, name) != name:
            raise UserError(
                f'{path}: the classes "{name_by_id[category_id]}" and "{name}" share the id {category_id}. '
                "Give each its own."
            )
        is_parent = str(category["name"]) in parent_names and category.get("supercategory") != category["name"]
        if category_id in used_ids or not is_parent:
            name_by_id[category_id] = name
    return dict(sorted(name_by_id.items(), key=lambda item: (isinstance(item[0], str), item[0])))
