"""Run compiled tasks on torch's own threads.

A second pool would compete with torch's, whose threads spin for a while after each operation, and Numba's OpenMP pool
kills a forked process that uses it. So a job is a C function that every thread of torch's OpenMP team enters, with one
array as its argument: the next task's index, the task count, then an address and a shape for each tensor.
"""

import ctypes
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import numpy as np
import torch
from numba import carray, cfunc, njit, types
from torch import Tensor

from agri_mm.ops.simd import intrinsic

_WORKER_SIGNATURE = types.void(types.CPointer(types.int64))

_gomp_parallel = getattr(ctypes.CDLL(torch._C.__file__), "GOMP_parallel", None)


def _disable_openmp() -> None:
    """A forked process inherits OpenMP's team state but not its threads, so a parallel region would deadlock."""
    global _gomp_parallel
    _gomp_parallel = None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disable_openmp)


@cache
def _compile_kernel(kernel: Callable) -> Any:
    try:
        return cfunc(_WORKER_SIGNATURE, cache=True, error_model="numpy")(kernel)
    except (RuntimeError, OSError):  # The cache has no writable directory, or the disk is full.
        return cfunc(_WORKER_SIGNATURE, error_model="numpy")(kernel)


def run_tasks(kernel: Callable, task_count: int, tensors: Sequence[Tensor], thread_count: int) -> None:
    """Compile `kernel`, and call it on each thread. `tensors` are contiguous float32, with three axes."""
    worker = _compile_kernel(kernel)
    job_fields = [0, task_count]
    for x in tensors:
        job_fields += x.data_ptr(), *x.shape
    job = (ctypes.c_int64 * len(job_fields))(*job_fields)
    if thread_count == 1:
        worker.ctypes(job)
    elif _gomp_parallel:
        # Request torch's thread count. With fewer, OpenMP would terminate the unused threads and restart them later.
        _gomp_parallel(worker.ctypes, job, torch.get_num_threads(), 0)
    else:
        with ThreadPoolExecutor(thread_count) as pool:
            list(pool.map(worker.ctypes, [job] * thread_count))
    # A C function cannot raise. A worker can only fail to allocate, which it does before it claims a task.
    if job[0] < task_count:
        raise MemoryError("A CPU kernel could not allocate its working memory.")


@intrinsic
def _fetch_and_increment(typing_context: Any, counter: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.atomic_rmw("add", args[0], context.get_constant(types.int64, 1), "monotonic")

    return types.int64(counter), emit


@intrinsic
def _to_float_pointer(typing_context: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.inttoptr(args[0], context.get_value_type(signature.return_type))

    return types.CPointer(types.float32)(address), emit


@njit
def claim_tasks(job: Any) -> Iterator[int]:
    """Yield the index of each task that this thread claims from the shared counter."""
    task = _fetch_and_increment(job)
    while task < job[1]:
        yield task
        task = _fetch_and_increment(job)


@njit
def get_array(job: Any, index: int) -> np.ndarray:
    """Return the job's tensor at `index` as an array over the same memory."""
    offset = 2 + 4 * index
    return carray(_to_float_pointer(job[offset]), (job[offset + 1], job[offset + 2], job[offset + 3]))
