_base_ = "agri_mm::cidr_mobilenet/demo/dual.py"

trunk = dict(num_stages=1, strides=(1,), dilations=(1,), out_indices=(0,))
model = dict(backbone=trunk, depth_backbone=trunk, fusion=dict(channels=8), head=dict(in_channels=8, hidden=8))
photo = dict(size=(32, 32))
regression = dict(folds=2, select_on="inner")
train_dataloader = dict(batch_size=7)
train_cfg = dict(max_epochs=20)
param_scheduler = [dict(type="CosineAnnealingLR", eta_min_ratio=0.3, end=20, convert_to_iter_based=True)]
