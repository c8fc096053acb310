"""Time `predict` with a trained detector: python benchmarks/predict.py {folder,mosaic,sahi} IMAGES MODEL...

folder  throughput beside the bare network's and decoding's, and the wall time of the command on one image
mosaic  time and peak memory on GeoTIFFs that are tiled with the images, with the network's input size as the tile size
sahi    tiled prediction beside SAHI's (pip install sahi), which gets the same tiles and the first model
"""

import argparse
import io
import os
import statistics
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import partial
from itertools import batched, cycle
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np

from agri_mm.apis.predict import load_model
from agri_mm.fileio.images import find_images, read_image
from agri_mm.inference.backends import Arrays, Backend
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.pipeline.detection import run_detection
from agri_mm.inference.query_network import build_graph_inputs
from agri_mm.tasks import get_task
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.utils.imports import import_extra
from agri_mm.utils.iterators import map_in_threads
from agri_mm.utils.process_group import ProcessGroup

# Peak memory is read from /proc, since the value that wait4 reports includes the parent's memory.
PREDICT_SCRIPT = """
import pathlib, re, sys
from agri_mm.cli import main
assert main(sys.argv[1:]) == 0
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


def measure_median_seconds(functions: dict[str, Callable[[], object]], repeat_count: int = 3) -> dict[str, float]:
    """Call the functions in an interleaved order, and return the median duration of each."""
    durations: dict[str, list[float]] = {name: [] for name in functions}
    for _ in range(repeat_count):
        for name, function in functions.items():
            start = time.perf_counter()
            with redirect_stdout(io.StringIO()):
                function()
            durations[name].append(time.perf_counter() - start)
    return {name: statistics.median(values) for name, values in durations.items()}


def measure_predict_command(*arguments: object) -> tuple[float, float]:
    """Return the seconds and the peak megabytes of `predict` in a new process."""
    start = time.perf_counter()
    stdout = subprocess.check_output([sys.executable, "-c", PREDICT_SCRIPT, "predict", *map(str, arguments)], text=True)
    return time.perf_counter() - start, int(stdout.split()[-1]) * 1024 / 1e6


def run_backend(backend: Backend, batches: Sequence[Arrays]) -> None:
    for batch in batches:
        backend(batch)


def build_bare_backend(model_path: Path, predictor: DetectionPredictor) -> Backend:
    """Return the network in its runtime's default settings, with no pre- or postprocessing."""
    if model_path.suffix == ".onnx":
        return partial(import_extra("onnxruntime", "export").InferenceSession(model_path).run, None)
    bundle = ModelBundle.read(model_path)
    return get_task(bundle.task_config).build_predictor(bundle, predictor.options).network.backend


def decode_images(image_paths: list[Path]) -> None:
    """Decode at full size, on all cores."""
    deque(map_in_threads(read_image, image_paths, 4, os.cpu_count()), maxlen=0)


def predict_directory(predictor: DetectionPredictor, image_paths: list[Path], output_directory: Path) -> None:
    run_detection(predictor, image_paths, Path(mkdtemp(dir=output_directory)), ProcessGroup())


def benchmark_directory(image_paths: list[Path], model_paths: list[Path], output_directory: Path) -> None:
    for model_path in model_paths:
        predictor = load_model(model_path)
        batches = []
        for paths in batched(image_paths, predictor.options.batch):
            batches.append(build_graph_inputs(list(map(read_image, paths)), predictor.metadata))
        functions = {
            "bare network": partial(run_backend, build_bare_backend(model_path, predictor), batches),
            "decoding": partial(decode_images, image_paths),
            "our backend": partial(run_backend, predictor.network.backend, batches),
            "with drawing": partial(predict_directory, predictor, image_paths, output_directory),
            "tables only": partial(
                predict_directory, load_model(model_path, pictures=False), image_paths, output_directory
            ),
        }
        durations = measure_median_seconds(functions, repeat_count=5)
        reference_seconds = max(durations["bare network"], durations["decoding"])
        for name, seconds in durations.items():
            throughput = len(image_paths) / seconds
            print(f"{model_path.name:<12}{name:<15}{throughput:6.1f} images/s {reference_seconds / seconds:5.0%}")
        commands = {
            "predict": partial(measure_predict_command, model_path, image_paths[0], "--out", output_directory / "one"),
            "import torch": partial(subprocess.run, [sys.executable, "-c", "import torch"], check=True),
        }
        command_seconds, import_seconds = measure_median_seconds(commands).values()
        print(f"{model_path.name:<12}one image: {command_seconds:.2f} s; import torch: {import_seconds:.2f} s")


def benchmark_orthomosaics(image_paths: list[Path], model_paths: list[Path], output_directory: Path) -> None:
    import rasterio

    images = cycle([read_image(path) for path in image_paths])
    weed_classes = [name for name in load_model(model_paths[0]).classes if "weed" in name]
    raster_path = output_directory / "m.tif"
    profile = dict(dtype="uint8", crs="EPSG:32632", transform=rasterio.Affine(0.002, 0, 500_000, 0, -0.002, 5_500_000))
    layouts = {"striped": {}, "tiled": dict(tiled=True, blockxsize=512, blockysize=512)}
    for side, layout in (5_000, "striped"), (10_000, "tiled"), (20_000, "striped"):
        with rasterio.open(raster_path, "w", "GTiff", side, side, 3, **profile, **layouts[layout]) as raster:
            height, width, _ = next(images).shape
            for top in range(0, side, height):
                strip = np.hstack([next(images) for _ in range(0, side, width)])[: side - top, :side]
                raster.write(strip.transpose(2, 0, 1), window=((top, top + len(strip)), (0, side)))
        os.sync()
        arguments = model_paths[0], raster_path, "--out", output_directory / "out", "--weeds", *weed_classes
        seconds, peak_megabytes = measure_predict_command(*arguments)
        milliseconds = 1e9 * seconds / side**2
        print(f"{side:>6} px {layout:<8}{seconds:6.1f} s {milliseconds:6.1f} ms/megapixel {peak_megabytes:6.0f} MB")


def benchmark_sahi(image_paths: list[Path], model_paths: list[Path], output_directory: Path) -> None:
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    predictor = load_model(model_paths[0])
    tile = predictor.tile or predictor.metadata.input_size[0]
    sahi_model = AutoDetectionModel.from_pretrained(
        "mmdet",
        str(model_paths[0]),
        config_path=str(model_paths[0].with_name("model_config.py")),
        confidence_threshold=predictor.score_thr,
        device="cpu",
    )
    sahi_model.model.cfg.train_dataloader = sahi_model.model.cfg.test_dataloader  # SAHI looks there for masks.
    options = dict(slice_height=tile, slice_width=tile, perform_standard_pred=False, verbose=0)
    functions = {"SAHI": lambda: [get_sliced_prediction(str(path), sahi_model, **options) for path in image_paths]}
    functions |= {path.name: partial(load_model(path, tile=tile), image_paths) for path in model_paths}
    durations = measure_median_seconds(functions)
    for name, seconds in durations.items():
        print(f"{name:<12}{len(image_paths) / seconds:6.2f} images/s {durations['SAHI'] / seconds:5.2f} x SAHI")


def main() -> None:
    benchmarks = {"folder": benchmark_directory, "mosaic": benchmark_orthomosaics, "sahi": benchmark_sahi}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("case", choices=benchmarks)
    parser.add_argument("images", type=Path)
    parser.add_argument("models", type=Path, nargs="+")
    parser.add_argument("--most", dest="max_images", type=int, metavar="N", help="use only the first N images")
    args = parser.parse_args()
    image_paths = find_images([args.images])[: args.max_images]
    with TemporaryDirectory() as output_directory:
        benchmarks[args.case](image_paths, args.models, Path(output_directory))


if __name__ == "__main__":
    main()
