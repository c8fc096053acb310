"""Tracking a whole sequence of frames: as it arrives, or with the ids and classes that are known only at its end."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from agri_mm.fileio.video import VideoReader
from agri_mm.inference.frames import Frame
from agri_mm.inference.tracking.tracker import PlantTracker
from agri_mm.structures.instances import Instances
from agri_mm.utils.iterators import map_in_threads

type Result = tuple[Frame, Instances]

_BUFFER_SIZE = 4


class SequenceRecorder:
    """Stores the results of one video on disk, so that they can be repeated with their final tracks. Close it.

    Args:
        tracker: None to store the results as they are.
        spool_directory: Holds an anonymous file.
    """

    def __init__(self, tracker: PlantTracker | None, spool_directory: Path) -> None:
        self.tracker = tracker
        self.frame_count = 0
        self._spool = tempfile.TemporaryFile(dir=spool_directory)  # noqa: SIM115

    def add_result(self, result: Result) -> tuple[Frame, np.ndarray | None]:
        """Track and store a frame with pixels. Return what `PlantTracker.update_tracks` does."""
        frame, detections = result
        indices = None
        if self.tracker:
            frame, indices = self.tracker.update_tracks(frame, detections)
        pickle.dump((frame.drop_pixels(), detections, indices), self._spool)
        self.frame_count += 1
        return frame, indices

    def iterate_final_results(self) -> Iterator[Result]:
        """Yield every result again, without pixels. Call `PlantTracker.finish_tracks` first."""
        self._spool.seek(0)
        records = (pickle.load(self._spool) for _ in range(self.frame_count))
        if not self.tracker:
            yield from ((frame, detections) for frame, detections, _ in records)
            return
        counted_ids = {0}
        plant_counts = [0] * self.tracker.class_count
        for frame, detections, indices in records:
            tracked = self.tracker.label_detections(detections, indices)
            for track_id, label in zip(tracked.get_track_ids().tolist(), tracked.labels.tolist(), strict=True):
                plant_counts[label] += track_id not in counted_ids
                counted_ids.add(track_id)
            yield replace(frame, plant_counts=plant_counts.copy()), tracked

    def close(self) -> None:
        self._spool.close()


def track_recording(
    results: Iterable[Result], tracker: PlantTracker, drawn_path: Path | None, directory: Path, frame_count: int
) -> Iterator[Result]:
    """Track all `results`, and then yield them with their final ids and classes.

    Args:
        results: The frames of one video, with pixels, and their detections.
        tracker: A new tracker.
        drawn_path: The video's file, which is decoded again for drawing. With None, the yielded frames have no pixels.
        directory: For a temporary file.
        frame_count: The expected number of frames, for the progress bar.
    """
    with closing(SequenceRecorder(tracker, directory)) as recorder:
        updates = map_in_threads(recorder.add_result, results, _BUFFER_SIZE)
        for _ in tqdm(updates, "Tracking", frame_count, unit="frame", delay=1, disable=None, leave=False):
            pass
        tracker.finish_tracks(renumber=True)
        final_results = recorder.iterate_final_results()
        if drawn_path is None:
            yield from final_results
        else:
            for (frame, tracked), (_, _, image) in zip(final_results, VideoReader(drawn_path), strict=True):
                yield replace(frame, image=image), tracked
