"""Scaling a recipe that was written for a CPU to a GPU."""

from collections.abc import Mapping
from typing import Any

from mmengine import Config

from agri_mm.compat.device import get_device_type

_BATCH_FACTOR = 4
_LEARNING_RATE_FACTOR = 1.5


def scale_recipe_to_gpu(cfg: Config, cfg_options: Mapping[str, Any] | None) -> None:
    """On one CUDA GPU, raise the batch size and the learning rate of a dense detector on mosaics.

    A batch size other than `auto_scale_lr.base_batch_size`, or one in `cfg_options`, is the user's and is kept.
    """
    dataloader = cfg.get("train_dataloader") or {}
    scaling = cfg.get("auto_scale_lr") or {}
    options = cfg_options or {}
    if (
        get_device_type() == "cuda"
        and cfg.launcher == "none"
        and dataloader.get("dataset", {}).get("type") == "PlantMosaicDataset"
        and cfg.model.get("bbox_head", {}).get("type") == "DenseHead"
        and dataloader.get("batch_size") == scaling.get("base_batch_size", 0)
        and "train_dataloader.batch_size" not in options
    ):
        dataloader["batch_size"] *= _BATCH_FACTOR
        scaling["base_batch_size"] *= _BATCH_FACTOR
        if "optim_wrapper.optimizer.lr" not in options:
            cfg.optim_wrapper.optimizer.lr *= _LEARNING_RATE_FACTOR
