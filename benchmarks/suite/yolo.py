"""Ultralytics' models as peers. The time budget covers only the training loop."""

import shutil
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import cv2
import numpy as np
import torch
import yaml
from peers import TUNED_SETTINGS, import_offline_yolo, write_yolo_dataset
from pycocotools import mask as coco_mask

from agri_mm.errors import UserError
from agri_mm.fileio.images import read_image
from agri_mm.inference.backends import create_onnx_session
from agri_mm.structures.dataset import ImageRecord

from .data import RunData
from .runs import RunSpec
from .scoring import ImagePredictions

MODEL_FILE = "model.pt"
_COMMON_SETTINGS = dict(batch=8, cache="ram", close_mosaic=2, val=False, plots=False, device="cpu", exist_ok=True)
_PRETRAINED_TENSOR_COUNT = 342  # YOLOv5n's backbone and neck. Ultralytics' current head differs.
_STRIDE = 32


def compute_long_side(data: RunData) -> int:
    """Return the `imgsz` at which an image of the median aspect ratio has as many pixels as our input."""
    aspect_ratio = np.median([max(record.size) / min(record.size) for record in data.training.records])
    return _STRIDE * round(np.sqrt(np.prod(data.compute_input_size()) * aspect_ratio) / _STRIDE)


def train_model(spec: RunSpec, data: RunData, run_directory: Path) -> float:
    """Train, and return the number of epochs."""
    config = spec.model.config
    is_checkpoint = config.endswith(".pt")
    model = import_offline_yolo(run_directory)(config if is_checkpoint else f"{config.removesuffix('-tuned')}.yaml")
    settings = _COMMON_SETTINGS | dict(imgsz=compute_long_side(data), pretrained=is_checkpoint)
    settings |= TUNED_SETTINGS if is_checkpoint or config.endswith("-tuned") else {}
    for option in spec.model.options:
        key, value = option.split("=", 1)
        settings[key] = yaml.safe_load(value)
    epoch_fractions = []
    model.add_callback("on_train_batch_end", lambda trainer: epoch_fractions.append(1 / len(trainer.train_loader)))
    if spec.model.start:
        model.add_callback("on_train_start", partial(_load_pretrained_tensors, spec.model.start))
    with TemporaryDirectory() as directory:
        data_file = write_yolo_dataset(Path(directory), data.training, with_masks=model.task == "segment")
        model.train(data=data_file, time=spec.minutes / 60, seed=spec.seed, save_dir=run_directory, **settings)
    shutil.copy(run_directory / "weights/last.pt", run_directory / MODEL_FILE)
    return sum(epoch_fractions)


def _load_pretrained_tensors(path: str, trainer: Any) -> None:
    """Load the tensors of a plain state dict whose names and shapes match, into the model and its moving average."""
    state_dict = torch.load(path, map_location="cpu", weights_only=True)
    shapes = {name: tensor.shape for name, tensor in trainer.model.state_dict().items()}
    tensors = {name: tensor for name, tensor in state_dict.items() if name in shapes and shapes[name] == tensor.shape}
    if len(tensors) != _PRETRAINED_TENSOR_COUNT:
        raise UserError(
            f"{len(tensors)} tensors of {path} fit the model, and {_PRETRAINED_TENSOR_COUNT} are expected. Pass a "
            "YOLOv5n's plain state dict as --peer-weights, or a checkpoint as --ultralytics-weights."
        )
    for network in trainer.model, trainer.ema.ema:
        network.load_state_dict(tensors, strict=False)
    print(f"Loaded {len(tensors)} of {len(shapes)} tensors from {path}.")


def predict_images(data: RunData, run_directory: Path) -> tuple[list[ImagePredictions], Sequence[int]]:
    """Return the predictions for the validation images, and the input size."""
    model = import_offline_yolo(run_directory)(run_directory / MODEL_FILE)
    long_side = model.overrides["imgsz"]  # As trained.
    predictions = []
    for record in data.validation.records:
        (result,) = model.predict(record.path, conf=0.001, imgsz=long_side, retina_masks=True, device="cpu")
        masks = None
        if model.task == "segment":
            bitmaps = result.masks.data.numpy() if len(result) else []
            masks = [coco_mask.encode(np.asfortranarray(bitmap, np.uint8)) for bitmap in bitmaps]
        boxes = result.boxes.numpy()
        predictions.append(ImagePredictions(boxes.xyxy, boxes.conf, boxes.cls.astype(int), masks))
    median_size = np.median([record.size for record in data.validation.records], axis=0)
    resized_size = np.round(median_size * long_side / median_size.max())
    return predictions, (_STRIDE * np.ceil(resized_size / _STRIDE)).astype(int).tolist()


def build_inference_calls(
    run_directory: Path, records: Sequence[ImageRecord], input_size: Sequence[int]
) -> list[Callable[[], object]]:
    """Export the model, and return a call for each latency column, with Ultralytics' default confidence."""
    import onnxruntime

    yolo_class = import_offline_yolo(run_directory)
    settings = dict(imgsz=list(input_size[::-1]), device="cpu")
    export_path = Path(yolo_class(run_directory / MODEL_FILE).export(format="onnx", simplify=False, **settings))
    images = cycle([read_image(record.path, bgr=True) for record in records])
    torch_model = yolo_class(run_directory / MODEL_FILE)
    onnx_model = yolo_class(export_path, task=torch_model.task)

    # Ultralytics' session would start a thread for every core of the machine, whatever this process is pinned to.
    session_options = onnxruntime.SessionOptions()
    session_options.intra_op_num_threads = torch.get_num_threads()
    session = onnxruntime.InferenceSession(export_path, session_options, ["CPUExecutionProvider"])
    with patch("onnxruntime.InferenceSession", return_value=session):
        onnx_model.predict(next(images), **settings)

    graph_inputs = {"images": cv2.dnn.blobFromImage(next(images), 1 / 255, input_size, swapRB=True)}
    return [
        lambda: torch_model.predict(next(images), verbose=False, **settings),
        lambda: onnx_model.predict(next(images), verbose=False, **settings),
        partial(create_onnx_session(export_path).run, None, graph_inputs),
    ]
