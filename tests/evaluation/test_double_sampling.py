"""Group means, the site correction and the feature distribution, against worked answers and simulations."""

import numpy as np
import pytest
from scipy import spatial, stats

from agri_mm.evaluation.functional.feature_distribution import FeatureDistribution
from agri_mm.evaluation.functional.group_means import GroupSamples, estimate_group_means
from agri_mm.evaluation.functional.site_correction import SiteCorrection, SiteSamples
from agri_mm.evaluation.functional.sums import index_sums, reconcile_sums

SUMS = index_sums(["leaf", "stem", "dead", "live", "total"], dict(total=["live", "dead"], live=["leaf", "stem"]))


def build_group(labels, predicted, measured_count, half_width=np.nan):
    measured = np.where(np.arange(len(labels)) < measured_count, labels, np.nan)
    return GroupSamples(measured, predicted, predicted, np.full(len(labels), half_width))


def test_fully_measured_groups_give_welchs_interval():
    first, second = np.array([1.0, 4, 6, 9]), np.array([10.0, 11, 15])
    (a, method), (b, _) = estimate_group_means([build_group(values, 0 * values, 9) for values in (first, second)])
    assert method == "measured"
    expected = stats.ttest_ind(second, first, equal_var=False).confidence_interval()
    assert b.subtract(a).compute_interval() == pytest.approx(tuple(expected))


def test_one_group_gives_the_regression_estimator():
    predicted = np.array([1.0, 2, 4, 7, 8, 9, 11])
    labels = np.array([5.0, 6, 13, 18, 0, 0, 0])
    ((estimate, _),) = estimate_group_means([build_group(labels, predicted, 4)])
    line = stats.linregress(predicted[:4] - predicted.mean(), labels[:4])
    assert estimate.value == pytest.approx(line.intercept)
    assert estimate.variance == pytest.approx(line.intercept_stderr**2 + (line.slope * stats.sem(predicted)) ** 2)


@pytest.mark.parametrize("measured_count", [0, 2, 3, 10])
def test_intervals_cover_although_the_bias_differs_between_groups(measured_count):
    rng = np.random.default_rng(0)
    is_covered = []
    for _ in range(150):
        labels = rng.normal(50, 10, (4, 30))
        predicted = 20 + 0.6 * labels + rng.normal(0, 3, (4, 1)) + rng.normal(0, 2, labels.shape)
        groups = [build_group(y, x, measured_count, half_width=9) for y, x in zip(labels, predicted, strict=True)]
        intervals = [estimate.compute_interval() for estimate, _ in estimate_group_means(groups)]
        is_covered += [low <= 50 <= high for low, high in intervals]
    assert np.mean(is_covered) > 0.925


def test_parts_are_scaled_to_a_fixed_total_and_otherwise_summed():
    assert reconcile_sums([1, 3, 2, 8, 20], SUMS, [4]) == pytest.approx([4, 12, 4, 16, 20])
    assert reconcile_sums([1, 3, 2, 8, 20], SUMS, [0]) == pytest.approx([1, 3, 2, 4, 6])


def test_exact_ratio_of_the_total_is_applied_to_its_parts():
    predicted = np.outer(np.arange(1.0, 7), [1, 1, 2, 2, 4])
    ground_truth = np.where([False] * 4 + [True], 3 * predicted, np.nan)
    correction = SiteCorrection.fit(SiteSamples(ground_truth, predicted, np.eye(6), np.arange(6)), SUMS, [True] * 5)
    stored = SiteCorrection.from_stored(correction.to_stored())
    np.testing.assert_allclose(stored.apply(predicted, np.eye(6)), 3 * predicted)


def test_signed_target_gets_an_offset_and_a_residual_transfers_to_similar_images():
    predicted = np.arange(-3.0, 3)[:, None]
    ground_truth = predicted - 10 + np.array([3, -3, 0, 0, 0, 0])[:, None]
    correction = SiteCorrection.fit(SiteSamples(ground_truth, predicted, np.eye(6), np.arange(6)), (), [False])
    offset = -10 * 100 / (100 + 2 * 3.6 / 6)  # Shrunk by twice its variance.
    unrelated, similar = correction.apply(np.zeros((2, 1)), np.array([np.zeros(6), np.eye(6)[0]]))[:, 0]
    assert (unrelated, similar) == pytest.approx((offset, offset + (-7 - offset) / 1.5))


def test_distances_are_to_the_nearest_image_and_calibrated_on_other_groups():
    rng = np.random.default_rng(0)
    groups = np.repeat(np.arange(10), 4)
    embeddings = rng.normal(0, 1, (10, 50))[groups] + rng.normal(0, 0.1, (40, 50))
    fitted = FeatureDistribution.fit(embeddings, np.ones(40), groups.astype(str))
    distribution = FeatureDistribution.from_stored(fitted.to_stored())
    points = rng.normal(0, 1, (100, 50))
    expected = spatial.distance.cdist(points, embeddings, "seuclidean", V=embeddings.var(axis=0)).min(axis=1) / 50**0.5
    np.testing.assert_allclose(distribution.compute_distances(points), expected, rtol=0.02)
    assert distribution.typical == pytest.approx(np.median(expected), rel=0.15)
    assert expected.max() < distribution.limit < distribution.compute_distances(points + 2).min()
    assert FeatureDistribution.fit(embeddings[:9], np.ones(9), groups[:9]) is None
