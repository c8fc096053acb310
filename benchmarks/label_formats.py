"""Read the output of `agri-mm label` with datumaro and label-studio-sdk, and compare it with its COCO file.

Run it in an environment of its own that has those two libraries: `python benchmarks/label_formats.py DIR`.
"""

import argparse
import json
import sys
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

import numpy as np

sys.modules["openvino_telemetry"] = None  # Some releases of datumaro report usage through it.

import datumaro  # noqa: E402
from label_studio_sdk.label_interface import LabelInterface  # noqa: E402


def compute_bounds(points):
    return [*points.min(axis=0), *np.ptp(points, axis=0)]


def read_expected(directory, use_outlines=False):
    """Return (class name, xywh box) for each instance, by image name without its extension."""
    expected = {}
    for path in directory.glob("annotations/*.json"):
        content = json.loads(path.read_text())
        class_names = {category["id"]: category["name"] for category in content["categories"]}
        stems = {image["id"]: str(PurePosixPath(image["file_name"]).with_suffix("")) for image in content["images"]}
        expected |= {stem: [] for stem in stems.values()}
        for entry in content["annotations"]:
            box = entry["bbox"]
            if use_outlines and entry["segmentation"]:
                box = compute_bounds(np.concatenate(entry["segmentation"]).reshape(-1, 2))
            expected[stems[entry["image_id"]]].append((class_names[entry["category_id"]], box))
    return expected


def read_with_datumaro(directory, format_name):
    dataset = datumaro.Dataset.import_from(str(directory), format_name)
    labels = dataset.categories()[datumaro.AnnotationType.label]
    instances = {}
    for item in dataset:
        assert Path(item.media.path).is_file(), item.media.path
        boxes = [shape for shape in item.annotations if shape.type == datumaro.AnnotationType.bbox]
        instances[item.id] = [(labels[box.label].name, box.get_bbox()) for box in boxes]
    return instances


def read_with_label_studio(directory):
    interface = LabelInterface((directory / "label_studio.xml").read_text(encoding="utf-8"))
    interface.validate()
    instances = {}
    for task in json.loads((directory / "label_studio.json").read_text()):
        [prediction] = task["predictions"]
        errors = interface.validate_prediction(prediction, return_errors=True)
        assert not errors, errors
        image_name = unquote(task["data"]["image"].partition("?d=")[2])
        assert (directory / image_name).is_file(), image_name
        rows = instances[str(PurePosixPath(image_name.split("/", 2)[2]).with_suffix(""))] = []
        for result in prediction["result"]:
            if result["type"] == "rectanglelabels":
                percentages = np.array([result["value"][key] for key in ("x", "y", "width", "height")])
                sides = [result["original_width"], result["original_height"]] * 2
                rows.append((result["value"]["rectanglelabels"][0], percentages * sides / 100))
            elif result["type"] == "polygonlabels":
                points = np.array(result["value"]["points"]) * [result["original_width"], result["original_height"]]
                rows.append((result["value"]["polygonlabels"][0], compute_bounds(points / 100)))
    return instances


def compare_instances(name, actual, expected, tolerance=0.05):
    assert actual.keys() == expected.keys(), (name, actual.keys() ^ expected.keys())
    for stem, rows in expected.items():
        assert len(actual[stem]) == len(rows), (name, stem)
        for class_name, box in rows:
            candidates = [found for other, found in actual[stem] if other == class_name]
            is_found = any(np.allclose(found, box, atol=tolerance) for found in candidates)
            assert is_found, (name, stem, class_name, box)
    print(f"{name}: {sum(map(len, actual.values()))} instances in {len(actual)} images agree")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    directory = parser.parse_args().directory
    expected = read_expected(directory)
    has_outlines = "task: segment" in (directory / "data.yaml").read_text()
    tolerance = 1.5 if has_outlines else 0.05  # Parts with overlapping bounds are traced again from whole pixels.
    expected_outlines = read_expected(directory, use_outlines=True)
    compare_instances("Label Studio", read_with_label_studio(directory), expected_outlines, tolerance)
    compare_instances("COCO", read_with_datumaro(directory, "coco_instances"), expected)
    if not has_outlines:  # datumaro reads only boxes from YOLO.
        compare_instances("YOLO", read_with_datumaro(directory, "yolo"), expected)


if __name__ == "__main__":
    main()
