import numpy as np
import pytest
from PIL import Image

from agri_mm.annotations.label_table import inspect_label_table, read_label_table, read_measured_images
from agri_mm.datasets.generated_plants import generate_plants
from agri_mm.errors import UserError
from agri_mm.structures.source import DataSource

COMPONENT_MASSES = {
    "Dry_Clover_g": 0.0,
    "Dry_Dead_g": 31.9984,
    "Dry_Green_g": 16.2751,
    "Dry_Total_g": 48.58,
    "GDM_g": 16.275,
}


@pytest.fixture
def read_content(tmp_path):
    """Read a table whose directory has images/a.jpg, images/b.JPG, images/007.png, north/c.jpg and south/c.jpg."""
    rng = np.random.default_rng(0)
    for name in ("images/a.jpg", "images/b.JPG", "images/007.png", "north/c.jpg", "south/c.jpg"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        Image.fromarray(rng.integers(0, 256, (32, 48, 3), np.uint8)).save(tmp_path / name)

    def write_and_read(content, *defaults, **options):
        (tmp_path / "plots.csv").write_text(content)
        return read_label_table(DataSource(tmp_path / "plots.csv", **options), *defaults)

    return write_and_read


def test_wide_table_keeps_floats_zeros_and_missing_values(read_content):
    dataset = read_content("Photo,Plot,Fresh (g),dry\na.jpg,1,12.7,\nb.JPG,2,0,3\n", targets=("DRY", "fresh (g)"))
    assert dataset.label_names == ("DRY", "fresh (g)")
    np.testing.assert_array_equal(dataset.stack_targets(), [[np.nan, 12.7], [3, 0]])
    assert [record.metadata for record in dataset.records] == [
        {"Photo": "a.jpg", "Plot": "1"},
        {"Photo": "b.JPG", "Plot": "2"},
    ]
    assert dataset.warnings == ['"DRY" is missing for 1 image, excluded from its loss and scores.']


def test_long_table_gives_targets_in_requested_order(read_content):
    rows = [
        f"{stem}__{name},images/{stem}.jpg,{day},Tas,0.62,{name},{value * scale}\n"
        for stem, day, scale in (("a", "2015/9/4", 1), ("b", "2015/10/14", 2))
        for name, value in COMPONENT_MASSES.items()
    ]
    content = "sample_id,image_path,Sampling_Date,State,Pre_GSHH_NDVI,target_name,target\n" + "".join(rows)
    dataset = read_content(content, ("Dry_Green_g", "Dry_Total_g", "Dry_Clover_g"), "sampling_date")
    assert dataset.stack_targets().tolist() == [[16.2751, 48.58, 0], [32.5502, 97.16, 0]]
    assert (dataset.names, dataset.groups) == (["images/a.jpg", "images/b.jpg"], ["2015-09-04", "2015-10-14"])
    assert (dataset.table.row_numbers, dataset.table.parse_numbers("Pre_GSHH_NDVI").tolist()) == ([2, 7], [0.62, 0.62])
    assert read_content(content).label_names == tuple(COMPONENT_MASSES)


def test_image_list_needs_no_labels(read_content, tmp_path):
    (tmp_path / "test.csv").write_text("sample_id,image_path,target_name\na__x,images/a.jpg,x\na__y,images/a.jpg,y\n")
    images = read_measured_images(tmp_path / "test.csv")
    assert (images.names, images.paths) == (["images/a.jpg"], [tmp_path / "images/a.jpg"])
    with pytest.raises(UserError, match="--target"):
        read_label_table(DataSource(tmp_path / "test.csv"))


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        ("a", "images/a.jpg"),
        ("B.jpg", "images/b.JPG"),
        ("007", "images/007.png"),
        ("7", "images/007.png"),
        ("south\\c", "south/c.jpg"),
        ("D:\\trial\\north\\c.jpg", "north/c.jpg"),
    ],
)
@pytest.mark.parametrize("heading", ["File name", "Pflanze"])
def test_image_is_found_if_exactly_one_file_matches(read_content, tmp_path, heading, reference, expected):
    assert read_content(f"{heading},mass\n{reference},1.5\n").paths_by_name == {reference: tmp_path / expected}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("c,2", r'row 3: "c" in column "image" matches several images \(north/c.jpg, south/c.jpg\)'),
        ("z.jpg,2", 'row 3: "z.jpg" in column "image" is not among the images'),
        ("north/b.jpg,2", "row 3.*is not among the images"),
        ("a.jpg,2", "row 3.*differs from the same image's value in row 2"),
        ("b,heavy", 'row 3: "heavy" in column "mass" is not a number'),
    ],
)
def test_invalid_row_error_names_the_row(read_content, rows, message):
    with pytest.raises(UserError, match=message):
        read_content(f"image,mass\na,1\n{rows}\n")


def test_unit_and_total_rows_are_skipped_with_a_warning(read_content):
    dataset = read_content("plot,image,mass\n,,g\nP,a,1.5\nQ,b,2\nTotal,,3.5\n")
    assert dataset.stack_targets().tolist() == [[1.5], [2]]
    assert dataset.warnings == [
        "Skipped 1 row with units: row 2.",
        "Skipped 1 row with a summary of other rows: row 5.",
    ]


def test_table_in_label_directory_finds_images_in_parent(read_content, tmp_path):
    (tmp_path / "labels").mkdir()
    (tmp_path / "labels/mass.csv").write_text("image,mass\na.jpg,1\n")
    assert read_label_table(DataSource(tmp_path / "labels")).paths_by_name == {"a.jpg": tmp_path / "images/a.jpg"}


def test_ambiguous_targets_are_not_guessed(read_content):
    content = "image,plot,fresh,dry\na,1,5,2\n"
    assert read_content(content, ["dry"]).label_names == ("dry",)
    assert read_content(content, ["dry"], targets=["fresh"]).label_names == ("fresh",)
    with pytest.raises(UserError, match="--target: plot, fresh, dry"):
        read_content(content, ["weight"])
    with pytest.raises(UserError, match='no target "wet"'):
        read_content(content, targets=["wet"])
    with pytest.raises(UserError, match='no value of "dry"'):
        read_content("image,dry\na,\n", ["dry"])


@pytest.mark.parametrize(
    ("group", "groups"),
    [
        ("PLOT", ["A 1", "A 1", "B"]),
        ("day", ["2024-05-13", "2024-06-01", "2024-06-01"]),
        ("folder", ["images"] * 2 + ["north"]),
    ],
)
def test_groups_by_column_date_or_directory(read_content, group, groups):
    content = "image,mass,plot,day\na,1,A 1,13/5/2024\nb,2,a  1,1/6/2024\nnorth/c,3,B,01/06/2024\n"
    assert read_content(content, group=group).groups == groups


@pytest.mark.parametrize(
    ("group", "message"),
    [
        ("day", 'row 2: "1/2/2024" in column "day" could be day-first or month-first'),
        ("plot", 'row 3: the empty cell in column "plot"'),
        ("field", "columns of plots.csv are: image, mass, plot, day"),
    ],
)
def test_invalid_groups_are_rejected(read_content, group, message):
    with pytest.raises(UserError, match=message):
        read_content("image,mass,plot,day\na,1,A,1/2/2024\nb,2,,3/4/2024\n", group=group)


def test_duplicate_images_merge_groups_and_unreadable_images_are_errors(read_content, tmp_path):
    content = "image,mass,plot\na,1,P\nb,2,Q\nnorth/c,3,R\n"
    (tmp_path / "north/c.jpg").write_bytes((tmp_path / "images/a.jpg").read_bytes())
    assert read_content(content, group="plot").groups == ["P", "Q", "P"]
    (tmp_path / "north/c.jpg").write_bytes(b"")
    with pytest.raises(UserError, match=r"c\.jpg is an empty file"):
        read_content(content)
    dataset = inspect_label_table(DataSource(tmp_path / "plots.csv"))
    assert (dataset.names, dataset.table.get_texts("image"), dataset.listed_count) == (["a", "b"], ["a", "b"], 3)


def test_unknown_value_in_split_column_is_rejected(tmp_path):
    table = generate_plants(tmp_path, count=3)
    header, *rows = table.read_text().splitlines()

    def read_splits(*cells):
        table.write_text(
            "\n".join(f"{row},{cell}" for row, cell in zip([header, *rows], ["split", *cells], strict=True))
        )
        dataset = read_label_table(DataSource(str(table), targets=("mass_g",)))
        return [record.split for record in dataset.records]

    assert read_splits("train", "", "test") == ["train", None, "test"]
    assert read_splits("north", "south", "north") == [None] * 3
    with pytest.raises(UserError, match=r"row 3.*later"):
        read_splits("train", "later", "test")
