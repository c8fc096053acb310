"""The baseline: RGB and depth features concatenated, one Linear layer, Huber loss alone."""

_base_ = "../chili.py"
model = dict(
    fusion=dict(_delete_=True, type="ConcatFusion"),
    head=dict(type="LinearHead", in_channels=1152, losses=dict(ranking=None)),
)
