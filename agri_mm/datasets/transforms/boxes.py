"""Detection augmentations that mmdet has no equivalent of."""

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmdet.structures.bbox import autocast_box_type

from agri_mm.datasets.transforms.clipping import move_instances
from agri_mm.datasets.transforms.polygon_masks import build_pixel_matrix
from agri_mm.registry import TRANSFORMS


@TRANSFORMS.register_module()
class RandomHSVGain(BaseTransform):
    """Multiply the hue, saturation and value of `img` by random gains. mmdet's transform adds offsets instead.

    Each gain is uniform in `1 +- argument`.
    """

    def __init__(self, hue: float = 0.015, saturation: float = 0.7, value: float = 0.4) -> None:
        self.max_deviations = np.array([hue, saturation, value])

    def transform(self, results: dict) -> dict:
        lookup_table = np.arange(256)[:, None] * (1 + np.random.uniform(-self.max_deviations, self.max_deviations))
        lookup_table[:, 0] %= 180
        hsv = cv2.cvtColor(np.ascontiguousarray(results["img"]), cv2.COLOR_BGR2HSV)
        hsv = cv2.LUT(hsv, lookup_table.clip(0, 255).astype(np.uint8)[None])
        results["img"] = cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)
        return results


@TRANSFORMS.register_module()
class RandomLight(BaseTransform):
    """Multiply the brightness, saturation and each channel of `img` by random gains in `1 +- argument`.

    This is one matrix product on BGR, which is much cheaper than a round trip through HSV.
    """

    def __init__(self, brightness: float = 0.3, saturation: float = 0.4, channel: float = 0.03) -> None:
        self.max_deviations = np.array([brightness, saturation, channel, channel, channel])

    def sample_matrix(self) -> np.ndarray:
        """Return a random (3, 3) matrix that maps a BGR pixel to its new value."""
        brightness, saturation, *channels = 1 + np.random.uniform(-self.max_deviations, self.max_deviations)
        return brightness * np.diag(channels) @ (saturation * np.eye(3) + (1 - saturation) / 3)

    def transform(self, results: dict) -> dict:
        results["img"] = cv2.transform(results["img"], self.sample_matrix())
        return results


@TRANSFORMS.register_module()
class RandomScaleShift(BaseTransform):
    """Scale `img` about its centre and shift it, keeping its size. mmdet's RandomAffine scales about a corner.

    Moves `gt_bboxes` and `gt_masks`, and filters them with `gt_bboxes_labels` and `gt_ignore_flags`.

    Args:
        scale: The range of the scale factor.
        shift: The maximum shift, as a fraction of the width and height.
        min_visible: An instance with a smaller fraction of its box left in the image becomes an ignore region.
    """

    def __init__(self, scale: tuple[float, float] = (0.5, 1.5), shift: float = 0.1, min_visible: float = 0.25) -> None:
        self.scale = scale
        self.shift = shift
        self.min_visible = min_visible

    @autocast_box_type()
    def transform(self, results: dict) -> dict:
        height, width = results["img"].shape[:2]
        scale = np.random.uniform(*self.scale)
        offset = np.array([width, height]) * ((1 - scale) / 2 + np.random.uniform(-self.shift, self.shift, 2))
        matrix = build_pixel_matrix(scale, offset)
        results["img"] = cv2.warpAffine(results["img"], matrix, (width, height), borderValue=(114, 114, 114))
        return move_instances(results, scale, offset.tolist(), self.min_visible)
