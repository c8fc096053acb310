"""cover.csv: the ground that the masks of each class cover in each frame."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from agri_mm.fileio.files import write_csv
from agri_mm.geo.outlines import measure_covered_areas
from agri_mm.inference.frames import Frame
from agri_mm.inference.writers.base import SpooledWriter
from agri_mm.inference.writers.tables import TIME_COLUMNS, get_time_cells
from agri_mm.structures.instances import Instances

COVER_TABLE = "cover.csv"
COVER_DECIMALS = 7  # Of fractions and of square metres. One seedling covers a ten-thousandth of either.


def list_cover_columns(class_names: Sequence[str]) -> list[str]:
    """Return a column for each class's fraction, and then one for each class's square metres."""
    return [f"{name}{suffix}" for suffix in ("_cover", "_cover_m2") for name in class_names]


class CoverWriter(SpooledWriter[Instances]):
    """Writes a row for each frame. The cover of an orthomosaic is a fraction of its area with data.

    Args:
        output_directory: Receives `COVER_TABLE`.
        class_names: The name of each label.
        has_video: Whether rows end in `TIME_COLUMNS`.
        get_resolution: Maps a frame without a georeference to its metres per pixel, or to None if they are unknown.
    """

    def __init__(
        self,
        output_directory: Path,
        class_names: Sequence[str],
        has_video: bool,
        get_resolution: Callable[[Frame], float | None],
    ) -> None:
        super().__init__(output_directory)
        self.class_names = class_names
        self.has_video = has_video
        self._get_resolution = get_resolution

    def write_results(self) -> None:
        header = ["image", *list_cover_columns(self.class_names), "area_m2", *(TIME_COLUMNS if self.has_video else [])]
        write_csv(self.output_directory / COVER_TABLE, header, self._iterate_rows())

    def _iterate_rows(self) -> Iterator[list]:
        for frame, predictions in self.iterate_results():
            covered_areas = measure_covered_areas(predictions.collect_cover_rows(), len(self.class_names)).tolist()
            data_area = math.prod(frame.size) * (frame.data_fraction or 1)
            fractions = [round(min(area / data_area, 1.0), COVER_DECIMALS) for area in covered_areas]
            pixel_area = self._get_pixel_area(frame)
            areas = [pixel_area and round(area * pixel_area, COVER_DECIMALS) for area in (*covered_areas, data_area)]
            yield [frame.name, *fractions, *areas, *(get_time_cells(frame) if self.has_video else [])]

    def _get_pixel_area(self, frame: Frame) -> float | None:
        if frame.georeference:
            return frame.georeference.pixel_area
        resolution = self._get_resolution(frame)
        return resolution and resolution**2
