import pytest
import torch
from mmengine import Config

from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.cli import main
from agri_mm.config.loading import load_config
from agri_mm.engine import gpu_recipe, precision
from agri_mm.errors import UserError
from agri_mm.models.heads.dense_head import DenseHead
from agri_mm.utils.device import DEVICE_VARIABLE


@pytest.mark.parametrize(
    ("device", "has_bfloat16", "model_type", "settings", "expected"),
    [
        ("cpu", False, "agri_mm.RTDETR", {}, "OptimWrapper"),
        ("cpu", True, "agri_mm.RTDETR", {}, "agri_mm.BFloat16OptimWrapper"),
        ("cpu", True, "agri_mm.RTDETR", dict(precision="float32"), "OptimWrapper"),
        ("cpu", True, "agri_mm.RTDETR", dict(is_resumed=True), "OptimWrapper"),
        ("cpu", True, "FasterRCNN", {}, "OptimWrapper"),
        ("cpu", True, "FasterRCNN", dict(amp=True), "agri_mm.BFloat16OptimWrapper"),
        ("cpu", False, "Regressor", dict(wrapper="AmpOptimWrapper"), "OptimWrapper"),
        ("cuda", True, "Regressor", dict(wrapper="AmpOptimWrapper"), "AmpOptimWrapper"),
        ("cuda", True, "agri_mm.RTDETR", dict(wrapper="MyWrapper"), "MyWrapper"),
        ("cuda", False, "agri_mm.RTDETR", dict(amp=True), "AmpOptimWrapper"),
        ("cpu", False, "agri_mm.RTDETR", dict(precision="float16", is_resumed=True), "OptimWrapper"),
    ],
)
def test_wrapper_follows_the_hardware(device, has_bfloat16, model_type, settings, expected, monkeypatch):
    monkeypatch.setattr(precision, "get_device_type", lambda: device)
    monkeypatch.setattr(precision, "has_native_bfloat16", lambda: has_bfloat16)
    wrapper = dict(type=settings.get("wrapper", "OptimWrapper"), optimizer={})
    cfg = Config(dict(model=dict(type=model_type), optim_wrapper=wrapper, precision=settings.get("precision")))
    precision.choose_precision(cfg, settings.get("amp", False), settings.get("is_resumed", False))
    precision.apply_precision(cfg)
    assert cfg.optim_wrapper.type == expected


@pytest.mark.parametrize("value", ["fp8", "float16"])
def test_unusable_precision_is_refused(value):
    with pytest.raises(UserError, match=value):
        precision.choose_precision(Config(dict(precision=value)), amp=False, is_resumed=False)


def test_resumed_run_keeps_bfloat16_and_a_float32_loss(tiny_config, field, tmp_path, monkeypatch):
    dtypes = []
    compute_losses = DenseHead.compute_losses

    def record_dtypes(head, feature_maps, ground_truth):
        losses = compute_losses(head, feature_maps, ground_truth)
        dtypes.append((feature_maps[0].dtype, losses["loss_cls"].dtype, losses["loss_iou"].dtype))
        return losses

    monkeypatch.setattr(DenseHead, "compute_losses", record_dtypes)
    monkeypatch.setattr(precision, "has_native_bfloat16", lambda: True)
    train(tiny_config, field, work_dir=tmp_path, cfg_options={"train_cfg.max_epochs": 1}, report=False)
    monkeypatch.setattr(precision, "has_native_bfloat16", lambda: False)
    train(tiny_config, field, work_dir=tmp_path, resume=True, report=False)
    assert dtypes == [(torch.bfloat16, torch.float32, torch.float32)] * 4
    assert Checkpoint.read(tmp_path / "last.pth").run_config["precision"] == "bfloat16"


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("nano", {}, (16, 7e-3 * 1.5)),
        ("nano", {"train_dataloader.batch_size": 4}, (4, 7e-3)),
        ("nano", {"optim_wrapper.optimizer.lr": 0.1}, (16, 0.1)),
        ("cropandweed", {}, (4, 1e-4)),
    ],
)
def test_recipe_is_scaled_to_a_gpu_unless_set(name, options, expected, monkeypatch):
    monkeypatch.setattr(gpu_recipe, "get_device_type", lambda: "cuda")
    cfg = load_config(f"rt_bmtr/{name}", options | {"launcher": "none"})
    gpu_recipe.scale_recipe_to_gpu(cfg, options)
    assert (cfg.train_dataloader.batch_size, cfg.optim_wrapper.optimizer.lr) == expected


@pytest.mark.parametrize(("device", "message"), [("gpu", "Pass auto"), ("cuda:99", "doctor"), ("tensorrt", "ONNX")])
def test_unusable_device_is_refused_before_any_output(
    device, message, tiny_config, field, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv(DEVICE_VARIABLE, "cpu")
    arguments = ["train", tiny_config, "--data", field, "--work-dir", tmp_path / "run", "--device", device]
    assert main(list(map(str, arguments))) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "run").exists()
