"""Ablation row 3: RT-BMTR trained with GIoU in place of Inner-ShapeIoU."""

_base_ = "../cropandweed.py"
model = dict(bbox_head=dict(loss_iou=dict(_delete_=True, type="mmdet.GIoULoss", loss_weight=2.0)))
