"""Statistics of a detection dataset, for `check`. Imports neither torch nor MM."""

from collections.abc import Sequence

import numpy as np

from agri_mm.annotations.detection import NoLabelsError, inspect_detection_dataset
from agri_mm.annotations.splits import SPLITS
from agri_mm.structures.boxes import compute_areas
from agri_mm.structures.dataset import DatasetIndex, ImageRecord, Split
from agri_mm.structures.source import DataSource
from agri_mm.tasks.specs import DatasetSummary
from agri_mm.utils.messages import format_truncated_list
from agri_mm.visualization.page import HtmlTable

# Upper limits of a box's side, the root of its area. From 32 up they are COCO's.
_SIDE_LIMITS = {"under 8": 8, "8 to 32": 32, "32 to 96": 96, "over 96": np.inf}
_MAX_TINY_FRACTION = 0.25


def inspect_dataset(source: DataSource) -> DatasetIndex:
    if source.targets:
        raise NoLabelsError(f"--target={source.targets[0]} names a table's column, which detection labels lack.")
    return inspect_detection_dataset(source)


def warn_of_untrained_classes(dataset: DatasetIndex, split: Split) -> list[str]:
    trained_labels: set[int] = set()
    for record in dataset.select_split(split, "train").records:
        trained_labels.update(record.get_instances().drop_ignored().labels.tolist())
    untrained = [name for label, name in enumerate(dataset.label_names) if label not in trained_labels]
    return [f"No training image has a box of: {format_truncated_list(untrained, 20)}."] if untrained else []


def collect_annotated_labels(records: Sequence[ImageRecord]) -> dict[str, np.ndarray]:
    """Return the labels of the instances that have "outlines", and of those that have "stems"."""
    outline_labels: list[int] = []
    stem_labels: list[int] = []
    for record in records:
        instances = record.get_instances()
        if instances.masks is None and instances.keypoints is None:
            continue
        instances = instances.drop_ignored()
        if instances.masks is not None:
            outline_labels += instances.labels[instances.masks.astype(bool)].tolist()
        if instances.keypoints is not None:
            stem_labels += instances.labels[~np.isnan(instances.keypoints[:, 0]).any(axis=1)].tolist()
    return {"outlines": np.array(outline_labels, int), "stems": np.array(stem_labels, int)}


def summarize_dataset(dataset: DatasetIndex, split: Split, input_size: int) -> DatasetSummary:
    class_names = dataset.label_names
    counts_by_split = {name: np.zeros(len(class_names), int) for name in SPLITS if name in split.values()}
    counts_by_side = np.zeros((len(class_names), len(_SIDE_LIMITS)), int)
    counts_by_image = []
    for record in dataset.records:
        instances = record.get_instances().drop_ignored()
        counts_by_image.append(len(instances))
        if record.name in split:
            np.add.at(counts_by_split[split[record.name]], instances.labels, 1)
        sides = input_size * np.sqrt(compute_areas(instances.boxes) / (record.size[0] * record.size[1]))
        np.add.at(counts_by_side, (instances.labels, np.digitize(sides, list(_SIDE_LIMITS.values()))), 1)
    counts_by_class = counts_by_side.sum(axis=1).tolist()
    total_count = max(sum(counts_by_class), 1)

    image_statistics = {
        "images_without_boxes": counts_by_image.count(0),
        "most_boxes_in_an_image": max(counts_by_image, default=0),
        "ignore_regions": sum(len(record.get_instances()) for record in dataset.records) - sum(counts_by_image),
    }
    counts_by_kind = {
        kind: np.bincount(labels, minlength=len(class_names)).tolist()
        for kind, labels in collect_annotated_labels(dataset.records).items()
        if len(labels)
    }
    statistics = {
        "boxes": dict(zip(class_names, counts_by_class, strict=True)),
        **{kind: dict(zip(class_names, counts, strict=True)) for kind, counts in counts_by_kind.items()},
        "boxes_by_split": {
            name: dict(zip(class_names, counts.tolist(), strict=True)) for name, counts in counts_by_split.items()
        },
        "box_sides": {"size": input_size, **dict(zip(_SIDE_LIMITS, counts_by_side.sum(axis=0).tolist(), strict=True))},
        **image_statistics,
    }

    class_rows = []
    for label, (name, count) in enumerate(zip(class_names, counts_by_class, strict=True)):
        split_counts = [counts[label] for counts in counts_by_split.values()]
        kind_counts = [counts[label] for counts in counts_by_kind.values()]
        class_rows.append([name, count, f"{count / total_count:.1%}", *split_counts, *kind_counts])
    side_rows = [[name, *counts] for name, counts in zip(class_names, counts_by_side.tolist(), strict=True)]
    side_title = f"Boxes by their side in pixels, with images resized to {input_size} x {input_size}"
    tables = {
        "Boxes": HtmlTable(["class", "all", "fraction", *counts_by_split, *counts_by_kind], class_rows),
        side_title: HtmlTable(["class", *_SIDE_LIMITS], side_rows),
        "Images": HtmlTable(["without boxes", "most boxes in one", "ignore regions"], [[*image_statistics.values()]]),
    }

    warnings = warn_of_untrained_classes(dataset, split) if split else []
    tiny_fraction = counts_by_side[:, 0].sum() / total_count
    if tiny_fraction > _MAX_TINY_FRACTION:
        warnings.append(
            f"{tiny_fraction:.0%} of the boxes are under 8 pixels at --size={input_size}. "
            "Train at a larger size, or on tiles."
        )
    return DatasetSummary(statistics, tables, warnings)
