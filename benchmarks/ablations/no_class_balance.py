"""Windows on instances that are sampled without regard to their class."""

_base_ = "../../configs/rt_bmtr/nano.py"
train_dataloader = dict(dataset=dict(balance=0))
