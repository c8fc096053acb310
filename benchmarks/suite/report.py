"""The report of all runs in a directory, from their result files alone."""

import json
import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from agri_mm.errors import UserError
from agri_mm.fileio.files import write_text

from .runs import LATENCY_FILE, RESULT_FILE, RunSpec

LATENCY_COLUMNS = "PyTorch", "ONNX Runtime", "Its graph alone"

# Dataset name -> a model's mean over seeds.
type Scores = Mapping[str, float]


@dataclass
class Experiment:
    """The runs of one model for one time on one dataset, with a result for each seed."""

    spec: RunSpec
    latencies: Mapping[str, float]
    results: list[dict] = field(default_factory=list)

    @property
    def metric_names(self) -> list[str]:
        return list(self.results[0]["metrics"])

    def compute_mean(self, metric: str) -> float:
        return statistics.fmean(result["metrics"][metric] for result in self.results)


def write_report(directory: Path, baseline: str) -> str:
    """Write and return report.md, and draw accuracy_latency.png for each dataset that has latencies."""
    experiments_by_directory = {path: _read_experiments(path) for path in sorted(directory.glob("*/"))}
    experiments_by_setting = defaultdict(list)
    dataset_sections = []
    for dataset_directory, experiments in experiments_by_directory.items():
        if experiments:
            dataset_sections += [f"## {dataset_directory.name}", *_format_dataset_tables(experiments)]
            _draw_accuracy_latency(dataset_directory / "accuracy_latency.png", experiments)
        for experiment in experiments:
            experiments_by_setting[experiment.spec.protocol, experiment.spec.minutes].append(experiment)
    if not dataset_sections:
        raise UserError(f"{directory} holds no finished run. Pass DATA to train, or another --out.")
    sections = []
    for (protocol, minutes), experiments in sorted(experiments_by_setting.items()):
        for metric in "AP", "mask_AP":
            if scored := [experiment for experiment in experiments if metric in experiment.metric_names]:
                sections.append(f"## {metric} in {minutes:g} minutes{protocol}")
                sections += _format_suite_tables(scored, metric, baseline)
    text = "\n\n".join([*sections, *dataset_sections]) + "\n"
    write_text(directory / "report.md", text)
    return text


def compute_ratios(scores: Scores, reference: Scores, dataset_names: Sequence[str]) -> list[float]:
    """Return the ratio on each dataset, and then their geometric mean. NaN stands for a missing or undefined value."""
    ratios = [scores.get(name, math.nan) / (reference.get(name) or math.nan) for name in dataset_names]
    return [*ratios, math.prod(ratios) ** (1 / len(ratios))]


def _read_experiments(dataset_directory: Path) -> list[Experiment]:
    latency_path = dataset_directory / LATENCY_FILE
    latencies = json.loads(latency_path.read_text()) if latency_path.exists() else {}
    experiments: dict[str, Experiment] = {}
    for path in sorted(dataset_directory.glob(f"*/{RESULT_FILE}")):
        result = json.loads(path.read_text())
        spec = RunSpec.from_stored(result["spec"])
        experiment = experiments.setdefault(spec.experiment, Experiment(spec, latencies.get(spec.experiment, {})))
        experiment.results.append(result)
    return list(experiments.values())


def _format_suite_tables(experiments: Sequence[Experiment], metric: str, baseline: str) -> Iterator[str]:
    """Yield a table of the scores with each of our variants' gain, and one of our ratios to the peers."""
    dataset_names = sorted({experiment.spec.dataset_name for experiment in experiments})
    ours: dict[str, dict[str, float]] = defaultdict(dict)
    peers: dict[str, dict[str, float]] = defaultdict(dict)
    for experiment in experiments:
        scores_by_model = ours if experiment.spec.model.kind == "ours" else peers
        scores_by_model[experiment.spec.model.name][experiment.spec.dataset_name] = experiment.compute_mean(metric)

    rows = []
    for name, scores in (ours | peers).items():
        values = [scores.get(dataset_name, math.nan) for dataset_name in dataset_names]
        gain = compute_ratios(scores, ours.get(baseline, {}), dataset_names)[-1] if name in ours else math.nan
        rows.append([name, *_format_numbers([*values, statistics.fmean(values)], 3), *_format_numbers([gain], 2)])
    yield _format_table(["Model", *dataset_names, "Mean", f"Geometric mean of the ratios to {baseline}"], rows)

    if ours and peers:
        # The best peer on a dataset is unknown until all have finished there.
        complete_names = [name for name in dataset_names if all(name in scores for scores in peers.values())]
        best_scores = {name: max(scores[name] for scores in peers.values()) for name in complete_names}
        rows = [
            [name, peer_name, *_format_numbers(compute_ratios(scores, peer_scores, dataset_names), 2)]
            for name, scores in ours.items()
            for peer_name, peer_scores in (peers | {"the best peer": best_scores}).items()
        ]
        yield _format_table(["Ratio of", "to", *dataset_names, "Geometric mean"], rows)


def _format_dataset_tables(experiments: Sequence[Experiment]) -> Iterator[str]:
    """Yield a table of the boxes and latencies and, if a model has masks, one of those."""
    class_metrics = [name for name in experiments[0].metric_names if name.startswith("AP/")]
    metrics = ["AP", "AP50", "AP75", *class_metrics]
    rows = []
    for experiment in experiments:
        epochs = statistics.fmean(result["epochs"] for result in experiment.results)
        input_size = " x ".join(map(str, experiment.results[0]["input_size"]))
        latencies = [experiment.latencies.get(column, math.nan) for column in LATENCY_COLUMNS]
        cells = [experiment.spec.model.name, f"{experiment.spec.minutes:g}", input_size, f"{epochs:.1f}"]
        rows.append(cells + _format_metrics(experiment, metrics) + _format_numbers(latencies, 1))
    header = ["Model", "Minutes", "Input", "Epochs", "AP of each seed", *metrics]
    yield _format_table(header + [f"{column}, ms" for column in LATENCY_COLUMNS], rows)

    if mask_experiments := [experiment for experiment in experiments if "mask_AP" in experiment.metric_names]:
        metrics = ["mask_AP", "mask_AP50", *(f"mask_{name}" for name in class_metrics), "confidence"]
        first = mask_experiments[0]
        class_names = [name.removeprefix("cover/") for name in first.metric_names if name.startswith("cover/")]
        rows = []
        for experiment in mask_experiments:
            errors = [100 * experiment.compute_mean(f"cover_error/{name}") for name in class_names]
            cells = [experiment.spec.model.name, f"{experiment.spec.minutes:g}"]
            rows.append(cells + _format_metrics(experiment, metrics) + _format_numbers(errors, 3))
        header = ["Model", "Minutes", "mask_AP of each seed", *metrics]
        header += [f"Error of {name} cover ({first.compute_mean(f'cover/{name}'):.2%}), points" for name in class_names]
        yield _format_table(header, rows)


def _format_metrics(experiment: Experiment, metrics: Sequence[str]) -> list[str]:
    """Return a cell with each seed's value of the first metric, and then each metric's mean."""
    seed_values = [result["metrics"][metrics[0]] for result in experiment.results]
    return [
        ", ".join(_format_numbers(seed_values, 3)),
        *_format_numbers(list(map(experiment.compute_mean, metrics)), 3),
    ]


def _format_numbers(values: Sequence[float], decimals: int) -> list[str]:
    return ["" if math.isnan(value) else f"{value:.{decimals}f}" for value in values]


def _format_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def _draw_accuracy_latency(path: Path, experiments: Sequence[Experiment]) -> None:
    timed_experiments = [experiment for experiment in experiments if experiment.latencies]
    if not timed_experiments:
        return
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    for experiment in timed_experiments:
        label = f"{experiment.spec.model.name}, {experiment.spec.minutes:g} min"
        axes.scatter(experiment.latencies["ONNX Runtime"], experiment.compute_mean("AP"), label=label)
    axes.set(xlabel="Milliseconds from image to predictions, ONNX Runtime in fp32", ylabel="AP")
    axes.update_datalim([(0, 0)])
    axes.autoscale()
    figure.legend(loc="outside right upper")
    figure.savefig(path, dpi=110)
