"""Fitting a detector's config to a dataset."""

import copy
import math
import re
from collections import Counter
from pathlib import Path

import numpy as np
from mmengine import Config, dist

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.checkpoint.schema import SPLIT_FILE
from agri_mm.config.loading import serialize_source
from agri_mm.config.traversal import iterate_dicts
from agri_mm.config.validation import remove_pretrained_sources
from agri_mm.errors import UserError
from agri_mm.fileio.files import write_text
from agri_mm.inference.options import PredictOptions
from agri_mm.structures.dataset import DatasetIndex, ImageRecord, Split
from agri_mm.structures.source import DataSource
from agri_mm.tasks.detection import mask_targets, pipelines
from agri_mm.tasks.detection.input_size import fit_input_size
from agri_mm.tasks.detection.inspection import warn_of_untrained_classes
from agri_mm.tasks.detection.networks import build_config_metadata

_QUERIES_PER_INSTANCE = 1.25  # In the most crowded training image or tile; doubled where duplicates use up queries.
_STRING_LITERAL_PATTERN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")


def read_dataset(cfg: Config, source: DataSource) -> DatasetIndex:
    if source.targets:
        raise UserError(f"--target={source.targets[0]} names a table's column, but this config is a detector. Omit it.")
    if any(step.get("with_seg") for step in iterate_dicts(cfg.train_dataloader)):
        raise UserError(
            "This config trains on semantic maps (with_seg=True), and --data reads instances only. "
            "Choose a box or instance mask model."
        )
    return read_detection_dataset(source, pipelines.get_configured_classes(cfg), verify_images=True)


def resolve_config(cfg: Config, dataset: DatasetIndex | None, split: Split) -> Config:
    cfg = copy.deepcopy(cfg)
    tile = PredictOptions(tile=cfg.get("tile")).tile
    mask_targets.configure_head_targets(cfg)
    if dataset is None:
        if tile:
            raise UserError(f"--tile={tile} needs the dataset to be named with --data PATH.")
        cfg.test_pipeline = pipelines.build_test_pipeline(cfg, DataSource(""))
        return cfg

    training = dataset.select_split(split, "train")
    training_records = training.records
    mask_targets.validate_targets(cfg, training)
    cfg.source = serialize_source(dataset.source)
    cfg.test_pipeline = pipelines.build_test_pipeline(cfg, dataset.source)
    fit_input_size(cfg, training_records)
    _configure_dataloaders(cfg, dataset, has_validation="val" in split.values())
    mask_targets.configure_mmdet_masks(cfg)
    pipelines.set_class_count(cfg.model, len(dataset.label_names))
    _fit_query_count(cfg.model, max(_count_instances_per_pass(record, tile) for record in training_records))
    if tile:
        _configure_tiles(cfg, dataset, tile)
    return cfg


def _configure_dataloaders(cfg: Config, dataset: DatasetIndex, has_validation: bool) -> None:
    split_file = Path(cfg.work_dir) / SPLIT_FILE
    training = pipelines.get_innermost_dataset(cfg.train_dataloader)
    pipeline = pipelines.replace_image_reader(training["pipeline"], dataset.source)
    trained_kinds = mask_targets.list_trained_kinds(cfg)
    training.clear()
    training.update(pipelines.build_dataset_config(dataset.source, split_file, "train", dataset.label_names, pipeline))
    if dataset.records[0].get_instances().masks is not None:
        training["with_masks"] = "outlines" in trained_kinds
    cfg.test_dataloader = cfg.test_evaluator = cfg.test_cfg = None
    if not has_validation:
        cfg.val_dataloader = cfg.val_evaluator = cfg.val_cfg = None
        return
    validation = pipelines.build_dataset_config(
        dataset.source, split_file, "val", dataset.label_names, cfg.test_pipeline
    )
    cfg.val_dataloader = pipelines.build_validation_dataloader(cfg, validation)
    cfg.val_evaluator = dict(type="agri_mm.DetectionMetric")
    cfg.val_cfg = cfg.get("val_cfg") or {}


def _count_instances_per_pass(record: ImageRecord, tile: int | None) -> int:
    """Return the instances of the image or, with tiles, the most centres in a square a quarter wider than a tile."""
    instances = record.get_instances().drop_ignored()
    if not tile or not len(instances):
        return len(instances)
    cells = (instances.centres // (tile / 4)).astype(int)
    counts = np.zeros(cells.max(axis=0) + 5, int)
    np.add.at(counts, tuple(cells.T), 1)
    return int(np.lib.stride_tricks.sliding_window_view(counts, (5, 5)).sum(axis=(2, 3)).max())


def _fit_query_count(model_cfg: dict, max_instance_count: int) -> None:
    for component in iterate_dicts(model_cfg):
        duplicate_factor = 2 if component.get("duplicate_iou") else 1
        required_count = math.ceil(_QUERIES_PER_INSTANCE * max_instance_count * duplicate_factor)
        for key in component.keys() & {"num_queries", "max_per_img"}:
            component[key] = max(component[key], required_count)


def _configure_tiles(cfg: Config, dataset: DatasetIndex, tile: int) -> None:
    """Train on random tiles, and validate on all tiles of each image."""
    pipeline = pipelines.get_innermost_dataset(cfg.train_dataloader)["pipeline"]
    step_types = list(map(pipelines.get_type_name, pipeline))
    if "RandomTile" not in step_types and not pipelines.find_mosaic_datasets(cfg.train_dataloader):
        loading_index = next(index for index, name in enumerate(step_types) if name in pipelines.LOADING_TYPES)
        pipeline.insert(loading_index + 1, dict(type="agri_mm.RandomTile", size=tile))
    if not cfg.val_dataloader:
        return
    load_step, *_, pack_step = cfg.test_pipeline
    meta_keys = [key for key in pack_step["meta_keys"] if key != "scale_factor"]  # The whole image is not resized.
    cfg.val_dataloader.dataset.pipeline = [load_step, dict(pack_step, meta_keys=meta_keys)]
    metadata = build_config_metadata(cfg, dataset.label_names).to_stored()
    cfg.val_cfg = dict(type="agri_mm.TiledValLoop", pipeline=cfg.test_pipeline, metadata=metadata)


def describe_training(cfg: Config, dataset: DatasetIndex, split: Split) -> list[str]:
    split_sizes = ", ".join(f"{count} {name}" for name, count in sorted(Counter(split.values()).items()))
    lines = [
        f"{dataset.format} data. Images: {split_sizes}. Classes: {', '.join(dataset.label_names)}.",
        *dataset.warnings,
        *warn_of_untrained_classes(dataset, split),
        *mask_targets.describe_targets(cfg, dataset.select_split(split, "train")),
    ]
    validation_records = dataset.select_split(split, "val").records
    if validation_records and not any(len(record.get_instances().drop_ignored()) for record in validation_records):
        lines.append("No validation image has a box, so there will be no metrics. Label more of the images.")
    return lines


def prepare_training(cfg: Config, dataset: DatasetIndex, split: Split) -> None:
    """Write model_config.py, which MMDetection's DetInferencer needs beside model.pth."""
    if not dist.is_main_process():
        return
    pipeline = [dict(type="LoadImageFromFile"), *cfg.test_pipeline[1:]]
    dataset_cfg = dict(type="mmdet.CocoDataset", metainfo=dict(classes=dataset.label_names), pipeline=pipeline)
    content = dict(
        custom_imports=dict(imports=["agri_mm.registry"]),
        model=dict(remove_pretrained_sources(cfg.model), _scope_=cfg.default_scope),
        train_dataloader=dict(dataset=dataset_cfg),  # SAHI reads the classes here.
        test_dataloader=dict(dataset=dataset_cfg),
        visualizer=dict(type="mmdet.DetLocalVisualizer"),
    )
    write_text(Path(cfg.work_dir) / "model_config.py", _format_config(content))


def _format_config(content: dict) -> str:
    """Return Python source from which `Config.fromfile` reads `content` back unchanged.

    MMEngine expands `{{ name }}` anywhere in a config's text, so such braces in string literals are escaped.
    """
    text = Config(content, format_python_code=False).pretty_text
    return _STRING_LITERAL_PATTERN.sub(lambda match: match[0].replace("{", r"\x7b"), text)
