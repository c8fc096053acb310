"""Detection data as an MMDetection dataset, and the transform that loads its images."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from mmcv.transforms import BaseTransform
from mmengine.dataset import BaseDataset

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.splits import choose_split, read_split
from agri_mm.compat.calling_config import find_calling_config
from agri_mm.errors import UserError
from agri_mm.fileio.images import read_image
from agri_mm.registry import DATASETS, TRANSFORMS
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import ANY_CLASS
from agri_mm.structures.source import DataSource


@DATASETS.register_module()
class DetectionDataset(BaseDataset):
    """One split of a detection dataset in any supported format, including images without instances.

    Args:
        source: The fields of a `DataSource`. Without a path, the top-level `source` of the config that is being built
            is read and split as `train` does it, which MMDetection's scripts rely on.
        split: `train`, `val`, `test`, or `all` for every image.
        split_file: Assigns images to splits. By default the dataset's own split is used.
        index: Exactly the records to use. With it, no label file and no split file is read.
        with_masks: Whether the data infos include outlines, which would only slow a box model's training.
        metainfo: Its `classes`, if any, are matched by name; else they come from the data. `category_ids` is added.

    Raises:
        UserError: If the labels are invalid or the split is empty.
    """

    def __init__(
        self,
        source: Mapping[str, Any] | None = None,
        split: str = "train",
        split_file: str | None = None,
        index: DatasetIndex | None = None,
        with_masks: bool = True,
        **kwargs: Any,
    ) -> None:
        settings = dict(source or {})
        self._split_seed: int | None = None  # Set if the source is that of the calling config.
        if index is None and not settings.get("path") and (cfg := find_calling_config("source")):
            settings |= cfg.source
            self._split_seed = cfg.get("randomness", {}).get("seed") or 0
        settings["path"] = settings.get("path") or ""
        self.source = DataSource(**settings)
        self.split = split
        self.split_file = split_file
        self.index = index
        self.with_masks = with_masks
        super().__init__(**kwargs)

    def load_data_list(self) -> list[dict[str, Any]]:
        index = self._read_index() if self.index is None else self.index
        if not index.records:
            raise UserError(f'{self.split_file or self.source.path} has no images in the split "{self.split}".')
        image_ids: Sequence[int | str] = [record.image_id for record in index.records]
        if len(set(image_ids)) < len(image_ids):  # Each annotation file numbers its own images.
            image_ids = range(len(image_ids))
        self._metainfo.update(classes=index.label_names, category_ids=index.get_category_ids())
        data_list = list(map(partial(build_data_info, with_masks=self.with_masks), index.records, image_ids))
        if self._split_seed is not None:  # No command has copied the source's options into the pipeline.
            for info in data_list:
                info["image_options"] = index.source.image_options
        return data_list

    def get_cat_ids(self, idx: int) -> list[int]:
        """Return the labels in an image, for class-balanced sampling."""
        instances = self.get_data_info(idx)["instances"]
        return [instance["bbox_label"] for instance in instances if not instance["ignore_flag"]]

    def _read_index(self) -> DatasetIndex:
        if not self.source.path:
            raise UserError("The config names no dataset. Add --cfg-options source.path=PATH.")
        classes = self._metainfo.get("classes")
        index = read_detection_dataset(self.source, classes, verify_images=self._split_seed is not None)
        split = read_split(self.split_file, index.names) if self.split_file else None
        if split is None and self._split_seed is not None:
            split, _ = choose_split(index, self._split_seed, regroup=bool(self.source.group))
        if self.split == "all":
            return index
        if split is not None:
            return index.select_split(split, self.split)
        return replace(index, records=[record for record in index.records if record.split == self.split])


def build_data_info(record: ImageRecord, image_id: int | str, with_masks: bool = True) -> dict[str, Any]:
    """Return MMDetection's data info for `record`. Ignore regions have `ignore_flag=1` and `any_class`.

    An instance has `mask`, a list of flat polygons, and `stem` only if they are labelled.
    """
    instances = record.get_instances()
    ignore_flags = [False] * len(instances) if instances.is_ignored is None else instances.is_ignored.tolist()
    items: list[dict[str, Any]] = []
    for box, label, is_ignored in zip(instances.boxes.tolist(), instances.labels.tolist(), ignore_flags, strict=True):
        if is_ignored:
            items.append(dict(bbox=box, bbox_label=max(label, 0), ignore_flag=1, any_class=label == ANY_CLASS))
        else:
            items.append(dict(bbox=box, bbox_label=label, ignore_flag=0))
    if with_masks and instances.masks is not None:
        for item, polygons in zip(items, instances.masks, strict=True):
            if polygons:
                item["mask"] = [polygon.ravel() for polygon in polygons]  # Arrays are copied faster than lists.
    if instances.keypoints is not None:
        stems = instances.keypoints[:, 0]
        for row in np.flatnonzero(~np.isnan(stems).any(axis=1)):
            items[row]["stem"] = stems[row].tolist()
    width, height = record.size
    return dict(img_id=image_id, img_path=str(record.path), width=width, height=height, instances=items)


@TRANSFORMS.register_module()
class LoadImageFromFile(BaseTransform):
    """Needs `img_path`, or an `img` that is already loaded. Adds `img` (upright BGR uint8), `img_shape`, `ori_shape`.

    For `bands` and `white`, see `ImageOptions`. Without either, the sample's `image_options` apply, if it has any.
    """

    def __init__(self, bands: tuple[int, int, int] | None = None, white: float | None = None) -> None:
        self.options = ImageOptions(bands, white)

    def transform(self, results: dict[str, Any]) -> dict[str, Any]:
        if results.get("img") is None:
            options = results.get("image_options", self.options) if self.options == ImageOptions() else self.options
            results["img"] = read_image(results["img_path"], options, bgr=True)
        results.setdefault("img_path", None)
        results["img_shape"] = results["ori_shape"] = results["img"].shape[:2]
        return results
