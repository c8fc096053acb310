"""Result files that every task shares, and how to recognize those that no output manifest lists."""

import json
import math
import re
from collections.abc import Mapping
from pathlib import Path

from agri_mm.fileio.files import write_json
from agri_mm.fileio.output_guard import OutputGuard

METRICS_FILE = "metrics.json"
REPORT_FILE = "report.html"

_PREFIX_BYTES = 2**16
_PAGE_PATTERN = r'<!doctype html>\s<html lang="en">.*<title>(?:{})</title>\s<style>\sbody \{{ font: 15px/1\.5 system-ui'
# How each kind of file begins, in this release and in version 1.
_PREFIX_PATTERNS = {
    "model_report": _PAGE_PATTERN.format("(?:Detection|Regression|Test) report"),
    "check_page": _PAGE_PATTERN.format("Check of [^<]*"),
    "study_page": _PAGE_PATTERN.format("Study"),
    "cross_validation_report": _PAGE_PATTERN.format("Comparison|Cross-validation of [^<]*"),
    "model_config": r"custom_imports=dict\(\s+imports=\[\s+'agri_mm\.registry',\s+\]\)\smodel=dict\(\n",
    "split": r"image,split,format_version\n",
    "folds": r"image,fold,format_version\n",
    "coco_results": r'\[\]\n$|\[\n  \{\n    "image_id": [^\n]+\n    "category_id": [^\n]+\n    "bbox": \[\n',
    "regression_results": r'image,(?!fold,)"?([^\n]+?)"?,"?\1_true"?[,\n]',
    "pickled_results": r"\x80.*pred_instances",
    "out_of_fold": r"image,fold,",
    "fold_scores": r"score,fold \d",
    "comparison": r"score,config,value,reference,",
    "ensemble": r'\{\s+"format_version": \d+,\s+"members"',
}


def write_metrics(directory: Path, metrics: Mapping[str, object]) -> None:
    """Write the finite numbers among `metrics` to metrics.json."""
    finite = {name: value for name, value in metrics.items() if isinstance(value, int | float) and math.isfinite(value)}
    write_json(directory / METRICS_FILE, finite)


def check_page_path(path: Path, command: str, overwrite: bool) -> None:
    """Raise a `UserError` if `path` is another file than a page of `command`, which is "check" or "study"."""
    guard = OutputGuard(path.parent, command, overwrite=overwrite)
    guard.check_paths([path], lambda page_path: has_result_format(page_path, f"{command}_page"))


def has_result_format(path: Path, kind: str) -> bool:
    """Return whether `path` is a file in the format that agri_mm writes for `kind`: "metrics", or a known prefix."""
    if not path.is_file():
        return False
    if kind == "metrics":
        try:
            return all(isinstance(value, int | float) for value in json.loads(path.read_bytes()).values())
        except (ValueError, AttributeError):
            return False
    with path.open(encoding="latin-1") as file:
        return re.match(_PREFIX_PATTERNS[kind], file.read(_PREFIX_BYTES), re.DOTALL) is not None
