"""The images of a label table as an MMEngine dataset."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.dataset import BaseDataset

from agri_mm.annotations.label_table import read_label_table
from agri_mm.annotations.splits import apply_split, choose_split, read_split, write_split
from agri_mm.datasets.transforms.deferred import defer_pipeline
from agri_mm.fileio.regression_images import ImageInfo
from agri_mm.fileio.sensor_depth import find_depth_maps
from agri_mm.registry import DATASETS
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.source import DataSource


def attach_depth_maps(index: DatasetIndex, depth_column: str | None) -> DatasetIndex:
    """Return `index` with the `depth_path` of each record set.

    Args:
        index: A whole label table, before any split is selected, so that its records match the rows of its table.
        depth_column: The column that may name each depth map. With None, `index` is returned unchanged.

    Raises:
        UserError: If the column names a missing file, or two images would share one depth map.
    """
    if not depth_column:
        return index
    depth_paths = find_depth_maps([record.path for record in index.records], index.table, depth_column)
    records = [replace(record, depth_path=path) for record, path in zip(index.records, depth_paths, strict=True)]
    return replace(index, records=records)


def build_record_infos(records: Iterable[ImageRecord]) -> list[ImageInfo]:
    """Return the pipeline input of each record: the keys of `build_image_infos`, `img_size`, `group`, `gt_score`."""
    return [
        dict(
            name=record.name,
            img_path=str(record.path),
            depth_path=str(record.depth_path) if record.depth_path else None,
            columns=dict(record.metadata),
            img_size=record.size,
            group=record.group,
            gt_score=record.get_targets().tolist(),
        )
        for record in records
    ]


@DATASETS.register_module()
class RegressionDataset(BaseDataset):
    """The images of one split of a label table, without those that have no label at all.

    Args:
        source: The fields of a `DataSource`.
        split: `train`, `val` or `test`.
        split_file: Assigns images to splits. By default the table's own split is used, else a seeded one,
            and it is written to `split_file` if that does not exist.
        depth_column: Enables the search for sensor depth maps. See `attach_depth_maps`.
        index: Exactly the records to use, with their depth maps. With it, no table and no split file is read.
        defer_loading: Yield a `DeferredImage` in place of pixels, if the pipeline allows. See `defer_pipeline`.
    """

    def __init__(
        self,
        source: dict,
        split: str,
        split_file: str | None = None,
        depth_column: str | None = None,
        index: DatasetIndex | None = None,
        defer_loading: bool = False,
        **kwargs: Any,
    ) -> None:
        self.source = DataSource(**source)
        self.split = split
        self.split_file = split_file
        self.depth_column = depth_column
        self.index = index
        kwargs.setdefault("serialize_data", False)  # It runs the garbage collector, to save a few kilobytes.
        super().__init__(**kwargs)
        if defer_loading:
            self.pipeline: Any = defer_pipeline(self.pipeline)

    def load_data_list(self) -> list[ImageInfo]:
        index = self._read_index() if self.index is None else self.index
        return build_record_infos(record for record in index.records if not np.isnan(record.get_targets()).all())

    def _read_index(self) -> DatasetIndex:
        index = read_label_table(self.source)
        if self.split_file and Path(self.split_file).exists():
            split, _ = apply_split(index, read_split(self.split_file, index.names), self.split_file)
        else:
            split, _ = choose_split(index, seed=0)
            if self.split_file:
                write_split(self.split_file, split)
        return attach_depth_maps(index, self.depth_column).select_split(split, self.split)
