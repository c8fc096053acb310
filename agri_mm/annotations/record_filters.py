"""Decide which raw records to keep: those of repeated images, and those without an annotation file."""

from collections import Counter
from pathlib import Path

import numpy as np

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.formats.common import RawDataset, RawRecord
from agri_mm.annotations.outline_validation import fill_from_copy
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_count, format_truncated_list

# Limits on the images without an annotation file that are background by default. One such image is always accepted.
MAX_UNLABELLED_COUNT = 10
MAX_UNLABELLED_FRACTION = 0.05


def drop_repeated_records(dataset: RawDataset, directory: DirectoryIndex) -> None:
    """Keep one record for each image, in place. An image in both "train" and a held-out split stays held out."""
    records_by_path: dict[Path, RawRecord] = {}
    leaked_names = []
    conflicts = []
    for record in dataset.records:
        kept_record = records_by_path.setdefault(record.path, record)
        if kept_record is record:
            continue
        name = directory.get_relative_name(record.path)
        if kept_record.split and record.split and kept_record.split != record.split:
            leaked_names.append(name)
            if kept_record.split == "train":
                records_by_path[record.path] = record
        elif _collect_rows(kept_record.instances) != _collect_rows(record.instances):
            conflicts.append(f"{name} in {kept_record.annotation_path} and {record.annotation_path}")
        else:
            kept_record.instances = fill_from_copy(kept_record.instances, record.instances)
    dataset.records = list(records_by_path.values())

    if leaked_names:
        dataset.warnings.append(
            f"Leakage: listed in two splits, so kept in one only: {format_count(len(leaked_names), 'image')} "
            f"({format_truncated_list(leaked_names)})."
        )
    if conflicts:
        details = format_truncated_list(conflicts, 5, "\n  ")
        dataset.errors.append(
            f"{format_count(len(conflicts), 'image')} listed twice with different boxes. "
            f"Keep one entry, or pass one annotation file:\n  {details}"
        )


def apply_unlabelled_policy(dataset: RawDataset, directory: DirectoryIndex, policy: str | None) -> None:
    """Apply `--unlabelled` to the images without an annotation file, in place.

    With no `policy`, they are background up to `MAX_UNLABELLED_COUNT`, and `MAX_UNLABELLED_FRACTION` of each split.
    More are an error.
    """
    records = dataset.records
    unlabelled_records = [record for record in records if record.annotation_path is None]
    if not unlabelled_records:
        return
    labelled_records = [record for record in records if record.annotation_path is not None]
    unlabelled_names = [directory.get_relative_name(record.path) for record in unlabelled_records]
    summary = (
        f"{len(unlabelled_names):,} of {format_count(len(records), 'image')} have no label file "
        f"({format_truncated_list(unlabelled_names, 3)})"
    )
    if policy == "skip":
        dataset.warnings.append(f"{summary} and are not used.")
        dataset.records = labelled_records
        return

    if policy is None and (extent := _describe_exceeded_limit(records, unlabelled_records)):
        dataset.errors.append(
            f"{summary}, which is {extent}. Pass --unlabelled background if they show no plants, "
            "or --unlabelled skip if they are not labelled yet."
        )
    else:
        dataset.warnings.append(f"{summary} and count as background.")


def _describe_exceeded_limit(records: list[RawRecord], unlabelled_records: list[RawRecord]) -> str | None:
    split_sizes = Counter(record.split for record in records)
    unlabelled_counts = Counter(record.split for record in unlabelled_records)
    if any(split and count == split_sizes[split] for split, count in unlabelled_counts.items()):
        return "a whole split"
    for split, count in unlabelled_counts.items():
        if count > max(1, MAX_UNLABELLED_FRACTION * split_sizes[split]):
            return f"over {MAX_UNLABELLED_FRACTION:.0%}" + (f' of the split "{split}"' if split else "")
    return f"more than {MAX_UNLABELLED_COUNT}" if len(unlabelled_records) > MAX_UNLABELLED_COUNT else None


def _collect_rows(instances: Instances) -> set[tuple[float, ...]]:
    """Return the rows as a set, so that neither their order nor repetition matters."""
    rows = np.column_stack([instances.boxes, instances.labels, np.asarray(instances.is_ignored)])
    return set(map(tuple, rows.tolist()))
