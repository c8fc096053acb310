"""Train our models and the peers for equal time on several datasets, score them with pycocotools, and report.

    python benchmarks/detectors.py DATA... --out DIRECTORY [--minutes 15] [--seeds 3] [--jobs 8]
    python benchmarks/detectors.py --out DIRECTORY                                            # Only the report.

DATA is a dataset, or a directory that holds the suite's. A MODEL is one of
    nano, nano_seg, ..., CONFIG.py    ours: a config of rt_bmtr, or a file such as those in benchmarks/ablations
    yolo11n, yolo11n-seg, yolov8s     any architecture of Ultralytics; with the suffix -tuned, our settings for it
    rtdetr                            transformers' RT-DETR, reduced to 2M parameters

Finished runs and finished training are kept, and an interrupted training starts again. The report covers every run in
DIRECTORY. The peers need the environment that `make bench` builds.
"""

import argparse
import sys
from itertools import product
from pathlib import Path

from suite.data import GROUP_PATTERNS, find_datasets
from suite.report import write_report
from suite.runs import RESULT_FILE, Model, RunSpec, build_model
from suite.scheduling import run_workers

from agri_mm.errors import UserError

DEFAULT_MODELS = "nano", "yolo11n-tuned", "yolo26n-tuned"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("data", nargs="*", type=Path, metavar="DATA")
    add("--out", type=Path, required=True, metavar="DIRECTORY")
    add("--models", nargs="*", default=DEFAULT_MODELS, metavar="MODEL", help=f"default: {' '.join(DEFAULT_MODELS)}")
    add(
        "--variant",
        nargs="+",
        action="append",
        default=[],
        metavar=("NAME MODEL", "KEY=VALUE"),
        help="add MODEL with these config options or Ultralytics settings; from=PATH is our --from, and {dataset} in "
        "a value is the dataset's name (repeatable)",
    )
    add("--cfg-options", nargs="+", default=[], metavar="KEY=VALUE", help="for all of our models")
    add("--peer-weights", type=Path, metavar="FILE", help="add a tuned YOLOv5n that starts from this plain state dict")
    add("--ultralytics-weights", nargs="+", type=Path, default=[], metavar="FILE", help="add tuned peers: yolo11n.pt")
    add("--minutes", nargs="+", type=float, default=[15], metavar="N")
    add("--seeds", type=int, default=1, metavar="COUNT")
    add("--train-images", nargs="+", type=int, default=[None], metavar="N", help="a subset, drawn by the run's seed")
    add("--hold-out", action="store_true", help="for tuning: score on a quarter of the training split's images")
    add("--group", metavar="PATTERN", help="what --hold-out keeps together, for a dataset from outside the suite")
    add("--jobs", type=int, default=1, metavar="N", help="runs at a time")
    add("--cores", type=int, default=2, metavar="N", help="for each run")
    add("--baseline", default="nano", metavar="NAME", help="the model that our variants are compared with")
    add("--no-latency", action="store_true", help="neither export nor time the models")
    add("--no-report", action="store_true")
    return parser.parse_args()


def collect_models(args: argparse.Namespace) -> list[Model]:
    models = [build_model(name, shared_options=args.cfg_options) for name in args.models]
    for name, *arguments in args.variant:
        if not arguments:
            raise UserError(f"--variant {name} lacks its MODEL. Pass --variant NAME MODEL [KEY=VALUE...].")
        models.append(build_model(arguments[0], arguments[1:], name, args.cfg_options))
    if args.peer_weights:
        models.append(Model("yolov5n-pretrained", "yolo", "yolov5n-tuned", start=str(args.peer_weights)))
    for path in args.ultralytics_weights:
        models.append(Model(f"{path.stem}-pretrained", "yolo", str(path)))
    names = [model.name for model in models]
    if repeated_names := [name for name in names if names.count(name) > 1]:
        raise UserError(f"Two models are named {repeated_names[0]}. Rename one with --variant NAME MODEL.")
    return models


def plan_runs(args: argparse.Namespace) -> list[Path]:
    """Write each run's spec, and return the runs' directories, with those of the first seed first."""
    combinations = product(
        range(args.seeds), args.minutes, args.train_images, find_datasets(args.data), collect_models(args)
    )
    specs = [
        RunSpec(
            model=model.substitute_dataset(data_path.name),
            data_path=str(data_path),
            minutes=minutes,
            seed=seed,
            is_hold_out=args.hold_out,
            group_pattern=GROUP_PATTERNS.get(data_path.name, args.group) if args.hold_out else None,
            train_image_count=image_count,
        )
        for seed, minutes, image_count, data_path, model in combinations
    ]
    for spec in specs:
        spec.model.validate_files()
    return [spec.prepare_directory(args.out.resolve()) for spec in specs]


def main() -> None:
    args = parse_arguments()
    run_directories = plan_runs(args)
    pending_directories = [directory for directory in run_directories if not (directory / RESULT_FILE).exists()]
    failure_count = run_workers("suite.worker", pending_directories, args.jobs, args.cores)
    if not args.no_latency:  # One at a time, so that nothing else loads the machine.
        dataset_directories = sorted({directory.parent for directory in run_directories})
        failure_count += run_workers("suite.latency", dataset_directories, 1, args.cores)
    if not args.no_report:
        print(write_report(args.out, args.baseline))
    if failure_count:
        raise UserError(f"{failure_count} of the steps failed. Repeat the command to run only what is missing.")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(f"error: {error}")
