"""Pretrain nano on plants: detect on several datasets together, while the backbone imitates DINOv2's features.

python projects/plant_start/pretrain.py OUTPUT.safetensors --data DATASET... [--unlabelled-data DIRECTORY...]

Only each dataset's training split is used. docs/plant-start.md has the commands that made the shipped weights.
"""

import argparse
import math
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from mmengine.logging import MMLogger
from mmengine.optim import OptimWrapper
from mmengine.registry import init_default_scope
from teacher_features import FEATURE_COUNT, compute_teacher_features, sample_teacher_features
from torch import nn
from torch.nn import functional as F

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.digests import compute_image_digest
from agri_mm.annotations.splits import choose_split
from agri_mm.checkpoint.plant_start import PlantStart, describe_architecture
from agri_mm.compat.device import get_device_type
from agri_mm.config.loading import load_config
from agri_mm.engine.optimizers import MuonAdamW
from agri_mm.engine.steps.mosaic import MosaicStep
from agri_mm.fileio.images import read_image_size
from agri_mm.registry import DATASETS, MODELS
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.structures.source import DataSource
from agri_mm.tasks.detection.input_size import fit_input_size
from agri_mm.utils.memory import reuse_freed_memory

FEATURE_LOSS_WEIGHT = 2.0
UNLABELLED_SAMPLING_WEIGHT = 0.25
# Wider than nano's own, since users' images differ more from these datasets than one dataset's images do.
AUGMENTATION = {
    "train_dataloader.dataset.zoom": (0.6, 2.2),
    "train_dataloader.dataset.pipeline.1.channel": 0.12,
}


class SharedScore(nn.Module):
    """A score for any plant, plus an offset for each class of the dataset at `dataset_index`. The first is shipped."""

    def __init__(self, shared, class_counts):
        super().__init__()
        self.shared = shared
        self.offsets = nn.ModuleList(nn.Linear(shared.in_features, count) for count in class_counts)
        for parameter in self.offsets.parameters():
            nn.init.zeros_(parameter)
        self.dataset_index = 0

    def forward(self, tokens):
        offsets = self.offsets[self.dataset_index](tokens)
        # The offsets only divide the shared score among the classes.
        return self.shared(tokens) + offsets.log_softmax(dim=-1)


class FeatureProjection(nn.Module):
    """Predicts the teacher's features at stride 16, linearly from the backbone's three stages."""

    def __init__(self, stage_channels):
        super().__init__()
        self.layers = nn.ModuleList(nn.Conv2d(channels, FEATURE_COUNT, 1) for channels in stage_channels)

    def forward(self, stages):
        fine, middle, coarse = stages
        coarse_term = F.interpolate(self.layers[2](coarse), scale_factor=2, mode="bilinear")
        return self.layers[0](F.avg_pool2d(fine, 2)) + self.layers[1](middle) + coarse_term


def read_training_split(path):
    dataset = read_detection_dataset(DataSource(path), verify_images=True)
    return dataset.select_split(choose_split(dataset, seed=0)[0], "train")


def read_unlabelled_images(directory):
    records = [
        ImageRecord(name=path.name, path=path, size=read_image_size(path), group="", instances=Instances.create_empty())
        for path in sorted(Path(directory).iterdir())
    ]
    return DatasetIndex(records=records, label_names=("",), source=DataSource(directory), format="", listed_count=0)


def build_mosaic_dataset(index):
    cfg = load_config("rt_bmtr/nano", AUGMENTATION)
    fit_input_size(cfg, index.records)
    cfg.train_dataloader.dataset.dataset.index = index
    return DATASETS.build(cfg.train_dataloader.dataset)


def train_batch(step, projection, features, indices, seeds, is_labelled):
    """Update the weights on one batch of one dataset, and return the losses."""
    windows, colour_matrices = step.sample_windows(list(zip(indices, seeds, strict=True)))
    batch = step.build_batch(windows, colour_matrices)
    stages = []
    with step.model.backbone.register_forward_hook(lambda module, inputs, outputs: stages.extend(outputs)):
        detection_loss = step.compute_losses(type(batch)(*(tensor.to(step.device) for tensor in batch)))["loss"]
    predictions = projection(stages)
    targets, is_known = sample_teacher_features(features, step.dataset, windows, predictions.shape[2:])
    errors = (predictions - targets.to(step.device)).square().mean(dim=1)
    feature_loss = errors[is_known].sum() / is_known.sum().clamp(min=1)
    step.optim_wrapper.update_params(is_labelled * detection_loss + FEATURE_LOSS_WEIGHT * feature_loss)
    return detection_loss.item(), feature_loss.item()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--data", nargs="+", required=True)
    parser.add_argument("--unlabelled-data", nargs="*", default=[])
    parser.add_argument("--from", dest="start", type=Path, help="an earlier output, to continue from")
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("--teacher-patches", type=int, default=120_000, help="the most for each labelled dataset")
    args = parser.parse_args()
    init_default_scope("agri_mm")
    MMLogger.get_instance("pretrain", log_level="WARNING")
    reuse_freed_memory()
    torch.manual_seed(0)
    rng = np.random.default_rng(args.steps)
    device = torch.device(get_device_type())

    indices = [*map(read_training_split, args.data), *map(read_unlabelled_images, args.unlabelled_data)]
    weights = np.array([1.0] * len(args.data) + [UNLABELLED_SAMPLING_WEIGHT] * len(args.unlabelled_data))
    datasets = list(map(build_mosaic_dataset, indices))
    features = compute_teacher_features(datasets, weights * args.teacher_patches, device)

    cfg = load_config("rt_bmtr/nano", {"model.bbox_head.num_classes": 1})
    model = MODELS.build(cfg.model)
    model.init_weights()
    image_digests = frozenset(compute_image_digest(record.path) for index in indices for record in index.records)
    if args.start:
        start = PlantStart.read(args.start)
        model.load_state_dict(start.weights)
        image_digests |= start.image_digests
    head = model.bbox_head
    head.score = SharedScore(head.score, [len(index.label_names) for index in indices])
    projection = FeatureProjection(cfg.model.backbone.channels)
    parameters = list(nn.ModuleList([model, projection]).to(device).train().parameters())
    groups = [
        dict(params=[parameter for parameter in parameters if parameter.ndim > 1]),
        dict(params=[parameter for parameter in parameters if parameter.ndim <= 1], weight_decay=0),
    ]
    settings = cfg.optim_wrapper.optimizer
    optimizer = MuonAdamW(groups, settings.lr, weight_decay=settings.weight_decay)
    wrapper = OptimWrapper(optimizer, clip_grad=cfg.optim_wrapper.clip_grad)
    steps = [MosaicStep(model, wrapper, dataset, None) for dataset in datasets]

    recent_losses = defaultdict(list)
    for iteration in range(1, args.steps + 1):
        decay_fraction = max(2 * iteration / args.steps - 1, 0)
        for group in optimizer.param_groups:
            group["lr"] = settings.lr * min(iteration / 100, 0.51 + 0.49 * math.cos(math.pi * decay_fraction))
        index = head.score.dataset_index = rng.choice(len(datasets), p=weights / weights.sum())
        head.num_classes = len(indices[index].label_names)
        image_indices = rng.integers(len(indices[index].records), size=args.batch)
        seeds = rng.integers(2**32, size=args.batch)
        losses = train_batch(
            steps[index], projection, features[index], image_indices, seeds, int(index < len(args.data))
        )
        recent_losses[Path(indices[index].source.path).name].append(losses)
        if iteration % 200 == 0:
            print(
                iteration,
                *(f"{name} {np.mean(rows, 0).round(3)}" for name, rows in sorted(recent_losses.items())),
                flush=True,
            )
            recent_losses.clear()

    head.score = head.score.shared
    PlantStart(model.state_dict(), describe_architecture(cfg.model), image_digests).write(args.output)


if __name__ == "__main__":
    main()
