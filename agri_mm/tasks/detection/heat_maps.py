"""Saliency of a detector: each feature times the gradient of the confident predictions' scores.

That is Grad-CAM without averaging the gradient over the map, which for a DETR would highlight the image's border.
"""

from typing import Any

import numpy as np
import torch
from mmengine.dataset import Compose
from torch import Tensor
from torch.nn import functional as F

from agri_mm.deploy.graphs.detection import pack_images


def compute_heat_map(model: Any, pipeline: Compose, image: np.ndarray, threshold: float) -> np.ndarray:
    """Return saliency from 0 to 1 over an RGB image, summed over the head's input maps. Freezes `model`."""
    feature_maps: list[Tensor] = []

    def capture_features(module: Any, inputs: Any, outputs: Any) -> tuple[Tensor, ...]:
        feature_maps.extend(level.detach().requires_grad_() for level in outputs)
        return tuple(feature_maps)

    model.requires_grad_(False)
    feature_module = model.neck if model.with_neck else model.backbone
    with feature_module.register_forward_hook(capture_features), torch.enable_grad():
        (sample,) = model.test_step(pack_images(pipeline, [image]))
        scores = sample.pred_instances.scores
        total_score = scores[scores >= threshold].sum()
    heat_map = torch.zeros(sample.batch_input_shape)
    if total_score.requires_grad:
        gradients = torch.autograd.grad(total_score, feature_maps, materialize_grads=True)
        for features, gradient in zip(feature_maps, gradients, strict=True):
            saliency = (features.detach() * gradient).relu().sum(dim=1, keepdim=True)
            heat_map += F.interpolate(saliency, heat_map.shape, mode="bilinear")[0, 0].cpu()
    # The input may have been padded beyond the resized image.
    width, height = np.round(np.multiply(image.shape[1::-1], sample.get("scale_factor", 1))).astype(int)
    heat_map = F.interpolate(heat_map[None, None, :height, :width], image.shape[:2], mode="bilinear")[0, 0]
    return (heat_map / heat_map.max().clamp(min=1e-30)).numpy()
