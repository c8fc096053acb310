"""Two TinyViT-5M backbones, concatenated."""

_base_ = "../ablations/ranking.py"
model = dict(
    backbone=dict(model_name="tiny_vit_5m_224.dist_in22k_ft_in1k"),
    depth_backbone=dict(model_name="tiny_vit_5m_224.dist_in22k_ft_in1k"),
    head=dict(in_channels=2 * 320),
)
