"""Tuning Python's garbage collector and the C allocator."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

# Parameters of `mallopt`, from malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3


@contextmanager
def pause_garbage_collection() -> Iterator[None]:
    """Disable the cyclic collector in a block that allocates millions of long-lived objects.

    Reading labels and importing the MM stack do so, and each collection would traverse them all and free none.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def reuse_freed_memory() -> None:
    """Make glibc keep freed memory for later allocations. Does nothing with another C library.

    By default glibc unmaps a training step's feature maps, and the page faults take a fifth of the next step.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 2**28)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
