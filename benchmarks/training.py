"""Train nano for equal steps beside another installation: python benchmarks/training.py DATA... --baseline AGRI_MM

It prints the images a second in the median step, with its data loading, and the validation AP. The processes take turns
of two seconds, so that drift in the machine's speed affects all equally. Ours is trained in float32, and also in
bfloat16 where the CPU has it. POSIX only.
"""

import argparse
import json
import os
import signal
import statistics
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from agri_mm import set_device
from agri_mm.apis.test import test
from agri_mm.compat.device import has_native_bfloat16

BATCH_SIZE = 4
TURN_SECONDS = 2
OUR_COMMAND = [sys.executable, str(Path(__file__).parents[1] / "tools/train.py")]
LOG_OPTIONS = ["default_hooks.logger.interval=1", "log_processor.window_size=1"]


def start_training(command: list[str], data_path: Path, directory: Path, options: list[str]) -> subprocess.Popen:
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    if command != OUR_COMMAND:
        environment.pop("PYTHONPATH", None)
    arguments = ["rt_bmtr/nano", "--data", data_path, "--work-dir", directory, "--cfg-options", *LOG_OPTIONS, *options]
    return subprocess.Popen([*command, *arguments], env=environment, stdout=subprocess.DEVNULL)


def run_in_turns(processes: Sequence[subprocess.Popen]) -> None:
    try:
        for process in processes:
            process.send_signal(signal.SIGSTOP)
        while any(process.poll() is None for process in processes):
            for process in processes:
                process.send_signal(signal.SIGCONT)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(TURN_SECONDS)
                process.send_signal(signal.SIGSTOP)
    finally:
        for process in processes:
            process.kill()


def read_step_seconds(directory: Path) -> list[float]:
    [log_path] = directory.glob("*/vis_data/scalars.json")
    return [entry["time"] for entry in map(json.loads, log_path.read_text().splitlines()) if "loss" in entry]


def compare_runs(data_path: Path, directory: Path, baseline: str, options: list[str]) -> None:
    processes = {"baseline": start_training([baseline, "train"], data_path, directory / "baseline", options)}
    for name in ["float32", "bfloat16"] if has_native_bfloat16() else ["float32"]:
        processes[name] = start_training(OUR_COMMAND, data_path, directory / name, [*options, f"precision={name}"])
    run_in_turns(list(processes.values()))
    rates = {name: BATCH_SIZE / statistics.median(read_step_seconds(directory / name)) for name in processes}
    for name, rate in rates.items():
        ap = test(directory / name, data=data_path).metrics["AP"]
        print(f"| {data_path.name} | {name} | {rate:.1f} | {rate / rates['baseline']:.2f} | {ap:.3f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--baseline", required=True, help="the other installation's agri-mm")
    parser.add_argument("--epochs", type=int, default=4)
    args = parser.parse_args()
    set_device("cpu")
    print("| Data | Run | Images a second | Ratio | AP |\n|---|---|---|---|---|")
    for data_path in args.data:
        with TemporaryDirectory() as directory:
            compare_runs(data_path, Path(directory), args.baseline, [f"train_cfg.max_epochs={args.epochs}"])


if __name__ == "__main__":
    main()
