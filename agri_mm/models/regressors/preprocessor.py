"""Batching and normalization of a regressor's inputs."""

from collections.abc import Sequence
from statistics import fmean

import torch
from mmengine.model import BaseDataPreprocessor

from agri_mm.registry import MODELS
from agri_mm.structures.regression import DeferredImage


@MODELS.register_module()
class RegressionPreprocessor(BaseDataPreprocessor):
    """uint8 BGR images, and optional depth in [0, 1] -> normalized (batch, RGB or RGB + depth, H, W).

    Depth is normalized like a greyscale image. The defaults are ImageNet's statistics. Deferred images are passed
    through.

    Args:
        mean: Mean of each RGB channel, in [0, 255].
        std: Standard deviation of each RGB channel, on the same scale.
    """

    def __init__(
        self, mean: Sequence[float] = (123.675, 116.28, 103.53), std: Sequence[float] = (58.395, 57.12, 57.375)
    ) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor([*mean, fmean(mean) / 255]), persistent=False)
        self.register_buffer("std", torch.tensor([*std, fmean(std) / 255]), persistent=False)

    def forward(self, data: dict, training: bool = False) -> dict:
        if isinstance(data["inputs"][0], DeferredImage):
            return {"inputs": data["inputs"], "data_samples": data.get("data_samples")}
        # Keep the pipeline's channels-last layout, in which CPU convolutions are fastest.
        pixels = torch.stack([image.permute(1, 2, 0) for image in data["inputs"]])
        pixels = pixels.to(self.device).flip(3).float()
        if "depth" in data:
            pixels = torch.cat([pixels, torch.stack(list(data["depth"])).to(self.device)[..., None]], dim=3)
        width, channels = pixels.shape[2:]
        # Normalize whole rows: broadcasting over three channels is several times slower.
        pixels.flatten(2).sub_(self.mean[:channels].repeat(width)).div_(self.std[:channels].repeat(width))
        return {"inputs": pixels.permute(0, 3, 1, 2), "data_samples": data.get("data_samples")}
