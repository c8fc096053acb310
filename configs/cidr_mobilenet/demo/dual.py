"""For `agri-mm demo biomass`: CFIF, the MDBR head and the ranking loss on two tiny backbones, from scratch."""

_base_ = "../chili.py"

trunk = dict(
    _delete_=True,
    type="mmpretrain.ResNet",
    depth=18,
    base_channels=8,
    stem_channels=8,
    num_stages=2,
    strides=(2, 2),
    dilations=(1, 1),
    out_indices=(1,),
)
model = dict(
    backbone=trunk,
    depth_backbone=dict(trunk, in_channels=1),
    fusion=dict(channels=16),
    head=dict(in_channels=16, hidden=16),
)
photo = dict(size=(48, 48))
regression = dict(folds=5)
train_pipeline = [
    dict(type="LoadPhoto"),
    dict(type="RandomFlipViews", vertical=0.5, transpose=0.5),
    dict(type="PackRegressionInputs"),
]
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))
train_cfg = dict(max_epochs=15)
optim_wrapper = dict(optimizer=dict(lr=5e-3))
param_scheduler = [dict(type="CosineAnnealingLR", convert_to_iter_based=True, T_max=15, end=15)]
