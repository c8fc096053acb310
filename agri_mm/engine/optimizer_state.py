"""Saving and restoring the part of an optimizer wrapper's state that the config does not determine."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from mmengine.optim import OptimWrapper
from torch.optim import Optimizer

from agri_mm.errors import UserError

# Parameter groups are not stored: the loop replays the schedule, which must start from the initial learning rates.
_STORED_KEYS = ("state", "loss_scaler")


def serialize_optimizer_state(wrapper: OptimWrapper) -> dict[str, Any]:
    """Return the `optimizer` entry of a resumable checkpoint."""
    state_dict = wrapper.state_dict()
    return {key: state_dict[key] for key in _STORED_KEYS if key in state_dict}


def restore_optimizer_state(wrapper: OptimWrapper, stored: Mapping[str, Any], path: Path) -> None:
    """Load the `optimizer` entry of the checkpoint at `path`. This modifies the weights, so load them afterwards.

    Raises:
        UserError: The stored state is that of another optimizer or of other parameters.
    """
    state_dict = wrapper.state_dict()
    if mismatch := _find_state_mismatch(wrapper.optimizer, stored["state"]):
        raise UserError(
            f"The optimizer state in {path} does not fit the configured {type(wrapper.optimizer).__name__}: "
            f"{mismatch}. Resume with the run's own optim_wrapper, or start from its weights with --from."
        )
    state_dict |= {key: stored[key] for key in _STORED_KEYS if key in state_dict and key in stored}
    wrapper.load_state_dict(state_dict)


def _find_state_mismatch(optimizer: Optimizer, stored_state: Mapping[int, Mapping[str, Any]]) -> str | None:
    """Compare `stored_state` with the state after a trial step, since an optimizer creates its state lazily."""
    if not stored_state:
        return None
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    if max(stored_state) >= len(parameters):
        return f"it has state for parameter {max(stored_state)}, and the optimizer has {len(parameters)} parameters"
    for index in stored_state:
        parameters[index].grad = torch.zeros_like(parameters[index])
    optimizer.step()
    optimizer.zero_grad(set_to_none=True)
    for index, state in stored_state.items():
        stored_shapes = _get_shapes(state)
        expected_shapes = _get_shapes(optimizer.state[parameters[index]])
        if stored_shapes != expected_shapes:
            return f"parameter {index} has the state {stored_shapes}, and {expected_shapes} is expected"
    return None


def _get_shapes(state: Mapping[str, Any]) -> dict[str, tuple[int, ...]]:
    return {name: tuple(getattr(value, "shape", ())) for name, value in state.items() if value is not None}
