"""Two EfficientNet-B0 backbones, concatenated."""

_base_ = "../ablations/ranking.py"
model = dict(
    backbone=dict(model_name="efficientnet_b0.ra_in1k"),
    depth_backbone=dict(model_name="efficientnet_b0.ra_in1k"),
    head=dict(in_channels=2 * 1280),
)
