"""Editing the datasets and pipelines of a detector's config, ours or MMDetection's."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmengine import Config

from agri_mm.config.loading import serialize_source
from agri_mm.config.traversal import iterate_dicts
from agri_mm.structures.source import DataSource

LOADING_TYPES = ("LoadAnnotations", "LoadInstances")
_META_KEYS = ("img_id", "img_path", "ori_shape", "img_shape", "scale_factor", "instances")


def get_type_name(component: dict) -> str:
    """Return a component's registered type without its scope."""
    return str(component.get("type")).rpartition(".")[2]


def set_class_count(model_cfg: Any, class_count: int) -> None:
    for component in iterate_dicts(model_cfg):
        if "num_classes" in component:
            component["num_classes"] = class_count


def get_innermost_dataset(dataloader: dict) -> dict:
    """Return the dataset config inside wrappers such as RepeatDataset."""
    dataset = dataloader["dataset"]
    while "dataset" in dataset:
        dataset = dataset["dataset"]
    return dataset


def get_configured_classes(cfg: Config) -> Sequence[str] | None:
    return get_innermost_dataset(cfg.train_dataloader).get("metainfo", {}).get("classes")


def find_mosaic_datasets(dataloader: dict) -> list[dict]:
    return [component for component in iterate_dicts(dataloader) if get_type_name(component) == "PlantMosaicDataset"]


def replace_image_reader(pipeline: Sequence[dict], source: DataSource) -> list[dict]:
    """Return a copy of `pipeline` that loads images with our reader."""
    reader = dict(type="agri_mm.LoadImageFromFile", bands=source.bands, white=source.white)
    return [reader if get_type_name(step) == "LoadImageFromFile" else dict(step) for step in pipeline]


def build_test_pipeline(cfg: Config, source: DataSource) -> list[dict]:
    """Return the config's evaluation pipeline, changed to accept unlabelled images and pass labels on untransformed."""
    dataloader = cfg.get("val_dataloader") or cfg.get("test_dataloader")
    configured = get_innermost_dataset(dataloader).get("pipeline") if dataloader else None
    steps = replace_image_reader(configured or cfg.get("test_pipeline", []), source)
    return [
        dict(step, meta_keys=_META_KEYS) if get_type_name(step) == "PackDetInputs" else step
        for step in steps
        if get_type_name(step) not in LOADING_TYPES
    ]


def build_dataset_config(
    source: DataSource, split_file: Path, split_name: str, class_names: Sequence[str], pipeline: list[dict]
) -> dict:
    return dict(
        type="agri_mm.DetectionDataset",
        source=serialize_source(source),
        split=split_name,
        split_file=str(split_file),
        metainfo=dict(classes=tuple(class_names)),
        pipeline=pipeline,
        test_mode=split_name != "train",
    )


def get_validation_batch_size(cfg: Config) -> int:
    return (cfg.get("val_dataloader") or {}).get("batch_size", 1)


def build_validation_dataloader(cfg: Config, dataset: dict) -> dict:
    worker_count = (cfg.get("val_dataloader") or {}).get("num_workers", 0)
    return dict(
        batch_size=get_validation_batch_size(cfg),
        num_workers=worker_count,
        persistent_workers=worker_count > 0,
        dataset=dataset,
        sampler=dict(type="DefaultSampler", shuffle=False),
    )
