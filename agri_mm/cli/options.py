"""Arguments and output that several commands share."""

import argparse
from typing import TYPE_CHECKING, Any

from agri_mm.structures.source import UNLABELLED_CHOICES, DataSource

if TYPE_CHECKING:
    from agri_mm.tasks.specs import EvaluationResult
    from agri_mm.visualization.page import HtmlTable


def add_image_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bands", type=int, nargs=3, metavar=("R", "G", "B"), help="the bands to use, counted from 1")
    parser.add_argument("--white", type=_parse_number, metavar="N", help="the value of white in images of over 8 bits")


def add_data_options(parser: argparse.ArgumentParser, positional: bool = False) -> None:
    description = "a dataset's directory, annotation file or table"
    if positional:
        parser.add_argument("data", nargs="+", metavar="PATH", help=f"{description}; several are merged by class name")
    else:
        parser.add_argument("--data", action="append", metavar="PATH", help=f"{description} (repeatable for detectors)")
    parser.add_argument("--target", action="append", metavar="COLUMN", help="a table's column to predict (repeatable)")
    parser.add_argument("--sheet", action="append", metavar="NAME", help="a workbook's sheet to read (repeatable)")
    parser.add_argument(
        "--group",
        action="append",
        help="keep images together: a column, 'folder', a file-name pattern, or 'none' (repeat it to combine them)",
    )
    parser.add_argument("--unlabelled", choices=UNLABELLED_CHOICES, help="what images with no label file are")
    parser.add_argument("--score-model-labels", action="store_true", help="validate and test on pre-labels too")
    add_image_options(parser)


def build_data_source(args: argparse.Namespace) -> DataSource:
    """Return the source that the flags describe. Its path is empty where the config is to name it."""
    path, *extra_paths = args.data or [""]
    return DataSource(
        path=path,
        extra_paths=tuple(extra_paths),
        targets=tuple(args.target or ()),
        group=tuple(args.group or ()),
        bands=args.bands,
        white=args.white,
        unlabelled=args.unlabelled,
        score_model_labels=args.score_model_labels,
        sheets=tuple(args.sheet or ()),
    )


class _ConfigOptionsAction(argparse.Action):
    """MMEngine's DictAction, imported only when used, so that --help is quick."""

    def __call__(self, *args: Any) -> None:
        from mmengine.config import DictAction

        if malformed := [item for item in args[2] if "=" not in item]:
            raise argparse.ArgumentError(self, f"{malformed[0]!r} is not KEY=VALUE")
        DictAction(self.option_strings, self.dest)(*args)


def add_config_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--work-dir", metavar="DIR", help="where results go")
    parser.add_argument(
        "--cfg-options",
        nargs="+",
        action=_ConfigOptionsAction,
        metavar="KEY=VALUE",
        help="override the config's settings",
    )


def add_covariate_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--covariate",
        action="append",
        metavar="COLUMN",
        help="a measured column, such as height, that a regressor takes as an input (repeatable)",
    )


def build_cfg_options(args: argparse.Namespace) -> dict[str, Any] | None:
    """Return --cfg-options, with the setting that --covariate stands for."""
    return {**(args.cfg_options or {}), "model.covariates": args.covariate} if args.covariate else args.cfg_options


def add_launcher_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--launcher", choices=["none", "pytorch", "slurm", "mpi"], default="none")
    parser.add_argument("--local-rank", "--local_rank", type=int, help=argparse.SUPPRESS)


def print_evaluation(result: "EvaluationResult") -> None:
    from mmengine.dist import is_main_process

    if not is_main_process():
        return
    if result.metrics:
        print(f"Scores on the {result.subset_description}:")
        width = max(map(len, result.metrics))
        for name, value in result.metrics.items():
            digit_count = 4 if name.startswith(("cover/", "cover_error/")) else 3  # A weed's is small.
            print(f"  {name:<{width}}  {f'{value:.{digit_count}f}' if isinstance(value, float) else value}")
    for warning in result.warnings:
        print(warning)
    print(f"Results are in {result.work_dir}")


def format_table(table: "HtmlTable", align_right: bool = False) -> str:
    """Return a table as text. `align_right` applies to all columns but the first."""
    from tabulate import tabulate

    from agri_mm.visualization.page import format_cell

    rows = [list(map(format_cell, row)) for row in table.rows]
    alignment = ["left"] + ["right"] * (len(table.header) - 1) if align_right and rows else None
    return tabulate(rows, table.header, disable_numparse=True, colalign=alignment)


def _parse_number(text: str) -> float:
    """Return an `int` where possible, so that the hash of a config with that value stays the same."""
    try:
        return int(text) if text.isdecimal() else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number") from None
