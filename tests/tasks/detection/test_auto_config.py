import argparse
import shlex
from pathlib import Path

import numpy as np
import pytest

from agri_mm.cli import options
from agri_mm.cli import train as train_command
from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import pack_masks
from agri_mm.structures.source import DataSource
from agri_mm.tasks.detection import auto_config
from agri_mm.tasks.detection.auto_config import choose_config

TRIANGLE = [np.array([[0, 0], [40, 0], [20, 40]])]
DIAMOND = [np.array([[20, 0], [40, 20], [20, 40], [0, 20]])]
RECTANGLE = [np.array([[0, 0], [40, 0], [40, 40], [0, 40], [0, 0]])]
STEM_OPTIONS = {"model.bbox_head.with_stems": True}


@pytest.fixture
def choose_for_labels(monkeypatch):
    """Return a function that chooses a config for equal images with square instances of `sides`."""

    def choose(sides=(40,), size=(384, 384), image_count=10, device="cpu", core_count=2, max_minutes=None, **fields):
        boxes = np.array([[0, 0, side, side] for side in sides], np.float32)
        instances = Instances(boxes=boxes, labels=np.zeros(len(boxes), int), **fields)
        records = [
            ImageRecord(name=str(index), path=Path(), size=size, group="", instances=instances, split=split_name)
            for index, split_name in enumerate(["train"] * image_count + ["val"] * 3)
        ]
        source = DataSource("my field", group="(.*)_frame")
        dataset = DatasetIndex(records=records, label_names=("weed",), source=source, format="COCO", listed_count=0)
        monkeypatch.setattr(auto_config, "read_detection_dataset", lambda _: dataset)
        monkeypatch.setattr(auto_config, "get_device_type", lambda: device)
        monkeypatch.setattr("torch.get_num_threads", lambda: core_count)
        return choose_config(source, max_minutes)

    return choose


def test_a_dataset_of_boxes_gets_nano_and_the_shortest_budget(field):
    choice = choose_config(DataSource(field))
    assert choice[:3] == ("rt_bmtr/nano", {}, 5)
    assert "8 images" in choice.description


@pytest.mark.parametrize(
    ("masks", "expected"),
    [
        ([TRIANGLE, DIAMOND, []], "rt_bmtr/nano_seg"),
        ([TRIANGLE, []], "rt_bmtr/nano"),
        ([TRIANGLE, RECTANGLE, RECTANGLE], "rt_bmtr/nano"),
    ],
)
def test_masks_need_outlines_on_most_instances(masks, expected, choose_for_labels):
    assert choose_for_labels([40] * len(masks), masks=pack_masks(masks)).config_name == expected


@pytest.mark.parametrize(
    ("stem_xs", "image_count", "expected"),
    [([1, 1, np.nan], 1, STEM_OPTIONS), ([1, np.nan, np.nan], 99, {}), ([1, np.nan, np.nan], 100, STEM_OPTIONS)],
)
def test_stems_need_most_instances_or_a_hundred(stem_xs, image_count, expected, choose_for_labels):
    keypoints = np.repeat(stem_xs, 2).reshape(3, 1, 2)
    assert choose_for_labels([40] * 3, image_count=image_count, keypoints=keypoints).cfg_options == expected


@pytest.mark.parametrize(
    ("size", "sides", "expected"),
    [
        ((4000, 4000), [30], 576),  # 5.8 px at 768. In a tile of 576 px, resized to 384, it has 20.
        ((4000, 4000), [10], 384),  # Tiles are not enlarged.
        ((4000, 4000), [45], None),  # 8.6 px at 768.
        ((4000, 4000), [30, 45, 45, 45], None),  # Exactly a quarter are tiny.
        ((4000, 4000), [30, 200, 200], None),  # The input already shows the median instance at 20 px.
        ((1000, 1000), [5], None),  # A tile would magnify by only 1000 / 768.
    ],
)
def test_tiles_are_chosen_where_they_enlarge_tiny_instances(size, sides, expected, choose_for_labels):
    assert choose_for_labels(sides, size).cfg_options.get("tile") == expected


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (dict(image_count=675), 15),  # 40 epochs x 675 images / 30 a second = 900 s.
        (dict(image_count=675, core_count=1), 30),
        (dict(image_count=900, core_count=8), 10),
        (dict(image_count=675, device="cuda"), 5),
        (dict(image_count=225, size=(768, 768), sides=[20]), 20),  # An input of four mosaics.
        (dict(image_count=7, size=(3072, 3072), sides=[10]), 10),  # 64 tiles in each image.
        (dict(image_count=5000), 30),
        (dict(image_count=5000, max_minutes=0.5), 0.5),
    ],
)
def test_the_budget_follows_the_pixels_and_the_hardware(settings, expected, choose_for_labels):
    assert choose_for_labels(**settings).max_minutes == expected


def test_the_described_command_parses_to_the_choice(choose_for_labels):
    choice = choose_for_labels([30], (4000, 4000), keypoints=np.ones((1, 1, 2)))
    parser = argparse.ArgumentParser()
    train_command.add_arguments(parser)
    args = parser.parse_args(shlex.split(choice.description.partition("agri-mm train")[2]))
    assert (args.config, args.cfg_options, args.max_minutes) == ("rt_bmtr/nano", STEM_OPTIONS | {"tile": 576}, 10)
    assert options.build_data_source(args) == DataSource("my field", group="(.*)_frame")


def test_a_label_table_needs_a_target(tmp_path):
    table = tmp_path / "plants.csv"
    table.write_text("image,Fresh weight\na.jpg,1.5\nb.jpg,2.5\n")
    choice = choose_config(DataSource(table, targets=("Fresh weight",)))
    assert choice[:3] == ("traits/laptop", {}, None)
    assert choice.description.endswith("--target 'Fresh weight'")
    with pytest.raises(UserError, match=r"plants.csv holds a table and no boxes.*--target COLUMN"):
        choose_config(DataSource(table))


def test_a_directory_without_labels_gets_the_readers_error(tmp_path):
    with pytest.raises(UserError, match="has no images with labels"):
        choose_config(DataSource(tmp_path))
