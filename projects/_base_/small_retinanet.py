"""MMDetection's RetinaNet, with fewer channels and smaller anchors, trained from scratch."""

_base_ = ["mmdet::_base_/models/retinanet_r50_fpn.py", "generated_field.py"]

model = dict(
    backbone=dict(depth=18, base_channels=16, stem_channels=16, frozen_stages=-1, norm_eval=False, init_cfg=None),
    neck=dict(in_channels=[16, 32, 64, 128], out_channels=64),
    bbox_head=dict(
        num_classes=2, in_channels=64, feat_channels=64, stacked_convs=2, anchor_generator=dict(octave_base_scale=2)
    ),
)
