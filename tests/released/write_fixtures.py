"""Write the stored files of the installed release, with its predictions and metrics. See README.md.

The tests import the helper functions, so that actual and expected values are computed in the same way.
"""

import argparse
import csv
import json
import shutil
import signal
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import numpy as np
import torch
from mmengine.optim import OptimWrapper
from PIL import Image, ImageDraw

from agri_mm.cli import main

CONFIGS = {
    "dense": """\
_base_ = "agri_mm::rt_bmtr/nano.py"

_base_.val_dataloader.dataset.pipeline[1].update(scale=(96, 64))
model = dict(
    backbone=dict(stem_channels=8, channels=(16, 16, 16), depths=(1, 1, 1)),
    neck=dict(in_channels=[16, 16, 16], out_channels=16),
    bbox_head=dict(in_channels=16, num_queries=20),
)
train_dataloader = dict(dataset=dict(min_length=0))
train_cfg = dict(max_epochs=40, val_interval=20)
param_scheduler = [dict(type="CosineAnnealingLR", eta_min_ratio=0.3, end=40, convert_to_iter_based=True)]
""",
    "detr": """\
_base_ = "agri_mm::rt_bmtr/nano_detr.py"

_base_.train_dataloader.dataset.pipeline[2].update(scale=(96, 64))
_base_.val_dataloader.dataset.pipeline[1].update(scale=(96, 64))
model = dict(
    backbone=dict(spatial_channels=(4, 8, 8, 8), context_channels=(4, 4, 8, 8), channels=(16, 8, 8), num_heads=1),
    neck=dict(in_channels=[16, 8, 8], channels=16, num_heads=2, ffn_channels=16, node=dict(expansion=0.25)),
    bbox_head=dict(
        num_queries=12,
        num_denoising=12,
        decoder=dict(in_channels=(16, 16, 16), channels=16, num_layers=2, num_heads=2, ffn_channels=16),
    ),
)
train_cfg = dict(max_epochs=60, val_interval=30)
optim_wrapper = dict(optimizer=dict(lr=6e-3))
param_scheduler = [dict(type="CosineAnnealingLR", eta_min_ratio=0.1, end=60, convert_to_iter_based=True)]
custom_hooks = [dict(type="EMAHook", ema_type="mmdet.ExpMomentumEMA", momentum=0.05, gamma=20, update_buffers=True)]
""",
    "regressor": """\
_base_ = "agri_mm::cidr_mobilenet/demo/dual.py"

trunk = dict(num_stages=1, strides=(1,), dilations=(1,), out_indices=(0,))
model = dict(backbone=trunk, depth_backbone=trunk, fusion=dict(channels=8), head=dict(in_channels=8, hidden=8))
photo = dict(size=(32, 32))
regression = dict(folds=2, select_on="inner")
train_dataloader = dict(batch_size=7)
train_cfg = dict(max_epochs=20)
param_scheduler = [dict(type="CosineAnnealingLR", eta_min_ratio=0.3, end=20, convert_to_iter_based=True)]
""",
}
DATA_PATHS = {"dense": "detection_data", "detr": "detection_data", "regressor": "regression_data/labels.csv"}
# One step into the last epoch. Few steps remain, so rounding differences between CPUs do not grow.
INTERRUPT_STEPS = {"dense": 39 * 4 + 1, "detr": 59 * 4 + 1, "regressor": 19 * 4 + 1}
CROSS_VALIDATED = ("dense", "regressor")
EXPORTS = {
    "dense.onnx": "dense/model.pth",
    "dense.xml": "dense/model.pth",
    "regressor.onnx": "regressor/model.pth",
    "regressor.xml": "regressor/model.pth",
    "regressor_cv.onnx": "regressor_cv",
}
TARGETS = ("mass_g", "height_mm")
KEPT_FILES = ("*.pth", "ensemble.json", "split.csv", "folds.csv")


def run_command(*arguments: object) -> None:
    status = main([*map(str, arguments), "--traceback"])
    assert status == 0, f"{arguments} exited with status {status}"


def get_config_name(model: str) -> str:
    """Return "dense" for "dense/model.pth", "dense_cv" and "exports/dense.onnx"."""
    return next(name for name in CONFIGS if name in model)


def list_data_arguments(root: Path, name: str) -> list[object]:
    targets = ["--target", TARGETS[0], "--target", TARGETS[1]] if name == "regressor" else []
    return ["--data", root / DATA_PATHS[name], *targets]


def list_input_images(root: Path, name: str) -> list[Path]:
    directory = "regression_data/images" if name == "regressor" else "detection_data/valid"
    return sorted((root / directory).iterdir())[-4:]


def read_json(path: Path) -> dict:
    return json.loads(path.read_bytes())


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def read_checkpoint(path: Path) -> dict:
    return torch.load(path, map_location="cpu", weights_only=True)


def list_predict_arguments(root: Path, name: str) -> list[object]:
    depth = ["--depth", root / "regression_data/depth"] if name == "regressor" else []
    return [*list_input_images(root, name), *depth, "--no-pictures"]


def summarize_weights(weights: dict) -> dict[str, float]:
    """Return the L2 norm of the floating-point tensors of each top-level module."""
    squares: dict[str, float] = {}
    for key, tensor in weights.items():
        if isinstance(tensor, torch.Tensor) and tensor.is_floating_point():
            module = key.removeprefix("module.").partition(".")[0]
            squares[module] = squares.get(module, 0) + float(tensor.double().square().sum())
    return {module: square**0.5 for module, square in squares.items()}


def summarize_resume(initial: dict, final: dict) -> dict:
    """Describe the training between two `last.pth`. The updates depend on the restored optimizer and EMA state."""
    summary = dict(
        epoch=final["meta"]["epoch"],
        iter=final["meta"]["iter"],
        losses=[entry["loss"] for entry in final["loop"]["history"]],
        updates={},
    )
    for group in sorted(initial.keys() & {"state_dict", "ema_state_dict"}):
        tensors = {key: value for key, value in initial[group].items() if isinstance(value, torch.Tensor)}
        parameters = {key: final[group][key] - value for key, value in tensors.items() if "running_" not in key}
        summary["updates"][group] = summarize_weights(parameters)
    return summary


def write_detection_data(directory: Path, rng: np.random.Generator) -> None:
    """Write COCO data with green ellipses (crop) and yellow rectangles (weed)."""
    categories = [dict(id=3, name="crop"), dict(id=7, name="weed")]
    for split, image_count in (("train", 16), ("valid", 6)):
        (directory / split).mkdir(parents=True)
        images, annotations = [], []
        for index in range(image_count):
            # The first image is a PNG of over 40 KiB, of which the content digest reads only five chunks.
            scale, suffix = (2, "png") if (split, index) == ("train", 0) else (1, "jpg")
            pixels = rng.normal((120, 90, 65), 8, (64 * scale, 96 * scale, 3))
            image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
            draw = ImageDraw.Draw(image)
            for column, label in enumerate(rng.permutation([0, 1, rng.integers(2)])):
                width, height = (scale * rng.integers(16, 25, 2)).tolist()
                x, y = scale * int(32 * column + rng.integers(8)), scale * int(rng.integers(40))
                draw_shape, colour = ((draw.ellipse, (40, 150, 50)), (draw.rectangle, (210, 210, 70)))[label]
                draw_shape((x, y, x + width - 1, y + height - 1), fill=colour)
                box = dict(bbox=[x, y, width, height], area=width * height, iscrowd=0)
                annotations.append(dict(box, id=len(annotations), image_id=index, category_id=categories[label]["id"]))
            name = f"{split}_{index:02}.{suffix}"
            image.save(directory / split / name)
            images.append(dict(id=index, file_name=name, width=image.width, height=image.height))
        content = dict(images=images, annotations=annotations, categories=categories)
        (directory / split / "_annotations.coco.json").write_text(json.dumps(content) + "\n")


def write_regression_data(directory: Path, rng: np.random.Generator) -> None:
    """Write images of a disc, depth maps in millimetres and labels. The mass is proportional to area times height."""
    (directory / "images").mkdir(parents=True)
    (directory / "depth").mkdir()
    lines = [",".join(["image", "depth", *TARGETS])]
    for index in range(40):
        radius, height = rng.uniform(5, 14), rng.uniform(200, 900)
        mask = np.hypot(*(np.indices((32, 32)) - rng.uniform(14, 18, (2, 1, 1)))) < radius
        pixels = np.where(mask[..., None], rng.normal((60, 140, 50), 6), rng.normal((120, 90, 65), 6))
        name = f"sample_{index:02}.png"
        Image.fromarray(pixels.astype(np.uint8)).save(directory / "images" / name)
        Image.fromarray((1500 - height * mask).astype(np.uint16)).save(directory / "depth" / name)
        lines.append(f"images/{name},depth/{name},{height * mask.mean():.1f},{height:.0f}")
    (directory / "labels.csv").write_text("\n".join(lines) + "\n")


def train_until_interrupt(arguments: list[object], step_count: int) -> None:
    """Run a `train` command and raise SIGINT in this process during step `step_count`."""
    update_params = OptimWrapper.update_params

    def update_and_interrupt(*args: object, **kwargs: object) -> None:
        update_params(*args, **kwargs)
        if patched.call_count == step_count:
            signal.raise_signal(signal.SIGINT)

    with mock.patch.object(OptimWrapper, "update_params", autospec=True, side_effect=update_and_interrupt) as patched:
        status = main([*map(str, arguments), "--traceback"])
    assert status == 130, f"Training ended with status {status} before step {step_count}"


def copy_stored_files(source: Path, destination: Path) -> None:
    for pattern in KEPT_FILES:
        for path in source.rglob(pattern):
            target = destination / path.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)


def write_fixtures(root: Path, scratch: Path) -> None:
    rng = np.random.default_rng(0)
    write_detection_data(root / "detection_data", rng)
    write_regression_data(root / "regression_data", rng)
    (root / ".gitattributes").write_text("# Digests identify these files, so line endings must not change.\n* -text\n")
    (root / "configs").mkdir()
    expected: dict[str, dict] = dict(resume={}, cross_validation={}, predictions={}, metrics={})

    for name, text in CONFIGS.items():
        config = root / "configs" / f"{name}.py"
        config.write_text(text)
        run_directory = scratch / name
        arguments = ["train", config, *list_data_arguments(root, name), "--work-dir", run_directory]
        train_until_interrupt(arguments, INTERRUPT_STEPS[name])
        copy_stored_files(run_directory, root / name)
        run_command(*arguments, "--resume")
        shutil.copyfile(run_directory / "model.pth", root / name / "model.pth")
        checkpoints = [read_checkpoint(directory / "last.pth") for directory in (root / name, run_directory)]
        expected["resume"][name] = summarize_resume(*checkpoints)
        if name in CROSS_VALIDATED:
            run_directory = scratch / f"{name}_cv"
            data_arguments = list_data_arguments(root, name)
            run_command("cross-validate", config, *data_arguments, "--folds", 2, "--work-dir", run_directory)
            copy_stored_files(run_directory, root / run_directory.name)
            expected["cross_validation"][name] = read_json(run_directory / "metrics.json")

    for filename, model in EXPORTS.items():
        run_command("export", root / model, "--out", root / "exports" / filename)

    models = [f"{name}/model.pth" for name in CONFIGS] + [f"{name}_cv" for name in CROSS_VALIDATED]
    for index, model in enumerate(models + [f"exports/{filename}" for filename in EXPORTS]):
        name, output_directory = get_config_name(model), scratch / f"predict_{index}"
        run_command("predict", root / model, *list_predict_arguments(root, name), "--out", output_directory)
        expected["predictions"][model] = read_rows(output_directory / "predictions.csv")
        if "_cv" not in model:  # `test` refuses to score an ensemble on its own data.
            output_directory = scratch / f"test_{index}"
            run_command("test", root / model, *list_data_arguments(root, name), "--work-dir", output_directory)
            expected["metrics"][model] = read_json(output_directory / "metrics.json")
    (root / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_directory", type=Path, help="a new directory; checkpoints store its absolute path")
    output_directory = parser.parse_args().output_directory.resolve()
    output_directory.mkdir(parents=True)
    with TemporaryDirectory() as scratch_directory:
        write_fixtures(output_directory, Path(scratch_directory))
