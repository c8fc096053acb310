"""Masks and stems that are written as pre-labels read back equal."""

from dataclasses import replace

import numpy as np
import pytest

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.prelabels import build_image_name, build_prelabel_files
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import pack_masks, rasterize_polygons, trace_polygons
from agri_mm.structures.source import DataSource

SIZE = 64, 48
FILE_NAMES = "annotations/instances_train.json", "label_studio.json", "data.yaml"


def build_square(x, y, side):
    return np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * side + np.float32([x, y])


@pytest.fixture
def instances():
    """A ring with an island, two parts that overlap, and a box without an outline or a stem."""
    ring = np.zeros(SIZE[::-1], bool)
    ring[2:22, 2:22] = True
    ring[6:18, 6:18] = False
    ring[10:13, 10:13] = True
    return Instances(
        boxes=np.array([[2, 2, 22, 22], [30, 10, 45, 25], [50, 30, 60, 40]], np.float32),
        labels=np.array([0, 1, 0]),
        masks=pack_masks([trace_polygons(ring), [build_square(30, 10, 10), build_square(35, 15, 10)], []]),
        keypoints=np.array([[[3.25, 20.5]], [[44, 24]], [[np.nan, np.nan]]], np.float32),
    )


def write_and_read(writer, instances, file_name):
    record = ImageRecord(name="a.png", path=writer.root, size=SIZE, group="a", instances=instances)
    writer.write_image(build_image_name(record), SIZE)
    for name, text in build_prelabel_files([record], ["soy", "weed"]).items():
        writer.write_text(name, text)
    [read_record] = read_detection_dataset(DataSource(str(writer.root / file_name))).records
    np.testing.assert_allclose(read_record.instances.boxes, instances.boxes, atol=1e-3)
    assert read_record.instances.labels.tolist() == instances.labels.tolist()
    return read_record.instances


@pytest.mark.parametrize("file_name", FILE_NAMES)
def test_masks_read_back(writer, instances, file_name):
    actual = write_and_read(writer, instances, file_name)
    expected_masks = instances.masks.tolist()
    if file_name == "data.yaml":  # Every row is a polygon, without keypoints.
        expected_masks[2] = [build_square(50, 30, 10)]
    else:
        np.testing.assert_allclose(actual.keypoints, instances.keypoints, atol=1e-3)
    for polygons, expected_polygons in zip(actual.masks, expected_masks, strict=True):
        assert (rasterize_polygons(polygons, SIZE) == rasterize_polygons(expected_polygons, SIZE)).all()


@pytest.mark.parametrize("file_name", FILE_NAMES)
def test_stems_read_back(writer, instances, file_name):
    actual = write_and_read(writer, replace(instances, masks=None), file_name)
    np.testing.assert_allclose(actual.keypoints, instances.keypoints, atol=1e-3)
    assert actual.masks is None
