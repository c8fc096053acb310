"""The baseline on RGB alone."""

_base_ = "dual.py"
model = dict(depth_backbone=None, fusion=None, head=dict(in_channels=576))
