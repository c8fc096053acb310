import math

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics as sklearn_metrics

from agri_mm.evaluation.functional.conformal import (
    Calibration,
    calibrate_intervals,
    compute_coverage,
    compute_out_of_fold_intervals,
)
from agri_mm.evaluation.functional.regression import (
    build_label_warnings,
    compute_nmae,
    compute_regression_metrics,
    compute_target_metrics,
)
from agri_mm.evaluation.functional.statistics import (
    PairedTest,
    bootstrap_metrics,
    compute_mean_interval,
    compute_percentile_interval,
    resample_groups,
    run_paired_test,
)


def sample_masses(count, seed=0):
    """Return masses, and predictions whose errors grow with them."""
    rng = np.random.default_rng(seed)
    predicted = rng.uniform(5, 500, count)
    return predicted * rng.lognormal(0, 0.3, count), predicted


@pytest.mark.parametrize("seed", range(3))
def test_metrics_equal_scikit_learn_without_missing_labels(seed):
    ground_truth, predicted = sample_masses(40, seed)
    metrics = compute_regression_metrics(
        np.append(ground_truth, np.nan)[:, None], np.append(predicted, 1e9)[:, None], ["g"]
    )
    assert metrics == pytest.approx(
        {
            "g/mae": sklearn_metrics.mean_absolute_error(ground_truth, predicted),
            "g/rmse": sklearn_metrics.root_mean_squared_error(ground_truth, predicted),
            "g/mape": 100 * sklearn_metrics.mean_absolute_percentage_error(ground_truth, predicted),
            "g/r2": sklearn_metrics.r2_score(ground_truth, predicted),
        }
    )


@pytest.mark.parametrize(
    ("ground_truth", "undefined", "expected_warning"),
    [
        ([0, 2, 4], {"mape"}, "MAPE is undefined, because 1 of the labels are 0"),
        ([0.1, 0.1, 0.1], {"r2"}, "R2 is undefined, because every label is 0.1"),
        ([np.nan] * 3, {"mae", "rmse", "mape", "r2"}, "3 of 3 labels are missing"),
    ],
)
def test_undefined_metrics_are_nan_and_explained(ground_truth, undefined, expected_warning):
    ground_truth = np.array(ground_truth, dtype=float)
    assert {
        name for name, value in compute_target_metrics(ground_truth, np.ones(3)).items() if math.isnan(value)
    } == undefined
    (warning,) = build_label_warnings(ground_truth[:, None], ["g"])
    assert expected_warning in warning


def test_nmae_averages_over_labelled_targets():
    # The MAEs are 1 and 2. The mean absolute labels are 4 and 0, and 0 is replaced with 1.
    ground_truth = np.array([[-2, 0, np.nan], [6, 0, np.nan], [np.nan, 0, np.nan]])
    predicted = np.array([[-1.0, 2, 5], [5, 2, 5], [100, 2, 5]])
    assert compute_nmae(ground_truth, predicted) == (1 / 4 + 2 / 1) / 2


def test_calibration_uses_released_stored_keys():
    stored = {"factor": 0.5, "base": 2.0, "non_negative": True}
    calibration = Calibration.from_stored(stored)
    assert calibration.compute_interval(np.array(1.0)) == (0, 2.5)
    assert calibration.to_stored() == stored


def test_mean_interval_equals_scipy():
    values = [0.91, 0.95, 0.88, 0.97, 0.93]
    expected = stats.ttest_1samp(values, 0).confidence_interval(0.95)
    assert compute_mean_interval(values) == pytest.approx((0.928, *expected))
    assert np.isnan(compute_mean_interval([*values, np.nan])).all()
    assert compute_mean_interval([0.5]) == pytest.approx((0.5, np.nan, np.nan), nan_ok=True)


def test_paired_test_is_t_for_normal_differences_and_wilcoxon_otherwise():
    second = np.arange(10.0)
    normal = second + stats.norm.ppf(np.linspace(0.05, 0.95, 10)) + 0.5
    skewed = second + np.array([0.1, 0.2, 0.3, -0.15, 0.25, 0.12, 0.22, 0.32, 0.05, 9])
    assert run_paired_test(normal, second) == PairedTest("t", pytest.approx(stats.ttest_rel(normal, second).pvalue))
    assert run_paired_test(skewed, second) == PairedTest("Wilcoxon", stats.wilcoxon(skewed, second).pvalue)
    assert run_paired_test(second, second).p_value == 1


def test_bootstrap_draws_whole_groups():
    for indices in resample_groups(["a", "b", "a", "c", "b", "a"], draw_count=20):
        counts = np.bincount(indices, minlength=6)
        assert counts[0] == counts[2] == counts[5] and counts[1] == counts[4]
        assert counts[0] + counts[1] + counts[3] == 3


def test_bootstrap_of_duplicated_images_equals_scipy_on_the_originals():
    values = np.random.default_rng(0).normal(size=40)
    copies = np.repeat(values, 5)
    groups = np.repeat(np.arange(40), 5).astype(str)
    draws = bootstrap_metrics(lambda indices: {"mean": copies[indices].mean()}, groups, draw_count=4000)
    expected = stats.bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    assert compute_percentile_interval(draws["mean"]) == pytest.approx(expected, abs=0.02)


def test_conformal_interval_takes_the_finite_sample_rank():
    # Of 19 errors, the 18th smallest: ceil(20 x 0.9).
    calibration = calibrate_intervals(100 + np.arange(1.0, 20), np.full(19, 100.0))
    assert calibration.compute_interval(np.array(100.0)) == pytest.approx((82, 118))
    assert calibrate_intervals(np.arange(8.0), np.ones(8)) is None


def test_intervals_cover_every_third_widen_and_stay_non_negative():
    calibration = calibrate_intervals(*sample_masses(2000))
    ground_truth, predicted = sample_masses(6000, seed=1)
    coverage = compute_coverage(ground_truth, *calibration.compute_interval(predicted), by=predicted)
    assert coverage.pop("all") == pytest.approx(0.9, abs=0.02)
    assert all(0.85 < fraction < 0.96 for fraction in coverage.values())
    low, high = calibration.compute_interval(np.array([0.0, 50, 500]))
    assert low[0] == 0 and (np.diff(high - low) > 0).all()


def test_signed_target_has_intervals_below_zero():
    ground_truth = np.linspace(-5, 5, 20)
    assert calibrate_intervals(ground_truth, ground_truth + 1).compute_interval(np.array(-4.0))[0] < -4


def test_intervals_of_a_fold_ignore_its_own_errors():
    ground_truth, predicted = (values[:, None] for values in sample_masses(60))
    folds = np.arange(60) % 3
    before = compute_out_of_fold_intervals(ground_truth, predicted, folds)
    after = compute_out_of_fold_intervals(
        np.where(folds[:, None] == 0, -9 * ground_truth, ground_truth), predicted, folds
    )
    assert np.array_equal(before[:, folds == 0], after[:, folds == 0])
    assert not np.allclose(before[:, folds == 1], after[:, folds == 1])
