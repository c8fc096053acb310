"""Match the rows of a table to image files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.table_columns import (
    fill_down_columns,
    find_image_columns,
    find_long_columns,
    is_sample_heading,
    needs_fill_down,
)
from agri_mm.errors import UserError
from agri_mm.fileio.cells import is_missing, is_number
from agri_mm.fileio.images import is_image
from agri_mm.fileio.tables import Table
from agri_mm.utils.messages import format_count, format_truncated_list

_SUMMARY_CELL = re.compile(
    r"(\w+ )*?(sub)?(totals?|sum|means?|average|avg|median|min(imum)?|max(imum)?|count|variance|s\.?[de]\.?[dm]?"
    r"|(st|std|standard)\W*(dev(iation)?|err(or)?)?|[lh]\.?s\.?d|c\.?v|[pf]\W?value)"
    r"\W*((\d+ ?%|(p\W*)?0?\.\d+)\W*)?",  # A significance level, as in LSD (5%).
    re.IGNORECASE,
)
_UNITS_REASON = "with units"
_SUMMARY_REASON = "with a summary of other rows"
_NO_IMAGE_REASON = "without an image"


@dataclass(frozen=True, kw_only=True)
class ImageRows:
    """The rows of a table whose image was found. An image may have several rows.

    Attributes:
        table: Those rows. A row that names several images is repeated for each.
        image_column: The column that names the images.
        image_indices: (rows,) indices into `names` and `paths`.
        original_row_indices: For each row, the index of the row that it was made from.
        unit_rows: The rows of units under the header.
        names: Each image as its first row spells it, in order of first appearance.
        paths: The file of each image.
    """

    table: Table
    image_column: str
    image_indices: np.ndarray
    original_row_indices: list[int]
    unit_rows: Table
    names: list[str]
    paths: list[Path]
    directory: DirectoryIndex
    warnings: list[str]
    errors: list[str]

    def build_image_table(self, excluded_columns: Sequence[str] = ()) -> Table:
        """Return the first row of each image, without `excluded_columns`."""
        _, first_row_indices = np.unique(self.image_indices, return_index=True)
        return self.table.select_rows(first_row_indices.tolist()).drop_columns(excluded_columns)


def match_image_rows(table: Table, directory: DirectoryIndex, group_columns: Sequence[str] = ()) -> ImageRows:
    """Find the images of each row, without opening them. Rows of units or totals, or with no image, are skipped.

    Args:
        table: A label table, or a list of images.
        directory: The index of the table's directory.
        group_columns: Columns to fill down where they need it, besides those that identify samples.

    Raises:
        UserError: The table has no rows or no image column, or none of its images is found.
    """
    if not table.rows:
        raise UserError(f"{table.path} has no rows under its header.")
    image_columns = find_image_columns(table, directory)
    image_column = image_columns[0]
    distinct_cells = {cell for column in image_columns for cell in table.get_texts(column)}
    path_by_cell, failure_by_cell = _resolve_images(distinct_cells, directory, table.path.parent)

    skipped_indices = _find_skipped_rows(table, image_columns, path_by_cell)
    warnings = [_describe_skipped_rows(table, indices, reason) for reason, indices in skipped_indices.items()]
    unit_rows = table.select_rows(skipped_indices.get(_UNITS_REASON, []))
    table = table.select_rows(sorted(set(range(len(table.rows))).difference(*skipped_indices.values())))
    table, fill_warnings = _fill_down_table(table, image_columns, group_columns)
    warnings += fill_warnings

    image_index_by_path: dict[Path, int] = {}
    names: list[str] = []
    row_indices, image_indices, image_cells, empty_row_indices, row_errors = [], [], [], [], []
    for row_index, cells in enumerate(zip(*map(table.get_texts, image_columns), strict=True)):
        if all(cell not in path_by_cell and is_missing(cell) for cell in cells):
            empty_row_indices.append(row_index)
        for column, cell in zip(image_columns, cells, strict=True):
            if image_path := path_by_cell.get(cell):
                if image_path not in image_index_by_path:
                    image_index_by_path[image_path] = len(names)
                    names.append(cell)
                row_indices.append(row_index)
                image_indices.append(image_index_by_path[image_path])
                image_cells.append(cell)
            elif not is_missing(cell):
                row_errors.append((row_index, column, failure_by_cell[cell]))
    if empty_row_indices:
        warnings.append(_describe_skipped_rows(table, empty_row_indices, _NO_IMAGE_REASON))

    details = format_truncated_list([table.build_cell_error(*error) for error in row_errors], 10, "\n")
    message = f"{details}\nWrite each image's path relative to the table's directory, or remove its row."
    if not names:
        raise UserError(message if row_errors else f'{table.path} names no image in column "{image_column}".')
    table = table.select_rows(row_indices)
    if len(image_columns) > 1:
        table = table.replace_column(image_column, image_cells).drop_columns(image_columns[1:])
    return ImageRows(
        table=table,
        image_column=image_column,
        image_indices=np.array(image_indices),
        original_row_indices=row_indices,
        unit_rows=unit_rows,
        names=names,
        paths=list(image_index_by_path),
        directory=directory,
        warnings=warnings,
        errors=[message] if row_errors else [],
    )


def _resolve_images(
    cells: Iterable[str], directory: DirectoryIndex, base_directory: Path
) -> tuple[dict[str, Path], dict[str, str]]:
    """Return the image of each cell that has one, and the reason for each that has none."""
    path_by_cell = {}
    failure_by_cell = {}
    for cell in cells:
        try:
            path_by_cell[cell] = directory.find_image(cell, base_directory)
        except UserError as error:
            failure_by_cell[cell] = f"{error}."
    return path_by_cell, failure_by_cell


def _find_skipped_rows(
    table: Table, image_columns: Sequence[str], path_by_cell: dict[str, Path]
) -> dict[str, list[int]]:
    """Return the indices of the rows of units and of summaries, by reason."""
    long_columns = find_long_columns(table)
    name_index = table.header.index(long_columns[0]) if long_columns else None
    indices_by_reason = defaultdict(list)
    for index, cells in enumerate(zip(*map(table.get_texts, image_columns), strict=True)):
        if any(cell in path_by_cell or is_image(Path(cell)) for cell in cells):
            continue
        row = table.rows[index]
        is_first_of_sheet = index == 0 or table.row_numbers[index] < table.row_numbers[index - 1]
        other_cells = (cell for column_index, cell in enumerate(row) if cell and column_index != name_index)
        if is_first_of_sheet and not any(cells) and not any(map(is_number, row)):
            indices_by_reason[_UNITS_REASON].append(index)
        elif _SUMMARY_CELL.fullmatch(cells[0] or next(other_cells, "")):
            indices_by_reason[_SUMMARY_REASON].append(index)
    return indices_by_reason


def _fill_down_table(
    table: Table, image_columns: Sequence[str], group_columns: Sequence[str]
) -> tuple[Table, list[str]]:
    columns = [*group_columns, *(name for name in table.header if is_sample_heading(name))]
    if find_long_columns(table):
        columns += image_columns[:1]
    elif len(image_columns) == 1 and needs_fill_down(cells := table.get_texts(image_columns[0])):
        reason = "could continue the image above, or mean that there is none. Fill in or remove such rows."
        raise table.build_cell_error(cells.index(""), image_columns[0], reason)
    return fill_down_columns(table, columns)


def _describe_skipped_rows(table: Table, indices: Sequence[int], reason: str) -> str:
    rows = format_truncated_list([table.describe_row(index) for index in indices])
    return f"Skipped {format_count(len(indices), 'row')} {reason}: {rows}."
