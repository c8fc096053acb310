"""Matching an input's scale to that of a detector's training images."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np
from tqdm import tqdm

from agri_mm.errors import UserError
from agri_mm.inference.frames import get_image_size
from agri_mm.inference.framing import FramingExaminer
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.resampling import match_pixel_count
from agri_mm.inference.scale_estimation import MIN_STRENGTH, ScaleEstimator, WindowSource
from agri_mm.inference.scale_references import ScaleReferences, Size
from agri_mm.inference.texture import TEXTURE_SAMPLE_SIDE, measure_texture_level
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import Instances

if TYPE_CHECKING:
    from agri_mm.structures.training_scale import TrainingScale

MIN_SCALE = 0.27  # Enlarging a coarser input restores too little detail.
_MIN_ESTIMATED_SCALE = 0.35  # The scale of an input below `MIN_SCALE` is overestimated.
# Such an estimate is taken for the training camera and height. Estimates err toward magnifying.
_UNIT_SCALE_RANGE = 0.8, 1.15
_SINGLE_IMAGE_TOLERANCE = 1.25  # A small orthomosaic that is this close to one training image's field is taken for one.
_SIZE_TOLERANCE = 1.3  # An area this far outside the training images' range is another image size.
_LARGE_AREA_RATIO = 2.0  # To the largest training image, or else to the network's input.
_MAX_UNTILED_SIDE = 10_000  # Pixels. Resizing a larger image to the input size would lose its instances.
_MIN_OBLONG_RATIO = 1.1  # Of the sides of an image that is landscape or portrait, not square.
_TEXTURE_TOLERANCE = 0.15
_SAMPLE_COUNT = 5  # Of the files of a size that is not larger than in training.


class ScaleMatcher:
    """Chooses the scale at which an input is tiled.

    At a scale `s`, a tile covers `s` times `window_size` pixels of the input, and is resampled to `window_size`.

    Args:
        network: Maps RGB windows to their predictions.
        input_size: The network's input.
        confidence: The model's own score threshold.
        tile: The side of the training tiles, if the model was trained on tiles.
        training_scale: None for a model that does not store it.
        options: `tile`, `scale` and `resolution` replace the estimate.
        weakness: Why the model's scores cannot tell a scale, if validation has shown that.

    Attributes:
        window_size: What the network saw at once in training: a tile or an image, in the training images' pixels.
            Where that is unknown, the network's input.
    """

    def __init__(
        self,
        network: Callable[[Sequence[np.ndarray]], list[Instances]],
        input_size: Sequence[int],
        confidence: float,
        tile: int | None,
        training_scale: "TrainingScale | None",
        options: PredictOptions,
        weakness: str | None = None,
    ) -> None:
        self._weakness = weakness
        self._training_scale = training_scale
        self._options = options
        self._is_tiled = bool(tile)
        self._knows_training_pixels = bool(options.tile or tile or training_scale)
        self.window_size: Sequence[int] = training_scale.image_size if training_scale else tuple(input_size)
        if tile:
            self.window_size = tile, tile
        if options.tile:  # Tiles of another aspect ratio than in training would reach the network stretched.
            longer_side = max(self.window_size)
            self.window_size = tuple(max(1, round(side * options.tile / longer_side)) for side in self.window_size)
        if options.scale and not self._knows_training_pixels:
            raise UserError(
                f"--scale={options.scale:g} is relative to the training images, whose size this model does not store. "
                f"Omit it to have the scale estimated, or {self._describe_tile_option()}."
            )
        object_side = training_scale.object_side if training_scale else None
        self._estimator = ScaleEstimator(network, self.window_size, confidence, object_side, options.batch)
        self._examiner = FramingExaminer(network, self._estimator, self._is_tiled)
        self._references = ScaleReferences(self._examiner.examine_image)
        self._input_size = input_size
        can_review = not self._is_tiled and not weakness and options.tile is None
        self._texture_levels = training_scale.texture_levels if training_scale and can_review else None
        self._sample_verdicts: dict[Size, bool] = {}
        self._sample_lock = Lock()  # Files are loaded in several threads.
        self._announced_scales: dict[str, float] = {}

    def choose_raster_scale(
        self, name: str, source: WindowSource, size: Sequence[int], resolution: float | None
    ) -> float:
        """Return and print the scale of an orthomosaic.

        Args:
            name: Names it in messages.
            source: Its windows.
            size: Its width and height.
            resolution: Its metres per pixel, if it is georeferenced.

        Raises:
            UserError: If the scale cannot be estimated, or is too coarse for the model.
        """
        options = self._options
        stored_resolution = self._training_scale.resolution if self._training_scale else None
        training_resolution = options.resolution or (None if options.tile else stored_resolution)
        min_scale = MIN_SCALE
        if options.scale:
            scale, origin = options.scale, "from --scale"
        elif resolution and training_resolution and self._knows_training_pixels:
            scale = training_resolution / resolution
            origin = f"{resolution:.3g} m per pixel against {training_resolution:.3g} in training"
        elif options.tile:
            return 1.0
        else:
            scale, min_scale = self._estimate_raster_scale(name, source, size)
            origin = "estimated"
            if options.resolution:
                origin += ", since --resolution needs --tile with a model that does not store its image size"
        self._announce_scale(name, scale, origin, min_scale)
        return scale

    def set_files(self, paths: Sequence[Path], options: ImageOptions) -> None:
        """Name all image files of a run, so that similar ones share an estimate that does not depend on their order."""
        self._references.set_files(paths, options)
        self._sample_verdicts.clear()

    def may_rescale(self, size: Size) -> bool:
        """Return whether `choose_image_scale` needs the pixels of an image of `size`, or may return a scale."""
        if self._options.scale or self._options.tile is not None:
            return bool(self._options.scale)
        return self._is_larger(size) or self._has_unusual_sample(size)

    def is_like_untiled_sample(self, size: Size, read_reduced_image: Callable[[], np.ndarray]) -> bool:
        """Return whether a file of `size` resembles sampled files that are framed as the training images are."""
        return not self._options.scale and self._references.is_like_untiled_sample(size, read_reduced_image)

    def choose_image_scale(self, image: np.ndarray) -> float | None:
        """Return the scale to tile an image at, or None to predict it as the training images were.

        An image is examined if it is larger than the training images, since it may show a wider field or the same one
        in more pixels, or if a sample of the run's files of its size is unusual. See also `review_image_scale`.

        Raises:
            UserError: If the scale is too coarse or cannot be estimated.
        """
        size = get_image_size(image)
        if self._options.scale:
            self._announce_scale(_describe_images(size), self._options.scale, "from --scale")
            return self._options.scale
        if not self.may_rescale(size):
            return None
        if framing := self._references.find_framing(image):
            return framing.scale and self._accept_image_estimate(framing.scale, size)
        if self._is_tiled or not self._is_larger(size, _LARGE_AREA_RATIO):
            return None
        if max(size) > _MAX_UNTILED_SIDE or self._examiner.has_magnified_instances(image):
            raise self._build_ambiguity_error(size, "the model finds too few objects, whole or magnified")
        return None

    def review_image_scale(self, image: np.ndarray, predictions: Instances) -> float | None:
        """Return the scale to predict an image of the training size again at, or None if its `predictions` stand.

        It is examined only if the predictions are unusual, and its texture is finer than the training images'.

        Raises:
            UserError: If the scale is too coarse.
        """
        size = get_image_size(image)
        if not self._texture_levels or self._is_smaller(size) or self.may_rescale(size):
            return None
        if self._examiner.is_typical(self._examiner.measure_response(predictions, size)):
            return None
        if measure_texture_level(image) >= self._texture_levels[0] - _TEXTURE_TOLERANCE:
            return None
        # A sample that is as in training says nothing about this image.
        has_sample = self._references.has_sample(size)
        framing = self._examiner.examine_image(image) if has_sample else self._references.find_framing(image)
        return self._accept_image_estimate(framing.scale, size) if framing and framing.scale else None

    def compute_rotated_scale(self, size: Size) -> float | None:
        """Return the scale to tile a portrait image at if all training images are landscape, and the reverse.

        Resizing it to the network's input would distort its objects. It is taken to show the training images' field
        with the camera rotated, so its longer side corresponds to theirs. If it equals their shorter side, the image is
        a crop at their pixel size. Any other image gives None.
        """
        if not self._training_scale or self._is_tiled:
            return None
        training_width, training_height = self._training_scale.image_size
        ratios = self._training_scale.aspect_ratio_range or [training_width / training_height]
        width, height = size
        is_portrait_only_here = min(*ratios, height / width) > _MIN_OBLONG_RATIO
        is_landscape_only_here = max(*ratios, height / width) < 1 / _MIN_OBLONG_RATIO
        if not (is_portrait_only_here or is_landscape_only_here):
            return None
        return 1.0 if max(size) == min(self.window_size) else max(size) / max(self.window_size)

    def resample_untiled(self, image: np.ndarray) -> np.ndarray:
        """Return an untiled image in as many pixels as the network got in training, if its size is unusual."""
        if not self._training_scale or self._is_tiled:
            return image
        size = get_image_size(image)
        if self._is_larger(size):
            return match_pixel_count(image, self._training_scale.image_size)
        if self._is_smaller(size) and math.prod(size) < math.prod(self._input_size):
            max_size = [2 * side for side in self._input_size]  # More pixels would not reach the network.
            return match_pixel_count(image, min(list(self._training_scale.image_size), max_size, key=math.prod))
        return image

    def _has_unusual_sample(self, size: Size) -> bool:
        """Return whether the sampled files of `size` have a finer texture and smaller objects than in training."""
        if not self._texture_levels:
            return False
        with self._sample_lock:
            if size not in self._sample_verdicts:
                min_size = tuple(np.maximum(self._input_size, TEXTURE_SAMPLE_SIDE).tolist())
                sample = [image for _, image in self._references.read_sample(size, _SAMPLE_COUNT, min_size)]
                levels = list(map(measure_texture_level, sample))
                is_fine = bool(levels) and float(np.median(levels)) < self._texture_levels[1]
                self._sample_verdicts[size] = is_fine and self._examiner.has_small_predictions(sample)
            return self._sample_verdicts[size]

    def _is_smaller(self, size: Size) -> bool:
        if not self._training_scale:
            return False
        median_pixel_count = math.prod(self._training_scale.image_size)
        min_pixel_count = self._training_scale.min_pixel_count or median_pixel_count / _LARGE_AREA_RATIO
        return math.prod(size) < min_pixel_count / _SIZE_TOLERANCE

    def _is_larger(self, size: Sequence[int], area_ratio: float = _SIZE_TOLERANCE) -> bool:
        if self._training_scale:
            return math.prod(size) > area_ratio * self._training_scale.max_pixel_count
        return not self._is_tiled and math.prod(size) > _LARGE_AREA_RATIO * math.prod(self.window_size)

    def _accept_image_estimate(self, scale: float, size: Sequence[int]) -> float:
        if self._weakness:
            raise self._build_ambiguity_error(size, self._weakness)
        scale = self._round_to_unit(scale)
        self._announce_scale(_describe_images(size), scale, "estimated", _MIN_ESTIMATED_SCALE)
        return scale

    def _estimate_raster_scale(self, name: str, source: WindowSource, size: Sequence[int]) -> tuple[float, float]:
        """Return the scale, and the lowest one that is accepted at its accuracy."""
        estimate = None if self._weakness else self._estimator.estimate_scale(source, size)
        if estimate is None or estimate.strength < MIN_STRENGTH:
            cause = self._weakness or (
                "the model finds too few objects, or scores them alike, at every magnification. The field may be "
                "bare or too coarse, or the model barely trained"
            )
            raise UserError(
                f"The scale of {name} cannot be estimated: {cause}. To set the scale, {self._describe_options()}."
            )
        fitting_scale = self._estimator.compute_fitting_scale(size)
        is_single_image = abs(math.log(estimate.scale / fitting_scale)) < math.log(_SINGLE_IMAGE_TOLERANCE)
        if is_single_image and fitting_scale < _UNIT_SCALE_RANGE[0]:
            return fitting_scale, MIN_SCALE
        return self._round_to_unit(estimate.scale), _MIN_ESTIMATED_SCALE

    def _build_ambiguity_error(self, size: Sequence[int], cause: str) -> UserError:
        return UserError(
            f"The scale of an image of {size[0]} x {size[1]} pixels cannot be estimated: {cause}. If it shows as much "
            f"ground as a training image, pass --tile 0. Otherwise {self._describe_options(is_raster=False)}."
        )

    @staticmethod
    def _round_to_unit(scale: float) -> float:
        return 1.0 if _UNIT_SCALE_RANGE[0] < scale < _UNIT_SCALE_RANGE[1] else scale

    def _announce_scale(self, name: str, scale: float, origin: str, min_scale: float = MIN_SCALE) -> None:
        if scale < min_scale and not self._options.tile:
            raise UserError(
                f"{name}: too coarse for this model. Objects are {scale:.2f} times as large as in training ({origin}), "
                f"and the limit is {min_scale}. Use finer images, or train at this resolution. "
                f"If that scale is wrong, {self._describe_options()}."
            )
        width, height = (round(side * scale) for side in self.window_size)
        reference = "in the training images" if self._knows_training_pixels else "at the network's input in training"
        last_scale = self._announced_scales.get(name)
        if last_scale is None or self._round_to_unit(scale / last_scale) != 1:  # A video would print on every frame.
            self._announced_scales[name] = scale
            tqdm.write(
                f"{name}: objects are {scale:.2f} times as large as {reference} ({origin}), "
                f"so tiles cover {width} x {height} pixels."
            )

    def _describe_options(self, is_raster: bool = True) -> str:
        if not self._knows_training_pixels:
            return self._describe_tile_option()
        advice = "pass --scale RATIO, the size of objects in pixels over their size in the training images"
        return f"{advice}, or --resolution METRES, the training images' pixel size" if is_raster else advice

    def _describe_tile_option(self) -> str:
        if self._options.resolution:
            return (
                "pass --tile PX beside --resolution: the longer side of the training images in their own pixels, "
                "which this model does not store"
            )
        return "pass --tile PX, the longer side in input pixels of the ground that one training image shows"


def _describe_images(size: Sequence[int]) -> str:
    return f"Images of {size[0]} x {size[1]} pixels"
