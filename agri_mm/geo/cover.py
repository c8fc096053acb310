"""The ground that the masks of each class cover, in cells and in plots. Importing this module needs the `geo` extra."""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from agri_mm.geo.geometry import repair_polygons, shapely
from agri_mm.geo.outlines import iterate_disjoint_outlines
from agri_mm.geo.prescription import PrescriptionGrid
from agri_mm.structures.instances import Instances


@dataclass(frozen=True)
class GroundCover:
    """Square metres under the union of each class's masks. A plant across a border is split by area.

    Attributes:
        cell_areas: (classes, rows, columns).
        plot_areas: (classes, plots).
    """

    cell_areas: np.ndarray
    plot_areas: np.ndarray

    @classmethod
    def measure(cls, instances: Instances, class_count: int, grid: PrescriptionGrid, plots: np.ndarray) -> Self:
        """Measure `instances`, in the pixels of `grid.source`. `plots` are polygons in its metric CRS, if any."""
        cover = cls(np.zeros((class_count, *grid.size[::-1]), np.float32), np.zeros((class_count, len(plots))))
        plot_tree = shapely.STRtree(plots)
        shapely.prepare(plots)
        project_pixels = partial(grid.source.transform_pixels, crs=grid.source.metric_crs)
        for labels, pixel_outlines in iterate_disjoint_outlines(instances):
            has_area = ~shapely.is_empty(pixel_outlines)
            labels, outlines = labels[has_area], shapely.transform(pixel_outlines[has_area], project_pixels)
            indices, rows, columns, cells = _pair_with_cells(outlines, grid)
            np.add.at(cover.cell_areas, (labels[indices], rows, columns), _measure_overlaps(outlines[indices], cells))
            indices, plot_indices = plot_tree.query(outlines)
            overlaps = _measure_overlaps(outlines[indices], plots[plot_indices])
            np.add.at(cover.plot_areas, (labels[indices], plot_indices), overlaps)
        return cover


def compute_cover_fractions(covered_areas: np.ndarray, data_areas: np.ndarray | float) -> np.ndarray:
    """Divide, with NaN where there is no data. `data_areas` is sampled, so at an edge it may be the smaller one."""
    divisors = np.maximum(data_areas, covered_areas)
    return np.divide(covered_areas, divisors, out=np.full(divisors.shape, np.nan), where=divisors > 0)


def _pair_with_cells(outlines: np.ndarray, grid: PrescriptionGrid) -> tuple[np.ndarray, ...]:
    """Return, for each cell under the bounds of each outline: the outline's index, the row, the column and the cell."""
    west, north, side = grid.transform.c, grid.transform.f, grid.cell_size
    corners = shapely.bounds(outlines)[:, [0, 3, 2, 1]].reshape(-1, 2, 2)
    corner_cells = ((corners - [west, north]) / [side, -side]).astype(int).clip(0, grid.size - 1)
    sizes = corner_cells[:, 1] - corner_cells[:, 0] + 1
    cell_counts = sizes.prod(axis=1)
    indices = np.repeat(np.arange(len(outlines)), cell_counts)
    offsets = np.arange(len(indices)) - (cell_counts.cumsum() - cell_counts)[indices]
    rows, columns = np.add(np.divmod(offsets, sizes[indices, 0]), corner_cells[indices, 0, ::-1].T)
    lefts, tops = west + side * columns, north - side * rows
    return indices, rows, columns, shapely.box(lefts, tops - side, lefts + side, tops)


def _measure_overlaps(outlines: np.ndarray, regions: np.ndarray) -> np.ndarray:
    areas = shapely.area(outlines)
    is_cut = ~shapely.contains(regions, shapely.envelope(outlines))
    cut_outlines = outlines[is_cut]
    is_invalid = ~shapely.is_valid(cut_outlines)  # Projecting rounds vertices, which may cross the sides of a sliver.
    cut_outlines[is_invalid] = repair_polygons(cut_outlines[is_invalid])
    areas[is_cut] = shapely.area(shapely.intersection(cut_outlines, regions[is_cut]))
    return areas
