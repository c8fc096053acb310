"""The labelling tools' own formats, and tables of boxes."""

import json

import pytest

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.apis.check import check
from agri_mm.errors import UserError
from agri_mm.structures.source import DataSource

SIZE = 200, 100


def read_dataset(path):
    return read_detection_dataset(DataSource(path))


def write_cvat(writer, body, labels=""):
    meta = f"<meta><project><labels>{labels}</labels></project></meta>"
    return writer.write_text("annotations.xml", f"<annotations><version>1.1</version>{meta}{body}</annotations>")


def build_region(region_id, **value):
    return {"id": region_id, "type": "any", "original_width": SIZE[0], "original_height": SIZE[1], "value": value}


def build_task(url, *results):
    return {"data": {"image": url}, "annotations": [{"result": list(results)}]}


def test_cvat_shapes_become_their_bounds(writer, to_samples):
    writer.write_image("images/a.jpg", SIZE)
    labels = "<label><name>weed</name></label><label><name>stem</name><type>points</type></label>"
    shapes = """
        <box label="soy" xtl="10" ytl="20" xbr="50" ybr="40" rotation="90.00"/>
        <ellipse label="weed" cx="100" cy="50" rx="30" ry="10" rotation="90"/>
        <mask label="weed" rle="0, 12" left="5" top="6" width="4" height="3"/>
        <polygon label="soy" points="1,2;9,2;5,8" group_id="1"/>
        <polygon label="soy" points="21,2;29,2;25,18" group_id="1"/>
        <points label="stem" points="3,3"/>
        <polyline label="row" points="3,3;9,9"/>"""
    path = write_cvat(writer, f'<image name="a.jpg" width="200" height="100">{shapes}</image>', labels)
    expected = [("soy", 20, 10, 40, 50), ("weed", 90, 20, 110, 80), ("weed", 5, 6, 9, 9), ("soy", 1, 2, 29, 18)]
    for dataset in read_dataset(writer.root), read_dataset(path):
        assert to_samples(dataset) == {"a.jpg": (SIZE, expected)}
        assert dataset.label_names == ("weed", "soy")
        assert dataset.warnings == ["Not used, since they enclose no area: 1 shape (polyline)."]


def test_cvat_subsets_may_reuse_file_names(writer):
    box = '<box label="soy" xtl="1" ytl="2" xbr="9" ybr="8"/>'
    subsets = "Train", "Validation", "june", "july"
    for subset in subsets:
        writer.write_image(f"images/{subset}/a.jpg")
    write_cvat(writer, "".join(f'<image name="a.jpg" subset="{subset}">{box}</image>' for subset in subsets))
    splits = {record.path.parent.name: record.split for record in read_dataset(writer.root).records}
    assert splits == {"Train": "train", "Validation": "val", "june": None, "july": None}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<track label="soy"/>', 'Export it as "CVAT for images 1.1"'),
        ('<image name="a.jpg"><box label="soy" xtl="x"/></image>', 'image "a.jpg", a box: "x" is not a number'),
        ('<image name="a.jpg"><polygon label="soy" points="1,2"/></image>', "not two or more x, y pairs"),
        ('<image name="b.jpg"/>', '"b.jpg" is not among the images'),
        ('<image name="a.jpg" width="10" height="10"/>', "state another image size"),
        ("<image>", "not valid XML"),
    ],
)
def test_malformed_cvat_file_is_rejected(writer, body, message):
    writer.write_image("a.jpg")
    with pytest.raises(UserError, match=message):
        read_dataset(write_cvat(writer, body))


def test_labelme_shapes_become_their_bounds(writer, to_samples):
    shapes = [
        {"label": "soy", "shape_type": "rectangle", "points": [[50, 40], [10, 20]]},
        {"label": "weed", "shape_type": "circle", "points": [[100, 50], [103, 54]]},
        {"label": "weed", "shape_type": "mask", "points": [[5, 6], [8, 8]]},
        {"label": "soy", "points": [[1, 2], [9, 2], [5, 8]], "group_id": 0},
        {"label": "soy", "points": [[21, 2], [29, 2], [25, 18]], "group_id": 0},
        {"label": "stem", "shape_type": "point", "points": [[3, 3]]},
        {"label": "__ignore__", "shape_type": "rectangle", "points": [[0, 0], [4, 4]]},
    ]
    writer.write_image("renamed.jpg", SIZE)
    writer.write_image("soil.jpg", SIZE)
    content = {"shapes": shapes, "imagePath": "..\\old\\soil.jpg", "imageWidth": 200, "imageHeight": 100}
    writer.write_text("renamed.json", json.dumps(content))
    dataset = read_dataset(writer.root)
    expected = [("soy", 10, 20, 50, 40), ("weed", 95, 45, 105, 55), ("weed", 5, 6, 9, 9), ("soy", 1, 2, 29, 18)]
    assert to_samples(dataset) == {"renamed.jpg": (SIZE, expected), "soil.jpg": (SIZE, [])}
    assert dataset.label_names == ("soy", "weed")
    assert dataset.records[0].instances.is_ignored.tolist() == [False] * 4 + [True]


def test_label_studio_regions_become_their_bounds(writer, to_samples):
    for name in "a.jpg", "sub/b é.jpg", "c.jpg", "d.jpg":
        writer.write_image(name, SIZE)
    geometry = dict(x=10, y=20, width=20, height=10)
    results = [
        build_region("rotated", **geometry, rotation=90, rectanglelabels=["soy"]),
        build_region("separate", **geometry),
        build_region("separate", **geometry, labels=["weed"]),
        build_region("polygon", points=[[1, 2], [9, 2], [5, 8]], polygonlabels=["soy"]),
        build_region("ellipse", x=50, y=50, radiusX=10, radiusY=10, ellipselabels=["weed"]),
        build_region("point", x=5, y=5, width=0.3, keypointlabels=["stem"]),
    ]
    tasks = [
        build_task("/data/upload/1/0a1b2c3d-a.jpg", *results),
        build_task("/data/local-files/?d=field/sub/b%20%C3%A9.jpg"),
        {"data": {"image": "s3://bucket/c.jpg"}, "annotations": [{"was_cancelled": True, "result": []}]},
        {"data": {"image": "s3://bucket/d.jpg"}, "annotations": [], "predictions": [{"result": results}]},
    ]
    writer.write_text("project-1.json", json.dumps(tasks))
    dataset = read_dataset(writer.root)
    expected = [("soy", 10, 20, 20, 60), ("weed", 20, 20, 60, 30), ("soy", 2, 2, 18, 8), ("weed", 80, 40, 120, 60)]
    assert to_samples(dataset) == {"a.jpg": (SIZE, expected), "b é.jpg": (SIZE, [])}
    assert "2 tasks skipped or not annotated yet" in dataset.warnings[0]


@pytest.mark.parametrize(("is_ground_truth", "expected"), [(False, "new"), (True, "old")])
def test_label_studio_ground_truth_precedes_latest_annotation(writer, is_ground_truth, expected):
    writer.write_image("a.jpg", SIZE)
    old, new = ([build_region("r", x=1, y=1, width=9, height=9, rectanglelabels=[name])] for name in ("old", "new"))
    annotations = [
        {"result": old, "updated_at": "2026-01-01", "ground_truth": is_ground_truth},
        {"result": new, "updated_at": "2026-02-01"},
    ]
    path = writer.write_text("p.json", json.dumps([{"data": {"rgb": "/x/a.jpg?sig=1"}, "annotations": annotations}]))
    assert read_dataset(path).label_names == (expected,)


@pytest.mark.parametrize(
    ("task", "message"),
    [
        (build_task("a.jpg", build_region("r", rle=[1], brushlabels=["soy"])), "region r is a brush mask"),
        (build_task("a.jpg", build_region("r", x=1, y=1, width=2, height=2)), "region r has no class"),
        (build_task("a.jpg", build_region("r", x=1, height=2, labels=["soy"])), "not in Label Studio's format"),
        ({"image": "a.jpg", "annotation_id": 1, "label": []}, "JSON-MIN"),
    ],
)
def test_unreadable_label_studio_task_is_rejected(writer, task, message):
    writer.write_image("a.jpg", SIZE)
    with pytest.raises(UserError, match=message):
        read_dataset(writer.write_text("p.json", json.dumps([task])))


@pytest.mark.parametrize(
    "text",
    [
        "filename,width,height,class,xmin,ymin,xmax,ymax\na.jpg,200,100,soy,10,20,50,40\nb.jpg,200,100,,,,,",
        "image,label,x1,y1,x2,y2,width,height\na.jpg,soy,10,20,50,40,40,20\nb.jpg,,,,,,,",
        "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name\nsoy,10,20,40,20,a.jpg\n,,,,,b.jpg",
        "image;class;cx;cy;w;h\na.jpg;soy;0,15;0,3;0,2;0,2\nb.jpg;;;;;",
    ],
)
def test_box_table_layouts_give_the_same_boxes(writer, to_samples, text):
    writer.write_image("a.jpg", SIZE)
    writer.write_image("b.jpg", SIZE)
    writer.write_text("boxes.csv", text)
    writer.write_text("predictions.csv", "image,class,score,x0,y0,x1,y1\nb.jpg,soy,0.5,1,2,30,40")
    assert to_samples(read_dataset(writer.root)) == {"a.jpg": (SIZE, [("soy", 10, 20, 50, 40)]), "b.jpg": (SIZE, [])}
    assert check(DataSource(writer.root)).statistics["boxes"] == {"soy": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("image,class,x,y,w,h\na.jpg,soy,190,50,20,20", 'only if "x" and "y" are centres'),
        ("image,class,x0,y0,x1,y1\na.jpg,soy,1,,9,9", 'row 2: the empty cell in column "y0"'),
        ("image,class,x0,y0,x1,y1\na.jpg,,1,1,9,9", "is not a class"),
        ("image,class,x0,y0,x1,y1\nz.jpg,soy,1,1,9,9", 'row 2: "z.jpg" in column "image" is not among the images'),
        ("image,class,x0,y0,x1,y1,split\na.jpg,soy,1,1,9,9,spare", "is not train, val or test"),
        ("a.jpg,1,2,9,8,soy\na.jpg,3,4,7,9,soy", "It needs the columns image, class"),
    ],
)
def test_ambiguous_box_table_is_rejected(writer, text, message):
    writer.write_image("a.jpg", SIZE)
    with pytest.raises(UserError, match=message):
        read_dataset(writer.write_text("boxes.csv", text))
