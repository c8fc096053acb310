"""Two RepViT-M0.9 backbones, concatenated."""

_base_ = "../ablations/ranking.py"
model = dict(
    backbone=dict(model_name="repvit_m0_9.dist_300e_in1k"),
    depth_backbone=dict(model_name="repvit_m0_9.dist_300e_in1k"),
    head=dict(in_channels=2 * 384),
)
