"""Files in format version 1 must keep working. These tests use only public interfaces; see README.md."""

import json
import math
import shutil
from pathlib import Path
from xml.etree import ElementTree

import onnx
import pytest
import torch

from agri_mm.apis.predict import load_model, predict
from agri_mm.apis.test import test as evaluate_model
from agri_mm.apis.train import train
from agri_mm.errors import UserError
from tests.released.write_fixtures import (
    DATA_PATHS,
    get_config_name,
    list_data_arguments,
    list_input_images,
    list_predict_arguments,
    read_checkpoint,
    read_json,
    read_rows,
    run_command,
    summarize_resume,
)

FIXTURE_DIRECTORY = Path(__file__).parent / "v1"
EXPECTED = read_json(FIXTURE_DIRECTORY / "expected.json")
CONFIG_NAMES = ["dense", "detr", "regressor"]
CHECKPOINTS = ["dense/model.pth", "detr/model.pth", "regressor/model.pth"]
ENSEMBLES = ["dense_cv", "regressor_cv", "exports/regressor_cv.onnx"]
EXPORTS = ["exports/dense.onnx", "exports/dense.xml", "exports/regressor.onnx", "exports/regressor.xml"]
BOX_COLUMNS = ("x0", "y0", "x1", "y1")
BOX_TOLERANCE = 0.15  # pixels; predictions.csv rounds to 0.1
SCORE_TOLERANCE = 1e-3


@pytest.fixture
def root(tmp_path):
    """A writable copy of the fixtures, at another path than the one that the checkpoints store."""
    return shutil.copytree(FIXTURE_DIRECTORY, tmp_path / "v1")


def assert_predictions_match(output_directory, model):
    def get_sort_key(row):
        # Near-equal scores may swap rows on another CPU, so detections are ordered by location.
        return row["image"], row.get("class"), sum(float(row.get(column, 0)) for column in BOX_COLUMNS)

    actual_rows = sorted(read_rows(output_directory / "predictions.csv"), key=get_sort_key)
    expected_rows = sorted(EXPECTED["predictions"][model], key=get_sort_key)
    assert len(actual_rows) == len(expected_rows) >= 4
    for actual, expected in zip(actual_rows, expected_rows, strict=True):
        for column, value in expected.items():
            if column in ("image", "class"):
                assert actual[column] == value
            elif column in BOX_COLUMNS:
                assert float(actual[column]) == pytest.approx(float(value), abs=BOX_TOLERANCE), column
            else:
                assert float(actual[column]) == pytest.approx(float(value), rel=2e-4, abs=SCORE_TOLERANCE), column


def assert_metrics_match(actual, expected):
    """Later releases may add metrics."""
    assert {name: actual.get(name) for name in expected} == pytest.approx(expected, rel=1e-3, abs=5e-3)


def collect_key_paths(content, prefix=()):
    """Return the path of every key in nested dicts and lists."""
    if isinstance(content, list | tuple):
        return {path for item in content for path in collect_key_paths(item, (*prefix, "[]"))}
    paths = set()
    if isinstance(content, dict):
        for key, value in content.items():
            paths |= {(*prefix, key), *collect_key_paths(value, (*prefix, key))}
    return paths


def assert_keys_kept(actual, released):
    assert released["format_version"] == 1
    assert collect_key_paths(released) - collect_key_paths(actual) == set()


def read_export_metadata(path):
    if path.suffix == ".xml":
        return json.loads(ElementTree.parse(path).find("rt_info/agri_mm").get("value"))
    return json.loads({entry.key: entry.value for entry in onnx.load(path).metadata_props}["agri_mm"])


def read_column(path, column):
    return {row["image"]: row[column] for row in read_rows(path)}


@pytest.mark.parametrize("model", CHECKPOINTS + ENSEMBLES + EXPORTS)
def test_predict_matches_release(root, tmp_path, model):
    arguments = list_predict_arguments(root, get_config_name(model))
    run_command("predict", root / model, *arguments, "--out", tmp_path / "output")
    assert_predictions_match(tmp_path / "output", model)


def test_predict_function_matches_release(root, tmp_path):
    assert predict(root / "detr/model.pth", list_input_images(root, "detr"), tmp_path / "output") == []
    assert_predictions_match(tmp_path / "output", "detr/model.pth")


@pytest.mark.parametrize("model", ["dense/model.pth", "exports/dense.onnx"])
def test_loaded_detector_matches_release(root, model):
    image_path = list_input_images(root, "dense")[0]
    rows = [row for row in EXPECTED["predictions"][model] if row["image"] == image_path.name]
    detector = load_model(root / model)
    (detections,) = detector([image_path])
    assert [detector.classes[label] for label in detections.labels] == [row["class"] for row in rows]
    assert detections.scores.tolist() == pytest.approx([float(row["score"]) for row in rows], abs=SCORE_TOLERANCE)
    expected_boxes = [float(row[column]) for row in rows for column in BOX_COLUMNS]
    assert detections.boxes.flatten().tolist() == pytest.approx(expected_boxes, abs=BOX_TOLERANCE)


@pytest.mark.parametrize("model", ["regressor/model.pth", "exports/regressor.onnx"])
def test_loaded_regressor_matches_release(root, model):
    image_paths = list_input_images(root, "regressor")
    depth_paths = [root / "regression_data/depth" / path.name for path in image_paths]
    predicted = load_model(root / model)(image_paths, depths=depth_paths).predicted
    expected = [float(row[target]) for row in EXPECTED["predictions"][model] for target in ("mass_g", "height_mm")]
    assert predicted.flatten().tolist() == pytest.approx(expected, rel=2e-4)


@pytest.mark.parametrize("model", CHECKPOINTS + EXPORTS)
def test_metrics_match_release(root, tmp_path, model):
    arguments = list_data_arguments(root, get_config_name(model))
    run_command("test", root / model, *arguments, "--work-dir", tmp_path / "output")
    assert_metrics_match(read_json(tmp_path / "output/metrics.json"), EXPECTED["metrics"][model])


@pytest.mark.parametrize("model", ["dense/model.pth", "exports/dense.onnx"])
def test_detector_excludes_training_images_by_digest(root, tmp_path, model):
    # The directories are swapped, so only the stored digests identify the images in valid/ as training images.
    shutil.copytree(root / "detection_data/train", tmp_path / "swapped/valid")
    shutil.copytree(root / "detection_data/valid", tmp_path / "swapped/train")
    result = evaluate_model(root / model, tmp_path / "swapped", work_dir=tmp_path / "output")
    assert_metrics_match(result.metrics, EXPECTED["metrics"][model])


@pytest.mark.parametrize("model", ["regressor/model.pth", "exports/regressor.xml"])
def test_regressor_excludes_training_images_by_digest(root, tmp_path, model):
    table_path = root / "regression_data/labels.csv"
    table_path.write_text(table_path.read_text().replace("images/sample_", "images/renamed_"))
    for path in list((root / "regression_data/images").iterdir()):
        path.rename(path.with_name(path.name.replace("sample_", "renamed_")))
    result = evaluate_model(root / model, table_path, work_dir=tmp_path / "output")
    split = read_column(root / "regressor/split.csv", "split")
    expected_images = {image.replace("sample_", "renamed_") for image in split if split[image] == "test"}
    assert {row["image"] for row in read_rows(result.work_dir / "predictions.csv")} == expected_images
    assert_metrics_match(result.metrics, EXPECTED["metrics"][model])


@pytest.mark.parametrize("model", ENSEMBLES)
def test_ensemble_is_not_scored_on_its_training_data(root, tmp_path, model):
    data_path = root / DATA_PATHS[get_config_name(model)]
    with pytest.raises(UserError, match=r"trained on|training"):
        evaluate_model(root / model, data_path, work_dir=tmp_path / "output")


@pytest.mark.parametrize(
    ("model", "suffix", "released_export"),
    [
        ("dense/model.pth", ".xml", "dense.xml"),
        ("detr/model.pth", ".onnx", None),
        ("regressor/model.pth", ".xml", "regressor.xml"),
        ("dense_cv", ".onnx", None),
        ("regressor_cv", ".onnx", "regressor_cv.onnx"),
    ],
)
def test_new_export_matches_release(root, tmp_path, model, suffix, released_export):
    export_path = tmp_path / f"model{suffix}"
    run_command("export", root / model, "--out", export_path)
    arguments = list_predict_arguments(root, get_config_name(model))
    run_command("predict", export_path, *arguments, "--out", tmp_path / "output")
    assert_predictions_match(tmp_path / "output", model)
    if released_export:
        assert_keys_kept(read_export_metadata(export_path), read_export_metadata(root / "exports" / released_export))


@pytest.mark.parametrize("name", CONFIG_NAMES)
def test_fine_tuning_starts_from_stored_weights(root, tmp_path, name):
    start_path = root / name / "model.pth"
    # At this learning rate, one epoch changes no parameter by more than the tolerance.
    options = ["train_cfg.max_epochs=1", "optim_wrapper.optimizer.lr=1e-6"]
    arguments = [*list_data_arguments(root, name), "--from", start_path, "--cfg-options", *options]
    run_command("train", root / f"configs/{name}.py", *arguments, "--work-dir", tmp_path / "output")

    initial, final = read_checkpoint(start_path), read_checkpoint(tmp_path / "output/model.pth")
    assert (final["meta"]["epoch"], final["meta"]["iter"]) == (1, 4)
    keys = [key for key in initial["state_dict"] if key.endswith(("weight", "bias"))]
    initial_weights = torch.cat([initial["state_dict"][key].flatten() for key in keys])
    final_weights = torch.cat([final["state_dict"][key].flatten() for key in keys])
    assert 0 < (final_weights - initial_weights).abs().max() < 1e-4
    assert final["seen"] == initial["seen"]


@pytest.mark.parametrize("name", CONFIG_NAMES)
def test_resume_matches_release(root, tmp_path, name):
    work_directory = shutil.copytree(root / name, tmp_path / "output", ignore=shutil.ignore_patterns("model.pth"))
    arguments = [*list_data_arguments(root, name), "--work-dir", work_directory]
    run_command("train", root / f"configs/{name}.py", *arguments, "--resume")

    initial, final = read_checkpoint(root / name / "last.pth"), read_checkpoint(work_directory / "last.pth")
    actual, expected = summarize_resume(initial, final), EXPECTED["resume"][name]
    assert (actual["epoch"], actual["iter"]) == (expected["epoch"], expected["iter"])
    assert actual["iter"] == initial["meta"]["iter"] + 3
    assert actual["losses"][:-1] == expected["losses"][:-1]
    assert actual["losses"][-1] == pytest.approx(expected["losses"][-1], rel=5e-3)
    for group, norms in expected["updates"].items():
        assert actual["updates"][group] == pytest.approx(norms, rel=5e-3), group
    assert read_column(work_directory / "split.csv", "split") == read_column(root / name / "split.csv", "split")

    # The released model.pth is the result of the same resume.
    model, released_model = read_checkpoint(work_directory / "model.pth"), read_checkpoint(root / name / "model.pth")
    assert model["meta"]["epoch"] == released_model["meta"]["epoch"]
    assert [entry["epoch"] for entry in model["history"]] == [entry["epoch"] for entry in released_model["history"]]
    assert_keys_kept(model, released_model)
    assert_keys_kept(final, initial)


@pytest.mark.parametrize("name", ["dense", "regressor"])
def test_cross_validation_reuses_trained_folds(root, name):
    work_directory = root / f"{name}_cv"
    (work_directory / "ensemble.json").unlink()
    arguments = [*list_data_arguments(root, name), "--folds", 2, "--work-dir", work_directory]
    run_command("cross-validate", root / f"configs/{name}.py", *arguments)

    released_directory = FIXTURE_DIRECTORY / f"{name}_cv"
    ensemble, released = read_json(work_directory / "ensemble.json"), read_json(released_directory / "ensemble.json")
    assert_keys_kept(ensemble, released)
    assert (ensemble["members"], ensemble["folds"]) == (["fold_0/model.pth", "fold_1/model.pth"], released["folds"])
    for member in ensemble["members"]:
        # Checkpoints store timings, so a retrained fold would have other bytes.
        assert (work_directory / member).read_bytes() == (released_directory / member).read_bytes()
    for target, calibration in released.get("calibration", {}).items():
        assert_metrics_match(ensemble["calibration"][target], calibration)
    expected = correct_fold_means(EXPECTED["cross_validation"][name])
    assert_metrics_match(read_json(work_directory / "metrics.json"), expected)


def correct_fold_means(metrics):
    """Version 1 let intervals leave a metric's range, and averaged only the folds that have a score."""
    corrected = dict(metrics)
    for name, value in metrics.items():
        prefix, _, metric = name.partition("/")
        if prefix in ("fold_mean_low", "fold_mean_high"):
            lowest = -math.inf if metric.endswith("r2") else 0
            highest = 1 if metric.startswith("AP") or metric.endswith("r2") else math.inf
            corrected[name] = min(max(value, lowest), highest)
        elif prefix == "fold_mean" and f"fold_mean_low/{metric}" not in metrics:  # Only one fold has it.
            del corrected[name]
    return corrected


def test_fold_file_assigns_folds(root, tmp_path):
    released_directory, work_directory = root / "regressor_cv", tmp_path / "output"
    # Without --fold-file, this seed gives other folds.
    options = ["train_cfg.max_epochs=1", "randomness.seed=7"]
    arguments = [*list_data_arguments(root, "regressor"), "--work-dir", work_directory, "--cfg-options", *options]
    fold_path = released_directory / "folds.csv"
    run_command("cross-validate", root / "configs/regressor.py", *arguments, "--fold-file", fold_path)

    folds = read_column(fold_path, "fold")
    assert read_column(work_directory / "folds.csv", "fold") == folds
    checkpoint = read_checkpoint(work_directory / "fold_1/model.pth")
    test_images = {image for image, split in checkpoint["split"].items() if split == "test"}
    assert test_images == {image for image, fold in folds.items() if fold == "1"}
    assert_keys_kept(checkpoint, read_checkpoint(released_directory / "fold_1/model.pth"))


@pytest.mark.parametrize("has_version_column", [False, True])
def test_split_file_is_obeyed_only_without_version_column(root, tmp_path, has_version_column):
    """`format_version` marks a split.csv as the output of an earlier run, which a new run replaces."""
    released_path, work_directory = root / "regressor/split.csv", tmp_path / "output"
    lines = released_path.read_text(encoding="utf-8").splitlines()
    if not has_version_column:
        lines = [line.rpartition(",")[0] for line in lines]
    work_directory.mkdir()
    (work_directory / "split.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")

    options = {"train_cfg.max_epochs": 1, "randomness.seed": 7, "regression.targets": ["mass_g"]}
    data_path = root / "regression_data/labels.csv"
    train(root / "configs/regressor.py", data_path, work_dir=work_directory, cfg_options=options)
    is_obeyed = read_checkpoint(work_directory / "model.pth")["split"] == read_column(released_path, "split")
    assert is_obeyed != has_version_column
