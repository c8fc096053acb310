"""Finding the transform between two views of the same ground. Transforms are 3x3 matrices on pixel coordinates."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

_MIN_WORKING_AREA = 192 * 192
_MAX_REDUCTION = 6
_GRID_CELL_COUNT = 45
_LIGHTING_WINDOW = 31  # Brightness that varies more slowly than this many pixels is removed.
_CONTRAST = 40
_MIN_CONTRAST = 4  # Below this standard deviation, amplifying would only raise noise.
_FLOW_WINDOW = 16  # OpenCV vectorizes rows of 8 pixels.
_FLOW_CRITERIA = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.05
_BORDER = 5
_INLIER_DISTANCE = 1.2
_PARALLAX_INLIER_DISTANCE = 2.2  # For a canopy or a distorting lens, which no single transform describes well.
_DETAIL_WINDOW = 13
_MIN_DETAIL_CORRELATION = 0.12
_MIN_INLIER_COUNT = 6
_MIN_INLIER_FRACTION = 0.3
_GOOD_INLIER_FRACTION = 0.6
_SIMILARITY_INLIER_FRACTION = 0.85  # A similarity that explains this many points is not compared with a homography.
_MIN_HOMOGRAPHY_INLIER_COUNT = 12
_MAX_AREA_RATIO = 6  # Of a view's outline after a transform and before it.
_MIN_VEHICLE_FRACTION = 0.02
_FEATURE_COUNT = 250
_FEATURE_PATCH_SIZE = 19
_MIN_FEATURE_INLIER_COUNT = 8
_FEATURE_INLIER_DISTANCE = 4.0


def choose_working_size(size: tuple[int, int]) -> tuple[int, int]:
    """Return the width and height at which images of `size` are registered."""
    reduction = min(max(math.sqrt(size[0] * size[1] / _MIN_WORKING_AREA), 1), _MAX_REDUCTION)
    return max(round(size[0] / reduction), 1), max(round(size[1] / reduction), 1)


@dataclass(frozen=True)
class Texture:
    """A small greyscale copy of an image, without its exposure and soft shadows."""

    pixels: np.ndarray

    @classmethod
    def from_image(cls, rgb: np.ndarray, size: tuple[int, int]) -> "Texture":
        # Area averaging is fast only for a factor of 2.
        doubled = cv2.resize(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), (2 * size[0], 2 * size[1]))
        grey = cv2.resize(doubled, size, interpolation=cv2.INTER_AREA)
        lighting = cv2.blur(grey, (_LIGHTING_WINDOW, _LIGHTING_WINDOW))
        gain = _CONTRAST / max(cv2.norm(grey, lighting) / math.sqrt(grey.size), _MIN_CONTRAST)
        return cls(cv2.addWeighted(grey, gain, lighting, -gain, 128))

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    def measure_sharpness(self) -> tuple[float, float]:
        """Return the norm of the second derivative in x and in y."""
        x_derivative = cv2.Sobel(self.pixels, cv2.CV_16S, 2, 0, ksize=1)
        y_derivative = cv2.Sobel(self.pixels, cv2.CV_16S, 0, 2, ksize=1)
        return cv2.norm(x_derivative), cv2.norm(y_derivative)

    @cached_property
    def corners(self) -> np.ndarray:
        """(n, 2) points, spread evenly so that a high-contrast part of the vehicle cannot outvote the ground."""
        spacing = 0.7 * math.sqrt(self.pixels.size / _GRID_CELL_COUNT)
        points = cv2.goodFeaturesToTrack(self.pixels, 4 * _GRID_CELL_COUNT, 0.01, spacing)
        return np.zeros((0, 2), np.float32) if points is None else points.reshape(-1, 2)

    @cached_property
    def features(self) -> tuple[np.ndarray, np.ndarray | None]:
        """(n, 2) ORB keypoints and their descriptors, which are fast enough to compare with many textures."""
        orb = cv2.ORB.create(
            _FEATURE_COUNT, nlevels=2, edgeThreshold=_FEATURE_PATCH_SIZE // 2, patchSize=_FEATURE_PATCH_SIZE
        )
        keypoints, descriptors = orb.detectAndCompute(self.pixels, None)
        return np.array([keypoint.pt for keypoint in keypoints], np.float32), descriptors


@dataclass(frozen=True)
class Registration:
    """A transform from a reference's pixels to another view's, and how many of the shared corners agree with it."""

    transform: np.ndarray
    inlier_count: int
    inlier_fraction: float
    inlier_distance: float

    @property
    def is_good(self) -> bool:
        return self.inlier_fraction >= _GOOD_INLIER_FRACTION


def register_textures(reference: Texture, view: Texture, guess: np.ndarray) -> Registration | None:
    """Refine `guess` by optical flow, or else search without it. Return None if the two show no common ground."""
    best = refine_transform(reference, view, guess)
    is_still = best is not None and np.abs(best.transform - np.eye(3)).max() < _INLIER_DISTANCE
    if best and best.is_good and best.inlier_distance == _INLIER_DISTANCE and not is_still:
        return best
    if masked_textures := _mask_vehicle(reference, view):
        moving = _search_transform(*masked_textures, refine_transform(*masked_textures, guess))
        if moving and (moving.is_good or not is_still):
            return moving
        if is_still and not (moving or (best and best.is_good)):  # Only the vehicle matches.
            return None
    return _search_transform(reference, view, best)


def match_features(reference: Texture, view: Texture) -> tuple[np.ndarray, int] | None:
    """Return an unverified guess for `register_textures` and its inlier count, or None if too few features agree."""
    (source, source_descriptors), (target, target_descriptors) = reference.features, view.features
    if source_descriptors is None or target_descriptors is None or len(target) < _MIN_FEATURE_INLIER_COUNT:
        return None
    neighbours = cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch(source_descriptors, target_descriptors, k=2)
    pairs = {best.trainIdx: best.queryIdx for best, second in neighbours if best.distance < 0.8 * second.distance}
    if len(pairs) < _MIN_FEATURE_INLIER_COUNT:
        return None
    transform, inlier_count = _fit_transform(source[[*pairs.values()]], target[[*pairs]], _FEATURE_INLIER_DISTANCE)
    if transform is None or inlier_count < _MIN_FEATURE_INLIER_COUNT or not _is_plausible(transform, view.size):
        return None
    return transform, inlier_count


def _search_transform(reference: Texture, view: Texture, best: Registration | None) -> Registration | None:
    """Unless `best` is good, try the slower methods that need no guess, and return the result with most inliers."""
    for search in (_correlate_phases, _match_keypoints):
        if best and best.is_good:
            break
        start = search(reference, view)
        candidate = None if start is None else refine_transform(reference, view, start)
        if candidate and (not best or candidate.inlier_count > best.inlier_count):
            best = candidate
    return best


def _mask_vehicle(reference: Texture, view: Texture) -> tuple[Texture, Texture] | None:
    """Blank what stays in place while most of the image changes: a wheel, a boom, their shadow, or a caption."""
    window = _FLOW_WINDOW, _FLOW_WINDOW
    change = cv2.blur(cv2.absdiff(reference.pixels, view.pixels), window)
    contrast = cv2.blur(cv2.absdiff(reference.pixels, np.full_like(view.pixels, 128)), window)
    is_fixed = change < contrast // 3
    fixed_count = np.count_nonzero(is_fixed)
    if not _MIN_VEHICLE_FRACTION * is_fixed.size < fixed_count < np.count_nonzero(change > contrast // 2):
        return None
    is_masked = cv2.dilate(is_fixed.astype(np.uint8), np.ones(window, np.uint8))
    return Texture(np.where(is_masked, 128, reference.pixels)), Texture(np.where(is_masked, 128, view.pixels))


def refine_transform(reference: Texture, view: Texture, guess: np.ndarray) -> Registration | None:
    """Track the reference's corners into `view`, starting from the transform `guess`, and fit a transform to them."""
    expected = transform_points(guess, reference.corners)
    corners = reference.corners[((expected >= _BORDER) & (expected < np.subtract(view.size, _BORDER))).all(axis=1)]
    if len(corners) < _MIN_INLIER_COUNT:
        return None
    # Optical flow models only a shift, so rotation, zoom and perspective are undone first.
    aligned = _align_pixels(view.pixels, guess)
    window = _FLOW_WINDOW, _FLOW_WINDOW
    tracked, status, _ = cv2.calcOpticalFlowPyrLK(
        reference.pixels, aligned, corners, corners.copy(), winSize=window, maxLevel=2, criteria=_FLOW_CRITERIA
    )
    is_tracked = status.ravel() == 1
    source, target = corners[is_tracked], transform_points(guess, tracked[is_tracked])
    for distance in (_INLIER_DISTANCE, _PARALLAX_INLIER_DISTANCE):
        transform, inlier_count = _fit_transform(source, target, distance)
        if inlier_count >= _GOOD_INLIER_FRACTION * len(corners):
            break
    if transform is None or inlier_count < max(_MIN_INLIER_COUNT, _MIN_INLIER_FRACTION * len(corners)):
        return None
    registration = Registration(transform, inlier_count, inlier_count / len(corners), distance)
    if not _is_plausible(transform, view.size):
        return None
    # Evenly spaced plants of other ground can agree by chance, but the soil between them cannot.
    is_verified = registration.is_good or _correlate_details(reference, view, transform) >= _MIN_DETAIL_CORRELATION
    return registration if is_verified else None


def _correlate_details(reference: Texture, view: Texture, transform: np.ndarray) -> float:
    """Correlate which pixels of the overlap are brighter than their surroundings, so that all count equally."""
    aligned = _align_pixels(view.pixels, transform)
    is_shared = _align_pixels(np.zeros_like(view.pixels), transform) == 0
    first, second = (
        (pixels > cv2.blur(pixels, (_DETAIL_WINDOW, _DETAIL_WINDOW)))[is_shared]
        for pixels in (reference.pixels, aligned)
    )
    return float(((first & second).mean() - first.mean() * second.mean()) / (first.std() * second.std() + 1e-9))


def _align_pixels(pixels: np.ndarray, transform: np.ndarray) -> np.ndarray:
    """Resample a view's `pixels` at the reference's, with mid-grey outside the view."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(pixels, transform, pixels.shape[::-1], flags=flags, borderValue=(128,))


def transform_points(transform: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Apply a 3x3 `transform` to (n, 2) `points`."""
    if not len(points):
        return points
    return cv2.perspectiveTransform(points.reshape(-1, 1, 2), transform).reshape(-1, 2)


def invert_transform(transform: np.ndarray) -> np.ndarray:
    """Invert a 3x3 matrix, in a fraction of NumPy's time."""
    return cv2.invert(transform)[1]


def build_translation(x: float, y: float) -> np.ndarray:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def compute_overlap(transform: np.ndarray, size: tuple[int, int]) -> float:
    """Return the fraction of an image of `size` that `transform` maps into an image of the same size."""
    outline = _build_outline(size)
    area, _ = cv2.intersectConvexConvex(outline, transform_points(transform, outline))
    return area / max(size[0] * size[1], cv2.contourArea(transform_points(transform, outline)))


def _build_outline(size: tuple[int, int]) -> np.ndarray:
    return np.array([[0, 0], [size[0], 0], size, [0, size[1]]], np.float32)


def _is_plausible(transform: np.ndarray, size: tuple[int, int]) -> bool:
    outline = transform_points(transform, _build_outline(size))
    area_ratio = cv2.contourArea(outline, oriented=True) / (size[0] * size[1])
    return cv2.isContourConvex(outline) and 1 / _MAX_AREA_RATIO < area_ratio < _MAX_AREA_RATIO


def _fit_transform(source: np.ndarray, target: np.ndarray, distance: float) -> tuple[np.ndarray | None, int]:
    """Return a similarity, or for a tilted camera a homography, and the number of points within `distance`."""
    if len(source) < _MIN_INLIER_COUNT:
        return None, 0
    affine, inliers = cv2.estimateAffinePartial2D(source, target, ransacReprojThreshold=distance, maxIters=200)
    if affine is None:
        return None, 0
    inlier_count = int(inliers.sum())
    if inlier_count < _SIMILARITY_INLIER_FRACTION * len(source) and len(source) >= _MIN_HOMOGRAPHY_INLIER_COUNT:
        homography, inliers = cv2.findHomography(source, target, cv2.USAC_FAST, distance, maxIters=200)
        if homography is not None and inliers.sum() >= max(1.15 * inlier_count, _MIN_HOMOGRAPHY_INLIER_COUNT):
            return homography, int(inliers.sum())
    return np.vstack([affine, [0, 0, 1]]), inlier_count


def _correlate_phases(reference: Texture, view: Texture) -> np.ndarray:
    """Return the best shift. Padding to twice the size makes shifts of over half the image unambiguous."""
    width, height = reference.size
    padded = [
        np.pad(texture.pixels.astype(np.float32) - 128, [(0, height), (0, width)]) for texture in (reference, view)
    ]
    (x, y), _ = cv2.phaseCorrelate(*padded)
    return build_translation(x, y)


def _match_keypoints(reference: Texture, view: Texture) -> np.ndarray | None:
    """Return a transform from SIFT keypoints, which match at any rotation."""
    sift = cv2.SIFT.create(500)
    reference_points, reference_descriptors = sift.detectAndCompute(reference.pixels, None)
    view_points, view_descriptors = sift.detectAndCompute(view.pixels, None)
    if min(len(reference_points), len(view_points)) < _MIN_INLIER_COUNT:
        return None
    neighbours = cv2.BFMatcher().knnMatch(reference_descriptors, view_descriptors, k=2)
    matches = [best for best, second in neighbours if best.distance < 0.8 * second.distance]
    source = np.array([reference_points[match.queryIdx].pt for match in matches], np.float32)
    target = np.array([view_points[match.trainIdx].pt for match in matches], np.float32)
    transform, _ = _fit_transform(source, target, _PARALLAX_INLIER_DISTANCE)
    return transform if transform is not None and _is_plausible(transform, view.size) else None
