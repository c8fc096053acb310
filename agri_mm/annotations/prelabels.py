"""Model-labelled records as the files that labelling tools import: COCO, YOLO and Label Studio's JSON.

All three refer to one copy of the images, in `images/SPLIT/`, and are marked so that the readers know their origin.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import quote
from xml.etree import ElementTree

import cv2
import numpy as np
import yaml

from agri_mm.annotations.formats.label_studio import LOCAL_FILES_PREFIX
from agri_mm.annotations.formats.outlines import retrace_polygons
from agri_mm.annotations.formats.yolo_config import MODEL_LABELLED_KEY
from agri_mm.errors import UserError
from agri_mm.fileio.files import MODEL_LABELLED_COCO_INFO
from agri_mm.structures.boxes import compute_ious
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.masks import Polygons, join_rings

_MODEL_VERSION = "agri_mm (model-labelled)"
_STEM_NAME = "stem"


class _Row(NamedTuple):
    """One instance, with `corners` (2, 2), any (vertices, 2) `polygons` and any `stem` (2,) in pixels."""

    label: int
    score: float | None
    corners: np.ndarray
    polygons: Polygons
    stem: np.ndarray | None

    def join_polygons(self) -> np.ndarray:
        """Return one polygon, for formats that allow no more. An instance without an outline gets its rectangle."""
        polygons = self.polygons
        if len(polygons) > 1:
            bounds = np.array([[*polygon.min(axis=0), *polygon.max(axis=0)] for polygon in polygons])
            if np.triu(compute_ious(bounds, bounds), 1).any():  # In one polygon, an overlap would be a hole.
                polygons = retrace_polygons(polygons) or polygons
        return join_rings(polygons or [self.corners.ravel()[[0, 1, 2, 1, 2, 3, 0, 3]].reshape(4, 2)])


def build_image_name(record: ImageRecord) -> str:
    """Return the path of a record's image, relative to the output directory."""
    return f"images/{_get_split(record)}/{_flatten_name(record.name)}"


def check_label_names(names: Sequence[str]) -> None:
    """Raise a `UserError` if two images would share a YOLO label file, on a file system that ignores case too."""
    name_by_stem: dict[str, str] = {}
    for name in names:
        other_name = name_by_stem.setdefault(_get_stem(name).casefold(), name)
        if other_name != name:
            raise UserError(f"{other_name} and {name} would share a YOLO label file. Rename one of them.")


def build_prelabel_files(records: Sequence[ImageRecord], class_names: Sequence[str]) -> dict[str, str]:
    """Return the text of each annotation file, by its path relative to the output directory."""
    files = {}
    has_masks = any(record.get_instances().masks is not None for record in records)
    has_stems = any(record.get_instances().keypoints is not None for record in records)
    # A YOLO row has a polygon or keypoints, not both.
    task = "segment" if has_masks else "pose" if has_stems else "detect"
    # YOLO's readers require both `train` and `val`, even if one lists no image.
    splits = dict.fromkeys(["train", "val", *map(_get_split, records)])
    for split in splits:
        split_records = [record for record in records if _get_split(record) == split]
        files[f"{split}.txt"] = "".join(f"./{build_image_name(record)}\n" for record in split_records)
        if split_records:
            files[f"annotations/instances_{split}.json"] = json.dumps(
                _build_coco(split_records, class_names, has_stems)
            )
    for record in records:
        files[f"labels/{_get_split(record)}/{_get_stem(record.name)}.txt"] = _format_yolo(record, task)
    config = {
        MODEL_LABELLED_KEY: True,
        "task": task,
        **({"kpt_shape": [1, 3], "flip_idx": [0]} if task == "pose" else {}),
        **{split: f"{split}.txt" for split in splits},
    }
    files["data.yaml"] = yaml.safe_dump(config | {"names": dict(enumerate(class_names))}, sort_keys=False)
    files["label_studio.json"] = json.dumps([_build_task(record, class_names, has_masks) for record in records])
    files["label_studio.xml"] = _format_labelling_config(class_names, has_masks, has_stems)
    return files


def _flatten_name(name: str) -> str:
    """CVAT drops the directories of uploaded files, and datumaro reads a subdirectory as a split."""
    return name.replace("/", "__")


def _get_stem(name: str) -> str:
    return PurePosixPath(_flatten_name(name)).stem


def _get_split(record: ImageRecord) -> str:
    return record.split or "train"


def _iterate_rows(record: ImageRecord) -> Iterator[_Row]:
    instances = record.get_instances()
    for index, label in enumerate(instances.labels.tolist()):
        score = None if instances.scores is None else round(float(instances.scores[index]), 4)
        corners = instances.boxes[index].astype(float).reshape(2, 2).clip(0, record.size).round(2)
        polygons = []
        if instances.masks is not None:
            polygons = [polygon.astype(float).clip(0, record.size).round(2) for polygon in instances.masks[index]]
        stem = None
        if instances.keypoints is not None and not np.isnan(instances.keypoints[index, 0]).any():
            stem = instances.keypoints[index, 0].astype(float).clip(0, record.size).round(2)
        yield _Row(label, score, corners, polygons, stem)


def _build_coco(records: Sequence[ImageRecord], class_names: Sequence[str], has_stems: bool) -> dict[str, Any]:
    """Ids start at 1, since CVAT reads the category id 0 as no class."""
    images = []
    annotations: list[dict[str, Any]] = []
    for image_id, record in enumerate(records, 1):
        images.append(
            {"id": image_id, "file_name": _flatten_name(record.name), "width": record.size[0], "height": record.size[1]}
        )
        for row in _iterate_rows(record):
            size = (row.corners[1] - row.corners[0]).round(2)
            areas = [cv2.contourArea(polygon.astype(np.float32)) for polygon in row.polygons]
            annotation = {
                "id": len(annotations) + 1,
                "image_id": image_id,
                "category_id": row.label + 1,
                "bbox": [*row.corners[0].tolist(), *size.tolist()],
                "area": round(sum(areas) if areas else float(size.prod()), 2),
                "segmentation": [polygon.ravel().tolist() for polygon in row.polygons],
                "iscrowd": 0,
            }
            if has_stems:
                annotation["keypoints"] = [0, 0, 0] if row.stem is None else [*row.stem.tolist(), 2]
                annotation["num_keypoints"] = int(row.stem is not None)
            annotations.append(annotation if row.score is None else annotation | {"score": row.score})
    category_fields = {"keypoints": [_STEM_NAME], "skeleton": []} if has_stems else {}
    return {
        "info": MODEL_LABELLED_COCO_INFO,
        "licenses": [],
        "categories": [{"id": number, "name": name, **category_fields} for number, name in enumerate(class_names, 1)],
        "images": images,
        "annotations": annotations,
    }


def _format_yolo(record: ImageRecord, task: str) -> str:
    lines = []
    for row in _iterate_rows(record):
        centre_and_size = np.array([row.corners.mean(axis=0), row.corners[1] - row.corners[0]])
        points = row.join_polygons() if task == "segment" else centre_and_size
        tokens = [str(row.label), *(f"{value:.6f}" for value in (points / record.size).flat)]
        if task == "pose":
            tokens += ["0"] * 3 if row.stem is None else [*(f"{value:.6f}" for value in row.stem / record.size), "2"]
        lines.append(" ".join(tokens) + "\n")
    return "".join(lines)


def _build_task(record: ImageRecord, class_names: Sequence[str], has_masks: bool) -> dict[str, Any]:
    results = []
    for number, row in enumerate(_iterate_rows(record), 1):
        (x0, y0), (x1, y1) = (100 * row.corners / record.size).tolist()
        result_type = "rectanglelabels"
        value: dict[str, Any] = {"x": x0, "y": y0, "width": x1 - x0, "height": y1 - y0, "rotation": 0}
        if row.polygons:
            result_type = "polygonlabels"
            value = {"points": (100 * row.join_polygons() / record.size).round(4).tolist(), "closed": True}
        result = {
            "id": f"r{number}",
            "type": result_type,
            "from_name": "box" if has_masks and not row.polygons else "label",
            "to_name": "image",
            "original_width": record.size[0],
            "original_height": record.size[1],
            "image_rotation": 0,
            "value": value | {result_type: [class_names[row.label]]},
        }
        results.append(result if row.score is None else result | {"score": row.score})
        if row.stem is not None:
            x, y = (100 * row.stem / record.size).tolist()
            value = {"x": x, "y": y, "width": 1, "keypointlabels": [_STEM_NAME]}
            fields = {"id": f"s{number}", "type": "keypointlabels", "from_name": _STEM_NAME, "parentID": result["id"]}
            results.append(result | fields | {"value": value})
    return {
        "data": {"image": LOCAL_FILES_PREFIX + quote(build_image_name(record))},
        "predictions": [{"model_version": _MODEL_VERSION, "result": results}],
    }


def _format_labelling_config(class_names: Sequence[str], has_masks: bool, has_stems: bool) -> str:
    view = ElementTree.Element("View")
    ElementTree.SubElement(view, "Image", name="image", value="$image", zoom="true")
    controls = [("PolygonLabels" if has_masks else "RectangleLabels", "label", class_names)]
    if has_masks:
        controls.append(("RectangleLabels", "box", class_names))
    if has_stems:
        controls.append(("KeyPointLabels", _STEM_NAME, [_STEM_NAME]))
    for tag, control_name, label_names in controls:
        control = ElementTree.SubElement(view, tag, name=control_name, toName="image")
        for name in label_names:
            ElementTree.SubElement(control, "Label", value=name)
    ElementTree.indent(view)
    return ElementTree.tostring(view, encoding="unicode") + "\n"
