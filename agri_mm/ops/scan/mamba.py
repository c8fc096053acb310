"""The selective scan through the CUDA kernel of the mamba-ssm package."""

from importlib import import_module

from mamba_ssm.ops.selective_scan_interface import selective_scan_fn
from torch import Tensor

# mamba-ssm can be installed without this kernel, and would then fail only at the first call.
import_module("selective_scan_cuda")


def scan(u: Tensor, delta: Tensor, A: Tensor, B: Tensor, C: Tensor, D: Tensor) -> Tensor:
    # The kernel expects the length axis last.
    u, delta, B, C = (x.mT.contiguous() for x in (u, delta, B, C))
    return selective_scan_fn(u, delta, A.contiguous(), B, C, D.contiguous()).mT
