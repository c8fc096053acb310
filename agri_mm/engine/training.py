"""Training a config with MMEngine."""

import copy
import inspect
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from mmengine import Config
from mmengine.dist import master_only
from mmengine.logging import MMLogger
from mmengine.optim import OptimWrapper
from mmengine.runner import BaseLoop
from torch import nn

from agri_mm.checkpoint.schema import MODEL_FILE, Checkpoint, load_weights, write_checkpoint
from agri_mm.config.traversal import iterate_dicts
from agri_mm.engine.hooks.history import HistoryHook
from agri_mm.engine.loops.selection import resolve_train_loop
from agri_mm.engine.loops.state import LoopState
from agri_mm.engine.loops.train import TimeBudgetTrainLoop
from agri_mm.engine.model_state import (
    collect_checkpoint,
    copy_evaluation_weights,
    get_train_sampler,
    has_trainable_parameters,
    unwrap_model,
)
from agri_mm.engine.optimizer_state import restore_optimizer_state, serialize_optimizer_state
from agri_mm.engine.runner import Runner
from agri_mm.engine.time_budget import TimeBudget
from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex

_INDEXED_DATASET_TYPES = ("DetectionDataset", "RegressionDataset")


@dataclass(frozen=True, kw_only=True)
class TrainingRun:
    """The inputs of a training run that are not in its config.

    Attributes:
        time_budget: The limit on wall time.
        stored_config: The `config` of every checkpoint.
        split: Image name -> split name, stored in every checkpoint.
        split_by_digest: Image digest -> split name, stored in every checkpoint.
        run_config: The training config, stored in resumable checkpoints only.
        datasets: Split name -> the `index` argument of each dataset with that `split`.
        resume_from: The resumable checkpoint to continue from.
        load_initial_weights: Loads pretrained weights into the initialized model. Not called when resuming.
        on_start: Called once the config has proved valid: after the first step, or before the first save. A run that
            fails earlier leaves no file.
    """

    time_budget: TimeBudget = field(default_factory=TimeBudget)
    stored_config: dict[str, Any]
    split: Mapping[str, str] = field(default_factory=dict)
    split_by_digest: Mapping[str, str] = field(default_factory=dict)
    run_config: dict[str, Any] | None = None
    datasets: Mapping[str, DatasetIndex] = field(default_factory=dict)
    resume_from: Checkpoint | None = None
    load_initial_weights: Callable[[nn.Module], None] | None = None
    on_start: Callable[[], None] | None = None


def run_training(cfg: Config, run: TrainingRun) -> Checkpoint:
    """Train `cfg`.

    Returns:
        The finished model: the best epoch if `train_cfg.select` is set, or else the last. Its path is
        `work_dir/model.pth`, which the caller writes.

    Raises:
        UserError: The loop does not support `run`, `run.resume_from` does not fit `cfg`, or training diverged.
        KeyboardInterrupt: The user pressed Ctrl-C.
    """
    runner = TrainingRunner(cfg, run)
    runner.train()
    return Checkpoint(Path(cfg.work_dir) / MODEL_FILE, runner.collect_finished_model())


class TrainingRunner(Runner):
    """Trains with the loop that the config names, and writes checkpoints atomically as plain data.

    It calls the hook method `on_train_exit(runner)` when training ends for any reason, including an exception.
    """

    def __init__(self, cfg: Config, run: TrainingRun) -> None:
        self._run = run
        self._loop_class, self._loop_options = resolve_train_loop(cfg)
        self._is_time_budget_loop = issubclass(self._loop_class, TimeBudgetTrainLoop)
        self._validate_loop()
        self._has_started = False
        self._new_log_directory: str | None = None
        with self._discard_logs_of_invalid_run():
            super().__init__(cfg)
        self._history_hook = HistoryHook()
        if not self._is_time_budget_loop:
            self.register_hook(self._history_hook)

    @contextmanager
    def _discard_logs_of_invalid_run(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            if self._new_log_directory and not self._has_started:
                shutil.rmtree(self._new_log_directory, ignore_errors=True)
            raise

    def build_logger(self, *args: Any, **kwargs: Any) -> MMLogger:
        if not self.rank and not any(Path(self.log_dir).iterdir()):  # Runs that start in one second share it.
            self._new_log_directory = self.log_dir
        return super().build_logger(*args, **kwargs)

    def call_hook(self, fn_name: str, **kwargs: Any) -> None:
        if fn_name in ("after_train_iter", "after_train"):
            self._notify_start()
        super().call_hook(fn_name, **kwargs)

    def _notify_start(self) -> None:
        if not self._has_started and self._run.on_start:
            self._run.on_start()
        self._has_started = True

    def _validate_loop(self) -> None:
        loop_name = self._loop_class.__name__
        if not self._is_time_budget_loop:
            advice = "Set train_cfg = dict(by_epoch=True, max_epochs=N), or omit the option."
            if self._run.resume_from is not None:
                raise UserError(f"train_cfg selects {loop_name}, which does not support --resume. {advice}")
            if self._run.time_budget.budget_seconds is not None:
                raise UserError(f"train_cfg selects {loop_name}, which does not support --max-minutes. {advice}")
        try:
            inspect.signature(self._loop_class).bind(runner=self, dataloader=None, **self._loop_options)
        except TypeError as error:
            raise UserError(
                f"train_cfg does not fit {loop_name}: {error}. To drop inherited keys, add _delete_=True to train_cfg."
            ) from error

    def _resolve_default_hooks(self, configured_hooks: dict[str, Any]) -> dict[str, Any]:
        hooks = super()._resolve_default_hooks(configured_hooks)
        if self._is_time_budget_loop:
            hooks["param_scheduler"] = None  # The loop steps the schedulers.
            hooks.setdefault("resume_checkpoint", {})
        hooks.setdefault("progress", {})
        for name, default_type in (("resume_checkpoint", "ResumeCheckpointHook"), ("progress", "ProgressHook")):
            # MMEngine accepts None only for its own default hooks.
            hook = hooks.pop(name, None)
            if isinstance(hook, dict):
                hooks[name] = {"type": f"agri_mm.{default_type}", **hook}
            elif hook is not None:
                hooks[name] = hook
        return hooks

    def build_dataloader(self, dataloader: Any, *args: Any, **kwargs: Any) -> Any:
        """Pass each dataset its index. This modifies a copy, so the indices stay out of the logged config."""
        if isinstance(dataloader, dict):
            dataloader = copy.deepcopy(dataloader)
            for node in iterate_dicts(dataloader):
                type_name = str(node.get("type")).rpartition(".")[2]
                if type_name in _INDEXED_DATASET_TYPES and node.get("split") in self._run.datasets:
                    node["index"] = self._run.datasets[node["split"]]
        return super().build_dataloader(dataloader, *args, **kwargs)

    def build_train_loop(self, loop: Any) -> BaseLoop:
        if isinstance(loop, BaseLoop):
            return loop
        loop_config = {"type": self._loop_class, **self._loop_options}
        if self._is_time_budget_loop:
            loop_config["time_budget"] = self._run.time_budget
        return super().build_train_loop(loop_config)

    def build_optim_wrapper(self, optim_wrapper: Any) -> OptimWrapper:
        if isinstance(optim_wrapper, OptimWrapper):
            return optim_wrapper
        if not self.max_iters or not has_trainable_parameters(self.model):
            self.param_schedulers = None
            return OptimWrapper(torch.optim.SGD([nn.Parameter(torch.zeros(1))], lr=0))
        wrapper = super().build_optim_wrapper(optim_wrapper)
        if isinstance(wrapper, OptimWrapper) and hasattr(wrapper, "optimizer"):  # OptimWrapperDict has several.
            _merge_parameter_groups(wrapper.optimizer)
        return wrapper

    def _init_model_weights(self) -> None:
        # Initialization may download weights, which resuming would replace.
        if self._run.resume_from is None:
            super()._init_model_weights()

    def load_or_resume(self) -> None:
        if self._run.resume_from is not None:
            self._restore_training_state(self._run.resume_from)
        elif self._run.load_initial_weights is not None:
            model = unwrap_model(self.model)
            self._run.load_initial_weights(model)
            self.call_hook("after_load_checkpoint", checkpoint={"state_dict": model.state_dict()})
        else:
            super().load_or_resume()

    def _restore_training_state(self, checkpoint: Checkpoint) -> None:
        # EMAHook swaps the entries of the two state dicts in place.
        content = {key: copy.copy(value) for key, value in checkpoint.content.items()}
        self._resume = True
        self._has_loaded = True
        restore_optimizer_state(self.optim_wrapper, content["optimizer"], checkpoint.path)
        self.call_hook("after_load_checkpoint", checkpoint=content)
        load_weights(unwrap_model(self.model), content["state_dict"], checkpoint.path)
        self.train_loop.state = LoopState.from_stored(content["loop"])
        self.set_randomness(**{**self._randomness_cfg, "seed": content["meta"]["seed"]})
        get_train_sampler(self).seed = content["meta"]["sampler_seed"]

    def train(self) -> nn.Module:
        try:
            with self._discard_logs_of_invalid_run():
                model = super().train()
                self._notify_start()  # A custom loop may call no hook.
            return model
        finally:
            self.call_hook("on_train_exit")
            if isinstance(self._val_loop, BaseLoop):  # Stops persistent workers, which a reference cycle would keep.
                self._val_loop.dataloader._iterator = None

    def _get_state(self) -> LoopState:
        return self.train_loop.state if self._is_time_budget_loop else self._history_hook.state

    def _get_common_fields(self) -> dict[str, Any]:
        run = self._run
        return {"config": run.stored_config, "split": dict(run.split), "seen": dict(run.split_by_digest)}

    def collect_finished_model(self) -> dict[str, Any]:
        """Return the content of model.pth."""
        state = self._get_state()
        content = {**self._get_common_fields(), "meta": collect_checkpoint(self)["meta"], "history": state.history}
        if state.best is None:
            self._validate_weights()
            return content | {"state_dict": copy_evaluation_weights(self), "metrics": state.metrics}
        content["meta"]["epoch"] = state.best.epoch
        return content | {"state_dict": state.best.weights, "metrics": state.best.metrics}

    @master_only
    def save_checkpoint(
        self,
        out_dir: str,
        filename: str,
        *args: Any,
        save_optimizer: bool = True,
        meta: dict | None = None,
        **kwargs: Any,
    ) -> None:
        """Write a checkpoint, which is resumable if `save_optimizer` is set and the loop supports resuming."""
        self._validate_weights()
        self._notify_start()
        state = self._get_state()
        content = collect_checkpoint(self, **self._get_common_fields())
        content["metrics"] = state.metrics
        if save_optimizer and self._is_time_budget_loop:
            # CheckpointHook calls this from `after_train_iter`, before the loop has counted the step.
            pending_steps = (meta or {}).get("iter", self.iter) - self.iter
            time_budget = self._run.time_budget
            content["optimizer"] = serialize_optimizer_state(self.optim_wrapper)
            content["loop"] = state.to_stored(pending_steps)
            content["clock"] = {"budget": time_budget.budget_seconds, "spent": time_budget.spent_seconds}
            if self._run.run_config is not None:
                content["run_config"] = self._run.run_config
        write_checkpoint(Path(out_dir) / filename, content)

    def _validate_weights(self) -> None:
        if not all(parameter.isfinite().all() for parameter in self.model.parameters() if parameter.requires_grad):
            raise UserError(
                f"The weights became NaN at step {self.iter}, and were not saved. Lower optim_wrapper.optimizer.lr."
            )


def _merge_parameter_groups(optimizer: torch.optim.Optimizer) -> None:
    """Merge groups with equal settings. MMEngine makes one group per parameter, which disables batched kernels."""
    groups_by_settings: dict[str, dict] = {}
    for group in optimizer.param_groups:
        settings = {key: value for key, value in group.items() if key != "params"}
        merged_group = groups_by_settings.setdefault(repr(sorted(settings.items())), {**settings, "params": []})
        merged_group["params"] += group["params"]
    optimizer.param_groups[:] = groups_by_settings.values()
