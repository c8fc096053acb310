"""Backbone table: RT-DETR on ConvNeXt V2 Atto."""

_base_ = "../../rtdetr/r18_cropandweed.py"
model = dict(
    backbone=dict(
        _delete_=True,
        type="mmpretrain.TIMMBackbone",
        model_name="convnextv2_atto",
        features_only=True,
        out_indices=(-3, -2, -1),
    ),
    neck=dict(in_channels=[80, 160, 320]),
)
