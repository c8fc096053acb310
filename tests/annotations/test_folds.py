import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from agri_mm.annotations.folds import (
    assign_quintiles,
    compute_folds_hash,
    find_divided_groups,
    make_folds,
    read_folds,
    write_folds,
)
from agri_mm.errors import UserError

NAMES = ["train/a.jpg", "train/b.jpg", "=1+1.jpg"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abcdefgh"), st.integers(-1, 4)), min_size=2, max_size=40), st.integers(2, 6))
def test_groups_stay_whole_and_no_fold_is_empty(images, fold_count):
    groups, strata = zip(*images, strict=True)
    assume(len(set(groups)) >= fold_count)
    folds = make_folds(groups, strata, fold_count, seed=0)
    assert set(folds) == set(range(fold_count))
    assert len(set(zip(groups, folds, strict=True))) == len(set(groups))


def test_quintiles_are_spread_evenly_over_folds():
    strata = assign_quintiles(np.random.default_rng(0).lognormal(size=100))
    folds = make_folds(list(map(str, range(100))), strata, 5, seed=0)
    assert (np.histogram2d(folds, strata, bins=5)[0] == 4).all()


def test_fewer_groups_than_folds_is_rejected():
    with pytest.raises(UserError, match=r"2 groups \(a, b\), too few for 3 folds"):
        make_folds(list("aabb"), [0] * 4, 3, seed=0)


def test_divided_groups_are_found():
    assert find_divided_groups(list("aabbc"), [0, 0, 0, 1, 1]) == ["b"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffImage Path;Fold\r\n=1+1.jpg;1\r\ntrain\\b.jpg;2\r\nC:\\data\\train\\A.JPG;1\r\n",
        "image,fold\na,1.0\nb.jpg,2.0\n=1+1,1.0\nelsewhere.jpg,3.0\n",
    ],
)
def test_user_fold_file_reads_and_hashes_like_a_generated_one(tmp_path, text):
    expected = dict(zip(NAMES, [1, 2, 1], strict=True))
    write_folds(tmp_path / "generated.csv", expected)
    (tmp_path / "user.csv").write_text(text, encoding="utf-8")
    generated_folds, _ = read_folds(tmp_path / "generated.csv", NAMES)
    user_folds, _ = read_folds(tmp_path / "user.csv", NAMES)
    assert generated_folds == user_folds == expected
    assert (
        compute_folds_hash(dict(reversed(user_folds.items())))
        == compute_folds_hash(generated_folds)
        != compute_folds_hash({**generated_folds, NAMES[0]: 2})
    )


def test_non_numeric_folds_are_numbered(tmp_path):
    (tmp_path / "f.csv").write_text("image,fold\na,south\nb,north\n")
    assert read_folds(tmp_path / "f.csv", NAMES[:2]) == (
        {NAMES[0]: 1, NAMES[1]: 0},
        ["The folds are numbered: 0 is north, 1 is south."],
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("image,fold\nx/a,0\ny/a,1\n", "no fold for 1 image: b.jpg"),
        ("image,fold\nx/a,0\ny/a,1\nb,\n", "row 4: the empty cell"),
        ("image,fold\nx/a,0\ny/a,1\nb,0\nb,1\n", "row 5.*is in two folds"),
        ("image,fold\na,0\nb,1\n", "row 2.*matches several images"),
        ("image,fold\nx/a,0\ny/a,0\nb,0\n", "every image in one fold"),
        ("image,fold,format_version\nx/a,0,99\n", "format version 99"),
    ],
)
def test_invalid_fold_file_is_rejected(tmp_path, text, message):
    (tmp_path / "f.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        read_folds(tmp_path / "f.csv", ["x/a.jpg", "y/a.jpg", "b.jpg"])
