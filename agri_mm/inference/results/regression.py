"""A regressor's results for Python callers, and the columns that they share with predictions.csv."""

from typing import Any

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.files import rename_reserved_columns
from agri_mm.fileio.tables import normalize_column_name
from agri_mm.inference.results.notebook import MAX_IMAGE_COUNT, render_image, render_table
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.visualization.maps import draw_mass_maps
from agri_mm.visualization.page import create_figure, escape_plot_text, format_cell, render_figure


class RegressionResults(RegressionPredictions):
    """`RegressionPredictions` with a table, a drawing and a notebook display."""

    def to_pandas(self) -> Any:
        """Return a `pandas.DataFrame` with a row for each image, and the columns of predictions.csv."""
        import pandas as pd

        return pd.DataFrame(dict(build_regression_columns(self)))

    def plot(self, index: int | None = None) -> np.ndarray:
        """Draw the network's input with its predictions, and with its mass maps if the head predicts them.

        Args:
            index: The image to draw. It may be omitted if there is only one.

        Returns:
            An RGB uint8 array (height, width, 3).

        Raises:
            UserError: If `index` is needed and missing.
        """
        if index is None and len(self.names) != 1:
            raise UserError(f"These results are of {len(self.names)} images. Select one: results.plot(0).")
        index = index or 0
        if self.maps is not None and not self.is_refused[index]:
            return draw_mass_maps(self, index)
        figure = create_figure(5, 4 + 0.2 * len(self.targets))
        axes = figure.subplots()
        axes.set_axis_off()
        axes.imshow(self.load_model_input(index))
        axes.set_title(escape_plot_text("\n".join(self._format_targets(index))), fontsize=10)
        return render_figure(figure)

    def __repr__(self) -> str:
        indices = range(min(len(self.names), MAX_IMAGE_COUNT))
        lines = [f"{self.names[index]}: {', '.join(self._format_targets(index))}" for index in indices]
        if len(self.names) > len(lines):
            lines.append(f"and {len(self.names) - len(lines):,} more")
        return f"<RegressionResults {'; '.join(lines)}>"

    def _repr_html_(self) -> str:
        header, columns = zip(*build_regression_columns(self), strict=True)
        table = render_table(header, zip(*columns, strict=True), len(self.names))
        return render_image(self.plot(), self.names[0]) + table if len(self.names) == 1 else table

    def _format_targets(self, index: int) -> list[str]:
        if self.is_refused[index]:
            return [self.warnings[index]]
        return [
            f"{target} {format_cell(value)} {self.units.get(target, '')}".rstrip()
            for target, value in zip(self.targets, self.predicted[index], strict=True)
        ]


def build_regression_columns(
    predictions: RegressionPredictions, with_labels: bool = False, with_columns: bool = False
) -> list[tuple[str, Any]]:
    """Return the name and the values of each column of predictions.csv. Measurements are arrays, and others lists."""
    columns: list[tuple[str, Any]] = [("image", predictions.names)]
    if predictions.folds is not None:
        columns.append(("fold", predictions.folds.tolist()))
    arrays_by_suffix = {
        "": predictions.predicted,
        "_true": predictions.ground_truth if with_labels else None,
        "_low": predictions.low,
        "_high": predictions.high,
    }
    for index, target in enumerate(rename_reserved_columns(predictions.targets, ("image", "fold", "note"), "_value")):
        for suffix, values in arrays_by_suffix.items():
            if values is not None:
                columns.append((target + suffix, values[:, index]))
    columns += predictions.extra_columns.items()
    if predictions.distances is not None:
        (name,) = rename_reserved_columns(["distance"], predictions.targets, "_from_training")
        columns.append((name, predictions.distances))
    if any(predictions.warnings):
        columns.append(("note", predictions.warnings))
    if with_columns:
        columns[1:1] = _build_input_columns(predictions, [name for name, _ in columns])
    return columns


def _build_input_columns(predictions: RegressionPredictions, used_names: list[str]) -> list[tuple[str, Any]]:
    cells_by_heading = {}
    for heading in dict.fromkeys(heading for row in predictions.metadata for heading in row if heading):
        cells = [row.get(heading, "") for row in predictions.metadata]
        if heading.casefold() != "image" or cells != predictions.names:
            cells_by_heading[heading] = cells
    label_names = {normalize_column_name(target): f"{target}_true" for target in predictions.targets}
    names = [label_names.get(normalize_column_name(heading), heading) for heading in cells_by_heading]
    names = rename_reserved_columns(names, [*used_names, "note"], "_input")
    return list(zip(names, cells_by_heading.values(), strict=True))
