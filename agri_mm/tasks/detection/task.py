"""The detection task. Each method imports its module, since most of them need torch and MM."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from mmengine import Config
    from torch import nn

    from agri_mm.checkpoint.schema import Checkpoint
    from agri_mm.inference.detection import DetectionPredictor
    from agri_mm.inference.options import PredictOptions
    from agri_mm.structures.dataset import DatasetIndex, Split
    from agri_mm.structures.source import DataSource
    from agri_mm.tasks.bundle import ModelBundle
    from agri_mm.tasks.detection.evaluation import DetectionPredictions
    from agri_mm.tasks.specs import (
        DatasetSummary,
        DefaultStart,
        EvaluationRequest,
        EvaluationResult,
        ExportSpec,
        FoldPlan,
        OutOfFoldResult,
    )
    from agri_mm.utils.process_group import ProcessGroup
    from agri_mm.visualization.page import Section


class DetectionTask:
    """Implements `agri_mm.tasks.base.Task`."""

    name = "detection"
    stored_config_keys: tuple[str, ...] = ("test_pipeline", "fold", "tile")

    def inspect_dataset(self, source: DataSource) -> DatasetIndex:
        from agri_mm.tasks.detection.inspection import inspect_dataset

        return inspect_dataset(source)

    def summarize_dataset(self, dataset: DatasetIndex, split: Split, input_size: int) -> DatasetSummary:
        from agri_mm.tasks.detection.inspection import summarize_dataset

        return summarize_dataset(dataset, split, input_size)

    def build_sample_sections(self, dataset: DatasetIndex, input_size: int) -> list[Section]:
        from agri_mm.visualization.check import build_box_sample_sections

        return build_box_sample_sections(dataset, input_size)

    def read_dataset(self, cfg: Config, source: DataSource) -> DatasetIndex:
        from agri_mm.tasks.detection.config import read_dataset

        return read_dataset(cfg, source)

    def get_split_fractions(self, cfg: Config) -> Mapping[str, float] | None:
        return None

    def resolve_config(self, cfg: Config, dataset: DatasetIndex | None, split: Split) -> Config:
        from agri_mm.tasks.detection.config import resolve_config

        return resolve_config(cfg, dataset, split)

    def describe_training(self, cfg: Config, dataset: DatasetIndex, split: Split) -> list[str]:
        from agri_mm.tasks.detection.config import describe_training

        return describe_training(cfg, dataset, split)

    def prepare_training(self, cfg: Config, dataset: DatasetIndex, split: Split) -> None:
        from agri_mm.tasks.detection.config import prepare_training

        prepare_training(cfg, dataset, split)

    def find_default_start(self, cfg: Config, image_digests: Collection[str]) -> DefaultStart | None:
        from agri_mm.tasks.detection.weights import find_default_start

        return find_default_start(cfg, image_digests)

    def adapt_weights(self, cfg: Config, model: nn.Module, pretrained: str) -> Mapping[str, Any]:
        from agri_mm.tasks.detection.weights import adapt_weights

        return adapt_weights(cfg, model, pretrained)

    def count_calibration_images(self, training: DatasetIndex) -> int:
        return 0

    def calibrate_model(
        self, cfg: Config, checkpoint: Checkpoint, dataset: DatasetIndex | None
    ) -> tuple[Checkpoint, DetectionPredictions | None]:
        from agri_mm.tasks.detection.calibration import calibrate_model

        return calibrate_model(cfg, checkpoint, dataset)

    def write_training_report(
        self, path: Path, checkpoint: Checkpoint, dataset: DatasetIndex | None, predictions: DetectionPredictions | None
    ) -> None:
        from agri_mm.tasks.detection.report import write_training_report

        write_training_report(path, checkpoint, dataset, predictions)

    def build_predictor(self, bundle: ModelBundle, options: PredictOptions) -> DetectionPredictor:
        from agri_mm.tasks.detection.predictor import build_predictor

        return build_predictor(bundle, options)

    def run_inference(
        self, predictor: DetectionPredictor, inputs: Sequence[Path], output_directory: Path, process_group: ProcessGroup
    ) -> list[str]:
        from agri_mm.inference.pipeline.detection import run_detection

        return run_detection(predictor, inputs, output_directory, process_group)

    def configure_evaluation(self, request: EvaluationRequest) -> EvaluationRequest:
        from agri_mm.tasks.detection.evaluation import configure_evaluation

        return configure_evaluation(request)

    def read_evaluation_dataset(self, request: EvaluationRequest, source: DataSource) -> DatasetIndex:
        from agri_mm.tasks.detection.evaluation import read_evaluation_dataset

        return read_evaluation_dataset(request, source)

    def predict_dataset(
        self, request: EvaluationRequest, dataset: DatasetIndex, process_group: ProcessGroup
    ) -> DetectionPredictions:
        from agri_mm.tasks.detection.evaluation import predict_dataset

        return predict_dataset(request, dataset, process_group)

    def evaluate_predictions(
        self, request: EvaluationRequest, dataset: DatasetIndex, predictions: DetectionPredictions
    ) -> EvaluationResult:
        from agri_mm.tasks.detection.evaluation import evaluate_predictions

        return evaluate_predictions(request, dataset, predictions)

    def write_evaluation(
        self,
        request: EvaluationRequest,
        dataset: DatasetIndex,
        predictions: DetectionPredictions,
        result: EvaluationResult,
    ) -> None:
        from agri_mm.tasks.detection.report import write_evaluation

        write_evaluation(request, dataset, predictions, result)

    def build_export_spec(
        self, bundle: ModelBundle, source: DataSource | None, input_size: Sequence[int] | None
    ) -> ExportSpec:
        from agri_mm.tasks.detection.export import build_export_spec

        return build_export_spec(bundle, source, input_size)

    def plan_folds(self, cfg: Config, dataset: DatasetIndex) -> FoldPlan:
        from agri_mm.tasks.detection.folds import plan_folds

        return plan_folds(cfg, dataset)

    def evaluate_folds(
        self, dataset: DatasetIndex, checkpoints: Mapping[int, Checkpoint], folds: np.ndarray
    ) -> OutOfFoldResult:
        from agri_mm.tasks.detection.folds import evaluate_folds

        return evaluate_folds(dataset, checkpoints, folds)
