"""E3: B5 with metadata in training."""

_base_ = "b5_gated_dwconv.py"
model = dict(head=dict(metadata=_base_.metadata))
