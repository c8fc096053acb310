"""Select the regression targets of a label table and parse their values.

A wide table has one row for each image and one column for each target. A long table has one row for each image and
target, with a column of target names and a column of values.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from agri_mm.annotations.table_columns import find_box_columns, find_long_columns, is_measurement_column
from agri_mm.annotations.table_images import ImageRows
from agri_mm.annotations.table_values import check_missing_codes, check_units, describe_outliers
from agri_mm.errors import UserError
from agri_mm.fileio.tables import Table, normalize_column_name
from agri_mm.fileio.text import normalize_text
from agri_mm.structures.source import DataSource
from agri_mm.utils.messages import format_truncated_list


@dataclass(frozen=True)
class ParsedTargets:
    """The targets of a label table.

    Attributes:
        names: The targets, spelled as they were requested.
        values: (images, targets), with NaN for a missing label.
        columns: The table's columns that hold these labels.
        warnings: The values that may be errors.
    """

    names: tuple[str, ...]
    values: np.ndarray
    columns: list[str]
    warnings: list[str]


class _TargetCells(NamedTuple):
    column: str
    row_indices: list[int]


def parse_targets(
    image_rows: ImageRows, source: DataSource, default_targets: Sequence[str], all_targets: bool
) -> ParsedTargets:
    """Select the targets as `inspect_label_table` describes, and parse one value of each for each image."""
    table = image_rows.table
    _reject_box_table(image_rows, source.targets or default_targets)
    if long_columns := find_long_columns(table):
        name_column, value_column = long_columns
        rows_by_name = _group_rows_by_target(table, name_column, value_column)
        available = list(rows_by_name)
        selected = _select_targets(table, available, source.targets, default_targets, fallback=available)
        cells_by_target = {target: _TargetCells(value_column, rows_by_name[name]) for target, name in selected.items()}
        label_columns = [name_column, value_column]
    else:
        reserved_keys = set(map(normalize_column_name, (image_rows.image_column, *source.group_rules, "split")))
        available = [name for name in table.header if name and normalize_column_name(name) not in reserved_keys]
        numeric_columns = [heading for heading in available if is_measurement_column(table, heading)]
        fallback = numeric_columns if all_targets or len(numeric_columns) == 1 else []
        selected = _select_targets(table, available, source.targets, default_targets, fallback)
        all_rows = list(range(len(table.rows)))
        cells_by_target = {target: _TargetCells(heading, all_rows) for target, heading in selected.items()}
        label_columns = list(selected.values())
    results = [_parse_values(image_rows, target, cells) for target, cells in cells_by_target.items()]
    values = np.column_stack([target_values for target_values, _ in results])
    warnings = [warning for _, target_warnings in results for warning in target_warnings]
    return ParsedTargets(tuple(cells_by_target), values, label_columns, warnings)


def parse_available_targets(image_rows: ImageRows, targets: Sequence[str]) -> np.ndarray:
    """Return (images, targets), with NaN for a missing label and for a target that the table lacks."""
    table = image_rows.table
    long_columns = find_long_columns(table) if targets else None
    available_keys = set(map(normalize_column_name, table.get_texts(long_columns[0]) if long_columns else table.header))
    indices = [index for index, name in enumerate(targets) if normalize_column_name(name) in available_keys]
    values = np.full((len(image_rows.paths), len(targets)), np.nan)
    if indices:
        source = DataSource(str(table.path), tuple(targets[index] for index in indices))
        values[:, indices] = parse_targets(image_rows, source, (), all_targets=False).values
    return values


def _select_targets(
    table: Table, available: Sequence[str], requested: Sequence[str], defaults: Sequence[str], fallback: Sequence[str]
) -> dict[str, str]:
    """Select `requested`, else `defaults` if any is available, else `fallback`. Return each one's table spelling."""
    spelling_by_key = {normalize_column_name(name): name for name in available}
    has_default = any(normalize_column_name(name) in spelling_by_key for name in defaults)
    selected = requested or (defaults if has_default else fallback)
    choices = format_truncated_list(available, 30)
    if missing_names := [f'"{name}"' for name in selected if normalize_column_name(name) not in spelling_by_key]:
        raise UserError(
            f"{table.path} has no target {format_truncated_list(missing_names)}. Choose with --target from: {choices}."
        )
    if not selected:
        raise UserError(f"Select the column of {table.path} to predict with --target: {choices}.")
    return {name: name if name in available else spelling_by_key[normalize_column_name(name)] for name in selected}


def _group_rows_by_target(table: Table, name_column: str, value_column: str) -> dict[str, list[int]]:
    """Return the row indices of each target of a long table, by the target's first spelling."""
    rows_by_name = defaultdict(list)
    spelling_by_key: dict[str, str] = {}
    value_cells = table.get_texts(value_column)
    for row_index, cell in enumerate(table.get_texts(name_column)):
        if not cell and not value_cells[row_index]:
            continue
        if not cell:
            raise table.build_cell_error(row_index, name_column, "names no target. Fill it in or remove the row.")
        name = spelling_by_key.setdefault(normalize_column_name(cell), normalize_text(cell))
        rows_by_name[name].append(row_index)
    return rows_by_name


def _reject_box_table(image_rows: ImageRows, requested: Sequence[str]) -> None:
    """Raise a `UserError` for a table of boxes. One box for each image, beside a requested target, is metadata."""
    table = image_rows.table
    box_columns = find_box_columns(table)
    if not box_columns:
        return
    other_keys = set(map(normalize_column_name, set(table.header) - set(box_columns)))
    has_target = find_long_columns(table) or not other_keys.isdisjoint(map(normalize_column_name, requested))
    image_boxes = set(zip(image_rows.image_indices.tolist(), *map(table.get_texts, box_columns), strict=True))
    if not has_target or len(image_boxes) > len(image_rows.names):
        raise UserError(
            f"{table.path} is a table of boxes ({', '.join(box_columns)}), not of measurements. "
            "A detector trains on it as a CSV file, without --target."
        )


def _parse_values(image_rows: ImageRows, target: str, cells: _TargetCells) -> tuple[np.ndarray, list[str]]:
    """Return one target's value for each image, and warnings. The rows of an image must agree."""
    table = image_rows.table.select_rows(cells.row_indices)
    row_values = table.parse_numbers(cells.column)
    filled_indices = np.flatnonzero(~np.isnan(row_values))
    table = table.select_rows(filled_indices.tolist())
    row_values = row_values[filled_indices]
    check_units(table, cells.column, target, image_rows.unit_rows)
    check_missing_codes(table, cells.column, row_values)

    image_indices = image_rows.image_indices[cells.row_indices][filled_indices].tolist()
    values = np.full(len(image_rows.paths), np.nan)
    first_row_by_image: dict[int, int] = {}
    for row_index, (image_index, value) in enumerate(zip(image_indices, row_values, strict=True)):
        first_row = first_row_by_image.setdefault(image_index, row_index)
        if first_row != row_index and values[image_index] != value:
            reason = f"differs from the same image's value in {table.describe_row(first_row)}. Keep one."
            raise table.build_cell_error(row_index, cells.column, reason)
        values[image_index] = value
    return values, describe_outliers(table, target, row_values)
