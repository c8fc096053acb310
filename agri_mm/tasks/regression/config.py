"""Fitting a regressor's config to a label table."""

import copy
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from mmengine import Config
from tqdm import tqdm

from agri_mm.annotations.label_table import read_label_table
from agri_mm.checkpoint.schema import SPLIT_FILE, Checkpoint
from agri_mm.config.loading import serialize_source
from agri_mm.config.traversal import iterate_dicts
from agri_mm.datasets.regression import attach_depth_maps, build_record_infos
from agri_mm.datasets.transforms.pseudo_depth import load_depth_estimator
from agri_mm.datasets.transforms.views import LoadPhoto
from agri_mm.errors import UserError
from agri_mm.fileio.covariates import normalize_covariates, parse_covariates
from agri_mm.fileio.regression_images import fit_aspect_range, get_depth_kind
from agri_mm.fileio.sensor_depth import fit_depth_range
from agri_mm.fileio.tables import normalize_column_name
from agri_mm.models.backbones.timm_backbone import resolve_timm_config
from agri_mm.structures.dataset import DatasetIndex, ImageRecord, Split
from agri_mm.structures.source import DataSource
from agri_mm.tasks.regression.areas import VERIFIED_AREA_KEY, verify_area
from agri_mm.tasks.regression.ranges import fit_ranges
from agri_mm.utils.messages import format_count, format_truncated_list

_UNIT_PATTERN = re.compile(r"[(\[]([^()\[\]]+)[)\]]$|[_ ](mg|g|kg|t|mm|cm|m|kg_ha|t_ha)$")
_SIZE_MULTIPLE = 32
_MAX_FRAME_SPREAD = 1.4  # Camera frames from 4:3 to 16:9 differ by less. Crops around a plant differ by more.


def read_dataset(cfg: Config, source: DataSource) -> DatasetIndex:
    settings = cfg.regression
    if settings.select_on not in (None, "inner", "held_out"):
        raise UserError(f'regression.select_on is {settings.select_on!r}. Use None, "inner" or "held_out".')
    dataset = attach_depth_maps(read_label_table(source, settings.targets, settings.group), get_depth_column(cfg))
    covariates = get_covariates(cfg)
    if not covariates or dataset.table is None:
        return dataset
    if shared_names := set(map(normalize_column_name, covariates)) & set(
        map(normalize_column_name, dataset.label_names)
    ):
        raise UserError(f"{format_truncated_list(sorted(shared_names))} cannot be both a --target and a --covariate.")
    table = normalize_covariates(dataset.table, covariates)
    rows = [dict(zip(table.header, row, strict=True)) for row in table.rows]
    records = [replace(record, metadata=row) for record, row in zip(dataset.records, rows, strict=True)]
    return replace(dataset, records=records)


def get_covariates(cfg: Config) -> list[str]:
    """Return the columns that the model takes as inputs."""
    names = cfg.model.get("covariates") or []
    return [names] if isinstance(names, str) else list(map(str, names))


def get_depth_column(cfg: Config) -> str | None:
    """Return the column that names sensor depth maps, or None if the model cannot use them."""
    can_use_sensor = cfg.model.get("depth_backbone") and get_depth_kind(cfg.photo) != "pseudo"
    return cfg.regression.depth_column if can_use_sensor else None


def has_reusable_features(cfg: Config) -> bool:
    """Return whether the model accepts a `DeferredImage`: its only backbone is wholly frozen and cached."""
    backbone = cfg.model.get("backbone") or {}
    is_cached = backbone.get("type") == "TimmBackbone" and backbone.get("reuse") and backbone.get("train_blocks") == 0
    is_standard = cfg.model.type == "Regressor" and "type" not in (cfg.model.get("data_preprocessor") or {})
    return bool(is_cached and is_standard and not cfg.model.get("depth_backbone"))


def apply_loader_options(pipeline: Sequence[dict], loader_options: dict) -> list[dict]:
    """Return a copy of `pipeline` with a config's `photo` settings in its LoadPhoto step."""
    return [{**loader_options, **step} if step["type"] == "LoadPhoto" else dict(step) for step in pipeline]


def resolve_config(cfg: Config, dataset: DatasetIndex | None, split: Split) -> Config:
    if dataset is None:
        raise UserError("This config has no dataset of its own. Name a table of images and labels with --data PATH.")
    cfg = copy.deepcopy(cfg)
    targets = dataset.label_names
    training = dataset.select_split(split, "train").drop_unlabelled()
    labels = training.stack_targets()
    label_counts = np.isfinite(labels).sum(axis=0)
    if sparse_targets := [name for name, count in zip(targets, label_counts, strict=True) if count < 2]:
        raise UserError(
            f"Fewer than two training images have a label for {format_truncated_list(sparse_targets)}. "
            "Label more images."
        )

    cfg.source = serialize_source(replace(dataset.source, targets=targets))
    for component in iterate_dicts(cfg.model):
        if str(component.get("type")).endswith("TimmBackbone"):
            component.update(resolve_timm_config(component))
    settings = cfg.regression
    cfg.model.targets = settings.targets = list(targets)
    settings.units = {name: unit for name in targets if (unit := settings.units.get(name) or _parse_unit(name))}
    settings.training_means = np.nanmean(labels, axis=0).tolist()
    fit_ranges(targets, labels, settings.get("ranges") or {})  # An invalid range must not wait for the end of training.
    if covariates := get_covariates(cfg):
        cfg.model.covariates = settings.covariates = covariates
        values = np.array([parse_covariates(record.metadata, covariates) for record in training.records])
        settings.covariate_ranges = np.stack([values.min(axis=0), values.max(axis=0)], axis=1).tolist()
    has_depth_maps = any(record.depth_path for record in dataset.records if record.name in split)
    # Folds share one input size, so that they export as one graph. It depends on no label and on no pixel.
    cfg.photo = _fit_loader_options(cfg, training, dataset if "fold" in cfg else training, has_depth_maps)

    has_validation = bool(dataset.select_split(split, "val").drop_unlabelled().records)
    _configure_dataloaders(cfg, len(training.records), has_validation)
    if not settings.select_on:
        cfg.train_cfg.select = None
    hooks: list[dict] = [dict(type="FitLabelsHook")]
    if cfg.model.get("ridge") is not None:
        pipeline = apply_loader_options(cfg.test_pipeline, cfg.photo)
        hooks.append(dict(type="FitRidgeHook", pipeline=pipeline, defer_loading=has_reusable_features(cfg)))
    cfg.custom_hooks = [*hooks, *(cfg.get("custom_hooks") or ())]
    return cfg


def _parse_unit(target: str) -> str | None:
    match = _UNIT_PATTERN.search(target)
    return (match[1] or match[2].replace("_", "/")) if match else None


def _fit_loader_options(
    cfg: Config, training: DatasetIndex, size_reference: DatasetIndex, has_depth_maps: bool
) -> dict[str, Any]:
    """Return LoadPhoto's arguments, fitted to the training images. `size_reference` decides the input's shape."""
    sizes = [record.size for record in training.records]
    view_count = cfg.model.get("views", 1)
    source = training.source
    options: dict[str, Any] = dict(
        cfg.photo, views=view_count, aspects=fit_aspect_range(sizes), bands=source.bands, white=source.white
    )
    if options.get("turn", True) is None:
        elongations = [max(record.size) / min(record.size) for record in size_reference.records]
        options["turn"] = max(elongations) < _MAX_FRAME_SPREAD * min(elongations)
        if not options["turn"]:
            aspects = [width / height for width, height in sizes]
            options["aspects"] = min(aspects), max(aspects)
    multiple = options.pop("size_multiple", _SIZE_MULTIPLE)
    if isinstance(options["size"], int):
        sizes = [record.size for record in size_reference.records]
        elongation = math.sqrt(median(max(size) / min(size) for size in sizes))
        width_factor = (elongation if fit_aspect_range(sizes)[0] >= 1 else 1 / elongation) / math.sqrt(view_count)
        options["size"] = tuple(
            multiple * max(round(options["size"] * factor / multiple), 1) for factor in (width_factor, 1 / width_factor)
        )

    if not cfg.model.get("depth_backbone"):
        options["depth"] = None
    elif get_depth_kind(options) == "sensor" or has_depth_maps:
        load_unscaled = LoadPhoto(**options | dict(depth=dict(kind="sensor")))
        depth_maps = (load_unscaled(info)["depth"] for info in _show_progress(training.records, "Reading depth maps"))
        options["depth"] = dict(kind="sensor", range=fit_depth_range(depth_maps))
    else:
        model_name = str(Path(cfg.depth_model).resolve()) if Path(cfg.depth_model).is_dir() else cfg.depth_model
        fingerprint = load_depth_estimator(model_name).fingerprint
        options["depth"] = dict(kind="pseudo", model=model_name, fingerprint=fingerprint)
    return options


def _configure_dataloaders(cfg: Config, training_count: int, has_validation: bool) -> None:
    split_file = str(Path(cfg.work_dir) / SPLIT_FILE)
    cfg.test_pipeline = apply_loader_options(cfg.val_dataloader.dataset.pipeline, {})
    for split_name, dataset in (("train", cfg.train_dataloader.dataset), ("val", cfg.val_dataloader.dataset)):
        dataset.update(source=cfg.source, split_file=split_file, split=split_name, depth_column=get_depth_column(cfg))
        dataset.pipeline = apply_loader_options(dataset.pipeline, cfg.photo)
        if dataset.type == "RegressionDataset" and has_reusable_features(cfg):
            dataset.defer_loading = True
    # Batch normalisation cannot train on one image. Shuffling drops a different one in each epoch.
    if training_count % cfg.train_dataloader.batch_size == 1:
        cfg.train_dataloader.drop_last = True
    cfg.val_evaluator.update(targets=cfg.regression.targets, scores=cfg.regression.scores)
    if not has_validation:
        cfg.val_dataloader = cfg.val_evaluator = cfg.val_cfg = None


def describe_training(cfg: Config, dataset: DatasetIndex, split: Split) -> list[str]:
    if "fold" in cfg:  # Cross-validation prints the warnings once for all folds.
        return []
    image_count = format_count(len(dataset.select_split(split, "train").drop_unlabelled().records), "image")
    return [*dataset.warnings, f"Training on {image_count} to predict {format_truncated_list(dataset.label_names)}."]


def prepare_training(cfg: Config, dataset: DatasetIndex, split: Split) -> None:
    """Load every image of the split into the cache, with its depth."""
    load_image = LoadPhoto(**cfg.photo)
    description = "Estimating depth" if get_depth_kind(cfg.photo) == "pseudo" else "Reading images"
    for info in _show_progress([record for record in dataset.records if record.name in split], description):
        load_image(info)


def store_final_settings(checkpoint: Checkpoint, dataset: DatasetIndex) -> Checkpoint:
    """Add the targets' ranges and the verified area to a finished model. last.pth stays comparable with version 1's."""
    config = checkpoint.config.to_dict()
    settings = config["regression"]
    if verify_area(settings, [record.metadata for record in dataset.records]):
        settings[VERIFIED_AREA_KEY] = True
    labels = dataset.select_split(checkpoint.split, "train").stack_targets()
    if ranges := fit_ranges(dataset.label_names, labels, settings.get("ranges") or {}):
        settings["ranges"] = ranges
    return checkpoint.with_config(config)


def _show_progress(records: Sequence[ImageRecord], description: str) -> tqdm:
    return tqdm(build_record_infos(records), description, unit="image", delay=2, leave=False, mininterval=1)
