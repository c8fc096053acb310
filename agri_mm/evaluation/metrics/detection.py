"""The registered metric of detectors."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from mmdet.structures.mask import BitmapMasks
from mmengine.evaluator import BaseMetric
from pycocotools import mask as coco_mask

from agri_mm.evaluation.functional.detection import evaluate_detections
from agri_mm.registry import METRICS
from agri_mm.structures.instances import ANY_CLASS, Instances
from agri_mm.structures.masks import Polygons, drop_collinear_vertices, pack_masks, trace_polygons


def parse_mmdet_instances(instances: Sequence[Mapping[str, Any]], with_masks: bool = True) -> Instances:
    """Convert the `instances` of an MMDetection data info. `any_class` marks an ignore region for every class."""
    labels = [ANY_CLASS if instance.get("any_class") else instance["bbox_label"] for instance in instances]
    masks = keypoints = None
    if with_masks and any("mask" in instance for instance in instances):
        masks = pack_masks(_parse_mmdet_mask(instance.get("mask")) for instance in instances)
    if any("stem" in instance for instance in instances):
        keypoints = np.array([[instance.get("stem", (np.nan, np.nan))] for instance in instances], float)
    return Instances(
        # MMDetection's own datasets have coordinates that float32 would round.
        boxes=np.array([instance["bbox"] for instance in instances], float).reshape(-1, 4),
        labels=np.array(labels, int),
        is_ignored=np.array([instance.get("ignore_flag", False) for instance in instances], bool),
        masks=masks,
        keypoints=keypoints,
    )


def _parse_mmdet_mask(mask: Any) -> Polygons:
    """Convert flat polygons, or the run-length encoding that MMDetection's own datasets pass on."""
    if not isinstance(mask, Mapping):
        return [np.reshape(polygon, (-1, 2)) for polygon in mask or () if len(polygon) >= 6 and len(polygon) % 2 == 0]
    rle: Any = coco_mask.frPyObjects(mask, *mask["size"]) if isinstance(mask["counts"], list) else mask
    x, y, width, height = coco_mask.toBbox(rle)
    return _trace_bitmap(coco_mask.decode(rle), np.array([x, y, x + width, y + height]))


def parse_pred_instances(fields: Mapping[str, Any]) -> Instances:
    """Convert the fields of a data sample's `pred_instances`, which may be on any device.

    Args:
        fields: `bboxes`, `labels` and `scores`. Optionally `is_top_class`, `stems`, and either `polygons` or the
            bitmaps `masks`, which are traced inside their boxes.
    """
    arrays = {name: value.cpu().numpy() if torch.is_tensor(value) else value for name, value in fields.items()}
    boxes = arrays["bboxes"]
    masks = None
    if "polygons" in arrays:
        masks = pack_masks(arrays["polygons"])
    elif "masks" in arrays:
        if not boxes.any():  # SOLO predicts no boxes.
            boxes = BitmapMasks(arrays["masks"], *arrays["masks"].shape[1:]).get_bboxes("hbox").numpy()
        masks = pack_masks(map(_trace_bitmap, arrays["masks"], boxes))
    return Instances(
        boxes=boxes,
        labels=arrays["labels"],
        scores=arrays["scores"],
        is_top_class=arrays.get("is_top_class"),
        masks=masks,
        keypoints=arrays["stems"][:, None] if "stems" in arrays else None,
    )


def _trace_bitmap(bitmap: np.ndarray, box: np.ndarray) -> Polygons:
    x0, y0 = np.floor(box[:2]).clip(0).astype(int)
    x1, y1 = np.ceil(box[2:]).clip(0).astype(int)
    crop = bitmap[y0:y1, x0:x1]
    if not crop.any():
        return []
    polygons = map(drop_collinear_vertices, trace_polygons(crop))
    return [np.add(polygon, (x0, y0)).clip(box[:2], box[2:]).astype(np.float32) for polygon in polygons]


@METRICS.register_module()
class DetectionMetric(BaseMetric):
    """`evaluate_detections` in the pixels of the original images, with the labels of the `instances` meta key.

    Masks are evaluated if `ori_shape` is a meta key too.

    Args:
        classes: The model's class names, if they differ from the dataset's. Classes are matched by name.
        confidence: The score threshold for "P" and "R". By default, the one with the best mean F1 on these images.
        collect_device: Where the results of distributed ranks are gathered.
    """

    default_prefix = ""

    def __init__(
        self, classes: Sequence[str] | None = None, confidence: float | None = None, collect_device: str = "cpu"
    ) -> None:
        super().__init__(collect_device)
        self.classes = classes
        self.confidence = confidence

    def process(self, data_batch: Any, data_samples: Sequence[dict]) -> None:
        class_names = self._get_class_names()
        label_map = np.array([class_names.index(name) for name in self.classes or class_names])
        for sample in data_samples:
            predictions = parse_pred_instances(sample["pred_instances"])
            predictions = replace(predictions, labels=label_map[predictions.labels])
            self.results.append((sample["instances"], predictions, sample.get("ori_shape")))

    def compute_metrics(self, results: list[tuple[list[dict], Instances, Any]]) -> dict[str, float]:
        predictions = [instances for _, instances, _ in results]
        with_masks = any(instances.masks is not None for instances in predictions)
        ground_truths = [parse_mmdet_instances(instances, with_masks) for instances, _, _ in results]
        shapes = [shape for _, _, shape in results]
        image_sizes = [shape[1::-1] for shape in shapes] if all(shapes) else None
        class_names = self._get_class_names()
        return evaluate_detections(ground_truths, predictions, class_names, self.confidence, image_sizes=image_sizes)

    def _get_class_names(self) -> list[str]:
        """Return the dataset's classes, then those that only the model has."""
        dataset_classes = list(self.dataset_meta["classes"])
        return dataset_classes + [name for name in self.classes or () if name not in dataset_classes]
