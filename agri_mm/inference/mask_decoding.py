"""Turning a mask branch's outputs into polygons, for the PyTorch head and for exports alike.

An instance's mask logits are the sum of two terms. One is a weighted sum of prototypes, which are maps of the whole
image (Bolya et al., 2019). The other is a low-frequency cosine series over the instance's box, which separates it from
neighbours that look the same. A query's coefficients are the prototypes' weights, then those of the series.
"""

import numpy as np
from numpy.typing import ArrayLike

from agri_mm.structures.masks import Polygons, trace_polygons

PROTOTYPE_STRIDE = 2
FREQUENCY_COUNT = 4  # Of the cosine series, along each axis.

_FREQUENCIES = np.pi * np.arange(FREQUENCY_COUNT)


def decode_masks(
    prototypes: np.ndarray, coefficients: np.ndarray, boxes: np.ndarray, size: ArrayLike, scale: ArrayLike
) -> list[Polygons]:
    """Trace the mask of each query inside its box.

    Args:
        prototypes: (channels, height, width), at `PROTOTYPE_STRIDE`.
        coefficients: (queries, channels + `FREQUENCY_COUNT` squared).
        boxes: (queries, 4) xyxy in the pixels of the network's input, not clipped.
        size: The width and height of the image in that input, without padding.
        scale: The factors of x and y from that input to the result.

    Returns:
        The polygons of each query.
    """
    channel_count, height, width = prototypes.shape
    corners = boxes.reshape(-1, 2, 2) / PROTOTYPE_STRIDE
    clipped_corners = corners.clip(0, np.divide(size, PROTOTYPE_STRIDE))
    # A window includes the nearest cell centre outside the box on each side, for interpolation.
    starts = np.floor(clipped_corners[:, 0] - 0.5).clip(0, (width - 1, height - 1)).astype(int)
    stops = np.ceil(clipped_corners[:, 1] + 0.5).clip(1, (width, height)).astype(int)
    series = coefficients[:, channel_count:].reshape(-1, FREQUENCY_COUNT, FREQUENCY_COUNT)
    factors = np.multiply(scale, PROTOTYPE_STRIDE)
    masks = []
    for index, ((x0, y0), (x1, y1)) in enumerate(zip(starts.tolist(), stops.tolist(), strict=True)):
        left, top, right, bottom = corners[index].ravel().tolist()
        logits = _evaluate_cosines(y0, y1, top, bottom) @ series[index] @ _evaluate_cosines(x0, x1, left, right).T
        logits += np.einsum("c,chw->hw", coefficients[index, :channel_count], prototypes[:, y0:y1, x0:x1])
        lower, upper = clipped_corners[index]
        polygons = [(polygon + starts[index]).clip(lower, upper) for polygon in trace_polygons(logits, level=0)]
        masks.append([polygon * factors for polygon in polygons if (polygon != polygon[0]).any(axis=0).all()])
    return masks


def _evaluate_cosines(start: int, stop: int, lower: float, upper: float) -> np.ndarray:
    """Return the series' terms (cells, frequencies) at the cells from `start` to `stop`, along one axis of a box."""
    positions = np.interp(np.arange(start + 0.5, stop), (lower, upper), (0, 1))
    return np.cos(positions[:, None] * _FREQUENCIES)
