"""E8: E4 with metadata in training."""

_base_ = "e4_identity.py"
model = dict(head=dict(metadata=_base_.metadata))
