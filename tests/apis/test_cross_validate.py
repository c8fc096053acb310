import pytest

from agri_mm.checkpoint.schema import Checkpoint
from tests.fixtures.commands import read_metrics, read_rows, run_command


def test_detector_folds_match_the_test_command_and_predict_as_an_ensemble(field, tiny_config, tmp_path):
    run_command("cross-validate", tiny_config, data=field, folds=2, work_dir=tmp_path)
    split = Checkpoint.read(tmp_path / "fold_0").split
    held_out_names = {row["image"] for row in read_rows(tmp_path / "folds.csv") if row["fold"] == "0"}
    assert {name for name in split if split[name] == "test"} == held_out_names
    assert len(split) == 12
    assert "val" in split.values()

    run_command("test", tmp_path / "fold_0")
    expected = {name: value for name, value in read_metrics(tmp_path / "fold_0/test").items() if "AP" in name}
    rows = [row for row in read_rows(tmp_path / "fold_scores.csv") if "AP" in row["score"] and row["fold 0"]]
    assert {row["score"]: float(row["fold 0"]) for row in rows} == pytest.approx(expected)
    assert "pooled_high/AP50" in read_metrics(tmp_path)

    run_command("predict", tmp_path, field, out=tmp_path / "out")
    assert len(read_rows(tmp_path / "out/counts.csv")) == 12
