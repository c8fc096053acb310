"""Decode every image once before training, and cache the result for as long as the file is unchanged."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import batched
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from tqdm import tqdm

from agri_mm.annotations.duplicates import THUMBNAIL_SHAPE, IndexPairs, find_duplicate_pairs
from agri_mm.errors import UserError
from agri_mm.fileio.bands import is_mostly_blue
from agri_mm.fileio.files import get_cache_directory
from agri_mm.fileio.images import read_bands, read_image_size
from agri_mm.fileio.white_level import (
    check_white_level,
    choose_white_level,
    convert_to_uint8,
    format_white_level,
    measure_brightness,
)
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.source import DataSource
from agri_mm.utils.messages import format_count, format_truncated_list

MAX_CACHE_ENTRIES = 250_000
_BATCH_SIZE = 256
_CACHE_FILE = "images-2.sqlite"
_CACHE_SCHEMA = "CREATE TABLE IF NOT EXISTS images (path BLOB UNIQUE, width, height, brightness, thumbnail, checksum)"
_DAMAGE_ERROR_CODES = sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB


class _ImageSummary(NamedTuple):
    width: int
    height: int
    brightness: float | None  # None for an 8-bit image.
    thumbnail: bytes


class _SummaryCache:
    """Image summaries by path. A damaged, full, locked or read-only database only costs time.

    A row's checksum covers its content and the file's signature, so a damaged row is a miss, as a changed file is.
    """

    def __init__(self) -> None:
        self._connection: sqlite3.Connection | None = None
        self._path: Path | None = None
        with self._handle_errors():
            self._path = get_cache_directory("checks") / _CACHE_FILE
            self._connection = sqlite3.connect(self._path, timeout=60)
            with self._connection as connection:
                connection.execute(_CACHE_SCHEMA)
                eviction = "DELETE FROM images WHERE rowid <= (SELECT max(rowid) FROM images) - ?"
                connection.execute(eviction, [MAX_CACHE_ENTRIES])

    def get_summary(self, path: Path, signature: str) -> _ImageSummary | None:
        if self._connection:
            with self._handle_errors():
                query = "SELECT width, height, brightness, thumbnail, checksum FROM images WHERE path = ?"
                if row := self._connection.execute(query, [bytes(path)]).fetchone():
                    summary = _ImageSummary(*row[:-1])
                    return summary if row[-1] == _compute_checksum(signature, summary) else None
        return None

    def put_summaries(self, entries: Sequence[tuple[Path, str, _ImageSummary]]) -> None:
        rows = [(bytes(path), *summary, _compute_checksum(signature, summary)) for path, signature, summary in entries]
        if self._connection:
            with self._handle_errors(), self._connection as connection:
                connection.executemany("REPLACE INTO images VALUES (?, ?, ?, ?, ?, ?)", rows)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _handle_errors(self) -> Iterator[None]:
        """Stop using the database after an error, and delete a damaged one so that the next run rebuilds it."""
        try:
            yield
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote damaged bytes.
            self.close()
            primary_code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if self._path and primary_code in _DAMAGE_ERROR_CODES:
                with suppress(OSError):
                    self._path.unlink()


def _compute_checksum(signature: str, summary: _ImageSummary) -> int:
    return zlib.crc32(repr((signature, *summary)).encode())


@dataclass(frozen=True, kw_only=True)
class ImageValidationResult:
    """The result of opening a dataset's images.

    Attributes:
        source: The given source, with one white level for all images of more than 8 bits.
        sizes: The upright width and height of each image, or None if it cannot be read.
        duplicate_pairs: Indices of near-duplicate images.
    """

    source: DataSource
    sizes: list[tuple[int, int] | None]
    duplicate_pairs: IndexPairs = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def validate_image_headers(paths: Sequence[Path], source: DataSource) -> ImageValidationResult:
    """Read the size of each image without decoding it. Finds neither duplicates nor a white level."""
    sizes: list[tuple[int, int] | None] = []
    read_errors = []
    for path in paths:
        try:
            sizes.append(read_image_size(path))
        except UserError as error:
            sizes.append(None)
            read_errors.append(error)
    return ImageValidationResult(source=source, sizes=sizes, errors=_summarize_read_errors(read_errors))


def validate_images(paths: Sequence[Path], source: DataSource) -> ImageValidationResult:
    """Decode each image that is not cached, and find the sizes, the white level and the near-duplicates."""
    options = source.image_options
    sizes: list[tuple[int, int] | None] = []
    brightness_by_path = {}
    read_errors = []
    thumbnails = np.zeros((len(paths), *THUMBNAIL_SHAPE), np.uint8)
    progress = tqdm(desc="Checking images", total=len(paths), unit="image", delay=2, leave=False)
    with closing(_SummaryCache()) as cache, ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool, progress:
        for batch in batched(paths, _BATCH_SIZE):
            for path, summary in zip(batch, _summarize_batch(batch, options, cache, pool), strict=True):
                if isinstance(summary, UserError):
                    read_errors.append(summary)
                    sizes.append(None)
                else:
                    thumbnails[len(sizes)].flat = np.frombuffer(summary.thumbnail, np.uint8)
                    sizes.append((summary.width, summary.height))
                    if summary.brightness is not None:
                        brightness_by_path[path] = summary.brightness
                progress.update()

    warnings = []
    errors = []
    # `predict` reads RGB files in their true colours, so a model must not learn swapped ones. One that did is tested.
    if options.bands == (3, 2, 1) != options.default_bands and is_mostly_blue(thumbnails):
        errors.append(
            "With --bands 3 2 1 the images are mostly blue, so band 1 seems to be red. Omit --bands, or pass "
            "--bands 1 2 3. If the scene really is blue, save the images in RGB order."
        )
    if brightness_by_path:
        # One range for the whole dataset, or a dark image would be brightened more than the others.
        defaults = options.default_white, options.training_brightness
        white = options.white or choose_white_level(brightness_by_path.values(), *defaults)
        source = replace(source, white=white)
        subject = f"{format_count(len(brightness_by_path), 'image')} of more than 8 bits"
        warnings.append(format_white_level(subject, white, None if options.white else options.default_white))
        if not options.white:
            read_errors += _find_white_level_errors(brightness_by_path, white)
    return ImageValidationResult(
        source=source,
        sizes=sizes,
        duplicate_pairs=find_duplicate_pairs(thumbnails),
        warnings=warnings,
        errors=errors + _summarize_read_errors(read_errors),
    )


def _summarize_read_errors(read_errors: Sequence[UserError]) -> list[str]:
    if not read_errors:
        return []
    details = format_truncated_list(read_errors, 20, "\n  ")
    return [f"{format_count(len(read_errors), 'image')} cannot be read:\n  {details}"]


def _find_white_level_errors(brightness_by_path: dict[Path, float], white: float) -> list[UserError]:
    errors = []
    for path, brightness in brightness_by_path.items():
        try:
            check_white_level(brightness, white, path)
        except UserError as error:
            errors.append(error)
    return errors


def _summarize_batch(
    paths: Sequence[Path], options: ImageOptions, cache: _SummaryCache, pool: ThreadPoolExecutor
) -> list[_ImageSummary | UserError]:
    signatures = {path: _read_file_signature(path, options) for path in paths}
    summaries: dict[Path, _ImageSummary | UserError] = {}
    for path, signature in signatures.items():
        if cached_summary := cache.get_summary(path, signature):
            summaries[path] = cached_summary

    uncached_paths = [path for path in signatures if path not in summaries]
    new_summaries = pool.map(lambda path: _summarize_image(path, options), uncached_paths)
    new_entries = []
    for path, summary in zip(uncached_paths, new_summaries, strict=True):
        summaries[path] = summary
        if not isinstance(summary, UserError):
            new_entries.append((path, signatures[path], summary))
    cache.put_summaries(new_entries)
    return [summaries[path] for path in paths]


def _read_file_signature(path: Path, options: ImageOptions) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {options.bands} {options.default_bands}"


def _summarize_image(path: Path, options: ImageOptions) -> _ImageSummary | UserError:
    try:
        width, height = read_image_size(path)
        pixels = read_bands(path, options, min_size=(96, 96))
    except UserError as error:
        return UserError(str(error))  # Without the traceback, which would keep the file's bytes alive.
    brightness = None if pixels.dtype in (np.uint8, bool) else measure_brightness(pixels)
    rgb = convert_to_uint8(pixels, 1 if brightness is None else choose_white_level([brightness]))
    thumbnail = cv2.resize(rgb, THUMBNAIL_SHAPE[:2], interpolation=cv2.INTER_AREA)
    return _ImageSummary(width, height, brightness, thumbnail.tobytes())
