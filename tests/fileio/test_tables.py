import csv
import io
from datetime import date

import numpy as np
import openpyxl
import pytest

from agri_mm.errors import UserError
from agri_mm.fileio import tables
from agri_mm.fileio.files import write_csv
from agri_mm.fileio.tables import read_table

CLEAN = "image,Größe (g),plot\nmaïs 1.jpg,12.7,A\nb.jpg,0,B\nc.jpg,1234.5,B\n"
GERMAN = CLEAN.replace(",", ";").replace("12.7", "12,7").replace("1234.5", "1.234,5")
SAVED_VARIANTS = {
    "clean": CLEAN.encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "decimal commas": GERMAN.encode("cp1252"),
    "declared separator": f"sep=;\n{GERMAN}".encode(),
    "quoted decimal commas": CLEAN.replace("12.7", '"12,7"').replace("1234.5", '"1 234,5"').encode(),
    "thousands": CLEAN.replace("1234.5", '"1,234.5"').encode(),
    "title": f"Trial 7,,\nDate:,2024-05-01,\n,,\n{CLEAN}".encode(),
    "title with commas": f"Harvest, north field, by Ana\n\n{GERMAN}".encode(),
    "title as wide as the table": f"Harvest, north field, May\n\n{CLEAN}".encode(),
    "two header rows": f"Details,Values,\n{CLEAN}".encode(),
    "empty rows": CLEAN.replace("\n", "\n,,\n\n").encode(),
    "spaces and case": CLEAN.replace("image,Größe (g)", " IMAGE ,größe  (G)").replace(",", " , ").encode(),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()).encode(),
    "left by exports": CLEAN.replace("b.jpg", "\x1b[32mb.jpg\x1b[0m\0").encode(),
    "full width": CLEAN.replace("12.7", "\uff11\uff12\uff0e\uff17").replace("(g)", "\uff08g\uff09").encode(),
    "joined files": CLEAN.replace("b.jpg", "image,Größe (g),plot\nb.jpg").encode(),
}


@pytest.fixture
def parse_table(tmp_path):
    def parse_content(content):
        (tmp_path / "plots.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(tmp_path / "plots.csv")

    return parse_content


@pytest.mark.parametrize("variant", SAVED_VARIANTS)
def test_saved_variants_read_as_the_clean_file(parse_table, variant):
    table = parse_table(SAVED_VARIANTS[variant])
    assert table.get_texts("image") == ["maïs 1.jpg", "b.jpg", "c.jpg"]
    assert table.parse_numbers("Größe (g)").tolist() == [12.7, 0, 1234.5]


@pytest.mark.parametrize(
    ("content", "expected_row"),
    [
        ("Trial 7, north\nBy Ana, May\n\nimage;mass\na;1,5\nb;2,5\n", ["a", "1,5"]),
        ("image;mass (g, fresh)\na;1,5\nb;2,5\n", ["a", "1,5"]),
        ("image,tags\na,x;y\nb,x;z\nc,y;z\n", ["a", "x;y"]),
        ('image,"tags; all"\na,"x;y;z"\nb,x\n', ["a", "x;y;z"]),
        ("image\tnote\na\tx, y; z\nb\tx, y; z\n", ["a", "x, y; z"]),
        ("image|mass\na|1,5\nb|2\n", ["a", "1,5"]),
        ("image\na\nb\n", ["a"]),
    ],
)
def test_delimiter_is_distinguished_from_punctuation_inside_cells(parse_table, content, expected_row):
    assert parse_table(content).rows[0] == expected_row


@pytest.mark.parametrize("seed", range(40))
def test_written_tables_are_read_back_with_any_delimiter(parse_table, seed):
    rng = np.random.default_rng(seed)
    cells = ["12", "1,5", "0.25", "north, wet", "x;y", "a|b", 'say "hi"', "two\nlines", ""]
    header = ["image", *(f"column {index}" for index in range(rng.integers(1, 5)))]
    rows = [[f"{row}.jpg", *rng.choice(cells, len(header) - 1).tolist()] for row in range(rng.integers(1, 30))]
    text = io.StringIO()
    csv.writer(text, delimiter=",;\t|"[seed % 4]).writerows([header, *rows])
    table = parse_table(text.getvalue())
    assert (table.header, table.rows) == (header, rows)


def test_empty_cells_are_missing_and_never_zero(parse_table):
    table = parse_table("image,mass\na,\nb,0\nc,NA\nd\ne,\u22122e-1\n")
    np.testing.assert_array_equal(table.parse_numbers("mass"), [np.nan, 0, np.nan, np.nan, -0.2])


@pytest.mark.parametrize("cell", ["n/a?", "12 g", "<0.1", "?", "%", "inf", "1e999", "#DIV/0!", "1.2.3", "1_0"])
def test_text_among_numbers_is_named_by_row_and_column(parse_table, cell):
    with pytest.raises(UserError) as error_info:
        parse_table(f"Trial\n\nimage,Fresh weight (g)\na,1\nb,{cell}\n").parse_numbers("fresh_weight(g)")
    assert f'plots.csv, row 5: "{cell}" in column "Fresh weight (g)" is not a number' in str(error_info.value)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("image,m\na,1.234\nb,5\n", 1.234),
        ("image;m\na;1,234\nb;5\n", 1.234),
        ("image;m\na;1.234\nb;5,5\n", 1234),
        ("image;m;h\na;1.234;0.5\nb;5;1\n", 1.234),
        ('image,m\na,"1,234"\nb,5.5\n', 1234),
        ('image,m\na,"1,234"\nb,5\n', None),
        ("image;m\na;1.234\nb;5\n", None),
        ('image,m\na,"1,234"\nb,5.5\nc,"2,5"\n', None),
    ],
)
def test_three_digits_after_a_separator_are_resolved_by_the_table_or_rejected(parse_table, content, expected):
    if expected is None:
        with pytest.raises(UserError, match=r"row 2.*could be 1.234 or 1234"):
            parse_table(content).parse_numbers("m")
    else:
        assert parse_table(content).parse_numbers("m")[0] == expected


@pytest.mark.parametrize(
    "cells",
    [
        ("2015/9/4", "2015/9/30"),
        ("04.09.2015", "30.09.2015"),
        ("9/4/15", "9/30/15"),
        ("4-Sep-15", "30 September 2015"),
        ("2015-09-04T10:30:00Z", "2015-09-30 08:00"),
    ],
)
def test_date_formats(parse_table, cells):
    assert parse_table("image,day\na,{}\nb,{}\n".format(*cells)).parse_dates("day") == [
        date(2015, 9, 4),
        date(2015, 9, 30),
    ]


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (("01/01/2024", "01/02/2024"), "could be day-first or month-first"),
        (("13/01/2024", "01/13/2024"), "has day and month in another order"),
        (("2024-01-01", "spring"), "is not a date"),
    ],
)
def test_ambiguous_and_invalid_dates_are_named_by_row_and_column(parse_table, cells, reason):
    with pytest.raises(UserError, match=f'row 3: "{cells[1]}" in column "day" {reason}'):
        parse_table("image,day\na,{}\nb,{}\n".format(*cells)).parse_dates("day")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("image,mass\na.jpg,12,7\nb.jpg,3\nc.jpg,4\n", "row 2 has 3 cells and the header has 2"),
        ('image,mass,note\na.jpg,1,"tall\nb.jpg,3,\n', "stray quote"),
        ("image,mass,mass\na.jpg,1,2\n", '2 columns named "mass"'),
        ("image,weight\na.jpg,1\n", 'no column "mass". Its columns are: image, weight'),
        ("\n\n", "is empty"),
    ],
)
def test_invalid_tables_raise_specific_errors(parse_table, content, message):
    with pytest.raises(UserError, match=message):
        parse_table(content).parse_numbers("mass")


def test_escaped_formulas_round_trip(tmp_path):
    write_csv(tmp_path / "a.csv", ["image", "fold"], [["=1+1.jpg", 0], ["<b>,\n.jpg", 1]])
    assert read_table(tmp_path / "a.csv").get_texts("image") == ["=1+1.jpg", "<b>,\n.jpg"]


def test_size_limit_applies_to_text_and_to_the_unpacked_workbook(tmp_path, parse_table, monkeypatch):
    workbook = openpyxl.Workbook()
    for index in range(100):
        workbook.active.append(["x" * 20_000 + str(index)])
    workbook.save(tmp_path / "a.xlsx")
    monkeypatch.setattr(tables, "MAX_TABLE_BYTES", 10**6)
    for read in (lambda: read_table(tmp_path / "a.xlsx"), lambda: parse_table("a,b\n" * 500_000)):
        with pytest.raises(UserError, match="holds 2 MB, and the limit for such a file is 1 MB"):
            read()


def test_percentages_are_read_as_written_and_a_bare_fraction_among_them_is_rejected(parse_table):
    assert parse_table("image;c\na;12,5%\nb;8 %\nc;0\nd;40\n").parse_numbers("c").tolist() == [12.5, 8, 0, 40]
    with pytest.raises(UserError, match=r"row 3.*could be 0.3% or 30%"):
        parse_table("image,c\na,12.5%\nb,0.3\n").parse_numbers("c")
