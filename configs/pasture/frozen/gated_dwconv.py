"""The paper's fusion and heads sized for two CPU cores: a frozen DINOv2-Small, and 4 x 4 tokens per view."""

_base_ = "../laptop.py"

model = dict(
    views=2,
    test_flips=["horizontal"],
    backbone=dict(
        _delete_=True,
        type="TimmBackbone",
        model_name="vit_small_patch14_dinov2.lvd142m",
        dynamic_img_size=True,
        train_blocks=0,
        reuse=True,
    ),
    fusion=dict(type="TokenFusion", block=dict(type="GatedDWConv", dim=384), depth=2, grid=4),
    head=dict(
        _delete_=True,
        type="CompositionalHead",
        in_channels=384,
        sums=_base_.sums,
        losses=dict(huber=dict(type="HuberLoss", delta=5.0, loss_weight=0.2)),
    ),
)
photo = dict(size=(224, 224))
train_pipeline = [dict(type="LoadPhoto"), dict(type="RandomFlipViews"), dict(type="PackRegressionInputs")]
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))
optim_wrapper = dict(optimizer=dict(lr=5e-4, weight_decay=1e-2))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.1, end=1, convert_to_iter_based=True),
    dict(type="CosineAnnealingLR", begin=1, end=12, convert_to_iter_based=True),
]
train_cfg = dict(max_epochs=12)
