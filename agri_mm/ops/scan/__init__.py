"""Mamba's selective scan (Gu and Dao, arXiv:2312.00752), on the fastest back end that a device has."""

import os
import shutil
import warnings
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

import torch
from torch import Tensor
from torch.autograd.function import once_differentiable

from agri_mm.ops.scan import reference

_MODULES = {"numba": "cpu", "triton": "cuda", "mamba_ssm": "mamba", "torch": "reference"}
# True in the TorchScript ONNX exporter. torch is removing torch.jit, and the scan must keep working without it.
_is_jit_tracing = getattr(getattr(torch, "jit", None), "is_tracing", lambda: False)


def selective_scan(
    u: Tensor, delta: Tensor, A: Tensor, B: Tensor, C: Tensor, D: Tensor | None = None, *, backend: str | None = None
) -> Tensor:
    """Compute h_t = exp(delta_t A) h_(t-1) + delta_t B_t u_t from h = 0, and return y_t = C_t . h_t + D u_t.

    `u` and the positive `delta` are (batch, length, dim), `A` is (dim, state), `B` and `C` are (batch, length, state)
    and `D` is (dim,). The result has the shape and dtype of `u`; the arithmetic is at least float32, under autocast
    too. `backend` overrides `scan_backend`: "numba", "triton", "mamba_ssm" or "torch".
    """
    inputs = u, delta, A, B, C, u.new_zeros(u.shape[-1]) if D is None else D
    recording = torch.compiler.is_compiling() or _is_jit_tracing()
    if not recording:
        _check(inputs, backend)
    dtype = torch.float64 if any(x.dtype == torch.float64 for x in inputs) else torch.float32
    exact = [x if x.dtype == dtype else x.to(dtype) for x in inputs]
    # A graph cannot hold the kernels, which also know float32 only.
    if recording or dtype == torch.float64 or not (u.numel() and A.numel()):
        return reference.scan(*exact).to(u.dtype)

    module = _load(backend or scan_backend(u.device))
    if hasattr(module, "scan"):
        y = module.scan(*exact)
    elif torch.is_grad_enabled() and any(x.requires_grad for x in exact):
        y = _Kernels.apply(module, *exact)
    else:
        y, _ = module.forward(exact, for_backward=False)
    return y.to(u.dtype)


def scan_backend(device: torch.device | str) -> str:
    """Name the back end that scans tensors on this device."""
    kind = torch.device(device).type
    return "numba" if kind == "cpu" else _cuda_backend() if kind == "cuda" else "torch"


@cache
def _cuda_backend() -> str:
    # Triton builds its launcher with the system's C compiler.
    compiler = os.environ.get("CC") or shutil.which("gcc") or shutil.which("clang")
    for name in ("mamba_ssm", "triton") if compiler else ("mamba_ssm",):
        if find_spec(name):
            try:
                _load(name)
                return name
            except ImportError as error:
                warnings.warn(f"The selective scan does without {name}, which fails to import: {error}", stacklevel=1)
    warnings.warn("The selective scan runs in plain torch. For speed, install triton and a C compiler.", stacklevel=1)
    return "torch"


@cache
def _load(backend: str) -> ModuleType:
    return import_module(f"{__name__}.{_MODULES[backend]}")


def _check(inputs: tuple[Tensor, ...], backend: str | None) -> None:
    """The kernels read raw memory, so nothing may reach them unchecked."""
    u, _, A, *_ = inputs
    shapes = [x.shape for x in inputs]
    per_state = u.shape[:2] + A.shape[1:]
    if (
        u.ndim != 3
        or A.ndim != 2
        or shapes != [u.shape, u.shape, (u.shape[2], A.shape[1]), per_state, per_state, u.shape[2:]]
    ):
        raise ValueError(
            "selective_scan takes u and delta (batch, length, dim), A (dim, state), B and C (batch, length, state) "
            f"and D (dim,), but got {', '.join(str(tuple(shape)) for shape in shapes)}."
        )
    if not all(x.is_floating_point() and x.device == u.device for x in inputs):
        found = ", ".join(f"{x.dtype} on {x.device}" for x in inputs)
        raise ValueError(f"selective_scan takes floating-point tensors on one device, but got {found}.")
    if backend not in (None, *_MODULES) or (backend == "numba" and not u.is_cpu):
        raise ValueError(f"There is no scan back end {backend!r} for {u.device}. They are {', '.join(_MODULES)}.")


class _Kernels(torch.autograd.Function):
    """Autograd for a back end that brings its own `forward` and `backward`."""

    @staticmethod
    def forward(ctx: Any, module: ModuleType, *inputs: Tensor) -> Tensor:
        y, starts = module.forward(inputs, for_backward=True)
        ctx.module = module
        ctx.save_for_backward(starts, *inputs)
        return y

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, dy: Tensor) -> tuple[Tensor | None, ...]:
        starts, *inputs = ctx.saved_tensors
        if not dy.data_ptr():  # Autograd stands for some zero gradients with a tensor that has no memory.
            dy = torch.zeros(dy.shape, dtype=dy.dtype, device=dy.device)
        return None, *ctx.module.backward(inputs, starts, dy)
