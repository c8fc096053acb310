"""Outlines and stems in the formats that state them as coordinates or run lengths."""

import base64
import json
from io import BytesIO
from itertools import groupby

import numpy as np
import pytest
from PIL import Image
from pycocotools import mask as coco_mask

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.errors import UserError
from agri_mm.structures.masks import rasterize_polygons
from agri_mm.structures.source import DataSource

SIZE = WIDTH, HEIGHT = 100, 50
TRIANGLE = [10, 10, 30, 10, 10, 40]
TRIANGLE_BBOX = [10, 10, 20, 30]
NO_STEM = [np.nan, np.nan]


def read_dataset(path, **options):
    return read_detection_dataset(DataSource(str(path)), **options)


def read_instances(path):
    [record] = read_dataset(path).records
    return record.instances


def list_coordinates(instances):
    return [[polygon.astype(float).round(3).ravel().tolist() for polygon in mask] for mask in instances.masks]


def assert_stems_equal(instances, expected):
    np.testing.assert_allclose(instances.keypoints, np.array(expected)[:, None], atol=1e-3)


def write_coco(writer, annotations, directory=".", keypoint_names=None, name="labels.json"):
    writer.write_image(f"{directory}/a.png", SIZE, seed_name="a")
    content = {
        "images": [{"id": 1, "file_name": "a.png"}],
        "categories": [{"id": 1, "name": "soy", "keypoints": keypoint_names}, {"id": 2, "name": "weed"}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": TRIANGLE_BBOX} | entry for entry in annotations],
    }
    return writer.write_text(f"{directory}/{name}", json.dumps(content))


def count_runs(pixels):
    return [0] * int(pixels[0]) + [len(list(run)) for _, run in groupby(pixels)]


def build_random_mask(seed):
    """Return blocks with holes and islands, which may touch the image's edges."""
    rng = np.random.default_rng(seed)
    mask = (rng.random((HEIGHT // 5, WIDTH // 5)) < 0.6).repeat(5, axis=0).repeat(5, axis=1)
    mask[:, : rng.integers(3) * 7] = False
    mask[:, WIDTH - rng.integers(3) * 7 :] = False
    return mask


# COCO


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("is_compressed", [True, False])
def test_coco_rle_restores_every_pixel(writer, seed, is_compressed):
    mask = build_random_mask(seed)
    rle = coco_mask.encode(np.asfortranarray(mask, np.uint8))
    counts = rle["counts"].decode() if is_compressed else count_runs(mask.T.ravel())
    instances = read_instances(write_coco(writer, [{"bbox": None, "segmentation": rle | {"counts": counts}}]))
    x, y, width, height = coco_mask.toBbox(rle)
    assert instances.boxes.tolist() == [[x, y, x + width, y + height]]
    assert (rasterize_polygons(instances.masks[0], SIZE) == mask).all()


def test_outlines_and_stems_follow_their_rows(writer):
    annotations = [
        {"bbox": [0, 0, 60, 50], "iscrowd": 1},
        {"bbox": [5, 5, 0, 0], "segmentation": [[0, 0, 9, 0, 9, 9]], "keypoints": [5, 5, 2]},
        {"category_id": 2, "bbox": [50, 0, 9, 9], "segmentation": [[50, 0, 59, 0, 59, 9]]},
        {"keypoints": [0, 0, 0]},
        {"segmentation": [TRIANGLE], "keypoints": [12, 13, 1]},  # Repeats the previous box.
        {"bbox": [90, 0, 20, 20], "segmentation": [[90, 0, 110, 0, 90, 20]], "keypoints": [105, 2, 2]},
    ]
    dataset = read_dataset(write_coco(writer, annotations), class_names=["soy"])
    instances = dataset.records[0].instances
    assert instances.is_ignored.tolist() == [False, False, True]
    [triangle], [clipped], crowd = instances.masks
    assert (triangle.ravel().tolist(), crowd) == (TRIANGLE, [])
    assert set(map(tuple, clipped.tolist())) == {(90, 0), (100, 0), (100, 10), (90, 20)}
    assert_stems_equal(instances, [[12, 13], NO_STEM, NO_STEM])
    assert any("1 box with a stem that is malformed or outside the image" in text for text in dataset.warnings)


@pytest.mark.parametrize(
    "segmentation",
    [
        [[10, 10, 30, 40]],
        [[10, 10, 20, 20, 30, 30]],
        [[10, 10, 30, 10, 10]],
        [[10, 10, 30, "x", 10, 40]],
        [[10, 10, 30, None, 10, 40]],
        [[10, 10, 30, 1e300, 10, 40]],
        [[0.1, 0.2, 0.3, 0.2, 0.1, 0.8]],
        [TRIANGLE, {"x": 1}],
        "polygon",
        {"size": [WIDTH, HEIGHT], "counts": [1000, 20, 3980]},
        {"size": [HEIGHT, WIDTH], "counts": [10, 20]},
        {"size": [HEIGHT, WIDTH], "counts": "é~"},
        {"size": [HEIGHT, WIDTH], "counts": ""},
        {"counts": [5000]},
    ],
)
def test_invalid_outline_is_dropped_and_its_box_stays(writer, segmentation):
    path = write_coco(writer, [{"segmentation": segmentation}, {"category_id": 2, "segmentation": [TRIANGLE]}])
    dataset = read_dataset(path)
    assert dataset.records[0].instances.boxes.tolist() == [[10, 10, 30, 40]] * 2
    assert list_coordinates(dataset.records[0].instances) == [[], [TRIANGLE]]
    [warning] = dataset.warnings
    assert warning.startswith("1 box with an outline that is malformed")


def test_box_datasets_and_boxes_only_have_neither_field(writer):
    instances = read_instances(write_coco(writer, [{"segmentation": [], "keypoints": [0, 0, 0]}]))
    assert (instances.masks, instances.keypoints) == (None, None)
    path = write_coco(writer, [{"segmentation": [TRIANGLE], "keypoints": [12, 13, 2]}])
    instances = read_dataset(path, boxes_only=True).records[0].instances
    assert (instances.masks, instances.keypoints, instances.boxes.tolist()) == (None, None, [[10, 10, 30, 40]])


def test_empty_rle_that_predict_writes_is_no_outline(writer):
    dataset = read_dataset(write_coco(writer, [{"segmentation": {"size": [HEIGHT, WIDTH], "counts": [5000]}}]))
    assert (dataset.records[0].instances.masks, dataset.warnings) == (None, [])


def test_coco_stem_is_never_guessed_among_several_keypoints(writer):
    annotations = [{"keypoints": [11, 12, 2, 13, 14, 2]}]
    assert_stems_equal(read_instances(write_coco(writer, annotations, keypoint_names=["tip", "Stem"])), [[13, 14]])
    for names in (["tip", "base"], None):
        dataset = read_dataset(write_coco(writer, annotations, keypoint_names=names))
        assert dataset.records[0].instances.keypoints is None
        assert 'no stems are read for "soy"' in dataset.warnings[0]


def test_merged_datasets_all_have_both_fields_and_a_copy_adds_its_own(writer):
    paths = [
        write_coco(writer, [{"keypoints": [12, 13, 2]}], "stems"),
        write_coco(writer, [{"segmentation": [TRIANGLE]}], "outlines"),
        writer.write_coco({"b.png": (SIZE, [("soy", 1, 1, 9, 9)]), "c.png": (SIZE, [])}, "boxes/l.json", "boxes"),
    ]
    source = DataSource(str(paths[0]), extra_paths=tuple(map(str, paths[1:])))
    copied, boxed, empty = (record.instances for record in read_detection_dataset(source).records)
    assert list(map(list_coordinates, (copied, boxed, empty))) == [[[TRIANGLE]], [[]], []]
    assert_stems_equal(copied, [[12, 13]])
    assert_stems_equal(boxed, [NO_STEM])
    assert empty.keypoints.shape == (0, 1, 2)


def test_image_in_two_files_keeps_the_outlines_of_either(writer):
    write_coco(writer, [{}], name="boxes.json")
    write_coco(writer, [{"segmentation": [TRIANGLE]}], name="outlines.json")
    assert list_coordinates(read_instances(writer.root)) == [[TRIANGLE]]


# YOLO


def write_yolo(writer, rows, config=""):
    writer.write_image("images/a.png", SIZE)
    writer.write_text("labels/a.txt", rows)
    return writer.write_text("data.yaml", f"train: images\nnames: [soy, weed]\n{config}")


def test_yolo_polygons_are_scaled_to_the_upright_image(writer):
    path = write_yolo(writer, "0 .1 .2 .3 .2 .1 .8\n1 .5 .5 .2 .2")
    exif = Image.Exif()
    exif[0x112] = 6
    writer.write_image("images/a.png", SIZE[::-1], exif=exif)
    instances = read_instances(path)
    assert list_coordinates(instances) == [[TRIANGLE], []]
    assert instances.keypoints is None


@pytest.mark.parametrize(
    ("config", "labelled", "unlabelled"),
    [
        ("kpt_shape: [1, 3]", ".45 .6 2", ".4 .4 0"),
        ("kpt_shape: [1, 2]", ".45 .6", "0 0"),
        ("kpt_shape: [2, 2]\nkpt_names: {0: [tip, stem], 1: [stem, tip]}", ".5 .5 .45 .6", "0 0 .5 .5"),
        ("", ".45 .6 2", "0 0 0"),
    ],
)
def test_yolo_pose_rows_give_stems_and_no_outlines(writer, config, labelled, unlabelled):
    dataset = read_dataset(write_yolo(writer, f"0 .5 .5 .2 .4 {labelled}\n1 .5 .5 .2 .4 {unlabelled}", config))
    assert_stems_equal(dataset.records[0].instances, [[45, 30], NO_STEM])
    assert (dataset.records[0].instances.masks, dataset.warnings) == (None, [])


@pytest.mark.parametrize(
    ("config", "row"),
    [
        ("kpt_shape: [2, 3]", "0 .5 .5 .2 .4 .5 .5 2 .45 .6 2"),
        ("kpt_shape: [17, 3]", "0 .5 .5 .2 .4 .5 .5 2"),
        ("", "0 .5 .5 .2 .4 .5 7"),  # A score and a track id.
        ("task: obb", "0 .4 .3 .6 .3 .6 .7 .4 .7"),
    ],
)
def test_other_long_yolo_rows_give_only_boxes(writer, config, row):
    instances = read_instances(write_yolo(writer, row, config))
    assert (instances.masks, instances.keypoints, instances.boxes.tolist()) == (None, None, [[40, 15, 60, 35]])


def test_yolo_polygons_under_a_kpt_shape_are_rejected(writer):
    path = write_yolo(writer, "0 .1 .2 .3 .2 .1 .8\n0 .6 .1 .9 .1 .9 .9 .7 .8 .6 .9", "kpt_shape: [1, 2]")
    with pytest.raises(UserError, match="Remove kpt_shape"):
        read_dataset(path)


# Labelling tools and tables


def write_cvat(writer, shapes):
    writer.write_image("a.png", SIZE)
    return writer.write_text("annotations.xml", f'<annotations><image name="a.png">{shapes}</image></annotations>')


def format_cvat_box(left, group_id=0):
    return f'<box label="soy" xtl="{left}" ytl="0" xbr="{left + 20}" ybr="20" group_id="{group_id}"/>'


def test_cvat_outlines(writer):
    mask = build_random_mask(0)[:20, 20:50]
    shapes = f"""
        <mask label="soy" rle="{str(count_runs(mask.ravel()))[1:-1]}" left="7" top="9" width="30" height="20"/>
        <ellipse label="soy" cx="50" cy="25" rx="20" ry="5" rotation="45"/>
        <polygon label="soy" points="10,10;30,10;10,40" group_id="1"/>
        <polygon label="soy" points="0,0;5,0;0,5" group_id="1"/>{format_cvat_box(0)}"""
    instances = read_instances(write_cvat(writer, shapes))
    assert (rasterize_polygons(instances.masks[0], SIZE) == np.pad(mask, ((9, 21), (7, 63)))).all()
    ellipse = rasterize_polygons(instances.masks[1], SIZE)
    assert ellipse.sum() == pytest.approx(np.pi * 20 * 5, rel=0.03)
    assert (ellipse[35, 60], ellipse[15, 60]) == (True, False)  # The rotation is clockwise.
    assert list_coordinates(instances)[2:] == [[TRIANGLE, [0, 0, 5, 0, 0, 5]], []]


def test_cvat_points_are_linked_by_group_or_by_their_only_box(writer):
    boxes = format_cvat_box(0, 1) + format_cvat_box(10) + format_cvat_box(50) + format_cvat_box(75, 2)
    points = """
        <skeleton label="plant" group_id="1">
            <points label="tip" points="1,1"/><points label="stem" outside="0" points="15,5"/>
        </skeleton>
        <skeleton label="plant" group_id="2">
            <points label="tip" points="80,1"/><points label="stem" outside="1" points="80,5"/>
        </skeleton>
        <points label="stem" points="55,6;16,6"/>"""
    dataset = read_dataset(write_cvat(writer, boxes + points))
    assert_stems_equal(dataset.records[0].instances, [[15, 5], NO_STEM, [55, 6], NO_STEM])
    [warning] = dataset.warnings
    assert warning.startswith("1 point (stem): not used as stems, since they belong to no single instance")


def test_points_of_several_kinds_are_not_stems(writer):
    points = '<points label="tip" points="1,1" group_id="1"/><points label="base" points="55,5" group_id="2"/>'
    dataset = read_dataset(write_cvat(writer, format_cvat_box(0, 1) + format_cvat_box(50, 2) + points))
    assert dataset.records[0].instances.keypoints is None
    assert dataset.warnings[0].startswith("2 points (base, tip): not used as stems")


def test_labelme_outlines_holes_and_grouped_points(writer):
    writer.write_image("a.png", SIZE)
    png = BytesIO()
    Image.fromarray(np.array([[1, 0, 0], [1, 1, 1]], np.uint8)).save(png, "PNG")
    shapes = [
        {"points": [[0, 0], [20, 0], [20, 20], [0, 20]]},
        {"label": "_background_", "points": [[5, 5], [10, 5], [10, 10], [5, 10]]},
        {"shape_type": "mask", "points": [[40, 6], [42, 7]], "mask": base64.b64encode(png.getvalue()).decode()},
        {"shape_type": "circle", "points": [[70, 25], [70, 35]]},
        {"shape_type": "rectangle", "points": [[80, 0], [90, 9]], "group_id": 0},
        {"label": "base", "shape_type": "point", "points": [[82, 3]], "group_id": 0},
    ]
    content = {"imagePath": "a.png", "shapes": [{"label": "soy"} | shape for shape in shapes]}
    instances = read_instances(writer.write_text("a.json", json.dumps(content)))
    square, mask, circle, box = (rasterize_polygons(polygons, SIZE) for polygons in instances.masks)
    assert (square.sum(), square[7, 7], box.sum()) == (400 - 25, False, 0)
    assert np.argwhere(mask).tolist() == [[6, 40], [7, 40], [7, 41], [7, 42]]
    assert circle.sum() == pytest.approx(np.pi * 100, rel=0.02)
    assert_stems_equal(instances, [NO_STEM] * 3 + [[82, 3]])


def encode_brush(mask):
    """Write an RGBA image with Label Studio's bit widths. A short run is written value by value."""
    bits = f"{4 * mask.size:032b}{7:05b}" + "".join(f"{width - 1:04b}" for width in (3, 4, 8, 16))
    for value, run in groupby((mask[..., None] * [9, 9, 9, 255]).ravel().tolist()):
        length = len(list(run))
        bits += f"000{length - 1:03b}" + f"{value:08b}" * length if length < 4 else f"111{length - 1:016b}{value:08b}"
    return np.packbits(list(map(int, bits))).tolist()


def test_label_studio_polygons_brushes_and_keypoints(writer):
    writer.write_image("a.png", SIZE)
    mask = build_random_mask(1)
    results = [
        {"id": "k", "parentID": "p", "value": {"x": 12, "y": 26, "width": 1, "keypointlabels": ["base"]}},
        {"id": "p", "value": {"points": [[10, 20], [30, 20], [10, 80]], "polygonlabels": ["soy"]}},
        {"id": "b", "value": {"format": "rle", "rle": encode_brush(mask), "brushlabels": ["weed"]}},
    ]
    results = [result | {"original_width": WIDTH, "original_height": HEIGHT} for result in results]
    tasks = [{"data": {"image": "a.png"}, "annotations": [{"result": results}]}]
    instances = read_instances(writer.write_text("tasks.json", json.dumps(tasks)))
    assert list_coordinates(instances)[0] == [TRIANGLE]
    assert (rasterize_polygons(instances.masks[1], SIZE) == mask).all()
    assert_stems_equal(instances, [[12, 13], NO_STEM])


def test_cropandweed_stems(writer):
    writer.write_image("images/a.png", SIZE)
    writer.write_text("bboxes/a.csv", "0,0,9,9,255,1,1\n10,10,30,40,94,12,13\n50,0,59,9,31\n60,0,69,9,31,,\n")
    assert_stems_equal(read_instances(writer.root), [[12, 13], NO_STEM, NO_STEM, [1, 1]])


def test_csv_stems(writer):
    writer.write_image("a.png", SIZE)
    text = "image,class,x0,y0,x1,y1,stem_x,stem_y\na.png,soy,.1,.2,.3,.8,.12,.26\na.png,soy,0,0,.1,.1,,\n"
    assert_stems_equal(read_instances(writer.write_text("boxes.csv", text)), [[12, 13], NO_STEM])
    dataset = read_dataset(writer.write_text("boxes.csv", text.replace(".26", "left")))
    assert dataset.records[0].instances.keypoints is None
    assert dataset.warnings[0].startswith("No stems are read")
