"""`run_training` on a linear model, without the commands."""

import signal
from pathlib import Path

import pytest
import torch
from mmengine import Config
from mmengine.evaluator import BaseMetric
from mmengine.hooks import Hook
from mmengine.model import BaseModel
from mmengine.runner import IterBasedTrainLoop
from torch import nn

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.engine.loops.train import TimeBudgetTrainLoop
from agri_mm.engine.testing import run_config_test
from agri_mm.engine.time_budget import TimeBudget
from agri_mm.engine.training import TrainingRun, run_training
from agri_mm.errors import UserError
from agri_mm.registry import DATASETS, HOOKS, LOOPS, METRICS, MODELS
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.source import DataSource

STEPS_PER_EPOCH = 4


class LinearModel(BaseModel):
    def __init__(self):
        super().__init__()
        self.linear = nn.Linear(16, 16)

    def forward(self, inputs, mode):
        errors = (self.linear(inputs) - inputs).square().mean(1)
        return dict(loss=errors.mean()) if mode == "loss" else errors.tolist()


class VectorDataset:
    def __init__(self, split, index=None):
        self.index = index
        self.vectors = torch.linspace(-1, 1, 8 * 16).reshape(8, 16)

    def __len__(self):
        return len(self.vectors)

    def __getitem__(self, index):
        return dict(inputs=self.vectors[index])


class MeanError(BaseMetric):
    default_prefix = ""

    def process(self, data_batch, data_samples):
        self.results += data_samples

    def compute_metrics(self, results):
        return dict(error=sum(results) / len(results))


class UserLoop(IterBasedTrainLoop):
    """Never validates."""

    def run(self):
        self.val_begin = self.max_iters + 1
        return super().run()


class CallbackHook(Hook):
    callback = None

    def before_train_iter(self, runner, batch_idx, data_batch=None):
        CallbackHook.callback(runner)


@pytest.fixture
def config(tmp_path, monkeypatch):
    components = {
        MODELS: LinearModel,
        DATASETS: VectorDataset,
        METRICS: MeanError,
        LOOPS: UserLoop,
        HOOKS: CallbackHook,
    }
    for registry, component in components.items():
        registry.import_from_location()
        monkeypatch.setitem(registry.module_dict, component.__name__, component)

    def build_dataloader_config(split):
        sampler = dict(type="DefaultSampler", shuffle=split == "train")
        dataset = dict(type="VectorDataset", split=split)
        return dict(batch_size=2, dataset=dataset, sampler=sampler, collate_fn=dict(type="default_collate"))

    content = dict(
        default_scope="agri_mm",
        work_dir=str(tmp_path),
        randomness=dict(seed=0),
        model=dict(type="LinearModel"),
        train_dataloader=build_dataloader_config("train"),
        train_cfg=dict(by_epoch=True, max_epochs=2),
        optim_wrapper=dict(optimizer=dict(type="MuonAdamW", lr=0.1)),
        param_scheduler=[dict(type="ExponentialLR", gamma=0.5, by_epoch=False)],
        val_dataloader=build_dataloader_config("val"),
        val_cfg={},
        val_evaluator=dict(type="MeanError"),
        custom_hooks=[dict(type="CallbackHook")],
    )
    return Config(content)


def train_config(config, callback=lambda runner: None, **arguments):
    CallbackHook.callback = callback
    return run_training(config, TrainingRun(stored_config={}, **arguments))


def interrupt_third_step(runner):
    if runner.iter == 2:
        signal.raise_signal(signal.SIGINT)


def create_resume_checkpoint(config, **arguments):
    with pytest.raises(KeyboardInterrupt):
        train_config(config, interrupt_third_step, **arguments)
    return Checkpoint.read(Path(config.work_dir) / "last.pth")


@pytest.mark.parametrize(
    "train_cfg", [dict(by_epoch=True), dict(type="EpochBasedTrainLoop"), dict(type="TimeBudgetTrainLoop")], ids=str
)
def test_epoch_configs_select_the_time_budget_loop(train_cfg, config, tmp_path):
    config.train_cfg = dict(train_cfg, max_epochs=1)
    loop_classes = set()
    model = train_config(config, lambda runner: loop_classes.add(type(runner.train_loop)))
    assert loop_classes == {TimeBudgetTrainLoop}
    assert model.path == tmp_path / "model.pth"
    assert [path.name for path in tmp_path.glob("*.pth")] == ["last.pth"]


@pytest.mark.parametrize(
    ("train_cfg", "expected_epochs"),
    [
        (dict(by_epoch=False, max_iters=6), [1, 1.5]),
        (dict(type="IterBasedTrainLoop", max_iters=6, val_interval=3), [0.75, 1, 1.5]),
        (dict(type="UserLoop", max_iters=6), [1, 1.5]),
        (dict(type="mmengine.EpochBasedTrainLoop", max_epochs=2), [1, 2]),
    ],
    ids=str,
)
def test_other_loops_step_their_schedulers_and_return_a_finished_model(train_cfg, expected_epochs, config, tmp_path):
    config.train_cfg = train_cfg
    rates = []
    model = train_config(config, lambda runner: rates.append(runner.optim_wrapper.get_lr()["lr"][0]))
    step_count = int(expected_epochs[-1] * STEPS_PER_EPOCH)
    assert rates == pytest.approx([0.1 * 0.5**step for step in range(step_count)])
    assert [entry["epoch"] for entry in model.history] == expected_epochs
    assert model.history[-1]["metrics"] == model.metrics
    assert not list(tmp_path.glob("*.pth"))
    config.merge_from_dict(dict(test_dataloader=config.val_dataloader, test_evaluator=config.val_evaluator))
    config.test_cfg = {}
    assert run_config_test(config, model, None) == model.metrics


def test_other_loops_reject_a_time_budget_and_resuming(config):
    checkpoint = create_resume_checkpoint(config)
    config.train_cfg = dict(by_epoch=False, max_iters=6)
    with pytest.raises(UserError, match="IterBasedTrainLoop, which does not support --max-minutes"):
        train_config(config, time_budget=TimeBudget(60))
    with pytest.raises(UserError, match="IterBasedTrainLoop, which does not support --resume"):
        train_config(config, resume_from=checkpoint)


@pytest.mark.parametrize(
    ("train_cfg", "message"),
    [(dict(by_epoch=False, max_iters=6, max_epochs=2), "max_epochs"), (dict(type="NoSuchLoop"), "not a registered")],
)
def test_invalid_train_cfg_is_a_user_error(train_cfg, message, config):
    config.train_cfg = train_cfg
    with pytest.raises(UserError, match=message):
        train_config(config)


def test_resumed_run_equals_an_uninterrupted_one(config):
    config.custom_hooks.append(dict(type="EMAHook", momentum=0.1))
    config.train_cfg.update(select="error", rule="less")
    expected = train_config(config)
    handler = signal.getsignal(signal.SIGINT)
    checkpoint = create_resume_checkpoint(config, run_config=dict(tile=64))
    assert signal.getsignal(signal.SIGINT) is handler
    assert checkpoint.run_config == dict(tile=64)
    stored_keys = "epoch iter batch seconds validated_at metrics history sums best stale"
    assert list(checkpoint.content["loop"]) == stored_keys.split()
    resumed = train_config(config, resume_from=checkpoint, run_config=dict(tile=64))
    torch.testing.assert_close(resumed.weights, expected.weights, atol=0, rtol=0)
    assert resumed.metrics == expected.metrics
    assert resumed.run_config is None


@pytest.mark.parametrize("optimizer", [dict(type="AdamW", lr=0.1), dict(type="SGD", lr=0.1, momentum=0.9)], ids=str)
def test_resuming_with_another_optimizer_is_a_user_error(optimizer, config):
    checkpoint = create_resume_checkpoint(config)
    config.optim_wrapper.optimizer = optimizer
    with pytest.raises(UserError, match=f"does not fit the configured {optimizer['type']}"):
        train_config(config, resume_from=checkpoint)


def test_default_hooks_can_be_removed_and_replaced(config, tmp_path):
    config.custom_hooks = []
    config.default_hooks = dict(resume_checkpoint=None, progress=dict(type="CallbackHook"))
    hook_names = set()
    train_config(config, lambda runner: hook_names.update(type(hook).__name__ for hook in runner.hooks))
    assert "CallbackHook" in hook_names
    assert not hook_names & {"ResumeCheckpointHook", "ProgressHook"}
    assert not list(tmp_path.glob("*.pth"))


def test_progress_hook_prints_the_position_and_the_last_validation(config, capsys):
    config.default_hooks = dict(progress=dict(interval_seconds=-1))
    model = train_config(config)
    first_epoch, second_epoch = model.history
    status = f"epoch 2  loss {second_epoch['loss']:.3f}  last validation: error {first_epoch['metrics']['error']:.3f}"
    assert capsys.readouterr().out.splitlines()[-1] == f" 88%  {status}"


def test_dataset_gets_its_index_and_the_logged_config_does_not(config, monkeypatch):
    monkeypatch.setitem(DATASETS.module_dict, "RegressionDataset", VectorDataset)
    config.train_dataloader.dataset.type = "agri_mm.RegressionDataset"
    index = DatasetIndex(records=[], label_names=(), source=DataSource(""), format="table", listed_count=0)
    runners = []
    train_config(config, runners.append, datasets=dict(train=index))
    assert runners[0].train_dataloader.dataset.index is index
    assert "index" not in runners[0].cfg.train_dataloader.dataset
