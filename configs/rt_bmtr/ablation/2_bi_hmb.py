"""Ablation row 2: Bi-HMB under RepC3 nodes, which the published counts show to be twice as wide as row 1's."""

_base_ = "3_rep.py"
model = dict(neck=dict(node=dict(type="RepC3", expansion=1.0)))
