"""The files that `test --out` writes for a detector."""

import pytest
from mmengine import load
from mmengine.evaluator import Evaluator
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from tests.fixtures.commands import read_metrics, run_command


def test_pycocotools_gives_the_training_ap_on_the_json_file(detector_run, field, tmp_path):
    run_command("test", detector_run, work_dir=tmp_path, out=tmp_path / "results.json")
    ground_truth = COCO(field / "valid/_annotations.coco.json")
    ground_truth.dataset.setdefault("info", {})
    evaluation = COCOeval(ground_truth, ground_truth.loadRes(str(tmp_path / "results.json")), "bbox")
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    metrics = read_metrics(tmp_path)
    assert metrics["AP"] > 0
    assert [metrics["AP"], metrics["AP50"], metrics["AP75"]] == pytest.approx(evaluation.stats[:3])
    assert metrics == pytest.approx(read_metrics(detector_run))


def test_mmdetection_evaluates_the_pickle_file_offline(detector_run, field, tmp_path):
    """This is what MMDetection's tools/analysis_tools/eval_metric.py does."""
    run_command("test", detector_run, work_dir=tmp_path, out=tmp_path / "results.pkl")
    evaluator = Evaluator(dict(type="mmdet.CocoMetric", ann_file=str(field / "valid/_annotations.coco.json")))
    evaluator.dataset_meta = dict(classes=("crop", "weed"))
    metrics = evaluator.offline_evaluate(load(tmp_path / "results.pkl"))
    assert metrics["coco/bbox_mAP_50"] > 0
    assert metrics["coco/bbox_mAP_50"] == pytest.approx(read_metrics(tmp_path)["AP50"], abs=1e-3)
