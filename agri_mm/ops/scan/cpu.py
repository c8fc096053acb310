"""The selective scan for CPUs, compiled by Numba.

A task is one tile of channels of one sequence. It processes the sequence in chunks, 16 channels at a time, so that its
states stay in the CPU cache. The forward pass saves the state at the start of each chunk; the backward pass recomputes
the others. In the kernels, `b`, `t`, `c` and `n` index batch, token, channel and state, and `dX` is the gradient of X.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from agri_mm.ops import threads
from agri_mm.ops.simd import LANES, exp2, load, splat, store, sum_lanes
from agri_mm.ops.threads import claim_tasks, get_array

CHUNK_LENGTH = 32
MAX_TILE_CHANNELS = 256
# With fewer state updates than this, waking other threads costs more than it saves.
MIN_PARALLEL_UPDATES = 50_000
LOG2_E = math.log2(math.e)


def forward(inputs: Sequence[Tensor], for_backward: bool) -> tuple[Tensor, Tensor]:
    """(u, delta, A, B, C, D) -> y, and the state at the start of each chunk, which is empty unless `for_backward`."""
    packed_inputs = _pack_inputs(*inputs)
    u = packed_inputs[0]
    batch, length, padded_dim = u.shape
    dim, state = inputs[2].shape
    task_count, thread_count = _plan_tasks(u, state)
    y = torch.empty_like(u)
    saved_chunk_count = batch * math.ceil(length / CHUNK_LENGTH) if for_backward else 0
    chunk_states = u.new_empty(saved_chunk_count, padded_dim // LANES * state, LANES)
    threads.run_tasks(_forward_kernel, task_count, (*packed_inputs, chunk_states, y), thread_count)
    if dim != padded_dim:
        y = y[..., :dim].clone(memory_format=torch.contiguous_format)
    return y, chunk_states


def backward(inputs: Sequence[Tensor], chunk_states: Tensor, dy: Tensor) -> tuple[Tensor, ...]:
    """Return the gradient of each input."""
    packed_inputs = _pack_inputs(*inputs)
    u, _, A, *_ = packed_inputs
    batch, length, padded_dim = u.shape
    dim, state = inputs[2].shape
    task_count, thread_count = _plan_tasks(u, state)
    # No two tasks write to the same element, so the result does not depend on which thread runs which task.
    du = torch.empty_like(u)
    ddelta = torch.empty_like(u)
    dA = u.new_zeros(batch, A.shape[1], LANES)
    dB = u.new_empty(task_count, length, state)
    dC = u.new_empty(task_count, length, state)
    dD = u.new_zeros(batch, 1, padded_dim)
    tensors = *packed_inputs, chunk_states, _pad_to_lanes(dy), du, ddelta, dA, dB, dC, dD
    threads.run_tasks(_backward_kernel, task_count, tensors, thread_count)
    dA = dA.sum(0).view(-1, state, LANES).mT.reshape(padded_dim, state)
    dB = dB.view(batch, -1, length, state).sum(1)
    dC = dC.view(batch, -1, length, state).sum(1)
    return du[..., :dim], ddelta[..., :dim], dA[:dim], dB, dC, dD.sum((0, 1))[:dim]


def _pad_to_lanes(x: Tensor) -> Tensor:
    padding = -x.shape[-1] % LANES
    return (F.pad(x, (0, padding)) if padding else x).contiguous()


def _pack_inputs(u: Tensor, delta: Tensor, A: Tensor, B: Tensor, C: Tensor, D: Tensor) -> tuple[Tensor, ...]:
    """Pad the last group of 16 channels with zeros, and give A one row for each group and state."""
    packed_A = _pad_to_lanes(A.T).view(A.shape[1], -1, LANES).transpose(0, 1).contiguous().view(1, -1, LANES)
    packed_D = _pad_to_lanes(D).view(1, 1, -1)
    return _pad_to_lanes(u), _pad_to_lanes(delta), packed_A, B.contiguous(), C.contiguous(), packed_D


def _plan_tasks(u: Tensor, state: int) -> tuple[int, int]:
    """Return the task count and the thread count."""
    batch, _, dim = u.shape
    thread_count = 1 if u.numel() * state < MIN_PARALLEL_UPDATES else torch.get_num_threads()
    tile_count = max(math.ceil(dim / MAX_TILE_CHANNELS), math.ceil(thread_count / batch))
    return batch * min(tile_count, dim // LANES), thread_count


def _forward_kernel(job: Any) -> None:
    u, delta, A, B = get_array(job, 0), get_array(job, 1), get_array(job, 2), get_array(job, 3)
    C, D, chunk_states, y = get_array(job, 4), get_array(job, 5), get_array(job, 6), get_array(job, 7)
    batch, length, state = B.shape
    group_count = u.shape[2] // LANES
    tile_count = job[1] // batch
    chunk_count = -(-length // CHUNK_LENGTH)
    h = np.empty((A.shape[1], LANES), np.float32)

    for task in claim_tasks(job):
        b, tile = divmod(task, tile_count)
        for chunk in range(chunk_count):
            for group in range(tile * group_count // tile_count, (tile + 1) * group_count // tile_count):
                c = group * LANES
                row = group * state
                for n in range(row, row + state):
                    if chunk == 0:
                        store(h, (n, 0), splat(0))
                    if len(chunk_states):
                        store(chunk_states, (b * chunk_count + chunk, n, 0), load(h, (n, 0)))
                for t in range(chunk * CHUNK_LENGTH, min(length, (chunk + 1) * CHUNK_LENGTH)):
                    x = load(u, (b, t, c))
                    step = load(delta, (b, t, c))
                    drive = step * x
                    rate = step * splat(LOG2_E)
                    out = load(D, (0, 0, c)) * x
                    for n in range(state):
                        decay = exp2(rate * load(A, (0, row + n, 0)))
                        h_t = decay * load(h, (row + n, 0)) + drive * splat(B[b, t, np.uintp(n)])
                        store(h, (row + n, 0), h_t)
                        out += h_t * splat(C[b, t, np.uintp(n)])
                    store(y, (b, t, c), out)


def _backward_kernel(job: Any) -> None:
    u, delta, A, B = get_array(job, 0), get_array(job, 1), get_array(job, 2), get_array(job, 3)
    C, D, chunk_states, dy = get_array(job, 4), get_array(job, 5), get_array(job, 6), get_array(job, 7)
    du, ddelta, dA = get_array(job, 8), get_array(job, 9), get_array(job, 10)
    dB, dC, dD = get_array(job, 11), get_array(job, 12), get_array(job, 13)
    batch, length, state = B.shape
    group_count = u.shape[2] // LANES
    tile_count = job[1] // batch
    chunk_count = -(-length // CHUNK_LENGTH)
    dh = np.empty((A.shape[1], LANES), np.float32)
    h = np.empty((CHUNK_LENGTH + 1, state, LANES), np.float32)
    decays = np.empty((CHUNK_LENGTH, state, LANES), np.float32)
    # All channels share B and C, so their gradients accumulate for each lane and are reduced once for each chunk.
    dB_lanes = np.zeros((CHUNK_LENGTH, state, LANES), np.float32)
    dC_lanes = np.zeros((CHUNK_LENGTH, state, LANES), np.float32)

    for task in claim_tasks(job):
        b, tile = divmod(task, tile_count)
        for chunk in range(chunk_count - 1, -1, -1):
            first_token = chunk * CHUNK_LENGTH
            token_count = min(CHUNK_LENGTH, length - first_token)
            for group in range(tile * group_count // tile_count, (tile + 1) * group_count // tile_count):
                c = group * LANES
                row = group * state
                for n in range(state):
                    store(h, (0, n, 0), load(chunk_states, (b * chunk_count + chunk, row + n, 0)))
                    if chunk == chunk_count - 1:
                        store(dh, (row + n, 0), splat(0))

                for i in range(token_count):
                    t = first_token + i
                    step = load(delta, (b, t, c))
                    dout = load(dy, (b, t, c))
                    drive = step * load(u, (b, t, c))
                    rate = step * splat(LOG2_E)
                    for n in range(state):
                        decay = exp2(rate * load(A, (0, row + n, 0)))
                        h_t = decay * load(h, (i, n, 0)) + drive * splat(B[b, t, np.uintp(n)])
                        store(decays, (i, n, 0), decay)
                        store(h, (i + 1, n, 0), h_t)
                        store(dC_lanes, (i, n, 0), load(dC_lanes, (i, n, 0)) + dout * h_t)

                dskip = load(dD, (b, 0, c))
                for i in range(token_count - 1, -1, -1):
                    t = first_token + i
                    x = load(u, (b, t, c))
                    step = load(delta, (b, t, c))
                    dout = load(dy, (b, t, c))
                    drive = step * x
                    ddrive = splat(0)
                    dstep = splat(0)
                    for n in range(state):
                        dh_t = load(dh, (row + n, 0)) + dout * splat(C[b, t, np.uintp(n)])
                        dh_previous = dh_t * load(decays, (i, n, 0))
                        dexponent = dh_previous * load(h, (i, n, 0))
                        ddrive += dh_t * splat(B[b, t, np.uintp(n)])
                        dstep += dexponent * load(A, (0, row + n, 0))
                        store(dh, (row + n, 0), dh_previous)
                        store(dA, (b, row + n, 0), load(dA, (b, row + n, 0)) + dexponent * step)
                        store(dB_lanes, (i, n, 0), load(dB_lanes, (i, n, 0)) + dh_t * drive)
                    store(du, (b, t, c), ddrive * step + dout * load(D, (0, 0, c)))
                    store(ddelta, (b, t, c), ddrive * x + dstep)
                    dskip += dout * x
                store(dD, (b, 0, c), dskip)

            for i in range(token_count):
                for n in range(state):
                    dB[task, first_token + i, n] = sum_lanes(load(dB_lanes, (i, n, 0)))
                    dC[task, first_token + i, n] = sum_lanes(load(dC_lanes, (i, n, 0)))
                    store(dB_lanes, (i, n, 0), splat(0))
                    store(dC_lanes, (i, n, 0), splat(0))
