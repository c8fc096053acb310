from itertools import permutations

import numpy as np
import pytest
from PIL import Image

from agri_mm.errors import UserError
from agri_mm.fileio.images import read_image
from agri_mm.geo.raster import open_orthomosaic
from agri_mm.structures.image_options import ImageOptions

rasterio = pytest.importorskip("rasterio")
pytestmark = pytest.mark.filterwarnings("ignore:Dataset has no geotransform")

# Soil: more red than blue.
RGB = (np.random.default_rng(0).integers(0, 20, (12, 16, 3)) + np.array([140, 110, 80])).astype(np.uint8)
BGR_AND_TWO_MORE = np.dstack([RGB[..., ::-1], RGB[..., :2] // 2])
STORED_BGR = ImageOptions(default_bands=(3, 2, 1))


def write_tiff(path, pixels, tags=None, descriptions=None, photometric="minisblack"):
    height, width, count = pixels.shape
    with rasterio.open(path, "w", "GTiff", width, height, count, dtype="uint8", photometric=photometric) as file:
        if tags:
            file.colorinterp = [rasterio.enums.ColorInterp[tag] for tag in tags]
        if descriptions:
            file.descriptions = descriptions
        file.write(pixels.transpose(2, 0, 1))
    return path


def read_orthomosaic(path, options):
    with open_orthomosaic(path, options) as orthomosaic:
        orthomosaic.fit_white_level()
        return orthomosaic.read_window(np.array([0, 0, *orthomosaic.size]))[0]


@pytest.fixture(params=[read_image, read_orthomosaic])
def read_pixels(request):
    return request.param


@pytest.mark.parametrize("options", [ImageOptions(), STORED_BGR])
@pytest.mark.parametrize("kind", ["tags", "descriptions"])
def test_file_says_which_band_is_which(tmp_path, read_pixels, kind, options):
    for order in permutations(range(3)):
        names = [("red", "green", "blue")[index] for index in order]
        path = write_tiff(tmp_path / "a.tif", RGB[..., order], **{kind: names})
        np.testing.assert_array_equal(read_pixels(path, options), RGB)


@pytest.mark.parametrize(
    "descriptions",
    [
        ["Blue", "Green", "Red", "Red edge", "NIR"],
        ["B", "G", "R", "RE", "N"],
        ["blue_475", "2: green", "Red (668 nm)", "RedEdge", "near infra-red"],
    ],
)
def test_descriptions_outrank_the_default_rgb_tag(tmp_path, read_pixels, descriptions):
    path = write_tiff(tmp_path / "a.tif", BGR_AND_TWO_MORE, descriptions=descriptions, photometric="rgb")
    np.testing.assert_array_equal(read_pixels(path, ImageOptions()), RGB)


@pytest.mark.parametrize("default_bands", [(3, 2, 1), (6, 4, 2)])
@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "bmp"])
def test_stored_bands_leave_an_rgb_file_alone_and_given_bands_are_obeyed(tmp_path, suffix, default_bands):
    path = tmp_path / f"a.{suffix}"
    Image.fromarray(RGB).save(path)
    expected = read_image(path)
    np.testing.assert_array_equal(read_image(path, ImageOptions(default_bands=default_bands)), expected)
    np.testing.assert_array_equal(read_image(path, STORED_BGR, bgr=True), expected[..., ::-1])
    given = ImageOptions((3, 2, 1), default_bands=default_bands)
    np.testing.assert_array_equal(read_image(path, given), expected[..., ::-1])


@pytest.mark.parametrize(("band_count", "photometric"), [(3, "minisblack"), (5, "minisblack"), (5, "rgb")])
def test_stored_bands_apply_to_files_without_reliable_tags(tmp_path, read_pixels, band_count, photometric):
    path = write_tiff(tmp_path / "a.tif", BGR_AND_TWO_MORE[..., :band_count], photometric=photometric)
    np.testing.assert_array_equal(read_pixels(path, STORED_BGR), RGB)


@pytest.mark.parametrize("pixels", [RGB[..., ::-1], np.dstack([RGB, RGB[..., :2]])], ids=["wrong tag", "other camera"])
def test_disputed_order_that_comes_out_blue_is_refused(tmp_path, read_pixels, pixels):
    path = write_tiff(tmp_path / "a.tif", pixels, photometric="rgb")
    with pytest.raises(UserError, match=r"a.tif disagree on red and blue.*Pass --bands"):
        read_pixels(path, STORED_BGR)


def test_untagged_file_that_the_stored_order_turns_blue_is_refused(tmp_path, read_pixels):
    with pytest.raises(UserError, match=r"mostly blue.*Pass --bands 1 2 3"):
        read_pixels(write_tiff(tmp_path / "a.tif", RGB), STORED_BGR)


def test_stored_false_colours_on_a_tagged_stack_are_ambiguous(tmp_path, read_pixels):
    path = write_tiff(tmp_path / "a.tif", BGR_AND_TWO_MORE, descriptions=["blue", "green", "red", "edge", "nir"])
    with pytest.raises(UserError, match=r"names bands 3 2 1 .* --bands 5 3 2"):
        read_pixels(path, ImageOptions(default_bands=(5, 3, 2)))
