"""Report sections from a label table's other columns: scores by column, and plots of the dataset."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Self

import numpy as np

from agri_mm.errors import UserError
from agri_mm.evaluation.functional.regression import compute_agreement_metrics, compute_target_metrics
from agri_mm.fileio.cells import is_missing
from agri_mm.fileio.tables import Table
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.visualization.page import Block, EmbeddedImage, HtmlTable, Section, create_figure, escape_plot_text

_MAX_LEVEL_COUNT = 50
_MAX_NUMERIC_LEVEL_COUNT = 10  # A numeric column with more values is divided into quartiles.
_MAX_PLOTTED_COLUMNS = 3  # Of each kind.
_MAX_PLOTTED_LEVELS = 20
_MAX_LABEL_LENGTH = 28


@dataclass
class TypedColumns:
    """The columns that vary, by kind. Identifiers, which have a value for nearly every image, are omitted."""

    categories: dict[str, np.ndarray] = field(default_factory=dict)
    numbers: dict[str, np.ndarray] = field(default_factory=dict)
    dates: dict[str, list[date | None]] = field(default_factory=dict)

    @classmethod
    def from_rows(cls, rows: Sequence[dict[str, str]]) -> Self:
        header = [heading for heading in rows[0] if heading] if rows else []
        cells = [[row.get(heading, "") for heading in header] for row in rows]
        table = Table(Path(), header, cells, list(range(len(rows))))
        columns = cls()
        for heading, texts in zip(header, zip(*cells, strict=True), strict=True):
            level_count = len(set(texts))
            if level_count < 2:
                continue
            if level_count > _MAX_NUMERIC_LEVEL_COUNT:
                with suppress(UserError):
                    columns.numbers[heading] = table.parse_numbers(heading)
                    continue
            with suppress(UserError):
                columns.dates[heading] = table.parse_dates(heading)
            if level_count <= min(_MAX_LEVEL_COUNT, len(rows) / 2):
                columns.categories[heading] = np.array(["(empty)" if is_missing(text) else text for text in texts])
        return columns


def build_column_sections(predictions: RegressionPredictions) -> list[Section]:
    """Return the scores for each value of each column, and plots of the labels against the columns."""
    columns = TypedColumns.from_rows(predictions.metadata)
    sections = []
    for heading, levels in columns.categories.items():
        subsets = {level: levels == level for level in np.unique(levels).tolist()}
        sections.append(Section(f"Scores by {heading}", [_tabulate_scores(predictions, heading, subsets)]))
    for heading, values in columns.numbers.items():
        sections.append(Section(f"Scores by {heading}", [_tabulate_scores(predictions, heading, _split_range(values))]))
    if figures := _plot_dataset(predictions, columns):
        sections.append(Section("The labels and the table's other columns", figures))
    return sections


def _split_range(values: np.ndarray) -> dict[str, np.ndarray]:
    """Return a mask for each quartile of `values`, by its range."""
    quartiles = np.digitize(values, np.nanquantile(values, [0.25, 0.5, 0.75]))
    masks = [(quartiles == quartile) & ~np.isnan(values) for quartile in range(4)]
    return {f"{values[mask].min():g} to {values[mask].max():g}": mask for mask in masks if mask.any()}


def _tabulate_scores(predictions: RegressionPredictions, heading: str, subsets: dict[str, np.ndarray]) -> HtmlTable:
    rows = []
    for index, target in enumerate(predictions.targets):
        is_scored = ~np.isnan(predictions.ground_truth[:, index] + predictions.predicted[:, index])
        for level, is_in_subset in subsets.items():
            if not (mask := is_in_subset & is_scored).any():
                continue
            arrays = predictions.ground_truth, predictions.predicted, predictions.low, predictions.high
            labels, predicted, low, high = (None if array is None else array[mask, index] for array in arrays)
            assert labels is not None and predicted is not None
            metrics = compute_target_metrics(labels, predicted) | compute_agreement_metrics(
                labels, predicted, low, high
            )
            scores = [metrics.get(name) for name in ("bias", "mae", "rmse", "r2", "slope", "coverage")]
            rows.append([target, level, len(labels), labels.mean(), *scores])
    header = "target", heading, "images", "mean measured", "bias", "MAE", "RMSE", "R2", "slope", "coverage"
    return HtmlTable(header, rows)


def _plot_dataset(predictions: RegressionPredictions, columns: TypedColumns) -> list[Block]:
    """Plot the target with the largest mean, which is the total where targets are parts of one."""
    labels_by_target = dict(zip(predictions.targets, predictions.ground_truth.T, strict=True))
    target = max(labels_by_target, key=lambda name: np.nansum(np.abs(labels_by_target[name])))
    labels = labels_by_target[target]
    numbers = dict(list(columns.numbers.items())[:_MAX_PLOTTED_COLUMNS])
    categories = {
        heading: levels
        for heading, levels in columns.categories.items()
        if heading not in columns.dates and len(set(levels)) <= _MAX_PLOTTED_LEVELS
    }
    colour_levels = min(categories.values(), key=lambda levels: len(set(levels)), default=np.full(len(labels), ""))
    figures: list[Block] = []
    if len(labels_by_target) + len(numbers) > 1:
        figures.append(_plot_correlations(labels_by_target | numbers))
    for heading, values in numbers.items():
        figures.append(_plot_scatter({heading: values, target: labels}, colour_levels))
    if len(numbers) > 1:
        figures.append(_plot_plane(dict(list(numbers.items())[:2]), target, labels))
    for heading, levels in list(categories.items())[:_MAX_PLOTTED_COLUMNS]:
        figures.append(_plot_boxes(heading, levels, target, labels))
    for heading, dates in list(columns.dates.items())[:_MAX_PLOTTED_COLUMNS]:
        figures.append(_plot_scatter({heading: np.array(dates, "datetime64[D]"), target: labels}, colour_levels))
    return figures


def _format_label(text: str) -> str:
    return escape_plot_text(text if len(text) <= _MAX_LABEL_LENGTH else f"{text[: _MAX_LABEL_LENGTH - 1]}…")


def _plot_correlations(values_by_name: dict[str, np.ndarray]) -> EmbeddedImage:
    correlations = np.ma.corrcoef(np.ma.masked_invalid(list(values_by_name.values()))).filled(np.nan)
    figure = create_figure(5.2, 4.6)
    axes = figure.subplots()
    axes.pcolormesh(correlations, cmap="RdBu_r", vmin=-1.5, vmax=1.5)  # Pale enough for black text.
    for (row, column), value in np.ndenumerate(correlations):
        axes.text(column + 0.5, row + 0.5, f"{value:.2f}", ha="center", va="center", fontsize=8, in_layout=False)
    names = list(map(_format_label, values_by_name))
    axes.set_xticks(np.arange(len(names)) + 0.5, names, rotation=45, ha="right")
    axes.set_yticks(np.arange(len(names)) + 0.5, names)
    axes.invert_yaxis()
    return EmbeddedImage.from_figure(figure, "Pearson correlations of the labels and numeric columns")


def _plot_scatter(values_by_name: dict[str, np.ndarray], levels: np.ndarray) -> EmbeddedImage:
    (x_name, x), (y_name, y) = values_by_name.items()
    figure = create_figure(fixed_margins=True)
    axes = figure.subplots()
    names = np.unique(levels).tolist()
    handles = [axes.scatter(x[levels == name], y[levels == name], s=10, alpha=0.7) for name in names]
    if len(names) > 1:
        axes.legend(handles, list(map(_format_label, names)), fontsize="small", loc="upper left")
    axes.set(xlabel=escape_plot_text(x_name), ylabel=escape_plot_text(y_name))
    axes.tick_params(axis="x", labelsize=8)
    return EmbeddedImage.from_figure(figure, f"{y_name} against {x_name}")


def _plot_plane(values_by_name: dict[str, np.ndarray], target: str, labels: np.ndarray) -> EmbeddedImage:
    (x_name, x), (y_name, y) = values_by_name.items()
    figure = create_figure(fixed_margins=True)
    axes = figure.subplots()
    figure.colorbar(axes.scatter(x, y, c=labels, s=14))
    axes.set(xlabel=escape_plot_text(x_name), ylabel=escape_plot_text(y_name))
    return EmbeddedImage.from_figure(figure, f"{target}, as colour, over {x_name} and {y_name}")


def _plot_boxes(heading: str, levels: np.ndarray, target: str, labels: np.ndarray) -> EmbeddedImage:
    is_labelled = ~np.isnan(labels)
    counts = Counter(sorted(levels[is_labelled].tolist()))
    figure = create_figure(height=1.2 + 0.25 * len(counts))
    axes = figure.subplots()
    axes.boxplot([labels[is_labelled & (levels == level)] for level in counts], orientation="horizontal")
    axes.set_yticklabels([f"{_format_label(level)} ({count})" for level, count in counts.items()], fontsize=8)
    axes.set(xlabel=escape_plot_text(target))
    return EmbeddedImage.from_figure(figure, f"{target} by {heading}, with the number of images")
