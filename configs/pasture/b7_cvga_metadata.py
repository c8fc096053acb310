"""B7: E2 with metadata in training."""

_base_ = "e2_cvga.py"
model = dict(head=dict(metadata=_base_.metadata))
