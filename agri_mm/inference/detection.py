"""Backend-independent detection: resizing, batching, tiling and score thresholds."""

import math
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, partial
from itertools import batched, chain
from pathlib import Path
from typing import Any, Self

import numpy as np

from agri_mm.fileio.image_inputs import ImageInput, iterate_image_inputs
from agri_mm.fileio.images import read_image, read_image_size, resolve_image_options
from agri_mm.inference.class_thresholds import ScoreThreshold, override_thresholds
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.frames import Frame, get_image_size, zip_predictions
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.query_network import Network, limit_mask_tracing
from agri_mm.inference.resampling import pad_image, rescale_image
from agri_mm.inference.results.detection import DetectionResult, DetectionResults
from agri_mm.inference.scale import ScaleMatcher
from agri_mm.inference.thresholds import ScoreThresholds, choose_thresholds, describe_cover_biases, describe_weakness
from agri_mm.inference.tiling import TileGrid, crop_predictions
from agri_mm.inference.tracking.tracker import PlantTracker
from agri_mm.inference.video import iterate_video_results
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import DEFAULT_CONFIDENCE, Instances
from agri_mm.structures.training_scale import TrainingScale
from agri_mm.utils.iterators import map_in_threads

EVALUATION_SCORE_THRESHOLD = 0.01  # The lowest score at which the predictions of tiles are merged for AP.
_MIN_CONFIDENT_SCORE = 0.1
_MAX_SUBDIVISIONS = 2  # Each divides a saturated image into 2x2 tiles.
_SUBDIVISION_TILE_FRACTION = 0.6
_MIN_DECODED_RATIO = 1.4  # Of a reduced JPEG's size to the network's input. It leaves detail for subdividing.
_MIN_DECODED_SIDE = 1280  # The longer one, so that its visualization is legible.


class DetectionPredictor:
    """A `Predictor` of instances, with one class each, in images of any size.

    Attributes:
        classes: The name of each label.
        image_options: How to read image files.
        confidence: The model's own score threshold.
        score_thr: The threshold in use: `options.score_thr`, or else `confidence`.
        tile: The tile side in use. 0 disables tiling, and None tiles only images that show a wider field.
        thresholds: The score threshold of each class.
        cover_thresholds: The lowest score of each label whose mask adds to the cover.
        cover_warning: See `describe_cover_biases`.
        weakness: See `describe_weakness`.
        scale_matcher: Chooses the scale of orthomosaics and large images.
    """

    def __init__(
        self, network: Network, metadata: DetectorMetadata, options: PredictOptions, model_path: Path | None = None
    ) -> None:
        if not metadata.has_masks:
            options.reject_options(["pixel_size"], "is for the cover of masks, and this model predicts none")
        self.model_path = model_path
        self.network = network
        self.metadata = metadata
        self.options = options
        self.classes = metadata.class_names
        self.confidence = DEFAULT_CONFIDENCE if metadata.confidence is None else metadata.confidence
        self.score_thr = self.confidence if options.score_thr is None else options.score_thr
        self.tile = metadata.tile if options.tile is None else options.tile
        training_scale = TrainingScale.from_stored(metadata.training_scale) if metadata.training_scale else None
        brightness = training_scale.brightness if training_scale else None
        self.image_options = ImageOptions(options.bands, options.white, metadata.bands, metadata.white, brightness)
        validated_side = metadata.tile or (max(training_scale.image_size) if training_scale else None)
        thresholds = choose_thresholds(self.classes, self.confidence, metadata.threshold_summary, options)
        self.thresholds = thresholds.restrict_to_validated_tiles(options.tile, validated_side)
        is_validated_score = options.score_thr is None
        cover_confidences = (is_validated_score and metadata.cover_confidences) or {}
        self.cover_thresholds = np.array([cover_confidences.get(name, self.score_thr) for name in self.classes])
        self.cover_warning = describe_cover_biases(metadata.cover_biases or {}) if is_validated_score else None
        self.weakness = describe_weakness(self.classes, self.confidence, metadata.threshold_summary)
        box_network = limit_mask_tracing(network, math.inf)
        self.scale_matcher = ScaleMatcher(
            box_network, metadata.input_size, self.confidence, metadata.tile, training_scale, options, self.weakness
        )

    def __call__(
        self, photos: ImageInput | Iterable[ImageInput], score_thr: ScoreThreshold | None = None
    ) -> DetectionResults:
        """Detect the instances in one or more images.

        Args:
            photos: Paths, or RGB uint8 arrays (height, width, 3).
            score_thr: For this call only. See `replace_score_thr`.

        Returns:
            A list with the predictions for each image, in its own pixels.

        Raises:
            UserError: If a file cannot be read, or `score_thr` is invalid.
            ValueError: If an array is not RGB uint8.
        """
        predictor = self.replace_score_thr(score_thr)
        inputs: Iterable[ImageInput] = iterate_image_inputs(photos)
        image_options = self.image_options
        is_stream = isinstance(photos, Iterator)  # It cannot be read twice, and its arrays may not fit in memory.
        if not is_stream:
            inputs = list(inputs)
            paths = [item for item in inputs if not isinstance(item, np.ndarray)]
            image_options = resolve_image_options(paths, image_options)
            self.scale_matcher.set_files(list(map(Path, paths)), image_options)

        def predict_inputs(items: Iterator[ImageInput]) -> Iterator[Instances]:
            load_frame = partial(self.load_frame, options=image_options)
            return predictor.predict_frames(map_in_threads(load_frame, items, self.options.batch, self.options.batch))

        results = DetectionResults()
        origin: dict[str, Any]
        for item, instances in zip_predictions(predict_inputs, inputs):
            if isinstance(item, np.ndarray):
                origin = dict(image_name=str(len(results)), source=None if is_stream else item)
                origin["image_size"] = get_image_size(item)
            else:
                origin = dict(image_name=str(item), source=Path(item).absolute(), image_options=image_options)
            results.append(DetectionResult.from_instances(instances, classes=self.classes, **origin))
        return results

    def predict_video(
        self, source: str | Path | int, track: bool | None = None, score_thr: ScoreThreshold | None = None
    ) -> Iterator[DetectionResult]:
        """Detect the instances in each frame of a video, or in the newest frames of a camera or a stream.

        Args:
            source: A video file, a camera index or a stream URL.
            track: Whether results have the `track_ids` and `plant_counts` known so far. The default is `options.track`.
            score_thr: For this call only. See `replace_score_thr`.

        Returns:
            An iterator with a result for each frame, which holds the frame's pixels.

        Raises:
            UserError: If `source` cannot be read, or after the last frame if it is truncated or was lost.
        """
        predictor = self.replace_score_thr(score_thr)
        is_tracked = self.options.track if track is None else track
        tracker = PlantTracker(predictor.class_thresholds) if is_tracked else None
        return iterate_video_results(predictor.predict_frames, self.classes, self.options, source, tracker)

    @property
    def class_thresholds(self) -> np.ndarray:
        """The lowest reported score of each label."""
        return np.maximum(self.thresholds.by_class, self.score_thr)

    @property
    def min_scores(self) -> np.ndarray:
        """The lowest score of each label that any result needs: the counts, the spray map or the cover."""
        return np.minimum(self.thresholds.by_class, self.cover_thresholds)

    def select_counted(self, predictions: Instances) -> Instances:
        """Keep the rows that reach `class_thresholds`. The others that reach `cover_thresholds` become `uncounted`."""
        scores = predictions.get_scores()
        is_counted = scores >= self.class_thresholds[predictions.labels]
        if is_counted.all():
            return predictions
        is_uncounted_cover = ~is_counted & (scores >= self.cover_thresholds[predictions.labels])
        uncounted = predictions[is_uncounted_cover] if is_uncounted_cover.any() else None
        return replace(predictions[is_counted], uncounted=uncounted)

    def replace_score_thr(self, score_thr: ScoreThreshold | None) -> Self:
        """Return a predictor that shares this one's network, and has other thresholds.

        Args:
            score_thr: The lowest score to report, or a mapping of class names to theirs. Other classes keep theirs.

        Raises:
            UserError: If a class is unknown, or a value is not a score from 0 to 1.
        """
        if score_thr is None:
            return self
        by_class = override_thresholds(self.classes, self.class_thresholds, score_thr)
        predictor = copy(self)
        predictor.score_thr = float(by_class.min())
        predictor.thresholds = ScoreThresholds(by_class, predictor.score_thr)
        predictor.cover_thresholds = override_thresholds(self.classes, self.cover_thresholds, score_thr)
        return predictor

    def load_frame(self, image: ImageInput, options: ImageOptions, name: str = "") -> Frame:
        """Read an image. A large JPEG that the network sees whole is decoded at a half, a quarter or an eighth."""
        if isinstance(image, np.ndarray):
            return Frame.from_image(name, image)
        size = read_image_size(image)
        ratio = max(_MIN_DECODED_SIDE / max(size), *np.divide(self.metadata.input_size, size) * _MIN_DECODED_RATIO)
        min_size = round(ratio * size[0]), round(ratio * size[1])
        read_reduced = cache(partial(read_image, image, options, min_size=min_size))
        matcher = self.scale_matcher
        can_reduce = ratio <= 1 / 2 and not (self.options.full_size or self.tile)
        if can_reduce and (not matcher.may_rescale(size) or matcher.is_like_untiled_sample(size, read_reduced)):
            return Frame(name=name, size=size, image=read_reduced())
        return Frame(name=name, size=size, image=read_image(image, options))

    def predict_frames(self, frames: Iterable[Frame]) -> Iterator[Instances]:
        """Yield the predictions for each frame. Two batches are predicted at once, which keeps all cores busy."""

        def choose_scales(batch: Sequence[Frame]) -> tuple[Sequence[Frame], list[float | None]]:
            return batch, list(map(self._choose_frame_scale, batch))

        def predict_batch(item: tuple[Sequence[Frame], list[float | None]]) -> list[Instances]:
            batch, scales = item
            results = self._predict_batch([frame.get_image() for frame in batch], scales)
            return [
                frame.scale_to_size(self.select_counted(predictions))
                for frame, predictions in zip(batch, results, strict=True)
            ]

        batches = map(choose_scales, batched(frames, self.options.batch))
        return chain.from_iterable(map_in_threads(predict_batch, batches, 1, 2))

    def predict_untiled(
        self, images: Iterable[np.ndarray], max_subdivisions: int = _MAX_SUBDIVISIONS
    ) -> Iterator[Instances]:
        """Predict without tiling. Retry on a 2x2 grid when confident predictions reach the saturation limit.

        That limit is `saturation_ratio * max_per_img`. After `max_subdivisions` retries, `is_saturated` is set.
        """
        for batch in batched(images, self.options.batch):
            for image, ranked in zip(batch, self._run_network(list(batch)), strict=True):
                yield self._select_reported(image, ranked, max_subdivisions)

    def predict_for_evaluation(self, images: Sequence[np.ndarray | Frame]) -> list[Instances]:
        """Return what `predict` delivers, with each box's other classes too where the image takes one forward pass.

        A model that does not store its training scale is evaluated as it was validated, without estimating a scale.
        One without a tuned confidence, such as MMDetection's own, is not subdivided either, as in its own runner.
        """
        has_scale = self.metadata.training_scale is not None
        frames = [image if isinstance(image, Frame) else Frame.from_image("", image) for image in images]
        scales = [self._choose_frame_scale(frame) if has_scale else None for frame in frames]
        results = self._predict_batch([frame.get_image() for frame in frames], scales, keeps_all_classes=True)
        return list(map(Frame.scale_to_size, frames, results))

    def build_tile_grid(self, size: Sequence[int]) -> TileGrid:
        """Cover an image of `size` at the training scale."""
        return TileGrid(size, self.scale_matcher.window_size)

    def _run_network(self, images: Sequence[np.ndarray], keeps_all_rows: bool = False) -> list[Instances]:
        """With `keeps_all_rows`, the caller scores rows below `min_scores` too, so they need their masks."""
        min_score = float(self.min_scores.min(initial=EVALUATION_SCORE_THRESHOLD if keeps_all_rows else math.inf))
        return limit_mask_tracing(self.network, min_score)(images)

    def _choose_frame_scale(self, frame: Frame) -> float | None:
        return None if frame.is_reduced else self.scale_matcher.choose_image_scale(frame.get_image())

    def _predict_batch(
        self, images: Sequence[np.ndarray], scales: Sequence[float | None], keeps_all_classes: bool = False
    ) -> Iterator[Instances]:
        untiled_images = [image for image, scale in zip(images, scales, strict=True) if not scale and not self.tile]
        untiled_predictions = self._predict_whole(untiled_images, keeps_all_classes)
        for image, scale in zip(images, scales, strict=True):
            if scale:
                yield self._predict_rescaled(image, scale)
            elif self.tile:
                yield self._predict_tiled(image, self.build_tile_grid(get_image_size(image)), _MAX_SUBDIVISIONS)
            else:
                yield next(untiled_predictions)

    def _predict_whole(self, images: Sequence[np.ndarray], keeps_all_classes: bool) -> Iterator[Instances]:
        """Predict one batch of images that are taken to be framed as in training, unless the result shows otherwise."""
        inputs = list(map(self.scale_matcher.resample_untiled, images))
        for image, network_input, ranked in zip(
            images, inputs, self._run_network(inputs, keeps_all_classes), strict=True
        ):
            if network_input is not image:
                ranked = ranked.scale(*np.divide(get_image_size(image), get_image_size(network_input)))
            rotated_scale = self.scale_matcher.compute_rotated_scale(get_image_size(image))
            if scale := self.scale_matcher.review_image_scale(image, ranked) or rotated_scale:
                yield self._predict_rescaled(image, scale)
            elif keeps_all_classes and (self.metadata.confidence is None or not self._is_saturated(ranked)):
                yield ranked
            else:
                yield self._select_reported(image, ranked, _MAX_SUBDIVISIONS)

    def _select_reported(self, image: np.ndarray, ranked: Instances, max_subdivisions: int) -> Instances:
        if self._is_saturated(ranked):
            predictions = self._predict_subdivided(image, ranked, max_subdivisions)
        else:
            predictions = ranked.select_top_class()
        return predictions[predictions.get_scores() >= self.min_scores[predictions.labels]]

    def _predict_rescaled(self, image: np.ndarray, scale: float) -> Instances:
        """Predict tiles of `scale` times the training window, each resampled to that window."""
        window_size = self.scale_matcher.window_size
        grid = TileGrid(get_image_size(image), np.round(np.multiply(window_size, scale)).astype(int).tolist())
        windows = (pad_image(rescale_image(tile, scale), window_size) for tile in grid.crop_tiles(image))
        predictions = [crop_predictions(part.scale(scale, scale), grid.tile) for part in self.predict_untiled(windows)]
        return grid.merge_predictions(predictions)

    def _predict_tiled(self, image: np.ndarray, grid: TileGrid, max_subdivisions: int) -> Instances:
        return grid.merge_predictions(list(self.predict_untiled(grid.crop_tiles(image), max_subdivisions)))

    def _predict_subdivided(self, image: np.ndarray, ranked: Instances, max_subdivisions: int) -> Instances:
        """Predict a saturated image again on a 2x2 grid, or else mark its predictions as incomplete."""
        if not max_subdivisions:
            return replace(ranked.select_top_class(), is_saturated=True)
        size = get_image_size(image)
        grid = TileGrid(size, [math.ceil(_SUBDIVISION_TILE_FRACTION * side) for side in size])
        return self._predict_tiled(image, grid, max_subdivisions - 1)

    def _is_saturated(self, ranked: Instances) -> bool:
        threshold = max(self.confidence, self.score_thr, _MIN_CONFIDENT_SCORE)
        confident_count = int(np.count_nonzero(ranked.get_scores() >= threshold))
        return confident_count >= self.metadata.saturation_ratio * self.metadata.max_per_img
