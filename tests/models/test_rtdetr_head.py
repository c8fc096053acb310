import math

import pytest
import torch
from mmengine.structures import InstanceData

from agri_mm.config.loading import load_config
from agri_mm.models.layers.rtdetr_decoder import StagePredictions
from agri_mm.models.losses.inner_shape_iou import compute_inner_shape_iou_loss
from agri_mm.registry import MODELS


@pytest.fixture(params=["nano", "nano_detr"])
def detector(request):
    return MODELS.build(load_config(f"rt_bmtr/{request.param}", {"model.bbox_head.num_classes": 3}).model)


def test_inner_shape_iou_of_a_shifted_box():
    # Shrunk to 7 x 7 and 2 apart, they intersect in 5 x 7. The enclosing box is 12 x 10.
    loss = compute_inner_shape_iou_loss(torch.tensor([[2.0, 0, 12, 10]]), torch.tensor([[0.0, 0, 10, 10]]))
    assert loss.item() == pytest.approx(1 - 35 / 63 + 4 / 244)


def test_inner_shape_iou_weights_axes_by_target_shape():
    # The target is 30 x 10, so ww = 1.5 and hh = 0.5. The prediction is 15 x 10, with its centre off by (3, 2).
    loss = compute_inner_shape_iou_loss(
        torch.tensor([[10.5, 2, 25.5, 12]]), torch.tensor([[0.0, 0, 30, 10]]), ratio=1, scale=1
    )
    distance = (0.5 * 3**2 + 1.5 * 2**2) / (30**2 + 12**2)
    assert loss.item() == pytest.approx(1 - 120 / 330 + distance + 0.5 * (1 - math.exp(-0.5 * 0.5)) ** 4)


def test_inner_shape_iou_takes_mmdetections_arguments():
    loss = MODELS.build(dict(type="InnerShapeIoULoss", loss_weight=2.0))
    pred = torch.tensor([[2.0, 0, 12, 10], [0, 0, 0, 0]], requires_grad=True)
    target = torch.tensor([[0.0, 0, 10, 10], [0, 0, 0, 0]])
    value = loss(pred, target, weight=torch.tensor([[1.0] * 4, [0.0] * 4]), avg_factor=4)
    value.backward()
    assert value.item() == pytest.approx(2 * (1 - 35 / 63 + 4 / 244) / 4)
    assert pred.grad.isfinite().all()
    assert loss(pred[:0], target[:0]).item() == 0


def test_batch_without_instances_gives_finite_gradients_for_all_parameters(detector, make_batch):
    losses = detector(*make_batch([0, 0], 3), mode="loss")
    sum(losses.values()).backward()
    assert losses["loss_cls"] > 0 and losses["loss_iou"] == 0
    assert all(weight.grad is not None and weight.grad.isfinite().all() for weight in detector.parameters())


def test_queries_in_an_ignore_region_have_zero_loss(detector, make_batch):
    images, samples = make_batch([0], 3)
    baseline_loss = detector(images, samples, mode="loss")["loss_cls"]
    samples[0].ignored_instances = InstanceData(bboxes=torch.tensor([[0.0, 0, 64, 128], [5, 5, 5, 5]]))
    assert 0.2 * baseline_loss < detector(images, samples, mode="loss")["loss_cls"] < 0.8 * baseline_loss
    samples[0].ignored_instances = InstanceData(bboxes=torch.tensor([[0.0, 0, 128, 128]]))
    assert detector(images, samples, mode="loss")["loss_cls"] == 0


def test_a_step_under_autocast_is_finite(detector, make_batch):
    with torch.autocast("cpu", torch.bfloat16):
        loss = sum(detector(*make_batch([2, 1], 3, (64, 64)), mode="loss").values())
    loss.backward()
    assert loss.dtype == torch.float32
    assert all(weight.grad.isfinite().all() for weight in detector.parameters())


def test_predictions_are_rescaled_and_mark_one_top_class_per_query(detector, make_batch, monkeypatch):
    _, samples = make_batch([0], 3, (64, 128))
    samples[0].set_metainfo(dict(ori_shape=(32, 512), scale_factor=(0.25, 2.0)))
    head_output = torch.tensor([[[1.0, 2, -9]]]), torch.tensor([[[0.5, 0.75, 0.25, 1.0]]])
    monkeypatch.setattr(detector.bbox_head, "forward", lambda feature_maps: head_output)
    (predictions,) = detector.bbox_head.predict([], samples, rescale=True)
    assert predictions.bboxes[0].tolist() == [192, 8, 320, 32]
    assert predictions.labels.tolist() == [1, 0, 2]
    assert predictions.is_top_class.tolist() == [True, False, False]


def test_predicted_scores_are_differentiable(detector, make_batch, monkeypatch):
    _, samples = make_batch([0], 3)
    logits = torch.tensor([[[-1.0, -2, -3], [-4, 0, -5]]], requires_grad=True)
    monkeypatch.setattr(detector.bbox_head, "forward", lambda feature_maps: (logits, torch.full((1, 2, 4), 0.5)))
    (predictions,) = detector.bbox_head.predict([], samples)
    predictions.scores[0].backward()
    assert logits.grad.tolist() == [[[0, 0, 0], [0, 0.25, 0]]]


@pytest.mark.parametrize("detector", ["nano_detr"], indirect=True)
def test_duplicate_suppression_is_class_agnostic(detector, monkeypatch):
    # The second overlaps the first with IoU 9/11, and the third overlaps either by under 1/3.
    boxes = torch.tensor([[0.5, 0.5, 0.2, 0.2], [0.52, 0.5, 0.2, 0.2], [0.64, 0.5, 0.2, 0.2]])
    head_output = StagePredictions(torch.tensor([[1.0, 0], [0, 2], [-1, -1]])[None, None], boxes[None, None])
    monkeypatch.setattr(detector.bbox_head.decoder, "forward", lambda feature_maps: (None, head_output))
    assert (detector.bbox_head([])[0][0].sigmoid().amax(dim=1) > 0.01).tolist() == [False, True, True]
