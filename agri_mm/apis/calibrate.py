"""Adapt a regressor to a new site from a few measured samples."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from mmengine import Config

from agri_mm.annotations.digests import compute_image_digest
from agri_mm.annotations.label_table import find_table, read_measured_images
from agri_mm.checkpoint.ensemble import Ensemble, read_ensemble, write_ensemble
from agri_mm.checkpoint.schema import ENSEMBLE_FILE, MODEL_FILE, RESUME_FILE
from agri_mm.config.loading import DataArgument
from agri_mm.datasets.regression import build_record_infos
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.sums import index_sums
from agri_mm.fileio.files import write_atomically, write_csv
from agri_mm.fileio.output_guard import OutputGuard, lock_directory
from agri_mm.inference.backends import is_export
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.regression_statistics import IN_SAMPLE
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.structures.source import DataSource
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.regression.config import read_dataset
from agri_mm.tasks.regression.predictor import build_predictor
from agri_mm.tasks.regression.site import SiteFit, fit_site, validate_sample_counts
from agri_mm.utils.messages import format_count, format_truncated_list
from agri_mm.visualization.page import HtmlTable

SUMMARY_FILE = "calibration.csv"
_SUMMARY_HEADER = (
    "target",
    "samples",
    "mean measured",
    "mean predicted",
    "ratio",
    "MAE before",
    "MAE after",
    "MAE of mean",
)


@dataclass(frozen=True)
class CalibrationResult:
    """The result of `calibrate`.

    Attributes:
        summary: A row for each calibrated target. "MAE after" and "MAE of mean" leave out each sample in turn.
        warnings: Remarks on the table and the result.
    """

    summary: HtmlTable
    warnings: list[str]


def calibrate(model: str | Path, data: DataArgument, out: str | Path, *, overwrite: bool = False) -> CalibrationResult:
    """Write a copy of a regressor with a correction and new intervals for one site.

    Args:
        model: A model.pth or its directory, or a cross-validation directory. An earlier calibration is replaced.
        data: A table of the site's images with measurements of some or all targets. Rows without any are skipped.
            A `DataSource`'s `group` names the column that joins the images of one sample.
        out: The directory of the result, which `predict`, `test` and `export` take as a model.
        overwrite: Replace files in `out` that `calibrate` did not write.

    Returns:
        The errors before and after.

    Raises:
        UserError: If the model is a detector or an export, a target has under 5 samples, an image is blank, blurred
            or one that the model was fitted to, or `out` holds another model.
    """
    model_path, output_directory = Path(model), Path(out)
    if is_export(model_path):
        raise UserError(f"{model_path} is an export. Calibrate the model that it was made from, and export the result.")
    bundle = ModelBundle.read(model_path)
    bundle = replace(bundle, site_digests=())
    cfg = bundle.members[0].config
    if "regression" not in cfg:
        raise UserError(f"{model_path} is a detector, and `calibrate` is for regressors.")
    source = data if isinstance(data, DataSource) else DataSource(str(data or ""))
    dataset = _read_samples(cfg, source)
    validate_sample_counts(dataset.stack_targets(), dataset.groups, dataset.label_names)
    member_names = [f"member_{index}/{MODEL_FILE}" for index in range(len(bundle.members))]
    output_paths = [output_directory / name for name in (*member_names, SUMMARY_FILE, ENSEMBLE_FILE)]
    guard = _guard_output(bundle, output_directory, Path(dataset.source.path), overwrite)
    guard.check_paths(output_paths)

    predictor = build_predictor(bundle, PredictOptions(bands=source.bands, white=source.white))
    infos = predictor.assign_members(build_record_infos(dataset.records))
    if fitted_names := [info["name"] for info in infos if info["origin"] == IN_SAMPLE]:
        raise UserError(
            f"The model was trained on {format_truncated_list(fitted_names)}, so its error there says nothing about a "
            "new site. Remove those rows from --data."
        )
    predictions = predictor.predict_uncorrected(infos)
    sums = index_sums(predictions.targets, (cfg.model.get("head") or {}).get("sums"))
    is_non_negative = (bundle.members[0].weights["floor"] >= 0).tolist()
    site = fit_site(predictions, dataset.groups, predictor.statistics, predictor.settings, sums, is_non_negative)
    result = _summarize_fit(site, predictions, dataset)

    digests = [compute_image_digest(record.path) for record in dataset.records]
    parent = read_ensemble(model_path)
    ensemble = Ensemble(
        member_names, parent.folds_hash if parent else "", site.calibration, site.statistics.to_stored(), digests
    )
    with lock_directory(output_directory), guard.track_paths(output_paths):
        (output_directory / ENSEMBLE_FILE).unlink(missing_ok=True)  # It must never index another model's weights.
        for member, name in zip(bundle.members, member_names, strict=True):
            (output_directory / name).parent.mkdir(exist_ok=True)
            with write_atomically(output_directory / name) as temporary_path:
                shutil.copyfile(member.path, temporary_path)
        write_csv(output_directory / SUMMARY_FILE, result.summary.header, result.summary.rows)
        write_ensemble(output_directory, ensemble)
    guard.remove_stale(output_paths)
    return result


def _read_samples(cfg: Config, source: DataSource) -> DatasetIndex:
    """Return the measured images, with a label or NaN for each of the model's targets. A group is one sample."""
    if source.extra_paths:
        raise UserError(f"--data is given {len(source.paths)} times. Pass one table with all of the site's samples.")
    table_path = find_table(source.path) if source.path else None
    if table_path is None or not table_path.is_file():
        raise UserError(f"--data={source.path} is not a table. Pass one with the site's images and measurements.")
    targets = list(cfg.model.targets)
    if source.targets and not set(source.targets) <= set(targets):
        if len(source.targets) != len(targets):
            raise UserError(f"The model predicts {', '.join(targets)}. Pass one --target for each, in that order.")
        target_by_column: Mapping[str, str] = dict(zip(source.targets, targets, strict=True))
    else:
        is_measured = ~np.isnan(read_measured_images(table_path, targets, source.sheets).values).all(axis=0)
        target_by_column = {name: name for name in source.targets or np.array(targets)[is_measured].tolist()}
    if not target_by_column:
        raise UserError(f"{table_path} has no measurement of {', '.join(targets)}. Name its columns with --target.")
    cfg.regression.group = None  # Training's groups, such as dates, are not the samples of one site.
    source = replace(source, default_bands=cfg.photo.get("bands"), default_white=cfg.photo.get("white"))
    dataset = read_dataset(cfg, replace(source, targets=tuple(target_by_column))).drop_unlabelled()
    labels = np.full((len(dataset.records), len(targets)), np.nan)
    labels[:, list(map(targets.index, target_by_column.values()))] = dataset.stack_targets()
    records = [replace(record, targets=row) for record, row in zip(dataset.records, labels, strict=True)]
    return replace(dataset, records=records, label_names=tuple(targets))


def _guard_output(bundle: ModelBundle, directory: Path, table_path: Path, overwrite: bool) -> OutputGuard:
    model_paths = [member.path for member in bundle.members]
    holds_run = any((directory / name).exists() for name in (MODEL_FILE, RESUME_FILE)) or any(directory.glob("fold_*"))
    if holds_run or directory.resolve() in (path.resolve().parent.parent for path in model_paths if bundle.calibration):
        raise UserError(f"--out={directory} holds a model that `calibrate` must not change. Choose a new directory.")
    return OutputGuard(directory, "calibrate", inputs=[table_path, *model_paths], overwrite=overwrite)


def _summarize_fit(site: SiteFit, predictions: RegressionPredictions, dataset: DatasetIndex) -> CalibrationResult:
    assert site.statistics.correction is not None
    corrections = site.statistics.correction.targets
    rows: list[Sequence[object]] = []
    # The reader's warnings are worded for training, whose --group is --sample here.
    warnings = [
        warning.partition(" To score on values")[0].replace("--group", "--sample")
        for warning in dataset.warnings
        if "excluded from its loss" not in warning
    ]
    for target in site.statistics.unbounded_targets:
        warnings.append(
            f"{target} has measurements outside the model's range, so predictions are no longer limited to it. "
            "Check that the scale is the one of training."
        )
    for index, (target, correction) in enumerate(zip(predictions.targets, corrections, strict=True)):
        if correction is None:
            warnings.append(f"{target} was not measured, so it is not calibrated and gets no interval.")
            continue
        is_labelled = ~np.isnan(predictions.ground_truth[:, index])
        labels, before, after = (
            array[is_labelled, index] for array in (predictions.ground_truth, predictions.predicted, site.held_out)
        )
        samples = np.array(dataset.groups)[is_labelled]
        other_means = np.array([labels[samples != sample].mean() for sample in samples])
        errors = [float(np.abs(values - labels).mean()) for values in (before, after, other_means)]
        rows.append([target, len(set(samples)), labels.mean(), before.mean(), correction.ratio, *errors])
        if errors[1] >= errors[2] > 0:
            sample_count = format_count(len(set(samples)), "sample")
            warnings.append(f"{target}: on these {sample_count}, the calibrated model does not beat their mean.")
    return CalibrationResult(HtmlTable(_SUMMARY_HEADER, rows), warnings)
