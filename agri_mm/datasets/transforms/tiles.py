"""Random crops for training on tiles."""

import numpy as np
from mmcv.transforms import BaseTransform
from mmdet.structures.bbox import autocast_box_type

from agri_mm.datasets.transforms.clipping import move_instances
from agri_mm.registry import TRANSFORMS


@TRANSFORMS.register_module()
class RandomTile(BaseTransform):
    """Crop a square from `img`, and update `gt_bboxes`, `gt_masks`, `gt_bboxes_labels` and `gt_ignore_flags`.

    Args:
        size: The tile's width and height in pixels.
        on_plant: The probability that the tile contains a labelled instance. Other tiles are positioned uniformly,
            so that the background is learned too.
        min_visible: An instance with a smaller fraction of its box in the tile becomes an ignore region.
    """

    def __init__(self, size: int, on_plant: float = 0.75, min_visible: float = 0.25) -> None:
        self.size = size
        self.on_plant = on_plant
        self.min_visible = min_visible

    @autocast_box_type()
    def transform(self, results: dict) -> dict:
        image_size = np.array(results["img"].shape[1::-1])
        tile_size = np.minimum(self.size, image_size)
        min_origin = np.zeros(2)
        max_origin = image_size - tile_size
        centres = results["gt_bboxes"].centers.numpy()[~results["gt_ignore_flags"]]
        if len(centres) and np.random.random() < self.on_plant:
            centre = centres[np.random.randint(len(centres))]
            min_origin, max_origin = np.clip([centre - tile_size, centre], min_origin, max_origin)
        x, y = np.random.uniform(min_origin, max_origin).round().astype(int).tolist()
        results["img"] = results["img"][y : y + tile_size[1], x : x + tile_size[0]]
        results["img_shape"] = results["ori_shape"] = results["img"].shape[:2]
        return move_instances(results, 1, [-x, -y], self.min_visible)
