"""torch and torchvision fallbacks for mmcv's compiled ops, used only where those are missing.

The fallbacks have the names and signatures of the mmcv functions that they replace.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any, NoReturn

import torch
from torch import Tensor
from torchvision import ops

from agri_mm.errors import UserError

IntOrPair = int | tuple[int, int]


def nms(boxes: Tensor, scores: Tensor, iou_threshold: float, offset: int) -> Tensor:
    boxes = boxes.float()
    return ops.nms(boxes + boxes.new_tensor([0, 0, offset, offset]), scores.float(), iou_threshold)


def roi_align(
    input: Tensor,
    rois: Tensor,
    output_size: IntOrPair,
    spatial_scale: float = 1.0,
    sampling_ratio: int = 0,
    pool_mode: str = "avg",
    aligned: bool = True,
) -> Tensor:
    if pool_mode != "avg":
        _raise_unsupported_op(f"roi_align with pool_mode={pool_mode!r}")
    return ops.roi_align(input, rois.to(input.dtype), output_size, spatial_scale, sampling_ratio, aligned)


def sigmoid_focal_loss(
    input: Tensor,
    target: Tensor,
    gamma: float = 2.0,
    alpha: float = 0.25,
    weight: Tensor | None = None,
    reduction: str = "mean",
) -> Tensor:
    """`input` is (n, classes); `target` holds class indices, with `classes` for the background."""
    is_target = target[:, None] == torch.arange(input.shape[1], device=input.device)
    loss = ops.sigmoid_focal_loss(input, is_target.to(input.dtype), alpha, gamma)
    if weight is not None:
        loss = loss * weight[target, None]
    if reduction == "none":
        return loss
    return loss.sum() / (len(input) if reduction == "mean" else 1)


def deform_conv2d(
    input: Tensor,
    offset: Tensor,
    weight: Tensor,
    stride: IntOrPair = 1,
    padding: IntOrPair = 0,
    dilation: IntOrPair = 1,
    *unused_args: object,
) -> Tensor:
    """torchvision reads the groups from the shapes, and needs none of mmcv's further arguments."""
    return ops.deform_conv2d(input, offset, weight, None, stride, padding, dilation)


def modulated_deform_conv2d(
    input: Tensor,
    offset: Tensor,
    mask: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: IntOrPair = 1,
    padding: IntOrPair = 0,
    dilation: IntOrPair = 1,
    *unused_args: object,
) -> Tensor:
    return ops.deform_conv2d(input, offset, weight, bias, stride, padding, dilation, mask)


def deformable_attention(
    value: Tensor, shapes: Tensor, level_starts: Tensor, locations: Tensor, weights: Tensor, im2col_step: int
) -> Tensor:
    from mmcv.ops.multi_scale_deform_attn import multi_scale_deformable_attn_pytorch

    return multi_scale_deformable_attn_pytorch(value, shapes, locations.to(value.dtype), weights.to(value.dtype))


def _raise_unsupported_op(op: str) -> NoReturn:
    raise UserError(
        f"The mmcv op {op} needs a compiled mmcv, and this one has no compiled ops. agri_mm has fallbacks only for "
        "NMS, RoIAlign, sigmoid focal loss, deformable convolution and deformable attention. "
        "Install a compiled mmcv, or choose a model without this op."
    )


class _FallbackExtension(ModuleType):
    """Replaces `mmcv._ext`. mmcv looks up every op on import, so a missing op raises only when called."""

    nms = staticmethod(nms)
    get_compiler_version = get_compiling_cuda_version = staticmethod(lambda: "not compiled")

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *args, **kwargs: _raise_unsupported_op(name)


# mmcv.ops module -> (its autograd function, a fallback that needs no custom backward)
_FALLBACKS: dict[str, tuple[str, Callable[..., Any]]] = {
    "roi_align": ("RoIAlignFunction", roi_align),
    "focal_loss": ("SigmoidFocalLossFunction", sigmoid_focal_loss),
    "deform_conv": ("DeformConv2dFunction", deform_conv2d),
    "modulated_deform_conv": ("ModulatedDeformConv2dFunction", modulated_deform_conv2d),
    "multi_scale_deform_attn": ("MultiScaleDeformableAttnFunction", deformable_attention),
}


def uses_fallback_ops() -> bool:
    """Return whether this process uses the fallbacks instead of compiled ops."""
    return isinstance(sys.modules.get("mmcv._ext"), _FallbackExtension)


def install() -> None:
    """Patch `mmcv.ops` with the fallbacks, unless the compiled extension is available."""
    if find_spec("mmcv._ext") is not None:
        return
    extension = sys.modules["mmcv._ext"] = _FallbackExtension("mmcv._ext")
    extension.__spec__ = ModuleSpec("mmcv._ext", loader=None)
    package = import_module("mmcv.ops")
    for module_name, (function_name, fallback) in _FALLBACKS.items():
        module = import_module(f"mmcv.ops.{module_name}")
        getattr(module, function_name).apply = staticmethod(fallback)
        for namespace in (module, package):
            if hasattr(namespace, fallback.__name__):
                setattr(namespace, fallback.__name__, fallback)
