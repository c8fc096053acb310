"""Train a config, and write model.pth, metrics.json and report.html."""

import argparse

from agri_mm.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "config", nargs="?", help="a config file, or a short name such as rt_bmtr/nano (default: chosen for --data)"
    )
    options.add_data_options(parser)
    options.add_covariate_option(parser)
    parser.add_argument("--max-minutes", type=float, metavar="N", help="fit the whole command into this time")
    parser.add_argument("--from", dest="start_from", metavar="MODEL", help="fine-tune this model")
    parser.add_argument("--tile", type=int, metavar="PX", help="train a detector on tiles of this side")
    parser.add_argument("--resolution", type=float, metavar="METRES", help="the images' size of pixel on the ground")
    parser.add_argument("--resume", nargs="?", const=True, default=False, metavar="FILE", help="continue a run")
    parser.add_argument("--overwrite", action="store_true", help="replace the run that is in the work directory")
    parser.add_argument("--amp", action="store_true", help="mixed precision on a GPU")
    parser.add_argument("--auto-scale-lr", action="store_true", help="scale the learning rate with the total batch")
    options.add_config_options(parser)
    options.add_launcher_options(parser)


def run_command(args: argparse.Namespace) -> None:
    from agri_mm.apis.train import train

    result = train(
        args.config,
        options.build_data_source(args),
        work_dir=args.work_dir,
        max_minutes=args.max_minutes,
        start_from=args.start_from,
        resume=True if args.resume == "auto" else args.resume,
        overwrite=args.overwrite,
        amp=args.amp,
        auto_scale_lr=args.auto_scale_lr,
        tile=args.tile,
        resolution=args.resolution,
        cfg_options=options.build_cfg_options(args),
        launcher=args.launcher,
        started=args.started,
    )
    options.print_evaluation(result)
