"""A CSV or TSV table with a row for each box."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from agri_mm.annotations.directory import DirectoryIndex, parse_split_name
from agri_mm.annotations.formats.common import Point, RawDataset, RawRecord, parse_stated_size, parse_stem
from agri_mm.annotations.table_columns import find_box_columns, find_image_columns, find_long_columns, get_box_key
from agri_mm.errors import UserError
from agri_mm.fileio.cells import is_missing, is_number
from agri_mm.fileio.images import read_image_size
from agri_mm.fileio.tables import Table, read_table
from agri_mm.fileio.text import normalize_text
from agri_mm.utils.messages import format_truncated_list

_CLASS_HEADINGS = ("class_name", "label_name", "category_name", "class", "label", "category", "species", "class_id")
_SCORE_HEADINGS = ("score", "confidence", "conf")
_MAX_FRACTION = 2  # A table with no larger coordinate has fractions of the image size.
_OVERSHOOT_TOLERANCE = 0.01  # As a fraction of the image size.


def read_annotations(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Read `selected_file`, or else every table of boxes in `directory`. Return None if there is none."""
    paths = directory.select_files(selected_file, ".csv", ".tsv")
    tables = []
    read_errors = []
    for path in paths:
        try:
            table = read_table(path)
        except UserError as error:
            read_errors.append(error)
            continue
        if not find_box_columns(table) or find_long_columns(table):
            continue
        has_scores = table.find_column(*_SCORE_HEADINGS)
        if selected_file or (not has_scores and (len(paths) == 1 or table.find_column(*_CLASS_HEADINGS))):
            tables.append(table)
    if read_errors and (tables or selected_file):
        raise read_errors[0]
    if not tables:
        return None

    dataset = RawDataset(format="CSV of boxes", boxes_only=boxes_only)
    for table in tables:
        _add_table(dataset, directory, table)
    dataset.add_unlabelled_images(directory)
    dataset.add_sorted_classes()
    return dataset


def _add_table(dataset: RawDataset, directory: DirectoryIndex, table: Table) -> None:
    box_columns = find_box_columns(table)
    class_column = table.find_column(*_CLASS_HEADINGS)
    if len(box_columns) != 4 or is_number(box_columns[0]) or class_column is None:
        raise UserError(
            f"{table.path} is a table of boxes, whose first row is: {format_truncated_list(table.header, 30)}. "
            "It needs the columns image, class, xmin, ymin, xmax and ymax."
        )
    values = np.column_stack([table.parse_numbers(column) for column in box_columns])
    has_box = ~np.isnan(values).all(axis=1)
    for row_index, column_index in np.argwhere(np.isnan(values) & has_box[:, None]):
        raise table.build_cell_error(row_index, box_columns[column_index], "is not a number. Complete the box.")
    class_names = list(map(normalize_text, table.get_texts(class_column)))
    for row_index in np.flatnonzero(has_box).tolist():
        if is_missing(class_names[row_index]):
            raise table.build_cell_error(row_index, class_column, "is not a class. Name one, or remove the row.")
    box_keys = list(map(get_box_key, box_columns))
    boxes = _convert_to_corners(values, box_keys).tolist()
    is_normalized = bool((values[has_box] <= _MAX_FRACTION).all())
    is_model_labelled = table.find_column(*_SCORE_HEADINGS) is not None
    stems = _parse_stems(dataset, table)
    stated_sizes = _parse_stated_sizes(table, box_columns)

    rows_by_image = _group_rows_by_image(dataset, directory, table)
    records = []
    for (image_path, split), row_indices in rows_by_image.items():
        box_indices = [index for index in row_indices if has_box[index]]
        instances = dataset.build_instances(
            [boxes[index] for index in box_indices],
            [class_names[index] for index in box_indices],
            [False] * len(box_indices),
            stems=[stems[index] for index in box_indices] if stems else (),
        )
        width, height = stated_sizes[row_indices[0]]
        record = RawRecord(
            path=image_path,
            annotation_path=table.path,
            instances=instances,
            split=split or directory.infer_split(image_path),
            stated_size=parse_stated_size(width, height, str(table.path)),
            is_normalized=is_normalized,
            is_model_labelled=is_model_labelled,
        )
        records.append(record)
    if box_keys[0] == "x":
        _check_corner_origin(dataset, records, table, box_columns)
    dataset.records += records


def _convert_to_corners(values: np.ndarray, box_keys: list[str]) -> np.ndarray:
    if box_keys[2] not in ("w", "width"):
        return values
    positions, sizes = np.hsplit(values, 2)
    if box_keys[0] in ("cx", "xcenter"):
        positions = positions - sizes / 2
    return np.hstack([positions, positions + sizes])


def _parse_stems(dataset: RawDataset, table: Table) -> list[Point | None]:
    """Return each row's stem, or nothing if the table has none that can be read."""
    if dataset.boxes_only:
        return []
    try:
        if not table.find_column("stem_x") and not table.find_column("stem_y"):
            return []
        x, y = (table.parse_numbers(column).tolist() for column in ("stem_x", "stem_y"))
    except UserError as error:
        dataset.warnings.append(f"No stems are read. {error}")
        return []
    return list(map(parse_stem, zip(x, y, strict=True)))


def _parse_stated_sizes(table: Table, box_columns: list[str]) -> list[list[float]]:
    """Return each row's image width and height, which are 0 where the table lacks them."""
    columns = [table.find_column(f"image_{side}", f"img_{side}", side) for side in ("width", "height")]
    size_columns = [column for column in columns if column and column not in box_columns]
    if len(size_columns) < 2:
        return [[0, 0]] * len(table.rows)
    sizes = np.nan_to_num(np.column_stack([table.parse_numbers(column) for column in size_columns]))
    # Beside the corners, a bare `width` and `height` may be those of the box.
    extents = [table.parse_numbers(box_columns[2 + axis]) - table.parse_numbers(box_columns[axis]) for axis in (0, 1)]
    is_box_size = np.nanmax(np.abs(sizes - np.abs(np.column_stack(extents))), initial=0) <= 1
    return (0 * sizes if is_box_size else sizes).tolist()


def _group_rows_by_image(
    dataset: RawDataset, directory: DirectoryIndex, table: Table
) -> dict[tuple[Path, str | None], list[int]]:
    """Return the row indices by image and split. Images that are not found are reported in `dataset`."""
    image_column = find_image_columns(table, directory)[0]
    file_split = directory.infer_split(table.path) or parse_split_name(table.path.stem)
    split_cells = table.get_texts("split") if table.find_column("split") else [""] * len(table.rows)
    rows_by_reference = defaultdict(list)
    for row_index, key in enumerate(zip(table.get_texts(image_column), split_cells, strict=True)):
        rows_by_reference[key].append(row_index)

    rows_by_image: dict[tuple[Path, str | None], list[int]] = defaultdict(list)
    missing_images = []
    for (reference, split_cell), row_indices in rows_by_reference.items():
        split = parse_split_name(split_cell) if split_cell else file_split
        if split_cell and split is None:
            raise table.build_cell_error(row_indices[0], "split", "is not train, val or test.")
        try:
            rows_by_image[directory.find_image(reference, table.path.parent, split), split] += row_indices
        except UserError as error:
            missing_images.append(str(table.build_cell_error(row_indices[0], image_column, str(error))))
    dataset.report_missing_images(missing_images)
    return rows_by_image


def _check_corner_origin(dataset: RawDataset, records: list[RawRecord], table: Table, box_columns: list[str]) -> None:
    """Tools differ in whether `x` and `y` are a corner or the centre. Raise if the boxes fit only as centres."""
    fits_as_corner = fits_as_centre = True
    for record in records:
        size = (1, 1) if record.is_normalized else record.stated_size or read_image_size(record.path)
        corners = record.instances.boxes.reshape(-1, 2, 2) / size
        centred_corners = corners - np.diff(corners, axis=1) / 2
        fits_as_corner &= bool((np.abs(corners - 0.5) <= 0.5 + _OVERSHOOT_TOLERANCE).all())
        fits_as_centre &= bool((np.abs(centred_corners - 0.5) <= 0.5 + _OVERSHOOT_TOLERANCE).all())
    subject = f'"{box_columns[0]}" and "{box_columns[1]}"'
    if fits_as_centre and not fits_as_corner:
        raise UserError(
            f"{table.path}: the boxes fit their images only if {subject} are centres. "
            "Name these columns cx and cy if they are, or left and top if they are not."
        )
    if fits_as_centre:
        dataset.warnings.append(
            f"{table.path.name}: {subject} are read as the top left corner. For centres, name them cx and cy."
        )
