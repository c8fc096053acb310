"""Write the generated data that the examples train on: `python projects/make_data.py [DIRECTORY [IMAGE_COUNT]]`."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image

from agri_mm.annotations.splits import write_split
from agri_mm.datasets.generated_field import CLASSES, draw_field, write_field
from agri_mm.datasets.generated_plants import generate_plants
from agri_mm.fileio.tables import read_table


def make_data(output_directory: Path, image_count: int = 100) -> None:
    """Write a detection, a classification and a regression dataset under `output_directory`."""
    write_field(output_directory / "field", train=image_count, val=max(image_count // 5, 2))

    rng = np.random.default_rng(1)
    for image_index in range(image_count):
        image, boxes, labels = draw_field(rng, 192, 192)
        split = "train" if image_index % 4 else "val"
        for instance_index, (box, label) in enumerate(zip(boxes.tolist(), labels, strict=True)):
            path = output_directory / "seedlings" / split / CLASSES[label] / f"{image_index}_{instance_index}.png"
            path.parent.mkdir(parents=True, exist_ok=True)
            Image.fromarray(image).crop(box).save(path)

    table_path = generate_plants(output_directory / "plants", count=2 * image_count)
    names = read_table(table_path).get_texts("image")
    write_split(
        output_directory / "plants_split.csv", {name: "train" if row % 4 else "val" for row, name in enumerate(names)}
    )


if __name__ == "__main__":
    directory = Path(sys.argv[1] if len(sys.argv) > 1 else "data/generated")
    make_data(directory, *map(int, sys.argv[2:]))
