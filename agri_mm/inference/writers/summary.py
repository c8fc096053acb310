"""A detector's counts on the console."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

import numpy as np

from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.frames import Frame
from agri_mm.inference.writers.base import ResultWriter
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_count, format_truncated_list


class SummaryWriter(ResultWriter[Instances]):
    """Prints the total of each class over the images. A video repeats instances, so it gets its mean per frame.

    The images of `excluded_names` overlap, and are counted on their map.
    """

    def __init__(self, predictor: DetectionPredictor, excluded_names: Collection[str] = ()) -> None:
        self._excluded_names = excluded_names
        class_names = predictor.classes
        self.class_names = class_names
        self._weakness = predictor.weakness
        self._cover_warning = predictor.cover_warning
        self.score_threshold = predictor.score_thr
        # By video name, with None for all images together.
        self._frame_counts: Counter[str | None] = Counter()
        self._class_totals: dict[str | None, np.ndarray] = defaultdict(lambda: np.zeros(len(class_names), int))
        self._saturated_names: dict[str, None] = {}  # An ordered set.

    def write_prediction(self, frame: Frame, prediction: Instances) -> None:
        if prediction.is_saturated:
            self._saturated_names[frame.name] = None
        if frame.name in self._excluded_names or prediction.track_ids is not None:  # Other writers print those.
            return
        video_name = None if frame.index is None else frame.name
        self._frame_counts[video_name] += 1
        self._class_totals[video_name] += np.bincount(prediction.labels, minlength=len(self.class_names))

    def __exit__(self, error_type: type[BaseException] | None, *error_details: Any) -> None:
        if error_type is not None:
            return
        for video_name in self._frame_counts:
            print(self._format_totals(video_name))
        if any(self._frame_counts):
            print("A plant appears in many frames. Add --track to count each one once.")
        if self._cover_warning:
            print(self._cover_warning)
        if self._saturated_names and self._weakness:  # With any other model, these inputs are reported as failed.
            names = format_truncated_list(self._saturated_names)
            print(f"The detection limit is reached in {names}, and {self._weakness}. Train it longer.")

    def _format_totals(self, video_name: str | None) -> str:
        frame_count = self._frame_counts[video_name]
        totals = self._class_totals[video_name]
        if video_name is None:
            subject = format_count(frame_count, "image")
            values = [f"{total:,}" for total in totals]
        else:
            subject = f"{video_name}, mean of {format_count(frame_count, 'frame')}"
            values = [f"{total / frame_count:.1f}" for total in totals]
        counts = ", ".join(f"{name} {value}" for name, value in zip(self.class_names, values, strict=True))
        return f"{subject}, at a score of at least {_format_score(self.score_threshold)}: {counts}"


def _format_score(score: float) -> str:
    """Return two decimals, or three significant digits where those differ."""
    return f"{score:.2f}" if round(score, 2) == score else f"{score:.3g}"
