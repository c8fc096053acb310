"""The training step of a dense detector on mosaics, from tensors of the whole batch instead of a sample at a time."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from mmdet.structures.bbox import bbox_xyxy_to_cxcywh
from mmengine.optim import OptimWrapper
from torch import Tensor

from agri_mm.datasets.device_images import DeviceImages
from agri_mm.datasets.mosaic_layout import MosaicInstances, MosaicWindows
from agri_mm.datasets.plant_mosaic import PlantMosaicDataset
from agri_mm.deploy.graphs.preprocessing import preprocess_detector_images
from agri_mm.engine.sampler import SeededBatch
from agri_mm.models.task_modules.ground_truth import BatchGroundTruth, build_mask_targets


class MosaicBatch(NamedTuple):
    """A batch as tensors. The last seven are those of `BatchGroundTruth`."""

    mosaics: Tensor  # uint8 (batch, height, width, 3), or the windows that `DeviceImages` renders them from
    colour_matrices: Tensor  # (batch, 3, 3), to apply to the windows
    boxes: Tensor
    labels: Tensor
    image_indices: Tensor
    ignore_regions: Tensor
    box_scale: Tensor
    stems: Tensor
    masks: Tensor


class MosaicStep:
    """Trains on the batches of `StandardStep` without building MMDetection's data samples.

    Args:
        model: An `RTDETR` with a `DenseHead`.
        optim_wrapper: The model's optimizer wrapper.
        dataset: A dataset whose pipeline is only `RandomLight`, between loading and packing the labels.
        device_images: Renders the mosaics on the model's device. The ground truth is then padded to fixed shapes.
    """

    def __init__(
        self, model: Any, optim_wrapper: OptimWrapper, dataset: PlantMosaicDataset, device_images: DeviceImages | None
    ) -> None:
        self.model = model
        self.optim_wrapper = optim_wrapper
        self.dataset = dataset
        self.device_images = device_images
        self.device = next(model.parameters()).device
        self._is_rgb = model.data_preprocessor._channel_conversion
        self._instance_capacity = 0
        self._region_capacity = 0

    def load_batches(self, seeded_batches: list[SeededBatch]) -> Iterator[MosaicBatch]:
        return (self.build_batch(*self.sample_windows(batch)) for batch in seeded_batches)

    def train_batch(self, batch: MosaicBatch) -> Mapping[str, Tensor]:
        """Update the weights, and return `loss` and its terms."""
        with self.optim_wrapper.optim_context(self.model):
            losses = self.compute_losses(MosaicBatch(*(tensor.to(self.device) for tensor in batch)))
        self.optim_wrapper.update_params(losses["loss"])
        return losses

    def compute_losses(self, batch: MosaicBatch) -> dict[str, Tensor]:
        """Return `loss` and its terms for a batch on the model's device."""
        mosaics = batch.mosaics
        if self.device_images is not None:
            mosaics = self.device_images.render_mosaics(mosaics)
            # Not a matrix product, which autocast would round to 16 bits.
            blue, green, red = mosaics[..., None].unbind(-2)
            from_blue, from_green, from_red = batch.colour_matrices[:, None, None].unbind(-1)
            mosaics = (blue * from_blue).addcmul(green, from_green).addcmul(red, from_red).clamp(0, 255)
        inputs = preprocess_detector_images(mosaics, self.model.data_preprocessor, is_bgr=not self._is_rgb)
        losses = self.model.bbox_head.compute_losses(self.model.extract_feat(inputs), BatchGroundTruth(*batch[2:]))
        return {"loss": reduce(torch.add, losses.values()), **losses}

    def sample_windows(self, seeded_batch: SeededBatch) -> tuple[MosaicWindows, list[np.ndarray]]:
        """Return the layout of a batch, and each mosaic's colour matrix."""
        dataset = self.dataset
        variates = []
        colour_matrices = []
        for _, seed in seeded_batch:  # The draws of `PlantMosaicDataset.__getitem__`, in its order.
            np.random.seed(seed)
            variates.append(dataset.sampler.draw_variates())
            matrix = dataset.pipeline.transforms[1].sample_matrix()
            colour_matrices.append(matrix[::-1] if self._is_rgb else matrix)  # Reorders the channels at no cost.
        image_indices = np.array([index for index, _ in seeded_batch]) % len(dataset.dataset)
        return dataset.sampler.sample_windows(image_indices, np.array(variates)), colour_matrices

    def build_batch(self, windows: MosaicWindows, colour_matrices: list[np.ndarray]) -> MosaicBatch:
        dataset = self.dataset
        if self.device_images is None:
            pixels = dataset.render_mosaics(windows)
            for mosaic, matrix in zip(pixels, colour_matrices, strict=True):
                cv2.transform(mosaic, matrix, mosaic)
            mosaics = torch.from_numpy(pixels)
        else:
            mosaics = self.device_images.pack_windows(windows)
        ground_truth = self._collate_instances(dataset.sampler.project_instances(windows), len(colour_matrices))
        return MosaicBatch(mosaics, torch.from_numpy(np.array(colour_matrices, np.float32)), *ground_truth)

    def _collate_instances(self, instances: MosaicInstances, batch_size: int) -> BatchGroundTruth:
        divisor = self.model.data_preprocessor.pad_size_divisor
        scale = np.tile(-(-self.dataset.mosaic_size // divisor) * divisor, 2).astype(np.float32)
        boxes = instances.boxes.astype(np.float32) / scale
        is_ignored = instances.is_ignored
        region_images = instances.mosaic_indices[is_ignored]
        region_ranks = np.arange(len(region_images)) - region_images.searchsorted(region_images)
        instance_count = len(boxes) - len(region_images)
        region_count = int(region_ranks.max(initial=-1)) + 1

        self._instance_capacity = self._fit_capacity(self._instance_capacity, instance_count)
        self._region_capacity = self._fit_capacity(self._region_capacity, region_count)
        ignore_regions = np.zeros((batch_size, self._region_capacity, 4), np.float32)
        ignore_regions[region_images, region_ranks] = boxes[is_ignored]
        targets = instances.select(~is_ignored)
        sampler = self.dataset.sampler
        columns = dict(boxes=boxes[~is_ignored], labels=targets.labels, image_indices=targets.mosaic_indices)
        if self.model.bbox_head.with_stems:
            columns["stems"] = sampler.project_stems(targets).astype(np.float32) / scale[:2]
        if self.model.bbox_head.with_masks:
            columns["masks"] = build_mask_targets(sampler.project_masks(targets), targets.boxes)
        tensors = {name: self._pad_rows(column) for name, column in columns.items()}
        tensors["boxes"] = bbox_xyxy_to_cxcywh(tensors["boxes"])
        return BatchGroundTruth(
            **tensors, ignore_regions=torch.from_numpy(ignore_regions), box_scale=torch.tensor(scale)
        )

    def _pad_rows(self, column: np.ndarray) -> Tensor:
        padded_column = np.zeros((self._instance_capacity, *column.shape[1:]), column.dtype)
        padded_column[: len(column)] = column
        return torch.from_numpy(padded_column)

    def _fit_capacity(self, capacity: int, count: int) -> int:
        """Return the padded size for `count` rows. On a device it changes rarely, as each change needs a new graph."""
        if self.device_images is None:
            return count
        return capacity if count <= capacity else 2 * count + 8
