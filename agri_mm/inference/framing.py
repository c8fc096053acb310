"""Telling whether an image shows a wider field than a detector's training images, or the same one in more pixels."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from agri_mm.inference.frames import get_image_size
from agri_mm.inference.resampling import match_pixel_count
from agri_mm.inference.scale_estimation import MIN_STRENGTH, ImageWindows, Response, ScaleEstimator
from agri_mm.inference.scale_references import Framing
from agri_mm.structures.instances import Instances

_FRAMING_RATIO_RANGE = 1.2, 1.6  # An image whose field is less than this much wider than in training is not tiled.
_DECISIVE_STRENGTH = 0.17  # False positives at a wrong magnification score barely above the threshold.
_STRONG_MARGIN = 0.3  # Of a single detection that is taken for a plant.
_MIN_TYPICAL_SIDE_RATIO = 0.75  # Of the median predicted box to the training median.
_DEFAULT_OBJECT_SIDE = 20  # At the network's input, for a model that does not store its own.
_SCREENING_WINDOW_COUNT = 8
_SCREENING_OCTAVE_COUNT = 4
_MIN_SCREENED_SCALE = 0.18
_MIN_SEARCHED_SCALE = 0.5
_MAX_SEARCHED_WINDOW_COUNT = 256  # At each scale.


class FramingExaminer:
    """Probes one image at a time with a detector.

    Args:
        network: Maps RGB windows to their predictions.
        estimator: Probes with the same network.
        is_tiled: Whether the model was trained on tiles, and so is run at the image's own pixel size by default.
    """

    def __init__(
        self, network: Callable[[Sequence[np.ndarray]], list[Instances]], estimator: ScaleEstimator, is_tiled: bool
    ) -> None:
        self._network = network
        self._estimator = estimator
        self._is_tiled = is_tiled

    def examine_image(self, image: np.ndarray) -> Framing | None:
        """Return the framing of `image`, or None if it gives too few confident detections to tell."""
        size = get_image_size(image)
        source = ImageWindows(image)
        default_scale = 1.0 if self._is_tiled else self._estimator.compute_fitting_scale(size)
        response = self._probe_default_scale(image)
        is_typical = self.is_typical(response)
        if is_typical and self._is_tiled:
            return Framing(None)
        default_strength = sum(response.margins) / (len(response.margins) + 1)
        magnified_strength = 0.0
        if not self._is_tiled:
            scales = self._list_magnified_scales(size, _MIN_SCREENED_SCALE)
            magnified = (self._estimator.probe_scale(source, scale, _SCREENING_WINDOW_COUNT) for scale in scales)
            magnified_strength = max((probed.quality for probed in magnified), default=0.0)
        # Neither condition suffices: a wide, dense field also gives confident boxes of a plausible size as a whole.
        if is_typical and default_strength >= magnified_strength:
            return Framing(None)

        fallback = Framing(None) if default_strength >= MIN_STRENGTH else None
        if not self._is_tiled and magnified_strength < MIN_STRENGTH / 2:
            return fallback
        estimate = self._estimator.estimate_scale(source, size)
        if estimate is None or estimate.strength < MIN_STRENGTH:
            return fallback
        # An image a little larger than in training may be a larger crop at the same pixel size: the nearer scale wins.
        max_ratio = _FRAMING_RATIO_RANGE[1]
        if default_scale > _FRAMING_RATIO_RANGE[0]:
            max_ratio = np.clip(math.sqrt(default_scale), *_FRAMING_RATIO_RANGE)
        ratio = default_scale / estimate.scale
        is_as_trained = ratio < max_ratio and (not self._is_tiled or ratio > 1 / max_ratio)
        if is_as_trained or default_strength >= estimate.strength:
            return Framing(None)
        return Framing(estimate.scale) if estimate.strength >= _DECISIVE_STRENGTH else fallback

    def has_magnified_instances(self, image: np.ndarray) -> bool:
        """Search all of `image` for a detection that is strong under magnification."""
        source = ImageWindows(image)
        for scale in self._list_magnified_scales(get_image_size(image), _MIN_SEARCHED_SCALE):
            response = self._estimator.probe_scale(source, scale, _MAX_SEARCHED_WINDOW_COUNT)
            if max(response.margins, default=0) >= _STRONG_MARGIN:
                return True
        return False

    def has_small_predictions(self, images: Sequence[np.ndarray]) -> bool:
        """Return whether the confident predictions on untiled `images` are smaller than in training, or absent."""
        responses = (self.measure_response(self._network([image])[0], get_image_size(image)) for image in images)
        sides = [side for response in responses for side in response.sides]
        return not sides or self._compute_side_ratio(sides) < _MIN_TYPICAL_SIDE_RATIO

    def measure_response(self, predictions: Instances, size: Sequence[int]) -> Response:
        """Return the response of an untiled image of `size`, with box sides in the reference window."""
        response = Response()
        in_window = predictions.scale(*np.divide(self._estimator.window_size, size))
        response.add_predictions(in_window, self._estimator.confidence)
        return response

    def is_typical(self, response: Response) -> bool:
        """Return whether the predictions are as confident and as large as on a training image."""
        if not response.margins or np.mean(response.margins) < _DECISIVE_STRENGTH:
            return False
        side_ratio = self._compute_side_ratio(response.sides)
        return side_ratio >= _MIN_TYPICAL_SIDE_RATIO and (not self._is_tiled or side_ratio <= _FRAMING_RATIO_RANGE[1])

    def _compute_side_ratio(self, sides: Sequence[float]) -> float:
        return float(np.median(sides)) / (self._estimator.object_side or _DEFAULT_OBJECT_SIDE)

    def _probe_default_scale(self, image: np.ndarray) -> Response:
        if self._is_tiled:
            return self._estimator.probe_scale(ImageWindows(image), 1.0, _SCREENING_WINDOW_COUNT)
        if self._estimator.object_side and self._estimator.compute_fitting_scale(get_image_size(image)) > 1:
            image = match_pixel_count(image, self._estimator.window_size)
        (predictions,) = self._network([image])
        return self.measure_response(predictions, get_image_size(image))

    def _list_magnified_scales(self, size: Sequence[int], min_scale: float) -> list[float]:
        """Return the octaves below the scale at which one window holds the whole image."""
        fitting_scale = self._estimator.compute_fitting_scale(size)
        scales = [fitting_scale / 2**octave for octave in range(1, _SCREENING_OCTAVE_COUNT + 1)]
        return [scale for scale in scales if scale >= min_scale]
