"""Our models. The time budget covers the whole `train` command, from empty caches."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from agri_mm.fileio.files import write_csv
from agri_mm.fileio.images import read_image
from agri_mm.inference.backends import create_onnx_session
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.masks import encode_rle

from .data import RunData
from .runs import RunSpec
from .scoring import ImagePredictions

MODEL_FILE = "model.pth"


def train_model(spec: RunSpec, data: RunData, run_directory: Path) -> float:
    """Train, and return the number of epochs."""
    split = dict.fromkeys(data.training.names, "train") | dict.fromkeys(data.validation.names, "val")
    write_csv(run_directory / "split.csv", ["image", "split"], split.items())
    command = [sys.executable, Path(__file__).parents[2] / "tools/train.py", spec.model.config]
    command += ["--data", spec.data_path, "--work-dir", run_directory, "--overwrite", "--max-minutes", spec.minutes]
    command += ["--from", spec.model.start] if spec.model.start else []
    command += ["--cfg-options", f"randomness.seed={spec.seed}", *spec.model.options]
    with TemporaryDirectory() as cache_directory:
        environment = os.environ | {"AGRI_MM_CACHE": cache_directory}
        if exit_status := subprocess.run(list(map(str, command)), env=environment).returncode:
            sys.exit(exit_status)  # The command has printed its error.
    from agri_mm.checkpoint.schema import Checkpoint

    return Checkpoint.read(run_directory).history[-1]["epoch"]


def predict_images(data: RunData, run_directory: Path) -> tuple[list[ImagePredictions], Sequence[int]]:
    """Return the predictions for the validation images, with one class for each box, and the input size."""
    from agri_mm.apis.predict import load_model

    predictor = load_model(run_directory)
    predictions = []
    for record in data.validation.records:
        (instances,) = predictor.predict_for_evaluation([read_image(record.path)])
        instances = instances.select_top_class()
        masks = None
        if predictor.metadata.has_masks:
            masks = [encode_rle(polygons, record.size) for polygons in (instances.masks if len(instances) else [])]
        predictions.append(ImagePredictions(instances.boxes, instances.get_scores(), instances.labels, masks))
    return predictions, predictor.metadata.input_size


def build_inference_calls(
    run_directory: Path, records: Sequence[ImageRecord], input_size: Sequence[int]
) -> list[Callable[[], object]]:
    """Export the model, and return a call for each latency column."""
    from agri_mm.apis.export import export
    from agri_mm.apis.predict import load_model

    export_path = run_directory / "model.onnx"
    export(run_directory, export_path, overwrite=True)
    images = cycle([read_image(record.path) for record in records])
    torch_model = load_model(run_directory / MODEL_FILE)
    onnx_model = load_model(export_path)
    graph_inputs = {"images": cv2.resize(next(images), input_size)[None]}
    run_graph = partial(create_onnx_session(export_path).run, None, graph_inputs)
    return [lambda: torch_model(next(images)), lambda: onnx_model(next(images)), run_graph]
