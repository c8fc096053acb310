"""Masks and stems follow their pixels through mosaics, training, prediction and export."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.apis.export import export
from agri_mm.apis.predict import load_model
from agri_mm.apis.test import test as evaluate_model
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.generated_field import write_field
from agri_mm.datasets.plant_mosaic import PlantMosaicDataset
from agri_mm.structures.masks import rasterize_polygons
from agri_mm.structures.source import DataSource
from agri_mm.tasks.detection.folds import evaluate_folds
from agri_mm.tasks.detection.networks import build_metadata, build_network
from tests.fixtures.commands import read_rows

BRANCH_OPTIONS = {"model.bbox_head.with_masks": True, "model.bbox_head.with_stems": True}


@pytest.fixture(scope="module")
def triangle_dataset(tmp_path_factory):
    """Mosaics of a red triangle with a yellow stem mark."""
    directory = tmp_path_factory.mktemp("triangle")
    triangle = np.array([[50.0, 20], [150, 40], [70, 100]])
    image = np.zeros((120, 200, 3), np.uint8)
    image[rasterize_polygons([triangle], (200, 120)), 2] = 255
    image[36:48, 66:78, 1] = 255
    cv2.imwrite(directory / "a.png", image)
    annotation = dict(id=1, image_id=1, category_id=1, bbox=[50, 20, 100, 80], keypoints=[72, 42, 2])
    content = dict(
        images=[dict(id=1, file_name="a.png", width=200, height=120)],
        annotations=[dict(annotation, segmentation=[triangle.ravel().tolist()])],
        categories=[dict(id=1, name="plant", keypoints=["stem"])],
    )
    (directory / "labels.json").write_text(json.dumps(content))
    pipeline = [dict(type="agri_mm.LoadImageFromFile")]
    source = dict(path=str(directory / "labels.json"))
    dataset = dict(type="agri_mm.DetectionDataset", source=source, split="all", pipeline=pipeline)
    return PlantMosaicDataset(dataset, [], photo_size=(128, 96), side=128)


@pytest.mark.parametrize("seed", range(30))
def test_mosaic_masks_and_stems_follow_their_pixels(triangle_dataset, seed):
    np.random.seed(seed)
    sample = triangle_dataset.build_mosaic(0)
    polygons = [np.reshape(polygon, (-1, 2)) for item in sample["instances"] for polygon in item.get("mask", ())]
    mask = rasterize_polygons(polygons, (128, 96))
    red = sample["img"][..., 2]
    assert mask[red == 255].all()
    assert not mask[red == 0].any()
    for item in sample["instances"]:
        if "stem" in item:
            x, y = np.minimum(item["stem"], (127, 95)).astype(int)
            assert sample["img"][y, x, 1] > 200
    assert mask.any()


@pytest.fixture(scope="module")
def trained_run(tmp_path_factory, tiny_config):
    directory = tmp_path_factory.mktemp("branches")
    data = write_field(directory / "data", 64, 8, (64, 64), with_masks=True, with_stems=True)
    options = BRANCH_OPTIONS | {"train_cfg.max_epochs": 12, "train_cfg.val_interval": 12}
    return train(tiny_config, data, work_dir=directory / "run", cfg_options=options, report=False), data


def test_masks_and_stems_are_learned(trained_run):
    result, _ = trained_run
    assert result.metrics["mask_AP50"] > 0.25
    assert result.metrics["stem_error"] < result.metrics["centre_error"]


@pytest.mark.parametrize("suffix", [".onnx", ".xml"])
def test_export_gives_the_masks_and_stems_of_its_checkpoint(trained_run, tmp_path, suffix):
    pytest.importorskip("onnxruntime")
    pytest.importorskip("openvino")
    result, data = trained_run
    path = tmp_path / f"model{suffix}"
    export(result.work_dir, path)
    image_path = next((data / "valid").glob("*.jpg"))
    [expected], [actual] = (load_model(model)(image_path) for model in (result.work_dir, path))
    assert len(expected)
    np.testing.assert_allclose(actual.keypoints, expected.keypoints, atol=0.01)
    for actual_polygons, expected_polygons in zip(actual.masks, expected.masks, strict=True):
        np.testing.assert_allclose(np.concatenate(actual_polygons), np.concatenate(expected_polygons), atol=0.05)


def test_predictor_scores_as_validation_does(trained_run):
    result, _ = trained_run
    metrics = evaluate_model(result.work_dir).metrics
    for name in "mask_AP", "stem_error", "cover_error/crop":
        assert metrics[name] == pytest.approx(result.metrics[name], abs=0.01)


def test_predictor_has_the_cover_thresholds_of_validation(trained_run):
    result, _ = trained_run
    predictor = load_model(result.work_dir)
    expected = [result.metrics[f"cover_confidence/{name}"] for name in predictor.classes]
    assert predictor.cover_thresholds.tolist() == expected
    assert predictor.metadata.cover_biases["crop"] == pytest.approx(result.metrics["cover_bias/crop"], abs=0.01)


def test_out_of_fold_table_has_areas_and_stems(trained_run, tmp_path):
    result, data = trained_run
    checkpoint = Checkpoint.read(result.work_dir)
    dataset = read_detection_dataset(DataSource(data)).select_split(checkpoint.split, "val")
    checkpoint = replace(checkpoint, content=checkpoint.content | {"split": dict.fromkeys(dataset.names, "test")})
    evaluate_folds(dataset, {0: checkpoint}, np.zeros(len(dataset.names), int)).write_csv(tmp_path / "folds.csv")
    rows = [row for row in read_rows(tmp_path / "folds.csv") if row["image"] == dataset.names[0]]
    [expected] = load_model(result.work_dir)(dataset.records[0].path)
    values = [[float(row[name]) for name in ("area", "stem_x", "stem_y")] for row in rows]
    np.testing.assert_allclose(values, np.column_stack([expected.areas, expected.stems]), rtol=0.02, atol=0.5)


def test_ensemble_of_one_model_twice_gives_its_masks_at_a_padded_size(trained_run):
    result, data = trained_run
    checkpoint = Checkpoint.read(result.work_dir)
    image = cv2.imread(next((data / "valid").glob("*.jpg")), cv2.IMREAD_COLOR_RGB)
    predictions = []
    for members in [checkpoint], [checkpoint, checkpoint]:
        metadata = replace(build_metadata(members), input_size=(70, 66))
        [instances] = build_network(members, metadata)([image])
        predictions.append(instances[[instances.scores.argmax()]])
    single, ensemble = predictions
    vertices = np.concatenate(single.masks[0])
    np.testing.assert_allclose(np.concatenate(ensemble.masks[0]), vertices, atol=1e-3)
    np.testing.assert_allclose([*vertices.min(axis=0), *vertices.max(axis=0)], single.boxes[0], atol=3)
    np.testing.assert_allclose(ensemble.keypoints, single.keypoints, atol=1e-3)


def test_fine_tuning_adds_and_drops_branches(trained_run, tiny_config, tmp_path):
    result, data = trained_run
    options = {"train_cfg.max_epochs": 0}
    settings = dict(data=data, report=False)
    boxes = train(tiny_config, work_dir=tmp_path / "a", start_from=result.work_dir, cfg_options=options, **settings)
    masks = train(
        tiny_config,
        work_dir=tmp_path / "b",
        start_from=boxes.work_dir,
        cfg_options=options | BRANCH_OPTIONS,
        **settings,
    )
    assert "mask_AP" not in boxes.metrics
    assert masks.metrics["AP"] == boxes.metrics["AP"] == result.metrics["AP"]
    assert masks.metrics["mask_AP"] < result.metrics["mask_AP"]
