"""nano with a stem point for each instance."""

_base_ = "nano.py"

model = dict(bbox_head=dict(with_stems=True))
