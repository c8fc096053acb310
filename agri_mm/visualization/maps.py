"""Drawing of a regressor's feature maps and mass maps."""

import math
from collections.abc import Sequence

import numpy as np

from agri_mm.structures.regression import RegressionPredictions
from agri_mm.visualization.page import create_figure, escape_plot_text, format_cell, render_figure


def colorize_features(features: Sequence[np.ndarray]) -> np.ndarray:
    """Map the first three principal components of all patches to RGB: (channels, h, w) each -> (maps, h, w, 3)."""
    patches = np.stack(features).transpose(0, 2, 3, 1)
    vectors = patches.reshape(-1, patches.shape[-1])
    # A transformer's features mostly encode position, so the linear trend over the patch coordinates is subtracted.
    coordinates = np.indices(patches.shape[:3])[1:].reshape(2, -1).T
    design_matrix = np.c_[np.ones(len(vectors)), coordinates]
    residuals = vectors - design_matrix @ np.linalg.lstsq(design_matrix, vectors, rcond=None)[0]
    # A channel that is constant within each image, as a class token's are, would only tint the whole image.
    residuals *= np.ptp(patches, axis=(1, 2)).any(axis=0)
    components = residuals @ np.linalg.eigh(residuals.T @ residuals).eigenvectors[:, :-4:-1]
    low, high = np.percentile(components, [2, 98], axis=0)
    intensities = np.clip((components - low) / np.maximum(high - low, 1e-12), 0, 1)
    return (255 * intensities).astype(np.uint8).reshape(*patches.shape[:3], 3)


def draw_mass_maps(predictions: RegressionPredictions, image_index: int) -> np.ndarray:
    """Draw the model's input, then each target's map over a greyscale copy, all on one colour scale.

    Args:
        predictions: With `maps` set.
        image_index: The image to draw.

    Returns:
        An RGB image.
    """
    assert predictions.maps is not None
    image = predictions.load_model_input(image_index)
    patch_count = predictions.maps[image_index, 0].size
    mass_maps = predictions.maps[image_index] * patch_count
    height, width = image.shape[:2]
    row_count = math.ceil((len(mass_maps) + 1) / 2)
    figure = create_figure(10, row_count * (4.4 * height / width + 0.35))
    panels = list(figure.subplots(row_count, 2).flat)
    for axes in panels:
        axes.set_axis_off()
    panels[0].imshow(image)

    greyscale = image.mean(axis=2)
    max_mass = mass_maps.max() or 1
    masses = predictions.predicted[image_index]
    for axes, target, mass_map, mass in zip(panels[1:], predictions.targets, mass_maps, masses, strict=False):
        extent = axes.imshow(greyscale, cmap="gray").get_extent()
        overlay = axes.imshow(mass_map, vmin=0, vmax=max_mass, extent=extent, alpha=0.75, interpolation="bilinear")
        title = f"{target}: {format_cell(mass)} {predictions.units.get(target, '')}"
        axes.set_title(escape_plot_text(title), fontsize=10)
    figure.colorbar(overlay, ax=panels, shrink=0.8, label="patch mass, scaled to the image area")
    return render_figure(figure)
