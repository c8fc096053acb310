"""The sample images and histograms on the page that `check` writes."""

import cv2
import numpy as np

from agri_mm.fileio.images import read_image
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.image_options import ImageOptions
from agri_mm.visualization.boxes import IGNORE_LABEL, draw_boxes
from agri_mm.visualization.page import (
    THUMBNAIL_SIDE,
    EmbeddedImage,
    Section,
    create_figure,
    escape_plot_text,
    format_cell,
)

_SAMPLE_COUNT = 12
_MAX_CLASS_SAMPLE_COUNT = 48


def build_box_sample_sections(dataset: DatasetIndex, input_size: int) -> list[Section]:
    """Draw the boxes, outlines and stems of one image for each class, then of random other images.

    Args:
        dataset: A detection dataset.
        input_size: The longer side of each drawn image, in pixels.

    Returns:
        The sections of the page.
    """
    shuffled_indices = np.random.default_rng(0).permutation(len(dataset.records)).tolist()
    index_by_label = {}
    for index in shuffled_indices:
        for label in dataset.records[index].get_instances().drop_ignored().labels.tolist():
            index_by_label[label] = index
    candidates = list(dict.fromkeys([*index_by_label.values(), *shuffled_indices[:_SAMPLE_COUNT]]))
    sample_count = max(_SAMPLE_COUNT, min(len(index_by_label), _MAX_CLASS_SAMPLE_COUNT))
    samples = [_draw_box_sample(dataset.records[index], dataset, input_size) for index in candidates[:sample_count]]
    return [Section("Samples", samples)]


def build_target_sample_sections(dataset: DatasetIndex) -> list[Section]:
    """Plot each target's histogram, and show images from the lowest to the highest value of the first target.

    Args:
        dataset: A regression dataset.

    Returns:
        The sections of the page.
    """
    targets = dataset.stack_targets()
    histograms = []
    for name, values in zip(dataset.label_names, targets.T, strict=True):
        figure = create_figure(3.6, 2.4)
        axes = figure.add_subplot(xlabel=escape_plot_text(name), ylabel="images")
        axes.hist(values[~np.isnan(values)], bins=20)
        histograms.append(EmbeddedImage.from_figure(figure))

    order = targets[:, 0].argsort()
    ranks = np.linspace(0, len(order) - 1, min(_SAMPLE_COUNT, len(order))).round().astype(int)
    samples = [_draw_target_sample(dataset.records[index], dataset) for index in order[ranks]]
    return [Section("Distributions", histograms), Section("Samples", samples)]


def _read_resized_image(record: ImageRecord, image_options: ImageOptions, longer_side: int) -> np.ndarray:
    image = read_image(record.path, image_options, min_size=(longer_side, longer_side))
    height, width = image.shape[:2]
    size = [max(1, round(side * longer_side / max(height, width))) for side in (width, height)]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def _draw_box_sample(record: ImageRecord, dataset: DatasetIndex, input_size: int) -> EmbeddedImage:
    scale = input_size / max(record.size)
    instances = record.get_instances().scale(scale, scale)
    labels = instances.labels
    if instances.is_ignored is not None:
        labels = np.where(instances.is_ignored, IGNORE_LABEL, labels)
    image = _read_resized_image(record, dataset.source.image_options, input_size)
    masks, keypoints = instances.masks, instances.keypoints
    drawn = draw_boxes(image, instances.boxes, labels, dataset.label_names, masks=masks, keypoints=keypoints)
    return EmbeddedImage.from_array(drawn, record.name, input_size)


def _draw_target_sample(record: ImageRecord, dataset: DatasetIndex) -> EmbeddedImage:
    labels = zip(dataset.label_names, record.get_targets(), strict=True)
    description = ", ".join(f"{name} {format_cell(value)}" for name, value in labels)
    image = _read_resized_image(record, dataset.source.image_options, THUMBNAIL_SIDE)
    return EmbeddedImage.from_array(image, f"{record.name}: {description}")
