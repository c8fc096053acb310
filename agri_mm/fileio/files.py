"""Atomic writes of text, JSON and CSV, the cache directory, and the format version of stored files."""

import csv
import hashlib
import json
import os
import re
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from platformdirs import user_cache_path

from agri_mm.errors import UserError

FORMAT_VERSION = 1
# Of an ensemble.json or an export with a site correction, which a reader of version 1 would ignore.
CALIBRATED_FORMAT_VERSION = 2
PREDICTED_COCO_INFO = {"description": "Predicted by agri_mm"}  # The `info` of a COCO file of predictions.
MODEL_LABELLED_COCO_INFO = {"description": "Model-labelled by agri_mm"}  # That of pre-labels.

_MAX_NAME_BYTES = 255  # Of a file name, on the common file systems.

# Text that a spreadsheet would evaluate as a formula, with any quotes that already escape it.
_FORMULA_PATTERN = re.compile(r"'*[=+\-@\t\r]")


def get_cache_directory(name: str) -> Path:
    """Create and return the subdirectory `name` of `AGRI_MM_CACHE`, or of the user's cache directory."""
    directory = Path(os.environ.get("AGRI_MM_CACHE") or user_cache_path("agri_mm")) / name
    directory.mkdir(parents=True, exist_ok=True)
    return directory


def choose_format_version(statistics: Mapping[str, Any]) -> int:
    """Return the lowest format version whose readers apply the site correction in a model's `statistics`, if any."""
    return CALIBRATED_FORMAT_VERSION if "correction" in statistics else FORMAT_VERSION


def check_format_version(version: object, path: Path, max_version: int = FORMAT_VERSION) -> None:
    """Raise a `UserError` that names `path` unless `version` is from 1 to `max_version`."""
    if not isinstance(version, int) or version < 1:
        raise UserError(f"{path}: {version!r} is not a format version. The file is damaged or not agri_mm's.")
    if version > max_version:
        raise UserError(
            f"{path} has format version {version}, and this agri_mm reads up to {max_version}. "
            "Upgrade to a newer agri_mm."
        )


def shorten_file_name(stem: str, suffix: str) -> str:
    """Return `stem + suffix`. If that is too long for a file name, a digest of `stem` replaces the end of `stem`."""
    if len(os.fsencode(stem + suffix)) <= _MAX_NAME_BYTES:
        return stem + suffix
    encoded_stem = os.fsencode(stem)
    ending = f"~{hashlib.sha256(encoded_stem).hexdigest()[:12]}{suffix}"
    return encoded_stem[: _MAX_NAME_BYTES - len(os.fsencode(ending))].decode(errors="ignore") + ending


@contextmanager
def write_atomically(path: Path, sync: bool = True) -> Iterator[Path]:
    """Yield a temporary path to write to. It replaces `path` only if the block succeeds.

    With `sync`, the content is on the disk before that, so it also survives a power failure.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    # A thread's id is unique among all processes.
    temporary_path = path.with_name(shorten_file_name(f".{path.name}", f".{threading.get_native_id()}.part"))
    try:
        yield temporary_path
        if sync:
            with temporary_path.open("rb+") as file:
                os.fsync(file.fileno())
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def remove_temporary_files(directory: Path) -> None:
    """Delete the temporary files of `write_atomically` that a killed process left in `directory`."""
    for path in directory.glob(".*.part"):
        has_process_id = len(path.suffixes) >= 2 and path.suffixes[-2][1:].isdigit()
        if has_process_id:
            path.unlink()


def write_text(path: Path, text: str) -> None:
    """Write `text` atomically, as UTF-8."""
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(text, encoding="utf-8")


def write_json(path: Path, content: object) -> None:
    """Write `content` atomically, as indented JSON. NaN raises a `ValueError`."""
    write_text(path, json.dumps(content, indent=2, ensure_ascii=False, allow_nan=False) + "\n")


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Stream `rows` to a CSV file, atomically. Text that a spreadsheet would evaluate gets a leading quote."""
    with write_atomically(path) as temporary_path, temporary_path.open("w", newline="", encoding="utf-8") as file:
        write_csv_rows(file, header, rows)


def write_csv_rows(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write the content of `write_csv` to an open text stream."""
    writer = csv.writer(file)
    writer.writerow(map(_escape_formula, header))
    writer.writerows(map(_escape_formula, row) for row in rows)


def rename_reserved_columns(names: Sequence[str], reserved_names: Collection[str], suffix: str) -> list[str]:
    """Return `names`, with `suffix` appended to each of `reserved_names` until it is unique."""
    used_names = {*names, *reserved_names}
    columns = []
    for name in names:
        if name in reserved_names:
            while name in used_names:
                name += suffix
            used_names.add(name)
        columns.append(name)
    return columns


def unescape_formula(cell: str) -> str:
    """Remove the leading quote that `write_csv` adds to formula-like text."""
    return cell[1:] if cell.startswith("'") and _FORMULA_PATTERN.match(cell) else cell


def _escape_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA_PATTERN.match(cell) else cell
