"""A synthetic regression dataset. Mass is leaf area times height, and only the depth map shows the height."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from agri_mm.fileio.files import write_csv

CAMERA_HEIGHT_MM = 1500


def generate_plants(directory: Path, count: int = 160, size: int = 64, seed: int = 0) -> Path:
    """Write `count` square images, their 16-bit depth maps in millimetres, and a table.

    Returns:
        The path of the table, whose columns are `image`, `depth` and `mass_g`.
    """
    rng = np.random.default_rng(seed)
    for name in ("photos", "depth"):
        (directory / name).mkdir(parents=True, exist_ok=True)
    rows = []
    for index in range(count):
        image, leaf_mask = _draw_plant(rng, size)
        height_mm = rng.uniform(100, 900)
        depth = CAMERA_HEIGHT_MM - height_mm * leaf_mask + rng.normal(0, 5, leaf_mask.shape)
        depth[rng.random(leaf_mask.shape) < 0.01] = 0  # Invalid pixels, as a real sensor has.
        mass = round(10 * height_mm * leaf_mask.mean() * rng.normal(1, 0.03), 1)
        image_name = f"photos/plant_{index:03}.png"
        depth_name = f"depth/plant_{index:03}.png"
        Image.fromarray(image).save(directory / image_name)
        Image.fromarray(depth.astype(np.uint16)).save(directory / depth_name)
        rows.append([image_name, depth_name, mass])
    table_path = directory / "plants.csv"
    write_csv(table_path, ["image", "depth", "mass_g"], rows)
    return table_path


def _draw_plant(rng: np.random.Generator, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Return a top-down RGB image of a rosette on soil, and the mask of its leaves."""
    leaf_mask = np.zeros((size, size), np.uint8)
    centre = rng.uniform(0.4, 0.6, 2) * size
    radius = rng.uniform(0.25, 0.45) * size
    for angle in np.arange(0, 360, 360 / rng.integers(5, 9)) + rng.uniform(0, 360):
        leaf_centre = centre + radius / 2 * np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        cv2.ellipse(leaf_mask, (leaf_centre.tolist(), (radius, radius / 2.5), angle), 1, cv2.FILLED)
    colours = np.where(leaf_mask[..., None], rng.normal((60, 140, 50), 10), rng.normal((120, 90, 65), 10))
    shading = cv2.resize(rng.normal(0, 15, (8, 8)), (size, size), interpolation=cv2.INTER_CUBIC)
    image = colours + shading[..., None] + rng.normal(0, 6, colours.shape)
    return image.clip(0, 255).astype(np.uint8), leaf_mask
