"""Choosing a config and a time budget from the data and the hardware, for `train --data PATH` without a CONFIG.

A label table gets a regression config by name only, so this module imports nothing of the regression task.
"""

import math
import shlex
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import torch
from mmengine import Config

from agri_mm.annotations.detection import NoLabelsError, read_detection_dataset
from agri_mm.annotations.label_table import find_table
from agri_mm.annotations.model_labels import add_training_labels
from agri_mm.compat.device import get_device_type
from agri_mm.config.loading import load_config
from agri_mm.errors import UserError
from agri_mm.structures.boxes import compute_areas
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.structures.source import DataSource
from agri_mm.tasks.detection.input_size import compute_input_size
from agri_mm.tasks.detection.inspection import summarize_dataset
from agri_mm.utils.messages import format_count

_BOX_CONFIG = "rt_bmtr/nano"
_MASK_CONFIG = "rt_bmtr/nano_seg"
_REGRESSION_CONFIG = "traits/laptop"
_SUFFICIENT_STEM_COUNT = 100  # Stems may be labelled for one rare class only.
_MIN_TILE_MAGNIFICATION = 1.5  # Over the whole image's scale. Tiles cost several passes, and cut instances.

_TARGET_EPOCH_COUNT = 40
_TWO_CORE_THROUGHPUT = 30  # Mosaics a second, as in docs/hardware.md. The scaling to other hardware is an estimate.
_CUDA_THROUGHPUT = 300
_BUDGET_MINUTES = (5, 10, 15, 20, 30)


class ConfigChoice(NamedTuple):
    """Arguments for `train`.

    Attributes:
        config_name: A shipped config's short name.
        cfg_options: Overrides by dotted key.
        max_minutes: The time budget, or None for a model that is fitted in closed form.
        description: What was chosen and why, and on a second line the equivalent command.
    """

    config_name: str
    cfg_options: dict[str, Any]
    max_minutes: float | None
    description: str


def choose_config(source: DataSource, max_minutes: float | None = None) -> ConfigChoice:
    """Choose what to train on a dataset. Reads the labels and the images' headers, and prints and writes nothing.

    Args:
        source: A detection dataset, or a label table with its `targets`.
        max_minutes: The user's time budget, which is kept.

    Returns:
        The config, its options, the time budget and a description for the user.

    Raises:
        UserError: If the dataset has errors, or is a label table and `source.targets` is empty.
    """
    if source.targets:
        reason = "--target names a column of a label table, and this regressor has nothing to tune"
        return _build_choice(source, _REGRESSION_CONFIG, {}, max_minutes, [reason])
    dataset = _read_training_records(source)
    records = dataset.records
    config_name, cfg_options, reasons = _choose_outputs([record.get_instances().drop_ignored() for record in records])

    rule = load_config(_BOX_CONFIG).fit_input
    input_size = compute_input_size(records, rule.side, rule.plant, rule.largest)
    if tile := _choose_tile(dataset, rule, input_size):
        cfg_options["tile"] = tile
        reasons.append(f"many instances are too small for the largest input, so it trains on tiles of {tile} px")
        mosaic_count = sum(max(math.prod(record.size) / tile**2, 1) for record in records)
    else:
        mosaic_count = len(records) * math.prod(input_size) / rule.side**2
    if max_minutes is None:
        throughput, hardware = _estimate_throughput()
        required_minutes = _TARGET_EPOCH_COUNT * mosaic_count / throughput / 60
        max_minutes = min(_BUDGET_MINUTES, key=lambda minutes: abs(minutes - required_minutes))
        reasons.append(f"it gets up to {max_minutes} minutes for {format_count(len(records), 'image')} on {hardware}")
    return _build_choice(source, config_name, cfg_options, max_minutes, reasons)


def _read_training_records(source: DataSource) -> DatasetIndex:
    """Return the dataset without the images that its own split holds out."""
    try:
        dataset = add_training_labels(read_detection_dataset(source))
    except NoLabelsError as error:
        if not find_table(source.path):
            raise
        raise UserError(
            f"--data={source.path} holds a table and no boxes. Name the column to predict with --target COLUMN, or "
            "name a CONFIG, such as pasture/laptop."
        ) from error
    records = [record for record in dataset.records if record.split in (None, "train")]
    return replace(dataset, records=records or dataset.records)


def _choose_outputs(instances_by_image: Sequence[Instances]) -> tuple[str, dict[str, Any], list[str]]:
    """Return the config and the options that predict what is labelled, and the reasons."""
    instance_count = sum(map(len, instances_by_image))
    outline_count = sum(map(_count_outlines, instances_by_image))
    stem_count = sum(map(_count_stems, instances_by_image))
    config_name = _MASK_CONFIG if 2 * outline_count > instance_count else _BOX_CONFIG
    reasons = ["the labels are boxes"]
    if outline_count:
        reasons = [f"{outline_count:,} of {format_count(instance_count, 'instance')} have outlines"]
    cfg_options = {}
    if 2 * stem_count > instance_count or stem_count >= _SUFFICIENT_STEM_COUNT:
        cfg_options["model.bbox_head.with_stems"] = True
        reasons.append(f"it also learns the {format_count(stem_count, 'labelled stem')}")
    return config_name, cfg_options, reasons


def _count_outlines(instances: Instances) -> int:
    """Count the instances with polygons, except those that only repeat the box, as some labelling tools export."""
    if instances.masks is None:
        return 0
    outline_count = 0
    for box, polygons in zip(instances.boxes, instances.masks, strict=True):
        if len(polygons) == 1 and len(polygons[0]) in (4, 5):
            corner_distances = np.abs(polygons[0][:, None] - box.reshape(2, 2)).min(axis=1)
            outline_count += bool(corner_distances.max() > 1)
        else:
            outline_count += bool(polygons)
    return outline_count


def _count_stems(instances: Instances) -> int:
    return 0 if instances.keypoints is None else int(np.isfinite(instances.keypoints[:, 0, 0]).sum())


def _choose_tile(dataset: DatasetIndex, rule: Config, input_size: Sequence[int]) -> int | None:
    """Return the tile side that brings the median instance to `rule.plant` pixels, if `check` advises tiles."""
    if not any("on tiles" in warning for warning in summarize_dataset(dataset, {}, rule.largest).warnings):
        return None
    areas = np.concatenate([compute_areas(record.get_instances().drop_ignored().boxes) for record in dataset.records])
    required_side = rule.side * math.sqrt(np.median(areas)) / rule.plant
    tile = max(32 * round(required_side / 32), rule.side)  # A smaller tile would be enlarged, which adds no detail.
    magnification = rule.side / tile / _compute_scale(dataset.records, input_size)
    return tile if magnification >= _MIN_TILE_MAGNIFICATION else None


def _compute_scale(records: Sequence[ImageRecord], input_size: Sequence[int]) -> float:
    """Return the factor by which the median image is resized to `input_size`."""
    return math.sqrt(math.prod(input_size) / np.median([math.prod(record.size) for record in records]))


def _estimate_throughput() -> tuple[float, str]:
    """Return the mosaics that are trained on in a second, and the hardware's name."""
    device_type = get_device_type()
    if device_type == "cuda":
        return _CUDA_THROUGHPUT, "a CUDA GPU"
    core_count = torch.get_num_threads()
    hardware = format_count(core_count, "core") if device_type == "cpu" else f"the {device_type} device"
    return _TWO_CORE_THROUGHPUT * min(core_count / 2, math.sqrt(core_count / 2)), hardware


def _build_choice(
    source: DataSource, config_name: str, cfg_options: dict[str, Any], max_minutes: float | None, reasons: Sequence[str]
) -> ConfigChoice:
    command = ["agri-mm", "train", config_name]
    for flag, values in ("--data", source.paths), ("--target", source.targets), ("--group", source.group_rules):
        for value in values:
            command += [flag, value]
    if max_minutes is not None:
        command += ["--max-minutes", f"{max_minutes:g}"]
    if cfg_options:
        command += ["--cfg-options", *(f"{key}={value}" for key, value in cfg_options.items())]
    description = f"Chose {config_name}: {'; '.join(reasons)}.\n"
    description += f"With any other options that you passed, this equals: {shlex.join(command)}"
    return ConfigChoice(config_name, cfg_options, max_minutes, description)
