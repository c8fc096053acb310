"""Statistics of a label table, for `check`. Imports neither torch nor MM."""

from collections.abc import Callable, Iterator

import numpy as np

from agri_mm.annotations.detection import NoLabelsError
from agri_mm.annotations.label_table import find_table, inspect_label_table
from agri_mm.errors import UserError
from agri_mm.fileio.cells import is_number, parse_date_candidates
from agri_mm.fileio.tables import Table
from agri_mm.structures.dataset import DatasetIndex, Split
from agri_mm.structures.source import DataSource
from agri_mm.tasks.specs import DatasetSummary
from agri_mm.visualization.page import HtmlTable

_STATISTICS: dict[str, Callable] = {"min": np.min, "median": np.median, "mean": np.mean, "max": np.max}


def inspect_dataset(source: DataSource) -> DatasetIndex:
    if not source.targets and not find_table(source.path):
        raise NoLabelsError(f"{source.path} holds no label table.")
    return inspect_label_table(source, all_targets=True)


def summarize_dataset(dataset: DatasetIndex, split: Split, input_size: int) -> DatasetSummary:
    statistics_by_target = {}
    warnings = []
    for target, values in zip(dataset.label_names, dataset.stack_targets().T, strict=True):
        labels = values[~np.isnan(values)]
        statistics = {name: float(compute(labels)) if len(labels) else None for name, compute in _STATISTICS.items()}
        statistics_by_target[target] = {"count": len(labels), "missing": len(values) - len(labels), **statistics}
        if len(set(labels)) == 1:
            warnings.append(f'Every value of "{target}" is {labels[0]:g}, so there is nothing to learn.')
    if dataset.table:
        warnings += _warn_of_ambiguous_dates(dataset.table)
    rows = [[target, *statistics.values()] for target, statistics in statistics_by_target.items()]
    table = HtmlTable(["target", "count", "missing", *_STATISTICS], rows)
    return DatasetSummary({"targets": statistics_by_target}, {"Targets": table}, warnings)


def _warn_of_ambiguous_dates(table: Table) -> Iterator[str]:
    for index, column in enumerate(table.header):
        cells = {row[index] for row in table.rows} - {""}
        if column and all(parse_date_candidates(cell) and not is_number(cell) for cell in cells):
            try:
                table.parse_dates(column)
            except UserError as error:
                yield f"{error} Until then this column cannot serve as --group."
