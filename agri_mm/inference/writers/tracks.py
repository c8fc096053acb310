"""tracks.csv, and the number of plants on the console."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np

from agri_mm.fileio.files import write_csv
from agri_mm.inference.frames import Frame
from agri_mm.inference.shape_columns import NO_SHAPE_COLUMNS, ShapeColumns
from agri_mm.inference.writers.base import SpooledWriter
from agri_mm.inference.writers.tables import SCORE_DECIMALS
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_count, format_truncated_list
from agri_mm.utils.registration import transform_points

TRACK_COLUMNS = [
    *("image", "track", "class", "score", "first_frame", "last_frame", "first_seconds", "last_seconds", "frame_count"),
    *("x", "y", "width", "height", "segment"),
]
_MAX_SKIPPED_FRACTION = 0.05  # A few blurred frames lose no plant, since their neighbours show the same ground.


@dataclass(slots=True)
class _Plant:
    """A plant's detections so far. Its geometry is that of the detection nearest to the centre of its frame."""

    label: int
    first_frame: Frame
    last_frame: Frame
    frame_count: int = 0
    score_sum: float = 0.0
    centre_distance: float = np.inf
    geometry: Sequence[float] = ()
    segment: int | None = None
    shape: Sequence[float | None] = ()


class TrackWriter(SpooledWriter[Instances]):
    """Writes tracks.csv with a row for each plant of each tracked video, and prints the counts."""

    def __init__(
        self, output_directory: Path, class_names: Sequence[str], shapes: ShapeColumns = NO_SHAPE_COLUMNS
    ) -> None:
        super().__init__(output_directory)
        self.class_names = class_names
        self.shapes = shapes

    def write_prediction(self, frame: Frame, prediction: Instances) -> None:
        if prediction.track_ids is not None:
            super().write_prediction(frame, prediction)

    def write_results(self) -> None:
        write_csv(self.output_directory / "tracks.csv", [*TRACK_COLUMNS, *self.shapes.names], self._iterate_rows())

    def _iterate_rows(self) -> Iterator[list]:
        for name, results in groupby(self.iterate_results(), lambda result: result[0].name):
            plants, warnings = _collect_plants(results, self.shapes)
            counts = Counter(plant.label for plant in plants.values())
            by_class = ", ".join(f"{class_name} {counts[label]:,}" for label, class_name in enumerate(self.class_names))
            print(f"{name}, {format_count(len(plants), 'plant')} in tracks.csv: {by_class}")
            for warning in warnings:
                print(f"{name}: {warning}")
            for track_id, plant in sorted(plants.items()):
                frames = plant.first_frame, plant.last_frame
                yield [
                    *(name, track_id, self.class_names[plant.label]),
                    round(plant.score_sum / plant.frame_count, SCORE_DECIMALS),
                    *(frame.index for frame in frames),
                    *(round(frame.seconds or 0, 3) for frame in frames),
                    plant.frame_count,
                    *(round(value, 1) for value in plant.geometry),
                    plant.segment,
                    *plant.shape,
                ]


def _collect_plants(
    results: Iterable[tuple[Frame, Instances]], shapes: ShapeColumns
) -> tuple[dict[int, _Plant], list[str]]:
    """Return the plants of one video by track id, and warnings about their count."""
    plants: dict[int, _Plant] = {}
    segment_starts: dict[int | None, int] = {}
    frame_count = skipped_count = 0
    blur_flags: Counter[bool | None] = Counter()
    for frame, predictions in results:
        frame_count += bool(len(predictions))
        if frame.ground_transform is None:
            skipped_count += bool(len(predictions))
            continue
        blur_flags[frame.is_blurred] += 1
        segment_starts.setdefault(frame.segment, frame.index or 0)
        centres = predictions.centres.astype(float)
        distances = np.hypot(*(centres / frame.size - 0.5).T)
        sizes = predictions.boxes[:, 2:] - predictions.boxes[:, :2]
        geometries = np.hstack([transform_points(frame.ground_transform, centres), sizes])
        columns = predictions.get_track_ids(), predictions.labels, predictions.get_scores(), distances, geometries
        shape_cells = shapes.build_cells(_locate_stems(predictions, frame.ground_transform))
        rows = zip(*(column.tolist() for column in columns), shape_cells, strict=True)
        for track_id, label, score, distance, geometry, shape in rows:
            if not track_id:
                continue
            plant = plants.get(track_id) or plants.setdefault(track_id, _Plant(label, frame, frame))
            plant.last_frame = frame
            plant.frame_count += 1
            plant.score_sum += score
            if distance < plant.centre_distance:
                plant.centre_distance, plant.geometry, plant.segment = distance, geometry, frame.segment
                plant.shape = shape

    warnings = []
    if gap_frames := list(segment_starts.values())[1:]:
        warnings.append(
            f"the camera's motion was lost {format_count(len(gap_frames), 'time')}, at or before frame "
            f"{format_truncated_list(gap_frames)}. Plants in view there may be counted twice or missed. "
            "Consecutive frames must be sharp enough to match, and share a third of their ground."
        )
    if skipped_count > _MAX_SKIPPED_FRACTION * frame_count:
        warnings.append(
            f"{skipped_count:,} of {frame_count:,} frames with detections match no neighbouring frame and are not "
            "tracked, so the count may be low."
        )
    if blur_flags[True] > blur_flags[False]:
        warnings.append(
            f"{blur_flags[True]:,} of {blur_flags.total():,} frames have strong motion blur, so the count may be low. "
            "Use a shorter exposure, move more slowly, or train on frames of such a video."
        )
    return plants, warnings


def _locate_stems(predictions: Instances, ground_transform: np.ndarray) -> Instances:
    """Convert the keypoints to the pixels of the first frame."""
    if (keypoints := predictions.keypoints) is None:
        return predictions
    located = transform_points(ground_transform, keypoints.reshape(-1, 2).astype(float)).reshape(keypoints.shape)
    return replace(predictions, keypoints=np.where(np.isnan(keypoints), np.nan, located))  # OpenCV maps NaN to 0.
