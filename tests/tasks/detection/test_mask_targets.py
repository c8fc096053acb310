"""Configs that train on outlines or stems, from `resolve_config` to the files of `test`."""

import json
import pickle
from dataclasses import replace

import numpy as np
import pytest
from pycocotools import mask as coco_mask

from agri_mm.annotations.splits import choose_split
from agri_mm.apis.predict import load_model
from agri_mm.apis.train import train
from agri_mm.config.loading import load_config, resolve_source
from agri_mm.errors import UserError
from agri_mm.registry import DATASETS
from agri_mm.structures.masks import pack_masks
from agri_mm.tasks import TASKS
from agri_mm.tasks.detection.pipelines import get_type_name
from tests.fixtures.commands import read_metrics, run_command

TASK = TASKS["detection"]
WITH_MASKS = {"model.bbox_head.with_masks": True}
WITH_STEMS = {"model.bbox_head.with_stems": True}
TINY_MASK_RCNN = """
_base_ = "mmdet::mask_rcnn/mask-rcnn_r50_fpn_1x_coco.py"
model = dict(
    backbone=dict(depth=18, stem_channels=8, base_channels=8, frozen_stages=-1, norm_eval=False, init_cfg=None),
    neck=dict(in_channels=[8, 16, 32, 64], out_channels=8),
    rpn_head=dict(in_channels=8, feat_channels=8, anchor_generator=dict(scales=[3])),
    roi_head=dict(
        bbox_roi_extractor=dict(out_channels=8),
        bbox_head=dict(in_channels=8, fc_out_channels=16),
        mask_roi_extractor=dict(out_channels=8),
        mask_head=dict(num_convs=1, in_channels=8, conv_out_channels=8),
    ),
    train_cfg=dict(rpn_proposal=dict(max_per_img=20)),
    test_cfg=dict(rpn=dict(max_per_img=20), rcnn=dict(score_thr=0, max_per_img=20, mask_thr_binary=0.1)),
)
_base_.train_dataloader.dataset.pipeline[2].update(scale=(96, 64))
_base_.val_dataloader.dataset.pipeline[1].update(scale=(96, 64))
train_dataloader = val_dataloader = dict(num_workers=0, persistent_workers=False)
train_cfg = dict(max_epochs=1)
"""


def read_inputs(config, data, tmp_path, options):
    cfg = load_config(config, dict(options, work_dir=str(tmp_path)))
    dataset = TASK.read_dataset(cfg, resolve_source(cfg, data))
    return cfg, dataset, choose_split(dataset, seed=0)[0]


def drop_first_outline(dataset):
    first, *others = dataset.records
    instances = replace(first.instances, masks=pack_masks([[], *first.instances.masks[1:]]))
    return replace(dataset, records=[replace(first, instances=instances), *others])


@pytest.mark.parametrize(
    ("config", "expected_start"),
    [
        ("rt_bmtr/nano", ["LoadInstances"]),
        ("rt_bmtr/cropandweed", ["LoadImageFromFile", "LoadInstances", "RandomTile"]),
    ],
)
def test_head_option_switches_the_pipeline(config, expected_start, outlined_field, tmp_path):
    cfg = TASK.resolve_config(*read_inputs(config, outlined_field, tmp_path, WITH_STEMS | dict(tile=64)))
    pipeline = cfg.train_dataloader.dataset.pipeline
    step_types = list(map(get_type_name, pipeline))
    assert step_types[: len(expected_start)] == expected_start
    assert step_types[-1] == "PackInstances"
    loader = pipeline[step_types.index("LoadInstances")]
    assert (loader.with_mask, loader.with_stem) == (False, True)


@pytest.mark.parametrize("options", [{}, WITH_MASKS])
def test_training_set_loads_outlines_only_for_a_mask_model(options, tiny_config, outlined_field, tmp_path):
    cfg, dataset, split = read_inputs(tiny_config, outlined_field, tmp_path, options)
    dataset_cfg = TASK.resolve_config(cfg, dataset, split).train_dataloader.dataset.dataset
    instances = DATASETS.build(dict(dataset_cfg, index=dataset)).get_data_info(0)["instances"]
    assert {"mask" in instance for instance in instances} == {bool(options)}


@pytest.mark.parametrize(("options", "kind"), [(WITH_MASKS, "outlines"), (WITH_STEMS, "stems")])
def test_data_without_the_trained_labels_is_refused(options, kind, tiny_config, field, tmp_path):
    with pytest.raises(UserError, match=f"trains on {kind}, and the training images of --data=.* have none"):
        TASK.resolve_config(*read_inputs(tiny_config, field, tmp_path, options))


def test_transform_that_would_lose_masks_is_refused(tiny_config, outlined_field, tmp_path):
    cfg, dataset, split = read_inputs(tiny_config, outlined_field, tmp_path, WITH_MASKS)
    cfg.train_dataloader.dataset.pipeline.insert(1, dict(type="mmdet.RandomShift"))
    with pytest.raises(UserError, match=r"its transform mmdet\.RandomShift does not carry"):
        TASK.resolve_config(cfg, dataset, split)


def test_description_and_summary_count_outlines_and_stems(tiny_config, outlined_field, tmp_path):
    cfg, dataset, split = read_inputs(tiny_config, outlined_field, tmp_path, WITH_MASKS)
    dataset = drop_first_outline(dataset)
    count = len(json.loads((outlined_field / "train" / "_annotations.coco.json").read_text())["annotations"])
    assert TASK.describe_training(cfg, dataset, split)[1:] == [
        f"Training instances without outlines train the boxes only: 1 of {count}.",
        "The data has stems, which this config does not use. rt_bmtr/nano_stem does.",
    ]
    statistics = TASK.summarize_dataset(dataset, split, 64).statistics
    assert statistics["stems"] == statistics["boxes"]
    assert sum(statistics["outlines"].values()) == sum(statistics["boxes"].values()) - 1


@pytest.mark.parametrize(("options", "is_changed"), [({}, False), (WITH_STEMS, False), (WITH_MASKS, True)])
def test_fold_fingerprint_covers_only_trained_labels(options, is_changed, tiny_config, outlined_field, tmp_path):
    cfg, dataset, _ = read_inputs(tiny_config, outlined_field, tmp_path, options)
    fingerprints = {TASK.plan_folds(cfg, index).fingerprint for index in (dataset, drop_first_outline(dataset))}
    assert len(fingerprints) == 1 + is_changed


def test_mask_rcnn_trains_is_scored_and_predicts_polygons(outlined_field, tmp_path):
    config = tmp_path / "mask_rcnn.py"
    config.write_text(TINY_MASK_RCNN)
    cfg = TASK.resolve_config(*read_inputs(config, outlined_field, tmp_path, {}))
    assert list(map(get_type_name, cfg.train_dataloader.dataset.pipeline))[1:] == [
        "LoadInstances",
        "Resize",
        "RandomFlip",
        "EraseUnoutlinedInstances",
        "RasterizeMasks",
        "PackDetInputs",
    ]

    train(config, data=outlined_field, work_dir=tmp_path / "run", report=False)
    model = tmp_path / "run" / "model.pth"
    for name in "results.json", "results.pkl":
        run_command("test", model, data=outlined_field, out=tmp_path / name)
    expected = read_metrics(tmp_path / "run")
    actual = read_metrics(tmp_path / "run" / "test")
    for name in "mask_AP", "cover/crop", "cover_error/crop":
        assert actual[name] == pytest.approx(expected[name])

    results = json.loads((tmp_path / "results.json").read_text())
    mask_boxes = np.array([coco_mask.toBbox(result["segmentation"]) for result in results])
    np.testing.assert_allclose(np.median(mask_boxes - [result["bbox"] for result in results], axis=0), 0, atol=1)
    samples = pickle.loads((tmp_path / "results.pkl").read_bytes())
    counts = [rle["counts"].decode() for sample in samples for rle in sample["pred_instances"]["masks"]]
    assert counts == [result["segmentation"]["counts"] for result in results]

    (result,) = load_model(model, score_thr=0.001)([min((outlined_field / "valid").glob("*.jpg"))])
    assert any(result.masks)
