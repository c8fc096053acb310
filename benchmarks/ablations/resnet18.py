"""An ImageNet ResNet-18 in place of Slim-HMB. It is downloaded."""

_base_ = "../../configs/rt_bmtr/nano.py"
model = dict(
    backbone=dict(_delete_=True, type="TimmBackbone", model_name="resnet18.a1_in1k", out_indices=(2, 3, 4)),
    neck=dict(in_channels=[128, 256, 512]),
)
optim_wrapper = dict(
    optimizer=dict(type="AdamW", lr=3e-3), paramwise_cfg=dict(custom_keys=dict(backbone=dict(lr_mult=0.2)))
)
