"""Finding the cells that an .xlsx file shows as percentages. calamine does not report number formats."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

_BUILTIN_PERCENT_FORMAT_IDS = frozenset({"9", "10"})
# A percent sign that is quoted, escaped or used as padding does not multiply the value by 100.
_FORMAT_LITERAL = re.compile(r'"[^"]*"|[\\_*].')
_STYLES_MEMBER = "xl/styles.xml"


def find_percent_cells(path: Path, sheet_name: str) -> Iterator[tuple[int, int]]:
    """Yield the zero-based (row, column) of each cell of a sheet that has a percentage format."""
    with zipfile.ZipFile(path) as archive:
        style_ids = _read_percent_style_ids(archive)
        if not style_ids:
            return
        row_index = -1
        with archive.open(_find_sheet_member(archive, sheet_name)) as file:
            for _, element in ElementTree.iterparse(file):
                if element.tag.rpartition("}")[2] != "row":
                    continue
                row_index = int(element.get("r", row_index + 2)) - 1  # Without `r`, an element follows the previous.
                column_index = -1
                for cell in element:
                    reference = cell.get("r")
                    column_index = _parse_column_index(reference) if reference else column_index + 1
                    if cell.get("s", "0") in style_ids:
                        yield row_index, column_index
                element.clear()


def _read_percent_style_ids(archive: zipfile.ZipFile) -> set[str]:
    if _STYLES_MEMBER not in archive.namelist():
        return set()
    styles = ElementTree.fromstring(archive.read(_STYLES_MEMBER))
    format_ids = set(_BUILTIN_PERCENT_FORMAT_IDS)
    for number_format in styles.iterfind("{*}numFmts/{*}numFmt"):
        if "%" in _FORMAT_LITERAL.sub("", number_format.get("formatCode", "")):
            format_ids.add(number_format.attrib["numFmtId"])
    cell_styles = styles.iterfind("{*}cellXfs/{*}xf")
    return {str(index) for index, style in enumerate(cell_styles) if style.get("numFmtId") in format_ids}


def _find_sheet_member(archive: zipfile.ZipFile, sheet_name: str) -> str:
    workbook = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    relationships = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    sheet = {element.get("name"): element for element in workbook.iterfind("{*}sheets/{*}sheet")}[sheet_name]
    relationship_id = next(value for name, value in sheet.items() if name.endswith("}id"))
    target = {element.get("Id"): element.attrib["Target"] for element in relationships}[relationship_id]
    return "xl/" + target.removeprefix("/").removeprefix("xl/")


def _parse_column_index(reference: str) -> int:
    """Return 0 for A1 and 27 for AB1."""
    number = 0
    for letter in filter(str.isalpha, reference.upper()):
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1
