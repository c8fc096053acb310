"""Measurements for docs/pasture.md, on a table in CSIRO's layout.

ridge    the baseline: ridge regression on DINOv2-Small's mean features at 224 px, for each fold file;
         then the same on the features and the image size of laptop.py
reuse    laptop.py for one epoch with recomputed tokens and with cached ones
memory   one training step of B5 at full size, from random weights
"""

import argparse
import resource
import sys
import tempfile
import time

import numpy as np
import torch
from mmengine.dataset import Compose, pseudo_collate
from mmengine.logging import MMLogger
from mmengine.optim import build_optim_wrapper
from mmengine.registry import init_default_scope
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from agri_mm.annotations.folds import read_folds
from agri_mm.annotations.label_table import read_label_table
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.config.loading import load_config
from agri_mm.evaluation.functional.regression import compute_regression_metrics
from agri_mm.models.heads.regression import average_feature_maps
from agri_mm.registry import METRICS, MODELS
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.source import DataSource

# The patch tokens of the last block of DINOv2-Small without registers.
BASELINE_BACKBONE = dict(
    type="TimmBackbone",
    model_name="vit_small_patch14_dinov2.lvd142m",
    dynamic_img_size=True,
    train_blocks=0,
    reuse=True,
)


def load_batch(record: ImageRecord, size: tuple[int, int], views: int = 2) -> dict:
    pipeline = Compose([dict(type="LoadPhoto", size=size, views=views), dict(type="PackRegressionInputs")])
    return pseudo_collate([pipeline(dict(img_path=record.path, gt_score=record.get_targets().tolist()))])


@torch.no_grad()
def extract_features(dataset: DatasetIndex, model_cfg: dict, size: tuple[int, int]) -> np.ndarray:
    """Return the backbone's mean features, (images, channels). The head is not used."""
    model = MODELS.build(model_cfg).eval()
    model.backbone.init_weights()
    features = []
    for record in dataset.records:
        batch = model.data_preprocessor(load_batch(record, size, model.views))
        features.append(average_feature_maps(model.extract_feat(batch["inputs"])))
    return torch.cat(features).numpy()


def evaluate_ridge(dataset: DatasetIndex, args: argparse.Namespace) -> None:
    cfg = load_config("pasture/laptop")
    extra_metrics = [METRICS.build(cfg.regression.scores[0])]
    ground_truth = dataset.stack_targets()
    variants = {
        "baseline": (dict(cfg.model, backbone=BASELINE_BACKBONE, views=2), (224, 224)),
        "laptop's features": (dict(cfg.model, views=1), cfg.photo.size),
    }
    for title, (model_cfg, size) in variants.items():
        features = extract_features(dataset, model_cfg, size)
        for path in args.fold_files:
            folds, _ = read_folds(path, dataset.names)
            regression = make_pipeline(StandardScaler(), RidgeCV(np.logspace(0, 4, 9)))
            splits = PredefinedSplit([folds[name] for name in dataset.names])
            predicted = cross_val_predict(regression, features, ground_truth, cv=splits).clip(0)
            metrics = compute_regression_metrics(ground_truth, predicted, dataset.label_names, extra_metrics)
            print(title, path, *(f"{name} {value:.3f}" for name, value in metrics.items() if "r2" in name))


def measure_token_cache(dataset: DatasetIndex, args: argparse.Namespace) -> None:
    split = dict.fromkeys(dataset.names[: args.image_count], "train")

    def train_one_epoch(reuse: bool) -> Checkpoint:
        options = {"model.backbone.reuse": reuse, "train_cfg.max_epochs": 1}
        with tempfile.TemporaryDirectory() as directory:
            train("pasture/laptop", args.data, work_dir=directory, split=split, report=False, cfg_options=options)
            return Checkpoint.read(f"{directory}/model.pth")

    uncached = train_one_epoch(reuse=False)
    train_one_epoch(reuse=True)  # Fills the cache.
    cached = train_one_epoch(reuse=True)
    uncached_epoch = uncached.history[0]
    cached_epoch = cached.history[0]
    difference = max((uncached.weights[key] - value).abs().max() for key, value in cached.weights.items())
    print(
        f"An epoch of {len(split)} images: {uncached_epoch['seconds']:.1f} s recomputed, "
        f"{cached_epoch['seconds']:.2f} s cached."
    )
    print(f"Losses {uncached_epoch['loss']:.7f} and {cached_epoch['loss']:.7f}; weights differ by {difference:.1g}.")


def measure_memory(dataset: DatasetIndex, args: argparse.Namespace) -> None:
    MMLogger.get_instance("memory", log_level="WARNING")
    cfg = load_config("pasture/b5_gated_dwconv")
    model = MODELS.build(cfg.model)
    optimizer = build_optim_wrapper(model, dict(cfg.optim_wrapper, type="OptimWrapper"))
    first_layer = model.backbone.model.patch_embed.proj
    initial_weight = first_layer.weight.clone()
    start_time = time.monotonic()
    loss = model.train_step(load_batch(dataset.records[0], (512, 512)), optimizer)["loss"].item()
    seconds = time.monotonic() - start_time
    weight_change = (first_layer.weight - initial_weight).abs().max()
    peak_gib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2 ** (30 if sys.platform == "darwin" else 20)
    print(f"One image: loss {loss:.1f}, first layer changed by {weight_change:.1g}, {seconds:.0f} s.")
    print(f"Peak memory {peak_gib:.1f} GiB.")


def main() -> None:
    benchmarks = dict(ridge=evaluate_ridge, reuse=measure_token_cache, memory=measure_memory)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("benchmark", choices=list(benchmarks))
    parser.add_argument("data", help="train.csv")
    parser.add_argument("fold_files", nargs="*")
    parser.add_argument("--photos", dest="image_count", type=int, default=32, help="images in an epoch of `reuse`")
    args = parser.parse_args()
    init_default_scope("agri_mm")
    dataset = read_label_table(DataSource(args.data), load_config("pasture/laptop").regression.targets)
    benchmarks[args.benchmark](dataset, args)


if __name__ == "__main__":
    main()
