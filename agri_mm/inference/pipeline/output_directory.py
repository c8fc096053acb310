"""The output directory of a `predict` run: what may be replaced, when, and what is left of the previous run."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from agri_mm.errors import UserError
from agri_mm.fileio.files import remove_temporary_files
from agri_mm.fileio.output_guard import OutputGuard, lock_directory
from agri_mm.fileio.output_paths import (
    check_output_directory,
    is_output_directory,
    mark_output_directory,
    remove_empty_output_directory,
)
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.pipeline.journal import Journal
from agri_mm.utils.process_group import ProcessGroup

_STAGING_PREFIX = ".agri_mm_staging_"
_MARKED_DIRECTORIES = "pictures", "maps"


class OutputDirectory:
    """Writers get a staging directory, whose files replace the earlier ones only when all of them are complete.

    Attributes:
        path: The directory. All names are relative to it.
        guard: Its record of the files that `predict` wrote.
        journal: The finished predictions.
    """

    def __init__(self, path: Path, guard: OutputGuard, journal: Journal, checked_names: set[str]) -> None:
        self.path = path
        self.guard = guard
        self.journal = journal
        self._checked_names = checked_names

    @contextmanager
    def stage_files(self) -> Iterator[Path]:
        """Yield an empty directory to write into, for `commit_files`."""
        with tempfile.TemporaryDirectory(prefix=_STAGING_PREFIX, dir=self.path) as name:
            yield Path(name)

    def commit_files(self, staging_directory: Path, rename: Callable[[str], str] = str) -> list[str]:
        """Move the files of `staging_directory` into this directory, and return their names there.

        Raises:
            UserError: If one would replace a file of the user. Then none is moved.
        """
        sources = {}
        for source in sorted(filter(Path.is_file, staging_directory.rglob("*"))):
            sources[rename(source.relative_to(staging_directory).as_posix())] = source
        # A check reads the whole manifest, so it is not repeated for the files of each input. Tables are checked again.
        unchecked_paths = [self.path / name for name in sources if name not in self._checked_names or "/" not in name]
        if any(map(Path.exists, unchecked_paths)):
            self.guard.check_paths(unchecked_paths)
        with self.guard.track_paths(self.path / name for name in sources):
            for name, source in sources.items():
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                try:
                    source.replace(self.path / name)
                except OSError:  # A subdirectory may be a link to another file system.
                    shutil.copyfile(source, self.path / name)
        return list(sources)

    def write_partial_tables(self, write_tables: Callable[[Path], None]) -> None:
        """Write the rows of an interrupted run under other names, so that they cannot pass for a whole run's."""
        if self.journal.entries:
            # The error that ended the run is the one to report, and the journal still has the rows.
            with suppress(OSError, UserError), self.stage_files() as staging_directory:
                write_tables(staging_directory)
                names = self.commit_files(staging_directory, lambda name: name.replace(".csv", ".partial.csv"))
                print(f"The finished rows are in {' and '.join(names)}.")

    def finish_run(self, kept_names: Iterable[str], has_failures: bool) -> None:
        """Delete the earlier results other than `kept_names`. After failures the journal stays, for `--resume`."""
        for name in _MARKED_DIRECTORIES:
            if is_output_directory(self.path / name):
                for directory in {path.parent for path in (self.path / name).rglob(".*.part")}:
                    remove_temporary_files(directory)
        self.guard.remove_stale(self.path / name for name in kept_names)
        for name in _MARKED_DIRECTORIES:
            remove_empty_output_directory(self.path / name)
        if not has_failures:
            self.journal.remove_files()


@contextmanager
def open_output_directory(
    path: Path,
    *,
    output_names: Iterable[str],
    input_paths: Sequence[Path],
    find_released_outputs: Callable[[Path], Iterable[Path]],
    settings: Mapping[str, Any],
    options: PredictOptions,
    process_group: ProcessGroup,
) -> Iterator[OutputDirectory]:
    """Lock `path`, and check all that can refuse the run before a result is written.

    Args:
        path: The output directory.
        output_names: The files that the run is expected to write, relative to `path`.
        input_paths: The files that it reads.
        find_released_outputs: Maps a predictions.csv that no manifest lists to the files of the run that wrote it.
        settings: See `Journal`.
        options: For `overwrite` and `resume`.
        process_group: All of its processes must enter the block.

    Raises:
        UserError: If another process writes there, a user's file would be replaced, or `resume` does not fit.
    """
    checked_names = set(output_names)
    subdirectory_names = {name.partition("/")[0] for name in checked_names}
    subdirectories = [path / name for name in _MARKED_DIRECTORIES if name in subdirectory_names]
    guard = OutputGuard(path, "predict", inputs=input_paths, overwrite=options.overwrite)
    with ExitStack() as stack:
        if process_group.rank == 0:
            stack.enter_context(lock_directory(path))
        journal = stack.enter_context(closing(Journal(path, settings, options.resume)))
        if process_group.rank == 0:
            for subdirectory in subdirectories:
                check_output_directory(subdirectory, input_paths)
            released_paths: set[Path] = set()
            for table_path in guard.select_unrecorded([path / "predictions.csv"]):
                released_paths.update(guard.select_unrecorded(find_released_outputs(table_path)))
            guard.check_paths((path / name for name in sorted(checked_names)), released_paths.__contains__)

            guard.record_paths(released_paths)
            for subdirectory in subdirectories:
                mark_output_directory(subdirectory)
            for staging_directory in path.glob(f"{_STAGING_PREFIX}*"):  # Of a killed run.
                shutil.rmtree(staging_directory, ignore_errors=True)
        list(process_group.gather_items([]))  # No process writes before the checks have passed.
        yield OutputDirectory(path, guard, journal, checked_names)
