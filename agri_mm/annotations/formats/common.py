"""The output of every format reader: annotations as the files state them, before any image is opened."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.errors import UserError
from agri_mm.structures.instances import ANY_CLASS, Instances
from agri_mm.structures.masks import Polygons, pack_masks
from agri_mm.utils.messages import format_count, format_truncated_list

type Corners = tuple[float, float, float, float]
type Point = tuple[float, float]

_NO_INSTANCES = Instances(boxes=np.zeros((0, 4)), labels=np.zeros(0, np.int64), is_ignored=np.zeros(0, bool))


@dataclass(slots=True, kw_only=True)
class RawRecord:
    """The annotations of one image.

    Attributes:
        path: The image file.
        annotation_path: The file that the annotations come from, or None for an image without one.
        instances: From `RawDataset.build_instances`: float64 boxes as stated, raw labels, and `is_ignored`. Also
            `masks` and `keypoints`, in the units of the boxes, if the image has any.
        stated_size: The image width and height that the annotation file states, if any.
        is_normalized: Whether the boxes are fractions of the image size instead of pixels.
        is_model_labelled: Whether the annotation file is marked as a model's output.
    """

    path: Path
    annotation_path: Path | None
    instances: Instances = _NO_INSTANCES
    split: str | None = None
    stated_size: tuple[int, int] | None = None
    is_normalized: bool = False
    image_id: int | str | None = None
    group: str | None = None
    is_model_labelled: bool = False


@dataclass(kw_only=True)
class RawDataset:
    """The records of a dataset. Other attributes are as in `DatasetIndex`.

    Attributes:
        category_ids: The annotation file's id by class name, in the final order of the classes.
        raw_labels: The label in `records` by class name. These are in order of first use, since some formats reveal
            the final order only after the last file.
        boxes_only: Whether outlines and stems are skipped.
    """

    format: str
    boxes_only: bool = False
    records: list[RawRecord] = field(default_factory=list)
    category_ids: dict[str, int] = field(default_factory=dict)
    raw_labels: dict[str, int] = field(default_factory=dict)
    category_ids_by_split: dict[str, dict[str, int]] = field(default_factory=dict)
    split_fractions: dict[str, float] | None = None
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._used_ids = set(self.category_ids.values())
        self._max_id = max(self._used_ids, default=-1)

    def add_class(self, name: str, preferred_id: int) -> None:
        """Append a class unless it is known. It gets a new id if `preferred_id` is in use."""
        if name not in self.category_ids:
            category_id = self._max_id + 1 if preferred_id in self._used_ids else preferred_id
            self.category_ids[name] = category_id
            self._used_ids.add(category_id)
            self._max_id = max(self._max_id, category_id)

    def add_sorted_classes(self) -> None:
        """Add the classes that the records use, in alphabetical order and with ids from 1."""
        for category_id, name in enumerate(sorted(self.raw_labels), 1):
            self.add_class(name, category_id)

    def build_instances(
        self,
        boxes: Sequence[Corners],
        class_names: Sequence[str | None],
        is_ignored: Sequence[bool],
        masks: Sequence[Polygons | None] = (),
        stems: Sequence[Point | None] = (),
    ) -> Instances:
        """Build the instances of one record. A class name of None marks an ignore region for every class."""
        raw_labels = self.raw_labels
        labels = [ANY_CLASS if name is None else raw_labels.setdefault(name, len(raw_labels)) for name in class_names]
        if self.boxes_only:
            masks = stems = ()
        return Instances(
            boxes=np.array(boxes, float) if boxes else _NO_INSTANCES.boxes,
            labels=np.array(labels, np.int64),
            is_ignored=np.array(is_ignored, bool),
            masks=pack_masks(mask or [] for mask in masks) if any(masks) else None,
            keypoints=np.array([[stem or (math.nan, math.nan)] for stem in stems], float) if any(stems) else None,
        )

    def build_label_map(self) -> np.ndarray:
        """Return the final label for each raw label. `ANY_CLASS` is -1, so it indexes the last entry."""
        final_labels = {name: label for label, name in enumerate(self.category_ids)}
        return np.array([final_labels[name] for name in self.raw_labels] + [ANY_CLASS], np.int64)

    def report_missing_images(self, descriptions: Sequence[str]) -> None:
        """Add an error for the annotations whose image was not found, if there are any."""
        if descriptions:
            details = format_truncated_list(descriptions, 10, "\n  ")
            self.errors.append(
                f"No image file for the labels of {format_count(len(descriptions), 'image')}. "
                f"Add the images or remove their labels:\n  {details}"
            )

    def warn_about_unlisted_images(self, directory: DirectoryIndex, file_kind: str) -> None:
        """Add a warning about the images without a record, for a format that also lists images without instances."""
        listed_paths = {record.path for record in self.records}
        names = [directory.get_relative_name(path) for path in directory.image_paths if path not in listed_paths]
        if names:
            self.warnings.append(
                f"Not used, since no {file_kind} lists them: {format_count(len(names), 'image')} "
                f"({format_truncated_list(names)})."
            )

    def add_unlabelled_images(self, directory: DirectoryIndex) -> None:
        """Add a record for each other image in a directory with labelled images, and warn about the rest."""
        labelled_paths = {record.path for record in self.records}
        labelled_directories = {path.parent for path in labelled_paths}
        unused_names = []
        for path in directory.image_paths:
            if path in labelled_paths:
                continue
            if path.parent in labelled_directories:
                self.records.append(RawRecord(path=path, annotation_path=None, split=directory.infer_split(path)))
            else:
                unused_names.append(directory.get_relative_name(path))
        self.warn_about_unused_images(unused_names)

    def warn_about_unused_images(self, unused_names: Sequence[str]) -> None:
        """Add a warning about the images in directories without labels, if there are any."""
        if unused_names:
            self.warnings.append(
                f"Not used, in directories without labels: {format_count(len(unused_names), 'image')} "
                f"({format_truncated_list(unused_names)})."
            )


def parse_finite_floats(values: Iterable[object], location: str) -> list[float]:
    """Convert `values` to finite floats, or raise a `UserError` that starts with `location`."""
    numbers = []
    for value in values:
        try:
            number = float(value)  # type: ignore[arg-type]
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not math.isfinite(number):
            raise UserError(f'{location}: "{str(value)[:40]}" is not a number. Correct it or export the labels again.')
        numbers.append(number)
    return numbers


def parse_stated_size(width: object, height: object, location: str) -> tuple[int, int] | None:
    """Return the image size that an annotation file states, or None if a side is empty or not positive."""
    parsed_width, parsed_height = parse_finite_floats((width or 0, height or 0), location)
    if parsed_width > 0 and parsed_height > 0:
        return round(parsed_width), round(parsed_height)
    return None


def find_stem_index(keypoint_names: Sequence[object]) -> int | None:
    """Return the index of the only keypoint, or else of the only one that is named stem."""
    if len(keypoint_names) == 1:
        return 0
    indices = [index for index, name in enumerate(keypoint_names) if is_stem_name(name)]
    return indices[0] if len(indices) == 1 else None


def is_stem_name(name: object) -> bool:
    return str(name).strip().casefold() == "stem"


def parse_stem(values: Iterable[Any]) -> Point | None:
    """Parse x, y and an optional visibility, of which 0 means unlabelled.

    A malformed point is at infinity, so that `clean_stems` drops and reports it.
    """
    try:
        x, y, *visibility = map(float, values)
    except (TypeError, ValueError, OverflowError):
        return math.inf, math.inf
    return None if visibility == [0] or math.isnan(x + y) else (x, y)


def compute_polygon_bounds(coordinates: list[float]) -> Corners:
    """Return the bounding box of x, y, x, y, ..."""
    xs = coordinates[::2]
    ys = coordinates[1::2]
    return min(xs), min(ys), max(xs), max(ys)


def compute_rotated_bounds(box: Corners, degrees: float) -> Corners:
    """Return the bounding box of `box` rotated about its centre, which is how CVAT stores a rotated box."""
    if not degrees:
        return box
    x0, y0, x1, y1 = box
    cos = abs(math.cos(math.radians(degrees)))
    sin = abs(math.sin(math.radians(degrees)))
    width = (x1 - x0) * cos + (y1 - y0) * sin
    height = (x1 - x0) * sin + (y1 - y0) * cos
    return (x0 + x1 - width) / 2, (y0 + y1 - height) / 2, (x0 + x1 + width) / 2, (y0 + y1 + height) / 2
