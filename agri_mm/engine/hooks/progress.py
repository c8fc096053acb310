"""Training progress on the console. The run's log file has the details."""

import time
from collections.abc import Mapping
from itertools import islice
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import EpochBasedTrainLoop, Runner
from tqdm import tqdm

from agri_mm.engine.hooks.history import get_loss_value
from agri_mm.registry import HOOKS


@HOOKS.register_module()
class ProgressHook(Hook):
    """Shows a progress bar on a terminal, and prints a status line periodically. It is `default_hooks.progress`.

    Args:
        interval_seconds: The time between status lines.
    """

    priority = "LOW"

    def __init__(self, interval_seconds: float = 30) -> None:
        self.interval_seconds = interval_seconds
        self._bar: tqdm | None = None
        self._printed_at = time.monotonic()
        self._validation_text = ""
        self._epoch = 0
        self._loss_sum = 0.0
        self._step_count = 0

    def before_train(self, runner: Runner) -> None:
        if runner.rank == 0:
            bar_format = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
            self._bar = tqdm(total=1, bar_format=bar_format, disable=None, leave=False)
            self._printed_at = time.monotonic()

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        if self._bar is None:
            return
        loop = runner.train_loop
        steps_per_epoch = len(loop.dataloader)
        epoch = runner.epoch if isinstance(loop, EpochBasedTrainLoop) else runner.iter // steps_per_epoch
        if epoch != self._epoch:
            self._epoch = epoch
            self._loss_sum = 0.0
            self._step_count = 0
        self._loss_sum += get_loss_value(outputs)
        self._step_count += 1
        position = max(runner.iter, getattr(loop, "schedule_epoch", 0) * steps_per_epoch)
        fraction = position / runner.max_iters
        status = f"epoch {epoch + 1}  loss {self._loss_sum / self._step_count:.3f}{self._validation_text}"
        self._bar.set_description_str(status, refresh=False)
        self._bar.update(fraction - self._bar.n)
        if time.monotonic() - self._printed_at > self.interval_seconds:
            self._printed_at = time.monotonic()
            self._bar.write(f"{fraction:4.0%}  {status}")

    def after_val_epoch(self, runner: Runner, metrics: Mapping[str, float] | None = None) -> None:
        """Add `train_cfg.select`, or else the first two metrics, to the status."""
        if self._bar is None or metrics is None:
            return
        selected_name = getattr(runner.train_loop, "select", "")
        names = [selected_name] if selected_name in metrics else islice(metrics, 2)
        self._validation_text = "  last validation:" + "".join(f" {name} {metrics[name]:.3f}" for name in names)

    def after_train(self, runner: Runner) -> None:
        self._close_bar()

    def on_train_exit(self, runner: Runner) -> None:
        self._close_bar()

    def _close_bar(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
