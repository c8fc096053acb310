"""transformers' RT-DETR as a peer, reduced to about 2M parameters. The time budget covers only the training loop."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
import transformers

from agri_mm.fileio.images import read_image
from agri_mm.structures.dataset import ImageRecord

from .data import RunData
from .runs import RunSpec
from .scoring import ImagePredictions

MODEL_FILE = "model.pt"
_BATCH_SIZE = 4


def _build_network(class_count: int) -> torch.nn.Module:
    widths = [24, 48, 96, 192]
    backbone_config = transformers.RTDetrResNetConfig(
        embedding_size=24, depths=[1] * 4, hidden_sizes=widths, layer_type="basic", out_indices=[2, 3, 4]
    )
    config = transformers.RTDetrConfig(
        backbone_config=backbone_config,
        freeze_backbone_batch_norms=False,
        encoder_in_channels=widths[1:],
        decoder_in_channels=[96] * 3,
        **dict(encoder_hidden_dim=96, d_model=96, encoder_ffn_dim=384, decoder_ffn_dim=384, hidden_expansion=0.5),
        **dict(decoder_layers=2, num_queries=100, num_labels=class_count),
    )
    return transformers.RTDetrForObjectDetection(config)


def _read_pixels(record: ImageRecord, input_size: Sequence[int]) -> torch.Tensor:
    return torch.from_numpy(cv2.resize(read_image(record.path), input_size)).permute(2, 0, 1)


def _build_target(record: ImageRecord) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the labels, and the boxes as centre and size from 0 to 1."""
    instances = record.get_instances().drop_ignored()
    boxes = np.hstack([instances.centres, instances.boxes[:, 2:] - instances.boxes[:, :2]]) / np.tile(record.size, 2)
    return torch.tensor(instances.labels).long(), torch.tensor(boxes).float()


def train_model(spec: RunSpec, data: RunData, run_directory: Path) -> float:
    """Train with flips and AdamW, with warm-up and cosine decay, and return the number of epochs."""
    input_size = data.compute_input_size()
    samples = [(_read_pixels(record, input_size), *_build_target(record)) for record in data.training.records]
    torch.manual_seed(spec.seed)
    model = _build_network(len(data.training.label_names)).train()
    optimizer = torch.optim.AdamW(model.parameters(), 1e-3, weight_decay=1e-4, fused=True)
    step_count = 0
    start_time = time.monotonic()
    while (elapsed_fraction := (time.monotonic() - start_time) / (60 * spec.minutes)) < 1:
        warmup_factor = 0.05 + elapsed_fraction / 0.03
        cosine_factor = 0.51 + 0.49 * np.cos(np.pi * elapsed_fraction)
        optimizer.param_groups[0]["lr"] = 1e-3 * min(warmup_factor, cosine_factor)
        images = []
        targets = []
        for index in torch.randint(len(samples), (_BATCH_SIZE,)):
            image, labels, boxes = samples[index]
            boxes = boxes.clone()
            for axis in (0, 1):
                if torch.rand(()) < 0.5:
                    image = image.flip(2 - axis)
                    boxes[:, axis] = 1 - boxes[:, axis]
            images.append(image / 255)
            targets.append(dict(class_labels=labels, boxes=boxes))
        optimizer.zero_grad()
        model(torch.stack(images), labels=targets).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 0.1)
        optimizer.step()
        step_count += 1
    torch.save(model.state_dict(), run_directory / MODEL_FILE)
    return _BATCH_SIZE * step_count / len(samples)


@torch.inference_mode()
def predict_images(data: RunData, run_directory: Path) -> tuple[list[ImagePredictions], Sequence[int]]:
    """Return the predictions for the validation images, and the input size."""
    input_size = data.compute_input_size()
    model = _build_network(len(data.training.label_names)).eval()
    model.load_state_dict(torch.load(run_directory / MODEL_FILE, weights_only=True))
    decode = transformers.RTDetrImageProcessor().post_process_object_detection
    predictions = []
    for record in data.validation.records:
        (result,) = decode(model(_read_pixels(record, input_size)[None] / 255), 0, [record.size[::-1]])
        predictions.append(ImagePredictions(*(result[key].numpy() for key in ("boxes", "scores", "labels"))))
    return predictions, input_size


def build_inference_calls(
    run_directory: Path, records: Sequence[ImageRecord], input_size: Sequence[int]
) -> list[Callable[[], object]]:
    """Return no calls, since this peer has no prediction interface of its own to time."""
    return []
