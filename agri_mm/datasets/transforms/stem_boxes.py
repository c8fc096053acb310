"""A box type that carries each instance's stem, so that every transform of boxes moves and filters stems too."""

from collections.abc import Callable
from typing import Any

import torch
from mmdet.structures.bbox import BaseBoxes, HorizontalBoxes
from torch import Tensor


class StemBoxes(HorizontalBoxes):
    """Rows of `x0, y0, x1, y1, stem_x, stem_y`. A stem is NaN if it is unlabelled or has left the image."""

    box_dim = 6
    tensor: Tensor

    @property
    def stems(self) -> Tensor:
        return self.tensor[..., 4:]

    @property
    def centers(self) -> Tensor:
        return self.convert_to("hbox").centers

    @property
    def cxcywh(self) -> Tensor:
        return self.convert_to("hbox").cxcywh

    def convert_to(self, dst_type: str | type) -> BaseBoxes:
        """Return a copy of the boxes without their stems."""
        return HorizontalBoxes(self.tensor[..., :4]).convert_to(dst_type)

    def find_inside_points(self, points: Tensor, is_aligned: bool = False) -> Tensor:
        return self.convert_to("hbox").find_inside_points(points, is_aligned)

    def flip_(self, img_shape: tuple[int, int], direction: str = "horizontal") -> None:
        self._apply_transform(HorizontalBoxes.flip_, img_shape, direction)

    def translate_(self, distances: tuple[float, float]) -> None:
        self._apply_transform(HorizontalBoxes.translate_, distances)

    def rotate_(self, center: tuple[float, float], angle: float) -> None:
        self._apply_transform(HorizontalBoxes.rotate_, center, angle)

    def project_(self, homography_matrix: Any) -> None:
        self._apply_transform(HorizontalBoxes.project_, homography_matrix)

    def rescale_(self, scale_factor: tuple[float, float]) -> None:
        self._apply_transform(HorizontalBoxes.rescale_, scale_factor)

    def resize_(self, scale_factor: tuple[float, float]) -> None:
        self._apply_transform(HorizontalBoxes.resize_, scale_factor)

    def clip_(self, img_shape: tuple[int, int]) -> None:
        self.drop_outside_stems(img_shape)
        super().clip_(img_shape)

    def drop_outside_stems(self, img_shape: tuple[int, int]) -> None:
        """Set the stems outside an image of `img_shape` (height, width) to NaN."""
        size = self.tensor.new_tensor([img_shape[1], img_shape[0]])
        is_outside = ((self.stems < 0) | (self.stems > size)).any(dim=-1)
        self.stems[is_outside] = torch.nan

    def _apply_transform(self, transform: Callable[..., None], *arguments: Any) -> None:
        """Apply an in-place method of `HorizontalBoxes` to the boxes, and to the stems as boxes without area."""
        boxes = self.convert_to("hbox")
        points = HorizontalBoxes(self.stems.tile(2))
        transform(boxes, *arguments)
        transform(points, *arguments)
        self.tensor = torch.cat([boxes.tensor, points.tensor[..., :2]], dim=-1)
