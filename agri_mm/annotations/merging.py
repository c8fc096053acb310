"""Merge the detection datasets of a repeated `--data`. Classes are matched by name, and images by content."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np

from agri_mm.annotations.digests import compute_image_digest
from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.duplicates import IndexPairs
from agri_mm.annotations.formats.common import RawDataset, RawRecord
from agri_mm.annotations.outline_validation import fill_from_copy
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.instances import ANY_CLASS, Instances
from agri_mm.utils.messages import format_count, format_truncated_list

_BOX_TOLERANCE = 1  # Pixels. Formats round the same box differently.


def merge_raw_datasets(parts: Sequence[tuple[DirectoryIndex, RawDataset]]) -> tuple[RawDataset, list[str]]:
    """Return one dataset with the classes of all `parts` in order of appearance, and the name of each record.

    With several parts, a name starts with that of its part's root directory, so it stays the same if the parts move.
    """
    if len(parts) == 1:
        [(directory, dataset)] = parts
        return dataset, [directory.get_relative_name(record.path) for record in dataset.records]

    merged = RawDataset(format=" + ".join(dict.fromkeys(dataset.format for _, dataset in parts)))
    for _, dataset in parts:
        for class_name, category_id in dataset.category_ids.items():
            merged.add_class(class_name, category_id)
    names = []
    for prefix, (directory, dataset) in zip(_build_prefixes([index.root for index, _ in parts]), parts, strict=True):
        labels = [merged.raw_labels.setdefault(name, len(merged.raw_labels)) for name in dataset.raw_labels]
        label_map = np.array([*labels, ANY_CLASS], np.int64)  # ANY_CLASS is -1, so it indexes the last entry.
        for record in dataset.records:
            instances = replace(record.instances, labels=label_map[record.instances.labels])
            merged.records.append(replace(record, instances=instances, image_id=None))
            names.append(f"{prefix}/{directory.get_relative_name(record.path)}")
        merged.warnings += [f"{prefix}: {warning}" for warning in dataset.warnings]
        merged.errors += [f"{prefix}: {error}" for error in dataset.errors]
        if absent_names := [name for name in merged.category_ids if name not in dataset.category_ids]:
            merged.warnings.append(
                f"{prefix} has no class {format_truncated_list(absent_names, 20)}, so any such instance in its images "
                "counts as background."
            )
    return merged, names


def get_part_name(image_name: str) -> str:
    """Return the prefix that `merge_raw_datasets` gave to the name of an image."""
    return image_name.partition("/")[0]


def find_copy_pairs(names: Sequence[str], paths: Sequence[Path]) -> IndexPairs:
    """Return index pairs that connect the files with equal content, where these are in several merged parts."""
    indices_by_digest = defaultdict(list)
    for index, path in enumerate(paths):
        if path.is_file():
            indices_by_digest[compute_image_digest(path)].append(index)
    pairs = []
    for first, *others in indices_by_digest.values():
        if any(get_part_name(names[other]) != get_part_name(names[first]) for other in others):
            pairs += [(first, other) for other in others]
    return pairs


def build_grouping_names(names: Sequence[str], raw_records: Sequence[RawRecord], copy_pairs: IndexPairs) -> list[str]:
    """Return the names that `--group` applies to. A model-labelled copy takes that of its original.

    `label` writes all images to one directory, so their own names would join the groups of the originals.
    """
    grouping_names = list(names)
    for indices in _collect_copies(copy_pairs):
        original_index = min(indices, key=lambda index: raw_records[index].is_model_labelled)
        for index in indices:
            if raw_records[index].is_model_labelled:
                grouping_names[index] = names[original_index]
    return grouping_names


def drop_copies(
    records_by_index: dict[int, ImageRecord], copy_pairs: IndexPairs
) -> tuple[list[ImageRecord], dict[str, Instances], list[str]]:
    """Drop the copies that are model-labelled or repeat another's labels.

    Returns:
        The other records; by name, the instances of those to which a model-labelled copy adds outlines or stems; and
        warnings.
    """
    supplemented_instances: dict[str, Instances] = {}
    dropped_names = []
    conflicting_names = []
    for indices in _collect_copies(copy_pairs):
        copies = [records_by_index[index] for index in indices if index in records_by_index]
        kept_copies: list[ImageRecord] = []
        for record in sorted(
            copies, key=lambda record: (record.is_model_labelled, record.split not in ("val", "test"))
        ):
            original = next((kept_copy for kept_copy in kept_copies if _is_redundant(record, kept_copy)), None)
            if original is None:
                kept_copies.append(record)
                continue
            dropped_names.append(record.name)
            if not record.is_model_labelled:  # All records have the same fields, so this fills them in place.
                fill_from_copy(original.get_instances(), record.get_instances(), _BOX_TOLERANCE)
                continue
            for kept_copy in kept_copies:
                instances = supplemented_instances.get(kept_copy.name, kept_copy.get_instances())
                filled_instances = deepcopy(instances)
                fill_from_copy(filled_instances, record.get_instances(), _BOX_TOLERANCE)
                if _count_outlines_and_stems(filled_instances) > _count_outlines_and_stems(instances):
                    supplemented_instances[kept_copy.name] = filled_instances
        conflicting_names += [record.name for record in kept_copies[1:]]

    warnings = []
    for names, outcome in (
        (dropped_names, "so used once"),
        (conflicting_names, "with other labels, so both are used, in one split"),
    ):
        if names:
            warnings.append(
                f"Also in another --data, {outcome}: {format_count(len(names), 'image')} "
                f"({format_truncated_list(names, 3)})."
            )
    dropped = set(dropped_names)
    records = [record for record in records_by_index.values() if record.name not in dropped]
    return records, supplemented_instances, warnings


def _collect_copies(copy_pairs: IndexPairs) -> list[list[int]]:
    """Return the indices of each set of equal files."""
    indices_by_first: dict[int, list[int]] = {}
    for first, other in copy_pairs:
        indices_by_first.setdefault(first, [first]).append(other)
    return list(indices_by_first.values())


def _count_outlines_and_stems(instances: Instances) -> int:
    outline_count = sum(map(bool, instances.get_masks()))
    stem_count = 0 if instances.keypoints is None else int(np.isfinite(instances.keypoints[:, 0, 0]).sum())
    return outline_count + stem_count


def _build_prefixes(roots: Sequence[Path]) -> list[str]:
    """Return each directory's name, with its position from 1 if the name is repeated."""
    name_counts = Counter(root.name for root in roots)
    return [
        root.name if name_counts[root.name] == 1 else f"{root.name}#{number}" for number, root in enumerate(roots, 1)
    ]


def _is_redundant(record: ImageRecord, kept_copy: ImageRecord) -> bool:
    if record.is_model_labelled:
        return True
    instances = record.get_instances()
    kept = kept_copy.get_instances()
    if len(instances) != len(kept):
        return False
    is_near = (np.abs(instances.boxes[:, None] - kept.boxes) <= _BOX_TOLERANCE).all(axis=2)
    is_match = is_near & (instances.labels[:, None] == kept.labels)
    return bool(is_match.any(axis=0).all() and is_match.any(axis=1).all())
