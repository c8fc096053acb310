"""Without `--overwrite`, no command replaces an input or another's file, and a refused command changes nothing."""

import json
import shutil
from pathlib import Path

import pytest
from mmengine import Config

from agri_mm.apis import demo
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.errors import UserError
from agri_mm.fileio.output_guard import lock_directory
from agri_mm.tasks.detection.config import _format_config
from tests.fixtures.commands import read_directory_contents, read_metrics, run_command
from tests.released.write_fixtures import list_data_arguments

RELEASED_DIRECTORY = Path(__file__).parents[1] / "released/v1"
DETECTOR_CONFIG = RELEASED_DIRECTORY / "configs/dense.py"
REGRESSOR_CONFIG = RELEASED_DIRECTORY / "configs/regressor.py"
ONE_EPOCH = ["train_cfg.max_epochs=1"]
TEMPLATE_NAMES = ["{{ fileDirname }}", "{{$HOME:x}}", "{{_base_.x}}", 'it\'s "a" \\ \\x7b \\{{fileExtname}}']


@pytest.fixture
def root(tmp_path):
    """A writable copy of the version 1 files, which have no output manifests."""
    return shutil.copytree(RELEASED_DIRECTORY, tmp_path / "v1")


@pytest.fixture
def assert_refused(tmp_path, capsys):
    """assert_refused(message, *arguments, **flags): the command fails with `message`, and changes no file."""

    def read_files():
        contents = read_directory_contents(tmp_path)
        return {path: content for path, content in contents.items() if path.name != ".agri_mm_lock"}

    def run_refused_command(message, *arguments, **flags):
        expected = read_files()
        run_command(*arguments, status=1, **flags)
        assert message in capsys.readouterr().err
        assert read_files() == expected

    return run_refused_command


def remove_manifests(directory):
    """Leave results as version 1 wrote them."""
    for path in list(directory.rglob(".agri_mm_*_outputs")):
        path.unlink()


def test_test_keeps_label_files_and_replaces_its_own_results(root, assert_refused):
    arguments = "test", root / "exports/dense.onnx", "--data", root / "detection_data"
    label_path = root / "detection_data/valid/_annotations.coco.json"
    assert_refused("--overwrite", *arguments, out=label_path)
    assert_refused("where the metrics are written", *arguments, out=root / "exports/test/metrics.json")
    run_command(*arguments, out=root / "results.json")
    remove_manifests(root)
    run_command(*arguments, out=root / "results.json")


def test_test_keeps_the_table_and_the_results_of_training(root, assert_refused):
    table_path = root / "regression_data/labels.csv"
    flags = dict(data=table_path, work_dir=root / "regressor")
    run_command("train", REGRESSOR_CONFIG, "--resume", **flags)
    assert_refused("is an input", "test", root / "regressor", data=table_path, out=table_path)
    assert_refused("metrics.json was not written by `test`", "test", root / "regressor", **flags)
    remove_manifests(root)
    assert_refused("metrics.json was not written by `test`", "test", root / "regressor", **flags)

    run_command("test", root / "regressor", data=table_path)
    remove_manifests(root)
    run_command("test", root / "regressor", data=table_path)
    run_command("test", root / "regressor", "--overwrite", **flags)
    assert read_metrics(root / "regressor") == read_metrics(root / "regressor/test")


def test_export_replaces_only_exports(root, assert_refused):
    model_path = root / "regressor/model.pth"
    for name, output_name in (("a.onnx", "a.onnx"), ("b.xml", "b.xml"), ("c.bin", "c.xml")):
        (root / name).write_text("the user's notes on agri_mm")
        assert_refused(f"{name} was not written by `export`", "export", model_path, out=root / output_name)
    run_command("export", model_path, "--overwrite", out=root / "c.xml")
    for name in ("c.xml", "exports/dense.xml", "exports/dense.onnx"):
        run_command("export", model_path, out=root / name)
        assert b"agri_mm-crc32:" in (root / name).read_bytes()
    assert (root / "c.bin").read_bytes() == (root / "exports/dense.bin").read_bytes()


def test_export_states_the_size_limit(root, assert_refused):
    assert_refused("limit is 4096", "export", root / "dense", "--size", 100000, 100000, out=root / "new/m.onnx")


def test_check_replaces_only_its_own_page(root, assert_refused):
    arguments = "check", root / "detection_data", "--out", root
    (root / "detection_data.html").write_text("<!doctype html><title>Check of my field</title>")
    assert_refused("was not written by `check`", *arguments)
    run_command(*arguments, "--overwrite")
    run_command(*arguments)


@pytest.mark.parametrize("name", ["metrics.json", "report.html", "model_config.py"])
def test_train_keeps_the_users_files(name, field, tmp_path, assert_refused):
    (tmp_path / name).write_text('{"AP": 1}')
    assert_refused(f"{name} was not written by `train`", "train", DETECTOR_CONFIG, data=field, work_dir=tmp_path)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("model.neck.type=Typo", "Typo"),
        ("optim_wrapper.optimizer.lrr=1", "lrr"),
        ("train_cfg.max_epoch=1", "max_epoch"),
        ("train_cgf.max_epochs=1", "Did you mean train_cfg"),
        ("load_from=missing.pth", "missing.pth"),
    ],
)
def test_overwrite_with_a_typo_changes_nothing(option, message, root, field, assert_refused):
    flags = dict(data=field, work_dir=root / "dense", options=[option])
    assert_refused(message, "train", DETECTOR_CONFIG, "--overwrite", **flags)


def test_refused_fine_tuning_and_resuming_change_nothing(root, assert_refused):
    flags = dict(data=root / "detection_data", work_dir=root / "dense")
    (root / "dense/model_config.py").write_text(_format_config(dict(model=dict(type="Earlier"))))
    assert_refused("do not fit", "train", DETECTOR_CONFIG, "--overwrite", "--from", root / "detr", **flags)
    options = ["optim_wrapper.optimizer.lrr=1"]
    assert_refused("lrr", "train", DETECTOR_CONFIG, "--resume", "--overwrite", options=options, **flags)
    (root / "dense/model.pth").unlink()
    assert_refused("holds an unfinished run", "train", DETECTOR_CONFIG, "--resume", root / "detr/last.pth", **flags)


def test_second_training_in_a_work_directory_is_refused(root, assert_refused):
    flags = dict(data=root / "detection_data", work_dir=root / "dense")
    with lock_directory(root / "dense"):
        assert_refused("Another agri-mm process", "train", DETECTOR_CONFIG, "--overwrite", **flags)


def test_class_names_are_not_expanded_in_the_model_config(field, tmp_path):
    data = shutil.copytree(field, tmp_path / "data")
    categories = [dict(id=index, name=name) for index, name in enumerate(TEMPLATE_NAMES, 1)]
    for path in data.glob("*/*.json"):
        content = json.loads(path.read_text())
        for index, annotation in enumerate(content["annotations"]):
            annotation["category_id"] = 1 + index % len(categories)
        path.write_text(json.dumps(content | dict(categories=categories)))
    run_command("train", DETECTOR_CONFIG, data=data, work_dir=tmp_path / "work", options=ONE_EPOCH)
    assert Checkpoint.read(tmp_path / "work").class_names == TEMPLATE_NAMES
    cfg = Config.fromfile(tmp_path / "work/model_config.py")
    assert list(cfg.test_dataloader.dataset.metainfo.classes) == TEMPLATE_NAMES


def test_cross_validation_validates_before_it_deletes(root, assert_refused):
    directory = root / "regressor_cv"
    arguments = "cross-validate", REGRESSOR_CONFIG, *list_data_arguments(root, "regressor")
    arguments += "--work-dir", directory
    assert_refused("Typo", *arguments, "--overwrite", folds=3, options=["model.head.type=Typo"])
    with lock_directory(directory / "fold_1"):
        assert_refused("Another agri-mm process", *arguments, "--overwrite", options=ONE_EPOCH)
        expected = (directory / "fold_1/model.pth").read_bytes()
        run_command(*arguments, "--overwrite", fold=0, fold_file=directory / "folds.csv")
    assert (directory / "fold_1/model.pth").read_bytes() == expected

    remove_manifests(root)
    run_command(*arguments)
    remove_manifests(root)
    (directory / "report.html").write_text("the user's page")
    assert_refused("report.html was not written by `cross-validate`", *arguments)


def test_cross_validation_keeps_the_users_fold_file(root, assert_refused):
    path = root / "regressor_cv/folds.csv"
    text = "".join(line.rpartition(",")[0] + "\n" for line in path.read_text().splitlines())
    path.write_text(text)
    arguments = "cross-validate", REGRESSOR_CONFIG, *list_data_arguments(root, "regressor")
    run_command(*arguments, fold=0, work_dir=path.parent)
    assert path.read_text() == text
    for fold in range(2):
        shutil.rmtree(path.parent / f"fold_{fold}")
    assert_refused("folds.csv was not written", *arguments, folds=3, work_dir=path.parent)


def test_demos_keep_the_users_data_and_models(root, assert_refused):
    (root / "data").mkdir()
    (root / "data/plants.csv").write_text("image,mass_g\n")
    assert_refused("files that the demo did not write", "demo", "biomass", work_dir=root)
    (root / "dense/data").mkdir()
    (root / "dense/data/README.txt").write_text(demo.NOTICE)
    assert_refused("is not the demo's model", "demo", work_dir=root / "dense")


def test_demo_data_is_replaced_unless_it_was_edited(tmp_path):
    def generate_data(directory):
        return demo.generate_plants(directory, count=2)

    table_path = demo._write_demo_data(tmp_path, generate_data, overwrite=False)
    assert table_path.read_bytes().startswith(demo._PLANT_TABLE_PREFIX)
    demo._write_demo_data(tmp_path, generate_data, overwrite=False)
    table_path.write_bytes(table_path.read_bytes() + b"mine.png,,1\r\n")
    with pytest.raises(UserError, match=r"plants\.csv was changed"):
        demo._write_demo_data(tmp_path, generate_data, overwrite=False)
