from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_json
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import encode_rle, pack_masks
from agri_mm.structures.source import DataSource
from benchmarks.suite.data import read_run_data
from benchmarks.suite.report import write_report
from benchmarks.suite.runs import RESULT_FILE, Model, RunSpec, build_model
from benchmarks.suite.scoring import ImagePredictions, compute_metrics


def write_result(directory, model_name, dataset_name, ap, seed=0):
    spec = RunSpec(model=build_model(model_name), data_path=dataset_name, minutes=8, seed=seed)
    result = dict(spec=asdict(spec), epochs=1, input_size=[64, 64], metrics=dict(AP=ap, AP50=1, AP75=0))
    write_json(spec.prepare_directory(directory) / RESULT_FILE, result)
    return spec


def build_rectangle(x0, y0, x1, y1):
    return [np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], float)]


def test_report_has_each_ratio_and_their_geometric_means(tmp_path):
    write_result(tmp_path, "nano", "a", 0.3)
    write_result(tmp_path, "nano", "a", 0.5, seed=1)
    write_result(tmp_path, "nano", "b", 0.9)
    for name, first_ap, second_ap in ("small", 0.1, 0.9), ("yolo11n", 0.1, 0.4), ("yolo26n", 0.2, 0.2):
        write_result(tmp_path, name, "a", first_ap)
        write_result(tmp_path, name, "b", second_ap)
    lines = write_report(tmp_path, "nano").splitlines()
    assert "| small | 0.100 | 0.900 | 0.500 | 0.50 |" in lines
    assert "| nano | yolo11n | 4.00 | 2.25 | 3.00 |" in lines
    assert "| nano | the best peer | 2.00 | 2.25 | 2.12 |" in lines

    write_result(tmp_path, "yolov8n", "a", 0.4)
    assert "| nano | the best peer | 1.00 |  |  |" in write_report(tmp_path, "nano").splitlines()


def test_a_finished_run_is_not_reused_for_other_settings(tmp_path):
    spec = write_result(tmp_path, "nano", "data/a", 0.3)
    assert replace(spec, data_path="moved/a").prepare_directory(tmp_path) == tmp_path / "a" / "nano 8 0"
    with pytest.raises(UserError, match="Use another --variant NAME"):
        replace(spec, model=build_model("nano", ["tile=64"])).prepare_directory(tmp_path)


def test_a_variant_gets_the_datasets_name():
    model = build_model("nano", ["from=without_{dataset}.pth", "a=[1,2]"], "start", ["b=3"]).substitute_dataset("dock")
    assert model == Model("start", "ours", "rt_bmtr/nano", "without_dock.pth", ["b=3", "a=[1,2]"])


def test_hold_out_cuts_whole_groups_from_the_training_split(field):
    spec = RunSpec(model=build_model("nano"), data_path=str(field), minutes=1, seed=0)
    training_names = read_run_data(spec).training.names
    data = read_run_data(replace(spec, is_hold_out=True, group_pattern=r"_00(?=[0-3])|_0(?=0[4-7])"))
    assert sorted(data.training.names + data.validation.names) == sorted(training_names)
    assert data.validation.names in (training_names[:4], training_names[4:])


def test_training_subsets_are_nested_and_differ_by_seed(field):
    spec = RunSpec(model=build_model("nano"), data_path=str(field), minutes=1, seed=0, train_image_count=3)
    small, large, reseeded = map(read_run_data, [spec, replace(spec, train_image_count=5), replace(spec, seed=1)])
    assert len(small.training.names) == 3
    assert set(small.training.names) < set(large.training.names)
    assert small.training.names != reseeded.training.names
    assert len(small.validation.names) == 4


def test_mask_metrics_of_a_worked_example():
    boxes = np.array([[0, 0, 10, 10], [20, 0, 30, 10], [0, 20, 30, 30]], float)
    masks = pack_masks(build_rectangle(*box) for box in boxes[:2])
    instances = Instances(boxes=boxes[:2], labels=np.zeros(2, int), masks=masks)
    record = ImageRecord(name="", path=Path(), size=(40, 50), group="", instances=instances)
    dataset = DatasetIndex(records=[record], label_names=("weed",), source=DataSource(""), format="", listed_count=1)
    # Both masks have an IoU of 0.72, so they match at five of the ten thresholds. The third is a false positive.
    outlines = [build_rectangle(0, 0, 9, 8), build_rectangle(20, 0, 29, 8), build_rectangle(*boxes[2])]
    encodings = [encode_rle(polygons, record.size) for polygons in outlines]
    predictions = ImagePredictions(boxes, np.array([0.9, 0.605, 0.3]), np.zeros(3, int), encodings)
    metrics = compute_metrics([predictions], dataset)
    expected = {"AP": 1, "mask_AP": 0.5, "confidence": 0.6, "cover/weed": 200 / 2000, "cover_error/weed": 56 / 2000}
    assert {name: metrics[name] for name in expected} == pytest.approx(expected)

    metrics = compute_metrics([ImagePredictions(boxes[:0], np.zeros(0), np.zeros(0, int), [])], dataset)
    assert (metrics["AP"], metrics["mask_AP"], metrics["cover_error/weed"]) == (0, 0, 0.1)
