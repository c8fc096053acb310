"""MMEngine's Runner with less console output, and with support for distributed runs on a CPU."""

import copy
import difflib
import inspect
import logging
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

from mmengine import Config, runner
from mmengine.logging import MMLogger
from mmengine.model import MMDistributedDataParallel, revert_sync_batchnorm
from torch import nn

from agri_mm.compat.device import get_device_type
from agri_mm.engine.model_state import has_trainable_parameters
from agri_mm.errors import UserError

_RUNNER_IDS = count()
_CONSTRUCTOR_KEYS = frozenset(inspect.signature(runner.Runner).parameters) - {"cfg"}


def validate_option_keys(options: Iterable[str]) -> None:
    """Raise a `UserError` if an option's first key is a misspelling of a runner's key, which MMEngine would ignore."""
    for option in options:
        key = option.partition(".")[0]
        candidates = [name for name in _CONSTRUCTOR_KEYS if abs(len(name) - len(key)) <= 1]
        if key not in candidates and (matches := difflib.get_close_matches(key, candidates, n=1, cutoff=0.8)):
            raise UserError(f"--cfg-options sets {option}, but a config has no {key}. Did you mean {matches[0]}?")


class Runner(runner.Runner):
    """A runner that is constructed from a whole config. It has a `CheckpointHook` only if the config has one."""

    def __init__(self, cfg: Config) -> None:
        cfg = Config(copy.deepcopy(cfg._cfg_dict), format_python_code=False)
        # Loggers, visualizers and scopes are singletons by name, and MMEngine's timestamp has only whole seconds.
        cfg.experiment_name = f"{cfg.get('experiment_name') or Path(cfg.work_dir).name}_{next(_RUNNER_IDS)}"
        if cfg.get("visualizer"):
            cfg.visualizer.name = cfg.experiment_name
        cfg.default_hooks = self._resolve_default_hooks(cfg.get("default_hooks") or {})
        get_device_type()  # MMEngine moves the model there.
        super().__init__(cfg=cfg, **{key: cfg[key] for key in _CONSTRUCTOR_KEYS if key in cfg})

    def _resolve_default_hooks(self, configured_hooks: dict[str, Any]) -> dict[str, Any]:
        hooks: dict[str, Any] = {"checkpoint": None, **configured_hooks}
        if hooks["checkpoint"]:
            hooks["checkpoint"].setdefault("type", "CheckpointHook")
        return hooks

    def build_logger(self, *args: Any, **kwargs: Any) -> MMLogger:
        """Limit the console to warnings, except at `log_level="DEBUG"`. The log file keeps every message."""
        logger = super().build_logger(*args, **kwargs)
        for handler in logger.handlers:
            if not isinstance(handler, logging.FileHandler) and handler.level > logging.DEBUG:
                handler.setLevel(max(handler.level, logging.WARNING))
                handler.addFilter(lambda record: "will be deprecated" not in str(record.msg))
                handler.addFilter(lambda record: "is the alias of" not in str(record.msg))
        return logger

    def _log_env(self, env_cfg: dict) -> None:
        """Log nothing: MMEngine would run compilers to get their versions. `doctor` reports the environment."""

    def dump_config(self) -> None:
        """Write nothing: it could overwrite a user's file, and the visualizer saves the config in the log directory."""

    def wrap_model(self, model_wrapper_cfg: dict | None, model: nn.Module) -> nn.Module:
        if not self.distributed:
            return super().wrap_model(model_wrapper_cfg, model)
        if self._train_loop is None or not has_trainable_parameters(model):
            return revert_sync_batchnorm(model.to(get_device_type()))
        if get_device_type() == "cpu":  # MMEngine would pass a GPU in `device_ids`.
            return MMDistributedDataParallel(
                revert_sync_batchnorm(model),
                broadcast_buffers=False,
                find_unused_parameters=self.cfg.get("find_unused_parameters", False),
            )
        return super().wrap_model(model_wrapper_cfg, model)
