"""Ablation: the baseline with the MDBR head alone."""

_base_ = "mdbr_ranking.py"
model = dict(head=dict(losses=dict(ranking=None)))
