"""What labelling tools and predictors add to the plain formats."""

import json
import time
from urllib.parse import quote

import numpy as np
import pytest
from PIL import Image

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.errors import UserError
from agri_mm.structures.source import DataSource

SAMPLE = ((100, 50), [("weed", 10, 10, 30, 20)])
MASK = {"iscrowd": 1, "segmentation": {"size": [50, 100], "counts": [5000]}}


def read_dataset(writer, class_names=None):
    return read_detection_dataset(DataSource(writer.root), class_names)


def write_rows(writer, rows):
    writer.write_image("images/a.jpg", (100, 100))
    writer.write_text("labels/a.txt", "\n".join(" ".join(f"{value:g}" for value in row) for row in rows))


def read_row_classes(writer, class_ids):
    write_rows(writer, [(class_id, 0.5, 0.5, 0.2, 0.2) for class_id in class_ids])
    dataset = read_dataset(writer)
    return [dataset.label_names[label] for label in dataset.records[0].instances.labels]


def write_notes(writer, ids):
    writer.write_text("notes.json", json.dumps({"categories": [{"id": i, "name": name} for name, i in ids.items()]}))


# Class ids


@pytest.mark.parametrize("ids", [{"weed": 1, "crop": 0}, {"weed": 7, "crop": 3}, {"weed": 0, "crop": 1}])
@pytest.mark.parametrize("class_file", [("classes.txt", "weed\ncrop\n"), ("data.yaml", "nc: 2"), ("other.md", "")])
def test_class_ids_come_from_notes_json(writer, ids, class_file):
    write_notes(writer, ids)
    writer.write_text(*class_file)
    assert read_row_classes(writer, [ids["crop"], ids["weed"]]) == ["crop", "weed"]


@pytest.mark.parametrize(
    ("ids", "class_file", "message"),
    [
        ({"weed": 1, "crop": 0}, ("data.yaml", "names: [weed, crop]"), 'gives "weed" the id 0, and the notes.json'),
        ({"weed": 1, "crop": 0}, ("classes.txt", "dock\nsoy"), "lists other classes than the notes.json"),
        ({"crop": 0, "weed": 1}, ("classes.txt", "weed\ncrop"), 'gives "weed" the id 0, and the notes.json'),
        ({"crop": None}, ("classes.txt", "crop"), "notes.json is not JSON with an id and a name"),
    ],
)
def test_class_names_that_contradict_notes_json_are_rejected(writer, ids, class_file, message):
    write_notes(writer, ids)
    writer.write_text(*class_file)
    with pytest.raises(UserError, match=message):
        read_row_classes(writer, [0, 1])


@pytest.mark.parametrize(
    ("text", "class_ids"),
    [
        ("crop\n\nweed\ndock\n", [0, 2, 3]),
        ("crop\n\nweed\ndock\n", [0, 1, 2]),
        ("\ncrop\nweed\ndock\n", [1, 2, 3]),
        ("crop\r\r\nweed\r\r\ndock\r\r\n", [0, 1, 2]),
    ],
)
def test_used_ids_decide_whether_a_blank_line_has_an_id(writer, text, class_ids):
    writer.write_text("classes.txt", text)
    assert read_row_classes(writer, class_ids) == ["crop", "weed", "dock"]


def test_blank_line_that_fits_both_numberings_is_rejected(writer):
    writer.write_text("classes.txt", "crop\n\nweed\ndock\n")
    with pytest.raises(UserError, match='blank line, so class 2 may be "weed" or "dock"'):
        read_row_classes(writer, [0, 2])


def test_20000_categories_take_linear_time(writer):
    ids = {f"species {index}": index for index in range(20_000)} | {"weed": 20_000}
    writer.write_coco({"a.jpg": SAMPLE}, ids=ids)
    start = time.process_time()
    dataset = read_dataset(writer, list(reversed(ids)))
    assert time.process_time() - start < 4  # A quadratic search takes several times as long.
    assert dataset.category_ids == tuple(reversed(ids.values()))
    assert dataset.records[0].instances.labels.tolist() == [0]


# YOLO rows


def generate_row(rng, geometry, corners):
    """Return the values of a row whose bounding box is `corners` (2, 2)."""
    (x0, y0), (x1, y1) = corners
    box = [*corners.mean(axis=0), x1 - x0, y1 - y0]
    points = rng.uniform(*corners, (4, 2))
    match geometry:
        case "box":
            return box
        case "keypoints":
            return [*box, *points.flat]
        case "keypoints with flags":
            flags = rng.integers(3, size=(4, 1))
            return [*box, *np.hstack([points * (flags > 0), flags]).flat]
        case "keypoints with scores":
            return [*box, *np.hstack([points, rng.random((4, 1))]).flat]
        case "rotated box":
            return [points[0, 0], y0, x1, points[1, 1], points[2, 0], y1, x0, points[3, 1]]
        case "polygon":
            return [x0, y0, *points[: rng.integers(5)].flat, x1, y1, x0, y1]


@pytest.mark.parametrize("trailing", [(), ("score",), ("track",), ("score", "track")], ids=str)
@pytest.mark.parametrize(
    "geometry", ["box", "keypoints", "keypoints with flags", "keypoints with scores", "rotated box", "polygon"]
)
def test_every_row_layout_gives_the_bounding_box(writer, geometry, trailing):
    for seed in range(10):
        rng = np.random.default_rng(seed)
        sizes = rng.uniform(0.03, 0.3, (20, 1, 2))
        boxes = (rng.uniform(-0.02, 1.02 - sizes) + sizes * [[0], [1]]).clip(0, 1)  # Some touch the border.
        rows = []
        for index, corners in enumerate(boxes):
            values = {"score": rng.uniform(0.25, 0.99), "track": index + 1}
            rows.append([0, *generate_row(rng, geometry, corners), *(values[name] for name in trailing)])
        write_rows(writer, rows)
        [record] = read_dataset(writer).records
        np.testing.assert_allclose(record.instances.boxes, 100 * boxes.reshape(-1, 4), atol=1e-3)


@pytest.mark.parametrize(("task", "box"), [("pose", [20, 20, 80, 80]), ("segment", [40, 50, 60, 70])])
def test_rows_that_fit_two_layouts_need_a_task(writer, task, box):
    write_rows(writer, [(index, 0.5, 0.5, 0.6, 0.6, 0.4, 0.7) for index in range(10)])
    with pytest.raises(UserError, match=r"a\.txt: rows of 7 values may be polygons, or boxes with keypoints"):
        read_dataset(writer)
    writer.write_text("data.yaml", f"nc: 10\ntask: {task}")
    np.testing.assert_allclose(read_dataset(writer).records[0].instances.boxes, [box] * 10, atol=1e-3)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ((0, 0.5, 0.5, 0.2, 0.2, 37.5), "37.5 after the box is neither a score nor a track id"),
        ((0, 0.7, 0.7, 0.9, 0.7, 0.9, 0.9, 0.8, 0.95, 0.7), "10 values are neither a box"),
    ],
)
def test_angle_or_incomplete_polygon_is_rejected(writer, row, message):
    write_rows(writer, [(0, 0.7, 0.7, 0.9, 0.7, 0.9, 0.9), row])
    with pytest.raises(UserError, match=f"line 2: {message}"):
        read_dataset(writer)


# COCO masks


def write_masks(writer, count, **fields):
    boxes = [("weed", 10 * index, 10, 10 * index + 8, 20) for index in range(6)]

    def edit_content(content):
        for annotation in content["annotations"][:count]:
            annotation.update(MASK, **fields)

    writer.write_coco({"a.jpg": ((100, 50), boxes)}, edit=edit_content)


@pytest.mark.parametrize(
    ("count", "fields", "ignored_count"),
    [(6, {"attributes": {"occluded": False}}, 0), (1, {}, 1), (5, {"ignore": 1, "attributes": {"occluded": True}}, 5)],
    ids=["CVAT", "crowd", "ignore"],
)
def test_only_cvat_masks_with_iscrowd_are_instances(writer, count, fields, ignored_count):
    write_masks(writer, count, **fields)
    [record] = read_dataset(writer).records
    assert record.instances.is_ignored.tolist() == [False] * (6 - ignored_count) + [True] * ignored_count


def test_class_of_mostly_crowd_masks_is_rejected(writer):
    write_masks(writer, 5)
    with pytest.raises(UserError, match='most annotations of "weed" are masks with iscrowd=1'):
        read_dataset(writer)


# Any format


@pytest.mark.parametrize("format_name", ["coco", "yolo", "voc", "cropandweed"])
def test_repeated_boxes_count_once(writer, to_samples, format_name):
    boxes = [("weed", 10, 10, 30, 20), ("soy", 10, 10, 30, 20), ("weed", 10, 10, 30, 21)]
    getattr(writer, f"write_{format_name}")({"a.jpg": ((100, 50), boxes * 2), "b.jpg": ((100, 50), boxes)})
    writer.write_text("classes.txt", "maize\nsoy\nweed")
    dataset = read_dataset(writer)
    assert to_samples(dataset) == dict.fromkeys(["a.jpg", "b.jpg"], ((100, 50), boxes))
    [warning] = dataset.warnings
    assert warning.startswith("3 boxes with the class and corners of an earlier one: dropped")


@pytest.mark.parametrize("encoded_side", ["image", "label"])
@pytest.mark.parametrize("layout", ["coco", "voc", "yolo", "yolo with paths", "yolo in other directories"])
def test_percent_encoded_names_are_matched(writer, to_samples, layout, encoded_side):
    name = "Parcelle été 1.jpg"
    label_name, image_name = (name, quote(name)) if encoded_side == "image" else (quote(name), name)
    image_directory = "field" if layout == "yolo in other directories" else "images"
    getattr(writer, f"write_{layout.split()[0]}")({label_name: SAMPLE, "100%.jpg": SAMPLE}, images=image_directory)
    (writer.root / image_directory / label_name).rename(writer.root / image_directory / image_name)
    writer.write_text("data.yaml", "names: [maize, soy, weed]\n" + "train: images" * (layout == "yolo with paths"))
    assert to_samples(read_dataset(writer)) == {image_name: SAMPLE, "100%.jpg": SAMPLE}


def write_rotated_images(writer, format_name, boxes):
    """Write an image for each box, which is 50 x 100 upright and stated to be 100 x 50."""
    samples = {f"{index}.jpg": ((100, 50), [("weed", *box)]) for index, box in enumerate(boxes)}
    getattr(writer, f"write_{format_name}")(samples, images="images")
    exif = Image.Exif()
    exif[0x0112] = 6
    for name in samples:
        writer.write_image(f"images/{name}", (100, 50), exif=exif)


@pytest.mark.parametrize("format_name", ["coco", "voc"])
def test_upright_boxes_are_read_despite_unrotated_sizes(writer, format_name):
    boxes = [[10, 60, 30, 90], [5, 5, 20, 20]]
    write_rotated_images(writer, format_name, boxes)
    records = read_dataset(writer).records
    assert [(record.size, record.instances.boxes.tolist()) for record in records] == [((50, 100), [b]) for b in boxes]


@pytest.mark.parametrize("boxes", [[[60, 10, 90, 30]], [[5, 5, 20, 52]], [[10, 60, 30, 90], [60, 10, 90, 30]]])
def test_boxes_that_may_be_unrotated_are_rejected(writer, boxes):
    write_rotated_images(writer, "coco", boxes)
    with pytest.raises(UserError, match=r"0.jpg is 50 x 100 upright, but labels.json says 100 x 50 .*EXIF"):
        read_dataset(writer)
