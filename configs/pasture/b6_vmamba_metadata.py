"""B6: B9 with metadata in training."""

_base_ = "b9_vmamba.py"
model = dict(head=dict(metadata=_base_.metadata))
