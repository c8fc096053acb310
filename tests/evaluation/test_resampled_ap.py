import numpy as np
import pytest

from agri_mm.evaluation.functional.detection import evaluate_detections
from agri_mm.evaluation.functional.resampled_ap import ResampledAP
from agri_mm.structures.instances import Instances

CLASS_NAMES = ["crop", "weed", "absent"]


def generate_ground_truth(rng):
    count = rng.integers(0, 6)
    corners = rng.uniform(0, 80, (count, 2))
    boxes = np.hstack([corners, corners + 20])
    return Instances(boxes=boxes, labels=rng.integers(0, 2, count), is_ignored=rng.random(count) < 0.2)


def generate_predictions(rng, ground_truth):
    """Return two noisy boxes for each instance: one of its class, and one of a random class."""
    count = len(ground_truth)
    boxes = np.tile(ground_truth.boxes, (2, 1)) + rng.normal(0, 2, (2 * count, 4))
    labels = np.append(ground_truth.labels, rng.integers(0, 3, count))
    return Instances(boxes=boxes, labels=labels, scores=rng.random(2 * count))


@pytest.mark.parametrize("seed", range(4))
def test_resampled_ap_equals_pycocotools_on_the_repeated_images(seed):
    rng = np.random.default_rng(seed)
    ground_truths = [generate_ground_truth(rng) for _ in range(12)]
    predictions = [generate_predictions(rng, ground_truth) for ground_truth in ground_truths]
    indices = rng.integers(12, size=12)
    metrics = evaluate_detections(
        [ground_truths[index] for index in indices], [predictions[index] for index in indices], CLASS_NAMES
    )
    expected = {name: metrics[name] for name in ("AP", "AP50", "AP75", "AP/crop", "AP/weed")}
    assert ResampledAP(ground_truths, predictions, CLASS_NAMES)(indices) == pytest.approx(expected)
