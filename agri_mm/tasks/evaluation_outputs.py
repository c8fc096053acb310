"""The files that `test` writes, which may replace only its own earlier results."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from agri_mm.checkpoint.schema import ENSEMBLE_FILE, MODEL_FILE, RESUME_FILE, SPLIT_FILE
from agri_mm.errors import UserError
from agri_mm.fileio.output_guard import OutputGuard
from agri_mm.fileio.output_paths import build_visualization_names, check_output_directory, mark_output_directory
from agri_mm.tasks.results import METRICS_FILE, REPORT_FILE, has_result_format
from agri_mm.tasks.specs import EvaluationRequest

_TRAINING_FILES = (MODEL_FILE, RESUME_FILE, SPLIT_FILE, ENSEMBLE_FILE)
_PREDICTION_KINDS = {".json": "coco_results", ".csv": "regression_results"}


class EvaluationOutputs:
    """The result files of a request. Constructing it checks them.

    Args:
        request: Names the work directory, the predictions file and the directory of drawings.
        image_paths: The evaluated images.
        writes_table: Whether the task writes predictions.csv if the request names no predictions file.
        inputs: The files that the command reads.
        overwrite: The `--overwrite` flag.

    Raises:
        UserError: If a result would replace an input, another result, or a file that `test` did not write.
    """

    def __init__(
        self,
        request: EvaluationRequest,
        image_paths: Sequence[Path] = (),
        *,
        writes_table: bool = False,
        inputs: Sequence[Path],
        overwrite: bool,
    ) -> None:
        self._directory = Path(request.cfg.work_dir)
        paths = [self._directory / METRICS_FILE, self._directory / REPORT_FILE]
        predictions_path = request.predictions_path or (self._directory / "predictions.csv" if writes_table else None)
        if predictions_path:
            if predictions_path.resolve() == paths[0].resolve():
                raise UserError(f"--out={predictions_path} is where the metrics are written. Choose another name.")
            paths.append(predictions_path)
        guard = OutputGuard(self._directory, "test", inputs=inputs, overwrite=overwrite)
        guard.check_paths(paths, self._is_own)
        self._paths_by_guard = {guard: paths}
        self._show_directory = request.show_directory
        if directory := request.show_directory:
            drawing_paths = [directory / name for name in build_visualization_names(image_paths)]
            guard = OutputGuard(directory, "test", inputs=inputs, overwrite=overwrite)
            check_output_directory(directory)
            guard.check_paths(drawing_paths, lambda _: True)  # Only an output directory may hold images by now.
            self._paths_by_guard[guard] = drawing_paths

    def _is_own(self, path: Path) -> bool:
        if path != self._directory / METRICS_FILE and (kind := _PREDICTION_KINDS.get(path.suffix.lower())):
            return has_result_format(path, kind)
        # Training writes metrics and a report of the same formats, and MMDetection the same pickles.
        holds_training = any((self._directory / name).exists() for name in _TRAINING_FILES)
        if holds_training or not has_result_format(self._directory / REPORT_FILE, "model_report"):
            return False
        kind = {METRICS_FILE: "metrics", REPORT_FILE: "model_report"}.get(path.name, "pickled_results")
        return has_result_format(path, kind)

    @contextmanager
    def track_results(self) -> Iterator[None]:
        """Record the files that the block writes."""
        if self._show_directory:
            mark_output_directory(self._show_directory)
        with ExitStack() as stack:
            for guard, paths in self._paths_by_guard.items():
                stack.enter_context(guard.track_paths(paths))
            yield
