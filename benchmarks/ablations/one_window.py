"""One window in each mosaic, in place of four."""

_base_ = "../../configs/rt_bmtr/nano.py"
train_dataloader = dict(dataset=dict(whole=1))
