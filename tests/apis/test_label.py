"""The `label` command, and what the other commands do with model-labelled data."""

import json
import shutil
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.digests import compute_image_digest
from agri_mm.annotations.splits import apply_split, choose_split
from agri_mm.apis import label as label_api
from agri_mm.apis.check import check
from agri_mm.errors import UserError
from agri_mm.structures.masks import rasterize_polygons
from agri_mm.structures.source import DataSource
from agri_mm.tasks.detection import sam
from agri_mm.tasks.detection.folds import plan_folds
from agri_mm.tasks.detection.task import DetectionTask
from agri_mm.tasks.subsets import select_evaluation_subset
from tests.fixtures.commands import read_directory_contents, read_rows, run_command
from tests.fixtures.outlines import Scene, build_mask_predictor
from tests.fixtures.squares import BACKGROUND_COLOUR

CLASS_NAMES = "crop", 'weed <&> "é"'
BOXES = {"a.png": [(8, 4, 24, 20), (40, 30, 60, 50)], "sub/a.png": [(70, 10, 100, 40)], "soil é#.png": []}


@pytest.fixture
def images(tmp_path, squares, monkeypatch):
    """A directory of images. Any model is the exact detector of their rectangles."""
    for name, boxes in BOXES.items():
        path = tmp_path / "images" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(squares.draw((128, 64), boxes, [0, 1])).save(path)

    def build_predictor(self, bundle, options):
        return squares.build_predictor((128, 64), class_names=CLASS_NAMES, score_thr=options.score_thr)

    bundle = SimpleNamespace(task_config={}, split_by_digest={}, export=None)
    monkeypatch.setattr(label_api, "read_fastest_bundle", lambda path: bundle)
    monkeypatch.setattr(DetectionTask, "build_predictor", build_predictor)
    return tmp_path / "images"


@pytest.fixture
def prelabels(images, tmp_path):
    run_command("label", "model", images, out=tmp_path / "out")
    return tmp_path / "out"


def read_dataset(path, **options):
    return read_detection_dataset(DataSource(path, **options), verify_images=True)


def assert_has_drawn_boxes(dataset, image_directory):
    assert len(dataset.records) == len(BOXES)
    for record in dataset.records:
        boxes = BOXES[record.path.relative_to(image_directory).as_posix().replace("__", "/")]
        assert record.instances.boxes.round(2).tolist() == list(map(list, boxes))
        assert [dataset.label_names[label] for label in record.instances.labels] == list(CLASS_NAMES[: len(boxes)])
        assert record.is_model_labelled


@pytest.mark.parametrize("name", [".", "annotations/instances_train.json", "data.yaml", "label_studio.json"])
def test_every_format_is_read_where_it_lies(prelabels, name):
    assert_has_drawn_boxes(read_dataset(prelabels / name), prelabels / "images" / "train")
    assert check(DataSource(prelabels / name)).errors == []


@pytest.mark.parametrize("name", [".", "predictions.json"])
def test_coco_file_of_predict_refers_to_the_images_not_their_drawings(images, squares, tmp_path, name):
    squares.run_detection([images], tmp_path / "results", input_size=(128, 64), class_names=CLASS_NAMES, coco=True)
    assert_has_drawn_boxes(read_dataset(tmp_path / "results" / name), images)


def test_model_labels_are_scored_only_on_request(prelabels):
    dataset = read_dataset(prelabels)
    for call in (
        lambda: choose_split(dataset, 0),
        lambda: apply_split(dataset, dict.fromkeys(dataset.names, "val"), "split.csv"),
        lambda: select_evaluation_subset(dataset, {}),
        lambda: plan_folds(None, dataset),
    ):
        with pytest.raises(UserError, match="--score-model-labels"):
            call()
    subset, _ = select_evaluation_subset(read_dataset(prelabels, score_model_labels=True), {})
    assert len(subset.records) == 3


def test_model_labels_beside_others_are_only_trained_on(prelabels, field):
    dataset = read_dataset(field, extra_paths=[prelabels])
    split, _ = choose_split(dataset, 0)
    assert [split[name] for name in dataset.names if name.startswith("out/")] == ["train"] * 3
    assert len(select_evaluation_subset(dataset, {})[0].records) == 4


def test_corrected_export_takes_precedence(prelabels, tmp_path):
    original = shutil.copytree(prelabels, tmp_path / "original")
    tasks = json.loads((prelabels / "label_studio.json").read_text())
    corrected = [
        {"data": task["data"], "annotations": [{"result": task["predictions"][0]["result"][:1]}]} for task in tasks
    ]
    (prelabels / "project-1.json").write_text(json.dumps(corrected))
    for dataset in read_dataset(prelabels), read_dataset(original, extra_paths=[prelabels]):
        assert sorted(len(record.instances) for record in dataset.records) == [0, 1, 1]
        assert not any(record.is_model_labelled for record in dataset.records)


def test_output_inside_a_dataset_is_not_part_of_it(prelabels, field, tmp_path):
    root = shutil.copytree(field, tmp_path / "field")
    prelabels.rename(root / "out")
    assert read_dataset(root).names == read_dataset(field).names


def test_rerun_keeps_corrected_files(images, prelabels):
    (prelabels / "labels" / "train" / "a.txt").write_text("0 0.5 0.5 0.1 0.1")
    before = read_directory_contents(prelabels)
    with pytest.raises(UserError, match="was changed after `label` wrote it"):
        label_api.label("model", images, prelabels)
    assert read_directory_contents(prelabels) == before


def test_rerun_keeps_the_images_of_a_corrected_export(images, prelabels):
    (prelabels / "boxes.csv").write_text("image,class,x0,y0,x1,y1\nsub__a.png,crop,70,10,100,40")
    before = read_directory_contents(prelabels)
    with pytest.raises(UserError, match="holds corrected labels of 1 image"):
        label_api.label("model", images / "a.png", prelabels)
    assert read_directory_contents(prelabels) == before
    assert len(label_api.label("model", images / "a.png", prelabels, overwrite=True).records) == 1


def test_unreadable_image_is_reported_and_colliding_names_are_refused(images, tmp_path):
    (images / "broken.jpg").write_text("")
    result = label_api.label("model", images, tmp_path / "out")
    assert len(result.records) == 3
    assert "broken.jpg is an empty file" in result.failures[0]
    (images / "a.jpg").write_text("")
    with pytest.raises(UserError, match="would share a YOLO label file"):
        label_api.label("model", images, tmp_path / "out")


def test_selection_skips_near_duplicates_and_labelled_images(images, tmp_path):
    Image.open(images / "a.png").save(images / "copy.jpg", quality=95)
    labelled = tmp_path / "labelled"
    labelled.mkdir()
    Image.open(images / "sub" / "a.png").save(labelled / "b.jpg", quality=95)
    (labelled / "boxes.csv").write_text("image,class,x0,y0,x1,y1\nb.jpg,crop,70,10,100,40")
    run_command("label", "model", images, out=tmp_path / "out", select=4, data=labelled)
    names = [row["image"] for row in read_rows(tmp_path / "out" / "selection.csv")]
    assert sorted(names) in (["a.png", "soil é#.png"], ["copy.jpg", "soil é#.png"])
    assert [record.path.name for record in read_dataset(tmp_path / "out").records] == names

    label_api.label("model", images, tmp_path / "out", select=1)
    assert sum(path.is_file() for path in (tmp_path / "out" / "images").rglob("*")) == 1


def test_selection_skips_the_images_of_the_training_run(images, tmp_path):
    known = label_api.read_fastest_bundle(None).split_by_digest
    known |= {compute_image_digest(images / name): "train" for name in ("a.png", "sub/a.png")}
    result = label_api.label("model", images, tmp_path / "out", select=2)
    assert [record.name for record in result.records] == ["soil é#.png"]
    assert "--select is 2" in result.warnings[0]
    with pytest.raises(UserError, match="--select is 0"):
        label_api.label("model", images, tmp_path / "out", select=0)


@pytest.mark.parametrize("is_cached", [False, True])
def test_selection_skips_only_the_hand_labelled_images_of_the_run(images, prelabels, tmp_path, monkeypatch, is_cached):
    labelled = tmp_path / "labelled"
    labelled.mkdir()
    Image.open(images / "a.png").save(labelled / "b.jpg", quality=95)
    (labelled / "boxes.csv").write_text("image,class,x0,y0,x1,y1\nb.jpg,crop,8,4,24,20")
    bundle = label_api.read_fastest_bundle(None)
    bundle.task_config["source"] = dict(path=str(labelled), extra_paths=[str(tmp_path / "moved"), str(prelabels)])
    bundle.split_by_digest |= {compute_image_digest(images / name): "train" for name in BOXES}
    if is_cached:
        cached_export = SimpleNamespace(task_config={}, export=object(), path=tmp_path / "model.pth")
        monkeypatch.setattr(label_api, "read_fastest_bundle", lambda path: cached_export)
        monkeypatch.setattr(label_api.ModelBundle, "read", lambda path: bundle)
    result = label_api.label("model", images, tmp_path / "next", select=3)
    assert sorted(record.name for record in result.records) == ["soil é#.png", "sub/a.png"]


@pytest.fixture
def mask_network(monkeypatch):
    """In place of SAM: segments whatever differs from the background."""

    def segment_foreground(image, boxes):
        logits = np.where((image != BACKGROUND_COLOUR).any(axis=2), 1, -1).astype(np.float32)
        return np.stack([logits] * len(boxes))

    monkeypatch.setattr(sam, "SamNetwork", lambda name: segment_foreground)


def test_masks_outline_a_users_boxes(images, mask_network, tmp_path):
    rows = "a.png,crop,4,2,64,54,val\nsub/a.png,weed,0,0,9,9,train\nsoil é#.png,,,,,,train"
    (images / "boxes.csv").write_text(f"image,class,x0,y0,x1,y1,split\n{rows}", encoding="utf-8")
    result = label_api.label(None, (), tmp_path / "out", masks=True, data=images)
    assert "no outline in 1 box" in result.warnings[-1]
    [annotation] = json.loads((tmp_path / "out" / "annotations" / "instances_val.json").read_text())["annotations"]
    assert annotation["bbox"] == [4, 2, 60, 52]
    assert len(annotation["segmentation"]) == 2
    assert annotation["area"] == pytest.approx(16 * 16 + 20 * 20, rel=0.06)
    for name in "data.yaml", "label_studio.json":
        dataset = read_dataset(tmp_path / "out" / name)
        [record] = [record for record in dataset.records if record.path.parent.name == "val"]
        assert record.instances.boxes[0] == pytest.approx([8, 4, 60, 50], abs=0.5)
        assert all(record.is_model_labelled for record in dataset.records)


def test_masks_outline_predicted_boxes(images, mask_network, tmp_path):
    run_command("label", "model", images, "--masks", out=tmp_path / "out")
    tasks = json.loads((tmp_path / "out" / "label_studio.json").read_text())
    assert [result["type"] for task in tasks for result in task["predictions"][0]["result"]] == ["polygonlabels"] * 3


def test_masks_keep_existing_outlines(images, mask_network, tmp_path):
    triangle = [8, 4, 24, 4, 16, 20]
    annotations = [
        dict(id=1, image_id=1, category_id=1, bbox=[8, 4, 16, 16], segmentation=[triangle]),
        dict(id=2, image_id=1, category_id=1, bbox=[36, 26, 28, 28]),
    ]
    coco = dict(images=[dict(id=1, file_name="a.png", width=128, height=64)], categories=[dict(id=1, name="crop")])
    (images / "coco.json").write_text(json.dumps(coco | dict(annotations=annotations)))
    result = label_api.label(None, (), tmp_path / "out", masks=True, data=images)
    assert "Kept from --data: 1 outline." in result.warnings
    kept, added = json.loads((tmp_path / "out" / "annotations" / "instances_train.json").read_text())["annotations"]
    assert kept["segmentation"] == [triangle]
    assert added["area"] == pytest.approx(20 * 20, rel=0.06)

    (images / "coco.json").write_text(json.dumps(coco | dict(annotations=annotations[:1])))
    with pytest.raises(UserError, match="has an outline already"):
        label_api.label(None, (), tmp_path / "out", masks=True, data=images)


def test_outlines_and_stems_of_a_model_reach_the_prelabels(images, monkeypatch, tmp_path):
    scene = Scene.generate(0, (128, 64), [22, 10, 8])
    Image.fromarray(scene.draw()).save(images / "a.png")
    monkeypatch.setattr(DetectionTask, "build_predictor", lambda *_: build_mask_predictor())
    label_api.label("model", [images / "a.png", images / "soil é#.png"], tmp_path / "out")
    instances = read_dataset(tmp_path / "out").records[0].instances
    instances = instances[scene.match_rows(instances.keypoints[:, 0])]
    assert instances.keypoints[:, 0] == pytest.approx(scene.stems)
    for polygons, bitmap in zip(instances.masks, scene.bitmaps, strict=True):
        assert np.array_equal(rasterize_polygons(polygons, (128, 64)), bitmap)


@pytest.mark.parametrize("options", [dict(masks=True), dict(data="d"), dict(masks=True, data="d", select=2)])
def test_call_without_a_model_needs_masks_and_data_alone(options, tmp_path):
    with pytest.raises(UserError, match="MODEL"):
        label_api.label(None, (), tmp_path, **options)
