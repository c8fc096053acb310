"""Measure a trained model's parameters, FLOPs and latency."""

import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.flop_counter import FlopCounterMode

from agri_mm.errors import UserError
from agri_mm.inference.backends import is_export
from agri_mm.tasks import get_task
from agri_mm.tasks.bundle import ModelBundle

_WARMUP_COUNT = 2


@dataclass(frozen=True)
class ModelProfile:
    """The cost of predicting one image with the graph that `export` writes, including test-time flips and all folds.

    Attributes:
        input_size: The network input's width and height.
        parameter_count: Parameters, with a backbone that the folds share counted once.
        flops: Twice the multiply-adds of all convolutions and matrix products, including attention.
        layer_flops: Twice the multiply-adds of `Conv2d` and `Linear` modules only, as most papers count.
        latency_seconds: The median time of a forward pass in eager PyTorch on the CPU, in float32.
        thread_count: The number of threads during that measurement.
    """

    input_size: tuple[int, int]
    parameter_count: int
    flops: int
    layer_flops: int
    latency_seconds: float
    thread_count: int


def profile(model: str | Path, *, size: Sequence[int] | None = None, repeats: int = 10) -> ModelProfile:
    """Measure a model on one generated image.

    Args:
        model: A model.pth or its directory, or a cross-validation directory.
        size: A detector's input width and height. By default, as trained.
        repeats: The number of timed passes.

    Returns:
        The measurements.

    Raises:
        UserError: If the model is an export or cannot be exported, or `repeats` is below 1.
    """
    if repeats < 1:
        raise UserError(f"--repeats is {repeats}. Pass at least 1.")
    if is_export(Path(model)):
        raise UserError(f"{model} is an export. Pass the model.pth or the directory that it was made from.")
    bundle = ModelBundle.read(Path(model))
    spec = get_task(bundle.task_config).build_export_spec(bundle, None, size)
    graph = spec.graph.eval().requires_grad_(False)
    inputs = [torch.from_numpy(array[:1]) for array in spec.example_inputs.values()]
    flops, layer_flops = _count_flops(graph, inputs)
    height, width = inputs[0].shape[1:3]
    return ModelProfile(
        input_size=(width, height),
        parameter_count=sum(parameter.numel() for parameter in graph.parameters()),
        flops=flops,
        layer_flops=layer_flops,
        latency_seconds=_measure_latency(lambda: graph(*inputs), repeats),
        thread_count=torch.get_num_threads(),
    )


def _count_flops(graph: nn.Module, inputs: Sequence[torch.Tensor]) -> tuple[int, int]:
    layer_flops = []

    def record_flops(module: nn.Conv2d | nn.Linear, _: object, output: torch.Tensor) -> None:
        layer_flops.append(2 * output.numel() * module.weight[0].numel())

    layers = [module for module in graph.modules() if isinstance(module, nn.Conv2d | nn.Linear)]
    handles = [layer.register_forward_hook(record_flops) for layer in layers]
    # The counter has no formula for the CPU's fused attention kernel.
    with torch.no_grad(), sdpa_kernel(SDPBackend.MATH), FlopCounterMode(display=False) as counter:
        graph(*inputs)
    for handle in handles:
        handle.remove()
    return counter.get_total_flops(), sum(layer_flops)


@torch.no_grad()
def _measure_latency(run_graph: Callable[[], object], repeats: int) -> float:
    durations = []
    for _ in range(_WARMUP_COUNT + repeats):
        started_at = time.perf_counter()
        run_graph()
        durations.append(time.perf_counter() - started_at)
    return statistics.median(durations[_WARMUP_COUNT:])
