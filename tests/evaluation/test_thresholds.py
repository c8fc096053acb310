import json
from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from agri_mm.evaluation.functional.thresholds import ThresholdCurve, merge_threshold_summaries, summarize_thresholds
from agri_mm.inference.fusion import fuse_boxes
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.thresholds import choose_thresholds
from agri_mm.structures.instances import ANY_CLASS, Instances
from tests.fixtures.thresholds import build_squares, summarize_weed_scores

CLASS_NAMES = ["crop", "weed"]


def choose_weed_thresholds(summary, **options):
    return choose_thresholds(CLASS_NAMES, 0.5, summary, PredictOptions(**{"weeds": ["weed"], **options}))


@pytest.mark.parametrize("seed", range(3))
def test_summary_gives_the_metrics_of_every_set_of_classes(seed):
    rng = np.random.default_rng(seed)
    names = ["a", "b", "c", "d"]
    # Instances are at the first 30 of 40 locations, and a prediction covers the one at its own location.
    labels = rng.integers(4, size=30)
    locations, predicted_labels = rng.integers(40, size=150), rng.integers(4, size=150)
    scores = rng.random(150)
    predictions = build_squares(locations, predicted_labels, scores)
    summary = json.loads(json.dumps(summarize_thresholds([build_squares(range(30), labels)], [predictions], names)))
    for chosen in (chosen for count in range(1, 5) for chosen in combinations(range(4), count)):
        curve = ThresholdCurve.from_summary(summary, [names[label] for label in chosen])
        weed_locations = np.flatnonzero(np.isin(labels, chosen))
        for threshold in 0.01, 0.05, 0.3, 0.7:
            sprayed_locations = locations[np.isin(predicted_labels, chosen) & (scores >= threshold)]
            point = curve.evaluate_threshold(threshold)
            assert point.recall == pytest.approx(np.isin(weed_locations, sprayed_locations).mean())
            assert point.precision == pytest.approx(np.isin(sprayed_locations, weed_locations).mean())


@pytest.mark.parametrize(
    ("box", "expected_recall"), [([-20, -20, 30, 30], 1), ([4, 0, 14, 10], 1), ([6, 0, 16, 10], 0), ([4, 4, 6, 6], 0)]
)
def test_weed_is_found_if_a_box_contains_over_half_of_it(box, expected_recall):
    predictions = Instances(boxes=np.array([box], float), labels=np.array([1]), scores=np.array([0.8]))
    summary = summarize_thresholds([build_squares([0], [1])], [predictions], CLASS_NAMES)
    assert ThresholdCurve.from_summary(summary, ["weed"]).evaluate_threshold(0.5).recall == expected_recall


def test_second_class_of_a_box_and_ignore_regions_do_not_count():
    labels = np.array([1, 1, ANY_CLASS])
    ground_truth = build_squares(range(3), labels, is_ignored=labels == ANY_CLASS)
    is_top_class = np.array([True, False, True, True])
    predictions = build_squares([0, 0, 1, 2], [0, 1, 1, 1], [0.9, 0.8, 0.7, 0.6], is_top_class=is_top_class)
    summary = summarize_thresholds([ground_truth], [predictions], CLASS_NAMES)
    point = ThresholdCurve.from_summary(summary, ["weed"]).evaluate_threshold(0.5)
    assert (point.instance_count, point.recall, point.precision) == (2, 0.5, 1)


def test_summary_does_not_grow_with_the_instances():
    summary = summarize_weed_scores(np.random.default_rng(0).random(3000))
    assert len(json.dumps(summary)) < 5000


def test_threshold_has_the_margin_of_a_wilson_bound():
    thresholds = choose_weed_thresholds(summarize_weed_scores([0.41] * 91 + [0.21] * 5 + [0.05] * 4))
    # 91 of 100 are found at 0.4, which does not show a recall of 0.9.
    assert thresholds.by_class.tolist() == [0.5, 0.2] and thresholds.no_clean_reason is None
    expected_bound = stats.binomtest(96, 100, alternative="greater").proportion_ci(0.95, "wilson").low
    assert thresholds.weed_validation.recall == 0.96
    assert thresholds.weed_validation.recall_lower_bound == pytest.approx(expected_bound)


def test_threshold_reaches_the_recall_on_other_weeds():
    rng = np.random.default_rng(0)
    thresholds = [choose_weed_thresholds(summarize_weed_scores(rng.uniform(0.01, 0.51, 100))) for _ in range(100)]
    recalls = 1 - (np.array([chosen.by_class[1] for chosen in thresholds]) - 0.01) / 0.5
    assert np.mean(recalls >= 0.9) >= 0.9 and recalls.mean() < 0.97


@pytest.mark.parametrize(
    ("scores", "options", "expected_threshold", "expected_reason"),
    [
        ([0.9] * 25, {}, 0.5, None),
        ([0.9] * 24, {}, 0.5, "at least 25 weeds"),
        ([], {}, 0.5, "no instance of --weeds"),
        ([0.3] * 16 + [0] * 84, {}, 0.5, "recall is 0.16 on 100 validation weeds"),
        ([0.3] * 16 + [0] * 84, dict(min_recall=0.1), 0.3, None),
        ([0.3] * 100, dict(min_recall=1), 0.5, "lower --min-recall"),
        ([0.3] * 100, dict(score_thr=0.25), 0.25, None),
        ([0.3] * 100, dict(score_thr=0.35), 0.35, "pass at most 0.3"),
        (None, {}, 0.5, "train_cfg.max_epochs=0"),
        (None, dict(score_thr=0.01), 0.01, "stores no recall"),
    ],
)
def test_clean_cells_need_a_validated_recall(scores, options, expected_threshold, expected_reason):
    thresholds = choose_weed_thresholds(None if scores is None else summarize_weed_scores(scores), **options)
    assert thresholds.by_class.tolist() == [options.get("score_thr", 0.5), expected_threshold]
    if expected_reason is None:
        assert thresholds.no_clean_reason is None
    else:
        assert expected_reason in thresholds.no_clean_reason


def test_threshold_is_unchanged_without_weeds():
    assert choose_weed_thresholds(summarize_weed_scores([0.3] * 100), weeds=None).by_class.tolist() == [0.5, 0.5]


def test_ensemble_threshold_keeps_a_weed_that_one_member_finds():
    summary = summarize_weed_scores([0.41] * 30)
    thresholds = choose_weed_thresholds(merge_threshold_summaries([summary, summary]))
    fused = fuse_boxes([build_squares([0], [1], [0.41]), Instances.create_empty()])
    assert thresholds.by_class[1] == 0.2 <= fused.scores[0]
    assert (thresholds.weed_validation.instance_count, thresholds.weed_validation.precision) == (30, None)
    assert merge_threshold_summaries([summary, None]) is None
