"""The registered metric of regressors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from mmengine.evaluator import BaseMetric

from agri_mm.evaluation.functional.regression import compute_nmae, compute_regression_metrics, drop_undefined_metrics
from agri_mm.registry import METRICS


@METRICS.register_module()
class BiomassMetric(BaseMetric):
    """The defined values of `compute_regression_metrics`, and "nmae", which selects an epoch for any target names.

    Args:
        targets: The name of each element of a sample's `gt_score` and `pred_score`.
        scores: The configs of additional metrics, such as `WeightedR2`.
        collect_device: Where the results of distributed ranks are gathered.
    """

    default_prefix = ""

    def __init__(self, targets: Sequence[str], scores: Sequence[dict] = (), collect_device: str = "cpu") -> None:
        super().__init__(collect_device)
        self.targets = list(targets)
        self.extra_metrics = [METRICS.build(config) for config in scores]

    def process(self, data_batch: Any, data_samples: Sequence[dict]) -> None:
        for sample in data_samples:
            self.results.append((sample["gt_score"].tolist(), sample["pred_score"].tolist()))

    def compute_metrics(self, results: list) -> dict[str, float]:
        ground_truth, predicted = np.array(results).swapaxes(0, 1)
        metrics = compute_regression_metrics(ground_truth, predicted, self.targets, self.extra_metrics)
        return {"nmae": compute_nmae(ground_truth, predicted), **drop_undefined_metrics(metrics)}
