"""Compare training on whole images and on tiles: python benchmarks/tiles.py DATA START DIR

Both runs start from START, the model.pth of a nano_detr detector, and have the same step count. A second call resumes
an interrupted run.
"""

import argparse
from pathlib import Path

from agri_mm.apis.test import test
from agri_mm.apis.train import train

TILE_BY_MODE = {"tiles": 384, "whole": 0}
EPOCHS = 14
SCHEDULE = {
    "train_cfg.max_epochs": EPOCHS,
    "train_cfg.val_interval": EPOCHS,
    "param_scheduler": [
        dict(type="LinearLR", start_factor=0.05, end=1, convert_to_iter_based=True),
        dict(type="CosineAnnealingLR", eta_min_ratio=0.02, begin=EPOCHS // 2, end=EPOCHS, convert_to_iter_based=True),
    ],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "start", "directory"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()
    for mode, tile in TILE_BY_MODE.items():
        if not (args.directory / mode / "model.pth").exists():
            settings = dict(start_from=args.start, resume=True, cfg_options=SCHEDULE | {"tile": tile})
            train("rt_bmtr/nano_detr", args.data, work_dir=args.directory / mode, **settings)
    for train_mode, test_mode in ("whole", "whole"), ("whole", "tiles"), ("tiles", "tiles"):
        run_directory = args.directory / train_mode
        metrics = test(run_directory, tile=TILE_BY_MODE[test_mode], work_dir=run_directory / test_mode).metrics
        summary = ", ".join(f"{key} {metrics[key]:.3f}" for key in ("AP", "AP50", "AP_small") if key in metrics)
        print(f"trained on {train_mode}, tested on {test_mode}: {summary}")


if __name__ == "__main__":
    main()
