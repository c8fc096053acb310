"""Geometric transforms of ground-truth masks."""

from collections.abc import Sequence
from typing import Any, Self

import cv2
import numpy as np
from mmcv.image import rescale_size
from mmdet.structures.mask import BitmapMasks, PolygonMasks
from numpy.typing import ArrayLike

from agri_mm.structures.masks import clip_polygons


def fill_missing_outline(polygons: list[np.ndarray]) -> list[np.ndarray]:
    """Return the flat `polygons` that have three vertices or else, as `PolygonMasks` requires, one without area."""
    return [polygon for polygon in polygons if len(polygon) >= 6] or [np.zeros(6)]


class ClippedPolygonMasks(PolygonMasks):
    """`PolygonMasks` whose transforms clip exactly. The base class fills holes in `crop`, and clamps vertices."""

    masks: list[list[np.ndarray]]

    def __getitem__(self, index: Any) -> Self:
        return type(self)(super().__getitem__(index).masks, self.height, self.width)

    def warp(self, matrix: ArrayLike, out_shape: Sequence[int]) -> Self:
        """Apply a (2, 3) affine `matrix`, and clip to `out_shape` (height, width)."""
        matrix = np.asarray(matrix, float)
        height, width = map(int, out_shape)
        masks = []
        for polygons in self.masks:
            warped = [polygon.reshape(-1, 2) @ matrix[:, :2].T + matrix[:, 2] for polygon in polygons]
            clipped = clip_polygons(warped, (0, 0, width, height))
            masks.append(fill_missing_outline([polygon.ravel() for polygon in clipped]))
        return type(self)(masks, height, width)

    def rescale(self, scale: Any, interpolation: str | None = None) -> Self:
        return self.resize(rescale_size((self.width, self.height), scale)[::-1])

    def resize(self, out_shape: Sequence[int], interpolation: str | None = None) -> Self:
        return type(self)(super().resize(out_shape).masks, *out_shape)

    def flip(self, flip_direction: str = "horizontal") -> Self:
        return type(self)(super().flip(flip_direction).masks, self.height, self.width)

    def pad(self, out_shape: Sequence[int], pad_val: int = 0) -> Self:
        return type(self)(self.masks, *out_shape)

    def crop(self, bbox: np.ndarray) -> Self:
        x0, y0, x1, y1 = bbox.clip(0, [self.width, self.height] * 2)
        return self.warp([[1, 0, -x0], [0, 1, -y0]], (max(y1 - y0, 1), max(x1 - x0, 1)))

    def expand(self, expanded_h: int, expanded_w: int, top: int, left: int) -> Self:
        return self.warp([[1, 0, left], [0, 1, top]], (expanded_h, expanded_w))

    def translate(self, out_shape: Sequence[int], offset: Any, direction: str = "horizontal", **options: Any) -> Self:
        x, y = {"horizontal": (offset, 0), "vertical": (0, offset), "both": offset}[direction]
        return self.warp([[1, 0, x], [0, 1, y]], out_shape)

    def shear(self, out_shape: Sequence[int], magnitude: float, direction: str = "horizontal", **options: Any) -> Self:
        x, y = (magnitude, 0) if direction == "horizontal" else (0, magnitude)
        # The image is sheared about the centre of its first pixel.
        return self.warp([[1, x, -x / 2], [y, 1, -y / 2]], out_shape)

    def rotate(
        self, out_shape: Sequence[int], angle: float, center: Any = None, scale: float = 1.0, **options: Any
    ) -> Self:
        x, y = (self.width / 2, self.height / 2) if center is None else np.add(center, 0.5).tolist()
        return self.warp(cv2.getRotationMatrix2D((x, y), -angle, scale), out_shape)


def scale_and_shift_masks(
    masks: BitmapMasks | PolygonMasks, scale: float, offset: ArrayLike, out_shape: Sequence[int]
) -> BitmapMasks | PolygonMasks:
    """Move each point of `masks` to `point * scale + offset`, in an image of `out_shape` (height, width)."""
    if isinstance(masks, PolygonMasks):
        polygon_masks = ClippedPolygonMasks(masks.masks, masks.height, masks.width)
        return polygon_masks.warp(np.column_stack([scale * np.eye(2), offset]), out_shape)
    height, width = out_shape
    matrix = build_pixel_matrix(scale, offset)
    bitmaps = [
        cv2.warpAffine(mask.astype(np.uint8), matrix, (width, height), flags=cv2.INTER_NEAREST) for mask in masks
    ]
    return BitmapMasks(bitmaps, height, width)


def build_pixel_matrix(scale: float, offset: ArrayLike) -> np.ndarray:
    """Return `point * scale + offset` as a matrix for OpenCV, whose origin is the first pixel's centre, not corner."""
    return np.column_stack([scale * np.eye(2), np.add(offset, (scale - 1) / 2)])
