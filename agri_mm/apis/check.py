"""Read a dataset as training would, and report its contents and errors."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agri_mm.annotations.detection import NoLabelsError
from agri_mm.annotations.model_labels import MODEL_LABELS_ADVICE, add_training_labels
from agri_mm.annotations.splits import SPLITS, choose_split
from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex, Split
from agri_mm.structures.source import DataSource
from agri_mm.tasks import TASKS
from agri_mm.tasks.base import Task
from agri_mm.tasks.results import check_page_path
from agri_mm.utils.messages import format_count
from agri_mm.visualization.page import HtmlTable, Section, write_page


@dataclass
class CheckResult:
    """What `check` found.

    Attributes:
        statistics: Counts as plain data.
        tables: The same for reading, by title.
        errors: What would stop training.
        warnings: What would not.
        sample_page: The page of labelled samples, if it was written.
    """

    statistics: dict[str, Any] = field(default_factory=lambda: {"images": 0})
    tables: dict[str, HtmlTable] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    sample_page: Path | None = None

    @property
    def headline(self) -> str:
        images = format_count(self.statistics["images"], "image")
        groups = format_count(self.statistics["groups"], "group")
        headline = f"{self.statistics['format']}: {images} in {groups}"
        split_sizes = ", ".join(f"{count:,} {name}" for name, count in self.statistics["splits"].items())
        return f"{headline} ({split_sizes})" if split_sizes else headline

    def to_json(self) -> dict[str, Any]:
        """Return the object that `check --json` prints."""
        return {
            **self.statistics,
            "usable": not self.errors,
            "problems": self.errors + self.warnings,
            "errors": self.errors,
            "sheet": str(self.sample_page) if self.sample_page else None,
        }


def check(
    source: DataSource, sample_page: Path | None = None, input_size: int = 640, *, overwrite: bool = False
) -> CheckResult:
    """Inspect a dataset of either task.

    Args:
        source: The dataset and how to read it.
        sample_page: An HTML file to write, with labelled samples.
        input_size: Box sizes are reported for images resized to a square of this side.
        overwrite: Replace a file at `sample_page` that `check` did not write.

    Returns:
        Statistics, warnings and errors. An unusable dataset raises nothing.

    Raises:
        UserError: If `sample_page` would replace a file that `check` did not write.
    """
    if sample_page:
        check_page_path(sample_page, "check", overwrite)
    try:
        task, dataset = _inspect_dataset(source)
    except UserError as error:
        return CheckResult(errors=[str(error)])
    dataset = add_training_labels(dataset)
    result = CheckResult(errors=list(dataset.errors), warnings=list(dataset.warnings))
    split: Split = {}
    if dataset.records and all(record.is_model_labelled for record in dataset.records):
        result.warnings.append(f"Training also needs labels to validate on. {MODEL_LABELS_ADVICE}")
    elif not dataset.errors:
        try:
            split, split_warnings = choose_split(dataset, seed=0, regroup=dataset.source.group is not None)
            result.warnings += split_warnings
        except UserError as error:
            result.errors.append(str(error))

    summary = task.summarize_dataset(dataset, split, input_size)
    split_sizes = Counter(split.values())
    result.tables = summary.tables
    result.warnings += summary.warnings
    result.statistics = {
        "task": task.name,
        "format": dataset.format,
        "images": dataset.listed_count,
        "groups": len(set(dataset.groups)),
        **summary.statistics,
        "splits": {name: split_sizes[name] for name in SPLITS if split_sizes[name]},
    }
    if sample_page:
        _write_sample_page(sample_page, result, dataset, task.build_sample_sections(dataset, input_size))
    return result


def _inspect_dataset(source: DataSource) -> tuple[Task, DatasetIndex]:
    """Return the first task that recognises the labels, with its reading of them."""
    errors = []
    for task in TASKS.values():
        try:
            return task, task.inspect_dataset(source)
        except NoLabelsError as error:
            errors.append(error)
    raise errors[0]


def _write_sample_page(path: Path, result: CheckResult, dataset: DatasetIndex, samples: list[Section]) -> None:
    contents = Section("Contents", [result.headline, *result.errors, *result.warnings])
    tables = [Section(title, [table]) for title, table in result.tables.items()]
    try:
        write_page(path, f"Check of {Path(dataset.source.path).resolve().name}", [contents, *tables, *samples])
        result.sample_page = path
    except OSError as error:
        result.warnings.append(f"The page of samples cannot be written to {path}: {error.strerror}. Use --out.")
