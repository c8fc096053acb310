"""Making MMEngine use the chosen device. It has no setting for this, and picks one when it is imported."""

import torch
from mmengine.device import utils as mmengine_device

from agri_mm.errors import UserError
from agri_mm.utils.device import get_requested_device

_DETECTED_DEVICE_TYPE = mmengine_device.get_device()


def get_device_type() -> str:
    """Return the type of the chosen device, which from then on is also MMEngine's and torch's current device.

    Raises:
        UserError: If torch cannot use the device.
    """
    device_type, index = get_requested_device()
    if device_type == "auto":
        device_type = _DETECTED_DEVICE_TYPE
    elif device_type == "tensorrt":
        raise UserError("--device tensorrt runs ONNX exports only. Pass an export, or --device cuda.")
    elif device_type != "cpu" and (device_count := torch.get_device_module(device_type).device_count()) <= (index or 0):
        raise UserError(
            f"--device is {device_type}{'' if index is None else f':{index}'}, but the number of {device_type} devices "
            f"that torch finds is {device_count}. Run `agri-mm doctor`, or pass --device cpu."
        )
    if index is not None:
        torch.cuda.set_device(index)
    mmengine_device.DEVICE = device_type
    return device_type


def has_native_bfloat16() -> bool:
    """Return whether the chosen device has bfloat16 instructions. Emulating them is slower than float32."""
    device_type = get_device_type()
    if device_type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    is_cpu_capable = torch.cpu._is_avx512_bf16_supported() and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return device_type == "cpu" and is_cpu_capable
