"""Bi-HMB under Faster R-CNN with FPN. It has three levels from stride 8, where ResNet has four from stride 4."""

_base_ = ["mmdet::_base_/models/faster-rcnn_r50_fpn.py", "../_base_/generated_field.py"]

model = dict(
    backbone=dict(
        _delete_=True,
        type="agri_mm.BiHMB",
        spatial_channels=(8, 16, 32, 32),
        context_channels=(8, 16, 32, 64),
        channels=(64, 96, 128),
        depths=(1, 1, 1),
    ),
    neck=dict(in_channels=[64, 96, 128], out_channels=32, num_outs=3),
    rpn_head=dict(in_channels=32, feat_channels=32, anchor_generator=dict(scales=[2], strides=[8, 16, 32])),
    roi_head=dict(
        bbox_roi_extractor=dict(out_channels=32, featmap_strides=[8, 16, 32]),
        bbox_head=dict(in_channels=32, fc_out_channels=128, num_classes=2),
    ),
    train_cfg=dict(rcnn=dict(sampler=dict(num=64))),
    test_cfg=dict(rpn=dict(max_per_img=100)),
)
