"""AdamW in place of Muon."""

_base_ = "../../configs/rt_bmtr/nano.py"
optim_wrapper = dict(optimizer=dict(type="AdamW", lr=3e-3))
