"""small with instance masks, for data that has outlines or mask images."""

_base_ = "small.py"

model = dict(bbox_head=dict(with_masks=True))
