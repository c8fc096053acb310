"""A detector's predictions as COCO JSON."""

import json
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from agri_mm.fileio.files import PREDICTED_COCO_INFO, write_atomically
from agri_mm.inference.shape_columns import NO_SHAPE_COLUMNS, ShapeColumns
from agri_mm.inference.writers.base import SpooledWriter
from agri_mm.inference.writers.tables import iterate_rounded_instances, iterate_rounded_polygons
from agri_mm.structures.instances import Instances


class CocoWriter(SpooledWriter[Instances]):
    """Writes predictions.json: a complete COCO dataset whose annotations have scores, so it can serve as pre-labels."""

    def __init__(
        self,
        output_directory: Path,
        class_names: Sequence[str],
        category_ids: Sequence[int],
        image_directory: Path | None = None,
        shapes: ShapeColumns = NO_SHAPE_COLUMNS,
    ) -> None:
        super().__init__(output_directory)
        self.class_names = class_names
        self.category_ids = category_ids
        self.image_directory = image_directory  # What the file names are relative to.
        self.shapes = shapes

    def write_results(self) -> None:
        sections = {
            "categories": self._iterate_categories(),
            "images": self._iterate_images(),
            "annotations": self._iterate_annotations(),
        }
        path = self.output_directory / "predictions.json"
        with write_atomically(path) as temporary_path, temporary_path.open("w", encoding="utf-8") as file:
            file.write(f'{{"info": {json.dumps(PREDICTED_COCO_INFO)}')
            if self.image_directory:
                file.write(f',\n"image_directory": {json.dumps(str(self.image_directory))}')
            for key, entries in sections.items():
                file.write(f',\n"{key}": [')
                for index, entry in enumerate(entries):
                    file.write(",\n" if index else "\n")
                    file.write(json.dumps(entry))
                file.write("]")
            file.write("}\n")

    def _iterate_categories(self) -> Iterator[dict]:
        for category_id, name in zip(self.category_ids, self.class_names, strict=True):
            category = {"id": category_id, "name": name}
            yield category | {"keypoints": ["stem"], "skeleton": []} if self.shapes.has_stems else category

    def _iterate_images(self) -> Iterator[dict]:
        for image_id, (frame, _) in enumerate(self.iterate_results(), start=1):
            width, height = frame.size
            image = {"id": image_id, "file_name": frame.name, "width": width, "height": height}
            if frame.index is not None:
                image["frame"] = frame.index
            yield image

    def _iterate_annotations(self) -> Iterator[dict]:
        annotation_ids = count(1)
        for image_id, (frame, predictions) in enumerate(self.iterate_results(), start=1):
            columns = iterate_rounded_instances(predictions), self._iterate_shapes(predictions, frame.size)
            for (label, score, (x0, y0, x1, y1)), shape in zip(*columns, strict=True):
                width = round(x1 - x0, 1)
                height = round(y1 - y0, 1)
                yield {
                    "id": next(annotation_ids),
                    "image_id": image_id,
                    "category_id": self.category_ids[label],
                    "bbox": [x0, y0, width, height],
                    "area": round(width * height, 2),
                    "iscrowd": 0,
                    "score": score,
                } | shape

    def _iterate_shapes(self, predictions: Instances, size: tuple[int, int]) -> Iterator[dict]:
        """Yield the entries that each instance's mask and stem add to its annotation, or replace in it."""
        width, height = size
        empty_mask = {"size": [height, width], "counts": [width * height]}  # pycocotools cannot decode an empty list.
        for cells, polygons in zip(
            self.shapes.build_cells(predictions), iterate_rounded_polygons(predictions), strict=True
        ):
            shape: dict[str, object] = {}
            if self.shapes.has_masks:
                shape |= {"area": cells[0], "segmentation": polygons or empty_mask}
            if self.shapes.has_stems:
                has_stem = None not in cells[-2:]
                shape |= {"keypoints": [*cells[-2:], 2] if has_stem else [0, 0, 0], "num_keypoints": int(has_stem)}
            yield shape
