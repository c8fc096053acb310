"""Compare torch's two ONNX exporters: python benchmarks/exporters.py [--configs NAME...] [--exporters NAME...]

Each row is a new process with one thread and random weights. Times are CPU times. torch.export needs onnxscript.
"""

import argparse
import os
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

CONFIGS = ["rt_bmtr/nano", "rt_bmtr/nano_detr", "cidr_mobilenet/laptop"]
# None is agri_mm's own `trace`. Opset 18 is torch.export's lowest without a version conversion.
EXPORTERS: dict[str, dict[str, Any] | None] = {
    "torchscript": None,
    "optimized": dict(opset=17, optimize=True),
    "unoptimized": dict(opset=18),
    "strict": dict(opset=18, strict=True),
    "static": dict(opset=18, static=True),
}


def build_graph(config: str) -> tuple[Any, dict]:
    """Return the module that `export` traces and a batch of three inputs."""
    import numpy as np
    import torch
    from mmengine.registry import init_default_scope

    import agri_mm.apis.export  # noqa: F401  (its import time is part of the command's)
    from agri_mm.apis.config import load_config
    from agri_mm.datasets.generated_field import draw_field
    from agri_mm.deploy.regressor_graph import RegressorGraph
    from agri_mm.engine.networks import QueryGraph
    from agri_mm.engine.stored_config import without_downloads
    from agri_mm.models.layers.conv import fuse
    from agri_mm.registry import MODELS

    torch.manual_seed(0)
    init_default_scope("agri_mm")
    cfg, rng = load_config(config), np.random.default_rng(0)
    model, is_detector = MODELS.build(without_downloads(cfg.model)), "regression" not in cfg
    if not is_detector:
        model.backbone.reuse = False  # `export` disables the feature cache too.
        for weight in model.head.parameters():  # The head is initialised to zero, which would hide any difference.
            torch.nn.init.normal_(weight, std=0.05)
    size = (384, 384) if is_detector else (cfg.photo["size"],) * 2
    inputs = {"images": np.stack([draw_field(rng, *size)[0] for _ in range(3)])}
    if not is_detector and cfg.photo.get("depth"):
        inputs["depth"] = rng.random((3, *size[::-1]), np.float32)
    graph = (QueryGraph([model], size) if is_detector else RegressorGraph([model])).eval()
    # Fit the batch norms to the inputs, or the activations underflow to denormal numbers, which are slow.
    for module in graph.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.train().momentum = 1
    with torch.no_grad():
        graph(*map(torch.from_numpy, inputs.values()))
    return fuse(graph.eval()) if is_detector else graph.eval(), inputs


def export_program(
    graph: Any,
    example: dict,
    path: Path,
    opset: int,
    optimize: bool = False,
    strict: bool = False,
    static: bool = False,
) -> float:
    """Do what `trace` does, through torch.export. Return the CPU seconds of torch.export.export alone."""
    import torch

    from agri_mm.field.runtimes import import_extra

    inputs, raw_path = tuple(map(torch.from_numpy, example.values())), path.with_suffix(".raw.onnx")
    shapes = None if static else tuple({0: torch.export.Dim.DYNAMIC} for _ in inputs)
    with torch.no_grad():
        names = dict(input_names=list(example), output_names=list(graph(*inputs)))
        start = time.process_time()
        program = torch.export.export(graph, inputs, dynamic_shapes=shapes, strict=strict)
        capture_seconds = time.process_time() - start
        torch.onnx.export(program, (), raw_path, opset_version=opset, optimize=optimize, external_data=False, **names)
    runtime = import_extra("onnxruntime", "export")
    options = runtime.SessionOptions()
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath, options.log_severity_level = str(path), 3
    runtime.InferenceSession(raw_path, options, ["CPUExecutionProvider"])
    return capture_seconds


def describe_result(measure: Callable[[], str]) -> str:
    try:
        return measure()
    except Exception as error:  # A failure is a result, and the libraries' errors share no class.
        return f"fails ({type(error).__name__}: {' '.join(str(error).split())[:300]})"


def measure_exporter(config: str, exporter: str, path: Path) -> str:
    import numpy as np

    from agri_mm.apis.detection.exporting import query_gaps
    from agri_mm.deploy.tracing import trace
    from agri_mm.engine.networks import eager
    from agri_mm.field.runtimes import import_extra, onnx_session

    graph, inputs = build_graph(config)

    def slice_batch(count: int) -> dict:
        return {name: array[:count] for name, array in inputs.items()}

    start, settings, columns = time.process_time(), EXPORTERS[exporter], {}
    if settings:
        columns["capture"] = f"{export_program(graph, slice_batch(2), path, **settings):.1f} s"
    else:
        trace(graph, slice_batch(2), path)
    columns |= dict(export=f"{time.process_time() - start:.1f} s", process=f"{time.process_time():.1f} s")
    opsets = import_extra("onnx", "export").load(path).opset_import
    columns["opset"] = str(next(opset.version for opset in opsets if not opset.domain))

    # A dynamic graph is checked and timed on other batch sizes than the traced one.
    is_static = settings and settings.get("static")
    checked, timed = (slice_batch(count) for count in ((2, 2) if is_static else (3, 1)))
    expected, session = eager(graph)(checked), onnx_session(path)

    def measure_difference(run: Callable[[dict], Any]) -> str:
        outputs = run(checked)
        actual = {name: outputs[index] for index, name in enumerate(expected)}
        gaps = query_gaps(expected, actual) if "boxes" in actual else np.abs(actual["score"] - expected["score"])
        return f"{np.median(gaps):.0e}"

    def measure_latency() -> str:
        seconds = timeit.repeat(partial(session.run, None, timed), timer=time.process_time, repeat=15, number=1)
        return f"{1000 * np.median(seconds) / len(timed['images']):.1f} ms"

    def measure_openvino() -> str:
        options = dict(INFERENCE_NUM_THREADS=1, INFERENCE_PRECISION_HINT="f32")
        return measure_difference(import_extra("openvino", "export").Core().compile_model(path, "CPU", options))

    columns["ONNX Runtime difference"] = describe_result(partial(measure_difference, partial(session.run, None)))
    columns["latency"] = describe_result(measure_latency)
    columns["OpenVINO difference"] = describe_result(measure_openvino)
    return ", ".join(f"{name} {value}" for name, value in columns.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--configs", nargs="+", default=CONFIGS)
    parser.add_argument("--exporters", nargs="+", default=list(EXPORTERS), choices=EXPORTERS)
    args = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = "1"
    rows = [(config, exporter) for config in args.configs for exporter in args.exporters]
    if len(rows) > 1:
        for config, exporter in rows:
            subprocess.run([sys.executable, __file__, "--configs", config, "--exporters", exporter], check=True)
        return
    with TemporaryDirectory() as directory, redirect_stdout(sys.stderr):
        result = describe_result(partial(measure_exporter, *rows[0], Path(directory, "model.onnx")))
    print(f"{', '.join(rows[0])}: {result}")


if __name__ == "__main__":
    main()
