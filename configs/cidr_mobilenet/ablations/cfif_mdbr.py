"""Ablation: no ranking loss."""

_base_ = "../chili.py"
model = dict(head=dict(losses=dict(ranking=None)))
