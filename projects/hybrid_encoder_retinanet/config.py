"""The hybrid encoder with RepNCSPELAN4 nodes in place of RetinaNet's FPN."""

_base_ = "../_base_/small_retinanet.py"

model = dict(
    backbone=dict(out_indices=(1, 2, 3)),
    neck=dict(
        _delete_=True,
        type="agri_mm.HybridEncoder",
        in_channels=[32, 64, 128],
        channels=64,
        ffn_channels=256,
        node=dict(type="agri_mm.RepNCSPELAN4"),
    ),
    bbox_head=dict(anchor_generator=dict(strides=[8, 16, 32])),
)
