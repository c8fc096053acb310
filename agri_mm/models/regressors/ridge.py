"""Ridge regression in closed form, on an image's pooled features and on measured covariates."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from agri_mm.evaluation.functional.sums import IndexedSums, reconcile_sums

_INTERCEPT_VARIANCE = 10.0  # The prior of the intercept, relative to that of all features together.
_VARIANCE_FLOOR = 1e-4


class RidgeRegression(nn.Module):
    """Features (batch, in_channels) and covariates (batch, covariate_count) -> (batch, targets), in the labels' units.

    Inputs are standardized. A target without negative labels is fitted on its square root, since the errors of masses
    and counts grow with their value. The held-out variance is added after squaring, which keeps the mean unbiased.

    Args:
        in_channels: The number of features.
        target_count: The number of outputs.
        covariate_count: The number of covariates.
        sums: The targets that must add up.
        penalties: The candidates for the penalty, relative to the mean of the Gram matrix's diagonal. Each target gets
            the one with the lowest error when each training group is left out in turn.
        covariate_weight: The prior variance of all covariates together, relative to that of all features.
    """

    mean: Tensor
    weight: Tensor
    bias: Tensor
    is_root: Tensor
    variance: Tensor

    def __init__(
        self,
        in_channels: int,
        target_count: int,
        covariate_count: int = 0,
        sums: IndexedSums = (),
        penalties: Sequence[float] = (0.1, 0.2, 0.5, 1, 3, 10),
        covariate_weight: float = 0.5,
    ) -> None:
        super().__init__()
        self.sums = sums
        self.penalties = penalties
        self.covariate_weight = covariate_weight
        self.register_buffer("mean", torch.zeros(in_channels + covariate_count))
        self.register_buffer("weight", torch.zeros(in_channels + covariate_count, target_count))
        for name in ("bias", "is_root", "variance"):
            self.register_buffer(name, torch.zeros(target_count))

    def fit(self, features: Tensor, covariates: Tensor, labels: Tensor, groups: Sequence[str]) -> None:
        """Fit to one row for each image. A label may be NaN, and `covariates` may have no columns."""
        features, covariates, labels = (tensor.cpu().double() for tensor in (features, covariates, labels))
        feature_scale = ((features.var(dim=0, correction=0) + _VARIANCE_FLOOR) * features.shape[1]).rsqrt()
        deviations = (covariates - covariates.mean(dim=0)).square().mean(dim=0).sqrt()
        covariate_gain = (self.covariate_weight / max(covariates.shape[1], 1)) ** 0.5
        scale = torch.cat([feature_scale, torch.where(deviations > 1e-9, covariate_gain / deviations, 0)])
        inputs = torch.cat([features, covariates], dim=1)
        self.mean.copy_(inputs.mean(dim=0))
        inputs = (inputs - inputs.mean(dim=0)) * scale
        gram = inputs @ inputs.T + _INTERCEPT_VARIANCE
        for index, column in enumerate(labels.T):
            rows = (~column.isnan()).nonzero()[:, 0]
            is_root = bool(column[rows].min() >= 0)
            values = column[rows].sqrt() if is_root else column[rows]
            solutions = [
                _solve_dual(gram[rows][:, rows], values - values.mean(), penalty, np.array(groups)[rows.numpy()])
                for penalty in self.penalties
            ]
            coefficients, variance = min(solutions, key=lambda solution: solution[1])
            self.weight[:, index] = coefficients @ inputs[rows] * scale
            self.bias[index] = values.mean() + _INTERCEPT_VARIANCE * coefficients.sum()
            self.is_root[index] = is_root
            self.variance[index] = variance

    def forward(self, features: Tensor, covariates: Tensor | None = None) -> Tensor:
        inputs = features if covariates is None else torch.cat([features, covariates.to(features)], dim=1)
        # A matrix product would lose precision under autocast and INT8 quantization.
        linear = ((inputs.float() - self.mean)[:, :, None] * self.weight).sum(dim=1) + self.bias
        predicted = torch.where(self.is_root > 0, linear.clamp(min=0).square() + self.variance, linear)
        if not self.sums:
            return predicted
        return torch.stack(reconcile_sums(predicted.unbind(dim=1), self.sums, range(len(self.bias))), dim=1)


def _solve_dual(gram: Tensor, values: Tensor, penalty: float, groups: np.ndarray) -> tuple[Tensor, float]:
    """Return the dual coefficients, and the mean squared error of leaving out each group in turn."""
    inverse = torch.linalg.inv(gram + penalty * torch.eye(len(gram), dtype=gram.dtype))
    coefficients = inverse @ values
    if len(set(groups)) < 2:
        groups = np.arange(len(groups))
    # A group's held-out residuals follow from its block of the inverse, without another fit.
    squared_error = 0.0
    for group in np.unique(groups):
        rows = np.flatnonzero(groups == group)
        squared_error += np.square(
            np.linalg.solve(inverse.numpy()[np.ix_(rows, rows)], coefficients.numpy()[rows])
        ).sum()
    return coefficients, float(squared_error) / len(values)
