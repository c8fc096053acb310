"""One R2 for several targets, in the three definitions that pasture papers and Kaggle use."""

from collections.abc import Sequence

import numpy as np

from agri_mm.evaluation.functional.regression import compute_mean_r2, compute_pooled_r2
from agri_mm.registry import METRICS


@METRICS.register_module()
class WeightedR2:
    """A `MetricFunction` with three results.

    - "weighted_r2": the weighted mean of each target's R2.
    - "weighted_r2_log1p": the same after log(1 + y).
    - "weighted_r2_pooled": Kaggle's single R2 over all values, about their one weighted mean. It is higher, because
      the differences between the targets' means count as explained variance.

    Args:
        weights: The weight of each target, by name. There is no result unless all of these targets are predicted.
    """

    def __init__(self, weights: dict[str, float]) -> None:
        self.weights = dict(weights)

    def __call__(self, ground_truth: np.ndarray, predicted: np.ndarray, targets: Sequence[str]) -> dict[str, float]:
        if not set(self.weights) <= set(targets):
            return {}
        columns = [list(targets).index(name) for name in self.weights]
        ground_truth = ground_truth[:, columns]
        predicted = predicted[:, columns]
        weights = np.array(list(self.weights.values()))
        return {
            "weighted_r2": compute_mean_r2(ground_truth, predicted, weights),
            "weighted_r2_log1p": compute_mean_r2(np.log1p(ground_truth), np.log1p(predicted), weights),
            "weighted_r2_pooled": compute_pooled_r2(ground_truth, predicted, weights),
        }
