"""Outlines, stems and cover on the maps of orthomosaics and flights."""

import numpy as np
import pytest

from agri_mm.geo.geometry import transform_polygons_to_geojson
from tests.fixtures.commands import read_rows
from tests.fixtures.drone_images import LOCAL_CRS, write_drone_image
from tests.fixtures.fields import (
    CRS,
    ORIGIN,
    build_box,
    build_transform,
    pyproj,
    rasterio,
    read_json,
    read_layer,
    reproject,
    shapely,
    write_polygons,
)
from tests.fixtures.orthomosaics import write_geotiff
from tests.fixtures.outlines import Scene, build_rectangles, run_mask_detection
from tests.fixtures.squares import Squares

SIZE = 200, 100  # 2 x 1 m.
SCENE = Scene.generate(3, SIZE, [40, 22] + [9] * 20)
FEET_CRS = "+proj=utm +zone=32 +datum=WGS84 +units=us-ft"


def fit_transform(crs):
    """Return the transform in `crs` of centimetre pixels at `ORIGIN`."""
    points = ORIGIN + np.array([[0, 0], [0.01, 0], [0, -0.01]])
    origin, right, down = shapely.get_coordinates(reproject(shapely.points(points), CRS, crs))
    return rasterio.Affine(*np.column_stack([right - origin, down - origin, origin]).ravel())


def read_numbers(row, suffix):
    return [float(row[name + suffix]) for name in ("crop", "weed")]


@pytest.mark.parametrize("crs", [CRS, "EPSG:4326", FEET_CRS])
def test_layers_and_cover_match_the_drawn_plants(tmp_path, crs):
    path = write_geotiff(tmp_path / "m.tif", SCENE.draw(), crs=crs, transform=fit_transform(crs))
    border = int(SCENE.stems[0, 0]) + 2  # It cuts the largest plant.
    plots = [build_box(0, 0, border / 100, 1), build_box(border / 100, 0, 3, 1), build_box(4, 0, 5, 1)]
    run_mask_detection([path], tmp_path / "out", tile=64, cell=0.5, plots=write_polygons(tmp_path / "p.gpkg", plots))
    directory = tmp_path / "out/maps/m.tif"

    points, columns = read_layer(directory / "stems.geojson")
    stems = (shapely.get_coordinates(points) - ORIGIN) * [100, -100]
    order = SCENE.match_rows(stems)
    np.testing.assert_allclose(stems[order], SCENE.stems, atol=0.05)
    assert len(points) == len(order) and set(columns["position"]) == {"stem"}
    outlines, columns = read_layer(directory / "outlines.geojson")
    assert shapely.is_valid(outlines).all() and shapely.is_ccw(shapely.get_exterior_ring(outlines)).all()
    assert shapely.get_num_interior_rings(outlines[order[0]]) == 1
    np.testing.assert_allclose(columns["area_m2"][order], SCENE.bitmaps.sum(axis=(1, 2)) / 1e4, rtol=0.01)
    y, x = np.mgrid[: SIZE[1], : SIZE[0]] + 0.5
    for outline, bitmap in zip(outlines[order], SCENE.bitmaps, strict=True):
        assert (shapely.contains_xy(outline, ORIGIN[0] + x / 100, ORIGIN[1] - y / 100) == bitmap).all()

    with rasterio.open(directory / "cover.tif") as raster:
        assert raster.descriptions == ("crop_cover", "weed_cover", "crop_cover_m2", "weed_cover_m2")
        bands = raster.read()
    for row, column in np.ndindex(2, 4):
        pixel_counts = SCENE.count_pixels(np.s_[50 * row : 50 * row + 50, 50 * column : 50 * column + 50])
        np.testing.assert_allclose(bands[:, row, column], [*pixel_counts / 2500, *pixel_counts / 1e4], 0.01, 3e-4)
    (totals,) = read_rows(tmp_path / "out/cover.csv")
    assert read_numbers(totals, "_cover_m2") == pytest.approx(SCENE.count_pixels() / 1e4, rel=0.01)
    assert read_json(directory / "cover.json")["cover"]["weed"] == pytest.approx(float(totals["weed_cover"]), rel=0.005)

    *rows, outside_row = read_rows(tmp_path / "out/plots.csv")
    for row, window, width in zip(rows, [np.s_[:, :border], np.s_[:, border:]], [border, 200 - border], strict=True):
        assert read_numbers(row, "_cover_m2") == pytest.approx(SCENE.count_pixels(window) / 1e4, rel=0.01)
        assert read_numbers(row, "_cover") == pytest.approx(SCENE.count_pixels(window) / (100 * width), rel=0.01)
    assert outside_row["crop_cover"] == outside_row["crop_cover_m2"] == ""


def test_no_data_is_neither_cover_nor_ground(tmp_path):
    alpha = np.full((100, 100, 1), 255, np.uint8)
    alpha[:, 60:] = 0
    path = write_geotiff(
        tmp_path / "m.tif", np.dstack([Squares.draw((100, 100)), alpha]), alpha=True, transform=build_transform(0.01)
    )
    # Two overlapping weeds, whose 30 x 20 pixels with data are a tenth of the ground.
    weeds = build_rectangles([[30, 10, 55, 30], [40, 10, 70, 30]], [1, 1])
    plots = write_polygons(tmp_path / "p.gpkg", [build_box(0, 0, 1, 1)])
    run_mask_detection([path], tmp_path / "out", segment=lambda _: weeds, tile=100, plots=plots, cell=0.8)
    for name in "cover.csv", "plots.csv":
        (row,) = read_rows(tmp_path / "out" / name)
        assert [float(row["weed_cover"]), float(row["weed_cover_m2"])] == pytest.approx([0.1, 0.06], rel=0.002)
    with rasterio.open(tmp_path / "out/maps/m.tif/cover.tif") as raster:
        np.testing.assert_allclose(raster.read(2), [[0.125, np.nan], [0, np.nan]], rtol=0.005)


def test_plant_counts_at_its_stem_and_is_sprayed_whole(tmp_path):
    path = write_geotiff(tmp_path / "m.tif", Squares.draw((150, 50)), transform=build_transform(0.01))
    weeds = build_rectangles([[40, 10, 90, 30], [5, 5, 15, 15]], [1, 0], [[45, 20], [np.nan, np.nan]])
    plots = write_polygons(tmp_path / "p.gpkg", [build_box(0, 0, 0.5, 0.5), build_box(0.5, 0, 1.5, 0.5)])
    settings = dict(segment=lambda _: weeds, metadata=dict(tile=150), scale=1, weeds=["weed"], cell=0.5, plots=plots)
    run_mask_detection([path], tmp_path / "out", **settings)
    assert [(row["crop"], row["weed"]) for row in read_rows(tmp_path / "out/plots.csv")] == [("1", "1"), ("0", "0")]
    _, cells = read_layer(tmp_path / "out/maps/m.tif/spray.geojson")
    assert cells["weeds"].tolist() == [1, 0, 0] and cells["status"].tolist() == ["treat", "treat", "clean"]
    _, columns = read_layer(tmp_path / "out/maps/m.tif/stems.geojson")
    assert columns["position"].tolist() == ["stem", "box centre"]


def test_bare_orthomosaic_has_zero_cover(tmp_path):
    path = write_geotiff(tmp_path / "m.tif", Squares.draw(SIZE))
    run_mask_detection([path], tmp_path / "out", tile=64)
    assert read_json(tmp_path / "out/maps/m.tif/cover.json")["cover"] == {"crop": 0, "weed": 0}
    for name in "outlines.geojson", "stems.geojson":
        assert read_json(tmp_path / "out/maps/m.tif" / name)["features"] == []


def test_flight_projects_outlines_and_stems_once(tmp_path):
    scene = Scene.generate(0, (160, 160), [30, 20] + [12] * 6)  # 2 cm per pixel, centred on the origin.
    ground = np.pad(scene.draw(), [(120, 120), (120, 120), (0, 0)], "edge")
    write_drone_image(tmp_path / "flight/0.jpg", ground[100:300, 30:330], east=-0.4, north=0, yaw=0)
    write_drone_image(tmp_path / "flight/1.jpg", np.rot90(ground[70:370, 100:300]), east=0, north=-0.4, yaw=90)
    run_mask_detection([tmp_path / "flight"], tmp_path / "out", tile=0)
    points, _ = read_layer(tmp_path / "out/maps/flight/stems.geojson")
    stems = shapely.get_coordinates(reproject(points, CRS, LOCAL_CRS)) * [50, -50] + 80
    order = scene.match_rows(stems)
    assert len(stems) == len(order)
    np.testing.assert_allclose(stems[order], scene.stems, atol=1)
    outlines, columns = read_layer(tmp_path / "out/maps/flight/outlines.geojson")
    centroids = shapely.get_coordinates(reproject(shapely.centroid(outlines), CRS, LOCAL_CRS)) * [50, -50] + 80
    expected_centroids = [np.argwhere(bitmap).mean(axis=0)[::-1] + 0.5 for bitmap in scene.bitmaps]
    np.testing.assert_allclose(centroids[order], expected_centroids, atol=1)
    assert set(columns["image"]) == {"0.jpg", "1.jpg"}
    cover = read_json(tmp_path / "out/maps/flight/cover.json")["cover_m2"]
    assert list(cover.values()) == pytest.approx(scene.count_pixels() * 4e-4, rel=0.01)
    assert read_numbers(read_rows(tmp_path / "out/cover.csv")[0], "_cover_m2") == pytest.approx(
        list(cover.values()), rel=0.01
    )


def test_spray_map_of_a_flight_covers_a_rotated_outline(tmp_path):
    write_drone_image(tmp_path / "flight/0.jpg", Squares.draw((300, 200)), east=0, north=0, yaw=45)
    weed = build_rectangles([[100, 50, 200, 150]], [1])  # Its corners lie 0.4 m outside its north-up box.
    run_mask_detection(
        [tmp_path / "flight"], tmp_path / "out", segment=lambda _: weed, tile=0, weeds=["weed"], cell=0.25
    )
    (outline,), _ = read_layer(tmp_path / "out/maps/flight/outlines.geojson")
    cells, columns = read_layer(tmp_path / "out/maps/flight/spray.geojson")
    assert outline.area == pytest.approx(4, rel=0.01)
    assert outline.difference(shapely.union_all(cells[columns["status"] == "treat"])).area < 1e-3


def test_outline_is_cut_at_the_antimeridian():
    centre = shapely.Point(pyproj.Proj("EPSG:32760")(180, -17))
    ring = centre.buffer(2).difference(centre.buffer(1))
    (polygon,) = transform_polygons_to_geojson(np.array([ring]), "EPSG:32760")
    assert polygon.is_valid and sorted(round(part.centroid.x) for part in polygon.geoms) == [-180, 180]
    assert sum(reproject(part, "EPSG:4326", "EPSG:32760").area for part in polygon.geoms) == pytest.approx(
        ring.area, rel=1e-3
    )
