"""A detector's graph, metadata and checks for `export`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from agri_mm.datasets.generated_field import draw_field
from agri_mm.deploy.formats import Int8Calibration
from agri_mm.deploy.graphs.detection import QueryGraph, build_torch_backend
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.thresholds import summarize_thresholds
from agri_mm.fileio.images import read_image
from agri_mm.inference.backends import Arrays, Backend, ExportedModel
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.query_network import QueryNetwork, build_graph_inputs
from agri_mm.models.layers.conv import fuse
from agri_mm.structures.source import DataSource
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.detection.evaluation import (
    EVALUATION_OPTIONS,
    compute_metrics,
    get_stored_group,
    predict_records,
    read_dataset_for_classes,
)
from agri_mm.tasks.detection.networks import build_metadata, is_query_detector
from agri_mm.tasks.specs import ExportEvaluation, ExportSpec
from agri_mm.tasks.subsets import select_calibration_records, select_evaluation_subset

_TOLERANCE = 1e-3  # Of a score, or of the image's side.
_INPUT_SIDE_RANGE = 32, 4096


def build_export_spec(bundle: ModelBundle, source: DataSource | None, input_size: Sequence[int] | None) -> ExportSpec:
    if not is_query_detector(bundle.members[0].config):
        raise UserError(
            f"{bundle.path} cannot be exported: only RT-BMTR and RT-DETR can, with a test pipeline that stretches "
            "images to one size. For MMDetection's own detectors, use MMDeploy or predict from the model.pth."
        )
    min_side, max_side = _INPUT_SIDE_RANGE
    if input_size and (len(input_size) != 2 or min(input_size) < min_side or max(input_size) > max_side):
        raise UserError(
            f"--size is {' '.join(map(str, input_size))}. "
            f"Pass a width and a height of at least {min_side} pixels and at most {max_side}."
        )
    metadata = build_metadata(bundle.members)
    if input_size and tuple(input_size) != tuple(metadata.input_size):
        # The stored recall was validated at the model's own input size.
        metadata = replace(metadata, input_size=tuple(input_size), threshold_summary=None)
    stored_source = dict(path=None, bands=metadata.bands, white=metadata.white)
    if group := get_stored_group(bundle):
        stored_source["group"] = group
    graph = QueryGraph([fuse(member.build_model()) for member in bundle.members], metadata.input_size).cpu()
    torch_backend = build_torch_backend(graph)
    rng = np.random.default_rng(0)

    def generate_inputs(batch_size: int) -> Arrays:
        return build_graph_inputs([draw_field(rng, *metadata.input_size)[0] for _ in range(batch_size)], metadata)

    def measure_difference(exported: ExportedModel) -> float:
        distances = []
        for inputs in (generate_inputs(1), generate_inputs(4)):
            distances += compute_query_distances(torch_backend(inputs), exported.run(inputs))
        # Rounding can swap two proposals that tie for the last query, which moves all queries of that one image.
        return float(np.sort(distances)[-2] if np.isfinite(distances).all() else np.nan)

    return ExportSpec(
        graph=graph,
        example_inputs=generate_inputs(2),
        stored_metadata=metadata.to_stored(),
        stored_config=dict(source=stored_source),
        measure_difference=measure_difference,
        tolerance=_TOLERANCE,
        evaluation=_build_evaluation(bundle, source, metadata, torch_backend) if source else None,
    )


def compute_query_distances(expected: Arrays, actual: Arrays) -> list[float]:
    """Return for each image the 95th percentile of the queries' distances to their nearest counterpart."""
    query_output_names = [name for name in expected if name != "mask_prototypes"]
    expected_queries = np.dstack([expected[name] for name in query_output_names])
    actual_queries = np.dstack([actual[name] for name in query_output_names])
    percentiles = []
    for first, second in zip(expected_queries, actual_queries, strict=True):
        distances = np.array([np.abs(second - query).max(axis=1) for query in first])
        percentiles.append(np.percentile([*distances.min(axis=0), *distances.min(axis=1)], 95))
    if "mask_prototypes" in expected:
        differences = np.abs(expected["mask_prototypes"] - actual["mask_prototypes"]).mean(axis=(1, 2, 3))
        return np.maximum(percentiles, differences).tolist()
    return percentiles


def _build_evaluation(
    bundle: ModelBundle, source: DataSource, metadata: DetectorMetadata, torch_backend: Backend
) -> ExportEvaluation:
    dataset = read_dataset_for_classes(replace(source, group=None), metadata.class_names)
    # Both sides of the comparison were trained on the same images, so one fold's held-out images serve an ensemble.
    subset, subset_description = select_evaluation_subset(dataset, bundle.members[0].split_by_digest)
    ground_truths = [record.get_instances() for record in subset.records]
    has_outlines = any(any(instances.masks) for instances in ground_truths if instances.masks is not None)
    metric_name = "mask_AP" if metadata.has_masks and has_outlines else "AP"

    def build_predictor(backend: Backend) -> DetectionPredictor:
        return DetectionPredictor(QueryNetwork(backend, metadata), metadata, EVALUATION_OPTIONS)

    def compute_ap(exported: ExportedModel | None) -> float:
        predictor = build_predictor(exported.run if exported else torch_backend)
        metrics = compute_metrics(subset, predict_records(predictor, subset))
        if metric_name not in metrics:
            raise UserError(f"The {subset_description} of --data has no box, so the export cannot be checked on it.")
        return metrics[metric_name]

    def measure_metadata(exported: ExportedModel) -> dict[str, Any]:
        summary = None
        if metadata.member_count == 1:  # The other members of an ensemble were trained on `subset`.
            predictions = predict_records(build_predictor(exported.run), subset)
            summary = summarize_thresholds(ground_truths, predictions.instances, predictions.class_names)
        return replace(metadata, threshold_summary=summary).to_stored()

    def build_calibration() -> Int8Calibration:
        predictor = build_predictor(torch_backend)
        samples = []
        for index, record in enumerate(select_calibration_records(dataset, subset)):
            image = read_image(record.path, dataset.source.image_options)
            if metadata.tile:
                tiles = list(predictor.build_tile_grid(image.shape[1::-1]).crop_tiles(image))
                image = tiles[index % len(tiles)]
            samples.append(build_graph_inputs([image], metadata))
        return Int8Calibration(samples)

    return ExportEvaluation(
        metric_name=metric_name,
        higher_is_better=True,
        subset_description=subset_description,
        compute_metric=compute_ap,
        build_calibration=build_calibration,
        measure_metadata=measure_metadata,
    )
