import pytest

from agri_mm.tasks.subsets import select_evaluation_names


@pytest.mark.parametrize(
    ("dataset_split", "run_split", "expected_names", "expected_label"),
    [
        (dict(a=None, b=None, c=None), dict(a="train", b="val", c="test"), ["c"], "test split"),
        (dict(a="val", b="train"), dict(a="train", b="val"), ["b"], "validation split"),
        (dict(a=None, b=None, new=None), dict(a="train", b="train"), ["new"], "images not trained on"),
        (dict(x="train", y="val"), {}, ["y"], "validation split"),
        (dict(x=None, y=None), {}, ["x", "y"], "whole dataset"),
        (dict.fromkeys("abxyz"), dict(a="train", b="val"), list("bxyz"), "images not trained on"),
    ],
)
def test_no_training_image_is_evaluated(dataset_split, run_split, expected_names, expected_label):
    assert select_evaluation_names(dataset_split, run_split) == (expected_names, expected_label)
