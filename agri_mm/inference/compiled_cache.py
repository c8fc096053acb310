"""A cache of compiled OpenVINO models. OpenVINO's own cache has no checksum, and runs a damaged entry."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from agri_mm.fileio.files import get_cache_directory, write_atomically

_MAX_ENTRY_COUNT = 8
_CHECKSUM_BYTES = 4


def read_compiled_model(key: str) -> bytes | None:
    """Return the entry, or None if it is missing, unreadable or damaged."""
    with suppress(OSError), (get_cache_directory("openvino") / f"{key}.compiled").open("rb", buffering=0) as file:
        stored_checksum = file.read(_CHECKSUM_BYTES)
        content = file.read()
        if content and stored_checksum == _compute_checksum(content):
            return content
    return None


def write_compiled_model(key: str, content: bytes) -> None:
    """Store an entry where the disk allows, and evict the oldest ones."""
    with suppress(OSError):
        directory = get_cache_directory("openvino")
        evict_oldest_entries(directory)
        with write_atomically(directory / f"{key}.compiled") as temporary_path, temporary_path.open("wb") as file:
            file.writelines([_compute_checksum(content), content])


def evict_oldest_entries(directory: Path) -> None:
    """Make room for one more model in a cache directory."""
    paths = [path for path in directory.iterdir() if path.is_file()]
    for stale_path in sorted(paths, key=os.path.getmtime)[: 1 - _MAX_ENTRY_COUNT]:
        stale_path.unlink(missing_ok=True)


def _compute_checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)
