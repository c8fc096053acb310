"""Masks and stems follow their pixels through everything between the network and the result."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from agri_mm.geo import outlines
from agri_mm.inference.fusion import fuse_boxes
from agri_mm.inference.tiling import TileGrid, crop_predictions
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import join_rings, pack_masks, rasterize_polygons
from tests.fixtures.outlines import Scene, build_mask_predictor, build_rectangles

SIZE = 240, 180


def check_result(result, scene, min_iou, max_stem_error=1.0):
    assert len(result) == len(scene.labels)
    matched = result[scene.match_rows(result.stems)]
    assert matched.labels.tolist() == scene.labels.tolist()
    np.testing.assert_allclose(matched.stems, scene.stems, atol=max_stem_error)
    bitmaps = matched.to_bitmaps()
    assert ((bitmaps & scene.bitmaps).sum(axis=(1, 2)) / (bitmaps | scene.bitmaps).sum(axis=(1, 2))).min() >= min_iou
    expected_cover = scene.count_pixels() / scene.bitmaps[0].size
    np.testing.assert_allclose(list(result.cover.values()), expected_cover, rtol=0.01 if min_iou > 0.95 else 0.03)


@pytest.mark.parametrize("lobe_depth", [0.08, 0.3])  # A tile shows deep lobes as separate regions.
@pytest.mark.parametrize("seed", range(4))
def test_tiled_masks_equal_the_drawn_ones(seed, lobe_depth):
    scene = Scene.generate(seed, SIZE, [42, 30, 20, 20] + [9] * 20, lobe_depth)  # The first is larger than a tile.
    (result,) = build_mask_predictor(tile=64)(scene.draw())
    check_result(result, scene, min_iou=1)
    assert all(len(polygons) == 1 for polygons in result.masks)
    np.testing.assert_allclose(result.areas, result.to_bitmaps().sum(axis=(1, 2)), atol=1)


def test_subdivided_image_keeps_its_masks():
    scene = Scene.generate(0, SIZE, [40] + [9] * 20)
    (result,) = build_mask_predictor(metadata=dict(max_per_img=len(scene.labels)), tile=0)(scene.draw())
    assert not result.is_saturated
    check_result(result, scene, min_iou=1)


@pytest.mark.parametrize("scale", [0.7, 1.5])
def test_rescaled_tiles_keep_their_masks_inside_the_image(scale):
    scene = Scene.generate(1, (300, 90), [40, 25, 25, 20, 20])  # At 1.5, tiles are padded below.
    (result,) = build_mask_predictor(metadata=dict(tile=96), scale=scale)(scene.draw())
    check_result(result, scene, min_iou=0.9)


def test_masks_of_a_reduced_jpeg_are_in_the_pixels_of_the_file(tmp_path):
    scene = Scene.generate(0, (650, 100), [45, 30, 30])
    image = cv2.resize(scene.draw(), None, fx=4, fy=4, interpolation=cv2.INTER_NEAREST)
    Image.fromarray(image).save(tmp_path / "a.jpg", quality=98, subsampling=0)
    predictor = build_mask_predictor(tile=0)
    assert predictor.load_frame(tmp_path / "a.jpg", predictor.image_options).is_reduced
    (result,) = predictor(tmp_path / "a.jpg")
    check_result(replace(result.scale(0.25, 0.25), image_size=(650, 100)), scene, min_iou=0.99, max_stem_error=0.25)


@pytest.mark.parametrize("guessed_x", [np.nan, -10, 3])
def test_stem_comes_from_the_tile_that_contains_it(guessed_x):
    left = build_rectangles([[50, 10, 100, 30]], [0], [[70, 20]])
    right = replace(build_rectangles([[0, 10, 60, 30]], [0], [[guessed_x, 25]]), scores=np.array([0.99]))
    merged = TileGrid((180, 100), (100, 100)).merge_predictions([left, right])
    assert merged.keypoints.tolist() == [[[70, 20]]]


def test_small_plant_inside_a_large_mask_stays_separate():
    plants = build_rectangles([[50, 10, 140, 60], [92, 20, 106, 30]], [0, 0])
    left = crop_predictions(plants, (100, 100))
    merged = TileGrid((180, 100), (100, 100)).merge_predictions([left, plants.translate(-80, 0)])
    assert sorted(merged.boxes.tolist()) == plants.boxes.tolist()


def test_cropping_cuts_masks_at_the_padding():
    triangle = np.array([[0.0, 0], [60, 0], [0, 60]])
    predictions = replace(build_rectangles([[0, 0, 60, 60]], [0], [[45, 5]]), masks=pack_masks([[triangle]]))
    cropped = crop_predictions(predictions, (40, 100))
    assert outlines.measure_areas(cropped) == pytest.approx([1800 - 200])
    assert cropped.keypoints.tolist() == [[[40, 5]]]
    assert predictions.masks[0][0] is triangle


def test_fusion_averages_stems_and_keeps_the_mask_inside_the_box():
    first = build_rectangles([[0, 0, 10, 14]], [0], [[2, 4]])
    second = replace(build_rectangles([[0, 0, 10, 10]], [0], [[6, 8]]), scores=np.array([0.3]))
    fused = fuse_boxes([first, second, Instances.create_empty()])
    np.testing.assert_allclose(fused.boxes, [[0, 0, 10, 13]])
    np.testing.assert_allclose(fused.keypoints, [[[3, 5]]])
    assert outlines.measure_areas(fused) == pytest.approx([130])
    without_stem = replace(first, keypoints=np.full((1, 1, 2), np.nan))
    np.testing.assert_allclose(fuse_boxes([without_stem, second]).keypoints, [[[6, 8]]])


def test_areas_follow_the_even_odd_rule():
    square = np.array([[0.0, 0], [10, 0], [10, 10], [0, 10]])
    hole = square / 5 + 4
    bow_tie = square[[0, 2, 1, 3]]
    masks = [[join_rings([square, hole])], [join_rings([square, hole[::-1]])], [bow_tie], [square, square + 5], []]
    masks.append([np.zeros((3, 2))])
    geometries = outlines.build_outlines(pack_masks(masks))
    assert [geometry.area for geometry in geometries] == pytest.approx([96, 96, 50, 175, 0, 0])
    assert all(geometry.is_valid for geometry in geometries)


@pytest.mark.parametrize("seed", range(3))
def test_cover_equals_the_pixels_of_the_union(seed, monkeypatch):
    monkeypatch.setattr(outlines, "_CHUNK_SIZE", 7)
    rng = np.random.default_rng(seed)
    corners = rng.integers(0, 70, (40, 2))
    instances = build_rectangles(np.hstack([corners, corners + rng.integers(1, 30, (40, 2))]), rng.integers(0, 2, 40))
    instances.masks[3] = []
    expected = [
        rasterize_polygons(
            [polygon for mask in instances.masks[instances.labels == label] for polygon in mask], (100, 100)
        ).sum()
        for label in range(2)
    ]
    assert outlines.measure_covered_areas(instances, 3) == pytest.approx([*expected, 0])
