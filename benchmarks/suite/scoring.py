"""Scoring any model's predictions with unmodified pycocotools."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import NamedTuple

import numpy as np
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.masks import encode_rle

from .data import get_outlines

_THRESHOLDS = np.arange(1, 100) / 100


class ImagePredictions(NamedTuple):
    """One image's boxes (n, 4) as `x0, y0, x1, y1`, scores, labels and, from a mask model, run-length encodings."""

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray
    masks: Sequence[dict] | None = None


def compute_metrics(predictions: Sequence[ImagePredictions], dataset: DatasetIndex) -> dict[str, float]:
    """Return `AP`, `AP50`, `AP75` and `AP/<class>`.

    Predictions with masks add the same with the prefix `mask_`, the `confidence` with the best mean F1 of the masks at
    IoU 0.5, and at that confidence `cover_error/<class>`: the mean absolute error of the fraction of an image that the
    class covers. `cover/<class>` is the labelled mean.
    """
    has_masks = predictions[0].masks is not None
    labels = []
    for record in dataset.records:
        instances = record.get_instances().drop_ignored()
        masks = [encode_rle(polygons, record.size) for polygons in get_outlines(instances)] if has_masks else None
        labels.append(ImagePredictions(instances.boxes, np.ones(len(instances)), instances.labels, masks))
    ground_truth = _build_coco(labels, dataset)
    detections = _build_coco(predictions, dataset)
    metrics = _summarize_ap(_evaluate(ground_truth, detections, "bbox"), dataset.label_names, "")
    if has_masks:
        evaluation = _evaluate(ground_truth, detections, "segm")
        metrics |= _summarize_ap(evaluation, dataset.label_names, "mask_")
        metrics["confidence"] = _find_best_confidence(evaluation)
        expected_cover = _compute_cover(labels, dataset, 0)
        errors = np.abs(_compute_cover(predictions, dataset, metrics["confidence"]) - expected_cover)
        for name, cover, error in zip(dataset.label_names, expected_cover.T, errors.T, strict=True):
            metrics |= {f"cover/{name}": cover.mean(), f"cover_error/{name}": error.mean()}
    return {name: float(value) for name, value in metrics.items()}


def _build_coco(instances_by_image: Sequence[ImagePredictions], dataset: DatasetIndex) -> COCO:
    """Index the instances. `COCO.loadRes` would refuse a model that predicts nothing."""
    images = []
    annotations: list[dict] = []
    for image_id, (record, instances) in enumerate(zip(dataset.records, instances_by_image, strict=True)):
        images.append(dict(id=image_id, width=record.size[0], height=record.size[1]))
        for index, (x0, y0, x1, y1) in enumerate(instances.boxes.tolist()):
            annotation = dict(
                id=len(annotations) + 1,  # pycocotools never matches an annotation with id 0.
                image_id=image_id,
                category_id=int(instances.labels[index]),
                score=float(instances.scores[index]),
                bbox=[x0, y0, x1 - x0, y1 - y0],
                area=abs((x1 - x0) * (y1 - y0)),
                iscrowd=0,
                segmentation=instances.masks and instances.masks[index],
            )
            annotations.append(annotation)
    coco = COCO()
    categories = [dict(id=label) for label in range(len(dataset.label_names))]
    coco.dataset = dict(images=images, categories=categories, annotations=annotations)
    with redirect_stdout(io.StringIO()):
        coco.createIndex()
    return coco


def _evaluate(ground_truth: COCO, detections: COCO, iou_type: str) -> COCOeval:
    with redirect_stdout(io.StringIO()):
        evaluation = COCOeval(ground_truth, detections, iou_type)
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
    return evaluation


def _summarize_ap(evaluation: COCOeval, class_names: Sequence[str], prefix: str) -> dict[str, float]:
    metrics = dict(zip(("AP", "AP50", "AP75"), evaluation.stats[:3], strict=True))
    ap_by_class = evaluation.eval["precision"][:, :, :, 0, -1].mean(axis=(0, 1))  # -1 for a class without labels.
    metrics |= {f"AP/{name}": ap for name, ap in zip(class_names, ap_by_class, strict=True) if ap >= 0}
    return {prefix + name: value for name, value in metrics.items()}


def _find_best_confidence(evaluation: COCOeval) -> float:
    """Return the highest of `_THRESHOLDS` with the best mean F1 over the labelled classes, at IoU 0.5."""
    all_areas = evaluation.params.areaRng[0]
    entries = [entry for entry in evaluation.evalImgs if entry and entry["aRng"] == all_areas]
    f1_sum = np.zeros(len(_THRESHOLDS))
    for label in evaluation.params.catIds:
        class_entries = [entry for entry in entries if entry["category_id"] == label]
        if label_count := sum(len(entry["gtIds"]) for entry in class_entries):
            is_kept = np.concatenate([entry["dtScores"] for entry in class_entries]) >= _THRESHOLDS[:, None]
            is_matched = np.concatenate([entry["dtMatches"][0] for entry in class_entries]) > 0
            f1_sum += 2 * (is_kept & is_matched).sum(axis=1) / (is_kept.sum(axis=1) + label_count)
    return _THRESHOLDS[f1_sum == f1_sum.max()][-1]


def _compute_cover(
    instances_by_image: Sequence[ImagePredictions], dataset: DatasetIndex, confidence: float
) -> np.ndarray:
    """Return (images, classes): the fraction of each image under the union of a class's masks."""
    cover = np.zeros((len(dataset.records), len(dataset.label_names)))
    for image_index, label in np.ndindex(cover.shape):
        instances = instances_by_image[image_index]
        indices = np.flatnonzero((instances.labels == label) & (instances.scores.astype(float) >= confidence))
        if len(indices):
            union = coco_mask.merge([instances.masks[index] for index in indices])
            cover[image_index, label] = coco_mask.area(union) / np.prod(dataset.records[image_index].size)
    return cover
