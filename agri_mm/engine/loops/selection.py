"""Selecting the training loop that a config names."""

from typing import Any

from mmengine import Config
from mmengine import registry as root
from mmengine.runner import IterBasedTrainLoop

from agri_mm.engine.loops.train import TimeBudgetTrainLoop
from agri_mm.errors import UserError
from agri_mm.registry import LOOPS, SCOPE


def resolve_train_loop(cfg: Config) -> tuple[type, dict[str, Any]]:
    """Return the class and the arguments of the loop that `cfg.train_cfg` describes.

    `by_epoch=True` and `type="EpochBasedTrainLoop"` select the time-budgeted loop. MMEngine's own epoch loop is
    `type="mmengine.EpochBasedTrainLoop"`.

    Raises:
        UserError: `train_cfg` is missing, or its type is not registered.
    """
    if cfg.get("train_cfg") is None:
        raise UserError("The config has no train_cfg. Set train_cfg = dict(by_epoch=True, max_epochs=N).")
    options = dict(cfg.train_cfg)
    scope = options.pop("_scope_", None) or cfg.get("default_scope") or SCOPE
    loop_type = options.pop("type", None)
    by_epoch = options.pop("by_epoch", True)
    if options.get("select") is None:  # The regression task sets it to None, whatever the loop.
        options.pop("select", None)
    if loop_type in (None, "EpochBasedTrainLoop"):
        return (TimeBudgetTrainLoop if by_epoch else IterBasedTrainLoop), options
    if isinstance(loop_type, type):
        return loop_type, options
    with root.LOOPS.switch_scope_and_registry(scope) as scope_loops:
        loop_class = scope_loops.get(loop_type) or LOOPS.get(loop_type)
    if not isinstance(loop_class, type):
        raise UserError(f"train_cfg.type is {loop_type!r}, which is not a registered loop. Add it to custom_imports.")
    return loop_class, options
