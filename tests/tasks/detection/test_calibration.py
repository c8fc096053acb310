import math

import cv2
import numpy as np
import pytest
import rasterio
from PIL import ExifTags, Image

from agri_mm.apis.predict import load_model
from agri_mm.apis.train import train
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.structures.source import DataSource
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.detection.calibration import measure_training_scale


def build_dataset(paths, sizes, box_side=10):
    instances = Instances(boxes=np.array([[0, 0, box_side, box_side]], np.float32), labels=np.zeros(1, int))
    records = [
        ImageRecord(name=path.name, path=path, size=size, group=path.name, instances=instances)
        for path, size in zip(paths, sizes, strict=True)
    ]
    return DatasetIndex(records=records, label_names=("crop",), source=DataSource(""), format="COCO", listed_count=1)


def test_object_side_is_measured_in_the_median_image(tmp_path):
    sizes = [(400, 200), (100, 50), (200, 100), (100, 50), (400, 200)]
    scale = measure_training_scale(build_dataset([tmp_path / "a.png"] * 5, sizes), resolution=None)
    assert (scale.image_size, scale.max_pixel_count, scale.resolution) == ((200, 100), 80_000, None)
    assert (scale.min_pixel_count, scale.texture_levels) == (5000, None)
    assert scale.object_side == pytest.approx(10)  # The sides there are 5, 20, 10, 20 and 5.


@pytest.mark.parametrize(("resolutions", "expected"), [((0.003, 0.0031, 0.0032), 0.0031), ((0.003, 0.003, 0.01), None)])
def test_resolution_comes_from_geotiffs_that_agree(tmp_path, resolutions, expected):
    paths = [tmp_path / f"{index}.tif" for index in range(3)]
    for path, resolution in zip(paths, resolutions, strict=True):
        transform = rasterio.Affine(resolution, 0, 500_000, 0, -resolution, 5_000_000)
        with rasterio.open(path, "w", "GTiff", 8, 8, 3, "EPSG:32632", transform, "uint8") as file:
            file.write(np.ones((3, 8, 8), np.uint8))
    assert measure_training_scale(build_dataset(paths, [(8, 8)] * 3), None).resolution == pytest.approx(expected)


# A 24 mm lens at 10 m sees 10 * 36 / 24 = 15 m across a 3:2 frame, which is 0.05 m in each of 300 pixels.
@pytest.mark.parametrize(
    ("size", "pitch", "expected"), [((300, 200), -90, 0.05), ((200, 200), -90, None), ((300, 200), -45, None)]
)
def test_resolution_comes_from_an_uncropped_downward_drone_image(tmp_path, size, pitch, expected):
    exif = Image.Exif()
    tags = ExifTags.Base
    exif.get_ifd(ExifTags.IFD.Exif).update(
        {tags.FocalLengthIn35mmFilm: 24, tags.ExifImageWidth: 6000, tags.ExifImageHeight: 4000}
    )
    xmp = f'<x drone-dji:RelativeAltitude="+10.00" drone-dji:GimbalPitchDegree="{pitch}"/>'.encode()
    Image.new("RGB", size).save(tmp_path / "a.jpg", exif=exif, xmp=xmp)
    dataset = build_dataset([tmp_path / "a.jpg"], [size])
    assert measure_training_scale(dataset, None).resolution == pytest.approx(expected)


def test_model_stores_its_scale_and_the_given_resolution(tiny_config, field, tmp_path):
    train(
        tiny_config, field, work_dir=tmp_path, resolution=0.004, cfg_options={"train_cfg.max_epochs": 0}, report=False
    )
    stored = load_model(tmp_path).metadata.training_scale
    assert 0 < ModelBundle.read(tmp_path).training_brightness == stored["brightness"]
    assert (stored["image_size"], stored["max_pixels"], stored["resolution"]) == ([96, 64], math.prod((96, 64)), 0.004)


def test_aspect_ratios_and_brightness_are_measured(tmp_path):
    paths = [tmp_path / f"{index}.png" for index in range(3)]
    sizes = [(30, 20), (20, 40), (40, 20)]
    for path, size, value in zip(paths, sizes, [51, 255, 255], strict=True):
        cv2.imwrite(path, np.full((*size[::-1], 3), value, np.uint8))
    scale = measure_training_scale(build_dataset(paths, sizes), resolution=None)
    assert (scale.aspect_ratio_range, scale.brightness) == ([0.5, 2], 1)
