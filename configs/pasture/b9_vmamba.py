"""B9: VMamba-B with two FullMamba blocks."""

_base_ = "e5_full_mamba.py"

model = dict(
    backbone=dict(
        _delete_=True,
        type="VMamba",
        pretrained="https://github.com/MzeroMiko/VMamba/releases/download/%23v2cls/vssm_base_0229_ckpt_epoch_237.pth",
        checkpointing=True,
    )
)
