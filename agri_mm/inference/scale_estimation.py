"""Estimating an input's scale from a detector's response to windows of several sizes.

A scale is the size of an object in the input over its size in the detector's reference window, in pixels. Two cues give
it: scores peak where objects look as large as in training, and the median box then has the training median's side.
The first does not depend on the plants' age, and the second is the sharper, so they are averaged.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import batched, chain, islice
from typing import Protocol

import numpy as np

from agri_mm.inference.frames import get_image_size
from agri_mm.inference.resampling import pad_image, rescale_image
from agri_mm.inference.tiling import TileGrid
from agri_mm.structures.boxes import compute_areas
from agri_mm.structures.instances import Instances

MIN_STRENGTH = 0.1  # An estimate of a lower `ScaleEstimate.strength` may rest on false positives.
_PROBED_SCALE_RANGE = 0.18, 16.0
_MAX_FLANK_QUALITY = 0.85  # Over the peak's, two octaves away. A barely trained model scores alike at any scale.
_MIN_DETECTION_COUNT = 8  # At the best scale. With fewer, there is no estimate.
_MIN_SIZE_SAMPLE_COUNT = 15
_MAX_WINDOW_COUNT = 36  # At each scale.
_TARGET_DETECTION_COUNT = 80  # At each scale.
_MIN_WINDOW_COUNT = 6
_SHRINKAGE_COUNT = 5  # Keeps a few lucky scores from making a peak.
_PEAK_EXPONENT = 8
_REFINEMENT_OFFSETS = (-3, -1, 1, 3)  # In half octaves around the best octave.
_MAX_SIZE_CORRECTION = 1.6  # A larger disagreement of the box sizes is put down to the plants' age.
_MAGNIFICATION = 1.05  # Counts fall much faster for objects that look too small than for ones that look too large.


class WindowSource(Protocol):
    """An image or a raster."""

    def iterate_windows(self, scale: float, window_size: Sequence[int]) -> Iterator[np.ndarray]:
        """Yield the windows with data in a seeded random order, shrunk by `scale` and padded to `window_size`."""


def shuffle_windows(size: Sequence[int], window_size: Sequence[int]) -> np.ndarray:
    """Return xyxy windows that cover `size` with the least overlap, in a seeded random order."""
    return np.random.default_rng(0).permutation(TileGrid(size, window_size, overlap=0).windows)


@dataclass(frozen=True)
class ImageWindows:
    """The `WindowSource` of an RGB array."""

    image: np.ndarray

    def iterate_windows(self, scale: float, window_size: Sequence[int]) -> Iterator[np.ndarray]:
        crop_size = np.ceil(np.multiply(window_size, scale)).astype(int).tolist()
        for x0, y0, x1, y1 in shuffle_windows(get_image_size(self.image), crop_size):
            yield pad_image(rescale_image(self.image[y0:y1, x0:x1], scale), window_size)


@dataclass
class Response:
    """The confident predictions at one scale.

    Attributes:
        margins: Each score above the confidence threshold, as a fraction of the range from there to 1.
        sides: Each box's side, as the root of its area.
    """

    margins: list[float] = field(default_factory=list)
    sides: list[float] = field(default_factory=list)

    def add_predictions(self, predictions: Instances, confidence: float) -> None:
        confident = predictions.select_top_class().filter_by_score(confidence)
        self.margins += ((confident.get_scores() - confidence) / (1 - confidence or 1)).tolist()
        self.sides += np.sqrt(compute_areas(confident.boxes)).tolist()

    @property
    def quality(self) -> float:
        return sum(self.margins) / (len(self.margins) + _SHRINKAGE_COUNT)


@dataclass(frozen=True)
class ScaleEstimate:
    """`strength` is the mean score margin at the peak, as a fraction of the range above the confidence threshold."""

    scale: float
    strength: float


class ScaleEstimator:
    """Probes one input with a detector.

    Args:
        network: Maps RGB windows to their predictions.
        window_size: The width and height of the reference window.
        confidence: The lowest score of a confident prediction.
        object_side: The median side of the training boxes in the reference window, if it is known.
        batch_size: The number of windows in a forward pass.
    """

    def __init__(
        self,
        network: Callable[[Sequence[np.ndarray]], list[Instances]],
        window_size: Sequence[int],
        confidence: float,
        object_side: float | None,
        batch_size: int,
    ) -> None:
        self._network = network
        self.window_size = window_size
        self.confidence = confidence
        self.object_side = object_side
        self._batch_size = batch_size

    def compute_fitting_scale(self, size: Sequence[int]) -> float:
        """Return the scale at which one window has the area of a whole input of `size`."""
        return math.sqrt(math.prod(size) / math.prod(self.window_size))

    def estimate_scale(self, source: WindowSource, size: Sequence[int]) -> ScaleEstimate | None:
        """Return the scale of an input of `size`, or None if its confident predictions are too few or have no peak."""
        # The range reaches beyond the whole input, so that a peak there has both of its flanks.
        max_scale = max(min(2 * self.compute_fitting_scale(size), _PROBED_SCALE_RANGE[1]), 1)
        lowest, highest = (round(2 * math.log2(scale)) for scale in (_PROBED_SCALE_RANGE[0], max_scale))
        all_levels = range(highest, lowest - 1, -1)  # In half octaves.
        responses = {level: self.probe_scale(source, 2 ** (level / 2)) for level in all_levels[::2]}
        best_level = max(responses, key=lambda level: responses[level].quality)
        if len(responses[best_level].margins) < _MIN_DETECTION_COUNT:
            return None
        flank = responses.get(best_level - 4) or responses.get(best_level + 4)
        if flank and flank.quality > _MAX_FLANK_QUALITY * responses[best_level].quality:
            return None
        for level in (best_level + offset for offset in _REFINEMENT_OFFSETS):
            if level in all_levels:
                responses[level] = self.probe_scale(source, 2 ** (level / 2))

        levels = [level for level in responses if abs(level - best_level) <= max(_REFINEMENT_OFFSETS)]
        qualities = np.array([responses[level].quality for level in levels])
        if not qualities.any():
            return None
        peak_level = float(np.average(levels, weights=(qualities / qualities.max()) ** _PEAK_EXPONENT))
        scale = self._correct_by_size(peak_level, responses) / _MAGNIFICATION
        return ScaleEstimate(scale, float(qualities.max()))

    def probe_scale(self, source: WindowSource, scale: float, max_window_count: int = _MAX_WINDOW_COUNT) -> Response:
        """Return the response to as many windows of `source` as a stable result takes."""
        response = Response()
        windows = islice(source.iterate_windows(scale, self.window_size), max_window_count)
        predictions = chain.from_iterable(self._network(list(batch)) for batch in batched(windows, self._batch_size))
        for window_count, instances in enumerate(predictions, 1):
            response.add_predictions(instances, self.confidence)
            # Checked for each window, so that the estimate does not depend on the batch size.
            if window_count >= _MIN_WINDOW_COUNT and len(response.margins) >= _TARGET_DETECTION_COUNT:
                break
        return response

    def _correct_by_size(self, peak_level: float, responses: dict[int, Response]) -> float:
        """Return the geometric mean of the peak's scale and the scale at which boxes have the training size."""
        peak_scale = 2 ** (peak_level / 2)
        level = math.floor(peak_level)  # The finer neighbour: at a coarser one, the smallest objects go undetected.
        sides = responses[level].sides if level in responses else []
        if not self.object_side or len(sides) < _MIN_SIZE_SAMPLE_COUNT:
            return peak_scale
        size_scale = 2 ** (level / 2) * float(np.median(sides)) / self.object_side
        correction = np.clip(size_scale / peak_scale, 1 / _MAX_SIZE_CORRECTION, _MAX_SIZE_CORRECTION)
        return peak_scale * math.sqrt(correction)
