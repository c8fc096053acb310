"""A repeated `--data`."""

import json
import shutil

import numpy as np
import pytest
from mmengine import Config

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.digests import build_split_by_digest
from agri_mm.annotations.label_table import read_label_table
from agri_mm.annotations.splits import choose_split
from agri_mm.apis.check import check
from agri_mm.config.loading import load_config, resolve_source
from agri_mm.datasets.generated_field import write_field
from agri_mm.errors import UserError
from agri_mm.fileio.files import MODEL_LABELLED_COCO_INFO
from agri_mm.structures.source import DataSource
from agri_mm.tasks import TASKS
from agri_mm.tasks.fold_runs import FoldInputs, FoldRuns
from agri_mm.tasks.splitting import choose_run_split
from agri_mm.tasks.subsets import select_evaluation_subset
from tests.fixtures.commands import read_rows, run_command

HEADER = "image,class,x0,y0,x1,y1,split\n"
TRIANGLE = [8, 6, 24, 6, 16, 30]


def write_part(writer, directory, rows):
    """`rows` are (image name, class name, split). Images of one name have the same content in every directory."""
    for name, _, _ in rows:
        writer.write_image(f"{directory}/{name}", seed_name=name)
    lines = [f"{name},{class_name},8,6,24,30,{split}\n" for name, class_name, split in rows]
    return writer.write_text(f"{directory}/boxes.csv", HEADER + "".join(lines)).parent


def write_outlines(writer, names):
    """Write model-labelled copies as `label --masks` does: in one directory, with a triangle in each box of "soy"."""
    images = []
    annotations = []
    for index, name in enumerate(names):
        writer.write_image(f"outlines/{name.replace('/', '__')}", seed_name=name)
        images.append(dict(id=index, file_name=name.replace("/", "__"), width=64, height=48))
        outline = dict(bbox=[8, 6, 16, 24], segmentation=[TRIANGLE], keypoints=[16, 20, 2])
        annotations.append(dict(id=index, image_id=index, category_id=1, **outline))
    categories = [dict(id=1, name="soy", keypoints=["stem"])]
    content = dict(info=MODEL_LABELLED_COCO_INFO, images=images, annotations=annotations, categories=categories)
    return writer.write_text("outlines/labels.json", json.dumps(content)).parent


def list_outlines(dataset):
    masks = [polygons for record in dataset.records for polygons in record.instances.masks]
    return [polygon.ravel().tolist() for polygons in masks for polygon in polygons]


@pytest.mark.parametrize("is_reversed", [False, True])
@pytest.mark.parametrize("group", ["folder", r"(plot\d)/"])
def test_model_labelled_outlines_reach_only_the_training_split(writer, is_reversed, group):
    names = [f"plot{plot}/{index}.png" for plot in range(5) for index in range(2)]
    boxes = write_part(writer, "boxes", [(name, "soy", "") for name in names])
    first, second = [boxes, write_outlines(writer, names)][:: -1 if is_reversed else 1]
    source = DataSource(first, group=group, extra_paths=[second])
    dataset = read_detection_dataset(source)
    split, _ = choose_split(dataset, seed=0)
    box_split, _ = choose_split(read_detection_dataset(DataSource(boxes, group=group)), seed=0)
    assert split == {f"boxes/{name}": split_name for name, split_name in box_split.items()}

    training = dataset.select_split(split, "train")
    assert list_outlines(training) == [TRIANGLE] * 8
    assert training.records[0].instances.keypoints.tolist() == [[[16, 20]]]
    for scored in dataset, dataset.select_split(split, "val"), select_evaluation_subset(dataset, {})[0]:
        assert list_outlines(scored) == []
        assert all(np.isnan(record.instances.keypoints).all() for record in scored.records)
    assert check(source).statistics["outlines"] == {"soy": 10}

    dataset = read_detection_dataset(DataSource(first, extra_paths=[second], score_model_labels=True))
    assert list_outlines(dataset) == [TRIANGLE] * 10
    assert "boxes of 10 images; scores against them measure agreement" in dataset.warnings[-1]


def test_model_labelled_outlines_follow_selected_classes_and_skip_changed_boxes(writer):
    boxes = write_part(writer, "boxes", [("a.png", "weed", ""), ("a.png", "soy", ""), ("b.png", "maize", "")])
    source = DataSource(boxes, extra_paths=[write_outlines(writer, ["a.png", "b.png"])])
    dataset = read_detection_dataset(source, ["soy", "maize"])
    training = dataset.select_split(dict.fromkeys(dataset.names, "train"), "train")
    assert [record.instances.labels.tolist() for record in training.records] == [[0], [1]]
    assert [len(record.instances.masks[0]) for record in training.records] == [1, 0]


def test_inherited_split_never_holds_out_model_labelled_images(writer, tmp_path):
    boxes = write_part(writer, "boxes", [("a.png", "soy", "train"), ("b.png", "soy", "val")])
    dataset = read_detection_dataset(DataSource(boxes, extra_paths=[write_outlines(writer, ["c.png"])]))
    earlier_split = {"boxes/a.png": "val", "boxes/b.png": "train", "outlines/c.png": "val"}
    inherited = build_split_by_digest(dataset.paths_by_name, earlier_split)
    cfg = Config(dict(work_dir=str(tmp_path), randomness=dict(seed=0), source=dict(group=None)))
    split, _ = choose_run_split(TASKS["detection"], cfg, dataset, None, inherited)
    assert split == earlier_split | {"outlines/c.png": "train"}


def test_classes_are_matched_by_name(writer, samples, to_samples):
    writer.write_coco(samples, "first/labels.json", "first", ids={"weed": 1, "soy": 2, "maize": 3})
    second = write_part(writer, "second", [("x.png", "maize", ""), ("y.png", "dock", "")])
    dataset = read_detection_dataset(DataSource(writer.root / "first", extra_paths=[second]))
    assert dataset.label_names == ("weed", "soy", "maize", "dock")
    assert dataset.category_ids == (1, 2, 3, 4)
    added = {"x.png": ((64, 48), [("maize", 8, 6, 24, 30)]), "y.png": ((64, 48), [("dock", 8, 6, 24, 30)])}
    assert to_samples(dataset) == samples | added
    assert dataset.names[-1] == "second/y.png"
    assert len({record.image_id for record in dataset.records}) == 5
    assert dataset.warnings[0].startswith("first has no class dock")


@pytest.mark.parametrize("group", [None, "none"])
@pytest.mark.parametrize("copy_class", ["soy", "weed"])
def test_image_in_two_datasets_is_never_in_two_splits(writer, group, copy_class):
    training_rows = [(f"{index}.png", "soy", "train") for index in range(8)]
    first = write_part(writer, "a/set", [*training_rows, ("copy.png", "soy", "train")])
    second = write_part(writer, "b/set", [("other.png", "soy", "val"), ("copy.png", copy_class, "val")])
    dataset = read_detection_dataset(DataSource(first, group=group, extra_paths=[second]))
    split, _ = choose_split(dataset, seed=0)
    assert {name: split[name] for name in split if "copy" in name} == {"set#2/copy.png": "val"}
    assert dataset.listed_count == (10 if copy_class == "soy" else 11)


def test_dataset_without_a_split_is_evaluated_whole(writer):
    first = write_part(writer, "first", [("a.png", "soy", "train"), ("b.png", "soy", "val")])
    second = write_part(writer, "second", [("c.png", "soy", "")])
    subset, _ = select_evaluation_subset(read_detection_dataset(DataSource(first, extra_paths=[second])), {})
    assert subset.names == ["first/b.png", "second/c.png"]


def test_extra_paths_are_stored_only_when_set(tmp_path):
    cfg = Config(dict(source={}))
    resolve_source(cfg, DataSource(tmp_path, extra_paths=[tmp_path.parent]))
    assert resolve_source(cfg, None).extra_paths == (str(tmp_path.parent),)
    resolve_source(cfg, tmp_path)
    assert "extra_paths" not in cfg.source
    with pytest.raises(UserError, match="absent does not exist"):
        resolve_source(cfg, DataSource(tmp_path, extra_paths=[tmp_path / "absent"]))
    with pytest.raises(UserError, match="tables are not merged"):
        read_label_table(DataSource("a.csv", extra_paths=["b.csv"]))


def test_merged_run_resumes_and_keeps_its_fold_hashes_after_a_move(tiny_config, field, tmp_path):
    def compute_fold_hashes(extra_path):
        inputs = FoldInputs.read(load_config(tiny_config), DataSource(field, extra_paths=[extra_path]))
        return FoldRuns("tiny", inputs, tmp_path, dict.fromkeys(inputs.dataset.names, 0), [], None).hashes

    second = write_field(tmp_path / "second", train=3, val=2, size=(64, 64))
    work_directory = tmp_path / "run"
    options = ["train_cfg.max_epochs=1"]
    run_command("train", tiny_config, "--data", field, data=second, work_dir=work_directory, options=options)
    assert len(read_rows(work_directory / "split.csv")) == 12 + 5
    hashes = compute_fold_hashes(second)

    moved = shutil.move(second, tmp_path / "moved" / "second")
    assert compute_fold_hashes(moved) == hashes
    run_command("train", "--resume", data=field, work_dir=work_directory, status=1)
    run_command("train", "--resume", "--data", field, data=moved, work_dir=work_directory)
    run_command("test", work_directory)
