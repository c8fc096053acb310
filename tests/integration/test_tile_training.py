from unittest.mock import create_autospec

import numpy as np
import pytest
from mmdet.structures.bbox import HorizontalBoxes

from agri_mm.apis.predict import load_model
from agri_mm.apis.train import train
from agri_mm.datasets.plant_mosaic import PlantMosaicDataset
from agri_mm.datasets.transforms.tiles import RandomTile
from tests.fixtures.commands import read_metrics, run_command


def test_tile_boxes_follow_the_pixels(squares):
    np.random.seed(0)
    box = [150, 60, 170, 80]
    ignored_count = 0
    for _ in range(60):
        sample = dict(
            img=squares.draw((300, 100), [box]),
            gt_bboxes=HorizontalBoxes(np.array([box], np.float32)),
            gt_bboxes_labels=np.array([0]),
            gt_ignore_flags=np.array([False]),
        )
        tile = RandomTile(128, on_plant=1, min_visible=0.8)(sample)
        rows, columns = np.nonzero(tile["img"][..., 1] == 220)
        assert tile["img"].shape == (100, 128, 3)
        assert tile["gt_bboxes"].tensor.tolist() == [[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]]
        assert tile["gt_ignore_flags"].tolist() == [len(rows) < 0.8 * 400]
        ignored_count += tile["gt_ignore_flags"].sum()
    assert ignored_count > 0


def test_config_without_mosaics_trains_on_one_tile_per_image(field, tmp_path, monkeypatch):
    transform = create_autospec(RandomTile.transform, side_effect=RandomTile.transform)
    monkeypatch.setattr(RandomTile, "transform", transform)
    options = {
        "train_cfg.max_epochs": 1,
        "train_dataloader.dataset.pipeline.2.scale": (64, 64),
        "val_dataloader.dataset.pipeline.1.scale": (64, 64),
    }
    train("rt_bmtr/nano_detr", field, work_dir=tmp_path, tile=48, cfg_options=options, report=False)
    assert transform.call_count == 8


def test_model_trained_on_tiles_is_validated_tested_and_run_in_tiles(
    detector_run, tiny_config, field, tmp_path, monkeypatch, capsys
):
    shapes = set()
    load_image = PlantMosaicDataset.load_image

    def record_shape(*args):
        image = load_image(*args)
        shapes.add(image.shape)
        return image

    monkeypatch.setattr(PlantMosaicDataset, "load_image", record_shape)
    options = "--tile", 48, "--cfg-options", "train_cfg.max_epochs=1"
    run_command("train", tiny_config, "--data", field, "--from", detector_run, "--work-dir", tmp_path, *options)
    # Tiles of 48 are resized to 64 px, so the images of 96 x 64 grow by a third.
    assert shapes == {(85, 128, 3)}
    assert load_model(tmp_path).tile == 48

    run_command("test", tmp_path)
    assert "in tiles of 48" in capsys.readouterr().out
    assert read_metrics(tmp_path / "test")["AP50"] == pytest.approx(read_metrics(tmp_path)["AP50"], rel=1e-3)
    run_command("test", tmp_path, "--tile", 0)
    assert read_metrics(tmp_path / "test")["AP50"] != pytest.approx(read_metrics(tmp_path)["AP50"], rel=1e-3)
