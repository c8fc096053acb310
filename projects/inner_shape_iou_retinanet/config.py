"""RetinaNet trained with Inner-ShapeIoU. Like every IoU loss, it needs decoded boxes."""

_base_ = "../_base_/small_retinanet.py"

model = dict(bbox_head=dict(reg_decoded_bbox=True, loss_bbox=dict(type="agri_mm.InnerShapeIoULoss", loss_weight=2.0)))
