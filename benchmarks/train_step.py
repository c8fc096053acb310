"""Time a training step of RT-BMTR beside transformers' RT-DETR-R18: python benchmarks/train_step.py

Both take four generated images of 640 px through loss, gradients, clipping and fused AdamW. The peer is timed as
installed, and again with the allocator setting that our training loop makes for the whole process.
"""

import numpy as np
import torch
from exports import PeerGraph, build_model
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import bbox_xyxy_to_cxcywh
from mmengine.structures import InstanceData
from timing import measure_median_milliseconds

from agri_mm.datasets.generated_field import draw_field
from agri_mm.utils.memory import reuse_freed_memory


def main() -> None:
    rng = np.random.default_rng(0)
    shape = 640, 640
    image_tensors = []
    samples = []
    targets = []
    for _ in range(4):
        image, boxes, labels = map(torch.as_tensor, draw_field(rng, *shape))
        instances = InstanceData(bboxes=boxes.float(), labels=labels.long())
        image_tensors.append(image)
        samples.append(DetDataSample(gt_instances=instances, metainfo=dict(batch_input_shape=shape)))
        targets.append(dict(class_labels=instances.labels, boxes=bbox_xyxy_to_cxcywh(instances.bboxes) / 640))
    images = (torch.stack(image_tensors).permute(0, 3, 1, 2) / 255).contiguous()
    our_model = build_model("rt_bmtr/cropandweed").train()
    peer_model = PeerGraph().model.train()
    optimizer = torch.optim.AdamW([*our_model.parameters(), *peer_model.parameters()], 1e-4, fused=True)

    def update_weights(model: torch.nn.Module, loss: torch.Tensor) -> None:
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 0.1, foreach=True)
        optimizer.step()
        optimizer.zero_grad()

    steps = {
        "RT-BMTR": lambda: update_weights(our_model, sum(our_model(images, samples, mode="loss").values())),
        "RT-DETR-R18": lambda: update_weights(peer_model, peer_model(images, labels=targets).loss),
    }
    milliseconds_by_name = measure_median_milliseconds(
        {"RT-DETR-R18, as installed": steps["RT-DETR-R18"]}, round_count=2
    )
    reuse_freed_memory()
    milliseconds_by_name |= measure_median_milliseconds(steps, round_count=3)
    for name, milliseconds in milliseconds_by_name.items():
        print(f"{name:<26}{milliseconds / 1000:6.2f} s")


if __name__ == "__main__":
    main()
