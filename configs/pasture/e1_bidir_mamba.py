"""E1: two BidirMamba blocks."""

_base_ = "b5_gated_dwconv.py"
model = dict(fusion=dict(block=dict(type="BidirMamba")))
