"""Count plants on a generated flight over real images: python benchmarks/flight.py MODEL IMAGES

Images of one size are paved into a field, which a simulated drone photographs with 70% and 60% overlap. Its
tags are wrong by normal errors. The flight's count is compared with that of the same field as one orthomosaic.
"""

import argparse
import csv
import io
import json
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import pyproj
import rasterio
from PIL import ExifTags, Image

from agri_mm.apis.predict import predict
from agri_mm.fileio.images import find_images, read_image

GRID_SIDE = 5
IMAGE_SIZE = np.array([900, 600])
PIXEL_SIZE = 0.02
HEIGHT = 12  # Metres. A 24 mm lens then sees 18 x 12 m.
CRS = "EPSG:32632"
ORIGIN = np.array([500_000, 5_500_000])
# Standard deviations of the position in metres, the yaw in degrees, and the height as a fraction.
TAG_ERRORS = {"exact": [0, 0, 0, 0], "noisy": [1, 1, 2, 0.02]}


def pave_field(image_directory: Path) -> np.ndarray:
    paths = find_images([image_directory])
    images = [read_image(paths[index]) for index in np.linspace(0, len(paths) - 1, GRID_SIDE**2).astype(int)]
    return np.vstack([np.hstack(images[start : start + GRID_SIDE]) for start in range(0, len(images), GRID_SIDE)])


def write_flight(directory: Path, field: np.ndarray, deviations: list[float]) -> dict[str, np.ndarray]:
    """Write the images, and return each one's true matrix from the field's pixels to its own."""
    matrices = {}
    rng = np.random.default_rng(0)
    to_degrees = pyproj.Transformer.from_crs(CRS, "EPSG:4326", always_xy=True)
    xs = np.arange(0.3 * IMAGE_SIZE[0], field.shape[1], 0.4 * IMAGE_SIZE[0])
    ys = np.arange(0.3 * IMAGE_SIZE[1], field.shape[0], 0.3 * IMAGE_SIZE[1])
    directory.mkdir()
    for index, ((line, x), y) in enumerate(product(enumerate(xs), ys)):
        yaw = 180 * (line % 2) + rng.normal(0, 3)
        matrix = cv2.getRotationMatrix2D((x - 0.5, y - 0.5), yaw, 1)
        matrix[:, 2] += IMAGE_SIZE / 2 - [x, y]
        image = cv2.warpAffine(field, matrix, IMAGE_SIZE.tolist(), flags=cv2.INTER_CUBIC, borderValue=(110, 90, 70))
        errors = rng.normal(0, deviations)
        position = to_degrees.transform(*ORIGIN + np.array([x, -y]) * PIXEL_SIZE + errors[:2])
        longitude, latitude = ((int(degrees), 0, degrees % 1 * 3600) for degrees in position)
        exif = Image.Exif()
        exif.get_ifd(ExifTags.IFD.GPSInfo).update({1: "N", 2: latitude, 3: "E", 4: longitude})
        tags = ExifTags.Base
        settings = {tags.FocalLengthIn35mmFilm: 24, tags.ExifImageWidth: 6000, tags.ExifImageHeight: 4000}
        exif.get_ifd(ExifTags.IFD.Exif).update(settings)
        pose = dict(RelativeAltitude=HEIGHT * (1 + errors[3]), GimbalYawDegree=yaw + errors[2], GimbalPitchDegree=-90)
        xmp = " ".join(f'drone-dji:{name}="{value:+.2f}"' for name, value in pose.items())
        Image.fromarray(image).save(directory / f"{index:03}.jpg", exif=exif, xmp=f"<x {xmp}/>".encode(), quality=95)
        matrices[f"{index:03}.jpg"] = matrix
    return matrices


def count_per_view(table_path: Path, matrices: dict[str, np.ndarray]) -> float:
    """Return the mean count over the views: each detection, divided by the number of images that show its location."""
    total = 0.0
    with table_path.open(newline="") as file:
        for row in csv.DictReader(file):
            centre = [(float(row[f"{axis}0"]) + float(row[f"{axis}1"])) / 2 for axis in "xy"]
            location = cv2.invertAffineTransform(matrices[row["image"]]) @ [*centre, 1]
            pixels = np.array(list(matrices.values())) @ [*location, 1]
            total += 1 / ((pixels >= 0) & (pixels <= IMAGE_SIZE)).all(axis=1).sum()
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", type=Path)
    parser.add_argument("images", type=Path)
    args = parser.parse_args()
    field = pave_field(args.images)
    with TemporaryDirectory() as name:
        directory = Path(name)
        transform = rasterio.Affine(PIXEL_SIZE, 0, ORIGIN[0], 0, -PIXEL_SIZE, ORIGIN[1])
        with rasterio.open(
            directory / "m.tif", "w", "GTiff", *field.shape[1::-1], 3, CRS, transform, "uint8"
        ) as raster:
            raster.write(field.transpose(2, 0, 1))
        predict(args.model, directory / "m.tif", directory / "out", scale=1, pictures=False)
        for label, deviations in TAG_ERRORS.items():
            matrices = write_flight(directory / label, field, deviations)
            with redirect_stdout(io.StringIO()):
                predict(args.model, directory / label, directory / "out", scale=1, pictures=False)
            print(f"{label} tags:", json.loads((directory / "out/maps/flight/flight.json").read_text()))
            print(f"Mean count per view: {count_per_view(directory / 'out/predictions.csv', matrices):.0f}")


if __name__ == "__main__":
    main()
