"""Heads that predict non-negative component masses, and derive the other targets as their sums."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.errors import UserError
from agri_mm.models.heads.regression import FeatureMaps, OptSampleList, RegressionHead, average_feature_maps
from agri_mm.models.layers.metadata import MetadataInjection
from agri_mm.models.layers.mlp import build_mlp
from agri_mm.registry import MODELS

Sums = dict[str, Sequence[str]]
# Maximum median absolute difference between a sum's label and its components', as a fraction of the sum's mean.
SUM_TOLERANCE = 0.05


class AdditiveHead(RegressionHead):
    """The base class of heads that predict components and sum them into targets.

    A sum may contain other sums. A sum with none of its terms in `targets` is treated as a component.
    The buffer `recipe` (targets, components) holds each target's coefficients.

    Args:
        targets: Names of the outputs, in order.
        sums: The terms of each target that is a sum, such as `{"total": ["leaf", "stem"]}`.
        losses: Loss configs by name. The default is HuberLoss. Entries set to None are skipped.
    """

    recipe: Tensor

    def __init__(self, targets: Sequence[str], sums: Sums | None, losses: dict[str, dict | None] | None) -> None:
        super().__init__(targets, losses)
        sums = {name: terms for name, terms in (sums or {}).items() if name in targets and set(terms) & set(targets)}
        self.component_names = [name for name in targets if name not in sums]
        coefficients = dict(zip(self.component_names, torch.eye(len(self.component_names)), strict=True))
        try:
            topological_order = list(TopologicalSorter(sums).static_order())
        except CycleError as error:
            raise UserError(f"model.head.sums has a cycle: {', '.join(error.args[1])}.") from None
        for name in topological_order:
            if name not in targets:
                raise UserError(
                    f'model.head.sums refers to "{name}", which is not in targets={list(targets)}. '
                    "A sum needs all of its terms as targets, or none."
                )
            if name in sums:
                coefficients[name] = torch.stack([coefficients[term] for term in sums[name]]).sum(dim=0)
        self.register_buffer("recipe", torch.stack([coefficients[name] for name in targets]), persistent=False)

    def sum_components(self, components: Tensor) -> Tensor:
        """(..., components) -> (..., targets). A matrix product would lose precision under autocast."""
        return (components[..., None, :] * self.recipe).sum(dim=-1)

    def select_component_labels(self, labels: Tensor) -> Tensor:
        """(images, targets) -> (images, components)."""
        return labels[:, [self.targets.index(name) for name in self.component_names]]

    def fit(self, labels: Tensor, columns: Sequence[dict[str, str]]) -> None:
        """Raise UserError if labels are negative or inconsistent with `sums`."""
        hint = "Correct the labels or model.head.sums, and keep model.scaling=None."
        for name, target_labels, is_term in zip(self.targets, labels.T, self.recipe.bool(), strict=True):
            if (target_labels < 0).any():
                raise UserError(f'"{name}" has negative labels, but this head predicts non-negative masses. {hint}')
            component_sums = self.select_component_labels(labels)[:, is_term].sum(dim=1)
            difference = (component_sums - target_labels).abs().nanmedian()
            if difference > SUM_TOLERANCE * target_labels.nanmean():
                raise UserError(
                    f'The labels of "{name}" differ from the sum of their components by a median of {difference:.3g}. '
                    f"{hint}"
                )


@MODELS.register_module()
class CompositionalHead(AdditiveHead):
    """Global average pooling, and an MLP with a softplus for each component (Mandal, arXiv:2603.07819, Eq. 3).

    Args:
        in_channels: Channels of the feature maps.
        targets: Names of the outputs, in order.
        sums: The terms of each target that is a sum, such as `{"total": ["leaf", "stem"]}`.
        losses: Loss configs by name. The default is HuberLoss. Entries set to None are skipped.
        hidden: Hidden size of the MLP.
        dropout: Dropout probability in the MLP.
        metadata: Arguments of `MetadataInjection`, to train on table columns too. "score" is predicted without
            metadata, as in deployment, and the variant "with_metadata" with it.
    """

    def __init__(
        self,
        in_channels: int,
        targets: Sequence[str] = ("mass",),
        sums: Sums | None = None,
        losses: dict[str, dict | None] | None = None,
        hidden: int = 512,
        dropout: float = 0.2,
        metadata: dict | None = None,
    ) -> None:
        super().__init__(targets, sums, losses)
        self.metadata = MetadataInjection(in_channels, **metadata) if metadata else None
        self.mlps = nn.ModuleList(build_mlp(in_channels, hidden, 1, dropout) for _ in self.component_names)

    def fit(self, labels: Tensor, columns: Sequence[dict[str, str]]) -> None:
        super().fit(labels, columns)
        if self.metadata:
            self.metadata.validate_rows(columns)

    def forward(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> Tensor:
        features = average_feature_maps(feature_maps)
        if self.metadata:
            rows = [sample.get("columns", {}) for sample in data_samples] if data_samples else None
            features = self.metadata(features, rows)
        logits = torch.cat([mlp(features) for mlp in self.mlps], dim=1)
        return self.sum_components(F.softplus(logits.float()))

    def predict(self, feature_maps: FeatureMaps, data_samples: OptSampleList = None) -> dict[str, Tensor]:
        predictions = {"score": self(feature_maps)}
        if self.metadata:
            predictions["with_metadata"] = self(feature_maps, data_samples)
        return predictions
