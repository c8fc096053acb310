"""Not in the paper: Bi-HMB under row 1's neck, so that only the backbone differs from RT-DETR-R18."""

_base_ = "2_bi_hmb.py"
model = dict(neck=dict(node=dict(expansion=0.5)))
