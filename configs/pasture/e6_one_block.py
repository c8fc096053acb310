"""E6: one GatedDWConv block."""

_base_ = "b5_gated_dwconv.py"
model = dict(fusion=dict(depth=1))
