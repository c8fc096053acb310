"""The interface of regression heads, and a linear head."""

from collections.abc import Sequence

import torch
from mmengine.model import BaseModule
from mmpretrain.structures import DataSample
from torch import Tensor, nn

from agri_mm.models.heads.feature_batch import FeatureBatch
from agri_mm.registry import MODELS

FeatureMaps = Sequence[Tensor]
OptSampleList = Sequence[DataSample] | None


class RegressionHead(BaseModule):
    """One feature map (batch, channels, h, w) for each view -> (batch, targets). Subclasses implement `forward`.

    Args:
        targets: Names of the outputs, in order. `Regressor` passes them.
        losses: Loss configs by name. The default is HuberLoss. Entries set to None are skipped.
    """

    #: The layers whose rows are grouped by target. Fine-tuning on other targets keeps the rows of shared targets.
    output_layers: tuple[str, ...] = ()

    def __init__(self, targets: Sequence[str], losses: dict[str, dict | None] | None = None) -> None:
        super().__init__()
        self.targets = list(targets)
        configs = {"huber": dict(type="HuberLoss")} if losses is None else losses
        self.losses = nn.ModuleDict({name: MODELS.build(config) for name, config in configs.items() if config})

    def fit(self, labels: Tensor, columns: Sequence[dict[str, str]]) -> None:
        """Compute statistics of the training set before the first step. Store them in buffers, so they are saved.

        Args:
            labels: (images, targets), with NaN for a missing label.
            columns: Each image's table row.
        """

    def loss(self, feature_maps: FeatureMaps, labels: Tensor, data_samples: OptSampleList = None) -> dict[str, Tensor]:
        """Return the losses against `labels` (batch, targets)."""
        return self.compute_losses(self(feature_maps, data_samples), labels)

    def compute_losses(self, predictions: Tensor, labels: Tensor) -> dict[str, Tensor]:
        """Apply each configured loss, keyed as `loss_NAME`."""
        return {f"loss_{name}": loss(predictions, labels) for name, loss in self.losses.items()}

    def predict(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> dict[str, Tensor]:
        """Return the prediction as "score". A head may add variants, and a "map" (batch, targets, h, views x w)."""
        return {"score": self(feature_maps, data_samples)}


def average_feature_maps(feature_maps: FeatureMaps) -> Tensor:
    """Average the feature maps over all positions and views, to (batch, channels)."""
    if isinstance(feature_maps, FeatureBatch):
        return feature_maps.means
    return torch.stack([view.mean(dim=(2, 3)) for view in feature_maps]).mean(dim=0)


def project_patches(feature_maps: FeatureMaps, weight: Tensor) -> Tensor:
    """Apply `weight` (batch, outputs, channels) to each patch, which gives (batch, outputs, h, views x w)."""
    if isinstance(feature_maps, FeatureBatch):
        return feature_maps.project_patches(weight)
    features = torch.cat(list(feature_maps), dim=3) if len(feature_maps) > 1 else feature_maps[0]
    return (weight @ features.flatten(2)).unflatten(2, features.shape[2:])


@MODELS.register_module()
class LinearHead(RegressionHead):
    """Global average pooling and one Linear layer.

    Args:
        in_channels: Channels of the feature maps.
        targets: Names of the outputs, in order.
        losses: Loss configs by name. The default is HuberLoss. Entries set to None are skipped.
        standardise: Standardize each feature by its cumulative training statistics, which suits a frozen backbone.
    """

    output_layers = ("linear",)

    def __init__(
        self,
        in_channels: int,
        targets: Sequence[str] = ("mass",),
        losses: dict[str, dict | None] | None = None,
        standardise: bool = False,
    ) -> None:
        super().__init__(targets, losses)
        self.norm = nn.BatchNorm1d(in_channels, affine=False, momentum=None) if standardise else nn.Identity()
        self.linear = nn.Linear(in_channels, len(targets))
        if standardise:
            nn.init.zeros_(self.linear.weight)

    def fit(self, labels: Tensor, columns: Sequence[dict[str, str]]) -> None:
        if isinstance(self.norm, nn.BatchNorm1d):
            self.norm.reset_running_stats()  # Initial weights carry the statistics of another dataset.

    def forward(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> Tensor:
        return self.linear(self.norm(average_feature_maps(feature_maps)))
