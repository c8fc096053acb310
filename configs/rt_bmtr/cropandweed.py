"""RT-BMTR as published: Bi-HMB, RepNCSPELAN4 nodes and Inner-ShapeIoU. It is row 4 of the ablation."""

_base_ = "../_base_/cropandweed.py"

model = dict(
    type="agri_mm.RTDETR",
    data_preprocessor=dict(
        type="mmdet.DetDataPreprocessor", mean=[0, 0, 0], std=[255, 255, 255], bgr_to_rgb=True, pad_size_divisor=32
    ),
    backbone=dict(type="BiHMB"),
    neck=dict(type="HybridEncoder", in_channels=[256, 256, 512], node=dict(type="RepNCSPELAN4")),
    bbox_head=dict(
        type="RTDETRHead",
        num_classes=9,
        num_queries=300,
        loss_cls=dict(type="QueryVarifocalLoss", alpha=0.75, gamma=2.0, loss_weight=1.0),
        loss_bbox=dict(type="mmdet.L1Loss", loss_weight=5.0),
        loss_iou=dict(type="InnerShapeIoULoss", ratio=0.7, scale=0.0, loss_weight=2.0),
    ),
)
