"""Ablation: the baseline with the ranking loss alone."""

_base_ = "mdbr_ranking.py"
model = dict(head=dict(type="LinearHead"))
