"""Read a dataset as training would, and report its contents and errors.

The exit status is 1 only if training could not use it.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from agri_mm.cli.options import add_data_options, build_data_source, format_table
from agri_mm.errors import UserError

if TYPE_CHECKING:
    from agri_mm.apis.check import CheckResult


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_options(parser, positional=True)
    parser.add_argument("--size", type=int, default=640, metavar="PX", help="the training size, for box sizes (640)")
    parser.add_argument(
        "--out", type=Path, default="work_dirs/check", metavar="DIR", help="where the page of samples goes"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace a page that `check` did not write")
    parser.add_argument("--json", action="store_true", help="print the result as JSON, and nothing else")


def run_command(args: argparse.Namespace) -> int:
    from agri_mm.apis.check import check

    if not 32 <= args.size <= 8192:
        raise UserError(f"--size must be from 32 to 8192, not {args.size}.")
    sample_page = args.out / f"{Path(args.data[0]).resolve().stem}.html"
    result = check(build_data_source(args), sample_page, args.size, overwrite=args.overwrite)
    if args.json:
        print(json.dumps(result.to_json(), indent=2))
    elif result.tables:
        _print_result(result)
    for error in result.errors:
        print(f"error: {error}", file=sys.stderr)
    return 1 if result.errors else 0


def _print_result(result: "CheckResult") -> None:
    print(result.headline)
    for title, table in result.tables.items():
        print(f"\n{title}\n{format_table(table, align_right=True)}")
    print()
    for warning in result.warnings:
        print(f"note: {warning}")
    if result.sample_page:
        print(f"Labelled samples: {result.sample_page}")
    if not result.errors and result.statistics["splits"]:
        print("Ready for training.")
