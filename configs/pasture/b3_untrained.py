"""B3: DINOv2-B and ConvNeXt-B, blended, with untrained heads. It serves only as a lower bound."""

_base_ = "b1_median.py"

model = dict(
    views=2,
    head=dict(
        type="BlendHead",
        members=[
            dict(
                weight=0.55,
                backbone=dict(type="TimmBackbone", model_name="vit_base_patch14_dinov2.lvd142m"),
                head=dict(type="CompositionalHead", in_channels=768, sums=_base_.sums),
            ),
            dict(
                weight=0.45,
                backbone=dict(type="TimmBackbone", model_name="convnext_base.fb_in22k_ft_in1k"),
                head=dict(type="CompositionalHead", in_channels=1024, sums=_base_.sums),
            ),
        ],
    ),
)
photo = dict(size=(518, 518))
