"""Loading, augmenting and packing a regressor's input. All views of an image and its depth share one random draw."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
import torch
from mmcv.transforms import BaseTransform

from agri_mm.datasets.transforms.pseudo_depth import estimate_pseudo_depth
from agri_mm.errors import UserError
from agri_mm.fileio.regression_images import RegressionImageLoader
from agri_mm.registry import TRANSFORMS

META_KEYS = ("img_path", "columns", "notes")


@TRANSFORMS.register_module()
class LoadPhoto(RegressionImageLoader):
    """A `RegressionImageLoader` that can estimate depth."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs, estimate_depth=estimate_pseudo_depth)


def _transform_views(results: dict, transform: Callable[[np.ndarray], np.ndarray]) -> dict:
    """Apply `transform` to each side-by-side view of `img` and `depth`."""
    for key in results.keys() & {"img", "depth"}:
        views = np.hsplit(results[key], results.get("views", 1))
        results[key] = np.hstack([transform(view) for view in views])
    return results


@TRANSFORMS.register_module()
class RandomFlipViews(BaseTransform):
    """Flip `img` and `depth`, with one probability per flip. All three at 0.5 give the 8 symmetries of a square."""

    def __init__(self, horizontal: float = 0.5, vertical: float = 0.0, transpose: float = 0.0) -> None:
        self.horizontal = horizontal
        self.vertical = vertical
        self.transpose = transpose

    def draw_flips(self) -> list[bool]:
        """Return whether to flip horizontally, to flip vertically, and to transpose."""
        return (np.random.random(3) < (self.horizontal, self.vertical, self.transpose)).tolist()

    def transform(self, results: dict) -> dict:
        height, width = results["img"].shape[:2]
        if self.transpose and width != height * results.get("views", 1):
            raise UserError("RandomFlipViews can transpose square views only. Set transpose=0 or a square photo.size.")
        horizontal, vertical, transpose = self.draw_flips()

        def flip_view(view: np.ndarray) -> np.ndarray:
            view = cv2.flip(view, 1) if horizontal else view
            view = cv2.flip(view, 0) if vertical else view
            return cv2.transpose(view) if transpose else view

        return _transform_views(results, flip_view)


@TRANSFORMS.register_module()
class RandomShiftScaleRotate(BaseTransform):
    """Apply a random affine transform to `img` and `depth`, reflecting at the border.

    Args:
        shift: The maximum shift, as a fraction of a view's width and height.
        scale: The maximum deviation of the scale factor from 1. Keep it small: scaling changes a plant's apparent
            size but not its label.
        degrees: The maximum rotation.
        prob: The probability of applying the transform.
    """

    def __init__(self, shift: float = 0.1, scale: float = 0.1, degrees: float = 15, prob: float = 0.5) -> None:
        self.shift = shift
        self.scale = scale
        self.degrees = degrees
        self.prob = prob

    def transform(self, results: dict) -> dict:
        if np.random.random() >= self.prob:
            return results
        shift_x, shift_y, zoom, rotation = np.random.uniform(-1, 1, 4)

        def warp_view(view: np.ndarray) -> np.ndarray:
            height, width = view.shape[:2]
            centre = (width - 1) / 2, (height - 1) / 2
            matrix = cv2.getRotationMatrix2D(centre, rotation * self.degrees, 1 + zoom * self.scale)
            matrix[:, 2] = matrix[:, 2] + self.shift * np.array([shift_x * width, shift_y * height])
            return cv2.warpAffine(view, matrix, (width, height), borderMode=cv2.BORDER_REFLECT_101)

        return _transform_views(results, warp_view)


@TRANSFORMS.register_module()
class PackRegressionInputs(BaseTransform):
    """Pack `img` and any `depth` as tensors, and `gt_score` and `META_KEYS` as an MMPretrain data sample."""

    def transform(self, results: dict) -> dict:
        packed = {"inputs": torch.from_numpy(np.ascontiguousarray(results["img"])).permute(2, 0, 1)}
        if "depth" in results:
            packed["depth"] = torch.from_numpy(np.ascontiguousarray(results["depth"]))
        return {**packed, "data_samples": build_data_sample(results)}


def build_data_sample(results: dict) -> Any:
    """Return an MMPretrain data sample with the `gt_score` and the `META_KEYS` of `results`."""
    from mmpretrain.structures import DataSample  # Must be imported after agri_mm.registry.

    sample = DataSample()
    # `set_metainfo` would deep-copy the table row for every sample of every epoch.
    for key, value in {"columns": {}, **{key: results[key] for key in META_KEYS if key in results}}.items():
        sample.set_field(value, key, field_type="metainfo")
    if "gt_score" in results:
        sample.set_gt_score(torch.tensor(results["gt_score"]))
    return sample
