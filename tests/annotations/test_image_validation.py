import cv2
import numpy as np
import pytest

from agri_mm.annotations import image_validation
from agri_mm.annotations.image_validation import validate_images
from agri_mm.structures.source import DataSource

SOURCE = DataSource("data")


@pytest.fixture(autouse=True)
def use_empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path / "cache"))


def write_images(directory, max_values):
    paths = [directory / f"{index}.png" for index in range(len(max_values))]
    for index, (path, max_value) in enumerate(zip(paths, max_values, strict=True)):
        pixels = np.random.default_rng(index).integers(1, max_value, (30, 40 + index, 3), np.uint16)
        pixels[0, 0] = 60_000  # A hot pixel.
        cv2.imwrite(path, pixels)
    return paths


def test_hot_pixels_do_not_set_the_level_of_a_dataset(tmp_path):
    result = validate_images(write_images(tmp_path, [900, 900, 4000]), SOURCE)
    assert (result.source.white, result.errors) == (4095, [])


def test_image_of_another_range_is_an_error_unless_the_level_is_given(tmp_path):
    paths = write_images(tmp_path, [4000, 4000, 65000])
    [error] = validate_images(paths, SOURCE).errors
    assert "2.png" in error and "nearly white" in error and "0.png" not in error
    assert validate_images(paths, DataSource("data", white=65535)).errors == []


def test_bands_that_swap_ordinary_rgb_files_are_an_error(tmp_path):
    source = DataSource("data", bands=(3, 2, 1))
    soil = np.full((8, 8, 3), (140, 110, 80), np.uint8)
    cv2.imwrite(tmp_path / "rgb.png", soil[..., ::-1])
    cv2.imwrite(tmp_path / "bgr.png", soil)
    assert "Omit --bands" in validate_images([tmp_path / "rgb.png"], source).errors[0]
    assert validate_images([tmp_path / "bgr.png"], source).errors == []
    source_of_swapped_model = DataSource("data", bands=(3, 2, 1), default_bands=(3, 2, 1))
    assert validate_images([tmp_path / "rgb.png"], source_of_swapped_model).errors == []


def test_damage_anywhere_in_the_database_changes_nothing_and_is_repaired(tmp_path, monkeypatch):
    paths = write_images(tmp_path, [4000] * 4)
    expected = validate_images(paths, SOURCE)
    [cache_path] = (tmp_path / "cache/checks").iterdir()
    data = cache_path.read_bytes()
    rng = np.random.default_rng(0)
    offsets = [*range(0, len(data), 1024), *(data.index(bytes(path)) + len(bytes(path)) for path in paths)]
    for offset in offsets:
        cache_path.write_bytes(data[:offset] + rng.bytes(200) + data[offset + 200 :])
        assert validate_images(paths, SOURCE) == expected
        assert validate_images(paths, SOURCE) == expected
        with monkeypatch.context() as patch:
            patch.delattr(image_validation, "read_bands")
            assert validate_images(paths, SOURCE) == expected


def test_unusable_cache_directory_is_bypassed(tmp_path):
    (tmp_path / "cache").touch()
    assert validate_images(write_images(tmp_path, [4000]), SOURCE).sizes == [(40, 30)]
