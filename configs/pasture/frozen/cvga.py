"""CVGA fusion on the frozen backbone."""

_base_ = "gated_dwconv.py"
model = dict(fusion=dict(block=dict(type="CVGA")))
