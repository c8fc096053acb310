"""Bi-HMB as an MMPretrain classifier of generated seedlings."""

_base_ = "../_base_/schedule.py"

default_scope = "mmpretrain"
model = dict(
    type="ImageClassifier",
    data_preprocessor=dict(mean=[128] * 3, std=[64] * 3, to_rgb=True),
    backbone=dict(
        type="agri_mm.BiHMB",
        spatial_channels=(8, 16, 32, 32),
        context_channels=(8, 16, 32, 64),
        channels=(64, 96, 128),
        depths=(1, 1, 1),
        out_indices=(2,),
    ),
    neck=dict(type="GlobalAveragePooling"),
    head=dict(type="LinearClsHead", in_channels=128, num_classes=2),
)

pipeline = [dict(type="LoadImageFromFile"), dict(type="Resize", scale=(64, 64)), dict(type="PackInputs")]
train_dataloader = dict(
    batch_size=16,
    persistent_workers=False,
    sampler=dict(type="DefaultSampler", shuffle=True),
    dataset=dict(type="CustomDataset", data_prefix="data/generated/seedlings/train", pipeline=pipeline),
)
val_dataloader = dict(
    batch_size=16,
    persistent_workers=False,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(type="CustomDataset", data_prefix="data/generated/seedlings/val", pipeline=pipeline),
)
val_evaluator = dict(type="Accuracy")
