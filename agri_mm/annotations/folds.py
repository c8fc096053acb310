"""Cross-validation folds, and the file that stores them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path, PurePosixPath
from warnings import catch_warnings, filterwarnings

import numpy as np

from agri_mm.annotations.table_columns import is_image_heading
from agri_mm.errors import UserError
from agri_mm.fileio.array_cache import compute_digest
from agri_mm.fileio.files import FORMAT_VERSION, write_csv
from agri_mm.fileio.images import is_image
from agri_mm.fileio.tables import Table, read_table
from agri_mm.fileio.text import normalize_text
from agri_mm.utils.messages import format_count, format_truncated_list


def assign_quintiles(values: np.ndarray) -> list[int]:
    """Return strata for a measurement: the quintile of each value, from 0, or -1 for NaN."""
    edges = np.nanquantile(values, [0.2, 0.4, 0.6, 0.8])
    return np.where(np.isnan(values), -1, np.digitize(values, edges)).tolist()


def make_folds(groups: Sequence[str], strata: Sequence[Hashable], fold_count: int, seed: int) -> list[int]:
    """Assign images to folds that keep groups whole and spread each stratum as evenly as the groups allow.

    Args:
        groups: The group of each image.
        strata: The stratum of each image.
        fold_count: The value of `--folds`.
        seed: Seeds the shuffle.

    Returns:
        The fold of each image, from 0.

    Raises:
        UserError: `fold_count` is below 2, or above the number of groups.
    """
    from sklearn.model_selection import StratifiedGroupKFold

    if fold_count < 2:
        raise UserError(f"--folds is {fold_count}. Cross-validation needs at least 2.")
    group_names = sorted(set(groups))
    if len(group_names) < fold_count:
        raise UserError(
            f"The {format_count(len(groups), 'image')} form {format_count(len(group_names), 'group')} "
            f"({format_truncated_list(group_names)}), too few for {fold_count} folds. "
            "Near-duplicate images count as one group. Lower --folds or use a finer --group."
        )
    # scikit-learn rejects strata that are all smaller than the number of folds.
    can_stratify = max(Counter(strata).values()) >= fold_count
    stratum_names = [str(stratum) if can_stratify else "" for stratum in strata]
    splitter = StratifiedGroupKFold(fold_count, shuffle=True, random_state=seed)
    folds = np.zeros(len(groups), int)
    with catch_warnings():
        filterwarnings("ignore", "The least populated class|The number of unique classes")
        for fold, (_, held_out_indices) in enumerate(splitter.split(folds, stratum_names, groups)):
            folds[held_out_indices] = fold
    return folds.tolist()


def compute_folds_hash(folds: Mapping[str, int]) -> str:
    """Hash the fold of each image, independently of the row order and the encoding of the fold file."""
    return compute_digest(sorted(folds.items()))[:16]


def find_divided_groups(groups: Sequence[str], folds: Sequence[int]) -> list[str]:
    """Return the groups that are in more than one fold."""
    fold_counts = Counter(group for group, _ in set(zip(groups, folds, strict=True)))
    return sorted(group for group, fold_count in fold_counts.items() if fold_count > 1)


def write_folds(path: Path, folds: Mapping[str, int]) -> None:
    """Write the fold of each image as a CSV file that `read_folds` reads."""
    rows = ((name, fold, FORMAT_VERSION) for name, fold in folds.items())
    write_csv(path, ("image", "fold", "format_version"), rows)


def read_folds(path: str | Path, names: Sequence[str]) -> tuple[dict[str, int], list[str]]:
    """Read a fold file.

    Args:
        path: A table with an image column and the column `fold`. Non-numeric folds are numbered alphabetically.
        names: The images that need a fold.

    Returns:
        The fold of each of `names`, and warnings.

    Raises:
        UserError: An image has no fold or two, a row matches several images, or there is only one fold.
    """
    table = read_table(path, "fold")
    table.check_format_version()
    image_column = next(filter(is_image_heading, table.header), table.find_column("name") or "image")
    fold_cells = table.get_texts("fold")
    row_names = _match_rows_to_images(table, image_column, names)

    label_by_name: dict[str, str] = {}
    for row_index, (name, cell) in enumerate(zip(row_names, fold_cells, strict=True)):
        if not name:
            continue
        label = cell.removesuffix(".0")
        if not label or label.startswith("-"):
            reason = "names no fold. Give every image one, numbered from 0 or 1."
            raise table.build_cell_error(row_index, "fold", reason)
        if label_by_name.setdefault(name, label) != label:
            raise table.build_cell_error(row_index, image_column, "is in two folds. Keep one of its rows.")
    if missing_names := [name for name in names if name not in label_by_name]:
        raise UserError(
            f"{path} gives no fold for {format_count(len(missing_names), 'image')}: "
            f"{format_truncated_list(missing_names)}. Add their rows."
        )

    labels = sorted(set(label_by_name.values()))
    is_numeric = all(label.isdecimal() for label in labels)
    fold_by_label = {label: int(label) if is_numeric else index for index, label in enumerate(labels)}
    if len(set(fold_by_label.values())) < 2:
        raise UserError(f"{path} puts every image in one fold. Cross-validation needs at least 2.")

    warnings = []
    if not is_numeric:
        numbering = ", ".join(f"{fold} is {label}" for label, fold in fold_by_label.items())
        warnings.append(f"The folds are numbered: {numbering}.")
    image_cells = table.get_texts(image_column)
    if unknown_cells := [cell for cell, name in zip(image_cells, row_names, strict=True) if not name]:
        warnings.append(
            f"{table.path.name} also lists images that the dataset lacks: {format_truncated_list(unknown_cells)}."
        )
    return {name: fold_by_label[label_by_name[name]] for name in names}, warnings


def _match_rows_to_images(table: Table, image_column: str, names: Sequence[str]) -> list[str | None]:
    """Return the image name of each row, or None. Either may have more leading directories, or lack the extension."""
    exact_names = set(names)
    key_by_name = {name: _build_match_key(name) for name in names}
    names_by_stem = defaultdict(list)
    for name in names:
        names_by_stem[key_by_name[name][0]].append(name)

    row_names: list[str | None] = []
    for row_index, cell in enumerate(table.get_texts(image_column)):
        if cell in exact_names:
            row_names.append(cell)
            continue
        key = _build_match_key(cell)
        matches = [name for name in names_by_stem[key[0]] if _is_prefix_of_either(key, key_by_name[name])]
        if len(matches) > 1:
            reason = f"matches several images ({format_truncated_list(matches, 3)}). Write its full name."
            raise table.build_cell_error(row_index, image_column, reason)
        row_names.append(matches[0] if matches else None)
    return row_names


def _build_match_key(name: str) -> tuple[str, ...]:
    """Return the case-folded stem, then the directories from the innermost outwards."""
    path = PurePosixPath(normalize_text(name).replace("\\", "/").casefold())
    stem = path.stem if is_image(Path(path.name)) else path.name
    return (stem, *reversed(path.parent.parts))


def _is_prefix_of_either(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    return first[: len(second)] == second[: len(first)]
