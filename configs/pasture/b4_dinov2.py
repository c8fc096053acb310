"""B4: DINOv2-L in place of DINOv3-L."""

_base_ = "b5_gated_dwconv.py"
model = dict(backbone=dict(model_name="vit_large_patch14_dinov2.lvd142m"))
photo = dict(size=(518, 518))
