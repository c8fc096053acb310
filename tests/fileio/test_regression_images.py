from unittest.mock import Mock

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from agri_mm.datasets.transforms.views import LoadPhoto, RandomFlipViews, RandomShiftScaleRotate
from agri_mm.errors import UserError
from agri_mm.fileio import regression_images
from agri_mm.fileio.sensor_depth import find_depth_maps, resize_depth, scale_depth
from agri_mm.fileio.tables import read_table


def generate_texture(height, width, seed=0):
    return np.random.default_rng(seed).integers(1, 256, (height, width, 3), dtype=np.uint8)


def save_image(path, pixels, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, **options)
    return str(path)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    seed=st.integers(0, 2**32 - 1),
    height=st.integers(3, 40),
    extra_width=st.sampled_from([0, 7]),
    views=st.integers(1, 3),
)
def test_depth_and_every_view_follow_the_same_augmentation(seed, height, extra_width, views):
    img = np.tile(generate_texture(height, height + extra_width, seed), (1, views, 1))
    results = dict(img=img, depth=img[..., 1] / np.float32(255), views=views)
    np.random.seed(seed)
    for transform in (RandomFlipViews(0.5, 0.5, 0 if extra_width else 0.5), RandomShiftScaleRotate(prob=1)):
        results = transform(results)
    assert results["img"].shape == img.shape and not np.array_equal(results["img"], img)
    np.testing.assert_allclose(255 * results["depth"], results["img"][..., 1], atol=1)
    assert all(
        np.array_equal(view, results["img"][:, : height + extra_width]) for view in np.hsplit(results["img"], views)
    )


def test_three_flips_give_all_eight_symmetries_of_a_square():
    np.random.seed(0)
    img = generate_texture(4, 4)
    flip = RandomFlipViews(0.5, 0.5, 0.5)
    expected = {np.rot90(image, rotation_count).tobytes() for image in (img, img[::-1]) for rotation_count in range(4)}
    assert {flip(dict(img=img))["img"].tobytes() for _ in range(100)} == expected


def test_an_image_is_decoded_once_until_its_content_changes(tmp_path, monkeypatch):
    load_image_input = Mock(wraps=regression_images.load_image_input)
    monkeypatch.setattr(regression_images, "load_image_input", load_image_input)
    for seed in (101, 102):
        path = save_image(tmp_path / "a.png", rgb := generate_texture(16, 32, seed))
        for _ in range(3):
            img = LoadPhoto(size=(8, 8), views=2)(dict(img_path=path))["img"]
        halves = [cv2.resize(half, (8, 8), interpolation=cv2.INTER_AREA) for half in np.hsplit(rgb, 2)]
        assert np.array_equal(img[..., ::-1], np.hstack(halves))
    assert load_image_input.call_count == 2


def test_a_rotated_image_is_restored_with_its_depth_and_an_unusual_aspect_warns(tmp_path):
    load = LoadPhoto(size=(16, 8), aspects=(2, 2), depth=dict(kind="sensor", range=(0, 255)))

    def load_sample(name, rgb):
        return load(
            dict(
                img_path=save_image(tmp_path / f"{name}.png", rgb),
                depth_path=save_image(tmp_path / f"{name}_d.png", rgb[..., 0]),
            )
        )

    rgb = generate_texture(16, 32)
    original = load_sample("original", rgb)
    rotated = load_sample("rotated", np.rot90(rgb, -1))
    square = load_sample("square", rgb[:, :16])
    assert np.array_equal(rotated["img"], original["img"]) and np.allclose(rotated["depth"], original["depth"])
    assert original["notes"] == []
    assert [warning[:6] for warning in rotated["notes"]] == ["turned"]
    assert [warning[:19] for warning in square["notes"]] == ["its shape (16 x 16)"]


def test_aspect_range_uses_the_majority_orientation():
    assert regression_images.fit_aspect_range([(40, 20), (30, 20), (10, 30)]) == (1.5, 3)
    assert regression_images.fit_aspect_range([(20, 40), (20, 40), (40, 10)]) == (0.25, 0.5)


def test_invalid_pixels_are_excluded_from_averages_and_distinct_from_valid_depth():
    depth = np.array([[1000, np.nan, np.nan, np.nan], [2000, np.nan, np.nan, np.nan]], np.float32)
    assert scale_depth(resize_depth(depth, (2, 1)), 1000, 2000).tolist() == [[pytest.approx(0.6), 0]]
    assert scale_depth(np.array([1.0]), 1000, 2000) > 0


def test_sensor_depth_is_the_same_from_png_tiff_and_npy_and_keeps_its_scale(tmp_path):
    image_path = save_image(tmp_path / "a.png", generate_texture(8, 8))
    load = LoadPhoto(size=(8, 8), depth=dict(kind="sensor", range=(1e3, 2e3)))
    millimetres = np.full((8, 8), 1250, np.uint16)
    millimetres[0, 0] = 0
    np.save(tmp_path / "d.npy", np.where(millimetres, millimetres, np.nan))
    for path in (
        save_image(tmp_path / "d.png", millimetres),
        save_image(tmp_path / "d.tif", millimetres),
        tmp_path / "d.npy",
    ):
        results = load(dict(img_path=image_path, depth_path=path))
        assert results["depth"][0, :2] == pytest.approx([0, 0.4]) and not results["notes"]
    np.save(tmp_path / "metres.npy", millimetres / 1000)
    assert (
        "outside the training range" in load(dict(img_path=image_path, depth_path=tmp_path / "metres.npy"))["notes"][0]
    )


def test_depth_must_fit_the_upright_image(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    info = dict(img_path=save_image(tmp_path / "a.jpg", generate_texture(8, 16), exif=exif))
    load = LoadPhoto(size=(8, 8), depth=dict(kind="sensor"))
    with pytest.raises(UserError, match=r"16 x 8, but its image a.jpg is 8 x 16 when upright"):
        load(dict(info, depth_path=save_image(tmp_path / "d.png", np.ones((8, 16), np.uint16))))
    with pytest.raises(UserError, match="holds no depth"):
        load(dict(info, depth_path=save_image(tmp_path / "d.png", np.zeros((16, 8), np.uint16))))


def test_depth_maps_are_found_by_location_but_never_shared(tmp_path):
    image_paths = [tmp_path / "rgb" / f"{name}.jpg" for name in "abcd"]
    depth_paths = [tmp_path / "rgb/a_depth.png", tmp_path / "rgb/depth/b.tif", tmp_path / "depth/c.png"]
    for path in depth_paths:
        save_image(path, generate_texture(2, 2))
    (tmp_path / "t.csv").write_text("image,depth\na,3\nb,4\nc,3\nd,5\n")
    assert find_depth_maps(image_paths, read_table(tmp_path / "t.csv")) == [*depth_paths, None]
    with pytest.raises(UserError, match="could be the depth of"):
        find_depth_maps([image_paths[2], tmp_path / "other" / "c.jpg"])
