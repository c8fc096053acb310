"""`train`, `test` and `predict` on a table."""

import shutil
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest
import timm
import torch
from PIL import Image
from sklearn.metrics import mean_absolute_error

from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.engine.loops.train import TimeBudgetTrainLoop
from agri_mm.models.losses import regression as losses
from agri_mm.models.regressors.regressor import Regressor
from tests.fixtures.commands import read_metrics, read_rows, run_command


@pytest.fixture(scope="module")
def work_directory(configs, plants, tmp_path_factory):
    directory = tmp_path_factory.mktemp("work_directory")
    run_command("train", configs / "dual.py", data=plants, work_dir=directory)
    return directory


def test_training_testing_and_predicting_agree(work_directory, plants, tmp_path):
    run_command("test", work_directory / "model.pth", work_dir=tmp_path / "test", show_dir=tmp_path / "drawings")
    run_command("predict", work_directory / "model.pth", plants.parent, out=tmp_path / "out")
    predicted = {row["image"]: float(row["mass_g"]) for row in read_rows(tmp_path / "out/predictions.csv")}
    split = Checkpoint.read(work_directory).split
    held_out = [row for row in read_rows(plants) if split[row["image"]] == "val"]
    mae = mean_absolute_error(
        [float(row["mass_g"]) for row in held_out],
        [predicted[row["image"].removeprefix("photos/")] for row in held_out],
    )
    for directory in (work_directory, tmp_path / "test"):
        assert read_metrics(directory)["mass_g/mae"] == pytest.approx(mae, rel=1e-5)
        assert "Worst images" in (directory / "report.html").read_text()
    assert list(read_rows(tmp_path / "out/predictions.csv")[0]) == ["image", "mass_g", "distance", "note"]
    assert len(predicted) == 30
    assert len(list((tmp_path / "drawings").glob("*.jpg"))) == len(held_out) == 6


def test_model_stores_the_scaling_of_its_training_labels(work_directory, plants):
    stored = torch.load(work_directory / "model.pth", weights_only=True)
    masses = [float(row["mass_g"]) for row in read_rows(plants) if stored["split"][row["image"]] == "train"]
    weights = stored["state_dict"]
    assert (weights["offset"].item(), weights["scale"].item()) == pytest.approx((min(masses), np.ptp(masses)))
    assert stored["config"]["regression"]["units"] == {"mass_g": "g"}


def test_predict_reports_unusable_inputs_and_unusual_shapes(work_directory, plants, tmp_path, capsys):
    image, depth = (Image.open(plants.parent / directory / "plant_000.png") for directory in ("photos", "depth"))
    (tmp_path / "in").mkdir()
    for name, size in (("=1+1", (64, 64)), ("wide", (96, 64))):
        image.resize(size).save(tmp_path / f"in/{name}.png")
        depth.resize(size, Image.Resampling.NEAREST).save(tmp_path / f"in/{name}_depth.png")
    image.save(tmp_path / "in/alone.png")
    (tmp_path / "in/empty.jpg").touch()
    run_command("predict", work_directory, tmp_path / "in", out=tmp_path / "out", status=1)
    errors = capsys.readouterr().err
    square, wide = read_rows(tmp_path / "out/predictions.csv")
    assert "alone.png has no depth map" in errors
    assert "empty.jpg" in errors
    assert square["image"] == "'=1+1.png"
    assert "shape" not in square["note"]
    assert "shape (96 x 64) differs" in wide["note"]


def test_depth_maps_come_from_a_table_or_a_directory(work_directory, plants, tmp_path):
    shutil.copytree(plants.parent / "photos", tmp_path / "photos")
    run_command("predict", work_directory, plants, out=tmp_path / "a")
    run_command("predict", work_directory, tmp_path / "photos", depth=plants.parent / "depth", out=tmp_path / "b")
    assert len({tuple(row["mass_g"] for row in read_rows(tmp_path / name / "predictions.csv")) for name in "ab"}) == 1


def test_missing_labels_zeros_special_characters_and_a_last_batch_of_one(configs, edited, tmp_path, capsys):
    name = "=<b>$x^$ (kg)"
    table = edited(
        lambda index, row: {name: "" if index % 3 == 0 else index % 2, "split": "train" if index < 17 else "val"}
    )
    # At 8 px the last map is one pixel, where batch normalisation refuses a batch of one.
    run_command(
        "train",
        configs / "rgb.py",
        "--target",
        "mass_g",
        data=table,
        target=name,
        work_dir=tmp_path,
        options=["photo.size=(8,8)"],
    )
    run_command("test", tmp_path)
    rows = read_rows(tmp_path / "test/predictions.csv")
    metrics = read_metrics(tmp_path)
    labelled_rows = [row for row in rows if row[f"'{name}_true"]]
    errors = [abs(float(row[f"'{name}"]) - float(row[f"'{name}_true"])) for row in labelled_rows]
    assert (len(rows), len(labelled_rows)) == (13, 9)
    assert metrics[f"{name}/mae"] == pytest.approx(np.mean(errors), rel=1e-4)
    assert f"{name}/mape" not in metrics
    assert "MAPE is undefined" in capsys.readouterr().out
    page = (tmp_path / "report.html").read_text()
    assert "=&lt;b&gt;" in page
    assert "=<b>" not in page


def test_resumed_run_starts_the_ranking_loss_on_schedule_and_has_the_same_weights(
    configs, plants, tmp_path, monkeypatch
):
    def run_training(directory, *flags, status=0):
        options = ["train_cfg.max_epochs=4", "model.head.losses.ranking.start_epoch=2"]
        run_command(
            "train",
            configs / "rgb.py",
            *flags,
            data=plants,
            work_dir=tmp_path / directory,
            options=options,
            status=status,
        )

    compute_hinge = Mock(wraps=losses.compute_pairwise_hinge)
    monkeypatch.setattr(losses, "compute_pairwise_hinge", compute_hinge)
    train_step = TimeBudgetTrainLoop._train_step
    run_training("uninterrupted")
    assert compute_hinge.call_count == 2 * 3

    def interrupt_in_third_epoch(loop, batch):
        loop._is_interrupted = loop.iter == 6
        return train_step(loop, batch)

    monkeypatch.setattr(TimeBudgetTrainLoop, "_train_step", interrupt_in_third_epoch)
    run_training("interrupted", status=130)
    run_training("interrupted", "--resume")
    assert compute_hinge.call_count == 2 * 2 * 3
    torch.testing.assert_close(
        *(Checkpoint.read(tmp_path / name).weights for name in ("uninterrupted", "interrupted")), rtol=0, atol=0
    )


def test_fine_tuning_matches_targets_by_name_and_refits_the_scaling(configs, work_directory, edited, tmp_path):
    table = edited(lambda index, row: {"leaves": index, "mass_g": 10 * float(row["mass_g"])})
    arguments = "train", configs / "dual.py", "--from", work_directory, "--target", "leaves"
    run_command(*arguments, data=table, target="mass_g", work_dir=tmp_path, options=["train_cfg.max_epochs=0"])
    pretrained, adapted = (Checkpoint.read(directory).weights for directory in (work_directory, tmp_path))
    assert torch.equal(adapted["head.bin_logits.weight"][20:], pretrained["head.bin_logits.weight"])
    assert not torch.equal(adapted["head.bin_logits.weight"][:20], pretrained["head.bin_logits.weight"])
    assert adapted["scale"][1].item() == pytest.approx(10 * pretrained["scale"].item())


def test_run_that_selects_its_epoch_reports_the_test_split(configs, plants, tmp_path):
    run_command("train", configs / "rgb.py", data=plants, work_dir=tmp_path, options=["regression.select_on=inner"])
    model = Checkpoint.read(tmp_path)
    assert model.metrics["nmae"] == min(entry["metrics"]["nmae"] for entry in model.history)
    assert "Scores on the test split" in (tmp_path / "report.html").read_text()


def test_model_predicts_without_its_local_pretrained_weights(configs, plants, tmp_path):
    timm.models._hub.save_for_hf(timm.create_model("test_resnet"), tmp_path / "weights", safe_serialization=True)
    config = tmp_path / "local.py"
    config.write_text(f"""
_base_ = {(configs / "rgb.py").as_posix()!r}
model = dict(backbone=dict(_delete_=True, type="TimmBackbone", model_name="local-dir:{tmp_path.as_posix()}/weights"),
             head=dict(in_channels=96))
""")
    run_command("train", config, data=plants, work_dir=tmp_path / "work")
    shutil.rmtree(tmp_path / "weights")
    run_command("predict", tmp_path / "work", plants, out=tmp_path / "out")
    assert len((tmp_path / "out" / "predictions.csv").read_text().splitlines()) == 31


def test_time_budget_includes_the_final_pass_over_the_training_images(configs, plants, tmp_path, monkeypatch):
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    for module in "time_budget", "loops.train", "hooks.resume_checkpoint":
        monkeypatch.setattr(f"agri_mm.engine.{module}.time", clock)
    forward = Regressor.forward

    def advance_clock(model, inputs, data_samples=None, mode="tensor"):
        clock.now += len(data_samples) * (2 if mode == "loss" else 1)
        return forward(model, inputs, data_samples, mode)

    monkeypatch.setattr(Regressor, "forward", advance_clock)
    options = {"train_cfg.max_epochs": 1000}
    train(configs / "rgb.py", plants, work_dir=tmp_path, cfg_options=options, max_minutes=3, started=clock.now)
    # At most one step of 16 seconds, one validation and the 6 seconds for the files are left unused.
    assert 180 - 28 <= clock.now - 1000 <= 180
