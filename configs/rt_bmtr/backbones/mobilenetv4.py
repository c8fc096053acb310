"""Backbone table: RT-DETR on MobileNetV4-Conv-Small."""

_base_ = "../../rtdetr/r18_cropandweed.py"
model = dict(
    backbone=dict(
        _delete_=True,
        type="mmpretrain.TIMMBackbone",
        model_name="mobilenetv4_conv_small",
        features_only=True,
        out_indices=(-3, -2, -1),
    ),
    neck=dict(in_channels=[64, 96, 960]),
)
