from dataclasses import replace
from pathlib import Path

import numpy as np

from agri_mm.structures.regression import RegressionPredictions
from agri_mm.visualization.maps import colorize_features, draw_mass_maps
from agri_mm.visualization.regression import build_prediction_sections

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
    extract_features=None,
)


def build_blocks_by_title(**changes):
    return {section.title: section.blocks for section in build_prediction_sections(replace(PREDICTIONS, **changes))}


def test_worst_images_are_sorted_by_error_relative_to_the_target_mean():
    # The leaf's errors are 0, 0, 3 and 5, with mean 2. The root's are 0, 1, none and 0, with mean 1/4.
    blocks = build_blocks_by_title(predicted=np.array([[0.0, 5], [2, 6], [7, 5], [5, 5]]))
    assert [image.caption for image in blocks["Worst images"]] == [
        "a/2.jpg. $leaf$: predicted 2.000, measured 2.000; root: predicted 6.000, measured 5.000",
        "b/2.jpg. $leaf$: predicted 5.000, measured 10.000; root: predicted 5.000, measured 5.000",
        "b/1.jpg. $leaf$: predicted 7.000, measured 4.000; root: predicted 5.000, measured undefined",
    ]
    assert list(blocks) == ["Predicted against measured", "Worst images"]


def test_coverage_and_warning_tables():
    predicted = PREDICTIONS.predicted
    blocks = build_blocks_by_title(low=predicted - 1, high=predicted + 1, warnings=["", "too dark", "", ""])
    _, coverage_table = blocks["Prediction intervals"]
    assert coverage_table.rows == [
        ["$leaf$", "predicted", "50%", "100%", "0%", "0%", 2],
        ["$leaf$", "measured", "50%", "100%", "0%", "0%", 2],
        ["root", "predicted", "100%", "100%", "100%", "100%", 2],
        ["root", "measured", "100%", "100%", "100%", "100%", 2],
    ]
    (warning_table,) = blocks["Image warnings"]
    assert warning_table.rows == [("a/2.jpg", "too dark")]


def test_equal_patches_get_equal_colours_in_every_image():
    soil, leaf = np.random.default_rng(0).normal(size=(2, 6))
    first, second = colorize_features(
        [np.array([[soil, leaf]]).transpose(2, 0, 1), np.array([[leaf, soil]]).transpose(2, 0, 1)]
    )
    assert (first == second[:, ::-1]).all()
    assert abs(int(first[0, 0, 0]) - int(first[0, 1, 0])) == 255


def test_spatially_constant_channel_does_not_affect_colours():
    patches = np.random.default_rng(0).normal(size=(5, 3, 3))
    first, second = colorize_features([np.concatenate([patches, np.full((1, 3, 3), value)]) for value in (0, 100)])
    assert (first == second).all()


def test_linear_position_trend_does_not_affect_colours():
    features = np.random.default_rng(0).normal(size=(2, 5, 3, 4))
    with_trend = features + 50 * np.arange(4) - 30 * np.arange(3)[:, None]
    np.testing.assert_allclose(colorize_features(with_trend).astype(int), colorize_features(features), atol=1)


def test_mass_is_drawn_at_its_patch():
    maps = np.zeros((4, 2, 2, 4))
    maps[0, 1, 0, 0] = 1  # The top left patch of the second target, whose panel is at the lower left.
    image = draw_mass_maps(replace(PREDICTIONS, maps=maps), 0).astype(int)
    panels = image[:, : int(0.85 * image.shape[1])]
    height, width = panels.shape[:2]
    is_yellow = panels[..., 1] - panels[..., 2] > 120
    rows, columns = np.nonzero(is_yellow)
    assert 0.5 < rows.mean() / height < 0.7 and columns.mean() / width < 0.15
