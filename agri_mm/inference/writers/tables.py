"""A detector's predictions.csv and counts.csv."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from agri_mm.fileio.files import rename_reserved_columns, write_csv
from agri_mm.geo.outlines import simplify_polygons
from agri_mm.inference.frames import Frame
from agri_mm.inference.shape_columns import NO_SHAPE_COLUMNS, PIXEL_DECIMALS, ShapeColumns
from agri_mm.inference.writers.base import SpooledWriter
from agri_mm.structures.instances import Instances

INSTANCE_COLUMNS = ["image", "class", "score", "x0", "y0", "x1", "y1"]
TIME_COLUMNS = ["frame", "seconds"]
SCORE_DECIMALS = 4


def iterate_rounded_instances(predictions: Instances) -> Iterator[tuple[int, float, list[float]]]:
    """Yield each instance's label, score and box at the precision of the result files."""
    scores = predictions.get_scores().astype(float).round(SCORE_DECIMALS)
    boxes = predictions.boxes.astype(float).round(PIXEL_DECIMALS)
    return zip(predictions.labels.tolist(), scores.tolist(), boxes.tolist(), strict=True)


def iterate_rounded_polygons(predictions: Instances) -> Iterator[list[list[float]]]:
    """Yield each instance's simplified polygons as COCO has them, `[x, y, x, y, ...]`, at the precision of boxes."""
    for polygons in predictions.get_masks():
        yield [polygon.astype(float).round(PIXEL_DECIMALS).ravel().tolist() for polygon in simplify_polygons(polygons)]


def get_time_cells(frame: Frame) -> list[float | None]:
    """Return the values of `TIME_COLUMNS`."""
    return [frame.index, None if frame.seconds is None else round(frame.seconds, 3)]


class TableWriter(SpooledWriter[Instances]):
    """Writes predictions.csv with a row for each instance, and counts.csv with a row for each frame.

    With `has_video`, both end in the columns `frame` and `seconds`. A class that is named like another column of
    counts.csv gets the suffix `_count` there. With `has_tracks`, predictions.csv also has `track`, and after that
    the columns of `shapes`.
    """

    def __init__(
        self,
        output_directory: Path,
        class_names: Sequence[str],
        has_video: bool,
        has_tracks: bool = False,
        shapes: ShapeColumns = NO_SHAPE_COLUMNS,
    ) -> None:
        super().__init__(output_directory)
        self.class_names = class_names
        self.has_video = has_video
        self.has_tracks = has_tracks
        self.shapes = shapes

    def write_results(self) -> None:
        time_columns = TIME_COLUMNS if self.has_video else []
        instance_columns = [
            *INSTANCE_COLUMNS,
            *time_columns,
            *(["track"] if self.has_tracks else []),
            *self.shapes.names,
        ]
        write_csv(self.output_directory / "predictions.csv", instance_columns, self._iterate_instance_rows())
        class_columns = rename_reserved_columns(self.class_names, ["image", *time_columns], "_count")
        count_columns = ["image", *class_columns, *time_columns]
        write_csv(self.output_directory / "counts.csv", count_columns, self._iterate_count_rows())

    def _iterate_instance_rows(self) -> Iterator[list]:
        for frame, predictions in self.iterate_results():
            time_cells = self._get_time_cells(frame)
            track_ids = [0] * len(predictions) if predictions.track_ids is None else predictions.track_ids.tolist()
            columns = iterate_rounded_instances(predictions), track_ids, self.shapes.build_cells(predictions)
            for (label, score, box), track_id, shape_cells in zip(*columns, strict=True):
                track_cells = [track_id or None] if self.has_tracks else []
                yield [frame.name, self.class_names[label], score, *box, *time_cells, *track_cells, *shape_cells]

    def _iterate_count_rows(self) -> Iterator[list]:
        for frame, predictions in self.iterate_results():
            counts = np.bincount(predictions.labels, minlength=len(self.class_names))
            yield [frame.name, *counts.tolist(), *self._get_time_cells(frame)]

    def _get_time_cells(self, frame: Frame) -> list[float | None]:
        return get_time_cells(frame) if self.has_video else []
