"""A multi-view, multi-target image regressor: backbones, an optional fusion block and a head."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch
from mmengine.model import BaseModel
from mmpretrain.structures import DataSample
from torch import Tensor

from agri_mm.errors import UserError
from agri_mm.evaluation.functional.sums import index_sums
from agri_mm.fileio.covariates import parse_covariates
from agri_mm.models.heads.feature_batch import CompactFeatures, EncodedMaps, FeatureBatch
from agri_mm.models.heads.regression import FeatureMaps, OptSampleList, average_feature_maps
from agri_mm.models.regressors.feature_memory import FEATURE_MEMORY
from agri_mm.models.regressors.ridge import RidgeRegression
from agri_mm.registry import MODELS
from agri_mm.structures.regression import DeferredImage

# Deferred images need a wholly frozen `TimmBackbone`, and no depth.
type Inputs = Tensor | Sequence[DeferredImage]

_FLIP_DIMS = {"horizontal": (-1,), "vertical": (-2,), "diagonal": (-2, -1)}


@MODELS.register_module()
class Regressor(BaseModel):
    """(batch, 3, H, views x W), with optional depth as a fourth channel -> (batch, targets).

    Labels are read from each sample's `gt_score`, with NaN for a missing one, and predictions are set as `pred_score`.
    Both are in the labels' units. Predictions of a target with no negative training label are clamped at zero.

    Args:
        head: Config of a `RegressionHead`. It may be omitted if there is a `ridge`.
        backbone: Config of the backbone that all RGB views share. Its last output is used.
        depth_backbone: The same for depth. Its feature maps follow the RGB ones.
        fusion: Config of a block that takes all feature maps, and returns a tuple of feature maps.
        targets: Names of the outputs, in order.
        views: Number of equal-width views concatenated horizontally in the input.
        scaling: Label normalization for the head. "range" maps the training labels to [0, 1], "standard" to mean 0 and
            standard deviation 1, and None disables it.
        test_flips: Test-time flips of each view, whose predictions are averaged with the unflipped one: any of
            "horizontal", "vertical" and "diagonal".
        data_preprocessor: Arguments of `RegressionPreprocessor`.
        init_cfg: MMEngine's initialization config.
        ridge: Options of a `RidgeRegression` on the backbone's embedding, which `FitRidgeHook` fits. With a head too,
            the prediction is the mean of both.
        covariates: The table columns that `ridge` takes as further inputs.
    """

    offset: Tensor
    scale: Tensor
    floor: Tensor

    def __init__(
        self,
        head: dict | None = None,
        backbone: dict | None = None,
        depth_backbone: dict | None = None,
        fusion: dict | None = None,
        targets: Sequence[str] = ("mass",),
        views: int = 1,
        scaling: str | None = "range",
        test_flips: Sequence[str] = (),
        data_preprocessor: dict | None = None,
        init_cfg: dict | None = None,
        ridge: dict | None = None,
        covariates: Sequence[str] = (),
    ) -> None:
        super().__init__(MODELS.build({"type": "RegressionPreprocessor", **(data_preprocessor or {})}), init_cfg)
        if scaling not in ("range", "standard", None):
            raise UserError(f'model.scaling={scaling!r} is not supported. Use "range", "standard" or None.')
        if not set(test_flips) <= set(_FLIP_DIMS):
            raise UserError(f"model.test_flips={test_flips!r} is not supported. Use any of {', '.join(_FLIP_DIMS)}.")
        if ridge is None and not head:
            raise UserError("A Regressor needs model.head, model.ridge or both.")
        if ridge is None and covariates:
            raise UserError("--covariate needs a config with model.ridge, such as traits/laptop or pasture/laptop.")
        self.targets = list(targets)
        self.covariates = list(covariates)
        self.views = views
        self.scaling = scaling
        self.test_flips = list(test_flips)
        self.backbone = backbone and MODELS.build(backbone)
        self.depth_backbone = depth_backbone and MODELS.build(depth_backbone)
        self.fusion = fusion and MODELS.build(fusion)
        self.head: Any = head and MODELS.build({**head, "targets": self.targets})
        self.ridge = None if ridge is None else self._build_ridge(ridge, (head or {}).get("sums"))
        self.register_buffer("offset", torch.zeros(len(targets)))
        self.register_buffer("scale", torch.ones(len(targets)))
        self.register_buffer("floor", torch.full((len(targets),), -torch.inf))

    def fit(self, labels: Tensor, columns: Sequence[dict[str, str]] = ()) -> None:
        """Fit the label normalization and the head's statistics to the training set.

        Args:
            labels: (images, targets), with NaN for a missing label.
            columns: Each image's table row.
        """
        labels = labels.to(self.offset)
        for index, target_labels in enumerate(labels.T):
            values = target_labels[~target_labels.isnan()]
            self.floor[index] = 0 if values.min() >= 0 else -torch.inf
            if self.scaling is None:
                continue
            if self.scaling == "range":
                self.offset[index] = values.min()
                scale = values.max() - values.min()
            else:
                self.offset[index] = values.mean()
                scale = values.std(correction=0)
            self.scale[index] = scale if scale > 0 else 1
        if self.head:
            self.head.fit((labels - self.offset) / self.scale, columns)

    def forward(self, inputs: Inputs, data_samples: OptSampleList = None, mode: str = "tensor") -> Any:
        """Return a dict of losses for `mode="loss"`, data samples for "predict", and otherwise (batch, targets)."""
        if mode == "loss":
            labels = torch.stack([sample.gt_score for sample in data_samples or ()]).to(self.offset)
            return self.head.loss(self.extract_feat(inputs), (labels - self.offset) / self.scale, data_samples)
        if mode == "predict":
            return self.predict(inputs, data_samples)
        if self.ridge is not None:
            return self.predict_from_features(self.extract_flip_features(inputs), data_samples)["score"]
        return self._denormalize(self.head(self.extract_feat(inputs), data_samples))

    def extract_feat(self, inputs: Inputs, fused: bool = True) -> FeatureMaps:
        """Return the RGB and depth feature maps of each view, passed through the fusion block if `fused`."""
        feature_maps = self._encode_inputs(inputs) if isinstance(inputs, Tensor) else self._get_stored_features(inputs)
        return self._apply_fusion(feature_maps) if fused else feature_maps

    def extract_flip_features(self, inputs: Inputs) -> Iterator[FeatureMaps]:
        """Yield the unfused feature maps of the unflipped inputs, then those of each of `test_flips`."""
        for dims in self._get_test_flip_dims():
            if isinstance(inputs, Tensor):
                flipped: Inputs = self._flip_views(inputs, dims)
            else:
                flipped = [replace(image, flip_dims=image.flip_dims ^ set(dims)) for image in inputs]
            yield self.extract_feat(flipped, fused=False)

    def predict_from_features(
        self, maps_by_flip: Iterable[FeatureMaps], data_samples: OptSampleList = None, covariates: Tensor | None = None
    ) -> dict[str, Tensor]:
        """Apply the fusion block and the head, and average over the flips.

        Args:
            maps_by_flip: The output of `extract_flip_features`.
            data_samples: Passed to the head.
            covariates: (batch, covariates). By default they are read from `data_samples`.

        Returns:
            "score" and the head's other predictions by name, of which all except "map" are converted to the labels'
            units, and "embedding" (batch, channels), which describes each image.
        """
        embeddings = []
        flip_outputs = []
        for dims, feature_maps in zip(self._get_test_flip_dims(), maps_by_flip, strict=True):
            embeddings.append(self._pool_features(feature_maps))
            output = self.head.predict(self._apply_fusion(feature_maps), data_samples) if self.head else {}
            if "map" in output:
                output = output | {"map": self._flip_views(output["map"], dims)}
            flip_outputs.append(output)
        means = {
            key: torch.stack([output[key].float() for output in flip_outputs]).mean(dim=0) for key in flip_outputs[0]
        }
        outputs = {key: value if key == "map" else self._denormalize(value) for key, value in means.items()}
        outputs["embedding"] = torch.stack(embeddings).mean(dim=0)
        if self.ridge is None:
            return outputs
        if covariates is None and self.covariates:
            covariates = self.collect_covariates(data_samples or ())
        score = self.ridge(outputs["embedding"], covariates)
        if self.head:
            score = (score + outputs["score"]) / 2
        if "map" in outputs:  # Each map still sums to its prediction.
            outputs["map"] = outputs["map"] * (score / outputs["score"].clamp(min=1e-20))[..., None, None]
        return outputs | {"score": score}

    def compute_embedding(self, maps_by_flip: Iterable[FeatureMaps]) -> Tensor:
        """Return the "embedding" of `predict_from_features`, without running the head."""
        return torch.stack(list(map(self._pool_features, maps_by_flip))).mean(dim=0)

    def collect_covariates(self, data_samples: Sequence[DataSample]) -> Tensor:
        """Return (batch, covariates) from each sample's table row."""
        return torch.tensor([parse_covariates(sample.get("columns", {}), self.covariates) for sample in data_samples])

    def predict(self, inputs: Inputs, data_samples: OptSampleList = None) -> list[DataSample]:
        """Return data samples with `pred_score`, `pred_variants`, `embedding` and, if there is a map, `pred_map`."""
        variants = self.predict_from_features(self.extract_flip_features(inputs), data_samples)
        scores = variants.pop("score")
        embeddings = variants.pop("embedding")
        spatial_maps = variants.pop("map", None)
        samples = list(data_samples or (DataSample() for _ in inputs))
        for index, sample in enumerate(samples):
            sample.set_pred_score(scores[index])
            sample.embedding = embeddings[index]
            sample.pred_variants = {key: value[index] for key, value in variants.items()}
            if spatial_maps is not None:
                sample.pred_map = spatial_maps[index]
        return samples

    def _build_ridge(self, options: dict, sums: dict | None) -> RidgeRegression:
        if not (channel_count := getattr(self.backbone, "embedding_channels", 0)):
            raise UserError("model.ridge needs a TimmBackbone as model.backbone. Set model.ridge=None for another one.")
        indexed_sums = index_sums(self.targets, sums)
        return RidgeRegression(channel_count, len(self.targets), len(self.covariates), indexed_sums, **options)

    def _pool_features(self, feature_maps: FeatureMaps) -> Tensor:
        """Return the first backbone's block statistics, or else the mean of its unfused maps."""
        statistics = getattr(feature_maps, "statistics", None)
        return (average_feature_maps(feature_maps[: self.views]) if statistics is None else statistics).float()

    def _encode_inputs(self, inputs: Tensor) -> EncodedMaps:
        feature_maps = EncodedMaps()
        for backbone, channels in ((self.backbone, slice(3)), (self.depth_backbone, slice(3, None))):
            if not backbone:
                continue
            images = inputs[:, channels]
            view_batch = torch.cat(images.chunk(self.views, dim=3)) if self.views > 1 else images
            outputs = backbone(view_batch.contiguous(memory_format=torch.channels_last))
            if getattr(backbone, "statistics_blocks", 0) and not feature_maps:
                feature_maps.statistics = torch.stack(outputs[0].chunk(self.views)).mean(dim=0)
            feature_maps += (outputs if isinstance(outputs, Tensor) else outputs[-1]).chunk(self.views)
        return feature_maps

    def _get_stored_features(self, images: Sequence[DeferredImage]) -> FeatureBatch:
        """Return the backbone's features from memory, and load and encode the images that it lacks."""
        backbone: Any = self.backbone
        preprocessor: Any = self.data_preprocessor
        device = self.offset.device
        normalization = preprocessor.mean.tolist(), preprocessor.std.tolist()
        FEATURE_MEMORY.select_backbone((backbone.get_feature_key(device), backbone.class_token, normalization))
        batch = []
        for image in images:
            key = image.key, image.flip_dims
            if (features := FEATURE_MEMORY.get(key)) is None:
                pixels = self._flip_views(torch.from_numpy(image.load_pixels()).permute(2, 0, 1), (*image.flip_dims,))
                view_maps = self._encode_inputs(preprocessor({"inputs": [pixels]})["inputs"])
                feature_map = torch.cat(view_maps, dim=3) if self.views > 1 else view_maps[0]
                statistics = None if view_maps.statistics is None else view_maps.statistics[0]
                features = CompactFeatures.from_feature_map(feature_map[0], statistics)
                FEATURE_MEMORY.put(key, features)
            batch.append(features)
        return FeatureBatch(batch, self.views, device)

    def _apply_fusion(self, feature_maps: FeatureMaps) -> FeatureMaps:
        return self.fusion(*feature_maps) if self.fusion else feature_maps

    def _get_test_flip_dims(self) -> list[tuple[int, ...]]:
        return [(), *(_FLIP_DIMS[name] for name in self.test_flips)]

    def _flip_views(self, images: Tensor, dims: tuple[int, ...]) -> Tensor:
        return torch.cat([view.flip(dims) for view in images.chunk(self.views, dim=-1)], dim=-1) if dims else images

    def _denormalize(self, normalized: Tensor) -> Tensor:
        return torch.maximum(normalized * self.scale + self.offset, self.floor)
