"""One contract for every registered component. A new model component needs an entry in EXAMPLES."""

import copy
import pickle

import pytest
import torch
from mmengine import registry as root
from mmengine.registry import DefaultScope
from torch import nn
from torch.utils._pytree import tree_leaves

from agri_mm import registry
from agri_mm.config.loading import load_config
from agri_mm.config.traversal import to_builtin_types
from agri_mm.config.validation import validate_stored_config

NANO = load_config("rt_bmtr/nano_detr").model.to_dict()
GENERATOR = torch.Generator().manual_seed(0)
IMAGE, MAP, TOKENS, SCORES = (
    torch.rand(2, *shape, generator=GENERATOR) for shape in [(3, 64, 64), (16, 4, 6), (6, 16), (1,)]
)
LEVELS = [torch.rand(2, 16, side, side, generator=GENERATOR) for side in (8, 4, 2)]
BOXES = torch.tensor([[0.0, 0, 4, 4], [1, 2, 5, 9]])
DECODER = dict(in_channels=[16] * 3, channels=16, ffn_channels=16, num_heads=2)
LINEAR = dict(type="LinearHead", in_channels=16)

BACKBONES = {
    "BiHMB": NANO["backbone"],
    "ResNetVd": dict(base_channels=8, stem_channels=8),
    "ShuffleNetBackbone": dict(pretrained=False),
    "SlimHMB": {},
    "TimmBackbone": dict(model_name="test_resnet", pretrained=False),
    "VMamba": dict(dim=16, depths=(1, 1, 1, 1)),
}
# name -> (arguments, inputs)
EXAMPLES = {
    **{name: (arguments, [IMAGE]) for name, arguments in BACKBONES.items()},
    **dict.fromkeys(
        ["ADown", "CMV", "CSP", "DSFM", "RepC3", "RepNCSPELAN4"], (dict(in_channels=16, out_channels=32), [MAP])
    ),
    **dict.fromkeys(["AIFI", "RepConv"], (dict(channels=16), [MAP])),
    **dict.fromkeys(["BidirMamba", "CVGA", "FullMamba", "GatedDWConv", "Identity"], (dict(dim=16), [TOKENS])),
    **dict.fromkeys(
        ["CompositionalHead", "DensityHead", "LinearHead", "MDBRHead", "MLPHead"], (dict(in_channels=16), [[MAP]])
    ),
    **dict.fromkeys(["CompressedLoss", "HuberLoss"], ({}, [SCORES, SCORES.flip(0)])),
    "PairwiseRankingLoss": (dict(start_epoch=0), [SCORES, SCORES.flip(0)]),
    "BlendHead": (
        dict(
            members=[
                dict(
                    backbone=dict(BACKBONES["TimmBackbone"], type="TimmBackbone"),
                    head=dict(type="LinearHead", in_channels=96),
                    weight=1.0,
                )
            ]
        ),
        [[IMAGE]],
    ),
    "CFIF": (dict(channels=16), [MAP, MAP.flip(0)]),
    "ConcatFusion": ({}, [MAP, MAP]),
    "DenseHead": (dict(num_classes=2, in_channels=16), [LEVELS]),
    "HybridEncoder": (dict(in_channels=[16] * 3, channels=16), [LEVELS]),
    "InnerShapeIoULoss": ({}, [BOXES, BOXES.flip(0)]),
    "MambaVisionUnit": (dict(dim=16), [MAP]),
    "MedianHead": ({}, [[MAP]]),
    "QueryVarifocalLoss": ({}, [SCORES, SCORES, SCORES > 0.5]),
    "RTDETR": (NANO, [IMAGE]),
    "RTDETRDecoder": (dict(DECODER, num_classes=2), [LEVELS]),
    "RTDETRHead": (dict(num_classes=2, decoder=DECODER), [LEVELS]),
    "RegressionPreprocessor": ({}, [dict(inputs=list((255 * IMAGE).byte()))]),
    "Regressor": (dict(backbone=dict(BACKBONES["VMamba"], type="VMamba", out_indices=(0,)), head=LINEAR), [IMAGE]),
    "TokenFusion": (dict(block=dict(type="GatedDWConv", dim=16)), [MAP, MAP]),
}


def get_registered_components(component_registry):
    component_registry.import_from_location()
    return {
        name: component
        for name, component in component_registry.module_dict.items()
        if not component.__module__.startswith("tests")
    }


def build_component(name, scope="agri_mm", **changes):
    with DefaultScope.overwrite_default_scope(scope):
        model = root.MODELS.build({**copy.deepcopy(EXAMPLES[name][0]), **changes, "type": f"agri_mm.{name}"})
        getattr(model, "init_weights", lambda: None)()
    return model


def compute_outputs(model, name):
    torch.manual_seed(0)
    return [leaf for leaf in tree_leaves(model(*copy.deepcopy(EXAMPLES[name][1]))) if isinstance(leaf, torch.Tensor)]


@pytest.mark.parametrize("registry_name", ["MODELS", "DATASETS", "TRANSFORMS", "METRICS", "HOOKS", "OPTIMIZERS"])
def test_every_component_is_documented_and_found_from_other_scopes(registry_name):
    from mmdet import registry as mmdet
    from mmpretrain import registry as mmpretrain

    for name, component in get_registered_components(getattr(registry, registry_name)).items():
        assert component.__doc__, name
        assert all(
            getattr(library, registry_name).get(f"agri_mm.{name}") is component for library in (mmdet, mmpretrain)
        )


@pytest.mark.parametrize("name", sorted(get_registered_components(registry.MODELS)))
def test_model_component_contract(name):
    """It builds in any scope from a storable config, has finite gradients, and its state dict restores it."""
    validate_stored_config(to_builtin_types({**EXAMPLES[name][0], "type": name}), name)
    model = build_component(name, "mmdet")
    results = compute_outputs(model.train(), name)
    assert results
    assert all(result.isfinite().all() for result in results)
    if any(weight.requires_grad for weight in model.parameters()):
        sum(result.square().sum() for result in results).backward()
        gradients = [weight.grad for weight in model.parameters() if weight.grad is not None]
        assert any(gradient.any() for gradient in gradients)
        assert all(gradient.isfinite().all() for gradient in gradients)

    restored = build_component(name, "mmpretrain")
    restored.load_state_dict(pickle.loads(pickle.dumps(model.state_dict())))
    expected = compute_outputs(model.eval(), name)
    torch.testing.assert_close(compute_outputs(restored.eval(), name), expected)
    torch.testing.assert_close(compute_outputs(copy.deepcopy(model), name), expected)


@pytest.mark.parametrize("name", BACKBONES)
def test_backbone_supports_mmdetection_options(name, tmp_path):
    fine, coarse = compute_outputs(build_component(name, out_indices=(1, 2)), name)
    assert fine.shape[-1] == 2 * coarse.shape[-1]

    def count_trainable_parameters(**options):
        return sum(
            weight.numel() for weight in build_component(name, **options).train().parameters() if weight.requires_grad
        )

    assert (
        count_trainable_parameters(frozen_stages=-1)
        > count_trainable_parameters(frozen_stages=1)
        > count_trainable_parameters(frozen_stages=2)
        > 0
    )
    assert not any(
        module.training
        for module in build_component(name, norm_eval=True).train().modules()
        if isinstance(module, nn.BatchNorm2d)
    )

    weights = {key: value + 1 for key, value in build_component(name).state_dict().items()}
    torch.save(weights, tmp_path / "weights.pth")
    loaded = build_component(name, init_cfg=dict(type="Pretrained", checkpoint=str(tmp_path / "weights.pth")))
    torch.testing.assert_close(dict(loaded.state_dict()), weights)


def test_backbone_examples_cover_every_backbone():
    assert set(BACKBONES) == {
        name
        for name, component in get_registered_components(registry.MODELS).items()
        if ".backbones." in component.__module__
    }
