"""The map layers of outlines and stems, and the cover of a raster. Importing this module needs the `geo` extra."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from agri_mm.fileio.files import write_json
from agri_mm.geo.cover import GroundCover, compute_cover_fractions
from agri_mm.geo.geometry import shapely, transform_polygons_to_geojson, transform_to_geojson
from agri_mm.geo.georeference import Georeference
from agri_mm.geo.outlines import SIMPLIFICATION_TOLERANCE, iterate_outlines
from agri_mm.geo.plots import round_values
from agri_mm.geo.positions import get_stems
from agri_mm.geo.prescription import PrescriptionGrid
from agri_mm.geo.vector import write_wkb_geojson
from agri_mm.inference.writers.cover import COVER_DECIMALS, list_cover_columns
from agri_mm.inference.writers.maps import COVER_RASTER, COVER_SUMMARY, OUTLINE_LAYER, STEM_LAYER
from agri_mm.structures.instances import Instances

_AREA_DECIMALS = 8  # In square metres, a hundredth of a square millimetre.


def write_outline_layer(
    directory: Path, georeference: Georeference, instances: Instances, properties: Mapping[str, np.ndarray]
) -> None:
    """Write `OUTLINE_LAYER`, with a valid polygon or multipolygon for each mask that has an area."""
    crs = georeference.metric_crs
    project_pixels = partial(georeference.transform_pixels, crs=crs)
    tolerance = SIMPLIFICATION_TOLERANCE * georeference.metres_per_pixel.min()
    areas, geometries = [], []
    for pixel_outlines in iterate_outlines(instances.get_masks()):
        outlines = shapely.transform(pixel_outlines, project_pixels)
        areas.append(shapely.area(outlines))
        outlines = transform_polygons_to_geojson(shapely.simplify(outlines, tolerance, preserve_topology=False), crs)
        outlines[shapely.is_empty(outlines)] = None
        geometries.append(shapely.to_wkb(outlines))
    all_geometries = np.concatenate(geometries)
    columns = {**properties, "area_m2": np.concatenate(areas).round(_AREA_DECIMALS)}
    rows = np.flatnonzero(all_geometries.astype(bool))
    write_wkb_geojson(directory / OUTLINE_LAYER, all_geometries[rows], {name: columns[name][rows] for name in columns})


def write_stem_layer(
    directory: Path, points: np.ndarray, crs: str, instances: Instances, properties: Mapping[str, np.ndarray]
) -> None:
    """Write `STEM_LAYER`. `points` are the result of `compute_positions` in `crs`."""
    has_stem = np.isfinite(get_stems(instances)).all(axis=1)
    columns = {**properties, "position": np.where(has_stem, "stem", "box centre").astype(object)}
    geometries = shapely.to_wkb(transform_to_geojson(shapely.points(points), crs))
    write_wkb_geojson(directory / STEM_LAYER, geometries, columns)


def write_cover(
    directory: Path, cover: GroundCover, grid: PrescriptionGrid, valid_mask: np.ndarray, class_names: Sequence[str]
) -> str:
    """Write `COVER_RASTER` and `COVER_SUMMARY`, and return the summary as text."""
    data_areas = grid.measure_data_areas(valid_mask)
    has_data = (data_areas > 0) | cover.cell_areas.any(axis=0)
    fraction_bands = (np.nan_to_num(compute_cover_fractions(areas, data_areas)) for areas in cover.cell_areas)
    bands = (np.where(has_data, band, np.nan) for group in (fraction_bands, cover.cell_areas) for band in group)
    grid.write_raster(
        directory / COVER_RASTER, list_cover_columns(class_names), bands, compress="deflate", interleave="band"
    )

    field_area = float(data_areas.sum())
    covered_areas = cover.cell_areas.sum(axis=(1, 2), dtype=float)
    fractions = np.nan_to_num(compute_cover_fractions(covered_areas, field_area))
    summary = {
        "cell_m": grid.cell_size,
        "field_m2": round(field_area, COVER_DECIMALS),
        "cover": dict(zip(class_names, round_values(fractions, COVER_DECIMALS), strict=True)),
        "cover_m2": dict(zip(class_names, round_values(covered_areas, COVER_DECIMALS), strict=True)),
    }
    write_json(directory / COVER_SUMMARY, summary)
    by_class = ", ".join(f"{name} {fraction:.2%}" for name, fraction in zip(class_names, fractions, strict=True))
    return f"cover of {field_area:,.1f} m2: {by_class}"


def build_cover_columns(
    cover: GroundCover, data_areas: np.ndarray, class_names: Sequence[str]
) -> list[tuple[str, list]]:
    """Return the columns of plots.csv. `data_areas` is NaN for a plot without data, whose cells are then empty."""
    covered_areas = np.where(np.isnan(data_areas), np.nan, cover.plot_areas)
    values = [*compute_cover_fractions(covered_areas, data_areas), *covered_areas]
    names = list_cover_columns(class_names)
    return [(name, round_values(column, COVER_DECIMALS)) for name, column in zip(names, values, strict=True)]
