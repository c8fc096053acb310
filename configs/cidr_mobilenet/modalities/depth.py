"""The baseline on depth alone."""

_base_ = "dual.py"
model = dict(backbone=None, fusion=None, head=dict(in_channels=576))
