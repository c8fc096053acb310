"""The MDBR head and a GatedDWConv block on MMPretrain's ResNet, predicting the mass of generated plants."""

_base_ = "../_base_/schedule.py"

default_scope = "mmpretrain"
model = dict(
    type="agri_mm.Regressor",
    targets=["mass_g"],
    backbone=dict(type="mmpretrain.ResNet", depth=18, stem_channels=16, base_channels=16),
    fusion=dict(type="agri_mm.TokenFusion", block=dict(type="agri_mm.GatedDWConv", dim=128), depth=1),
    head=dict(type="agri_mm.MDBRHead", in_channels=128),
)
custom_hooks = [dict(type="agri_mm.FitLabelsHook")]

dataset = dict(
    type="agri_mm.RegressionDataset",
    source=dict(path="data/generated/plants/plants.csv", targets=["mass_g"]),
    split_file="data/generated/plants_split.csv",
    pipeline=[dict(type="agri_mm.LoadPhoto", size=(64, 64)), dict(type="agri_mm.PackRegressionInputs")],
)
train_dataloader = dict(
    batch_size=16,
    persistent_workers=False,
    sampler=dict(type="DefaultSampler", shuffle=True),
    dataset=dict(dataset, split="train"),
)
val_dataloader = dict(
    batch_size=16,
    persistent_workers=False,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(dataset, split="val"),
)
val_evaluator = dict(type="agri_mm.BiomassMetric", targets=["mass_g"])
