"""E2: two cross-view gated attention blocks."""

_base_ = "b5_gated_dwconv.py"
model = dict(fusion=dict(block=dict(type="CVGA")))
