import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

from agri_mm.apis import export, graph_cache
from agri_mm.apis.graph_cache import read_fastest_bundle
from agri_mm.apis.predict import load_model, predict
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint, write_checkpoint
from agri_mm.errors import UserError
from tests.fixtures.commands import read_rows

pytest.importorskip("onnxruntime")

PREDICT_SCRIPT = """
import sys
from agri_mm.cli import main
assert main(sys.argv[1:]) == 0 and "torch" not in sys.modules
"""


@pytest.fixture
def model_path(detector_run, tmp_path, monkeypatch):
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("AGRI_MM_GRAPH_CACHE")
    return shutil.copy(detector_run / "model.pth", tmp_path / "model.pth")


def test_cached_graph_gives_the_checkpoints_predictions_without_torch(model_path, field, tmp_path, monkeypatch):
    image_path = next(field.rglob("*.jpg"))
    [actual] = load_model(model_path, score_thr=0, tile=0)(image_path)
    command = [sys.executable, "-c", PREDICT_SCRIPT, "predict", model_path, image_path, "--out", tmp_path / "out"]
    subprocess.run(command, check=True)

    [entry_path] = (tmp_path / "cache/graphs").iterdir()
    content = entry_path.read_bytes()
    entry_path.write_bytes(content[:5000] + bytes(4096) + content[9096:])
    assert read_fastest_bundle(model_path).export and entry_path.read_bytes() == content

    monkeypatch.setenv("AGRI_MM_GRAPH_CACHE", "0")
    assert not read_fastest_bundle(model_path).export
    [expected] = load_model(model_path, score_thr=0, tile=0)(image_path)
    np.testing.assert_allclose(np.sort(actual.scores)[-5:], np.sort(expected.scores)[-5:], atol=1e-5)


def test_other_weights_get_another_entry(model_path):
    first_path = graph_cache._get_entry_path(model_path)
    assert graph_cache._get_entry_path(model_path.parent) == first_path
    checkpoint = Checkpoint.read(model_path)
    checkpoint.content["state_dict"]["bbox_head.box.bias"] = torch.ones(4)
    write_checkpoint(model_path, checkpoint.content)
    assert graph_cache._get_entry_path(model_path) != first_path


@pytest.mark.parametrize(("error", "expected_attempts"), [(UserError("differs"), 1), (OSError("disk full"), 2)])
def test_failed_export_leaves_the_checkpoint_to_pytorch(model_path, monkeypatch, error, expected_attempts):
    attempts = []

    def fail_export(*arguments, **options):
        attempts.append(arguments)
        raise error

    monkeypatch.setattr(export, "export", fail_export)
    assert read_fastest_bundle(model_path).members and read_fastest_bundle(model_path).members
    assert len(attempts) == expected_attempts


def test_component_of_a_user_is_not_cached(model_path, monkeypatch):
    monkeypatch.setattr("agri_mm.models.backbones.slim_hmb.SlimHMB.__module__", "my_project")
    assert read_fastest_bundle(model_path).members


def test_regressor_writes_the_same_table_from_its_cached_graph(configs, plants, tmp_path, monkeypatch):
    run_directory = train(configs / "rgb.py", plants, work_dir=tmp_path / "run", report=False).work_dir
    predict(run_directory, plants, tmp_path / "expected", pictures=False)
    monkeypatch.delenv("AGRI_MM_GRAPH_CACHE")
    predict(run_directory, plants, tmp_path / "actual", pictures=False)
    assert read_fastest_bundle(run_directory).export
    tables = (read_rows(tmp_path / name / "predictions.csv") for name in ("actual", "expected"))
    for actual, expected in zip(*tables, strict=True):
        assert list(actual) == list(expected)
        for name, cell in expected.items():
            assert actual[name] == cell or float(actual[name]) == pytest.approx(float(cell), rel=1e-4, abs=1e-3)
