"""What a finished detector stores for prediction: its training scale, and its recall by score threshold."""

from contextlib import suppress

import numpy as np
from mmengine import Config

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.thresholds import summarize_thresholds
from agri_mm.fileio.images import read_image
from agri_mm.fileio.white_level import measure_brightness
from agri_mm.geo.ground_resolution import read_ground_resolution
from agri_mm.inference.texture import TEXTURE_SAMPLE_SIDE, measure_texture_level
from agri_mm.structures.boxes import compute_areas
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.training_scale import TrainingScale
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.detection.evaluation import EVALUATION_OPTIONS, DetectionPredictions, predict_records
from agri_mm.tasks.detection.predictor import build_predictor

_RESOLUTION_SAMPLE_COUNT = 9
_TEXTURE_SAMPLE_COUNT = 40
_MAX_RESOLUTION_SPREAD = 1.5  # Images that differ by more have no single resolution.


def calibrate_model(
    cfg: Config, checkpoint: Checkpoint, dataset: DatasetIndex | None
) -> tuple[Checkpoint, DetectionPredictions | None]:
    if dataset is None:
        return checkpoint, None
    training_scale = measure_training_scale(dataset.select_split(checkpoint.split, "train"), cfg.get("resolution"))
    statistics = {"scale": training_scale.to_stored()}
    validation = dataset.select_split(checkpoint.split, "val")
    if not validation.records:
        return checkpoint.with_statistics(statistics), None
    predictor = build_predictor(ModelBundle(checkpoint.path, [checkpoint]), EVALUATION_OPTIONS)
    predictions = predict_records(predictor, validation)
    ground_truths = [record.get_instances() for record in validation.records]
    statistics["thresholds"] = summarize_thresholds(ground_truths, predictions.instances, predictions.class_names)
    return checkpoint.with_statistics(statistics), predictions


def measure_training_scale(training: DatasetIndex, resolution: float | None) -> TrainingScale:
    """Return the scale of the training images. `resolution` is the user's, and replaces what the files state."""
    sizes = np.array([record.size for record in training.records])
    pixel_counts = sizes.prod(axis=1)
    median_index = np.argsort(pixel_counts, kind="stable")[len(sizes) // 2]
    # Every image is resized to the network's input, so box areas are taken as they would be in the median image.
    areas = [
        compute_areas(record.get_instances().drop_ignored().boxes) * (pixel_counts[median_index] / pixel_count)
        for record, pixel_count in zip(training.records, pixel_counts, strict=True)
    ]
    sides = np.sqrt(np.concatenate(areas))
    width, height = sizes[median_index].tolist()
    aspect_ratios = sizes[:, 0] / sizes[:, 1]
    texture_levels, brightness = _measure_appearance(training)
    return TrainingScale(
        image_size=(width, height),
        max_pixel_count=int(pixel_counts.max()),
        object_side=float(np.median(sides)) if len(sides) else None,
        resolution=resolution or _read_common_resolution(training),
        min_pixel_count=int(pixel_counts.min()),
        texture_levels=texture_levels,
        aspect_ratio_range=[float(aspect_ratios.min()), float(aspect_ratios.max())],
        brightness=brightness,
    )


def _measure_appearance(training: DatasetIndex) -> tuple[list[float] | None, float | None]:
    """Return `texture_levels` and `brightness` of `TrainingScale`, from a sample of the images."""
    levels = []
    brightnesses = []
    for record in training.records[:: -(-len(training.records) // _TEXTURE_SAMPLE_COUNT)]:
        with suppress(UserError):  # A file that has gone since training must not cost the model.
            image = read_image(record.path, training.source.image_options, min_size=(TEXTURE_SAMPLE_SIDE,) * 2)
            levels.append(measure_texture_level(image))
            # As uint16, so that saturated pixels count, as they do in a dim 16-bit image.
            brightnesses.append(measure_brightness(image.astype(np.uint16)) / 255)
    if not levels:
        return None, None
    return np.percentile(levels, [5, 25]).tolist(), float(np.median(brightnesses))


def _read_common_resolution(training: DatasetIndex) -> float | None:
    """Return the metres per pixel on which a sample of the image files agrees."""
    records = training.records[:: -(-len(training.records) // _RESOLUTION_SAMPLE_COUNT)]
    resolutions = []
    for record in records:
        resolution = read_ground_resolution(record.path, training.source.image_options)
        if resolution is None:
            return None
        resolutions.append(resolution)
    return float(np.median(resolutions)) if max(resolutions) <= _MAX_RESOLUTION_SPREAD * min(resolutions) else None
