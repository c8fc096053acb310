"""E7: four GatedDWConv blocks."""

_base_ = "b5_gated_dwconv.py"
model = dict(fusion=dict(depth=4))
