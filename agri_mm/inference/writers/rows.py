"""The layers and the summary of crop rows."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from agri_mm.fileio.files import write_json
from agri_mm.geo.geometry import shapely, transform_to_geojson
from agri_mm.geo.georeference import WGS84, compute_metres_per_degree, transform_points
from agri_mm.geo.plots import round_values
from agri_mm.geo.rows import CropRows
from agri_mm.geo.vector import write_wkb_geojson
from agri_mm.inference.writers.maps import ROW_FILES

_LINE_TOLERANCE = 0.25  # Row spacings. A row's line stays this close to its plants.
_MIN_FRACTION_IN_ROWS = 0.8


def build_row_lines(rows: CropRows, points: np.ndarray) -> np.ndarray:
    """Return a simplified line through the plants of each row."""
    last_links = np.flatnonzero(np.diff(rows.row_indices, append=-1))
    vertices = np.insert(rows.links[:, 0], last_links + 1, rows.links[last_links, 1])
    lines = shapely.linestrings(points[vertices], indices=np.repeat(np.arange(len(last_links)), rows.plant_counts))
    return shapely.simplify(lines, _LINE_TOLERANCE * rows.spacing, preserve_topology=False)


def build_gap_lines(rows: CropRows, points: np.ndarray) -> np.ndarray:
    """Return a line between the two plants at each gap."""
    return shapely.linestrings(points[rows.links[rows.is_gap]])


def write_rows(directory: Path, rows: CropRows, points: np.ndarray, crs: str, class_names: Sequence[str]) -> str:
    """Write `ROW_FILES` for the plants at `points` in `crs`, and return their summary as text."""
    rows_path, gaps_path, summary_path = (directory / name for name in ROW_FILES)
    plant_counts, row_lengths = rows.plant_counts, rows.row_lengths
    row_properties = {
        "row": np.arange(len(plant_counts)) + 1,
        "plants": plant_counts,
        "length_m": row_lengths.round(3),
        "plants_per_m": (plant_counts / row_lengths).round(3),
    }
    gap_lengths = rows.lengths[rows.is_gap]
    gap_properties = {
        "row": rows.row_indices[rows.is_gap] + 1,
        "length_m": gap_lengths.round(3),
        "missing_plants": np.maximum(1, np.round(gap_lengths / rows.plant_spacing) - 1).astype(int),
    }
    for path, lines, properties in (
        (rows_path, build_row_lines(rows, points), row_properties),
        (gaps_path, build_gap_lines(rows, points), gap_properties),
    ):
        write_wkb_geojson(path, shapely.to_wkb(transform_to_geojson(lines, crs)), properties)

    direction = round(_measure_azimuth(points.mean(axis=0), rows.direction, crs), 2) % 180
    plants_per_metre = float(plant_counts.sum() / row_lengths.sum())
    fraction_in_rows = float(plant_counts.sum() / len(points))
    summary = {
        "classes": list(class_names),
        "direction_degrees": direction,
        "row_spacing_m": round(rows.spacing, 4),
        "twin_distance_m": rows.twin_distance and round(rows.twin_distance, 4),
        "plant_spacing_m": round(rows.plant_spacing, 4),
        "plants_per_m": round(plants_per_metre, 3),
        "rows": len(plant_counts),
        "row_length_m": round(float(row_lengths.sum()), 2),
        "fraction_in_rows": round(fraction_in_rows, 4),
        "min_gap_m": round(rows.min_gap, 4),
        "gaps": len(gap_lengths),
        "gap_length_m": round(float(gap_lengths.sum()), 2),
        "missing_plants": int(gap_properties["missing_plants"].sum()),
    }
    write_json(summary_path, summary)
    text = (
        f"rows of {', '.join(class_names)} run {direction:.1f} degrees east of north, {rows.spacing:.2f} m apart, with "
        f"{plants_per_metre:.2f} plants per metre. Gaps over {rows.min_gap:.2f} m: {len(gap_lengths):,}."
    )
    if rows.twin_distance:
        text += f" That spacing is between pairs of twin rows. The rows of a pair are {rows.twin_distance:.2f} m apart."
    if fraction_in_rows < _MIN_FRACTION_IN_ROWS:
        text += f" These rows hold only {fraction_in_rows:.0%} of the plants. Check them in map.html."
    return text


def build_row_columns(rows: CropRows | None, plot_indices: np.ndarray, plot_count: int) -> list[tuple[str, list]]:
    """Return the columns of plots.csv, given the plot of each plant. They are empty for a plot without rows."""
    totals = np.zeros((4, plot_count))
    if rows:
        link_plots = plot_indices[rows.links[:, 0]]
        row_plots = link_plots[np.flatnonzero(np.diff(rows.row_indices, prepend=-1))]
        totals[:2] = [np.bincount(row_plots, values, plot_count) for values in (rows.row_lengths, rows.plant_counts)]
        totals[2:] = [np.bincount(link_plots, rows.is_gap * values, plot_count) for values in (1, rows.lengths)]
    lengths, plant_counts, gap_counts, gap_lengths = np.where(totals[0] > 0, totals, np.nan)
    return [
        ("row_length_m", round_values(lengths, 2)),
        ("plants_per_m", round_values(plant_counts / lengths, 3)),
        ("gaps", round_values(gap_counts)),
        ("gap_length_m", round_values(gap_lengths, 2)),
    ]


def _measure_azimuth(point: np.ndarray, direction: np.ndarray, crs: str) -> float:
    """Return the degrees clockwise from true north, which is not the north of `crs`."""
    start, end = transform_points(np.array([point, point + direction]), crs, WGS84)
    return math.degrees(math.atan2(*((end - start) * compute_metres_per_degree(start[1])))) % 180
