"""RGB only, for a CPU and a few hundred images: a frozen MobileNetV3-Small at 640 px and a ridge-regularized head."""

_base_ = "../_base_/regression.py"

model = dict(
    type="Regressor",
    backbone=dict(type="TimmBackbone", model_name="mobilenetv3_small_100.lamb_in1k", train_blocks=0, reuse=True),
    head=dict(type="LinearHead", in_channels=576, standardise=True, losses=dict(huber=dict(type="HuberLoss", delta=3))),
    scaling="standard",
    test_flips=["horizontal"],
)

photo = dict(size=640)
train_dataloader = dict(batch_size=32)
train_cfg = dict(max_epochs=40)
# On standardised features, SGD's weight decay is the penalty of a ridge regression.
optim_wrapper = dict(optimizer=dict(type="SGD", lr=2e-3, momentum=0.9, weight_decay=1.6))
param_scheduler = [dict(type="CosineAnnealingLR", convert_to_iter_based=True, T_max=40, end=40)]
randomness = dict(seed=42)
