"""Batch normalization and SiLU for training on a CPU, fused, since each alone is bound by memory bandwidth.

Feature maps are viewed as (rows, width, channels). Each row has its own partial sums, so the result
does not depend on the number of threads.
"""

import math
from typing import Any

import torch
from numba import njit
from torch import Tensor
from torch.autograd.function import once_differentiable

from agri_mm.ops.simd import LANES, exp2, load, splat, store
from agri_mm.ops.threads import claim_tasks, get_array, run_tasks

_NEGATIVE_LOG2_E = -math.log2(math.e)


def is_norm_silu_supported(x: Tensor) -> bool:
    """Return whether `apply_norm_silu` accepts `x`."""
    return x.is_cpu and x.dtype == torch.float32 and x.ndim == 4 and x.shape[1] % LANES == 0 and x.numel() > 0


def apply_norm_silu(x: Tensor, weight: Tensor, bias: Tensor, eps: float) -> tuple[Tensor, Tensor, Tensor]:
    """Return `silu(batch_norm(x))` in the channels-last layout, and each channel's mean and biased variance.

    Raises:
        ValueError: Unless `x` is a float32 feature map on the CPU, and its channels are a multiple of 16.
    """
    if not (is_norm_silu_supported(x) and weight.shape == bias.shape == x.shape[1:2]):  # There are no bounds checks.
        raise ValueError(f"apply_norm_silu does not support x {tuple(x.shape)} and weight {tuple(weight.shape)}.")
    return _NormSiLU.apply(x, weight.float(), bias.float(), eps)


class _NormSiLU(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, eps: float) -> tuple[Tensor, Tensor, Tensor]:
        rows = _view_rows(x)
        moments = rows.new_empty(len(rows), 2, rows.shape[2])
        _run_kernel(_moments_kernel, rows, moments)
        variance_between_rows, mean = torch.var_mean(moments[:, 0], dim=0, correction=0)
        variance = variance_between_rows + moments[:, 1].mean(0)
        inverse_std = (variance + eps).rsqrt()
        coefficients = torch.stack([mean, inverse_std * weight, bias])[None]
        y = torch.empty_like(x, memory_format=torch.channels_last)
        _run_kernel(_forward_kernel, rows, coefficients, _view_rows(y))
        ctx.save_for_backward(rows, coefficients, inverse_std)
        ctx.mark_non_differentiable(mean, variance)
        ctx.set_materialize_grads(False)
        return y, mean, variance

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad_output: Tensor, *_: None) -> tuple[Tensor | None, ...]:
        rows, coefficients, inverse_std = ctx.saved_tensors
        grad_input = torch.empty_like(grad_output, memory_format=torch.channels_last)
        grad_rows = _view_rows(grad_input)
        sums = rows.new_empty(len(rows), 2, rows.shape[2])
        _run_kernel(_silu_gradient_kernel, rows, coefficients, _view_rows(grad_output), grad_rows, sums)
        grad_bias, grad_scale = sums.sum(0)
        corrections = torch.stack([grad_bias, grad_scale * inverse_std**2])[None] / rows.shape[:2].numel()
        _run_kernel(_norm_gradient_kernel, rows, coefficients, corrections, grad_rows)
        return grad_input, grad_scale * inverse_std, grad_bias, None


def _view_rows(x: Tensor) -> Tensor:
    """(batch, channels, height, width) -> (batch * height, width, channels). A channels-last tensor is not copied."""
    return x.permute(0, 2, 3, 1).contiguous().flatten(0, 1)


def _run_kernel(kernel: Any, rows: Tensor, *tensors: Tensor) -> None:
    thread_count = torch.get_num_threads()
    run_tasks(kernel, min(thread_count, len(rows)), (rows, *tensors), thread_count)


@njit
def _claim_rows(job: Any, row_count: int) -> Any:
    """Yield the rows of this thread's tasks, each of which is a consecutive range."""
    for task in claim_tasks(job):
        for row in range(task * row_count // job[1], (task + 1) * row_count // job[1]):  # noqa: UP028
            yield row


@njit(inline="always")
def _compute_sigmoid(z: Any) -> Any:
    return splat(1) / (splat(1) + exp2(z * splat(_NEGATIVE_LOG2_E)))


def _moments_kernel(job: Any) -> None:
    x, moments = get_array(job, 0), get_array(job, 1)
    row_count, width, channels = x.shape
    for row in _claim_rows(job, row_count):
        for c in range(0, channels, LANES):
            total = splat(0)
            for i in range(width):
                total += load(x, (row, i, c))
            mean = total / splat(width)
            squares = splat(0)
            for i in range(width):
                deviation = load(x, (row, i, c)) - mean
                squares += deviation * deviation
            store(moments, (row, 0, c), mean)
            store(moments, (row, 1, c), squares / splat(width))


def _forward_kernel(job: Any) -> None:
    x, coefficients, y = get_array(job, 0), get_array(job, 1), get_array(job, 2)
    row_count, width, channels = x.shape
    for row in _claim_rows(job, row_count):
        for i in range(width):
            for c in range(0, channels, LANES):
                deviation = load(x, (row, i, c)) - load(coefficients, (0, 0, c))
                z = deviation * load(coefficients, (0, 1, c)) + load(coefficients, (0, 2, c))
                store(y, (row, i, c), z * _compute_sigmoid(z))


def _silu_gradient_kernel(job: Any) -> None:
    """Store the gradient dz of SiLU's input, and each row's sums of dz and of dz (x - mean)."""
    x, coefficients, dy = get_array(job, 0), get_array(job, 1), get_array(job, 2)
    dz, sums = get_array(job, 3), get_array(job, 4)
    row_count, width, channels = x.shape
    for row in _claim_rows(job, row_count):
        for c in range(0, channels, LANES):
            store(sums, (row, 0, c), splat(0))
            store(sums, (row, 1, c), splat(0))
        for i in range(width):
            for c in range(0, channels, LANES):
                deviation = load(x, (row, i, c)) - load(coefficients, (0, 0, c))
                z = deviation * load(coefficients, (0, 1, c)) + load(coefficients, (0, 2, c))
                sigmoid = _compute_sigmoid(z)
                gradient = load(dy, (row, i, c)) * sigmoid * (splat(1) + z * (splat(1) - sigmoid))
                store(dz, (row, i, c), gradient)
                store(sums, (row, 0, c), load(sums, (row, 0, c)) + gradient)
                store(sums, (row, 1, c), load(sums, (row, 1, c)) + gradient * deviation)


def _norm_gradient_kernel(job: Any) -> None:
    """Replace dz with the gradient of x."""
    x, coefficients, corrections, dz = get_array(job, 0), get_array(job, 1), get_array(job, 2), get_array(job, 3)
    row_count, width, channels = x.shape
    for row in _claim_rows(job, row_count):
        for i in range(width):
            for c in range(0, channels, LANES):
                deviation = load(x, (row, i, c)) - load(coefficients, (0, 0, c))
                correction = load(corrections, (0, 0, c)) + deviation * load(corrections, (0, 1, c))
                store(dz, (row, i, c), (load(dz, (row, i, c)) - correction) * load(coefficients, (0, 1, c)))
