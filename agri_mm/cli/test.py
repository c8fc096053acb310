"""Score a model on the test split, or else on the validation split."""

import argparse

from agri_mm.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", nargs="?", help="needed only for a checkpoint from another trainer")
    parser.add_argument("model", help="a checkpoint, or anything that predict accepts")
    options.add_data_options(parser)
    parser.add_argument("--out", metavar="FILE", help="save the predictions: .json (COCO) or .pkl; a regressor's .csv")
    parser.add_argument("--show-dir", metavar="DIR", help="draw the predictions into this directory")
    parser.add_argument("--tile", type=int, metavar="PX", help="score a detector in tiles, or whole with 0")
    parser.add_argument("--overwrite", action="store_true", help="replace files that `test` did not write")
    options.add_config_options(parser)
    options.add_launcher_options(parser)


def run_command(args: argparse.Namespace) -> None:
    from agri_mm.apis.test import test

    result = test(
        args.model,
        options.build_data_source(args),
        config=args.config,
        work_dir=args.work_dir,
        out=args.out,
        show_dir=args.show_dir,
        tile=args.tile,
        overwrite=args.overwrite,
        cfg_options=args.cfg_options,
        launcher=args.launcher,
    )
    options.print_evaluation(result)
