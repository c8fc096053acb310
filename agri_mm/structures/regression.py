"""A regressor's deferred input, and its predictions as reports and result writers receive them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np


@dataclass(frozen=True)
class DeferredImage:
    """A network input that is loaded only if the model does not remember its features.

    Attributes:
        key: Equal for equal results of `load_pixels`.
        load_pixels: Returns the unflipped BGR uint8 image (height, views * width, 3).
        flip_dims: The axes along which each view is to be flipped: -1 for horizontal, -2 for vertical.
    """

    key: Hashable
    load_pixels: Callable[[], np.ndarray] = field(compare=False)
    flip_dims: frozenset[int] = frozenset()


@dataclass
class RegressionPredictions:
    """Lists have one entry for each image. Arrays are (images, targets) in the labels' units, with NaN where unknown.

    Attributes:
        names: The images' names in result files.
        paths: The image files.
        targets: The names of the arrays' columns.
        predicted: The predictions. The row of a refused image is NaN, and its entry of `warnings` gives the reason.
        ground_truth: The labels.
        baseline: The mean of the training labels, which is the prediction of a model that ignores the image.
        metadata: The label table's other cells, as text.
        warnings: How each image differs from the training images, or "".
        load_model_input: Image index -> the RGB network input: resized, rotated, with its views side by side.
        extract_features: Image index -> the first model's backbone feature maps, (channels, h, views * w).
        model_paths: The `model.pth` files that made the predictions.
        variants: The head's alternative predictions, by name.
        maps: (images, targets, h, w) over the network input, if the head predicts maps.
        low: The lower bounds of the prediction intervals.
        high: Their upper bounds.
        folds: (images,) the cross-validation fold of each image.
        groups: The split group of each image.
        extra_columns: Further columns of predictions.csv, each (images,).
        units: Each target's unit, where it is known.
        embeddings: (images, channels) the backbone's pooled features, if the model provides them.
        distances: (images,) from the training images, where 1 is typical of a held-out group. None for a model that
            stores no feature distribution.
        batch_warnings: What holds for all the images together, such as that they need `calibrate`. Show these.
        sharpness: (images,) the result of `measure_sharpness`.
        is_outside: (images,) whether an image is far outside the training distribution, and so refused by default.
        is_trained_on: (images,) whether every network that predicted an image was trained on it.
        has_shifted: Whether the images as a whole differ from the training images, so that they need `calibrate`.
    """

    names: list[str]
    paths: list[Path]
    targets: list[str]
    predicted: np.ndarray
    ground_truth: np.ndarray
    baseline: np.ndarray
    metadata: list[dict[str, str]]
    warnings: list[str]
    load_model_input: Callable[[int], np.ndarray]
    extract_features: Callable[[int], np.ndarray]
    model_paths: list[Path] = field(default_factory=list)
    variants: dict[str, np.ndarray] = field(default_factory=dict)
    maps: np.ndarray | None = None
    low: np.ndarray | None = None
    high: np.ndarray | None = None
    folds: np.ndarray | None = None
    groups: list[str] | None = None
    extra_columns: dict[str, np.ndarray] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    embeddings: np.ndarray | None = None
    distances: np.ndarray | None = None
    batch_warnings: list[str] = field(default_factory=list)
    sharpness: np.ndarray | None = None
    is_outside: np.ndarray | None = None
    is_trained_on: np.ndarray | None = None
    has_shifted: bool = False

    @property
    def is_refused(self) -> np.ndarray:
        """(images,) whether an image has no prediction, because it is far outside the training distribution."""
        return np.isnan(self.predicted).all(axis=1)
