"""The groups that `test` counts by."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from mmengine import Config

from agri_mm.errors import UserError
from agri_mm.structures.source import DataSource
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.detection.evaluation import DetectionPredictions, compute_metrics, read_evaluation_dataset
from agri_mm.tasks.specs import EvaluationRequest
from tests.fixtures.thresholds import build_squares


def read_dataset(field, group, stored_group):
    checkpoint = SimpleNamespace(class_names=["crop", "weed"], config=dict(source=dict(group=stored_group)))
    request = EvaluationRequest(ModelBundle(Path("model.pth"), [checkpoint]), Config())
    return read_evaluation_dataset(request, DataSource(str(field), group=group))


@pytest.mark.parametrize("stored_group", [None, "folder"])
def test_given_or_stored_rule_gives_the_count_error_by_group(field, stored_group):
    dataset = read_dataset(field, "folder", stored_group)
    predictions = DetectionPredictions([build_squares([], [], [])] * 12, ["crop", "weed"], confidence=0.5, tile=None)
    assert set(dataset.groups) == {"train", "valid"}
    assert compute_metrics(dataset, predictions)["count_error_group"] == 1


def test_only_a_stored_rule_may_fail_to_match(field):
    assert len(set(read_dataset(field, "(.*)_frame", "(.*)_frame").groups)) == 12
    with pytest.raises(UserError, match="is not found in"):
        read_dataset(field, "(.*)_frame", None)
