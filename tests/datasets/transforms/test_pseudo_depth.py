"""Depth Anything's own class, small and with random weights: this tests the integration, not the quality of depth."""

import json
import shutil

import numpy as np
import pytest
import torch
from PIL import Image

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.transforms import pseudo_depth
from agri_mm.errors import UserError
from tests.fixtures.commands import read_rows

transformers = pytest.importorskip("transformers")


def save_depth_model(directory, seed):
    torch.manual_seed(seed)
    backbone = transformers.Dinov2Config(
        hidden_size=16,
        num_hidden_layers=4,
        num_attention_heads=2,
        image_size=56,
        out_indices=[1, 2, 3, 4],
        reshape_hidden_states=False,
    )
    config = transformers.DepthAnythingConfig(
        backbone_config=backbone,
        reassemble_hidden_size=16,
        neck_hidden_sizes=[8, 8, 8, 8],
        fusion_hidden_size=8,
        head_hidden_size=8,
        initializer_range=0.2,
    )
    model = transformers.DepthAnythingForDepthEstimation(config)
    model.head.conv3.weight.data.abs_()  # so that the last ReLU passes something
    model.save_pretrained(directory)
    size = dict(height=56, width=56)
    transformers.DPTImageProcessor(size=size, keep_aspect_ratio=True, ensure_multiple_of=14).save_pretrained(directory)
    return directory


@pytest.fixture
def table_without_depth(edited):
    table = edited(lambda number, row: {"depth": 3})
    shutil.rmtree(table.parent / "depth")
    return table


def test_depth_equals_the_transformers_pipeline_scaled_to_the_unit_range(tmp_path, plants):
    directory = save_depth_model(tmp_path, seed=0)
    image = Image.open(plants.parent / "photos/plant_000.png").resize((84, 56))
    expected = transformers.pipeline("depth-estimation", model=str(directory))(image)["predicted_depth"].numpy()
    depth = pseudo_depth.load_depth_estimator(str(directory))(np.array(image))
    np.testing.assert_allclose(depth, (expected - expected.min()) / np.ptp(expected), atol=1e-4)


def test_depth_is_computed_once_and_predict_needs_only_the_image(
    run, configs, table_without_depth, tmp_path, monkeypatch, capsys
):
    model, other = (save_depth_model(tmp_path / name, seed) for seed, name in enumerate(("depth_model", "other"), 1))
    calls = []
    estimate = pseudo_depth.DepthEstimator.__call__
    monkeypatch.setattr(pseudo_depth.DepthEstimator, "__call__", lambda *args: calls.append(1) or estimate(*args))
    for size in (32, 40):
        options = [f"depth_model={model}", f"photo.size={size}"]
        run(
            "train",
            configs / "dual.py",
            "--overwrite",
            data=table_without_depth,
            target="mass_g",
            work_dir=tmp_path,
            options=options,
        )
    assert len(calls) == 30

    # Another machine: nothing is cached, and the depth model is at another path.
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("AGRI_MM_DEPTH_MODEL", str(other))
    run("predict", tmp_path / "model.pth", table_without_depth, out=tmp_path / "out", status=1)
    assert capsys.readouterr().err.count("not the copy of") == 1
    monkeypatch.setenv("AGRI_MM_DEPTH_MODEL", str(model.rename(tmp_path / "moved")))
    run("predict", tmp_path / "model.pth", table_without_depth, out=tmp_path / "out")
    split = Checkpoint.read(tmp_path).split
    pairs = zip(read_rows(table_without_depth), read_rows(tmp_path / "out/predictions.csv"), strict=True)
    errors = [abs(float(a["mass_g"]) - float(b["mass_g"])) for a, b in pairs if split[a["image"]] == "val"]
    assert np.mean(errors) == pytest.approx(json.loads((tmp_path / "metrics.json").read_text())["mass_g/mae"], rel=1e-5)


def test_without_a_depth_model_training_stops(run, configs, table_without_depth, tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    options = [f"depth_model={tmp_path / 'empty'}"]
    run(
        "train",
        configs / "dual.py",
        data=table_without_depth,
        target="mass_g",
        work_dir=tmp_path,
        options=options,
        status=1,
    )
    assert "could not be loaded" in capsys.readouterr().err


def test_a_depth_model_with_missing_weights_is_rejected(tmp_path):
    from safetensors.torch import load_file, save_file

    file = save_depth_model(tmp_path, seed=0) / "model.safetensors"
    save_file({key: value.clone() for key, value in load_file(file).items() if "head.conv3" not in key}, file)
    with pytest.raises(UserError, match="lacks 2 weights"):
        pseudo_depth.load_depth_estimator(str(tmp_path))
