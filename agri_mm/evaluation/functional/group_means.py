"""Group means and their differences, from predictions for all samples and measurements of a few.

With measurements this is prediction-powered inference (Angelopoulos et al., Science 382:669) with a fitted weight on
the predictions, which is the regression estimator of double sampling. It is valid however wrong the model is, provided
that the measured samples were chosen at random within each group.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from agri_mm.evaluation.functional.conformal import COVERAGE_PERCENT

CONFIDENCE = 0.95
MIN_GROUP_MEASUREMENTS = 3
MIN_POOLED_MEASUREMENTS = 5

_POOLED_DEGREES_OF_FREEDOM = 2


@dataclass(frozen=True)
class Estimate:
    """A value with its variance, which is NaN if it is unknown, and that variance's degrees of freedom."""

    value: float
    variance: float = math.nan
    degrees_of_freedom: float = math.inf

    @classmethod
    def from_terms(cls, value: float, *terms: tuple[float, float]) -> "Estimate":
        """Sum independent (variance, degrees of freedom) terms, with Welch and Satterthwaite's approximation."""
        variance = sum(variance for variance, _ in terms)
        denominator = sum(variance**2 / degrees for variance, degrees in terms if variance > 0)
        return cls(float(value), float(variance), float(variance**2 / denominator) if denominator else math.inf)

    def subtract(self, other: "Estimate") -> "Estimate":
        terms = [(estimate.variance, estimate.degrees_of_freedom) for estimate in (self, other)]
        return self.from_terms(self.value - other.value, *terms)

    def compute_interval(self) -> tuple[float, float]:
        """Return the bounds of Student's interval at `CONFIDENCE`."""
        from scipy import special  # It is slow to import, and only `--by` needs it.

        quantile = special.stdtrit(min(self.degrees_of_freedom, 1e6), (1 + CONFIDENCE) / 2)
        half_width = float(quantile) * math.sqrt(self.variance)
        return self.value - half_width, self.value + half_width


@dataclass(frozen=True)
class GroupSamples:
    """One target's values for the samples of a group, each (samples,) with NaN where there is none.

    Attributes:
        measured: The labels.
        predicted: The predictions.
        covariate: The predictions that did not depend on any of these labels.
        half_width: Of the prediction intervals.
    """

    measured: np.ndarray
    predicted: np.ndarray
    covariate: np.ndarray
    half_width: np.ndarray

    @property
    def is_measured(self) -> np.ndarray:
        return ~np.isnan(self.measured)


def estimate_group_means(groups: Sequence[GroupSamples]) -> list[tuple[Estimate, str]]:
    """Estimate each group's population mean, so the variance includes that of drawing its samples.

    Returns:
        Each group's estimate, and the name of its method: "measured" if every sample is, "prediction-powered" from
        the group's own measurements, "pooled regression" from those of all groups, or else "model only".
    """
    covariates = [_impute_mean(group.covariate) for group in groups]
    pairs = [
        (covariate[group.is_measured], group.measured[group.is_measured])
        for group, covariate in zip(groups, covariates, strict=True)
    ]
    slope = _fit_common_slope(pairs)
    line = _PooledLine.fit(groups)
    results = []
    for group, covariate in zip(groups, covariates, strict=True):
        if group.is_measured.all():
            results.append((Estimate.from_terms(group.measured.mean(), _compute_mean_term(group.measured)), "measured"))
        elif group.is_measured.sum() >= MIN_GROUP_MEASUREMENTS:
            results.append((_estimate_with_measurements(group, covariate, slope), "prediction-powered"))
        elif line:
            results.append((line.estimate_mean(group), "pooled regression"))
        else:
            results.append((_estimate_from_model(group), "model only"))
    return results


def _impute_mean(values: np.ndarray) -> np.ndarray:
    is_known = ~np.isnan(values)
    return np.where(is_known, values, values[is_known].mean() if is_known.any() else 0)


def _compute_mean_term(values: np.ndarray) -> tuple[float, float]:
    """Return the variance of the mean of `values`, and its degrees of freedom."""
    return (values.var(ddof=1) / len(values), len(values) - 1) if len(values) > 1 else (math.nan, 1)


@dataclass(frozen=True)
class _Slope:
    """Of measured on predicted, within groups.

    Attributes:
        sum_of_squares: Of the predictions that it was fitted to, about their groups' means.
        residual_variance: About the groups' lines, with `degrees_of_freedom`.
    """

    value: float
    sum_of_squares: float
    residual_variance: float
    degrees_of_freedom: int


def _fit_common_slope(pairs: Sequence[tuple[np.ndarray, np.ndarray]]) -> _Slope:
    """Fit one slope to the (predicted, measured) pairs of all groups, each group with its own intercept."""
    centred = [(x - x.mean(), y - y.mean()) for x, y in pairs if len(x) > 1]
    if not centred:
        return _Slope(0, math.inf, math.nan, 0)
    x, y = map(np.concatenate, zip(*centred, strict=True))
    degrees_of_freedom = len(x) - len(centred)
    if x @ x <= 1e-12 * (y @ y) or not x.any():
        return _Slope(0, math.inf, y @ y / degrees_of_freedom, degrees_of_freedom)
    slope = max(x @ y / (x @ x), 0)
    degrees_of_freedom = max(degrees_of_freedom - 1, 1)
    return _Slope(slope, x @ x, np.sum((y - slope * x) ** 2) / degrees_of_freedom, degrees_of_freedom)


def _estimate_with_measurements(group: GroupSamples, covariate: np.ndarray, slope: _Slope) -> Estimate:
    x = covariate[group.is_measured]
    y = group.measured[group.is_measured]
    shift = covariate.mean() - x.mean()
    squares = np.sum((x - x.mean()) ** 2)
    # The group pays for the fraction of the slope that it determined.
    degrees_of_freedom = len(y) - 1 - squares / slope.sum_of_squares
    residuals = y - slope.value * x
    residual_variance = np.sum((residuals - residuals.mean()) ** 2) / degrees_of_freedom
    # A few samples of a skewed trait often miss its tail, so a variance below that of all groups is raised towards it.
    pooled_fraction = _POOLED_DEGREES_OF_FREEDOM / (_POOLED_DEGREES_OF_FREEDOM + degrees_of_freedom)
    residual_variance += pooled_fraction * max(slope.residual_variance - residual_variance, 0)
    residual_term = residual_variance * (1 / len(y) + shift**2 / slope.sum_of_squares), degrees_of_freedom
    value = y.mean() + slope.value * shift
    return Estimate.from_terms(value, residual_term, _compute_mean_term(slope.value * covariate))


@dataclass(frozen=True)
class _PooledLine:
    """The least-squares line of measured on predicted through all groups, for groups with too few measurements."""

    x: np.ndarray
    intercept: float
    slope: _Slope

    @classmethod
    def fit(cls, groups: Sequence[GroupSamples]) -> "_PooledLine | None":
        x = np.concatenate([group.covariate for group in groups])
        y = np.concatenate([group.measured for group in groups])
        is_paired = ~np.isnan(x + y)
        if is_paired.sum() < MIN_POOLED_MEASUREMENTS:
            return None
        x, y = x[is_paired], y[is_paired]
        slope = _fit_common_slope([(x, y)])
        return cls(x, y.mean() - slope.value * x.mean(), slope)

    def estimate_mean(self, group: GroupSamples) -> Estimate:
        """A treatment may change the model's error, so a group's errors are taken as perfectly correlated."""
        values = np.where(group.is_measured, group.measured, self.intercept + self.slope.value * group.covariate)
        is_known = ~np.isnan(values)
        if not is_known.any():
            return Estimate(math.nan)
        predicted = group.covariate[is_known & ~group.is_measured]
        shift = predicted.mean() - self.x.mean() if len(predicted) else 0
        leverage = 1 / len(self.x) + shift**2 / self.slope.sum_of_squares
        bias_variance = self.slope.residual_variance * (1 + leverage) * (len(predicted) / is_known.sum()) ** 2
        bias_term = bias_variance, self.slope.degrees_of_freedom
        return Estimate.from_terms(values[is_known].mean(), bias_term, _compute_mean_term(values[is_known]))


def _estimate_from_model(group: GroupSamples) -> Estimate:
    """Nothing shows how much of the model's error the samples share, so all of it is taken as the group's bias."""
    values = np.where(group.is_measured, group.measured, group.predicted)
    is_known = ~np.isnan(values)
    if not is_known.any():
        return Estimate(math.nan)
    half_width = np.where(group.is_measured, 0, group.half_width)[is_known].mean()
    bias_deviation = half_width / NormalDist().inv_cdf((1 + COVERAGE_PERCENT / 100) / 2)
    bias_term = bias_deviation**2, math.inf
    return Estimate.from_terms(values[is_known].mean(), bias_term, _compute_mean_term(values[is_known]))
