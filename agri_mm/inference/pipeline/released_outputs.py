"""Recognizing the results of releases that wrote no manifest, so that a rerun may replace them."""

import csv
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from agri_mm.fileio.files import PREDICTED_COCO_INFO, unescape_formula
from agri_mm.fileio.output_paths import is_output_directory
from agri_mm.inference.writers.tables import INSTANCE_COLUMNS, TIME_COLUMNS

_MAP_FILES = "plants.geojson", "spray.geojson", "weed_density.tif", "spray.json"
_TARGET_SUFFIXES = "", "_low", "_high", "_kg_ha", "_kg_ha_low", "_kg_ha_high"


def find_detection_outputs(table_path: Path) -> Iterator[Path]:
    """Yield the files of the detector's run that wrote `table_path`, if one did. Some may not exist."""
    header = _read_header(table_path)
    if header not in (INSTANCE_COLUMNS, INSTANCE_COLUMNS + TIME_COLUMNS):
        return
    yield table_path

    # Counts made by hand may have the same header, but they do not add up to the number of predictions.
    counts_path = table_path.with_name("counts.csv")
    time_column_count = len(header) - len(INSTANCE_COLUMNS)
    with suppress(ValueError):
        total = sum(sum(map(int, row[1 : len(row) - time_column_count])) for row in _read_rows(counts_path, 1))
        if _read_header(counts_path)[:1] == ["image"] and total == sum(1 for _ in _read_rows(table_path, 1)):
            yield counts_path
            yield from _find_image_outputs(counts_path)

    coco_path = table_path.with_name("predictions.json")
    expected_start = f'{{"info": {json.dumps(PREDICTED_COCO_INFO)}'.encode()
    with suppress(OSError), coco_path.open("rb") as file:
        if file.read(len(expected_start)) == expected_start:
            yield coco_path


def find_regression_outputs(table_path: Path, targets: Sequence[str]) -> Iterator[Path]:
    """Yield the files of the run that predicted `targets` into `table_path`, if one did. Some may not exist."""
    header = _read_header(table_path)
    known_columns = {"image", "note", *(target + suffix for target in targets for suffix in _TARGET_SUFFIXES)}
    if header[:1] != ["image"] or not set(targets) <= set(header) <= known_columns:
        return
    yield table_path
    yield from _find_image_outputs(table_path)
    submission_path = table_path.with_name("submission.csv")
    if _read_header(submission_path) == ["sample_id", "target"]:
        expected_row_count = len(targets) * sum(1 for _ in _read_rows(table_path, 1))
        if sum(1 for _ in _read_rows(submission_path, 1)) == expected_row_count:
            yield submission_path


def _find_image_outputs(table_path: Path) -> Iterator[Path]:
    """Yield the possible visualizations and maps of the images in the first column."""
    names = {row[0] for row in _read_rows(table_path, 1) if row}
    visualization_directory = table_path.with_name("pictures")
    if is_output_directory(visualization_directory):
        for path in visualization_directory.rglob("*"):
            name = path.relative_to(visualization_directory).as_posix()
            if path.suffix.lower() in (".jpg", ".jpeg", ".mp4") and {name, name.removesuffix(path.suffix)} & names:
                yield path
    map_directory = table_path.with_name("maps")
    if is_output_directory(map_directory):
        for path in map_directory.rglob("*"):
            if path.name in _MAP_FILES and path.parent.relative_to(map_directory).as_posix() in names:
                yield path


def _read_header(path: Path) -> list[str]:
    return next(_read_rows(path), [])


def _read_rows(path: Path, start: int = 0) -> Iterator[list[str]]:
    with suppress(OSError, UnicodeError, csv.Error), path.open(newline="", encoding="utf-8") as file:
        for index, row in enumerate(csv.reader(file)):
            if index >= start:
                yield list(map(unescape_formula, row))
