import struct
import zlib

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image, ImageOps

from agri_mm.errors import UserError
from agri_mm.fileio.images import find_images, read_depth, read_image, read_image_size
from agri_mm.structures.image_options import ImageOptions

PIXELS = np.random.default_rng(0).integers(0, 256, (47, 33, 3), np.uint8)


def save_with_orientation(image, path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    image.save(path, exif=exif, lossless=True)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation_matches_pillow(tmp_path, suffix, orientation):
    path = tmp_path / f"image.{suffix}"
    save_with_orientation(Image.fromarray(PIXELS), path, orientation)
    expected = ImageOps.exif_transpose(Image.open(path))
    assert read_image_size(path) == expected.size == ((47, 33) if orientation > 4 else (33, 47))
    np.testing.assert_allclose(read_image(path), np.asarray(expected, int), atol=2 * (suffix == "jpg"))
    np.testing.assert_array_equal(read_image(path, bgr=True), read_image(path)[..., ::-1])


def test_orientation_applies_to_depth(tmp_path):
    save_with_orientation(
        Image.fromarray(np.array([[1000, 2000, 3000], [4000, 5000, 6000]], np.uint16)), tmp_path / "d.png", 6
    )
    assert read_depth(tmp_path / "d.png").tolist() == [[4000, 1000], [5000, 2000], [6000, 3000]]


@pytest.mark.parametrize("exif", [b"Exif\0\0invalid", b"Exif\0\0II*\0\xff\xff\xff\x7f"])
@pytest.mark.filterwarnings("ignore:.*EXIF")
def test_damaged_exif_leaves_the_image_as_stored(tmp_path, exif):
    # Four different quadrants, so that each of the seven other orientations gives other pixels.
    colours = np.array([[(220, 30, 30), (30, 220, 30)], [(30, 30, 220), (220, 220, 30)]], np.uint8)
    stored = colours.repeat(24, axis=0).repeat(16, axis=1)
    Image.fromarray(stored).save(tmp_path / "a.jpg", exif=exif, quality=100, subsampling=0)
    assert read_image_size(tmp_path / "a.jpg") == (32, 48)
    np.testing.assert_allclose(read_image(tmp_path / "a.jpg").astype(int), stored, atol=2)


@pytest.mark.parametrize("suffix", ["png", "tif", "bmp"])
@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P", "1"])
def test_every_mode_is_read_as_rgb_under_any_name(tmp_path, suffix, mode):
    if (mode, suffix) == ("LA", "bmp"):
        suffix = "png"
    image = Image.fromarray(PIXELS).convert(mode)
    path = tmp_path / f"Feld 3 – maïs 田.{suffix}"  # noqa: RUF001
    image.save(path)
    np.testing.assert_array_equal(read_image(path), image.convert("RGB"))


@pytest.mark.parametrize(("mode", "name"), [("L", "a.jpg"), ("CMYK", "a.jpg"), ("CMYK", "a.tif")])
def test_greyscale_and_cmyk_match_pillow(tmp_path, mode, name):
    Image.new("RGB", (16, 8), (200, 100, 30)).convert(mode).save(tmp_path / name, quality=None if "tif" in name else 99)
    expected = np.asarray(Image.open(tmp_path / name).convert("RGB"), int)
    np.testing.assert_allclose(read_image(tmp_path / name), expected, atol=2)


def test_the_content_decides_the_format(tmp_path):
    Image.fromarray(PIXELS).save(tmp_path / "a.jpg", "png")
    np.testing.assert_array_equal(read_image(tmp_path / "a.jpg"), PIXELS)


@pytest.mark.parametrize("suffix", ["tif", "png"])
def test_twelve_bits_in_sixteen_fill_the_range(tmp_path, suffix):
    path = tmp_path / f"twelve_bit.{suffix}"
    cv2.imwrite(path, np.array([[[0, 2048, 4095]]], np.uint16))  # Blue, green, red.
    assert read_image(path).tolist() == [[[255, 128, 0]]]
    assert read_image(path, ImageOptions(white=2048)).tolist() == [[[255, 255, 0]]]
    assert read_image(path, ImageOptions(white=65535)).tolist() == [[[16, 8, 0]]]


def test_reflectance_with_no_data_values(tmp_path):
    tifffile.imwrite(tmp_path / "r.tif", np.array([[0.2, 1.0, np.nan, -10000]], np.float32))
    assert read_image(tmp_path / "r.tif")[0, :, 0].tolist() == [51, 255, 0, 0]


@pytest.mark.parametrize("layout", ["contig", "separate", "pages"])
@pytest.mark.parametrize("band_count", [2, 4, 5])
def test_multispectral_needs_its_bands_named(tmp_path, layout, band_count):
    bands = np.random.default_rng(1).integers(0, 256, (band_count, 6, 7), np.uint8)
    path = tmp_path / "ms.tif"
    stored = bands.transpose(1, 2, 0) if layout == "contig" else bands
    planar = None if layout == "pages" else layout
    tifffile.imwrite(path, stored, photometric="minisblack", planarconfig=planar, compression="lzw", metadata=None)
    with pytest.raises(UserError, match=rf"ms.tif has {band_count} bands.*--bands"):
        read_image(path)
    np.testing.assert_array_equal(
        read_image(path, ImageOptions((band_count, 2, 1))), bands[[-1, 1, 0]].transpose(1, 2, 0)
    )
    with pytest.raises(UserError, match="no band 6"):
        read_image(path, ImageOptions((6, 2, 1)))


def test_a_fourth_band_is_alpha_only_if_the_file_says_so(tmp_path):
    four_bands = np.dstack([PIXELS, PIXELS[..., 0]])
    tifffile.imwrite(tmp_path / "alpha.tif", four_bands, photometric="rgb", extrasamples=["unassalpha"])
    tifffile.imwrite(tmp_path / "nir.tif", four_bands, photometric="rgb", extrasamples=["unspecified"])
    np.testing.assert_array_equal(read_image(tmp_path / "alpha.tif"), PIXELS)
    with pytest.raises(UserError, match="4 bands"):
        read_image(tmp_path / "nir.tif")


def test_bands_are_one_based():
    with pytest.raises(UserError, match="counted from 1"):
        ImageOptions((0, 1, 2))


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "bmp"])
@pytest.mark.parametrize("fraction", [0, 0.005, 0.5, 0.95])
def test_a_truncated_or_empty_file_is_named(tmp_path, suffix, fraction):
    path = tmp_path / f"truncated.{suffix}"
    Image.fromarray(PIXELS).save(path)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * fraction)])
    for min_size in (None, (4, 4)):
        with pytest.raises(UserError, match=rf"truncated.{suffix} is (truncated|an empty file)"):
            read_image(path, min_size=min_size)


def test_a_jpeg_whose_end_was_never_written_is_named(tmp_path):
    """An interrupted copy can leave a file of full length that ends in zeros."""
    path = tmp_path / "truncated.jpg"
    Image.fromarray(np.tile(PIXELS, (4, 4, 1))).save(path)
    data = path.read_bytes()
    path.write_bytes(data[: len(data) // 2].ljust(len(data), b"\0"))
    with pytest.raises(UserError, match="truncated"):
        read_image(path)
    path.write_bytes(data + b"a phone's motion clip")
    assert read_image(path).shape == (188, 132, 3)


def test_other_formats_and_missing_files_are_named(tmp_path):
    (tmp_path / "a.heic").write_bytes(b"\0\0\0\x18ftypheic")
    with pytest.raises(UserError, match=r"a.heic is not a JPEG.*Convert"):
        read_image(tmp_path / "a.heic")
    with pytest.raises(UserError, match=r"b.jpg cannot be opened"):
        read_image(tmp_path / "b.jpg")


def test_a_billion_pixels_are_rejected_from_the_header(tmp_path):
    path = tmp_path / "huge.png"
    Image.new("RGB", (1, 1)).save(path)
    data = bytearray(path.read_bytes())
    data[16:24] = struct.pack(">II", 40_000, 25_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    path.write_bytes(data)
    for read in (read_image_size, read_image, read_depth):
        with pytest.raises(UserError, match=r"40,000 x 25,000.*limit is 500,000,000"):
            read(path)


@pytest.mark.parametrize(("min_size", "shape"), [((40, 80), (80, 40)), ((41, 80), (160, 80)), ((300, 9), (640, 320))])
def test_a_reduced_jpeg_is_never_smaller_than_at_least(tmp_path, min_size, shape):
    save_with_orientation(Image.new("RGB", (640, 320), (200, 100, 30)), tmp_path / "a.jpg", 6)
    pixels = read_image(tmp_path / "a.jpg", min_size=min_size)
    assert pixels.shape[:2] == shape
    np.testing.assert_allclose(pixels[0, 0].astype(int), (200, 100, 30), atol=2)


def test_depth_keeps_its_values(tmp_path):
    depth = np.array([[0, 1234.5], [np.nan, 60000]], np.float32)
    np.save(tmp_path / "d.npy", depth[None])
    tifffile.imwrite(tmp_path / "d.tif", depth)
    for name in ("d.npy", "d.tif"):
        np.testing.assert_array_equal(read_depth(tmp_path / name), depth)


def test_coloured_or_pickled_depth_is_rejected(tmp_path):
    Image.fromarray(PIXELS).save(tmp_path / "d.png")
    np.save(tmp_path / "d.npy", np.array([{}]), allow_pickle=True)
    with pytest.raises(UserError, match="not depth"):
        read_depth(tmp_path / "d.png")
    with pytest.raises(UserError, match=r"d\.npy"):
        read_depth(tmp_path / "d.npy")


def test_find_images_skips_other_files_and_symlink_cycles(tmp_path):
    for name in ("b.JPG", "sub/a.png", "notes.txt", "._b.JPG", "__MACOSX/c.jpg", ".thumbs/d.jpg"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "sub/loop").symlink_to(tmp_path)
    assert find_images([tmp_path, tmp_path / "b.JPG"]) == [tmp_path / "b.JPG", tmp_path / "sub/a.png"]
    with pytest.raises(UserError, match="nowhere does not exist"):
        find_images([tmp_path / "nowhere"])


@pytest.mark.filterwarnings("error")
def test_jpeg_below_the_pixel_limit_is_accepted(tmp_path):
    Image.new("RGB", (16, 8)).save(tmp_path / "a.jpg")
    content = (tmp_path / "a.jpg").read_bytes()
    size_offset = content.index(b"\xff\xc0") + 5
    stated_size = (15_000).to_bytes(2) + (20_000).to_bytes(2)
    (tmp_path / "a.jpg").write_bytes(content[:size_offset] + stated_size + content[size_offset + 4 :])
    assert read_image_size(tmp_path / "a.jpg") == (20_000, 15_000)
