# mypy: ignore-errors
"""The selective scan for CUDA, in Triton.

A program handles one block of channels of one sequence. It solves a chunk of tokens at a time with a parallel scan over
a (token, channel, state) tile. The forward pass saves the state at the start of each chunk; the backward pass
recomputes the others. Out-of-bounds entries load as zero, which makes them identity steps.

In the kernels, `b`, `t`, `c` and `n` index batch, token, channel and state, and `dX` is the gradient of X. A pair such
as `tc` holds the offsets into a (token, channel) matrix, and `tc_mask` their mask.
"""

from collections.abc import Sequence
from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

CHUNK_LENGTH = 32
TILE_ELEMENTS = 2048


def forward(inputs: Sequence[Tensor], for_backward: bool) -> tuple[Tensor, Tensor]:
    """(u, delta, A, B, C, D) -> y, and the state at the start of each chunk, which is empty unless `for_backward`."""
    u, _, A, *_ = inputs
    y = u.new_empty(u.shape)
    saved_chunk_count = len(u) * triton.cdiv(u.shape[1], CHUNK_LENGTH) if for_backward else 0
    chunk_states = u.new_empty(saved_chunk_count, *A.shape)
    _launch_kernel(_forward_kernel, inputs, chunk_states, y, SAVE_STATES=for_backward)
    return y, chunk_states


def backward(inputs: Sequence[Tensor], chunk_states: Tensor, dy: Tensor) -> tuple[Tensor, ...]:
    """Return the gradient of each input."""
    u, _, A, B, _, D = inputs
    du = u.new_empty(u.shape)
    ddelta = u.new_empty(u.shape)
    dA = u.new_empty(len(u), *A.shape)
    dB = u.new_zeros(B.shape)
    dC = u.new_zeros(B.shape)
    dD = u.new_empty(len(u), len(D))
    _launch_kernel(_backward_kernel, inputs, chunk_states, dy.contiguous(), du, ddelta, dA, dB, dC, dD)
    return du, ddelta, dA.sum(0), dB, dC, dD.sum(0)


def _launch_kernel(kernel: Any, inputs: Sequence[Tensor], *buffers: Tensor, **options: bool) -> None:
    batch, length, dim = inputs[0].shape
    state = inputs[2].shape[1]
    block_states = triton.next_power_of_2(state)
    block_channels = min(max(TILE_ELEMENTS // (CHUNK_LENGTH * block_states), 1), triton.next_power_of_2(dim))
    grid = batch, triton.cdiv(dim, block_channels)
    contiguous_inputs = [x.contiguous() for x in inputs]
    with torch.cuda.device_of(inputs[0]):
        kernel[grid](
            *contiguous_inputs, *buffers, length, dim, state, CHUNK_LENGTH, block_channels, block_states, **options
        )


@triton.jit
def _compose_steps(decay, drive, next_decay, next_drive):
    return decay * next_decay, drive * next_decay + next_drive


@triton.jit
def _compute_offsets(first_row, t, length, columns, width):
    """Return offsets and mask of tokens `t` of the sequence at `first_row` of a (batch * length, width) matrix."""
    return (first_row + t[:, None]) * width + columns[None, :], (t[:, None] < length) & (columns[None, :] < width)


@triton.jit
def _solve_recurrence(decay, drive, initial_state, REVERSE: tl.constexpr):
    decays, states = tl.associative_scan((decay, drive), 0, _compose_steps, reverse=REVERSE)
    return states + decays * initial_state[None]


@triton.jit
def _select_token(tile, token):
    return tl.sum(tl.where(tl.arange(0, tile.shape[0])[:, None, None] == token, tile, 0.0), 0)


@triton.jit
def _forward_kernel(
    u, delta, A, B, C, D, chunk_states, y, length, dim, state,
    CHUNK_LENGTH: tl.constexpr, BLOCK_CHANNELS: tl.constexpr, BLOCK_STATES: tl.constexpr, SAVE_STATES: tl.constexpr,
):  # fmt: skip
    b = tl.program_id(0).to(tl.int64)
    chunk_count = tl.cdiv(length, CHUNK_LENGTH)
    c = tl.program_id(1) * BLOCK_CHANNELS + tl.arange(0, BLOCK_CHANNELS)
    n = tl.arange(0, BLOCK_STATES)
    cn, cn_mask = _compute_offsets(0, c, dim, n, state)
    rates = tl.load(A + cn, cn_mask, 0.0)
    skip = tl.load(D + c, c < dim, 0.0)
    initial_state = tl.zeros((BLOCK_CHANNELS, BLOCK_STATES), tl.float32)

    for chunk in range(chunk_count):
        if SAVE_STATES:
            tl.store(chunk_states + (b * chunk_count + chunk) * dim * state + cn, initial_state, cn_mask)
        t = chunk * CHUNK_LENGTH + tl.arange(0, CHUNK_LENGTH)
        tc, tc_mask = _compute_offsets(b * length, t, length, c, dim)
        tn, tn_mask = _compute_offsets(b * length, t, length, n, state)
        x = tl.load(u + tc, tc_mask, 0.0)
        step = tl.load(delta + tc, tc_mask, 0.0)
        B_t = tl.load(B + tn, tn_mask, 0.0)[:, None, :]
        C_t = tl.load(C + tn, tn_mask, 0.0)[:, None, :]
        h = _solve_recurrence(
            tl.exp(step[:, :, None] * rates[None]), (step * x)[:, :, None] * B_t, initial_state, False
        )
        tl.store(y + tc, tl.sum(h * C_t, 2) + skip[None] * x, tc_mask)
        initial_state = _select_token(h, CHUNK_LENGTH - 1)


@triton.jit
def _backward_kernel(
    u, delta, A, B, C, D, chunk_states, dy, du, ddelta, dA, dB, dC, dD, length, dim, state,
    CHUNK_LENGTH: tl.constexpr, BLOCK_CHANNELS: tl.constexpr, BLOCK_STATES: tl.constexpr,
):  # fmt: skip
    b = tl.program_id(0).to(tl.int64)
    chunk_count = tl.cdiv(length, CHUNK_LENGTH)
    c = tl.program_id(1) * BLOCK_CHANNELS + tl.arange(0, BLOCK_CHANNELS)
    n = tl.arange(0, BLOCK_STATES)
    cn, cn_mask = _compute_offsets(0, c, dim, n, state)
    rates = tl.load(A + cn, cn_mask, 0.0)
    skip = tl.load(D + c, c < dim, 0.0)
    dh_next = tl.zeros((BLOCK_CHANNELS, BLOCK_STATES), tl.float32)
    drates = tl.zeros((BLOCK_CHANNELS, BLOCK_STATES), tl.float32)
    dskip = tl.zeros((BLOCK_CHANNELS,), tl.float32)

    for iteration in range(chunk_count):
        chunk = chunk_count - 1 - iteration
        t = chunk * CHUNK_LENGTH + tl.arange(0, CHUNK_LENGTH)
        tc, tc_mask = _compute_offsets(b * length, t, length, c, dim)
        tn, tn_mask = _compute_offsets(b * length, t, length, n, state)
        x = tl.load(u + tc, tc_mask, 0.0)
        step = tl.load(delta + tc, tc_mask, 0.0)
        dout = tl.load(dy + tc, tc_mask, 0.0)
        B_t = tl.load(B + tn, tn_mask, 0.0)[:, None, :]
        C_t = tl.load(C + tn, tn_mask, 0.0)[:, None, :]
        initial_state = tl.load(chunk_states + (b * chunk_count + chunk) * dim * state + cn, cn_mask, 0.0)
        drive = (step * x)[:, :, None] * B_t
        h = _solve_recurrence(tl.exp(step[:, :, None] * rates[None]), drive, initial_state, False)

        # The states' gradients obey the same recurrence backwards, with the next token's decay.
        next_tc, next_tc_mask = _compute_offsets(b * length, t + 1, length, c, dim)
        next_decay = tl.exp(tl.load(delta + next_tc, next_tc_mask, 0.0)[:, :, None] * rates[None])
        dh = _solve_recurrence(next_decay, dout[:, :, None] * C_t, dh_next, True)
        dh_next = _select_token(dh, 0)

        dexponent = dh * (h - drive)
        ddrive = tl.sum(dh * B_t, 2)
        tl.store(du + tc, ddrive * step + dout * skip[None], tc_mask)
        tl.store(ddelta + tc, ddrive * x + tl.sum(dexponent * rates[None], 2), tc_mask)
        tl.atomic_add(dB + tn, tl.sum(dh * (step * x)[:, :, None], 1), tn_mask, sem="relaxed")
        tl.atomic_add(dC + tn, tl.sum(h * dout[:, :, None], 1), tn_mask, sem="relaxed")
        drates += tl.sum(dexponent * step[:, :, None], 0)
        dskip += tl.sum(dout * x, 0)

    tl.store(dA + b * dim * state + cn, drates, cn_mask)
    tl.store(dD + b * dim + c, dskip, c < dim)
