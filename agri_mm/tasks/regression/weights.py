"""Adapting a pretrained regressor's weights to other targets."""

from typing import Any

from mmengine import Config

from agri_mm.checkpoint.schema import Checkpoint, copy_rows_by_name
from agri_mm.errors import UserError

_FITTED_PREFIXES = ("offset", "scale", "floor", "ridge.")  # Fitted to the new training labels.


def adapt_weights(cfg: Config, model: Any, pretrained: str) -> dict[str, Any]:
    checkpoint = Checkpoint.read(pretrained)
    if checkpoint.has_config and "regression" not in checkpoint.config:
        raise UserError(f"--from={checkpoint.path} is not a regressor. Pass one, or omit the flag.")
    targets = list(cfg.model.targets)
    pretrained_targets = list(checkpoint.config.model.targets) if checkpoint.has_config else targets
    initial_weights = model.state_dict()
    weights = {key: value for key, value in checkpoint.weights.items() if not key.startswith(_FITTED_PREFIXES)}
    weights |= {key: value for key, value in initial_weights.items() if key.startswith(_FITTED_PREFIXES)}
    if pretrained_targets == targets and model.head and any(key.startswith("head.") for key in weights):
        return weights

    output_prefixes = tuple(f"head.{layer}." for layer in model.head.output_layers) if model.head else ()
    if not output_prefixes:  # Nothing says which of this head's weights belong to which target, so it is reinitialised.
        weights = {key: value for key, value in weights.items() if not key.startswith("head.")}
        return weights | {key: value for key, value in initial_weights.items() if key.startswith("head.")}
    for key in initial_weights:
        if key in weights and key.startswith(output_prefixes):
            initial_rows = initial_weights[key].unflatten(0, (len(targets), -1))
            pretrained_rows = weights[key].unflatten(0, (len(pretrained_targets), -1))
            if initial_rows.shape[1:] == pretrained_rows.shape[1:]:
                rows = copy_rows_by_name(initial_rows, pretrained_rows, targets, pretrained_targets)
                weights[key] = rows.flatten(0, 1)
    return weights
