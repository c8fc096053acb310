import numpy as np
import pytest
import tifffile
from PIL import Image

from agri_mm.errors import UserError
from agri_mm.geo.raster import is_orthomosaic, open_orthomosaic
from agri_mm.structures.image_options import ImageOptions
from tests.fixtures.orthomosaics import write_geotiff

rasterio = pytest.importorskip("rasterio")

RGB = np.random.default_rng(0).integers(20, 200, (150, 200, 3), np.uint8)
DEFAULT_OPTIONS = ImageOptions()
UTM_WKT = rasterio.CRS.from_epsg(32632).to_wkt(version="WKT1_ESRI")
WORLD_FILE = "0.01\n0\n0\n-0.01\n500000.005\n5538629.995\n"  # It locates the centre of the first pixel.
AUXILIARY_FILE = (
    f"<PAMDataset><SRS>{UTM_WKT}</SRS><GeoTransform>500000, 0.01, 0, 5538630, 0, -0.01</GeoTransform></PAMDataset>"
)


def read_whole_raster(path, options=DEFAULT_OPTIONS):
    with open_orthomosaic(path, options) as orthomosaic:
        orthomosaic.fit_white_level()
        return orthomosaic.read_window(np.array([0, 0, *orthomosaic.size]))[0]


@pytest.mark.parametrize("default_white", [None, 1, 4095, 65535])
@pytest.mark.parametrize(
    ("white", "dtype", "glint"), [(4095, np.uint16, 65535), (4095, np.uint16, 9000), (1, np.float32, 2.3)]
)
def test_neither_a_glint_nor_an_unfit_stored_level_sets_white(tmp_path, capsys, white, dtype, glint, default_white):
    pixels = (RGB * (white / 255)).astype(dtype)
    pixels[:4, :4] = glint
    rgb = read_whole_raster(write_geotiff(tmp_path / "m.tif", pixels), ImageOptions(default_white=default_white))
    np.testing.assert_array_equal(rgb[4:], RGB[4:])
    assert f"m.tif: 0 to {white} is scaled" in capsys.readouterr().err


def test_level_is_found_for_data_between_the_sample_windows(tmp_path):
    pixels = np.zeros((20, 4000, 3), np.uint16)
    pixels[:, 100:200] = RGB[:20, :100] * (4095 / 255)
    rgb = read_whole_raster(write_geotiff(tmp_path / "m.tif", pixels, nodata=0))
    np.testing.assert_array_equal(rgb[:, 100:200], RGB[:20, :100])


def test_zoom_can_be_set_repeatedly(tmp_path):
    pixels = RGB.repeat(2, 0).repeat(2, 1)
    expected = np.asarray(Image.fromarray(pixels).resize((200, 150), Image.Resampling.LANCZOS), int)
    with open_orthomosaic(write_geotiff(tmp_path / "m.tif", pixels), DEFAULT_OPTIONS) as orthomosaic:
        orthomosaic.set_zoom(3)
        assert orthomosaic.size.tolist() == [1200, 900]
        orthomosaic.set_zoom(0.5)
        np.testing.assert_allclose(orthomosaic.read_window(np.array([0, 0, 200, 150]))[0], expected, atol=2)


@pytest.mark.parametrize("size", [(1, 1), (1, 3), (3, 1), (4, 1), (2, 2)])
def test_tiny_raster_is_read(tmp_path, size):
    rgb = RGB[: size[1], : size[0]]
    np.testing.assert_array_equal(read_whole_raster(write_geotiff(tmp_path / "m.tif", rgb)), rgb)


@pytest.mark.parametrize(
    "sidecars",
    [
        {"Field.tfw": WORLD_FILE, "Field.prj": UTM_WKT},
        {"FIELD.TFW": WORLD_FILE, "FIELD.PRJ": UTM_WKT},
        {"Field.tifw": WORLD_FILE, "Field.tif.prj": UTM_WKT},
        {"field.Wld": WORLD_FILE, "Field.tif.aux.xml": f"<PAMDataset><SRS>{UTM_WKT}</SRS></PAMDataset>"},
        {"Field.tif.wld": WORLD_FILE, "Field.prj": UTM_WKT},
        {"Field.tif.aux.xml": AUXILIARY_FILE},
        {"Field.TIF.AUX.XML": AUXILIARY_FILE},
    ],
    ids=" ".join,
)
def test_sidecars_georeference_a_tiff(tmp_path, sidecars):
    path = tmp_path / "Field.tif"
    tifffile.imwrite(path, RGB)
    assert not is_orthomosaic(path)
    for name, text in sidecars.items():
        (tmp_path / name).write_text(text)
    assert is_orthomosaic(path)
    with open_orthomosaic(path, DEFAULT_OPTIONS) as orthomosaic:
        corners = orthomosaic.georeference.transform_pixels(np.array([[0, 0], [200, 150]]), "EPSG:32632")
    np.testing.assert_allclose(corners, [[500_000, 5_538_630], [500_002, 5_538_628.5]], rtol=0, atol=1e-4)


def test_statistics_sidecar_is_no_georeference(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", RGB)
    (tmp_path / "a.tif.aux.xml").write_text('<PAMDataset><PAMRasterBand band="1"/></PAMDataset>')
    assert not is_orthomosaic(tmp_path / "a.tif")


@pytest.mark.parametrize("sidecars", [{"a.tfw": "0.01\n0\n"}, {"a.tfw": WORLD_FILE, "a.prj": "UTM"}])
def test_unreadable_sidecar_is_named(tmp_path, sidecars):
    tifffile.imwrite(tmp_path / "a.tif", RGB)
    for name, text in sidecars.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(UserError, match=r"a.tif cannot be read"):
        read_whole_raster(tmp_path / "a.tif")


@pytest.mark.parametrize(
    ("crs", "x", "y", "pixel_size"),
    [
        pytest.param("EPSG:4326", 500_000, 5_538_630, 0.01, id="UTM as degrees"),
        pytest.param("EPSG:4326", 10, 20, 0.01, id="local metres as degrees"),
        pytest.param("EPSG:4326", -42, 147, 1e-7, id="swapped degrees"),
        pytest.param("EPSG:32632", 9, 50, 1e-7, id="degrees as UTM"),
        pytest.param("EPSG:32632", 5_538_630, 500_000, 0.01, id="swapped UTM"),
        pytest.param("EPSG:32632", 1e12, 1e12, 0.01, id="out of range"),
    ],
)
def test_wrong_crs_is_a_user_error_that_names_the_file(tmp_path, crs, x, y, pixel_size):
    transform = rasterio.Affine(pixel_size, 0, x, 0, -pixel_size, y)
    with pytest.raises(UserError, match=r"m.tif has a wrong coordinate system"):
        read_whole_raster(write_geotiff(tmp_path / "m.tif", RGB, crs=crs, transform=transform))
