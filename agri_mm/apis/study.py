"""A study: configs cross-validated on the same folds, and tables that compare them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from agri_mm.apis.cross_validate import CrossValidationResult, cross_validate
from agri_mm.config.loading import get_config_directory
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.cross_validation import FoldScores, compare_configs
from agri_mm.fileio.text import read_text
from agri_mm.tasks.results import check_page_path
from agri_mm.visualization.cross_validation import (
    PAIRED_TEST_EXPLANATION,
    describe_undefined_folds,
    format_interval,
    plot_pooled_scores,
)
from agri_mm.visualization.page import HtmlTable, Section, format_cell, write_page

STUDY_PAGE = "study.html"

# The configs of one table, in groups. Each is compared with the first of its group.
type ConfigGroups = list[list[str]]


def study(plan: str | Path, **options: Any) -> tuple[CrossValidationResult, dict[str, HtmlTable]]:
    """Cross-validate the configs that a study file names, and write study.html.

    Args:
        plan: A study.yml or its directory, or a shipped one's short name such as "pasture/frozen".
        **options: The arguments of `cross_validate`.

    Returns:
        The cross-validation's result, and the study's tables by title. There are none while a fold is unfinished.
    """
    path = _find_study_file(plan)
    metric_names, groups_by_title = _read_study_file(path)
    groups = [group for table_groups in groups_by_title.values() for group in table_groups]
    config_names = list(dict.fromkeys(name for group in groups for name in group))
    options["work_dir"] = options.get("work_dir") or Path("work_dirs") / f"{path.resolve().parent.name}_{path.stem}"
    check_page_path(Path(options["work_dir"]) / STUDY_PAGE, "study", options.get("overwrite", False))
    result = cross_validate([path.parent / f"{name}.py" for name in config_names], **options)
    if result.unfinished_folds:
        return result, {}

    scores = dict(zip(config_names, result.scores.values(), strict=True))
    # A dataset with other targets has other metrics than the file names.
    available_names = {name for config_scores in scores.values() for name in config_scores.pooled}
    metric_names = [name for name in metric_names if name in available_names] or list(scores[config_names[0]].pooled)
    tables = {
        title: _build_table(table_groups, scores, metric_names) for title, table_groups in groups_by_title.items()
    }
    sections = []
    for title, table in tables.items():
        table_scores = {name: scores[name] for group in groups_by_title[title] for name in group}
        sections.append(Section(title, [table, plot_pooled_scores(table_scores, metric_names[0])]))
    sections.append(Section("All configs", [plot_pooled_scores(scores, metric_names[0])]))
    legend = f"Scores are pooled over the folds. The fold mean, the difference and the test are of {metric_names[0]}."
    sections.append(Section("Reading the tables", [legend, PAIRED_TEST_EXPLANATION]))
    write_page(result.work_dir / STUDY_PAGE, "Study", sections)
    return result, tables


def _find_study_file(plan: str | Path) -> Path:
    shipped = get_config_directory() / Path(plan).as_posix().removeprefix("configs/")
    for path in Path(plan), Path(plan) / "study.yml", shipped, shipped / "study.yml":
        if path.is_file():
            return path
    raise UserError(f"There is no study {plan}. Name a study.yml or its directory, such as pasture or pasture/frozen.")


def _read_study_file(path: Path) -> tuple[list[str], dict[str, ConfigGroups]]:
    """Return the metrics to show, and the configs of each table."""
    try:
        content = yaml.safe_load(read_text(path))
        groups_by_title = {}
        for title, entries in content["tables"].items():
            groups = entries if isinstance(entries[0], list) else [entries]
            groups_by_title[str(title)] = [list(map(str, group)) for group in groups]
        return list(content.get("scores", ())), groups_by_title
    except (yaml.YAMLError, AttributeError, LookupError, TypeError) as error:
        raise UserError(f"{path} is not a study. It needs `tables`, each a list of the configs beside it.") from error


def _build_table(groups: ConfigGroups, scores: Mapping[str, FoldScores], metric_names: Sequence[str]) -> HtmlTable:
    main_metric = metric_names[0]
    rows = []
    for group in groups:
        comparison = compare_configs({name: scores[name] for name in group})
        differences = {difference.config: difference for difference in comparison if difference.score == main_metric}
        for name in group:
            fold_values = np.array(scores[name].get_fold_values(main_metric))
            row: list[object] = [name, *(scores[name].pooled.get(metric, "") for metric in metric_names)]
            fold_mean = f"{format_cell(fold_values.mean())} ({format_cell(fold_values.std(ddof=1))})"
            row.append(describe_undefined_folds(scores[name], main_metric) or fold_mean)
            if difference := differences.get(name):
                row.append(format_interval(difference.difference, difference.low, difference.high))
                row.append(f"{difference.p:.2g} ({difference.test})")
            else:
                row += ["", ""]
            rows.append(row)
    return HtmlTable(["config", *metric_names, "fold mean (sd)", "difference from the first [95%]", "p"], rows)
