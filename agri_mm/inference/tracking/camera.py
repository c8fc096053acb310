"""The camera's motion over the ground, from the frames alone.

Each frame is registered to a keyframe, so shaking and pausing add no drift. A new keyframe starts when the camera has
moved on. It is linked to the keyframes around it, also to those of an earlier pass, by transforms between their
images. Plants are matched through these local links, which do not depend on the drift of the whole path.
After the motion was lost, earlier keyframes are searched by their features.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from agri_mm.inference.frames import get_image_size
from agri_mm.utils.registration import (
    Registration,
    Texture,
    build_translation,
    choose_working_size,
    compute_overlap,
    invert_transform,
    match_features,
    refine_transform,
    register_textures,
    transform_points,
)

_KEYFRAME_OVERLAP = 0.75  # A frame that shares less than this with its keyframe becomes the next one.
_MIN_REVISIT_GAIN = 0.08  # The overlap with an earlier keyframe at which it is first registered.
_REFRESH_OVERLAP_GAIN = 0.2  # A link is measured again once the overlap has grown by this much.
_LINK_DECAY = 0.8  # Errors add up with each keyframe that inherits a link, so it is measured again on return.
_MAX_REVISITS_PER_KEYFRAME = 2
_LINK_RADIUS = 1.3  # Between the centres of linked keyframes, in frame diagonals.
_MAX_LINK_COUNT = 100
_BLURRED_SHARPNESS_RATIO = 0.55  # Sharp images of fields lie above 0.63, also when their aspect ratio was changed.
_MAX_TEXTURE_BYTES = 200 * 2**20
_MAX_LOST_SECONDS = 0.3  # How long frames are skipped in the hope that the ground reappears.
_MAX_SEARCHED_KEYFRAME_COUNT = 200  # After the motion was lost. They cover about 50 frame lengths of the path.

type _Candidate = tuple[float, int, Texture, np.ndarray]  # A priority, a keyframe's index and texture, and a guess.


class Link(NamedTuple):
    """The transform from another keyframe to this one, and their overlap when it was measured, reduced with its age.

    An overlap of 0 marks a link that is due to be measured. `is_guess` marks one that spans a loss of the motion.
    """

    transform: np.ndarray
    overlap: float
    is_guess: bool


@dataclass(eq=False)
class Keyframe:
    """A view of the ground that other frames are located in. Its coordinates are the pixels of its texture.

    Attributes:
        index: Its number, from 0.
        texture: Its image. Released for the oldest keyframes of a long video.
        pose: The rigid transform to the first keyframe.
        origin_index: The keyframe up to which `pose` was measured: 0, or the first after a loss of the motion.
        links: By keyframe index, the earlier keyframes nearby.
        revisited: The indices of the links that were measured after the camera had left them.
    """

    index: int
    texture: Texture | None
    pose: np.ndarray
    origin_index: int
    links: dict[int, Link]
    revisited: list[int]


class CameraView(NamedTuple):
    """Where a frame lies.

    Attributes:
        keyframe: The current keyframe.
        to_keyframe: The transform from the frame's pixels to the keyframe's.
        to_ground: The transform from the frame's pixels to those of the first frame.
        displacement: The motion since the previous frame, as a fraction of the frame's diagonal.
        is_blurred: Whether the frame is much less sharp along the camera's motion than across it.
    """

    keyframe: Keyframe
    to_keyframe: np.ndarray
    to_ground: np.ndarray
    displacement: float
    is_blurred: bool


class CameraTracker:
    """Locates the frames of one video, which it must receive in order. `first_size` is the size of the first."""

    def __init__(self, first_size: tuple[int, int]) -> None:
        self._size = choose_working_size(first_size)
        self._centre = np.array([self._size], float) / 2
        self._diagonal = math.hypot(*self._size)
        self._to_first_frame = _build_scaling(self._size, first_size)
        self._keyframes: list[Keyframe] = []
        self._ground_centres = np.zeros((0, 2))
        self._textured_keyframes: deque[Keyframe] = deque()
        # The keyframe's texture, or a later frame's if the ground's appearance has changed.
        self._reference: Texture | None = None
        self._keyframe_to_reference = np.eye(3)
        self._keyframe_to_frame = np.eye(3)  # Of the last located frame.
        self._velocity = np.zeros(2)  # Of the ground in the image, in pixels per second.
        self._step_seconds = 0.0
        self._located_seconds = 0.0

    def locate_frame(self, image: np.ndarray, seconds: float) -> CameraView | None:
        """Return the location of the RGB `image`, or None if it is skipped because it matches no earlier frame."""
        texture = Texture.from_image(image, self._size)
        elapsed_seconds = seconds - self._located_seconds
        previous = self._keyframe_to_frame
        extrapolated_seconds = min(max(elapsed_seconds, 0), self._step_seconds + _MAX_LOST_SECONDS)
        current = build_translation(*self._velocity * extrapolated_seconds) @ previous

        registration = None
        if self._reference is not None:
            guess = current @ invert_transform(self._keyframe_to_reference)
            registration = register_textures(self._reference, texture, guess)
            if registration is None and 0 <= elapsed_seconds < _MAX_LOST_SECONDS:
                return None
        if registration is not None:
            current = registration.transform @ self._keyframe_to_reference
        shift = (transform_points(current @ invert_transform(previous), self._centre) - self._centre)[0]
        self._velocity = shift / elapsed_seconds if registration and elapsed_seconds > 0 else np.zeros(2)
        self._step_seconds = max(elapsed_seconds, 0)
        self._located_seconds = seconds

        overlap = compute_overlap(current, self._size) if registration else 0.0
        if overlap < _KEYFRAME_OVERLAP:
            self._add_keyframe(texture, Link(current, overlap, is_guess=registration is None))
            current = np.eye(3)
        if registration is None or not registration.is_good or overlap < _KEYFRAME_OVERLAP:
            self._reference, self._keyframe_to_reference = texture, current
        self._keyframe_to_frame = current

        keyframe = self._keyframes[-1]
        to_texture = _build_scaling(get_image_size(image), self._size)
        to_keyframe = invert_transform(current) @ to_texture
        to_ground = self._to_first_frame @ keyframe.pose @ to_keyframe
        displacement = math.hypot(*shift) / self._diagonal
        along, across = texture.measure_sharpness()[:: 1 if abs(shift[0]) > abs(shift[1]) else -1]
        is_blurred = along < _BLURRED_SHARPNESS_RATIO * across
        return CameraView(keyframe, to_keyframe, to_ground, displacement, is_blurred)

    def _add_keyframe(self, texture: Texture, previous_link: Link) -> None:
        keyframe = Keyframe(len(self._keyframes), texture, np.eye(3), 0, {}, [])
        if self._keyframes:
            self._link_keyframe(keyframe, self._keyframes[-1], previous_link)
            self._revisit_keyframes(keyframe, texture)
        if keyframe.index == len(self._ground_centres):
            self._ground_centres = np.resize(self._ground_centres, (2 * keyframe.index + 1, 2))
        self._ground_centres[keyframe.index] = transform_points(keyframe.pose, self._centre)
        self._keyframes.append(keyframe)
        self._textured_keyframes.append(keyframe)
        if len(self._textured_keyframes) * texture.pixels.nbytes > _MAX_TEXTURE_BYTES:
            oldest = self._textured_keyframes.popleft()
            oldest.texture = None
            oldest.links = {}

    def _link_keyframe(self, keyframe: Keyframe, other: Keyframe, link: Link) -> None:
        """Give `keyframe` the `link` from `other`, the links of `other`, and the pose that follows."""
        keyframe.pose = other.pose @ self._approximate_rigidly(invert_transform(link.transform))
        keyframe.origin_index = keyframe.index if link.is_guess else other.origin_index
        decay = _LINK_DECAY if link.overlap and not keyframe.links else 0.0
        keyframe.links[other.index] = link
        self._inherit_links(keyframe, link, other.links, decay)

    def _inherit_links(self, keyframe: Keyframe, link: Link, links: dict[int, Link], decay: float) -> None:
        """Chain each of `links` with `link`, and add those that stay nearby. `decay` multiplies their overlap."""
        for index, inherited in links.items():
            known = keyframe.links.get(index)
            is_guess = link.is_guess or inherited.is_guess
            if known is None:
                is_needed = len(keyframe.links) < _MAX_LINK_COUNT
            else:  # A link that was only inherited gives way to one from a keyframe that has just been registered.
                is_needed = not is_guess and (known.is_guess or (inherited.overlap > 0 and not known.overlap))
            if is_needed:
                transform = link.transform @ inherited.transform
                # Unlike `transform_points`, this shows a point that has passed a tilted camera's horizon.
                x, y, w = transform @ [*self._centre[0], 1]
                if w > 0 and math.dist((x / w, y / w), self._centre[0]) < _LINK_RADIUS * self._diagonal:
                    keyframe.links[index] = Link(transform, decay * inherited.overlap, is_guess)

    def _revisit_keyframes(self, keyframe: Keyframe, texture: Texture) -> None:
        """Register the earlier keyframes that have come into view again, the most overlapping first."""
        from_ground = invert_transform(keyframe.pose)
        offsets = self._ground_centres[: keyframe.index] - transform_points(keyframe.pose, self._centre)
        nearby_indices = np.flatnonzero(np.hypot(*offsets.T) < self._diagonal)[-_MAX_LINK_COUNT:].tolist()
        candidates = []
        unlocated_keyframes = set()
        for other in (self._keyframes[index] for index in {*nearby_indices, *keyframe.links}):
            has_other_origin = other.origin_index != keyframe.origin_index
            link = keyframe.links.get(other.index) or Link(from_ground @ other.pose, 0.0, has_other_origin)
            gain = compute_overlap(link.transform, self._size) - link.overlap
            if link.is_guess:
                unlocated_keyframes.add(other)
            elif other.texture and gain > (_REFRESH_OVERLAP_GAIN if link.overlap else _MIN_REVISIT_GAIN):
                candidates.append((gain, other.index, other.texture, link.transform))
        candidates = [candidate for candidate in candidates if candidate[1] != keyframe.index - 1]
        self._register_candidates(keyframe, texture, candidates, refine_transform)
        if keyframe.origin_index == keyframe.index:
            unlocated_keyframes.update(self._keyframes[-_MAX_SEARCHED_KEYFRAME_COUNT:])
        self._search_keyframes(keyframe, texture, unlocated_keyframes)

    def _search_keyframes(self, keyframe: Keyframe, texture: Texture, others: set[Keyframe]) -> None:
        """Link `keyframe` to those of `others` that show its ground, without a guess of their location."""
        candidates = []
        for other in others:
            if other.texture and (match := match_features(other.texture, texture)):
                transform, inlier_count = match
                candidates.append((float(inlier_count), other.index, other.texture, transform))
        for index in self._register_candidates(keyframe, texture, candidates, register_textures):
            # Links lead only to earlier keyframes, and the plants in view were last detected in later ones.
            later_links = {
                later.index: link._replace(transform=invert_transform(link.transform))
                for later in self._keyframes[index + 1 :]
                if (link := later.links.get(index))
            }
            self._inherit_links(keyframe, keyframe.links[index], later_links, decay=0.0)

    def _register_candidates(
        self,
        keyframe: Keyframe,
        texture: Texture,
        candidates: list[_Candidate],
        register: Callable[[Texture, Texture, np.ndarray], Registration | None],
    ) -> list[int]:
        """Try `register` on the `candidates` of the highest priority. Link and return the indices that match."""
        indices = []
        for _, index, other_texture, guess in sorted(candidates, reverse=True)[:_MAX_REVISITS_PER_KEYFRAME]:
            if registration := register(other_texture, texture, guess):
                link = Link(registration.transform, compute_overlap(registration.transform, self._size), is_guess=False)
                self._link_keyframe(keyframe, self._keyframes[index], link)
                indices.append(index)
        keyframe.revisited += indices
        return indices

    def _approximate_rigidly(self, transform: np.ndarray) -> np.ndarray:
        """Return the rotation and shift of `transform` at the image's centre.

        For a tilted camera, moving looks like zooming and shearing, which must not add up along the path. The rotation
        is that of the direction of travel, which neither of them changes.
        """
        centre = self._centre[0]
        moved_centre = transform_points(transform, self._centre)[0]
        heading = math.atan2(*(moved_centre - centre)[::-1])
        direction = np.array([math.cos(heading), math.sin(heading)])
        start, end = transform_points(transform, np.array([centre - direction, centre + direction]))
        angle = math.atan2(*(end - start)[::-1]) - heading
        rotation = np.array([[math.cos(angle), -math.sin(angle), 0], [math.sin(angle), math.cos(angle), 0], [0, 0, 1]])
        return build_translation(*moved_centre) @ rotation @ build_translation(*-centre)


def _build_scaling(source_size: tuple[int, int], target_size: tuple[int, int]) -> np.ndarray:
    return np.diag([target_size[0] / source_size[0], target_size[1] / source_size[1], 1.0])
