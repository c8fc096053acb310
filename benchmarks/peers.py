"""Running Ultralytics offline, and writing a dataset in its layout."""

import os
import shutil
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import torch
import yaml
from suite.data import get_outlines

from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.masks import join_rings

TUNED_SETTINGS = dict(nbs=8, optimizer="AdamW", lr0=0.002, warmup_epochs=0.5, warmup_bias_lr=0, mosaic=0.3, flipud=0.5)


def import_offline_yolo(directory: Path) -> Any:
    """Return Ultralytics' `YOLO` class, offline and using every core. By default it leaves one core idle."""
    thread_count = torch.get_num_threads()
    settings_directory = directory / "Ultralytics"
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_CONFIG_DIR=str(directory), YOLO_VERBOSE="0")
    os.environ.setdefault("OMP_NUM_THREADS", str(thread_count))
    settings_directory.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), settings_directory / "Arial.ttf")
    import ultralytics

    ultralytics.settings.update(sync=False)
    ultralytics.utils.torch_utils.NUM_THREADS = thread_count
    return ultralytics.YOLO


def write_yolo_dataset(directory: Path, training: DatasetIndex, with_masks: bool = False) -> Path:
    """Write `training` with boxes or with polygons, and return its data.yaml.

    Ultralytics requires a validation split, whose scores nothing here uses. It gets one training image.
    """
    for split_name, records in ("train", training.records), ("val", training.records[:1]):
        image_directory = directory / "images" / split_name
        label_directory = directory / "labels" / split_name
        image_directory.mkdir(parents=True)
        label_directory.mkdir(parents=True)
        for index, record in enumerate(records):
            (image_directory / f"{index:06}{record.path.suffix}").symlink_to(record.path.resolve())
            (label_directory / f"{index:06}.txt").write_text(_format_labels(record, with_masks))
    content = dict(path=str(directory), train="images/train", val="images/val", names=list(training.label_names))
    (directory / "data.yaml").write_text(yaml.safe_dump(content))
    return directory / "data.yaml"


def _format_labels(record: ImageRecord, with_masks: bool) -> str:
    instances = record.get_instances().drop_ignored()
    if with_masks:
        shapes = list(map(join_rings, get_outlines(instances)))
    else:
        shapes = np.stack([instances.centres, instances.boxes[:, 2:] - instances.boxes[:, :2]], axis=1)
    lines = []
    for label, points in zip(instances.labels, shapes, strict=True):
        values = (points / record.size).clip(0, 1).ravel()
        lines.append(f"{label} {' '.join(f'{value:g}' for value in values)}\n")
    return "".join(lines)
