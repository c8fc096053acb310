"""Any trait on a CPU: ridge regression, in closed form, on statistics of a frozen DINOv2-Small's last six blocks."""

_base_ = "../_base_/regression.py"

model = dict(
    type="Regressor",
    backbone=dict(
        type="TimmBackbone",
        model_name="vit_small_patch14_reg4_dinov2.lvd142m",
        dynamic_img_size=True,
        statistics_blocks=6,
        train_blocks=0,
        reuse=True,
    ),
    ridge=dict(),
)

# With turn=None, camera frames are rotated to one orientation, and crops of varying shape stay upright.
photo = dict(size=336, size_multiple=14, turn=None)
# Nothing is trained by gradient descent.
train_cfg = dict(max_epochs=1)
optim_wrapper = dict(optimizer=dict(type="SGD", lr=0))
