"""The geometry in the rows of YOLO label files. A row here is the numbers after the class id.

A row is a box `cx cy w h` with optional keypoints, or a polygon `x y x y x y ...`. Either may end in a score, a track
id or both. The length of a long row does not determine which it is, so the layout is inferred from many rows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from agri_mm.annotations.formats.common import Corners, Point, compute_polygon_bounds, parse_stem
from agri_mm.errors import UserError

MAX_SHORT_ROW_LENGTH = 5  # Too short for a polygon.
_IMAGE_MARGIN = 0.02  # How far a box may extend beyond the image, as a fraction of the image size.
_BOX_MARGIN = 0.1  # How far a keypoint may lie outside its box, as a fraction of the box size.
_MIN_CONSISTENT_FRACTION = 0.9
_MIN_AMBIGUOUS_ROW_COUNT = 10  # Fewer polygons can resemble boxes with keypoints by chance.


@dataclass(frozen=True)
class RowLayout:
    """The meaning of long rows.

    Attributes:
        box_lengths: The lengths of the rows that start with a box.
        polygon_lengths: The number of polygon coordinates, by the length of the rows that start with a polygon.
        keypoint_shapes: The number of keypoints and of values for each, by the length of the rows where it is known.
    """

    box_lengths: frozenset[int]
    polygon_lengths: Mapping[int, int]
    keypoint_shapes: Mapping[int, tuple[int, int]] = field(default_factory=dict)

    def parse_keypoint(self, values: list[float], index: int) -> Point | None:
        """Return a keypoint of a row. Tools write an unlabelled one with a visibility of 0, at 0, 0 or at -1, -1."""
        _, dimension = self.keypoint_shapes[len(values)]
        keypoint = values[4 + index * dimension :][:dimension]
        return None if keypoint == [0, 0] or keypoint[:2] == [-1, -1] else parse_stem(keypoint)

    def parse_corners(self, values: list[float], location: str) -> Corners:
        """Return the bounding box of a row, or raise a `UserError` that starts with `location`."""
        length = len(values)
        if length == 5 and values[4] % 1 and not 0 < values[4] < 1:
            raise UserError(
                f"{location}: {values[4]:g} after the box is neither a score nor a track id. "
                "Export rotated boxes as their four corners."
            )
        if length in (4, 5) or length in self.box_lengths:
            x, y, width, height = coordinates = values[:4]
            corners = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        elif length in self.polygon_lengths:
            coordinates = values[: self.polygon_lengths[length]]
            corners = compute_polygon_bounds(coordinates)
        else:
            raise UserError(
                f"{location}: {length + 1} values are neither a box (class x y width height) nor a polygon."
            )
        if max(coordinates) > 2:
            raise UserError(
                f"{location}: {max(coordinates):g} looks like pixels. YOLO needs fractions of the image size."
            )
        return corners


def infer_row_layout(
    samples: Mapping[int, Sequence[list[float]]],
    task: str | None,
    location: str,
    keypoint_shape: tuple[int, int] | None = None,
) -> RowLayout:
    """Infer the layout of a dataset's long rows.

    Args:
        samples: Some rows of each length above `MAX_SHORT_ROW_LENGTH`.
        task: `pose`, `segment` or `obb`, if the data.yaml states it.
        location: A file with such rows, for the error message.
        keypoint_shape: The data.yaml's `kpt_shape`.

    Raises:
        UserError: The rows are plausible both as polygons and as boxes with keypoints, or are polygons despite
            `keypoint_shape`.
    """
    if keypoint_shape:
        return _build_pose_layout(samples, keypoint_shape, location)
    if task == "pose":
        return RowLayout(frozenset(samples), {}, _find_single_keypoints(samples))
    rows_by_length = {length: np.array(rows) for length, rows in samples.items()}
    # Polygons differ in their number of vertices. Other rows differ only in whether they have a track id.
    is_uniform = max(samples, default=0) - min(samples, default=0) <= 1
    may_be_boxes = task not in ("segment", "obb")
    box_lengths = frozenset(
        length
        for length, rows in rows_by_length.items()
        if may_be_boxes and _starts_with_box(rows, is_uniform, location)
    )
    polygons = {length: rows for length, rows in rows_by_length.items() if length not in box_lengths}

    last_values = np.array([value for length, rows in polygons.items() if length % 2 == 0 for value in rows[:, -1]])
    has_track_ids = _are_track_ids(last_values) and (last_values > 1).any() and min(polygons) > 6
    polygon_lengths = {}
    for length in polygons:
        if length % 2 == 0:
            polygon_lengths[length] = length - 2 if has_track_ids else length
        # One odd row among plain polygons has lost a value. Nine values are a rotated box and a score.
        elif (has_track_ids or not len(last_values)) and (length == 9 or not is_uniform or not may_be_boxes):
            polygon_lengths[length] = length - 1
    keypoint_shapes = _find_single_keypoints({length: samples[length] for length in box_lengths})
    return RowLayout(box_lengths, polygon_lengths, keypoint_shapes)


def _build_pose_layout(
    samples: Mapping[int, Sequence[list[float]]], keypoint_shape: tuple[int, int], location: str
) -> RowLayout:
    count, dimension = keypoint_shape
    pose_length = 4 + count * dimension
    if max(samples) - min(samples) > 2 and infer_row_layout(samples, None, location).polygon_lengths:
        raise UserError(
            f"{location}: with kpt_shape [{count}, {dimension}] a row has {pose_length + 1} values, but the rows are "
            f"polygons of {min(samples) + 1} to {max(samples) + 1}. Remove kpt_shape from data.yaml."
        )
    # Further values may be a score and a track id, or show that `kpt_shape` is wrong.
    return RowLayout(frozenset(samples), {}, {pose_length: keypoint_shape})


def _find_single_keypoints(samples: Mapping[int, Sequence[list[float]]]) -> dict[int, tuple[int, int]]:
    """Return the keypoint shapes of the boxes that are followed by one keypoint, and by no score or track id."""
    shapes = {}
    if 6 in samples and not _are_track_ids(np.array(samples[6])[:, 5]):
        shapes[6] = 1, 2
    if 7 in samples and np.isin(np.array(samples[7])[:, 6], (0, 1, 2)).all():
        shapes[7] = 1, 3
    return shapes


def _are_track_ids(values: np.ndarray) -> bool:
    return bool(((values % 1 == 0) & (values != 0)).all())


def _starts_with_box(rows: np.ndarray, is_uniform: bool, location: str) -> bool:
    """Return whether `rows` (count, length) are boxes followed by keypoints, a score or a track id."""
    length = rows.shape[1]
    # A coordinate on the image border is 0 or 1, so among polygons only a larger integer is evidence.
    if length == 6 and _are_track_ids(rows[:, 5]) and (is_uniform or (rows[:, 5] > 1).any()):
        return True
    keypoint_candidates = [
        rows[:, 4 : length - trailing_count].reshape(len(rows), -1, dimension)
        for dimension, trailing_count in product((3, 2), range(3))
        if length - trailing_count > 4 and (length - trailing_count - 4) % dimension == 0
    ]
    for keypoints in keypoint_candidates:
        visibility = keypoints[..., 2:]
        has_flags = visibility.size > 0 and np.isin(visibility, (0, 1, 2)).all()
        # Eight values are usually a rotated box, whose last corner may be on the border.
        if has_flags and ((visibility == 2).any() or (is_uniform and length != 8)):
            return True

    centres, sizes = rows[:, None, :2], rows[:, None, 2:4]
    is_in_image = (np.abs(centres - 0.5) + sizes / 2 <= 0.5 + _IMAGE_MARGIN).all(axis=-1)
    if not is_uniform or is_in_image.mean() < _MIN_CONSISTENT_FRACTION:
        return False
    radii = (0.5 + _BOX_MARGIN) * sizes
    for keypoints in keypoint_candidates:
        points = keypoints[..., :2]
        is_consistent = (np.abs(points - centres) <= radii).all(axis=-1) | (points == 0).all(axis=-1)
        if is_consistent.mean() < _MIN_CONSISTENT_FRACTION:
            continue
        # In a polygon, `sizes` would be the second vertex, and lie as near to the first as the others do.
        if (np.abs(sizes - centres) > radii).any(axis=-1).mean() > 0.5:
            return True
        if len(rows) >= _MIN_AMBIGUOUS_ROW_COUNT:
            raise UserError(
                f"{location}: rows of {length + 1} values may be polygons, or boxes with keypoints. "
                'Add "task: segment" or "task: pose" to a data.yaml that names the classes.'
            )
    return False
