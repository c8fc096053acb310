_base_ = "agri_mm::rt_bmtr/nano_detr.py"

_base_.train_dataloader.dataset.pipeline[2].update(scale=(96, 64))
_base_.val_dataloader.dataset.pipeline[1].update(scale=(96, 64))
model = dict(
    backbone=dict(spatial_channels=(4, 8, 8, 8), context_channels=(4, 4, 8, 8), channels=(16, 8, 8), num_heads=1),
    neck=dict(in_channels=[16, 8, 8], channels=16, num_heads=2, ffn_channels=16, node=dict(expansion=0.25)),
    bbox_head=dict(
        num_queries=12,
        num_denoising=12,
        decoder=dict(in_channels=(16, 16, 16), channels=16, num_layers=2, num_heads=2, ffn_channels=16),
    ),
)
train_cfg = dict(max_epochs=60, val_interval=30)
optim_wrapper = dict(optimizer=dict(lr=6e-3))
param_scheduler = [dict(type="CosineAnnealingLR", eta_min_ratio=0.1, end=60, convert_to_iter_based=True)]
custom_hooks = [dict(type="EMAHook", ema_type="mmdet.ExpMomentumEMA", momentum=0.05, gamma=20, update_buffers=True)]
