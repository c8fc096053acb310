"""Checks of a target's values for mixed units, codes for missing values, and outliers."""

import re
from collections.abc import Sequence

import numpy as np

from agri_mm.annotations.units import is_known_unit, normalize_unit
from agri_mm.errors import UserError
from agri_mm.fileio.cells import is_missing
from agri_mm.fileio.tables import Table, normalize_column_name
from agri_mm.utils.messages import format_truncated_list

_MISSING_CODE = re.compile(r"-99+(\.9+)?|999+(\.9+)?|-(7777|8888)+|-?3276[78]|65535|-?[\d.]+e\+[2-9]\d+")
_SMALL_MISSING_CODES = (-1, -9)
# A code or an outlier is at least this many times as large as the next value.
_MIN_GAP_RATIO = 3
_MIN_UNIT_GAP_RATIO = 30
_OUTLIER_IQR_COUNT = 5
_MIN_VALUE_COUNT = 5


def check_units(table: Table, column: str, target: str, unit_rows: Table) -> None:
    """Raise a `UserError` if the values of `column` have several units.

    Args:
        table: The rows that have a value of `target`.
        column: The column of those values.
        target: The target's name, which differs from `column` in a long table.
        unit_rows: The rows of units under the header of each sheet.
    """
    column_key = normalize_column_name(column)
    unit_headings = ("unit", "units", "uom", f"{column_key}unit", f"{column_key}units", f"unit{column_key}")
    sources = [(table, heading) for heading in table.header if normalize_column_name(heading) in unit_headings]
    for source_table, heading in [*sources, (unit_rows, column)]:
        cells = source_table.get_texts(heading)
        first_cell_by_unit: dict[str, str] = {}
        for cell in dict.fromkeys(cells):
            if not is_missing(cell):
                first_cell_by_unit.setdefault(normalize_unit(cell), cell)
        # A column "unit" can also name the experimental unit.
        known_count = sum(map(is_known_unit, first_cell_by_unit))
        if len(first_cell_by_unit) > 1 and 2 * known_count >= len(first_cell_by_unit):
            units = [
                f'"{cell}" ({source_table.describe_row(cells.index(cell))})' for cell in first_cell_by_unit.values()
            ]
            raise UserError(
                f'{table.path}: "{target}" has values in {format_truncated_list(units, 5, " and ")}. '
                "Convert them to one unit."
            )


def check_missing_codes(table: Table, column: str, values: np.ndarray) -> None:
    """Raise a `UserError` for a value such as -9999 that lies far from the other values. `values` has no NaN."""
    codes = [value for value in np.unique(values).tolist() if _MISSING_CODE.fullmatch(f"{value:.15g}")]
    others = values[~np.isin(values, codes)]
    if not len(others):
        return
    codes = [code for code in codes if abs(code) > _MIN_GAP_RATIO * np.max(np.sign(code) * others)]
    negatives = set(others[others < 0].tolist())
    if len(negatives) == 1 and negatives <= set(_SMALL_MISSING_CODES) and np.any(others % 1):
        codes += negatives
    if row_indices := np.flatnonzero(np.isin(values, codes)).tolist():
        reason = "is a code for a missing value, not a measurement. Empty the cell"
        if len(row_indices) > 1:
            reason += f", and those in {_describe_rows(table, row_indices[1:])}"
        raise table.build_cell_error(row_indices[0], column, f"{reason}.")


def describe_outliers(table: Table, target: str, values: np.ndarray) -> list[str]:
    """Return warnings about values that a gap separates from the others, or that are their only negative ones."""
    warnings = []
    is_outlier = _find_outliers(np.abs(values))
    if is_outlier.any():
        others = values[~is_outlier]
        outlier_indices = np.flatnonzero(is_outlier).tolist()
        outliers = [f"{values[index]:g} in {table.describe_row(index)}" for index in outlier_indices]
        warnings.append(
            f'"{target}" is {format_truncated_list(list(dict.fromkeys(outliers)))}, and otherwise {others.min():g} to '
            f"{others.max():g}. Check for a typing error or another unit."
        )
    negative_indices = np.flatnonzero(values < 0).tolist()
    if 0 < len(negative_indices) < len(values) / 10:
        rows = _describe_rows(table, negative_indices)
        warnings.append(f'"{target}" is below zero in {rows}. If that means "missing", empty the cell.')
    return warnings


def _find_outliers(magnitudes: np.ndarray) -> np.ndarray:
    ordered = np.sort(magnitudes[magnitudes > 0])
    if len(ordered) >= _MIN_VALUE_COUNT:
        ratios = ordered[1:] / ordered[:-1]
        if ratios.max() >= _MIN_UNIT_GAP_RATIO:
            is_above = magnitudes > ordered[ratios.argmax()]
            return is_above if 2 * is_above.sum() <= len(ordered) else ~is_above & (magnitudes > 0)
        lower_quartile, upper_quartile = np.quantile(ordered, [0.25, 0.75], method="lower")
        fence = upper_quartile + _OUTLIER_IQR_COUNT * (upper_quartile - lower_quartile)
        outliers = ordered[1:][(ratios >= _MIN_GAP_RATIO) & (ordered[1:] > fence)]
        if len(outliers):
            return magnitudes >= outliers[0]
    return np.zeros(len(magnitudes), bool)


def _describe_rows(table: Table, indices: Sequence[int]) -> str:
    return format_truncated_list(list(dict.fromkeys(map(table.describe_row, indices))))
