import json
import re

import numpy as np
import pytest

from agri_mm.errors import UserError
from agri_mm.geo.polygon_files import read_polygon_layer
from tests.fixtures.commands import read_rows
from tests.fixtures.fields import (
    CRS,
    ORIGIN,
    FieldSquares,
    build_box,
    build_transform,
    reproject,
    shapely,
    write_polygons,
)
from tests.fixtures.orthomosaics import write_geotiff

SIZE = 200, 100  # 10 x 5 m.
# The right plot's neighbours meet in the middle of its edge, where rounded coordinates open a sliver.
PLOTS = [build_box(0, 0, 5, 2.5), build_box(0, 2.5, 5, 5), build_box(5, 0, 10, 5)]
# Two crops in the first plot, a weed in the last, and then plants on the borders and on their junction.
CENTRES = np.array([[20, 20], [60, 30], [150, 70], [100, 20], [100, 80], [40, 50], [100, 50]])
LABELS = [0, 0, 1, 0, 0, 1, 0]


@pytest.fixture
def squares():
    return FieldSquares()


@pytest.fixture
def image(squares):
    return squares.draw(SIZE, np.hstack([CENTRES - 3, CENTRES + 3]), LABELS)


@pytest.fixture
def mosaic(image, tmp_path):
    return write_geotiff(tmp_path / "m.tif", image, transform=build_transform(0.05))


def get_column(rows, name):
    return [row[name] for row in rows]


@pytest.mark.parametrize(
    ("file_name", "crs", "options"),
    [
        ("plots.gpkg", CRS, None),
        ("plots.shp", "EPSG:31467", None),  # Another datum, with northing first.
        ("plots.geojson", "EPSG:3857", None),
        ("plots.geojson", "EPSG:4326", dict(layer_options=dict(COORDINATE_PRECISION=7))),
        ("plots.kml", "EPSG:4326", dict(driver="LIBKML")),
    ],
)
def test_plot_counts_add_up_with_plants_on_borders(squares, mosaic, tmp_path, file_name, crs, options):
    plots = write_polygons(tmp_path / file_name, PLOTS, crs, options, code=["007", "Süd", "=A1"], dose=[0, 50, 100])
    assert squares.run_detection([mosaic], tmp_path / "out", plots=plots) == []
    rows = read_rows(tmp_path / "out/plots.csv")
    (totals,) = read_rows(tmp_path / "out/counts.csv")
    for name, expected_count in ("crop", 5), ("weed", 2):
        assert sum(map(int, get_column(rows, name))) == int(totals[name]) == expected_count
    assert int(rows[0]["crop"]) >= 2 and rows[2]["weed"] == "1"
    assert get_column(rows, "code") == ["007", "Süd", "'=A1"] and get_column(rows, "dose") == ["0", "50", "100"]
    assert list(map(float, get_column(rows, "area_m2"))) == pytest.approx([12.5, 12.5, 25], rel=0.01)
    assert not {"tessellate", "description"} & rows[0].keys()


def test_densities_use_the_area_with_data_and_an_unseen_plot_has_no_count(squares, image, tmp_path, capsys):
    image[:, 175:] = 7
    paths = [
        write_geotiff(tmp_path / name, image, nodata=7, transform=build_transform(0.05)) for name in ("a.tif", "b.tif")
    ]
    polygons = [build_box(-4, 0, 4, 2), build_box(6.25, 0, 10, 5), build_box(9, -3, 10, -1)]
    plots = write_polygons(tmp_path / "plots.gpkg", polygons, crop=["soy", "oat", "rye"], area_m2=[1, 2, 3])
    squares.run_detection(paths, tmp_path / "out", plots=plots)
    rows = read_rows(tmp_path / "out/plots.csv")
    assert get_column(rows, "image") == ["a.tif"] * 3 + ["b.tif"] * 3
    assert get_column(rows, "data_fraction")[:3] == ["0.5", "0.6667", "0.0"]
    assert get_column(rows, "plants_per_m2")[:3] == ["0.25", "0.08", ""]
    assert get_column(rows, "crop_count")[:3] == ["2", "0", ""]
    assert (rows[0]["crop"], rows[0]["area_m2"], rows[0]["area_m2_result"]) == ("soy", "1", "16.0")
    assert "3 plants in 3 plots and 4 outside them" in capsys.readouterr().out


def test_kml_folders_are_joined_and_pins_skipped(tmp_path, capsys):
    ring = "<Polygon><outerBoundaryIs><LinearRing><coordinates>9,50,3 9.1,50,3 9.1,50.1,3 9,50,3</coordinates></LinearRing></outerBoundaryIs></Polygon>"  # noqa: E501
    pin = "<Point><coordinates>9,50</coordinates></Point>"
    placemarks = {"A": ring, "pin": pin, "B": f"<MultiGeometry>{pin}{ring}</MultiGeometry>"}
    folders = "".join(
        f"<Folder><name>Block</name><Placemark><name>{name}</name>{geometry}</Placemark></Folder>"
        for name, geometry in placemarks.items()
    )
    path = tmp_path / "trial 1!.KML"
    path.write_text(f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{folders}</Document></kml>')
    layer = read_polygon_layer(path, "--plots")
    assert layer.attributes == [{"Name": "A"}, {"Name": "B"}]
    assert shapely.area(layer.polygons) == pytest.approx([0.005, 0.005])
    assert "skipped 1 feature" in capsys.readouterr().out


def write_geojson(path, polygons, properties=None):
    features = [
        dict(type="Feature", properties=row, geometry=polygon.__geo_interface__)
        for polygon, row in zip(polygons, properties or [{}] * len(polygons), strict=True)
    ]
    path.write_text(json.dumps(dict(type="FeatureCollection", features=features)))
    return path


def test_attributes_keep_their_types_beside_empty_values(tmp_path):
    properties = [dict(block=1, sown="2026-04-01", ok=True), dict(block=None, sown=None, ok=None)]
    path = write_geojson(tmp_path / "a.geojson", reproject(PLOTS[:2], CRS, "EPSG:4326"), properties)
    assert json.dumps(read_polygon_layer(path, "--plots").attributes) == json.dumps(properties)


def test_plot_numbers_and_accents_survive_where_gdal_would_lose_them(tmp_path):
    options = dict(layer_options=dict(FID="plot_id"))
    keyed = write_polygons(tmp_path / "a.gpkg", PLOTS[:2], options=options, plot_id=[7, 101])
    assert read_polygon_layer(keyed, "--plots").attributes == [{"plot_id": 7}, {"plot_id": 101}]
    for encoding in "UTF-8", "cp1252":
        path = write_polygons(tmp_path / "a.shp", PLOTS[:1], options=dict(encoding=encoding), name=["Süd"])
        path.with_suffix(".cpg").unlink()
        assert read_polygon_layer(path, "--plots").attributes == [{"name": "Süd"}]
    path = write_geojson(tmp_path / "a.geojson", reproject(PLOTS[:1], CRS, "EPSG:4326"))
    path.write_text(path.read_text().replace('"Feature",', '"Feature", "id": 101,'))
    assert read_polygon_layer(path, "--plots").attributes == [{"id": 101}]
    path.write_text(path.read_text().replace('"Feature",', '"feature",'))
    with pytest.raises(UserError, match="lists 1 features, of which 0 are valid"):
        read_polygon_layer(path, "--plots")


def test_unusable_files_are_refused_before_anything_is_written(squares, mosaic, tmp_path):
    write_polygons(tmp_path / "no_crs.shp", PLOTS).with_suffix(".prj").unlink()
    write_polygons(tmp_path / "no_table.shp", PLOTS).with_suffix(".dbf").unlink()
    write_geojson(tmp_path / "metres.geojson", PLOTS)
    write_polygons(tmp_path / "points.gpkg", shapely.centroid(PLOTS))
    for layer in "blocks", "plots":
        write_polygons(tmp_path / "two.gpkg", PLOTS, options=dict(layer=layer))
    (tmp_path / "cut.geojson").write_text('{"type": "FeatureCollection", "features": [{"ty')
    for file_name, message in {
        "absent.shp": "is not a file",
        "m.tif": "has an unknown format",
        "no_crs.shp": "has no coordinate system",
        "no_table.shp": "lacks its attributes",
        "metres.geojson": "is no longitude and latitude",
        "points.gpkg": "3 features and no polygon",
        "two.gpkg": "several layers of polygons: blocks, plots",
        "cut.geojson": "cannot be read",
    }.items():
        with pytest.raises(UserError, match=f"{file_name} .*{message}"):
            squares.run_detection([mosaic], tmp_path / "out", plots=tmp_path / file_name)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("polygons", "message"),
    [([build_box(510, 0, 520, 5)], "the nearest is 500 m away"), ([*PLOTS, build_box(6, 1, 7, 2)], "overlap by 100%")],
)
def test_misplaced_plots_are_refused_before_prediction(squares, mosaic, tmp_path, polygons, message):
    (failure,) = squares.run_detection([mosaic], tmp_path / "out", plots=write_polygons(tmp_path / "p.gpkg", polygons))
    assert message in failure and squares.image_count == 0


def test_resume_keeps_finished_plots_and_refuses_a_changed_file(squares, mosaic, tmp_path):
    broken = tmp_path / "broken.tif"
    broken.write_bytes(mosaic.read_bytes()[:30_000])
    plots = write_polygons(tmp_path / "p.geojson", PLOTS)
    assert len(squares.run_detection([mosaic, broken], tmp_path / "out", plots=plots)) == 1
    expected_rows = read_rows(tmp_path / "out/plots.csv")
    squares.run_detection([mosaic, broken], tmp_path / "out", plots=plots, resume=True)
    assert read_rows(tmp_path / "out/plots.csv") == expected_rows and get_column(expected_rows, "plot") == list("123")
    with pytest.raises(UserError, match="checksum of --plots"):
        squares.run_detection([mosaic], tmp_path / "out", plots=write_polygons(plots, PLOTS[:2]), resume=True)


def test_html_map_holds_every_layer_as_data_and_references_nothing(squares, mosaic, tmp_path):
    plots = write_polygons(tmp_path / "p.gpkg", PLOTS, code=["</script><script>alert(1)//", "<!--", "MAP_DATA"])
    squares.run_detection([mosaic], tmp_path / "out", plots=plots, weeds=["weed"], rate=100)
    page = (tmp_path / "out/maps/m.tif/map.html").read_text(encoding="utf-8")
    assert page.count("</script>") == 2 and "default-src 'none'" in page and "://" not in page
    content = json.loads(re.search(r'id="data">(.*?)</script>', page)[1])
    layers = {layer["name"]: layer for layer in content["layers"]}
    assert [layers[name]["count"] for name in ("crop", "weed", "Plots", "Treated zones")] == [5, 2, 3, 2]
    assert layers["Plots"]["rows"][0][1] == "</script><script>alert(1)//"
    label_points = shapely.points(np.multiply(layers["Plots"]["labelPoints"], [0.05, -0.05]) + ORIGIN)
    assert shapely.contains(PLOTS, label_points).all()
    assert content["metresPerPixel"] == pytest.approx([0.05, 0, 0, -0.05])
    assert [tile["rectangle"] for tile in content["tiles"]] == [[0, 0, *SIZE]]
