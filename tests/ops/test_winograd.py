import random

import pytest
import torch

from agri_mm.models.layers.training_conv import TrainingConv2d
from agri_mm.ops.winograd import convolve_winograd


@pytest.mark.parametrize("seed", range(25))
def test_values_and_gradients_match_a_float64_convolution(seed, monkeypatch):
    rng = random.Random(seed)
    thread_count = rng.randint(1, 3)
    monkeypatch.setattr(torch, "get_num_threads", lambda: thread_count)
    in_channels, out_channels = rng.choices((16, 32, 48), k=2)
    memory_format = rng.choice([torch.channels_last, torch.contiguous_format])
    x = torch.randn(rng.randint(1, 3), in_channels, rng.randint(1, 14), rng.randint(1, 14))
    weight = torch.randn(out_channels, in_channels, 3, 3)
    inputs = [tensor.contiguous(memory_format=memory_format).requires_grad_() for tensor in (x, weight)]
    actual = convolve_winograd(*inputs)
    expected = torch.conv2d(*(tensor.double() for tensor in inputs), padding=1).float()
    grad_output = torch.randn_like(expected)
    results = [(y, *torch.autograd.grad(y, inputs, grad_output)) for y in (actual, expected)]
    torch.testing.assert_close(*results, atol=2e-3, rtol=0)  # The values are about 20.


def test_unsupported_tensors_are_refused():
    with pytest.raises(ValueError, match="does not support"):
        convolve_winograd(torch.ones(1, 16, 8, 8), torch.ones(16, 32, 3, 3))


def test_layer_uses_it_only_in_training():
    conv = TrainingConv2d(16, 16, 3, padding=1, bias=False)
    x = torch.randn(2, 16, 24, 24)
    actual = conv(x)
    expected = conv.eval()(x)
    assert "Winograd" in actual.grad_fn.name() and "Winograd" not in expected.grad_fn.name()
    torch.testing.assert_close(actual, expected, atol=1e-4, rtol=0)
