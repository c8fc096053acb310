"""Resuming and time budgets, through `train`."""

import multiprocessing
import os
import random
import signal
import time

import pytest
import torch
from mmengine.hooks import Hook
from mmengine.optim import CosineAnnealingLR, LinearLR

from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint, write_checkpoint
from agri_mm.config.loading import load_config
from agri_mm.engine import time_budget
from agri_mm.engine.hooks import resume_checkpoint
from agri_mm.engine.loops import train as train_loop
from agri_mm.errors import UserError
from agri_mm.evaluation.metrics.detection import DetectionMetric
from agri_mm.registry import HOOKS

STEP_COUNT = 6  # Three epochs of two batches.
BASE_LR = 7e-3
SCHEDULE_OPTIONS = {
    "train_cfg.max_epochs": 3,
    "custom_hooks": [dict(type="EMAHook", ema_type="mmdet.ExpMomentumEMA", momentum=0.005, update_buffers=True)],
    "param_scheduler": [
        dict(type="LinearLR", start_factor=0.1, by_epoch=False, end=3),
        dict(type="CosineAnnealingLR", begin=1, end=3),
    ],
}


@HOOKS.register_module(force=True)
class StepCallbackHook(Hook):
    callback = None

    def before_train_iter(self, runner, batch_idx, data_batch=None):
        if StepCallbackHook.callback:
            StepCallbackHook.callback(runner)


class FakeClock:
    """Replaces the `time` module. It advances only when a test advances it."""

    now = 1000.0

    def monotonic(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = FakeClock()
    for module in (time_budget, train_loop, resume_checkpoint):
        monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.fixture(scope="module")
def train_model(tiny_config, field):
    def train_model(work_directory, callback=None, options=None, base_options=SCHEDULE_OPTIONS, **arguments):
        StepCallbackHook.callback = callback
        options = base_options | {"default_hooks.callback": dict(type="StepCallbackHook")} | (options or {})
        train(tiny_config, field, work_dir=work_directory, cfg_options=options, report=False, **arguments)
        return Checkpoint.read(work_directory)

    return train_model


@pytest.fixture(scope="module")
def uninterrupted_model(train_model, tmp_path_factory):
    return train_model(tmp_path_factory.mktemp("uninterrupted"))


def assert_same_model(actual, expected):
    torch.testing.assert_close(actual.weights, expected.weights, atol=0, rtol=0)
    assert actual.metrics == expected.metrics


def get_lr(runner):
    return runner.optim_wrapper.get_lr()["lr"][0]


def train_until_interrupt(train_model, work_directory, step_count):
    def interrupt_last_step(runner):
        if runner.iter + 1 == step_count:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        train_model(work_directory, interrupt_last_step)


@pytest.mark.parametrize("step_count", [2, 3], ids=["at the end of an epoch", "within an epoch"])
def test_resume_after_ctrl_c_equals_the_uninterrupted_run(step_count, train_model, uninterrupted_model, tmp_path):
    train_until_interrupt(train_model, tmp_path, step_count)
    with pytest.raises(UserError, match=r"unfinished run\. Add --resume"):
        train_model(tmp_path)
    steps = []
    resumed = train_model(tmp_path, lambda runner: steps.append(runner.iter), resume=True)
    assert steps == list(range(step_count, STEP_COUNT))
    assert_same_model(resumed, uninterrupted_model)
    assert [entry["loss"] for entry in resumed.history] == [entry["loss"] for entry in uninterrupted_model.history]


def test_resume_uses_the_stored_run_config(train_model, uninterrupted_model, tmp_path):
    train_until_interrupt(train_model, tmp_path, 3)
    # The config file has neither the schedulers nor the EMAHook of the interrupted run.
    resumed = train_model(tmp_path, base_options={"train_cfg.max_epochs": 3}, resume=True)
    assert_same_model(resumed, uninterrupted_model)


def test_resume_takes_max_epochs_from_the_given_config(train_model, tmp_path):
    train_until_interrupt(train_model, tmp_path, 1)
    assert train_model(tmp_path, base_options={}, resume=True).history[-1]["epoch"] == 2


def test_version_1_checkpoint_resumes_with_the_given_config(train_model, uninterrupted_model, tmp_path):
    train_until_interrupt(train_model, tmp_path, 3)
    content = Checkpoint.read(tmp_path / "last.pth").content
    del content["run_config"]
    write_checkpoint(tmp_path / "last.pth", content)
    assert_same_model(train_model(tmp_path, resume=True), uninterrupted_model)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"model.bbox_head.num_queries": 500}, "other settings or data"),
        (
            {"optim_wrapper.optimizer": dict(_delete_=True, type="SGD", lr=0.1, weight_decay=0.0)},
            "does not fit the configured SGD",
        ),
    ],
    ids=["model", "optimizer"],
)
def test_resume_rejects_incompatible_options(options, message, train_model, tmp_path):
    train_until_interrupt(train_model, tmp_path, 1)
    with pytest.raises(UserError, match=message):
        train_model(tmp_path, options=options, resume=True)


def test_data_workers_do_not_change_the_weights(train_model, uninterrupted_model, tmp_path):
    assert_same_model(train_model(tmp_path, options={"train_dataloader.num_workers": 2}), uninterrupted_model)


@pytest.mark.parametrize(("by_epoch", "interval", "filename"), [(True, 1, "epoch_1.pth"), (False, 3, "iter_3.pth")])
def test_resume_from_a_checkpoint_hook_file(by_epoch, interval, filename, train_model, uninterrupted_model, tmp_path):
    train_model(tmp_path / "first", options={"default_hooks.checkpoint": dict(interval=interval, by_epoch=by_epoch)})
    assert_same_model(train_model(tmp_path / "second", resume=tmp_path / "first" / filename), uninterrupted_model)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_resume_after_20_kills_at_random_times(train_model, tmp_path):
    """Each process saves after every step, and is killed at a random time after it starts its first step."""
    thread_count = torch.get_num_threads()
    generator = random.Random(0)
    context = multiprocessing.get_context("fork")
    torch.set_num_threads(1)  # OpenMP's threads do not exist in a forked process.
    try:
        options = {"train_cfg.max_epochs": 30, "train_cfg.val_interval": 4}
        started_at = time.monotonic()
        expected = train_model(tmp_path / "uninterrupted", options=options)
        step_seconds = (time.monotonic() - started_at) / 60
        options["default_hooks.resume_checkpoint"] = dict(interval_seconds=0, max_time_fraction=1e9)
        work_directory = tmp_path / "killed"
        for _ in range(20):
            step_started = context.Event()
            arguments = (work_directory, lambda _, event=step_started: event.set(), options)
            process = context.Process(target=train_model, args=arguments, kwargs=dict(resume=True))
            process.start()
            assert step_started.wait(120)
            time.sleep(generator.uniform(0, 4 * step_seconds))
            os.kill(process.pid, signal.SIGKILL)
            process.join()
            assert process.exitcode == -signal.SIGKILL
        assert 0 < Checkpoint.read(work_directory / "last.pth").content["loop"]["iter"] < 60
        assert_same_model(train_model(work_directory, options=options, resume=True), expected)
        assert not list(work_directory.glob("*.part"))
    finally:
        torch.set_num_threads(thread_count)


def test_learning_rates_without_a_budget_match_mmengine(train_model, tmp_path):
    rates = []
    train_model(tmp_path, lambda runner: rates.append(get_lr(runner)))
    optimizer = torch.optim.SGD([torch.zeros(1)], lr=BASE_LR)
    warmup = LinearLR(optimizer, 0.1, by_epoch=False, end=3)
    cosine = CosineAnnealingLR(optimizer, begin=1, end=3)
    expected = []
    for step in range(STEP_COUNT):
        expected.append(optimizer.param_groups[0]["lr"])
        optimizer.step()
        warmup.step()
        if step % 2:
            cosine.step()
    assert rates == pytest.approx(expected)


@pytest.mark.parametrize("epoch_count", [2, 4, 8])
def test_final_cosine_is_stretched_to_max_epochs(epoch_count, train_model, tmp_path):
    rates = []
    cosine = dict(type="CosineAnnealingLR", end=4, convert_to_iter_based=True)
    options = {"train_cfg.max_epochs": epoch_count, "param_scheduler": [cosine]}
    train_model(tmp_path, lambda runner: rates.append(get_lr(runner) / BASE_LR), options)
    # At one half and at three quarters of the run.
    assert [rates[epoch_count], rates[3 * epoch_count // 2]] == pytest.approx([0.5, (1 - 0.5**0.5) / 2])


def test_schedule_fits_the_budget_and_a_resumed_run_uses_the_remainder(train_model, tmp_path, clock):
    schedule = [dict(type="PolyLR", power=1, eta_min=0, by_epoch=False, end=2001)]
    options = {"train_cfg.max_epochs": 1000, "param_scheduler": schedule}
    rates = []

    def record_step(runner):
        rates.append(get_lr(runner) / BASE_LR)
        clock.advance(6)
        if len(rates) == 3:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        train_model(tmp_path, record_step, options, max_minutes=1, started=clock.now)
    clock.advance(3600)
    train_model(tmp_path, record_step, options, resume=True, started=clock.now)
    # Of 60 seconds, 6 are reserved for finalization and 6 for one step. The rate falls to 0 over the other 8 steps.
    # It deviates slightly until the loop has measured a step and a validation.
    assert rates == pytest.approx([1 - step / 8 for step in range(8)], abs=0.06)


def test_slow_first_step_does_not_end_a_timed_run(train_model, tmp_path, clock):
    def advance_clock(runner):
        clock.advance(3 if runner.iter else 30)

    model = train_model(tmp_path, advance_clock, {"train_cfg.max_epochs": 1000}, max_minutes=1, started=clock.now)
    assert model.content["meta"]["iter"] == 8  # 30 + 7 x 3 seconds, with 9 reserved.


def test_timed_run_switches_augmentation_and_can_be_extended(train_model, tmp_path, clock):
    pipeline = load_config("rt_bmtr/demo").train_dataloader.dataset.pipeline
    switch_hook = dict(type="mmdet.PipelineSwitchHook", switch_epoch=500, switch_pipeline=pipeline)
    options = {"train_cfg.max_epochs": 1000, "default_hooks.switch": switch_hook}
    has_switched = []

    def record_step(runner):
        has_switched.append(next(hook for hook in runner.hooks if hasattr(hook, "switch_epoch"))._has_switched)
        clock.advance(6)

    train_model(tmp_path, record_step, options, max_minutes=1, started=clock.now)
    assert has_switched[:4] == [False] * 4
    assert has_switched[-2:] == [True] * 2
    with pytest.raises(UserError, match="minutes already"):
        train_model(tmp_path, record_step, options, resume=True, max_minutes=0.5, started=clock.now)
    extended = train_model(tmp_path, record_step, options, resume=True, max_minutes=1.5, started=clock.now)
    assert extended.content["meta"]["iter"] == 13


def test_nan_loss_stops_immediately_and_names_the_term(train_model, tmp_path, monkeypatch):
    def inject_nan(runner):
        if runner.iter == 2:
            monkeypatch.setattr("agri_mm.models.heads.dense_head._GIOU_LOSS_WEIGHT", float("nan"))

    with pytest.raises(UserError, match=r"nan at step 3 \(epoch 2\), in the term loss_iou"):
        train_model(tmp_path, inject_nan)
    assert Checkpoint.read(tmp_path / "last.pth").content["loop"]["iter"] == 2


def test_best_epoch_is_kept_and_early_stopping_ends_the_run(train_model, tmp_path, monkeypatch):
    scores = iter([0.1, 0.3, 0.2, 0.3, 0.9])
    monkeypatch.setattr(DetectionMetric, "compute_metrics", lambda *_: {"AP": next(scores)})
    options = {"default_hooks.checkpoint": dict(interval=1), "train_cfg": dict(max_epochs=9, select="AP", patience=2)}
    model = train_model(tmp_path, options=options)
    assert len(model.history) == 4
    assert model.metrics == {"AP": 0.3}
    torch.testing.assert_close(model.weights, Checkpoint.read(tmp_path / "epoch_2.pth").weights, atol=0, rtol=0)
