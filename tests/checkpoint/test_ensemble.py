import json

import pytest

from agri_mm.checkpoint.ensemble import Ensemble, read_ensemble, read_members, write_ensemble
from agri_mm.checkpoint.schema import write_checkpoint

CALIBRATION = {"mass": dict(factor=1.5, base=2.0, non_negative=True)}


@pytest.mark.parametrize("optional_entries", [{}, dict(calibration=CALIBRATION)])
def test_ensemble_is_stored_under_the_version_1_keys(optional_entries, tmp_path):
    ensemble = Ensemble(["fold_0/model.pth"], "abc", optional_entries.get("calibration"))
    write_ensemble(tmp_path, ensemble)
    expected = dict(format_version=1, members=["fold_0/model.pth"], folds="abc", **optional_entries)
    assert json.loads((tmp_path / "ensemble.json").read_text()) == expected
    assert read_ensemble(tmp_path) == ensemble


def test_members_are_the_listed_models_or_else_the_single_model(tmp_path):
    for name in ("model.pth", "0.pth", "1.pth"):
        write_checkpoint(tmp_path / name, dict(config={}, state_dict={}))
    assert [member.path.name for member in read_members(tmp_path)] == ["model.pth"]
    write_ensemble(tmp_path, Ensemble(["1.pth", "0.pth"], "abc"))
    assert [member.path.name for member in read_members(tmp_path)] == ["1.pth", "0.pth"]
