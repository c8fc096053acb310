import html
import json
import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from agri_mm.evaluation.functional.detection import evaluate_detections
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import ANY_CLASS, Instances
from agri_mm.visualization.detection_report import DetectionReport

# Each instance is a square of 10 pixels, given as (x, label) or (x, label, score).
GROUND_TRUTH_BY_NAME = {
    "empty.png": [],
    "two.png": [(0, 1), (20, 1)],
    "<i>.png": [(0, 0), (20, 0), (40, 1), (60, ANY_CLASS)],
}
PREDICTIONS_BY_NAME = {
    "empty.png": [],
    # True positive; on the background.
    "two.png": [(0, 1, 0.95), (50, 0, 0.85)],
    # True positive; its duplicate; misclassified; in the ignore region; on the background; below the threshold.
    "<i>.png": [(0, 0, 0.9), (1, 0, 0.6), (20, 1, 0.8), (60, 1, 0.9), (80, 1, 0.7), (40, 1, 0.1)],
}


def build_instances(rows):
    boxes = np.array([[row[0], 0, row[0] + 10, 10] for row in rows], np.float32).reshape(-1, 4)
    return Instances(boxes=boxes, labels=np.array([row[1] for row in rows], int))


def build_ground_truth(rows):
    instances = build_instances(rows)
    return replace(instances, is_ignored=instances.labels == ANY_CLASS)


def build_report(directory, class_names=("crop", "weed")):
    records = []
    for name, rows in GROUND_TRUTH_BY_NAME.items():
        Image.new("RGB", (100, 30)).save(directory / name)
        instances = build_ground_truth(rows)
        records.append(ImageRecord(name=name, path=directory / name, size=(100, 30), group=name, instances=instances))
    predictions = [
        replace(build_instances(rows), scores=np.array([row[2] for row in rows]))
        for rows in PREDICTIONS_BY_NAME.values()
    ]
    return DetectionReport(
        subset_description="test split",
        metrics=evaluate_detections([record.instances for record in records], predictions, class_names, 0.5),
        warnings=["A warning."],
        records=records,
        predictions=predictions,
        class_names=class_names,
        image_options=ImageOptions(),
        history=[dict(epoch=1, loss=2.0)],
        training_instances=[build_ground_truth([(0, 0), (20, ANY_CLASS)]), build_ground_truth([(0, 0)] * 4)],
        compute_heat_map=lambda image, threshold: np.zeros(image.shape[:2]),
    )


def render_report(report, directory):
    report.write_html(directory / "report.html")
    return (directory / "report.html").read_text()


def split_sections(page):
    _, *titles_and_bodies = re.split("<h2>(.*)</h2>", page)
    return dict(zip(titles_and_bodies[::2], titles_and_bodies[1::2], strict=True))


def parse_texts(section, tag):
    return [html.unescape(text) for text in re.findall(f"<{tag}>(.*?)</{tag}>", section)]


def parse_rows(section):
    return [parse_texts(row, "t[hd]") for row in re.findall("<tr>(.*)</tr>", section)]


@pytest.fixture(scope="module")
def sections(tmp_path_factory):
    directory = tmp_path_factory.mktemp("report")
    return split_sections(render_report(build_report(directory), directory))


def test_sections_are_in_order(sections):
    assert list(sections) == [
        "Scores on the test split",
        "Learning curves",
        "Errors",
        "Counts",
        "Labels",
        "Worst images",
        "Likely missing labels",
        "Likely wrong labels",
        "Heat maps",
    ]
    [caption] = parse_texts(sections["Learning curves"], "figcaption")
    assert re.fullmatch('Training loss <a [^>]*download="Training loss.svg"[^>]*>SVG</a>', caption)


def test_score_tables_show_the_metrics(sections):
    # Of 101 recall thresholds, crop has precision 1 at 51, and weed has precision 1 at 34 and 1/2 at 33.
    # At a score of 0.5, each class has one true positive in three predictions, for two crops and three weeds.
    assert parse_rows(sections["Scores on the test split"]) == [
        ["Score", "Value"],
        *([name, "0.502"] for name in ("AP", "AP50", "AP75", "AP_small")),
        ["P", "0.333"],
        ["R", "0.417"],
        ["confidence", "0.500"],
        ["count_error_image", "0.600"],
        ["Class", "AP", "P", "R", "count_error_image"],
        ["crop", "0.505", "0.333", "0.500", "0.500"],
        ["weed", "0.500", "0.333", "0.333", "0.667"],
    ]
    assert parse_texts(sections["Scores on the test split"], "p") == ["A warning."]


def test_confusion_matrix_has_labels_in_rows(sections):
    assert parse_rows(sections["Errors"]) == [
        ["Labelled as", "crop", "weed", "missed"],
        ["crop", "1", "1", "0"],
        ["weed", "0", "1", "2"],
        ["background", "2", "1", ""],
    ]


def test_counts_are_tabulated_by_group_and_by_image(tmp_path):
    report = build_report(tmp_path)
    report = replace(report, records=[replace(record, group="video") for record in report.records])
    assert parse_rows(split_sections(render_report(report, tmp_path))["Counts"]) == [
        ["Group", "Class", "Labelled", "Predicted", "Error"],
        ["video", "crop", "2", "3", "+50%"],
        ["video", "weed", "3", "3", "+0%"],
        ["Image", "Class", "Labelled", "Predicted", "Error"],
        ["<i>.png", "weed", "1", "2", "+100%"],
        ["two.png", "crop", "0", "1", "undefined"],
        ["two.png", "weed", "2", "1", "-50%"],
        ["<i>.png", "crop", "2", "2", "+0%"],
    ]


def test_label_counts_exclude_ignore_regions(sections):
    assert parse_rows(sections["Labels"]) == [
        ["Instances in", "training images", "evaluated images"],
        ["crop", "5", "2"],
        ["weed", "0", "3"],
    ]


def test_worst_images_are_sorted_by_error_count(sections):
    assert parse_texts(sections["Worst images"], "figcaption") == [
        "<i>.png: 1 missed, 3 false positive",
        "two.png: 1 missed, 1 false positive",
        "empty.png: 0 missed, 0 false positive",
    ]


def test_likely_label_errors_are_sorted_by_score(sections):
    assert parse_texts(sections["Likely missing labels"], "figcaption") == [
        "crop 0.85. At 55, 5 in two.png",
        "weed 0.70. At 85, 5 in <i>.png",
    ]
    assert parse_texts(sections["Likely wrong labels"], "figcaption") == [
        "weed 0.80, labelled crop. At 25, 5 in <i>.png"
    ]


def test_heat_maps_show_only_labelled_images(sections):
    assert parse_texts(sections["Heat maps"], "figcaption") == ["two.png", "<i>.png"]


def test_class_and_file_names_are_escaped(tmp_path):
    page = render_report(build_report(tmp_path, class_names=["<b>", "$\\x$"]), tmp_path)
    assert "<b>" not in page and "<i>" not in page
    assert "labelled &lt;b&gt;. At 25, 5 in &lt;i&gt;.png" in page


def test_images_without_labels_or_predictions_have_a_report(tmp_path):
    report = build_report(tmp_path)
    report = replace(report, metrics={}, records=report.records[:1], predictions=report.predictions[:1])
    sections = split_sections(render_report(report, tmp_path))
    assert parse_rows(sections["Errors"])[1] == ["crop", "0", "0", "0"]
    assert "Scores on the test split" not in sections and "Heat maps" not in sections


def test_training_report_shows_stored_ap_and_dataset_counts(detector_run, field):
    sections = split_sections((detector_run / "report.html").read_text())
    rows = parse_rows(sections["Scores on the validation split"])
    metrics = json.loads((detector_run / "metrics.json").read_text())
    assert rows[1] == ["AP", f"{metrics['AP']:.3f}"]

    header, *rows = parse_rows(sections["Labels"])
    assert header == ["Instances in", "training images", "evaluated images"]
    training, validation = (json.loads(path.read_text()) for path in sorted(field.glob("*/_annotations.coco.json")))
    for column, coco in enumerate([training, validation], start=1):
        counts = Counter(annotation["category_id"] for annotation in coco["annotations"])
        expected = {category["name"]: counts[category["id"]] for category in coco["categories"]}
        assert {row[0]: int(row[column]) for row in rows} == expected

    validation_names = [image["file_name"] for image in validation["images"]]
    assert parse_texts(sections["Heat maps"], "figcaption") == validation_names[:3]
