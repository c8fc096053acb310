"""Find the images that show one measured sample. A model that trains on one of them has seen the others' label."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby, pairwise

import numpy as np

from agri_mm.annotations.duplicates import IndexPairs
from agri_mm.annotations.table_columns import is_sample_heading
from agri_mm.fileio.cells import is_missing
from agri_mm.fileio.tables import Table
from agri_mm.fileio.text import casefold_text

# Agreement above chance, where 1 is a functional dependency. Chance ties between samples lower only the second.
_MIN_KEY_TO_LABEL_AGREEMENT = 0.8
_MIN_LABEL_TO_KEY_AGREEMENT = 0.5
# Where no heading names a sample, this many samples must have several images.
_MIN_REPEATED_SAMPLE_COUNT = 4
# Longer runs of equal labels are more likely the classes of a score.
_MAX_MEAN_RUN_LENGTH = 10
_MIN_DISTINCT_RUN_FRACTION = 0.8

type _Label = tuple[float | None, ...]


def find_sample_pairs(image_table: Table, values: np.ndarray) -> tuple[IndexPairs, str]:
    """Find the images whose labels are equal because they are one measurement, and not by chance.

    Args:
        image_table: One row for each image, without the targets' columns.
        values: (images, targets), with NaN for a missing label.

    Returns:
        Pairs of image indices that connect each sample, and a description of the evidence.
    """
    labels = {
        index: tuple(None if np.isnan(value) else value for value in row)
        for index, row in enumerate(values.tolist())
        if not np.isnan(row).all()
    }
    if len(set(labels.values())) in (1, len(labels)):
        return [], ""
    has_fractions = bool(np.any(values % 1 > 0))
    column_indices = [index for index, heading in enumerate(image_table.header) if heading]
    for column_index in sorted(column_indices, key=lambda index: not is_sample_heading(image_table.header[index])):
        heading = image_table.header[column_index]
        cells = {index: image_table.rows[index][column_index] for index in labels}
        samples = {index: (casefold_text(cell), labels[index]) for index, cell in cells.items() if not is_missing(cell)}
        # Equal zeros are no evidence: bare plots share them.
        nonzero_samples = [(key, label) for key, label in samples.values() if any(label)]
        repeated_count = sum(count > 1 for count in Counter(nonzero_samples).values())
        can_identify = is_sample_heading(heading) or (has_fractions and repeated_count >= _MIN_REPEATED_SAMPLE_COUNT)
        if can_identify and _is_sample_key(nonzero_samples):
            return pair_equal_keys(samples.items()), f'the same "{heading}" and labels'
    run_indices = _find_label_runs(labels)
    return pair_equal_keys(run_indices.items()), "the same labels in consecutive rows"


def find_repeated_identifier(image_table: Table, groups: Sequence[str]) -> str | None:
    """Return a column such as `plant` that has one value in several groups."""
    for column_index, heading in enumerate(image_table.header):
        if is_sample_heading(heading):
            cells = [row[column_index] for row in image_table.rows]
            memberships = {(cell, group) for cell, group in zip(cells, groups, strict=True) if not is_missing(cell)}
            if len(memberships) > len({cell for cell, _ in memberships}):
                return heading
    return None


def pair_equal_keys(items: Iterable[tuple[int, Hashable]]) -> IndexPairs:
    """Given (index, key) items, pair each index with the first that has its key."""
    first_index_by_key: dict[Hashable, int] = {}
    pairs = [(first_index_by_key.setdefault(key, index), index) for index, key in items]
    return [(first, second) for first, second in pairs if first != second]


def _is_sample_key(samples: Sequence[tuple[str, _Label]]) -> bool:
    """Return whether equal keys imply equal labels, or, as for a plot harvested on several dates, the reverse."""
    joint_count = _count_equal_pairs(samples)
    if not joint_count:
        return False
    pair_count = len(samples) * (len(samples) - 1) // 2
    key_count = _count_equal_pairs(key for key, _ in samples)
    label_count = _count_equal_pairs(label for _, label in samples)
    if _exceeds_chance(joint_count / key_count, label_count / pair_count, _MIN_KEY_TO_LABEL_AGREEMENT):
        return True
    repeated_image_count = sum(count for count in Counter(samples).values() if count > 1)
    is_mostly_repeated = 2 * repeated_image_count >= len(samples)
    return is_mostly_repeated and _exceeds_chance(
        joint_count / label_count, key_count / pair_count, _MIN_LABEL_TO_KEY_AGREEMENT
    )


def _exceeds_chance(observed: float, chance: float, min_agreement: float) -> bool:
    return chance < 1 and (observed - chance) / (1 - chance) >= min_agreement


def _count_equal_pairs(items: Iterable[Hashable]) -> int:
    return sum(count * (count - 1) // 2 for count in Counter(items).values())


def _find_label_runs(labels: dict[int, _Label]) -> dict[int, int]:
    """Return the run of each image if the table lists each measurement once, in a few consecutive rows."""
    runs = [(label, list(indices)) for label, indices in groupby(labels, labels.__getitem__) if any(label)]
    run_labels = [label for label, _ in runs]
    repeated_count = sum(len(indices) > 1 for _, indices in runs)
    if repeated_count < max(_MIN_REPEATED_SAMPLE_COUNT, len(runs) / 3):
        return {}
    # Sorting by a count or a score also makes runs, whose values are a constant step apart.
    step_counts = Counter(round((second[0] or 0) - (first[0] or 0), 9) for first, second in pairwise(run_labels))
    is_sorted_scale = 2 * max(step_counts.values()) > len(runs)
    is_distinct = len(set(run_labels)) >= _MIN_DISTINCT_RUN_FRACTION * len(runs)
    mean_run_length = sum(len(indices) for _, indices in runs) / len(runs)
    if is_sorted_scale or not is_distinct or mean_run_length > _MAX_MEAN_RUN_LENGTH:
        return {}
    return {index: run_index for run_index, (_, indices) in enumerate(runs) for index in indices}
