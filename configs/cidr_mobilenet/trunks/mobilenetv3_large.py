"""Two MobileNetV3-Large backbones, concatenated."""

_base_ = "../ablations/ranking.py"
model = dict(
    backbone=dict(model_name="mobilenetv3_large_100.ra_in1k"),
    depth_backbone=dict(model_name="mobilenetv3_large_100.ra_in1k"),
    head=dict(in_channels=2 * 960),
)
