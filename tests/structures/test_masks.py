import numpy as np
import pytest

from agri_mm.structures.masks import (
    clip_polygons,
    drop_collinear_vertices,
    join_rings,
    pack_masks,
    rasterize_box_masks,
    rasterize_polygons,
    trace_polygons,
)


@pytest.mark.parametrize("seed", range(40))
def test_tracing_and_rasterizing_restores_any_mask(seed):
    rng = np.random.default_rng(seed)
    width, height = rng.integers(1, 40, 2)
    mask = rng.random((height, width)) < rng.uniform(0.1, 0.95)
    polygons = trace_polygons(mask)
    np.testing.assert_array_equal(rasterize_polygons(polygons, (width, height)), mask)
    np.testing.assert_array_equal(rasterize_polygons(map(drop_collinear_vertices, polygons), (width, height)), mask)


def test_outline_is_interpolated_between_pixel_centres():
    logits = np.tile([-1.0, 3.0, 3.0], (2, 1))
    (polygon,) = trace_polygons(logits, level=0)
    assert polygon.min(axis=0).tolist() == [0.75, 0]
    assert polygon.max(axis=0).tolist() == [3, 2]


def test_empty_mask_has_no_polygon_and_no_pixel():
    assert trace_polygons(np.zeros((3, 4), bool)) == []
    assert rasterize_polygons([], (4, 3)).tolist() == [[False] * 4] * 3


def test_joined_rings_keep_their_area():
    square = np.array([[0.0, 0], [4, 0], [4, 4], [0, 4]])
    polygon = join_rings([square, square + 10, np.add(square, (0, 20))])
    assert rasterize_polygons([polygon], (30, 30)).sum() == 3 * 16


def test_masks_of_equal_shape_stay_objects():
    assert pack_masks([[np.zeros((3, 2))], [np.zeros((3, 2))]]).shape == (2,)


@pytest.mark.parametrize("seed", range(20))
def test_clipped_polygons_keep_exactly_the_pixels_in_the_box(seed):
    rng = np.random.default_rng(seed)
    mask = rng.random((20, 20)) < 0.7
    x0, y0, x1, y1 = *rng.integers(0, 9, 2), *rng.integers(11, 21, 2)
    expected = np.zeros_like(mask)
    expected[y0:y1, x0:x1] = mask[y0:y1, x0:x1]
    clipped_polygons = clip_polygons(trace_polygons(mask), (x0, y0, x1, y1))
    np.testing.assert_array_equal(rasterize_polygons(clipped_polygons, (20, 20)), expected)


def test_box_masks_are_sampled_inside_each_box():
    left_half = np.array([[-50.0, 10], [20, 10], [20, 50], [-50, 50]])
    boxes = np.array([[10.0, 10, 30, 90], [0, 0, 5, 5]])
    assert rasterize_box_masks([[left_half], []], boxes, 2).tolist() == [[[1, 0], [0, 0]], [[0, 0], [0, 0]]]
