"""Writing a detector's report, raw predictions and drawings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine import dump

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.detection import build_data_info
from agri_mm.fileio.files import write_atomically, write_json
from agri_mm.fileio.output_paths import build_visualization_names, write_jpeg
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import encode_rle
from agri_mm.tasks.detection.evaluation import (
    DetectionPredictions,
    explain_metrics,
)
from agri_mm.tasks.detection.heat_maps import compute_heat_map
from agri_mm.tasks.detection.networks import compose_test_pipeline
from agri_mm.tasks.specs import EvaluationRequest, EvaluationResult
from agri_mm.visualization.detection_report import DetectionReport, draw_predictions

_VISIBLE_FLAG = 2  # Of a COCO keypoint.


def write_training_report(
    path: Path, checkpoint: Checkpoint, dataset: DatasetIndex | None, predictions: DetectionPredictions | None
) -> None:
    records, training_instances = [], []
    if dataset and predictions:
        records = dataset.select_split(checkpoint.split, "val").records
        training_records = dataset.select_split(checkpoint.split, "train").records
        training_instances = [record.get_instances() for record in training_records]
    DetectionReport(
        subset_description="validation split",
        metrics=checkpoint.metrics,
        warnings=explain_metrics(checkpoint.metrics, is_tuned_here=True),
        records=records,
        predictions=predictions.instances if predictions else [],
        class_names=dataset.label_names if dataset else (),
        image_options=dataset.source.image_options if dataset else ImageOptions(),
        history=checkpoint.history,
        training_instances=training_instances,
        tile=checkpoint.config.get("tile"),
        compute_heat_map=_build_heat_map_function(checkpoint) if records else None,
    ).write_html(path)


def write_evaluation(
    request: EvaluationRequest, dataset: DatasetIndex, predictions: DetectionPredictions, result: EvaluationResult
) -> None:
    members = request.bundle.members
    checkpoint = members[0] if len(members) == 1 else None
    report = DetectionReport(
        subset_description=result.subset_description,
        metrics=result.metrics,
        warnings=result.warnings,
        records=dataset.records,
        predictions=predictions.instances,
        class_names=predictions.class_names,
        image_options=dataset.source.image_options,
        history=checkpoint.history if checkpoint else (),
        tile=predictions.tile,
        compute_heat_map=_build_heat_map_function(checkpoint) if checkpoint else None,
    )
    report.write_html(result.work_dir / "report.html")

    if request.predictions_path:
        write_results = _write_coco_results if request.predictions_path.suffix == ".json" else _write_mmdet_results
        top_predictions = [instances.select_top_class() for instances in predictions.instances]
        write_results(request.predictions_path, dataset, top_predictions)
    if request.show_directory:
        file_names = build_visualization_names([record.path for record in dataset.records])
        for record, instances, file_name in zip(dataset.records, predictions.instances, file_names, strict=True):
            drawing = draw_predictions(record, instances, report.class_names, report.threshold, report.image_options)
            write_jpeg(request.show_directory / file_name, drawing)


def _build_heat_map_function(checkpoint: Checkpoint) -> Callable[[np.ndarray, float], np.ndarray] | None:
    """Return None for a checkpoint that was not trained through `--data`."""
    cfg = checkpoint.config
    if not cfg.get("source"):
        return None
    return partial(compute_heat_map, checkpoint.build_model(), compose_test_pipeline(cfg))


def _get_unique_image_ids(dataset: DatasetIndex) -> Sequence[int | str]:
    """Return the annotation file's ids, or indices where several files each number their own images."""
    image_ids = [record.image_id for record in dataset.records]
    return image_ids if len(set(image_ids)) == len(image_ids) else range(len(image_ids))


def _write_coco_results(path: Path, dataset: DatasetIndex, predictions: Sequence[Instances]) -> None:
    """Write COCO results with the dataset's own ids. A class that the dataset lacks has no id, and is omitted."""
    category_ids = dataset.get_category_ids()
    results = []
    for record, image_id, instances in zip(dataset.records, _get_unique_image_ids(dataset), predictions, strict=True):
        instances = instances[instances.labels < len(category_ids)]
        rows = zip(instances.boxes.tolist(), instances.get_scores().tolist(), instances.labels.tolist(), strict=True)
        for row, ((x0, y0, x1, y1), score, label) in enumerate(rows):
            result: dict[str, Any] = dict(
                image_id=image_id, category_id=category_ids[label], bbox=[x0, y0, x1 - x0, y1 - y0], score=score
            )
            if instances.masks is not None:
                rle = encode_rle(instances.masks[row], record.size)
                result["segmentation"] = dict(rle, counts=rle["counts"].decode())
            if instances.keypoints is not None:
                result["keypoints"] = [*instances.keypoints[row, 0].tolist(), _VISIBLE_FLAG]
            results.append(result)
    write_json(path, results)


def _write_mmdet_results(path: Path, dataset: DatasetIndex, predictions: Sequence[Instances]) -> None:
    """Write the pickle of MMDetection's `DumpDetResults`, which its analysis tools read."""
    results = []
    for record, image_id, instances in zip(dataset.records, _get_unique_image_ids(dataset), predictions, strict=True):
        arrays = dict(bboxes=instances.boxes, scores=instances.get_scores(), labels=instances.labels)
        ground_truth = record.get_instances()
        if instances.keypoints is None:
            ground_truth = replace(ground_truth, keypoints=None)
        else:
            arrays["stems"] = instances.keypoints[:, 0]
        fields: dict[str, Any] = {name: torch.from_numpy(array) for name, array in arrays.items()}
        if instances.masks is not None:
            fields["masks"] = [encode_rle(polygons, record.size) for polygons in instances.masks]
        data_info = build_data_info(replace(record, instances=ground_truth), image_id, with_masks="masks" in fields)
        results.append(dict(data_info, ori_shape=record.size[::-1], pred_instances=fields))
    with write_atomically(path) as temporary_path:
        dump(results, str(temporary_path), file_format="pkl")
