"""Base config of the regressors. Training sets the data, the targets and values derived from the training images."""

_base_ = "default_runtime.py"

regression = dict(
    targets=[],  # predicted when --target is not given and the table has them
    units={},  # by target, where its name does not end in one, as "Fresh weight (g)" and "Dry_Total_g" do
    group=None,  # the column that groups images for splitting, when --group is not given and the table has it
    stratify=None,  # the target whose quintiles the folds balance; the first by default
    depth_column="depth",  # the column with the path of each image's sensor depth map
    folds=5,
    # The data that selects the best epoch. None keeps the last epoch. "inner" holds out some training images.
    # "held_out" uses the evaluation images, which biases scores upward; the results then carry a warning.
    select_on=None,
    scores=[],  # additional metrics, from the METRICS registry
    sections=[],  # additional sections of report.html, from the REPORTERS registry
    outputs=[],  # additional files that `predict` writes, from the REPORTERS registry
)

# Passed to LoadPhoto. `size` is (width, height), or n for n x n pixels at the training images' aspect ratio, with
# each side a multiple of `size_multiple`, which is 32 unless it is set.
photo = dict(size=(224, 224))
# Estimates depth for a model with a depth backbone, unless the data has maps from a sensor. A hub name or a directory.
depth_model = "depth-anything/Depth-Anything-V2-Small-hf"

train_pipeline = [dict(type="LoadPhoto"), dict(type="RandomFlipViews"), dict(type="PackRegressionInputs")]
test_pipeline = [dict(type="LoadPhoto"), dict(type="PackRegressionInputs")]

train_dataloader = dict(
    batch_size=16,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=True),
    dataset=dict(type="RegressionDataset", pipeline=train_pipeline),
)
val_dataloader = dict(
    batch_size=8,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(type="RegressionDataset", pipeline=test_pipeline),
)
val_evaluator = dict(type="BiomassMetric")
val_cfg = dict()

# `select`, `rule` and `patience` apply when `regression.select_on` is set.
train_cfg = dict(by_epoch=True, max_epochs=100, select="nmae", rule="less")
