"""The metrics of a cross-validation of any task, and the comparison of configs on the same folds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from agri_mm.evaluation.functional.statistics import compute_mean_interval, compute_percentile_interval, run_paired_test

# A pattern for the names of metrics -> their range. The first match applies.
_METRIC_RANGES = {
    r"(.*/)?(r2|weighted_r2\w*)": (-np.inf, 1),
    r".*/(mae|rmse|mape)|count_error_.*|(stem|centre)_error.*": (0, np.inf),
    r"(mask_AP\w*|cover|cover_error)(/.*)?": (0, 1),
    r"cover_bias/.*": (-1, np.inf),
    r".*/coverage": (0, 1),
    r"(multilabel/)?(AP\w*|P|R)(/.*)?": (0, 1),
}


@dataclass(frozen=True)
class FoldScores:
    """The metrics of one config, by name. An undefined metric is NaN or absent.

    Attributes:
        by_fold: The metrics of each fold.
        pooled: The metrics of all out-of-fold predictions together.
        draws: The pooled metrics in each draw of a bootstrap over groups.
        baseline: The pooled metrics of predicting the mean of the training folds, if the task has that baseline.
    """

    by_fold: dict[int, dict[str, float]]
    pooled: dict[str, float]
    draws: dict[str, np.ndarray]
    baseline: dict[str, float] = field(default_factory=dict)

    def get_fold_values(self, name: str) -> list[float]:
        """Return the metric `name` of each fold."""
        return [metrics.get(name, np.nan) for metrics in self.by_fold.values()]

    def find_undefined_folds(self, name: str) -> list[int]:
        """Return the folds in which the metric `name` is undefined."""
        return [fold for fold, metrics in self.by_fold.items() if not np.isfinite(metrics.get(name, np.nan))]

    def compute_fold_mean(self, name: str) -> tuple[float, float, float]:
        """Return the mean of all folds and its 95% interval, cut to the metric's range. NaN if a fold is undefined."""
        values = self.get_fold_values(name)
        mean, low, high = compute_mean_interval(values)
        for pattern, (minimum, maximum) in _METRIC_RANGES.items():
            # A user's own metric may have such a name and another range.
            if re.fullmatch(pattern, name) and all(minimum <= value <= maximum for value in values):
                low, high = np.clip([low, high], minimum, maximum).tolist()
                break
        return mean, low, high

    def compute_pooled_interval(self, name: str) -> tuple[float, float]:
        """Return the 95% bootstrap interval of the pooled metric `name`."""
        return compute_percentile_interval(self.draws.get(name, np.array([])))

    def flatten_metrics(self) -> dict[str, float]:
        """Return the pooled metrics under their own names, and every other value under a prefix."""
        metrics = dict(self.pooled)
        for name in self.pooled:
            pooled_low, pooled_high = self.compute_pooled_interval(name)
            mean, mean_low, mean_high = self.compute_fold_mean(name)
            metrics |= {
                f"pooled_low/{name}": pooled_low,
                f"pooled_high/{name}": pooled_high,
                f"fold_mean/{name}": mean,
                f"fold_mean_low/{name}": mean_low,
                f"fold_mean_high/{name}": mean_high,
                f"baseline/{name}": self.baseline.get(name, np.nan),
            }
        return metrics


class MetricDifference(NamedTuple):
    """One config's pooled metric minus the reference's, with its 95% bootstrap interval and a test on the folds.

    The field names are the columns of comparison.csv. `score` is the name of the metric.
    """

    score: str
    config: str
    value: float
    reference: float
    difference: float
    low: float
    high: float
    test: str
    p: float


def compare_configs(results: Mapping[str, FoldScores]) -> list[MetricDifference]:
    """Compare every config with the first.

    Args:
        results: The metrics by config name, all on the same folds.

    Returns:
        A row for each other config and each metric that is defined for both, ordered by metric.
    """
    (_, reference), *others = results.items()
    differences = []
    for name, reference_value in reference.pooled.items():
        for config_name, other in others:
            value = other.pooled.get(name, np.nan)
            if not np.isfinite(value - reference_value):
                continue
            low = high = np.nan
            if name in reference.draws and name in other.draws:
                low, high = compute_percentile_interval(other.draws[name] - reference.draws[name])
            paired_test = run_paired_test(other.get_fold_values(name), reference.get_fold_values(name))
            differences.append(
                MetricDifference(
                    score=name,
                    config=config_name,
                    value=value,
                    reference=reference_value,
                    difference=value - reference_value,
                    low=low,
                    high=high,
                    test=paired_test.name,
                    p=paired_test.p_value,
                )
            )
    return differences
