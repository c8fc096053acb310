"""MMDetection's own configs, with fewer channels for speed, through the commands."""

import json
import shutil

import pytest
import torch
from mmdet.apis import inference_detector, init_detector
from mmengine import Config, load
from mmengine.runner import Runner

from agri_mm.checkpoint.schema import Checkpoint
from tests.fixtures.commands import parse_box, read_metrics, read_rows, run_command

CLASS_NAMES = ("crop", "weed")
CONFIG_TEMPLATE = """
model = dict(backbone=dict(depth=18, base_channels=8, stem_channels=8, init_cfg=None, frozen_stages=-1), **{model})
pipeline = [
    dict(type="LoadImageFromFile"),
    dict(type="LoadAnnotations", with_bbox=True),
    dict(type="Resize", scale=(96, 96), keep_ratio=True),
    dict(type="PackDetInputs"),
]
train_dataloader = dict(batch_size=4, num_workers=0, persistent_workers=False, dataset=dict(pipeline=pipeline))
val_dataloader = dict(num_workers=0, persistent_workers=False, dataset=dict(pipeline=pipeline))
train_cfg = dict(max_epochs=1)
"""
MODEL_OPTIONS = {
    "faster_rcnn/faster-rcnn_r50_fpn_1x_coco.py": dict(
        neck=dict(in_channels=[8, 16, 32, 64], out_channels=16),
        rpn_head=dict(in_channels=16, feat_channels=16),
        roi_head=dict(bbox_roi_extractor=dict(out_channels=16), bbox_head=dict(in_channels=16, fc_out_channels=32)),
    ),
    "retinanet/retinanet_r50_fpn_1x_coco.py": dict(
        neck=dict(in_channels=[8, 16, 32, 64], out_channels=16),
        bbox_head=dict(in_channels=16, feat_channels=16),
        test_cfg=dict(score_thr=0.0),
    ),
    "dino/dino-4scale_r50_8xb2-12e_coco.py": dict(
        neck=dict(in_channels=[16, 32, 64]),
        num_queries=20,
        encoder=dict(num_layers=1),
        decoder=dict(num_layers=1),
        dn_cfg=dict(group_cfg=dict(num_dn_queries=10)),
        test_cfg=dict(max_per_img=20),
    ),
}


@pytest.fixture(scope="module", params=MODEL_OPTIONS, ids=lambda name: name.partition("/")[0])
def config(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("stock") / "stock.py"
    path.write_text(f'_base_ = "mmdet::{request.param}"' + CONFIG_TEMPLATE.format(model=MODEL_OPTIONS[request.param]))
    return path


@pytest.fixture(scope="module")
def work_directory(config, field):
    """An uninterrupted run of two epochs."""
    run_command("train", config, data=field, work_dir=config.parent / "work", options=["train_cfg.max_epochs=2"])
    return config.parent / "work"


@pytest.fixture(scope="module")
def mmdet_predictions(work_directory, field):
    """Validation image name -> the instances that MMDetection's own API predicts."""
    model = init_detector(str(work_directory / "model_config.py"), str(work_directory / "model.pth"), device="cpu")
    return {path.name: inference_detector(model, str(path)).pred_instances for path in field.glob("valid/*.jpg")}


def test_resumed_run_equals_the_uninterrupted_run(config, work_directory, field, tmp_path):
    run_command("train", config, data=field, work_dir=tmp_path)
    run_command("train", config, "--resume", data=field, work_dir=tmp_path, options=["train_cfg.max_epochs=2"])
    assert torch.load(tmp_path / "model.pth", weights_only=True)["meta"]["iter"] == 4
    expected = Checkpoint.read(work_directory)
    torch.testing.assert_close(Checkpoint.read(tmp_path).weights, expected.weights, rtol=0, atol=0)
    run_command("test", tmp_path)
    assert read_metrics(tmp_path / "test") == read_metrics(tmp_path) == read_metrics(work_directory)


def test_predicted_rows_equal_mmdetection_inference(work_directory, mmdet_predictions, field, tmp_path):
    image_name = min(mmdet_predictions)
    # The threshold keeps the top few predictions, since `predict` subdivides an image that saturates the model.
    scores = mmdet_predictions[image_name].scores
    score_threshold = scores[9].item()
    run_command("predict", work_directory, field / "valid" / image_name, out=tmp_path, score_thr=score_threshold)
    rows = read_rows(tmp_path / "predictions.csv")
    expected = mmdet_predictions[image_name][scores >= score_threshold]
    assert len(rows) == len(expected) >= 10
    assert [row["class"] for row in rows] == [CLASS_NAMES[label] for label in expected.labels]
    assert [float(row["score"]) for row in rows] == pytest.approx(expected.scores.tolist(), abs=1e-3)
    torch.testing.assert_close(torch.tensor(list(map(parse_box, rows))), expected.bboxes, rtol=0, atol=0.051)


def write_pseudo_labels(annotation_path, predictions_by_name):
    """Use every third prediction as ground truth, so that an almost untrained model has an AP between 0 and 1."""
    content = json.loads(annotation_path.read_text())
    annotations = content["annotations"] = []
    for image in content["images"]:
        instances = predictions_by_name[image["file_name"]][::3]
        for (x0, y0, x1, y1), label in zip(instances.bboxes.tolist(), instances.labels.tolist(), strict=True):
            width, height = x1 - x0, y1 - y0
            if min(width, height) >= 2:
                annotation = dict(id=len(annotations) + 1, image_id=image["id"], category_id=label + 1, iscrowd=0)
                annotations.append(annotation | dict(bbox=[x0, y0, width, height], area=width * height))
    annotation_path.write_text(json.dumps(content))


def test_stock_checkpoint_has_the_metrics_of_mmengine_runner(
    config, work_directory, mmdet_predictions, field, tmp_path
):
    data = shutil.copytree(field / "valid", tmp_path / "data")
    annotation_path = data / "_annotations.coco.json"
    write_pseudo_labels(annotation_path, mmdet_predictions)
    trained = Checkpoint.read(work_directory)
    checkpoint_path = tmp_path / "epoch_2.pth"
    torch.save(dict(state_dict=trained.weights, meta=dict(dataset_meta=dict(classes=CLASS_NAMES))), checkpoint_path)

    cfg = Config.fromfile(config)
    cfg.model = trained.config.model
    cfg.test_dataloader = cfg.val_dataloader
    cfg.test_dataloader.dataset.update(
        data_root=str(data), ann_file=annotation_path.name, data_prefix=dict(img=""), metainfo=dict(classes=CLASS_NAMES)
    )
    cfg.test_evaluator.ann_file = str(annotation_path)
    config_path = tmp_path / "own_dataloader.py"
    cfg.dump(config_path)
    cfg.update(work_dir=str(tmp_path / "mmengine"), load_from=str(checkpoint_path))
    expected = Runner.from_cfg(cfg).test()
    assert 0 < expected["coco/bbox_mAP"] < 1

    run_command("test", config_path, checkpoint_path, work_dir=tmp_path / "own", out=tmp_path / "own.pkl")
    assert read_metrics(tmp_path / "own").items() >= expected.items()

    # This config has COCO's 80 classes, which the checkpoint's classes replace.
    run_command("test", config, checkpoint_path, data=data, work_dir=tmp_path / "given", out=tmp_path / "given.pkl")
    metrics = read_metrics(tmp_path / "given")
    assert metrics["AP"] == pytest.approx(expected["coco/bbox_mAP"], abs=1e-3)
    assert metrics["AP50"] == pytest.approx(expected["coco/bbox_mAP_50"], abs=1e-3)

    # own.pkl is written by MMDetection's DumpDetResults.
    for result, expected_result in zip(load(tmp_path / "given.pkl"), load(tmp_path / "own.pkl"), strict=True):
        for key in ("img_id", "img_path", "ori_shape"):
            assert result[key] == expected_result[key]
        torch.testing.assert_close(result["pred_instances"], expected_result["pred_instances"])
