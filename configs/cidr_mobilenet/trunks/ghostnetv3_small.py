"""Two GhostNetV3 x0.5 backbones, concatenated. No weights are published for this size: it starts from scratch."""

_base_ = "../ablations/ranking.py"
model = dict(
    backbone=dict(model_name="ghostnetv3_050", pretrained=False),
    depth_backbone=dict(model_name="ghostnetv3_050", pretrained=False),
    head=dict(in_channels=2 * 480),
)
