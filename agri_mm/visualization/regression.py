"""Plots of a regressor's predictions against the ground truth."""

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from agri_mm.evaluation.functional.conformal import COVERAGE_PERCENT, THIRDS, compute_coverage
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.visualization.page import EmbeddedImage, HtmlTable, Section, create_figure, escape_plot_text, format_cell

_WORST_IMAGE_COUNT = 6
_CAPTIONED_IMAGE_SIDE = 640


def build_prediction_sections(predictions: RegressionPredictions) -> list[Section]:
    """Build the sections of every regression report: plots, interval coverage, worst images and warnings."""
    plots = []
    for target_index in range(len(predictions.targets)):
        plots.append(_plot_predictions(predictions, target_index))
        plots.append(_plot_residuals(predictions, target_index))
    sections = [Section("Predicted against measured", plots)]
    if predictions.low is not None and predictions.high is not None:
        sections.append(_build_coverage_section(predictions, predictions.low, predictions.high))
    sections.append(_build_worst_images_section(predictions))
    rows = [(name, warning) for name, warning in zip(predictions.names, predictions.warnings, strict=True) if warning]
    if rows:
        sections.append(Section("Image warnings", [HtmlTable(("image", "warning"), rows)]))
    return sections


def draw_captioned_image(predictions: RegressionPredictions, image_index: int) -> np.ndarray:
    """Return the model's input for one image as RGB, above a caption with its predictions and labels."""
    image = Image.fromarray(predictions.load_model_input(image_index))
    image = ImageOps.contain(image, (_CAPTIONED_IMAGE_SIDE, _CAPTIONED_IMAGE_SIDE))
    lines = _describe_targets(predictions, image_index)
    canvas = ImageOps.expand(image, (0, 0, _CAPTIONED_IMAGE_SIDE - image.width, 20 * len(lines) + 8), fill="white")
    ImageDraw.Draw(canvas).text((6, image.height + 4), "\n".join(lines), fill="black", font_size=15)
    return np.asarray(canvas)


def _format_axis_label(quantity: str, unit: str | None) -> str:
    return escape_plot_text(f"{quantity} ({unit})" if unit else quantity)


def _plot_predictions(predictions: RegressionPredictions, target_index: int) -> EmbeddedImage:
    target = predictions.targets[target_index]
    ground_truth = predictions.ground_truth[:, target_index]
    predicted = predictions.predicted[:, target_index]
    figure = create_figure(height=4.2)
    axes = figure.subplots()
    limits = np.nanmin([ground_truth, predicted]), np.nanmax([ground_truth, predicted])
    axes.plot(limits, limits, color="grey", linewidth=1)
    axes.scatter(ground_truth, predicted, s=14, alpha=0.7)
    unit = predictions.units.get(target)
    axes.set(xlabel=_format_axis_label("measured", unit), ylabel=_format_axis_label("predicted", unit), aspect="equal")
    return EmbeddedImage.from_figure(figure, f"{target}: a perfect model lies on the grey line")


def _plot_residuals(predictions: RegressionPredictions, target_index: int) -> EmbeddedImage:
    target = predictions.targets[target_index]
    predicted = predictions.predicted[:, target_index]
    figure = create_figure(height=4.2)
    axes = figure.subplots()
    axes.axhline(0, color="grey", linewidth=1)
    caption = f"{target}: residuals"
    if predictions.low is not None and predictions.high is not None:
        low = predictions.low[:, target_index] - predicted
        high = predictions.high[:, target_index] - predicted
        axes.vlines(predicted, low, high, color="lightgrey", linewidth=1, zorder=0)
        caption += f", with each image's {COVERAGE_PERCENT}% interval in grey"
    axes.scatter(predicted, predictions.ground_truth[:, target_index] - predicted, s=14, alpha=0.7)
    unit = predictions.units.get(target)
    axes.set(xlabel=_format_axis_label("predicted", unit), ylabel=_format_axis_label("measured minus predicted", unit))
    return EmbeddedImage.from_figure(figure, caption)


def _build_coverage_section(predictions: RegressionPredictions, low: np.ndarray, high: np.ndarray) -> Section:
    subsets = "all", *THIRDS
    rows = []
    for index, target in enumerate(predictions.targets):
        ground_truth = predictions.ground_truth[:, index]
        for key_name, sort_key in ("predicted", predictions.predicted[:, index]), ("measured", ground_truth):
            if coverage := compute_coverage(ground_truth, low[:, index], high[:, index], by=sort_key):
                cells = [f"{coverage[subset]:.0%}" if subset in coverage else None for subset in subsets]
                median_width = float(np.nanmedian(high[:, index] - low[:, index]))
                rows.append([target, key_name, *cells, median_width])
    if not rows:
        return Section("Prediction intervals", ["Intervals need at least nine labels."])
    description = (
        f"The fraction of labels inside their {COVERAGE_PERCENT}% intervals, for all images and for each third of "
        "them. Thirds by predicted value show how reliable a given prediction is. Thirds by measured value usually "
        "have lower coverage at the extremes, because predictions regress towards the mean."
    )
    table = HtmlTable(("target", "thirds by", *subsets, "median width"), rows)
    return Section("Prediction intervals", [description, table])


def _describe_targets(predictions: RegressionPredictions, image_index: int) -> list[str]:
    rows = zip(
        predictions.targets, predictions.predicted[image_index], predictions.ground_truth[image_index], strict=True
    )
    return [f"{target}: predicted {format_cell(value)}, measured {format_cell(label)}" for target, value, label in rows]


def _build_worst_images_section(predictions: RegressionPredictions) -> Section:
    """Show the images with the largest error in any target, relative to that target's mean error."""
    errors = np.nan_to_num(np.abs(predictions.predicted - predictions.ground_truth))
    relative_errors = (errors / np.maximum(errors.mean(axis=0), 1e-12)).max(axis=1)
    images = []
    for index in np.argsort(-relative_errors)[:_WORST_IMAGE_COUNT].tolist():
        if relative_errors[index]:
            caption = f"{predictions.names[index]}. {'; '.join(_describe_targets(predictions, index))}"
            images.append(EmbeddedImage.from_array(predictions.load_model_input(index), caption))
    return Section("Worst images", images)
