import copy
from pathlib import Path

import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.source import DataSource


def build_record(name, **fields):
    return ImageRecord(name=name, path=Path(name), size=(8, 8), group=name, **fields)


def build_index(records, **fields):
    source = DataSource("data")
    return DatasetIndex(
        records=records, label_names=("crop", "weed"), source=source, format="", listed_count=len(records), **fields
    )


def test_select_split_keeps_the_record_order_and_omits_unlisted_images():
    index = build_index([build_record(name, split="val") for name in "abcd"])
    assert index.select_split(dict(c="train", b="val", a="train"), "train").names == ["a", "c"]
    assert index.names == ["a", "b", "c", "d"]


def test_drop_unlabelled_keeps_partial_labels_and_detection_records():
    partial = build_record("partial", targets=np.array([np.nan, 2]))
    unlabelled = build_record("unlabelled", targets=np.full(2, np.nan))
    index = build_index([partial, unlabelled, build_record("background")])
    assert index.drop_unlabelled().names == ["partial", "background"]


def test_stacked_targets_have_a_column_for_each_label_name():
    records = [build_record("a", targets=np.array([1, np.nan])), build_record("b", targets=np.array([3, 4]))]
    np.testing.assert_equal(build_index(records).stack_targets(), [[1, np.nan], [3, 4]])
    assert build_index([]).stack_targets().shape == (0, 2)


@pytest.mark.parametrize(("split_name", "expected"), [("val", (8, 7)), ("test", (1, 2)), (None, (1, 2))])
def test_category_ids_are_those_of_the_split_if_it_has_every_class(split_name, expected):
    ids_by_split = dict(val=dict(weed=7, crop=8), test=dict(crop=5))
    index = build_index([build_record("a", split=split_name)], category_ids=(1, 2), category_ids_by_split=ids_by_split)
    assert index.get_category_ids() == expected


def test_errors_are_raised_together():
    with pytest.raises(UserError, match=r"^first\nsecond$"):
        build_index([], errors=["first", "second"]).raise_errors()


def test_deep_copy_shares_the_index():
    index = build_index([build_record("a")])
    assert copy.deepcopy(dict(index=index))["index"] is index
