from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from agri_mm.annotations.splits import apply_split, choose_split, read_split, split_by_group, write_split
from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.source import DataSource

FRACTIONS = {"train": 0.7, "val": 0.1, "test": 0.2}


def make_dataset(names, groups, split_names):
    records = [
        ImageRecord(name=name, path=Path(name), size=(1, 1), group=group, split=split_name)
        for name, group, split_name in zip(names, groups, split_names, strict=True)
    ]
    return DatasetIndex(records=records, label_names=(), source=DataSource("."), format="COCO", listed_count=len(names))


@pytest.mark.parametrize("seed", range(30))
def test_split_keeps_groups_whole_and_ignores_order(seed):
    rng = np.random.default_rng(seed)
    groups = []
    for index in range(rng.integers(3, 12)):
        groups += [f"g{index}"] * int(rng.choice([1, 2, 50]))
    pairs = set(zip(groups, split_by_group(groups, FRACTIONS, seed), strict=True))
    assert len(pairs) == len(set(groups))
    assert {split_name for _, split_name in pairs} == set(FRACTIONS)
    rng.shuffle(groups)
    assert set(zip(groups, split_by_group(groups, FRACTIONS, seed), strict=True)) == pairs


def test_fractions_count_images():
    assert Counter(split_by_group([str(i // 4) for i in range(200)], FRACTIONS, 0)) == {
        "train": 140,
        "val": 20,
        "test": 40,
    }


def test_too_few_groups_is_rejected():
    with pytest.raises(UserError, match=r"3 images form 2 groups \(a, b\), too few"):
        split_by_group(["a", "a", "b"], FRACTIONS, 0)


NAMES = [f"{index}.jpg" for index in range(20)]
STATED_SPLITS = ["train"] * 15 + ["val"] * 5


def test_stated_split_without_leakage_is_kept():
    for regroup in (False, True):
        groups = [str(index // 5) for index in range(20)]
        assert choose_split(make_dataset(NAMES, groups, STATED_SPLITS), 0, regroup=regroup) == (
            dict(zip(NAMES, STATED_SPLITS, strict=True)),
            [],
        )


@pytest.mark.parametrize(("groups", "regroup"), [([i % 4 for i in range(20)], False), ([*range(19), 0], True)])
def test_stated_split_is_replaced_on_heavy_leakage_or_regroup(groups, regroup):
    split, [warning] = choose_split(make_dataset(NAMES, list(map(str, groups)), STATED_SPLITS), 0, regroup=regroup)
    assert Counter(split.values()) == {"train": 15, "val": 5}
    assert len(set(zip(groups, split.values(), strict=True))) == len(set(groups))
    assert "replaced" in warning


@pytest.mark.parametrize("other_split", ["train", "val", None])
def test_validation_comes_from_training_and_never_from_test(other_split):
    split, _ = choose_split(make_dataset(NAMES, NAMES, [other_split] * 15 + ["test"] * 5), 0)
    assert Counter(split[name] for name in NAMES[:15]) == {"train": 12, "val": 3}
    assert {split[name] for name in NAMES[15:]} == {"test"}


def test_fractions_default_to_those_of_the_dataset():
    dataset = replace(make_dataset(NAMES, NAMES, [None] * 20), split_fractions=FRACTIONS)
    assert Counter(choose_split(dataset, 0)[0].values()) == {"train": 14, "val": 2, "test": 4}
    split, _ = choose_split(dataset, 0, fractions={"train": 1, "val": 1})
    assert Counter(split.values()) == {"train": 10, "val": 10}


def test_apply_split_reports_leakage_and_omitted_images(tmp_path):
    path = tmp_path / "split.csv"
    path.write_text("Image;Split\n0.jpg;Training\n1.jpg;valid\n")
    split, (leakage, unused) = apply_split(make_dataset(NAMES, ["one"] * 20, STATED_SPLITS), read_split(path), path)
    assert split == {"0.jpg": "train", "1.jpg": "val"}
    assert "0.jpg (train) and 1.jpg (val)" in leakage
    assert "18 images" in unused
    with pytest.raises(UserError, match=r"split\.csv lists images that the dataset lacks: 0\.jpg"):
        apply_split(make_dataset(NAMES[1:], NAMES[1:], STATED_SPLITS[1:]), read_split(path), path)


def test_apply_split_tolerates_a_removed_image():
    split, _ = choose_split(make_dataset(NAMES, NAMES, STATED_SPLITS), 0)
    applied, [warning] = apply_split(make_dataset(NAMES[1:], NAMES[1:], [None] * 19), split, "last.pth")
    assert applied | {"0.jpg": "train"} == split != applied
    assert "lacks: 0.jpg" in warning


def test_apply_split_matches_names_across_unicode_normalization():
    names = ["e\u0301.jpg", "b.jpg"]
    dataset = make_dataset(names, names, [None] * 2)
    expected = {"e\u0301.jpg": "train", "b.jpg": "val"}
    assert apply_split(dataset, {"\u00e9.jpg": "train", "b.jpg": "val"}, "last.pth") == (expected, [])
    with pytest.raises(UserError, match="both train and val"):
        apply_split(dataset, {"\u00e9.jpg": "train", "e\u0301.jpg": "val"}, "last.pth")


def test_split_file_round_trips_special_names_and_rejects_newer_version(tmp_path):
    split = {"=1+1.jpg": "train", "a;b;c;d;e.jpg": "val", '"q", é.jpg': "test", "007": "train", " a.jpg": "val"}
    write_split(tmp_path / "split.csv", split)
    assert read_split(tmp_path / "split.csv", list(split)) == split
    (tmp_path / "split.csv").write_text("image,split,format_version\na.jpg,train,2\n")
    with pytest.raises(UserError, match="format version 2"):
        read_split(tmp_path / "split.csv")
