"""Measuring what a finished regressor stores about its training images."""

from collections.abc import Sequence

import numpy as np

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.regression import build_record_infos
from agri_mm.evaluation.functional.feature_distribution import MAX_REFERENCE_COUNT, FeatureDistribution
from agri_mm.inference.regression import predict_with_members
from agri_mm.inference.regression_statistics import RegressionStatistics, find_uninformative_targets
from agri_mm.models.regressors.feature_memory import FEATURE_MEMORY
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.tasks.regression.config import store_final_settings
from agri_mm.tasks.regression.members import TorchRegressor


def finalize_checkpoint(checkpoint: Checkpoint, dataset: DatasetIndex | None) -> Checkpoint:
    """Return a trained model with its final settings and its `RegressionStatistics`."""
    if dataset is None:
        return checkpoint
    checkpoint = store_final_settings(checkpoint, dataset)
    distribution = measure_distribution([checkpoint], dataset.select_split(checkpoint.split, "train"))
    uninformative_targets = find_uninformative_targets(dataset.label_names, checkpoint.metrics)
    if "fold" not in checkpoint.config:  # Otherwise the next fold needs the same features.
        FEATURE_MEMORY.clear()
    return checkpoint.with_statistics(RegressionStatistics(distribution, uninformative_targets).to_stored())


def measure_distribution(checkpoints: Sequence[Checkpoint], dataset: DatasetIndex) -> FeatureDistribution | None:
    """Return the distribution of the mean embedding of `checkpoints`, on an even sample of the labelled images."""
    records = dataset.drop_unlabelled().records
    indices = np.unique(np.linspace(0, len(records) - 1, MAX_REFERENCE_COUNT).round().astype(int))
    records = [records[index] for index in indices]
    members = [TorchRegressor(checkpoint, reuse_features=True, defer_loading=True) for checkpoint in checkpoints]
    predictions = predict_with_members(
        [(member, range(len(records))) for member in members], build_record_infos(records)
    )
    return fit_distribution(predictions, [record.group for record in records])


def fit_distribution(predictions: RegressionPredictions, groups: Sequence[str]) -> FeatureDistribution | None:
    """Return the distribution of the images in `predictions` that have a label."""
    if predictions.embeddings is None or predictions.sharpness is None:
        return None
    rows = np.flatnonzero(~np.isnan(predictions.ground_truth).all(axis=1)).tolist()
    return FeatureDistribution.fit(
        predictions.embeddings[rows], predictions.sharpness[rows], [groups[row] for row in rows]
    )
