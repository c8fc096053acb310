from dataclasses import replace

import pytest
import torch

from agri_mm.annotations.digests import compute_image_digest
from agri_mm.apis.train import train
from agri_mm.checkpoint.plant_start import SHIPPED_PATH, PlantStart
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.config.loading import load_config
from agri_mm.errors import UserError
from agri_mm.tasks.detection.weights import find_default_start

STEM_KEY = "backbone.stem.conv.weight"


@pytest.fixture(scope="module")
def start():
    return PlantStart.read(SHIPPED_PATH)


def get_initial_weights(config, data, directory, **options):
    train(config, data, work_dir=directory, report=False, cfg_options={"train_cfg.max_epochs": 0, **options})
    return Checkpoint.read(directory).weights


def test_shipped_file_is_small():
    assert SHIPPED_PATH.stat().st_size < 10_000_000


def test_nano_starts_from_the_shipped_weights_with_any_branch(tiny_config, outlined_field, tmp_path, start, capsys):
    weights = get_initial_weights(tiny_config, outlined_field, tmp_path, **{"model.bbox_head.with_masks": True})
    assert torch.equal(weights[STEM_KEY], start.weights[STEM_KEY])
    shared_odds = start.weights["bbox_head.score.bias"].exp().item()
    assert weights["bbox_head.score.bias"].exp().tolist() == pytest.approx([shared_odds / 2] * 2)
    assert "Starting from the plant-pretrained weights." in capsys.readouterr().out


def test_data_that_the_start_was_trained_on_trains_from_scratch(tiny_config, field, tmp_path, start, capsys):
    path = tmp_path / "start.safetensors"
    digest = compute_image_digest(next((field / "valid").glob("*.jpg")))
    replace(start, image_digests=frozenset([digest])).write(path)
    weights = get_initial_weights(tiny_config, field, tmp_path / "run", plant_start=str(path))
    assert not torch.equal(weights[STEM_KEY], start.weights[STEM_KEY])
    assert "trained on 1 of these images" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("nano", {}, True),
        ("nano_seg", {}, True),
        ("nano_stem", {}, True),
        ("nano", {"plant_start": False}, False),
        ("nano", {"load_from": "other.pth"}, False),
        ("nano", {"model.data_preprocessor.bgr_to_rgb": False}, False),
        ("nano", {"model.backbone.num_heads": 4}, False),
        ("small", {}, False),
        ("nano_detr", {}, False),
    ],
)
def test_start_applies_only_to_its_architecture(name, options, expected):
    assert (find_default_start(load_config(f"rt_bmtr/{name}", options), []) is not None) == expected


def test_named_start_that_cannot_be_used_is_an_error(tmp_path):
    with pytest.raises(UserError, match="another architecture"):
        find_default_start(load_config("rt_bmtr/small", {"plant_start": str(SHIPPED_PATH)}), [])
    with pytest.raises(UserError, match="not a readable file"):
        find_default_start(load_config("rt_bmtr/nano", {"plant_start": str(tmp_path / "absent")}), [])
