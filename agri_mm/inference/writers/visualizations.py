"""Images and videos with the predictions drawn on them."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.fileio.output_paths import build_video_visualization_name, build_visualization_name, write_jpeg
from agri_mm.fileio.video import open_video_writer
from agri_mm.inference.frames import Frame
from agri_mm.inference.writers.base import ResultWriter
from agri_mm.structures.instances import Instances
from agri_mm.visualization.boxes import draw_boxes


class ImageVisualizationWriter(ResultWriter[Instances]):
    """Writes a JPEG into `directory` for each image and orthomosaic."""

    def __init__(self, directory: Path, class_names: Sequence[str]) -> None:
        self.directory = directory
        self.class_names = class_names

    def write_prediction(self, frame: Frame, prediction: Instances) -> None:
        if frame.index is None:
            path = self.directory / build_visualization_name(frame.name)
            write_jpeg(path, _draw_frame(frame, prediction, self.class_names))


class VideoVisualizationWriter(ResultWriter[Instances]):
    """Writes the frames of one video as an MP4 file in `directory`."""

    def __init__(self, directory: Path, class_names: Sequence[str]) -> None:
        self.directory = directory
        self.class_names = class_names
        self._exit_stack = ExitStack()
        self._append_frame: Callable[[np.ndarray], None] | None = None

    def write_prediction(self, frame: Frame, prediction: Instances) -> None:
        if frame.frame_rate is None:
            return
        if self._append_frame is None:
            file_name = build_video_visualization_name(frame.name)
            video_writer = open_video_writer(self.directory / file_name, frame.frame_rate)
            self._append_frame = self._exit_stack.enter_context(video_writer)
        self._append_frame(_draw_frame(frame, prediction, self.class_names))

    def __exit__(self, error_type: type[BaseException] | None, *error_details: Any) -> None:
        self._exit_stack.__exit__(error_type, *error_details)


def _draw_frame(frame: Frame, predictions: Instances, class_names: Sequence[str]) -> np.ndarray:
    scores = predictions.scores
    if predictions.track_ids is not None:
        image, drawn, scores = frame.get_image(), predictions[predictions.track_ids > 0], None
    elif frame.overview is None:
        image, drawn = frame.get_image(), frame.scale_to_image(predictions)
    else:
        overview = frame.overview.image
        image, drawn = overview.pixels, predictions.scale(*1 / (frame.overview.scale * overview.step))
        scores = scores if overview.step == 1 else None
    texts = scores, drawn.track_ids, frame.plant_counts
    return draw_boxes(
        image, drawn.boxes, drawn.labels, class_names, *texts, masks=drawn.masks, keypoints=drawn.keypoints
    )
