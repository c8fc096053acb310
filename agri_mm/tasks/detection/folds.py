"""Cross-validating a detector."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from mmengine import Config

from agri_mm.annotations.model_labels import add_training_labels
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.cover import (
    COVER_CONFIDENCE_PREFIX,
    compute_cover_errors,
    get_class_metrics,
    select_cover_rows,
)
from agri_mm.evaluation.functional.detection import MASK_PREFIX, compute_average_precisions, evaluate_at_confidence
from agri_mm.evaluation.functional.matching import can_compare_masks
from agri_mm.evaluation.functional.resampled_ap import ResampledAP
from agri_mm.fileio.array_cache import compute_digest, compute_file_digest
from agri_mm.fileio.files import write_csv
from agri_mm.inference.shape_columns import NO_SHAPE_COLUMNS, ShapeColumns
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.structures.instances import DEFAULT_CONFIDENCE, Instances
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.detection.evaluation import EVALUATION_OPTIONS, predict_records
from agri_mm.tasks.detection.mask_targets import list_trained_kinds
from agri_mm.tasks.detection.predictor import build_predictor
from agri_mm.tasks.specs import FoldPlan, OutOfFoldResult
from agri_mm.visualization.detection_report import draw_predictions
from agri_mm.visualization.page import EmbeddedImage, Section

_WORST_IMAGE_COUNT = 6
_POOLING_REMARK = "Pooled AP ranks the folds' confidences together, so it can be lower than the mean of the folds."


def plan_folds(cfg: Config, dataset: DatasetIndex) -> FoldPlan:
    if model_count := sum(record.is_model_labelled for record in dataset.records):
        raise UserError(
            f"Cross-validation scores every image, and --data has model-labelled ones ({model_count:,}). "
            "Correct them in a labelling tool, omit their --data, or pass --score-model-labels."
        )
    labels_by_image = [sorted(set(record.get_instances().drop_ignored().labels.tolist())) for record in dataset.records]
    image_counts = Counter(label for labels in labels_by_image for label in labels)
    warnings = list(dataset.warnings)
    if any(record.split for record in dataset.records):
        warnings.append("The dataset's own split is not used.")
    trained_kinds = list_trained_kinds(cfg)
    records = add_training_labels(dataset).records
    record_digests = sorted(_compute_record_digest(record, trained_kinds) for record in records)
    return FoldPlan(
        strata=[min(labels, key=image_counts.__getitem__, default=-1) for labels in labels_by_image],  # Rarest class.
        fingerprint=compute_digest(dataset.label_names, record_digests),
        default_fold_count=5,
        validate_on="inner",  # It sets each model's confidence threshold, and its epoch if the config selects one.
        curve_metric="AP",
        bootstrap_draw_count=500,
        warnings=warnings,
    )


def _compute_record_digest(record: ImageRecord, trained_kinds: Sequence[str]) -> str:
    """Return the digest of format version 1: float32 boxes, int64 labels, and float32 ignore regions.

    Outlines and stems follow only if they are among `trained_kinds`.
    """
    instances = record.get_instances()
    labelled = instances.drop_ignored()
    ignored_boxes = instances.boxes[:0] if instances.is_ignored is None else instances.boxes[instances.is_ignored]
    parts: list[Any] = [labelled.boxes, labelled.labels, ignored_boxes]
    if "outlines" in trained_kinds:
        parts += [compute_digest(*polygons) for polygons in labelled.get_masks()]
    if "stems" in trained_kinds and labelled.keypoints is not None:
        parts.append(np.nan_to_num(labelled.keypoints, nan=-1))
    return compute_digest(record.name, compute_file_digest(record.path), *parts)


def evaluate_folds(dataset: DatasetIndex, checkpoints: Mapping[int, Checkpoint], folds: np.ndarray) -> OutOfFoldResult:
    predictions_by_name: dict[str, Instances] = {}
    shapes = NO_SHAPE_COLUMNS
    for checkpoint in checkpoints.values():
        held_out = dataset.select_split(checkpoint.split, "test")
        predictor = build_predictor(ModelBundle(checkpoint.path, [checkpoint]), EVALUATION_OPTIONS)
        predictions_by_name.update(zip(held_out.names, predict_records(predictor, held_out).instances, strict=True))
        shapes = ShapeColumns.from_metadata(predictor.metadata)
    predictions = [predictions_by_name[name] for name in dataset.names]
    ground_truths = [record.get_instances() for record in dataset.records]
    class_names = list(dataset.label_names)
    image_sizes = [record.size for record in dataset.records]
    confident_predictions, cover_predictions = [], []
    for instances, fold in zip(map(Instances.select_top_class, predictions), folds, strict=True):
        confidence = checkpoints[fold].metrics.get("confidence", DEFAULT_CONFIDENCE)
        cover_confidences = get_class_metrics(checkpoints[fold].metrics, COVER_CONFIDENCE_PREFIX)
        confident_predictions.append(instances.filter_by_score(confidence))
        cover_predictions.append(select_cover_rows(instances, class_names, confidence, cover_confidences))

    def compute_metrics(indices: np.ndarray) -> dict[str, float]:
        selected_ground_truths = [ground_truths[index] for index in indices]
        selected_predictions = [predictions[index] for index in indices]
        sizes = [image_sizes[index] for index in indices]
        metrics = compute_average_precisions(selected_ground_truths, selected_predictions, class_names, sizes)
        # Each fold's own confidence has been applied.
        selected_predictions = [confident_predictions[index] for index in indices]
        groups = [dataset.records[index].group for index in indices]
        metrics |= evaluate_at_confidence(selected_ground_truths, selected_predictions, class_names, 0, groups)
        metrics.pop("confidence", None)
        selected_predictions = [cover_predictions[index] for index in indices]
        if can_compare_masks(selected_ground_truths, selected_predictions):
            metrics |= compute_cover_errors(selected_ground_truths, selected_predictions, class_names, sizes)
        return metrics

    resampled_aps = {"": ResampledAP(ground_truths, predictions, class_names)}
    if can_compare_masks(ground_truths, predictions):
        resampled_aps[MASK_PREFIX] = ResampledAP(ground_truths, predictions, class_names, image_sizes)

    def compute_resampled_metrics(indices: np.ndarray) -> dict[str, float]:
        metrics: dict[str, float] = {}
        for prefix, resampled_ap in resampled_aps.items():
            metrics |= {prefix + name: value for name, value in resampled_ap(indices).items()}
        return metrics

    def write_predictions(path: Path) -> None:
        header = ["image", "fold", "class", "score", "x0", "y0", "x1", "y1", *shapes.names]
        write_csv(path, header, _iterate_rows(dataset, folds, confident_predictions, shapes))

    return OutOfFoldResult(
        compute_metrics=compute_metrics,
        compute_resampled_metrics=compute_resampled_metrics,
        build_sections=lambda: [_build_worst_images_section(dataset, confident_predictions)],
        write_csv=write_predictions,
        warnings=[_POOLING_REMARK],
    )


def _iterate_rows(
    dataset: DatasetIndex, folds: np.ndarray, predictions: Sequence[Instances], shapes: ShapeColumns
) -> Iterator[list[object]]:
    for name, fold, instances in zip(dataset.names, folds.tolist(), predictions, strict=True):
        rows = zip(instances.boxes.tolist(), instances.get_scores().tolist(), instances.labels, strict=True)
        for (box, score, label), shape_cells in zip(rows, shapes.build_cells(instances), strict=True):
            corners = [round(value, 1) for value in box]
            yield [name, fold, dataset.label_names[label], round(score, 4), *corners, *shape_cells]


def _build_worst_images_section(dataset: DatasetIndex, predictions: Sequence[Instances]) -> Section:
    label_counts = [len(record.get_instances().drop_ignored()) for record in dataset.records]
    count_errors = np.abs(np.subtract(label_counts, list(map(len, predictions))))
    images = []
    for index in np.argsort(-count_errors, kind="stable")[:_WORST_IMAGE_COUNT]:
        record = dataset.records[index]
        drawing = draw_predictions(record, predictions[index], dataset.label_names, 0, dataset.source.image_options)
        caption = f"{record.name}: {len(predictions[index])} predicted, {label_counts[index]} labelled"
        images.append(EmbeddedImage.from_array(drawing, caption))
    return Section("Worst images, by count", images)
