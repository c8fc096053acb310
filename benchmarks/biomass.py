"""The measurements in docs/biomass.md.

python benchmarks/biomass.py loading                  time spent waiting for 48-megapixel JPEGs, and peak memory
python benchmarks/biomass.py latency                  one image, with and without the depth model
python benchmarks/biomass.py ridge TABLE TARGET FOLDS  ridge regression on the laptop recipe's frozen backbone
"""

import argparse
import multiprocessing
import os
import resource
import statistics
import tempfile
import timeit
from pathlib import Path

import cv2
import numpy as np
import torch

from agri_mm.annotations.folds import read_folds
from agri_mm.annotations.label_table import read_label_table
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.config.loading import load_config
from agri_mm.datasets.transforms.views import LoadPhoto, PackRegressionInputs
from agri_mm.fileio.files import write_csv
from agri_mm.registry import MODELS
from agri_mm.structures.source import DataSource


def write_large_images(directory: Path, image_count: int) -> None:
    rng = np.random.default_rng(0)
    noise = np.tile(rng.integers(0, 16, (600, 800, 3), np.uint8), (10, 10, 1))
    for index in range(image_count):
        scene = cv2.resize(rng.integers(0, 240, (12, 16, 3), np.uint8), (8000, 6000))
        cv2.imwrite(str(directory / f"{index}.jpg"), scene + noise, [cv2.IMWRITE_JPEG_QUALITY, 90])
    write_csv(directory / "labels.csv", ["image", "mass_g"], ([f"{index}.jpg", index] for index in range(image_count)))


def measure_loading(image_count: int = 40) -> None:
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        os.environ["AGRI_MM_CACHE"] = str(directory / ".cache")
        # In another process, so that its memory is not counted.
        writer = multiprocessing.get_context("spawn").Process(target=write_large_images, args=(directory, image_count))
        writer.start()
        writer.join()
        options = {"train_cfg.max_epochs": 6, "model.backbone.pretrained": False}
        train(
            "cidr_mobilenet/modalities/rgb", directory / "labels.csv", work_dir=directory / "run", cfg_options=options
        )
        later_epochs = Checkpoint.read(directory / "run").history[1:]
        wait_fraction = sum(epoch["data_seconds"] for epoch in later_epochs) / sum(
            epoch["seconds"] for epoch in later_epochs
        )
        megabytes = (directory / "0.jpg").stat().st_size / 1e6
        print(f"{image_count} JPEGs of {megabytes:.0f} MB: waiting for data takes {wait_fraction:.1%}")
        print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB")


@torch.no_grad()
def measure_latency() -> None:
    from transformers import DepthAnythingConfig, DepthAnythingForDepthEstimation

    # The default config is the Small size. Its weights are random here, which does not change its speed.
    depth_model = DepthAnythingForDepthEstimation(DepthAnythingConfig()).eval()
    model = MODELS.build(load_config("cidr_mobilenet/chili").model).eval()
    inputs = torch.rand(1, 4, 224, 224)
    depth_inputs = torch.rand(1, 3, 518, 518)
    durations = {
        "CIDR-MobileNet": timeit.repeat(lambda: model(inputs), number=1, repeat=50),
        "depth model": timeit.repeat(lambda: depth_model(depth_inputs), number=1, repeat=7),
    }
    for name, seconds in durations.items():
        print(f"{name}: {1000 * statistics.median(seconds):.1f} ms")


@torch.no_grad()
def evaluate_ridge(table_path: str, target: str, fold_file: str) -> None:
    from sklearn.linear_model import RidgeCV
    from sklearn.metrics import r2_score
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    dataset = read_label_table(DataSource(table_path, (target,)))
    ground_truth = dataset.stack_targets()[:, 0]
    folds, _ = read_folds(fold_file, dataset.names)
    splits = PredefinedSplit([folds[name] for name in dataset.names])
    model = MODELS.build(load_config("cidr_mobilenet/laptop").model).eval()
    model.backbone.init_weights()
    for views, size in ((2, (224, 224)), (1, (896, 448))):
        model.views = views
        load_image = LoadPhoto(size=size, views=views)
        features = []
        for record in dataset.records:
            sample = PackRegressionInputs()(load_image({"img_path": record.path}))
            batch = model.data_preprocessor({"inputs": [sample["inputs"]]})
            feature_maps = torch.cat(model.extract_feat(batch["inputs"]))
            features.append(feature_maps.mean(dim=(0, 2, 3)).numpy())
        regression = make_pipeline(StandardScaler(), RidgeCV(np.logspace(0, 4, 17)))
        predicted = cross_val_predict(regression, np.array(features), ground_truth, cv=splits)
        print(f"{views} x {size}: pooled R2 {r2_score(ground_truth, predicted):.3f}")


def main() -> None:
    benchmarks = {"loading": measure_loading, "latency": measure_latency, "ridge": evaluate_ridge}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("benchmark", choices=list(benchmarks))
    parser.add_argument("arguments", nargs="*")
    args = parser.parse_args()
    benchmarks[args.benchmark](*args.arguments)


if __name__ == "__main__":
    main()
