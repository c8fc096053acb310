"""Backbone table: RT-DETR on RepViT-M0.9."""

_base_ = "../../rtdetr/r18_cropandweed.py"
model = dict(
    backbone=dict(
        _delete_=True,
        type="mmpretrain.TIMMBackbone",
        model_name="repvit_m0_9",
        features_only=True,
        out_indices=(-3, -2, -1),
    ),
    neck=dict(in_channels=[96, 192, 384]),
)
