import colorsys

import cv2
import numpy as np
import pytest
from mmengine.dataset import Compose
from mmengine.registry import DefaultScope

from agri_mm.config.loading import load_config
from agri_mm.datasets.generated_field import draw_field
from agri_mm.datasets.transforms.boxes import RandomHSVGain, RandomLight


@pytest.mark.parametrize("config", ["rt_bmtr/cropandweed", "rt_bmtr/nano_detr"])
def test_boxes_follow_their_pixels_through_the_training_pipeline(config):
    steps = [step for step in load_config(config).train_dataloader.dataset.pipeline if step.type != "RandomHSVGain"]
    with DefaultScope.overwrite_default_scope("agri_mm"):
        pipeline = Compose(steps)
    rng = np.random.default_rng(0)
    outcomes = set()
    for seed in range(80):
        np.random.seed(seed)
        width, height = [(352, 608), (1920, 1088), (330, 470)][seed % 3]
        x0, y0 = int(rng.choice([0, width // 2])), int(rng.integers(height * 0.8))
        box = [x0, y0, x0 + width // 6, y0 + height // 6]
        image = np.zeros((height, width, 3), np.uint8)
        image[box[1] : box[3], box[0] : box[2], 2] = 255
        packed = pipeline(dict(img=image, instances=[dict(bbox=box, bbox_label=1, ignore_flag=0)]))
        sample = packed["data_samples"]
        is_red = (packed["inputs"][2] > 127) & (packed["inputs"][0] < 57)
        outcome = "labelled" if len(sample.gt_instances) else "ignored" if len(sample.ignored_instances) else "dropped"
        outcomes.add(outcome)
        x, y, w, h = cv2.boundingRect(is_red.numpy().astype(np.uint8))
        if outcome == "dropped":
            assert min(w, h) <= 1
        elif w:
            boxes = (sample.gt_instances if outcome == "labelled" else sample.ignored_instances).bboxes.tensor
            assert boxes[0].tolist() == pytest.approx([x, y, x + w, y + h], abs=1.3)
        else:
            assert outcome == "ignored"
    assert outcomes >= {"labelled", "ignored"}


def test_hsv_gains_multiply(monkeypatch):
    monkeypatch.setattr(np.random, "uniform", lambda low, high: np.array([0, -0.5, 0.25]))
    hue, saturation, value = colorsys.rgb_to_hsv(40, 160, 80)
    image = RandomHSVGain()(dict(img=np.array([[[80, 160, 40]]], np.uint8)))["img"]
    assert image[0, 0, ::-1] == pytest.approx(colorsys.hsv_to_rgb(hue, 0.5 * saturation, 1.25 * value), abs=2)


def test_light_scales_brightness_the_distance_from_grey_and_each_channel(monkeypatch):
    monkeypatch.setattr(np.random, "uniform", lambda low, high: np.array([1, -0.5, 0.1, 0, 0]))
    image = RandomLight()(dict(img=np.array([[[40, 80, 60], [200, 200, 200]]], np.uint8)))["img"]
    assert image.tolist() == [[[110, 140, 120], [255, 255, 255]]]


def test_generated_boxes_contain_the_green_pixels():
    image, boxes, _ = draw_field(np.random.default_rng(0), 200, 120)
    green = image[..., 1].astype(int) - image[..., 0] > 25
    for x0, y0, x1, y1 in boxes.astype(int):
        assert green[y0:y1, x0:x1].mean() > 0.15
    for x0, y0, x1, y1 in boxes.astype(int):
        green[max(y0 - 1, 0) : y1 + 1, max(x0 - 1, 0) : x1 + 1] = False
    assert not green.any()
