import numpy as np
import pytest
import torch
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from agri_mm.evaluation.functional.detection import evaluate_detections
from agri_mm.evaluation.functional.detection_errors import analyze_errors
from agri_mm.evaluation.functional.resampled_ap import ResampledAP
from agri_mm.evaluation.metrics.detection import DetectionMetric, parse_mmdet_instances
from agri_mm.structures.instances import ANY_CLASS, Instances

CLASS_NAMES = ["crop", "weed"]


def build_square(x, y=0, side=10):
    return [x, y, x + side, y + side]


def build_ground_truth(rows, ignore_boxes=()):
    """`rows` are (box, label)."""
    rows = [*rows, *((box, ANY_CLASS) for box in ignore_boxes)]
    labels = np.array([label for _, label in rows], int)
    boxes = np.array([box for box, _ in rows], float).reshape(-1, 4)
    return Instances(boxes=boxes, labels=labels, is_ignored=labels == ANY_CLASS)


def build_predictions(rows, is_top_class=None):
    """`rows` are (box, label, score)."""
    return Instances(
        boxes=np.array([box for box, _, _ in rows], float).reshape(-1, 4),
        labels=np.array([label for _, label, _ in rows], int),
        scores=np.array([score for _, _, score in rows], float),
        is_top_class=is_top_class,
    )


def evaluate_image(ground_truth, predictions, confidence=None):
    return evaluate_detections([ground_truth], [predictions], CLASS_NAMES, confidence)


def test_150_perfect_predictions_in_one_image_score_one():
    rows = [(build_square(12 * index), 1) for index in range(150)]
    metrics = evaluate_image(build_ground_truth(rows), build_predictions([(*row, 0.9) for row in rows]))
    expected = dict.fromkeys(["AP", "AP50", "AP75", "AP_small", "AP/weed", "P", "R", "P/weed", "R/weed"], 1)
    expected |= dict.fromkeys(["count_error_image", "count_error_image/weed"], 0)
    assert metrics == pytest.approx(expected | {"confidence": 0.45, "max_detections": 150})


@pytest.mark.parametrize("label", [0, 1])
def test_prediction_in_ignore_region_is_not_counted(label):
    rows = [(build_square(0), 0), (build_square(20), 1)]
    predictions = build_predictions([(*row, 0.5) for row in rows] + [(build_square(105, 5), label, 0.9)])
    assert evaluate_image(build_ground_truth(rows), predictions)[f"AP/{CLASS_NAMES[label]}"] == pytest.approx(0.5)
    ignore_boxes = [build_square(100, 0, 50), build_square(7, 7, 0)]
    metrics = evaluate_image(build_ground_truth(rows, ignore_boxes), predictions)
    assert [metrics["AP"], metrics["P"], metrics["R"]] == pytest.approx([1, 1, 1])


def test_precision_and_recall_at_best_and_at_given_confidence():
    ground_truth = build_ground_truth([(build_square(0), 0), (build_square(20), 0), (build_square(40), 1)])
    rows = [(0, 0, 0.9), (60, 0, 0.8), (40, 1, 0.7), (80, 1, 0.3), (20, 0, 0.2)]
    predictions = build_predictions([(build_square(x), label, score) for x, label, score in rows])
    # Mean F1 is (2/3 + 0) / 2 at 0.9, (1/2 + 1) / 2 at 0.7, and (4/5 + 2/3) / 2 at 0.2.
    best = evaluate_image(ground_truth, predictions)
    assert [best["confidence"], best["P"], best["R"]] == [(0.7 + 0.3) / 2, 0.75, 0.75]
    assert [best["P/crop"], best["R/crop"], best["P/weed"], best["R/weed"]] == [0.5, 0.5, 1, 1]
    given = evaluate_image(ground_truth, predictions, confidence=0.1)
    assert [given["confidence"], given["P"], given["R"]] == pytest.approx([0.1, (2 / 3 + 1 / 2) / 2, 1])


def test_second_class_of_a_box_counts_only_for_multilabel_ap():
    predictions = build_predictions([(build_square(0), 0, 0.9), (build_square(0), 1, 0.8)], np.array([True, False]))
    metrics = evaluate_image(build_ground_truth([(build_square(0), 1)]), predictions)
    assert [metrics["AP"], metrics["AP/weed"], metrics["R"]] == [0, 0, 0]
    assert [metrics["multilabel/AP"], metrics["multilabel/AP/weed"]] == pytest.approx([1, 1])
    assert ResampledAP([build_ground_truth([(build_square(0), 1)])], [predictions], CLASS_NAMES)([0])["AP"] == 0


def test_count_errors_do_not_cancel_between_images_groups_or_classes():
    ground_truths = [build_ground_truth([(build_square(20 * index), 0) for index in range(10)])] * 4
    predictions = [
        build_predictions([(build_square(20 * index), 0, 0.9) for index in range(count)]) for count in (15, 9, 8, 8)
    ]
    metrics = evaluate_detections(ground_truths, predictions, CLASS_NAMES, 0.5, groups=["a", "a", "b", "b"])
    assert metrics["count_error_image"] == metrics["count_error_image/crop"] == (5 + 1 + 2 + 2) / 40
    assert metrics["count_error_group"] == metrics["count_error_group/crop"] == (4 + 4) / 40

    ground_truth = build_ground_truth([(build_square(0), 0)], [build_square(20)])
    rows = [(build_square(0), 1, 0.9), (build_square(20), 0, 0.9), (build_square(40), 0, 0.1)]
    metrics = evaluate_image(ground_truth, build_predictions(rows), confidence=0.5)
    assert (metrics["count_error_image"], metrics["count_error_image/crop"]) == (2, 1)
    assert "count_error_group" not in metrics


def test_metrics_are_undefined_without_ground_truth_and_zero_without_predictions():
    assert evaluate_image(build_ground_truth([]), build_predictions([(build_square(0), 0, 0.9)])) == {}
    assert evaluate_image(build_ground_truth([(build_square(0), 0)]), build_predictions([]))["AP"] == 0


def run_pycocotools(ground_truths, predictions):
    def convert_boxes(instances):
        return [[x0, y0, x1 - x0, y1 - y0] for x0, y0, x1, y1 in instances.boxes.tolist()]

    annotations = []
    results = []
    for image_id, (labelled, predicted) in enumerate(zip(ground_truths, predictions, strict=True)):
        for box, label, is_crowd in zip(convert_boxes(labelled), labelled.labels, labelled.is_ignored, strict=True):
            annotation = dict(image_id=image_id, category_id=label, bbox=box, area=box[2] * box[3], iscrowd=is_crowd)
            annotations.append(dict(annotation, id=len(annotations) + 1))
        for box, label, score in zip(convert_boxes(predicted), predicted.labels, predicted.scores, strict=True):
            results.append(dict(image_id=image_id, category_id=label, bbox=box, score=score))
    coco = COCO()
    images = [dict(id=image_id) for image_id in range(len(ground_truths))]
    coco.dataset = dict(info={}, images=images, categories=[dict(id=0), dict(id=1)], annotations=annotations)
    coco.createIndex()
    evaluation = COCOeval(coco, coco.loadRes(results), "bbox")
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    return evaluation.stats[:6]


@pytest.mark.parametrize("background_count", [0, 30, 250])
def test_ap_equals_pycocotools_summary(background_count):
    """With duplicates, tied scores, crowd boxes, an unlabelled image, and more predictions than COCO's limit."""
    rng = np.random.default_rng(0)

    def sample_boxes(count):
        corners = rng.uniform(0, 400, (count, 2))
        return np.hstack([corners, corners + rng.uniform(12, 160, (count, 1))])

    ground_truths = []
    predictions = []
    for count in 0, 1, 12, 12, 12, 12:
        boxes = sample_boxes(count)
        labels = rng.integers(2, size=count)
        ground_truths.append(Instances(boxes=boxes, labels=labels, is_ignored=rng.random(count) < 0.15))
        jittered = np.tile(boxes, (2, 1)) + rng.uniform(-4, 4, (2 * count, 4))
        predicted_boxes = np.vstack([jittered, sample_boxes(background_count)])
        predicted_labels = np.concatenate([labels, labels, rng.integers(2, size=background_count)])
        scores = rng.random(len(predicted_boxes)).round(1)
        instances = Instances(boxes=predicted_boxes, labels=predicted_labels, scores=scores)
        predictions.append(instances[rng.permutation(len(instances))])
    metrics = evaluate_detections(ground_truths, predictions, CLASS_NAMES)
    names = ["AP", "AP50", "AP75", "AP_small", "AP_medium", "AP_large"]
    assert [metrics[name] for name in names] == pytest.approx(run_pycocotools(ground_truths, predictions), rel=1e-12)


def test_each_error_type_has_its_confusion_cell():
    rows = [(build_square(0), 0), (build_square(20), 0), (build_square(40), 1)]
    predictions = [
        (build_square(0), 0, 0.9),  # True positive.
        (build_square(1), 0, 0.6),  # Its duplicate.
        (build_square(20), 1, 0.8),  # Misclassified.
        (build_square(60), 1, 0.9),  # In the ignore region.
        (build_square(80), 1, 0.7),  # On the background.
        (build_square(40), 1, 0.1),  # Below the threshold.
    ]
    analysis = analyze_errors([build_ground_truth(rows, [build_square(60)])], [build_predictions(predictions)], 2, 0.5)
    (errors,) = analysis.images
    assert analysis.confusion_matrix.tolist() == [[1, 1, 0], [0, 0, 1], [1, 1, 0]]
    assert errors.predictions.boxes[errors.is_on_background].tolist() == [build_square(80)]
    assert errors.predictions.boxes[errors.is_misclassified].tolist() == [build_square(20)]
    assert errors.error_count == 4
    weed_curve = analysis.curves[1]
    assert weed_curve.scores.tolist() == [0.8, 0.7, 0.1]
    assert weed_curve.recall.tolist() == [0, 0, 1]
    assert weed_curve.precision.tolist() == [0, 0, 1 / 3]


def test_match_within_class_takes_priority_over_higher_score_of_another_class():
    predictions = build_predictions([(build_square(0), 1, 0.9), (build_square(1), 0, 0.6)])
    analysis = analyze_errors([build_ground_truth([(build_square(0), 0)])], [predictions], 2, 0.5)
    assert analysis.confusion_matrix.tolist() == [[1, 0, 0], [0, 0, 0], [0, 1, 0]]


def test_misclassified_instance_inside_ignore_region_is_counted():
    rows = [(build_square(0, side=50), ANY_CLASS), (build_square(5), 0)]
    analysis = analyze_errors([build_ground_truth(rows)], [build_predictions([(build_square(5), 1, 0.9)])], 2, 0.5)
    assert analysis.confusion_matrix.tolist() == [[0, 1, 0], [0, 0, 0], [0, 0, 0]]


def test_precision_recall_curves_pass_through_the_metrics():
    rng = np.random.default_rng(0)
    ground_truths = []
    predictions = []
    for count in range(8):
        rows = [(build_square(x), rng.choice([0, 1, ANY_CLASS])) for x in rng.uniform(0, 90, count)]
        ground_truths.append(build_ground_truth(rows))
        rows = [(build_square(x), rng.integers(2), rng.random()) for x in rng.uniform(0, 90, 20)]
        predictions.append(build_predictions(rows))
    expected = evaluate_detections(ground_truths, predictions, CLASS_NAMES, confidence=0.4)
    points = []
    for curve in analyze_errors(ground_truths, predictions, 2, 0.9).curves.values():
        index = np.flatnonzero(curve.scores >= 0.4)[-1]
        points.append((curve.recall[index], curve.precision[index]))
    assert np.mean(points, axis=0) == pytest.approx([expected["R"], expected["P"]])


def test_mmdet_instances_keep_the_class_of_an_ignore_region():
    instances = parse_mmdet_instances(
        [
            dict(bbox=build_square(0), bbox_label=1, ignore_flag=0),
            dict(bbox=build_square(20), bbox_label=1, ignore_flag=1),
            dict(bbox=build_square(40), bbox_label=0, ignore_flag=1, any_class=True),
        ]
    )
    assert instances.boxes.tolist() == [build_square(0), build_square(20), build_square(40)]
    assert instances.labels.tolist() == [1, 1, ANY_CLASS]
    assert instances.is_ignored.tolist() == [False, True, True]


def test_registered_metric_matches_classes_by_name():
    metric = DetectionMetric(classes=["weed", "stone", "crop"])
    metric.dataset_meta = dict(classes=CLASS_NAMES)
    instances = [dict(bbox=build_square(20 * label), bbox_label=label, ignore_flag=0) for label in (0, 1)]
    # The crop is predicted as a stone, with crop as its second class. The weed is correct.
    pred_instances = dict(
        bboxes=torch.tensor([build_square(0), build_square(0), build_square(20)]).float(),
        labels=torch.tensor([1, 2, 0]),
        scores=torch.tensor([0.9, 0.8, 0.7]),
        is_top_class=torch.tensor([True, False, True]),
    )
    metric.process({}, [dict(instances=instances, pred_instances=pred_instances)])
    metrics = metric.evaluate(1)
    assert [metrics["AP/crop"], metrics["AP/weed"], metrics["R"]] == pytest.approx([0, 1, 0.5])
    assert metrics["multilabel/AP/crop"] == pytest.approx(1)
