"""The default training loop: it fits the schedule to a time budget, and can resume at any step."""

import math
import statistics
import time
import warnings
from collections import deque
from typing import Any

import torch
from mmengine import dist
from mmengine.hooks import DistSamplerSeedHook
from mmengine.runner import EpochBasedTrainLoop, Runner
from torch import nn
from torch.utils.data import DataLoader

from agri_mm.config.traversal import to_builtin_types
from agri_mm.engine.loops.schedule import Schedule
from agri_mm.engine.loops.state import BestEpoch, LoopState
from agri_mm.engine.model_state import broadcast_buffers, copy_evaluation_weights, has_trainable_parameters
from agri_mm.engine.sampler import derive_seed, seed_epoch_batches, seed_torch
from agri_mm.engine.steps.selection import build_training_step
from agri_mm.engine.time_budget import TimeBudget
from agri_mm.errors import UserError
from agri_mm.registry import LOOPS
from agri_mm.utils.memory import reuse_freed_memory

_FINALIZATION_SECONDS = 6  # Reserved for model.pth, the report and the interpreter's exit.
_INFERENCE_TIME_RATIO = 0.6  # The estimated time to validate on an image, relative to training on one.


@LOOPS.register_module()
class TimeBudgetTrainLoop(EpochBasedTrainLoop):
    """An epoch-based loop whose schedule follows the step count or the elapsed time, whichever is further ahead.

    The config's schedulers are written for `max_epochs`, or are stretched to it if the last one is a cosine. Under a
    time budget they are stepped faster, so that the schedule ends within it. The loop steps them itself, so the runner
    must have no `ParamSchedulerHook`.

    It calls two hook methods besides MMEngine's, both where `state` is consistent and can be saved:
    `at_resume_point(runner, is_epoch_end)` between steps, and `on_train_interrupt(runner)` before it raises
    `KeyboardInterrupt`.

    Args:
        runner: The runner.
        dataloader: The training data loader, or its config.
        max_epochs: The length of the schedule.
        select: The validation metric that selects the best epoch. Without it the last epoch is kept.
        rule: Whether a "greater" or a "less" value of `select` is better.
        patience: Stop after this number of validations without an improvement in `select`.
        time_budget: The limit on wall time.
        **options: The other arguments of `EpochBasedTrainLoop`.

    Attributes:
        state: What a checkpoint needs to resume.
        saving_seconds: The duration of the last save. A hook sets it, and the loop reserves time for the final save.
    """

    def __init__(
        self,
        runner: Runner,
        dataloader: DataLoader | dict,
        max_epochs: int,
        select: str | None = None,
        rule: str = "greater",
        patience: int | None = None,
        time_budget: TimeBudget | None = None,
        **options: Any,
    ) -> None:
        super().__init__(runner, dataloader, max_epochs, **options)
        if rule not in ("greater", "less"):
            raise UserError(f'train_cfg.rule is {rule!r}. Use "greater" or "less".')
        if max_epochs and not len(self.dataloader):
            raise UserError(
                "There are too few training images for one batch. Add images or lower train_dataloader.batch_size."
            )
        self.select = select
        self.rule = rule
        self.patience = patience or math.inf
        self.time_budget = time_budget or TimeBudget()
        self.state = LoopState()
        self.saving_seconds = 0.0
        self._schedule = Schedule(len(self.dataloader), self.max_iters)
        self._recent_step_seconds: deque[float] = deque(maxlen=9)
        self._validation_seconds: float | None = None
        self._elapsed_updated_at = time.monotonic()
        self._is_interrupted = False
        self._reports_schedule_epoch = False

    @property
    def epoch(self) -> int:
        if self._reports_schedule_epoch:
            return max(self.state.epoch, int(self.schedule_epoch))
        return self.state.epoch

    @property
    def iter(self) -> int:
        return self.state.iteration

    @property
    def schedule_epoch(self) -> float:
        return self._schedule.epoch

    def request_interrupt(self) -> None:
        """Make every rank raise `KeyboardInterrupt` after the current step."""
        self._is_interrupted = True

    def run(self) -> nn.Module:
        runner = self.runner
        state = self.state
        reuse_freed_memory()
        runner.call_hook("before_train")
        # The schedulers step before the optimizer by design: when they are replayed, and when gradients accumulate.
        warnings.filterwarnings("ignore", message=r"Detected call of `scheduler\.step")
        self._replay_schedule()
        if has_trainable_parameters(runner.model):
            self._step = build_training_step(runner, self.dataloader)
            try:
                self._run_epochs()
            finally:
                del self._step  # Stops its data workers, and frees its device memory.
        if state.batch_index:
            self._append_history()
        self._run_validation()
        runner.call_hook("after_train")
        return runner.model

    def _run_epochs(self) -> None:
        state = self.state
        self._elapsed_updated_at = time.monotonic()
        while self._should_continue():
            self.run_epoch()
            self._decide_current_val_interval()
            if not state.batch_index and state.epoch >= self.val_begin and state.epoch % self.val_interval == 0:
                self._run_validation()
            self.runner.call_hook("at_resume_point", is_epoch_end=True)

    def run_epoch(self) -> None:
        runner = self.runner
        state = self.state
        # Hooks that switch augmentation at an epoch need the schedule's epoch, and the sampler needs the actual one.
        self._reports_schedule_epoch = True
        runner.call_hook("before_train_epoch")
        self._reports_schedule_epoch = False
        DistSamplerSeedHook().before_train_epoch(runner)
        runner.message_hub.update_info("epoch", state.epoch)
        runner.model.train()
        started_at = time.monotonic()
        epoch_seed = derive_seed(runner.seed, runner.rank, state.epoch)
        seeded_batches = seed_epoch_batches(self.dataloader, epoch_seed)
        for batch in self._step.load_batches(seeded_batches[state.batch_index :]):
            data_seconds = time.monotonic() - started_at
            loss = self._train_step(batch)
            step_seconds = time.monotonic() - started_at
            self._recent_step_seconds.append(step_seconds)
            state.totals.add_step(loss, step_seconds, data_seconds)
            if state.batch_index == len(self.dataloader):
                break
            if not self._should_continue():
                return
            runner.call_hook("at_resume_point", is_epoch_end=False)
            started_at = time.monotonic()
        runner.call_hook("after_train_epoch")
        self._append_history()
        state.start_next_epoch()

    def _train_step(self, batch: Any) -> float:
        """Train on `batch`, and return the loss."""
        runner = self.runner
        state = self.state
        seed_torch(derive_seed(runner.seed, runner.rank, state.epoch, state.batch_index + 1))
        runner.call_hook("before_train_iter", batch_idx=state.batch_index, data_batch=batch)
        outputs = self._step.train_batch(batch)
        loss = float(outputs["loss"].detach())
        if not math.isfinite(loss):
            terms = [name for name, value in outputs.items() if name != "loss" and not value.isfinite().all()]
            raise UserError(
                f"The loss became {loss} at step {state.iteration + 1} (epoch {state.epoch + 1}), in the term "
                f"{', '.join(terms[:3]) or 'loss'}. Lower optim_wrapper.optimizer.lr, or set precision=float32."
            )
        runner.call_hook("after_train_iter", batch_idx=state.batch_index, data_batch=batch, outputs=outputs)
        state.iteration += 1
        state.batch_index += 1
        return loss

    def _should_continue(self) -> bool:
        """Advance the schedule, and return whether training continues. Every rank gets the same result."""
        state = self.state
        now = time.monotonic()
        state.elapsed_seconds += now - self._elapsed_updated_at
        self._elapsed_updated_at = now
        # MMEngine's all_reduce copies the tensor to the backend's device and back.
        reduced = torch.tensor([self._compute_time_fraction(), self._is_interrupted], dtype=torch.float64)
        dist.all_reduce(reduced, "max")
        time_fraction, is_interrupted = reduced.tolist()
        if is_interrupted:
            self.runner.call_hook("on_train_interrupt")
            raise KeyboardInterrupt
        self._advance_schedule(max(state.iteration, time_fraction * self.max_iters))
        is_schedule_complete = self._schedule.position >= self.max_iters
        return not (is_schedule_complete or state.validations_since_best >= self.patience or self.stop_training)

    def _compute_time_fraction(self) -> float:
        """Return the elapsed fraction of the time that the budget leaves for training."""
        if not self.state.iteration:
            return 0.0
        available_seconds = max(self.time_budget.remaining_seconds - self._estimate_reserved_seconds(), 0)
        return self.state.elapsed_seconds / (self.state.elapsed_seconds + available_seconds)

    def _estimate_reserved_seconds(self) -> float:
        """Return the time for one more step and for finalization. The report predicts the validation images again."""
        # Ignore the first step: it may compile kernels, which would make the machine appear too slow to train.
        step_seconds = statistics.median_low(self._recent_step_seconds) if len(self._recent_step_seconds) > 1 else 0
        validation_seconds = self._validation_seconds
        val_loop = self.runner.val_loop
        training_image_seconds = step_seconds * len(self.dataloader) / len(self.dataloader.dataset)
        image_seconds = _INFERENCE_TIME_RATIO * training_image_seconds
        if val_loop is not None:
            input_count = getattr(val_loop, "input_count", len(self.runner.val_dataloader.dataset))
            if validation_seconds is None:
                validation_seconds = image_seconds * input_count
            else:  # The first validation computes a frozen backbone's features, which the training images have cached.
                image_seconds = min(validation_seconds / max(input_count, 1), training_image_seconds)
        inference_seconds = 2 * (validation_seconds or 0) + image_seconds * self.time_budget.final_image_count
        return _FINALIZATION_SECONDS + step_seconds + inference_seconds + 2 * self.saving_seconds

    def _replay_schedule(self) -> None:
        """Repeat the validations of a resumed run for the schedulers that monitor a metric."""
        # A larger budget or more epochs move the run to an earlier position on its schedule.
        current_position = max(self.state.iteration, self._compute_time_fraction() * self.max_iters)
        for entry in self.state.history:
            if "metrics" in entry:
                position = min(entry["schedule_epoch"] * len(self.dataloader), current_position)
                self._advance_schedule(position, entry["metrics"])

    def _advance_schedule(self, position: float, metrics: dict[str, float] | None = None) -> None:
        self._schedule.advance(self.runner.param_schedulers or [], position, metrics)
        self.runner.message_hub.update_info("schedule_epoch", self.schedule_epoch)

    def _append_history(self) -> None:
        state = self.state
        epoch = state.epoch + state.batch_index / len(self.dataloader)
        state.append_history(epoch, max(self._schedule.position, state.iteration) / len(self.dataloader))

    def _run_validation(self) -> None:
        """Validate the current weights, unless they have been validated."""
        state = self.state
        started_at = time.monotonic()
        if self.runner.val_loop is None or state.validated_iteration == state.iteration:
            return
        broadcast_buffers(self.runner)
        state.record_validation(to_builtin_types(self.runner.val_loop.run()))
        self._validation_seconds = time.monotonic() - started_at
        if state.history:
            self._advance_schedule(state.iteration, state.metrics)
        # A metric is absent where it is undefined, and then selects nothing.
        if self.select is not None and self.select in state.metrics:
            self._update_best_epoch(self.select)

    def _update_best_epoch(self, metric_name: str) -> None:
        state = self.state
        if state.best is not None:
            value = state.metrics[metric_name]
            best_value = state.best.metrics[metric_name]
            is_better = value > best_value if self.rule == "greater" else value < best_value
            if not is_better:
                state.validations_since_best += 1
                return
        state.best = BestEpoch(state.epoch, state.metrics, copy_evaluation_weights(self.runner))
        state.validations_since_best = 0
