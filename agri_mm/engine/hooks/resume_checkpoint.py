"""Saving last.pth periodically and on Ctrl-C."""

import signal
import threading
import time
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner

from agri_mm.checkpoint.schema import RESUME_FILE
from agri_mm.engine.loops.train import TimeBudgetTrainLoop
from agri_mm.errors import UserError
from agri_mm.registry import HOOKS


@HOOKS.register_module()
class ResumeCheckpointHook(Hook):
    """Saves last.pth after epochs, within long epochs, and when training ends. It is `default_hooks.resume_checkpoint`.

    The first Ctrl-C saves after the current step and then stops. A second one stops immediately.

    Args:
        interval_seconds: The time between saves within an epoch.
        max_time_fraction: The largest fraction of the time to spend saving, when epochs are short or models large.
    """

    priority = "VERY_HIGH"

    def __init__(self, interval_seconds: float = 120, max_time_fraction: float = 0.05) -> None:
        if not max_time_fraction > 0:
            raise UserError(f"ResumeCheckpointHook's max_time_fraction is {max_time_fraction}. Give a positive number.")
        self.interval_seconds = interval_seconds
        self.max_time_fraction = max_time_fraction
        self._saved_at = time.monotonic()
        self._previous_handler: Any = None

    def before_train(self, runner: Runner) -> None:
        loop = runner.train_loop
        if not isinstance(loop, TimeBudgetTrainLoop):
            raise UserError(
                f"{type(loop).__name__} cannot be resumed, so it cannot use ResumeCheckpointHook. "
                "Set default_hooks.resume_checkpoint = None."
            )

        def handle_sigint(*_: object) -> None:
            loop.request_interrupt()
            self._restore_sigint_handler()

        self._saved_at = time.monotonic()
        if threading.current_thread() is threading.main_thread():
            self._previous_handler = signal.signal(signal.SIGINT, handle_sigint)

    def at_resume_point(self, runner: Runner, is_epoch_end: bool) -> None:
        loop = runner.train_loop
        min_interval_seconds = loop.saving_seconds / self.max_time_fraction
        if not is_epoch_end:
            min_interval_seconds = max(min_interval_seconds, self.interval_seconds)
        started_at = time.monotonic()
        if started_at - self._saved_at >= min_interval_seconds:
            self._save_checkpoint(runner)
            self._saved_at = time.monotonic()
            loop.saving_seconds = self._saved_at - started_at

    def on_train_interrupt(self, runner: Runner) -> None:
        self._save_checkpoint(runner)

    def after_train(self, runner: Runner) -> None:
        self._save_checkpoint(runner)
        self._restore_sigint_handler()

    def on_train_exit(self, runner: Runner) -> None:
        self._restore_sigint_handler()

    def _save_checkpoint(self, runner: Runner) -> None:
        runner.save_checkpoint(runner.work_dir, RESUME_FILE)

    def _restore_sigint_handler(self) -> None:
        if self._previous_handler is not None:
            signal.signal(signal.SIGINT, self._previous_handler)
            self._previous_handler = None
