"""What the commands need from a task."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    import numpy as np
    from mmengine import Config
    from torch import nn

    from agri_mm.checkpoint.schema import Checkpoint
    from agri_mm.inference.options import PredictOptions
    from agri_mm.structures.dataset import DatasetIndex, Split
    from agri_mm.structures.source import DataSource
    from agri_mm.tasks.bundle import ModelBundle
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


class Task[Predictor, Predictions](Protocol):
    """One kind of model and labels. `Predictions` holds a predictor's results on a whole dataset.

    Data flows one way: read the dataset, resolve the config, train, predict, evaluate, write.
    """

    name: str
    #: The config keys that are stored with the weights, besides `default_scope`, `model` and `source`.
    stored_config_keys: tuple[str, ...]

    # check

    def inspect_dataset(self, source: DataSource) -> DatasetIndex:
        """Read a dataset without a config, and list its errors. Raises `NoLabelsError` if it is of another task."""

    def summarize_dataset(self, dataset: DatasetIndex, split: Split, input_size: int) -> DatasetSummary:
        """Return statistics of the labels."""

    def build_sample_sections(self, dataset: DatasetIndex, input_size: int) -> list[Section]:
        """Return report sections that show labelled samples."""

    # train

    def read_dataset(self, cfg: Config, source: DataSource) -> DatasetIndex:
        """Read and validate a dataset with the config's classes or targets."""

    def get_split_fractions(self, cfg: Config) -> Mapping[str, float] | None:
        """Return the fractions of a new split, or None for the dataset's default."""

    def resolve_config(self, cfg: Config, dataset: DatasetIndex | None, split: Split) -> Config:
        """Return a copy of `cfg` that is fitted to the training split. Writes no result and prints nothing.

        `dataset` is None where the config's dataloaders name their own datasets.
        """

    def describe_training(self, cfg: Config, dataset: DatasetIndex, split: Split) -> list[str]:
        """Return the lines to print before training."""

    def prepare_training(self, cfg: Config, dataset: DatasetIndex, split: Split) -> None:
        """Fill the task's caches, and write its own files into `cfg.work_dir`, which is a staging directory."""

    def find_default_start(self, cfg: Config, image_digests: Collection[str]) -> DefaultStart | None:
        """Return the pretrained weights that the task has for `cfg`, given the digests of the run's images."""

    def adapt_weights(self, cfg: Config, model: nn.Module, pretrained: str) -> Mapping[str, Any]:
        """Return all of `model`'s weights for `train --from`, with classes or targets matched by name."""

    def count_calibration_images(self, training: DatasetIndex) -> int:
        """Return how many images of the training split `calibrate_model` predicts, for the time budget."""

    def calibrate_model(
        self, cfg: Config, checkpoint: Checkpoint, dataset: DatasetIndex | None
    ) -> tuple[Checkpoint, Predictions | None]:
        """Return a finished model with the statistics that prediction needs, and any predictions made for them."""

    def write_training_report(
        self, path: Path, checkpoint: Checkpoint, dataset: DatasetIndex | None, predictions: Predictions | None
    ) -> None:
        """Write a finished model's report. `predictions` are those of `calibrate_model`."""

    # predict

    def build_predictor(self, bundle: ModelBundle, options: PredictOptions) -> Predictor:
        """Return the checkpoint, ensemble or export as one predictor."""

    def run_inference(
        self, predictor: Predictor, inputs: Sequence[Path], output_directory: Path, process_group: ProcessGroup
    ) -> list[str]:
        """Write the results of `predict`, and return a message for each input that could not be read."""

    # test

    def configure_evaluation(self, request: EvaluationRequest) -> EvaluationRequest:
        """Validate the request, and apply its config to the bundle's models."""

    def read_evaluation_dataset(self, request: EvaluationRequest, source: DataSource) -> DatasetIndex:
        """Read a dataset whose labels match the model's."""

    def predict_dataset(
        self, request: EvaluationRequest, dataset: DatasetIndex, process_group: ProcessGroup
    ) -> Predictions:
        """Run the bundle's predictor on every record."""

    def evaluate_predictions(
        self, request: EvaluationRequest, dataset: DatasetIndex, predictions: Predictions
    ) -> EvaluationResult:
        """Compare the predictions with the labels."""

    def write_evaluation(
        self, request: EvaluationRequest, dataset: DatasetIndex, predictions: Predictions, result: EvaluationResult
    ) -> None:
        """Write the report, and the predictions and drawings that the request names."""

    # export

    def build_export_spec(
        self, bundle: ModelBundle, source: DataSource | None, input_size: Sequence[int] | None
    ) -> ExportSpec:
        """Return the graph to export, its metadata and its checks."""

    # cross-validate

    def plan_folds(self, cfg: Config, dataset: DatasetIndex) -> FoldPlan:
        """Return how the dataset is divided into folds and validated."""

    def evaluate_folds(
        self, dataset: DatasetIndex, checkpoints: Mapping[int, Checkpoint], folds: np.ndarray
    ) -> OutOfFoldResult:
        """Run each fold's model on that fold's images. `folds` has the fold of each record."""
