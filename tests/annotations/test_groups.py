import pytest

from agri_mm.annotations.groups import assign_groups
from agri_mm.errors import UserError


@pytest.mark.parametrize(
    ("rule", "groups"),
    [
        (None, ["train/n/v1_frame1.jpg", "val/n/v2_frame1.jpg", "val/s/v2_frame7.jpg"]),
        ("folder", ["n", "n", "s"]),
        ("(.*)_frame", ["v1", "v2", "v2"]),
        (r"^v\d", ["v1", "v2", "v2"]),
        ("/(.)/", ["n", "n", "s"]),
        (("folder", "(.*)_frame"), ["n / v1", "n / v2", "s / v2"]),
    ],
)
def test_groups_by_directory_or_pattern(rule, groups):
    assert assign_groups(["train/n/v1_frame1.jpg", "val/n/v2_frame1.jpg", "val/s/v2_frame7.jpg"], rule) == groups


def test_values_copies_and_duplicates_merge_transitively():
    names = ["a.jpg", "b_jpg.rf.01.jpg", "b_jpg.rf.02.jpg", "c.jpg", "d.jpg"]
    assert assign_groups(names, values=["P1", "P1", "P2", "P3", "P4"], duplicate_pairs=[(2, 3)]) == ["P1"] * 4 + ["P4"]


@pytest.mark.parametrize(
    ("rule", "message"), [("*_frame*", "not a regular expression"), ("plot", "not found in a.jpg")]
)
def test_invalid_pattern_error_gives_an_example(rule, message):
    with pytest.raises(UserError, match=f"{message}.*such as"):
        assign_groups(["a.jpg"], rule)


def test_roboflow_copies_stay_together_with_rule_none():
    first, copy, other = assign_groups(["a.rf.1.jpg", "a.rf.2.jpg", "b.jpg"], "none", duplicate_pairs=[(0, 2)])
    assert first == copy != other
