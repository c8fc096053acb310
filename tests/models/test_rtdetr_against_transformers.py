import pytest
import torch
from mmdet.structures.bbox import bbox_xyxy_to_cxcywh
from safetensors.torch import load_file
from transformers import RTDetrConfig, RTDetrForObjectDetection, RTDetrResNetConfig

from agri_mm.checkpoint.pretrained import read_hub_model
from agri_mm.checkpoint.schema import load_weights
from agri_mm.config.loading import load_config
from agri_mm.registry import MODELS

# The two implementations sample denoising noise differently, so its scale is negligible here.
NOISE_SCALE = 1e-7


@pytest.fixture(scope="module")
def model_pair(tmp_path_factory):
    torch.manual_seed(0)
    backbone_config = RTDetrResNetConfig(
        depths=[2] * 4, hidden_sizes=[64, 128, 256, 512], layer_type="basic", out_indices=[2, 3, 4]
    )
    config = RTDetrConfig(
        backbone_config=backbone_config,
        encoder_in_channels=[128, 256, 512],
        hidden_expansion=0.5,
        decoder_layers=3,
        num_labels=9,
        num_queries=40,
        freeze_backbone_batch_norms=False,
        label_noise_ratio=0.0,
        box_noise_scale=NOISE_SCALE,
    )
    reference_model = RTDetrForObjectDetection(config)
    with torch.no_grad():
        for name, weight in reference_model.named_parameters():
            if "denoising" not in name:
                weight.add_(0.02 * torch.randn_like(weight))
        # In RT-DETR the padding of the denoising labels is zero, but transformers initialises it at random.
        reference_model.model.denoising_class_embed.weight[-1] = 0
        for module in reference_model.modules():
            module.momentum = 1  # Without BN statistics, activations vanish and the queries' scores tie.
        reference_model.train()(torch.rand(4, 3, 96, 128))
    hub_directory = tmp_path_factory.mktemp("hub")
    reference_model.save_pretrained(hub_directory)
    options = {
        f"model.bbox_head.{key}": value
        for key, value in dict(num_queries=40, label_noise=0.0, box_noise=NOISE_SCALE).items()
    }
    model = MODELS.build(load_config("rtdetr/r18_cropandweed", options).model)
    load_weights(model, read_hub_model(str(hub_directory))[0], hub_directory)
    return model, reference_model


@pytest.mark.parametrize("shape", [(96, 160), (64, 448)], ids=["plain", "with anchors on the border"])
def test_logits_and_boxes_match_transformers(model_pair, shape):
    model, reference_model = (module.eval() for module in model_pair)
    images = torch.rand(2, 3, *shape)
    with torch.no_grad():
        (logits, boxes) = model(images)
        expected = reference_model(images)
    assert logits.std(dim=1).min() > 0.01
    torch.testing.assert_close(logits, expected.logits, atol=2e-4, rtol=1e-4)
    torch.testing.assert_close(boxes, expected.pred_boxes, atol=1e-4, rtol=1e-4)


def test_transformers_5_key_names_give_the_same_weights(model_pair, tmp_path):
    _, reference_model = model_pair
    for name, is_original in (("original", True), ("current", False)):
        reference_model.save_pretrained(tmp_path / name, save_original_format=is_original)
    assert any(".o_proj." in key for key in load_file(tmp_path / "current/model.safetensors"))
    actual, expected = (read_hub_model(str(tmp_path / name))[0] for name in ("current", "original"))
    torch.testing.assert_close(actual, expected, atol=0, rtol=0)


def test_loss_terms_match_transformers(model_pair, make_batch):
    model, reference_model = (module.train() for module in model_pair)
    images, samples = make_batch([5, 0, 2], class_count=9, shape=(96, 128))
    size = torch.tensor([128, 96, 128, 96])
    labels = [
        dict(class_labels=sample.gt_instances.labels, boxes=bbox_xyxy_to_cxcywh(sample.gt_instances.bboxes / size))
        for sample in samples
    ]
    with torch.no_grad():
        losses = model(images, samples, mode="loss")
        expected = reference_model(images, labels=labels).loss_dict
    stages = {
        "": "",
        "d0.": "_aux_0",
        "d1.": "_aux_1",
        "enc_": "_aux_2",
        "d0.dn_": "_dn_0",
        "d1.dn_": "_dn_1",
        "dn_": "_dn_2",
    }
    terms = {"loss_cls": "loss_vfl", "loss_bbox": "loss_bbox", "loss_iou": "loss_giou"}
    renamed = {terms[term] + stages[stage]: losses[stage + term].item() for stage in stages for term in terms}
    assert len(losses) == len(renamed)
    assert renamed == pytest.approx({name: value.item() for name, value in expected.items()}, rel=1e-3)
