_base_ = "agri_mm::rt_bmtr/nano.py"

_base_.val_dataloader.dataset.pipeline[1].update(scale=(96, 64))
model = dict(
    backbone=dict(stem_channels=8, channels=(16, 16, 16), depths=(1, 1, 1)),
    neck=dict(in_channels=[16, 16, 16], out_channels=16),
    bbox_head=dict(in_channels=16, num_queries=20),
)
train_dataloader = dict(dataset=dict(min_length=0))
train_cfg = dict(max_epochs=40, val_interval=20)
param_scheduler = [dict(type="CosineAnnealingLR", eta_min_ratio=0.3, end=40, convert_to_iter_based=True)]
