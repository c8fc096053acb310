"""RT-BMTR's recipe. The paper states AdamW, 300 epochs, batch 4 and 640 x 640; the rest is RT-DETR's usual practice."""

_base_ = "default_runtime.py"

source = dict(path=None)

train_pipeline = [
    dict(type="LoadImageFromFile"),
    dict(type="mmdet.LoadAnnotations", with_bbox=True),
    dict(type="mmdet.Resize", scale=(640, 640), keep_ratio=False),
    dict(type="RandomScaleShift", scale=(0.5, 1.5), shift=0.1),
    dict(type="RandomHSVGain", hue=0.015, saturation=0.7, value=0.4),
    dict(type="mmdet.RandomFlip", prob=0.5),
    dict(type="mmdet.PackDetInputs"),
]
test_pipeline = [
    dict(type="LoadImageFromFile"),
    dict(type="mmdet.Resize", scale=(640, 640), keep_ratio=False),
    dict(
        type="mmdet.PackDetInputs",
        meta_keys=("img_id", "img_path", "ori_shape", "img_shape", "scale_factor", "instances"),
    ),
]
# The commands complete the dataset configs from `source`.
train_dataloader = dict(
    batch_size=4,
    num_workers=2,
    sampler=dict(type="DefaultSampler", shuffle=True),
    dataset=dict(type="DetectionDataset", pipeline=train_pipeline),
)
val_dataloader = dict(
    batch_size=4,
    num_workers=2,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(type="agri_mm.DetectionDataset", source=dict(path=""), split="val", pipeline=test_pipeline),
)
test_dataloader = val_dataloader
val_evaluator = dict(type="DetectionMetric")
val_cfg = dict()
visualizer = dict(type="mmdet.DetLocalVisualizer")

train_cfg = dict(by_epoch=True, max_epochs=300, val_interval=1)
optim_wrapper = dict(
    type="OptimWrapper",
    optimizer=dict(type="AdamW", lr=1e-4, weight_decay=1e-4, fused=True),
    paramwise_cfg=dict(norm_decay_mult=0, bias_decay_mult=0, flat_decay_mult=0),
    clip_grad=dict(max_norm=0.1, foreach=True),
)
param_scheduler = [dict(type="LinearLR", start_factor=0.001, by_epoch=False, end=2000)]
custom_hooks = [dict(type="EMAHook", ema_type="mmdet.ExpMomentumEMA", momentum=1e-4, gamma=2000, update_buffers=True)]
auto_scale_lr = dict(enable=False, base_batch_size=4)
