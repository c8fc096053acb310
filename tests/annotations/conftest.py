"""Writers of small datasets. Samples are {image name: ((width, height), [(class name, x0, y0, x1, y1), ...])}."""

import json
import zlib
from pathlib import PurePath

import numpy as np
import pytest
from PIL import Image

CLASS_NAMES = ["maize", "soy", "weed"]


class DatasetWriter:
    def __init__(self, root):
        self.root = root

    def write_text(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def write_image(self, name, size=(64, 48), seed_name=None, **options):
        """Images with the same `seed_name` have the same pixels; by default each name has its own."""
        rng = np.random.default_rng(zlib.crc32((seed_name or name).encode()))
        path = self.write_text(name, "")
        Image.fromarray(rng.integers(0, 256, (12, 12, 3), np.uint8)).resize(size).save(path, **options)
        return path

    def write_images(self, samples, directory):
        for name, (size, _) in samples.items():
            self.write_image(f"{directory}/{name}", size)

    def write_coco(self, samples, file_name="labels.json", images=".", ids=None, edit=None):
        self.write_images(samples, images)
        ids = ids or {name: index + 1 for index, name in enumerate(CLASS_NAMES)}
        content = {"images": [], "annotations": [], "categories": [{"id": i, "name": n} for n, i in ids.items()]}
        for image_id, (name, ((width, height), boxes)) in enumerate(samples.items()):
            content["images"].append({"id": image_id, "file_name": name, "width": width, "height": height})
            for label, x0, y0, x1, y1 in boxes:
                entry = {"image_id": image_id, "category_id": ids[label], "bbox": [x0, y0, x1 - x0, y1 - y0]}
                content["annotations"].append({"id": len(content["annotations"]), **entry})
        if edit:
            edit(content)
        return self.write_text(file_name, json.dumps(content))

    def write_yolo(self, samples, images="images", labels="labels"):
        self.write_images(samples, images)
        for name, ((width, height), boxes) in samples.items():
            rows = [
                f"{CLASS_NAMES.index(label)} {(x0 + x1) / 2 / width} {(y0 + y1) / 2 / height} "
                f"{(x1 - x0) / width} {(y1 - y0) / height}"
                for label, x0, y0, x1, y1 in boxes
            ]
            self.write_text(f"{labels}/{PurePath(name).stem}.txt", "\n".join(rows))

    def write_voc(self, samples, images="JPEGImages", labels="Annotations", database="Unknown", extra=""):
        self.write_images(samples, images)
        for name, ((width, height), boxes) in samples.items():
            objects = "".join(
                f"<object><name>{label}</name>{extra}<bndbox><xmin>{x0}</xmin><xmax>{x1}</xmax>"
                f"<ymin>{y0}</ymin><ymax>{y1}</ymax></bndbox></object>"
                for label, x0, y0, x1, y1 in boxes
            )
            self.write_text(
                f"{labels}/{PurePath(name).stem}.xml",
                f"<annotation><filename>{name}</filename><source><database>{database}</database></source>"
                f"<size><width>{width}</width><height>{height}</height></size>{objects}</annotation>",
            )

    def write_cropandweed(self, samples, labels="bboxes/CropAndWeed"):
        self.write_images(samples, "images")
        label_ids = {"maize": 3, "soy": 94, "weed": 31}
        for name, (_, boxes) in samples.items():
            rows = [f"{x0},{y0},{x1},{y1},{label_ids.get(label, label)},{x0},{y0}\n" for label, x0, y0, x1, y1 in boxes]
            self.write_text(f"{labels}/{PurePath(name).stem}.csv", "".join(rows))


@pytest.fixture
def writer(tmp_path):
    return DatasetWriter(tmp_path / "data")


@pytest.fixture
def samples():
    return {
        "a 1.jpg": ((64, 48), [("maize", 8, 6, 24, 30), ("weed", 32, 24, 64, 48)]),
        "bé.png": ((33, 47), [("soy", 0, 0, 11, 47)]),
        "soil.jpg": ((40, 80), []),
    }


@pytest.fixture
def to_samples():
    """Convert a dataset to samples, with boxes rounded to a thousandth of a pixel."""

    def convert_dataset(dataset):
        samples = {}
        for record in dataset.records:
            instances = record.instances.drop_ignored()
            class_names = [dataset.label_names[label] for label in instances.labels]
            boxes = instances.boxes.astype(float).round(3).tolist()
            rows = [(class_name, *box) for class_name, box in zip(class_names, boxes, strict=True)]
            samples[record.path.name] = (record.size, rows)
        return samples

    return convert_dataset
