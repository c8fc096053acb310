"""Overlapping tiles, and merging their predictions so that an instance on a tile border is counted once."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from agri_mm.geo.outlines import clip_masks, unite_masks
from agri_mm.inference.mask_matching import ClippedMasks, attach_parts
from agri_mm.structures.boxes import compute_areas, compute_ious
from agri_mm.structures.instances import Instances

MIN_OVERLAP = 0.2  # As a fraction of the tile side.
_EDGE_MARGIN = 0.01  # As a fraction of the tile side. A box this close to an inner edge may be truncated by it.
_MATCH_IOU = 0.4  # Measured within the intersection of two tiles.

# The strength of a match, and its two rows.
type _Match = tuple[float, int, int]
# A row, and a row of another tile whose mask contains its mask.
type _Part = tuple[int, int]


class TileGrid:
    """Evenly spaced tiles of one size that cover an image.

    Attributes:
        size: The image's width and height.
        tile: The tiles' width and height, at most `size`.
        windows: (tiles, 4) xyxy, in row-major order.
    """

    def __init__(self, size: Sequence[int], tile: Sequence[int], overlap: float = MIN_OVERLAP) -> None:
        self.size = np.array(size)
        self.tile = np.minimum(size, tile)
        self._x_offsets = _compute_offsets(self.size[0], self.tile[0], overlap)
        self._y_offsets = _compute_offsets(self.size[1], self.tile[1], overlap)
        corners = np.stack(np.meshgrid(self._x_offsets, self._y_offsets), axis=-1).reshape(-1, 2)
        self.windows = np.hstack([corners, corners + self.tile])
        self._margin = np.tile(np.maximum(2, _EDGE_MARGIN * self.tile), 2)

    def __len__(self) -> int:
        return len(self.windows)

    def crop_tiles(self, image: np.ndarray) -> Iterator[np.ndarray]:
        """Yield a view of `image` for each window."""
        return (image[y0:y1, x0:x1] for x0, y0, x1, y1 in self.windows)

    def merge_predictions(self, predictions_by_tile: Sequence[Instances]) -> Instances:
        """Merge the tiles' predictions, in time linear in the number of tiles.

        Boxes from different tiles are one instance if they match within the tiles' intersection. Its label, score and
        track id come from the highest-scoring row. Its box, mask and keypoints come from a row that is not truncated;
        if there is none, boxes and masks are united, and the keypoints come from a tile that contains the stem.
        A truncated row is dropped if a tile that would truncate it less does not confirm it. See also `attach_parts`.

        Args:
            predictions_by_tile: The predictions for each window, in the window's pixels.

        Returns:
            The predictions in the image's pixels.
        """
        parts = [part.translate(*window[:2]) for part, window in zip(predictions_by_tile, self.windows, strict=True)]
        candidates = Instances.concatenate(parts)
        row_counts = np.array([len(part) for part in parts])
        row_offsets = np.concatenate([[0], row_counts.cumsum()])
        tile_indices = np.repeat(np.arange(len(parts)), row_counts)
        truncation_counts = self._count_truncated_edges(candidates.boxes, self.windows[tile_indices])

        is_kept = np.ones(len(candidates), bool)
        matches: list[_Match] = []
        part_pairs: list[list[int]] = []
        for tile_index, neighbour_index in self._iterate_neighbours(np.flatnonzero(row_counts).tolist()):
            rows = slice(row_offsets[tile_index], row_offsets[tile_index + 1])
            boxes = candidates.boxes[rows]
            neighbour_window = self.windows[neighbour_index]
            is_less_truncated = self._count_truncated_edges(boxes, neighbour_window) < truncation_counts[rows]
            is_kept[rows] &= ~(self._contains_boxes(neighbour_window, boxes) & is_less_truncated)
            if tile_index < neighbour_index:
                windows = self.windows[[tile_index, neighbour_index]]
                pair_rows = np.r_[rows, row_offsets[neighbour_index] : row_offsets[neighbour_index + 1]].tolist()
                new_matches, new_parts = _match_tiles(parts[tile_index], parts[neighbour_index], windows)
                matches += [(strength, pair_rows[first], pair_rows[second]) for strength, first, second in new_matches]
                part_pairs += [[pair_rows[part], pair_rows[whole]] for part, whole in new_parts]

        scores = candidates.get_scores()
        geometry_rows = np.arange(len(candidates))
        fragments_by_row = {}
        for group in attach_parts(group_matches(matches, tile_indices), part_pairs, truncation_counts > 0):
            best_row = group[scores[group].argmax()]
            is_kept[group] = False
            is_kept[best_row] = True
            confident_rows = group[scores[group] >= scores[best_row] / 2]
            union_box = _compute_union_box(candidates.boxes[confident_rows])
            contains_union = self._contains_boxes(self.windows[tile_indices[confident_rows]], union_box)
            complete_rows = confident_rows[(truncation_counts[confident_rows] == 0) & contains_union]
            if len(complete_rows):
                geometry_rows[best_row] = complete_rows[scores[complete_rows].argmax()]
            else:
                fragments_by_row[best_row] = confident_rows
                if candidates.keypoints is not None:
                    windows = self.windows[tile_indices[confident_rows]]
                    stems = candidates.keypoints[confident_rows, 0]
                    geometry_rows[best_row] = confident_rows[self._choose_stem(stems, windows, union_box)]
        return _replace_geometry(candidates, geometry_rows, fragments_by_row)[is_kept]

    def _choose_stem(self, stems: np.ndarray, windows: np.ndarray, box: np.ndarray) -> int:
        """Return the index of the most credible of the (n, 2) `stems` of one plant's fragments in `windows`.

        A tile that lacks the stem guesses one, mostly near the edge that cuts the plant. Another tile shows that
        location better. Among the remaining stems, the nearest to the centre of the plant's `box` is chosen.
        """
        edge_distances = (np.tile(stems, 2)[:, None] - windows) * [1, 1, -1, -1]
        depths = np.where(windows != [0, 0, *self.size], edge_distances, self.size.max()).min(axis=2)
        is_inside = depths.diagonal() > self._margin.max()
        is_best_view = depths.diagonal() >= depths.max(axis=1)
        centre_distances = np.linalg.norm(stems - (box[:2] + box[2:]) / 2, axis=1)  # NaN is sorted last.
        return int(np.lexsort((centre_distances, ~is_best_view, ~is_inside))[0])

    def _iterate_neighbours(self, tile_indices: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Pair each of `tile_indices` with each other tile that overlaps it."""
        column_ranges = _find_overlapping_ranges(self._x_offsets, self.tile[0])
        row_ranges = _find_overlapping_ranges(self._y_offsets, self.tile[1])
        column_count = len(self._x_offsets)
        for tile_index in tile_indices:
            tile_row, tile_column = divmod(tile_index, column_count)
            for row, column in product(row_ranges[tile_row], column_ranges[tile_column]):
                neighbour_index = row * column_count + column
                if neighbour_index != tile_index:
                    yield tile_index, neighbour_index

    def _count_truncated_edges(self, boxes: np.ndarray, windows: np.ndarray) -> np.ndarray:
        """Count the edges of its window that each box touches, except those on the image's border."""
        is_inner_edge = windows != [0, 0, *self.size]
        return ((np.abs(boxes - windows) <= self._margin) & is_inner_edge).sum(axis=-1)

    def _contains_boxes(self, windows: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        return ((boxes - windows) * [-1, -1, 1, 1] <= self._margin).all(axis=-1)


def crop_predictions(predictions: Instances, size: Sequence[int] | np.ndarray) -> Instances:
    """Drop the predictions whose centre lies in a tile's padding, beyond `size`, and clip the others to it."""
    inside = predictions[(predictions.centres <= size).all(axis=1)]
    limit = np.array(size, inside.boxes.dtype)
    keypoints = None if inside.keypoints is None else np.minimum(inside.keypoints, limit)
    inside = replace(inside, boxes=np.minimum(inside.boxes, np.tile(limit, 2)), keypoints=keypoints)
    return clip_masks(inside, np.array([0, 0, *size]))


def _compute_offsets(length: int, tile_side: int, overlap: float) -> np.ndarray:
    tile_count = math.ceil((length - tile_side) / (tile_side * (1 - overlap))) + 1
    return np.linspace(0, length - tile_side, tile_count).round().astype(int)


def _find_overlapping_ranges(offsets: np.ndarray, tile_side: int) -> list[range]:
    """Return, for each tile along one axis, the indices of the tiles that overlap it."""
    bounds = np.searchsorted(offsets, offsets[:, None] + [1 - tile_side, tile_side])
    return [range(start, stop) for start, stop in bounds]


def _match_tiles(first: Instances, second: Instances, windows: np.ndarray) -> tuple[list[_Match], list[_Part]]:
    """Compare two tiles within the intersection of their `windows`. The rows of `second` follow those of `first`.

    Returns:
        The matches, whose strength the scores weight so that confident boxes go first, and the parts among masks.
    """
    lower = np.tile(windows[:, :2].max(axis=0), 2)
    upper = np.tile(windows[:, 2:].min(axis=0), 2)
    first_boxes = first.boxes.clip(lower, upper)
    second_boxes = second.boxes.clip(lower, upper)
    first_rows = np.flatnonzero(compute_areas(first_boxes))
    second_rows = np.flatnonzero(compute_areas(second_boxes))
    ious = compute_ious(first_boxes[first_rows], second_boxes[second_rows])
    parts: list[_Part] = []
    if ious.size and first.masks is not None:
        region = np.concatenate([lower[:2], upper[:2]])
        first_masks, second_masks = ClippedMasks(first[first_rows], region), ClippedMasks(second[second_rows], region)
        ious = np.fmax(ious, first_masks.compute_ious(second_masks))
        is_match = ious > _MATCH_IOU
        for i, j in first_masks.find_parts(second_masks, is_match):
            parts.append((first_rows[i], len(first) + second_rows[j]))
        for j, i in second_masks.find_parts(first_masks, is_match.T):
            parts.append((len(first) + second_rows[j], first_rows[i]))
    matches = []
    for i, j in np.argwhere(ious > _MATCH_IOU):
        score = min(first.get_scores()[first_rows[i]], second.get_scores()[second_rows[j]])
        matches.append((ious[i, j] * score, first_rows[i], len(first) + second_rows[j]))
    return matches, parts


def group_matches(matches: Sequence[_Match], tile_indices: np.ndarray) -> list[np.ndarray]:
    """Return the groups of rows that `matches` connect, strongest first. A group has at most one row of each tile."""
    group_by_row: dict[int, list[int]] = {}
    for _, first_row, second_row in sorted(matches, reverse=True):
        first_group = group_by_row.get(first_row, [first_row])
        second_group = group_by_row.get(second_row, [second_row])
        if set(tile_indices[first_group]).isdisjoint(tile_indices[second_group]):
            group = first_group + second_group
            group_by_row |= dict.fromkeys(group, group)
    return [np.array(group) for row, group in group_by_row.items() if row == group[0]]


def _compute_union_box(boxes: np.ndarray) -> np.ndarray:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _replace_geometry(
    candidates: Instances, geometry_rows: np.ndarray, fragments_by_row: dict[int, np.ndarray]
) -> Instances:
    """Give each row the geometry of its entry in `geometry_rows`, or the union of its entry in `fragments_by_row`."""
    geometry = candidates[geometry_rows]
    for row, fragment_rows in fragments_by_row.items():
        geometry.boxes[row] = _compute_union_box(candidates.boxes[fragment_rows])
        if geometry.masks is not None and candidates.masks is not None:
            geometry.masks[row] = unite_masks(candidates.masks[fragment_rows])
    return replace(candidates, boxes=geometry.boxes, masks=geometry.masks, keypoints=geometry.keypoints)
