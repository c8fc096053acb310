"""The `predict` command for a detector, over images, videos and orthomosaics.

Predictions go to two groups of result writers:

- Input writers (`build_input_writers`) get frames with pixels, in the process that predicted them. They are built anew
  for each video, each orthomosaic and each consecutive sequence of images. Images arrive from several threads at once.
  An error while writing is reported as a failure of that input.
- Run writers (`build_run_writers`) get every frame of the run without pixels, in input order, on rank 0.

In between lies the journal. An input enters it when it is finished, and only then reaches the run writers.
"""

import os
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, groupby, islice, takewhile
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from agri_mm.errors import UserError
from agri_mm.fileio.images import resolve_image_options, walk_files
from agri_mm.fileio.output_paths import (
    build_relative_names,
    build_video_visualization_name,
    build_visualization_name,
    escape_undecodable,
    find_common_directory,
    find_input_images,
)
from agri_mm.fileio.video import VideoReader, is_video
from agri_mm.geo.outlines import import_shapely
from agri_mm.geo.raster import is_orthomosaic
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.frames import Frame, zip_predictions
from agri_mm.inference.pipeline.detection_records import decode_result, encode_result
from agri_mm.inference.pipeline.failures import FailureLog, predict_separately
from agri_mm.inference.pipeline.field import FieldJob, FieldWriter
from agri_mm.inference.pipeline.journal import RecordRange, build_input_key, describe_settings, list_model_files
from agri_mm.inference.pipeline.output_directory import OutputDirectory, open_output_directory
from agri_mm.inference.pipeline.released_outputs import find_detection_outputs
from agri_mm.inference.shape_columns import ShapeColumns
from agri_mm.inference.tracking.sequences import track_recording
from agri_mm.inference.tracking.tracker import PlantTracker
from agri_mm.inference.video import iterate_video_frames
from agri_mm.inference.writers.base import ResultWriter
from agri_mm.inference.writers.coco import CocoWriter
from agri_mm.inference.writers.cover import COVER_TABLE, CoverWriter
from agri_mm.inference.writers.maps import list_map_files
from agri_mm.inference.writers.outlines import OUTLINE_FILE, OutlineWriter
from agri_mm.inference.writers.summary import SummaryWriter
from agri_mm.inference.writers.tables import TableWriter
from agri_mm.inference.writers.tracks import TrackWriter
from agri_mm.inference.writers.visualizations import ImageVisualizationWriter, VideoVisualizationWriter
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import Instances
from agri_mm.utils.iterators import map_in_threads, prefetch_items
from agri_mm.utils.messages import format_truncated_list
from agri_mm.utils.process_group import ProcessGroup

type _Result = tuple[Frame, Instances]

_IMAGE_THREAD_COUNT = min(os.cpu_count() or 1, 4)  # For decoding, and again for the input writers.
_SATURATION_MESSAGE = (
    "The model reached its detection limit even in 16 tiles, so the counts are too low. Pass a smaller --tile or "
    "--scale, or train on more crowded images."
)


class _InputFile(NamedTuple):
    position: int  # Among all inputs.
    path: Path
    name: str  # In result files.
    key: str  # In the journal.
    is_orthomosaic: bool

    @property
    def is_image(self) -> bool:
        return not self.is_orthomosaic and not is_video(self.path)

    def list_output_names(self, predictor: DetectionPredictor) -> list[str]:
        """Return the files that the built-in input writers may write for this input."""
        names = []
        if predictor.options.pictures:
            build_name = build_video_visualization_name if is_video(self.path) else build_visualization_name
            names.append(f"pictures/{build_name(self.name)}")
        if self.is_orthomosaic:
            names += list_map_files(self.name, predictor)
        return names


def run_detection(
    predictor: DetectionPredictor,
    inputs: Sequence[Path],
    output_directory: Path,
    process_group: ProcessGroup,
    extra_writers: Sequence[ResultWriter[Instances]] = (),
) -> list[str]:
    """Predict for all `inputs` and write the results. If every input fails, the earlier results stay.

    Args:
        predictor: The model and its options.
        inputs: Images, videos, orthomosaics and directories. Videos inside directories are skipped.
        output_directory: Receives the result files.
        process_group: The processes that divide the input files among them.
        extra_writers: Further run writers.

    Returns:
        An error message for each input that failed.

    Raises:
        UserError: If there is no input, an option does not apply, or a result would replace a user's file.
    """
    options = predictor.options
    paths = find_input_images(inputs)
    options.reject_options(["depth", "area", "by", "sample", "extrapolate"], "is for regressors")
    skipped_videos_warning = _describe_skipped_videos(inputs)
    if not any(map(is_video, paths)):
        options.reject_options(["track"], "needs a video file, a camera or a stream URL among the inputs")
    if not paths:
        raise UserError(f"There is no image in {format_truncated_list(inputs)}. {skipped_videos_warning}")
    _check_class_names(predictor)
    if predictor.metadata.has_masks:
        import_shapely()  # To refuse the run before predicting, if it is missing.
    files = [
        _InputFile(position, path, name, build_input_key(name, path), is_orthomosaic(path))
        for position, (path, name) in enumerate(zip(paths, build_relative_names(paths), strict=True))
    ]
    image_paths = {file.name: file.path for file in files if file.is_image}
    field_job = FieldJob(predictor, image_paths, [file.name for file in files if file.is_orthomosaic])
    image_options = resolve_image_options(image_paths.values(), predictor.image_options)
    predictor.scale_matcher.set_files(list(image_paths.values()), image_options)

    model_paths = list_model_files(predictor.model_path)
    table_names = [*list_table_names(predictor), *field_job.list_output_names()]
    with open_output_directory(
        output_directory,
        output_names=[*table_names, *(name for file in files for name in file.list_output_names(predictor))],
        input_paths=[*paths, *model_paths, *options.layer_paths],
        find_released_outputs=find_detection_outputs,
        settings=describe_settings(model_paths, options, image_options),
        options=options,
        process_group=process_group,
    ) as output:
        run = _DetectionRun(predictor, files, image_options, output, field_job)
        failures = run.process_inputs(process_group, extra_writers)
    if process_group.rank == 0 and skipped_videos_warning:
        print(skipped_videos_warning)
    return failures


def list_table_names(predictor: DetectionPredictor) -> list[str]:
    """Return the files of the writers of `build_run_writers`."""
    optional_names = {"predictions.json": predictor.options.coco, "tracks.csv": predictor.options.track}
    optional_names |= dict.fromkeys([COVER_TABLE, OUTLINE_FILE], predictor.metadata.has_masks)
    return ["predictions.csv", "counts.csv", *(name for name, is_written in optional_names.items() if is_written)]


def build_input_writers(predictor: DetectionPredictor, output_directory: Path) -> list[ResultWriter[Instances]]:
    """Return the writers that need pixels. Each ignores the kinds of frame that it does not apply to."""
    writers: list[ResultWriter[Instances]] = []
    if predictor.options.pictures:
        writers.append(ImageVisualizationWriter(output_directory / "pictures", predictor.classes))
        writers.append(VideoVisualizationWriter(output_directory / "pictures", predictor.classes))
    return writers


def build_run_writers(
    predictor: DetectionPredictor,
    output_directory: Path,
    has_video: bool,
    flight_images: Collection[str] = (),
    image_directory: Path | None = None,
    get_resolution: Callable[[Frame], float | None] = lambda _: None,
) -> list[ResultWriter[Instances]]:
    """Return the writers that cover the whole run. See `CoverWriter` for `get_resolution`."""
    has_tracks = predictor.options.track
    class_names = predictor.classes
    shapes = ShapeColumns.from_metadata(predictor.metadata)
    writers: list[ResultWriter[Instances]] = [TableWriter(output_directory, class_names, has_video, has_tracks, shapes)]
    if shapes.has_masks:
        writers.append(CoverWriter(output_directory, class_names, has_video, get_resolution))
        writers.append(OutlineWriter(output_directory, class_names))
    if has_tracks:
        writers.append(TrackWriter(output_directory, class_names, shapes))
    if predictor.options.coco:
        category_ids = predictor.metadata.category_ids
        writers.append(CocoWriter(output_directory, class_names, category_ids, image_directory, shapes))
    writers.append(SummaryWriter(predictor, flight_images))
    return writers


class _DetectionRun:
    """Takes each input through the predictor, the input writers, the journal and the run writers."""

    def __init__(
        self,
        predictor: DetectionPredictor,
        files: Sequence[_InputFile],
        image_options: ImageOptions,
        output: OutputDirectory,
        field_job: FieldJob,
    ) -> None:
        self.field_job = field_job
        self.predictor = predictor
        self.files = files
        self._files_by_name = {file.name: file for file in files}
        self.image_options = image_options
        self.output = output
        self.journal = output.journal
        self.failures = FailureLog()
        self.batch_size = predictor.options.batch
        self.has_video = any(is_video(file.path) for file in files)

    def process_inputs(self, process_group: ProcessGroup, extra_writers: Sequence[ResultWriter]) -> list[str]:
        """Write all results, and return the error messages of all processes."""
        is_main_process = process_group.rank == 0
        shard = process_group.get_shard(self.files, self.batch_size)
        table_names = []
        try:
            with closing(self._process_files(shard)) as own_results:
                results = process_group.gather_items(own_results)
                if is_main_process:
                    table_names = self._write_run_results(iter(results), extra_writers)
                else:
                    deque(results, maxlen=0)
        except BaseException:
            if is_main_process:
                self.output.write_partial_tables(self._write_finished_rows)
            raise
        messages = [message for _, message in process_group.gather_items(sorted(self.failures.messages.items()))]
        entries = filter(None, (self.journal.entries.get(file.key) for file in shard))
        output_names = process_group.gather_items(name for entry in entries for name in entry.output_names)
        if table_names:
            self.output.finish_run(chain(table_names, output_names), has_failures=bool(messages))
        elif is_main_process:
            self.failures.raise_unexpected_error()
        return messages

    def _write_run_results(self, results: Iterator[_Result], extra_writers: Sequence[ResultWriter]) -> list[str]:
        """Pass `results` to the run writers, and return the names of their files. No result writes nothing."""
        first_results = list(islice(results, 1))
        if not first_results:
            return []
        with self.output.stage_files() as directory:
            flight_images = self.field_job.list_flight_images()
            image_directory = find_common_directory([file.path for file in self.files])
            writers = build_run_writers(
                self.predictor, directory, self.has_video, flight_images, image_directory, self.field_job.get_resolution
            )
            writers += extra_writers
            field_writer = FieldWriter(directory, self.field_job, self.output.path, self.image_options)
            with _open_writers([field_writer]) as write_field_result:
                all_results = map(write_field_result, chain(first_results, results))
                _write_results(writers, map(self._select_counted, all_results))
            return self.output.commit_files(directory)

    def _write_finished_rows(self, directory: Path) -> None:
        results = chain.from_iterable(map(self._read_results, self.files))
        shapes = ShapeColumns.from_metadata(self.predictor.metadata)
        writer = TableWriter(directory, self.predictor.classes, self.has_video, shapes=shapes)
        _write_results([writer], map(self._select_counted, results))

    def _select_counted(self, result: _Result) -> _Result:
        """Drop the rows below the model's confidence, which the journal keeps for the maps of a flight."""
        frame, predictions = result
        return (frame, self.predictor.select_counted(predictions)) if frame.index is None else result

    def _read_results(self, file: _InputFile) -> Iterable[_Result]:
        entry = self.journal.entries.get(file.key)
        return map(decode_result, entry.read_records()) if entry else ()

    def _is_finished(self, file: _InputFile) -> bool:
        return file.key in self.journal.entries

    def _process_files(self, files: Sequence[_InputFile]) -> Generator[_Result, None, None]:
        """Yield the results of `files` in order and without pixels, from the journal where it has them."""
        with tqdm(total=len(files), unit="file", delay=1, disable=None, leave=False) as progress:
            # Consecutive images share batches.
            for is_image, group in groupby(files, lambda file: file.is_image):
                process_files = self._process_images if is_image else self._process_large_files
                with closing(process_files(list(group))) as results_by_file:
                    for results in results_by_file:
                        yield from map(self._check_saturation, results)
                        progress.update()

    def _check_saturation(self, result: _Result) -> _Result:
        """Report an input whose counts are too low as failed. Its rows are kept."""
        frame, predictions = result
        if predictions.is_saturated and not self.predictor.weakness:
            file = self._files_by_name[frame.name]
            self.failures.add_error(file.position, file.path, UserError(_SATURATION_MESSAGE))
        return result

    def _process_images(self, files: Sequence[_InputFile]) -> Generator[Iterable[_Result], None, None]:
        unfinished_files = [file for file in files if not self._is_finished(file)]
        # Repeating the start of an interrupted batch gives the batches, and so the rounding, of an unbroken run.
        finished_files = list(takewhile(self._is_finished, files))
        if unfinished_files and (repeated_count := len(finished_files) % self.batch_size):
            unfinished_files[:0] = finished_files[-repeated_count:]

        remaining_files = iter(files)
        with closing(self._predict_images(unfinished_files)) as new_results:
            for file, result in new_results:
                yield from map(self._read_results, takewhile(file.__ne__, remaining_files))
                yield [result]
        yield from map(self._read_results, remaining_files)

    def _predict_images(self, files: Sequence[_InputFile]) -> Generator[tuple[_InputFile, _Result], None, None]:
        """Predict, run the input writers and add to the journal. An image whose writers fail keeps its rows."""
        if not files:
            return
        predictor = self.predictor
        if self.field_job.flights:
            thresholds = zip(predictor.classes, predictor.min_scores.tolist(), strict=True)
            predictor = predictor.replace_score_thr(dict(thresholds))

        def read_frame(file: _InputFile) -> tuple[_InputFile, Frame] | None:
            with self.failures.catch_error(file.position, file.path):
                return file, self.predictor.load_frame(file.path, self.image_options, file.name)
            return None

        def predict_frames(items: Iterator[tuple[_InputFile, Frame]]) -> Iterator[Instances]:
            return predictor.predict_frames(frame for _, frame in items)

        def iterate_results() -> Iterator[tuple[_InputFile, _Result]]:
            items = filter(None, map_in_threads(read_frame, files, self.batch_size, _IMAGE_THREAD_COUNT))
            for (file, frame), predictions in predict_separately(predict_frames, items):
                if isinstance(predictions, Exception):
                    self.failures.add_error(file.position, file.path, predictions)
                else:
                    yield file, (frame, predictions)

        def write_outputs(item: tuple[_InputFile, _Result]) -> tuple[_InputFile, _Result, list[str]]:
            file, (frame, predictions) = item
            names = file.list_output_names(predictor)
            with self.failures.catch_error(file.position, file.path):
                with self.output.guard.track_paths(self.output.path / name for name in names):
                    write_result(self._select_counted((frame, predictions)))
                return file, (frame.drop_pixels(), predictions), names
            return file, (frame.drop_pixels(), predictions), []

        with _open_writers(build_input_writers(self.predictor, self.output.path)) as write_result:
            written = map_in_threads(write_outputs, iterate_results(), self.batch_size, _IMAGE_THREAD_COUNT)
            for file, result, output_names in written:
                location = self.journal.append_records([encode_result(result)])
                self._commit_records(file, location, output_names)
                yield file, result

    def _process_large_files(self, files: Sequence[_InputFile]) -> Generator[Iterable[_Result], None, None]:
        """Process videos and orthomosaics. One that fails before its end leaves neither rows nor files."""
        for file in files:
            if not self._is_finished(file):
                predict = self._predict_orthomosaic if file.is_orthomosaic else self._predict_video
                with self.failures.catch_error(file.position, file.path), self.output.stage_files() as directory:
                    with closing(predict(file, directory)) as results:
                        location = self.journal.append_records(map(encode_result, results))
                    if location.record_count:
                        self._commit_records(file, location, self.output.commit_files(directory))
            yield self._read_results(file)

    def _predict_video(self, file: _InputFile, directory: Path) -> Generator[_Result, None, None]:
        video = VideoReader(file.path)
        frames = prefetch_items(iterate_video_frames(video, file.name), self.batch_size)
        results = zip_predictions(self.predictor.predict_frames, frames)
        if self.predictor.options.track:
            drawn_path = file.path if self.predictor.options.pictures else None
            tracker = PlantTracker(self.predictor.class_thresholds)
            results = track_recording(results, tracker, drawn_path, directory, video.frame_count)
        with _open_writers(build_input_writers(self.predictor, directory)) as write_result:
            # One thread, since the writers need the frames in order.
            written = map_in_threads(write_result, results, self.batch_size)
            yield from tqdm(written, file.name, video.frame_count, unit="frame", delay=1, disable=None, leave=False)
        # The frames that a truncated file has are kept, and the error states how many they are.
        with self.failures.catch_error(file.position, file.path):
            video.check_complete()

    def _predict_orthomosaic(self, file: _InputFile, directory: Path) -> Generator[_Result, None, None]:
        result = self.field_job.process_orthomosaic(file.path, file.name, directory)
        _write_results(build_input_writers(self.predictor, directory), [result])
        yield result

    def _commit_records(self, file: _InputFile, location: RecordRange, output_names: Sequence[str]) -> None:
        is_complete = file.position not in self.failures.messages
        self.journal.commit_records(file.key, location, output_names, is_complete)


def _write_results(writers: Sequence[ResultWriter[Instances]], results: Iterable[_Result]) -> None:
    with _open_writers(writers) as write_result:
        for result in results:
            write_result(result)


@contextmanager
def _open_writers(writers: Sequence[ResultWriter[Instances]]) -> Iterator[Callable[[_Result], _Result]]:
    """Yield a function that passes a result to all `writers`, and returns it without pixels."""

    def write_result(result: _Result) -> _Result:
        frame, predictions = result
        for writer in writers:
            writer.write_prediction(frame, predictions)
        return frame.drop_pixels(), predictions

    with ExitStack() as stack:
        for writer in reversed(writers):  # So that they exit in the order of the list.
            stack.enter_context(writer)
        yield write_result


def _describe_skipped_videos(inputs: Sequence[Path]) -> str:
    skipped_paths = []
    for input_path in inputs:
        skipped_paths += [path for path in walk_files(input_path) if is_video(path) and path not in inputs]
    if not skipped_paths:
        return ""
    return escape_undecodable(f"Videos are read only when named: {format_truncated_list(skipped_paths, 3)}")


def _check_class_names(predictor: DetectionPredictor) -> None:
    for option in "weeds", "rows":
        if unknown_names := set(getattr(predictor.options, option) or ()) - set(predictor.classes):
            raise UserError(
                f"--{option} names {format_truncated_list(unknown_names)}, "
                f"but the model's classes are {format_truncated_list(predictor.classes, 50)}."
            )
