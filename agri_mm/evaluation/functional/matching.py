"""Matching of predictions to ground truth. pycocotools does all of it, for the metrics and for the report."""

import io
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from agri_mm.structures.boxes import compute_intersections
from agri_mm.structures.instances import ANY_CLASS, Instances
from agri_mm.structures.masks import Polygons, encode_rle

COCO_MAX_DETECTIONS = 100
UNMATCHED = -1


@dataclass(frozen=True)
class ImageMatches:
    """The matches in one image at IoU 0.5, with one entry for each prediction.

    Attributes:
        ground_truth_rows: The row of the matched instance in the ground truth without ignore regions, or `UNMATCHED`.
        is_ignored: Whether the prediction is neither a true nor a false positive, because it is in an ignore region.
    """

    ground_truth_rows: np.ndarray
    is_ignored: np.ndarray


def compute_max_detections(ground_truths: Sequence[Instances]) -> int:
    """Return COCO's limit on detections, raised to the largest number of instances in one image."""
    return max([COCO_MAX_DETECTIONS, *(len(ground_truth.drop_ignored()) for ground_truth in ground_truths)])


def get_regions(instances: Instances) -> list[Polygons]:
    """Return each row's mask, or its box as a polygon if it has no outline."""
    corners = instances.boxes[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2)
    return [polygons or [box] for polygons, box in zip(instances.get_masks(), corners, strict=True)]


def can_compare_masks(ground_truths: Sequence[Instances], predictions: Sequence[Instances]) -> bool:
    """Return whether the predictions are those of a mask model, and any labelled instance has an outline."""
    if all(instances.masks is None for instances in predictions):
        return False
    return any(any(ground_truth.drop_ignored().get_masks()) for ground_truth in ground_truths)


def run_coco_matching(
    ground_truths: Sequence[Instances],
    predictions: Sequence[Instances],
    class_count: int,
    *,
    max_detections: int,
    all_ious: bool,
    all_areas: bool,
    mask_image_sizes: Sequence[Sequence[int]] | None = None,
) -> COCOeval:
    """Run `COCOeval.evaluate`, with image indices as image ids and labels as category ids.

    Args:
        ground_truths: The instances and ignore regions of each image.
        predictions: The scored instances of each image.
        class_count: The number of classes.
        max_detections: The limit on predictions of one class in one image.
        all_ious: Whether to match at COCO's ten IoU thresholds, or at 0.5 only.
        all_areas: Whether to match in the small, medium and large ranges of box area too.
        mask_image_sizes: The width and height of each image, to match masks instead of boxes. An instance without an
            outline is then an ignore region of its class, in the shape of its box.

    Returns:
        The evaluation, with `evalImgs` filled.
    """
    ground_truth_annotations: list[dict] = []
    prediction_annotations: list[dict] = []
    for image_index, (ground_truth, instances) in enumerate(zip(ground_truths, predictions, strict=True)):
        ground_truth_rles = prediction_rles = None
        if mask_image_sizes is not None:
            ground_truth = _ignore_unoutlined_instances(ground_truth)
            ground_truth_rles, prediction_rles = _encode_masks(ground_truth, instances, mask_image_sizes[image_index])
        ground_truth_annotations += _iterate_ground_truth_annotations(
            image_index, ground_truth, ground_truth_rles, class_count
        )
        prediction_annotations += _iterate_prediction_annotations(image_index, instances, prediction_rles)
    with redirect_stdout(io.StringIO()):
        evaluation = _SparseCOCOeval(
            _build_coco(ground_truth_annotations, len(ground_truths), class_count),
            _build_coco(prediction_annotations, len(ground_truths), class_count),
            "bbox" if mask_image_sizes is None else "segm",
        )
        evaluation.params.maxDets = [max_detections]
        if not all_ious:
            evaluation.params.iouThrs = evaluation.params.iouThrs[:1]
        if not all_areas:
            evaluation.params.areaRng = evaluation.params.areaRng[:1]
        evaluation.evaluate()
    return evaluation


def match_predictions(
    ground_truths: Sequence[Instances], predictions: Sequence[Instances], class_count: int
) -> list[ImageMatches]:
    """Match every prediction at IoU 0.5, in descending order of score, to a free instance of its class.

    A match does not depend on predictions with lower scores, so the result holds for every score threshold.

    Args:
        ground_truths: The instances and ignore regions of each image.
        predictions: The scored instances of each image.
        class_count: The number of classes.

    Returns:
        The matches of each image.
    """
    max_detections = max(map(len, predictions), default=0)
    evaluation = run_coco_matching(
        ground_truths, predictions, class_count, max_detections=max_detections, all_ious=False, all_areas=False
    )
    ground_truth_annotations: Any = evaluation.cocoGt.anns
    prediction_annotations: Any = evaluation.cocoDt.anns
    matches = [ImageMatches(np.full(len(image), UNMATCHED), np.zeros(len(image), bool)) for image in predictions]
    for result in filter(None, evaluation.evalImgs):
        image_matches = matches[result["image_id"]]
        rows = np.array([prediction_annotations[annotation_id]["row"] for annotation_id in result["dtIds"]], int)
        is_ignored = result["dtIgnore"][0]
        matched_ids = result["dtMatches"][0].astype(int)
        is_matched = (matched_ids > 0) & ~is_ignored
        image_matches.is_ignored[rows] = is_ignored
        image_matches.ground_truth_rows[rows[is_matched]] = [
            ground_truth_annotations[annotation_id]["row"] for annotation_id in matched_ids[is_matched].tolist()
        ]
    return matches


class _SparseCOCOeval(COCOeval):
    """`COCOeval` with the same results, whose matching loop skips predictions that cannot match.

    That loop visits every pair of boxes in Python, for each IoU threshold and area range. Most of a detector's
    predictions are below the lowest IoU threshold with every annotation, and have no effect on other matches.
    """

    _dts: dict[tuple[int, int], list[dict]]

    def evaluateImg(self, imgId: Any, catId: Any, aRng: Any, maxDet: int) -> Any:
        key = imgId, catId
        ious = np.asarray(self.ious[key])
        annotations = self._dts[key]
        if not annotations:
            return super().evaluateImg(imgId, catId, aRng, maxDet)

        # This is the order of the rows of `ious`, which is empty if there is no ground truth.
        ranked = sorted(annotations, key=lambda annotation: -annotation["score"])[:maxDet]
        if not ious.size:
            ious = np.zeros((len(ranked), 0))
        is_candidate = ~(ious < self.params.iouThrs.min()).all(axis=1)
        # pycocotools returns None if it is given no annotation at all.
        is_candidate[0] = True
        self._dts[key] = [ranked[row] for row in np.flatnonzero(is_candidate)]
        self.ious[key] = ious[is_candidate]
        result: Any = super().evaluateImg(imgId, catId, aRng, maxDet)
        self._dts[key] = annotations
        self.ious[key] = ious

        # COCO ignores an unmatched prediction whose area is out of range.
        areas = np.array([annotation["area"] for annotation in ranked])
        is_ignored = np.tile((areas < aRng[0]) | (areas > aRng[1]), (len(self.params.iouThrs), 1))
        is_ignored[:, is_candidate] = result["dtIgnore"]
        matched_ids = np.zeros(is_ignored.shape)
        matched_ids[:, is_candidate] = result["dtMatches"]
        return result | {
            "dtIds": [annotation["id"] for annotation in ranked],
            "dtScores": [annotation["score"] for annotation in ranked],
            "dtMatches": matched_ids,
            "dtIgnore": is_ignored,
        }


def _get_ignore_flags(ground_truth: Instances) -> np.ndarray:
    return np.zeros(len(ground_truth), bool) if ground_truth.is_ignored is None else ground_truth.is_ignored


def _ignore_unoutlined_instances(ground_truth: Instances) -> Instances:
    return replace(ground_truth, is_ignored=_get_ignore_flags(ground_truth) | ~ground_truth.get_masks().astype(bool))


def _encode_masks(ground_truth: Instances, predictions: Instances, size: Sequence[int]) -> tuple[list, list]:
    """Return the run-length encodings of both. That of a prediction that cannot match is empty, to save the time."""
    ground_truth_rles = [encode_rle(polygons, size) for polygons in get_regions(ground_truth)]
    prediction_rles = [encode_rle([], size)] * len(predictions)
    if not ground_truth_rles:
        return ground_truth_rles, prediction_rles
    masks = predictions.get_masks()
    rows = np.flatnonzero(masks.astype(bool))
    bounds = np.array([_compute_pixel_bounds(polygons) for polygons in masks[rows]]).reshape(-1, 1, 4)
    ground_truth_bounds = np.array([coco_mask.toBbox(rle) for rle in ground_truth_rles])
    ground_truth_bounds[:, 2:] += ground_truth_bounds[:, :2]
    # An IoU of 0.5 needs an intersection of half the instance. An ignore region divides by the prediction's area.
    areas = np.array([coco_mask.area(rle) for rle in ground_truth_rles])
    min_intersections = np.where(_get_ignore_flags(ground_truth), 1, areas / 2)
    is_same_class = (predictions.labels[rows, None] == ground_truth.labels) | (ground_truth.labels == ANY_CLASS)
    can_match = is_same_class & (compute_intersections(bounds, ground_truth_bounds) >= min_intersections)
    for row in rows[can_match.any(axis=1)]:
        prediction_rles[row] = encode_rle(masks[row], size)
    return ground_truth_rles, prediction_rles


def _compute_pixel_bounds(polygons: Polygons) -> np.ndarray:
    """Return a box that contains every pixel of the rasterized `polygons`."""
    coordinates = np.ascontiguousarray(np.concatenate(polygons).T)
    return np.concatenate([coordinates.min(axis=1) - 1, coordinates.max(axis=1) + 1])


def _iterate_annotations(image_index: int, instances: Instances, rles: list | None) -> Iterator[dict]:
    for row, (box, label) in enumerate(zip(instances.boxes.tolist(), instances.labels.tolist(), strict=True)):
        x0, y0, x1, y1 = box
        width, height = x1 - x0, y1 - y0
        annotation = dict(image_id=image_index, category_id=label, bbox=[x0, y0, width, height], area=width * height)
        annotation["row"] = row
        if rles is not None:
            annotation["segmentation"] = rles[row]
        yield annotation


def _iterate_ground_truth_annotations(
    image_index: int, ground_truth: Instances, rles: list | None, class_count: int
) -> Iterator[dict]:
    is_ignored = _get_ignore_flags(ground_truth)
    rows_without_ignored = np.cumsum(~is_ignored) - 1
    for row, annotation in enumerate(_iterate_annotations(image_index, ground_truth, rles)):
        # pycocotools ignores by class, so a region that applies to every class becomes a crowd box of each.
        labels = range(class_count) if annotation["category_id"] == ANY_CLASS else [annotation["category_id"]]
        for label in labels:
            yield dict(annotation, category_id=label, iscrowd=int(is_ignored[row]), row=rows_without_ignored[row])


def _iterate_prediction_annotations(image_index: int, instances: Instances, rles: list | None) -> Iterator[dict]:
    scores = instances.get_scores().tolist()
    for annotation, score in zip(_iterate_annotations(image_index, instances, rles), scores, strict=True):
        annotation["score"] = score
        yield annotation


def _build_coco(annotations: list[Any], image_count: int, class_count: int) -> COCO:
    # Ids start at 1, because pycocotools never matches an id of 0.
    for annotation_id, annotation in enumerate(annotations, start=1):
        annotation["id"] = annotation_id
    dataset: Any = dict(
        # pycocotools reads the size, but uses it only for masks that are not yet encoded.
        images=[dict(id=image_index, width=0, height=0) for image_index in range(image_count)],
        categories=[dict(id=label) for label in range(class_count)],
        annotations=annotations,
    )
    coco = COCO()
    coco.dataset = dataset
    coco.createIndex()
    return coco
