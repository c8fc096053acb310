"""Predicting a video or a stream frame by frame, for Python callers and for the `predict` command."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from agri_mm.fileio.stream import StreamReader
from agri_mm.fileio.stream_names import is_stream
from agri_mm.fileio.video import VideoReader
from agri_mm.inference.frames import Frame, get_image_size, zip_predictions
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.results.detection import DetectionResult
from agri_mm.inference.tracking.tracker import PlantTracker
from agri_mm.structures.instances import Instances

type FramePredictor = Callable[[Iterable[Frame]], Iterator[Instances]]


def iterate_video_frames(reader: VideoReader | StreamReader, name: str) -> Iterator[Frame]:
    for index, seconds, image in reader:
        size = get_image_size(image)
        yield Frame(name=name, size=size, image=image, index=index, seconds=seconds, frame_rate=reader.frame_rate)


def predict_stream(predict_frames: FramePredictor, reader: StreamReader) -> Iterator[tuple[Frame, Instances]]:
    """Yield each frame with its detections. No frame is read ahead, since it would be stale by its turn."""
    for frame in iterate_video_frames(reader, reader.name):
        (detections,) = predict_frames([frame])
        yield frame, detections


def iterate_video_results(
    predict_frames: FramePredictor,
    class_names: Sequence[str],
    options: PredictOptions,
    source: str | Path | int,
    tracker: PlantTracker | None,
) -> Iterator[DetectionResult]:
    """Yield a result for each frame of `source`. See `DetectionPredictor.predict_video`."""
    reader: VideoReader | StreamReader
    if is_stream(source):
        reader = StreamReader(source, options.reconnect_timeout, options.duration)
        results = predict_stream(predict_frames, reader)
    else:
        reader = VideoReader(Path(str(source)))
        results = zip_predictions(predict_frames, iterate_video_frames(reader, str(source)))
    with closing(results):  # type: ignore[type-var]
        for frame, detections in results:
            plant_counts = None
            if tracker:
                frame, detections = tracker.label_live(*tracker.update_tracks(frame, detections), detections)
                plant_counts = dict(zip(class_names, frame.plant_counts or (), strict=True))
            yield DetectionResult.from_instances(
                detections,
                classes=class_names,
                image_name=frame.name,
                source=frame.image,
                frame=frame.index,
                seconds=frame.seconds,
                plant_counts=plant_counts,
            )
    reader.check_complete()
