"""Choosing the fastest training step that computes what a config describes."""

from typing import Any

import torch
from mmdet.datasets.transforms import LoadAnnotations, PackDetInputs
from mmdet.models.data_preprocessors import DetDataPreprocessor
from mmdet.models.necks import FPN
from mmengine.optim import CosineAnnealingLR, LinearLR, MultiStepLR, OptimWrapper
from mmengine.runner import Runner
from torch.utils.data import DataLoader

from agri_mm.datasets.device_images import BYTES_PER_PIXEL, DeviceImages
from agri_mm.datasets.plant_mosaic import PlantMosaicDataset
from agri_mm.datasets.transforms.boxes import RandomLight
from agri_mm.datasets.transforms.instances import LoadInstances, PackInstances
from agri_mm.engine.optimizers import MuonAdamW
from agri_mm.engine.precision import BFloat16OptimWrapper
from agri_mm.engine.steps.cuda_graph import CudaGraphStep
from agri_mm.engine.steps.mosaic import MosaicStep
from agri_mm.engine.steps.standard import StandardStep
from agri_mm.models.backbones.bi_hmb import BiHMB
from agri_mm.models.backbones.slim_hmb import SlimHMB
from agri_mm.models.detectors.rtdetr import RTDETR
from agri_mm.models.heads.dense_head import DenseHead

_MAX_IMAGE_MEMORY_FRACTION = 0.4  # Of the GPU's free memory.
_MOSAIC_PIPELINES = [LoadAnnotations, RandomLight, PackDetInputs], [LoadInstances, RandomLight, PackInstances]


def build_training_step(runner: Runner, dataloader: DataLoader) -> StandardStep | MosaicStep:
    """Return the step for the runner's model, optimizer and hooks."""
    # Another library's hook may read the batch, or change the model or the dataset between epochs.
    has_known_hooks = all(type(hook).__module__.startswith(("mmengine.", "agri_mm.")) for hook in runner.hooks)
    model = runner.model
    dataset: Any = dataloader.dataset
    if not (has_known_hooks and _is_dense_mosaic_recipe(model, dataset)):
        return StandardStep(runner, dataloader, keep_workers=has_known_hooks)
    device = next(model.parameters()).device
    if device.type == "cuda" and _fits_gpu_memory(dataset, device):
        step_class = CudaGraphStep if _is_recordable(runner) else MosaicStep
        return step_class(model, runner.optim_wrapper, dataset, DeviceImages(dataset, device))
    if dataloader.num_workers:
        return StandardStep(runner, dataloader, keep_workers=True)
    return MosaicStep(model, runner.optim_wrapper, dataset, None)


def _is_dense_mosaic_recipe(model: Any, dataset: Any) -> bool:
    return (
        type(model) is RTDETR
        and type(model.bbox_head) is DenseHead
        and type(model.data_preprocessor) is DetDataPreprocessor
        and model.data_preprocessor.batch_augments is None
        and type(dataset) is PlantMosaicDataset
        and list(map(type, dataset.pipeline.transforms)) in _MOSAIC_PIPELINES
    )


def _fits_gpu_memory(dataset: PlantMosaicDataset, device: torch.device) -> bool:
    free_bytes, _ = torch.cuda.mem_get_info(device)
    return BYTES_PER_PIXEL * dataset.sampler.image_sizes.prod(axis=1).sum() <= _MAX_IMAGE_MEMORY_FRACTION * free_bytes


def _is_recordable(runner: Runner) -> bool:
    """Return whether every step launches the same kernels, and differs only in its batch and learning rate."""
    model = runner.model
    wrapper = runner.optim_wrapper
    return (
        type(model.backbone) in (SlimHMB, BiHMB)
        and type(getattr(model, "neck", None)) is FPN
        and model.bbox_head.loss_iou is None
        and type(wrapper) in (OptimWrapper, BFloat16OptimWrapper)
        and wrapper._accumulative_counts == 1
        and type(wrapper.optimizer) is MuonAdamW
        and wrapper.optimizer.defaults["fused"]
        and {*map(type, runner.param_schedulers or ())} <= {LinearLR, CosineAnnealingLR, MultiStepLR}
    )
