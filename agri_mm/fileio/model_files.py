"""Detecting empty, unfetched and damaged model files, without a runtime."""

import mmap
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from agri_mm.errors import UserError

_LFS_POINTER_PREFIX = b"version https://git-lfs.github.com/spec/"
_PICKLE_PATTERN = re.compile(rb"\x80[\x02-\x05]")
_CHUNK_BYTES = 2**20
_CHECKSUM_PREFIX = b"agri_mm-crc32:"
_BLANK_DIGITS = b"00000000"
#: The text that an export holds once, and whose digits `embed_checksum` replaces.
CHECKSUM_PLACEHOLDER = (_CHECKSUM_PREFIX + _BLANK_DIGITS).decode()


def validate_has_content(file: BinaryIO, name: object) -> None:
    """Raise a `UserError` that names `name` if `file` is empty or a Git LFS pointer."""
    prefix = _peek_bytes(file, len(_LFS_POINTER_PREFIX))
    if not prefix:
        raise UserError(f"{name} is empty (0 bytes). Copy or download it again.")
    if prefix == _LFS_POINTER_PREFIX:
        raise UserError(f"{name} is a Git LFS pointer, not the file itself. Run `git lfs pull`, or download the file.")


def verify_checkpoint_archive(file: BinaryIO, name: object) -> None:
    """Verify the CRCs of a zip archive that `torch.save` wrote, which `torch.load` ignores.

    Files from before torch 1.6 are plain pickles, which have no checksum. The position of `file` is preserved.

    Raises:
        UserError: If the file is empty, a Git LFS pointer, damaged, or of another format.
    """
    validate_has_content(file, name)
    if _PICKLE_PATTERN.match(_peek_bytes(file, 2)):
        return
    position = file.tell()
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise UserError(f"{name} is truncated, damaged or not a checkpoint. Copy or download it again.") from error
    try:
        for entry in archive.infolist():
            if entry.CRC:  # It is 0 after `torch.serialization.set_crc32_options(False)`.
                with archive.open(entry) as stream:
                    while stream.read(_CHUNK_BYTES):
                        pass
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise UserError(f"{name} is damaged: it fails its checksum. Copy or download it again.") from error
    file.seek(position)


def embed_checksum(paths: Sequence[Path]) -> None:
    """Replace the digits of the last `CHECKSUM_PLACEHOLDER` in the first file with the CRC-32 of all the files."""
    _, digits = read_checksums(paths)
    with paths[0].open("rb+") as file, mmap.mmap(file.fileno(), 0) as content:
        start = content.rfind(CHECKSUM_PLACEHOLDER.encode()) + len(_CHECKSUM_PREFIX)
        content[start : start + len(digits)] = digits


def read_checksums(paths: Sequence[Path]) -> tuple[bytes | None, bytes]:
    """Return the checksum that the first file embeds, if any, and the actual checksum of all the files.

    Raises:
        UserError: If a file is empty or a Git LFS pointer.
    """
    stored_digits = None
    checksum = 0
    for path in paths:
        with map_model_file(path) as content, memoryview(content) as view:
            index = content.rfind(_CHECKSUM_PREFIX) if path == paths[0] else -1
            end = 0
            if index >= 0:
                start = index + len(_CHECKSUM_PREFIX)
                end = start + len(_BLANK_DIGITS)
                stored_digits = content[start:end]
                checksum = zlib.crc32(_BLANK_DIGITS, zlib.crc32(view[:start]))
            checksum = zlib.crc32(view[end:], checksum)
    return stored_digits, b"%08x" % checksum


@contextmanager
def map_model_file(path: Path) -> Iterator[mmap.mmap]:
    """Map a file read-only. Raises a `UserError` if it is empty or a Git LFS pointer."""
    with path.open("rb") as file:
        validate_has_content(file, path)
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            yield content


def _peek_bytes(file: BinaryIO, count: int) -> bytes:
    position = file.tell()
    prefix = file.read(count)
    file.seek(position)
    return prefix
