"""Loading and packing ground truth that has masks or stems."""

from typing import Any

import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.datasets.transforms import LoadAnnotations, PackDetInputs
from mmdet.structures.bbox import autocast_box_type
from mmdet.structures.mask import BitmapMasks

from agri_mm.datasets.transforms.polygon_masks import ClippedPolygonMasks, fill_missing_outline
from agri_mm.datasets.transforms.stem_boxes import StemBoxes
from agri_mm.registry import TRANSFORMS
from agri_mm.structures.masks import rasterize_polygons, trace_polygons

_ERASED_VALUE = 114  # The grey with which images are padded.


@TRANSFORMS.register_module()
class LoadInstances(LoadAnnotations):
    """mmdet's `LoadAnnotations` for `instances` that may each lack their `mask` or `stem`.

    Args:
        with_mask: Add `gt_masks` as polygons. An instance without an outline stays labelled, and has a polygon without
            area.
        with_stem: Make `gt_bboxes` a `StemBoxes`, which `PackInstances` splits.
    """

    def __init__(self, with_mask: bool = False, with_stem: bool = False, **kwargs: Any) -> None:
        super().__init__(with_mask=with_mask, poly2mask=False, **kwargs)
        self.with_stem = with_stem

    def _load_bboxes(self, results: dict) -> None:
        super()._load_bboxes(results)
        if self.with_stem:
            instances = results.get("instances", [])
            rows = [[*instance["bbox"], *instance.get("stem", (np.nan, np.nan))] for instance in instances]
            results["gt_bboxes"] = StemBoxes(rows, dtype=torch.float32)

    def _load_masks(self, results: dict) -> None:
        height, width = results["ori_shape"]
        masks = []
        for instance in results.get("instances", []):
            polygons = instance.get("mask", [])
            if isinstance(polygons, dict):  # MMDetection's own datasets pass run-length encodings on.
                polygons = trace_polygons(self._poly2mask(polygons, height, width))
            masks.append(fill_missing_outline([np.array(polygon, float).ravel() for polygon in polygons]))
        results["gt_masks"] = ClippedPolygonMasks(masks, height, width)


@TRANSFORMS.register_module()
class PackInstances(PackDetInputs):
    """mmdet's `PackDetInputs`, which also splits `StemBoxes` into `bboxes` and (n, 2) `stems`."""

    mapping_table = PackDetInputs.mapping_table | {"gt_stems": "stems"}

    def transform(self, results: dict) -> dict:
        boxes = results.get("gt_bboxes")
        if isinstance(boxes, StemBoxes):
            boxes.drop_outside_stems(results["img"].shape[:2])
            results = dict(results, gt_bboxes=boxes.convert_to("hbox"), gt_stems=boxes.stems.numpy())
        return super().transform(results)


@TRANSFORMS.register_module()
class EraseUnoutlinedInstances(BaseTransform):
    """Fill the box of each instance without an outline in `img` with grey, and set its `gt_ignore_flags`.

    MMDetection's models would learn an empty mask from such an instance, and most learn an ignore region as background.
    The pixels of other instances' polygons in `gt_masks` are kept.
    """

    @autocast_box_type()
    def transform(self, results: dict) -> dict:
        masks = results["gt_masks"]
        is_unoutlined = (masks.areas == 0) & ~results["gt_ignore_flags"]
        if not is_unoutlined.any():
            return results
        is_erased = np.zeros(results["img"].shape[:2], bool)
        for x0, y0, x1, y1 in results["gt_bboxes"].numpy()[is_unoutlined, :4].clip(0):
            is_erased[int(y0) : int(np.ceil(y1)), int(x0) : int(np.ceil(x1))] = True
        polygons = [polygon.reshape(-1, 2) for polygons in masks for polygon in polygons]
        is_erased &= ~rasterize_polygons(polygons, is_erased.shape[::-1])
        results["img"] = results["img"].copy()
        results["img"][is_erased] = _ERASED_VALUE
        results["gt_ignore_flags"] = results["gt_ignore_flags"] | is_unoutlined
        return results


@TRANSFORMS.register_module()
class RasterizeMasks(BaseTransform):
    """Convert the polygons of `gt_masks` to bitmaps. After resizing, they need a fraction of the memory."""

    def transform(self, results: dict) -> dict:
        masks = results["gt_masks"]
        results["gt_masks"] = BitmapMasks(masks.to_ndarray().astype(np.uint8), masks.height, masks.width)
        return results
