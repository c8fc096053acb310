"""outlines.jsonl: the polygons of each row of predictions.csv."""

import json
from collections.abc import Sequence
from pathlib import Path

from agri_mm.fileio.files import write_atomically
from agri_mm.inference.writers.base import SpooledWriter
from agri_mm.inference.writers.tables import iterate_rounded_instances, iterate_rounded_polygons
from agri_mm.structures.instances import Instances

OUTLINE_FILE = "outlines.jsonl"


class OutlineWriter(SpooledWriter[Instances]):
    """Writes a JSON line for each instance, in the order of predictions.csv."""

    def __init__(self, output_directory: Path, class_names: Sequence[str]) -> None:
        super().__init__(output_directory)
        self.class_names = class_names

    def write_results(self) -> None:
        path = self.output_directory / OUTLINE_FILE
        with write_atomically(path) as temporary_path, temporary_path.open("w", encoding="utf-8") as file:
            for frame, predictions in self.iterate_results():
                origin = {"image": frame.name} | ({} if frame.index is None else {"frame": frame.index})
                rows = zip(iterate_rounded_instances(predictions), iterate_rounded_polygons(predictions), strict=True)
                for (label, score, _), polygons in rows:
                    content = origin | {"class": self.class_names[label], "score": score, "polygons": polygons}
                    print(json.dumps(content, separators=(",", ":")), file=file)
