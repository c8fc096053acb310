"""Counts on mosaics and large JPEGs at several scales: python benchmarks/scale.py MODEL DATA

Validation images of the usual size are paved into a grid, which is resized. Each count is given as a fraction of the
count on the same images one by one. MODEL is anything that `predict` takes, trained on DATA.

With --group, one grid is paved for each of several groups, such as videos of plants of one age, and is not resized.
With --speed, a directory of images that are enlarged to that size is timed against decoding it.
"""

import argparse
import contextlib
import csv
import io
import re
from collections import Counter, defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import timeit

import cv2
import numpy as np
import rasterio

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.apis.predict import load_model, predict
from agri_mm.errors import UserError
from agri_mm.fileio.images import read_image
from agri_mm.structures.boxes import compute_areas
from agri_mm.structures.source import DataSource

RESOLUTION = 0.002  # Metres per pixel that the images are taken to have.


def select_images(data: str, split: str, side: int, seed: int) -> list[np.ndarray]:
    records = [record for record in read_detection_dataset(DataSource(data)).records if record.split == split]
    usual_size = Counter(record.size for record in records).most_common(1)[0][0]
    paths = [record.path for record in records if record.size == usual_size]
    return [read_image(paths[index]) for index in np.random.default_rng(seed).choice(len(paths), side**2, False)]


def write_inputs(directory: Path, pixels: np.ndarray, scale: float) -> None:
    pixels = cv2.resize(
        pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    )
    cv2.imwrite(str(directory / "field.jpg"), pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 95])
    transform = rasterio.Affine(RESOLUTION / scale, 0, 500_000, 0, -RESOLUTION / scale, 5_000_000)
    profile = dict(width=pixels.shape[1], height=pixels.shape[0], count=3, dtype="uint8", tiled=True)
    with rasterio.open(directory / "field.tif", "w", "GTiff", crs="EPSG:32632", transform=transform, **profile) as file:
        file.write(pixels.transpose(2, 0, 1))


def count_instances(model: str, path: Path, **options: float) -> int | None:
    """Return None if the input is refused."""
    with TemporaryDirectory() as output_directory, contextlib.redirect_stdout(io.StringIO()):
        try:
            if predict(model, path, output_directory, pictures=False, **options):
                return None
        except UserError:
            return None
        with Path(output_directory, "predictions.csv").open() as file:
            return len(list(csv.DictReader(file)))


def print_counts_by_group(model: str, data: str, split: str, pattern: str, side: int) -> None:
    records_by_group = defaultdict(list)
    for record in read_detection_dataset(DataSource(data)).records:
        if record.split == split:
            records_by_group[re.findall(pattern, record.path.name)[0]].append(record)
    groups = [records for records in records_by_group.values() if len(records) >= side**2]
    box_sides = [
        np.median(np.sqrt(np.concatenate([compute_areas(record.get_instances().boxes) for record in records])))
        for records in groups
    ]
    untiled_model = load_model(model, tile=0)
    print("| Median box side | Count ratio |\n|---|---|")
    for index in np.argsort(box_sides)[np.linspace(0, len(groups) - 1, 5).astype(int)]:
        images = [read_image(record.path) for record in groups[index][:: len(groups[index]) // side**2][: side**2]]
        with contextlib.redirect_stdout(io.StringIO()):
            ratio = len(load_model(model)(pave_images(images, side))[0]) / sum(map(len, untiled_model(images)))
        print(f"| {box_sides[index]:.0f} | {ratio:.2f} |", flush=True)


def print_speed(model: str, images: list[np.ndarray], size: tuple[int, int]) -> None:
    """Print the seconds of `predict`, by default and with `--tile 0`, and of decoding on two threads."""
    with TemporaryDirectory() as directory:
        paths = [f"{directory}/{index:03}.jpg" for index in range(len(images))]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda path, image: cv2.imwrite(path, cv2.resize(image, size)[..., ::-1]), paths, images))
            decoding = timeit(lambda: deque(pool.map(cv2.imread, paths), maxlen=0), number=1)
        default = timeit(lambda: count_instances(model, Path(directory)), number=1)
        untiled = timeit(lambda: count_instances(model, Path(directory), tile=0), number=1)
    print(f"{len(images)} images of {size}: {default:.1f} s, --tile 0 {untiled:.1f} s, decoding {decoding:.1f} s")


def pave_images(images: list[np.ndarray], side: int) -> np.ndarray:
    return np.vstack([np.hstack(images[row * side : (row + 1) * side]) for row in range(side)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("data")
    parser.add_argument("--split", default="val")
    parser.add_argument("--side", type=int, default=8, help="images along each side of the grid")
    parser.add_argument("--scales", type=float, nargs="+", default=[0.125, 0.25, 0.6, 1, 1.5, 3])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--group", metavar="PATTERN", help="captures the group in a file name")
    parser.add_argument("--speed", type=int, nargs=2, metavar=("WIDTH", "HEIGHT"))
    args = parser.parse_args()
    if args.group:
        return print_counts_by_group(args.model, args.data, args.split, args.group, args.side)
    images = select_images(args.data, args.split, args.side, args.seed)
    if args.speed:
        return print_speed(args.model, images, tuple(args.speed))
    expected_count = sum(map(len, load_model(args.model, tile=0)(images)))
    pixels = pave_images(images, args.side)
    print(f"{expected_count} instances in {len(images)} images")
    print("| Scale | GeoTIFF | JPEG | GeoTIFF with --resolution |\n|---|---|---|---|")
    for scale in args.scales:
        with TemporaryDirectory() as name:
            directory = Path(name)
            write_inputs(directory, pixels, scale)
            counts = [
                count_instances(args.model, directory / "field.tif"),
                count_instances(args.model, directory / "field.jpg"),
                count_instances(args.model, directory / "field.tif", resolution=RESOLUTION),
            ]
        cells = ["refused" if count is None else f"{count / expected_count:.2f}" for count in counts]
        print(f"| {scale:g} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
