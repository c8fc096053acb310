"""Train and score configs on the same folds, and compare them.

Run the same command again to continue after an interruption.
"""

import argparse
from typing import TYPE_CHECKING, Any

from agri_mm.cli import options

if TYPE_CHECKING:
    from agri_mm.apis.cross_validate import CrossValidationResult


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("configs", nargs="+", metavar="CONFIG", help="the others are compared with the first")
    add_fold_options(parser)


def add_fold_options(parser: argparse.ArgumentParser) -> None:
    options.add_data_options(parser)
    options.add_covariate_option(parser)
    folds = parser.add_mutually_exclusive_group()
    folds.add_argument("--folds", type=int, metavar="N", help="how many folds to make (default: the config's, or 5)")
    folds.add_argument("--fold-file", metavar="CSV", help="your own folds: a column of images and one named fold")
    parser.add_argument("--fold", type=int, metavar="K", help="train this fold only, so that machines share the work")
    parser.add_argument("--fold-minutes", type=float, metavar="N", help="fit each fold's training into this time")
    parser.add_argument("--overwrite", action="store_true", help="train the folds again, and replace other files")
    parser.add_argument("--amp", action="store_true", help="mixed precision on a GPU")
    options.add_config_options(parser)


def get_fold_options(args: argparse.Namespace) -> dict[str, Any]:
    """Return the arguments of `apis.cross_validate` besides the configs."""
    names = "work_dir", "folds", "fold_file", "fold", "fold_minutes", "overwrite", "amp"
    return {"data": options.build_data_source(args), "cfg_options": options.build_cfg_options(args)} | {
        name: getattr(args, name) for name in names
    }


def run_command(args: argparse.Namespace) -> None:
    from agri_mm.apis.cross_validate import cross_validate

    print_results(cross_validate(args.configs, **get_fold_options(args)))


def print_results(results: "CrossValidationResult") -> None:
    from agri_mm.visualization.cross_validation import build_difference_table, build_score_table

    if results.unfinished_folds:
        return print(
            f"Still to train: fold {', '.join(map(str, results.unfinished_folds))}. Once every fold's directory is in "
            f"{results.work_dir}, the same command without --fold writes the results."
        )
    for name, scores in results.scores.items():
        print(f"\n{name}", options.format_table(build_score_table(scores)), *results.warnings[name], sep="\n")
    if results.differences:
        print(
            "", options.format_table(build_difference_table(results.differences, next(iter(results.scores)))), sep="\n"
        )
        print("Folds share training images and are not independent, so p is too small. Read the interval first.")
    print(f"\nResults are in {results.work_dir}; open report.html.")
