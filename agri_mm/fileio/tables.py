"""Tables as spreadsheet applications save them (CSV, TSV and workbooks), with row numbers for error messages."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.cells import (
    NumberedRow,
    infer_decimal_mark,
    is_missing,
    is_percentage,
    parse_date_candidates,
    parse_number,
)
from agri_mm.fileio.delimited import read_delimited_rows
from agri_mm.fileio.files import check_format_version
from agri_mm.fileio.text import MEGABYTE, casefold_text, normalize_text
from agri_mm.fileio.workbooks import UNSTYLED_SUFFIXES, WORKBOOK_SUFFIXES, read_workbook_sheets
from agri_mm.utils.messages import format_truncated_list

MAX_TABLE_BYTES = 200 * MEGABYTE
TABLE_SUFFIXES = frozenset({".csv", ".tsv", ".tab", ".txt"}) | WORKBOOK_SUFFIXES

# A number, a date or an image name: a cell that is unlikely to be a column name.
_VALUE_PATTERN = re.compile(r"[\d\s.,:/+-]+%?|.*\.(jpe?g|png|tiff?)", re.IGNORECASE)


def normalize_column_name(name: str) -> str:
    """Return `name` casefolded, without spaces and underscores."""
    return re.sub(r"[\s_]+", "", casefold_text(name))


@dataclass(frozen=True)
class Table:
    """Cells as text. Column lookup ignores case, spaces and underscores.

    Attributes:
        path: The file, for error messages and for paths that are relative to it.
        header: The column names.
        rows: The rows below the header, each as long as the header.
        row_numbers: The number of each row as a spreadsheet application shows it.
        delimiter: The delimiter of a text file, or "" for a workbook.
        sheet: The name of a workbook's sheet, or "" for a text file.
        row_locations: For a workbook of several sheets, each row's number and sheet as error messages give them.
    """

    path: Path
    header: list[str]
    rows: list[list[str]]
    row_numbers: list[int]
    delimiter: str = ""
    sheet: str = ""
    row_locations: list[str] = field(default_factory=list)

    def find_column(self, *names: str) -> str | None:
        """Return the file's spelling of the first of `names` that is a column, or None.

        Raises:
            UserError: If several columns match that name.
        """
        for name in names:
            key = normalize_column_name(name)
            matches = [column for column in self.header if column and normalize_column_name(column) == key]
            if len(matches) > 1 and matches.count(name) != 1:
                raise UserError(f'{self.path} has {len(matches)} columns named "{name}". Rename all but one.')
            if matches:
                return name if name in matches else matches[0]
        return None

    def get_texts(self, column: str) -> list[str]:
        """Return the cells of `column`.

        Raises:
            UserError: If the table has no such column.
        """
        index = self._get_column_index(column)
        return [row[index] for row in self.rows]

    def parse_numbers(self, column: str) -> np.ndarray:
        """Return `column` as floats, with NaN for empty cells and for markers such as NA. 12.5% is 12.5.

        Raises:
            UserError: If a cell is not a number, or is ambiguous in its decimal mark or as a percentage.
        """
        cells = self.get_texts(column)
        decimal_mark = self._infer_decimal_mark(cells)
        values = np.full(len(cells), np.nan)
        for index, cell in enumerate(cells):
            if not is_missing(cell):
                try:
                    values[index] = parse_number(cell, decimal_mark)
                except ValueError as error:
                    raise self.build_cell_error(index, column, str(error)) from None
        self._check_percentages(column, cells, values)
        return values

    def parse_dates(self, column: str) -> list[date | None]:
        """Return `column` as dates, with None for missing ones. Unambiguous dates decide day-first or month-first.

        Raises:
            UserError: If a cell is not a date, or the order of day and month is inconsistent or ambiguous.
        """
        cells = self.get_texts(column)
        candidates_by_cell = {cell: parse_date_candidates(cell) for cell in cells if not is_missing(cell)}
        orders = {"day first", "month first"}
        for cell, candidates in candidates_by_cell.items():
            orders &= candidates.keys()
            if not orders:
                reason = "has day and month in another order than the rows above" if candidates else "is not a date"
                raise self.build_cell_error(cells.index(cell), column, f"{reason}. Write dates as 2024-03-31.")
        for cell, candidates in candidates_by_cell.items():
            if len({candidates[order] for order in orders}) > 1:
                reason = "could be day-first or month-first. Write dates as 2024-03-31."
                raise self.build_cell_error(cells.index(cell), column, reason)
        order = min(orders)
        return [candidates_by_cell[cell][order] if cell in candidates_by_cell else None for cell in cells]

    def check_format_version(self) -> None:
        """Raise a `UserError` if a newer release wrote the table. The `format_version` column is optional."""
        if self.find_column("format_version"):
            version = int(np.nanmax([1, *self.parse_numbers("format_version")]))
            check_format_version(version, self.path)

    def select_rows(self, indices: Sequence[int]) -> Self:
        """Return a table of the rows at `indices`."""
        rows = [self.rows[index] for index in indices]
        row_numbers = [self.row_numbers[index] for index in indices]
        row_locations = [self.row_locations[index] for index in indices] if self.row_locations else []
        return replace(self, rows=rows, row_numbers=row_numbers, row_locations=row_locations)

    def drop_columns(self, headings: Sequence[str]) -> Self:
        """Return a table without the columns that have exactly these headings."""
        indices = [index for index, heading in enumerate(self.header) if heading not in headings]
        rows = [[row[index] for index in indices] for row in self.rows]
        return replace(self, header=[self.header[index] for index in indices], rows=rows)

    def replace_column(self, column: str, cells: Sequence[str]) -> Self:
        """Return a table that has `cells` in `column`."""
        index = self._get_column_index(column)
        rows = [[*row[:index], cell, *row[index + 1 :]] for row, cell in zip(self.rows, cells, strict=True)]
        return replace(self, rows=rows)

    def describe_row(self, index: int) -> str:
        """Return the location of the row at `index`, such as `row 4` or `row 4 of sheet "2024"`."""
        return self.row_locations[index] if self.row_locations else f"row {self.row_numbers[index]}"

    def build_cell_error(self, index: int, column: str, reason: str) -> UserError:
        """Return the error `PATH, row N: "VALUE" in column "NAME" REASON` for the row at `index`."""
        cell = self.rows[index][self._get_column_index(column)]
        subject = f'"{cell}"' if cell else "the empty cell"
        return UserError(
            f'{self.path}, {self.describe_row(index)}: {subject} in column "{self.find_column(column)}" {reason}'
        )

    def _get_column_index(self, column: str) -> int:
        name = self.find_column(column)
        if name is None:
            raise UserError(
                f'{self.path} has no column "{column}". Its columns are: {format_truncated_list(self.header, 30)}.'
            )
        return self.header.index(name)

    def _check_percentages(self, column: str, cells: Sequence[str], values: np.ndarray) -> None:
        has_sign = np.array([is_percentage(cell) for cell in cells], bool)
        fraction_indices = np.flatnonzero(~has_sign & (values > 0) & (values <= 1))
        if not len(fraction_indices):
            return
        is_unstyled = self.path.suffix.lower() in UNSTYLED_SUFFIXES
        if has_sign.any():
            advice = "Write % in every cell of the column, or in none."
        elif is_unstyled and re.search("%|percent", column, re.IGNORECASE) and np.nanmax(values) <= 1:
            advice = "Save the workbook as .xlsx or .csv, where the two can be told apart."
        else:
            return
        index = int(fraction_indices[0])
        raise self.build_cell_error(index, column, f"could be {values[index]:g}% or {100 * values[index]:g}%. {advice}")

    def _infer_decimal_mark(self, column_cells: list[str]) -> str | None:
        """Infer the decimal mark from the column, else the whole table, else the delimiter. None is ambiguous."""
        for cells in (column_cells, chain.from_iterable(self.rows)):
            if marks := set(filter(None, map(infer_decimal_mark, cells))):
                return marks.pop() if len(marks) == 1 else None
        has_commas = any("," in cell for cell in column_cells)
        if self.delimiter == ";":  # Spreadsheets write semicolons where the comma is the decimal mark.
            return "," if has_commas else None
        return None if has_commas else "."


def read_table(path: str | Path, column: str | None = None) -> Table:
    """Read one table, as `read_tables` does.

    Args:
        path: A delimited text file, or a workbook.
        column: Selects the sheet of a workbook: the one that has this column. By default, the one that has rows.

    Raises:
        UserError: As `read_tables`, or if several sheets qualify.
    """
    tables = read_tables(path)
    candidates = [table for table in tables if table.rows and (column is None or table.find_column(column))]
    if len(candidates) > 1:
        names = format_truncated_list([f'"{table.sheet}"' for table in candidates], 30)
        raise UserError(f"{path} has a table in several sheets: {names}. Save the correct one as a file of its own.")
    return candidates[0] if candidates else max(tables, key=lambda table: len(table.rows))


def read_tables(path: str | Path) -> list[Table]:
    """Read a file's tables, skipping empty rows and any title above a header.

    Args:
        path: A delimited text file, or a workbook.

    Returns:
        The table of a text file, or one for each visible sheet that is not empty.

    Raises:
        UserError: If the file is unreadable, empty or too large, or a row has more cells than the header.
    """
    path = Path(path)
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        rows_by_sheet = read_workbook_sheets(path, MAX_TABLE_BYTES)
        delimiter = ""
    else:
        rows, delimiter = read_delimited_rows(path, MAX_TABLE_BYTES)
        rows_by_sheet = {"": rows}
    tables = [_build_table(path, rows, delimiter, sheet) for sheet, rows in rows_by_sheet.items() if rows]
    if not tables:
        raise UserError(f"{path} is empty.")
    if len(tables) == 1:
        return tables
    return [
        replace(table, row_locations=[f'row {number} of sheet "{table.sheet}"' for number in table.row_numbers])
        for table in tables
    ]


def _build_table(path: Path, rows: Sequence[NumberedRow], delimiter: str, sheet: str) -> Table:
    header_index = _find_header_index(rows)
    header_cells = rows[header_index].cells
    column_count = len(header_cells)
    body = [row for row in rows[header_index + 1 :] if row.cells != header_cells]  # Concatenated files repeat it.
    for row in body:
        if delimiter and any(row.cells[column_count:]):
            raise UserError(
                f"{path}, row {row.number} has {len(row.cells)} cells and the header has {column_count}. "
                f"Put quotes around any cell that contains {delimiter!r}."
            )
    padding = [""] * column_count
    return Table(
        path=path,
        header=[normalize_text(cell) for cell in header_cells],
        rows=[(row.cells + padding)[:column_count] for row in body],
        row_numbers=[row.number for row in body],
        delimiter=delimiter,
        sheet=sheet,
    )


def _find_header_index(rows: Sequence[NumberedRow]) -> int:
    """Return the index of the first row of words that spans the table. Titles are shorter, or contain values."""
    widths = [sum(map(bool, row.cells)) for row in rows[:200]]
    modal_width = Counter(widths[::-1]).most_common(1)[0][0]
    min_width = min(max(widths), max(2, modal_width // 2 + 1))
    wide_indices = [
        index for index, width in enumerate(widths) if width >= min_width and not rows[index].cells[0].endswith(":")
    ]
    word_indices = [index for index in wide_indices[:10] if not any(map(_VALUE_PATTERN.fullmatch, rows[index].cells))]
    for index in word_indices:
        # Words, then an empty row, then more words, and only then values: the first words are a title.
        is_title = index + 1 in word_indices and index + 2 not in word_indices
        # Without the empty row, they are the upper row of a header if they fill fewer cells.
        if not is_title or (rows[index + 1].number == rows[index].number + 1 and widths[index + 1] <= widths[index]):
            return index
    return wide_indices[0] if wide_indices else 0
