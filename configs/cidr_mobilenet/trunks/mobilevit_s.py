"""Two MobileViT-S backbones, concatenated. Their weights expect pixels in [0, 1]."""

_base_ = "../ablations/ranking.py"
model = dict(
    backbone=dict(model_name="mobilevit_s.cvnets_in1k"),
    depth_backbone=dict(model_name="mobilevit_s.cvnets_in1k"),
    head=dict(in_channels=2 * 640),
    data_preprocessor=dict(mean=(0, 0, 0), std=(255, 255, 255)),
)
