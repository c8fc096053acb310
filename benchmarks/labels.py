"""CPU time and peak memory of reading labels, and of the search for near-duplicate images, at two dataset sizes.

    python benchmarks/labels.py [--images 100000] [--only coco yolo voc cropandweed duplicates] [--jpegs DIRECTORY]

The data are generated: ten boxes on each tiny image. Each figure comes from a fresh process and excludes its imports.
"""

import argparse
import json
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.duplicates import THUMBNAIL_SHAPE, find_duplicate_pairs
from agri_mm.fileio.images import find_images, read_image
from agri_mm.structures.source import DataSource

BENCHMARK_NAMES = ("coco", "yolo", "voc", "cropandweed", "duplicates")
BOXES_PER_IMAGE = 10
IMAGE_SIDE = 64


class LabelLayout(NamedTuple):
    directory_name: str
    suffix: str
    file_template: str
    row_template: str


class Measurement(NamedTuple):
    cpu_seconds: float
    peak_megabytes: float
    summary: str


LABEL_LAYOUTS = {
    "yolo": LabelLayout("labels", "txt", "{}", "0 {cx:.6f} {cy:.6f} 0.125 0.125\n"),
    "cropandweed": LabelLayout("bboxes", "csv", "{}", "{x},{y},{x1},{y1},31,{x},{y}\n"),
    "voc": LabelLayout(
        "Annotations",
        "xml",
        "<annotation>{}</annotation>",
        "<object><name>weed</name><bndbox><xmin>{x}</xmin><ymin>{y}</ymin><xmax>{x1}</xmax><ymax>{y1}</ymax></bndbox>"
        "</object>",
    ),
}


def write_dataset(root: Path, format_name: str, image_count: int) -> None:
    corners = np.random.default_rng(0).integers(0, IMAGE_SIDE - 8, (image_count, BOXES_PER_IMAGE, 2)).tolist()
    jpeg = cv2.imencode(".jpg", np.zeros((IMAGE_SIDE, IMAGE_SIDE, 3), np.uint8))[1].tobytes()
    (root / "images").mkdir()
    for index in range(image_count):
        (root / f"images/{index:09}.jpg").write_bytes(jpeg)
    if format_name == "coco":
        write_coco_labels(root / "labels.json", corners)
    else:
        write_label_files(root, LABEL_LAYOUTS[format_name], corners)
    if format_name == "yolo":
        (root / "data.yaml").write_text("train: images\nnames: [weed]\n")


def write_coco_labels(path: Path, corners: list[list[list[int]]]) -> None:
    images = []
    annotations = []
    for index, image_corners in enumerate(corners):
        images.append(dict(id=index, file_name=f"{index:09}.jpg", width=IMAGE_SIDE, height=IMAGE_SIDE))
        for x, y in image_corners:
            bbox = [x + 0.25, y + 0.5, 7.5, 7.25]
            annotation = dict(id=len(annotations), image_id=index, category_id=1, bbox=bbox, area=54.4, iscrowd=0)
            annotations.append(annotation)
    path.write_text(json.dumps(dict(images=images, annotations=annotations, categories=[dict(id=1, name="weed")])))


def write_label_files(root: Path, layout: LabelLayout, corners: list[list[list[int]]]) -> None:
    directory = root / layout.directory_name
    directory.mkdir()
    for index, image_corners in enumerate(corners):
        rows = [
            layout.row_template.format(x=x, y=y, x1=x + 8, y1=y + 8, cx=(x + 4) / IMAGE_SIDE, cy=(y + 4) / IMAGE_SIDE)
            for x, y in image_corners
        ]
        (directory / f"{index:09}.{layout.suffix}").write_text(layout.file_template.format("".join(rows)))


def get_peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure_reading(root: Path) -> Measurement:
    start = time.process_time()
    dataset = read_detection_dataset(DataSource(str(root)))
    seconds = time.process_time() - start
    box_count = sum(len(record.get_instances()) for record in dataset.records)
    return Measurement(seconds, get_peak_megabytes(), f"{box_count:,} boxes")


def measure_duplicate_search(image_count: int) -> Measurement:
    """One image in a hundred is the previous one, shifted by 1% of its width."""
    rng = np.random.default_rng(0)
    thumbnails = np.empty((image_count, *THUMBNAIL_SHAPE), np.uint8)
    for index in range(image_count):
        is_duplicate = index % 100 == 1
        if not is_duplicate:
            texture = cv2.resize(rng.integers(60, 160, (20, 20, 3), np.uint8), (97, 96))
        left = 1 if is_duplicate else 0
        thumbnails[index] = cv2.resize(texture[:, left : left + 96], THUMBNAIL_SHAPE[:2], interpolation=cv2.INTER_AREA)
    start = time.process_time()
    pairs = set(find_duplicate_pairs(thumbnails))
    seconds = time.process_time() - start
    expected_pairs = {(index - 1, index) for index in range(1, image_count, 100)}
    summary = f"{len(pairs & expected_pairs)} of {len(expected_pairs)} pairs found, {len(pairs - expected_pairs)} false"
    return Measurement(seconds, get_peak_megabytes(), summary)


def run_in_new_process[Result](function: Callable[..., Result], *arguments: object) -> Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def run_benchmark(name: str, image_count: int) -> Measurement:
    if name == "duplicates":
        return run_in_new_process(measure_duplicate_search, image_count)
    with tempfile.TemporaryDirectory() as directory:
        run_in_new_process(write_dataset, Path(directory), name, image_count)
        return run_in_new_process(measure_reading, Path(directory))


def compare_image_readers(directory: str) -> None:
    paths = find_images([directory])[:200]
    readers = {"cv2.imread": cv2.imread, "read_image": lambda path: read_image(path, bgr=True)}
    best_seconds = dict.fromkeys(readers, np.inf)
    for _ in range(5):
        for name, reader in readers.items():
            start = time.process_time()
            for path in paths:
                reader(path)
            best_seconds[name] = min(best_seconds[name], (time.process_time() - start) / len(paths))
    timings = ", ".join(f"{name} {1000 * seconds:.2f} ms" for name, seconds in best_seconds.items())
    print(f"{timings} per image, best of 5 passes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--images", type=int, default=100_000)
    parser.add_argument("--only", nargs="*", choices=BENCHMARK_NAMES, default=BENCHMARK_NAMES)
    parser.add_argument("--jpegs", metavar="DIRECTORY", help="also compare read_image with cv2.imread on these images")
    args = parser.parse_args()
    small_count = args.images // 10
    for name in args.only:
        # The small run is made before and after the large one, since a machine's speed drifts.
        small_before = run_benchmark(name, small_count)
        large = run_benchmark(name, args.images)
        small_after = run_benchmark(name, small_count)
        small_seconds = (small_before.cpu_seconds + small_after.cpu_seconds) / 2
        print(
            f"{name:<12} {small_count:,} images {small_seconds:.2f} s, "
            f"{args.images:,} images {large.cpu_seconds:.1f} s ({large.cpu_seconds / small_seconds:.1f} times), "
            f"peak {large.peak_megabytes:,.0f} MB; {large.summary}",
            flush=True,
        )
    if args.jpegs:
        compare_image_readers(args.jpegs)


if __name__ == "__main__":
    main()
