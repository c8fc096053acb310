import numpy as np
import pytest
from PIL import Image

from tests.fixtures.orthomosaics import BOXES, LABELS, SIZE, read_features, read_summary, write_geotiff

rasterio = pytest.importorskip("rasterio")


@pytest.fixture
def image(squares):
    return squares.draw(SIZE, BOXES, LABELS)


@pytest.mark.parametrize("layout", [{}, dict(tiled=True, blockxsize=48, blockysize=48, compress="deflate")])
def test_orthomosaic_and_png_give_the_same_boxes(squares, image, boxes_in, tmp_path, layout):
    Image.fromarray(image).save(tmp_path / "m.png")
    squares.run_detection([tmp_path / "m.png"], tmp_path / "png", tile=64)
    squares.run_detection([write_geotiff(tmp_path / "m.tif", image, **layout)], tmp_path / "tif", tile=64)
    assert boxes_in(tmp_path / "tif") == boxes_in(tmp_path / "png") == sorted(BOXES)
    assert Image.open(tmp_path / "tif/pictures/m.tif.jpg").size == SIZE


def test_resampling_reports_boxes_in_file_pixels(squares, image, boxes_in, tmp_path):
    path = write_geotiff(
        tmp_path / "m.tif",
        image.repeat(2, 0).repeat(3, 1),
        transform=rasterio.Affine(0.01 / 3, 0, 500_000, 0, -0.01 / 2, 5_538_630),
    )
    squares.run_detection([path], tmp_path, resolution=0.01, tile=64, weeds=["weed"])
    assert boxes_in(tmp_path) == sorted((np.array(BOXES) * [3, 2, 3, 2]).tolist())
    assert squares.image_count == 6 * 4 and read_summary(tmp_path)["treat_share"] == pytest.approx(2 / 6)


def test_multiband_raster_needs_bands_and_uses_one_white_level(squares, image, boxes_in, tmp_path):
    pixels = np.dstack([image[..., ::-1], image[..., :2]]).astype(np.uint16) * 16
    pixels[100:, 190:] //= 4  # With a white level per tile, the patch in this shadow would be detected.
    pixels[180:190, 280:290, :3] = 0, 880, 0
    path = write_geotiff(tmp_path / "m.tif", pixels)
    assert "--bands 3 2 1" in squares.run_detection([path], tmp_path)[0]
    assert squares.run_detection([path], tmp_path, bands=(3, 2, 1), tile=64) == []
    assert boxes_in(tmp_path) == sorted(BOXES)


def test_truncated_empty_and_unreferenced_orthomosaics_are_reported(squares, image, tmp_path):
    truncated = write_geotiff(tmp_path / "truncated.tif", image)
    truncated.write_bytes(truncated.read_bytes()[:90_000])
    paths = (
        truncated,
        write_geotiff(tmp_path / "blank.tif", image * 0, nodata=0),
        write_geotiff(tmp_path / "no_crs.tif", image, crs=None),
    )
    failures = squares.run_detection(paths, tmp_path, weeds=["weed"])
    for failure, cause in zip(failures, ["truncated", "only no-data", "no coordinate system"], strict=True):
        assert cause in failure


def test_wrong_crs_and_a_single_pixel_do_not_stop_the_other_inputs(squares, image, boxes_in, tmp_path):
    paths = (
        write_geotiff(tmp_path / "a.tif", image, crs="EPSG:4326"),
        write_geotiff(tmp_path / "b.tif", image[:1, :1]),
        write_geotiff(tmp_path / "m.tif", image),
    )
    failures = squares.run_detection(paths, tmp_path / "out", weeds=["weed"], tile=64)
    assert "a.tif has a wrong coordinate system" in failures[0]
    assert boxes_in(tmp_path / "out") == sorted(BOXES)


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", (0.01 / 111_319.5, 0, 180 - 1.45 / 111_319.5, 0, -0.01 / 110_574.3, -0.001)),
        ("EPSG:4326", (0.01 / 111_319.5, 0, -180 - 1.45 / 111_319.5, 0, -0.01 / 110_574.3, -0.001)),
        ("EPSG:32760", (0.01, 0, 833_978.557 - 1.45, 0, -0.01, 9_999_900)),
    ],
)
def test_maps_across_the_antimeridian_do_not_span_the_globe(squares, image, tmp_path, crs, transform):
    path = write_geotiff(tmp_path / "m.tif", image, crs=crs, transform=rasterio.Affine(*transform))
    assert squares.run_detection([path], tmp_path, weeds=["weed"], tile=64) == []
    assert read_summary(tmp_path)["field_m2"] == pytest.approx(6, rel=0.05)
    for name in ("plants.geojson", "spray.geojson"):
        geometries = [feature["geometry"] for feature in read_features(tmp_path, name)]
        assert {geometry["type"] for geometry in geometries} == {"Polygon", "MultiPolygon"}
        for geometry in geometries:
            for polygon in [geometry["coordinates"]] if geometry["type"] == "Polygon" else geometry["coordinates"]:
                longitudes = np.array(polygon)[..., 0]
                assert np.ptp(longitudes) < 1e-4 and np.abs(longitudes).max() <= 180
