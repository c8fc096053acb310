"""Cross-validate the configs of a study, and print the tables that compare them.

Run the same command again to continue after an interruption.
"""

import argparse

from agri_mm.cli import cross_validate, options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("plan", metavar="STUDY", help="a study.yml or its directory, such as pasture or pasture/frozen")
    cross_validate.add_fold_options(parser)


def run_command(args: argparse.Namespace) -> None:
    from agri_mm.apis.study import STUDY_PAGE, study

    results, tables = study(args.plan, **cross_validate.get_fold_options(args))
    if results.unfinished_folds:
        return cross_validate.print_results(results)
    for title, table in tables.items():
        print(f"\n{title}", options.format_table(table), sep="\n")
    print("\nThe fold mean, the difference and the test are of the first score. Folds are not independent, so p is")
    print(f"too small: read the interval first. Results are in {results.work_dir}; open {STUDY_PAGE}.")
