"""Two ShuffleNetV2 x1.0 backbones from torchvision, concatenated."""

_base_ = "../ablations/ranking.py"
model = dict(
    backbone=dict(_delete_=True, type="ShuffleNetBackbone"),
    depth_backbone=dict(_delete_=True, type="ShuffleNetBackbone", in_channels=1),
    head=dict(in_channels=2 * 1024),
)
