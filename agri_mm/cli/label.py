"""Write a detector's predictions as pre-labels for CVAT and Label Studio."""

import argparse
import sys

from agri_mm.cli import options
from agri_mm.utils.messages import format_count

_OPTION_NAMES = "select", "masks", "mask_model", "data", "score_thr", "tile", "scale", "bands", "white", "overwrite"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", nargs="?", help="a model.pth, a cross-validation directory, or an export")
    parser.add_argument("inputs", nargs="*", metavar="IMAGES", help="images, or directories of them")
    parser.add_argument("--out", required=True, metavar="DIR", help="where the images and their pre-labels go")
    parser.add_argument("--select", type=int, metavar="N", help="write only the N images most worth labelling next")
    parser.add_argument(
        "--masks", action="store_true", help="outline the predicted boxes, or without a model, --data's"
    )
    parser.add_argument("--mask-model", metavar="NAME", help="a SAM 2.1 model's hub name or directory (default: tiny)")
    parser.add_argument("--data", action="append", default=[], metavar="PATH", help="a labelled dataset (repeatable)")
    parser.add_argument("--score-thr", type=float, metavar="T", help="default: the best on validation")
    parser.add_argument("--tile", type=int, metavar="PX", help="as for predict")
    parser.add_argument("--scale", type=float, metavar="RATIO", help="as for predict")
    parser.add_argument("--overwrite", action="store_true", help="replace files in --out that label did not write")
    options.add_image_options(parser)


def run_command(args: argparse.Namespace) -> int:
    from agri_mm.apis.label import label

    given_options = {name: value for name in _OPTION_NAMES if (value := getattr(args, name)) is not None}
    result = label(args.model, args.inputs, args.out, **given_options)
    for failure in result.failures:
        print(f"error: {failure}", file=sys.stderr)
    for warning in result.warnings:
        print(f"note: {warning}")
    instance_count = sum(len(record.get_instances()) for record in result.records)
    counts = f"{format_count(instance_count, 'instance')} in {format_count(len(result.records), 'image')}"
    print(f"Model-labelled: {counts}. Results are in {args.out}")
    return 1 if result.failures else 0
