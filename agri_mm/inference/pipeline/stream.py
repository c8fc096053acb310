"""The `predict` command for a camera or a stream URL. Standard output gets a JSON line for each frame, and no more."""

import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TextIO

from agri_mm.errors import UserError
from agri_mm.fileio.output_paths import build_video_visualization_name
from agri_mm.fileio.stream import StreamReader
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.frames import Frame
from agri_mm.inference.options import MAP_OPTIONS
from agri_mm.inference.pipeline.detection import build_run_writers, list_table_names
from agri_mm.inference.pipeline.journal import list_model_files
from agri_mm.inference.pipeline.output_directory import OutputDirectory, open_output_directory
from agri_mm.inference.pipeline.released_outputs import find_detection_outputs
from agri_mm.inference.shape_columns import ShapeColumns
from agri_mm.inference.tracking.sequences import Result, SequenceRecorder
from agri_mm.inference.tracking.tracker import PlantTracker
from agri_mm.inference.video import predict_stream
from agri_mm.inference.writers.tables import iterate_rounded_instances, iterate_rounded_polygons
from agri_mm.inference.writers.visualizations import VideoVisualizationWriter
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_count
from agri_mm.utils.process_group import ProcessGroup

_LINES_NAME = "predictions.jsonl"
_VIDEO_NAME = "stream.mp4"


def run_stream(predictor: DetectionPredictor, source: object, output_directory: Path) -> list[str]:
    """Predict until `source` ends or is lost, `duration` is over, or SIGINT or SIGTERM arrives. Then write the tables.

    Args:
        predictor: The model and its options.
        source: A camera's index or device, or a URL.
        output_directory: Receives the result files.

    Returns:
        An error message if the source was lost, or a later frame could not be predicted.

    Raises:
        UserError: If the source cannot be read, an option does not apply, or a result would replace a user's file.
    """
    options = predictor.options
    options.reject_options([*MAP_OPTIONS, "plots", "depth", "area", "resume", "launcher"], "does not apply to a stream")
    reader = StreamReader(source, options.reconnect_timeout, options.duration)
    video_names = [f"pictures/{build_video_visualization_name(_VIDEO_NAME)}"] if options.pictures else []
    standard_output = sys.stdout
    failures: list[str] = []
    with (
        redirect_stdout(sys.stderr),
        open_output_directory(
            output_directory,
            output_names=[_LINES_NAME, *list_table_names(predictor), *video_names],
            input_paths=list_model_files(predictor.model_path),
            find_released_outputs=find_detection_outputs,
            settings={},
            options=options,
            process_group=ProcessGroup(),
        ) as output,
        _handle_stop_signals(reader.stop_reading),
        closing(predict_stream(predictor.predict_frames, reader)) as results,  # type: ignore[type-var]
    ):
        # The earlier results stay unless there is a frame.
        if first_result := next(results, None):
            print(f"Reading {reader.name}. Press Ctrl-C to stop and write the tables.")
            all_results = chain([first_result], _end_at_error(results, reader, failures))
            _write_stream(predictor, reader, all_results, output, standard_output)
    return failures


def _end_at_error(results: Iterator[Result], reader: StreamReader, failures: list[str]) -> Iterator[Result]:
    """Yield `results`, and append an error's message to `failures`, so that the frames until then are written."""
    try:
        yield from results
        reader.check_complete()
    except UserError as error:
        failures.append(str(error))


def _write_stream(
    predictor: DetectionPredictor,
    reader: StreamReader,
    results: Iterator[Result],
    output: OutputDirectory,
    standard_output: TextIO,
) -> None:
    tracker = PlantTracker(predictor.class_thresholds) if predictor.options.track else None
    lines_path = output.path / _LINES_NAME
    with output.stage_files() as directory, closing(SequenceRecorder(tracker, output.path)) as recorder:
        with ExitStack() as stack:
            stack.enter_context(output.guard.track_paths([lines_path]))
            lines_path.unlink(missing_ok=True)  # It may be a link to another file.
            lines_file = stack.enter_context(lines_path.open("w", encoding="utf-8"))
            video_writer = stack.enter_context(VideoVisualizationWriter(directory / "pictures", predictor.classes))
            for frame, detections in results:
                frame, indices = recorder.add_result((frame, detections))
                if tracker and indices is not None:
                    frame, detections = tracker.label_live(frame, indices, detections)
                line = _format_line(frame, detections, predictor, reader.dropped_count)
                print(line, file=lines_file, flush=True)
                if not _print_line(line, standard_output):
                    reader.stop_reading()
                if predictor.options.pictures:
                    video_writer.write_prediction(replace(frame, name=_VIDEO_NAME), detections)
        if tracker:
            tracker.finish_tracks(renumber=False)  # The JSON lines have published the ids.
        frame_count = format_count(recorder.frame_count, "frame")
        print(f"{reader.name}: {frame_count} predicted, {reader.dropped_count:,} dropped.")
        resolution = predictor.options.pixel_size
        for writer in build_run_writers(predictor, directory, has_video=True, get_resolution=lambda _: resolution):
            with writer:
                for result in recorder.iterate_final_results():
                    writer.write_prediction(*result)
        names = output.commit_files(directory)
    output.finish_run([_LINES_NAME, *names], has_failures=False)


def _format_line(frame: Frame, detections: Instances, predictor: DetectionPredictor, dropped_count: int) -> str:
    class_names = predictor.classes
    instances = [
        {"class": class_names[label], "score": score, **dict(zip(("x0", "y0", "x1", "y1"), box, strict=True))}
        for label, score, box in iterate_rounded_instances(detections)
    ]
    shapes = ShapeColumns.from_metadata(predictor.metadata)
    for instance, cells in zip(instances, shapes.build_cells(detections), strict=True):
        instance.update(zip(shapes.names, cells, strict=True))
    if shapes.has_masks:
        for instance, polygons in zip(instances, iterate_rounded_polygons(detections), strict=True):
            instance["polygons"] = polygons
    content: dict[str, object] = {
        "image": frame.name,
        "frame": frame.index,
        "seconds": round(frame.seconds or 0, 3),
        "time": round(time.time(), 3),
        "dropped": dropped_count,
        "width": frame.size[0],
        "height": frame.size[1],
        "detections": instances,
    }
    if frame.plant_counts is not None:
        for instance, track_id in zip(instances, detections.get_track_ids().tolist(), strict=True):
            instance["track"] = track_id or None
        content["plant_counts"] = dict(zip(class_names, frame.plant_counts, strict=True))
    return json.dumps(content)


def _print_line(line: str, file: TextIO) -> bool:
    """Return False if the reader of `file` has closed it, as `head` does."""
    try:
        print(line, file=file, flush=True)
    except BrokenPipeError:
        with Path(os.devnull).open("w") as null_file:  # The flush at exit would fail again.
            os.dup2(null_file.fileno(), file.fileno())
        return False
    return True


@contextmanager
def _handle_stop_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Call `stop` at the first SIGINT or SIGTERM of the block. A second one has its usual effect."""
    is_main_thread = threading.current_thread() is threading.main_thread()  # No other may set a handler.
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM) if is_main_thread}

    def restore_handlers() -> None:
        for number, handler in handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)

    def handle_signal(*_: object) -> None:
        restore_handlers()
        stop()

    for number in handlers:
        signal.signal(number, handle_signal)
    try:
        yield
    finally:
        restore_handlers()
