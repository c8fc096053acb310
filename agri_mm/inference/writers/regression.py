"""A regressor's predictions.csv, and the optional outputs of a config. Exports write them too, so MM is not needed."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_csv
from agri_mm.fileio.output_paths import build_visualization_names, write_jpeg
from agri_mm.inference.results.regression import build_regression_columns
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.visualization.maps import draw_mass_maps


def write_regression_table(
    path: Path, predictions: RegressionPredictions, with_labels: bool = False, with_columns: bool = False
) -> None:
    """Write a CSV file with one row for each image.

    NaN becomes an empty cell. The `note` column is present only if an image has a warning, and `distance` only if
    the model stores a feature distribution.

    Args:
        path: The file to write.
        predictions: The content.
        with_labels: Whether to add the column `T_true` for each target `T`.
        with_columns: Whether to keep the input table's columns. One that is named as a target `T` becomes `T_true`.
    """
    header, columns = zip(*build_regression_columns(predictions, with_labels, with_columns), strict=True)
    cells_by_column = [format_cells(values) if isinstance(values, np.ndarray) else values for values in columns]
    write_csv(path, header, zip(*cells_by_column, strict=True))


class PerHectare:
    """Converts grams per quadrat to kg/ha, by multiplying with `factor`.

    Args:
        square_metres: The quadrat's area.
        targets: The targets that are in grams per quadrat. Others are not converted.
    """

    def __init__(self, square_metres: float, targets: Sequence[str]) -> None:
        if not 0 < square_metres < math.inf:
            raise UserError(f"The quadrat's square_metres is {square_metres}. Set a number above zero.")
        self.square_metres = square_metres
        self.targets = targets
        self.factor = 10 / square_metres

    def select_targets(self, predictions: RegressionPredictions) -> list[tuple[int, str]]:
        """Return the column index and the name of each target to convert."""
        return [(index, target) for index, target in enumerate(predictions.targets) if target in self.targets]


class PerHectareColumns(PerHectare):
    """Add `T_kg_ha` to predictions.csv, and its interval where there is one."""

    adds_columns = True  # An output with this attribute writes no file, and also runs for Python callers.

    def __call__(self, predictions: RegressionPredictions, output_directory: Path) -> None:
        grams_by_suffix = {"": predictions.predicted, "_low": predictions.low, "_high": predictions.high}
        for index, target in self.select_targets(predictions):
            for suffix, grams in grams_by_suffix.items():
                if grams is not None:
                    predictions.extra_columns[f"{target}_kg_ha{suffix}"] = grams[:, index] * self.factor


class UnknownAreaNotice:
    """Print why predictions.csv has no columns in kg/ha."""

    def __call__(self, predictions: RegressionPredictions, output_directory: Path) -> None:
        print("The quadrat's area is unknown, so there is no result in kg/ha. Pass --area with its square metres.")


class KaggleSubmission:
    """Write submission.csv: `sample_id,target`, where an id is the image's stem, two underscores and a target."""

    def __call__(self, predictions: RegressionPredictions, output_directory: Path) -> None:
        stems = [path.stem for path in predictions.paths]
        image_ids = stems if len(set(stems)) == len(stems) else predictions.names
        rows = []
        for image_id, values in zip(image_ids, predictions.predicted, strict=True):
            for target, value in sorted(zip(predictions.targets, format_cells(values), strict=True)):
                rows.append((f"{image_id}__{target}", value))
        write_csv(output_directory / "submission.csv", ("sample_id", "target"), rows)


class MassPictures:
    """Write each image's mass maps into `pictures/`, if the head predicts maps."""

    draws = True  # `--no-pictures` skips an output with this attribute.

    def __call__(self, predictions: RegressionPredictions, output_directory: Path) -> None:
        if predictions.maps is None:
            return
        names = build_visualization_names(predictions.paths)
        for index in np.flatnonzero(~predictions.is_refused).tolist():
            write_jpeg(output_directory / "pictures" / names[index], draw_mass_maps(predictions, index))


OUTPUTS = {output_type.__name__: output_type for output_type in (PerHectareColumns, KaggleSubmission, MassPictures)}


def format_cells(values: np.ndarray) -> list[float | None]:
    """Round to nine significant digits. NaN becomes None, an empty cell."""
    return [None if np.isnan(value) else float(f"{value:.9g}") for value in values]
