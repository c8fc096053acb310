"""A head that learns a spatial map of masses from image-level labels."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.models.heads.compositional import AdditiveHead, Sums
from agri_mm.models.heads.regression import FeatureMaps, OptSampleList, average_feature_maps, project_patches
from agri_mm.registry import MODELS

# The initial input of the softplus, large enough to be in its nearly linear range.
_SOFTPLUS_OFFSET = 3.0


@MODELS.register_module()
class DensityHead(AdditiveHead):
    """Predict each component's mass in each patch, and sum over the patches.

    A patch's amount is the softplus of a linear function of its features. At initialization, the mean training mass
    is distributed uniformly over the patches, so labels may be in any unit.

    The buffers are `unit`, each component's mean training label; `moments`, the running mean and mean square of the
    features; and `seen`, the number of images that have updated `moments`.

    Args:
        in_channels: Channels of the feature maps.
        targets: Names of the outputs, in order.
        sums: The terms of each target that is a sum, such as `{"total": ["leaf", "stem"]}`.
        losses: Loss configs by name. The default is HuberLoss. Entries set to None are skipped.
        exponent: An image's mass is proportional to this power of its mean amount, and is distributed over patches in
            proportion to their amounts. At 1, patches are independent. At 2, a denser sward is also modelled as taller.
        dropout: Fraction of feature channels dropped for a whole image in training, which acts as a ridge penalty.
            Elementwise dropout would have no effect, since the sum over patches averages its noise out.
        mix: Predict one amount for each patch, and divide it among the components by a softmax. The total then has its
            own weights, so that confusing two components does not change it.
        penalty: Ridge penalty on the weights. It is divided by the number of training images, like a prior.
        mean_mass: If set, masses are scaled for the losses so that the mean total training mass equals this value.
            Training, including the relative weight of `penalty`, is then independent of the labels' unit.
    """

    unit: Tensor
    seen: Tensor
    moments: Tensor

    def __init__(
        self,
        in_channels: int,
        targets: Sequence[str] = ("mass",),
        sums: Sums | None = None,
        losses: dict[str, dict | None] | None = None,
        exponent: float = 1.0,
        dropout: float = 0.0,
        mix: bool = False,
        penalty: float = 0.0,
        mean_mass: float | None = None,
    ) -> None:
        super().__init__(targets, sums, losses)
        self.exponent = exponent
        self.dropout = nn.Dropout(dropout)
        self.mix = mix
        self.penalty = penalty
        self.mean_mass = mean_mass
        self.image_count = 1
        # With `mix`, an extra last output predicts the total amount.
        output_count = len(self.component_names) + int(mix)
        self.weight = nn.Parameter(torch.zeros(output_count, in_channels))
        self.bias = nn.Parameter(torch.zeros(output_count, 1))
        self.register_buffer("unit", torch.ones(len(self.component_names)))
        self.register_buffer("seen", torch.zeros(()))
        self.register_buffer("moments", torch.stack([torch.zeros(in_channels), torch.ones(in_channels)]))

    def fit(self, labels: Tensor, columns: Sequence[dict[str, str]]) -> None:
        super().fit(labels, columns)
        self.unit.copy_(self.select_component_labels(labels).nanmean(dim=0))
        self.image_count = len(labels)

    def loss(self, feature_maps: FeatureMaps, labels: Tensor, data_samples: OptSampleList = None) -> dict[str, Tensor]:
        factor = self.mean_mass / self.unit.sum().clamp(min=1e-30) if self.mean_mass else 1
        losses = self.compute_losses(factor * self(feature_maps), factor * labels)
        if self.penalty:
            losses["loss_penalty"] = self.penalty / self.image_count * self.weight.square().sum()
        return losses

    def predict_patch_masses(self, feature_maps: FeatureMaps) -> Tensor:
        """Return (batch, h, views x w, targets)."""
        image_features = average_feature_maps(feature_maps)
        if self.training:
            self._update_moments(image_features.detach().float())
        mean, mean_square = self.moments
        # Standardization and dropout are folded into the weights, which is equivalent and cheaper than per patch.
        scale = ((mean_square - mean**2).clamp(min=0) + 1e-4).rsqrt()
        weight = self.weight * self.dropout(scale.expand(image_features.shape[0], 1, -1))
        projections = project_patches(feature_maps, weight)
        logits = projections.flatten(2).float() - weight @ mean[:, None] + self.bias
        unit = self.unit[:, None]
        if self.mix:
            unit = unit.sum() * (logits[:, :-1] + unit.clamp(min=1e-30).log()).softmax(dim=1)
            logits = logits[:, -1:]
        amounts = F.softplus(logits + _SOFTPLUS_OFFSET) / math.log1p(math.exp(_SOFTPLUS_OFFSET))
        relative_masses = amounts * amounts.mean(dim=2, keepdim=True) ** (self.exponent - 1) / amounts.shape[2]
        return self.sum_components((relative_masses * unit).mT).unflatten(1, projections.shape[2:])

    def _update_moments(self, image_features: Tensor) -> None:
        """Update the running mean and mean square. Per-batch statistics, as in batch norm, would be too noisy."""
        self.seen += len(image_features)
        moments = torch.stack([image_features.mean(dim=0), image_features.square().mean(dim=0)])
        self.moments.lerp_(moments, (len(image_features) / self.seen).clamp(min=0.01))

    def forward(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> Tensor:
        return self.predict_patch_masses(feature_maps).sum(dim=(1, 2))

    def predict(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> dict[str, Tensor]:
        masses = self.predict_patch_masses(feature_maps)
        return {"score": masses.sum(dim=(1, 2)), "map": masses.permute(0, 3, 1, 2)}
