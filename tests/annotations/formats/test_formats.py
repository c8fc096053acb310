"""Each format, laid out as the labelling tools export it."""

import json

import numpy as np
import pytest

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.formats import coco
from agri_mm.annotations.splits import apply_split, choose_split
from agri_mm.errors import UserError
from agri_mm.structures.instances import ANY_CLASS
from agri_mm.structures.source import DataSource

NAMES_YAML = "names: [maize, soy, weed]\n"
SINGLE_SAMPLE = {"a.jpg": ((100, 50), [("weed", 10, 10, 30, 20)])}


def read_dataset(path, class_names=None, **options):
    return read_detection_dataset(DataSource(path, **options), class_names)


def get_splits(dataset):
    return {record.path.name: record.split for record in dataset.records}


@pytest.mark.parametrize("seed", range(10))
def test_all_four_formats_give_identical_boxes(writer, to_samples, seed):
    rng = np.random.default_rng(seed)
    samples = {}
    for index in range(5):
        size = [(352, 608), (1920, 1088), (33, 47)][index] if index < 3 else rng.integers(8, 300, 2).tolist()
        boxes = []
        for _ in range(rng.choice([0, 1, 7, 150]) if index else 3):
            (x0, x1), (y0, y1) = (sorted(rng.choice(side + 1, 2, replace=False).tolist()) for side in size)
            boxes.append((str(rng.choice(["maize", "soy", "weed"])), x0, y0, x1, y1))
        samples[f"ave-000{index}-0001.jpg"] = (tuple(size), boxes)
    base = writer.root
    formats = set()
    for format_name in ("coco", "yolo", "voc", "cropandweed"):
        writer.root = base / format_name
        getattr(writer, f"write_{format_name}")(samples)
        writer.write_text("classes.txt", "maize\nsoy\nweed\n")
        dataset = read_dataset(writer.root)
        assert to_samples(dataset) == samples
        assert not dataset.warnings
        assert {str(record.instances.boxes.dtype) for record in dataset.records} == {"float32"}
        assert {str(record.instances.labels.dtype) for record in dataset.records} == {"int64"}
        formats.add(dataset.format)
    assert len(formats) == 4


# COCO


@pytest.mark.parametrize("ids", [(1, 2, 3), (0, 5, 90)])
def test_coco_classes_and_ids_come_from_the_file(writer, samples, to_samples, ids):
    dataset = read_dataset(writer.write_coco(samples, ids={"weed": ids[2], "maize": ids[0], "soy": ids[1]}))
    assert (dataset.label_names, dataset.category_ids, to_samples(dataset)) == (("maize", "soy", "weed"), ids, samples)


@pytest.mark.parametrize("parent", ["plants", "weed"])
def test_coco_drops_roboflow_unused_parent_category(writer, samples, parent):
    def add_parent(content):
        children = [*content["categories"], {"id": 4, "name": "rare"}]
        content["categories"] = [{"id": 0, "name": parent, "supercategory": "none"}]
        content["categories"] += [{**child, "supercategory": parent} for child in children]

    writer.write_coco(samples, "train/_annotations.coco.json", "train", edit=add_parent)
    dataset = read_dataset(writer.root)
    assert (dataset.label_names, dataset.category_ids) == (("maize", "soy", "weed", "rare"), (1, 2, 3, 4))


def test_classes_are_matched_by_name_across_files_and_config(writer, samples, to_samples):
    writer.write_coco(samples, "train/_annotations.coco.json", "train")
    writer.write_coco(SINGLE_SAMPLE, "valid/_annotations.coco.json", "valid", ids={"weed": 1, "soy": 2, "maize": 7})
    dataset = read_dataset(writer.root, ["soy", "weed", "maize"])
    assert to_samples(dataset) == samples | SINGLE_SAMPLE
    assert dataset.records[-1].instances.labels.tolist() == [1]
    val_dataset = dataset.select_split({"valid/a.jpg": "val"}, "val")
    assert (dataset.category_ids, val_dataset.get_category_ids()) == ((2, 3, 1), (2, 1, 7))


def test_missing_class_error_lists_available_classes(writer, samples):
    with pytest.raises(UserError, match=r'no class "wheat". Its classes are: maize, soy, weed'):
        read_dataset(writer.write_coco(samples), ["maize", "wheat"])


def test_boxes_of_unrequested_classes_are_counted(writer, samples):
    dataset = read_dataset(writer.write_coco(samples), ["weed"])
    assert [record.instances.labels.tolist() for record in dataset.records] == [[0], [], []]
    assert dataset.warnings == ["2 boxes of classes that were not requested (maize, soy): dropped."]


@pytest.mark.parametrize(("train", "val"), [("Train", "Validation"), ("train2017", "val2017")])
@pytest.mark.parametrize("prefix", ["images/", ""])
def test_cvat_and_coco_release_layouts_with_repeated_file_names(writer, train, val, prefix):
    other = {"a.jpg": ((20, 30), [("soy", 1, 2, 8, 9)])}
    writer.write_coco(SINGLE_SAMPLE, f"annotations/instances_{train}.json", prefix + train)
    path = writer.write_coco(other, f"annotations/instances_{val}.json", prefix + val)
    writer.write_text(f"annotations/captions_{val}.json", '{"images": [], "annotations": [{"caption": ""}]}')
    actual = [(record.name, record.split, record.size[0]) for record in read_dataset(writer.root).records]
    assert actual == [(f"{prefix}{train}/a.jpg", "train", 100), (f"{prefix}{val}/a.jpg", "val", 20)]
    assert [record.name for record in read_dataset(path).records] == [f"{prefix}{val}/a.jpg"]


@pytest.mark.parametrize(
    "prefix", ["images\\", "..\\..\\label-studio\\media\\upload\\4\\", "/data/local-files/?d=field/", "C:/Users/ana/"]
)
def test_label_studio_paths_and_missing_sizes(writer, samples, to_samples, prefix):
    def edit_content(content):
        for image in content["images"]:
            image.update(file_name=prefix + image["file_name"].replace(" ", "%20"), width=None, height=None)

    writer.write_coco(samples, "result.json", "images", edit=edit_content)
    assert to_samples(read_dataset(writer.root)) == samples


def test_coco_crowds_polygons_rotated_boxes_and_string_ids(writer):
    def edit_content(content):
        common = {"image_id": "0", "category_id": "3"}
        content["annotations"] = [
            {**common, "bbox": ["1", "2", "3", "4"], "iscrowd": 1},
            {**common, "bbox": [], "segmentation": [[5, 6, 20, 8, 9, 30]]},
            {**common, "bbox": [40, 20, 20, 10], "attributes": {"rotation": 90.0}},
        ]

    [record] = read_dataset(writer.write_coco(SINGLE_SAMPLE, edit=edit_content)).records
    assert record.instances.boxes.tolist() == [[5, 6, 20, 30], [45, 15, 55, 35], [1, 2, 4, 6]]
    assert record.instances.labels.tolist() == [2, 2, 2]
    assert record.instances.is_ignored.tolist() == [False, False, True]


@pytest.mark.parametrize(
    ("section", "change", "message"),
    [
        ("images", {"id": 1}, '"a 1.jpg" and "bé.png" share the id 1'),
        ("images", {"file_name": "gone.jpg"}, 'labels.json: "gone.jpg" is not among the images'),
        ("images", {"width": 128}, "a 1.jpg is 64 x 48 upright, but labels.json says 128 x 48"),
        ("annotations", {"image_id": 99}, "annotation 0: no image has the id 99"),
        ("annotations", {"category_id": 99}, "annotation 0: no category has the id 99"),
        ("annotations", {"bbox": [1, 2, 3]}, r"annotation 0: its bbox is \[1, 2, 3\]"),
        ("annotations", {"bbox": [1, 2, 3, float("nan")]}, 'annotation 0: "nan" is not a number'),
        ("categories", {"name": None}, "the class with the id 1 has no name"),
        ("categories", {"id": 2}, '"maize" and "soy" share the id 2'),
    ],
)
def test_invalid_coco_error_names_the_entry(writer, samples, section, change, message):
    with pytest.raises(UserError, match=message):
        read_dataset(writer.write_coco(samples, edit=lambda content: content[section][0].update(change)))


def test_missing_image_does_not_match_same_name_in_another_split(writer):
    writer.write_coco(SINGLE_SAMPLE, "train/_annotations.coco.json", "train")
    writer.write_coco(SINGLE_SAMPLE, "valid/_annotations.coco.json", "valid")
    (writer.root / "valid/a.jpg").unlink()
    with pytest.raises(UserError, match=r'valid/_annotations.coco.json: "a.jpg" is not among'):
        read_dataset(writer.root)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_coco_in_other_encodings(writer, samples, to_samples, encoding):
    path = writer.write_coco(samples)
    path.write_bytes(json.dumps(json.loads(path.read_text()), ensure_ascii=False).encode(encoding))
    assert to_samples(read_dataset(path)) == samples


def test_truncated_or_oversized_json_is_rejected(writer, samples, monkeypatch):
    path = writer.write_coco(samples)
    path.write_text(path.read_text()[:200])
    with pytest.raises(UserError, match=r"labels.json, line 1, column \d+: not valid JSON"):
        read_dataset(writer.root)
    monkeypatch.setattr(coco, "MAX_EXPORT_BYTES", 100)
    with pytest.raises(UserError, match="the limit for such a file"):
        read_dataset(writer.root)


def test_empty_or_missing_split_json_is_reported(writer):
    writer.write_coco(SINGLE_SAMPLE, "train/_annotations.coco.json", "train")
    path = writer.write_coco(SINGLE_SAMPLE, "valid/_annotations.coco.json", "valid")
    path.write_text("")
    with pytest.raises(UserError, match=r"valid/_annotations.coco.json, line 1"):
        read_dataset(writer.root)
    path.unlink()
    assert read_dataset(writer.root).warnings == ["Not used, since no JSON file lists them: 1 image (valid/a.jpg)."]


def test_combined_json_must_agree_with_split_files(writer, samples):
    writer.write_coco(samples, "train.json", "images")
    writer.write_coco(SINGLE_SAMPLE, "val.json", "images")
    writer.write_coco(samples | SINGLE_SAMPLE, "all.json", "images")
    assert get_splits(read_dataset(writer.root)) == dict.fromkeys(samples, "train") | {"a.jpg": "val"}
    writer.write_coco({"a.jpg": ((100, 50), [])}, "old.json", "images")
    with pytest.raises(UserError, match=r"listed twice with different boxes(.|\n)*old.json"):
        read_dataset(writer.root)


# YOLO


@pytest.mark.parametrize(
    "paths",
    [
        "train: ../train/images\nval: ../valid/images\ntest: ../test/images\n",
        "train: C:\\Users\\ana\\set\\train\\images\nval: C:\\Users\\ana\\set\\valid\\images\n",
        "path: /content/datasets/weeds\ntrain: train/images\nval: [valid/images]\ntest:\n",
        "train: train\nval: valid\n",
        "",
    ],
)
@pytest.mark.parametrize("names", [f"nc: 3\n{NAMES_YAML}", "names:\n  2: weed\n  0: maize\n  1: soy\n"])
def test_yolo_paths_resolve_beside_the_yaml(writer, samples, to_samples, paths, names):
    writer.write_yolo(samples, "train/images", "train/labels")
    writer.write_yolo(SINGLE_SAMPLE, "valid/images", "valid/labels")
    writer.write_image("../train/images/of another dataset.jpg")
    path = writer.write_text("data.yaml", paths + names)
    for dataset in (read_dataset(writer.root), read_dataset(path)):
        assert to_samples(dataset) == samples | SINGLE_SAMPLE
        assert get_splits(dataset) == dict.fromkeys(samples, "train") | {"a.jpg": "val"}
        assert dataset.category_ids == (0, 1, 2)


def test_yolo_split_directory_uses_parent_class_names(writer, to_samples):
    writer.write_yolo(SINGLE_SAMPLE, "valid/images", "valid/labels")
    writer.write_text("data.yaml", f"train: ../train/images\nval: ../valid/images\n{NAMES_YAML}")
    assert to_samples(read_dataset(writer.root / "valid")) == SINGLE_SAMPLE


def test_cvat_ultralytics_layout(writer, samples, to_samples):
    writer.write_yolo(samples, "images/Train", "labels/Train")
    writer.write_text("Train.txt", "".join(f"data/images/Train/{name}\n" for name in samples))
    writer.write_text("data.yaml", f"path: .\nTrain: Train.txt\n{NAMES_YAML}")
    assert to_samples(read_dataset(writer.root)) == samples


def test_darknet_layout(writer, samples, to_samples):
    writer.write_yolo(samples | SINGLE_SAMPLE, "obj_data", "obj_data")
    writer.write_text("obj.names", "maize\r\nsoy\r\nweed\r\n\r\n")
    writer.write_text("train.txt", "".join(f"data/obj_data/{name}\n" for name in samples))
    writer.write_text("valid.txt", "data/obj_data/a.jpg\n")
    dataset = read_dataset(writer.write_text("obj.data", "classes = 3\n"))
    assert to_samples(dataset) == samples | SINGLE_SAMPLE
    assert get_splits(dataset) == dict.fromkeys(samples, "train") | {"a.jpg": "val"}


@pytest.mark.parametrize(("images", "labels"), [("images", "labels"), (".", "."), ("photos", "txt")])
def test_label_studio_and_labelimg_layouts(writer, samples, to_samples, images, labels):
    writer.write_yolo(samples, images, labels)
    writer.write_text(f"{labels}/classes.txt", "maize\nsoy\nweed".encode("utf-8-sig"))
    writer.write_text("notes.json", '{"categories": [{"id": 0, "name": "maize"}], "info": {}}')
    assert to_samples(read_dataset(writer.root)) == samples


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_yolo_in_other_encodings(writer, samples, to_samples, encoding):
    writer.write_yolo(samples)
    writer.write_text("classes.txt", "maize\nsoy\nweed\n".encode(encoding))
    for path in (writer.root / "labels").iterdir():
        path.write_bytes(path.read_text().encode(encoding))
    assert to_samples(read_dataset(writer.root)) == samples


def test_yolo_class_names_stay_strings(writer):
    writer.write_yolo(SINGLE_SAMPLE)
    writer.write_text("data.yaml", "names: [no, 010, '=1+1']\n")
    assert read_dataset(writer.root).label_names == ("no", "010", "=1+1")


@pytest.mark.parametrize(
    ("row", "description"),
    [
        ("2 0.1 0.2 0.3 0.25 0.2 0.4", ""),
        ("2 0.1 0.2 0.3 0.2 0.3 0.4 0.1 0.4", ""),
        ("2.0\t0.2  0.3 0.2 2e-1 0.93\r\n\r\n", ""),
        ("2 0.2 0.3 0.2 0.2 0.9 0.9 2 0.5 0.5 1", "kpt_shape: [2, 3]\n"),
    ],
)
def test_yolo_polygons_scores_and_keypoints_give_the_box(writer, to_samples, row, description):
    writer.write_yolo(SINGLE_SAMPLE)
    writer.write_text("labels/a.txt", row)
    writer.write_text("data.yaml", NAMES_YAML + description)
    assert to_samples(read_dataset(writer.root)) == SINGLE_SAMPLE


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("3 0.5 0.5 0.1 0.1", "there is no class 3. The classes are 0 maize, 1 soy, 2 weed"),
        ("0 50 25 10 10", "50 looks like pixels"),
        ("0 0.5 0.5 0.1", "4 values are neither a box"),
        ("weed 0.5 0.5 0.1 0.1", '"weed" is not a number'),
    ],
)
def test_invalid_yolo_row_error_names_the_line(writer, row, message):
    writer.write_yolo(SINGLE_SAMPLE)
    writer.write_text("labels/a.txt", f"0 0.5 0.5 0.1 0.1\n{row}\n")
    writer.write_text("data.yaml", NAMES_YAML)
    with pytest.raises(UserError, match=f"a.txt, line 2: {message}"):
        read_dataset(writer.root)


@pytest.mark.parametrize(
    ("description", "message"),
    [
        (f"nc: 2\n{NAMES_YAML}", "nc is 2, but names lists 3"),
        (f"train: elsewhere/train\n{NAMES_YAML}", r'"elsewhere/train" \(train\) does not exist'),
        ("names: [maize\nnc: 1", "not valid YAML"),
        ("names: [[maize]]", "names must be a list"),
    ],
)
def test_invalid_yaml_is_rejected(writer, description, message):
    writer.write_yolo(SINGLE_SAMPLE)
    with pytest.raises(UserError, match=message):
        read_dataset(writer.write_text("data.yaml", description))


def test_yolo_label_without_image_is_reported(writer, samples):
    writer.write_yolo(samples)
    (writer.root / "images/bé.png").unlink()
    with pytest.raises(UserError, match=r"labels/bé.txt has no image"):
        read_dataset(writer.root)


# Pascal VOC


def test_voc_with_image_sets_masks_and_sidecars(writer, samples, to_samples):
    writer.write_voc(samples | SINGLE_SAMPLE)
    writer.write_text("ImageSets/Main/trainval.txt", "a 1\nbé\nsoil\n")
    writer.write_text("ImageSets/Main/val.txt", "soil\r\n")
    writer.write_text("ImageSets/Main/test.txt", "a\n")
    writer.write_text("ImageSets/Main/weed_train.txt", "a -1\n")
    writer.write_text("JPEGImages/a.jpg.aux.xml", "<PAMDataset/>")
    writer.write_image("SegmentationClass/a.png")
    writer.write_image("SegmentationClass/bé.png")
    dataset = read_dataset(writer.root)
    assert to_samples(dataset) == samples | SINGLE_SAMPLE
    assert get_splits(dataset) == {"a 1.jpg": "train", "bé.png": "train", "soil.jpg": "val", "a.jpg": "test"}


@pytest.mark.parametrize(
    ("database", "box"),
    [("Unknown", [10, 10, 30, 20]), ("roboflow.com", [9, 9, 29, 19]), ("The VOC2007 Database", [9, 9, 30, 20])],
)
def test_voc_edge_offsets_depend_on_the_database(writer, database, box):
    writer.write_voc(SINGLE_SAMPLE, "valid", "valid", database)
    [record] = read_dataset(writer.root).records
    assert (record.instances.boxes.tolist(), record.split) == ([box], "val")


def test_renamed_voc_files_match_by_stem(writer, samples):
    writer.write_voc(SINGLE_SAMPLE | samples)
    (writer.root / "JPEGImages/a.jpg").rename(writer.root / "JPEGImages/z.jpeg")
    (writer.root / "Annotations/a.xml").rename(writer.root / "Annotations/z.xml")
    (writer.root / "Annotations/soil.xml").rename(writer.root / "Annotations/0001.xml")
    assert {record.path.name: record.size[0] for record in read_dataset(writer.root).records} == {
        "z.jpeg": 100,
        "soil.jpg": 40,
        "a 1.jpg": 64,
        "bé.png": 33,
    }


def test_voc_polygons_and_rotated_boxes_give_their_bounding_boxes(writer):
    writer.write_voc(
        SINGLE_SAMPLE, extra="<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>"
    )
    assert read_dataset(writer.root).records[0].instances.boxes.tolist() == [[15, 5, 25, 25]]
    polygon = "<polygon><x1>5</x1><y1>6</y1><x2>20</x2><y2>8</y2><x3>9</x3><y3>30</y3></polygon>"
    writer.write_text("Annotations/a.xml", f"<annotation><object><name>weed</name>{polygon}</object></annotation>")
    assert read_dataset(writer.root).records[0].instances.boxes.tolist() == [[5, 6, 20, 30]]


def test_difficult_voc_objects_are_ignored_for_their_class(writer, samples):
    writer.write_voc(samples)
    writer.write_voc(
        SINGLE_SAMPLE, extra="<difficult>1</difficult><part><name>leaf</name><bndbox><xmin>1</xmin></bndbox></part>"
    )
    [record] = [record for record in read_dataset(writer.root).records if record.path.name == "a.jpg"]
    assert record.instances.boxes.tolist() == [[10, 10, 30, 20]]
    assert record.instances.labels.tolist() == [2]
    assert record.instances.is_ignored.tolist() == [True]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<annotation><object>", "a.xml is not valid XML"),
        ("", "a.xml is not valid XML"),
        ("<annotation><object><name>weed</name></object></annotation>", "a.xml, object 1 has no bndbox"),
    ],
)
def test_invalid_voc_is_rejected(writer, content, message):
    writer.write_voc(SINGLE_SAMPLE)
    writer.write_text("Annotations/a.xml", content)
    with pytest.raises(UserError, match=message):
        read_dataset(writer.root)


# CropAndWeed


@pytest.mark.parametrize("label_directory", ["bboxes", "bboxes/CropAndWeed"])
def test_cropandweed_maps_label_ids_and_ignores_the_rest(writer, label_directory):
    label_ids = [1, 6, 7, 12, 94, 24, 18, 13, 26, 27, 15, 22, 39, 96, 255, 0, 14, 40, 73]
    boxes = [(label, 1900 - index, 1000, 1920, 1088) for index, label in enumerate(label_ids)] + [(255, 5, 5, 5, 5)]
    writer.write_cropandweed(
        {"ave-0355-0009.jpg": ((1920, 1088), boxes), "vwg-0001-0001.jpg": ((64, 48), boxes[:0])}, label_directory
    )
    writer.write_text("bboxes/CropsOrWeed9/ave-0355-0009.csv", "1,1,9,9,8,4,4\n")
    writer.write_text("params/ave-0355-0009.csv", "moisture,soil,lighting,separability\n0,1,1,0\n")
    writer.write_image("labelIds/CropAndWeed/ave-0355-0009.png")
    dataset = read_dataset(writer.root)
    assert dataset.label_names == (
        "maize",
        "sugar beet",
        "soy",
        "sunflower",
        "potato",
        "pea",
        "bean",
        "pumpkin",
        "weed",
    )
    first, second = dataset.records
    assert first.instances.labels.tolist() == [0, 0, 1, 1, 2, 3, 4, 5, 6, 6, 7, 8, 8, 8] + [ANY_CLASS] * 5
    assert first.instances.boxes[0].tolist() == [1900, 1000, 1920, 1088]
    assert first.instances.is_ignored.tolist() == [False] * 14 + [True] * 5
    assert (first.group, second.group, len(second.instances), dataset.warnings) == ("ave-0355", "vwg-0001", 0, [])


def test_cropandweed_is_split_70_10_20_by_recording(writer):
    writer.write_cropandweed({f"ave-{r:04}-{n:04}.jpg": SINGLE_SAMPLE["a.jpg"] for r in range(10) for n in range(3)})
    dataset = read_detection_dataset(DataSource(writer.root), verify_images=True)
    split, _ = choose_split(dataset, seed=1)
    recording_splits = {(name[:15], split_name) for name, split_name in split.items()}
    assert sorted(split_name for _, split_name in recording_splits) == ["test"] * 2 + ["train"] * 7 + ["val"]
    assert apply_split(dataset, split, "split.csv") == (split, [])
    assert choose_split(dataset, seed=2)[0] != split


def test_cropandweed_variants_alone_are_rejected(writer):
    writer.write_cropandweed(SINGLE_SAMPLE, "bboxes/CropsOrWeed9")
    with pytest.raises(UserError, match="raw boxes in bboxes/CropAndWeed are needed"):
        read_dataset(writer.root)
