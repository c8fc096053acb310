"""Stepping parameter schedulers to an arbitrary position."""

from collections.abc import Mapping, Sequence
from typing import Any

from mmengine.optim import CosineAnnealingLR


class Schedule:
    """Steps a config's schedulers as MMEngine would, but to a position that may be ahead of the optimizer.

    Attributes:
        position: The progress of the schedule, in steps from 0 to `max_iters`. It never decreases.
    """

    def __init__(self, steps_per_epoch: int, max_iters: int) -> None:
        self.position = 0.0
        self._steps_per_epoch = steps_per_epoch
        self._max_iters = max_iters
        self._scheduler_step = 0

    @property
    def epoch(self) -> float:
        return self.position / max(self._steps_per_epoch, 1)

    def advance(self, schedulers: Sequence[Any], position: float, metrics: Mapping[str, float] | None = None) -> None:
        """Step `schedulers` up to `position`. Those that monitor a metric step once if `metrics` is given."""
        self.position = max(self.position, position)
        metric_schedulers = [scheduler for scheduler in schedulers if getattr(scheduler, "need_val_args", False)]
        step_schedulers = [scheduler for scheduler in schedulers if scheduler not in metric_schedulers]
        target_step = int(self.position * self._compute_step_ratio(schedulers) + 1e-6)
        while self._scheduler_step < target_step:
            self._scheduler_step += 1
            _step_schedulers(step_schedulers, by_epoch=False)
            # As in MMEngine, these step between the last step of an epoch and the first step of the next.
            if self._scheduler_step % self._steps_per_epoch == 0:
                _step_schedulers(step_schedulers, by_epoch=True)
        if metrics:
            for scheduler in metric_schedulers:
                scheduler.step(metrics)

    def _compute_step_ratio(self, schedulers: Sequence[Any]) -> float:
        """Return the scheduler steps per training step, which stretches a final cosine to end at `max_iters`.

        Otherwise the learning rate would reach zero too early, or not at all.
        """
        final_scheduler = max(schedulers, key=self._get_end_step, default=None)
        if isinstance(final_scheduler, CosineAnnealingLR):
            return self._get_end_step(final_scheduler) / self._max_iters
        return 1

    def _get_end_step(self, scheduler: Any) -> int:
        return scheduler.end * (self._steps_per_epoch if scheduler.by_epoch else 1)


def _step_schedulers(schedulers: Sequence[Any], by_epoch: bool) -> None:
    for scheduler in schedulers:
        if scheduler.by_epoch == by_epoch:
            scheduler.step()
