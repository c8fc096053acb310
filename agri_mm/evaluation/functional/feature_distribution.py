"""The distribution of the training images' embeddings, as nearest-neighbour distances calibrated on held-out groups."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

MIN_IMAGE_COUNT = 10
MAX_REFERENCE_COUNT = 500

_STEPS_PER_DEVIATION = 16  # References are stored as int8.
_VARIANCE_FLOOR = 1e-3  # As a fraction of the channels' mean variance.
_SHIFT_QUANTILE = 0.8
_UNUSUAL_QUANTILE = 0.95
_REFUSAL_MARGIN = 1.15  # Over the distance at `_UNUSUAL_QUANTILE`.
_MIN_REFUSAL_RATIO = 1.4  # Over the median distance.
_SHARPNESS_QUANTILE = 0.02
_SHARPNESS_MARGIN = 0.5
_CHUNK_SIZE = 1024
_THRESHOLD_KEYS = "typical", "shifted", "unusual", "limit", "min_sharpness"


@dataclass(frozen=True)
class FeatureDistribution:
    """An image's distance is the root mean square difference from the nearest reference, in standardized channels.

    The thresholds come from each reference's distance to those of the other groups.

    Attributes:
        mean: (channels,) of the training embeddings.
        scale: (channels,) their standard deviation.
        references: (images, channels) standardized embeddings, in int8.
        typical: The median distance of a held-out image.
        shifted: A batch whose median distance exceeds this has shifted.
        unusual: An image beyond this gets a warning.
        limit: An image beyond this is refused.
        min_sharpness: An image with less is refused.
    """

    mean: np.ndarray
    scale: np.ndarray
    references: np.ndarray
    typical: float = 1.0
    shifted: float = np.inf
    unusual: float = np.inf
    limit: float = np.inf
    min_sharpness: float = 0.0

    @classmethod
    def fit(cls, embeddings: np.ndarray, sharpness: np.ndarray, groups: Sequence[str]) -> Self | None:
        """Return the distribution of (images, channels), or None with too few images or if they are all alike."""
        variance = embeddings.var(axis=0)
        if len(embeddings) < MIN_IMAGE_COUNT or not variance.any():
            return None
        scale = np.sqrt(variance + _VARIANCE_FLOOR * variance.mean())
        distribution = cls(embeddings.mean(axis=0).astype(np.float32), scale.astype(np.float32), np.empty(0))
        distribution, distances = distribution.replace_references(embeddings, groups)
        if not np.median(distances):
            return None
        shifted, unusual = np.quantile(distances, [_SHIFT_QUANTILE, _UNUSUAL_QUANTILE], method="higher").tolist()
        return replace(
            distribution,
            shifted=shifted,
            unusual=unusual,
            limit=max(_REFUSAL_MARGIN * unusual, _MIN_REFUSAL_RATIO * distribution.typical),
            min_sharpness=_SHARPNESS_MARGIN * float(np.quantile(sharpness, _SHARPNESS_QUANTILE)),
        )

    def replace_references(self, embeddings: np.ndarray, groups: Sequence[str]) -> tuple[Self, np.ndarray]:
        """Return a distribution of these images with its `typical` distance, and each image's held-out distance."""
        group_indices = np.unique(groups, return_inverse=True)[1]
        if not group_indices.any():
            group_indices = np.arange(len(embeddings))
        # Evenly spaced in the order of the groups, so that each group keeps its fraction.
        order = np.argsort(group_indices, kind="stable")
        kept = np.sort(order[np.linspace(0, len(order) - 1, min(len(order), MAX_REFERENCE_COUNT)).round().astype(int)])
        steps = (embeddings[kept] - self.mean) / self.scale * _STEPS_PER_DEVIATION
        distribution = replace(self, references=steps.round().clip(-127, 127).astype(np.int8))
        is_same_group = group_indices[:, None] == group_indices[kept]
        distances = np.where(is_same_group, np.inf, distribution.compute_pairwise_distances(embeddings)).min(axis=1)
        return replace(distribution, typical=float(np.median(distances))), distances

    def compute_pairwise_distances(self, embeddings: np.ndarray) -> np.ndarray:
        """(images, channels) -> (images, references)."""
        references = self.references.astype(np.float32) / _STEPS_PER_DEVIATION
        squares = np.empty((len(embeddings), len(references)), np.float32)
        for start in range(0, len(embeddings), _CHUNK_SIZE):
            points = (embeddings[start : start + _CHUNK_SIZE].astype(np.float32) - self.mean) / self.scale
            squares[start : start + _CHUNK_SIZE] = (points**2).sum(axis=1)[:, None] - 2 * points @ references.T
        return np.sqrt(np.maximum(squares + (references**2).sum(axis=1), 0) / len(self.mean))

    def compute_distances(self, embeddings: np.ndarray) -> np.ndarray:
        """(images, channels) -> (images,)."""
        return self.compute_pairwise_distances(embeddings).min(axis=1).astype(float)

    def to_stored(self) -> dict[str, Any]:
        """Return the form that checkpoints, ensemble.json and exports hold."""
        arrays = {"mean": self.mean.astype("<f4"), "scale": self.scale.astype("<f4"), "references": self.references}
        thresholds = self.typical, self.shifted, self.unusual, self.limit, self.min_sharpness
        encoded_arrays = {key: base64.b64encode(array.tobytes()).decode() for key, array in arrays.items()}
        return dict(zip(_THRESHOLD_KEYS, thresholds, strict=True)) | encoded_arrays

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Invert `to_stored`."""
        mean, scale = (np.frombuffer(base64.b64decode(stored[key]), "<f4") for key in ("mean", "scale"))
        references = np.frombuffer(base64.b64decode(stored["references"]), np.int8).reshape(-1, len(mean))
        return cls(mean, scale, references, *(stored[key] for key in _THRESHOLD_KEYS))
