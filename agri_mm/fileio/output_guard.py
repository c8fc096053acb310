"""The rule of all commands: without `--overwrite`, replace neither an input nor a file that the command did not write.

Each command keeps a hidden manifest in its output directory: a JSON line for each file, with its relative path and a
digest of its content. So the directory can be copied or moved, and several threads or processes can append at once.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_text

_MANIFEST_NAME = ".agri_mm_{command}_outputs"
_LOCK_NAME = ".agri_mm_lock"
# In place of a digest: the start of a write, and its end if the file stayed as it was.
_WRITING = "writing"
_UNTOUCHED = "untouched"


class _Record(NamedTuple):
    """A line of a manifest."""

    name: str
    digest: str
    size: int | None = None
    modified_ns: int | None = None


class OutputGuard:
    """Tracks the files that one command writes into one directory.

    Call `check_paths` before the first write, and `record_paths` after each, or write inside `track_paths`.

    Args:
        directory: The output directory. It need not exist.
        command: The command's name, such as "predict".
        inputs: The files that this run reads. Directories among them are ignored.
        overwrite: The `--overwrite` flag.
    """

    def __init__(self, directory: Path, command: str, *, inputs: Iterable[Path] = (), overwrite: bool = False) -> None:
        self.directory = directory
        self.command = command
        self.overwrite = overwrite
        self._inputs = list(inputs)
        self._manifest_path = directory / _MANIFEST_NAME.format(command=command)

    def check_paths(self, paths: Iterable[Path], is_own: Callable[[Path], bool] | None = None) -> None:
        """Check that the files at `paths` may be replaced. Writes nothing.

        Args:
            paths: The files that the run may write.
            is_own: Recognizes a file of this command that no manifest lists, as earlier releases left them.

        Raises:
            UserError: If a path is a directory. Unless `overwrite` is set, also if it is an input, was not written by
                this command, or was changed since.
        """
        records = _read_manifest(self._manifest_path)
        names_of_any_command = self._read_all_names()
        for path in paths:
            if path.is_dir():
                raise UserError(f"{path} is a directory, where `{self.command}` writes a file. Choose another output.")
            if self.overwrite or not path.exists():
                continue
            name = self._get_name(path)
            if self._is_input(path):
                reason = "is an input"
            elif name in records:
                if _is_unchanged(path, records[name]):
                    continue
                reason = f"was changed after `{self.command}` wrote it"
            elif name not in names_of_any_command and is_own is not None and is_own(path):
                continue
            else:
                reason = f"was not written by `{self.command}`"
            raise UserError(f"{path} {reason}, and would be replaced. Choose another output, or pass --overwrite.")

    def select_unrecorded(self, paths: Iterable[Path]) -> list[Path]:
        """Return those of `paths` that are files which no command's manifest lists."""
        names = self._read_all_names()
        return [path for path in paths if path.is_file() and self._get_name(path) not in names]

    def record_paths(self, paths: Iterable[Path]) -> None:
        """Note that this command wrote the files at `paths`, as they are now. Missing files are skipped."""
        self._append_records(self._build_record(path) for path in paths if path.is_file())

    @contextmanager
    def track_paths(self, paths: Iterable[Path]) -> Iterator[None]:
        """Record those of `paths` that the block writes, even if it raises.

        If the process is killed in the block, all of `paths` count as this command's.
        """
        versions = {path: _get_version(path) for path in paths}
        self._append_records(_Record(self._get_name(path), _WRITING) for path in versions)
        try:
            yield
        finally:
            self._append_records(
                _Record(self._get_name(path), _UNTOUCHED)
                if _get_version(path) in (None, version)
                else self._build_record(path)
                for path, version in versions.items()
            )

    def remove_stale(self, kept_paths: Iterable[Path]) -> None:
        """Delete this command's recorded files other than `kept_paths`. Inputs and changed files stay."""
        kept_names = set(map(self._get_name, kept_paths))
        remaining_records = []
        for name, record in _read_manifest(self._manifest_path).items():
            path = self.directory / name
            if not path.is_file():
                continue
            is_inside = not Path(name).is_absolute() and ".." not in Path(name).parts
            if name in kept_names or not is_inside or self._is_input(path) or not _is_unchanged(path, record):
                remaining_records.append(record)
                continue
            path.unlink()
            with suppress(OSError):  # At the first directory that is not empty.
                for parent in Path(name).parents[:-1]:
                    (self.directory / parent).rmdir()
        if self._manifest_path.exists():
            write_text(self._manifest_path, "".join(map(_format_record, remaining_records)))

    @cached_property
    def _input_identities(self) -> set[tuple[int, int]]:
        return {_get_identity(path) for path in self._inputs if path.is_file()}

    def _read_all_names(self) -> set[str]:
        manifest_paths = self.directory.glob(_MANIFEST_NAME.format(command="*"))
        return {name for path in manifest_paths for name in _read_manifest(path)}

    def _is_input(self, path: Path) -> bool:
        return _get_identity(path) in self._input_identities

    def _get_name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.directory)).as_posix()

    def _build_record(self, path: Path) -> _Record:
        status = path.stat()
        return _Record(self._get_name(path), compute_file_digest(path), status.st_size, status.st_mtime_ns)

    def _append_records(self, records: Iterable[_Record]) -> None:
        if lines := "".join(map(_format_record, records)):
            self.directory.mkdir(parents=True, exist_ok=True)
            with self._manifest_path.open("ab") as file:
                file.write(lines.encode())


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Create `directory`, and keep other commands out of it during the block. The lock ends with the process.

    Raises:
        UserError: If another process holds the lock.
    """
    directory.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            from filelock import FileLock  # It imports asyncio, which is slow.

            stack.enter_context(FileLock(directory / _LOCK_NAME, timeout=0))
        except TimeoutError:
            message = f"Another agri-mm process is writing into {directory}. Wait for it, or choose another directory."
            raise UserError(message) from None
        except (ModuleNotFoundError, NotImplementedError):
            pass  # An installation for exports may lack filelock, and some network file systems have no locks.
        yield


def compute_file_digest(path: Path) -> str:
    """Return a hexadecimal digest of the file's content."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _format_record(record: _Record) -> str:
    # The line break comes first, so that a line that was cut short does not damage the next.
    return "\n" + json.dumps(record)


def _read_manifest(path: Path) -> dict[str, _Record]:
    """Return the last record of each name. Damaged lines are skipped, so their files count as the user's."""
    records: dict[str, _Record] = {}
    unfinished_writes: dict[str, _Record] = {}
    if path.is_file():
        with path.open("rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):
                    record = _Record(*json.loads(line))
                    name = str(record.name)
                    unfinished_writes.pop(name, None)
                    if record.digest != _UNTOUCHED:
                        (unfinished_writes if record.digest == _WRITING else records)[name] = record
    return records | unfinished_writes


def _is_unchanged(path: Path, record: _Record) -> bool:
    if record.digest == _WRITING:
        return True
    status = path.stat()
    if status.st_size != record.size:
        return False
    return status.st_mtime_ns == record.modified_ns or compute_file_digest(path) == record.digest


def _get_identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _get_version(path: Path) -> tuple[int, int, int] | None:
    if not path.is_file():
        return None
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns
