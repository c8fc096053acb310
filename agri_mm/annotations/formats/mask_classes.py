"""What the values of mask images mean: a class, the background, or void, which is not labelled."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.formats.mask_pixels import format_value, pack_colour
from agri_mm.annotations.formats.yolo_config import read_config
from agri_mm.errors import UserError
from agri_mm.fileio.tables import read_table
from agri_mm.fileio.text import normalize_text, read_text
from agri_mm.utils.messages import format_truncated_list

CLASS_FILE_PATTERN = re.compile(
    r"(label_?map|_?classes|class_(names|dict)|label_(colou?rs|class_dict))\.(txt|csv)|labels\.txt|data\.yaml",
    re.IGNORECASE,
)
VOID_VALUES = frozenset({255, 65535, pack_colour(224, 224, 192)})  # The last is index 255 of Pascal VOC's palette.
_BINARY_CLASS_NAME = "foreground"
_MAX_FIRST_INDEX = 20  # Values that start higher are grey levels, such as 128 and 255, of which none is void.
_BACKGROUND_PATTERN = re.compile(r"_*(background|bg)_*", re.IGNORECASE)
_ZERO_BACKGROUND_PATTERN = re.compile(r"soil|ground|none|unlabell?ed", re.IGNORECASE)
_VOID_PATTERN = re.compile(r"_*(void|ignore|unlabell?ed)_*", re.IGNORECASE)
_COLOUR = r"(?P<value>\d{1,3}[,\s]+\d{1,3}[,\s]+\d{1,3})"
_LINE_PATTERNS = (
    rf"(?P<name>[^:]+):\s*({_COLOUR}\s*(:.*)?|:.*)",  # CVAT's name:colour:parts:actions, whose colour is optional.
    rf"{_COLOUR}[,\s]+(?P<name>.+)",
    rf"(?P<name>.+?)[,\s]+{_COLOUR}",
    r"(?P<value>\d{1,5})[:=,\s]+(?P<name>.+)",
    r"(?P<name>.+?)\s*[:=,]\s*(?P<value>\d{1,5})",
)

type _Entry = tuple[str, tuple[int, ...]]  # A name, with no number, a value, or red, green and blue.


@dataclass(frozen=True)
class ClassList:
    """A file that names the values of masks.

    Attributes:
        path: None if the dataset has no such file.
        name_by_value: In the order of the file.
        colours: The values that the file gives as colours.
        is_offset_assumed: Whether the file has no values and no background, so that its names are numbered from 1.
    """

    path: Path | None = field(default=None, compare=False)
    name_by_value: dict[int, str] = field(default_factory=dict)
    colours: frozenset[int] = frozenset()
    is_offset_assumed: bool = False

    def is_background(self, value: int) -> bool:
        if (name := self.name_by_value.get(value)) is None:
            return value == 0
        return bool(_BACKGROUND_PATTERN.fullmatch(name) or (value == 0 and _ZERO_BACKGROUND_PATTERN.fullmatch(name)))

    def may_be_void(self, value: int) -> bool:
        if (name := self.name_by_value.get(value)) is None:
            return value in VOID_VALUES
        return bool(_VOID_PATTERN.fullmatch(name))

    def resolve_names(self, path_by_value: dict[int, Path]) -> dict[int, str | None]:
        """Return the class of each value in the order of the classes, or None for void.

        Args:
            path_by_value: The values of all masks except the background, each with a mask that has it.

        Raises:
            UserError: The file does not name a value, or its numbering is ambiguous.
        """
        names: dict[int, str | None] = {
            value: None if self.may_be_void(value) else name
            for value, name in self.name_by_value.items()
            if not self.is_background(value)
        }
        class_names = list(dict.fromkeys(filter(None, names.values())))
        values = sorted(path_by_value)
        if values in ([255], [65535]) and values[0] not in names and len(class_names) <= 1:
            return {values[0]: class_names[0] if class_names else _BINARY_CLASS_NAME}
        class_values = [value for value in values if not self.may_be_void(value)]
        if self.path is None:
            has_indices = min(class_values, default=0) <= _MAX_FIRST_INDEX
            void_values = VOID_VALUES if has_indices else VOID_VALUES - {255, 65535}
            return {value: None if value in void_values else format_value(value) for value in values}

        for value in class_values or values:
            if value not in names:
                listed = [f"{format_value(value)} {name}" for value, name in self.name_by_value.items()]
                raise UserError(
                    f"{path_by_value[value]} has the value {format_value(value)}, which {self.path} does not name. "
                    f"It names {format_truncated_list(listed, 20)}. Add the value, or correct the mask."
                )
        if self.is_offset_assumed and class_values and max(class_values) < len(self.name_by_value):
            raise UserError(
                f'{self.path}: "{self.name_by_value[1]}" may have the value 0 or 1. If 0 is the background, list '
                '"background" first.'
            )
        return names | dict.fromkeys(value for value in values if value not in names)


def read_class_list(directory: DirectoryIndex, selected_file: Path | None) -> ClassList:
    """Read `selected_file`, or else the class files in `directory`, which must agree."""
    paths = [path for path in directory.file_paths if CLASS_FILE_PATTERN.fullmatch(path.name)]
    class_lists = [
        _build_class_list(path, entries)
        for path in ([selected_file] if selected_file else paths)
        if (entries := _read_entries(path))
    ]
    for class_list in class_lists[1:]:
        if class_list != class_lists[0]:
            raise UserError(f"{class_lists[0].path} and {class_list.path} list different classes. Pass one of them.")
    return class_lists[0] if class_lists else ClassList()


def _read_entries(path: Path) -> list[_Entry]:
    if path.suffix.lower() == ".csv":
        return _read_table_entries(path)
    if path.suffix.lower() == ".yaml":
        config = read_config(path)
        names = config.parse_class_names() if config else {}
        is_sequence = sorted(names) == list(range(len(names)))
        return [(name, () if is_sequence else (value,)) for value, name in sorted(names.items())]
    lines = [line for line in map(normalize_text, read_text(path).splitlines()) if line and not line.startswith("#")]
    for pattern in _LINE_PATTERNS:
        matches = [match for line in lines if (match := re.fullmatch(pattern, line))]
        if len(matches) == len(lines):
            return [(match["name"].strip(), _parse_numbers(match["value"] or "")) for match in matches]
    if any(re.search(r":|\d[,\s]+\d", line) for line in lines):
        unmatched_lines = [[line for line in lines if not re.fullmatch(pattern, line)] for pattern in _LINE_PATTERNS]
        raise UserError(
            f'{path}: "{min(unmatched_lines, key=len)[0]}" has an unexpected form. Write every line as '
            "name:red,green,blue, or every line as a value and a name, or every line as a name alone."
        )
    return [(line, ()) for line in lines if line != "__ignore__"]  # LabelMe does not count that line.


def _parse_numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))


def _read_table_entries(path: Path) -> list[_Entry]:
    table = read_table(path)
    name_column = table.find_column("class_name", "name", "class", "label")
    columns = [table.find_column(channel, channel[0]) for channel in ("red", "green", "blue")]
    if not all(columns):
        columns = [table.find_column("pixel_value", "value", "index", "id", "class_id")]
    if not name_column or not all(columns):
        raise UserError(
            f"{path} has the columns {format_truncated_list(table.header, 10)}. It needs class, and either "
            "pixel value or r, g and b."
        )
    numbers = []
    for column in filter(None, columns):
        numbers.append(table.parse_numbers(column).tolist())
        for row_index, number in enumerate(numbers[-1]):
            if not (number >= 0 and number.is_integer()):
                raise table.build_cell_error(row_index, column, "is not a pixel value. Write an integer from 0.")
    names = list(map(normalize_text, table.get_texts(name_column)))
    if "" in names:
        raise table.build_cell_error(names.index(""), name_column, "is not a class. Name one, or remove the row.")
    return [(name, tuple(map(int, row))) for name, *row in zip(names, *numbers, strict=True)]


def _build_class_list(path: Path, entries: Sequence[_Entry]) -> ClassList:
    names = [name for name, _ in entries]
    if not any(numbers for _, numbers in entries):
        if _has_background(names[1:]):
            raise UserError(f'{path} does not list the background first. Write each value, as in "0 background".')
        has_background = _has_background(names) or bool(_ZERO_BACKGROUND_PATTERN.fullmatch(names[0]))
        return ClassList(path, dict(enumerate(names, 0 if has_background else 1)), frozenset(), not has_background)

    name_by_value: dict[int, str] = {}
    for name, numbers in entries:
        if len(numbers) == 3 and max(numbers) > 255:
            raise UserError(f'{path}: the colour of "{name}" is {numbers}. Write three numbers from 0 to 255.')
        if numbers:
            value = pack_colour(*numbers) if len(numbers) == 3 else numbers[0]
            if name_by_value.setdefault(value, name) != name:
                raise UserError(
                    f'{path}: "{name_by_value[value]}" and "{name}" share the value {format_value(value)}. '
                    "Give each its own."
                )
    colours = frozenset(name_by_value if any(len(numbers) == 3 for _, numbers in entries) else ())
    class_list = ClassList(path, name_by_value, colours)
    if not (class_list.is_background(0) or class_list.may_be_void(0) or _has_background(names)):
        raise UserError(
            f'{path} names no background, and gives 0 to "{name_by_value[0]}". Name the value of the soil "background".'
        )
    if colours:  # Single-channel masks hold indices, from the background.
        class_names = [name for name in names if not _has_background([name]) and name != name_by_value.get(0)]
        for index, name in enumerate(class_names, 1):
            name_by_value.setdefault(index, name)
    return class_list


def _has_background(names: Collection[str]) -> bool:
    return any(map(_BACKGROUND_PATTERN.fullmatch, names))
