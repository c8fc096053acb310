"""RT-DETR-R18, the baseline of RT-BMTR's paper. `--from PekingU/rtdetr_r18vd` starts it from COCO weights."""

_base_ = "../rt_bmtr/ablation/fair_control.py"
model = dict(
    backbone=dict(_delete_=True, type="ResNetVd", depth=18, out_indices=(1, 2, 3)),
    neck=dict(in_channels=[128, 256, 512]),
)
