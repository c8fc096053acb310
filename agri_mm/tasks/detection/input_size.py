"""Fitting a detector's input size to the training images."""

from collections.abc import Sequence

import numpy as np
from mmengine import Config

from agri_mm.structures.boxes import compute_areas
from agri_mm.structures.dataset import ImageRecord
from agri_mm.tasks.detection.pipelines import find_mosaic_datasets

_STRIDE = 32
_MIN_CELL_COUNT = 2  # Batch normalisation cannot train on a feature map of one cell.


def compute_input_size(
    records: Sequence[ImageRecord], min_side: int, instance_side: float, max_side: int
) -> tuple[int, int]:
    """Return a width and height in the images' mean shape at which the median instance is large enough.

    Args:
        records: The training images.
        min_side: The area is at least that of this square, unless the images are smaller.
        instance_side: The pixels that the median instance should measure across.
        max_side: The area is at most that of this square.
    """
    mean_size = np.exp(np.log([record.size for record in records]).mean(axis=0))
    mean_side = np.sqrt(mean_size.prod())
    area_fractions = np.concatenate(
        [
            compute_areas(record.get_instances().drop_ignored().boxes) / (record.size[0] * record.size[1])
            for record in records
        ]
    )
    required_side = instance_side / np.sqrt(np.median(area_fractions)) if len(area_fractions) else 0
    size = mean_size * np.clip(required_side, min(min_side, mean_side), max_side) / mean_side
    width, height = (_STRIDE * max(round(length / _STRIDE), _MIN_CELL_COUNT) for length in size)
    return width, height


def fit_input_size(cfg: Config, records: Sequence[ImageRecord]) -> None:
    """Apply the config's `fit_input`, unless it trains on tiles or its test pipeline was given another size."""
    resize = next((step for step in cfg.test_pipeline if "scale" in step), None)
    if resize is None:
        return
    rule = cfg.get("fit_input")
    if rule and not cfg.get("tile") and np.array_equal(resize["scale"], [rule["side"]] * 2):
        resize["scale"] = compute_input_size(records, rule["side"], rule["plant"], rule["largest"])
    for mosaic in find_mosaic_datasets(cfg.train_dataloader):
        mosaic.update(photo_size=np.broadcast_to(resize["scale"], 2).tolist(), tile=cfg.get("tile") or None)
