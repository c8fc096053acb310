"""The fallback ops, called through mmcv's own classes, against references that share no code with torchvision."""

import numpy as np
import pytest
import torch
from mmcv import ops
from mmcv.ops.multi_scale_deform_attn import MultiScaleDeformableAttnFunction
from mmdet.models.losses.focal_loss import py_sigmoid_focal_loss
from torch.nn import functional as F

from agri_mm.compat.mmcv_ops import uses_fallback_ops
from agri_mm.errors import UserError


@pytest.fixture(
    params=["cpu", pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU"))]
)
def device(request):
    with torch.device(request.param):
        yield request.param


def sample_bilinear(image, y, x):
    """Return the bilinear interpolation of (channels, height, width) at pixel (y, x), with zeros outside."""
    rows = (1 - (torch.arange(image.shape[1]) - y).abs()).clamp(min=0)
    columns = (1 - (torch.arange(image.shape[2]) - x).abs()).clamp(min=0)
    return torch.einsum("chw,h,w->c", image, rows, columns)


def assert_same_with_gradients(actual, reference, inputs):
    torch.testing.assert_close(actual, reference, atol=1e-4, rtol=1e-4)
    grad_output = torch.randn_like(actual)
    gradients = [torch.autograd.grad(result, inputs, grad_output) for result in (actual, reference)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("offset", [0, 1])
def test_nms(device, offset):
    corners = torch.rand(60, 2) * 20
    boxes = torch.cat([corners, corners + 2 + 8 * torch.rand(60, 2)], dim=1)
    scores = torch.rand(60)
    box_array = boxes.cpu().numpy()
    expected_indices = []

    def compute_iou(a, b):
        intersection = np.prod((np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]) + offset).clip(0))
        return intersection / (np.prod(a[2:] - a[:2] + offset) + np.prod(b[2:] - b[:2] + offset) - intersection)

    for index in scores.argsort(descending=True).tolist():
        if all(compute_iou(box_array[index], box_array[other]) <= 0.3 for other in expected_indices):
            expected_indices.append(index)
    assert ops.nms(boxes, scores, 0.3, offset=offset)[1].tolist() == expected_indices


def test_roi_align(device):
    feature_maps = torch.randn(2, 3, 9, 11, requires_grad=True)
    x0 = 3.0
    y0 = 2.0
    x1 = 17.0
    y1 = 13.0
    ys = [0.5 * (y0 + (y1 - y0) * (i + 0.5) / 4) - 0.5 for i in range(4)]
    xs = [0.5 * (x0 + (x1 - x0) * (i + 0.5) / 6) - 0.5 for i in range(6)]
    points = torch.stack([torch.stack([sample_bilinear(feature_maps[1], y, x) for x in xs], dim=1) for y in ys], dim=1)
    layer = ops.RoIAlign((2, 3), spatial_scale=0.5, sampling_ratio=2)
    assert_same_with_gradients(
        layer(feature_maps, torch.tensor([[1, x0, y0, x1, y1]])), F.avg_pool2d(points[None], 2), feature_maps
    )


@pytest.mark.parametrize("reduction", ["none", "sum", "mean"])
def test_focal_loss(device, reduction):
    if device == "cpu" and not uses_fallback_ops():
        pytest.skip("the compiled op is for CUDA only")
    logits = torch.randn(6, 3, requires_grad=True)
    target = torch.tensor([0, 3, 2, 3, 1, 2])
    expected = py_sigmoid_focal_loss(logits, F.one_hot(target, 4)[:, :3], gamma=1.5, alpha=0.3, reduction="none")
    expected = {"none": expected, "sum": expected.sum(), "mean": expected.sum() / 6}[reduction]
    assert_same_with_gradients(ops.SigmoidFocalLoss(1.5, 0.3, reduction=reduction)(logits, target), expected, logits)


@pytest.mark.parametrize("modulated", [False, True])
def test_deformable_convolution(device, modulated):
    x = torch.randn(1, 4, 5, 6, requires_grad=True)
    offset = torch.randn(1, 18, 3, 3, requires_grad=True)
    mask = torch.rand(1, 9, 3, 3) if modulated else torch.ones(1, 9, 3, 3)
    layer = (ops.ModulatedDeformConv2d if modulated else ops.DeformConv2d)(
        4, 2, 3, stride=2, padding=1, groups=2, bias=False
    )
    expected = torch.zeros(1, 2, 3, 3)
    for row, column, tap in np.ndindex(3, 3, 9):
        dy, dx = offset[0, 2 * tap : 2 * tap + 2, row, column]
        value = (
            sample_bilinear(x[0], 2 * row - 1 + tap // 3 + dy, 2 * column - 1 + tap % 3 + dx)
            * mask[0, tap, row, column]
        )
        expected[0, :, row, column] += (layer.weight[:, :, tap // 3, tap % 3] * value.view(2, 2)).sum(dim=1)
    actual = layer(x, offset, mask) if modulated else layer(x, offset)
    assert_same_with_gradients(actual, expected, (x, offset, layer.weight))


def test_deformable_attention(device):
    shapes = [(3, 4), (2, 2)]
    starts = [0, 12]
    value = torch.randn(1, 16, 2, 4, requires_grad=True)
    weights = torch.rand(1, 3, 2, 2, 2, requires_grad=True)
    locations = torch.rand(1, 3, 2, 2, 2, 2, requires_grad=True)
    expected = torch.zeros(1, 3, 2, 4)
    for query, head, level, point in np.ndindex(3, 2, 2, 2):
        (height, width) = shapes[level]
        (x, y) = locations[0, query, head, level, point]
        image = value[0, starts[level] : starts[level] + height * width, head].T.reshape(4, height, width)
        expected[0, query, head] += weights[0, query, head, level, point] * sample_bilinear(
            image, y * height - 0.5, x * width - 0.5
        )
    if device == "cpu" and not uses_fallback_ops():
        pytest.skip("the compiled op is for CUDA only")
    actual = MultiScaleDeformableAttnFunction.apply(
        value, torch.tensor(shapes), torch.tensor(starts), locations, weights, 64
    )
    assert_same_with_gradients(actual, expected.flatten(2), (value, locations, weights))


@pytest.mark.skipif(not uses_fallback_ops(), reason="mmcv is compiled")
def test_unsupported_op_error_names_the_op():
    with pytest.raises(UserError, match="box_iou_rotated needs a compiled mmcv"):
        ops.box_iou_rotated(torch.ones(1, 5), torch.ones(1, 5))
    with pytest.raises(UserError, match="pool_mode='max'"):
        ops.RoIAlign(2, pool_mode="max")(torch.ones(1, 1, 4, 4), torch.tensor([[0.0, 0, 0, 3, 3]]))
