"""Ablation: one Linear layer in place of the MDBR head."""

_base_ = "../chili.py"
model = dict(head=dict(type="LinearHead"))
