"""A detector and a recipe that train in minutes on a laptop CPU."""

_base_ = "../_base_/detection.py"

model = dict(
    type="agri_mm.RTDETR",
    data_preprocessor=dict(
        type="mmdet.DetDataPreprocessor", mean=[114] * 3, std=[64] * 3, bgr_to_rgb=True, pad_size_divisor=32
    ),
    backbone=dict(type="SlimHMB", stem_channels=32, channels=(48, 96, 128), depths=(1, 2, 1)),
    neck=dict(
        type="mmdet.FPN",
        in_channels=[48, 96, 128],
        out_channels=48,
        num_outs=3,
        norm_cfg=dict(type="BN"),
        act_cfg=dict(type="SiLU", inplace=True),
    ),
    bbox_head=dict(type="DenseHead", num_classes=9, in_channels=48, num_queries=150, duplicate_iou=0.6),
)

train_pipeline = [
    dict(type="mmdet.LoadAnnotations", with_bbox=True),
    dict(type="RandomLight"),
    dict(type="mmdet.PackDetInputs"),
]
# The input keeps the images' aspect ratio. Its area is from 384 x 384 to 768 x 768 pixels, chosen so that the median
# instance is 20 pixels across.
fit_input = dict(side=384, plant=20, largest=768)
test_pipeline = _base_.test_pipeline
test_pipeline[1].update(scale=(384, 384))
train_dataloader = dict(
    num_workers=0,
    dataset=dict(
        _delete_=True,
        type="PlantMosaicDataset",
        dataset=dict(type="DetectionDataset", pipeline=[dict(type="LoadImageFromFile")]),
        pipeline=train_pipeline,
        min_length=500,
    ),
)
val_dataloader = test_dataloader = dict(num_workers=0, dataset=dict(pipeline=test_pipeline))

train_cfg = dict(max_epochs=100, val_interval=20)
optim_wrapper = dict(optimizer=dict(type="MuonAdamW", lr=7e-3, weight_decay=0.03), clip_grad=dict(max_norm=5))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.05, end=3, convert_to_iter_based=True),
    dict(type="CosineAnnealingLR", eta_min_ratio=0.02, begin=50, end=100, convert_to_iter_based=True),
]
custom_hooks = []
