"""B8: E1 with metadata in training."""

_base_ = "e1_bidir_mamba.py"
model = dict(head=dict(metadata=_base_.metadata))
