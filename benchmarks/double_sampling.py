"""Measurements for docs/new-sites.md, on a table in CSIRO's layout.

refusals  which blank, blurred and foreign images the cross-validation in DIRECTORY refuses
states    leave one state out: cross-validate on the others in DIRECTORY, then calibrate on 10 samples, 20 times
means     coverage and width of the states' means over draws of the clipped subset, from DIRECTORY's out_of_fold.csv
"""

import argparse
import csv
import json
from collections import defaultdict
from dataclasses import fields, replace
from pathlib import Path

import cv2
import numpy as np
from scipy import stats

from agri_mm.annotations.label_table import read_label_table
from agri_mm.evaluation.functional.group_means import GroupSamples, estimate_group_means
from agri_mm.fileio.files import write_csv
from agri_mm.fileio.images import read_image
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.structures.source import DataSource

TARGETS = "Dry_Green_g", "Dry_Dead_g", "Dry_Clover_g", "GDM_g", "Dry_Total_g"
CLIPPED_COUNT = 10
CALIBRATION_DRAW_COUNT = 20
MEAN_DRAW_COUNT = 1000


def get_states(dataset: DatasetIndex) -> np.ndarray:
    return np.array([record.metadata["State"] for record in dataset.records])


def measure_refusals(dataset: DatasetIndex, args: argparse.Namespace) -> None:
    from agri_mm import load_model

    metrics = json.loads((args.directory / "metrics.json").read_text())
    print(f"held-out dates: {metrics['refused_fraction']:.1%} refused")
    rng = np.random.default_rng(0)
    swards = [read_image(dataset.records[index].path) for index in rng.choice(len(dataset.records), 3, replace=False)]
    images_by_kind = {
        "black, white": [np.zeros_like(swards[0]), np.full_like(swards[0], 255)],
        "blurred by 0.4% of the width": [cv2.GaussianBlur(image, (0, 0), 0.004 * image.shape[1]) for image in swards],
    }
    for directory in args.foreign_directories:
        images_by_kind[directory.name] = rng.choice(sorted(directory.rglob("*.jpg")), args.image_count, False).tolist()
    model = load_model(args.directory)
    for kind, images in images_by_kind.items():
        results = model(images)
        print(f"{kind}: {results.is_refused.sum()} of {len(images)} refused, distances {results.distances.round(2)}")


def select_rows(predictions: RegressionPredictions, rows: np.ndarray) -> RegressionPredictions:
    values = {field.name: getattr(predictions, field.name) for field in fields(predictions)}
    arrays = {name: value[rows] for name, value in values.items() if isinstance(value, np.ndarray)}
    lists = {name: [values[name][row] for row in rows] for name in ("names", "paths", "metadata", "warnings")}
    return replace(predictions, **arrays, **lists)


def score_predictions(predictions: RegressionPredictions) -> tuple[np.ndarray, np.ndarray]:
    """Return the absolute errors, and whether each label is covered, both (images, targets)."""
    labels = predictions.ground_truth
    return np.abs(predictions.predicted - labels), (predictions.low <= labels) & (labels <= predictions.high)


def leave_states_out(dataset: DatasetIndex, args: argparse.Namespace) -> None:
    from agri_mm.apis.cross_validate import cross_validate
    from agri_mm.datasets.regression import build_record_infos
    from agri_mm.evaluation.functional.sums import index_sums
    from agri_mm.inference.options import PredictOptions
    from agri_mm.inference.regression_statistics import apply_statistics
    from agri_mm.tasks.bundle import ModelBundle
    from agri_mm.tasks.regression.members import build_members
    from agri_mm.tasks.regression.predictor import assemble_predictor
    from agri_mm.tasks.regression.site import fit_site

    states = get_states(dataset)
    for state in np.unique(states).tolist():
        records = defaultdict(list)  # By whether they are from this state.
        for record in dataset.records:
            records[record.metadata["State"] == state].append(record)
        table_path = args.directory / f"without_{state}.csv"
        rows = [[record.path, record.metadata["Sampling_Date"], *record.targets] for record in records[False]]
        args.directory.mkdir(exist_ok=True)
        write_csv(table_path, ["image", "Sampling_Date", *TARGETS], rows)
        if not (args.directory / state / "ensemble.json").exists():
            cross_validate("pasture/laptop", table_path, work_dir=args.directory / state)

        bundle = ModelBundle.read(args.directory / state)
        predictor = assemble_predictor(bundle, build_members(bundle.members, defer_loading=True), PredictOptions())
        raw = predictor.predict_uncorrected(predictor.assign_members(build_record_infos(records[True])))
        settings = predictor.settings
        sums = index_sums(TARGETS, bundle.members[0].config.model.head.sums)
        # Refused images are scored too, so that refusing cannot lower an error.
        before = apply_statistics(raw, predictor.statistics, bundle.calibration, settings, [""] * len(raw.names), True)
        errors, is_covered = score_predictions(before)
        is_flagged = np.array(
            [any(word in note for word in ("unlike", "extrapolated", "shifted")) for note in before.warnings]
        )
        results = defaultdict(list)
        results["before: MAE"].append(errors.mean(axis=0))
        results["before: coverage"].append(is_covered.mean(axis=0))
        results["before: covered or flagged"].append((is_covered | is_flagged[:, None]).mean(axis=0))
        results["before: refused, shifted"].append([before.is_outside.mean(), before.has_shifted])
        for seed in range(CALIBRATION_DRAW_COUNT):
            order = np.random.default_rng(seed).permutation(len(raw.names))
            clipped, others = select_rows(raw, order[:CLIPPED_COUNT]), select_rows(raw, order[CLIPPED_COUNT:])
            site = fit_site(clipped, clipped.names, predictor.statistics, settings, sums, [True] * len(TARGETS))
            after = apply_statistics(
                others, site.statistics, site.calibration, settings, [""] * len(others.names), True
            )
            errors, is_covered = score_predictions(after)
            ratios = clipped.ground_truth.sum(axis=0) / clipped.predicted.sum(axis=0)
            results["plain ratio: MAE"].append(np.abs(ratios * others.predicted - others.ground_truth).mean(axis=0))
            results["after: MAE"].append(errors.mean(axis=0))
            results["after: coverage"].append(is_covered.mean(axis=0))
            results["after: width"].append((after.high - after.low).mean(axis=0))
            results["after: refused, shifted"].append([after.is_outside.mean(), after.has_shifted])
        print(f"{state}, {len(raw.names)} images:", *TARGETS)
        for name, values in results.items():
            print(f"  {name:28}", *(f"{value:6.2f}" for value in np.mean(values, axis=0)))


def measure_group_means(dataset: DatasetIndex, args: argparse.Namespace) -> None:
    """Redraw the clipped subset of the photographed plots, and then also the plots, with replacement."""
    with (args.directory / "out_of_fold.csv").open(newline="") as file:
        rows_by_name = {row["image"]: row for row in csv.DictReader(file)}
    states = get_states(dataset)
    groups = [np.flatnonzero(states == state) for state in np.unique(states)]
    print("target, redrawn: coverage of each state and of all; width over that of clipping alone, and twice as many")
    for target, labels in zip(TARGETS, dataset.stack_targets().T, strict=True):
        predicted = np.array([float(rows_by_name[name][target]) for name in dataset.names])
        for redraws_plots in False, True:
            rng = np.random.default_rng(0)
            is_covered, widths = [], []
            for _ in range(MEAN_DRAW_COUNT):
                draws = [rng.choice(rows, len(rows), replace=redraws_plots) for rows in groups]
                samples = []
                for rows in draws:
                    measured = np.where(np.arange(len(rows)) < args.clipped_count, labels[rows], np.nan)
                    samples.append(GroupSamples(measured, predicted[rows], predicted[rows], np.full(len(rows), np.nan)))
                low, high = np.array([estimate.compute_interval() for estimate, _ in estimate_group_means(samples)]).T
                means = np.array([labels[rows].mean() for rows in groups])
                is_covered.append((low <= means) & (means <= high))
                counts = args.clipped_count, 2 * args.clipped_count
                errors = [
                    np.mean([labels[rows[:count]].std(ddof=1) for rows in draws]) / count**0.5 for count in counts
                ]
                widths.append([np.mean(high - low), *errors])
            width, *errors = np.mean(widths, axis=0)
            ratios = width / (2 * stats.t.ppf(0.975, np.array(counts) - 1) * errors)
            coverage = np.mean(is_covered, axis=0)
            redrawn = "plots too" if redraws_plots else "subset"
            print(f"{target}, {redrawn}: {coverage.round(3)} {coverage.mean():.3f}; {ratios.round(2)}")


def main() -> None:
    benchmarks = dict(refusals=measure_refusals, states=leave_states_out, means=measure_group_means)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("benchmark", choices=list(benchmarks))
    parser.add_argument("data", help="train.csv")
    parser.add_argument("directory", type=Path)
    parser.add_argument("foreign_directories", nargs="*", type=Path, help="of other crops, for `refusals`")
    parser.add_argument("--images", dest="image_count", type=int, default=5, help="from each of those directories")
    parser.add_argument("--clipped", dest="clipped_count", type=int, default=CLIPPED_COUNT, help="a state, for `means`")
    args = parser.parse_args()
    benchmarks[args.benchmark](read_label_table(DataSource(str(Path(args.data).resolve()), TARGETS)), args)


if __name__ == "__main__":
    main()
