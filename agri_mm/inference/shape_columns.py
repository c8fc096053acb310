"""The table columns of masks and stems."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np

from agri_mm.geo.outlines import measure_areas
from agri_mm.geo.positions import get_stems
from agri_mm.structures.instances import Instances

if TYPE_CHECKING:
    from agri_mm.inference.detector_metadata import DetectorMetadata

PIXEL_DECIMALS = 1  # Of coordinates and areas in result files.


@dataclass(frozen=True)
class ShapeColumns:
    """The columns that a model with masks or stems adds to a table of instances."""

    has_masks: bool = False
    has_stems: bool = False

    @classmethod
    def from_metadata(cls, metadata: "DetectorMetadata") -> Self:
        return cls(metadata.has_masks, metadata.has_stems)

    @property
    def names(self) -> list[str]:
        return ["area"] * self.has_masks + ["stem_x", "stem_y"] * self.has_stems

    def compute_values(self, predictions: Instances) -> np.ndarray:
        """Return (n, columns) values, with NaN for a missing stem."""
        columns = [np.zeros((len(predictions), 0))]
        if self.has_masks:
            columns.append(measure_areas(predictions))
        if self.has_stems:
            columns.append(get_stems(predictions))
        return np.column_stack(columns)

    def build_cells(self, predictions: Instances) -> list[list[float | None]]:
        """Return the result of `compute_values` at the precision of boxes, with None for NaN."""
        values = self.compute_values(predictions).round(PIXEL_DECIMALS)
        cells = values.astype(object)
        cells[np.isnan(values)] = None
        return cells.tolist()


NO_SHAPE_COLUMNS = ShapeColumns()
