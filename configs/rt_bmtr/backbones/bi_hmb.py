"""Backbone table: Bi-HMB, the same model as row 2 of the ablation."""

_base_ = "../ablation/2_bi_hmb.py"
