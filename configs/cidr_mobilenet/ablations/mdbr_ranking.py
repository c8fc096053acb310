"""Ablation: concatenation in place of CFIF."""

_base_ = "../chili.py"
model = dict(fusion=dict(_delete_=True, type="ConcatFusion"), head=dict(in_channels=1152))
