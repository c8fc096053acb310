"""The objects in one image, as ground truth or as predictions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

ANY_CLASS = -1  # The label of an ignore region that applies to every class.
DEFAULT_CONFIDENCE = 0.3  # The score threshold of a model that was never validated.

_ROW_FIELDS = ("boxes", "labels", "scores", "is_top_class", "is_ignored", "masks", "keypoints", "track_ids")


@dataclass(frozen=True, slots=True, kw_only=True)
class Instances:
    """Arrays with one row for each instance. Coordinates are pixels of the upright image.

    Indexing, concatenation and the geometric transforms cover every field that is set.

    Attributes:
        boxes: (n, 4) `x0, y0, x1, y1`.
        labels: (n,) indices into the class names. An ignore region may have `ANY_CLASS`.
        scores: (n,) confidences of predictions.
        is_top_class: (n,) where one box is listed with several classes, which row has its best class.
        is_ignored: (n,) which rows of the ground truth are ignore regions.
        masks: (n,) objects, each a list of (vertices, 2) polygons as `structures.masks` defines them. The list is empty
            for an instance without an outline.
        keypoints: (n, points, 2). The first is the stem. Coordinates are NaN where a point is not labelled.
        track_ids: (n,) the id of each plant in a tracked video, from 1, or 0 for a detection that is not counted.
        is_saturated: Whether the model ran out of queries, so that instances may be missing.
        uncounted: The predictions that score too low to be counted, but whose masks add to the cover. Indexing and
            concatenation drop them.
    """

    boxes: np.ndarray
    labels: np.ndarray
    scores: np.ndarray | None = None
    is_top_class: np.ndarray | None = None
    is_ignored: np.ndarray | None = None
    masks: np.ndarray | None = None
    keypoints: np.ndarray | None = None
    track_ids: np.ndarray | None = None
    is_saturated: bool = False
    uncounted: "Instances | None" = None

    def __post_init__(self) -> None:
        for name, values in self._get_row_fields().items():
            if len(values) != len(self.boxes):
                raise ValueError(f"{name} has {len(values)} rows, and boxes has {len(self.boxes)}.")

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: np.ndarray | slice | list[int]) -> Self:
        return replace(self, uncounted=None, **{name: values[rows] for name, values in self._get_row_fields().items()})

    @classmethod
    def create_empty(cls) -> Self:
        """Return a prediction with no instances."""
        return cls(boxes=np.zeros((0, 4), np.float32), labels=np.zeros(0, int), scores=np.zeros(0, np.float32))

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        """Join the rows of one or more parts. The parts that have rows must have the same fields."""
        fields_by_part = [part._get_row_fields() for part in [part for part in parts if len(part)] or parts[:1]]
        field_names = {tuple(fields) for fields in fields_by_part}
        if len(field_names) != 1:
            raise ValueError(f"parts must have one set of fields, not {sorted(field_names)}.")
        joined = {name: np.concatenate([fields[name] for fields in fields_by_part]) for name in field_names.pop()}
        return cls(**joined, uncounted=None, is_saturated=any(part.is_saturated for part in parts))

    @property
    def centres(self) -> np.ndarray:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    def get_scores(self) -> np.ndarray:
        """Return `scores`, which ground truth does not have."""
        if self.scores is None:
            raise ValueError("scores is None: these instances are not predictions.")
        return self.scores

    def get_masks(self) -> np.ndarray:
        """Return `masks`, or else an empty list of polygons for each row."""
        return np.fromiter(([] for _ in range(len(self))), object, len(self)) if self.masks is None else self.masks

    def get_track_ids(self) -> np.ndarray:
        """Return `track_ids`, which only tracked predictions have."""
        if self.track_ids is None:
            raise ValueError("track_ids is None: these instances were not tracked.")
        return self.track_ids

    def filter_by_score(self, threshold: float) -> Self:
        """Keep the rows whose score is at least `threshold`."""
        return self[self.get_scores() >= threshold]

    def select_top_class(self) -> Self:
        """Keep one row for each box, that of its best class."""
        return self if self.is_top_class is None else replace(self[self.is_top_class], is_top_class=None)

    def collect_cover_rows(self) -> "Instances":
        """Return the boxes, labels and masks of these rows and of `uncounted`."""
        parts = [self] if self.uncounted is None else [self, self.uncounted]
        return Instances.concatenate(
            [Instances(boxes=part.boxes, labels=part.labels, masks=part.masks) for part in parts]
        )

    def drop_ignored(self) -> Self:
        """Keep the labelled instances, without the ignore regions."""
        return self if self.is_ignored is None else replace(self[~self.is_ignored], is_ignored=None)

    def translate(self, x: float, y: float) -> Self:
        return self._transform_points(lambda points: points + np.array([x, y], points.dtype))

    def scale(self, x: float, y: float) -> Self:
        return self._transform_points(lambda points: points * np.array([x, y], points.dtype))

    def _transform_points(self, transform: Callable[[np.ndarray], np.ndarray]) -> Self:
        masks = None
        if self.masks is not None:
            masks = np.fromiter((list(map(transform, polygons)) for polygons in self.masks), object, len(self))
        keypoints = None if self.keypoints is None else transform(self.keypoints)
        boxes = transform(self.boxes.reshape(-1, 2)).reshape(-1, 4)
        uncounted = None if self.uncounted is None else self.uncounted._transform_points(transform)
        return replace(self, boxes=boxes, masks=masks, keypoints=keypoints, uncounted=uncounted)

    def _get_row_fields(self) -> dict[str, Any]:
        return {name: values for name in _ROW_FIELDS if (values := getattr(self, name)) is not None}
