"""The predictions of a run as they are finished, for `--resume`.

Each process appends JSON lines to a file of its own: first the settings, then for each input its records and a line
that ends them. Records without that line, as a killed process leaves them, are ignored.
"""

import base64
import json
import os
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from agri_mm import __version__
from agri_mm.errors import UserError
from agri_mm.fileio.output_guard import compute_file_digest
from agri_mm.inference.options import PredictOptions
from agri_mm.structures.image_options import ImageOptions

_DIRECTORY_NAME = ".agri_mm_journal"
_RUNTIME_OPTIONS = "batch", "launcher", "overwrite", "resume"  # A resumed run may change them.


class RecordRange(NamedTuple):
    """Consecutive records of a journal file, with the position of the first in bytes."""

    offset: int
    record_count: int


class JournalEntry(NamedTuple):
    """The location of one input's records.

    Attributes:
        path: The journal file.
        offset, record_count: See `RecordRange`.
        output_names: The files written for this input, relative to the output directory.
        is_complete: False if the input gave records and also failed, so that a resumed run repeats it.
    """

    path: Path
    offset: int
    record_count: int
    output_names: Sequence[str]
    is_complete: bool

    def read_records(self) -> Iterator[Any]:
        with self.path.open("rb") as file:
            file.seek(self.offset)
            for _ in range(self.record_count):
                yield json.loads(file.readline(), object_hook=_decode_array)["record"]


class Journal:
    """Stores records by key. An earlier run's journal stays until this run has finished an input.

    Args:
        output_directory: Holds the journal in a hidden directory.
        settings: The result of `describe_settings`.
        resume: Whether to take over the complete entries of the earlier run.

    Attributes:
        entries: By key, those of this process and those that were taken over.

    Raises:
        UserError: If `resume` is set and the earlier run had other settings.
    """

    def __init__(self, output_directory: Path, settings: Mapping[str, Any], resume: bool) -> None:
        self.entries: dict[str, JournalEntry] = {}
        self._output_directory = output_directory
        self._directory = output_directory / _DIRECTORY_NAME
        self._settings = json.loads(json.dumps(settings, default=str))
        self._path = self._directory / f"{time.time_ns()}_{os.getpid()}.jsonl"
        self._file: BinaryIO | None = None
        earlier_paths = self._list_files()
        self._obsolete_paths = [] if resume else earlier_paths
        if resume:
            for path in earlier_paths:
                self._load_entries(path)

    def append_entry(self, key: str, records: Iterable[Any], output_names: Sequence[str] = ()) -> None:
        """Store all of an input's records, which are JSON values that may contain arrays."""
        self.commit_records(key, self.append_records(records), output_names)

    def append_records(self, records: Iterable[Any]) -> RecordRange:
        """Write `records`, and return their location. They count only after `commit_records`."""
        if self._file is None:
            self._directory.mkdir(parents=True, exist_ok=True)
            self._file = self._path.open("ab")
            self._file.write(_encode_line({"settings": self._settings}))
        offset = self._file.tell()
        record_count = 0
        for record in records:
            self._file.write(_encode_line({"record": record}))
            record_count += 1
        return RecordRange(offset, record_count)

    def commit_records(
        self, key: str, location: RecordRange, output_names: Sequence[str], is_complete: bool = True
    ) -> None:
        """Make the result of `append_records` the entry of `key`. From here on it survives a kill."""
        assert self._file is not None
        entry = JournalEntry(self._path, *location, output_names, is_complete)
        self._file.write(_encode_line({"key": key, "entry": entry[1:]}))
        self._file.flush()
        self.entries[key] = entry
        while self._obsolete_paths:
            self._obsolete_paths.pop().unlink(missing_ok=True)

    def close(self) -> None:
        """Close this process's file, and delete it if it has no entry."""
        if self._file is not None:
            with suppress(OSError):  # Only uncommitted records are still buffered.
                self._file.close()
            self._file = None
            if all(entry.path != self._path for entry in self.entries.values()):
                self._path.unlink(missing_ok=True)
                with suppress(OSError):
                    self._directory.rmdir()

    def remove_files(self) -> None:
        """Delete the journal of all processes."""
        self.close()
        for path in self._list_files():
            path.unlink(missing_ok=True)
        with suppress(OSError):
            self._directory.rmdir()

    def _list_files(self) -> list[Path]:
        return sorted(self._directory.glob("*.jsonl"))

    def _load_entries(self, path: Path) -> None:
        # Reading ends at the first damaged line.
        with path.open("rb") as file, suppress(json.JSONDecodeError, UnicodeError, KeyError, TypeError):
            self._check_settings(json.loads(file.readline())["settings"])
            for line in map(json.loads, file):
                if "key" in line:
                    entry = JournalEntry(path, *line["entry"])
                    has_outputs = all((self._output_directory / name).is_file() for name in entry.output_names)
                    if entry.is_complete and has_outputs:
                        self.entries[line["key"]] = entry

    def _check_settings(self, earlier_settings: dict[str, Any]) -> None:
        for name, value in self._settings.items():
            if (earlier_value := earlier_settings.get(name)) != value:
                raise UserError(
                    f"--resume: {name} was {earlier_value} in the run in {self._output_directory}, and is now {value}. "
                    "Repeat that run's command, or omit --resume to start again."
                )


def describe_settings(
    model_paths: Iterable[Path], options: PredictOptions, image_options: ImageOptions
) -> dict[str, Any]:
    """Return everything besides the inputs that decides the results, by its name in messages."""
    settings: dict[str, Any] = {
        "the version of agri_mm": __version__,
        "the model's checksum": " ".join(compute_file_digest(path)[:12] for path in model_paths),
        "the white level of the images": image_options.default_white,
    }
    for name, value in asdict(options).items():
        if name not in _RUNTIME_OPTIONS:
            settings[f"--{name.replace('_', '-')}"] = value
    if options.layer_paths:
        digests = (compute_file_digest(path)[:12] for path in options.layer_paths)
        settings["the checksum of --plots and --boundary"] = " ".join(digests)
    settings["--no-pictures"] = not settings.pop("--pictures")
    return settings


def list_model_files(path: Path | None) -> list[Path]:
    """Return the files with the weights of a checkpoint, an export, a work directory or an ensemble."""
    if path is None:
        return []
    if not path.is_dir():
        paths = [path, path.with_suffix(".bin")] if path.suffix.lower() == ".xml" else [path]
    elif (path / "ensemble.json").is_file():
        paths = sorted(path.glob("*/model.pth"))
    else:
        paths = [path / "model.pth"]
    return [path for path in paths if path.is_file()]


def build_input_key(name: str, *paths: Path) -> str:
    """Return the journal key of the input `name`. It changes with the location, size or time of one of its files."""
    versions: list[object] = [name]
    for path in paths:
        with suppress(OSError):  # The reader reports it.
            status = path.stat()
            versions += [str(path.absolute()), status.st_size, status.st_mtime_ns]
    return json.dumps(versions)


def _encode_line(content: object) -> bytes:
    return json.dumps(content, default=_encode_array).encode() + b"\n"


def _encode_array(array: np.ndarray | np.generic) -> object:
    if isinstance(array, np.generic):
        return array.item()
    if array.dtype.hasobject:
        raise TypeError("An array of objects cannot be stored in the journal.")
    return {"__array__": base64.b64encode(array.tobytes()).decode(), "dtype": array.dtype.str, "shape": array.shape}


def _decode_array(content: dict[str, Any]) -> Any:
    if "__array__" not in content:
        return content
    return np.frombuffer(bytearray(base64.b64decode(content["__array__"])), content["dtype"]).reshape(content["shape"])
