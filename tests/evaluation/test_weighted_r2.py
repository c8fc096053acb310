import csv
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import r2_score

from agri_mm.config.loading import load_config
from agri_mm.registry import METRICS

CSIRO_LABELS_PATH = Path(__file__).parents[3] / "shared/data/csiro/all_labels.csv"
METRIC = METRICS.build(dict(type="WeightedR2", weights=dict(a=0.2, b=0.3, c=0.5)))


def test_three_metrics_equal_scikit_learn_in_any_target_order():
    rng = np.random.default_rng(0)
    weights = [0.5, 0.2, 0.3]
    ground_truth = rng.gamma(2, [30, 3, 10], (40, 3))
    predicted = ground_truth * rng.uniform(0.5, 1.5, ground_truth.shape)
    assert METRIC(ground_truth, predicted, "cab") == pytest.approx(
        dict(
            weighted_r2=r2_score(ground_truth, predicted, multioutput=weights),
            weighted_r2_log1p=r2_score(np.log1p(ground_truth), np.log1p(predicted), multioutput=weights),
            weighted_r2_pooled=r2_score(ground_truth.ravel(), predicted.ravel(), sample_weight=np.tile(weights, 40)),
        )
    )


def test_missing_labels_are_excluded():
    ground_truth, predicted = np.random.default_rng(0).random((2, 5, 3))
    ground_truth[0] = np.nan
    assert METRIC(ground_truth, predicted, "abc") == pytest.approx(METRIC(ground_truth[1:], predicted[1:], "abc"))


def test_only_pooled_r2_is_defined_with_a_constant_target():
    ground_truth = np.array([[0.0, 1, 2], [0, 3, 4]])
    assert list(METRIC(ground_truth, ground_truth, "abc").values()) == pytest.approx([np.nan, np.nan, 1], nan_ok=True)
    assert METRIC(ground_truth, ground_truth, "abz") == {}


@pytest.mark.skipif(not CSIRO_LABELS_PATH.exists(), reason="needs CSIRO's table")
def test_constant_predictions_on_csiro_labels():
    settings = load_config("pasture/laptop").regression
    metric = METRICS.build(settings.scores[0])
    labels_by_target = {target: [] for target in settings.targets}
    for row in csv.DictReader(CSIRO_LABELS_PATH.read_text().splitlines()):
        labels_by_target[row["target_name"]].append(float(row["target"]))
    ground_truth = np.column_stack(list(labels_by_target.values()))
    mean = metric(ground_truth, np.tile(np.mean(ground_truth, axis=0), (357, 1)), settings.targets)
    median = metric(ground_truth, np.tile(np.median(ground_truth, axis=0), (357, 1)), settings.targets)
    assert (mean["weighted_r2_pooled"], mean["weighted_r2"]) == pytest.approx((0.24031, 0), abs=5e-6)
    assert (median["weighted_r2"], median["weighted_r2_log1p"]) == pytest.approx((-0.0631, -0.0188), abs=5e-5)
