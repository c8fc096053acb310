"""Confidence intervals of cross-validated metrics, and paired tests between models."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats


@dataclass(frozen=True)
class PairedTest:
    """The test that was used ("t", "Wilcoxon" or "none"), and its two-sided p-value."""

    name: str
    p_value: float


def compute_mean_interval(values: Sequence[float]) -> tuple[float, float, float]:
    """Return the mean of `values` and the bounds of its 95% Student interval. One undefined value makes all NaN."""
    if not len(values) or not np.isfinite(values).all():
        return np.nan, np.nan, np.nan
    mean = float(np.mean(values))
    if len(values) == 1:
        return mean, np.nan, np.nan
    half_width = float(stats.t.ppf(0.975, len(values) - 1) * stats.sem(values))
    return mean, mean - half_width, mean + half_width


def run_paired_test(first: Sequence[float], second: Sequence[float]) -> PairedTest:
    """Run a paired t-test on fold metrics, or Wilcoxon's test if Shapiro-Wilk rejects normal differences at 5%."""
    differences = np.subtract(first, second)
    if len(differences) < 2 or not np.isfinite(differences).all():
        return PairedTest("none", np.nan)
    if not differences.any():
        return PairedTest("none", 1.0)
    is_constant = not np.ptp(differences)
    if is_constant or (len(differences) > 2 and stats.shapiro(differences).pvalue < 0.05):
        return PairedTest("Wilcoxon", float(stats.wilcoxon(differences).pvalue))
    return PairedTest("t", float(stats.ttest_1samp(differences, 0).pvalue))


def resample_groups(groups: Sequence[str], draw_count: int, seed: int = 0) -> Iterator[np.ndarray]:
    """Yield the image indices of each bootstrap draw: as many whole groups as there are, with replacement."""
    group_names, group_indices = np.unique(groups, return_inverse=True)
    group_count = len(group_names)
    rng = np.random.default_rng(seed)
    for _ in range(draw_count):
        repeat_counts = np.bincount(rng.integers(group_count, size=group_count), minlength=group_count)
        yield np.repeat(np.arange(len(group_indices)), repeat_counts[group_indices])


def bootstrap_metrics(
    compute_metrics: Callable[[np.ndarray], dict[str, float]], groups: Sequence[str], draw_count: int
) -> dict[str, np.ndarray]:
    """Bootstrap over groups. The draws depend only on `groups`, so the values of two models are paired.

    Args:
        compute_metrics: Maps image indices, with repeats, to metrics by name.
        groups: The group of each image.
        draw_count: The number of draws.

    Returns:
        Each metric's value in every draw, with NaN where a draw does not define it.
    """
    results = [compute_metrics(image_indices) for image_indices in resample_groups(groups, draw_count)]
    names = dict.fromkeys(name for result in results for name in result)
    return {name: np.array([result.get(name, np.nan) for result in results]) for name in names}


def compute_percentile_interval(draws: np.ndarray) -> tuple[float, float]:
    """Return the bounds of the central 95% of the finite `draws`, or NaN if there are none."""
    finite_draws = draws[np.isfinite(draws)]
    if not len(finite_draws):
        return np.nan, np.nan
    low, high = np.percentile(finite_draws, [2.5, 97.5])
    return float(low), float(high)
