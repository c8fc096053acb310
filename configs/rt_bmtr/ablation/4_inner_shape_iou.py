"""Ablation row 4: the complete RT-BMTR."""

_base_ = "../cropandweed.py"
