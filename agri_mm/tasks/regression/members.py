"""A PyTorch regressor as a member of a `RegressionPredictor`."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any

import cv2
import numpy as np
import torch
from mmengine.dataset import Compose, pseudo_collate
from mmengine.registry import DefaultScope

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.transforms.deferred import defer_pipeline
from agri_mm.fileio.regression_images import ImageInfo, measure_sharpness
from agri_mm.inference.backends import validate_outputs
from agri_mm.inference.regression import MemberPrediction
from agri_mm.models.backbones.timm_backbone import TimmBackbone
from agri_mm.structures.regression import DeferredImage
from agri_mm.tasks.regression.config import apply_loader_options, has_reusable_features


class TorchRegressor:
    """A stored regressor with its own preprocessing.

    Args:
        checkpoint: The model.
        reuse_features: Cache a frozen backbone's output, where the config allows it.
        keep_model: Keep the model between runs. Otherwise each run builds it, so that folds take turns on the device.
        defer_loading: Take the features of a dataset's images from the memory that training filled, where it can.
        loader_overrides: Arguments of LoadPhoto that replace the stored ones.
    """

    def __init__(
        self,
        checkpoint: Checkpoint,
        reuse_features: bool = False,
        keep_model: bool = False,
        defer_loading: bool = False,
        **loader_overrides: Any,
    ) -> None:
        self.checkpoint = checkpoint
        self.reuse_features = reuse_features
        self.keep_model = keep_model
        self.path = checkpoint.path
        self.config = checkpoint.config
        self.settings = self.config.regression
        self.loader_options = {**self.config.photo, **loader_overrides}
        with DefaultScope.overwrite_default_scope(self.config.default_scope):
            self.pipeline = Compose(apply_loader_options(self.config.test_pipeline, self.loader_options))
        can_defer = defer_loading and has_reusable_features(self.config)
        self._batch_pipeline = defer_pipeline(self.pipeline) if can_defer else self.pipeline

    def build_model(self) -> Any:
        model = self.checkpoint.build_model()
        for module in model.modules():
            if isinstance(module, TimmBackbone):
                module.reuse &= self.reuse_features
        return model

    @cached_property
    def _cached_model(self) -> Any:
        return self.build_model()

    def preprocess(self, info: ImageInfo) -> dict:
        return self._batch_pipeline(dict(info))

    def build_network(self) -> Callable[[Sequence[Any]], list[MemberPrediction]]:
        return partial(_predict_batch, self._cached_model if self.keep_model else self.build_model())

    def load_model_input(self, info: ImageInfo) -> np.ndarray:
        return cv2.cvtColor(
            self.pipeline(dict(info))["inputs"].permute(1, 2, 0).contiguous().numpy(), cv2.COLOR_BGR2RGB
        )

    @torch.no_grad()
    def extract_features(self, info: ImageInfo) -> np.ndarray:
        model = self._cached_model
        inputs = model.data_preprocessor(pseudo_collate([self.pipeline(dict(info))]))["inputs"]
        view_features = model.extract_feat(inputs, fused=False)[: model.views]
        return torch.cat(view_features, dim=3)[0].float().cpu().numpy()


def build_members(
    checkpoints: Sequence[Checkpoint], reuse_features: bool = False, **options: Any
) -> list[TorchRegressor]:
    """Return an ensemble's members. Several members share the passes through a frozen backbone."""
    return [TorchRegressor(checkpoint, reuse_features or len(checkpoints) > 1, **options) for checkpoint in checkpoints]


@torch.no_grad()
def _predict_batch(model: Any, inputs: Sequence[dict]) -> list[MemberPrediction]:
    predictions: list[MemberPrediction] = []
    for packed, sample in zip(inputs, model.test_step(pseudo_collate(list(inputs))), strict=True):
        outputs = {"score": sample.pred_score, "map": sample.get("pred_map"), "embedding": sample.get("embedding")}
        outputs |= sample.pred_variants
        arrays = {name: tensor.cpu().numpy() for name, tensor in outputs.items() if tensor is not None}
        image = packed["inputs"]
        is_deferred = isinstance(image, DeferredImage)
        sharpness = (
            _measure_deferred_sharpness(image) if is_deferred else measure_sharpness(image.permute(1, 2, 0).numpy())
        )
        arrays["sharpness"] = np.array([sharpness])
        predictions.append((validate_outputs(arrays), sample.get("notes", ())))
    return predictions


@lru_cache(maxsize=10_000)
def _measure_deferred_sharpness(image: DeferredImage) -> float:
    """Each fold of a cross-validation needs it."""
    return measure_sharpness(image.load_pixels())
