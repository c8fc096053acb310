"""The device that the user has chosen. It is kept in the environment, so that child processes inherit it."""

import os
import re
import shutil

from agri_mm.errors import UserError

DEVICE_VARIABLE = "AGRI_MM_DEVICE"


def set_device(name: str) -> None:
    """Choose the device of the models that this process trains or loads from now on.

    Args:
        name: "auto", "cpu", "cuda", "cuda:N" or "mps". For ONNX exports also "tensorrt" or "tensorrt:N".

    Raises:
        UserError: If `name` is none of these.
    """
    _parse_device(name)
    os.environ[DEVICE_VARIABLE] = name


def get_requested_device() -> tuple[str, int | None]:
    """Return the chosen device's type, which may be "auto", and its index if one was given."""
    return _parse_device(os.environ.get(DEVICE_VARIABLE) or "auto")


def may_use_gpu() -> bool:
    """Return whether a GPU was chosen or, without importing torch, whether "auto" may find a CUDA GPU."""
    device_type, _ = get_requested_device()
    if device_type != "auto":
        return device_type != "cpu"
    return os.environ.get("CUDA_VISIBLE_DEVICES") not in ("", "-1") and shutil.which("nvidia-smi") is not None


def _parse_device(name: str) -> tuple[str, int | None]:
    if not re.fullmatch(r"auto|cpu|mps|(cuda|tensorrt)(:[0-9]+)?", name):
        raise UserError(f"--device is {name!r}. Pass auto, cpu, cuda, cuda:N, mps, or tensorrt for an ONNX export.")
    device_type, _, index = name.partition(":")
    return device_type, int(index) if index else None
