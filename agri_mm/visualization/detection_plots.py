"""The plots in a detector's report."""

from collections.abc import Mapping, Sequence

import numpy as np

from agri_mm.evaluation.functional.detection_errors import PrecisionRecallCurve
from agri_mm.structures.boxes import compute_areas
from agri_mm.structures.instances import Instances
from agri_mm.visualization.page import EmbeddedImage, create_figure, escape_plot_text


def plot_precision_recall(
    curves: Mapping[int, PrecisionRecallCurve], class_names: Sequence[str], threshold: float
) -> EmbeddedImage:
    """Plot the curve of each label in `curves`, with a marker at the score `threshold`."""
    figure = create_figure(7, 3.6, fixed_margins=True)
    axes = figure.subplots()
    lines = []
    for curve in curves.values():
        marker_indices = np.flatnonzero(curve.scores >= threshold)[-1:].tolist()
        lines += axes.plot(curve.recall, curve.precision, marker="o", markevery=marker_indices)
    axes.set(xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02))
    legend = figure.legend(lines, [escape_plot_text(class_names[label]) for label in curves], loc="upper right")
    legend_left = legend.get_window_extent().x0 / figure.bbox.width
    figure.subplots_adjust(right=max(legend_left - 0.03, 0.4))
    return EmbeddedImage.from_figure(figure, "Precision and recall at IoU 0.5. Dots mark the threshold.")


def plot_instance_histograms(subsets: Mapping[str, Sequence[Instances]]) -> EmbeddedImage:
    """Plot histograms of box sizes and of instances per image. `subsets` holds each image's instances, by subset."""
    figure = create_figure(10, 2.8, fixed_margins=True)
    size_axes, count_axes = figure.subplots(1, 2)
    for name, images in subsets.items():
        box_sizes = np.sqrt(compute_areas(np.concatenate([instances.boxes for instances in images], dtype=float)))
        box_counts, size_edges = np.histogram(box_sizes, 30)
        size_axes.stairs(box_counts / max(len(box_sizes), 1), size_edges)
        image_counts = np.bincount([len(instances) for instances in images])
        count_axes.stairs(image_counts / len(images), np.arange(len(image_counts) + 1) - 0.5, label=name)
    size_axes.set(xlabel="square root of box area (pixels)", ylabel="fraction of boxes")
    count_axes.set(xlabel="instances per image", ylabel="fraction of images")
    count_axes.legend(frameon=False)
    return EmbeddedImage.from_figure(figure)
