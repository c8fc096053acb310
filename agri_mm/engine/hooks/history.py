"""Recording the metrics and history of a loop that does not record its own."""

import math
import time
from collections.abc import Mapping
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner

from agri_mm.config.traversal import to_builtin_types
from agri_mm.engine.loops.state import LoopState
from agri_mm.engine.model_state import broadcast_buffers


def get_loss_value(outputs: Mapping[str, Any] | None) -> float:
    """Return the total loss in the outputs of `train_step`, or NaN if there is none."""
    if not outputs or "loss" not in outputs:
        return math.nan
    loss = outputs["loss"]
    return float(loss.detach() if hasattr(loss, "detach") else loss)


class HistoryHook(Hook):
    """Collects the `metrics` and `history` of model.pth for any loop. An epoch is one pass over the data loader."""

    priority = "VERY_HIGH"

    def __init__(self) -> None:
        self.state = LoopState()
        self._started_at = time.monotonic()
        self._data_seconds = 0.0

    def before_train_epoch(self, runner: Runner) -> None:
        self._started_at = time.monotonic()

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        self._data_seconds = time.monotonic() - self._started_at

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        state = self.state
        state.totals.add_step(get_loss_value(outputs), time.monotonic() - self._started_at, self._data_seconds)
        state.iteration += 1
        state.batch_index += 1
        if state.batch_index == len(runner.train_dataloader):
            self._append_history(runner)
            state.start_next_epoch()
        self._started_at = time.monotonic()

    def before_val(self, runner: Runner) -> None:
        broadcast_buffers(runner)

    def after_val_epoch(self, runner: Runner, metrics: Mapping[str, float] | None = None) -> None:
        self._append_history(runner)
        self.state.record_validation(to_builtin_types(metrics or {}))
        self._started_at = time.monotonic()

    def after_train(self, runner: Runner) -> None:
        """Validate the final weights if the loop has not, so that the metrics describe the finished model."""
        self._append_history(runner)
        if runner.val_loop is not None and self.state.validated_iteration != self.state.iteration:
            runner.val_loop.run()

    def _append_history(self, runner: Runner) -> None:
        if self.state.batch_index:
            epoch = self.state.iteration / len(runner.train_dataloader)
            self.state.append_history(epoch, schedule_epoch=epoch)
