"""B5 with its loss on log(1 + grams), as in the paper's text. The components are still summed in grams."""

_base_ = "../b5_gated_dwconv.py"

model = dict(
    head=dict(losses=dict(_delete_=True, log1p=dict(type="CompressedLoss", loss=_base_.model.head.losses.huber)))
)
train_cfg = dict(select="weighted_r2_log1p")
