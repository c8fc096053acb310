import math

import pytest
import timm
import torch
from mmpretrain.structures import DataSample

from agri_mm.errors import UserError
from agri_mm.registry import MODELS

CNN = dict(type="TimmBackbone", model_name="test_efficientnet", pretrained=False)
VIT = dict(type="TimmBackbone", model_name="test_vit", pretrained=False, img_size=32)


def build_regressor(backbone=CNN, channels=256, **options):
    torch.manual_seed(0)
    head = dict(type="LinearHead", in_channels=channels)
    return MODELS.build(dict(type="Regressor", backbone=backbone, head=head, **options)).eval()


def predict_scores(model, inputs):
    return torch.stack([sample.pred_score for sample in model(inputs, mode="predict")])


@pytest.fixture(autouse=True)
def isolated_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path / "cache"))


@pytest.mark.parametrize(("scaling", "expected"), [("range", [20, 0]), ("standard", [25, 1]), (None, [0.5, 0.5])])
def test_scaling_is_fitted_and_stored_in_state_dict(scaling, expected):
    fitted, loaded = (build_regressor(targets=["mass", "change"], scaling=scaling) for _ in range(2))
    fitted.fit(torch.tensor([[10.0, -2.0], [30.0, 2.0], [math.nan, math.nan]]))
    fitted.head.linear.weight.data.zero_()
    fitted.head.linear.bias.data.fill_(0.5)
    loaded.load_state_dict(fitted.state_dict())
    assert predict_scores(loaded, torch.rand(1, 3, 32, 32))[0].tolist() == pytest.approx(expected)


def test_only_a_target_with_negative_labels_is_predicted_below_zero():
    model = build_regressor(targets=["mass", "change"], scaling=None)
    model.fit(torch.tensor([[0.0, -1.0], [5.0, 1.0]]))
    model.head.linear.weight.data.zero_()
    model.head.linear.bias.data.fill_(-3)
    assert model(torch.rand(1, 3, 32, 32)).tolist() == [[0, -3]]


def test_a_float_label_reaches_the_loss_even_when_all_labels_are_equal():
    model = build_regressor()
    model.fit(torch.tensor([[12.0], [12.0]]))
    torch.nn.init.zeros_(model.head.linear.weight)
    torch.nn.init.zeros_(model.head.linear.bias)
    losses = model(torch.rand(1, 3, 32, 32), [DataSample().set_gt_score([12.7])], mode="loss")
    assert losses["loss_huber"].item() == pytest.approx(0.7**2 / 2)


@pytest.mark.parametrize(
    ("backbone", "channels"),
    [(VIT, 64), (dict(type="mmpretrain.ResNet", depth=18, base_channels=4, stem_channels=4), 32)],
)
def test_views_share_one_backbone(backbone, channels):
    left, right = torch.rand(2, 3, 3, 32, 32)
    single = build_regressor(backbone, channels)
    dual = build_regressor(backbone, channels, views=2)
    torch.testing.assert_close(dual(torch.cat([left, right], dim=3)), (single(left) + single(right)) / 2)


def test_test_time_flips_are_averaged_and_maps_are_unflipped(monkeypatch):
    baseline = build_regressor(VIT, 64)
    flip_model = build_regressor(VIT, 64, test_flips=["horizontal"])
    image = torch.rand(2, 3, 32, 32)
    torch.testing.assert_close(predict_scores(flip_model, image), (baseline(image) + baseline(image.flip(3))) / 2)

    model = build_regressor(views=2, test_flips=["horizontal", "vertical", "diagonal"])
    monkeypatch.setattr(model, "extract_feat", lambda inputs, fused: [inputs])
    monkeypatch.setattr(model.head, "predict", lambda maps, _: {"score": torch.ones(2, 1), "map": maps[0]})
    torch.testing.assert_close(model(image, mode="predict")[1].pred_map, image[1])


def test_depth_stem_is_the_channel_mean_of_the_pretrained_stem(tmp_path):
    pretrained_model = timm.create_model("test_efficientnet")
    timm.models._hub.save_for_hf(pretrained_model, tmp_path, safe_serialization=True)
    model = build_regressor({**CNN, "model_name": f"local-dir:{tmp_path}", "pretrained": True, "in_channels": 1})
    model.init_weights()
    torch.testing.assert_close(
        model.backbone.model.conv_stem.weight, pretrained_model.conv_stem.weight.mean(1, keepdim=True)
    )
    torch.testing.assert_close(model.backbone.model.conv_head.weight, pretrained_model.conv_head.weight)


def test_weights_that_cannot_be_loaded_are_an_error():
    model = build_regressor({**CNN, "model_name": "ghostnetv3_050", "pretrained": True})
    with pytest.raises(UserError, match="pretrained weights of ghostnetv3_050"):
        model.init_weights()


@pytest.mark.parametrize("registers", [0, 4])
def test_blocks_are_averaged_and_the_class_token_follows_each_patch(registers):
    backbone = build_regressor({**VIT, "reg_tokens": registers, "average_blocks": 2, "class_token": True}).backbone
    model = backbone.model
    images = torch.rand(2, 3, 32, 32)
    last_tokens = model.forward_features(images)
    (features,) = backbone(images)
    model.blocks = model.blocks[:-1]
    tokens = (last_tokens + model.forward_features(images)) / 2
    assert features.shape == (2, 128, 2, 2)
    torch.testing.assert_close(features[:, :, 1, 0], torch.cat([tokens[:, 1 + registers + 2], tokens[:, 0]], dim=1))


@pytest.mark.parametrize(
    ("backbone", "message"),
    [
        ({**CNN, "class_token": True}, "need a plain vision transformer"),
        ({**CNN, "average_blocks": 2}, "need a plain vision transformer"),
        ({**CNN, "model_name": "convit_tiny", "average_blocks": 2}, "need a plain vision transformer"),
        ({**VIT, "average_blocks": 7}, "test_vit has 6 blocks"),
    ],
)
def test_unsupported_token_options_are_rejected(backbone, message):
    with pytest.raises(UserError, match=message):
        build_regressor(backbone)


def test_feature_cache_key_includes_average_blocks():
    image = torch.rand(1, 3, 32, 32)
    frozen = {**VIT, "train_blocks": 0, "reuse": True}
    build_regressor(frozen).backbone(image)
    torch.testing.assert_close(
        *(build_regressor({**config, "average_blocks": 3}).backbone(image) for config in (frozen, VIT))
    )


@pytest.mark.parametrize(
    "backbone",
    [CNN, VIT, {**VIT, "checkpointing": True}, {**VIT, "average_blocks": 3, "class_token": True}],
    ids=["cnn", "vit", "checkpointed", "averaged"],
)
@pytest.mark.parametrize("train_blocks", [0, 1])
def test_cached_features_give_the_same_values_and_gradients(backbone, train_blocks):
    baseline, cached_backbone = (
        build_regressor({**backbone, "train_blocks": train_blocks, "reuse": reuse}).backbone for reuse in (False, True)
    )
    image_size = backbone.get("img_size", 128)
    images = torch.rand(3, 3, image_size, image_size)
    computed_batch_sizes = []
    first_layer = next(module for module in cached_backbone.model.blocks[0].modules() if not list(module.children()))
    first_layer.register_forward_hook(lambda _, inputs, output: computed_batch_sizes.append(len(output)))
    cached_backbone(images[1:])
    outputs = [model.train()(images)[0] for model in (baseline, cached_backbone)]
    assert computed_batch_sizes == [2, 1]
    torch.testing.assert_close(*outputs)
    if train_blocks:
        for output in outputs:
            output[:, 0].sum().backward()
        gradients = [
            [value.grad for value in model.parameters() if value.requires_grad] for model in (baseline, cached_backbone)
        ]
        torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-3)


def test_feature_cache_key_includes_weights():
    cached_backbone = build_regressor({**VIT, "train_blocks": 0, "reuse": True}).backbone
    other = MODELS.build(VIT).eval()
    image = torch.rand(1, 3, 32, 32)
    cached_backbone(image)
    cached_backbone.load_state_dict(other.state_dict())
    torch.testing.assert_close(cached_backbone(image), other(image))


def test_frozen_stages_count_from_the_stem():
    model = build_regressor({**CNN, "model_name": "test_resnet", "frozen_stages": 1}).backbone.model
    assert {name.split(".")[0] for name, value in model.named_parameters() if not value.requires_grad} == {
        "conv1",
        "bn1",
        "layer1",
    }


def test_bgr_bytes_become_normalised_rgb_with_depth_last():
    preprocessor = build_regressor(data_preprocessor=dict(mean=(10, 20, 123), std=(1, 2, 150))).data_preprocessor
    bgr = torch.tensor([48, 30, 20], dtype=torch.uint8).view(3, 1, 1).repeat(1, 2, 5)
    inputs = preprocessor(dict(inputs=[bgr], depth=[torch.full((2, 5), 0.6)]))["inputs"]
    torch.testing.assert_close(inputs, torch.tensor([10, 5, -0.5, 2]).view(1, 4, 1, 1).expand(1, 4, 2, 5))


def test_fit_resets_standardization_statistics():
    head = MODELS.build(dict(type="LinearHead", in_channels=1, standardise=True))
    head([torch.tensor([100.0, 200.0]).view(2, 1, 1, 1)])
    head.fit(torch.zeros(4, 1), [])
    for batch in ([1.0, 3.0], [5.0, 7.0]):
        head([torch.tensor(batch).view(2, 1, 1, 1)])
    assert head.norm.running_mean.item() == 4
