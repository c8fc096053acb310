import numpy as np
import pytest

from agri_mm.geo.rows import find_rows
from tests.fixtures.commands import read_rows
from tests.fixtures.fields import (
    FieldSquares,
    build_box,
    build_transform,
    read_json,
    read_layer,
    shapely,
    write_polygons,
)
from tests.fixtures.orthomosaics import write_geotiff


def sow_rows(row_spacing, plant_spacing, degrees, bend=0):
    """Return 12 rows of 100 plants with jitter, of which 20 are missing singly, and 15 strays between the rows."""
    rng = np.random.default_rng(0)
    columns, rows = np.delete(np.mgrid[:100, :12].reshape(2, -1), 100 + 49 * np.arange(20), axis=1)
    if bend:  # Otherwise the plants also line up across the rows.
        columns = columns + rng.uniform(0, 1, 12)[rows]
    strays = np.column_stack([rng.uniform(0, 99, 15), rng.integers(0, 11, 15) + 0.5])
    points = np.vstack([np.column_stack([columns, rows]) + rng.normal(0, 0.04, (len(rows), 2)), strays])
    points[:, 1] += bend * (points[:, 0] / 50 - 1) ** 2
    rotated = points @ [plant_spacing, 1j * row_spacing] * np.exp(1j * np.radians(degrees))
    return np.column_stack([rotated.real, rotated.imag]) + np.array([650_000, 5_500_000])


def trace_rows(points):
    return find_rows(points, np.zeros(len(points), int), lambda samples: np.ones(len(samples), bool))


@pytest.mark.parametrize(
    ("row_spacing", "plant_spacing", "degrees", "bend"), [(0.75, 0.18, 23, 0), (0.5, 0.4, 90, 0), (0.75, 0.4, 140, 1.5)]
)
def test_rows_and_gaps_match_the_sowing(row_spacing, plant_spacing, degrees, bend):
    rows = trace_rows(sow_rows(row_spacing, plant_spacing, degrees, bend))
    assert np.degrees(np.arctan2(*rows.direction[::-1])) % 180 == pytest.approx(degrees, abs=0.2)
    assert (rows.spacing, rows.plant_spacing) == pytest.approx((row_spacing, plant_spacing), rel=0.02)
    assert len(rows.row_lengths) == 12 and rows.plant_counts.sum() == 1180 and rows.is_gap.sum() == 20
    assert rows.row_lengths == pytest.approx(100 * plant_spacing, rel=0.01) and rows.twin_distance is None


@pytest.mark.parametrize(("row_spacing", "twin_distance", "stagger"), [(0.76, 0.19, 0.16), (1.3, 0.35, 0)])
def test_twin_rows_are_traced_separately(row_spacing, twin_distance, stagger):
    pairs, sides, columns = np.delete(np.mgrid[:8, :2, :60].reshape(3, -1), 10 + 61 * np.arange(15), axis=1)
    points = np.column_stack([0.32 * columns + stagger * sides, row_spacing * pairs + twin_distance * sides])
    rows = trace_rows(points + np.random.default_rng(0).normal(0, 0.02, points.shape))
    assert (rows.spacing, rows.twin_distance) == pytest.approx((row_spacing, twin_distance), abs=0.01)
    assert len(rows.row_lengths) == 16 and rows.plant_counts.sum() == 945 and rows.is_gap.sum() == 15


@pytest.mark.parametrize("count", [0, 30, 2000])
def test_random_plants_have_no_rows(count):
    assert trace_rows(np.random.default_rng(count).uniform(0, 20, (count, 2))) is None


def test_alleys_and_missing_data_are_no_gaps(tmp_path):
    squares = FieldSquares()
    # Two plots of four rows from west to east, 0.6 m apart, with a plant each 0.2 m.
    centres = [(x, y) for x in (*range(10, 110, 10), *range(150, 250, 10)) for y in range(15, 120, 30)]
    centres = np.array([centre for centre in centres if centre not in [(40, 45), (50, 45)]])
    image = squares.draw((260, 120), np.hstack([centres - 2, centres + 2]))
    image[95:, 175:205] = 7
    path = write_geotiff(tmp_path / "m.tif", image, nodata=7, transform=build_transform(0.02))
    plots = write_polygons(tmp_path / "p.gpkg", [build_box(0, 0, 2.2, 2.4), build_box(2.8, 0, 5.2, 2.4)])
    assert squares.run_detection([path], tmp_path, rows=[], plots=plots) == []

    summary = read_json(tmp_path / "maps/m.tif/rows.json")
    assert summary["classes"] == ["crop"] and summary["row_spacing_m"] == pytest.approx(0.6, abs=0.005)
    assert summary["direction_degrees"] == pytest.approx(90 + 1.58, abs=0.05)  # With the meridian convergence.
    (gap,), columns = read_layer(tmp_path / "maps/m.tif/gaps.geojson")
    assert build_box(0.59, 0.89, 1.21, 0.91).contains(gap)
    assert (columns["length_m"][0], columns["missing_plants"][0]) == (0.6, 2)
    rows = read_rows(tmp_path / "plots.csv")
    assert [(row["plants_per_m"], row["gaps"]) for row in rows] == [("4.75", "1"), ("5.0", "0")]

    # The alley between the two parts of one plot is no gap either.
    parts = shapely.multipolygons([build_box(0, 0, 2.2, 2.4), build_box(2.8, 0, 5.2, 2.4)])
    assert squares.run_detection([path], tmp_path, rows=[], plots=write_polygons(tmp_path / "q.gpkg", [parts])) == []
    (row,) = read_rows(tmp_path / "plots.csv")
    assert (row["gaps"], row["gap_length_m"], row["row_length_m"]) == ("1", "0.6", "15.4")
