"""What inference needs to know of a detector besides its network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

# Attribute of DetectorMetadata -> its key in format version 1.
_STORED_KEYS = {
    "class_names": "classes",
    "category_ids": "category_ids",
    "input_size": "size",
    "max_per_img": "capacity",
    "saturation_ratio": "full_share",
    "confidence": "confidence",
    "tile": "tile",
    "member_count": "members",
    "bands": "bands",
    "white": "white",
    "training_scale": "scale",
    "threshold_summary": "thresholds",
    "has_masks": "masks",
    "has_stems": "stems",
    "cover_confidences": "cover_confidences",
    "cover_biases": "cover_biases",
}
_BRANCH_KEYS = "masks", "stems", "cover_confidences", "cover_biases"  # A model of boxes stores none of them.


@dataclass(frozen=True)
class DetectorMetadata:
    """The settings that inference needs besides the network. An export stores them.

    Attributes:
        class_names: The name of each label.
        category_ids: The training annotations' id of each label.
        input_size: Width and height of the network's input.
        max_per_img: The most predictions that one forward pass returns.
        saturation_ratio: With this fraction of `max_per_img` confident predictions, instances may be missing.
        confidence: The best score threshold in validation.
        tile: The side of the training tiles, in pixels.
        member_count: The number of ensemble members in the graph.
        bands: See `ImageOptions`.
        white: See `ImageOptions`.
        training_scale: A stored `TrainingScale`. Older models have none.
        threshold_summary: Precision and recall by threshold in validation. Older models have none.
        has_masks: Whether predictions have `masks`.
        has_stems: Whether predictions have `keypoints`.
        cover_confidences: By class name, the lowest score of a mask that adds to the cover, or else `confidence`.
        cover_biases: By class name, the relative error of the total cover in validation.
    """

    class_names: Sequence[str]
    category_ids: Sequence[int]
    input_size: Sequence[int]
    max_per_img: int
    saturation_ratio: float = 0.9
    confidence: float | None = None
    tile: int | None = None
    member_count: int = 1
    bands: tuple[int, int, int] | None = None
    white: float | None = None
    training_scale: Mapping[str, Any] | None = None
    threshold_summary: Mapping[str, Any] | None = None
    has_masks: bool = False
    has_stems: bool = False
    cover_confidences: Mapping[str, float] | None = None
    cover_biases: Mapping[str, float] | None = None

    def __post_init__(self) -> None:
        if self.bands is not None:  # JSON stores a list.
            object.__setattr__(self, "bands", tuple(self.bands))

    def to_stored(self) -> dict[str, Any]:
        """Return the attributes under their format version 1 keys."""
        stored = {key: getattr(self, attribute) for attribute, key in _STORED_KEYS.items()}
        return {key: value for key, value in stored.items() if value or key not in _BRANCH_KEYS}

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Invert `to_stored`. Unknown keys are ignored, and absent optional keys get their defaults."""
        return cls(**{attribute: stored[key] for attribute, key in _STORED_KEYS.items() if key in stored})
