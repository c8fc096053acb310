"""A table as the input of `predict`: its images, its other columns, and the samples and groups that they define."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from agri_mm.annotations.label_table import MeasuredImages, read_measured_images
from agri_mm.annotations.table_columns import is_sample_heading
from agri_mm.errors import UserError
from agri_mm.fileio.cells import is_missing
from agri_mm.fileio.covariates import normalize_covariates
from agri_mm.fileio.regression_images import ImageInfo, build_image_infos
from agri_mm.fileio.tables import Table
from agri_mm.fileio.text import casefold_text, normalize_text
from agri_mm.inference.regression import RegressionPredictor
from agri_mm.inference.writers.groups import SampleLabel
from agri_mm.utils.messages import format_truncated_list


def read_table_infos(path: Path, predictor: RegressionPredictor) -> list[ImageInfo]:
    """Return the pipeline input of each image in a table. With `--by` or `--sample`, each has a `sample_label`.

    Raises:
        UserError: If the table is malformed, or lacks a column or a cell that the model or an option needs.
    """
    options = predictor.options
    by_columns, sample_columns = options.by or (), options.sample or ()
    targets = predictor.settings["targets"] if by_columns else ()
    images = read_measured_images(path, targets, group_columns=[*by_columns, *sample_columns])
    table = normalize_covariates(images.table, predictor.settings.get("covariates") or ())
    depth_directory = Path(options.depth) if options.depth else None
    infos = build_image_infos(images.names, images.paths, table, predictor.depth_column, depth_directory)
    if by_columns or sample_columns:
        groups = _read_keys(table, by_columns, "--by")
        samples = (
            _read_keys(table, sample_columns, "--sample")
            if sample_columns
            else _infer_samples(images, groups, by_columns)
        )
        for info, group, sample, measured in zip(infos, groups, samples, images.values, strict=True):
            info["sample_label"] = SampleLabel(group, sample, measured)
    return infos


def _read_keys(table: Table, names: Sequence[str], flag: str) -> list[tuple[str, ...]]:
    """Return each row's cells in the columns `names`. Spellings that differ in case or spacing become the first."""
    columns = []
    for name in names:
        if not (column := table.find_column(name)):
            choices = format_truncated_list(table.header, 30)
            raise UserError(
                f'{flag} is "{name}", and {table.path} has no such column with one value for each image. '
                f"Choose from: {choices}."
            )
        cells = table.get_texts(column)
        if "" in cells:
            raise table.build_cell_error(
                cells.index(""), column, f"leaves an image without a value of {flag}. Fill it in."
            )
        spellings: dict[str, str] = {}
        columns.append([spellings.setdefault(casefold_text(cell), normalize_text(cell)) for cell in cells])
    return [tuple(column[index] for column in columns) for index in range(len(table.rows))]


def _infer_samples(
    images: MeasuredImages, groups: Sequence[tuple[str, ...]], by_columns: Sequence[str]
) -> list[tuple[str, ...]]:
    """Join the images of one row, or of one value in all columns such as `plot`, so that they are not replicates."""
    table = images.table
    row_keys: list[tuple[str, ...]] = [(str(table.path), str(index)) for index in images.row_indices]
    excluded_columns = set(map(table.find_column, by_columns))
    columns = [heading for heading in table.header if is_sample_heading(heading) and heading not in excluded_columns]
    # A column that is unique for each row, as `id` may be, does not contradict the others.
    columns = [
        heading
        for heading in columns
        if len(set(zip(groups, table.get_texts(heading), strict=True))) < len(set(row_keys))
    ]
    keys = list(zip(*map(table.get_texts, columns), strict=True))
    if not keys or any(is_missing(cell) for key in keys for cell in key):
        return row_keys
    measurements: dict[object, set] = {}
    for group, key, values in zip(groups, keys, images.values, strict=True):
        measurements.setdefault((group, key), set()).add(np.nan_to_num(values, nan=np.inf).tobytes())
    names = " and ".join(f'"{heading}"' for heading in columns)
    if any(len(distinct) > 1 for distinct in measurements.values()):
        raise UserError(
            f"{table.path} has images with the same {names} but different measurements, so the samples are unclear. "
            "Pass --sample with the column or columns that identify one, or with the column of images."
        )
    print(f"Images with the same {names} count as one sample. --sample names another column.")
    return keys
