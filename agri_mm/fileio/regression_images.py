"""Loading a regressor's image and depth at the model's size. Each file is decoded once, then read from a cache."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from agri_mm.errors import UserError
from agri_mm.fileio.array_cache import ArrayCache, compute_digest, compute_file_digest
from agri_mm.fileio.image_inputs import ImageInput, load_image_input
from agri_mm.fileio.images import read_image_size
from agri_mm.fileio.sensor_depth import find_depth_maps, read_sensor_depth, resize_depth, scale_depth
from agri_mm.fileio.tables import Table
from agri_mm.structures.image_options import ImageOptions

LOG_ASPECT_TOLERANCE = math.log(1.05)

# The input of a regression pipeline: `name`, `img_path`, `depth_path` and `columns`.
ImageInfo = dict[str, Any]


def build_image_infos(
    names: Sequence[str],
    paths: Sequence[Path],
    table: Table | None,
    depth_column: str | None,
    depth_directory: Path | None = None,
) -> list[ImageInfo]:
    """Return the pipeline input of each image.

    Args:
        names: The name of each image in outputs.
        paths: The image files.
        table: Has one row for each image, which becomes its `columns`.
        depth_column: See `find_depth_maps`. With None, no depth map is searched for.
        depth_directory: See `find_depth_maps`.
    """
    depth_paths = find_depth_maps(paths, table, depth_column, depth_directory) if depth_column else [None] * len(paths)
    rows = [dict(zip(table.header, row, strict=True)) for row in table.rows] if table else [{} for _ in paths]
    return [
        dict(name=name, img_path=str(path), depth_path=str(depth_path) if depth_path else None, columns=row)
        for name, path, depth_path, row in zip(names, paths, depth_paths, rows, strict=True)
    ]


def get_depth_kind(loader_options: Mapping[str, Any]) -> str | None:
    """Return "pseudo", "sensor" or None, given the arguments of a `RegressionImageLoader`."""
    return (loader_options.get("depth") or {}).get("kind")


def get_content_key(value: object) -> object:
    """Return the content digest of a path, and any other value unchanged, for use in a cache key."""
    return compute_file_digest(value) if isinstance(value, Path) else value


def fit_aspect_range(sizes: Iterable[tuple[int, int]]) -> tuple[float, float]:
    """Return the range of width / height, with every size rotated to the majority's orientation."""
    aspects = np.array([width / height for width, height in sizes])
    landscape_aspects = np.maximum(aspects, 1 / aspects)
    aspects = landscape_aspects if np.median(aspects) >= 1 else 1 / landscape_aspects
    return float(aspects.min()), float(aspects.max())


def measure_sharpness(image: np.ndarray) -> float:
    """Return the standard deviation of the green channel's Laplacian, relative to its own. A blank image has 0."""
    green = np.ascontiguousarray(image[..., 1])
    _, contrast = cv2.meanStdDev(green)
    _, detail = cv2.meanStdDev(cv2.Laplacian(green, cv2.CV_16S))
    return float(detail.item() / max(contrast.item(), 1))


class RegressionImageLoader:
    """Needs `img_path`, and `depth_path` for sensor depth. Adds BGR `img`, `depth`, `views`, `turned` and `notes`.

    RGB `pixels`, if present, replace the image file, and `depth_path` may be the map itself. `notes` lists warnings
    about the image. `image_options`, if present, replace `bands` and `white`.
    Training sets every argument but `size`, from the config's `photo` and the training images.

    Args:
        size: Width and height of one view. The image is resized by area to `views` of them, side by side.
        views: The number of views.
        aspects: The range of width / height in training. An image outside it gets a warning.
        turn: Rotate an image by 90 degrees if it then fits `aspects` better.
        depth: `dict(kind="pseudo", model=..., fingerprint=...)` or `dict(kind="sensor", range=(low, high))`.
        bands, white: See `ImageOptions`.
        cache: Store the results on disk, for images that will be loaded again.
        estimate_depth: For pseudo-depth: (image, image options, model, fingerprint) -> a map in [0, 1].
    """

    def __init__(
        self,
        size: Sequence[int] = (224, 224),
        views: int = 1,
        aspects: Sequence[float] | None = None,
        turn: bool = True,
        depth: dict | None = None,
        bands: Sequence[int] | None = None,
        white: float | None = None,
        cache: bool = True,
        estimate_depth: Callable[[ImageInput, ImageOptions, str, str], np.ndarray] | None = None,
    ) -> None:
        self.size = (size[0] * views, size[1])
        self.views = views
        self.aspects = aspects
        self.turn = turn
        self.depth = depth
        self.options = ImageOptions(bands=bands and tuple(bands), white=white)  # type: ignore[arg-type]
        self.cache = ArrayCache("photos") if cache else None
        self.estimate_depth = estimate_depth

    def __call__(self, results: dict) -> dict:
        path = Path(results["img_path"])
        image = results.get("pixels", path)
        options = results.get("image_options", self.options)
        width, height = results.get("img_size") or (read_image_size(path) if image is path else image.shape[1::-1])
        is_rotated, warnings = self.choose_rotation(width, height)
        size = self.size[::-1] if is_rotated else self.size

        def load_array(compute: Callable[[], np.ndarray], *key_parts: object) -> np.ndarray:
            array = self._get_or_compute(compute, image, options, size, *key_parts)
            return np.ascontiguousarray(np.rot90(array)) if is_rotated else array

        results["img"] = load_array(lambda: self._decode_image(image, options, size))
        if self.depth and self.depth["kind"] == "pseudo":
            model = self.depth["model"]
            fingerprint = self.depth["fingerprint"]
            estimate_depth = self.estimate_depth
            if estimate_depth is None:
                raise UserError(f"This model needs depth from {model}, which runs only where PyTorch is installed.")
            results["depth"] = load_array(
                lambda: resize_depth(estimate_depth(image, options, model, fingerprint), size), fingerprint
            )
        elif self.depth:
            source = _get_depth_source(results)
            depth = load_array(lambda: resize_depth(read_sensor_depth(source, path, (width, height)), size), source)
            if depth_range := self.depth.get("range"):
                low, high = depth_range
                if np.sum((depth < low) | (depth > high)) > np.isfinite(depth).sum() / 2:
                    warnings.append(f"most of its depth lies outside the training range, {low:g} to {high:g}")
                depth = scale_depth(depth, low, high)
            results["depth"] = depth
        return {**results, "views": self.views, "turned": is_rotated, "notes": warnings}

    def choose_rotation(self, width: int, height: int) -> tuple[bool, list[str]]:
        """Return whether to rotate an image of this size, and the warnings about its aspect ratio."""
        deviation = self._compute_aspect_deviation(width / height)
        rotated_deviation = self._compute_aspect_deviation(height / width)
        is_rotated = self.turn and rotated_deviation < deviation - LOG_ASPECT_TOLERANCE
        warnings = []  # Their text is part of the output: the `note` column of predictions.csv.
        if is_rotated:
            warnings.append("turned by 90 degrees to lie as the training photos do")
            deviation = rotated_deviation
        if deviation > LOG_ASPECT_TOLERANCE:
            warnings.append(
                f"its shape ({width} x {height}) differs from the training photos', so it may show another area"
            )
        return is_rotated, warnings

    def _compute_aspect_deviation(self, aspect: float) -> float:
        """Return the log ratio by which `aspect` is outside `aspects`, or 0."""
        if not self.aspects:
            return 0
        return max(math.log(self.aspects[0] / aspect), math.log(aspect / self.aspects[1]), 0)

    def _get_or_compute(self, compute: Callable[[], np.ndarray], *key_parts: object) -> np.ndarray:
        if self.cache is None:
            return compute()
        key = compute_digest(*map(get_content_key, key_parts))
        array = self.cache.get(key)
        if array is None:
            array = compute()
            self.cache.put(key, array)
        return array

    def _decode_image(self, image: ImageInput, options: ImageOptions, size: tuple[int, int]) -> np.ndarray:
        rgb = load_image_input(image, options, min_size=size)
        return cv2.cvtColor(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2BGR)


def _get_depth_source(results: dict) -> Path | np.ndarray:
    source = results.get("depth_path")
    if isinstance(source, np.ndarray):
        return source
    if not source:
        path = Path(results["img_path"])
        raise UserError(
            f"{path} has no depth map, and this model uses sensor depth. Save it as {path.stem}_depth.png beside the "
            f'image or as depth/{path.stem}.png (or .tif or .npy), or name it in a table column called "depth".'
        )
    return Path(source)
