"""Run a model on images, videos, cameras or GeoTIFF orthomosaics, and write predictions.csv and images."""

import argparse
import sys
import threading
from dataclasses import fields
from pathlib import Path

from agri_mm.cli import options
from agri_mm.inference.options import PredictOptions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", help="a model.pth, a cross-validation directory, or an export (.onnx or .xml)")
    inputs_help = "images, directories of them, videos or mosaics; or one camera index or stream URL"
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help=inputs_help)
    parser.add_argument("--out", required=True, metavar="DIR", help="where results go")
    parser.add_argument("--no-pictures", dest="pictures", action="store_false", help="write only the tables and maps")
    parser.add_argument("--batch", type=int, metavar="N", help=f"images at once (default: {PredictOptions.batch})")
    parser.add_argument("--resume", action="store_true", help="continue an interrupted run in --out")
    parser.add_argument("--overwrite", action="store_true", help="replace files in --out that predict did not write")
    options.add_image_options(parser)
    options.add_launcher_options(parser)

    add = parser.add_argument_group("detectors").add_argument
    add("--score-thr", type=float, metavar="T", help="default: the best on validation")
    add("--tile", type=int, metavar="PX", help="detect in overlapping tiles of this side, or 0 (default: as trained)")
    add(
        "--scale",
        type=float,
        metavar="RATIO",
        help="object size in the input over that in training (default: estimated)",
    )
    add("--pixel-size", type=float, metavar="METRES", help="of inputs without a georeference, for cover in m2")
    add("--full-size", action="store_true", help="decode and draw large JPEGs at full size, which is slower")
    add("--coco", action="store_true", help="also write predictions.json in COCO's format")

    add = parser.add_argument_group("mosaics and geotagged drone images").add_argument
    add("--weeds", nargs="+", action="extend", metavar="CLASS", help="write a spray map of these classes")
    add("--cell", type=float, metavar="METRES", help=f"of the spray and cover maps (default: {PredictOptions.cell:g})")
    add("--spray-above", type=float, metavar="N", help="weeds per square metre (default: 0, so any weed)")
    add("--min-recall", type=float, metavar="X", help=f"of weeds in validation (default: {PredictOptions.min_recall})")
    add("--rate", type=float, metavar="L_PER_HA", help="also write prescription.shp and an ISOXML task for --weeds")
    add("--buffer", type=float, metavar="METRES", help="treated around a weed (default: 0.25, or the drone's error)")
    add("--boundary", type=Path, metavar="FILE", help="the field's outline: nothing outside it is treated")
    add("--min-zone", type=float, metavar="METRES", help="the smallest zone, such as the width of a boom section")
    add("--skip-unknown", action="store_true", help="leave unknown cells untreated")
    add("--plots", type=Path, metavar="FILE", help="write plots.csv for a GeoJSON, shapefile, GeoPackage or KML")
    add("--rows", nargs="*", metavar="CLASS", help="measure rows and gaps (default class: the most frequent)")
    add("--min-gap", type=float, metavar="METRES", help="between plants in a row (default: from their spacing)")
    add("--resolution", type=float, metavar="METRES", help="the pixel size of the training images, to match a mosaic")

    add = parser.add_argument_group("videos, cameras and streams").add_argument
    add("--track", action="store_true", help="count each plant once, and write tracks.csv")
    add("--duration", type=float, metavar="SECONDS", help="stop reading a stream after this long (default: at Ctrl-C)")
    timeout_help = f"how long to reopen a lost stream (default: {PredictOptions.reconnect_timeout:g}; may be inf)"
    add("--reconnect-timeout", type=float, metavar="SECONDS", help=timeout_help)

    add = parser.add_argument_group("regressors").add_argument
    add("--area", type=float, metavar="M2", help="the ground area of an image, for results in kg/ha")
    add("--by", action="append", metavar="COLUMN", help="write means and differences by this column (repeatable)")
    add("--sample", action="append", metavar="COLUMN", help="average the images that share this column (repeatable)")
    add("--extrapolate", action="store_true", help="give numbers even for images far outside the training images")
    add("--depth", type=Path, metavar="DIR", help="depth maps, for a model trained on sensor depth")


def run_command(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from agri_mm.apis.predict import predict
    from agri_mm.fileio.stream_names import is_stream

    tqdm.set_lock(threading.RLock())  # Its default lock starts a multiprocessing helper process.
    values = {option.name: getattr(args, option.name) for option in fields(PredictOptions)}
    given_options = {name: value for name, value in values.items() if value is not None}
    failures = predict(args.model, args.inputs, args.out, **given_options)
    for failure in failures:
        print(f"error: {failure}", file=sys.stderr)
    if any(map(is_stream, args.inputs)):  # Standard output holds only JSON lines.
        print(f"Results are in {args.out}", file=sys.stderr)
    else:
        print(f"The results of any other inputs are in {args.out}" if failures else f"Results are in {args.out}")
    return 1 if failures else 0
