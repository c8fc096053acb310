"""Matching each frame's detections to the plants on the ground, and deciding which tracks are plants.

A track never expires. It stays where it was last detected, in the coordinates of that keyframe, and is a candidate
whenever that ground is in view. It counts as a plant if it is detected in enough of the frames that show its location,
which removes the false positives that a long video would otherwise collect.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from agri_mm.inference.frames import Frame
from agri_mm.inference.tracking.camera import CameraTracker, CameraView, Keyframe
from agri_mm.structures.boxes import compute_areas, compute_intersections, compute_ious
from agri_mm.structures.instances import Instances
from agri_mm.utils.registration import invert_transform, transform_points

# Over the views of its location, a plant's mean score, with 0 for a miss, reaches this fraction of the score threshold.
# So a doubtful plant needs more detections than a clear one.
_MIN_MEAN_SCORE_RATIO = 0.35
_MIN_DETECTION_RATE = 0.1
_MIN_SIMILARITY = 0.25
_CONTAINED_SIMILARITY = 0.4
_BOX_MARGIN = 1.0  # In keyframe pixels. It keeps tiny boxes overlapping despite the registration error.
_BORDER_MARGIN = 0.01  # A box within this fraction of the frame's side from its border is truncated.
_BOX_UPDATE_RATE = 0.3
# A frame's weight grows with the camera's motion up to this fraction of the diagonal, since a pause repeats one view.
_FULL_WEIGHT_DISPLACEMENT = 0.03
_MIN_FRAME_WEIGHT = 0.02
_HISTORY_LENGTH = 300
_MIN_LIVE_DETECTION_COUNT = 3
_MAX_SINGLE_DETECTION_VIEW_COUNT = 2
_MIN_GUESS_MATCH_FRACTION = 0.6
_SUMMED_FIELDS = "detected_weight", "viewed_weight", "detection_count", "view_count", "pass_count", "class_votes"
_EXPANSION = np.array([-1, -1, 1, 1])


class PlantTracker:
    """Tracks the detections of one video, whose frames it must receive in order.

    A track has an index, which `update_tracks` returns. A track that is counted as a plant also has an id, from 1.

    Args:
        score_thresholds: The lowest score of the detections of each class.
    """

    def __init__(self, score_thresholds: np.ndarray) -> None:
        self._score_thresholds = score_thresholds
        self.class_count = class_count = len(score_thresholds)
        self._frame_count = 0
        track_type = [
            ("box", float, 4),  # In the coordinates of `keyframe`.
            ("keyframe", int),
            ("is_truncated", bool),  # Whether it has only been seen at the frame's border.
            ("detected_weight", float),
            ("viewed_weight", float),
            ("detection_count", int),
            ("view_count", int),
            ("pass_count", int),  # How often its location has come into view.
            ("class_votes", float, (class_count,)),
            ("first_frame", int),
            ("last_frame", int),
            ("last_view", int),  # The last frame that showed its location.
            ("root", int),  # Its own index, or that of the track that it was merged into.
            ("id", int),
            ("live_votes", int, (class_count,)),  # Its part of `_live_counts`: 1 for its class while it is a plant.
        ]
        self._storage = np.zeros(256, track_type)
        self._tracks = self._storage[:0]
        self._camera: CameraTracker | None = None
        self._keyframe: Keyframe | None = None
        self._indices_by_keyframe: dict[int, np.ndarray] = {}
        # The tracks near the current keyframe, with their boxes in its coordinates.
        self._nearby_indices = np.zeros(0, int)
        self._nearby_boxes = np.zeros((0, 4))
        # For each recent frame: the transform from the current keyframe to 0..1 in that frame, and its weight.
        self._history: deque[tuple[np.ndarray, float]] = deque(maxlen=_HISTORY_LENGTH)
        self._last_id = 0
        self._live_counts = np.zeros(class_count, int)
        self._visible_indices = np.zeros(0, int)
        self._segments_by_origin: dict[int, int] = {}
        self._segment = 1

    def update_tracks(self, frame: Frame, detections: Instances) -> tuple[Frame, np.ndarray]:
        """Add a frame with pixels.

        Returns:
            The frame with its location, and the track index of each detection. A frame that cannot
            be located is returned as it is, with the indices -1.
        """
        self._camera = self._camera or CameraTracker(frame.size)
        view = self._camera.locate_frame(frame.get_image(), frame.seconds or 0.0)
        self._frame_count += 1
        if view is None:
            return frame, np.full(len(detections), -1)
        if len(detections):  # Bare ground without texture cannot be followed, but needs no segment.
            next_segment = len(self._segments_by_origin) + 1
            self._segment = self._segments_by_origin.setdefault(view.keyframe.origin_index, next_segment)
        if view.keyframe is not self._keyframe:
            self._enter_keyframe(view.keyframe)
        indices = self._match_detections(view, frame.size, detections)
        located = replace(frame, ground_transform=view.to_ground, segment=self._segment, is_blurred=view.is_blurred)
        return located, indices

    def label_live(self, frame: Frame, indices: np.ndarray, detections: Instances) -> tuple[Frame, Instances]:
        """Label the result of the last `update_tracks` with the ids, classes and `plant_counts` known so far."""
        nearby_indices = self._nearby_indices
        tracks = self._tracks[nearby_indices]
        has_left = (tracks["last_frame"] < self._frame_count) & ~np.isin(nearby_indices, self._visible_indices)
        is_decided = has_left | (tracks["detection_count"] >= _MIN_LIVE_DETECTION_COUNT) | (tracks["id"] > 0)
        is_counted = is_decided & self._is_plant(tracks)
        self._append_ids(nearby_indices[is_counted & (tracks["id"] == 0)])
        votes = np.eye(self.class_count, dtype=int)[tracks["class_votes"].argmax(axis=1)] * is_counted[:, None]
        self._live_counts += (votes - tracks["live_votes"]).sum(axis=0)
        self._tracks["live_votes"][nearby_indices] = votes
        return replace(frame, plant_counts=self._live_counts.tolist()), self.label_detections(detections, indices)

    def finish_tracks(self, renumber: bool) -> None:
        """Give an id to every plant and to no other track. With `renumber`, ids are consecutive by first frame."""
        is_plant = self._is_plant(self._tracks) & (self._tracks["root"] == np.arange(len(self._tracks)))
        self._tracks["id"] *= is_plant & (not renumber)
        self._last_id *= not renumber
        self._append_ids(np.flatnonzero(is_plant & (self._tracks["id"] == 0)))

    def label_detections(self, detections: Instances, indices: np.ndarray) -> Instances:
        """Return `detections` with the id and the voted class of each one's plant. Those of no plant get the id 0."""
        ids = np.zeros(len(detections), int)
        labels = detections.labels.copy()
        rows = np.flatnonzero(indices >= 0)
        tracks = self._tracks[self._tracks["root"][indices[rows]]]
        ids[rows] = tracks["id"]
        labels[rows] = np.where(tracks["id"] > 0, tracks["class_votes"].argmax(axis=1), labels[rows])
        return replace(detections, labels=labels, track_ids=ids)

    def _is_plant(self, tracks: np.ndarray) -> np.ndarray:
        # Per pass, so that passing again does not confirm a single detection.
        has_few_views = tracks["view_count"] <= _MAX_SINGLE_DETECTION_VIEW_COUNT * tracks["pass_count"]
        is_repeated = (tracks["detection_count"] > tracks["pass_count"]) | has_few_views
        detection_rates = tracks["detected_weight"] / tracks["viewed_weight"]
        mean_scores = tracks["class_votes"].sum(axis=1) / tracks["viewed_weight"]
        thresholds = self._score_thresholds[tracks["class_votes"].argmax(axis=1)]
        is_confident = mean_scores >= _MIN_MEAN_SCORE_RATIO * thresholds
        return is_repeated & is_confident & (detection_rates >= _MIN_DETECTION_RATE)

    def _append_ids(self, indices: np.ndarray) -> None:
        self._tracks["id"][indices] = self._last_id + 1 + np.arange(len(indices))
        self._last_id += len(indices)

    def _enter_keyframe(self, keyframe: Keyframe) -> None:
        tracks = self._tracks
        if previous := self._keyframe:
            is_anchored = tracks["keyframe"][self._nearby_indices] == previous.index
            self._indices_by_keyframe[previous.index] = self._nearby_indices[is_anchored]
            if keyframe.links[previous.index].is_guess:
                self._history.clear()
            to_previous = invert_transform(keyframe.links[previous.index].transform)
            history = [(transform @ to_previous, weight) for transform, weight in self._history]
            self._history = deque((entry for entry in history if _is_nearby(entry[0])), _HISTORY_LENGTH)
        self._keyframe = keyframe

        indices, boxes = [np.zeros(0, int)], [np.zeros((0, 4))]
        for keyframe_index, link in keyframe.links.items():
            anchored = self._indices_by_keyframe[keyframe_index]
            anchored = anchored[tracks["keyframe"][anchored] == keyframe_index]
            if len(anchored):
                indices.append(anchored)
                boxes.append(_transform_boxes(link.transform, tracks["box"][anchored]))
        self._nearby_indices, self._nearby_boxes = np.concatenate(indices), np.concatenate(boxes)
        if keyframe.revisited:
            self._merge_duplicates(keyframe)

    def _is_location_guessed(self, keyframe: Keyframe, indices: np.ndarray) -> np.ndarray:
        """Return for each track whether a loss of the motion lies between its last detection and `keyframe`."""
        guessed_keyframes = [index for index, link in keyframe.links.items() if link.is_guess]
        if not guessed_keyframes:
            return np.zeros(len(indices), bool)
        return np.isin(self._tracks["keyframe"][indices], guessed_keyframes)

    def _merge_duplicates(self, keyframe: Keyframe) -> None:
        """Merge the tracks that were started on known ground before the camera recognized it."""
        tracks = self._tracks
        nearby = tracks[self._nearby_indices]
        new_rows = np.flatnonzero(nearby["first_frame"] >= self._frame_count - _HISTORY_LENGTH)
        padded_boxes = self._nearby_boxes + _BOX_MARGIN * _EXPANSION
        similarities = compute_ious(padded_boxes, padded_boxes[new_rows])
        similarities *= nearby["last_frame"][:, None] < nearby["first_frame"][new_rows]
        is_located = ~self._is_location_guessed(keyframe, self._nearby_indices)
        similarities *= is_located[:, None] & is_located[new_rows]
        is_kept = np.ones(len(nearby), bool)
        for old_row, column in _match_greedily(similarities):
            new_row = new_rows[column]
            if is_kept[old_row] and is_kept[new_row]:
                old, new = tracks[self._nearby_indices[old_row]], tracks[self._nearby_indices[new_row]]
                for name in _SUMMED_FIELDS:
                    old[name] += new[name]
                old["last_frame"], old["last_view"] = new["last_frame"], new["last_view"]
                old["id"] = old["id"] or new["id"]
                new["keyframe"] = -1
                self._live_counts -= new["live_votes"]
                tracks["root"][tracks["root"] == new["root"]] = old["root"]
                is_kept[new_row] = False
        self._nearby_indices, self._nearby_boxes = self._nearby_indices[is_kept], self._nearby_boxes[is_kept]

    def _match_detections(self, view: CameraView, size: tuple[int, int], detections: Instances) -> np.ndarray:
        from_keyframe = invert_transform(view.to_keyframe)
        limits = np.array([*size, *size])
        frame_weight = min(max(view.displacement / _FULL_WEIGHT_DISPLACEMENT, _MIN_FRAME_WEIGHT), 1.0)
        expected_boxes = _transform_boxes(from_keyframe, self._nearby_boxes)
        visible_fractions = compute_areas(expected_boxes.clip(0, limits)) / (compute_areas(expected_boxes) + 1e-9)
        visible_rows = np.flatnonzero(visible_fractions)
        visible_indices = self._nearby_indices[visible_rows]
        expected_boxes = expected_boxes[visible_rows]
        weights = frame_weight * visible_fractions[visible_rows] ** 2

        boxes = detections.boxes.astype(float)
        is_at_border = np.abs(boxes - limits * [0, 0, 1, 1]) <= _BORDER_MARGIN * limits
        margins = _BOX_MARGIN * np.hypot(*from_keyframe[:2, 0]) * _EXPANSION
        similarities = _compute_similarities(
            expected_boxes.clip(0, limits) + margins,
            boxes + margins,
            is_track_truncated=self._tracks["is_truncated"][visible_indices],
            is_box_truncated=is_at_border.any(axis=1),
        )
        is_guessed = self._is_location_guessed(view.keyframe, visible_indices)
        if is_guessed.any():
            # Unless most of them match, the guess is wrong: these tracks are neither detected nor missed.
            has_match = (similarities[is_guessed] >= _MIN_SIMILARITY).any(axis=1)
            if has_match.mean() < _MIN_GUESS_MATCH_FRACTION:
                arrays = visible_rows, visible_indices, expected_boxes, weights, similarities
                visible_rows, visible_indices, expected_boxes, weights, similarities = (
                    array[~is_guessed] for array in arrays
                )
        rows, columns = np.array(list(_match_greedily(similarities)), int).reshape(-1, 2).T
        is_new = np.ones(len(boxes), bool)
        is_new[columns] = False

        indices = np.zeros(len(boxes), int)
        indices[columns] = visible_indices[rows]
        is_truncated = self._tracks["is_truncated"][indices[columns]]
        boxes[columns] = _blend_boxes(expected_boxes[rows], boxes[columns], is_truncated, is_at_border[columns])
        keyframe_boxes = _transform_boxes(view.to_keyframe, boxes)
        self._nearby_boxes[visible_rows[rows]] = keyframe_boxes[columns]
        if is_new.any():
            indices[is_new] = self._start_tracks(keyframe_boxes[is_new], frame_weight)
        detection_weights = np.full(len(boxes), frame_weight)
        detection_weights[columns] = weights[rows]

        tracks = self._tracks
        tracks["viewed_weight"][visible_indices] += weights
        tracks["view_count"][visible_indices] += 1
        tracks["pass_count"][visible_indices] += tracks["last_view"][visible_indices] < self._frame_count - 1
        tracks["last_view"][visible_indices] = self._frame_count
        self._visible_indices = visible_indices
        tracks["detected_weight"][indices] += detection_weights
        tracks["detection_count"][indices] += 1
        tracks["class_votes"][indices, detections.labels] += detection_weights * detections.get_scores()
        tracks["is_truncated"][indices] &= is_at_border.any(axis=1)
        tracks["box"][indices] = keyframe_boxes
        tracks["keyframe"][indices] = view.keyframe.index
        tracks["last_frame"][indices] = self._frame_count
        self._history.append((from_keyframe / [[size[0]], [size[1]], [1]], frame_weight))
        return indices

    def _start_tracks(self, boxes: np.ndarray, frame_weight: float) -> np.ndarray:
        """Add a track for each of `boxes`. The recent frames that showed its location count as views without it."""
        indices = len(self._tracks) + np.arange(len(boxes))
        if indices[-1] >= len(self._storage):
            self._storage = np.concatenate([self._storage, np.zeros(indices[-1] + 1, self._storage.dtype)])
        self._tracks = self._storage[: indices[-1] + 1]
        new_tracks = self._tracks[indices[0] :]
        new_tracks["root"] = indices
        new_tracks["first_frame"] = self._frame_count
        new_tracks["is_truncated"] = True
        new_tracks["viewed_weight"] = frame_weight
        new_tracks["view_count"] = new_tracks["pass_count"] = 1
        new_tracks["last_view"] = self._frame_count
        if self._history:
            transforms, weights = map(np.array, zip(*self._history, strict=True))
            corners = np.c_[boxes.reshape(-1, 2), np.ones(2 * len(boxes))]
            projected = transforms @ corners.T  # (frames, 3, corners)
            is_inside = ((projected[:, :2] >= 0) & (projected[:, :2] <= projected[:, 2:])).all(axis=1)
            was_visible = is_inside[:, ::2] & is_inside[:, 1::2]
            new_tracks["viewed_weight"] += weights @ was_visible
            new_tracks["view_count"] += was_visible.sum(axis=0)
        self._nearby_indices = np.concatenate([self._nearby_indices, indices])
        self._nearby_boxes = np.concatenate([self._nearby_boxes, boxes])
        return indices


def _is_nearby(to_unit_frame: np.ndarray) -> bool:
    """Return whether the keyframe's origin is within a few frames of the frame."""
    x, y, w = to_unit_frame[:, 2].tolist()
    return max(abs(x), abs(y)) < 2 * w


def _compute_similarities(
    track_boxes: np.ndarray, boxes: np.ndarray, is_track_truncated: np.ndarray, is_box_truncated: np.ndarray
) -> np.ndarray:
    """Return (tracks, boxes) IoUs, raised where one contains the truncated other, as when a plant enters or returns."""
    intersections = compute_intersections(track_boxes[:, None], boxes)
    track_areas = compute_areas(track_boxes)[:, None]
    box_areas = compute_areas(boxes)
    ious = intersections / (track_areas + box_areas - intersections)
    contained_fractions = intersections * np.maximum(
        is_track_truncated[:, None] / track_areas, is_box_truncated / box_areas
    )
    return np.maximum(ious, _CONTAINED_SIMILARITY * contained_fractions)


def _match_greedily(similarities: np.ndarray) -> Iterator[tuple[int, int]]:
    """Yield pairs of a row and a column, the most similar first, using each at most once."""
    rows, columns = np.nonzero(similarities >= _MIN_SIMILARITY)
    order = np.argsort(-similarities[rows, columns], kind="stable")
    used_rows, used_columns = set(), set()
    for row, column in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        if row not in used_rows and column not in used_columns:
            used_rows.add(row)
            used_columns.add(column)
            yield row, column


def _blend_boxes(
    expected: np.ndarray, detected: np.ndarray, is_truncated: np.ndarray, is_at_border: np.ndarray
) -> np.ndarray:
    """Move the tracks' boxes toward their detections. An edge that the frame's border cuts off only moves outward."""
    changes = detected - expected
    is_outward = changes * _EXPANSION > 0
    rates = np.where(is_truncated[:, None], 1.0, _BOX_UPDATE_RATE) * (is_outward | ~is_at_border)
    return expected + rates * changes


def _transform_boxes(transform: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Return the boxes of the transformed inscribed ellipses, which unlike corners do not grow with each rotation."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    points = np.stack([centres] * 3)
    points[1, :, 0], points[2, :, 1] = boxes[:, 2], boxes[:, 3]
    centres, right_points, bottom_points = transform_points(transform, points.reshape(-1, 2)).reshape(3, -1, 2)
    half_sizes = np.hypot(right_points - centres, bottom_points - centres)
    return np.concatenate([centres - half_sizes, centres + half_sizes], axis=1)
