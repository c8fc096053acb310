from xml.etree import ElementTree

import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.inference.options import PredictOptions
from tests.fixtures.fields import (
    CRS,
    FieldSquares,
    build_box,
    build_transform,
    read_json,
    read_layer,
    reproject,
    shapely,
    write_polygons,
)
from tests.fixtures.orthomosaics import GEOREFERENCES, write_geotiff

SIZE = 240, 160  # 12 x 8 m.
PIXEL_SIZE = 0.05
# The first weed is near the north-west corner, so that a flipped or transposed grid misses it.
WEEDS = [[24, 24, 30, 30], [184, 104, 190, 110]]


@pytest.fixture
def prescribe(tmp_path):
    def run(boxes=WEEDS, no_data=None, name="m.tif", **options):
        squares = FieldSquares()
        image = squares.draw(SIZE, boxes, [1] * len(boxes))
        if no_data:
            image[no_data] = 7
        path = write_geotiff(tmp_path / name, image, nodata=7, transform=build_transform(PIXEL_SIZE))
        assert squares.run_detection([path], tmp_path / "out", **{"weeds": ["weed"], "rate": 150, **options}) == []
        return tmp_path / "out/maps" / name

    return run


def read_treated_area(directory):
    polygons, columns = read_layer(directory / "prescription.shp")
    assert shapely.is_valid(polygons).all()
    return shapely.union_all(polygons[columns["rate"] > 0])


def read_task_rates(directory, points):
    """Return the litres per hectare at `points` in `CRS`, following ISO 11783-10 and DDI 1 of ISO 11783-11."""
    task = ElementTree.parse(directory / "TASKDATA/TASKDATA.XML").find("TSK")
    grid = task.find("GRD").attrib
    assert grid["I"] == "2" and task.find(f"TZN[@A='{grid['J']}']/PDV").get("A") == "0001"
    content = (directory / "TASKDATA" / f"{grid['G']}.bin").read_bytes()
    assert len(content) == int(grid["H"]) == 4 * int(grid["E"]) * int(grid["F"])
    rates = []
    for longitude, latitude in shapely.get_coordinates(reproject(points, CRS, "EPSG:4326")):
        row = (latitude - float(grid["A"])) // float(grid["C"])
        column = (longitude - float(grid["B"])) // float(grid["D"])
        offset = 4 * int(row * int(grid["E"]) + column)
        is_inside = 0 <= row < int(grid["F"]) and 0 <= column < int(grid["E"])
        cubic_mm_per_m2 = 0.01 * int.from_bytes(content[offset : offset + 4], "little") if is_inside else 0
        rates.append(cubic_mm_per_m2 * 10_000 / 1e6)
    return np.array(rates)


def sample_points(area, count=400):
    return shapely.points(np.random.default_rng(0).uniform(area.bounds[:2], area.bounds[2:], (count, 2)))


def test_task_and_shapefile_have_the_rate_at_weeds_and_agree_everywhere(prescribe, capsys):
    directory = prescribe(rate=187.5)
    corners = [build_box(x, y, x + 0.1, y + 0.1).centroid for x in (1.3, 10.6) for y in (1.3, 6.6)]
    assert read_task_rates(directory, np.array(corners)).tolist() == [187.5, 0, 0, 0]
    treated_area = read_treated_area(directory)
    points = sample_points(build_box(-1, -1, 13, 9), 3000)
    assert np.array_equal(read_task_rates(directory, points), 187.5 * shapely.contains(treated_area, points))

    summary = read_json(directory / "prescription.json")
    assert summary["zones"] == 2 and summary["field_m2"] == pytest.approx(96, rel=0.01)
    assert summary["treated_m2"] == pytest.approx(treated_area.area, rel=1e-3) and 2 < treated_area.area < 4.5
    assert summary["litres"] == pytest.approx(treated_area.area / 10_000 * 187.5, rel=1e-3)
    assert summary["saving"] == pytest.approx(1 - treated_area.area / 96, abs=1e-3)
    assert f"a saving of {summary['saving']:.1%}" in capsys.readouterr().out


@pytest.mark.parametrize(("buffer", "cell"), [(0, 0.1), (0.3, 0.25), (1.7, 1)])
def test_every_weed_is_treated_with_its_buffer_and_little_else(prescribe, buffer, cell):
    corners = np.random.default_rng(round(10 * buffer)).integers(0, [234, 154], (5, 2))
    directory = prescribe([[0, 0, 6, 6], *np.hstack([corners, corners + 6])], buffer=buffer, cell=cell)
    weeds, _ = read_layer(directory / "plants.geojson")
    treated_area = read_treated_area(directory)
    assert len(weeds) == 6 and shapely.contains(treated_area, shapely.buffer(weeds, buffer)).all()
    assert shapely.union_all(shapely.buffer(weeds, max(buffer + min(1.5 * cell, 0.75), 2.2 * cell))).contains(
        treated_area
    )
    outline_points = shapely.points(shapely.get_coordinates(shapely.buffer(weeds, buffer)))
    assert (read_task_rates(directory, outline_points) == 150).all()


@pytest.mark.parametrize("crs_name", ["degrees", "mercator"])
def test_weeds_are_treated_in_a_raster_of_any_crs(tmp_path, crs_name):
    squares = FieldSquares()
    path = write_geotiff(tmp_path / "m.tif", squares.draw(SIZE, WEEDS, [1, 1]), **GEOREFERENCES[crs_name])
    squares.run_detection([path], tmp_path, weeds=["weed"], rate=100, cell=0.1, buffer=0.2, skip_unknown=True)
    weeds, _ = read_layer(tmp_path / "maps/m.tif/plants.geojson")
    treated_area = read_treated_area(tmp_path / "maps/m.tif")
    assert shapely.contains(treated_area, shapely.buffer(weeds, 0.2)).all() and treated_area.area < 0.7


def test_unknown_cells_are_treated_unless_skipped(prescribe, capsys):
    hole, hole_area = np.s_[100:140, 40:100], build_box(2, 5, 5, 7)
    assert read_treated_area(prescribe(no_data=hole)).contains(hole_area.buffer(-0.01))
    assert "6.0 m2 without data" in capsys.readouterr().out
    assert read_treated_area(prescribe(no_data=hole, skip_unknown=True)).disjoint(hole_area)


def test_no_data_margin_is_outside_the_field_and_a_hole_is_inside(prescribe):
    rows, columns = np.indices(SIZE[::-1])
    is_margin = rows + columns >= 320  # A triangle of 8 m2 in the south-east corner.
    is_hole = (rows // 20 == 3) & (columns // 20 == 4)
    directory = prescribe(no_data=(is_margin | is_hole,))
    summary = read_json(directory / "prescription.json")
    assert (summary["field_m2"], summary["no_data_m2"]) == (pytest.approx(88, rel=0.01), pytest.approx(1, abs=0.2))
    points = shapely.centroid([build_box(11, 7, 12, 8), build_box(4, 3, 5, 4)])
    assert read_task_rates(directory, points).tolist() == [0, 150]
    assert shapely.contains(read_treated_area(directory), points).tolist() == [False, True]


def test_neighbouring_field_at_the_edge_of_the_raster_is_not_treated(prescribe, tmp_path, capsys):
    boundary = write_polygons(tmp_path / "farm.gpkg", [build_box(0, 0, 10, 8), build_box(10.5, 0, 40, 8)])
    assert read_json(prescribe(boundary=boundary) / "prescription.json")["field_m2"] == pytest.approx(80, rel=1e-3)
    assert "excludes 1 polygon of --boundary" in capsys.readouterr().out


def test_boundary_cuts_the_zones_and_its_unseen_part_is_treated(prescribe, tmp_path):
    pond = build_box(2, 4, 4, 6)
    field = build_box(1.25, 0.5, 8, 10).difference(pond)
    boundary = write_polygons(tmp_path / "farm.gpkg", [field, build_box(100, 0, 200, 50)], "EPSG:3857")
    directory = prescribe(boundary=boundary, buffer=1)
    treated_area = read_treated_area(directory)
    assert field.buffer(0.001).contains(treated_area) and treated_area.contains(build_box(1.26, 8.01, 7.99, 9.99))
    summary = read_json(directory / "prescription.json")
    assert summary["field_m2"] == pytest.approx(field.area, rel=1e-3)
    assert summary["no_data_m2"] == pytest.approx(6.75 * 2)
    assert (read_task_rates(directory, sample_points(build_box(1.25, 1.2, 1.5, 1.5), 50)) == 150).all()
    points = sample_points(build_box(0, 0, 12, 11))
    assert not read_task_rates(directory, points[shapely.distance(points, field) > 0.2]).any()
    rings = ElementTree.parse(directory / "TASKDATA/TASKDATA.XML").findall("PFD/PLN/LSG")
    assert [ring.get("A") for ring in rings] == ["1", "2"]


@pytest.mark.parametrize("min_zone", [2, 2.25])
def test_small_zones_grow_to_the_section_width_and_narrow_gaps_close(prescribe, min_zone):
    treated_area = read_treated_area(prescribe([*WEEDS, [94, 24, 98, 30]], min_zone=min_zone, cell=0.5, buffer=0))
    merged_zone, single_zone = sorted(shapely.get_parts(treated_area), key=lambda zone: zone.bounds[0])
    assert merged_zone.contains(build_box(1.2, 1.2, 4.9, 1.5)) and single_zone.contains(build_box(9.2, 5.2, 9.5, 5.5))
    assert min_zone**2 * 0.99 < single_zone.area < (min_zone + 0.5) ** 2
    assert not single_zone.buffer(-min_zone / 2 + 0.01).is_empty


def test_field_without_weeds_gets_a_zero_rate_and_its_name_stays_text(prescribe):
    directory = prescribe([], name="<a & 'ü'>\x01" + "é" * 5 + ".tif")
    assert read_layer(directory / "prescription.shp")[1]["rate"].tolist() == [0]
    assert ElementTree.parse(directory / "TASKDATA/TASKDATA.XML").find("TSK").get("B") == "<a & 'ü'>ééééé.tif"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (dict(rate=100), "--rate needs --weeds"),
        (dict(weeds="weed", buffer=1), "--buffer needs --rate"),
        (dict(weeds="weed", rate=0), "--rate is 0"),
        (dict(weeds="weed", rate=float("nan")), "--rate is nan"),
        (dict(weeds="weed", rate=100, min_zone=-1), "--min-zone is -1"),
        (dict(min_gap=1), "--min-gap needs --rows"),
    ],
)
def test_unusable_options_are_named(options, message):
    with pytest.raises(UserError, match=message):
        PredictOptions(**options)
