"""E4: no fusion."""

_base_ = "b5_gated_dwconv.py"
model = dict(fusion=dict(block=dict(type="Identity")))
