import pytest
import torch
from torch.nn import functional as F

from agri_mm.errors import UserError
from agri_mm.registry import MODELS

SMALL_CONFIG = dict(type="VMamba", dim=8, depths=(1, 2))


def generate_official_weights():
    """Return random weights for SMALL_CONFIG, with the names and shapes of the authors' checkpoints."""
    shapes = {"classifier.head.weight": (10, 16), "classifier.head.bias": (10,)}

    def add_layer(name, *shape):
        shapes.update({f"{name}.weight": shape, f"{name}.bias": shape[:1]})

    add_layer("patch_embed.0", 4, 3, 3, 3)
    add_layer("patch_embed.2", 4)
    add_layer("patch_embed.5", 8, 4, 3, 3)
    add_layer("patch_embed.7", 8)
    add_layer("layers.0.downsample.1", 16, 8, 3, 3)
    add_layer("layers.0.downsample.3", 16)
    add_layer("classifier.norm", 16)
    for name, dim in ("layers.0.blocks.0", 8), ("layers.1.blocks.0", 16), ("layers.1.blocks.1", 16):
        add_layer(f"{name}.norm", dim)
        add_layer(f"{name}.norm2", dim)
        add_layer(f"{name}.op.out_norm", 2 * dim)
        add_layer(f"{name}.mlp.fc1", 4 * dim, dim)
        add_layer(f"{name}.mlp.fc2", dim, 4 * dim)
        scan_shapes = dict(x_proj_weight=(4, 3, 2 * dim), dt_projs_weight=(4, 2 * dim, 1), dt_projs_bias=(4, 2 * dim))
        scan_shapes |= {"A_logs": (8 * dim, 1), "Ds": (8 * dim,), "conv2d.weight": (2 * dim, 1, 3, 3)}
        scan_shapes |= {"in_proj.weight": (2 * dim, dim, 1, 1), "out_proj.weight": (dim, 2 * dim)}
        shapes |= {f"{name}.op.{key}": shape for key, shape in scan_shapes.items()}
    return {name: 0.5 * torch.randn(shape) for name, shape in shapes.items()}


def compute_reference_features(weights, image):
    """Evaluate the paper's equations on one (3, H, W) image, one pixel at a time, with official-format weights."""

    def apply_conv(x, name, stride=1, groups=1):
        weight = weights[f"{name}.weight"]
        weight = weight[..., None, None] if weight.ndim == 2 else weight
        return F.conv2d(x, weight, weights.get(f"{name}.bias"), stride, weight.shape[2] // 2, groups=groups)

    def apply_norm(x, name):
        return F.layer_norm(x.movedim(0, 2), x.shape[:1], weights[f"{name}.weight"], weights[f"{name}.bias"]).movedim(
            2, 0
        )

    def apply_scan(x, name):
        rows = [(i, j) for i in range(x.shape[1]) for j in range(x.shape[2])]
        columns = sorted(rows, key=lambda pixel: pixel[::-1])
        y = torch.zeros_like(x)
        for k, path in enumerate([rows, columns, rows[::-1], columns[::-1]]):
            A = -weights[f"{name}.A_logs"].view(4, -1)[k].exp()
            D = weights[f"{name}.Ds"].view(4, -1)[k]
            h = 0
            for i, j in path:
                u = x[:, i, j]
                step, B, C = weights[f"{name}.x_proj_weight"][k] @ u
                delta = F.softplus(
                    weights[f"{name}.dt_projs_weight"][k, :, 0] * step + weights[f"{name}.dt_projs_bias"][k]
                )
                h = (delta * A).exp() * h + delta * B * u
                y[:, i, j] += C * h + D * u
        return y

    def apply_block(x, name):
        y = apply_conv(apply_norm(x, f"{name}.norm"), f"{name}.op.in_proj")
        y = apply_scan(F.silu(apply_conv(y, f"{name}.op.conv2d", groups=len(y))), f"{name}.op")
        x = x + apply_conv(apply_norm(y, f"{name}.op.out_norm"), f"{name}.op.out_proj")
        return x + apply_conv(F.gelu(apply_conv(apply_norm(x, f"{name}.norm2"), f"{name}.mlp.fc1")), f"{name}.mlp.fc2")

    x = F.gelu(apply_norm(apply_conv(image, "patch_embed.0", 2), "patch_embed.2"))
    x = apply_block(apply_norm(apply_conv(x, "patch_embed.5", 2), "patch_embed.7"), "layers.0.blocks.0")
    x = apply_norm(apply_conv(x, "layers.0.downsample.1", 2), "layers.0.downsample.3")
    return apply_norm(apply_block(apply_block(x, "layers.1.blocks.0"), "layers.1.blocks.1"), "classifier.norm")


def load_backbone(path, **options):
    model = MODELS.build(SMALL_CONFIG | dict(pretrained=str(path), **options))
    model.init_weights()
    return model


def test_published_parameter_counts():
    with torch.device("meta"):
        model = MODELS.build(dict(type="VMamba"))
    counts = [
        sum(parameter.numel() for parameter in module.parameters())
        for module in (model, *(stage[0] for stage in model.stages))
    ]
    assert counts == [87_532_800, 222_080, 870_144, 3_444_224, 13_704_192]


def convert_to_single_file_format(weights):
    """The authors' single-file model has a grouped linear layer for each of the two stacked projections."""
    weights = dict(weights)
    for key in [key for key in weights if key.endswith(("x_proj_weight", "dt_projs_weight"))]:
        weights[key.replace("_weight", ".weight")] = weights.pop(key).flatten(0, 1)
    return weights


@pytest.mark.parametrize("convert_format", [dict, convert_to_single_file_format])
def test_official_checkpoint_matches_reference_implementation(tmp_path, convert_format):
    weights = generate_official_weights()
    images = torch.randn(2, 3, 22, 37)
    torch.save({"model": convert_format(weights)}, tmp_path / "vssm.pth")
    (features,) = load_backbone(tmp_path / "vssm.pth")(images)
    torch.testing.assert_close(features[1], compute_reference_features(weights, images[1]), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("options", [dict(depths=(1, 1)), dict(depths=(2, 2)), dict(state=2)])
def test_checkpoint_with_other_shapes_is_rejected(tmp_path, options):
    torch.save(generate_official_weights(), tmp_path / "vssm.pth")
    with pytest.raises(UserError, match="does not match this VMamba"):
        load_backbone(tmp_path / "vssm.pth", **options)


def test_missing_weights_are_an_error(tmp_path):
    with pytest.raises(UserError, match=r"absent\.pth"):
        load_backbone(tmp_path / "absent.pth")


def test_checkpointing_preserves_gradients():
    model = MODELS.build(SMALL_CONFIG | dict(out_indices=(0, 1)))
    images = torch.randn(2, 3, 16, 24)
    gradients = []
    for model.checkpointing in False, True:
        fine, coarse = model(images)
        gradients.append(torch.autograd.grad(coarse.pow(3).sum(), list(model.parameters())))
    assert (fine.shape, coarse.shape) == ((2, 8, 4, 6), (2, 16, 2, 3))
    torch.testing.assert_close(*gradients)
