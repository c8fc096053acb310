"""Ablation row 1: RT-DETR-R18."""

_base_ = "../../rtdetr/r18_cropandweed.py"
