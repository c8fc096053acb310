"""The work directory of a training run, which changes only once the run has proved valid."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from agri_mm.checkpoint.schema import RESUME_FILE, SPLIT_FILE
from agri_mm.fileio.files import remove_temporary_files, write_atomically
from agri_mm.fileio.output_guard import OutputGuard, lock_directory
from agri_mm.tasks.results import METRICS_FILE, REPORT_FILE, has_result_format
from agri_mm.tasks.splitting import is_user_split_file

_SETUP_KINDS = {SPLIT_FILE: "split", "model_config.py": "model_config"}
_RESULT_KINDS = {METRICS_FILE: "metrics", REPORT_FILE: "model_report"}


@contextmanager
def lock_work_directory(directory: Path) -> Iterator[None]:
    """Hold the directory's lock. A directory that is created for the lock and stays empty is removed."""
    is_new = not directory.exists()
    try:
        with lock_directory(directory):
            yield
    finally:
        if is_new:
            with suppress(OSError):
                directory.rmdir()


class TrainingOutputs:
    """The files of a run besides its checkpoints, which `find_resume_checkpoint` protects.

    Args:
        directory: The work directory.
        setup_files: The content, by name, of the files that are written when training starts.
        inputs: The files that the run reads.
        report: Whether the run writes report.html.
        overwrite: The `--overwrite` flag.

    Raises:
        UserError: If a file would be replaced that `train` did not write.
    """

    def __init__(
        self,
        directory: Path,
        setup_files: Mapping[str, bytes],
        *,
        inputs: Iterable[Path],
        report: bool,
        overwrite: bool,
    ) -> None:
        self._directory = directory
        self._setup_contents = {directory / name: content for name, content in setup_files.items()}
        if is_user_split_file(directory / SPLIT_FILE):
            self._setup_contents.pop(directory / SPLIT_FILE, None)
        self._result_paths = [directory / METRICS_FILE, *([directory / REPORT_FILE] if report else [])]
        self._guard = OutputGuard(directory, "train", inputs=inputs, overwrite=overwrite)
        self._guard.check_paths([*self._setup_contents, *self._result_paths], self._is_own)

    def _is_own(self, path: Path) -> bool:
        if path.name in _SETUP_KINDS:
            return has_result_format(path, _SETUP_KINDS[path.name])
        # `test` writes results of the same names and formats.
        holds_run = (self._directory / RESUME_FILE).exists() or has_result_format(self._directory / SPLIT_FILE, "split")
        return holds_run and path.name in _RESULT_KINDS and has_result_format(path, _RESULT_KINDS[path.name])

    def start_run(self, is_resumed: bool) -> None:
        """Write the setup files. A new run discards the earlier one's last.pth."""
        remove_temporary_files(self._directory)
        if not is_resumed:
            (self._directory / RESUME_FILE).unlink(missing_ok=True)
        split_path = self._directory / SPLIT_FILE
        if split_path not in self._setup_contents and has_result_format(split_path, "split"):
            split_path.unlink()
        with self._guard.track_paths(self._setup_contents):
            for path, content in self._setup_contents.items():
                with write_atomically(path) as temporary_path:
                    temporary_path.write_bytes(content)

    @contextmanager
    def track_results(self) -> Iterator[None]:
        """Record the metrics and the report that the block writes, and remove what remains of an earlier run."""
        with self._guard.track_paths(self._result_paths):
            yield
        self._guard.remove_stale([*self._setup_contents, *self._result_paths, self._directory / SPLIT_FILE])
