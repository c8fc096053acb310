import cv2
import numpy as np
import pytest
import tifffile

from agri_mm.errors import UserError
from agri_mm.fileio import images
from agri_mm.fileio.images import read_image, resolve_image_options
from agri_mm.fileio.white_level import choose_white_level, convert_to_uint8, measure_brightness
from agri_mm.inference.options import PredictOptions
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.source import DataSource

RGB = np.random.default_rng(0).integers(20, 200, (40, 50, 3), np.uint8)


def encode_pixels(rgb, white):
    return (rgb / 255).astype(np.float32) if white == 1 else (rgb * (white / 255)).round().astype(np.uint16)


def write_image(path, white, rgb=RGB):
    assert cv2.imwrite(path, encode_pixels(rgb, white)[..., ::-1])
    return path


@pytest.mark.parametrize("white", [1, 255, 1023, 4095, 16383, 65535])
def test_outliers_and_borders_do_not_set_the_level(white):
    rng = np.random.default_rng(white)
    for _ in range(20):
        pixels = encode_pixels(rng.integers(10, rng.integers(135, 256), (5000, 3)), white)
        outlier_count = rng.integers(1, 30)
        pixels[:outlier_count] = rng.uniform(2, 100) if white == 1 else rng.integers(white, 65536)
        border_values = [0, np.nan, -9999, np.finfo(np.float32).max] if white == 1 else [0, 65535]
        border = np.full((rng.integers(20_000), 3), rng.choice(border_values), pixels.dtype)
        brightness = measure_brightness(np.concatenate([pixels[: 5000 - outlier_count], border]))
        assert choose_white_level([brightness]) == white


def test_large_glint_in_reflectance_does_not_set_the_level():
    pixels = encode_pixels(RGB, 1)
    pixels[:3] = 2.3
    assert choose_white_level([measure_brightness(pixels)]) == 1


def test_sparse_bright_instances_do_not_leave_the_soil_white():
    pixels = np.full((1000, 3), 1000, np.uint16)
    pixels[:5] = 3000
    soil, instance = convert_to_uint8(pixels, choose_white_level([measure_brightness(pixels)]))[[5, 0], 0]
    assert (soil, instance) == (170, 255)


@pytest.mark.parametrize("gain", [np.uint16(100), np.uint16(6), np.float32(0.001)])
def test_dim_values_are_stretched_to_the_brightness_of_8_bits(gain):
    pixels = RGB * gain
    white = choose_white_level([measure_brightness(pixels)])
    np.testing.assert_allclose(convert_to_uint8(pixels, white), RGB, atol=6)
    assert choose_white_level([measure_brightness(pixels)], default_white=white) == white


def test_stretched_level_of_a_model_does_not_clip_a_brighter_input():
    assert choose_white_level([3500], default_white=2000) == 4095


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_images_of_one_input_share_a_printed_level(tmp_path, capsys, suffix):
    paths = [write_image(tmp_path / f"dark.{suffix}", 4095, RGB // 5), write_image(tmp_path / f"bright.{suffix}", 4095)]
    options = resolve_image_options([*paths, tmp_path / "missing.tif"], ImageOptions())
    assert "2 images of more than 8 bits: 0 to 4095" in capsys.readouterr().err
    np.testing.assert_array_equal(read_image(paths[0], options), RGB // 5)
    np.testing.assert_array_equal(read_image(paths[1], options), RGB)


def test_8_bit_images_are_not_decoded_for_a_level(tmp_path, monkeypatch, capsys):
    paths = [tmp_path / f"a.{suffix}" for suffix in ("jpg", "png", "tif")]
    for path in paths:
        cv2.imwrite(path, RGB)
    monkeypatch.delattr(images, "read_bands")
    assert resolve_image_options(paths, ImageOptions()) == ImageOptions()
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(("stored", "actual"), [(4095, 65535), (4095, 16383), (4095, 1), (65535, 4095), (1, 4095)])
def test_stored_level_that_does_not_fit_is_replaced_or_refused(tmp_path, capsys, stored, actual):
    path = tmp_path / "a.tif"
    tifffile.imwrite(path, encode_pixels(RGB, actual), photometric="rgb")
    options = ImageOptions(default_white=stored)
    with pytest.raises(UserError, match=rf"a.tif .* nearly {'white' if actual > stored else 'black'}.*--white"):
        read_image(path, options)
    np.testing.assert_array_equal(read_image(path, resolve_image_options([path], options)), RGB)
    assert f"The model's white level, {stored}, does not fit" in capsys.readouterr().err


def test_stored_level_is_kept_for_dark_images_and_a_given_level_always(tmp_path):
    path = write_image(tmp_path / "dark.png", 4095, RGB // 5)
    assert resolve_image_options([path], ImageOptions(default_white=4095)).default_white == 4095
    assert read_image(path, resolve_image_options([path], ImageOptions(white=1, default_white=4095))).min() == 255


def test_one_image_of_another_range_is_named_and_leaves_the_others_right(tmp_path):
    paths = [write_image(tmp_path / f"{index}.png", white) for index, white in enumerate([4095, 4095, 65535])]
    options = resolve_image_options(paths, ImageOptions())
    np.testing.assert_array_equal(read_image(paths[0], options), RGB)
    with pytest.raises(UserError, match=r"2.png .* nearly white"):
        read_image(paths[2], options)


@pytest.mark.parametrize("white", [0, -1, np.nan])
@pytest.mark.parametrize("build_options", [ImageOptions, PredictOptions, lambda white: DataSource("data", white=white)])
def test_level_must_be_positive(build_options, white):
    with pytest.raises(UserError, match="--white must be above 0"):
        build_options(white=white)
