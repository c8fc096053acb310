"""What masks add to matching the predictions of two tiles."""

from collections.abc import Iterable, Sequence

import numpy as np

from agri_mm.geo.outlines import build_outlines, import_shapely
from agri_mm.structures.boxes import compute_intersections, compute_ious
from agri_mm.structures.instances import Instances

_MIN_CONTAINED_FRACTION = 0.8


class ClippedMasks:
    """The masks of one tile's `instances`, cut at the xyxy `region` that it shares with another tile."""

    def __init__(self, instances: Instances, region: np.ndarray) -> None:
        shapely = import_shapely()
        self.instances = instances
        self.outlines = shapely.intersection(build_outlines(instances.get_masks()), shapely.box(*region))
        self.bounds = shapely.bounds(self.outlines)

    def compute_ious(self, other: "ClippedMasks") -> np.ndarray:
        """Return the IoUs of the bounds, with NaN for an empty mask. A fragment's own box may be much larger."""
        return compute_ious(self.bounds, other.bounds)

    def find_parts(self, other: "ClippedMasks", is_match: np.ndarray) -> np.ndarray:
        """Return (n, 2) pairs of a row and a row of `other` whose mask contains its mask.

        Both have one class, the second has at least half the score, and the first matches no other row in `is_match`.
        """
        shapely = import_shapely()
        is_candidate = compute_intersections(self.bounds[:, None], other.bounds) > 0
        is_candidate &= is_match | ~is_match.any(axis=1, keepdims=True)
        is_candidate &= self.instances.labels[:, None] == other.instances.labels
        is_candidate &= self.instances.get_scores()[:, None] / 2 <= other.instances.get_scores()
        pairs = np.argwhere(is_candidate)
        outlines = self.outlines[pairs[:, 0]]
        overlaps = shapely.area(shapely.intersection(outlines, other.outlines[pairs[:, 1]]))
        return pairs[overlaps > _MIN_CONTAINED_FRACTION * shapely.area(outlines)]


def attach_parts(
    groups: Sequence[np.ndarray], parts: Iterable[Sequence[int]], is_truncated: np.ndarray
) -> list[np.ndarray]:
    """Join the group of each part to that of its whole, unless a tile shows the part as a complete instance.

    So a group may have several rows of one tile, as when two leaves of a plant reach into it.

    Args:
        groups: Disjoint groups of rows.
        parts: Pairs of a part's row and its whole's row, which need not be in a group.
        is_truncated: For each row, whether it touches an inner edge of its tile.
    """
    group_by_row = {row: rows for rows in map(np.ndarray.tolist, groups) for row in rows}
    for part_row, whole_row in parts:
        part_group = group_by_row.get(part_row, [part_row])
        if whole_row not in part_group and is_truncated[part_group].all():
            group = group_by_row.get(whole_row, [whole_row]) + part_group
            group_by_row |= dict.fromkeys(group, group)
    return [np.array(group) for row, group in group_by_row.items() if row == group[0]]
