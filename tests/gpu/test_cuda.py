"""Checks that need a CUDA GPU. `make gpu` runs them."""

import numpy as np
import pytest
import torch
from mmengine.optim import OptimWrapper

from agri_mm.apis.predict import load_model
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.config.loading import load_config
from agri_mm.config.validation import remove_pretrained_sources
from agri_mm.datasets.device_images import DeviceImages
from agri_mm.datasets.generated_field import write_field
from agri_mm.engine.loops.train import TimeBudgetTrainLoop
from agri_mm.engine.precision import BFloat16OptimWrapper
from agri_mm.engine.steps.cuda_graph import CudaGraphStep
from agri_mm.engine.steps.mosaic import MosaicStep
from agri_mm.fileio.images import read_image
from agri_mm.utils.device import DEVICE_VARIABLE
from tests.fixtures.steps import build_mosaic_dataset, build_trainable_model, seed_batches
from tests.integration.test_pasture import csiro  # noqa: F401

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
CUDA = torch.device("cuda")


@pytest.fixture(autouse=True)
def use_cuda(monkeypatch):
    monkeypatch.setenv(DEVICE_VARIABLE, "cuda")


@pytest.fixture(scope="module")
def large_field(tmp_path_factory):
    return write_field(tmp_path_factory.mktemp("field"), train=64, val=16, size=(192, 192))


@pytest.mark.parametrize(("wrapper_class", "tolerance"), [(OptimWrapper, 0.02), (BFloat16OptimWrapper, 0.05)])
@pytest.mark.parametrize("with_branches", [False, True])
def test_cuda_graph_follows_the_cpu_losses(outlined_field, wrapper_class, tolerance, with_branches):
    dataset = build_mosaic_dataset(outlined_field, with_branches)
    cpu_step = MosaicStep(*build_trainable_model(with_branches=with_branches), dataset, None)
    model, optim_wrapper = build_trainable_model(CUDA, wrapper_class, with_branches)
    cuda_step = CudaGraphStep(model, optim_wrapper, dataset, DeviceImages(dataset, CUDA))
    batches = seed_batches(5) + seed_batches(3, batch_size=3) + seed_batches(2)
    losses = []
    for step in cpu_step, cuda_step:
        losses.append([step.train_batch(batch)["loss"].item() for batch in step.load_batches(batches)])
    assert losses[1] == pytest.approx(losses[0], rel=tolerance)
    assert sum(map(bool, cuda_step._recordings.values())) == 2


def test_cuda_graph_reads_the_current_learning_rate(field):
    dataset = build_mosaic_dataset(field)
    model, wrapper = build_trainable_model(CUDA)
    step = CudaGraphStep(model, wrapper, dataset, DeviceImages(dataset, CUDA))
    [batch] = step.load_batches(seed_batches(1))
    for learning_rate in 1e-3, 1e-3, 0.0, 1e-3:
        wrapper.optimizer.param_groups[0]["lr"] = learning_rate
        previous_weights = [weight.detach().clone() for weight in model.parameters()]
        step.train_batch(batch)
        is_unchanged = list(map(torch.equal, model.parameters(), previous_weights))
        assert all(is_unchanged) if learning_rate == 0 else sum(is_unchanged) < len(is_unchanged) / 10


def test_resumed_run_follows_the_unbroken_one(large_field, tmp_path, monkeypatch):
    options = {"train_cfg.max_epochs": 4, "train_dataloader.dataset.min_length": 0, "precision": "float32"}
    settings = dict(cfg_options=options, report=False)
    train("rt_bmtr/demo", large_field, work_dir=tmp_path / "unbroken", **settings)
    with monkeypatch.context() as patch:

        def interrupt(loop, batch, train_step=TimeBudgetTrainLoop._train_step):
            if loop.iter == 9:
                loop.request_interrupt()
            return train_step(loop, batch)

        patch.setattr(TimeBudgetTrainLoop, "_train_step", interrupt)
        with pytest.raises(KeyboardInterrupt):
            train("rt_bmtr/demo", large_field, work_dir=tmp_path / "resumed", **settings)
    train(work_dir=tmp_path / "resumed", resume=True, report=False)
    expected, actual = (Checkpoint.read(tmp_path / name).history for name in ("unbroken", "resumed"))
    assert [entry["loss"] for entry in actual] == pytest.approx([entry["loss"] for entry in expected], rel=0.03)


def test_half_precision_predictions_match_the_cpu(large_field, tmp_path, monkeypatch):
    result = train("rt_bmtr/demo", large_field, work_dir=tmp_path, cfg_options={"train_cfg.max_epochs": 20})
    assert result.metrics["AP50"] > 0.7
    assert Checkpoint.read(tmp_path / "last.pth").run_config["precision"] == "bfloat16"
    images = list(map(read_image, sorted(large_field.rglob("*.jpg"))[:8]))
    actual = load_model(tmp_path, score_thr=0.05)(images)
    monkeypatch.setenv(DEVICE_VARIABLE, "cpu")
    errors = []
    for candidates, expected in zip(actual, load_model(tmp_path)(images), strict=True):
        errors += np.abs(expected.boxes[:, None] - candidates.boxes).max(axis=2).min(axis=1).tolist()
    assert len(errors) > 20
    assert np.percentile(errors, 90) < 0.3


@pytest.mark.parametrize("precision", ["bfloat16", "float16"])
@pytest.mark.parametrize("name", ["rt_bmtr/cropandweed", "cidr_mobilenet/chili", "pasture/b5_gated_dwconv"])
def test_paper_config_trains_in_mixed_precision(name, precision, large_field, plants, csiro, tmp_path):  # noqa: F811
    """At full size, from random weights."""
    cfg = load_config(name, {"train_cfg.max_epochs": 3, "precision": precision})
    cfg.model = remove_pretrained_sources(cfg.model)
    for key in cfg.model.keys() & {"backbone", "depth_backbone"}:
        if cfg.model[key]["type"] == "TimmBackbone":
            cfg.model[key]["pretrained"] = False
    cfg.param_scheduler = []
    data = {"rt_bmtr": large_field, "cidr_mobilenet": plants, "pasture": csiro}[name.partition("/")[0]]
    train(cfg, data, work_dir=tmp_path, report=False)
    losses = [entry["loss"] for entry in Checkpoint.read(tmp_path).history]
    assert losses[-1] < losses[0]
