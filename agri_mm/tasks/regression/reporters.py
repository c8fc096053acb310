"""The additional report sections and outputs that a regressor's config may name."""

import math
from collections.abc import Mapping

import cv2
import numpy as np
from PIL import Image
from scipy import stats

from agri_mm.evaluation.functional.regression import compute_target_metrics
from agri_mm.inference.writers.regression import OUTPUTS, PerHectare
from agri_mm.registry import METRICS, REPORTERS
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.visualization.maps import colorize_features, draw_mass_maps
from agri_mm.visualization.page import EmbeddedImage, HtmlTable, Section, create_figure, escape_plot_text

COLOUR_INDEX_NAMES = "excess green", "greenness", "brightness"
_MAP_IMAGE_SIDE = 1000

for _output_class in OUTPUTS.values():
    REPORTERS.register_module(module=_output_class)


@REPORTERS.register_module()
class TargetDistributions:
    """The histogram and summary statistics of each target's labels."""

    def __call__(self, predictions: RegressionPredictions) -> list[Section]:
        rows = []
        histograms = []
        for target, column in zip(predictions.targets, predictions.ground_truth.T, strict=True):
            labels = column[~np.isnan(column)]
            if not len(labels):
                continue
            skew = stats.skew(labels) if np.ptp(labels) else math.nan
            percentiles = np.percentile(labels, [0, 50, 100])
            zero_fraction = np.mean(labels == 0)
            rows.append([target, len(labels), labels.mean(), labels.std(), *percentiles, skew, f"{zero_fraction:.0%}"])
            figure = create_figure(2.8, 2.0)
            figure.add_subplot(ylabel="images").hist(labels, bins=20)
            histograms.append(EmbeddedImage.from_figure(figure, target))
        table = HtmlTable(("target", "images", "mean", "sd", "min", "median", "max", "skew", "zeros"), rows)
        return [Section("Target distributions", [table, *histograms])]


def compute_colour_indices(rgb: np.ndarray) -> tuple[float, float, float]:
    """Return 2G - R - B, G / (R + G + B) and the brightness of an image's mean colour, on a scale of 0 to 1."""
    red, green, blue = np.array(cv2.mean(rgb)[:3]) / 255
    total = red + green + blue
    greenness = green / total if total else 1 / 3
    return 2 * green - red - blue, greenness, total / 3


@REPORTERS.register_module()
class ColourIndices:
    """Each colour index against each target, which shows how much is predictable without a network."""

    def __call__(self, predictions: RegressionPredictions) -> list[Section]:
        images = map(predictions.load_model_input, range(len(predictions.names)))
        # (colour indices, images)
        colour_indices = np.array([compute_colour_indices(image) for image in images]).T
        target_count = len(predictions.targets)
        figure = create_figure(9, 1.7 * target_count + 0.5)
        grid = figure.subplots(target_count, len(COLOUR_INDEX_NAMES), sharex="col", sharey="row", squeeze=False)
        rows = []
        for target, labels, axes_row in zip(predictions.targets, predictions.ground_truth.T, grid, strict=True):
            rows.append([target, *(_compute_rank_correlation(values, labels) for values in colour_indices)])
            axes_row[0].set(ylabel=escape_plot_text(target))
            for axes, values in zip(axes_row, colour_indices, strict=True):
                axes.scatter(values, labels, s=8, alpha=0.7)
        for axes, name in zip(grid[-1], COLOUR_INDEX_NAMES, strict=True):
            axes.set(xlabel=name)
        description = (
            "Spearman's correlation of each target with the image's mean colour. Excess green is 2G - R - B, "
            "and greenness is G / (R + G + B)."
        )
        table = HtmlTable(("target", *COLOUR_INDEX_NAMES), rows)
        return [Section("Colour indices", [description, table, EmbeddedImage.from_figure(figure)])]


def _compute_rank_correlation(values: np.ndarray, labels: np.ndarray) -> float:
    is_labelled = ~np.isnan(labels)
    values = values[is_labelled]
    labels = labels[is_labelled]
    if not len(labels) or not np.ptp(values) or not np.ptp(labels):
        return math.nan
    return float(stats.spearmanr(values, labels).statistic)


@REPORTERS.register_module()
class FoldStability:
    """The variation of each target's R2 over the folds of a cross-validation.

    Args:
        score: The config of an additional metric to tabulate, for which higher is better.
    """

    def __init__(self, score: dict | None = None) -> None:
        self.extra_metric = METRICS.build(score) if score else None

    def __call__(self, predictions: RegressionPredictions) -> list[Section]:
        if predictions.folds is None:
            return []
        values_by_metric: dict[str, dict[int, float]] = {}
        for fold in np.unique(predictions.folds).tolist():
            for name, value in self._compute_metrics(predictions, predictions.folds == fold).items():
                values_by_metric.setdefault(name, {})[fold] = value
        rows = [[name, *_summarize_folds(values)] for name, values in values_by_metric.items()]
        table = HtmlTable(("score", "mean of folds", "sd", "sd / mean", "worst fold", "worst score"), rows)
        description = (
            "R2 within a fold is relative to that fold's own mean, so a fold of similar images scores below the "
            "pooled R2."
        )
        return [Section("Fold stability", [table, description])]

    def _compute_metrics(self, predictions: RegressionPredictions, is_in_fold: np.ndarray) -> dict[str, float]:
        ground_truth = predictions.ground_truth[is_in_fold]
        predicted = predictions.predicted[is_in_fold]
        metrics = self.extra_metric(ground_truth, predicted, predictions.targets) if self.extra_metric else {}
        for target, labels, values in zip(predictions.targets, ground_truth.T, predicted.T, strict=True):
            metrics[f"{target}/r2"] = compute_target_metrics(labels, values)["r2"]
        return metrics


def _summarize_folds(values_by_fold: Mapping[int, float]) -> list[object]:
    if undefined_folds := [str(fold) for fold, value in values_by_fold.items() if not np.isfinite(value)]:
        return [f"undefined in fold {', '.join(undefined_folds)}", None, None, None, None]
    values = list(values_by_fold.values())
    mean = np.mean(values)
    deviation = np.std(values, ddof=1)
    relative_deviation = f"{deviation / mean:.0%}" if mean > 0 else None
    worst_fold = min(values_by_fold, key=values_by_fold.__getitem__)
    return [mean, deviation, relative_deviation, worst_fold, values_by_fold[worst_fold]]


@REPORTERS.register_module()
class MapGallery:
    """The feature maps of a few images from low to high predicted mass, and their mass maps if the head has any.

    Args:
        photos: The number of images to show.
    """

    def __init__(self, photos: int = 3) -> None:
        self.image_count = photos

    def __call__(self, predictions: RegressionPredictions) -> list[Section]:
        order = np.argsort(predictions.predicted.sum(axis=1))
        image_indices = [int(chunk[len(chunk) // 2]) for chunk in np.array_split(order, self.image_count) if len(chunk)]
        sections = [_build_feature_maps_section(predictions, image_indices)]
        if predictions.maps is not None:
            sections.append(_build_mass_maps_section(predictions, image_indices))
        return sections


def _build_feature_maps_section(predictions: RegressionPredictions, image_indices: list[int]) -> Section:
    colour_maps = colorize_features([predictions.extract_features(index) for index in image_indices])
    overlays = []
    for index, colour_map in zip(image_indices, colour_maps, strict=True):
        image = Image.fromarray(predictions.load_model_input(index))
        colours = Image.fromarray(colour_map).resize(image.size, Image.Resampling.BILINEAR)
        side_by_side = np.hstack([np.asarray(image), np.asarray(Image.blend(image, colours, 0.65))])
        overlays.append(EmbeddedImage.from_array(side_by_side, predictions.names[index], _MAP_IMAGE_SIDE))
    description = (
        "The first three principal components of the backbone's features, as colours. Similar patches have similar "
        "colours."
    )
    return Section("Feature maps", [description, *overlays])


def _build_mass_maps_section(predictions: RegressionPredictions, image_indices: list[int]) -> Section:
    maps = [
        EmbeddedImage.from_array(draw_mass_maps(predictions, index), predictions.names[index], _MAP_IMAGE_SIDE)
        for index in image_indices
    ]
    description = "Each map sums to its prediction. Labels are for whole images, so the patch values are not validated."
    return Section("Mass maps", [description, *maps])


@REPORTERS.register_module()
class PerHectareTable(PerHectare):
    """The mean label, mean prediction and errors of each selected target, in kg/ha."""

    def __call__(self, predictions: RegressionPredictions) -> list[Section]:
        rows = []
        for index, target in self.select_targets(predictions):
            ground_truth = predictions.ground_truth[:, index] * self.factor
            predicted = predictions.predicted[:, index] * self.factor
            is_labelled = ~np.isnan(ground_truth)
            if is_labelled.any():
                metrics = compute_target_metrics(ground_truth, predicted)
                means = ground_truth[is_labelled].mean(), predicted[is_labelled].mean()
                rows.append([target, *means, metrics["mae"], metrics["rmse"]])
        if not rows:
            return []
        table = HtmlTable(("target", "mean measured", "mean predicted", "MAE", "RMSE"), rows)
        return [Section("In kg/ha", [f"For a quadrat of {self.square_metres:g} m².", table])]
