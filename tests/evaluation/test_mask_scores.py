"""Mask AP, cover and stem errors."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from agri_mm.datasets.detection import build_data_info
from agri_mm.evaluation.functional.detection import evaluate_detections
from agri_mm.evaluation.functional.resampled_ap import ResampledAP
from agri_mm.evaluation.metrics.detection import DetectionMetric, parse_mmdet_instances, parse_pred_instances
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.instances import ANY_CLASS, Instances
from agri_mm.structures.masks import pack_masks, rasterize_polygons

CLASS_NAMES = ["crop", "weed"]
SIZE = 200, 100


def build_rectangle(x0, y0, x1, y1):
    return np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], float)


def build_instances(polygons, labels, unoutlined_rows=(), **fields):
    boxes = np.array([[*polygon.min(axis=0), *polygon.max(axis=0)] for polygon in polygons]).reshape(-1, 4)
    masks = pack_masks([] if row in unoutlined_rows else [polygon] for row, polygon in enumerate(polygons))
    fields = {name: np.array(values) for name, values in fields.items()}
    return Instances(boxes=boxes, labels=np.array(labels, int), masks=masks, **fields)


def evaluate_images(ground_truths, predictions):
    return evaluate_detections(ground_truths, predictions, CLASS_NAMES, 0.5, image_sizes=[SIZE] * len(predictions))


def sample_polygon(rng):
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    radii = rng.uniform(2, 25) * rng.uniform(0.5, 1, (12, 1))
    return rng.uniform(0, SIZE) + radii * np.column_stack([np.cos(angles), np.sin(angles)])


def run_pycocotools(ground_truths, predictions):
    annotations = []
    results = []
    for image_id, (labelled, predicted) in enumerate(zip(ground_truths, predictions, strict=True)):
        for (polygon,), label, is_crowd in zip(labelled.masks, labelled.labels, labelled.is_ignored, strict=True):
            annotation = dict(image_id=image_id, category_id=label, area=1, iscrowd=is_crowd, id=len(annotations) + 1)
            annotations.append(dict(annotation, segmentation=[polygon.ravel().tolist()]))
        for (polygon,), label, score in zip(predicted.masks, predicted.labels, predicted.scores, strict=True):
            (rle,) = coco_mask.frPyObjects([polygon.ravel().tolist()], *SIZE[::-1])
            results.append(dict(image_id=image_id, category_id=label, segmentation=rle, score=score))
    coco = COCO()
    images = [dict(id=image_id, width=SIZE[0], height=SIZE[1]) for image_id in range(len(ground_truths))]
    coco.dataset = dict(info={}, images=images, categories=[dict(id=0), dict(id=1)], annotations=annotations)
    coco.createIndex()
    evaluation = COCOeval(coco, coco.loadRes(results), "segm")
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    return [*evaluation.stats[:3], evaluation.eval["precision"][:, :, 1, 0, -1].mean()]


@pytest.mark.parametrize("background_count", [0, 30, 220])
def test_mask_ap_equals_pycocotools(background_count):
    """With duplicates, tied scores, crowd masks, an unlabelled image, and more predictions than COCO's limit."""
    rng = np.random.default_rng(background_count)
    ground_truths = []
    predictions = []
    for count in 0, 1, 12, 12, 12:
        polygons = [sample_polygon(rng) for _ in range(count)]
        labels = rng.integers(2, size=count).tolist()
        ground_truths.append(build_instances(polygons, labels, is_ignored=rng.random(count) < 0.15))
        polygons = [polygon + rng.uniform(-2, 2, polygon.shape) for polygon in 2 * polygons]
        polygons += [sample_polygon(rng) for _ in range(background_count)]
        labels = 2 * labels + rng.integers(2, size=background_count).tolist()
        predictions.append(build_instances(polygons, labels, scores=rng.random(len(labels)).round(1)))
    names = ["AP", "AP50", "AP75", "AP/weed"]
    expected = pytest.approx(run_pycocotools(ground_truths, predictions), rel=1e-12)
    metrics = evaluate_images(ground_truths, predictions)
    assert 0 < metrics["mask_AP"] != metrics["AP"]
    assert [metrics[f"mask_{name}"] for name in names] == expected
    resampled = ResampledAP(ground_truths, predictions, CLASS_NAMES, [SIZE] * 5)(np.arange(5))
    assert [resampled[name] for name in names] == expected


@pytest.mark.parametrize("predicted_count", [1, 2])
def test_instance_without_outline_is_neither_hit_nor_miss(predicted_count):
    polygons = [build_rectangle(0, 0, 10, 10), build_rectangle(50, 0, 90, 40)]
    ground_truth = build_instances(polygons, [0, 0], unoutlined_rows=[1])
    predictions = build_instances([polygons[0], polygons[1][:3]], [0, 0], scores=[0.6, 0.9])[:predicted_count]
    metrics = evaluate_images([ground_truth], [predictions])
    assert metrics["mask_AP"] == pytest.approx(1)
    assert metrics["R"] == predicted_count / 2
    assert "cover/crop" not in metrics


def test_mask_metrics_need_masks_on_both_sides_and_use_the_top_class():
    polygon = build_rectangle(0, 0, 10, 10)
    ground_truth = build_instances([polygon], [1])
    predictions = build_instances([polygon] * 2, [0, 1], scores=[0.9, 0.8], is_top_class=[True, False])
    metrics = evaluate_images([ground_truth], [predictions])
    assert (metrics["mask_AP"], metrics["cover_bias/weed"]) == (0, -1)
    box_names = evaluate_images([replace(ground_truth, masks=None)], [predictions]).keys()
    assert box_names == evaluate_images([ground_truth], [replace(predictions, masks=None)]).keys()
    assert not [name for name in box_names if name.startswith(("mask", "cover"))]


def test_cover_is_the_union_of_confident_masks_outside_ignore_regions():
    ground_truths = [
        # 3,000 of 20,000 pixels.
        build_instances([build_rectangle(0, 0, 20, 100), build_rectangle(10, 0, 30, 100)], [0, 0]),
        # 1,000 of the 10,000 pixels that are not ignored.
        build_instances(
            [build_rectangle(0, 0, 10, 100), build_rectangle(100, 0, 200, 100)],
            [0, ANY_CLASS],
            unoutlined_rows=[1],
            is_ignored=[False, True],
        ),
        build_instances([], []),
    ]
    predictions = [
        build_instances([build_rectangle(0, 0, 20, 100), build_rectangle(50, 0, 90, 100)], [0, 0], scores=[0.9, 0.1]),
        build_instances([build_rectangle(70, 0, 150, 100)], [0], scores=[0.9]),
        Instances.create_empty(),
    ]
    metrics = evaluate_images(ground_truths, predictions)
    assert {name: value for name, value in metrics.items() if name.startswith("cover")} == pytest.approx(
        {"cover/crop": (0.15 + 0.1) / 3, "cover_error/crop": (0.05 + 0.2) / 3, "cover_bias/crop": 0.4 / 0.25 - 1}
    )


def test_stem_error_covers_confident_true_positives_with_a_labelled_stem():
    polygons = [build_rectangle(x, 0, x + 20, 20) for x in range(0, 180, 30)]
    stems = np.array([[(x + 2, 4)] for x in range(0, 180, 30)], float)  # 10 pixels from the centre.
    offsets = np.array([[(3, 4)], [(0, 1)], [(12, 0)], [(50, 0)], [(50, 0)], [(50, 0)]])
    predictions = build_instances(
        polygons, [0, 0, 1, 0, 0, 1], keypoints=stems + offsets, scores=[0.9] * 4 + [0.1, 0.9]
    )
    stems[3] = np.nan
    ground_truth = build_instances(polygons, [0, 0, 1, 0, 0, 0], keypoints=stems)
    metrics = evaluate_images([ground_truth], [predictions[::-1]])
    names = ["stem_error", "stem_error_median", "stem_error/crop", "stem_error/weed", "centre_error"]
    assert [metrics[name] for name in names] == pytest.approx([6, 5, 3, 12, 10])
    assert "stem_error" not in evaluate_images([ground_truth], [replace(predictions, keypoints=None)])


def test_registered_metric_scores_polygons_and_stems_of_a_data_info(tmp_path):
    polygons = [build_rectangle(150, 0, 190, 50), build_rectangle(0, 0, 10, 10)]
    ground_truth = build_instances(polygons, [0, 1], unoutlined_rows=[1], keypoints=[[(160, 10)], [(np.nan, np.nan)]])
    record = ImageRecord(name="a", path=tmp_path, size=SIZE, group="a", instances=ground_truth)
    instances = build_data_info(record, 0)["instances"]
    assert instances[1].keys() == {"bbox", "bbox_label", "ignore_flag"}
    pred_instances = dict(
        bboxes=torch.tensor([[150.0, 0, 190, 50]]),
        labels=torch.tensor([0]),
        scores=torch.tensor([0.9]),
        polygons=[[build_rectangle(150, 0, 190, 31)]],
        stems=torch.tensor([[163.0, 14]]),
    )
    metric = DetectionMetric()
    metric.dataset_meta = dict(classes=CLASS_NAMES)
    metric.process({}, [dict(instances=instances, pred_instances=pred_instances, ori_shape=SIZE[::-1])])
    metrics = metric.evaluate(1)
    # An IoU of 0.62 passes three of the ten thresholds.
    assert [metrics["mask_AP"], metrics["cover/crop"], metrics["stem_error"]] == pytest.approx([0.3, 0.1, 5])


@pytest.mark.parametrize("has_boxes", [True, False])
def test_bitmaps_are_traced_without_loss(has_boxes):
    bitmaps = np.zeros((3, 30, 40), bool)
    bitmaps[0, 5:25, 10:40] = np.random.default_rng(0).random((20, 30)) < 0.6
    bitmaps[1, :4, :3] = True
    boxes = torch.tensor([[10.0, 5, 40, 25], [0, 0, 3, 4], [0, 0, 0, 0]])
    fields = dict(bboxes=boxes * has_boxes, labels=torch.zeros(3), scores=torch.ones(3), masks=torch.tensor(bitmaps))
    predictions = parse_pred_instances(fields)
    np.testing.assert_array_equal(predictions.boxes, boxes)
    np.testing.assert_array_equal([rasterize_polygons(polygons, (40, 30)) for polygons in predictions.masks], bitmaps)


def test_run_length_encoding_of_an_mmdet_dataset_is_parsed():
    instance = dict(bbox=[1, 1, 2, 3], bbox_label=0, ignore_flag=1, mask=dict(size=[4, 3], counts=[5, 2, 5]))
    (polygons,) = parse_mmdet_instances([instance]).masks
    assert np.argwhere(rasterize_polygons(polygons, (3, 4))).tolist() == [[1, 1], [2, 1]]


def test_cover_threshold_is_lowered_until_the_bias_is_small():
    """A plant is predicted in strips. Those below the confidence of 0.75 match no label, but are on the plant."""
    ground_truth = build_instances([build_rectangle(0, 0, 100, 100)], [0])
    strips = [build_rectangle(x0, 0, x1, 100) for x0, x1 in [(0, 70), (70, 85), (85, 97), (97, 100), (150, 200)]]
    predictions = build_instances(strips, [0] * 5, scores=[0.9, 0.6, 0.5, 0.4, 0.25])
    arguments = [ground_truth], [predictions], CLASS_NAMES
    metrics = evaluate_detections(*arguments, image_sizes=[SIZE])
    names = "confidence", "cover_confidence/crop", "cover_bias/crop"
    assert [metrics[name] for name in names] == pytest.approx([0.75, 0.45, -0.03])
    stored_metrics = evaluate_detections(*arguments, 0.75, image_sizes=[SIZE], cover_confidences={"crop": 0.55})
    assert [stored_metrics[name] for name in names] == pytest.approx([0.75, 0.55, -0.15])


def test_false_cover_in_one_image_does_not_offset_missed_cover_in_another():
    plant, missed_plant = build_rectangle(0, 0, 50, 100), build_rectangle(100, 0, 150, 100)
    ground_truths = [build_instances([plant, missed_plant], [0, 0]), build_instances([], [])]
    predictions = [build_instances([plant], [0], scores=[0.9]), build_instances([plant], [0], scores=[0.3])]
    metrics = evaluate_detections(ground_truths, predictions, CLASS_NAMES, image_sizes=[SIZE] * 2)
    assert (metrics["cover_confidence/crop"], metrics["cover_bias/crop"]) == (metrics["confidence"], -0.5)
