"""Reading and synchronizing the model of any MMEngine runner."""

import copy
from typing import Any

from mmengine.dist import broadcast
from mmengine.model import is_model_wrapper
from mmengine.runner import Runner
from torch import Tensor, nn

from agri_mm.config.traversal import to_builtin_types


def unwrap_model(model: nn.Module) -> nn.Module:
    """Return the model inside a distributed wrapper, or `model` itself."""
    return model.get_submodule("module") if is_model_wrapper(model) else model


def has_trainable_parameters(model: nn.Module) -> bool:
    return any(parameter.requires_grad for parameter in model.parameters())


def get_train_sampler(runner: Runner) -> Any:
    """Return the sampler that the training batch sampler draws indices from, if it exposes one."""
    return getattr(runner.train_dataloader.batch_sampler, "sampler", None)


def collect_checkpoint(runner: Runner, **fields: Any) -> dict[str, Any]:
    """Return `fields`, `meta` and `state_dict` after the `before_save_checkpoint` hooks run.

    With an `EMAHook`, `state_dict` holds the averaged weights. The tensors are not copies.
    """
    meta = {
        "epoch": runner.epoch,
        "iter": runner.iter,
        "seed": runner.seed,
        "sampler_seed": getattr(get_train_sampler(runner), "seed", None),
        "dataset_meta": getattr(runner.train_dataloader.dataset, "metainfo", {}),
    }
    content = {**fields, "meta": to_builtin_types(meta), "state_dict": dict(unwrap_model(runner.model).state_dict())}
    runner.call_hook("before_save_checkpoint", checkpoint=content)
    return content


def copy_evaluation_weights(runner: Runner) -> dict[str, Any]:
    """Return a CPU copy of the weights that validation uses."""
    return {
        key: value.to("cpu", copy=True) if isinstance(value, Tensor) else copy.deepcopy(value)
        for key, value in collect_checkpoint(runner)["state_dict"].items()
    }


def broadcast_buffers(runner: Runner) -> None:
    """Copy the buffers of the model and of its moving average from rank 0 to every rank.

    Each rank has its own BatchNorm statistics, and only those of rank 0 are saved.
    """
    if not runner.distributed:
        return
    ema_models = [hook.ema_model for hook in runner.hooks if hasattr(hook, "ema_model")]
    for model in [runner.model, *ema_models]:
        for buffer in model.buffers():
            broadcast(buffer)
