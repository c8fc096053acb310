import json
from collections import Counter

import cv2
import numpy as np
import pytest
from mmengine.registry import DefaultScope

from agri_mm.datasets.plant_mosaic import PlantMosaicDataset


def write_dataset(directory, instances, size=(300, 200)):
    """Write a black image for each (class, xywh box), which is filled blue for class 0 and green for class 1."""
    images = []
    annotations = []
    for index, (label, (x, y, width, height)) in enumerate(instances):
        image = np.zeros((*size[::-1], 3), np.uint8)
        image[y : y + height, x : x + width, label] = 255
        cv2.imwrite(str(directory / f"{index}.png"), image)
        images.append(dict(id=index, file_name=f"{index}.png", width=size[0], height=size[1]))
        if width:
            annotations.append(dict(id=index, image_id=index, category_id=label, bbox=[x, y, width, height]))
    categories = [dict(id=0, name="crop"), dict(id=1, name="weed")]
    (directory / "labels.json").write_text(
        json.dumps(dict(images=images, annotations=annotations, categories=categories))
    )


def build_dataset(directory, **options):
    source = dict(path=str(directory / "labels.json"))
    pipeline = [dict(type="LoadImageFromFile")]
    with DefaultScope.overwrite_default_scope("agri_mm"):
        return PlantMosaicDataset(
            dict(type="DetectionDataset", source=source, split="all", pipeline=pipeline), [], **options
        )


@pytest.mark.parametrize(
    "options", [dict(photo_size=(192, 160)), dict(photo_size=(480, 320), side=128), dict(tile=250)]
)
def test_boxes_cover_exactly_their_instances_pixels(options, tmp_path):
    write_dataset(tmp_path, [(0, (0, 20, 60, 30)), (1, (200, 120, 40, 80)), (0, (30, 10, 250, 170)), (0, (0, 0, 0, 0))])
    dataset = build_dataset(tmp_path, **options)
    ignore_flags = set()
    for seed in range(60):
        np.random.seed(seed)
        sample = dataset[seed % 4]
        is_uncovered = sample["img"][..., :2] > 200
        for instance in sample["instances"]:
            box = np.array(instance["bbox"])
            channel = instance["bbox_label"]
            x0, y0, x1, y1 = (box + np.array([2, 2, -2, -2])).round().astype(int).clip(0)
            assert (sample["img"][y0:y1, x0:x1, channel] > 200).all()
            x0, y0, x1, y1 = (box + np.array([-1, -1, 1, 1])).round().astype(int).clip(0)
            is_uncovered[y0:y1, x0:x1, channel] = False
            ignore_flags.add(instance["ignore_flag"])
        assert not is_uncovered.any()
    assert ignore_flags == {0, 1}


@pytest.mark.parametrize(("balance", "expected_fraction"), [(0, 0.1), (0.5, 0.25), (1, 0.5)])
def test_a_rare_class_is_sampled_according_to_balance_and_uncropped(balance, expected_fraction, tmp_path):
    write_dataset(tmp_path, [(int(index == 0), (20 * index, 90, 10, 10)) for index in range(10)])
    dataset = build_dataset(tmp_path, photo_size=(300, 200), side=64, on_plant=1, balance=balance, zoom=(1, 1))
    np.random.seed(0)
    instances = [instance for _ in range(300) for instance in dataset[0]["instances"]]
    assert Counter(instance["bbox_label"] for instance in instances)[1] / len(instances) == pytest.approx(
        expected_fraction, abs=0.04
    )
    assert {tuple(np.subtract(instance["bbox"][2:], instance["bbox"][:2])) for instance in instances} == {(10, 10)}


def test_background_images_make_mosaics_and_a_small_dataset_is_repeated(tmp_path):
    write_dataset(tmp_path, [(0, (0, 0, 0, 0)), (0, (5, 5, 9, 9))])
    dataset = build_dataset(tmp_path, min_length=10, on_plant=0)
    assert len(dataset) == 10 and dataset[8]["instances"] == []


def test_a_changed_image_is_not_taken_from_the_cache(tmp_path):
    for label in (0, 1):
        write_dataset(tmp_path, [(label, (0, 0, 300, 200))])
        assert build_dataset(tmp_path, whole=1, zoom=(1, 1))[0]["img"][9, 9].argmax() == label
