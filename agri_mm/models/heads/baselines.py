"""Baseline regression heads."""

from collections.abc import Sequence

import torch
from mmengine.model import ModuleList
from torch import Tensor

from agri_mm.models.heads.regression import FeatureMaps, OptSampleList, RegressionHead, average_feature_maps
from agri_mm.models.layers.mlp import build_mlp
from agri_mm.registry import MODELS


@MODELS.register_module()
class MedianHead(RegressionHead):
    """Predict the median of the training labels for every image.

    Args:
        targets: Names of the outputs, in order.
    """

    median: Tensor

    def __init__(self, targets: Sequence[str] = ("mass",)) -> None:
        super().__init__(targets)
        self.register_buffer("median", torch.zeros(len(targets)))

    def fit(self, labels: Tensor, columns: Sequence[dict[str, str]]) -> None:
        self.median.copy_(labels.nanquantile(0.5, dim=0))

    def forward(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> Tensor:
        return self.median.expand(feature_maps[0].shape[0], -1)


@MODELS.register_module()
class BlendHead(RegressionHead):
    """A weighted sum of heads, each with its own backbone. The regressor's backbone must be `Identity`.

    Args:
        members: A `dict(weight=..., backbone=..., head=...)` for each member.
        targets: Names of the outputs, in order.
    """

    def __init__(self, members: Sequence[dict], targets: Sequence[str] = ("mass",)) -> None:
        super().__init__(targets)
        self.weights = [member["weight"] for member in members]
        self.backbones = ModuleList(MODELS.build(member["backbone"]) for member in members)
        self.heads = ModuleList(MODELS.build({**member["head"], "targets": targets}) for member in members)

    def fit(self, labels: Tensor, columns: Sequence[dict[str, str]]) -> None:
        for head in self.heads:
            head.fit(labels, columns)

    def forward(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> Tensor:
        weighted_predictions = []
        for weight, backbone, head in zip(self.weights, self.backbones, self.heads, strict=True):
            member_maps = [backbone(view)[-1] for view in feature_maps]
            weighted_predictions.append(weight * head(member_maps, data_samples))
        return torch.stack(weighted_predictions).sum(dim=0)


@MODELS.register_module()
class MLPHead(RegressionHead):
    """Global average pooling and an MLP, with an unconstrained output for each target.

    Args:
        in_channels: Channels of the feature maps.
        targets: Names of the outputs, in order.
        losses: Loss configs by name. The default is HuberLoss. Entries set to None are skipped.
        hidden: Hidden size of the MLP.
        dropout: Dropout probability in the MLP.
    """

    output_layers = ("mlp.3",)

    def __init__(
        self,
        in_channels: int,
        targets: Sequence[str] = ("mass",),
        losses: dict[str, dict | None] | None = None,
        hidden: int = 512,
        dropout: float = 0.2,
    ) -> None:
        super().__init__(targets, losses)
        self.mlp = build_mlp(in_channels, hidden, len(targets), dropout)

    def forward(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> Tensor:
        return self.mlp(average_feature_maps(feature_maps))
