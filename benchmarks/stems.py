"""Stem error on generated, lopsided plants, beside the error of the box's centre: python benchmarks/stems.py"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from agri_mm.apis.test import test
from agri_mm.apis.train import train
from agri_mm.datasets.generated_field import write_field

SIZE = 192, 192
OPTIONS_BY_CONFIG = {
    "rt_bmtr/nano_stem": {},
    "rt_bmtr/nano_detr": {
        "model.bbox_head.with_stems": True,
        "train_dataloader.dataset.pipeline.2.scale": SIZE,
        "val_dataloader.dataset.pipeline.1.scale": SIZE,
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--configs", nargs="+", default=list(OPTIONS_BY_CONFIG), choices=list(OPTIONS_BY_CONFIG))
    args = parser.parse_args()
    with TemporaryDirectory() as name:
        directory = Path(name)
        training_data = write_field(directory / "training", 500, 20, SIZE, with_stems=True)
        test_data = write_field(directory / "test", 1, 100, SIZE, seed=1, with_stems=True) / "valid"
        for config in args.configs:
            options = OPTIONS_BY_CONFIG[config] | {"train_cfg.max_epochs": args.epochs}
            result = train(config, training_data, work_dir=directory / config, cfg_options=options, report=False)
            metrics = test(result.work_dir, data=test_data).metrics
            print(config, *(f"{key} {metrics[key]:.2f}" for key in ("AP", "R", "stem_error", "centre_error")))


if __name__ == "__main__":
    main()
