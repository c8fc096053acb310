"""Crop rows and their gaps, from the positions of plants in a metric CRS."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from agri_mm.geo.row_pattern import RowPattern, estimate_row_pattern
from agri_mm.utils.imports import import_extra

# Lengths are in row spacings.
_STRIP_LENGTH = 6  # Rows are taken as straight over this length, or over `_MIN_STRIP_PLANT_COUNT` plants.
_BLOCK_WIDTH = 4
_PROFILE_BIN = 0.05
_PROFILE_SMOOTHING = 0.1
_MIN_ROW_DISTANCE = 0.6
_MAX_ROW_SHIFT = 0.35  # From one strip to the next.
_MAX_PLANT_OFFSET = 0.25  # From the row's axis.
_MIN_STRIP_PLANT_COUNT = 10
_MIN_ROW_PLANT_COUNT = 3
_MAX_SPARSENESS = 5  # A row's mean distance between plants, over the field's median.
_MIN_BLOCK_COHERENCE = 0.35
_MIN_TWIN_OFFSET = 0.05  # From the axis of a pair of rows.
_MIN_TWIN_QUARTILE = 0.7  # Of the plants' offsets, over their median. Scatter about a single row gives 0.5 at most.
# In median distances between neighbours in a row. Random sowing has a lower quartile of 0.42.
_MIN_EVEN_QUARTILE = 0.7
_EVEN_GAP_RATIO = 1.5  # Halfway to the distance that one missing plant leaves.
_UNEVEN_GAP_RATIO = 5  # Random sowing exceeds it in 3% of distances.
_NO_ROW = -1


@dataclass(frozen=True)
class CropRows:
    """Rows as links between neighbouring plants. Lengths are metres.

    Attributes:
        direction: A unit vector along the rows.
        spacing: The median distance between rows, or between the pairs of twin rows.
        twin_distance: The distance between the two rows of a pair. None for single rows.
        plant_spacing: The median distance between neighbours in a row.
        min_gap: The distance between neighbours above which a link is a gap.
        links: (n, 2) indices of neighbouring plants, in order along each row.
        lengths: (n,) of the links.
        row_indices: (n,) the row of each link, from 0. A row ends at a plot's border and at missing data.
    """

    direction: np.ndarray
    spacing: float
    twin_distance: float | None
    plant_spacing: float
    min_gap: float
    links: np.ndarray
    lengths: np.ndarray
    row_indices: np.ndarray

    @property
    def is_gap(self) -> np.ndarray:
        return self.lengths > self.min_gap

    @property
    def plant_counts(self) -> np.ndarray:
        """The number of plants in each row."""
        return np.bincount(self.row_indices) + 1

    @property
    def row_lengths(self) -> np.ndarray:
        """From the first plant to the last, plus the half spacing that each of these two occupies."""
        return np.bincount(self.row_indices, self.lengths) + self.plant_spacing


def find_rows(
    points: np.ndarray,
    groups: np.ndarray,
    has_data: Callable[[np.ndarray], np.ndarray],
    min_gap: float | None = None,
    contains_segments: Callable[[np.ndarray, np.ndarray], np.ndarray] | None = None,
) -> CropRows | None:
    """Trace the rows of the dominant direction, which may bend gently.

    Args:
        points: (n, 2) plants.
        groups: (n,) the plot of each plant. No row crosses from one plot to another.
        has_data: Maps (m, 2) points to whether they were imaged. Elsewhere, missing plants are no gap.
        min_gap: See `CropRows`. By default it follows from the distances in the rows.
        contains_segments: Maps (m, 2, 2) segments and their groups to whether they stay inside that plot.

    Returns:
        The rows, or None if the plants do not stand in rows.
    """
    pattern = estimate_row_pattern(points)
    if pattern is None:
        return None
    along, across = pattern.project_points(points - points.mean(axis=0))
    plant_spacing = pattern.area_per_plant / pattern.spacing**2
    along -= along.min()
    strip_length = max(_STRIP_LENGTH, _MIN_STRIP_PLANT_COUNT * plant_spacing)
    for step_count in 6, 3:  # Short steps follow a steep bend, and longer ones have less noise.
        across -= _estimate_bend(groups, along / (strip_length / step_count), across)
    strips = (along // strip_length).astype(int)
    plot_indices, twin_distance = groups, None
    if (twin_offsets := _find_twin_offsets(groups, strips, across)) is not None:
        groups = 2 * groups + (twin_offsets > 0)  # The left and the right rows are traced separately.
        twin_distance = 2 * float(np.median(np.abs(twin_offsets))) * pattern.spacing
    is_regular = _find_regular_plants(groups, strips, across)
    tracks = np.full(len(points), _NO_ROW)
    for members in _split_indices(groups, np.flatnonzero(is_regular)):
        tracks[members] = _trace_tracks(strips[members], across[members])

    order = np.lexsort((along, tracks, groups))
    order = order[tracks[order] != _NO_ROW]
    links = np.column_stack([order[:-1], order[1:]])
    links = links[(np.diff(tracks[order]) == 0) & (np.diff(groups[order]) == 0)]
    links = links[_check_links(points[links], points[~is_regular], pattern.spacing, has_data)]
    if contains_segments:
        links = links[contains_segments(points[links], plot_indices[links[:, 0]])]
    links = _drop_stray_rows(links, along, across)
    if not len(links):
        return None

    lengths = np.diff(along[links])[:, 0] * pattern.spacing
    median_length = float(np.median(lengths))
    if min_gap is None:
        is_evenly_sown = np.quantile(lengths, 0.25) >= _MIN_EVEN_QUARTILE * median_length
        min_gap = (_EVEN_GAP_RATIO if is_evenly_sown else _UNEVEN_GAP_RATIO) * median_length
    row_indices = _number_rows(links)
    direction = _fit_direction(points[links[:, 0]], row_indices, pattern)
    spacing = pattern.spacing * _measure_row_distance(np.column_stack([groups, strips, tracks])[order], across[order])
    return CropRows(direction, spacing, twin_distance, median_length, min_gap, links, lengths, row_indices)


def _split_indices(keys: np.ndarray, indices: np.ndarray) -> list[np.ndarray]:
    """Return `indices` grouped by their `keys`, in ascending order of the key."""
    order = indices[np.argsort(keys[indices], kind="stable")]
    return np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(order) else []


def _estimate_bend(groups: np.ndarray, along: np.ndarray, across: np.ndarray) -> np.ndarray:
    """Return the sideways drift that all rows share at each plant, from their phase at each unit of `along`."""
    keys = np.column_stack([groups, across // _BLOCK_WIDTH, along]).astype(int)
    blocks, block_indices = np.unique(keys, axis=0, return_inverse=True)
    amplitudes = np.zeros(len(blocks), complex)
    np.add.at(amplitudes, block_indices, np.exp(2j * np.pi * across))
    is_consecutive = (np.diff(blocks, axis=0) == [0, 0, 1]).all(axis=1)
    correlations = np.ones(int(along.max()) + 1, complex)
    np.add.at(correlations, blocks[1:, 2][is_consecutive], (amplitudes[1:] * amplitudes[:-1].conj())[is_consecutive])
    return np.interp(along, np.arange(len(correlations)) + 0.5, np.angle(correlations).cumsum() / (2 * np.pi))


def _find_twin_offsets(groups: np.ndarray, strips: np.ndarray, across: np.ndarray) -> np.ndarray | None:
    """Return each plant's signed distance from the axis of its pair of rows, or None if the rows are single."""
    waves = np.exp(2j * np.pi * across)
    pairs = np.round(across - np.angle(waves.sum()) / (2 * np.pi)).astype(int)
    _, blocks = np.unique(np.column_stack([groups, strips, pairs // _BLOCK_WIDTH]), axis=0, return_inverse=True)
    amplitudes = np.bincount(blocks, waves.real) + 1j * np.bincount(blocks, waves.imag)
    offsets = np.angle(waves * amplitudes[blocks].conj()) / (2 * np.pi)
    quartile, median = np.quantile(np.abs(offsets), [0.25, 0.5])
    return offsets if median > _MIN_TWIN_OFFSET and quartile > _MIN_TWIN_QUARTILE * median else None


def _find_regular_plants(groups: np.ndarray, strips: np.ndarray, across: np.ndarray) -> np.ndarray:
    """Return which plants are in a block that shows the rows. A headland that is sown crosswise does not."""
    keys = np.column_stack([groups, strips, (across // _BLOCK_WIDTH).astype(int)])
    _, blocks, counts = np.unique(keys, axis=0, return_inverse=True, return_counts=True)
    phases = 2 * np.pi * across
    coherences = np.hypot(np.bincount(blocks, np.cos(phases)), np.bincount(blocks, np.sin(phases))) / counts
    return ((coherences >= _MIN_BLOCK_COHERENCE) | (counts < _MIN_STRIP_PLANT_COUNT))[blocks]


def _trace_tracks(strips: np.ndarray, across: np.ndarray) -> np.ndarray:
    """Follow the peaks of plant density from strip to strip, and return each plant's track or `_NO_ROW`."""
    tracks = np.full(len(across), _NO_ROW)
    track_positions = np.zeros(0)
    for members in _split_indices(strips, np.arange(len(strips))):
        peaks = _find_density_peaks(across[members])
        peak_tracks, shifts = _find_nearest(peaks, track_positions)
        is_new = shifts > _MAX_ROW_SHIFT
        peak_tracks[is_new] = len(track_positions) + np.arange(is_new.sum())
        track_positions = np.concatenate([track_positions, peaks[is_new]])
        plant_peaks, offsets = _find_nearest(across[members], peaks)
        is_in_row = offsets <= _MAX_PLANT_OFFSET
        tracks[members[is_in_row]] = peak_tracks[plant_peaks[is_in_row]]
        # A stray plant in a gap must not pull the track aside.
        counts = np.bincount(plant_peaks[is_in_row], minlength=len(peaks))
        track_positions[peak_tracks] += (peaks - track_positions[peak_tracks]) * counts / (counts + 2)
    return tracks


def _find_density_peaks(across: np.ndarray) -> np.ndarray:
    start = across.min() - 1
    bins = ((across - start) / _PROFILE_BIN).round().astype(int)
    profile = np.bincount(bins, minlength=bins.max() + round(1 / _PROFILE_BIN)).astype(float)
    profile = import_extra("scipy.ndimage", "geo").gaussian_filter1d(profile, _PROFILE_SMOOTHING / _PROFILE_BIN)
    peaks, _ = import_extra("scipy.signal", "geo").find_peaks(profile, distance=_MIN_ROW_DISTANCE / _PROFILE_BIN)
    return start + peaks * _PROFILE_BIN


def _find_nearest(values: np.ndarray, candidates: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the index of the nearest candidate to each value, and the distance, which is infinite without any."""
    if not len(candidates):
        return np.zeros(len(values), int), np.full(len(values), np.inf)
    order = np.argsort(candidates)
    nearest = order[np.searchsorted((candidates[order[1:]] + candidates[order[:-1]]) / 2, values)]
    return nearest, np.abs(values - candidates[nearest])


def _check_links(
    ends: np.ndarray, irregular_points: np.ndarray, spacing: float, has_data: Callable[[np.ndarray], np.ndarray]
) -> np.ndarray:
    """Return which of the (n, 2, 2) segments pass neither through missing data nor between `irregular_points`."""
    vectors = ends[:, 1] - ends[:, 0]
    sample_counts = np.ceil(4 * np.linalg.norm(vectors, axis=1) / spacing).astype(int).clip(1)
    link_indices = np.repeat(np.arange(len(ends)), sample_counts)
    ranks = np.arange(len(link_indices)) - (sample_counts.cumsum() - sample_counts)[link_indices]
    samples = ends[link_indices, 0] + vectors[link_indices] * ((ranks + 0.5) / sample_counts[link_indices])[:, None]
    tree = import_extra("scipy.spatial", "geo").KDTree(irregular_points)
    distances, _ = tree.query(samples, distance_upper_bound=_MAX_PLANT_OFFSET * spacing)
    is_blocked = ~has_data(samples) | np.isfinite(distances)
    return np.bincount(link_indices, is_blocked, len(ends)) == 0


def _number_rows(links: np.ndarray) -> np.ndarray:
    """Return the index of the unbroken chain that each link belongs to."""
    return np.concatenate([[0], links[1:, 0] != links[:-1, 1]]).cumsum()[: len(links)].astype(int)


def _drop_stray_rows(links: np.ndarray, along: np.ndarray, across: np.ndarray) -> np.ndarray:
    """Drop very short rows, and sparse ones beside the field. A sparse row between others has failed to emerge."""
    if not len(links):
        return links
    row_indices = _number_rows(links)
    link_counts = np.bincount(row_indices)
    lengths = np.diff(along[links])[:, 0]
    positions = np.bincount(row_indices, across[links[:, 0]]) / link_counts
    is_kept = link_counts + 1 >= _MIN_ROW_PLANT_COUNT
    is_dense = is_kept & (np.bincount(row_indices, lengths) / link_counts <= _MAX_SPARSENESS * np.median(lengths))
    is_kept &= positions >= positions[is_dense].min(initial=np.inf)
    is_kept &= positions <= positions[is_dense].max(initial=-np.inf)
    return links[is_kept[row_indices]]


def _measure_row_distance(keys: np.ndarray, across: np.ndarray) -> float:
    """Return the median distance between adjacent tracks. `keys` has the group, strip and track of each plant."""
    segments, segment_indices, counts = np.unique(keys, axis=0, return_inverse=True, return_counts=True)
    positions = np.bincount(segment_indices, across) / counts
    order = np.lexsort((positions, segments[:, 1], segments[:, 0]))
    distances = np.diff(positions[order])[~np.diff(segments[order, :2], axis=0).any(axis=1)]
    distances = distances[np.abs(distances - 1) < 0.5]
    return float(np.median(distances)) if len(distances) else 1.0


def _fit_direction(points: np.ndarray, row_indices: np.ndarray, pattern: RowPattern) -> np.ndarray:
    """Refine the direction by one least-squares slope for all rows, each about its own centre."""
    counts = np.bincount(row_indices)
    along, across = (
        values - (np.bincount(row_indices, values) / counts)[row_indices]
        for values in pattern.project_points(points - points[0])
    )
    angle = pattern.angle + np.arctan2(along @ across, along @ along)
    return np.array([np.cos(angle), np.sin(angle)])
