"""`train` with a detector. Regressors are tested in integration/regression/."""

import json
import shutil
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from transformers import RTDetrConfig, RTDetrForObjectDetection, RTDetrResNetConfig

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.generated_field import draw_field, write_field
from agri_mm.datasets.transforms.boxes import RandomLight
from agri_mm.errors import UserError
from agri_mm.fileio.array_cache import ArrayCache
from agri_mm.structures.source import DataSource
from agri_mm.tasks.detection import auto_config
from agri_mm.tasks.detection.auto_config import choose_config
from tests.fixtures.commands import read_metrics, run_command

CLASSIFIER_KEY = "bbox_head.score.weight"
DECODER_CLASSIFIER_KEY = "bbox_head.decoder.score.1.weight"
ZERO_EPOCHS = {"train_cfg.max_epochs": 0}
ONE_EPOCH = {"train_cfg.max_epochs": 1}


@pytest.fixture(scope="module")
def work_directory(tiny_config, field, tmp_path_factory):
    return train(tiny_config, field, work_dir=tmp_path_factory.mktemp("trained")).work_dir


def copy_dataset(source, destination, pattern="*/*.json", **changes):
    """Copy a COCO dataset, with `changes` merged into the annotation files that match `pattern`."""
    shutil.copytree(source, destination)
    for path in destination.glob(pattern):
        path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    return destination


def test_nano_learns_generated_images(tiny_config, tmp_path):
    data = write_field(tmp_path / "data", train=48, val=12, size=(64, 64))
    options = {"train_cfg": dict(max_epochs=20, val_interval=20), "param_scheduler": None}
    result = train(tiny_config, data, work_dir=tmp_path / "work", cfg_options=options, report=False)
    assert result.metrics["AP50"] > 0.2


def test_config_is_chosen_without_one_and_explicit_options_take_precedence(field, tmp_path, monkeypatch, capsys):
    def choose_with_options(source, max_minutes):
        options = {"train_cfg.max_epochs": 50, "model.bbox_head.num_queries": 77}
        return choose_config(source, max_minutes)._replace(cfg_options=options)

    monkeypatch.setattr(auto_config, "choose_config", choose_with_options)
    monkeypatch.chdir(tmp_path)
    options = "train_cfg.max_epochs=1", "train_dataloader.dataset.min_length=0"
    run_command("train", data=field, max_minutes=3, options=options)
    assert "Chose rt_bmtr/nano: the labels are boxes." in capsys.readouterr().out
    checkpoint = Checkpoint.read("work_dirs/nano/last.pth")
    assert checkpoint.time_budget[0] == 180
    assert checkpoint.run_config["train_cfg"]["max_epochs"] == 1
    assert checkpoint.config.model.bbox_head.num_queries == 77


def test_checkpoint_is_plain_data_and_reproduces_the_training_metrics(work_directory, tiny_config, tmp_path, capsys):
    content = torch.load(work_directory / "model.pth", weights_only=True)
    assert content["format_version"] == 1
    assert content["meta"]["dataset_meta"]["classes"] == ("crop", "weed")
    run_command("test", tiny_config, work_directory / "model.pth", work_dir=tmp_path)
    assert "validation split (4 images)" in capsys.readouterr().out
    assert (tmp_path / "metrics.json").read_text() == (work_directory / "metrics.json").read_text()


def test_finished_model_is_kept_without_overwrite(work_directory, tiny_config, field, capsys):
    expected = (work_directory / "model.pth").read_bytes()
    run_command("train", tiny_config, data=field, work_dir=work_directory, status=1)
    assert "holds a finished model" in capsys.readouterr().err
    assert (work_directory / "model.pth").read_bytes() == expected


def test_images_are_identified_by_content(work_directory, tiny_config, field, tmp_path, capsys):
    run_command("test", work_directory, data=field / "train", work_dir=tmp_path, status=1)
    assert f"All 8 images in --data={field / 'train'} are in the model's training split" in capsys.readouterr().err
    same_names = write_field(tmp_path / "other", train=8, val=4, size=(96, 64), seed=1)
    run_command("test", work_directory, data=same_names / "train", work_dir=tmp_path)
    assert "whole dataset (8 images)" in capsys.readouterr().out
    run_command("train", tiny_config, "--resume", work_dir=work_directory, data=same_names, status=1)
    assert "(images)" in capsys.readouterr().err


def test_fine_tuning_validates_on_no_training_image_of_the_initial_model(work_directory, tiny_config, field, tmp_path):
    data = tmp_path / "swapped"
    shutil.copytree(field / "train", data / "valid")
    shutil.copytree(field / "valid", data / "train")
    train(tiny_config, data, work_dir=tmp_path, start_from=work_directory, cfg_options=ZERO_EPOCHS, report=False)
    assert Checkpoint.read(tmp_path).split_by_digest == Checkpoint.read(work_directory).split_by_digest


def test_user_split_file_is_obeyed_and_a_failed_overwrite_keeps_the_files(tiny_config, field, tmp_path):
    rows = "".join(f"train/generated_train_00{index}.jpg,{'val' if index < 3 else 'train'}\n" for index in range(8))
    (tmp_path / "split.csv").write_text("image,split\n" + rows)
    result = train(tiny_config, field, work_dir=tmp_path, report=False)
    assert result.subset_description == "validation split (3 images)"
    expected = {name: (tmp_path / name).read_bytes() for name in ("last.pth", "model.pth")}
    run_command("train", tiny_config, "--overwrite", data=field, work_dir=tmp_path, target="x", status=1)
    assert {name: (tmp_path / name).read_bytes() for name in expected} == expected
    assert (tmp_path / "split.csv").read_text() == "image,split\n" + rows


def test_only_temporary_files_of_a_killed_run_are_removed(tiny_config, field, tmp_path):
    for name in (".last.pth.123.part", ".download.zip.part", ".part.part"):
        (tmp_path / name).touch()
    train(tiny_config, field, work_dir=tmp_path, cfg_options=ZERO_EPOCHS, report=False)
    assert {path.name for path in tmp_path.glob(".*.part")} == {".download.zip.part", ".part.part"}


def test_fine_tuning_matches_classes_by_name(work_directory, tiny_config, field, tmp_path, capsys):
    data = copy_dataset(field, tmp_path / "data", categories=[dict(id=1, name="Weed"), dict(id=2, name="thistle")])
    train(
        tiny_config, data, work_dir=tmp_path / "new", start_from=work_directory, cfg_options=ZERO_EPOCHS, report=False
    )
    pretrained = Checkpoint.read(work_directory).weights
    adapted = Checkpoint.read(tmp_path / "new").weights
    assert torch.equal(adapted[CLASSIFIER_KEY][0], pretrained[CLASSIFIER_KEY][1])
    assert not any(torch.equal(adapted[CLASSIFIER_KEY][1], row) for row in pretrained[CLASSIFIER_KEY])
    assert torch.equal(adapted["bbox_head.box.weight"], pretrained["bbox_head.box.weight"])

    flags = dict(data=data, work_dir=tmp_path / "wide", options=["model.backbone.stem_channels=16"])
    run_command("train", tiny_config, "--from", work_directory, **flags, status=1)
    assert "6 of another shape (such as backbone.st" in capsys.readouterr().err


def test_transformers_weights_are_adapted_to_the_dataset_classes(field, tmp_path):
    backbone_config = RTDetrResNetConfig(
        depths=[2] * 4, hidden_sizes=[64, 128, 256, 512], layer_type="basic", out_indices=[2, 3, 4]
    )
    hub_config = RTDetrConfig(
        backbone_config=backbone_config,
        id2label=dict(enumerate(["cat", "dog", "weed"])),
        encoder_in_channels=[128, 256, 512],
        hidden_expansion=0.5,
        decoder_layers=3,
    )
    hub_model = RTDetrForObjectDetection(hub_config)
    hub_model.save_pretrained(tmp_path / "hub")
    options = ZERO_EPOCHS | {"val_dataloader.num_workers": 0, "val_dataloader.dataset.pipeline.1.scale": (64, 64)}
    arguments = dict(work_dir=tmp_path / "work", start_from=tmp_path / "hub", cfg_options=options, report=False)
    train("rtdetr/r18_cropandweed", field, **arguments)
    weights = Checkpoint.read(tmp_path / "work").weights
    assert weights[DECODER_CLASSIFIER_KEY].shape == (2, 256)
    assert torch.equal(weights[DECODER_CLASSIFIER_KEY][1], hub_model.model.decoder.class_embed[0].weight[2])
    assert torch.equal(weights["neck.down.0.conv.weight"], hub_model.model.encoder.downsample_convs[0].conv.weight)


# There is an instance every 2 px, so 20 lie within a tile of 32 px and its margin of 8.
@pytest.mark.parametrize(("tile", "expected_count"), [(None, 2.5 * 40), (32, 2.5 * 20)])
def test_query_count_covers_the_most_crowded_image_or_tile(tile, expected_count, tiny_config, field, tmp_path):
    annotations = [
        dict(id=index, image_id=0, category_id=2, iscrowd=0, bbox=[2 * index, 9, 2, 2]) for index in range(40)
    ]
    data = copy_dataset(field, tmp_path / "data", annotations=annotations)
    train(tiny_config, data, work_dir=tmp_path / "work", tile=tile, cfg_options=ONE_EPOCH, report=False)
    assert Checkpoint.read(tmp_path / "work").config.model.bbox_head.num_queries == expected_count


def test_validation_split_without_boxes_is_reported(tiny_config, field, tmp_path, capsys):
    data = copy_dataset(field, tmp_path / "data", "valid/*.json", annotations=[])
    train(tiny_config, data, work_dir=tmp_path / "work", cfg_options=ONE_EPOCH)
    assert "No validation image has a box" in capsys.readouterr().out


def test_images_above_the_cache_limit_are_not_cached(tiny_config, field, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("AGRI_MM_CACHE_GB", str(3.5 * 64 * 64 * 3 / 1e9))
    written_keys = []
    put_array = ArrayCache.put

    def record_put(cache, key, array):
        written_keys.append(key)
        put_array(cache, key, array)

    monkeypatch.setattr(ArrayCache, "put", record_put)
    train(tiny_config, field, work_dir=tmp_path / "work", cfg_options=ONE_EPOCH, report=False)
    assert len(written_keys) == 3
    assert "AGRI_MM_CACHE_GB=1," in capsys.readouterr().out


def test_label_files_are_read_once(tiny_config, field, tmp_path, monkeypatch):
    read_counts = Counter()
    read_bytes = Path.read_bytes

    def count_read(path):
        read_counts[str(path)] += 1
        return read_bytes(path)

    monkeypatch.setattr(Path, "read_bytes", count_read)
    train(tiny_config, field, work_dir=tmp_path, cfg_options=ONE_EPOCH)
    assert [read_counts[str(path)] for path in field.glob("*/*.json")] == [1, 1]


def test_user_error_in_a_data_worker_is_printed_as_one_line(tiny_config, field, tmp_path, monkeypatch, capsys):

    def raise_user_error(transform, results):
        raise UserError(f"The image cannot be read in worker {torch.utils.data.get_worker_info().id}.")

    monkeypatch.setattr(RandomLight, "transform", raise_user_error)  # Forked workers inherit the patch.
    options = ["train_dataloader.num_workers=1"]
    run_command("train", tiny_config, data=field, work_dir=tmp_path, options=options, status=1)
    assert capsys.readouterr().err == "error: The image cannot be read in worker 0.\n"


def write_cropandweed_dataset(root):
    rng = np.random.default_rng(0)
    (root / "images").mkdir(parents=True)
    (root / "bboxes").mkdir()
    for recording in range(10):
        image, boxes, labels = draw_field(rng, 192, 108)
        cv2.imwrite(str(root / "images" / f"ave-{recording:04}-0001.jpg"), image)
        rows = [[*box, (2, 31)[label], 0, 0] for box, label in zip(boxes, labels, strict=True)]
        rows.append([5, 5, 20, 20, 255, 0, 0])
        np.savetxt(root / "bboxes" / f"ave-{recording:04}-0001.csv", rows, "%d", ",")


def test_paper_config_trains_on_the_cropandweed_layout(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_command("train", "rt_bmtr/cropandweed", status=1)
    message = capsys.readouterr().err
    assert "github.com/cropandweed" in message
    assert "data/cropandweed" in message
    assert "Traceback" not in message

    write_cropandweed_dataset(tmp_path / "data/cropandweed")
    options = [
        "train_cfg.max_epochs=1",
        "train_dataloader.dataset.pipeline.2.scale=(64,64)",
        "val_dataloader.dataset.pipeline.1.scale=(64,64)",
    ]
    run_command("train", "rt_bmtr/cropandweed", options=options)
    run_command("test", "rt_bmtr/cropandweed", "work_dirs/cropandweed/model.pth")
    assert "test split (2 images)" in capsys.readouterr().out
    metrics = read_metrics(Path("work_dirs/cropandweed/test"))
    assert {"AP", "AP50", "AP75", "AP_small", "AP/maize", "AP/weed", "P", "R"} <= set(metrics)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train", "rt_bmtr/nanno"], "rt_bmtr/nano"),
        (["train", "rt_bmtr/nano"], "--data PATH"),
        (["train", "rt_bmtr/nano", "--data", "nowhere"], "nowhere does not exist"),
        (["train", "rt_bmtr/nano", "--max-minutes", "0"], "above zero"),
        (["train", "_base_/default_runtime"], "has no model"),
        (["train"], "Name a CONFIG"),
        (["train", "--resume"], "--resume --work-dir DIR"),
        (["train", "--resume", "--work-dir", "empty"], "holds no last.pth"),
        (["test", "missing.pth"], "missing.pth does not exist"),
    ],
)
def test_invalid_arguments_print_one_line(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_command(*arguments, status=1)
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: ")
    assert message in line


def test_demo_writes_metrics_and_drawings_and_refuses_another_directory(tmp_path, capsys):
    run_command("demo", work_dir=tmp_path / "demo", max_minutes=0.01)
    assert "Generated by agri_mm" in capsys.readouterr().out
    assert "AP50" in read_metrics(tmp_path / "demo")
    assert len(list((tmp_path / "demo/predictions").rglob("*.jpg"))) == 40
    run_command("demo", work_dir=tmp_path, status=1)


def test_predictions_inside_a_dataset_are_not_read_as_its_labels(work_directory, field, tmp_path):
    image_directory = shutil.copytree(field / "valid", tmp_path / "images", ignore=shutil.ignore_patterns("*.json"))
    (tmp_path / "labels").mkdir()
    for image_path in image_directory.iterdir():
        (tmp_path / "labels" / f"{image_path.stem}.txt").write_text("0 0.5 0.5 0.2 0.2")
    (tmp_path / "classes.txt").write_text("crop")
    flags = dict(out=tmp_path / "predictions", score_thr=0)
    run_command("predict", work_directory, image_directory, "--coco", "--no-pictures", **flags)
    records = read_detection_dataset(DataSource(str(tmp_path))).records
    assert [len(record.get_instances()) for record in records] == [1] * 4
