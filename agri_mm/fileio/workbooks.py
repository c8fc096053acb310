"""Reading the rows of Excel and OpenDocument workbooks."""

import zipfile
from collections.abc import Iterable
from datetime import datetime, time
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import ParseError

from agri_mm.errors import UserError
from agri_mm.fileio.cells import NumberedRow, NumericCell, number_nonempty_rows
from agri_mm.fileio.text import check_file_size, strip_invisible
from agri_mm.fileio.xlsx_styles import find_percent_cells

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

MAX_CELLS = 20_000_000
# In these formats a percentage is read as its fraction, since the number formats are not known.
UNSTYLED_SUFFIXES = frozenset({".xls", ".ods"})
WORKBOOK_SUFFIXES = frozenset({".xlsx", ".xlsm"}) | UNSTYLED_SUFFIXES

# The zero-based (row, column) of the first and the last cell.
type _CellRange = tuple[tuple[int, int], tuple[int, int]]


def read_workbook_sheets(path: Path, max_bytes: int) -> dict[str, list[NumberedRow]]:
    """Return the non-empty rows of each visible sheet, as text. An error cell is its code, such as `#DIV/0!`.

    Raises:
        UserError: If the file is unreadable, unpacks to more than `max_bytes`, or has a sheet above `MAX_CELLS`.
    """
    from python_calamine import CalamineError, SheetTypeEnum, SheetVisibleEnum, load_workbook

    try:
        check_file_size(path, _measure_unpacked_size(path), max_bytes)
        with load_workbook(path) as workbook:
            return {
                sheet.name: _read_sheet(workbook, sheet.name, path)
                for sheet in workbook.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
            }
    except (CalamineError, OSError, zipfile.BadZipFile, ParseError) as error:
        raise UserError(f"{path} cannot be read as a workbook ({error}). Save it again as .xlsx or .csv.") from error


def _measure_unpacked_size(path: Path) -> int:
    if not zipfile.is_zipfile(path):
        return path.stat().st_size
    with zipfile.ZipFile(path) as archive:
        return sum(member.file_size for member in archive.infolist())


def _read_sheet(workbook: "CalamineWorkbook", name: str, path: Path) -> list[NumberedRow]:
    from python_calamine import CalamineError, CellError

    has_merged_ranges = path.suffix.lower() != ".ods"  # calamine does not report them for OpenDocument.
    size_error = UserError(
        f'{path}: sheet "{name}" spans more than the limit of {MAX_CELLS:,} cells. Delete its unused rows and columns.'
    )
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=has_merged_ranges)
    except CalamineError as error:
        # calamine checks its own, higher limit before it allocates, and has no exception type for that.
        if "Cell limit exceeded" in str(error):
            raise size_error from error
        raise
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > MAX_CELLS:
        raise size_error
    rows = []
    for values in sheet.to_python(skip_empty_area=False, preserve_errors=True):
        rows.append([value.value if isinstance(value, CellError) else _format_value(value) for value in values])
    if path.suffix.lower() not in UNSTYLED_SUFFIXES and zipfile.is_zipfile(path):
        _format_percentages(rows, find_percent_cells(path, name))
    if has_merged_ranges:
        _fill_merged_ranges(rows, sheet.merged_cell_ranges)
    return number_nonempty_rows(rows)


def _format_value(value: object) -> str:
    if isinstance(value, str):
        return strip_invisible(value).strip()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool):
        return NumericCell(repr(value).removesuffix(".0"))
    return str(value)


def _format_percentages(rows: list[list[str]], positions: Iterable[tuple[int, int]]) -> None:
    """Replace the stored 0.125 with the displayed 12.5% at each (row, column) of `positions`."""
    for row, column in positions:
        if row < len(rows) and column < len(rows[row]) and isinstance(rows[row][column], NumericCell):
            rows[row][column] = NumericCell(f"{100 * float(rows[row][column]):.15g}%")


def _fill_merged_ranges(rows: list[list[str]], merged_ranges: Iterable[_CellRange]) -> None:
    """Repeat each range's value in its first column, so that a plot name merged over several rows applies to each.

    The other cells of the range are cleared, since LibreOffice can keep hidden values in them.
    """
    for (top, left), (bottom, right) in merged_ranges:
        for row in rows[top : bottom + 1]:
            for column in range(left, min(right + 1, len(row))):
                row[column] = rows[top][left] if column == left else ""
