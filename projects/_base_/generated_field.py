"""The generated detection dataset, loaded and evaluated by agri_mm inside an MMDetection config."""

_base_ = "schedule.py"

default_scope = "mmdet"
source = dict(path="data/generated/field")

train_dataloader = dict(
    batch_size=4,
    sampler=dict(type="DefaultSampler", shuffle=True),
    dataset=dict(
        type="agri_mm.DetectionDataset",
        source=source,
        split="train",
        pipeline=[
            dict(type="agri_mm.LoadImageFromFile"),
            dict(type="LoadAnnotations", with_bbox=True),
            dict(type="Resize", scale=(192, 192), keep_ratio=True),
            dict(type="RandomFlip", prob=0.5),
            dict(type="PackDetInputs"),
        ],
    ),
)
val_dataloader = dict(
    batch_size=4,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(
        type="agri_mm.DetectionDataset",
        source=source,
        split="val",
        pipeline=[
            dict(type="agri_mm.LoadImageFromFile"),
            dict(type="Resize", scale=(192, 192), keep_ratio=True),
            dict(
                type="PackDetInputs",
                meta_keys=("img_id", "img_path", "ori_shape", "img_shape", "scale_factor", "instances"),
            ),
        ],
    ),
)
val_evaluator = dict(type="agri_mm.DetectionMetric")
test_dataloader = val_dataloader
test_evaluator = val_evaluator
test_cfg = dict()
