"""Time every command on generated images, and on ten times as many: python benchmarks/commands.py

With --baseline, another installation runs each command directly before or after this one, and the table has the ratio.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from agri_mm.datasets.generated_field import write_field

ONE_EPOCH = ["--cfg-options", "train_cfg.max_epochs=1", "train_dataloader.dataset.min_length=0"]
# In order: later commands read the outputs of earlier ones.
COMMANDS = {
    "start-up": ["--help"],
    "check": ["check", "data"],
    "train, one epoch": ["train", "rt_bmtr/nano", "--data", "data", "--work-dir", "run", *ONE_EPOCH],
    "test": ["test", "run/model.pth"],
    "cross-validate, two folds": ["cross-validate", "rt_bmtr/nano", "--data", "data", "--folds", "2", *ONE_EPOCH],
    "export": ["export", "run/model.pth", "--out", "model.onnx", "--data", "data"],
    "predict": ["predict", "run/model.pth", "data/train", "--out", "predictions"],
    "predict, ONNX": ["predict", "model.onnx", "data/train", "--out", "onnx_predictions"],
}


def time_command(executable: Path, arguments: Sequence[str], directory: Path) -> float:
    """Return the wall-clock seconds of one command, which runs and keeps its cache in `directory`."""
    environment = os.environ | {"AGRI_MM_CACHE": str(directory / "cache")}
    start_time = time.perf_counter()
    subprocess.run([executable, *arguments], cwd=directory, env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start_time


def measure_commands(
    executables: Mapping[str, Path], image_count: int, repeat_count: int
) -> dict[str, dict[str, float]]:
    """Return the median seconds by command and installation.

    Each repeat of each installation starts in a new directory with an empty cache. A fifth of the images are the
    validation split.
    """
    seconds: dict[str, dict[str, list[float]]] = {command: {name: [] for name in executables} for command in COMMANDS}
    validation_count = image_count // 5
    with TemporaryDirectory() as root:
        dataset_directory = Path(root, "data")
        write_field(dataset_directory, image_count - validation_count, validation_count, (384, 384))
        names = list(executables)
        for _ in range(repeat_count):
            for name in names:
                shutil.copytree(dataset_directory, Path(root, name, "data"))
            for command, arguments in COMMANDS.items():
                for name in names:
                    seconds[command][name].append(time_command(executables[name], arguments, Path(root, name)))
            for name in names:
                shutil.rmtree(Path(root, name))
            names.reverse()  # Neither installation always runs first.
    return {command: {name: statistics.median(seconds[command][name]) for name in executables} for command in COMMANDS}


def format_cells(seconds: Mapping[str, float]) -> list[str]:
    cells = [f"{seconds['current']:.1f} s"]
    if "baseline" in seconds:
        cells += [f"{seconds['baseline']:.1f} s", f"{seconds['current'] / seconds['baseline']:.2f}"]
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", dest="image_count", type=int, default=40, help="size of the smaller dataset")
    parser.add_argument("--baseline", metavar="PATH", help="the agri-mm executable of another installation")
    parser.add_argument("--repeats", metavar="N", type=int, default=1, help="report the median of N runs")
    args = parser.parse_args()
    if args.repeats < 1:
        parser.error(f"--repeats={args.repeats} must be at least 1.")
    executables = {"current": Path(sys.executable).with_name("agri-mm")}
    if args.baseline:
        baseline_path = shutil.which(args.baseline)
        if baseline_path is None:
            parser.error(f"--baseline={args.baseline} is not an executable file.")
        executables["baseline"] = Path(baseline_path).absolute()

    header = ["Command"]
    rows = {command: [command] for command in COMMANDS}
    for image_count in args.image_count, 10 * args.image_count:
        header.append(f"{image_count} images")
        if args.baseline:
            header += ["Baseline", "Ratio to baseline"]
        for command, seconds in measure_commands(executables, image_count, args.repeats).items():
            rows[command] += format_cells(seconds)
    for cells in header, ["---"] * len(header), *rows.values():
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
