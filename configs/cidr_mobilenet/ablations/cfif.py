"""Ablation: the baseline with CFIF alone."""

_base_ = "cfif_mdbr.py"
model = dict(head=dict(type="LinearHead"))
