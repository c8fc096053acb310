"""The paper's design at laptop size, to study or modify it without a GPU. nano.py converges several times faster."""

_base_ = "cropandweed.py"

source = dict(path=None)

model = dict(
    backbone=dict(
        spatial_channels=(8, 16, 32, 32),
        context_channels=(8, 16, 32, 64),
        context_depths=(1, 1),
        channels=(64, 96, 128),
        depths=(1, 1, 1),
        num_heads=2,
    ),
    neck=dict(in_channels=[64, 96, 128], channels=64, num_heads=4, ffn_channels=256, node=dict(expansion=0.5)),
    bbox_head=dict(
        num_queries=100,
        duplicate_iou=0.7,
        num_denoising=50,
        decoder=dict(in_channels=(64, 64, 64), channels=64, num_layers=2, num_heads=4, ffn_channels=256),
    ),
)

train_pipeline = _base_.train_pipeline
train_pipeline[2].update(scale=(384, 384))
train_pipeline[3].update(scale=(0.75, 1.25))
train_pipeline[4].update(saturation=0.4, value=0.3)
train_pipeline[5].update(prob=0.75, direction=["horizontal", "vertical", "diagonal"])
test_pipeline = _base_.test_pipeline
test_pipeline[1].update(scale=(384, 384))
train_dataloader = dict(num_workers=0, dataset=dict(pipeline=train_pipeline))
val_dataloader = test_dataloader = dict(num_workers=0, dataset=dict(pipeline=test_pipeline))

train_cfg = dict(max_epochs=100, val_interval=5)
optim_wrapper = dict(optimizer=dict(lr=1.5e-3))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.05, end=3, convert_to_iter_based=True),
    dict(type="CosineAnnealingLR", eta_min_ratio=0.02, begin=50, end=100, convert_to_iter_based=True),
]
custom_hooks = [dict(type="EMAHook", ema_type="mmdet.ExpMomentumEMA", momentum=0.005, gamma=500, update_buffers=True)]
