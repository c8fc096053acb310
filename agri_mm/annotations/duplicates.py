"""Find near-duplicate images from their thumbnails, without comparing every pair.

Each image is described by its low-frequency DCT coefficients. Sorting by the signs of random projections brings similar
descriptors close together, so each is compared only with its neighbours in a fixed number of such orderings. Candidate
pairs are aligned and compared pixel by pixel, which distinguishes two frames of one scene from two plants in one pot.
"""

from collections import Counter

import cv2
import numpy as np

from agri_mm.utils.disjoint_set import DisjointSet

THUMBNAIL_SHAPE = (32, 32, 3)

_ORDERING_COUNT = 32
_NEIGHBOUR_COUNT = 6
_FREQUENCY_COUNT = 12
_MIN_SIMILARITY = 0.85
_MAX_FAILED_COMPARISONS = 6  # After these, an image counts as merely similar to the others.
# Thresholds on `_compute_residual`: for two frames of one scene, and for a re-encoded or resized copy.
_SAME_SCENE_THRESHOLD = 1.5
_SAME_IMAGE_THRESHOLD = 0.3

type IndexPairs = list[tuple[int, int]]


def find_duplicate_pairs(thumbnails: np.ndarray) -> IndexPairs:
    """(n, 32, 32, 3) uint8 -> pairs of indices, enough to connect each set of near-duplicate images."""
    candidates = _find_candidate_pairs(_compute_descriptors(thumbnails))
    duplicate_pairs, components = _verify_pairs(candidates, thumbnails, _SAME_SCENE_THRESHOLD)
    largest_component: set[int] = max(components.list_subsets(), key=len, default=set())
    if len(largest_component) <= max(len(thumbnails) / 2, 4):
        return duplicate_pairs
    # A component with most of the images is a fixed camera whose plants are too small to show. Only copies count there.
    is_in_component = np.isin(candidates, list(largest_component)).all(axis=1)
    copy_pairs, _ = _verify_pairs(candidates[is_in_component], thumbnails, _SAME_IMAGE_THRESHOLD)
    return [pair for pair in duplicate_pairs if pair[0] not in largest_component] + copy_pairs


def _compute_descriptors(thumbnails: np.ndarray) -> np.ndarray:
    """Return unit vectors of low frequencies, weighted to suppress lighting. A blank image gives the zero vector."""
    weights = np.hypot(*np.ogrid[:_FREQUENCY_COUNT, :_FREQUENCY_COUNT])
    descriptors = np.zeros((len(thumbnails), _FREQUENCY_COUNT**2), np.float32)
    for descriptor, thumbnail in zip(descriptors, thumbnails, strict=True):
        grey = cv2.cvtColor(thumbnail, cv2.COLOR_RGB2GRAY).astype(np.float32)
        descriptor[:] = (cv2.dct(grey)[:_FREQUENCY_COUNT, :_FREQUENCY_COUNT] * weights).ravel()
    norms = np.linalg.norm(descriptors, axis=1, keepdims=True)
    return np.divide(descriptors, norms, out=np.zeros_like(descriptors), where=norms > 1)


def _find_candidate_pairs(descriptors: np.ndarray) -> np.ndarray:
    """Return (pairs, 2) indices of descriptors with a high cosine similarity, the most similar first."""
    rng = np.random.default_rng(0)
    pairs = []
    scores = []
    for _ in range(_ORDERING_COUNT):
        signs = descriptors @ rng.standard_normal((descriptors.shape[1], 32), np.float32) > 0
        hashes = np.packbits(signs, axis=1).view(">u4")[:, 0]
        order = hashes.argsort(kind="stable")
        ordered = descriptors[order]
        similarity = np.zeros((len(order), _NEIGHBOUR_COUNT), np.float32)
        for offset in range(1, _NEIGHBOUR_COUNT + 1):
            similarity[:-offset, offset - 1] = np.einsum("ij,ij->i", ordered[:-offset], ordered[offset:])
        rows = np.flatnonzero(similarity.max(axis=1) > _MIN_SIMILARITY)
        neighbour_rows = rows + 1 + similarity[rows].argmax(axis=1)
        pairs.append(np.sort(order[np.stack([rows, neighbour_rows], axis=1)]))
        scores.append(similarity[rows].max(axis=1))
    unique_pairs, first_indices = np.unique(np.concatenate(pairs), axis=0, return_index=True)
    unique_scores = np.concatenate(scores)[first_indices]
    return unique_pairs[np.argsort(-unique_scores, kind="stable")]


def _verify_pairs(candidates: np.ndarray, thumbnails: np.ndarray, threshold: float) -> tuple[IndexPairs, DisjointSet]:
    """Return the candidates whose residual is below `threshold`, and the components that they connect."""
    duplicate_pairs = []
    components = DisjointSet(np.unique(candidates).tolist())
    failure_counts: Counter[int] = Counter()
    for first, second in zip(*candidates.T.tolist(), strict=True):
        is_exhausted = max(failure_counts[first], failure_counts[second]) >= _MAX_FAILED_COMPARISONS
        if is_exhausted or components.are_connected(first, second):
            continue
        if _compute_residual(thumbnails[first], thumbnails[second]) < threshold:
            components.merge_subsets(first, second)
            duplicate_pairs.append((first, second))
        else:
            failure_counts.update((first, second))
    return duplicate_pairs, components


def _compute_residual(first: np.ndarray, second: np.ndarray) -> float:
    """Return the largest local difference that exposure and a small shift, zoom or rotation do not explain.

    The unit is the standard deviation of the images' detail. It is capped, so that a high-contrast background hides
    no change.
    """
    first_detail = _apply_band_pass(first)
    second_detail = _apply_band_pass(second)
    mean = (first_detail + second_detail) / 2
    gradient_y, gradient_x = np.gradient(mean, axis=(0, 1))
    y, x = np.indices(mean.shape, np.float32)[:2]
    zoom = gradient_x * x + gradient_y * y
    rotation = gradient_x * y - gradient_y * x
    terms = np.stack([first_detail - second_detail, mean, gradient_x, gradient_y, zoom, rotation])
    difference, *regressors = terms[:, 2:-2, 2:-2].reshape(len(terms), -1)
    basis = np.column_stack(regressors)
    residual = difference - basis @ np.linalg.lstsq(basis, difference, rcond=None)[0]
    return float(np.abs(residual).max() / np.clip(mean[..., 0].std(), 0.1, 14))


def _apply_band_pass(rgb: np.ndarray) -> np.ndarray:
    # In YCrCb, colour has less weight than brightness, as it does in a JPEG.
    pixels = cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb).astype(np.float32)
    return cv2.GaussianBlur(pixels, (0, 0), 0.8) - cv2.GaussianBlur(pixels, (0, 0), 3)
