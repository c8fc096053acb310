import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.digests import compute_image_digest
from agri_mm.apis.export import _check_metric, export
from agri_mm.apis.predict import load_model
from agri_mm.checkpoint.schema import Checkpoint, write_checkpoint
from agri_mm.deploy.graphs.detection import QueryGraph, build_pipeline_network
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.thresholds import summarize_thresholds
from agri_mm.fileio.images import read_image
from agri_mm.inference.backends import ExportedModel
from agri_mm.inference.detection import EVALUATION_SCORE_THRESHOLD
from agri_mm.inference.fusion import fuse_boxes
from agri_mm.structures.source import DataSource
from agri_mm.tasks.detection.networks import compose_test_pipeline
from agri_mm.tasks.specs import ExportEvaluation
from tests.fixtures.commands import read_metrics, run_command

onnx = pytest.importorskip("onnx")


@pytest.fixture(scope="module")
def export_directory(detector_run, tmp_path_factory):
    directory = tmp_path_factory.mktemp("exports")
    for name, export_format in (("m.onnx", "onnx"), ("m.xml", "openvino")):
        run_command("export", detector_run, "--out", directory / name, "--format", export_format)
    assert sorted(path.name for path in directory.iterdir()) == ["m.bin", "m.onnx", "m.xml"]
    return directory


@pytest.fixture(scope="module")
def image_paths(field):
    return sorted((field / "valid").glob("*.jpg"))


def assert_top_instances_match(actual_by_image, expected_by_image, count=5):
    for actual, expected in zip(actual_by_image, expected_by_image, strict=True):
        assert len(expected) >= count
        np.testing.assert_allclose(actual.scores[:count], expected.scores[:count], atol=1e-4)
        np.testing.assert_allclose(actual.boxes[:count], expected.boxes[:count], atol=0.02)
        assert actual.labels[:count].tolist() == expected.labels[:count].tolist()


def select_top_classes(predictions):
    return [instances.select_top_class() for instances in predictions]


@pytest.mark.parametrize("scale", [(64, 64), (100, 70)])
def test_query_network_matches_mmdetection_pipeline(detector_run, image_paths, tmp_path, scale):
    checkpoint = Checkpoint.read(detector_run)
    checkpoint.content["config"]["test_pipeline"][1]["scale"] = scale
    write_checkpoint(tmp_path / "model.pth", checkpoint.content)
    images = [read_image(path) for path in image_paths]
    expected = build_pipeline_network([checkpoint.build_model()], compose_test_pipeline(checkpoint.config))(images)
    actual = load_model(tmp_path).network(images)
    assert_top_instances_match(select_top_classes(actual), select_top_classes(expected))


@pytest.mark.parametrize("name", ["m.onnx", "m.xml"])
def test_export_predictions_and_metrics_match_pytorch(
    detector_run, export_directory, field, image_paths, tmp_path, name
):
    original = load_model(detector_run, score_thr=0)
    exported = load_model(export_directory / name, score_thr=0, batch=3)
    assert_top_instances_match(exported(image_paths), original(image_paths))
    validation_metrics = read_metrics(detector_run)
    assert load_model(export_directory / name).score_thr == validation_metrics["confidence"]
    assert exported.classes == ["crop", "weed"]
    run_command(
        "test", export_directory / name, "--data", field, "--work-dir", tmp_path, "--out", tmp_path / "coco.json"
    )
    assert read_metrics(tmp_path)["AP50"] == pytest.approx(validation_metrics["AP50"], rel=0.01)
    assert {annotation["category_id"] for annotation in json.loads((tmp_path / "coco.json").read_text())} <= {1, 2}


def test_export_has_standard_operators_and_no_dataset_paths(export_directory, field):
    model = onnx.load(export_directory / "m.onnx")
    onnx.checker.check_model(model, full_check=True)
    assert {node.domain for node in model.graph.node} == {""}
    assert not model.functions
    content = (export_directory / "m.onnx").read_bytes()
    assert b"generated_train" not in content
    assert field.name.encode() not in content
    split_by_digest = ExportedModel(export_directory / "m.onnx").metadata["seen"]
    assert split_by_digest[compute_image_digest(field / "train/generated_train_000.jpg")] == "train"


def test_export_predicts_without_training_dependencies_or_telemetry(export_directory, image_paths, tmp_path):
    blocked_modules = (
        "torch mmengine mmcv mmdet mmpretrain timm matplotlib scipy numba onnx nncf rasterio jinja2 pycocotools"
    )
    script = f"""
import os, sys
sys.modules.update(dict.fromkeys({blocked_modules!r}.split()))
from agri_mm.cli import main
for model in sys.argv[1:]:
    arguments = ["predict", model, {str(image_paths[0])!r}, "--out", {str(tmp_path)!r}]
    assert main([*arguments, "--score-thr=0", "--traceback"]) == 0
assert sys.modules["openvino_telemetry"] is None and os.environ["ORT_DISABLE_TELEMETRY"] == "1"
"""
    subprocess.run([sys.executable, "-c", script, export_directory / "m.onnx", export_directory / "m.xml"], check=True)
    assert (tmp_path / "pictures" / image_paths[0].name).is_file()


def test_ensemble_exports_as_one_file_at_another_input_size(detector_run, image_paths, tmp_path):
    checkpoint = Checkpoint.read(detector_run)
    for fold in range(2):
        checkpoint.weights["bbox_head.score.bias"] += fold
        checkpoint.content["config"]["model"]["bbox_head"]["num_queries"] = 20 - 5 * fold
        write_checkpoint(tmp_path / f"{fold}.pth", checkpoint.content)
    (tmp_path / "ensemble.json").write_text(json.dumps(dict(format_version=1, members=["0.pth", "1.pth"])))
    run_command("export", tmp_path, "--out", tmp_path / "wide.onnx", "--size", 160, 96)
    outputs = ExportedModel(tmp_path / "wide.onnx").run(dict(images=np.zeros((3, 96, 160, 3), np.uint8)))
    assert outputs["scores"].shape == (3, 2 * 20, 2)
    image = read_image(image_paths[0])
    member_predictions = [load_model(tmp_path / name).network([image])[0] for name in ("0.pth", "1.pth")]
    expected = fuse_boxes(select_top_classes(member_predictions))
    assert_top_instances_match(load_model(tmp_path).network([image]), [expected])


def test_export_that_differs_from_pytorch_is_not_written(detector_run, tmp_path, monkeypatch, capsys):
    forward = QueryGraph.forward
    # Tracing makes `item()` a constant, so the export is correct only for the traced images.
    monkeypatch.setattr(QueryGraph, "forward", lambda self, images: forward(self, images + images[0, 0, 0, 0].item()))
    (tmp_path / "m.onnx").write_text("the earlier export")
    run_command("export", detector_run, "--overwrite", "--out", tmp_path / "m.onnx", status=1)
    assert "differs from PyTorch" in capsys.readouterr().err
    assert len(list(tmp_path.iterdir())) == 1
    assert (tmp_path / "m.onnx").read_text() == "the earlier export"


@pytest.mark.parametrize(("name", "weights_name"), [("m.onnx", "m.onnx"), ("m.xml", "m.bin")])
def test_int8_export_is_smaller_with_similar_scores(
    detector_run, export_directory, field, image_paths, tmp_path, name, weights_name
):
    messages = export(detector_run, tmp_path / name, int8=True, data=field, max_loss=1)
    assert "AP on the validation split (4 images)" in messages[-1]
    assert (tmp_path / weights_name).stat().st_size < 0.8 * (export_directory / weights_name).stat().st_size
    actual = load_model(tmp_path / name, score_thr=0)(image_paths)
    expected = load_model(export_directory / name, score_thr=0)(image_paths)
    expected_scores = [instances.scores[0] for instances in expected]
    assert [instances.scores[0] for instances in actual] == pytest.approx(expected_scores, rel=0.3)

    predictor = load_model(tmp_path / name, score_thr=EVALUATION_SCORE_THRESHOLD)
    validation = read_detection_dataset(DataSource(str(field / "valid")))
    ground_truths = [record.get_instances() for record in validation.records]
    predictions = predictor.predict_for_evaluation([read_image(record.path) for record in validation.records])
    expected_summary = json.loads(json.dumps(summarize_thresholds(ground_truths, predictions, predictor.classes)))
    assert predictor.metadata.threshold_summary == expected_summary
    assert expected_summary != load_model(export_directory / name).metadata.threshold_summary


def test_metric_loss_above_max_loss_is_rejected():
    evaluation = ExportEvaluation(
        metric_name="AP",
        higher_is_better=True,
        subset_description="images",
        compute_metric=lambda exported: 0.28 if exported else 0.3,
        build_calibration=None,
    )
    assert "0.2800 exported" in _check_metric(evaluation, "export", 0.03)
    with pytest.raises(UserError, match="--max-loss"):
        _check_metric(evaluation, "export", 0.01)


def test_unusable_exports_report_their_cause(export_directory, image_paths, tmp_path, capsys):
    model = onnx.load(export_directory / "m.onnx")
    onnx.helper.set_model_props(model, {"agri_mm": json.dumps(dict(format_version=99))})
    onnx.save(model, tmp_path / "newer.onnx")
    onnx.helper.set_model_props(model, {})
    onnx.save(model, tmp_path / "no_metadata.onnx")
    (tmp_path / "truncated.onnx").write_bytes((export_directory / "m.onnx").read_bytes()[:9999])
    shutil.copy(export_directory / "m.xml", tmp_path)
    expected_errors = {
        "newer.onnx": "Upgrade",
        "no_metadata.onnx": "has no agri_mm metadata",
        "truncated.onnx": "could not be loaded",
        "m.xml": "m.bin",
    }
    for name, expected_error in expected_errors.items():
        run_command("predict", tmp_path / name, image_paths[0], "--out", tmp_path / "out", status=1)
        assert expected_error in capsys.readouterr().err


def test_two_processes_write_the_same_results_as_one(export_directory, field, tmp_path):
    image_directory = shutil.copytree(field / "train", tmp_path / "images")
    (image_directory / "z_empty.jpg").touch()
    arguments = ["predict", export_directory / "m.onnx", image_directory, "--score-thr=0.02", "--out"]
    run_command(*arguments, tmp_path / "one", status=1)
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d"]
    launcher += ["--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1", "--no-python", sys.executable, "-c"]
    script = "import sys; from agri_mm.cli import main; assert main(sys.argv[1:]) == 1"
    subprocess.run([*launcher, script, *arguments, tmp_path / "two", "--launcher=pytorch"], check=True, timeout=200)
    for name in ("predictions.csv", "counts.csv"):
        assert (tmp_path / "two" / name).read_text() == (tmp_path / "one" / name).read_text()
    assert len(list((tmp_path / "two/pictures").glob("*.jpg"))) == 8
