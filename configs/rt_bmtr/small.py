"""nano's recipe with a wider and deeper network, for a GPU or for hours on a CPU."""

_base_ = "nano.py"

model = dict(
    backbone=dict(stem_channels=48, channels=(80, 160, 256), depths=(2, 3, 2), num_heads=4),
    neck=dict(in_channels=[80, 160, 256], out_channels=96),
    bbox_head=dict(in_channels=96),
)
train_dataloader = dict(batch_size=8)
