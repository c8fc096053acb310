"""Label tables as field trials record them: several sheets, samples, units, codes and skipped rows."""

import argparse
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from mmengine import Config
from PIL import Image

from agri_mm.annotations.folds import read_folds
from agri_mm.annotations.label_table import read_label_table, read_measured_images
from agri_mm.annotations.table_samples import find_sample_pairs
from agri_mm.cli.options import add_data_options, build_data_source
from agri_mm.config.loading import resolve_source
from agri_mm.errors import UserError
from agri_mm.fileio.tables import Table
from agri_mm.structures.source import DataSource

MASSES = [12.5, 30.2, 25.5, 8.0, 44.7, 61.5, 19.2, 27.5]
HEADER = ["Photo", "Plot", "DM (g)"]
ROWS = [[f"p{index}.png", index + 1, mass] for index, mass in enumerate(MASSES)]
PHOTO_SHEET = [["Photo", "Plot"], *([f"p{index}.png", index // 2 + 1] for index in range(8))]
WEIGHT_SHEET = [["plot", "DM (g)"], *([index + 1, mass] for index, mass in enumerate(MASSES[:4]))]
PAIRED_MASSES = np.repeat(MASSES[:4], 2).tolist()


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    directory = tmp_path_factory.mktemp("plots")
    rng = np.random.default_rng(0)
    for index in range(8):
        Image.fromarray(rng.integers(0, 256, (32, 32, 3), np.uint8)).save(directory / f"p{index}.png")
    return directory


@pytest.fixture
def read_rows(root):
    def write_and_read(rows, **options):
        (root / "plots.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        return read_label_table(DataSource(root / "plots.csv", **options))

    return write_and_read


@pytest.fixture
def read_sheets(root):
    def write_and_read(rows_by_sheet, **options):
        workbook = openpyxl.Workbook()
        for name, rows in rows_by_sheet.items():
            sheet = workbook.create_sheet(name)
            for row in rows:
                sheet.append(row)
        workbook.save(root / "plots.xlsx")
        return read_label_table(DataSource(root / "plots.xlsx", **options))

    return write_and_read


def list_labels(dataset):
    return dataset.stack_targets()[:, 0].tolist()


def list_group_indices(dataset):
    return [list(dict.fromkeys(dataset.groups)).index(group) for group in dataset.groups]


def replace_labels(labels):
    return [HEADER, *([*row[:2], label] for row, label in zip(ROWS, labels, strict=True))]


def parse_flags(*flags):
    parser = argparse.ArgumentParser()
    add_data_options(parser)
    return build_data_source(parser.parse_args(flags))


def test_several_image_sheets_need_a_selection(read_sheets, root):
    second_season = [["DM (g)", "Image", "plot"], *([mass, name, plot] for name, plot, mass in ROWS[3:])]
    sheets = {"2023": [HEADER, *ROWS[:3]], "2024": second_season}
    with pytest.raises(UserError, match=r'"2023" \(3 rows\), "2024" \(5 rows\).*--sheet'):
        read_sheets(sheets)
    assert list_labels(read_sheets(sheets, sheets=2023)) == MASSES[:3]
    assert list_labels(read_sheets(sheets, sheets=("2023", "2024"))) == MASSES
    assert read_measured_images(root / "plots.xlsx").names == [row[0] for row in ROWS]
    with pytest.raises(UserError, match='no visible sheet "2025"'):
        read_sheets(sheets, sheets="2025")


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        (ROWS, [HEADER, ["p0.png", 1, 23.5]], 'row 2 of sheet "B": "23.5".* in row 2 of sheet "A"'),
        (ROWS[:4], [["Photo", "Plot", "DM (kg)"], *ROWS[4:]], 'sheet "B" lacks the targets of "A"'),
        ([["", "", "g"], *ROWS[:4]], [HEADER, ["", "", "kg"], *ROWS[4:]], 'values in "g" .* and "kg"'),
    ],
)
def test_contradictory_sheets_are_not_combined(read_sheets, first, second, message):
    with pytest.raises(UserError, match=message):
        read_sheets({"A": [HEADER, *first], "B": second}, sheets=("A", "B"), targets="DM (g)")


def test_longer_sheet_without_images_is_no_candidate(read_sheets):
    dataset = read_sheets({"Weather": [["Day", "Rain"], *([day, 2.5] for day in range(50))], "Data": [HEADER, *ROWS]})
    assert list_labels(dataset) == MASSES
    assert dataset.warnings == ['Sheets that name no images are not read: "Weather" (50 rows).']


@pytest.mark.parametrize("options", [{}, {"targets": "DM (g)"}, {"sheets": ("Photos", "Weights")}])
def test_sheets_are_joined_on_their_shared_column(read_sheets, options):
    weights = [WEIGHT_SHEET[0], *WEIGHT_SHEET[:1:-1], ["0\uff11", 12.5], [9, 50]]
    dataset = read_sheets({"Weights": weights, "Photos": PHOTO_SHEET}, **options)
    assert list_labels(dataset) == PAIRED_MASSES
    assert list_group_indices(dataset) == [0, 0, 1, 1, 2, 2, 3, 3]
    assert dataset.warnings[0].endswith('on "Plot". Skipped, with no match: 1 row (6).')


def test_long_sheet_and_sheet_of_groups_are_joined(read_sheets):
    long_rows = [[plot, name, mass * scale] for plot, mass in WEIGHT_SHEET[1:] for name, scale in (("a", 1), ("b", 2))]
    sites = [["Plot", "Site"], [1, "N"], [2, "N"], [3, "N"], [4, "S"]]
    sheets = {"Photos": PHOTO_SHEET, "Traits": [["Plot", "trait", "value"], *long_rows], "Design": sites}
    dataset = read_sheets(sheets, targets=("a", "b"), group="Site")
    assert dataset.stack_targets().tolist() == [[mass, 2 * mass] for mass in PAIRED_MASSES]
    assert dataset.groups == ["N"] * 6 + ["S"] * 2


def test_selected_image_sheet_without_labels_is_joined(read_sheets):
    sites = [["Photo", "Site"], *([row[0], "NS"[index // 4]] for index, row in enumerate(ROWS))]
    dataset = read_sheets({"A": sites, "B": [HEADER, *ROWS]}, sheets=("A", "B"), group="Site")
    assert (list_labels(dataset), dataset.groups) == (MASSES, ["N"] * 4 + ["S"] * 4)


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        ({"Raw": WEIGHT_SHEET, "Clean": WEIGHT_SHEET}, 'could come from "Raw" .*"Clean" .*--sheet'),
        ({"W": [*WEIGHT_SHEET, [1, 99.5]]}, 'row 6 of sheet "W": "1" in column "plot" is also in row 2'),
        ({"W": [["Bag", "DM (g)"], [1, 2.5]]}, "share no column"),
        ({"W": [["Plot", "DM (g)"], [77, 2.5]]}, 'agree in no row of "Plot"'),
        ({"W": [["Plot", "DM (g)"], [1, "wet"]]}, 'with row 2 of sheet "W": "wet"'),
    ],
)
def test_ambiguous_join_is_rejected(read_sheets, sheets, message):
    with pytest.raises(UserError, match=message):
        read_sheets({"Photos": PHOTO_SHEET, **sheets}, targets="DM (g)")


def test_fold_file_with_folds_in_two_sheets_is_rejected(read_sheets, root):
    rows = [["image", "fold", "mass"], ["p0.png", 0, 1], ["p1.png", 1, 2]]
    read_sheets({"A": rows, "B": rows}, sheets="A")
    with pytest.raises(UserError, match='several sheets: "A", "B"'):
        read_folds(root / "plots.xlsx", ["p0.png", "p1.png"])


def test_sheet_of_a_text_file_is_rejected(read_rows):
    with pytest.raises(UserError, match='--sheet "A" is for workbooks'):
        read_rows([HEADER, *ROWS], sheets="A")


def test_sheets_are_stored_only_when_set_and_apply_to_their_own_file(root):
    cfg = Config({})
    resolve_source(cfg, parse_flags("--data", str(root), "--group", "Site"))
    assert (cfg.source.group, "sheets" in cfg.source) == ("Site", False)
    resolve_source(cfg, parse_flags("--sheet", "A", "--sheet", "B", "--group", "Site", "--group", "Block"))
    source = resolve_source(cfg, root)
    assert (source.sheets, source.group) == (("A", "B"), ("Site", "Block"))
    assert resolve_source(cfg, root.parent).sheets == ()


def test_repeated_group_is_the_combination(read_rows):
    rows = [["Photo", "Site", "Block", "DM (g)"]]
    rows += [[name, "AB"[index // 4], index % 2, mass] for index, (name, _, mass) in enumerate(ROWS)]
    assert read_rows(rows, group=("Site", "Block")).groups == ["A / 0", "A / 1"] * 2 + ["B / 0", "B / 1"] * 2
    assert list_group_indices(read_rows(rows, group=("Block", "p([0-7])"))) == list(range(8))
    with pytest.raises(UserError, match="--group none"):
        read_rows(rows, group=("Site", "none"))


def test_rows_of_one_sample_are_one_group(read_rows):
    rows = [HEADER, *([f"p{index}.png", index % 4, MASSES[index % 4]] for index in range(8))]
    dataset = read_rows(rows)
    assert list_group_indices(dataset) == [0, 1, 2, 3] * 2
    assert 'the same "Plot" and labels are one sample' in dataset.warnings[0]
    assert list_group_indices(read_rows(rows, group="none")) == list(range(8))


@pytest.mark.parametrize("headings", [("Photo 1", "Photo 2"), ("image", "image_2"), ("top photo", "side photo")])
def test_several_image_columns_are_one_sample(read_rows, headings):
    rows = [[*headings, "DM (g)"], ["p0.png", "p1.png", 5], ["p2.png", "", 5], ["p3.png", "p4.png", 7]]
    dataset = read_rows(rows)
    assert dataset.names == [f"p{index}.png" for index in range(5)]
    assert (list_labels(dataset), list_group_indices(dataset)) == ([5, 5, 5, 7, 7], [0, 0, 1, 2, 2])


def test_columns_of_bands_are_not_views(read_rows):
    with pytest.raises(UserError, match="several image columns"):
        read_rows([["Band 1", "Band 2", "DM (g)"], ["p0.png", "p1.png", 5]])


def build_table(**cells_by_heading):
    rows = [list(map(str, row)) for row in zip(*cells_by_heading.values(), strict=True)]
    return Table(Path("plots.csv"), list(cells_by_heading), rows, list(range(len(rows))))


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("layout", ["plot", "other heading", "several dates", "no identifier"])
def test_samples_are_recovered(layout, seed):
    rng = np.random.default_rng(seed)
    samples = np.repeat(np.arange(30), rng.integers(2, 5, 30))
    if layout != "no identifier":
        rng.shuffle(samples)
    masses = (rng.choice(np.arange(50, 900), 30, replace=False) / 10)[samples]
    columns = {
        "plot": {"Plot": samples},
        "other heading": {"Parzelle": samples},
        "several dates": {"Plot": samples % 6},
    }
    table = build_table(image=range(len(samples)), site=samples % 2, **columns.get(layout, {}))
    pairs, _ = find_sample_pairs(table, masses[:, None])
    assert len(pairs) == len(samples) - 30
    assert all(samples[first] == samples[second] for first, second in pairs)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("is_sorted", [False, True])
@pytest.mark.parametrize("kind", ["counts", "cover classes", "mostly bare"])
def test_labels_that_repeat_by_chance_are_no_samples(kind, is_sorted, seed):
    rng = np.random.default_rng(seed)
    labels = {
        "counts": rng.integers(4, 16, 100).astype(float),
        "cover classes": rng.choice([2.5, 15, 37.5, 62.5, 87.5], 100),
        "mostly bare": rng.uniform(1, 60, 100).round(2) * (rng.random(100) < 0.4),
    }[kind]
    table = build_table(plant=rng.integers(0, 60, 100), site=rng.integers(0, 3, 100))
    assert find_sample_pairs(table, (np.sort(labels) if is_sorted else labels)[:, None])[0] == []


@pytest.mark.parametrize("is_long", [False, True])
def test_mixed_units_are_named(read_rows, is_long):
    def read_units(*units):
        header = ["Photo", "trait", "value", "unit"] if is_long else ["Photo", "crop", "DM", "DM unit"]
        return read_rows([header, *([row[0], "DM", row[2], units[index // 4]] for index, row in enumerate(ROWS))])

    assert list_labels(read_units("g", "Grams")) == MASSES
    with pytest.raises(UserError, match=r'"DM" has values in "g" \(row 2\) and "kg" \(row 6\)'):
        read_units("g", "kg")


def test_experimental_unit_is_no_unit_of_measurement(read_rows):
    rows = [["Photo", "Unit", "DM"], *([name, "ABCDEFGH"[plot - 1], mass] for name, plot, mass in ROWS)]
    assert list_labels(read_rows(rows)) == MASSES


@pytest.mark.parametrize("code", [-9999, -999, -99, -99.9, -9, -1, 9999, 999.9, -32768, "-3.4e38"])
def test_code_for_a_missing_value_is_an_error_with_its_row(read_rows, code):
    with pytest.raises(UserError, match=f'row 4: "{code}" .* is a code for a missing value.* row 9'):
        read_rows(replace_labels([*MASSES[:2], code, *MASSES[3:7], code]))


@pytest.mark.parametrize(
    "labels", [[999, 850, 1200, 640, 910, 1500, 700, 0], [-99, -60.5, -80, -1, 4, -120, -9, -30], [-1, 0, 1, 2] * 2]
)
def test_code_within_the_range_of_the_labels_is_a_label(read_rows, labels):
    dataset = read_rows(replace_labels(labels))
    assert (list_labels(dataset), dataset.warnings) == (labels, [])


@pytest.mark.parametrize("outlier", [2550, 255, 0.0255])
def test_outlier_gets_a_warning_with_its_row(read_rows, outlier):
    (warning,) = read_rows(replace_labels([*MASSES[:2], outlier, *MASSES[3:]])).warnings
    assert warning.startswith(f'"DM (g)" is {outlier} in row 4, and otherwise 8 to 61.5.')


@pytest.mark.parametrize("marker", [".", "-", "\u2013"])
def test_marker_is_a_missing_value(read_sheets, marker):
    dataset = read_sheets({"A": replace_labels([marker, *MASSES[1:]])})
    np.testing.assert_array_equal(list_labels(dataset), [np.nan, *MASSES[1:]])
    assert "missing for 1 image" in dataset.warnings[0]


def test_group_written_once_is_filled_down(read_rows):
    rows = [[name, "" if index % 2 else f"S{index}", mass] for index, (name, _, mass) in enumerate(ROWS)]
    rows[2][0] = ""
    dataset = read_rows([["Photo", "Site", "DM (g)"], *rows], group="Site")
    assert dataset.groups == ["S0", "S0", "S2", "S4", "S4", "S6", "S6"]
    assert dataset.warnings == [
        '4 empty cells in column "Site" are filled with the value above.',
        "Skipped 1 row without an image: row 4.",
    ]


def test_image_written_once_is_filled_down_only_in_a_long_table(read_rows):
    rows = [["p0.png", "a", 1], ["", "b", 2], ["p1.png", "a", 3], ["", "b", 4]]
    assert read_rows([["Photo", "trait", "value"], *rows]).stack_targets().tolist() == [[1, 2], [3, 4]]
    with pytest.raises(UserError, match=r"row 3: the empty cell .* could continue the image above"):
        read_rows([["Photo", "leaf", "length"], *rows])


def test_summary_rows_are_skipped_and_counted(read_rows):
    names = ["Mean", "SD", "s.e.m.", "LSD (5%)", "LSD 0.05", "CV %", "Std. Dev.", "Grand total", "Max", "p-value"]
    dataset = read_rows([HEADER, *ROWS, *([name, "", 4] for name in names)])
    assert list_labels(dataset) == MASSES
    assert dataset.warnings[0].startswith("Skipped 10 rows with a summary of other rows: row 10")
    with pytest.raises(UserError, match='"SD01" in column "Photo" is not among the images'):
        read_rows([HEADER, *ROWS, ["SD01", 9, 4]])


@pytest.mark.parametrize("targets", [(), ("label",)])
@pytest.mark.parametrize(
    "header",
    [
        "image_path,xmin,ymin,xmax,ymax,label",
        "file,x1,y1,x2,y2,label",
        "image,bbox_x,bbox_y,bbox_width,bbox_height,label",
        "p1.png,1,2,9,8,weed",
    ],
)
def test_table_of_boxes_is_rejected(read_rows, header, targets):
    with pytest.raises(UserError, match="is a table of boxes"):
        read_rows([header.split(","), ["p0.png", 1, 2, 9, 8, 0], ["p0.png", 3, 4, 7, 9, 1]], targets=targets)


def test_one_box_beside_a_requested_target_is_metadata(read_rows):
    rows = [["image", "x", "y", "width", "height", "mass"], ["p0.png", 1, 2, 9, 8, 12.5]]
    assert list_labels(read_rows(rows, targets="mass")) == [12.5]
