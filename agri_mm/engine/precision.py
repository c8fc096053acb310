"""The floating-point format of training: choosing it for the hardware, and applying it to a config."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from mmengine import Config
from mmengine.optim import OptimWrapper
from torch import nn

from agri_mm.compat.device import get_device_type, has_native_bfloat16
from agri_mm.errors import UserError
from agri_mm.registry import OPTIM_WRAPPERS

_WRAPPER_BY_PRECISION: dict[str, dict] = {
    "float32": dict(type="OptimWrapper"),
    "bfloat16": dict(type="agri_mm.BFloat16OptimWrapper"),
    "float16": dict(type="AmpOptimWrapper", loss_scale="dynamic"),
}
_AMP_KEYS = ("loss_scale", "dtype")


@OPTIM_WRAPPERS.register_module()
class BFloat16OptimWrapper(OptimWrapper):
    """Autocasts to bfloat16, which needs no loss scaling. MMEngine's `AmpOptimWrapper` refuses to run on a CPU."""

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        device_type = next(model.parameters()).device.type
        # A CUDA graph cannot share autocast's cache of converted weights.
        with super().optim_context(model), torch.autocast(device_type, torch.bfloat16, cache_enabled=False):
            yield


def choose_precision(cfg: Config, amp: bool, is_resumed: bool) -> None:
    """Set `cfg.precision` for the device, unless the config or the resumed run has settled it.

    Raises:
        UserError: `cfg.precision` is unknown, or is float16 in a new run without a CUDA GPU.
    """
    precision = cfg.get("precision")
    is_cuda = get_device_type() == "cuda"
    if precision not in (None, *_WRAPPER_BY_PRECISION):
        raise UserError(f"precision is {precision!r}. Use one of {', '.join(_WRAPPER_BY_PRECISION)}.")
    if precision == "float16" and not is_cuda:
        if not is_resumed:
            raise UserError('precision is "float16", which needs a CUDA GPU. Use "bfloat16" or "float32".')
        cfg.precision = "float32"
    elif amp and precision in (None, "float32"):
        cfg.precision = "bfloat16" if has_native_bfloat16() else "float16" if is_cuda else "float32"
        if cfg.precision == "float32":
            print("--amp needs a CUDA GPU or a CPU with bfloat16 instructions; training in full precision.")
    elif precision is None and not is_resumed and _has_plain_wrapper(cfg):
        is_own_detector = str(cfg.model.get("type")).rpartition(".")[2] == "RTDETR"
        cfg.precision = "bfloat16" if is_own_detector and has_native_bfloat16() else "float32"


def apply_precision(cfg: Config) -> None:
    """Give `cfg` the optimizer wrapper for its `precision`. Without one, the config's own wrapper decides."""
    precision = cfg.get("precision")
    is_amp_wrapper = cfg.optim_wrapper.get("type") == "AmpOptimWrapper"
    if is_amp_wrapper and precision is None and get_device_type() in ("cpu", "mps"):
        precision = "float32"
    if precision and (is_amp_wrapper or precision != "float32"):
        options = {key: value for key, value in cfg.optim_wrapper.items() if key not in _AMP_KEYS}
        cfg.optim_wrapper = options | _WRAPPER_BY_PRECISION[precision]


def _has_plain_wrapper(cfg: Config) -> bool:
    return "optimizer" in cfg.optim_wrapper and cfg.optim_wrapper.get("type", "OptimWrapper") == "OptimWrapper"
