"""Choosing a detector's pretrained weights, and adapting them to other classes."""

import copy
from collections.abc import Collection
from pathlib import Path
from typing import Any

from mmengine import Config
from torch import nn

from agri_mm.checkpoint.plant_start import SHIPPED_PATH, PlantStart, describe_architecture
from agri_mm.checkpoint.pretrained import is_hub_model, read_hub_model
from agri_mm.checkpoint.schema import Checkpoint, copy_rows_by_name
from agri_mm.config.validation import remove_pretrained_sources
from agri_mm.errors import UserError
from agri_mm.registry import MODELS
from agri_mm.tasks.detection.pipelines import get_configured_classes, set_class_count
from agri_mm.tasks.specs import DefaultStart

_BRANCH_PREFIXES = "bbox_head.mask_branch.", "bbox_head.stem_branch."


def find_default_start(cfg: Config, image_digests: Collection[str]) -> DefaultStart | None:
    """Return the weights that `cfg.plant_start` names, by default the shipped ones, if they fit `cfg.model`.

    Raises:
        UserError: If `cfg.plant_start` names a file that is unreadable or does not fit.
    """
    setting = cfg.get("plant_start", True)
    if not setting or cfg.get("load_from"):
        return None
    start = PlantStart.read(SHIPPED_PATH if setting is True else Path(str(setting)))
    if start.architecture != describe_architecture(cfg.model):
        if setting is True:
            return None
        raise UserError(f"plant_start is {setting}, which was trained with another architecture than this config's.")
    if known_count := start.count_known_images(image_digests):
        return DefaultStart(
            f"Training from scratch: the plant-pretrained weights were trained on {known_count:,} of these images, "
            "which could inflate the scores."
        )

    def adapt_start(model: Any) -> dict[str, Any]:
        return _match_branches(start.expand_classes(model.bbox_head.num_classes), model.state_dict())

    return DefaultStart("Starting from the plant-pretrained weights.", adapt_start)


def adapt_weights(cfg: Config, model: nn.Module, pretrained: str) -> dict[str, Any]:
    if is_hub_model(pretrained):
        weights, pretrained_classes = read_hub_model(pretrained)
    else:
        checkpoint = Checkpoint.read(pretrained)
        weights = dict(checkpoint.weights)
        pretrained_classes = list(checkpoint.class_names)
    weights = _match_branches(weights, model.state_dict())
    class_names = list(get_configured_classes(cfg) or pretrained_classes)
    if class_names == pretrained_classes:
        return weights

    # A weight belongs to the classes if its shape changes with their number.
    probe_cfg = copy.deepcopy(remove_pretrained_sources(cfg.model))
    set_class_count(probe_cfg, len(class_names) + 1)
    initial_weights = model.state_dict()
    probe_weights = MODELS.build({**probe_cfg, "_scope_": cfg.default_scope}).state_dict()
    for key, initial in initial_weights.items():
        if key not in weights or initial.shape == probe_weights[key].shape:
            continue
        rows_per_class = len(probe_weights[key]) - len(initial)
        row_names = _name_rows(key, rows_per_class, len(initial), class_names)
        pretrained_row_names = _name_rows(key, rows_per_class, len(weights[key]), pretrained_classes)
        if len(pretrained_row_names) == len(weights[key]) and weights[key].shape[1:] == initial.shape[1:]:
            weights[key] = copy_rows_by_name(initial, weights[key], row_names, pretrained_row_names)
    known_names = {name.casefold() for name in pretrained_classes}
    matched_count = sum(name.casefold() in known_names for name in class_names)
    print(f"Starting from {pretrained}: {matched_count} of {len(class_names)} classes match by name.")
    return weights


def _match_branches(weights: dict[str, Any], initial_weights: dict[str, Any]) -> dict[str, Any]:
    """Drop an optional branch that the model lacks, and keep the initial values of one that `weights` lacks."""
    for prefix in _BRANCH_PREFIXES:
        initial_branch = {key: value for key, value in initial_weights.items() if key.startswith(prefix)}
        shared_weights = {key: value for key, value in weights.items() if not key.startswith(prefix)}
        if not initial_branch or len(shared_weights) == len(weights):
            weights = shared_weights | initial_branch
    return weights


def _name_rows(key: str, rows_per_class: int, row_count: int, class_names: list[str]) -> list[str]:
    """Return a unique name for each row of a class-dependent weight."""
    if row_count == rows_per_class * (len(class_names) + 1):
        class_names = [*class_names, "\0background"]
    if "reg" in key.rpartition("head")[2]:  # A box head has the four coordinates of each class in turn.
        return [f"{name}\0{index}" for name in class_names for index in range(rows_per_class)]
    return [f"{name}\0{anchor}" for anchor in range(rows_per_class) for name in class_names]
