import zipfile
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from agri_mm.errors import UserError
from agri_mm.fileio.tables import read_table

ODS_MEDIA_TYPE = "application/vnd.oasis.opendocument.spreadsheet"


def build_workbook(rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    return workbook


def write_ods(path, rows):
    """Write one sheet. A cell is text, or the XML of a `table-cell`."""
    sheet = ""
    for row in rows:
        sheet += "<table:table-row>"
        for cell in row:
            text_cell = f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
            sheet += cell if cell.startswith("<") else text_cell
        sheet += "</table:table-row>"
    prefixes = ("office", "table", "text", "manifest")
    namespaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in prefixes)
    namespaces += ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", ODS_MEDIA_TYPE)
        archive.writestr("META-INF/manifest.xml", f"<manifest:manifest {namespaces}/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {namespaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Plots">{sheet}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def test_workbook_with_a_cover_sheet_a_title_and_merged_cells(tmp_path):
    workbook = build_workbook([["About this trial"]])
    sheet = workbook.create_sheet()
    for row in (["Trial 7"], [], ["image", "mass", "plot", "day"], [17, 1.234, "A", datetime(2024, 2, 1)], [18, "2,5"]):
        sheet.append(row)
    sheet.merge_cells("C4:C5")
    workbook.save(tmp_path / "a.xlsx")
    table = read_table(tmp_path / "a.xlsx")
    assert table.get_texts("image") == ["17", "18"]
    assert table.get_texts("plot") == ["A", "A"]
    assert table.row_numbers == [4, 5]
    assert table.parse_numbers("mass").tolist() == [1.234, 2.5]
    assert table.parse_dates("day") == [date(2024, 2, 1), None]


def test_table_that_starts_away_from_a1_keeps_row_numbers_and_merged_cells(tmp_path):
    rows = [[], [], [None, "image", "plot"], [None, "a.jpg", "A"], [None, "b.jpg"]]
    workbook = build_workbook(rows)
    workbook.active.merge_cells("C4:D5")
    workbook.active.merge_cells("F8:G9")
    workbook.save(tmp_path / "a.xlsx")
    table = read_table(tmp_path / "a.xlsx")
    assert table.row_numbers == [4, 5]
    assert table.get_texts("plot") == ["A", "A"]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_hidden_and_empty_sheets_are_skipped(tmp_path, state):
    workbook = build_workbook([["image"], ["a.jpg"]])
    workbook.create_sheet()
    hidden_sheet = workbook.create_sheet()
    for name in ("image", "x.jpg", "y.jpg"):
        hidden_sheet.append([name])
    hidden_sheet.sheet_state = state
    workbook.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx").rows == [["a.jpg"]]


def test_cell_types_become_text(tmp_path):
    values = [3.0, 0.1, True, datetime(2024, 2, 1, 10, 30), " a\u200b "]
    build_workbook([list("abcde"), values]).save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx").rows == [["3", "0.1", "True", "2024-02-01 10:30:00", "a"]]


@pytest.mark.parametrize("code", ["#DIV/0!", "#REF!", "#VALUE!"])
def test_error_cell_is_not_a_missing_value(tmp_path, code):
    build_workbook([["image", "mass"], ["a.jpg", 1], ["b.jpg", code]]).save(tmp_path / "a.xlsx")
    with pytest.raises(UserError, match=f'row 3: "{code}" in column "mass" is not a number'):
        read_table(tmp_path / "a.xlsx").parse_numbers("mass")


def test_ods_numbers_dates_and_row_numbers(tmp_path):
    number = '<table:table-cell office:value-type="float" office:value="1.234"/>'
    day = '<table:table-cell office:value-type="date" office:date-value="2024-02-01"/>'
    rows = [["<table:table-cell/>"], ["image", "mass", "day"], ["a.jpg", number, day], ["b.jpg", "2,5"]]
    table = read_table(write_ods(tmp_path / "a.ods", rows))
    assert table.row_numbers == [3, 4]
    assert table.parse_numbers("mass").tolist() == [1.234, 2.5]
    assert table.parse_dates("day") == [date(2024, 2, 1), None]


def test_ods_error_cell_is_not_a_missing_value(tmp_path):
    error = (
        '<table:table-cell table:formula="of:=1/0" office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell>'
    )
    with pytest.raises(UserError, match=r'row 2: "#DIV/0!" in column "mass" is not a number'):
        read_table(write_ods(tmp_path / "a.ods", [["image", "mass"], ["a.jpg", error]])).parse_numbers("mass")


@pytest.mark.parametrize("cell", ["XFD1048576", "XFD1300"])
def test_stray_cell_beyond_the_cell_limit_is_rejected(tmp_path, cell):
    workbook = build_workbook([["image"]])
    workbook.active[cell] = "."
    workbook.save(tmp_path / "a.xlsx")
    with pytest.raises(UserError, match='sheet "Sheet" spans more than the limit of 20,000,000 cells'):
        read_table(tmp_path / "a.xlsx")


@pytest.mark.parametrize("name", ["a.xls", "a.xlsx", "a.ods"])
def test_damaged_and_missing_workbooks_are_rejected(tmp_path, name):
    with pytest.raises(UserError, match=f"{name} cannot be read as a workbook"):
        read_table(tmp_path / name)
    (tmp_path / name).write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(UserError, match=r"Save it again as \.xlsx"):
        read_table(tmp_path / name)


def test_xls_with_a_title_merged_cells_an_error_cell_and_a_longer_hidden_sheet():
    table = read_table(Path(__file__).parent / "data" / "plots.xls")
    assert table.header == ["image", "mass", "plot", "day", "ratio"]
    assert table.rows == [["17", "1.234", "A", "2024-02-01", "#DIV/0!"], ["18", "2,5", "A", "", ""]]
    assert table.row_numbers == [4, 5]
    assert table.parse_numbers("mass").tolist() == [1.234, 2.5]


@pytest.mark.parametrize(
    ("number_format", "expected"),
    [("0%", [12.5, 7]), ("0.0%;[Red]-0.0%", [12.5, 7]), ('0.0"%"', [0.125, 0.07]), (r"0.0\%", [0.125, 0.07])],
)
def test_percentages_are_read_as_displayed(tmp_path, number_format, expected):
    workbook = openpyxl.Workbook()
    sheet = workbook.create_sheet("Cover")
    for row in (["image", "mass", "cover"], ["a.jpg", 0.5, 0.125], ["b.jpg", 0.25, 0.07]):
        sheet.append([None] * 26 + row)
    for cell in ("AC1", "AC2", "AC3", "AC9"):
        sheet[cell].number_format = number_format
    workbook.save(tmp_path / "a.xlsx")
    table = read_table(tmp_path / "a.xlsx")
    assert table.parse_numbers("cover").tolist() == expected
    assert table.parse_numbers("mass").tolist() == [0.5, 0.25]


def test_ods_fractions_under_a_percent_heading_are_ambiguous(tmp_path):
    percentage = '<table:table-cell office:value-type="percentage" office:value="0.125"/>'
    table = read_table(write_ods(tmp_path / "a.ods", [["image", "Cover (%)"], ["a.jpg", percentage]]))
    with pytest.raises(UserError, match=r"could be 0.125% or 12.5%. Save the workbook as .xlsx"):
        table.parse_numbers("Cover (%)")
