"""RT-BMTR with a stem point for each instance. CropAndWeed labels them, but the paper does not use them."""

_base_ = "cropandweed.py"

model = dict(bbox_head=dict(with_stems=True))
