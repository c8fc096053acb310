from pathlib import Path

import numpy as np
import pytest

from agri_mm.annotations.splits import choose_split
from agri_mm.config.loading import load_config, resolve_source
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.tasks import get_task
from agri_mm.tasks.detection.input_size import compute_input_size


@pytest.mark.parametrize(
    ("image_sizes", "instance_side", "expected"),
    [
        ([(4000, 4000)], 400, (384, 384)),
        ([(1280, 720)], 200, (512, 288)),
        ([(1280, 1280)], 40, (640, 640)),
        ([(1280, 720)], 5, (1024, 576)),
        ([(1280, 720), (720, 1280)], 200, (384, 384)),
        ([(192, 128)], 30, (192, 128)),
        ([(20, 20)], 20, (64, 64)),
    ],
)
def test_input_keeps_the_aspect_ratio_and_grows_for_small_instances(image_sizes, instance_side, expected):
    instances = Instances(boxes=np.array([[0, 0, instance_side, instance_side]]), labels=np.array([0]))
    records = [ImageRecord(name="", path=Path(), size=size, group="", instances=instances) for size in image_sizes]
    assert compute_input_size(records, min_side=384, instance_side=20, max_side=768) == expected


@pytest.mark.parametrize(
    ("options", "expected_size"),
    [
        ({"fit_input.plant": 1}, (96, 64)),
        ({"fit_input": None}, (384, 384)),
        ({"tile": 48}, (384, 384)),
        ({"val_dataloader.dataset.pipeline.1.scale": (128, 64)}, (128, 64)),
    ],
)
def test_training_validation_and_the_stored_pipeline_share_one_size(options, expected_size, field, tmp_path):
    cfg = load_config("rt_bmtr/nano", options | {"work_dir": str(tmp_path)})
    task = get_task(cfg)
    dataset = task.read_dataset(cfg, resolve_source(cfg, field))
    split, _ = choose_split(dataset, seed=0)
    cfg = task.resolve_config(cfg, dataset, split)
    validation_pipeline = cfg.val_cfg.get("pipeline") or cfg.val_dataloader.dataset.pipeline
    sizes = cfg.train_dataloader.dataset.photo_size, validation_pipeline[1]["scale"], cfg.test_pipeline[1]["scale"]
    assert set(map(tuple, sizes)) == {expected_size}
