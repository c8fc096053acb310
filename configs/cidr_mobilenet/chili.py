"""CIDR-MobileNet with its paper's recipe: RGB and depth backbones, CFIF, the MDBR head and the ranking loss."""

_base_ = "../_base_/regression.py"

model = dict(
    type="Regressor",
    backbone=dict(type="TimmBackbone", model_name="mobilenetv3_small_100.lamb_in1k"),
    depth_backbone=dict(type="TimmBackbone", model_name="mobilenetv3_small_100.lamb_in1k", in_channels=1),
    fusion=dict(type="CFIF", channels=576),
    head=dict(
        type="MDBRHead",
        in_channels=576,
        losses=dict(
            huber=dict(type="HuberLoss", delta=1.0),
            ranking=dict(type="PairwiseRankingLoss", margin=0.1, loss_weight=0.3, start_epoch=10),
        ),
    ),
    scaling="range",
)

photo = dict(size=(224, 224))
regression = dict(folds=10)
train_dataloader = dict(batch_size=16)
train_cfg = dict(max_epochs=100)
optim_wrapper = dict(optimizer=dict(type="AdamW", lr=1e-4, weight_decay=1e-4))
randomness = dict(seed=42)
