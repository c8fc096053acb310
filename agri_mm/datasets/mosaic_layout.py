"""The geometry of mosaics: which window of which image goes where. It is computed for a whole batch at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from agri_mm.datasets.transforms.clipping import clip_boxes
from agri_mm.structures.masks import Polygons

PAD_VALUE = 114
WINDOW_COUNT = 4  # Top left, top right, bottom left, bottom right. A mosaic of one window has three empty ones.
_VARIATES_PER_WINDOW = 7
_VARIATE_COUNT = 3 + WINDOW_COUNT * _VARIATES_PER_WINDOW
_MIN_VISIBLE_FRACTION = 0.25  # An instance with less of its box in the window becomes an ignore region.


class MosaicWindows(NamedTuple):
    """Integer arrays (mosaics, windows), or (mosaics, windows, 2) for x and y."""

    image_indices: np.ndarray
    origins: np.ndarray  # in the image
    sizes: np.ndarray  # in the image
    offsets: np.ndarray  # in the mosaic
    pasted_sizes: np.ndarray  # in the mosaic
    flips: np.ndarray


class MosaicInstances(NamedTuple):
    """The instances of all mosaics, concatenated in order."""

    boxes: np.ndarray  # (instances, 4) xyxy
    labels: np.ndarray
    is_ignored: np.ndarray
    mosaic_indices: np.ndarray
    rows: np.ndarray  # among the instances of all images
    factors: np.ndarray  # (instances, 2): a point of the original image is multiplied by these
    shifts: np.ndarray  # (instances, 2), and these are then added
    windows: np.ndarray  # (instances, 4) xyxy

    def select(self, is_selected: np.ndarray) -> "MosaicInstances":
        return MosaicInstances(*(column[is_selected] for column in self))


@dataclass(frozen=True, kw_only=True)
class MosaicSettings:
    """See the arguments of `PlantMosaicDataset`."""

    size: np.ndarray
    single_window_probability: float
    instance_window_probability: float
    balance: float
    zoom_range: Sequence[float]


class MosaicSampler:
    """Turns uniform random numbers into mosaic layouts.

    Args:
        settings: The distribution of the layouts.
        infos: MMDetection's data info of each image.
        image_sizes: (images, 2), the width and height to which each image is resized.
    """

    def __init__(self, settings: MosaicSettings, infos: Sequence[dict], image_sizes: np.ndarray) -> None:
        self.settings = settings
        self.image_sizes = image_sizes
        instances = [instance for info in infos for instance in info["instances"]]
        self._instance_counts = np.array([len(info["instances"]) for info in infos])
        self._first_instances = self._instance_counts.cumsum() - self._instance_counts
        self._image_indices = np.arange(len(infos)).repeat(self._instance_counts)
        self._labels = np.array([instance["bbox_label"] for instance in instances], int)
        self._is_ignored = np.array([instance["ignore_flag"] for instance in instances], bool)
        original_sizes = np.array([(info["width"], info["height"]) for info in infos])
        corners = np.array([instance["bbox"] for instance in instances]).reshape(-1, 2, 2)
        self._resize_factors = (image_sizes / original_sizes)[self._image_indices]
        self._corners = corners * self._resize_factors[:, None]
        self._stems = np.array([instance.get("stem", (np.nan, np.nan)) for instance in instances], float).reshape(-1, 2)
        self._masks = [instance.get("mask", ()) for instance in instances]

        self._anchor_instances = np.flatnonzero(~self._is_ignored)
        anchor_labels = self._labels[self._anchor_instances]
        self._cumulative_weights = np.cumsum(np.bincount(anchor_labels)[anchor_labels] ** -float(settings.balance))

    def draw_variates(self) -> np.ndarray:
        """Draw one mosaic's random numbers from NumPy's global state.

        The order of the draws defines the batches of a seed, which a resumed run relies on. Unused ones are not drawn.
        """
        variates = np.zeros(_VARIATE_COUNT)
        variates[:3] = np.random.random(3)
        window_count = 1 if variates[2] < self.settings.single_window_probability else WINDOW_COUNT
        for window in variates[3:].reshape(WINDOW_COUNT, -1)[:window_count]:
            window[0] = np.random.random() if len(self._anchor_instances) else 1
            first_index = 1 if window[0] < self.settings.instance_window_probability else 2
            window[first_index:] = np.random.random(_VARIATES_PER_WINDOW - first_index)
        return variates

    def sample_windows(self, default_image_indices: np.ndarray, variates: np.ndarray) -> MosaicWindows:
        """Lay out a mosaic for each image index, from a row of `draw_variates` for each."""
        settings = self.settings
        centres = (settings.size * (0.3 + 0.4 * variates[:, :2])).astype(int)
        centres[variates[:, 2] < settings.single_window_probability] = settings.size
        is_far_side = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])
        offsets = is_far_side * centres[:, None]
        region_sizes = np.where(is_far_side, settings.size - offsets, centres[:, None])

        window_variates = variates[:, 3:].reshape(-1, WINDOW_COUNT, _VARIATES_PER_WINDOW)
        kind, choice, zoom_fraction, position, flips = np.split(window_variates, [1, 2, 3, 5], axis=-1)
        is_anchored = (kind[..., 0] < settings.instance_window_probability) & bool(len(self._anchor_instances))
        thresholds = choice[is_anchored, 0] * self._cumulative_weights[-1:]
        anchors = self._anchor_instances[self._cumulative_weights.searchsorted(thresholds)]
        image_indices = default_image_indices[:, None].repeat(WINDOW_COUNT, axis=1)
        image_indices[is_anchored] = self._image_indices[anchors]

        min_zoom, max_zoom = settings.zoom_range
        zoom = min_zoom * (max_zoom / min_zoom) ** zoom_fraction
        image_sizes = self.image_sizes[image_indices]
        sizes = (region_sizes / zoom).astype(int).clip(1, image_sizes)
        # An anchored window contains the whole instance, or lies within an instance that is larger than it.
        first_origins = np.zeros(sizes.shape)
        last_origins = (image_sizes - sizes).astype(float)
        first_origins[is_anchored] = self._corners[anchors, 0]
        last_origins[is_anchored] = self._corners[anchors, 1] - sizes[is_anchored]
        origins = np.minimum(first_origins, last_origins) + position * np.abs(last_origins - first_origins)
        origins = origins.round().astype(int).clip(0, image_sizes - sizes)
        pasted_sizes = np.minimum((sizes * zoom).round().astype(int).clip(1), region_sizes)
        return MosaicWindows(image_indices, origins, sizes, offsets, pasted_sizes, (flips < 0.5).astype(int))

    def project_instances(self, windows: MosaicWindows) -> MosaicInstances:
        """Return the instances that are visible in `windows`, in the pixels of their mosaics."""
        image_indices = windows.image_indices.ravel()
        counts = self._instance_counts[image_indices]
        window_indices = np.arange(len(counts)).repeat(counts)
        ranks = np.arange(counts.sum()) - (counts.cumsum() - counts)[window_indices]
        rows = self._first_instances[image_indices][window_indices] + ranks
        origins, sizes, offsets, pasted_sizes, flips = np.reshape(windows[1:], (5, -1, 1, 2))[:, window_indices]

        corners = (self._corners[rows] - origins) * pasted_sizes / sizes
        corners = np.where(flips, pasted_sizes - corners[:, ::-1], corners)
        boxes, is_visible, is_truncated = clip_boxes(corners.reshape(-1, 4), pasted_sizes[:, 0], _MIN_VISIBLE_FRACTION)
        boxes += np.tile(offsets[:, 0], 2)
        zoom = np.where(flips, -1, 1) * pasted_sizes / sizes
        return MosaicInstances(
            boxes=boxes,
            labels=self._labels[rows],
            is_ignored=self._is_ignored[rows] | is_truncated,
            mosaic_indices=window_indices // WINDOW_COUNT,
            rows=rows,
            factors=zoom[:, 0] * self._resize_factors[rows],
            shifts=(offsets + flips * pasted_sizes - origins * zoom)[:, 0],
            windows=np.hstack([offsets[:, 0], (offsets + pasted_sizes)[:, 0]]),
        ).select(is_visible)

    def project_stems(self, instances: MosaicInstances) -> np.ndarray:
        """Return (instances, 2), with NaN for a stem that is not labelled or is outside its window."""
        stems = self._stems[instances.rows] * instances.factors + instances.shifts
        is_inside = (stems >= instances.windows[:, :2]) & (stems <= instances.windows[:, 2:])
        return np.where(is_inside.all(axis=1, keepdims=True), stems, np.nan)

    def project_masks(self, instances: MosaicInstances) -> list[Polygons]:
        """Return each instance's polygons, which are not clipped to its window."""
        return [
            [np.reshape(polygon, (-1, 2)) * factor + shift for polygon in self._masks[row]]
            for row, factor, shift in zip(instances.rows.tolist(), instances.factors, instances.shifts, strict=True)
        ]
