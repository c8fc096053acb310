"""The tables of `predict --sample` and `predict --by`: samples.csv, means.csv and differences.csv."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.evaluation.functional.group_means import Estimate, GroupSamples, estimate_group_means
from agri_mm.fileio.files import rename_reserved_columns, write_csv
from agri_mm.inference.regression_statistics import UNCALIBRATED_VARIANT, Ranges, find_unbounded_targets
from agri_mm.inference.writers.regression import format_cells
from agri_mm.structures.regression import RegressionPredictions

SAMPLES_FILE = "samples.csv"
MEANS_FILE = "means.csv"
DIFFERENCES_FILE = "differences.csv"

_MAX_PAIRED_GROUPS = 50  # More groups are compared with the first only.
_MAX_PRINTED_ROWS = 40
_MEAN_COLUMNS = "samples", "measured", "refused", "mean", "low", "high", "method", "note"
_HECTARE_COLUMNS = "kg_ha", "kg_ha_low", "kg_ha_high"


@dataclass(frozen=True)
class SampleLabel:
    """What the table says about one image's sample.

    Attributes:
        group: Its cells in the `--by` columns.
        sample: Identifies the sample within its group.
        measured: (targets,), with NaN where there is no measurement.
    """

    group: tuple[str, ...]
    sample: tuple[str, ...]
    measured: np.ndarray


def write_sample_table(
    directory: Path, predictions: RegressionPredictions, labels: Sequence[SampleLabel], columns: Sequence[str]
) -> None:
    """Write each sample's mean over its images. They share most of their error, so the bounds are averaged too.

    Args:
        directory: The output directory.
        predictions: Of the images.
        labels: For each image.
        columns: The headings of the `--by` columns, then those of the `--sample` columns.
    """
    rows_by_sample = _group_indices((*label.group, *label.sample) for label in labels)
    arrays = {"": predictions.predicted, "_low": predictions.low, "_high": predictions.high}
    values_by_heading = {
        target + suffix: array[:, index]
        for index, target in enumerate(predictions.targets)
        for suffix, array in arrays.items()
        if array is not None
    } | predictions.extra_columns
    means = _average_rows(np.stack(list(values_by_heading.values()), axis=1), rows_by_sample.values())
    is_refused = predictions.is_refused
    header = ["images", "refused", *values_by_heading]
    rows = [
        [*key, len(indices), int(is_refused[indices].sum()), *format_cells(values)]
        for (key, indices), values in zip(rows_by_sample.items(), means, strict=True)
    ]
    write_csv(directory / SAMPLES_FILE, [*rename_reserved_columns(columns, header, "_input"), *header], rows)


def write_group_tables(
    directory: Path,
    predictions: RegressionPredictions,
    labels: Sequence[SampleLabel],
    columns: Sequence[str],
    hectare_factors: Mapping[str, float],
    ranges: Ranges,
) -> None:
    """Write and print each group's mean, and write the differences between groups, with 95% intervals.

    Args:
        directory: The output directory.
        predictions: Of the images.
        labels: For each image.
        columns: The headings of the `--by` columns.
        hectare_factors: Converts to kg/ha, for the targets whose area is known.
        ranges: The bounds of the bounded targets. Those that a measurement contradicts are not applied.
    """
    sample_rows = _group_indices((label.group, label.sample) for label in labels)
    samples_by_group = _group_indices(group for group, _ in sample_rows)
    arrays = [_average_rows(array, sample_rows.values()) for array in _build_image_arrays(predictions, labels)]
    measured = np.array([label.measured for label in labels])
    unbounded_targets = find_unbounded_targets(predictions.targets, measured, ranges)
    ranges = {target: bounds for target, bounds in ranges.items() if target not in unbounded_targets}
    mean_rows, difference_rows = [], []
    for index, target in enumerate(predictions.targets):
        groups = [GroupSamples(*(array[rows, index] for array in arrays)) for rows in samples_by_group.values()]
        results = dict(zip(samples_by_group, estimate_group_means(groups), strict=True))
        factor = hectare_factors.get(target, np.nan) if hectare_factors else None
        is_non_negative = not any(np.any(array[:, index] < 0) for array in arrays)
        bounds = ranges.get(target, (0 if is_non_negative else -np.inf, np.inf))
        notes = {}
        for (key, (estimate, method)), group in zip(results.items(), groups, strict=True):
            counts = len(group.measured), int(group.is_measured.sum()), int(np.isnan(group.predicted).sum())
            notes[key] = _describe_estimate(estimate, method, group, predictions.has_shifted)
            values, hectare_values = _format_estimate(estimate, factor, bounds)
            mean_rows.append([target, *key, *counts, *values, method, notes[key], *hectare_values])
        first, *others = results
        pairs = combinations(results, 2) if len(results) <= _MAX_PAIRED_GROUPS else ((first, key) for key in others)
        for reference, key in pairs:
            values, hectare_values = _format_estimate(results[key][0].subtract(results[reference][0]), factor)
            names = " / ".join(key), " / ".join(reference)
            difference_rows.append([target, *names, *values, notes[key] or notes[reference], *hectare_values])

    extra_header = _HECTARE_COLUMNS if hectare_factors else ()
    group_header = rename_reserved_columns(columns, ("target", *_MEAN_COLUMNS, *extra_header), "_input")
    write_csv(directory / MEANS_FILE, ["target", *group_header, *_MEAN_COLUMNS, *extra_header], mean_rows)
    difference_header = "target", "group", "reference", "difference", "low", "high", "note", *extra_header
    write_csv(directory / DIFFERENCES_FILE, difference_header, difference_rows)
    _print_means(mean_rows, len(columns))


def _build_image_arrays(predictions: RegressionPredictions, labels: Sequence[SampleLabel]) -> list[np.ndarray]:
    """Return the fields of `GroupSamples` for all images and targets."""
    measured = np.array([label.measured for label in labels])
    # A prediction that has seen its label would hide the model's error. `calibrate` leaves the variant unchanged.
    covariate = predictions.variants.get(UNCALIBRATED_VARIANT, predictions.predicted)
    if predictions.is_trained_on is not None:
        covariate = np.where(predictions.is_trained_on[:, None], np.nan, covariate)
    half_width = np.full_like(measured, np.nan)
    if predictions.low is not None and predictions.high is not None:
        half_width = np.maximum(predictions.high - predictions.predicted, predictions.predicted - predictions.low)
    return [measured, predictions.predicted, covariate, half_width]


def _describe_estimate(estimate: Estimate, method: str, group: GroupSamples, has_shifted: bool) -> str:
    is_omitted = np.isnan(group.predicted) & ~group.is_measured
    notes = []
    if method in ("model only", "pooled regression") and is_omitted.any():
        notes.append("its refused samples are omitted")
    if method == "model only" and has_shifted:
        notes.append("the batch has shifted, so the bias may exceed the interval: measure 3 samples of each group")
    if np.isnan(estimate.variance):
        notes.append("an interval needs 2 samples, and either 3 measured ones or prediction intervals")
    return "; ".join(notes)


def _format_estimate(
    estimate: Estimate, hectare_factor: float | None, bounds: Sequence[float] = (-np.inf, np.inf)
) -> tuple[list, list]:
    """Return the cells of the value and its interval, and the same in kg/ha if there is a factor."""
    values = np.clip([estimate.value, *estimate.compute_interval()], bounds[0], bounds[1])
    return format_cells(values), [] if hectare_factor is None else format_cells(values * hectare_factor)


def _print_means(rows: Sequence[Sequence[Any]], column_count: int) -> None:
    print(f"Means with 95% intervals, as in {MEANS_FILE}. Their differences are in {DIFFERENCES_FILE}.")
    for target, *cells in rows[:_MAX_PRINTED_ROWS]:
        sample_count, measured_count, _, *values, method, note = cells[column_count:][: len(_MEAN_COLUMNS)]
        mean, low, high = ("undefined" if value is None else f"{value:.5g}" for value in values)
        details = "; ".join(filter(None, [f"{method}, {measured_count} of {sample_count} samples measured", note]))
        print(f"  {target}, {' / '.join(cells[:column_count])}: {mean} [{low}, {high}] ({details})")


def _group_indices[Key: Hashable](keys: Iterable[Key]) -> dict[Key, list[int]]:
    indices_by_key: dict[Key, list[int]] = {}
    for index, key in enumerate(keys):
        indices_by_key.setdefault(key, []).append(index)
    return indices_by_key


def _average_rows(array: np.ndarray, row_groups: Iterable[Sequence[int]]) -> np.ndarray:
    """Average each group of rows, ignoring NaN."""
    with np.errstate(invalid="ignore"):
        return np.array([np.nansum(array[rows], axis=0) / np.isfinite(array[rows]).sum(axis=0) for rows in row_groups])
