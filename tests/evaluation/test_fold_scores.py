import numpy as np
import pytest

from agri_mm.evaluation.functional.cross_validation import FoldScores, compare_configs
from agri_mm.visualization.cross_validation import build_score_table

HALF_WIDTH = 12.7062 * 0.2  # Of the values 0.5 and 0.9: Student's quantile times the standard error.


def build_scores(name, values):
    by_fold = {fold: {} if value is None else {name: value} for fold, value in enumerate(values)}
    return FoldScores(by_fold, {name: 0.7}, {})


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["mass/r2", "P/r2", "raw/mass/r2", "weighted_r2_pooled"], (0.7 - HALF_WIDTH, 1)),
        (["mass/mae", "P/rmse", "mass/mape", "count_error_group/weed"], (0, 0.7 + HALF_WIDTH)),
        (["AP", "AP50", "AP_small", "AP/weed", "multilabel/AP/weed", "P", "R/weed"], (0, 1)),
        (["bias"], (0.7 - HALF_WIDTH, 0.7 + HALF_WIDTH)),
    ],
)
def test_interval_of_the_fold_mean_stays_in_the_range_of_the_metric(names, expected):
    for name in names:
        metrics = build_scores(name, [0.5, 0.9]).flatten_metrics()
        assert (metrics[f"fold_mean_low/{name}"], metrics[f"fold_mean_high/{name}"]) == pytest.approx(expected, 1e-5)


@pytest.mark.parametrize("undefined", [None, np.nan])
def test_undefined_fold_is_named_and_leaves_no_mean_or_test(undefined):
    scores = build_scores("mass/r2", [0.5, undefined, 0.9, 0.8])
    assert np.isnan(scores.flatten_metrics()["fold_mean/mass/r2"])
    assert build_score_table(scores).rows == [["mass/r2", "0.700", "undefined in fold 1"]]
    (difference,) = compare_configs({"first": build_scores("mass/r2", [0.1, 0.2, 0.3, 0.5]), "second": scores})
    assert difference.test == "none" and np.isnan(difference.p)
