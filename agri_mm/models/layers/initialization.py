"""Building a model whose weights are about to be loaded."""

from collections.abc import Callable
from typing import Any

from torch import nn
from torch.overrides import TorchFunctionMode

_INITIALIZER_NAMES = frozenset({"uniform_", "normal_", "erfinv_", "kaiming_uniform_", "trunc_normal_"})


class SkipRandomInitialization(TorchFunctionMode):
    """A context in which random initializers leave parameters unchanged. They take most of a transformer's build time.

    Unlike the meta device, it keeps the buffers that a state dict lacks. Every parameter must be loaded afterwards.
    """

    def __torch_function__(self, function: Callable, types: Any, args: tuple = (), kwargs: dict | None = None) -> Any:
        kwargs = kwargs or {}
        tensor = args[0] if args else kwargs.get("tensor")
        if isinstance(tensor, nn.Parameter) and getattr(function, "__name__", "") in _INITIALIZER_NAMES:
            return tensor
        return function(*args, **kwargs)
