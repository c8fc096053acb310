"""Generate a small dataset, then train, score and predict on it. Nothing is downloaded."""

import argparse
from pathlib import Path

from agri_mm.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", nargs="?", choices=["weeds", "biomass"], default="weeds")
    parser.add_argument("--work-dir", type=Path, metavar="DIR", help="default: work_dirs/demo, or demo_biomass")
    parser.add_argument("--max-minutes", type=float, default=2.5, metavar="N", help="for training the detector")
    parser.add_argument("--overwrite", action="store_true", help="replace files that the demo did not write")


def run_command(args: argparse.Namespace) -> None:
    from agri_mm.apis.demo import run_biomass_demo, run_detection_demo

    if args.task == "weeds":
        work_dir = args.work_dir or Path("work_dirs/demo")
        options.print_evaluation(run_detection_demo(work_dir, args.max_minutes, overwrite=args.overwrite))
        return
    work_dir = args.work_dir or Path("work_dirs/demo_biomass")
    result = run_biomass_demo(work_dir, overwrite=args.overwrite)
    print("\nOut-of-fold scores on generated plants:")
    for label, scores in zip(("RGB alone", "RGB and depth"), result.scores.values(), strict=True):
        print(f"  {label:<14} R2 {scores.pooled['mass_g/r2']:.2f}   MAE {scores.pooled['mass_g/mae']:.0f} g")
    print(f"Open {work_dir / 'report.html'} for the comparison, and {work_dir / 'dual/report.html'} for one model.")
