"""Time the selective scan beside a torch loop and mambapy's parallel scan: python benchmarks/scan.py [--device cuda]"""

import argparse
import statistics
import time
from collections.abc import Callable

import torch
from mambapy.pscan import pscan
from torch import Tensor

from agri_mm.ops import scan_backend, selective_scan

# Batch, length, dim, state: nano_detr's batch, RT-BMTR's P4 and the pasture model's Mamba block.
SHAPES = (8, 576, 32, 8), (1, 1600, 64, 8), (1, 2048, 2048, 16)


def scan_with_loop(u: Tensor, delta: Tensor, A: Tensor, B: Tensor, C: Tensor, D: Tensor) -> Tensor:
    h = u.new_zeros(len(u), *A.shape)
    outputs = []
    # unbind, not indexing, whose backward pass takes quadratic time and would inflate the speed-up.
    tokens = (x.unbind(1) for x in (delta[..., None], (delta * u)[..., None], B[:, :, None], C[..., None]))
    for step, drive, B_t, C_t in zip(*tokens, strict=True):
        h = torch.addcmul(drive * B_t, (step * A).exp(), h)
        outputs.append(torch.bmm(h, C_t))
    return torch.stack(outputs, 1)[..., 0] + D * u


def scan_with_mambapy(u: Tensor, delta: Tensor, A: Tensor, B: Tensor, C: Tensor, D: Tensor) -> Tensor:
    h = pscan((delta[..., None] * A).exp(), (delta * u)[..., None] * B[:, :, None])
    return (h @ C[..., None])[..., 0] + D * u


def measure_milliseconds(scan: Callable, inputs: list[Tensor], with_backward: bool) -> float:
    """Return the median of at least three runs that total at least one second, after a warm-up run."""
    durations: list[float] = []
    dy = torch.randn_like(inputs[0])
    while len(durations) < 4 or sum(durations[1:]) < 1:
        start_time = time.perf_counter()
        with torch.set_grad_enabled(with_backward):
            y = scan(*inputs)
        if with_backward:
            torch.autograd.grad(y, inputs, dy)
        if y.is_cuda:
            torch.cuda.synchronize()
        durations.append(time.perf_counter() - start_time)
    return 1000 * statistics.median(durations[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cpu")
    device = parser.parse_args().device
    torch.manual_seed(0)
    print(f"{scan_backend(device)} on {device}, {torch.get_num_threads()} threads, times in ms\n")
    print("| Shape, state | Pass | torch loop | mambapy | Ours | Speed-up |\n|---|---|---|---|---|---|")
    for batch, length, dim, state in SHAPES:
        u = torch.randn(batch, length, dim)
        delta = 0.1 * torch.rand(batch, length, dim)
        A = -torch.arange(1.0, state + 1).repeat(dim, 1)
        B, C = torch.randn(2, batch, length, state)
        inputs = [x.to(device).requires_grad_() for x in (u, delta, A, B, C, torch.ones(dim))]
        with torch.no_grad():
            for peer in scan_with_loop, scan_with_mambapy:
                torch.testing.assert_close(selective_scan(*inputs), peer(*inputs), atol=1e-4, rtol=1e-4)
        for name, with_backward in ("forward", False), ("both", True):
            loop_ms = measure_milliseconds(scan_with_loop, inputs, with_backward)
            mambapy_ms = measure_milliseconds(scan_with_mambapy, inputs, with_backward)
            our_ms = measure_milliseconds(selective_scan, inputs, with_backward)
            cells = f"{loop_ms:.1f} | {mambapy_ms:.1f} | {our_ms:.2f} | {min(loop_ms, mambapy_ms) / our_ms:.0f}x"
            print(f"| {batch, length, dim}, {state} | {name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
