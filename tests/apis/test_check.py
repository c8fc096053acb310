import json
import shutil

import numpy as np
import pytest
from PIL import Image

from agri_mm.cli import main


@pytest.fixture
def dataset_directory(tmp_path, monkeypatch):
    """Six 200 x 100 images in YOLO format, each with a 20 x 10 box; the first also has a 100 x 50 box."""
    monkeypatch.chdir(tmp_path)
    root = tmp_path / "data"
    rng = np.random.default_rng(0)
    for index, split in enumerate(["train"] * 5 + ["val"]):
        (root / split).mkdir(parents=True, exist_ok=True)
        image = Image.fromarray(rng.integers(0, 256, (20, 20, 3), np.uint8))
        image.resize((200, 100)).save(root / split / f"{index}.jpg")
        (root / split / f"{index}.txt").write_text("0 0.5 0.5 0.1 0.1\n" + "1 0.5 0.5 0.5 0.5" * (index == 0))
    (root / "classes.txt").write_text("<b>\n=1+1\n")
    return root


def run_check(capsys, *arguments):
    status = main(["check", *map(str, arguments), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_counts_and_sizes_at_the_training_resolution(dataset_directory, capsys):
    status, result = run_check(capsys, dataset_directory, "--size", 200)
    assert (status, result["usable"], result["problems"]) == (0, True, [])
    assert (result["images"], result["boxes"], result["splits"]) == (6, {"<b>": 6, "=1+1": 1}, {"train": 5, "val": 1})
    assert result["box_sides"] == {"size": 200, "under 8": 0, "8 to 32": 6, "32 to 96": 0, "over 96": 1}
    _, result = run_check(capsys, dataset_directory, "--size", 64)
    assert result["box_sides"]["under 8"] == 6
    assert "86% of the boxes are under 8 pixels" in result["problems"][0]


def test_sample_page_shows_every_image_and_escapes_names(dataset_directory, tmp_path, capsys):
    assert main(["check", str(dataset_directory), "--out", "pages"]) == 0
    assert "YOLO: 6 images in 6 groups (5 train, 1 val)" in capsys.readouterr().out
    page = (tmp_path / "pages/data.html").read_text()
    assert page.count("data:image/jpeg") == 6
    assert "&lt;b&gt;" in page
    assert "<b>" not in page


def test_leakage_is_a_warning(dataset_directory, capsys):
    shutil.copy(dataset_directory / "train/2.jpg", dataset_directory / "val/5.jpg")
    status, result = run_check(capsys, dataset_directory)
    assert status == 0
    assert "train/2.jpg (train) and val/5.jpg (val)" in result["problems"][0]


def test_unreadable_image_is_an_error_and_the_others_are_counted(dataset_directory, capsys):
    (dataset_directory / "train/3.jpg").write_bytes(b"")
    status, result = run_check(capsys, dataset_directory)
    assert (status, result["usable"], result["images"], result["boxes"]["<b>"]) == (1, False, 6, 5)
    assert "3.jpg is an empty file" in result["errors"][0]
    assert main(["check", str(dataset_directory)]) == 1
    assert "3.jpg is an empty file" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "message"), [("nowhere", "does not exist"), ("train/0.jpg", "COCO, YOLO")])
def test_path_without_labels_is_reported_as_json(dataset_directory, capsys, name, message):
    status, result = run_check(capsys, dataset_directory / name)
    assert (status, result["images"]) == (1, 0)
    assert message in result["problems"][0]


def test_table_reports_target_ranges(dataset_directory, capsys):
    for label_path in dataset_directory.rglob("*.txt"):
        label_path.unlink()
    (dataset_directory / "plots.csv").write_text(
        "image;plot;mass;height;day\n0;1;12,7;5;1/2/24\n1;1;0;5;1/2/24\n2;2;;5;1/3/24\n"
    )
    status, result = run_check(capsys, dataset_directory, "--group", "plot")
    assert (status, result["images"], result["groups"], list(result["targets"])) == (0, 3, 2, ["mass", "height"])
    assert result["targets"]["mass"] == {"count": 2, "missing": 1, "min": 0, "median": 6.35, "mean": 6.35, "max": 12.7}
    for message in ('"mass" is missing for 1 image', 'Every value of "height" is 5', "day-first or month-first"):
        assert message in " ".join(result["problems"])
