"""nano_detr's decoder in place of the dense head."""

_base_ = "../../configs/rt_bmtr/nano.py"
model = dict(
    bbox_head=dict(
        _delete_=True,
        type="RTDETRHead",
        num_classes=9,
        num_queries=100,
        duplicate_iou=0.7,
        num_denoising=50,
        decoder=dict(in_channels=(48, 48, 48), channels=64, num_layers=2, num_heads=4, ffn_channels=256),
        loss_cls=dict(type="QueryVarifocalLoss", alpha=0.75, gamma=2.0, loss_weight=1.0),
        loss_bbox=dict(type="mmdet.L1Loss", loss_weight=5.0),
        loss_iou=dict(type="InnerShapeIoULoss", ratio=0.7, scale=0.0, loss_weight=2.0),
    )
)
optim_wrapper = dict(optimizer=dict(lr=3e-3))
