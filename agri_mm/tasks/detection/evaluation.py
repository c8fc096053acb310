"""Evaluating a detector. Reports, `test`, cross-validation and export checks all predict through `predict_records`."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import batched, chain
from typing import Any

import numpy as np
from tqdm import tqdm

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.config.traversal import to_builtin_types
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.detection import MASK_PREFIX, MULTILABEL_PREFIX, evaluate_detections
from agri_mm.inference.detection import EVALUATION_SCORE_THRESHOLD, DetectionPredictor
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.options import PredictOptions
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.instances import Instances
from agri_mm.structures.source import DataSource
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.detection import pipelines
from agri_mm.tasks.detection.networks import is_query_detector
from agri_mm.tasks.detection.predictor import build_predictor
from agri_mm.tasks.specs import EvaluationRequest, EvaluationResult
from agri_mm.utils.iterators import map_in_threads
from agri_mm.utils.process_group import ProcessGroup

EVALUATION_OPTIONS = PredictOptions(score_thr=EVALUATION_SCORE_THRESHOLD)
_SINGLE_PROCESS = ProcessGroup()


@dataclass(frozen=True)
class DetectionPredictions:
    """A predictor's results on a dataset.

    Attributes:
        instances: The predictions of each record.
        class_names: The dataset's classes, then any others of the model. Labels index these.
        confidence: The threshold tuned in validation, if it holds for this model and tile size.
        tile: The side of the tiles, if images were tiled.
        cover_confidences: The thresholds for cover that were tuned with `confidence`, by class name.
    """

    instances: list[Instances]
    class_names: list[str]
    confidence: float | None
    tile: int | None
    cover_confidences: Mapping[str, float] | None = None


def configure_evaluation(request: EvaluationRequest) -> EvaluationRequest:
    output_path = request.predictions_path
    if output_path and output_path.suffix not in (".json", ".pkl", ".pickle"):
        raise UserError(f"--out={output_path} must end in .json for COCO's format, or in .pkl for MMDetection's.")
    if len(request.bundle.members) != 1:
        return request

    cfg = request.cfg
    (checkpoint,) = request.bundle.members
    if checkpoint.has_config:
        # The stored `tile` stays, since it says which tiles the confidence threshold was tuned for.
        stored = checkpoint.config.to_dict()
        config = stored | {key: cfg[key] for key in stored if key != "tile"}
    else:
        model_cfg = copy.deepcopy(cfg.model)
        pipelines.set_class_count(model_cfg, len(checkpoint.class_names))
        test_pipeline = pipelines.build_test_pipeline(cfg, DataSource(""))
        config = dict(default_scope=cfg.get("default_scope", "mmdet"), model=model_cfg, test_pipeline=test_pipeline)
    members = [checkpoint.with_config(to_builtin_types(config))]
    return replace(request, bundle=replace(request.bundle, members=members))


def read_evaluation_dataset(request: EvaluationRequest, source: DataSource) -> DatasetIndex:
    bundle = request.bundle
    if bundle.export:
        class_names = DetectorMetadata.from_stored(bundle.export.metadata["model"]).class_names
    else:
        class_names = bundle.members[0].class_names
    try:
        return read_dataset_for_classes(source, class_names)
    except UserError:
        # Other data need not match the rule that training used. Any other error recurs.
        if not source.group or source.group != get_stored_group(bundle):
            raise
    return read_dataset_for_classes(replace(source, group=None), class_names)


def get_stored_group(bundle: ModelBundle) -> Any:
    """Return the `--group` that the model was trained with, or None."""
    return (bundle.task_config.get("source") or {}).get("group")


def read_dataset_for_classes(source: DataSource, class_names: Sequence[str]) -> DatasetIndex:
    """Read a dataset that has at least one of a model's classes."""
    dataset = read_detection_dataset(source, verify_images=True)
    if not set(class_names) & set(dataset.label_names):
        raise UserError(
            f"The model's classes ({', '.join(class_names)}) are none of those in --data={source.path} "
            f"({', '.join(dataset.label_names)})."
        )
    return dataset


def predict_dataset(
    request: EvaluationRequest, dataset: DatasetIndex, process_group: ProcessGroup
) -> DetectionPredictions:
    options = replace(EVALUATION_OPTIONS, tile=request.cfg.get("tile"))
    members = request.bundle.members
    if members and not is_query_detector(members[0].config):
        # Such a pipeline may pad an image to the largest of its batch, so the batch size is that of validation.
        options = replace(options, batch=pipelines.get_validation_batch_size(request.cfg))
    return predict_records(build_predictor(request.bundle, options), dataset, process_group)


def predict_records(
    predictor: DetectionPredictor, dataset: DatasetIndex, process_group: ProcessGroup = _SINGLE_PROCESS
) -> DetectionPredictions:
    """Run a predictor on every record, and match its classes to the dataset's by name."""
    class_names = list(dict.fromkeys([*dataset.label_names, *predictor.classes]))
    label_map = np.array([class_names.index(name) for name in predictor.classes])
    batch_size = predictor.options.batch
    paths = [record.path for record in dataset.records]
    predictor.scale_matcher.set_files(paths, dataset.source.image_options)
    records = process_group.get_shard(dataset.records, batch_size)
    options = dataset.source.image_options
    frames = map_in_threads(lambda record: predictor.load_frame(record.path, options), records, batch_size, batch_size)

    predictions = chain.from_iterable(map(predictor.predict_for_evaluation, batched(frames, batch_size)))
    progress = tqdm(predictions, total=len(records), unit="image", delay=2, disable=None, leave=False)
    instances = [replace(prediction, labels=label_map[prediction.labels]) for prediction in progress]

    metadata = predictor.metadata
    if metadata.has_masks:  # An image without predictions has none, but its mask AP is 0 and not undefined.
        instances = [replace(prediction, masks=prediction.get_masks()) for prediction in instances]
    tile = predictor.tile or None
    is_as_validated = metadata.member_count == 1 and tile == metadata.tile
    confidence = metadata.confidence if is_as_validated else None
    instances = list(process_group.gather_items(instances))
    return DetectionPredictions(instances, class_names, confidence, tile, metadata.cover_confidences)


def compute_metrics(dataset: DatasetIndex, predictions: DetectionPredictions) -> dict[str, float]:
    ground_truths = [record.get_instances() for record in dataset.records]
    image_sizes = [record.size for record in dataset.records]
    return evaluate_detections(
        ground_truths,
        predictions.instances,
        predictions.class_names,
        predictions.confidence,
        dataset.groups,
        image_sizes,
        predictions.cover_confidences,
    )


def evaluate_predictions(
    request: EvaluationRequest, dataset: DatasetIndex, predictions: DetectionPredictions
) -> EvaluationResult:
    metrics = compute_metrics(dataset, predictions)
    warnings = explain_metrics(metrics, is_tuned_here=predictions.confidence is None)
    if predictions.tile:
        warnings.append(f"Evaluated in tiles of {predictions.tile} pixels.")
    return EvaluationResult(metrics, warnings)


def explain_metrics(metrics: Mapping[str, float], is_tuned_here: bool) -> list[str]:
    """Return remarks on the metrics. `is_tuned_here` says that the confidence was tuned on the evaluated images."""
    remarks = []
    if "confidence" in metrics:
        images = "these images, which biases them upward" if is_tuned_here else "the validation images of training"
        remarks.append(f"P and R are class means at IoU 0.5, at the confidence tuned for F1 on {images}.")
    if "count_error_image" in metrics:
        remarks.append(
            "A count error sums |predicted - labelled| over classes and over images, or over the groups of --group, "
            "as a fraction of the labelled instances."
        )
    if f"{MASK_PREFIX}AP" in metrics:
        remarks.append(
            "mask_AP is COCO's AP with the IoU of masks. An instance without an outline is neither a hit nor a miss."
        )
    if any(name.startswith("cover/") for name in metrics):
        remarks.append(
            "cover is the mean fraction of an image that a class's labelled masks occupy, and cover_error the mean "
            "|predicted - labelled| of that fraction. cover_bias is total predicted / total labelled cover - 1. "
            "Masks count from cover_confidence, which is tuned on the same images as the confidence."
        )
    if "stem_error" in metrics:
        remarks.append(
            "stem_error is the mean distance in pixels from the predicted to the labelled stem, over the true "
            "positives. centre_error is that of the predicted box's centre, as a baseline."
        )
    if f"{MULTILABEL_PREFIX}AP" in metrics:
        remarks.append(
            f"AP has one class for each box, as `predict` does. {MULTILABEL_PREFIX}AP allows several, as papers do."
        )
    if "max_detections" in metrics:
        remarks.append(
            f"COCO's limit of 100 detections rose to {metrics['max_detections']} to cover the most crowded image."
        )
    return remarks
