"""nano_detr's Bi-HMB and hybrid encoder in place of Slim-HMB and FPN."""

_base_ = "../../configs/rt_bmtr/nano.py"
model = dict(
    backbone=dict(
        _delete_=True,
        type="BiHMB",
        spatial_channels=(8, 16, 32, 32),
        context_channels=(8, 16, 32, 64),
        context_depths=(1, 1),
        channels=(64, 96, 128),
        depths=(1, 1, 1),
        num_heads=2,
    ),
    neck=dict(
        _delete_=True,
        type="HybridEncoder",
        in_channels=[64, 96, 128],
        channels=64,
        num_heads=4,
        ffn_channels=256,
        node=dict(type="RepNCSPELAN4", expansion=0.5),
    ),
    bbox_head=dict(in_channels=64),
)
