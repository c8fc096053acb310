"""Read and validate a regression dataset, which is a table of images and their target values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from agri_mm.annotations.directory import DirectoryIndex, parse_split_name
from agri_mm.annotations.duplicates import IndexPairs
from agri_mm.annotations.groups import assign_groups, combine_group_keys, compute_group_keys
from agri_mm.annotations.image_validation import validate_images
from agri_mm.annotations.table_images import ImageRows, match_image_rows
from agri_mm.annotations.table_samples import find_repeated_identifier, find_sample_pairs, pair_equal_keys
from agri_mm.annotations.table_sheets import read_image_sheets, read_label_sheets
from agri_mm.annotations.table_targets import ParsedTargets, parse_available_targets, parse_targets
from agri_mm.errors import UserError
from agri_mm.fileio.cells import is_number, parse_date_candidates
from agri_mm.fileio.tables import TABLE_SUFFIXES, Table
from agri_mm.fileio.text import casefold_text, normalize_text
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.source import DataSource
from agri_mm.utils.messages import format_count, format_truncated_list


def read_label_table(
    source: DataSource, default_targets: Sequence[str] = (), default_group: str | None = None
) -> DatasetIndex:
    """Read a label table that must have no errors. The arguments are those of `inspect_label_table`.

    Raises:
        UserError: The table or one of its images has an error.
    """
    dataset = inspect_label_table(source, default_targets, default_group)
    dataset.raise_errors()
    return dataset


def inspect_label_table(
    source: DataSource,
    default_targets: Sequence[str] = (),
    default_group: str | None = None,
    *,
    all_targets: bool = False,
) -> DatasetIndex:
    """Read a label table, validate and group its images, and list their errors instead of raising them.

    Args:
        source: The table or its directory, with the data options.
        default_targets: Used if `source` names no targets and the table has any of these. Otherwise the targets are
            all of a long table's, or a wide table's only numeric column.
        default_group: Used if `source` names no group and the table has this column.
        all_targets: Whether to fall back on all numeric columns of a wide table.

    Returns:
        The dataset's index, in order of first appearance. An image that is missing or unreadable has no record.

    Raises:
        UserError: The table is malformed, or its targets or groups cannot be determined.
    """
    if source.extra_paths:
        raise UserError(f"--data is given {len(source.paths)} times, but tables are not merged. Pass one table.")
    table_path = find_table(source.path)
    if table_path is None:
        raise UserError(f"{source.path} is not a label table. Pass a CSV, TSV or xlsx file with an image column.")
    directory = DirectoryIndex.from_label_directory(table_path.parent)
    table, sheet_warnings = read_label_sheets(table_path, directory, source, default_targets)
    group_rule = source.group or (default_group and table.find_column(default_group))
    group_rules = replace(source, group=group_rule).group_rules
    image_rows = match_image_rows(table, directory, list(filter(None, map(table.find_column, group_rules))))
    targets = parse_targets(image_rows, source, default_targets, all_targets)
    target_warnings, target_errors = _check_missing_values(targets, table_path)
    image_table = image_rows.build_image_table(targets.columns)

    validation = validate_images(image_rows.paths, source)
    groups, group_warnings = _group_images(image_rows, image_table, targets, group_rules, validation.duplicate_pairs)
    duplicate_warnings = _describe_duplicates(image_rows.names, validation.duplicate_pairs)
    split_names = _parse_split_column(image_table)

    records = []
    readable_indices = []
    for index, size in enumerate(validation.sizes):
        if size is None:
            continue
        record = ImageRecord(
            name=image_rows.names[index],
            path=image_rows.paths[index],
            size=size,
            group=groups[index],
            split=split_names[index],
            targets=targets.values[index],
            metadata=dict(zip(image_table.header, image_table.rows[index], strict=True)),
        )
        records.append(record)
        readable_indices.append(index)
    return DatasetIndex(
        records=records,
        label_names=targets.names,
        source=replace(validation.source, group=group_rule),
        format="table",
        listed_count=len(image_rows.names),
        warnings=[
            *sheet_warnings,
            *image_rows.warnings,
            *target_warnings,
            *targets.warnings,
            *group_warnings,
            *duplicate_warnings,
            *validation.warnings,
        ],
        errors=image_rows.errors + target_errors + validation.errors,
        table=image_table.select_rows(readable_indices),
    )


@dataclass(frozen=True)
class MeasuredImages:
    """The images of a table that need not have labels.

    Attributes:
        names: The name of each image.
        paths: Its file.
        table: Its row, without the columns that differ between its rows, as those of a long table do.
        row_indices: The index of its first row in the file. Images that one row names share it.
        values: (images, targets), with NaN where there is no label.
    """

    names: list[str]
    paths: list[Path]
    table: Table
    row_indices: list[int]
    values: np.ndarray


def read_measured_images(
    path: str | Path, targets: Sequence[str] = (), sheets: Sequence[str] = (), group_columns: Sequence[str] = ()
) -> MeasuredImages:
    """Read a table of images, and whatever labels of `targets` it has. No image is opened.

    Args:
        path: The table.
        targets: The labels to look for.
        sheets: The sheets to read. By default, all that name images.
        group_columns: Columns to fill down where they need it.

    Raises:
        UserError: The table is malformed, or one of its images is not found.
    """
    directory = DirectoryIndex.from_label_directory(Path(path).parent)
    if sheets:
        table, _ = read_label_sheets(Path(path), directory, DataSource(str(path), sheets=tuple(sheets)), targets)
    else:
        table = read_image_sheets(Path(path), directory)
    image_rows = match_image_rows(table, directory, list(filter(None, map(table.find_column, group_columns))))
    if image_rows.errors:
        raise UserError("\n".join(image_rows.errors))
    image_indices = image_rows.image_indices.tolist()
    varying_columns = [
        heading
        for heading, cells in zip(image_rows.table.header, zip(*image_rows.table.rows, strict=True), strict=True)
        if len(set(zip(image_indices, cells, strict=True))) > len(image_rows.names)
    ]
    first_rows = np.unique(image_indices, return_index=True)[1]
    return MeasuredImages(
        names=image_rows.names,
        paths=image_rows.paths,
        table=image_rows.build_image_table(varying_columns),
        row_indices=[image_rows.original_row_indices[row] for row in first_rows],
        values=parse_available_targets(image_rows, targets),
    )


def find_table(path: str | Path) -> Path | None:
    """Return `path` if it is a table. For a directory, return its `train` or `labels` table, or its only one.

    Raises:
        UserError: The directory has several candidates.
    """
    path = Path(path).expanduser()
    if not path.is_dir():
        return path if path.suffix.lower() in TABLE_SUFFIXES else None
    suffixes = TABLE_SUFFIXES - {".txt"}
    table_paths = sorted(child for child in path.glob("[!.~]*") if child.suffix.lower() in suffixes)
    table_paths = [child for child in table_paths if child.stem.lower() in ("train", "labels")] or table_paths
    if len(table_paths) > 1:
        file_names = [child.name for child in table_paths]
        raise UserError(f"{path} has several tables: {format_truncated_list(file_names)}. Pass one of them.")
    return table_paths[0] if table_paths else None


def _check_missing_values(targets: ParsedTargets, table_path: Path) -> tuple[list[str], list[str]]:
    """Return a warning for each target with some missing values, and an error for each with no values."""
    warnings = []
    errors = []
    missing_counts = np.isnan(targets.values).sum(axis=0).tolist()
    for name, missing_count in zip(targets.names, missing_counts, strict=True):
        if missing_count == len(targets.values):
            errors.append(f'{table_path} has no value of "{name}". If they are formulas, open and save the file.')
        elif missing_count:
            warnings.append(
                f'"{name}" is missing for {format_count(missing_count, "image")}, excluded from its loss and scores.'
            )
    return warnings, errors


def _group_images(
    image_rows: ImageRows,
    image_table: Table,
    targets: ParsedTargets,
    rules: Sequence[str],
    duplicate_pairs: IndexPairs,
) -> tuple[list[str], list[str]]:
    """Return the group of each image, which joins `rules`, samples and near-duplicates, and warnings."""
    names = [image_rows.directory.get_relative_name(path) for path in image_rows.paths]
    if list(rules) == ["none"] and not image_rows.table.find_column("none"):
        return assign_groups(names, "none"), []
    row_pairs = pair_equal_keys(zip(image_rows.image_indices.tolist(), image_rows.original_row_indices, strict=True))
    label_pairs, evidence = find_sample_pairs(image_table, targets.values)
    keys = combine_group_keys([_compute_rule_keys(image_rows, names, rule) for rule in rules])
    groups = assign_groups(names, values=keys, duplicate_pairs=[*duplicate_pairs, *row_pairs, *label_pairs])

    warnings = []
    if sample_pairs := row_pairs + label_pairs:
        reason = f"with {evidence}" if set(label_pairs) - set(row_pairs) else "in the same row"
        image_count = format_count(len(set().union(*sample_pairs)), "image")
        warnings.append(
            f"Images {reason} are one sample, and are kept in one group: {image_count}. --group none disables that."
        )
    if not rules and (column := find_repeated_identifier(image_table, groups)):
        warnings.append(
            f'Images with the same "{column}" have different labels, so they are separate samples. '
            f'To score on values of "{column}" that training has not seen, pass --group "{column}".'
        )
    return groups, warnings


def _compute_rule_keys(image_rows: ImageRows, names: Sequence[str], rule: str) -> list[str]:
    """Return the cells of the column `rule` if the table has it. Otherwise it is a rule for `assign_groups`."""
    table = image_rows.table
    if table.find_column(rule):
        return _parse_group_column(image_rows, rule)
    try:
        return compute_group_keys(names, rule)
    except UserError as error:
        column_list = format_truncated_list(table.header, 30)
        raise UserError(f"{error} The columns of {table.path.name} are: {column_list}.") from error


def _parse_group_column(image_rows: ImageRows, column: str) -> list[str]:
    """Return the group of each image. Spellings of one date, or of one word in different case, are one group."""
    table = image_rows.table
    cells = table.get_texts(column)
    if "" in cells:
        raise table.build_cell_error(cells.index(""), column, "leaves an image without a group. Fill it in.")
    if all(parse_date_candidates(cell) and not is_number(cell) for cell in set(cells)):
        cells = [str(date) for date in table.parse_dates(column)]
    spelling_by_key: dict[str, str] = {}
    group_by_image: dict[int, str] = {}
    for row_index, (image_index, cell) in enumerate(zip(image_rows.image_indices.tolist(), cells, strict=True)):
        group = spelling_by_key.setdefault(casefold_text(cell), normalize_text(cell))
        first_group = group_by_image.setdefault(image_index, group)
        if first_group != group:
            reason = f'differs from "{first_group}" for the same image above. Keep one.'
            raise table.build_cell_error(row_index, column, reason)
    return list(group_by_image.values())


def _describe_duplicates(names: Sequence[str], duplicate_pairs: IndexPairs) -> list[str]:
    if not duplicate_pairs:
        return []
    descriptions = [f"{names[first]} and {names[second]}" for first, second in duplicate_pairs]
    return [f"Near-duplicate images, kept together in every split: {format_truncated_list(descriptions, 3, '; ')}."]


def _parse_split_column(image_table: Table) -> list[str | None]:
    """Return the split of each image from the column `split`, or None where it states none."""
    if not image_table.find_column("split"):
        return [None] * len(image_table.rows)
    cells = image_table.get_texts("split")
    split_names = [parse_split_name(cell) for cell in cells]
    if not any(split_names):  # The column is the factor of a split-plot design.
        return split_names
    for row_index, (cell, split_name) in enumerate(zip(cells, split_names, strict=True)):
        if cell and not split_name:
            reason = "is not train, val or test. Write one of those, or rename the column."
            raise image_table.build_cell_error(row_index, "split", reason)
    return split_names
