"""CIDR-MobileNet's multi-branch distribution regression head."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from agri_mm.models.heads.regression import FeatureMaps, OptSampleList, RegressionHead, average_feature_maps
from agri_mm.registry import MODELS


@MODELS.register_module()
class MDBRHead(RegressionHead):
    """A gated sum of a global, a local and a binned estimate, plus a linear residual (Eq. 4 to 7).

    The bins cover [0, 1], so the regressor's `scaling` should be "range". Each target has separate outputs.

    Args:
        in_channels: Channels of the feature maps.
        targets: Names of the outputs, in order.
        losses: Loss configs by name. The default is HuberLoss. Entries set to None are skipped.
        hidden: Hidden size of the global branch.
        bins: Number of bins of the distribution branch.
    """

    output_layers = ("global_branch.2", "local_branch", "bin_logits", "gate", "residual")

    def __init__(
        self,
        in_channels: int,
        targets: Sequence[str] = ("mass",),
        losses: dict[str, dict | None] | None = None,
        hidden: int = 128,
        bins: int = 20,
    ) -> None:
        super().__init__(targets, losses)
        target_count = len(targets)
        self.global_branch = nn.Sequential(nn.Linear(in_channels, hidden), nn.ReLU(), nn.Linear(hidden, target_count))
        self.local_filter = nn.Sequential(
            nn.Conv2d(in_channels, in_channels, 3, padding=1, groups=in_channels, bias=False),
            nn.BatchNorm2d(in_channels),
            nn.ReLU(),
        )
        self.local_branch = nn.Linear(in_channels, target_count)
        self.bin_logits = nn.Linear(in_channels, target_count * bins)
        self.gate = nn.Linear(in_channels, target_count * 3)
        self.residual = nn.Linear(in_channels, target_count)
        self.register_buffer("centres", (torch.arange(bins) + 0.5) / bins, persistent=False)

    def forward(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> Tensor:
        pooled = average_feature_maps(feature_maps)
        per_target_shape = (len(self.targets), -1)
        local_estimate = self.local_branch(average_feature_maps([self.local_filter(view) for view in feature_maps]))
        binned_estimate = self.bin_logits(pooled).unflatten(1, per_target_shape).softmax(dim=2) @ self.centres
        branches = torch.stack([self.global_branch(pooled), local_estimate, binned_estimate], dim=2)
        weights = self.gate(pooled).unflatten(1, per_target_shape).softmax(dim=2)
        return (weights * branches).sum(dim=2) + self.residual(pooled)
