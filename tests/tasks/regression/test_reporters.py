from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from agri_mm.registry import REPORTERS
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.tasks.regression.reporters import compute_colour_indices
from agri_mm.visualization.page import HtmlTable

NAMES = ["a/1.jpg", "a/2.jpg", "b/1.jpg", "b/2.jpg"]
GROUND_TRUTH = np.array([[0.0, 5], [2, 5], [4, np.nan], [10, 5]])
PREDICTIONS = RegressionPredictions(
    names=NAMES,
    paths=[Path(name) for name in NAMES],
    targets=["$leaf$", "root"],
    predicted=np.array([[0.0, 5], [2, 5], [7, 5], [7, 5]]),
    ground_truth=GROUND_TRUTH,
    baseline=GROUND_TRUTH,
    metadata=[{}] * 4,
    warnings=[""] * 4,
    load_model_input=lambda index: np.full((8, 16, 3), (100 - 30 * index, 100 + 20 * index, 50), np.uint8),
    extract_features=lambda index: np.random.default_rng(index).normal(size=(5, 2, 4)),
    folds=np.array([0, 0, 1, 1]),
)


def build_sections(reporter_type, predictions=PREDICTIONS, **options):
    return REPORTERS.build(dict(type=reporter_type, **options))(predictions)


def build_table(reporter_type, **options):
    (section,) = build_sections(reporter_type, **options)
    return next(block for block in section.blocks if isinstance(block, HtmlTable))


def test_target_distributions_exclude_missing_labels():
    table = build_table("TargetDistributions")
    leaf, root = table.rows
    assert table.header == ("target", "images", "mean", "sd", "min", "median", "max", "skew", "zeros")
    assert leaf == pytest.approx(["$leaf$", 4, 4, 14**0.5, 0, 3, 10, 36 / 14**1.5, "25%"])
    assert root == pytest.approx(["root", 3, 5, 0, 5, 5, 5, np.nan, "0%"], nan_ok=True)


def test_colour_indices_and_their_rank_correlations():
    assert compute_colour_indices(np.full((2, 2, 3), (51, 153, 51))) == pytest.approx((0.8, 0.6, 1 / 3))
    table = build_table("ColourIndices")
    leaf, root = table.rows
    assert table.header == ("target", "excess green", "greenness", "brightness")
    assert leaf == pytest.approx(["$leaf$", 1, 1, -1])
    assert np.isnan(root[1:]).all()


def test_fold_stability_names_undefined_folds():
    # The leaf's R2 is 1 in fold 0 and 0 in fold 1. The root's labels are constant.
    assert build_table("FoldStability").rows == [
        ["$leaf$/r2", 0.5, pytest.approx(0.5**0.5), "141%", 1, 0],
        ["root/r2", "undefined in fold 0, 1", None, None, None, None],
    ]
    assert build_sections("FoldStability", replace(PREDICTIONS, folds=None)) == []


def test_fold_stability_includes_configured_metric():
    table = build_table("FoldStability", score=dict(type="WeightedR2", weights={"$leaf$": 1}))
    assert table.rows[0] == ["weighted_r2", 0.5, pytest.approx(0.5**0.5), "141%", 1, 0]


def test_per_hectare_table_converts_grams_per_quadrat():
    (row,) = build_table("PerHectareTable", square_metres=0.25, targets=["$leaf$"]).rows
    assert row == pytest.approx(["$leaf$", 160, 160, 60, 40 * 4.5**0.5])


def test_map_gallery_shows_images_in_ascending_order_of_mass():
    # In ascending order, the two halves are images (3, 2) and (1, 0). The gallery takes index 1 of each.
    predicted = np.array([[9.0, 1], [7, 1], [5, 1], [3, 1]])
    predictions = replace(PREDICTIONS, predicted=predicted, maps=np.ones((4, 2, 2, 4)))
    sections = build_sections("MapGallery", predictions, photos=2)
    captions = {section.title: [image.caption for image in section.blocks[1:]] for section in sections}
    assert captions == {"Feature maps": ["b/1.jpg", "a/1.jpg"], "Mass maps": ["b/1.jpg", "a/1.jpg"]}
    assert [section.title for section in build_sections("MapGallery")] == ["Feature maps"]


def test_images_with_the_same_stem_get_distinct_submission_ids(tmp_path):
    REPORTERS.build(dict(type="KaggleSubmission"))(PREDICTIONS, tmp_path)
    lines = (tmp_path / "submission.csv").read_text().splitlines()
    assert len({line.split(",")[0] for line in lines}) == 1 + 8
