"""Link the points that labelling tools store as shapes of their own to instances, as their stems."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from agri_mm.annotations.formats.common import Point, RawDataset, RawRecord, is_stem_name
from agri_mm.annotations.formats.shapes import Shape, group_shapes
from agri_mm.utils.messages import format_count, format_truncated_list


class PointShape(NamedTuple):
    """A drawn point. `group_id` is that of the shapes it is grouped with, if any."""

    name: str
    position: Point | None
    group_id: Hashable = None


class _Link(NamedTuple):
    record: RawRecord
    row: int
    points: list[PointShape]


class StemLinker:
    """Collects the points of all images, since only all of them show whether a class has one kind of point."""

    def __init__(self, dataset: RawDataset) -> None:
        self._dataset = dataset
        self._links_by_class: dict[str, list[_Link]] = defaultdict(list)
        self._unlinked_counts: Counter[str] = Counter()

    def add_points(self, record: RawRecord, shapes: Sequence[Shape], points: Sequence[PointShape]) -> None:
        """Link each point to the instance of its group. One named stem may instead lie in exactly one box."""
        if not points or self._dataset.boxes_only:
            return
        instance_shapes = [parts[0] for parts in group_shapes(shapes)]
        rows_by_group = defaultdict(list)
        for row, shape in enumerate(instance_shapes):
            if shape.group_id is not None:
                rows_by_group[shape.group_id].append(row)
        corners = np.sort(record.instances.boxes.reshape(-1, 2, 2), axis=1)
        points_by_row = defaultdict(list)
        for point in points:
            if point.position is None:
                continue
            rows = rows_by_group.get(point.group_id, [])
            if len(rows) > 1 or (not rows and is_stem_name(point.name)):
                is_inside = ((corners[:, 0] <= point.position) & (corners[:, 1] >= point.position)).all(axis=1)
                rows = [row for row in np.flatnonzero(is_inside).tolist() if not rows or row in rows]
            if len(rows) == 1:
                points_by_row[rows[0]].append(point)
            else:
                self._unlinked_counts[point.name] += 1
        for row, row_points in points_by_row.items():
            if class_name := instance_shapes[row].class_name:
                self._links_by_class[class_name].append(_Link(record, row, row_points))

    def assign_stems(self) -> None:
        """Set the records' `keypoints` from the points named stem, or from a class's only kind of point."""
        ambiguous_counts: Counter[str] = Counter()
        for links in self._links_by_class.values():
            has_one_name = len({point.name for link in links for point in link.points}) == 1
            has_stem_name = any(is_stem_name(point.name) for link in links for point in link.points)
            for record, row, points in links:
                stems = [point for point in points if has_one_name or is_stem_name(point.name)]
                if len(stems) == 1:
                    keypoints = record.instances.keypoints
                    if keypoints is None:
                        keypoints = np.full((len(record.instances), 1, 2), np.nan)
                        record.instances = replace(record.instances, keypoints=keypoints)
                    keypoints[row] = stems[0].position
                elif stems or not has_stem_name:
                    ambiguous_counts.update(point.name for point in points)
        for counts, reason in (
            (self._unlinked_counts, "they belong to no single instance. Group each with its box or polygon"),
            (ambiguous_counts, 'their instance or class has several. Name one point of each instance "stem"'),
        ):
            if counts:
                self._dataset.warnings.append(
                    f"{format_count(counts.total(), 'point')} ({format_truncated_list(sorted(counts))}): "
                    f"not used as stems, since {reason}."
                )
