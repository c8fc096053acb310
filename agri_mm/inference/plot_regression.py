"""A regressor's targets for each plot of an orthomosaic: the mean over quadrats that are cut from the plot."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import batched, islice
from typing import Any

import numpy as np
from tqdm import tqdm

from agri_mm.geo.plots import Plots
from agri_mm.geo.quadrats import lay_quadrats, read_quadrat
from agri_mm.geo.raster import Orthomosaic
from agri_mm.inference.regression import RegressionPredictor
from agri_mm.inference.results.regression import build_regression_columns
from agri_mm.inference.writers.regression import PerHectareColumns

_MAX_QUADRAT_COUNT = 32  # In a plot.
_CHUNK_SIZE = 128  # Images in memory.
_MIN_PREDICTED_FRACTION = 0.8  # Of a plot's quadrats. The others may be the bare ones, so the mean would be biased.
# Of a quadrat's side, to the network's input. Blur changes a prediction.
_MAX_SILENT_ENLARGEMENT = 1.5
_MAX_UNCHECKED_ENLARGEMENT = 4


@dataclass
class QuadratPredictions:
    """The predictions for all quadrats of an orthomosaic.

    Attributes:
        plot_indices: The plot of each quadrat.
        rows: Each quadrat's measurements, named as in predictions.csv. NaN where it has no prediction.
        notes: Each quadrat's warning, or "".
        is_refused: Whether each quadrat has no prediction.
        skip_reasons: Why a plot has no quadrat, by its index.
        batch_warnings: What holds for the quadrats together.
    """

    plot_indices: list[int] = field(default_factory=list)
    rows: list[dict[str, float]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_refused: list[bool] = field(default_factory=list)
    skip_reasons: dict[int, str] = field(default_factory=dict)
    batch_warnings: list[str] = field(default_factory=list)

    def average_plots(self, plot_count: int) -> list[tuple[str, list[Any]]]:
        """Return the columns of plots.csv: each measurement's mean, then `quadrats` and `note`."""
        names = list(self.rows[0]) if self.rows else []
        indices_by_plot: list[list[int]] = [[] for _ in range(plot_count)]
        for index, plot_index in enumerate(self.plot_indices):
            indices_by_plot[plot_index].append(index)
        means = np.full((plot_count, len(names)), np.nan)
        counts, notes = [], []
        for plot_index, indices in enumerate(indices_by_plot):
            predicted = [index for index in indices if not self.is_refused[index]]
            if predicted and len(predicted) >= _MIN_PREDICTED_FRACTION * len(indices):
                means[plot_index] = np.mean([[self.rows[index][name] for name in names] for index in predicted], axis=0)
            counts.append(len(predicted))
            notes.append(self.skip_reasons.get(plot_index) or self._summarize_notes(indices))
        cells = [[float(f"{value:.6g}") if np.isfinite(value) else None for value in column] for column in means.T]
        return [*zip(names, cells, strict=True), ("quadrats", counts), ("note", notes)]

    def _summarize_notes(self, indices: list[int]) -> str:
        refused = [index for index in indices if self.is_refused[index]]
        if refused:
            return f"{len(refused)} of {len(indices)} quadrats have no prediction: {self.notes[refused[0]]}"
        note_counts = Counter(filter(None, (self.notes[index] for index in indices)))
        return "".join(note for note, _ in note_counts.most_common(1))


def find_quadrat_area(predictor: RegressionPredictor) -> float | None:
    """Return the square metres of a training image: `--area`, or else those that the model knows."""
    areas = (output.square_metres for output in predictor.outputs if isinstance(output, PerHectareColumns))
    return predictor.options.area or next(areas, None)


def predict_quadrats(predictor: RegressionPredictor, orthomosaic: Orthomosaic, plots: Plots) -> QuadratPredictions:
    """Predict up to `_MAX_QUADRAT_COUNT` quadrats of each plot, each of the area and shape of a training image."""
    loader_options = predictor.members[0].loader_options
    width, height = loader_options["size"]
    width *= loader_options.get("views", 1)
    aspect = math.sqrt(math.prod(loader_options.get("aspects") or [width / height] * 2))
    area = find_quadrat_area(predictor)
    # The loader may squeeze the image, so that one side needs more pixels than its area suggests.
    max_pixel_count = math.ceil(max(width**2 / aspect, height**2 * aspect))
    result = QuadratPredictions()

    def iterate_images() -> Iterator[tuple[int, np.ndarray]]:
        for index, plot in enumerate(tqdm(plots.polygons, unit="plot", delay=1, disable=None, leave=False)):
            quadrats = lay_quadrats(plot, area, aspect)
            candidates = (read_quadrat(orthomosaic, corners, max_pixel_count) for corners in quadrats)
            images = list(islice((image for image in candidates if image is not None), _MAX_QUADRAT_COUNT))
            if not len(quadrats):
                result.skip_reasons[index] = f"no quadrat of {area:g} m2 fits into it" if area else "it is no rectangle"
            elif not images:
                result.skip_reasons[index] = "it lacks data"
            yield from ((index, image) for image in images)

    for chunk in batched(iterate_images(), _CHUNK_SIZE):
        predictions = predictor([image for _, image in chunk])
        columns = {
            name: cells for name, cells in build_regression_columns(predictions) if isinstance(cells, np.ndarray)
        }
        result.batch_warnings = result.batch_warnings or predictions.batch_warnings
        for row, (plot_index, image) in enumerate(chunk):
            notes = [predictions.warnings[row]]
            enlargement = math.sqrt(width * height / math.prod(image.shape[:2]))
            if enlargement > _MAX_SILENT_ENLARGEMENT:
                notes.append(f"the orthomosaic is {enlargement:.1f} times coarser than the model's input")
            # A model with a feature distribution judges the blur itself.
            is_too_coarse = enlargement > _MAX_UNCHECKED_ENLARGEMENT and predictions.distances is None
            result.plot_indices.append(plot_index)
            result.rows.append(
                {name: np.nan if is_too_coarse else float(cells[row]) for name, cells in columns.items()}
            )
            result.notes.append("; ".join(filter(None, notes)))
            result.is_refused.append(is_too_coarse or bool(predictions.is_refused[row]))
    return result
