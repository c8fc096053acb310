"""Select the sheets of a workbook, and combine them into one label table."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.table_columns import (
    fill_down_columns,
    find_image_columns,
    find_long_columns,
    has_images,
    is_measurement_column,
)
from agri_mm.errors import UserError
from agri_mm.fileio.tables import Table, normalize_column_name, read_tables
from agri_mm.fileio.text import casefold_text
from agri_mm.structures.source import DataSource
from agri_mm.utils.messages import format_count, format_truncated_list

_FREE_TEXT_KEY = re.compile(r"(note|comment|remark)s?|")


def read_label_sheets(
    path: Path, directory: DirectoryIndex, source: DataSource, default_targets: Sequence[str]
) -> tuple[Table, list[str]]:
    """Return the table of a text file, or the combined sheets of a workbook, and warnings.

    The sheets are those of `source.sheets`. By default they are the only sheet that names images, and those that
    hold the targets or groups that it lacks.

    Raises:
        UserError: The choice of sheets is ambiguous, one does not exist, or they cannot be combined.
    """
    sheets = read_tables(path)
    selected = [_find_sheet(sheets, name) for name in dict.fromkeys(source.sheets)]
    if len(sheets) == 1:
        return sheets[0], []
    image_sheets = _select_image_sheets(sheets, directory)
    other_sheets = [sheet for sheet in sheets if sheet.rows and sheet not in image_sheets]
    selected_image_sheets = [sheet for sheet in image_sheets if sheet in selected]
    if not selected_image_sheets and len(image_sheets) > 1:
        raise UserError(
            f"{path} lists images in several sheets: {_format_names(image_sheets)}. "
            "Select one with --sheet NAME, or repeat --sheet to combine them."
        )
    image_sheets = selected_image_sheets or image_sheets

    available_keys = set().union(*map(_list_keys, sheets))
    target_keys = set(map(normalize_column_name, source.targets or default_targets)) & available_keys
    table, warnings = _combine_image_sheets(image_sheets, directory, target_keys)
    joined_sheets = [sheet for sheet in other_sheets if sheet in selected]
    if not joined_sheets:
        group_keys = set(map(normalize_column_name, source.group_rules))
        joined_sheets = _select_joined_sheets(table, other_sheets, target_keys, group_keys)
    sheets_by_header = defaultdict(list)
    for sheet in joined_sheets:
        sheets_by_header[frozenset(_index_columns(sheet))].append(sheet)
    for equal_sheets in sheets_by_header.values():
        table, join_warnings = _join_tables(table, _concatenate_tables(equal_sheets))
        warnings += join_warnings
    unread_sheets = [sheet for sheet in other_sheets if sheet not in joined_sheets]
    if unread_sheets and not selected:
        warnings.append(f"Sheets that name no images are not read: {_format_names(unread_sheets)}.")
    return table, warnings


def read_image_sheets(path: Path, directory: DirectoryIndex) -> Table:
    """Return the table of a text file, or the rows of all sheets that name images."""
    sheets = read_tables(path)
    if len(sheets) == 1:
        return sheets[0]
    return _concatenate_tables(_align_image_columns(_select_image_sheets(sheets, directory), directory))


def _find_sheet(sheets: Sequence[Table], name: str) -> Table:
    path = sheets[0].path
    if not sheets[0].sheet:
        raise UserError(f'--sheet "{name}" is for workbooks, and {path} is a text file.')
    for sheet in sheets:
        if casefold_text(sheet.sheet) == casefold_text(name):
            return sheet
    raise UserError(f'{path} has no visible sheet "{name}" with data. Pass --sheet with: {_format_names(sheets)}.')


def _select_image_sheets(sheets: Sequence[Table], directory: DirectoryIndex) -> list[Table]:
    image_sheets = [sheet for sheet in sheets if has_images(sheet, directory)]
    if not image_sheets:
        raise UserError(
            f"{sheets[0].path} has no image column in its sheets {_format_names(sheets)}. "
            'Add a column "image" with the paths of the images.'
        )
    return image_sheets


def _align_image_columns(sheets: Sequence[Table], directory: DirectoryIndex) -> list[Table]:
    """Give the first image column of each sheet the heading that it has in the first sheet."""
    columns = [find_image_columns(sheet, directory)[0] for sheet in sheets]
    return [
        replace(sheet, header=[columns[0] if heading == column else heading for heading in sheet.header])
        for sheet, column in zip(sheets, columns, strict=True)
    ]


def _combine_image_sheets(
    sheets: Sequence[Table], directory: DirectoryIndex, target_keys: set[str]
) -> tuple[Table, list[str]]:
    """Concatenate the sheets. One that lacks the others' labels must describe their images, and is joined."""
    sheets = _align_image_columns(sheets, directory)
    labelled_sheets = [sheet for sheet in sheets if _has_labels(sheet, target_keys)] or sheets
    table = _concatenate_tables(labelled_sheets)
    image_column = find_image_columns(sheets[0], directory)[0]
    warnings = []
    for sheet in sheets:
        if sheet in labelled_sheets:
            continue
        if set(sheet.get_texts(image_column)).isdisjoint(table.get_texts(image_column)):
            raise UserError(
                f'{table.path}: sheet "{sheet.sheet}" lacks the targets of {_format_names(labelled_sheets)}. '
                f"Its columns: {format_truncated_list(sheet.header, 30)}. Use the same headings and units in each."
            )
        table, join_warnings = _join_tables(table, sheet)
        warnings += join_warnings
    return table, warnings


def _select_joined_sheets(
    table: Table, sheets: Sequence[Table], target_keys: set[str], group_keys: set[str]
) -> list[Table]:
    """Return the sheets that have the targets and groups that `table` lacks."""
    missing_keys = (target_keys | group_keys) - _list_keys(table)
    choices = [[sheet for sheet in sheets if key in _list_keys(sheet)] for key in sorted(missing_keys)]
    if not target_keys and not _has_labels(table, target_keys):
        choices.append([sheet for sheet in sheets if _has_labels(sheet, target_keys) and _find_join_keys(table, sheet)])
    for candidates in choices:
        if len(candidates) > 1:
            raise UserError(
                f'{table.path}: the values for sheet "{table.sheet}" could come from {_format_names(candidates)}. '
                "Select one with --sheet NAME, or repeat --sheet to combine them."
            )
    return [sheet for sheet in sheets if [sheet] in choices]


def _has_labels(table: Table, target_keys: set[str]) -> bool:
    if target_keys:
        return not target_keys.isdisjoint(_list_keys(table))
    return any(is_measurement_column(table, heading) for heading in table.header)


def _list_keys(table: Table) -> set[str]:
    """Return the normalized column names, and the target names of a long table."""
    long_columns = find_long_columns(table)
    target_names = set(table.get_texts(long_columns[0])) if long_columns else set()
    return set(map(normalize_column_name, target_names.union(table.header)))


def _index_columns(table: Table) -> dict[str, str]:
    return {normalize_column_name(heading): heading for heading in table.header if heading}


def _concatenate_tables(tables: Sequence[Table]) -> Table:
    """Return the rows of all `tables`, under the union of their columns."""
    if len(tables) == 1:
        return tables[0]
    heading_by_key: dict[str, str] = {}
    for table in tables:
        heading_by_key |= {key: name for key, name in _index_columns(table).items() if key not in heading_by_key}
    rows: list[list[str]] = []
    for table in tables:
        empty_cells = [""] * len(table.rows)
        columns = [table.get_texts(key) if table.find_column(key) else empty_cells for key in heading_by_key]
        rows += map(list, zip(*columns, strict=True))
    return replace(
        tables[0],
        header=list(heading_by_key.values()),
        rows=rows,
        row_numbers=[number for table in tables for number in table.row_numbers],
        row_locations=[table.describe_row(index) for table in tables for index in range(len(table.rows))],
        sheet=" + ".join(table.sheet for table in tables),
    )


def _find_join_keys(left: Table, right: Table) -> list[str]:
    right_keys = _index_columns(right)
    return [
        name for key, name in _index_columns(left).items() if key in right_keys and not _FREE_TEXT_KEY.fullmatch(key)
    ]


def _join_tables(left: Table, right: Table) -> tuple[Table, list[str]]:
    """Add the columns of `right` to each row of `left` that agrees in their shared columns."""
    subject = f'{left.path}: sheets "{left.sheet}" and "{right.sheet}"'
    key_columns = _find_join_keys(left, right)
    if not key_columns:
        raise UserError(f"{subject} share no column to join them on. Give the sample's column one heading in both.")
    left, left_warnings = fill_down_columns(left, key_columns)
    right, right_warnings = fill_down_columns(right, key_columns)
    key_names = format_truncated_list([f'"{column}"' for column in key_columns])
    left_keys = _build_row_keys(left, key_columns)
    right_indices_by_key = _index_rows(right, key_columns, set(left_keys))
    if not right_indices_by_key:
        raise UserError(f"{subject} agree in no row of {key_names}. Rename the columns that are not the same in both.")

    left_columns = _index_columns(left)
    added_indices = [
        index for index, name in enumerate(right.header) if name and normalize_column_name(name) not in left_columns
    ]
    left_indices, rows, row_locations = [], [], []
    for left_index, key in enumerate(left_keys):
        location = left.describe_row(left_index)
        matches = [
            ([right.rows[index][column] for column in added_indices], f"{location} with {right.describe_row(index)}")
            for index in right_indices_by_key.get(key, ())
        ]
        for added_cells, joined_location in matches or [([""] * len(added_indices), location)]:
            left_indices.append(left_index)
            rows.append(left.rows[left_index] + added_cells)
            row_locations.append(joined_location)
    header = left.header + [right.header[index] for index in added_indices]
    table = replace(left.select_rows(left_indices), header=header, rows=rows, row_locations=row_locations)

    warning = f'Sheet "{right.sheet}" is joined to "{left.sheet}" on {key_names}.'
    matched_indices = set().union(*right_indices_by_key.values())
    if unused := [number for index, number in enumerate(right.row_numbers) if index not in matched_indices]:
        warning += f" Skipped, with no match: {format_count(len(unused), 'row')} ({format_truncated_list(unused)})."
    return table, [*left_warnings, *right_warnings, warning]


def _index_rows(
    table: Table, key_columns: Sequence[str], keys: set[tuple[str, ...]]
) -> dict[tuple[str, ...], list[int]]:
    """Return the row indices for each of `keys` that `table` has: one row, or one for each target of a long table."""
    long_columns = find_long_columns(table)
    target_names = table.get_texts(long_columns[0]) if long_columns else [""] * len(table.rows)
    first_index_by_key: dict[tuple[str, ...], int] = {}
    indices_by_key = defaultdict(list)
    for index, key in enumerate(_build_row_keys(table, key_columns)):
        if not any(key) or key not in keys:
            continue
        first_index = first_index_by_key.setdefault((*key, target_names[index]), index)
        if first_index == index:
            indices_by_key[key].append(index)
        elif table.rows[first_index] != table.rows[index]:
            reason = f"is also in {table.describe_row(first_index)}. Add a column to both sheets that tells them apart."
            raise table.build_cell_error(index, key_columns[0], reason)
    return indices_by_key


def _build_row_keys(table: Table, columns: Sequence[str]) -> list[tuple[str, ...]]:
    def normalize_cell(cell: str) -> str:
        text = casefold_text(cell)
        return (text.lstrip("0") or "0") if text.isdecimal() else text  # A spreadsheet converts 007 to 7.

    return list(zip(*(map(normalize_cell, table.get_texts(column)) for column in columns), strict=True))


def _format_names(sheets: Sequence[Table]) -> str:
    return format_truncated_list([f'"{sheet.sheet}" ({format_count(len(sheet.rows), "row")})' for sheet in sheets], 30)
