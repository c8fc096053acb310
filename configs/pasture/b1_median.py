"""B1: predict the median of the training labels for every image."""

_base_ = "../_base_/csiro.py"

model = dict(backbone=dict(type="Identity"), head=dict(type="MedianHead"))
photo = dict(size=(448, 224))
regression = dict(sections=_base_.regression.sections[:-1])  # MapGallery needs features.
train_cfg = dict(max_epochs=0)
optim_wrapper = dict()
