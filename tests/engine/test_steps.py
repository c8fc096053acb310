"""The batched and on-device training steps compute what MMEngine's does. Here the device is the CPU."""

import os
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from mmengine.dataset import pseudo_collate
from mmengine.hooks import Hook, LoggerHook
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils.data import DataLoader

from agri_mm.datasets.device_images import DeviceImages
from agri_mm.engine.sampler import SeededLoader
from agri_mm.engine.steps.cuda_graph import update_on_device
from agri_mm.engine.steps.mosaic import MosaicStep
from agri_mm.engine.steps.selection import build_training_step
from agri_mm.engine.steps.standard import StandardStep
from tests.fixtures.steps import build_mosaic_dataset, build_trainable_model, seed_batches

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def dataset(field):
    return build_mosaic_dataset(field)


def build_runner(hooks=(), **options):
    model, optim_wrapper = build_trainable_model(**options)
    return SimpleNamespace(model=model, optim_wrapper=optim_wrapper, hooks=hooks)


def train_batches(step, batch_count):
    batches = step.load_batches(seed_batches(batch_count))
    return [{name: value.item() for name, value in step.train_batch(batch).items()} for batch in batches]


def test_device_renders_the_pixels_that_opencv_does(dataset):
    np.random.seed(0)
    variates = np.array([dataset.sampler.draw_variates() for _ in range(64)])
    windows = dataset.sampler.sample_windows(np.arange(64) % 8, variates)
    images = DeviceImages(dataset, CPU)
    actual = images.render_mosaics(images.pack_windows(windows))
    np.testing.assert_allclose(actual, dataset.render_mosaics(windows), atol=1)


@pytest.mark.parametrize(("is_on_device", "tolerance"), [(False, 1e-4), (True, 1e-2)])
def test_mosaic_step_gives_the_losses_of_the_standard_step(dataset, is_on_device, tolerance):
    standard_step = StandardStep(build_runner(), DataLoader(dataset, collate_fn=pseudo_collate), keep_workers=False)
    step = MosaicStep(*build_trainable_model(), dataset, DeviceImages(dataset, CPU) if is_on_device else None)
    for actual, expected in zip(train_batches(step, 3), train_batches(standard_step, 3), strict=True):
        assert actual == pytest.approx(expected, rel=tolerance)


@pytest.mark.parametrize(("is_on_device", "tolerance"), [(False, 1e-3), (True, 2e-2)])
def test_mosaic_step_gives_the_mask_and_stem_losses_of_the_standard_step(outlined_field, is_on_device, tolerance):
    dataset = build_mosaic_dataset(outlined_field, with_branches=True)
    runner = build_runner(with_branches=True)
    standard_step = StandardStep(runner, DataLoader(dataset, collate_fn=pseudo_collate), keep_workers=False)
    device_images = DeviceImages(dataset, CPU) if is_on_device else None
    step = MosaicStep(*build_trainable_model(with_branches=True), dataset, device_images)
    assert type(build_training_step(runner, DataLoader(dataset))) is MosaicStep
    for actual, expected in zip(train_batches(step, 2), train_batches(standard_step, 2), strict=True):
        assert actual["loss_mask"] > 0 and actual["loss_stem"] > 0
        assert actual == pytest.approx(expected, rel=tolerance)


def test_device_step_compiles_as_one_graph_for_all_batches(dataset):
    graphs = []

    def record_graph(graph, example_inputs):
        graphs.append(graph)
        return graph

    step = MosaicStep(*build_trainable_model(depths=(0, 0, 1)), dataset, DeviceImages(dataset, CPU))
    batches = list(step.load_batches(seed_batches(6)))[-3:]
    compute_losses = torch.compile(step.compute_losses, fullgraph=True, dynamic=False, backend=record_graph)
    for batch in batches:
        torch.testing.assert_close(compute_losses(batch), step.compute_losses(batch), rtol=1e-4, atol=1e-5)
    assert len({int(batch.boxes.any(dim=1).sum()) for batch in batches}) > 1
    assert len(graphs) == 1


class OperatorRecorder(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.names = set()

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        self.names.add(operator.overloadpacket.__name__)
        return operator(*args, **(kwargs or {}))


def test_recorded_update_equals_the_eager_one_and_passes_no_value_through_the_host(dataset):
    eager_step, step = (MosaicStep(*build_trainable_model(), dataset, DeviceImages(dataset, CPU)) for _ in range(2))
    [batch] = step.load_batches(seed_batches(1))
    eager_step.optim_wrapper.optimizer.param_groups[0]["lr"] = 0.25
    with OperatorRecorder() as eager_recorder:
        eager_step.train_batch(batch)
    learning_rates = torch.tensor([0.25])
    with OperatorRecorder() as recorder:
        update_on_device(step.optim_wrapper, step.compute_losses(batch)["loss"], learning_rates)
    torch.testing.assert_close(step.model.state_dict(), eager_step.model.state_dict())
    host_operators = {"_local_scalar_dense", "lift_fresh", "nonzero", "masked_select", "repeat_interleave", "bincount"}
    assert eager_recorder.names & host_operators  # The wrapper logs the gradient norm.
    assert not recorder.names & host_operators


def test_a_foreign_hook_gets_the_standard_step(dataset):
    class BatchReadingHook(Hook):
        pass

    dataloader = DataLoader(dataset)
    assert type(build_training_step(build_runner([LoggerHook()]), dataloader)) is MosaicStep
    assert type(build_training_step(build_runner([BatchReadingHook()]), dataloader)) is StandardStep


class ProcessIdDataset:
    def __getitem__(self, index):
        return os.getpid(), index, np.random.random()

    def __len__(self):
        return 8


@pytest.mark.parametrize("keep_workers", [False, True])
def test_kept_workers_load_the_same_seeded_batches(keep_workers):
    dataloader = DataLoader(ProcessIdDataset(), collate_fn=list, num_workers=1, multiprocessing_context="fork")
    loader = SeededLoader(dataloader, keep_workers)
    process_ids = set()
    for batches in seed_batches(3), seed_batches(4)[2:]:
        samples = [sample for batch in loader.load_batches(batches) for sample in batch]
        expected = [(index, np.random.RandomState(seed).random()) for batch in batches for index, seed in batch]
        assert [sample[1:] for sample in samples] == expected
        process_ids |= {sample[0] for sample in samples}
    assert len(process_ids) == (1 if keep_workers else 2)
