"""A size-bounded disk cache of arrays, shared by processes, and the digests that key it."""

import hashlib
import os
import shutil
import sys
import zlib
from collections import defaultdict
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from agri_mm.fileio.files import get_cache_directory, write_atomically

DEFAULT_GIGABYTES = 8
RETAINED_FRACTION = 0.9  # The fraction of `max_bytes` that an eviction retains.

_CHECKSUM_SIZE = 4
_RESERVED_BYTES = 1e9  # Left free for checkpoints and results, or a tenth of a smaller disk.

# The bytes that this process may add to each directory before it measures the directory again.
_bytes_until_eviction: dict[Path, float] = defaultdict(float)
# Training reads a small window of a large memory-mapped image many times, and must not read all of it each time.
_verified_versions: set[tuple[Path, bytes, int]] = set()


class ArrayCache:
    """Arrays by key. Above `AGRI_MM_CACHE_GB` gigabytes, the least recently used ones are evicted.

    The cache never fails: a damaged entry is a miss, and an array that cannot be written is not stored. An entry is an
    npy file followed by the CRC-32 of its array.

    Args:
        name: The subdirectory of the cache directory.

    Attributes:
        directory: The entries' directory, or None if it cannot be created.
    """

    def __init__(self, name: str) -> None:
        self.directory: Path | None = None
        try:
            self.directory = get_cache_directory(name)
        except OSError as error:
            _print_write_warning_once(error.strerror)
        self.max_bytes = float(os.environ.get("AGRI_MM_CACHE_GB", DEFAULT_GIGABYTES)) * 1e9

    def get(self, key: str, memory_map: bool = False) -> np.ndarray | None:
        """Return the array stored under `key`, or None.

        With `memory_map` it is read-only and loaded on access, and a process verifies it only on its first use.
        """
        if self.directory is None:
            return None
        path = self.directory / f"{key}.npy"
        try:
            array = np.load(path, mmap_mode="r")
            with path.open("rb") as file:
                file.seek(-_CHECKSUM_SIZE, os.SEEK_END)
                checksum = file.read()
                version = path, checksum, os.fstat(file.fileno()).st_ino
            if not memory_map:
                array = np.array(array)
            if not (memory_map and version in _verified_versions) and _compute_checksum(array) != checksum:
                return None
        except MemoryError:
            raise
        except Exception:  # NumPy raises exceptions of many types for a damaged header.
            return None
        if memory_map:
            _verified_versions.add(version)
        with suppress(OSError):  # A read-only cache is still of use.
            os.utime(path)
        return array

    def put(self, key: str, array: np.ndarray) -> None:
        """Store `array` under `key`, if the disk allows."""
        if self.directory is None:
            return
        try:
            usage = shutil.disk_usage(self.directory)
            if usage.total and usage.free - array.nbytes < min(_RESERVED_BYTES, usage.total / 10):
                _print_write_warning_once("its disk is nearly full")
                return
            with write_atomically(self.directory / f"{key}.npy") as temporary_path, temporary_path.open("wb") as file:
                np.save(file, array)
                file.write(_compute_checksum(array))
            _bytes_until_eviction[self.directory] -= array.nbytes
            if _bytes_until_eviction[self.directory] < 0:
                self._evict_arrays(self.directory)
        except OSError as error:
            _print_write_warning_once(error.strerror or "a write was incomplete")

    def _evict_arrays(self, directory: Path) -> None:
        """Leave a tenth of `max_bytes` free, so that the directory is listed only once in many writes."""
        entries = []
        for path in directory.glob("*.npy"):
            with suppress(FileNotFoundError):  # Another process may be evicting too.
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_size, path))
        excess_bytes = sum(size for _, size, _ in entries) - RETAINED_FRACTION * self.max_bytes
        for _, size, path in sorted(entries):
            if excess_bytes <= 0:
                break
            path.unlink(missing_ok=True)
            excess_bytes -= size
        _bytes_until_eviction[directory] = (1 - RETAINED_FRACTION) * self.max_bytes


def _compute_checksum(array: np.ndarray) -> bytes:
    header_checksum = zlib.crc32(repr((array.shape, array.dtype.str)).encode())
    return zlib.crc32(np.ascontiguousarray(array).data, header_checksum).to_bytes(_CHECKSUM_SIZE)


@cache
def _print_write_warning_once(reason: str) -> None:
    print(
        f"The cache cannot be written ({reason}), so work is repeated. "
        "Set AGRI_MM_CACHE to a writable directory with free space.",
        file=sys.stderr,
    )


def compute_digest(*values: object) -> str:
    """Return the SHA-256 of the shape, dtype and bytes of arrays, and of the `repr` of other values."""
    digest = hashlib.sha256()
    for value in values:
        if isinstance(value, np.ndarray):
            digest.update(repr((value.shape, value.dtype.str)).encode())
            digest.update(np.ascontiguousarray(value).data)
        else:
            digest.update(f"{value!r}\0".encode())
    return digest.hexdigest()


def compute_file_digest(path: Path) -> str:
    """Return the SHA-256 of a file's content. A process reads the file again only after it has changed."""
    status = path.stat()
    return _hash_file(path.absolute(), status.st_size, status.st_mtime_ns, status.st_ctime_ns)


@lru_cache(maxsize=500_000)
def _hash_file(path: Path, *version: int) -> str:
    """Hash `path`. `version` is only part of the memoization key."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
