"""Behaviour common to all formats: box repair, background images, validation, leakage, and the MMDetection dataset."""

import os

import cv2
import numpy as np
import pytest
from PIL import Image

from agri_mm.annotations import image_validation
from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.splits import choose_split, write_split
from agri_mm.errors import UserError
from agri_mm.registry import DATASETS
from agri_mm.structures.source import DataSource

SAMPLE = ((64, 48), [("weed", 8, 6, 24, 30)])


def make_samples(count, prefix="p"):
    return {f"{prefix}{index}.jpg": SAMPLE for index in range(count)}


def read_verified(writer, **options):
    return read_detection_dataset(DataSource(writer.root, **options), verify_images=True)


def get_split(writer, seed=0, **options):
    return choose_split(read_verified(writer, **options), seed, regroup="group" in options)[0]


def test_invalid_boxes_are_repaired_and_counted(writer):
    corners = [(5, 5, 5, 9), (70, 5, 80, 9), (-4, 40, 10, 60), (30, 20, 10, 5), (60, 5, 64.2, 9)]
    dataset = read_detection_dataset(
        DataSource(writer.write_coco({"a.jpg": ((64, 48), [("weed", *box) for box in corners])}))
    )
    assert dataset.records[0].instances.boxes.tolist() == [[0, 40, 10, 48], [10, 5, 30, 20], [60, 5, 64, 9]]
    assert dataset.warnings == [
        "2 boxes of zero size or wholly outside the image: dropped (in a.jpg).",
        "1 box partly outside the image: clipped (in a.jpg).",
        "1 box with corners in reverse order: swapped (in a.jpg).",
    ]


@pytest.mark.parametrize(("boxes", "message"), [([], "no box"), ([("weed", 0.1, 0.1, 0.5, 0.5)], "not fractions")])
def test_dataset_without_usable_boxes_is_rejected(writer, boxes, message):
    with pytest.raises(UserError, match=message):
        read_detection_dataset(DataSource(writer.write_coco({"a.jpg": ((64, 48), boxes)})))


@pytest.mark.parametrize("format_name", ["yolo", "voc", "cropandweed"])
def test_few_unlabelled_images_are_background_and_many_need_a_policy(writer, format_name):
    getattr(writer, f"write_{format_name}")(make_samples(45))
    image_directory = "JPEGImages" if format_name == "voc" else "images"
    writer.write_images(make_samples(2, "soil"), image_directory)
    dataset = read_detection_dataset(DataSource(writer.root))
    assert [len(record.instances.boxes) for record in dataset.records] == [1] * 45 + [0] * 2
    assert any("2 of 47 images have no label file" in warning for warning in dataset.warnings)
    writer.write_images(make_samples(13, "later"), image_directory)
    with pytest.raises(UserError, match=r"15 of 60 images.*over 5%. Pass --unlabelled background"):
        read_detection_dataset(DataSource(writer.root))
    assert len(read_detection_dataset(DataSource(writer.root, unlabelled="background")).records) == 60
    assert len(read_detection_dataset(DataSource(writer.root, unlabelled="skip")).records) == 45


@pytest.mark.parametrize(
    ("split", "count", "message"), [("train", 11, "more than 10"), ("val", 2, 'over 5% of the split "val"')]
)
def test_unlabelled_images_are_limited_in_number_and_in_each_split(writer, split, count, message):
    writer.write_yolo(make_samples(240), "train/images", "train/labels")
    writer.write_yolo(make_samples(4, "v"), "val/images", "val/labels")
    writer.write_images(make_samples(count - 1, "soil"), f"{split}/images")
    assert len(read_detection_dataset(DataSource(writer.root)).records) == 243 + count
    writer.write_image(f"{split}/images/later.jpg")
    with pytest.raises(UserError, match=message):
        read_detection_dataset(DataSource(writer.root))


def test_split_without_label_files_is_not_background(writer):
    writer.write_yolo(make_samples(9), "images/train", "labels/train")
    writer.write_image("images/val/v.jpg")
    writer.write_text("data.yaml", "train: images/train\nval: images/val\nnames: [a, b, c]")
    with pytest.raises(UserError, match="a whole split"):
        read_verified(writer)


def test_boxes_refer_to_the_upright_image(writer):
    stored = np.zeros((48, 64, 3), np.uint8)
    stored[32:48, 0:24] = 255  # Bottom left, which a clockwise rotation by 90 degrees moves to the top left.
    exif = Image.Exif()
    exif[0x0112] = 6
    label_path = writer.write_coco({"a.jpg": ((48, 64), [("weed", 0, 0, 16, 24)])})
    Image.fromarray(stored).save(writer.root / "a.jpg", exif=exif)
    config = dict(type="DetectionDataset", source=dict(path=label_path), split="all", pipeline=[])
    sample = DATASETS.build(config | dict(pipeline=[dict(type="agri_mm.LoadImageFromFile")]))[0]
    assert sample["img_shape"] == (sample["height"], sample["width"]) == (64, 48)
    assert list(Image.fromarray(sample["img"][..., 0] > 128).getbbox()) == sample["instances"][0]["bbox"]

    writer.write_coco({"a.jpg": SAMPLE})
    Image.fromarray(stored).save(writer.root / "a.jpg", exif=exif)
    with pytest.raises(UserError, match=r"a.jpg is 48 x 64 upright, but labels.json says 64 x 48 .*EXIF"):
        read_detection_dataset(DataSource(label_path))


def test_every_unreadable_image_is_reported(writer):
    writer.write_coco(make_samples(5))
    writer.write_text("p1.jpg", "")
    writer.write_text("p3.jpg", (writer.root / "p3.jpg").read_bytes()[:-100])
    with pytest.raises(UserError, match=r"2 images cannot be read:\n.*p1.jpg is an empty.*\n.*p3.jpg is truncated"):
        read_verified(writer)


def test_unchanged_images_are_not_decoded_again(writer, monkeypatch):
    writer.write_coco(make_samples(5))
    read_verified(writer)
    decoded_names = []
    read_bands = image_validation.read_bands

    def record_call(path, *args, **kwargs):
        decoded_names.append(path.name)
        return read_bands(path, *args, **kwargs)

    monkeypatch.setattr(image_validation, "read_bands", record_call)
    read_verified(writer)
    assert decoded_names == []
    os.utime(writer.write_image("p2.jpg", seed_name="new"), (1, 1))
    read_verified(writer)
    assert decoded_names == ["p2.jpg"]


def test_corrupt_cache_does_not_change_the_split(writer, tmp_path, monkeypatch):
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path / "cache"))
    writer.write_coco(make_samples(5))
    expected = get_split(writer)
    [cache_path] = (tmp_path / "cache/checks").iterdir()
    cache_path.write_bytes(b"rubbish" * 1000)
    assert get_split(writer) == expected


def test_high_bit_depth_images_share_one_white_level(writer):
    writer.write_coco({"bright.tif": SAMPLE, "dark.tif": SAMPLE})
    for name, max_value in (("bright.tif", 4095), ("dark.tif", 900)):
        cv2.imwrite(writer.root / name, np.full((48, 64, 3), max_value, np.uint16))
    dataset = read_verified(writer)
    assert dataset.source.white == 4095
    assert any("0 to 4095" in warning for warning in dataset.warnings)
    assert read_verified(writer, white=16383).source.white == 16383


def test_duplicates_and_roboflow_copies_stay_in_one_split(writer):
    copies = ["x_jpg.rf.0a.jpg", "x_jpg.rf.1b.jpg"]
    writer.write_coco(make_samples(8) | dict.fromkeys(copies, SAMPLE))
    writer.write_image("p5.jpg", seed_name="./p0.jpg", quality=40)
    observed_splits = set()
    for seed in range(12):
        split = get_split(writer, seed)
        assert (split["p0.jpg"], split[copies[0]]) == (split["p5.jpg"], split[copies[1]])
        assert list(split.values()).count("val") == 2
        observed_splits.add(split["p0.jpg"])
    assert observed_splits == {"train", "val"}


def test_duplicate_across_splits_is_reported_and_excluded_from_training(writer):
    writer.write_coco(make_samples(6), "train/_annotations.coco.json", "train")
    writer.write_coco(make_samples(2, "v"), "valid/_annotations.coco.json", "valid")
    writer.write_image("valid/v1.jpg", seed_name="train/p4.jpg", quality=50)
    split, warnings = choose_split(read_verified(writer), seed=0)
    assert split == {f"train/p{i}.jpg": "train" for i in (0, 1, 2, 3, 5)} | {f"valid/v{i}.jpg": "val" for i in (0, 1)}
    assert any(
        "Leakage" in warning and "train/p4.jpg (train) and valid/v1.jpg (val)" in warning for warning in warnings
    )
    assert get_split(writer, group="none") == split | {"train/p4.jpg": "train"}


def test_yaml_with_identical_train_and_val_gets_a_new_split(writer):
    writer.write_yolo(make_samples(10))
    writer.write_text("data.yaml", "train: images\nval: images\nnames: [a, b, c]")
    dataset = read_verified(writer)
    split, _ = choose_split(dataset, seed=0)
    assert sorted(split.values()) == ["train"] * 8 + ["val"] * 2
    assert any("Leakage" in warning for warning in dataset.warnings)


def test_mmdet_dataset_serves_a_split(writer, tmp_path):
    writer.write_cropandweed(
        {"a.jpg": ((64, 48), [("soy", 1, 2, 8, 9), (255, 3, 3, 6, 6)]), "b.jpg": ((9, 9), []), "c.jpg": SAMPLE}
    )
    write_split(tmp_path / "split.csv", {"images/a.jpg": "train", "images/b.jpg": "train", "images/c.jpg": "val"})
    config = dict(type="DetectionDataset", source=dict(path=str(writer.root)), split_file=str(tmp_path / "split.csv"))
    train = DATASETS.build(config | dict(split="train", metainfo=dict(classes=("weed", "soy"))))
    assert train.metainfo == dict(classes=("weed", "soy"), category_ids=(8, 2))
    assert [train[index]["instances"] for index in range(len(train))] == [
        [
            dict(bbox=[1, 2, 8, 9], bbox_label=1, ignore_flag=0, stem=[1, 2]),
            dict(bbox=[3, 3, 6, 6], bbox_label=0, ignore_flag=1, any_class=True, stem=[3, 3]),
        ],
        [],
    ]
    assert DATASETS.build(config | dict(split="val"))[0]["img_path"] == str(writer.root / "images/c.jpg")
    with pytest.raises(UserError, match='no images in the split "test"'):
        DATASETS.build(config | dict(split="test"))


def test_image_ids_are_kept_unless_they_collide(writer):
    writer.write_coco(make_samples(2), "train/_annotations.coco.json", "train")
    writer.write_coco(make_samples(2), "valid/_annotations.coco.json", "valid", ids={"weed": 9, "soy": 8, "maize": 7})
    for split, ids, categories in (("val", [0, 1], (7, 8, 9)), ("all", [0, 1, 2, 3], (1, 2, 3))):
        dataset = DATASETS.build(dict(type="DetectionDataset", source=dict(path=writer.root), split=split))
        assert ([dataset[i]["img_id"] for i in range(len(dataset))], dataset.metainfo["category_ids"]) == (
            ids,
            categories,
        )


def test_each_read_reflects_the_current_labels(writer):
    source = DataSource(writer.write_coco(make_samples(2)))
    assert len(read_detection_dataset(source).records) == 2
    writer.write_coco(make_samples(3))
    assert len(read_detection_dataset(source).records) == 3
