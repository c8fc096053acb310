"""Parsing numbers and dates in the regional formats of table cells."""

import math
import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

_MISSING_VALUES = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "<na>", ".", "-", "--", "\u2013", "\u2014"})
_NUMBER_PATTERNS_BY_DECIMAL_MARK = {
    mark: re.compile(
        rf"[+-]?(?:[1-9]\d{{0,2}}(?:[{thousands}\s'\u2019]\d{{3}})+|\d+|(?=[{mark}]\d))(?:[{mark}]\d*)?(?:[eE][+-]?\d+)?"
    )
    for mark, thousands in (".,", ",.")
}
# Translates the minus sign and the full-width characters of East Asian keyboards.
_TO_ASCII = {0x2212: ord("-")} | {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_TIME_PATTERN = re.compile(r"[T\s,]+\d{1,2}:\d\d.*")
_UNAMBIGUOUS_DATE_FORMATS = ("%Y %m %d", "%Y%m%d", "%d %b %Y", "%d %B %Y", "%d %b %y", "%b %d %Y", "%B %d %Y")
_DATE_FORMATS_BY_ORDER = {
    "day first": ("%d %m %Y", "%d %m %y", *_UNAMBIGUOUS_DATE_FORMATS),
    "month first": ("%m %d %Y", "%m %d %y", *_UNAMBIGUOUS_DATE_FORMATS),
}


class NumericCell(str):
    """The text of a cell that a workbook stores as a number, so that its point is always a decimal point."""


class NumberedRow(NamedTuple):
    """A row's cells, and its number as a spreadsheet application shows it."""

    number: int
    cells: list[str]


def number_nonempty_rows(rows: Iterable[list[str]]) -> list[NumberedRow]:
    """Number `rows` from 1, and drop the empty ones."""
    return [NumberedRow(number, cells) for number, cells in enumerate(rows, 1) if any(cells)]


def is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING_VALUES


def is_number(cell: str) -> bool:
    return bool(_parse_number_candidates(cell))


def is_percentage(cell: str) -> bool:
    return cell.translate(_TO_ASCII).endswith("%")


def infer_decimal_mark(cell: str) -> str | None:
    """Return the decimal mark that `cell` implies: "," for 12,5 and "." for 1,234.5, but None for 12 or 1,234."""
    candidates = _parse_number_candidates(cell)
    if len(candidates) != 1 or isinstance(cell, NumericCell):
        return None
    return next(iter(candidates))


def parse_number(cell: str, decimal_mark: str | None) -> float:
    """Return the value of `cell`, given the table's `decimal_mark` if it is known. 12.5% is 12.5.

    Raises:
        ValueError: If `cell` is not a finite number or is ambiguous. The message is a `Table.build_cell_error` reason.
    """
    candidates = _parse_number_candidates(cell)
    values = set(candidates.values())
    if not values or not all(map(math.isfinite, values)):
        raise ValueError("is not a number. Correct it or leave the cell empty.")
    if len(values) == 1:
        return values.pop()
    if decimal_mark is None:
        raise ValueError(
            f"could be {min(values):g} or {max(values):g}. Save the table without thousands separators, or as .xlsx."
        )
    return candidates[decimal_mark]


def parse_date_candidates(cell: str) -> dict[str, date]:
    """Return the date of `cell` for each valid order, "day first" and "month first". A time of day is ignored."""
    text = re.sub(r"[\s,./-]+", " ", _TIME_PATTERN.sub("", cell)).strip()
    if len(text) < 8 and " " not in text:  # "%Y%m%d" would accept shorter integers.
        return {}
    candidates = {}
    for order, date_formats in _DATE_FORMATS_BY_ORDER.items():
        for date_format in date_formats:
            try:
                candidates[order] = datetime.strptime(text, date_format).date()
                break
            except ValueError:
                continue
    return candidates


def _parse_number_candidates(cell: str) -> dict[str, float]:
    """Return the value of `cell` for each decimal mark that it is valid with."""
    if isinstance(cell, NumericCell):
        return {".": float(cell.removesuffix("%"))}
    cell = cell.translate(_TO_ASCII).removesuffix("%").rstrip()
    return {
        mark: float(re.sub(rf"[^\deE+\-{mark}]", "", cell).replace(",", "."))
        for mark, pattern in _NUMBER_PATTERNS_BY_DECIMAL_MARK.items()
        if pattern.fullmatch(cell)
    }
