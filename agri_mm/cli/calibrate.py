"""Adapt a regressor to a new site from 5 to 30 measured samples, and renew its intervals."""

import argparse

from agri_mm.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", help="a model.pth, or the directory of train or cross-validate")
    parser.add_argument(
        "--data", action="append", required=True, metavar="TABLE", help="the site's images, with their measurements"
    )
    parser.add_argument("--out", required=True, metavar="DIR", help="where the calibrated model goes")
    parser.add_argument("--target", action="append", metavar="COLUMN", help="the column of each target, if renamed")
    parser.add_argument("--sheet", action="append", metavar="NAME", help="a workbook's sheet to read (repeatable)")
    parser.add_argument(
        "--sample", dest="group", action="append", metavar="COLUMN", help="the column that joins a sample's images"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace files that calibrate did not write")
    options.add_image_options(parser)
    parser.set_defaults(unlabelled=None, score_model_labels=False)


def run_command(args: argparse.Namespace) -> None:
    from agri_mm.apis.calibrate import calibrate

    result = calibrate(args.model, options.build_data_source(args), args.out, overwrite=args.overwrite)
    print(options.format_table(result.summary, align_right=True))
    print("MAE after, and that of the samples' mean, leave out each sample in turn.", *result.warnings, sep="\n")
    print(f"The calibrated model is in {args.out}. Pass that directory to predict, test or export.")
