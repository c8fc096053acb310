import pytest
import torch
from torch.nn import functional as F

from agri_mm.models.layers.mamba import Mamba
from agri_mm.registry import MODELS

PARAMETER_COUNTS = dict(GatedDWConv=2_107_392, CVGA=5_250_048, FullMamba=6_668_288, BidirMamba=8_773_632, Identity=0)


def build_block(name, dim=16):
    return MODELS.build(dict(type=name, dim=dim)).eval()


def find_affected_tokens(name, token_index, length=12):
    """Return the indices of the output tokens that depend on the input token at `token_index`."""
    model = build_block(name).double()
    tokens = torch.randn(1, length, 16, dtype=torch.float64)
    changed = tokens.clone()
    changed[0, token_index] = torch.randn(16)
    return set((model(changed) - model(tokens)).abs().amax(2)[0].gt(1e-13).nonzero().flatten().tolist())


@pytest.mark.parametrize("name", PARAMETER_COUNTS)
def test_published_parameter_counts(name):
    with torch.device("meta"):
        assert sum(parameter.numel() for parameter in build_block(name, 1024).parameters()) == PARAMETER_COUNTS[name]


def test_mamba_equals_transformers_mixer():
    from transformers.models.mamba.modeling_mamba import MambaConfig, MambaMixer

    reference = MambaMixer(MambaConfig(hidden_size=40, num_hidden_layers=1), 0).eval()
    mamba = Mamba(40)
    for parameter in reference.parameters():
        parameter.data += 0.2 * torch.randn_like(parameter)
    names = [name for name, _ in mamba.named_parameters()]
    mamba.load_state_dict({name: reference.get_parameter(name.removeprefix("ssm.")) for name in names})
    assert len(names) == len(list(reference.parameters()))

    tokens = torch.randn(2, 37, 40, requires_grad=True)
    grad_output = torch.randn(2, 37, 40)
    actual = mamba(tokens)
    expected = reference(tokens)
    torch.testing.assert_close(actual, expected, rtol=1e-4, atol=1e-4 * expected.abs().max().item())
    weights = [reference.get_parameter(name.removeprefix("ssm.")) for name in names]
    gradients = torch.autograd.grad(actual, [tokens, *mamba.parameters()], grad_output)
    for actual_gradient, expected_gradient in zip(
        gradients, torch.autograd.grad(expected, [tokens, *weights], grad_output), strict=True
    ):
        torch.testing.assert_close(
            actual_gradient, expected_gradient, rtol=1e-4, atol=1e-5 * expected_gradient.abs().max().item()
        )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("GatedDWConv", {2, 3, 4, 5, 6}),
        ("CVGA", {4, *range(6, 12)}),
        ("FullMamba", set(range(4, 12))),
        ("BidirMamba", set(range(12))),
        ("Identity", {4}),
    ],
)
def test_receptive_field(name, expected):
    assert find_affected_tokens(name, 4) == expected


def test_gated_convolution_matches_hand_computed_values():
    model = build_block("GatedDWConv", dim=2)
    for parameter in (*model.gate.parameters(), *model.depthwise.parameters(), model.project.bias):
        parameter.data.zero_()
    model.depthwise.weight.data[..., 1] = 4  # the token before
    model.project.weight.data = torch.eye(2)
    # Normalised, the first token is (-1, 1); the gate halves it, and the convolution passes four times that on.
    actual = model(torch.tensor([[[1.0, 5.0], [7.0, 3.0]]]))
    torch.testing.assert_close(actual, torch.tensor([[[1.0, 5.0], [5.0, 5.0]]]))


def test_cross_view_attention_matches_masked_torch_attention():
    model = build_block("CVGA")
    tokens = torch.randn(2, 6, 16)
    attention = torch.nn.MultiheadAttention(16, 8, batch_first=True)
    attention.in_proj_weight = model.qkv.weight
    attention.in_proj_bias = model.qkv.bias
    attention.out_proj = model.project
    x = F.layer_norm(tokens, (16,))
    x = x * model.gate(x).sigmoid()
    same_view_mask = torch.block_diag(torch.ones(3, 3), torch.ones(3, 3)).bool()
    torch.testing.assert_close(model(tokens), tokens + attention(x, x, x, attn_mask=same_view_mask)[0])


def test_bidirectional_mamba_is_equivariant_to_reversal():
    model = build_block("BidirMamba")
    tokens = torch.randn(2, 9, 16)
    model.depthwise.weight.data += model.depthwise.weight.data.flip(2)
    torch.testing.assert_close(model(tokens.flip(1)).flip(1), model(tokens))


@pytest.mark.parametrize("name", PARAMETER_COUNTS)
def test_maps_are_fused_as_left_rows_then_right_rows(name):
    fusion = MODELS.build(dict(type="TokenFusion", block=dict(type=name, dim=16), depth=3)).eval()
    feature_maps = torch.randn(2, 2, 16, 3, 5).unbind()

    def flatten_views(views):
        return torch.cat([view.flatten(2).mT for view in views], dim=1)

    assert len(fusion.blocks) == 3
    torch.testing.assert_close(flatten_views(fusion(*feature_maps)), fusion.blocks(flatten_views(feature_maps)))
    with torch.autocast("cpu", torch.bfloat16):
        torch.testing.assert_close(
            flatten_views(fusion(*feature_maps)), fusion.blocks(flatten_views(feature_maps)), atol=0.1, rtol=0.1
        )


def test_a_smaller_grid_averages_tokens():
    fusion = MODELS.build(dict(type="TokenFusion", block=dict(type="Identity"), grid=2))
    (pooled,) = fusion(torch.arange(16.0).view(1, 1, 4, 4))
    assert pooled.flatten().tolist() == [2.5, 4.5, 10.5, 12.5]
