"""B2: EfficientNet-B3 on the whole image, with five unconstrained outputs."""

_base_ = "b5_gated_dwconv.py"

model = dict(
    views=1,
    backbone=dict(model_name="efficientnet_b3.ra2_in1k", checkpointing=False),
    fusion=None,
    head=dict(_delete_=True, type="MLPHead", in_channels=1536, losses=_base_.model.head.losses),
)
photo = dict(size=(384, 384))
