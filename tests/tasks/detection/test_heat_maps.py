import numpy as np
import torch
from mmengine.dataset import Compose
from mmengine.structures import InstanceData

from agri_mm.tasks.detection.heat_maps import compute_heat_map


class RedDetector(torch.nn.Module):
    """Its only score increases with red and decreases with green. Its input is padded to twice the width."""

    with_neck = False

    def __init__(self):
        super().__init__()
        self.backbone = torch.nn.Identity()

    def test_step(self, batch):
        (bgr,) = batch["inputs"]
        (sample,) = batch["data_samples"]
        (features,) = self.backbone([torch.cat([bgr, bgr * 0], dim=2)[None].float()])
        sample.set_metainfo(dict(batch_input_shape=features.shape[2:]))
        sample.pred_instances = InstanceData(scores=(features[:, 2] - features[:, 1]).mean().sigmoid()[None])
        return [sample]


def test_heat_map_marks_pixels_that_increase_the_score():
    image = np.zeros((20, 40, 3), np.uint8)
    image[2:8, 25:35, 0] = image[12:18, 5:15, 1] = 200
    pipeline = Compose([dict(type="mmdet.PackDetInputs", meta_keys=[])])
    np.testing.assert_allclose(compute_heat_map(RedDetector(), pipeline, image, 0.1), image[..., 0] / 200, atol=1e-5)
    assert not compute_heat_map(RedDetector(), pipeline, image, 0.9).any()
