from dataclasses import fields, replace

import numpy as np
import pytest

from agri_mm.structures.instances import Instances

ROW_FIELDS = [field.name for field in fields(Instances) if field.name not in ("is_saturated", "uncounted")]
COORDINATE_FIELDS = "boxes", "masks", "keypoints"


@pytest.fixture(params=range(5))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture
def instances(rng):
    """Random instances with every field set."""
    count = rng.integers(2, 9)
    masks = ([rng.random((rng.integers(3, 6), 2)) for _ in range(rng.integers(1, 3))] for _ in range(count))
    return Instances(
        boxes=rng.random((count, 4)),
        labels=rng.integers(5, size=count),
        scores=rng.random(count),
        is_top_class=rng.random(count) < 0.5,
        is_ignored=rng.random(count) < 0.5,
        masks=np.fromiter(masks, object, count),
        keypoints=rng.random((count, 3, 2)),
        track_ids=rng.permutation(count),
        is_saturated=True,
    )


def get_rows(instances, field_names=ROW_FIELDS):
    return [{name: getattr(instances, name)[index] for name in field_names} for index in range(len(instances))]


def stack_points(instances):
    polygons = [polygon for mask in instances.masks for polygon in mask]
    return np.concatenate([instances.boxes.reshape(-1, 2), instances.keypoints.reshape(-1, 2), *polygons])


def test_indexing_covers_every_field(instances, rng):
    count = len(instances)
    rows = get_rows(instances)
    for selection in (rng.integers(count, size=6), rng.random(count) < 0.5, slice(1, None, 2), [1, 0], []):
        selected = instances[selection]
        np.testing.assert_equal(get_rows(selected), [rows[index] for index in np.arange(count)[selection]])
        assert selected.is_saturated


def test_concatenation_inverts_slicing(instances, rng):
    index = rng.integers(1, len(instances))
    parts = [Instances.create_empty(), replace(instances[:index], is_saturated=False), instances[index:]]
    joined = Instances.concatenate(parts)
    np.testing.assert_equal(get_rows(joined), get_rows(instances))
    assert joined.is_saturated


def test_transforms_move_every_point_and_keep_the_other_fields(instances):
    points = stack_points(instances)
    transformed = instances.scale(2, 3).translate(10, -20)
    np.testing.assert_allclose(stack_points(transformed), points * (2, 3) + (10, -20))
    np.testing.assert_equal(stack_points(instances), points)
    other_fields = [name for name in ROW_FIELDS if name not in COORDINATE_FIELDS]
    np.testing.assert_equal(get_rows(transformed, other_fields), get_rows(instances, other_fields))


def test_filters_keep_the_matching_rows():
    instances = Instances(
        boxes=np.zeros((3, 4)),
        labels=np.arange(3),
        scores=np.array([0.2, 0.5, 0.9]),
        is_top_class=np.array([True, False, True]),
        is_ignored=np.array([False, False, True]),
    )
    assert instances.filter_by_score(0.5).labels.tolist() == [1, 2]
    assert instances.select_top_class().labels.tolist() == [0, 2]
    assert instances.drop_ignored().labels.tolist() == [0, 1]


def test_inconsistent_fields_are_rejected():
    ground_truth = Instances(boxes=np.zeros((2, 4)), labels=np.zeros(2, int))
    with pytest.raises(ValueError, match="scores has 3 rows, and boxes has 2"):
        replace(ground_truth, scores=np.ones(3))
    with pytest.raises(ValueError, match="one set of fields"):
        Instances.concatenate([ground_truth, replace(ground_truth, scores=np.ones(2))])
