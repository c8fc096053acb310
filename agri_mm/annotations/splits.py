"""Train, validation and test splits that keep groups together, and the file that stores them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from agri_mm.annotations.directory import parse_split_name
from agri_mm.annotations.model_labels import MODEL_LABELS_ADVICE, drop_model_labelled
from agri_mm.errors import UserError
from agri_mm.fileio.files import FORMAT_VERSION, write_csv
from agri_mm.fileio.tables import read_table
from agri_mm.fileio.text import normalize_text
from agri_mm.structures.dataset import DatasetIndex, Split
from agri_mm.utils.messages import format_count, format_truncated_list

SPLITS = ("train", "val", "test")
DEFAULT_FRACTIONS = {"train": 0.8, "val": 0.2}
# Leakage is removed by excluding up to this fraction of the training images, and beyond it by a new split.
MAX_EXCLUDED_FRACTION = 0.2
# One shuffle of unequal groups can miss the fractions badly, so the closest of several is used.
_SHUFFLE_COUNT = 8


def choose_split(
    dataset: DatasetIndex, seed: int, *, fractions: Mapping[str, float] | None = None, regroup: bool = False
) -> tuple[dict[str, str], list[str]]:
    """Keep the dataset's own split where it has one, or else draw a seeded one. Reads and writes no file.

    Args:
        dataset: Its records give the names, the groups and the dataset's own split.
        seed: Seeds a new split.
        fractions: The sizes of a new split. Defaults to `dataset.split_fractions`, then to 80/20.
        regroup: Whether to replace the dataset's own split whenever it divides a group.

    Returns:
        The split of each used image, by name, and warnings about how it was chosen.

    Raises:
        UserError: There are fewer groups than splits, or every image is model-labelled.
    """
    if any(record.is_model_labelled for record in dataset.records):
        split, warnings = choose_split(drop_model_labelled(dataset), seed, fractions=fractions, regroup=regroup)
        split, model_warnings = assign_model_labelled(dataset, split)
        return split, warnings + model_warnings

    names = dataset.names
    groups = dataset.groups
    unassigned_names = [record.name for record in dataset.records if record.split is None]
    stated_splits = [record.split or "train" for record in dataset.records]
    if "train" not in stated_splits:
        stated_splits = ["train" if split_name == "val" else split_name for split_name in stated_splits]

    warnings = []
    if len(set(stated_splits)) == 1:
        if 0 < len(unassigned_names) < len(names) and not dataset.source.extra_paths:
            warnings.append(f"In no split, so split again with the rest: {_format_image_list(unassigned_names)}.")
        new_splits = split_by_group(groups, fractions or dataset.split_fractions or DEFAULT_FRACTIONS, seed)
        return dict(zip(names, new_splits, strict=True)), warnings

    if unassigned_names:
        warnings.append(f"In no split, so used for training: {_format_image_list(unassigned_names)}.")
    split_names: Sequence[str | None] = stated_splits
    if leakage := _describe_leakage(names, groups, stated_splits):
        repair = _remove_leakage(groups, stated_splits, seed, regroup)
        if repair is None:
            warnings.append(f"{leakage} No split can avoid that, so the scores will be overestimated.")
            return dict(zip(names, stated_splits, strict=True)), warnings
        split_names, repair_description = repair
        warnings.append(f"{leakage}{repair_description} --group none disables grouping, except of Roboflow's copies.")
    if "val" not in split_names:
        split_names = _hold_out_validation(groups, split_names, seed)
    return {name: split_name for name, split_name in zip(names, split_names, strict=True) if split_name}, warnings


def assign_model_labelled(dataset: DatasetIndex, split: Split) -> tuple[dict[str, str], list[str]]:
    """Add the model-labelled images to "train", except those in a held-out group, which the warnings list."""
    held_out_groups = {record.group for record in dataset.records if split.get(record.name, "train") != "train"}
    model_records = [record for record in dataset.records if record.is_model_labelled]
    warnings = []
    if excluded_names := [record.name for record in model_records if record.group in held_out_groups]:
        warnings.append(f"Not used, in the group of a held-out image: {_format_image_list(excluded_names)}.")
    training_names = [record.name for record in model_records if record.group not in held_out_groups]
    return {**split, **dict.fromkeys(training_names, "train")}, warnings


def apply_split(dataset: DatasetIndex, split: Split, origin: str | Path) -> tuple[dict[str, str], list[str]]:
    """Restrict an existing split to the images of `dataset`.

    Args:
        dataset: Its records give the names and the groups.
        split: Its names may differ from the dataset's in whitespace and Unicode normalization.
        origin: The file that `split` comes from, for messages.

    Returns:
        The split of each used image, by name, and warnings about leakage and about unmatched images.

    Raises:
        UserError: At least half of the images in `split` are not in `dataset`, or an image is in two splits.
    """
    names = dataset.names
    name_by_spelling = _index_spellings(names)
    applied: dict[str, str] = {}
    for spelling, split_name in split.items():
        name = _resolve_spelling(spelling, name_by_spelling)
        if applied.setdefault(name, split_name) != split_name:
            raise UserError(f'{origin} assigns "{name}" to both {applied[name]} and {split_name}. Keep one entry.')

    for record in dataset.records:
        if record.is_model_labelled and applied.get(record.name, "train") != "train":
            raise UserError(f'{origin} holds out model-labelled images, such as "{record.name}". {MODEL_LABELS_ADVICE}')

    warnings = []
    if leakage := _describe_leakage(names, dataset.groups, [applied.get(name) for name in names]):
        warnings.append(leakage)
    if missing_names := sorted(applied.keys() - set(names)):
        message = f"{origin} lists images that the dataset lacks: {format_truncated_list(missing_names)}."
        if 2 * len(missing_names) >= len(applied):
            raise UserError(f"{message} It belongs to other data: pass that as --data, or start a new run.")
        warnings.append(message)
        applied = {name: applied[name] for name in names if name in applied}
    if unused_names := [name for name in names if name not in applied]:
        warnings.append(f"Not used, since {origin} omits them: {_format_image_list(unused_names)}.")
    return applied, warnings


def split_by_group(groups: Sequence[str], fractions: Mapping[str, float], seed: int) -> list[str]:
    """Draw a split that keeps groups whole, leaves no split empty, and does not depend on the order of the images.

    Args:
        groups: The group of each image.
        fractions: The relative number of images in each split.
        seed: Seeds the shuffles.

    Returns:
        The split of each image.

    Raises:
        UserError: There are fewer groups than splits.
    """
    group_names, group_indices, group_sizes = np.unique(
        np.array(groups, object), return_inverse=True, return_counts=True
    )
    if len(group_names) < len(fractions):
        raise UserError(
            f"The {format_count(len(groups), 'image')} form {format_count(len(group_names), 'group')} "
            f"({format_truncated_list(group_names)}), too few to split into {', '.join(fractions)}. "
            "Near-duplicate images count as one group. Add images or use a finer --group."
        )
    target_ends = np.cumsum(list(fractions.values()))[:-1] / sum(fractions.values()) * len(groups)
    rng = np.random.default_rng(seed)
    orders = [rng.permutation(len(group_names)) for _ in range(_SHUFFLE_COUNT)]
    best_order = min(orders, key=lambda order: _find_boundaries(group_sizes[order], target_ends)[1])
    boundaries, _ = _find_boundaries(group_sizes[best_order], target_ends)
    group_ranks = best_order.argsort()
    split_indices = np.searchsorted(boundaries, group_ranks[group_indices], side="right")
    split_names = list(fractions)
    return [split_names[index] for index in split_indices]


def write_split(path: str | Path, split: Split) -> None:
    """Write `split` as a CSV file that `read_split` reads."""
    rows = ((name, split_name, FORMAT_VERSION) for name, split_name in split.items())
    write_csv(Path(path), ("image", "split", "format_version"), rows)


def read_split(path: str | Path, names: Sequence[str] = ()) -> dict[str, str]:
    """Read a split file.

    Args:
        path: A table with the columns `image` and `split`.
        names: Image names whose spelling replaces the file's, where only whitespace or normalization differs.

    Returns:
        The split of each image, by name.

    Raises:
        UserError: A row names no split, an image is in two splits, or a newer release wrote the file.
    """
    name_by_spelling = _index_spellings(names)
    table = read_table(path, "split")
    table.check_format_version()
    rows = zip(table.get_texts("image"), table.get_texts("split"), strict=True)
    split: dict[str, str] = {}
    for row_index, (spelling, split_cell) in enumerate(rows):
        split_name = parse_split_name(split_cell)
        if split_name is None:
            raise table.build_cell_error(row_index, "split", "is not train, val or test.")
        name = _resolve_spelling(spelling, name_by_spelling)
        if split.setdefault(name, split_name) != split_name:
            raise table.build_cell_error(row_index, "image", "is in two splits. Keep one of its rows.")
    return split


def _find_boundaries(group_sizes: np.ndarray, target_ends: np.ndarray) -> tuple[list[int], float]:
    """Return the group index at which each later split starts, and the total deviation from `target_ends` in images."""
    cumulative_sizes = group_sizes.cumsum()
    boundaries = []
    boundary = 0
    for index, target_end in enumerate(target_ends):
        nearest_boundary = int(np.abs(cumulative_sizes - target_end).argmin()) + 1
        max_boundary = len(group_sizes) - len(target_ends) + index  # Leaves one group for each later split.
        boundary = min(max(nearest_boundary, boundary + 1), max_boundary)
        boundaries.append(boundary)
    actual_ends = cumulative_sizes[np.array(boundaries, int) - 1]
    return boundaries, float(np.abs(actual_ends - target_ends).sum())


def _remove_leakage(
    groups: Sequence[str], stated_splits: Sequence[str], seed: int, regroup: bool
) -> tuple[Sequence[str | None], str] | None:
    """Return each image's split (None if excluded) and a description to append, or None with too few groups."""
    assignments = list(zip(groups, stated_splits, strict=True))
    held_out_groups = {group for group, split_name in assignments if split_name != "train"}
    split_names = [
        None if split_name == "train" and group in held_out_groups else split_name for group, split_name in assignments
    ]
    excluded_count = split_names.count(None)
    split_sizes = Counter(stated_splits)
    if not regroup and excluded_count <= MAX_EXCLUDED_FRACTION * split_sizes["train"]:
        description = f" Excluded from training: {format_count(excluded_count, 'image')}." if excluded_count else ""
        return split_names, description
    if not regroup and len(set(groups)) < len(split_sizes):
        return None
    fractions = {split_name: split_sizes[split_name] for split_name in SPLITS if split_name in split_sizes}
    description = " The dataset's own split is replaced by one that keeps each group in one split."
    return split_by_group(groups, fractions, seed), description


def _hold_out_validation(groups: Sequence[str], split_names: Sequence[str | None], seed: int) -> list[str | None]:
    """Move some training groups to "val"."""
    train_indices = [index for index, split_name in enumerate(split_names) if split_name == "train"]
    new_splits = split_by_group([groups[index] for index in train_indices], DEFAULT_FRACTIONS, seed)
    updated_splits = list(split_names)
    for index, split_name in zip(train_indices, new_splits, strict=True):
        updated_splits[index] = split_name
    return updated_splits


def _describe_leakage(names: Sequence[str], groups: Sequence[str], split_names: Sequence[str | None]) -> str | None:
    """Return a warning about the groups that are in more than one split, or None if there are none."""
    examples_by_group: dict[str, dict[str, str]] = defaultdict(dict)
    for name, group, split_name in zip(names, groups, split_names, strict=True):
        if split_name:
            examples_by_group[group].setdefault(split_name, name)
    leaks = []
    for examples in examples_by_group.values():
        if len(examples) > 1:
            leaks.append(" and ".join(f"{name} ({split_name})" for split_name, name in examples.items()))
    if not leaks:
        return None
    details = format_truncated_list(leaks, 5, "; ")
    return f"Leakage: near-duplicate or grouped images are in different splits: {details}."


def _index_spellings(names: Sequence[str]) -> dict[str, str]:
    return {normalize_text(name): name for name in names} | {name: name for name in names}


def _resolve_spelling(spelling: str, name_by_spelling: Mapping[str, str]) -> str:
    return name_by_spelling.get(spelling) or name_by_spelling.get(normalize_text(spelling), spelling)


def _format_image_list(names: Sequence[str]) -> str:
    return f"{format_count(len(names), 'image')} ({format_truncated_list(names)})"
