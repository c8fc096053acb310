"""The values that commands and tasks pass to each other."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from mmengine import Config
    from torch import nn

    from agri_mm.deploy.formats import Int8Calibration
    from agri_mm.inference.backends import Arrays, ExportedModel
    from agri_mm.tasks.bundle import ModelBundle
    from agri_mm.visualization.page import HtmlTable, Section


@dataclass(frozen=True)
class DefaultStart:
    """What a new run starts from without `--from`: a description for the user, and any weights for a built model."""

    description: str
    adapt_weights: Callable[[nn.Module], Mapping[str, Any]] | None = None


@dataclass(frozen=True)
class DatasetSummary:
    """Statistics of a dataset: `statistics` as plain data, and `tables` by title for reading."""

    statistics: dict[str, Any]
    tables: dict[str, HtmlTable]
    warnings: list[str]


@dataclass(frozen=True)
class EvaluationRequest:
    """A model to evaluate.

    Attributes:
        bundle: The model.
        cfg: The stored config over the given one, with any options. Results go to its `work_dir`.
        predictions_path: A file for the raw predictions.
        show_directory: A directory for drawings of the predictions.
    """

    bundle: ModelBundle
    cfg: Config
    predictions_path: Path | None = None
    show_directory: Path | None = None


@dataclass(frozen=True)
class EvaluationResult:
    """The result of `train` or `test`.

    Attributes:
        metrics: The defined metrics, by name.
        warnings: Remarks on how to read them.
        subset_description: The evaluated images, such as "validation split (149 images)".
        work_dir: Where the results are written.
    """

    metrics: dict[str, float]
    warnings: Sequence[str] = ()
    subset_description: str = ""
    work_dir: Path = Path()


@dataclass(frozen=True, kw_only=True)
class ExportEvaluation:
    """One metric on the user's labelled images, by which an export is compared with PyTorch.

    Attributes:
        compute_metric: Evaluates an export, or the PyTorch model for None.
        build_calibration: Returns the samples from which INT8 ranges are measured.
        measure_metadata: Returns `stored_metadata` for an INT8 export, if quantization outdates a part of it.
    """

    metric_name: str
    higher_is_better: bool
    subset_description: str
    compute_metric: Callable[[ExportedModel | None], float]
    build_calibration: Callable[[], Int8Calibration]
    measure_metadata: Callable[[ExportedModel], Mapping[str, Any]] | None = None


@dataclass(frozen=True, kw_only=True)
class ExportSpec:
    """What `export` traces, stores and checks.

    Attributes:
        graph: The model with its preprocessing, on the CPU.
        example_inputs: A batch to trace with.
        dynamic_size_inputs: The inputs whose height and width may vary.
        stored_metadata: What a predictor needs besides the graph.
        stored_config: What `test` needs besides that.
        measure_difference: The distance from PyTorch, on other images and batch sizes than the example's.
        tolerance: The largest accepted distance.
        evaluation: Set where labelled data is given.
    """

    graph: nn.Module
    example_inputs: Arrays
    dynamic_size_inputs: tuple[str, ...] = ()
    stored_metadata: Mapping[str, Any]
    stored_config: Mapping[str, Any]
    measure_difference: Callable[[ExportedModel], float]
    tolerance: float
    evaluation: ExportEvaluation | None


@dataclass(frozen=True, kw_only=True)
class FoldPlan:
    """How a dataset is cross-validated.

    Attributes:
        strata: The value of each record that the folds balance.
        fingerprint: A digest of the images and labels that is the same on every machine. Fold checkpoints store it.
        validate_on: Where a fold's training gets its validation split: None, "inner" or "held_out".
        curve_metric: The metric of the learning curves.
    """

    strata: Sequence[Hashable]
    fingerprint: str
    default_fold_count: int
    validate_on: str | None
    curve_metric: str
    bootstrap_draw_count: int
    warnings: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class OutOfFoldResult:
    """Every image's prediction from the model that was not trained on it.

    Attributes:
        compute_metrics: Maps record indices to their metrics.
        compute_resampled_metrics: The same for the bootstrap, with repeated indices. It may omit slow metrics.
        baseline: The metrics of predicting the training folds' mean, where the task has one.
        extra_metrics: Further values for metrics.json.
        calibration: The prediction intervals for ensemble.json.
        statistics: What else ensemble.json stores for prediction.
    """

    compute_metrics: Callable[[np.ndarray], dict[str, float]]
    compute_resampled_metrics: Callable[[np.ndarray], dict[str, float]]
    build_sections: Callable[[], list[Section]]
    write_csv: Callable[[Path], None]
    baseline: dict[str, float] = field(default_factory=dict)
    extra_metrics: dict[str, float] = field(default_factory=dict)
    calibration: Mapping[str, Any] | None = None
    statistics: Mapping[str, Any] = field(default_factory=dict)
    warnings: Sequence[str] = ()
