import copy

import pytest
import torch
from torch import nn

from agri_mm.config.loading import get_config_directory, load_config
from agri_mm.models.layers.conv import RepConv, fuse
from agri_mm.models.layers.training_conv import TrainingConv2d
from agri_mm.registry import MODELS

CONFIG_NAMES = sorted(
    path.relative_to(get_config_directory()).with_suffix("").as_posix()
    for family in ("rt_bmtr", "rtdetr")
    for path in (get_config_directory() / family).rglob("*.py")
)
# DINO selects its queries from the image's tokens, and the tests' images have 128.
OPTIONS_BY_NAME = {"rt_bmtr/comparison/dino": {"model.num_queries": 20}}


def build_model(name):
    model = MODELS.build(load_config(name, OPTIONS_BY_NAME.get(name)).model)
    model.init_weights()
    return model


def count_gflops(model):
    """Count twice the multiply-adds of Conv and Linear module calls at 640 px, as the paper counts them."""
    flop_counts = []

    def record_flops(module, inputs, output):
        flop_counts.append(2 * output.numel() * module.weight[0].numel())

    for module in model.modules():
        if isinstance(module, nn.Conv1d | nn.Conv2d | nn.Linear):
            module.register_forward_hook(record_flops)
    with torch.no_grad():
        model(torch.zeros(1, 3, 640, 640))
    return sum(flop_counts) / 1e9


def randomize_weights(model, batch):
    """Randomize BN and the zero-initialized layers, so that an incorrect fusion changes the outputs."""
    with torch.no_grad():
        for module in model.modules():
            if isinstance(module, nn.BatchNorm2d):
                module.momentum = 1
                module.weight.uniform_(0.5, 1.5)
                module.bias.normal_(0, 0.1)
            elif isinstance(module, nn.Linear) and not module.weight.any():
                module.weight.normal_(0, 0.02)
        model.train()(batch)  # Without BN statistics, activations vanish and the queries' scores tie.
    return model.eval()


@pytest.mark.parametrize(
    ("name", "expected_million_parameters", "expected_gflops"),
    [
        ("rtdetr/r18_cropandweed", 19.88, 56.97),
        ("rt_bmtr/ablation/2_bi_hmb", 21.05, 90.07),
        ("rt_bmtr/cropandweed", 13.95, 54.60),
        ("rt_bmtr/ablation/fair_control", 15.35, 61.56),
        ("rt_bmtr/backbones/repvit", 13.31, 36.36),
        ("rt_bmtr/backbones/convnextv2", 11.99, 31.90),
        ("rt_bmtr/backbones/mobilenetv4", 10.01, 26.01),
    ],
)
def test_fused_size_is_the_published_one_and_outputs_are_unchanged(name, expected_million_parameters, expected_gflops):
    model = randomize_weights(build_model(name), torch.rand(4, 3, 96, 128))
    fused = fuse(copy.deepcopy(model))
    images = torch.rand(1, 3, 96, 128)
    with torch.no_grad():
        torch.testing.assert_close(fused.extract_feat(images), model.extract_feat(images), atol=1e-3, rtol=1e-3)
        # Near ties may order the queries differently.
        for actual, expected in zip(fused(images), model(images), strict=True):
            torch.testing.assert_close(actual.sort(dim=1).values, expected.sort(dim=1).values, atol=1e-3, rtol=1e-3)
    million_parameters = sum(parameter.numel() for parameter in fused.parameters()) / 1e6
    assert million_parameters == pytest.approx(expected_million_parameters, rel=0.01)
    assert count_gflops(fused) == pytest.approx(expected_gflops, rel=0.01)


def test_fusing_nano_removes_batch_norm_and_preserves_features():
    model = randomize_weights(build_model("rt_bmtr/nano"), torch.rand(4, 3, 96, 128))
    images = torch.rand(1, 3, 96, 128)
    fused = fuse(copy.deepcopy(model))
    assert not any(isinstance(module, nn.BatchNorm2d) for module in fused.modules())
    torch.testing.assert_close(fused.extract_feat(images), model.extract_feat(images), atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("stride", [1, 2])
def test_per_image_weight_gradient_matches_torch(stride, monkeypatch):
    monkeypatch.setattr("agri_mm.models.layers.training_conv._MAX_UNFOLDED_ELEMENTS", 0)
    conv = TrainingConv2d(4, 6, 3, stride, 1).to(memory_format=torch.channels_last)
    x = torch.randn(3, 4, 9, 8).contiguous(memory_format=torch.channels_last).requires_grad_()
    actual = conv(x)
    expected = torch.conv2d(x, conv.weight, conv.bias, stride, 1)
    assert type(actual.grad_fn) is not type(expected.grad_fn)
    grad_output = torch.randn_like(expected)
    gradients = (torch.autograd.grad(y, (x, conv.weight), grad_output) for y in (actual, expected))
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_bi_hmb_components_have_published_parameter_counts():
    backbone = fuse(MODELS.build(dict(type="BiHMB")))
    components = [backbone.paths.spatial, backbone.paths.context, *backbone.stages]
    sizes = [sum(parameter.numel() for parameter in component.parameters()) for component in components]
    assert sizes == [157_184, 922_048, 754_688, 1_027_584, 3_763_200]


@pytest.mark.parametrize("identity", [False, True])
def test_rep_conv_merges_into_one_convolution(identity):
    block = randomize_weights(RepConv(6, identity), torch.rand(2, 6, 5, 7))
    x = torch.randn(2, 6, 5, 7)
    merged = fuse(copy.deepcopy(block))
    assert [tuple(parameter.shape) for parameter in merged.parameters()] == [(6, 6, 3, 3), (6,)]
    torch.testing.assert_close(merged(x), block(x))


@pytest.mark.parametrize("name", CONFIG_NAMES)
def test_every_config_gives_finite_gradients_for_all_parameters(name, make_batch):
    model = build_model(name)
    images, samples = make_batch([3, 1], class_count=9, shape=(64, 96))
    loss, _ = model.parse_losses(model(images, samples, mode="loss"))
    loss.backward()
    assert [
        key for key, weight in model.named_parameters() if weight.grad is None or not weight.grad.isfinite().all()
    ] == []


def test_bi_hmb_supports_mmdetection_backbone_options():
    options = dict(load_config("rt_bmtr/nano_detr").model.backbone, out_indices=(0, 2), frozen_stages=1, norm_eval=True)
    backbone = MODELS.build(options).train()
    assert [tuple(level.shape[1:]) for level in backbone(torch.zeros(1, 3, 64, 96))] == [(64, 8, 12), (128, 2, 3)]
    trainable_prefixes = {key[:8] for key, weight in backbone.named_parameters() if weight.requires_grad}
    assert trainable_prefixes == {"stages.1", "stages.2"}
    assert not any(module.training for module in backbone.modules() if isinstance(module, nn.BatchNorm2d))
