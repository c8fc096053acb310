"""Recognise the roles of a label table's columns."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from pathlib import Path

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.errors import UserError
from agri_mm.fileio.cells import is_missing, is_number
from agri_mm.fileio.images import is_image
from agri_mm.fileio.tables import Table, normalize_column_name
from agri_mm.utils.messages import format_count, format_truncated_list

_IMAGE_WORD = r"((image|img|photo|picture|file)s?(file|path|name|filename|id)?|path)"
_VIEW_WORD = r"[-#(]?(\d+|[a-d]|top|side|front|back|left|right|nadir|oblique)(view)?[-)]?"
_IMAGE_HEADING = re.compile(_IMAGE_WORD)
_VIEW_HEADING = re.compile(rf"({_IMAGE_WORD}|foto|bild|imagen|view|camera|rgb){_VIEW_WORD}|{_VIEW_WORD}{_IMAGE_WORD}")
_SAMPLE_HEADING = re.compile(r"((sub)?(plot|sample)|plant|quadrat|pot|tray|tree|specimen)(id|no\.?|number|name|#)?|id")
_NON_TARGET_HEADING = re.compile(r"(.*[\s_])?(id|no\.?|number)|fold|plot|block|rep|replicate|year|date|", re.IGNORECASE)
_NAME_HEADINGS = ("target_name", "variable", "trait", "measurement", "measure")
_VALUE_HEADINGS = ("target", "value", "target_value")
_BOX_HEADINGS = (
    ("xmin", "ymin", "xmax", "ymax"),
    ("minx", "miny", "maxx", "maxy"),
    ("x0", "y0", "x1", "y1"),
    ("x1", "y1", "x2", "y2"),
    ("left", "top", "right", "bottom"),
    *(
        (*position, *size)
        for position in (("x", "y"), ("left", "top"), ("xmin", "ymin"), ("cx", "cy"), ("xcenter", "ycenter"))
        for size in (("w", "h"), ("width", "height"))
    ),
    ("bbox",),
    ("regionshapeattributes",),
)
_IMAGE_SAMPLE_SIZE = 20
_NUMBER_SAMPLE_SIZE = 1000


def is_image_heading(heading: str) -> bool:
    """Return whether `heading` is a usual name for a column of images."""
    return _IMAGE_HEADING.fullmatch(normalize_column_name(heading)) is not None


def is_sample_heading(heading: str) -> bool:
    """Return whether `heading` is a usual name for the identifier of a measured unit, such as a plot or a plant."""
    return _SAMPLE_HEADING.fullmatch(normalize_column_name(heading)) is not None


def has_images(table: Table, directory: DirectoryIndex) -> bool:
    """Return whether the cells of any column name images, whatever its heading."""
    for heading, cells in _sample_cells(table).items():
        # The numbers of another sheet's plots can equal the stems of image files.
        can_be_stems = is_image_heading(heading) or not all(map(is_number, cells))
        if _has_image_suffix(cells) or (can_be_stems and _matches_images(cells, directory)):
            return True
    return False


def find_image_columns(table: Table, directory: DirectoryIndex) -> list[str]:
    """Identify the image column by its file extensions, else its heading, else the images that its cells match.

    Returns:
        One column, or several that hold views of one sample, such as `Photo 1` and `Photo 2`.

    Raises:
        UserError: There is no image column, or several that are not views.
    """
    samples = _sample_cells(table)
    heading_matches = [heading for heading in samples if is_image_heading(heading)]
    suffix_matches = [heading for heading, cells in samples.items() if _has_image_suffix(cells)]
    double_matches = [heading for heading in heading_matches if heading in suffix_matches]
    candidates = double_matches or suffix_matches or heading_matches
    if not candidates:
        candidates = [heading for heading, cells in samples.items() if _matches_images(cells, directory)]
    if len(candidates) > 1 and (image_column := table.find_column("image")):
        candidates = [image_column]

    view_columns = []
    for heading, cells in samples.items():
        is_view_heading = _VIEW_HEADING.fullmatch(normalize_column_name(heading))
        if is_view_heading and (heading in suffix_matches or _matches_images(cells, directory)):
            view_columns.append(heading)
    other_columns = [heading for heading in candidates if heading not in view_columns]
    if view_columns and len(other_columns) <= 1 and all(map(is_image_heading, other_columns)):
        return other_columns + view_columns
    if len(candidates) == 1:
        return candidates
    if not candidates:
        reason = 'no image column. Name the correct one "image"'
    else:
        reason = (
            f'several image columns ({format_truncated_list(candidates)}). Name the correct one "image", '
            'or views of one sample "image 1", "image 2"'
        )
    raise UserError(f"{table.path} has {reason}. Its columns: {format_truncated_list(table.header, 30)}.")


def find_long_columns(table: Table) -> tuple[str, str] | None:
    """Return the columns of target names and of values, or None for a wide table."""
    name_column = table.find_column(*_NAME_HEADINGS)
    value_column = table.find_column(*_VALUE_HEADINGS)
    return (name_column, value_column) if name_column and value_column else None


def get_box_key(heading: str) -> str:
    """Return the coordinate that `heading` would name in a table of boxes, such as `xmin` for `bbox_x-min`."""
    return re.sub(r"^b?box(?=.)|\W", "", normalize_column_name(heading))


def find_box_columns(table: Table) -> list[str]:
    """Return the columns that hold the coordinates of boxes, if there are any."""
    if sum(map(is_number, table.header)) >= 4 and _has_image_suffix(table.header):  # The file has no header.
        return list(filter(is_number, table.header))
    heading_by_key = {get_box_key(name): name for name in table.header}
    for keys in _BOX_HEADINGS:
        if heading_by_key.keys() >= set(keys):
            return [heading_by_key[key] for key in keys]
    return []


def is_measurement_column(table: Table, heading: str) -> bool:
    """Return whether at least half of the filled cells are numbers, in a column that is not an identifier."""
    if _NON_TARGET_HEADING.fullmatch(heading):
        return False
    column_index = table.header.index(heading)
    cells = [row[column_index] for row in table.rows[:_NUMBER_SAMPLE_SIZE]]
    filled_cells = [cell for cell in cells if not is_missing(cell)]
    return 2 * sum(map(is_number, filled_cells)) >= max(len(filled_cells), 1)


def needs_fill_down(cells: Sequence[str]) -> bool:
    """Return whether each value is written only in the first of its rows, as opposed to a few being omitted."""
    if not cells or not cells[0]:
        return False
    filled_cells = list(filter(None, cells))
    run_count = sum(bool(above) and not below for above, below in pairwise(cells))
    has_repeats = any(above and above == below for above, below in pairwise(cells))
    return not has_repeats and run_count >= max(2, len(filled_cells) / 2)


def fill_down_columns(table: Table, columns: Iterable[str]) -> tuple[Table, list[str]]:
    """Fill the empty cells of each of `columns` that `needs_fill_down`. Return the table and a warning for each."""
    warnings = []
    for column in dict.fromkeys(columns):
        cells = table.get_texts(column)
        if needs_fill_down(cells):
            empty_cells = format_count(cells.count(""), "empty cell")
            warnings.append(f'{empty_cells} in column "{column}" are filled with the value above.')
            for index in range(1, len(cells)):
                cells[index] = cells[index] or cells[index - 1]
            table = table.replace_column(column, cells)
    return table, warnings


def _sample_cells(table: Table) -> dict[str, list[str]]:
    """Return the first filled cells of each column that may name images."""
    samples = {}
    for column_index, heading in enumerate(table.header):
        if heading and not re.search("depth|mask", heading, re.IGNORECASE):
            filled_cells = (row[column_index] for row in table.rows if row[column_index])
            samples[heading] = list(islice(filled_cells, _IMAGE_SAMPLE_SIZE))
    return samples


def _has_image_suffix(cells: Sequence[str]) -> bool:
    return any(is_image(Path(cell)) for cell in cells)


def _matches_images(cells: Sequence[str], directory: DirectoryIndex) -> bool:
    return 2 * sum(map(directory.has_image, cells)) > len(cells)
