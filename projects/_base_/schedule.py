"""A short schedule. `custom_imports` is all that MMDetection's and MMPretrain's own scripts need of agri_mm."""

custom_imports = dict(imports=["agri_mm.registry"])

train_cfg = dict(by_epoch=True, max_epochs=8, val_interval=4)
val_cfg = dict()
optim_wrapper = dict(type="OptimWrapper", optimizer=dict(type="AdamW", lr=1e-3), clip_grad=dict(max_norm=10))
param_scheduler = [dict(type="LinearLR", start_factor=0.1, by_epoch=False, end=20)]
default_hooks = dict(checkpoint=dict(type="CheckpointHook", interval=1, max_keep_ckpts=2))
randomness = dict(seed=0)
