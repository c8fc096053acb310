from unittest.mock import Mock

import cv2
import numpy as np
import pytest

from agri_mm.annotations import duplicates
from agri_mm.annotations.duplicates import find_duplicate_pairs
from agri_mm.annotations.groups import assign_groups


def make_soil_image(seed):
    """Every image has the same lighting and crop rows, and its own texture."""
    texture = cv2.resize(np.random.default_rng(seed).normal(0, 14, (24, 24)), (256, 256), interpolation=cv2.INTER_CUBIC)
    x = np.linspace(0, 1, 256)
    grey = 90 + texture + 50 * x[:, None] + 20 * np.sin(6 * np.pi * x)
    return (grey[..., None] * (1.1, 0.9, 0.7)).clip(0, 255).astype(np.uint8)


def group_images(images):
    thumbnails = np.stack([cv2.resize(image, (32, 32), interpolation=cv2.INTER_AREA) for image in images])
    return assign_groups([str(index) for index in range(len(images))], duplicate_pairs=find_duplicate_pairs(thumbnails))


@pytest.mark.parametrize(
    "transform",
    [
        lambda image: image,
        lambda image: cv2.imdecode(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 30])[1], cv2.IMREAD_COLOR),
        lambda image: cv2.resize(image, (100, 75)),
        lambda image: cv2.convertScaleAbs(image, alpha=1.15, beta=8),
        lambda image: image[3:, 4:],
    ],
    ids=["copy", "re-encoded", "resized", "brighter", "shifted"],
)
def test_only_duplicates_are_grouped_among_similar_images(transform):
    images = [make_soil_image(seed) for seed in range(200)]
    assert group_images(images + [transform(image) for image in images[:30]]) == [
        str(i) for i in (*range(200), *range(30))
    ]


def test_all_frames_of_a_static_video_form_one_group():
    rng = np.random.default_rng(0)
    frames = [cv2.add(make_soil_image(index % 2), rng.integers(0, 6, (256, 256, 3), np.uint8)) for index in range(120)]
    assert group_images(frames + frames[:1] * 20) == ["0", "1"] * 60 + ["0"] * 20


@pytest.mark.parametrize("radius", [3, 12])
def test_different_plants_under_a_fixed_camera_are_not_grouped(radius):
    rng = np.random.default_rng(0)
    images = [make_soil_image(0) for _ in range(60)]
    for image in images:
        for centre in rng.integers(24, 232, (4, 2)).tolist():
            cv2.circle(image, centre, radius, (50, 140, 40), -1)
    assert group_images([*images, images[7]]) == [*map(str, range(60)), "7"]


def test_blank_empty_and_single_image_inputs():
    assert find_duplicate_pairs(np.full((5, 32, 32, 3), 90, np.uint8)) == []
    assert find_duplicate_pairs(np.zeros((0, 32, 32, 3), np.uint8)) == []
    assert group_images([make_soil_image(0)]) == ["0"]


def test_comparison_count_is_linear_in_image_count(monkeypatch):
    compute_residual = Mock(return_value=np.inf)
    monkeypatch.setattr(duplicates, "_compute_residual", compute_residual)
    group_images([make_soil_image(0)] * 1000)  # The worst case: every pair is a candidate, and none is confirmed.
    assert 0 < compute_residual.call_count <= 3 * 1000
