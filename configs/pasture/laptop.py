"""For a CPU and a few hundred images: a frozen DINOv2-Small with cached tokens, a density head and a ridge."""

_base_ = "../_base_/csiro.py"

model = dict(
    backbone=dict(
        type="TimmBackbone",
        # The release with registers, whose class token is a better image-level feature.
        model_name="vit_small_patch14_reg4_dinov2.lvd142m",
        dynamic_img_size=True,
        average_blocks=3,
        class_token=True,
        statistics_blocks=6,
        train_blocks=0,
        reuse=True,
    ),
    head=dict(
        type="DensityHead",
        in_channels=2 * 384,
        sums=_base_.sums,
        exponent=2,
        mix=True,
        penalty=225,
        mean_mass=45,  # CSIRO's mean, in grams. The penalty and the loss are tuned for that scale.
        losses=dict(root=dict(type="CompressedLoss", scale="sqrt1p", loss=dict(type="HuberLoss", delta=5.0))),
    ),
    ridge=dict(penalties=[0.2]),
    test_flips=["horizontal"],
)

# One view of the whole image scores as well as two halves at 448 px, with little over half the tokens.
photo = dict(size=(672, 336))
# Horizontal flips only, so that each image has two sets of cached tokens. Four flips score no better.
train_pipeline = [dict(type="LoadPhoto"), dict(type="RandomFlipViews"), dict(type="PackRegressionInputs")]
train_dataloader = dict(batch_size=8, dataset=dict(pipeline=train_pipeline))
optim_wrapper = dict(optimizer=dict(type="AdamW", lr=1e-3, weight_decay=0.05), clip_grad=dict(max_norm=1.0))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.03, end=1, convert_to_iter_based=True),
    dict(type="CosineAnnealingLR", begin=1, end=7, convert_to_iter_based=True),
]
# The penalty makes the optimum unique and near, so that 30 epochs score the same.
train_cfg = dict(max_epochs=7)
