"""A labelled dataset of either task, after reading and validation."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np

from agri_mm.errors import UserError
from agri_mm.structures.instances import Instances
from agri_mm.structures.source import DataSource

if TYPE_CHECKING:
    from agri_mm.fileio.tables import Table

# Image name -> "train", "val" or "test". An image that is not listed is not used.
type Split = Mapping[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class ImageRecord:
    """One image with its labels.

    Attributes:
        name: Unique in the dataset: the path from its root, or the name as a label table spells it.
        path: The image file.
        size: Upright width and height.
        group: Images of one group stay in one split.
        split: The dataset's own split, if it has one.
        instances: For detection: float32 boxes, with ignore regions after the labelled instances.
        targets: For regression: (targets,), with NaN for a missing label.
        metadata: A label table's other cells, by column.
        image_id: The annotation file's own id, which may recur in the file of another split.
        depth_path: A sensor's depth map.
        is_model_labelled: Whether a model made the labels, which must then not be scored against.
    """

    name: str
    path: Path
    size: tuple[int, int]
    group: str
    split: str | None = None
    instances: Instances | None = None
    targets: np.ndarray | None = None
    metadata: Mapping[str, str] = field(default_factory=dict)
    image_id: int | str = 0
    depth_path: Path | None = None
    is_model_labelled: bool = False

    def get_instances(self) -> Instances:
        if self.instances is None:
            raise ValueError(f"The record {self.name!r} has no instances: it is not from a detection dataset.")
        return self.instances

    def get_targets(self) -> np.ndarray:
        if self.targets is None:
            raise ValueError(f"The record {self.name!r} has no targets: it is not from a label table.")
        return self.targets


@dataclass(frozen=True, kw_only=True)
class DatasetIndex:
    """The records of a dataset, and what reading it revealed.

    Attributes:
        records: The usable images.
        label_names: The classes, or the targets.
        source: The given source with its group and white level resolved. Pass this one to the image reader.
        format: The annotation format's name, or "table".
        listed_count: The number of images, including those that `errors` name.
        warnings: What was dropped or repaired.
        errors: What makes the dataset unusable.
        category_ids: The annotation file's id of each class.
        category_ids_by_split: Class name -> id, for each split that has a file of its own.
        split_fractions: The split that is conventional for this format.
        table: A label table's other columns, with one row for each record of the whole dataset.
    """

    records: list[ImageRecord]
    label_names: tuple[str, ...]
    source: DataSource
    format: str
    listed_count: int
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    category_ids: tuple[int, ...] = ()
    category_ids_by_split: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    split_fractions: Mapping[str, float] | None = None
    table: "Table | None" = None

    def __deepcopy__(self, memo: dict) -> Self:
        """Share the index, which is read-only. MMEngine deep-copies the arguments of every dataset."""
        return self

    @property
    def names(self) -> list[str]:
        return [record.name for record in self.records]

    @property
    def groups(self) -> list[str]:
        return [record.group for record in self.records]

    @property
    def paths_by_name(self) -> dict[str, Path]:
        return {record.name: record.path for record in self.records}

    def raise_errors(self) -> None:
        """Raise a `UserError` that lists `errors`, if there are any."""
        if self.errors:
            raise UserError("\n".join(self.errors))

    def select_split(self, split: Split, split_name: str) -> Self:
        """Keep the records that `split` assigns to `split_name`."""
        return replace(self, records=[record for record in self.records if split.get(record.name) == split_name])

    def drop_unlabelled(self) -> Self:
        """Drop the records whose targets are all missing. An image without boxes is labelled as background."""
        records = [record for record in self.records if record.targets is None or not np.isnan(record.targets).all()]
        return replace(self, records=records)

    def stack_targets(self) -> np.ndarray:
        """Return (images, targets), with NaN for a missing label."""
        return np.array([record.get_targets() for record in self.records], float).reshape(-1, len(self.label_names))

    def get_category_ids(self) -> tuple[int, ...]:
        """Return the class ids as the annotation file of the first record numbers them, if it has all classes."""
        split_name = self.records[0].split if self.records else None
        ids = self.category_ids_by_split.get(split_name or "", {})
        if ids.keys() >= set(self.label_names):
            return tuple(ids[name] for name in self.label_names)
        return self.category_ids
