"""The demo's model without depth."""

_base_ = "dual.py"
model = dict(depth_backbone=None, fusion=None)
