"""Pascal VOC: an XML file for each image."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from xml.etree import ElementTree

from agri_mm.annotations.directory import DirectoryIndex, parse_path_parts, parse_split_name
from agri_mm.annotations.formats.common import (
    RawDataset,
    RawRecord,
    compute_polygon_bounds,
    compute_rotated_bounds,
    parse_finite_floats,
    parse_stated_size,
)
from agri_mm.annotations.formats.mask_images import add_outlines
from agri_mm.annotations.formats.outlines import parse_polygon
from agri_mm.annotations.formats.shapes import MAX_EXPORT_BYTES, parse_xml
from agri_mm.errors import UserError
from agri_mm.fileio.text import DEFAULT_MAX_BYTES, check_file_size, normalize_text, read_text
from agri_mm.structures.instances import Instances

_EDGE_TAGS = ("xmin", "ymin", "xmax", "ymax")


def read_annotations(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Read every VOC file in `directory`. Return None if there is none."""
    if selected_file and (selected_file.suffix.lower() != ".xml" or _read_xml(selected_file) is None):
        return None
    dataset = RawDataset(format="Pascal VOC", boxes_only=boxes_only)
    listed_splits = _read_image_sets(directory)
    missing_images = []
    for xml_path in directory.find_files(".xml"):
        root = _read_xml(xml_path)
        if root is None:
            continue
        try:
            image_path = _find_image(directory, xml_path, root.findtext("filename", ""))
        except UserError as error:
            missing_images.append(f"{directory.get_relative_name(xml_path)}: its image {error}")
            continue
        width = root.findtext("size/width", "").strip()
        height = root.findtext("size/height", "").strip()
        stated_size = parse_stated_size(width, height, str(xml_path))
        instances = _parse_instances(root, xml_path, dataset)
        dataset.records.append(
            RawRecord(path=image_path, annotation_path=xml_path, instances=instances, stated_size=stated_size)
        )
    if not dataset.records and not missing_images:
        return None

    dataset.report_missing_images(missing_images)
    dataset.add_unlabelled_images(directory)
    for record in dataset.records:
        path = record.path
        listed_split = listed_splits.get((path.parent.name, path.stem)) or listed_splits.get((path.stem,))
        record.split = listed_split or directory.infer_split(path)
    dataset.add_sorted_classes()
    if not boxes_only and any("SegmentationClass" in path.parts for path in directory.image_paths):
        add_outlines(dataset, directory)
    return dataset


def _read_xml(path: Path) -> ElementTree.Element | None:
    """Return the root of a VOC file, or None for other XML, such as the sidecar file of a camera or a GIS."""
    text = read_text(path, MAX_EXPORT_BYTES).strip()  # It may be CVAT's file of a whole dataset.
    if text and not re.search(r"<annotation[\s>]", text):
        return None
    check_file_size(path, len(text), DEFAULT_MAX_BYTES)
    return parse_xml(text, path)


def _find_image(directory: DirectoryIndex, xml_path: Path, stated_name: str) -> Path:
    """Prefer the image with the XML file's stem to `stated_name`: renaming files does not update their content."""
    suffix = PurePath(stated_name.strip()).suffix
    split = directory.infer_split(xml_path)
    # Masks have their images' stems, so the likelier directories and extension come first.
    references = []
    for directory_name in (xml_path.parent.name, "JPEGImages"):
        references += [f"{directory_name}/{xml_path.stem}{suffix}", f"{directory_name}/{xml_path.stem}"]
    for reference in (*references, stated_name):
        with suppress(UserError):
            return directory.find_image(reference, xml_path.parent, split)
    return directory.find_image(xml_path.stem, xml_path.parent, split)


def _read_image_sets(directory: DirectoryIndex) -> dict[tuple[str, ...], str]:
    """Return the splits in ImageSets/Main, by (stem,) or (directory, stem). Other lists override `trainval`."""
    list_paths = [path for path in directory.find_files(".txt") if path.parent.name == "Main" and path.stem.isalpha()]
    splits: dict[tuple[str, ...], str] = {}
    for path in sorted(list_paths, key=lambda path: path.stem != "trainval"):
        split = "train" if path.stem == "trainval" else parse_split_name(path.stem)
        if split:
            for line in read_text(path).splitlines():
                splits[tuple(parse_path_parts(line)[-2:])] = split
    return splits


def _parse_instances(root: ElementTree.Element, path: Path, dataset: RawDataset) -> Instances:
    min_offset, max_offset = _get_edge_offsets(root)
    boxes = []
    class_names = []
    is_difficult = []
    masks = []
    for object_number, element in enumerate(root.iterfind("object"), 1):
        location = f"{path}, object {object_number}"
        class_name = normalize_text(element.findtext("name", ""))
        if not class_name:
            raise UserError(f"{location} has no name. Correct or remove it.")
        x0, y0, x1, y1 = _parse_corners(element, location)
        box = (x0 - min_offset, y0 - min_offset, x1 - max_offset, y1 - max_offset)
        if (attributes := element.find("attributes")) is not None:
            [degrees] = parse_finite_floats([attributes.findtext("attribute[name='rotation']/value") or 0], location)
            box = compute_rotated_bounds(box, degrees)
        boxes.append(box)
        class_names.append(class_name)
        is_difficult.append(element.findtext("difficult", "").strip().lower() in ("1", "true"))
        coordinates = [] if dataset.boxes_only else _get_polygon_coordinates(element)
        masks.append([parse_polygon(coordinates)] if coordinates else None)
    return dataset.build_instances(boxes, class_names, is_difficult, masks)


def _get_edge_offsets(root: ElementTree.Element) -> tuple[int, int]:
    """Return what the file's writer added to the minimum and to the maximum edges."""
    database = root.findtext("source/database", "").lower()
    if "roboflow" in database:  # Roboflow adds 1 to every edge.
        return 1, 1
    if "voc20" in database:  # The VOC challenge counts whole pixels from 1.
        return 1, 0
    return 0, 0  # Labelling tools count from 0.


def _get_polygon_coordinates(element: ElementTree.Element) -> list[str | None]:
    return [child.text for child in element.iterfind("polygon//") if child.tag[0] in "xy"]


def _parse_corners(element: ElementTree.Element, location: str) -> Sequence[float]:
    if (box := element.find("bndbox")) is not None:
        return parse_finite_floats([box.findtext(tag, "") for tag in _EDGE_TAGS], location)
    coordinates = _get_polygon_coordinates(element)
    if len(coordinates) < 2:
        raise UserError(f"{location} has no bndbox. Correct or remove it.")
    return compute_polygon_bounds(parse_finite_floats(coordinates, location))
