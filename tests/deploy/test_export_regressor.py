import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch
from PIL import Image

from agri_mm.apis.predict import load_model
from agri_mm.config.loading import find_config
from agri_mm.datasets.generated_plants import generate_plants
from agri_mm.deploy.graphs.regression import _rescale_depth
from agri_mm.fileio.images import read_depth, read_image
from agri_mm.fileio.sensor_depth import scale_depth
from agri_mm.inference.exported_regressor import DepthInput
from tests.fixtures.commands import read_metrics, read_rows, run_command

pytest.importorskip("onnx")

TINY_BACKBONE = """dict(_delete_=True, type="mmpretrain.ResNet", depth=18, num_stages=1, strides=(2,), dilations=(1,),
    out_indices=(0,), base_channels=8, stem_channels=8, init_cfg=None)"""


@pytest.fixture(scope="module")
def label_table(tmp_path_factory):
    return generate_plants(tmp_path_factory.mktemp("plants"), count=20)


@pytest.fixture(scope="module")
def new_table(tmp_path_factory):
    """Unlike its export, a cross-validation directory predicts its training images out of fold."""
    return generate_plants(tmp_path_factory.mktemp("new_plants"), count=20, seed=1)


@pytest.fixture(scope="module")
def cidr_config(tmp_path_factory):
    path = tmp_path_factory.mktemp("config") / "cidr.py"
    path.write_text(f"""
_base_ = {find_config("cidr_mobilenet/chili").resolve().as_posix()!r}
backbone = {TINY_BACKBONE}
model = dict(backbone=backbone, depth_backbone=dict(backbone, in_channels=1), fusion=dict(channels=8),
             head=dict(in_channels=8, hidden=8))
photo = dict(size=(32, 32))
train_dataloader = dict(batch_size=4)
train_cfg = dict(max_epochs=3)
optim_wrapper = dict(optimizer=dict(lr=5e-3))
""")
    return path


@pytest.fixture(scope="module")
def ensemble_directory(cidr_config, label_table, tmp_path_factory):
    """The work directory of two folds trained on sensor depth, with their export m.onnx."""
    directory = tmp_path_factory.mktemp("folds")
    run_command("cross-validate", cidr_config, "--data", label_table, "--folds", 2, "--work-dir", directory)
    run_command("export", directory, "--out", directory / "m.onnx")
    return directory


def assert_predictions_match(expected_directory, actual_directory, rtol=1e-4):
    expected_rows = read_rows(expected_directory / "predictions.csv")
    actual_rows = read_rows(actual_directory / "predictions.csv")
    assert len(expected_rows) == len(actual_rows) > 0
    assert list(expected_rows[0]) == list(actual_rows[0])
    for column in expected_rows[0]:
        expected = [row[column] for row in expected_rows]
        actual = [row[column] for row in actual_rows]
        if column in ("image", "note"):
            assert actual == expected
        else:
            np.testing.assert_allclose(np.array(actual, float), np.array(expected, float), rtol=rtol, atol=1e-3)


def test_ensemble_export_keeps_intervals_and_runs_without_torch(ensemble_directory, new_table, tmp_path):
    run_command("predict", ensemble_directory, new_table.parent, "--extrapolate", "--out", tmp_path / "torch")
    script = "import sys; sys.modules.update(torch=None, mmengine=None, scipy=None, matplotlib=None)\n"
    script += "from agri_mm.cli import main; sys.exit(main(sys.argv[1:]))"
    arguments = [
        "predict",
        ensemble_directory / "m.onnx",
        new_table.parent,
        "--extrapolate",
        "--out",
        tmp_path / "onnx",
        "--traceback",
    ]
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)
    assert_predictions_match(tmp_path / "torch", tmp_path / "onnx")
    rows = read_rows(tmp_path / "onnx/predictions.csv")
    assert len({row["mass_g_high"] for row in rows}) == 20


def test_rescaled_depth_equals_scaling_by_the_member_range():
    depth = np.array([np.nan, 100, 480, 500, 640, 700, 730, 2000])
    rescaled = _rescale_depth(torch.tensor(scale_depth(depth, 400, 720)), (400, 720), (500, 700))
    np.testing.assert_allclose(rescaled, scale_depth(depth, 500, 700))


@pytest.mark.parametrize("name", ["", "m.onnx"])
def test_array_inputs_match_file_inputs(ensemble_directory, new_table, name):
    model = load_model(ensemble_directory / name)
    image_paths = sorted((new_table.parent / "photos").iterdir())[:2]
    depths = [read_depth(next((new_table.parent / "depth").glob(f"{image_path.stem}.*"))) for image_path in image_paths]
    np.testing.assert_allclose(model(map(read_image, image_paths), depths).high, model(image_paths).high)


def test_export_is_evaluated_only_on_held_out_images(ensemble_directory, label_table, tmp_path, capsys):
    run_command("export", ensemble_directory / "fold_0", "--out", tmp_path / "m.xml", "--data", label_table)
    assert "nmae on the test split (10 images)" in capsys.readouterr().out
    for model in (ensemble_directory / "fold_0", tmp_path / "m.xml"):
        run_command("test", model, "--data", label_table, "--work-dir", tmp_path / model.stem)
    expected = read_metrics(tmp_path / "fold_0")
    actual = read_metrics(tmp_path / "m")
    assert actual == pytest.approx(expected, rel=1e-3)
    run_command("test", ensemble_directory / "m.onnx", "--data", label_table, status=1)
    assert "training split" in capsys.readouterr().err


def test_int8_export_is_calibrated_and_evaluated_on_the_training_dataset(ensemble_directory, tmp_path, capsys):
    run_command("export", ensemble_directory / "fold_0", "--out", tmp_path / "m.onnx", "--int8", "--max-loss", 0.1)
    assert b"QuantizeLinear" in (tmp_path / "m.onnx").read_bytes()
    assert "nmae" in capsys.readouterr().out


@pytest.mark.parametrize("size", [(200, 150), (60, 90), (40, 21)])
def test_depth_input_resize_matches_transformers(size):
    transformers = pytest.importorskip("transformers")
    rgb = np.random.default_rng(0).integers(60, 200, (size[1], size[0], 3), np.uint8)
    resize_options = dict(size=dict(height=56, width=56), keep_aspect_ratio=True, ensure_multiple_of=14)
    processor = transformers.DPTImageProcessor(**resize_options, do_rescale=False, do_normalize=False)
    expected = processor(images=rgb, return_tensors="pt").pixel_values[0].permute(1, 2, 0)
    np.testing.assert_allclose(DepthInput((56, 56), True, 14, processor.resample).resize(rgb), expected, atol=2)


def test_export_includes_depth_model_for_any_image_size(cidr_config, label_table, tmp_path):
    transformers = pytest.importorskip("transformers")
    layers = dict(num_hidden_layers=4, num_attention_heads=2, out_indices=[1, 2, 3, 4], reshape_hidden_states=False)
    backbone_config = transformers.Dinov2Config(hidden_size=16, image_size=56, **layers)
    widths = dict(reassemble_hidden_size=16, neck_hidden_sizes=[8] * 4, fusion_hidden_size=8, head_hidden_size=8)
    config = transformers.DepthAnythingConfig(backbone_config=backbone_config, initializer_range=0.2, **widths)
    depth_model = transformers.DepthAnythingForDepthEstimation(config)
    depth_model.head.conv3.weight.data.abs_()
    depth_model.save_pretrained(tmp_path / "depth")
    resize_options = dict(size=dict(height=56, width=56), keep_aspect_ratio=True, ensure_multiple_of=14)
    transformers.DPTImageProcessor(**resize_options).save_pretrained(tmp_path / "depth")
    data_directory = tmp_path / "data"
    data_directory.mkdir()
    for index, image_path in enumerate(sorted((label_table.parent / "photos").iterdir())[:8]):
        Image.open(image_path).resize((120, 80)).save(data_directory / f"{index}.png")
    (data_directory / "labels.csv").write_text("image,mass\n" + "".join(f"{n}.png,{n + 1}\n" for n in range(8)))
    options = "--cfg-options", f"depth_model={tmp_path / 'depth'}"
    run_command("train", cidr_config, "--data", data_directory / "labels.csv", "--work-dir", tmp_path, *options)
    run_command("export", tmp_path, "--out", tmp_path / "m.onnx")

    Image.open(data_directory / "0.png").rotate(90, expand=True).save(data_directory / "rotated.png")
    Image.open(data_directory / "0.png").resize((240, 80)).save(data_directory / "wide.png")
    run_command("predict", tmp_path, data_directory, "--out", tmp_path / "torch")
    shutil.rmtree(tmp_path / "depth")
    run_command("predict", tmp_path / "m.onnx", data_directory, "--out", tmp_path / "onnx")
    assert_predictions_match(tmp_path / "torch", tmp_path / "onnx", rtol=5e-4)


def test_pasture_export_keeps_scan_maps_and_outputs(label_table, tmp_path):
    (tmp_path / "pasture.py").write_text(f"""
_base_ = {find_config("pasture/laptop").resolve().as_posix()!r}
model = dict(backbone={TINY_BACKBONE}, head=dict(in_channels=8), views=2, test_flips=["horizontal"], ridge=None,
             fusion=dict(type="TokenFusion", block=dict(type="BidirMamba", dim=8)))
photo = dict(size=(24, 40))
regression = dict(sections=[], scores=[], outputs=[
    dict(type="PerHectareColumns", square_metres=0.25, targets=["mass_g"]), dict(type="MassPictures")])
train_cfg = dict(max_epochs=2)
""")
    run_command("train", tmp_path / "pasture.py", "--data", label_table, "--target", "mass_g", "--work-dir", tmp_path)
    run_command("export", tmp_path, "--out", tmp_path / "m.onnx")
    image_path = label_table.parent / "photos/plant_000.png"
    for model, output_name in ((tmp_path, "torch"), (tmp_path / "m.onnx", "onnx")):
        run_command("predict", model, image_path, "--out", tmp_path / output_name)
    assert_predictions_match(tmp_path / "torch", tmp_path / "onnx")
    assert "mass_g_kg_ha" in read_rows(tmp_path / "onnx/predictions.csv")[0]
    assert (tmp_path / "onnx/pictures/plant_000.png.jpg").is_file()
    np.testing.assert_allclose(*(load_model(tmp_path / name)(image_path).maps for name in ("", "m.onnx")), rtol=1e-3)
