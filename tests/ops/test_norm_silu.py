import copy
import random

import pytest
import torch

from agri_mm.models.layers import conv


@pytest.mark.parametrize("seed", range(10))
def test_fused_layer_matches_torch_in_float64(seed, monkeypatch):
    monkeypatch.setattr(conv, "_MIN_FUSED_ELEMENTS", 0)
    rng = random.Random(seed)
    thread_count = rng.randint(1, 3)
    monkeypatch.setattr(torch, "get_num_threads", lambda: thread_count)
    layer = conv.Conv(8, rng.choice([16, 48])).to(
        memory_format=rng.choice([torch.channels_last, torch.contiguous_format])
    )
    layer.bn.momentum = rng.choice([0.1, None])
    torch.nn.init.normal_(layer.bn.weight, std=rng.choice([1, 60]))
    torch.nn.init.normal_(layer.bn.bias)
    x = torch.randn(rng.randint(1, 3), 8, rng.randint(2, 9), rng.randint(2, 9)) + rng.choice([0, 30])
    grad_output = torch.randn(len(x), layer.bn.num_features, *x.shape[2:])
    results = []
    for module, inputs in (copy.deepcopy(layer).double(), x.double()), (layer, x):
        y = module(inputs.requires_grad_())
        gradients = torch.autograd.grad(y, [inputs, *module.bn.parameters()], grad_output.to(y.dtype))
        results.append([y, *gradients, *module.buffers()])
    assert "NormSiLU" in y.grad_fn.name()
    for expected, actual in zip(*results, strict=True):
        assert (actual - expected).abs().max() <= 2e-4 * expected.abs().max()
