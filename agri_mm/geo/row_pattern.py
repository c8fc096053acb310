"""The direction and spacing of crop rows, from the power spectrum of plant positions."""

from dataclasses import dataclass

import numpy as np

from agri_mm.utils.imports import import_extra

_MIN_PLANT_COUNT = 20
_PATCH_PLANT_COUNT = 800
_PATCH_COUNT = 24
_BIN_COUNT = 256  # Across a patch. The transform is padded to twice that.
# Power is 1 for plants exactly on equidistant lines, and 1 / n on average for n random plants.
_MIN_POWER = 0.15
_MIN_POWER_OVER_RANDOM = 15
_MIN_RELATIVE_POWER = 0.5  # Of the strongest peak.
_REFINEMENT_STEPS = 0.5, 0.15, 0.05, 0.015, 0.005  # In bins of the spectrum.


@dataclass(frozen=True)
class RowPattern:
    """Parallel, equidistant rows.

    Attributes:
        angle: Of the rows, anticlockwise from the x axis, in radians.
        spacing: Between rows, in metres.
        area_per_plant: In square metres.
    """

    angle: float
    spacing: float
    area_per_plant: float

    def project_points(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the coordinates of (n, 2) `points` along and across the rows, in row spacings."""
        cosine, sine = np.cos(self.angle), np.sin(self.angle)
        return points @ [cosine, sine] / self.spacing, points @ [-sine, cosine] / self.spacing


def estimate_row_pattern(points: np.ndarray) -> RowPattern | None:
    """Return the most widely spaced lines that the (n, 2) `points` lie on, or None if there are none.

    Evenly sown plants also line up across and diagonally to the rows, but those lines are closer together. The
    spectrum is averaged over patches, so the rows need to be regular only locally.
    """
    if len(points) < _MIN_PLANT_COUNT:
        return None
    patch_size = min(_PATCH_PLANT_COUNT, len(points))
    patch_count = min(_PATCH_COUNT, 2 * len(points) // patch_size)
    centres = points[np.random.default_rng(0).choice(len(points), patch_count, replace=False)]
    _, neighbours = import_extra("scipy.spatial", "geo").KDTree(points).query(centres, patch_size)
    patches = points[neighbours] - np.median(points[neighbours], axis=1, keepdims=True)
    radius = float(np.median(np.quantile(np.linalg.norm(patches, axis=2), 0.95, axis=1)))
    if not radius:
        return None

    side = 2 * _BIN_COUNT
    power = np.zeros((side, side))
    for patch in patches:
        counts, _, _ = np.histogram2d(patch[:, 0], patch[:, 1], _BIN_COUNT, [(-1.1 * radius, 1.1 * radius)] * 2)
        power += np.abs(np.fft.fft2(counts, (side, side)) / max(counts.sum(), 1)) ** 2 / patch_count
    is_peak = power == import_extra("scipy.ndimage", "geo").maximum_filter(power, 5, mode="wrap")
    is_peak[0, 0] = False
    frequencies = np.fft.fftfreq(side, 2.2 * radius / _BIN_COUNT)
    peaks, peak_powers = frequencies[np.argwhere(is_peak)], power[is_peak]
    # Rows are further apart than the plants of a square grid of the same density. A patch may be half empty.
    area_per_plant = np.pi * radius**2 / patch_size
    is_candidate = np.linalg.norm(peaks, axis=1) < 3 / np.sqrt(area_per_plant)
    is_candidate &= peak_powers >= max(_MIN_POWER, _MIN_POWER_OVER_RANDOM / patch_size)
    if not is_candidate.any():
        return None
    peaks = peaks[is_candidate & (peak_powers >= _MIN_RELATIVE_POWER * peak_powers[is_candidate].max())]
    frequency = peaks[np.linalg.norm(peaks, axis=1).argmin()]

    offsets = np.mgrid[-2:3, -2:3].reshape(2, -1).T * frequencies[1]
    for step in _REFINEMENT_STEPS:
        candidates = frequency + step * offsets
        amplitudes = np.exp(2j * np.pi * patches @ candidates.T).sum(axis=1)
        frequency = candidates[(np.abs(amplitudes) ** 2).sum(axis=0).argmax()]
    angle = np.arctan2(frequency[1], frequency[0]) - np.pi / 2
    return RowPattern(float(angle), float(1 / np.linalg.norm(frequency)), area_per_plant)
