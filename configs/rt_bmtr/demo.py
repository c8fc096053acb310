"""nano for the 192 px images that `agri-mm demo` generates."""

_base_ = "nano.py"

fit_input = None
test_pipeline = _base_.test_pipeline
test_pipeline[1].update(scale=(192, 192))
val_dataloader = test_dataloader = dict(dataset=dict(pipeline=test_pipeline))
