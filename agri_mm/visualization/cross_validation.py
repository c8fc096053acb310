"""Tables and plots of a cross-validation's metrics."""

from collections.abc import Mapping, Sequence

import numpy as np

from agri_mm.evaluation.functional.cross_validation import FoldScores, MetricDifference
from agri_mm.utils.messages import format_truncated_list
from agri_mm.visualization.page import EmbeddedImage, HtmlTable, Section, create_figure, escape_plot_text, format_cell

INTERVAL_EXPLANATION = (
    "Pooled metrics use all out-of-fold predictions together, and their 95% interval comes from a bootstrap over "
    "groups. The mean of the folds has a Student interval, cut to the metric's range. Folds have training images in "
    "common, so they are not independent, and neither interval includes the variance between training runs."
)
PAIRED_TEST_EXPLANATION = (
    "p is two-sided, from a paired t-test on the fold metrics, or from Wilcoxon's test where Shapiro-Wilk rejects "
    "normality. Folds have training images in common, so they are not independent and p is too small; it is not "
    "corrected for multiple comparisons either. With five folds, Wilcoxon's p cannot fall below 0.0625. The interval "
    "of the difference comes from a bootstrap over groups, paired between the configs."
)


def format_interval(value: float, low: float, high: float) -> str:
    """Return "VALUE [LOW, HIGH]", or the value alone if it has no interval."""
    if not np.isfinite(value + low):
        return format_cell(value)
    return f"{format_cell(value)} [{format_cell(low)}, {format_cell(high)}]"


def describe_undefined_folds(scores: FoldScores, name: str) -> str:
    """Return the text that replaces a mean of folds if a fold lacks the metric `name`, or else an empty string."""
    folds = scores.find_undefined_folds(name)
    return f"undefined in fold {format_truncated_list(folds)}" if folds else ""


def build_score_table(scores: FoldScores) -> HtmlTable:
    """Tabulate each metric's pooled value and mean over folds, and its baseline if the task has one."""
    header = ["score", "pooled [95%]", "mean of folds [95%]"]
    if scores.baseline:
        header.append("predicting the mean")
    rows = []
    for name, value in scores.pooled.items():
        pooled = format_interval(value, *scores.compute_pooled_interval(name))
        fold_mean = describe_undefined_folds(scores, name) or format_interval(*scores.compute_fold_mean(name))
        row: list[object] = [name, pooled, fold_mean]
        if scores.baseline:
            row.append(scores.baseline.get(name, ""))
        rows.append(row)
    return HtmlTable(header, rows)


def build_fold_table(scores: FoldScores) -> HtmlTable:
    """Tabulate each metric by fold. The header is also that of fold_scores.csv."""
    header = ["score", *(f"fold {fold}" for fold in scores.by_fold)]
    return HtmlTable(header, [[name, *scores.get_fold_values(name)] for name in scores.pooled])


def build_difference_table(differences: Sequence[MetricDifference], reference_name: str) -> HtmlTable:
    """Tabulate the result of `compare_configs`, whose first config is `reference_name`."""
    header = "score", "config", "pooled", reference_name, "difference [95%]", "test", "p"
    rows = []
    for row in differences:
        difference = format_interval(row.difference, row.low, row.high)
        rows.append([row.score, row.config, row.value, row.reference, difference, row.test, f"{row.p:.3g}"])
    return HtmlTable(header, rows)


def plot_fold_scores(results: Mapping[str, FoldScores], max_plots: int = 4) -> list[EmbeddedImage]:
    """Plot the first `max_plots` defined metrics by fold, with a line for each config in `results`."""
    reference = next(iter(results.values()))
    names = [name for name in reference.pooled if np.isfinite(reference.get_fold_values(name)).any()]
    plots = []
    for name in names[:max_plots]:
        figure = create_figure(height=2.8)
        axes = figure.subplots()
        for config_name, scores in results.items():
            folds = [str(fold) for fold in scores.by_fold]
            axes.plot(folds, scores.get_fold_values(name), "o:", label=escape_plot_text(config_name))
        if len(results) > 1:
            axes.legend(fontsize="small", frameon=False)
        axes.set(xlabel="fold", ylabel=escape_plot_text(name.rpartition("/")[2]))
        plots.append(EmbeddedImage.from_figure(figure, name))
    return plots


def plot_pooled_scores(results: Mapping[str, FoldScores], name: str) -> EmbeddedImage:
    """Plot each config's pooled metric `name` with its 95% interval, and the value of each fold."""
    figure = create_figure(6.5, 1 + 0.3 * len(results))
    axes = figure.subplots()
    for row, scores in enumerate(results.values()):
        fold_values = scores.get_fold_values(name)
        axes.plot(fold_values, [row] * len(fold_values), ".", color="grey")
        axes.plot(scores.compute_pooled_interval(name), [row, row], color="C0")
        axes.plot(scores.pooled.get(name, np.nan), row, "o", color="C0")
    axes.set_yticks(range(len(results)), list(map(escape_plot_text, results)))
    axes.set(xlabel=escape_plot_text(name), ylim=(len(results) - 0.5, -0.5))
    return EmbeddedImage.from_figure(figure, f"Pooled {name} with its 95% interval, and each fold in grey")


def build_comparison_sections(
    results: Mapping[str, FoldScores], differences: Sequence[MetricDifference]
) -> list[Section]:
    """Build the report that compares each config in `results` with the first, from the result of `compare_configs`."""
    reference_name = next(iter(results))
    difference_table = build_difference_table(differences, reference_name)
    return [
        Section(f"Each config against {reference_name}", [difference_table, PAIRED_TEST_EXPLANATION]),
        Section("Fold by fold", plot_fold_scores(results)),
        *(Section(config_name, [build_score_table(scores)]) for config_name, scores in results.items()),
        Section("Reading the intervals", [INTERVAL_EXPLANATION, "Each config's directory has its own report."]),
    ]
