"""B5, the paper's model and recipe: DINOv3-L on each half of the image, two GatedDWConv blocks, three heads."""

_base_ = "../_base_/csiro.py"

model = dict(
    views=2,
    backbone=dict(type="TimmBackbone", model_name="vit_large_patch16_dinov3.lvd1689m", checkpointing=True),
    fusion=dict(type="TokenFusion", block=dict(type="GatedDWConv", dim=1024), depth=2),
    head=dict(
        type="CompositionalHead",
        in_channels=1024,
        sums=_base_.sums,
        losses=dict(huber=dict(type="HuberLoss", delta=5.0, loss_weight=0.2)),  # SmoothL1 with beta 5
    ),
)

photo = dict(size=(512, 512))
train_pipeline = [
    dict(type="LoadPhoto"),
    dict(type="RandomFlipViews", horizontal=0.5, vertical=0.5, transpose=0.5),
    dict(type="RandomShiftScaleRotate", shift=0.1, scale=0.1, degrees=15, prob=0.5),
    dict(
        type="RandomApply",
        transforms=[
            dict(type="mmpretrain.ColorJitter", brightness=0.2, contrast=0.2, saturation=0.2, hue=0.1, backend="cv2")
        ],
        prob=0.3,
    ),
    dict(type="PackRegressionInputs"),
]
train_dataloader = dict(batch_size=8, dataset=dict(pipeline=train_pipeline))

optim_wrapper = dict(
    type="AmpOptimWrapper",
    optimizer=dict(type="AdamW", lr=5e-4, weight_decay=1e-2),
    paramwise_cfg=dict(custom_keys=dict(backbone=dict(lr_mult=0.02))),
    clip_grad=dict(max_norm=1.0),
)
param_scheduler = [
    dict(type="LinearLR", start_factor=0.01, end=5, convert_to_iter_based=True),
    dict(type="CosineAnnealingLR", begin=5, end=50, convert_to_iter_based=True),
]
regression = dict(select_on="inner")
train_cfg = dict(max_epochs=50, select="weighted_r2", rule="greater", patience=10)
