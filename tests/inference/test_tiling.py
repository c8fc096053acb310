from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agri_mm.inference.fusion import fuse_boxes
from agri_mm.inference.tiling import TileGrid
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import drop_collinear_vertices
from tests.fixtures.outlines import build_rectangles


def build_instances(*rows):
    """Rows of x0, y0, x1, y1, score, label."""
    rows = np.array(rows, float).reshape(-1, 6)
    return Instances(boxes=rows[:, :4], scores=rows[:, 4], labels=rows[:, 5].astype(int))


def get_sorted_rows(instances):
    return sorted(np.column_stack([instances.boxes, instances.scores, instances.labels]).round(3).tolist())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(size=st.tuples(st.integers(1, 400), st.integers(1, 400)), side=st.integers(32, 150))
def test_tiles_cover_the_image_and_overlap(size, side):
    grid = TileGrid(size, (side, side))
    coverage = np.zeros(size[::-1], int)
    for tile in grid.crop_tiles(coverage):
        assert tile.shape == (min(side, size[1]), min(side, size[0]))
        tile += 1
    assert coverage.all()
    assert (np.diff(np.unique(grid.windows[:, 0])) <= 0.8 * side + 1).all()


@pytest.mark.parametrize("seed", range(12))
def test_instances_of_any_size_and_location_are_counted_once(squares, seed):
    rng = np.random.default_rng(seed)
    size = 300, 210
    boxes = []
    for sides in [rng.integers(4, max_side, 2) for max_side in [150] + [50] * 6 + [14] * 60]:
        corner = rng.integers(0, size - sides + 1)
        box = [*corner, *(corner + sides)]
        if all(min(box[2] - b[0], b[2] - box[0], box[3] - b[1], b[3] - box[1]) < -2 for b in boxes):
            boxes.append(box)
    (predictions,) = squares.build_predictor(tile=64)(squares.draw(size, boxes))
    np.testing.assert_allclose(sorted(predictions.boxes.round(2).tolist()), sorted(boxes), atol=0.01)


# Two tiles: x from 0 to 100, and from 80 to 180.
TWO_TILES = TileGrid((180, 100), (100, 100))


def test_complete_row_gives_the_box_and_best_row_gives_score_and_label():
    merged = TWO_TILES.merge_predictions(
        [build_instances([90, 10, 100, 30, 0.9, 1]), build_instances([10, 11, 40, 31, 0.7, 0])]
    )
    assert get_sorted_rows(merged) == [[90, 11, 120, 31, 0.9, 1]]


def test_truncated_fragment_is_not_a_second_instance():
    merged = TWO_TILES.merge_predictions(
        [build_instances([96, 19, 100, 22, 0.6, 0]), build_instances([16, 5, 46, 35, 0.9, 0])]
    )
    assert get_sorted_rows(merged) == [[96, 5, 126, 35, 0.9, 0]]


def test_two_overlapping_instances_in_the_tile_intersection_stay_two():
    instances = build_instances([84, 10, 94, 20, 0.9, 0], [85, 11, 95, 21, 0.8, 1])
    assert get_sorted_rows(TWO_TILES.merge_predictions([instances, instances.translate(-80, 0)])) == get_sorted_rows(
        instances
    )


def test_low_score_box_does_not_split_a_confident_match():
    left = build_instances([84, 10, 94, 20, 0.9, 0])
    right = build_instances([4, 10, 14, 20, 0.02, 0], [5, 10, 15, 20, 0.8, 0])
    assert get_sorted_rows(TWO_TILES.merge_predictions([left, right]).filter_by_score(0.5)) == [
        [84, 10, 94, 20, 0.9, 0]
    ]


def test_complete_instance_that_one_tile_misses_is_kept():
    assert len(TWO_TILES.merge_predictions([build_instances([85, 10, 95, 20, 0.9, 0]), build_instances()])) == 1


def test_fusion_averages_boxes_and_scores_a_miss_as_zero():
    first = build_instances([0, 0, 10, 10, 0.9, 0], [50, 50, 60, 60, 0.6, 1])
    assert get_sorted_rows(fuse_boxes([first, build_instances([0, 0, 10, 14, 0.3, 0])])) == [
        [0, 0, 10, 11, 0.6, 0],
        [50, 50, 60, 60, 0.3, 1],
    ]


def test_fusion_gives_one_instance_when_labels_differ():
    member_predictions = [
        build_instances([0, 0, 10, 10, score, label]) for score, label in ((0.6, 0), (0.45, 1), (0.45, 1))
    ]
    assert get_sorted_rows(fuse_boxes(member_predictions)) == [[0, 0, 10, 10, 0.3, 1]]


def add_optional_fields(instances, track_ids):
    """Give each instance its box's corners as keypoints, and a mask of one polygon with those vertices."""
    corners = instances.boxes.reshape(-1, 2, 2)
    masks = np.fromiter(([polygon] for polygon in corners), object, len(instances))
    return replace(instances, keypoints=corners, masks=masks, track_ids=np.array(track_ids))


def get_polygons(instances):
    return [np.array(mask).tolist() for mask in instances.masks]


def test_merging_keeps_every_field_and_takes_geometry_from_the_complete_row():
    left = add_optional_fields(build_instances([90, 10, 100, 30, 0.9, 1]), [1])
    right = add_optional_fields(build_instances([10, 11, 40, 31, 0.7, 0], [60, 60, 70, 80, 0.8, 0]), [2, 3])
    merged = TWO_TILES.merge_predictions([left, replace(right, is_saturated=True)])
    expected_corners = [[[90, 11], [120, 31]], [[140, 60], [150, 80]]]
    assert merged.boxes.reshape(-1, 2, 2).tolist() == expected_corners
    assert merged.keypoints.tolist() == expected_corners
    assert get_polygons(merged) == [[corners] for corners in expected_corners]
    assert merged.track_ids.tolist() == [1, 3]
    assert merged.is_saturated


def test_merging_unites_the_masks_of_fragments():
    left = replace(build_rectangles([[50, 10, 100, 30]], [0]), scores=np.array([0.7]), track_ids=np.array([1]))
    right = replace(build_rectangles([[0, 10, 60, 30]], [0], [[25, 20]]), track_ids=np.array([2]))
    merged = TWO_TILES.merge_predictions([left, right])
    assert merged.boxes.tolist() == [[50, 10, 140, 30]]
    ((outline,),) = merged.masks
    assert sorted(drop_collinear_vertices(outline).tolist()) == [[50, 10], [50, 30], [140, 10], [140, 30]]
    assert merged.keypoints.tolist() == [[[105, 20]]]
    assert merged.track_ids.tolist() == [2]
    assert len(right.masks[0]) == 1


def test_merging_accepts_an_empty_tile_without_the_optional_fields():
    right = add_optional_fields(build_instances([60, 60, 70, 80, 0.8, 0]), [7])
    assert TWO_TILES.merge_predictions([Instances.create_empty(), right]).track_ids.tolist() == [7]
