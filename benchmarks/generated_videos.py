"""Generated videos: a window that moves over paved real images, with jitter, blur, pauses and reversals."""

import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import av
import cv2
import numpy as np

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.fileio.images import read_image
from agri_mm.structures.source import DataSource

FRAME_RATE = 30
ROUTES = "row", "lanes"
_LANE_STEP = 2 / 3  # Of the window's width, so that four lanes cover three images.


def pave_ground(data: Path, split: str, route: str, image_count: int, seed: int) -> tuple[np.ndarray, tuple[int, int]]:
    """Return random images of the usual size in one column, or for `lanes` in three, and the size of one image."""
    records = [record for record in read_detection_dataset(DataSource(str(data))).records if record.split == split]
    size = Counter(record.size for record in records).most_common(1)[0][0]
    paths = [record.path for record in records if record.size == size]
    column_count = 3 if route == "lanes" else 1
    indices = np.random.default_rng(seed).choice(len(paths), (image_count // column_count, column_count), False)
    return np.vstack([np.hstack([read_image(paths[index]) for index in row]) for row in indices]), size


def plan_centres(ground_size: tuple[int, int], size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """Return the window's centre in each frame, along lanes that run down and up the ground in turn."""
    width, height = size
    lane_count = round((ground_size[0] / width - 1) / _LANE_STEP) + 1
    waypoints = []
    for lane, x in enumerate(np.linspace(width / 2, ground_size[0] - width / 2, lane_count)):
        waypoints += [(x, height / 2), (x, ground_size[1] - height / 2)][:: -1 if lane % 2 else 1]
    distances = np.r_[0, np.hypot(*np.diff(waypoints, axis=0).T).cumsum()]

    positions = [0.0] * 5
    while positions[-1] < distances[-1]:
        speed = height * rng.uniform(0.03, 0.08)
        steps = [speed] * int(rng.integers(40, 120))
        if rng.random() < 0.5:
            steps += [0.0] * int(rng.integers(10, 45))
        if rng.random() < 0.5:  # Back by up to two windows.
            steps += [-speed] * int(height * rng.uniform(0.3, 2) / speed)
        for step in steps:
            if positions[-1] < distances[-1]:
                positions.append(max(positions[-1] + step, 0))
    positions += [distances[-1]] * 5
    return np.stack([np.interp(positions, distances, axis) for axis in np.transpose(waypoints)], axis=1)


def render_frames(ground: np.ndarray, size: tuple[int, int], seed: int) -> Iterator[np.ndarray]:
    """Yield the frames, with a random shift, rotation, zoom, exposure and motion blur."""
    rng = np.random.default_rng(seed)
    centres = plan_centres(ground.shape[1::-1], size, rng)
    border_colour = ground[::16, ::16].mean(axis=(0, 1)).tolist()
    for index, centre in enumerate(centres):
        x, y = centre + rng.normal(0, 0.008 * size[0], 2)
        top = max(0, round(y) - size[1])  # OpenCV warps at most 32,767 rows.
        transform = cv2.getRotationMatrix2D((x, y - top), rng.normal(0, 0.7), 1 + 0.02 * math.sin(index / 17))
        transform[:, 2] += np.divide(size, 2) - (x, y - top)
        region = ground[top : top + 2 * size[1]]
        frame = cv2.warpAffine(region, transform, size, flags=cv2.INTER_CUBIC, borderValue=border_colour)
        if rng.random() < 0.3:
            frame = cv2.blur(frame, (1, int(rng.choice([3, 5, 7]))))
        yield cv2.convertScaleAbs(frame, alpha=1 + 0.08 * math.sin(index / 29))


def write_video(path: Path, frames: Iterator[np.ndarray], size: tuple[int, int]) -> None:
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", rate=FRAME_RATE, options={"preset": "veryfast", "crf": "20"})
        stream.width, stream.height = (side - side % 2 for side in size)
        for frame in frames:
            pixels = np.ascontiguousarray(frame[: stream.height, : stream.width])
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        container.mux(stream.encode())
