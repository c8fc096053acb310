"""Read and validate a detection dataset in any supported format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from agri_mm.annotations.box_validation import clean_instances, find_box_errors
from agri_mm.annotations.classes import find_case_conflicts, select_classes
from agri_mm.annotations.directory import DirectoryIndex, make_absolute
from agri_mm.annotations.formats import (
    box_table,
    coco,
    cropandweed,
    cvat,
    label_studio,
    labelme,
    mask_images,
    voc,
    yolo,
)
from agri_mm.annotations.formats.common import RawDataset
from agri_mm.annotations.formats.mask_classes import CLASS_FILE_PATTERN
from agri_mm.annotations.formats.mask_layout import is_mask_directory
from agri_mm.annotations.groups import assign_groups
from agri_mm.annotations.image_validation import validate_image_headers, validate_images
from agri_mm.annotations.merging import build_grouping_names, drop_copies, find_copy_pairs, merge_raw_datasets
from agri_mm.annotations.model_labels import SupplementedIndex, describe_model_labels
from agri_mm.annotations.record_filters import apply_unlabelled_policy, drop_repeated_records
from agri_mm.annotations.stated_sizes import check_stated_sizes
from agri_mm.errors import UserError
from agri_mm.fileio.tables import TABLE_SUFFIXES
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.source import DataSource
from agri_mm.utils.memory import pause_garbage_collection
from agri_mm.utils.messages import format_truncated_list

_FORMAT_READERS = (cropandweed, coco, voc, yolo, cvat, labelme, label_studio, box_table)
_FORMAT_NAMES = "COCO, YOLO, Pascal VOC, CropAndWeed, CVAT, LabelMe, Label Studio, CSV or mask image"
_ARCHIVE_SUFFIXES = (".zip", ".tar", ".gz", ".7z")


class NoLabelsError(UserError):
    """A path has no detection labels in a supported format."""


def read_detection_dataset(
    source: DataSource,
    class_names: Sequence[str] | None = None,
    *,
    verify_images: bool = False,
    boxes_only: bool = False,
) -> DatasetIndex:
    """Read a detection dataset that must have no errors.

    Args:
        source: The dataset's directory or annotation file, with the data options.
        class_names: The classes to keep, in label order. Defaults to the dataset's own.
        verify_images, boxes_only: See `inspect_detection_dataset`.

    Returns:
        The dataset's index.

    Raises:
        UserError: The dataset has errors, or lacks one of `class_names`.
    """
    dataset = inspect_detection_dataset(source, verify_images=verify_images, boxes_only=boxes_only)
    dataset.raise_errors()
    return dataset if class_names is None else select_classes(dataset, class_names)


def inspect_detection_dataset(
    source: DataSource, *, verify_images: bool = True, boxes_only: bool = False
) -> DatasetIndex:
    """Read a detection dataset, and list the errors of its images instead of raising them.

    Args:
        source: The dataset's directory or annotation file, with the data options.
        verify_images: Whether to decode every image that is not cached, and put near-duplicates in one group.
        boxes_only: Skip outlines and stems, which saves time and memory. The boxes are the same.

    Returns:
        The dataset's index. An image that is missing, unreadable or of the wrong size has no record. Either all
        records have `masks` or none has, and likewise `keypoints`. See `SupplementedIndex` for the outlines and stems
        of a model-labelled copy.

    Raises:
        NoLabelsError: One of `source.paths` has no labels in a supported format.
        UserError: One of `source.paths` does not exist, or an annotation file is malformed.
    """
    with pause_garbage_collection(), np.errstate(over="ignore"):  # Validation drops infinite float32 polygons.
        parts = [_read_raw_dataset(make_absolute(Path(path).expanduser()), boxes_only) for path in source.paths]
    for directory, part in parts:
        drop_repeated_records(part, directory)
        apply_unlabelled_policy(part, directory, source.unlabelled)
    raw_dataset, names = merge_raw_datasets(parts)

    raw_records = raw_dataset.records
    paths = [record.path for record in raw_records]
    copy_pairs = find_copy_pairs(names, paths) if source.extra_paths else []
    validation = validate_images(paths, source) if verify_images else validate_image_headers(paths, source)
    stated_groups = [record.group for record in raw_records]
    groups = assign_groups(
        build_grouping_names(names, raw_records, copy_pairs),
        source.group,
        values=stated_groups,
        duplicate_pairs=validation.duplicate_pairs,
        copy_pairs=copy_pairs,
    )

    first_directory, _ = parts[0]
    sizes_by_index = check_stated_sizes(raw_dataset, validation.sizes, first_directory)
    cleaned_instances, box_warnings = clean_instances(
        [raw_records[index] for index in sizes_by_index],
        [names[index] for index in sizes_by_index],
        list(sizes_by_index.values()),
        raw_dataset.build_label_map(),
    )
    records_by_index = {}
    for (index, size), instances in zip(sizes_by_index.items(), cleaned_instances, strict=True):
        raw_record = raw_records[index]
        records_by_index[index] = ImageRecord(
            name=names[index],
            path=raw_record.path,
            size=size,
            group=groups[index],
            split="train" if raw_record.is_model_labelled and not source.score_model_labels else raw_record.split,
            is_model_labelled=raw_record.is_model_labelled,
            instances=instances,
            image_id=index if raw_record.image_id is None else raw_record.image_id,
        )
    records, training_instances, copy_warnings = drop_copies(records_by_index, copy_pairs)

    class_names = tuple(raw_dataset.category_ids)
    warnings = raw_dataset.warnings + copy_warnings + validation.warnings
    model_count = sum(record.is_model_labelled for record in records)
    warnings += describe_model_labels(model_count, len(training_instances), source.score_model_labels)
    if source.score_model_labels:
        records = [
            replace(record, instances=training_instances.pop(record.name, record.instances), is_model_labelled=False)
            for record in records
        ]
    errors = raw_dataset.errors + validation.errors
    dataset = DatasetIndex(
        records=records,
        label_names=class_names,
        source=validation.source,
        format=raw_dataset.format,
        listed_count=len(raw_records) - len(records_by_index) + len(records),
        warnings=warnings + find_case_conflicts(class_names) + box_warnings,
        errors=errors or find_box_errors(records, source.path),
        category_ids=tuple(raw_dataset.category_ids.values()),
        category_ids_by_split=raw_dataset.category_ids_by_split,
        split_fractions=raw_dataset.split_fractions,
    )
    return SupplementedIndex(**vars(dataset), training_instances=training_instances) if training_instances else dataset


def _read_raw_dataset(path: Path, boxes_only: bool) -> tuple[DirectoryIndex, RawDataset]:
    if not path.exists():
        raise UserError(f"{path} does not exist.")
    selected_file = path if path.is_file() else None
    directory = DirectoryIndex.from_label_directory(path.parent if selected_file else path)
    raw_dataset = _run_format_readers(directory, selected_file, boxes_only)
    table_path = None
    # A data.yaml alone yields records without labels.
    if not raw_dataset or not (raw_dataset.errors or any(record.annotation_path for record in raw_dataset.records)):
        table_path = None if selected_file else _find_other_table(path)
        if not table_path and (masks := mask_images.read_dataset(directory, selected_file, boxes_only)):
            directory, raw_dataset = masks
    if raw_dataset:
        if not selected_file and directory.output_directories:
            names = format_truncated_list(list(map(directory.get_relative_name, directory.output_directories)))
            raw_dataset.warnings.append(f"Not used, since they are output directories: {names}.")
        return directory, raw_dataset
    hint = "Unpack it first." if path.suffix in _ARCHIVE_SUFFIXES else "Export the labels as one of those."
    if table_path and any(map(is_mask_directory, path.iterdir())):
        hint = f"To read mask images instead of {table_path.name}, pass their directory."
    raise NoLabelsError(f"{path} has no images with labels in {_FORMAT_NAMES} format. {hint}")


def _find_other_table(directory: Path) -> Path | None:
    """Return a table that is not a class file. It may label a regression dataset, which can have masks too."""
    paths = [path for path in sorted(directory.glob("[!.~]*")) if not CLASS_FILE_PATTERN.fullmatch(path.name)]
    return next((path for path in paths if path.suffix.lower() in TABLE_SUFFIXES - {".txt"}), None)


def _run_format_readers(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Return the first format's dataset that is not model-labelled, or else the first that is."""
    model_labelled = None
    for reader in _FORMAT_READERS:
        if raw_dataset := reader.read_annotations(directory, selected_file, boxes_only):
            if not any(record.is_model_labelled for record in raw_dataset.records):
                return raw_dataset
            model_labelled = model_labelled or raw_dataset
    return model_labelled
