"""Run every GPU check and benchmark, and print a table: python benchmarks/gpu.py [DATA]

Without DATA, the images are generated. Needs the environment that `make gpu` builds.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import peers
import torch
from timing import measure_median_milliseconds

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.splits import choose_split
from agri_mm.apis.predict import load_model
from agri_mm.apis.train import train
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.generated_field import write_field
from agri_mm.fileio.images import read_image
from agri_mm.structures.source import DataSource

ROOT = Path(__file__).parents[1]
CHECKS = {
    "Triton scan against the reference": ["tests/ops", "-k", "gpu or cuda"],
    "Stand-in ops": ["tests/compat", "-k", "cuda"],
    "CUDA graph, resume, half-precision prediction": ["tests/gpu", "-k", "not paper_config"],
    "The papers' configs in mixed precision": ["tests/gpu", "-k", "paper_config"],
}
BATCH_SIZES = 16, 64
EPOCH_COUNT = 8


def run_checks() -> Iterator[tuple[str, bool]]:
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "--disable-warnings"]
    processes = [subprocess.Popen([*command, *arguments], cwd=ROOT) for arguments in CHECKS.values()]
    for name, process in zip(CHECKS, processes, strict=True):
        yield name, process.wait() == 0


def measure_our_throughput(data_path: Path, directory: Path, batch_size: int, image_count: int) -> float:
    """Return the images a second in the median epoch, from the steps' times, which include waiting for data."""
    options = {
        "train_cfg.max_epochs": EPOCH_COUNT,
        "train_dataloader.batch_size": batch_size,
        "train_dataloader.dataset.min_length": 0,
    }
    train("rt_bmtr/nano", data_path, work_dir=directory, overwrite=True, report=False, cfg_options=options)
    return image_count / statistics.median(entry["seconds"] for entry in Checkpoint.read(directory).history)


def measure_peer_throughput(directory: Path, batch_size: int, size: int, image_count: int) -> float:
    """Return YOLO11n's images a second in the median epoch, with AMP, 8 workers and the images in memory."""
    model = peers.import_offline_yolo(directory)("yolo11n.yaml")
    times = []
    for event in "on_train_epoch_start", "on_train_epoch_end":
        model.add_callback(event, lambda _: times.append(time.perf_counter()))
    settings = dict(cache="ram", close_mosaic=0, val=False, plots=False, pretrained=False, deterministic=False)
    with patch("ultralytics.engine.trainer.check_amp", return_value=True):  # The check downloads weights.
        model.train(
            data=directory / "data.yaml",
            epochs=EPOCH_COUNT,
            batch=batch_size,
            imgsz=size,
            save_dir=directory / "run",
            exist_ok=True,
            **settings,
        )
    return image_count / statistics.median([end - start for start, end in pairwise(times)][::2])


def run_benchmarks(data_path: Path, directory: Path) -> Iterator[tuple[str, str]]:
    dataset = read_detection_dataset(DataSource(str(data_path)))
    split, _ = choose_split(dataset, 0)
    image_count = list(split.values()).count("train")
    our_directory = directory / "ours"
    peer_directory = directory / "peer"
    peers.write_yolo_dataset(peer_directory, dataset.select_split(split, "train"))
    for batch_size in BATCH_SIZES:
        our_rate = measure_our_throughput(data_path, our_directory, batch_size, image_count)
        predictor = load_model(our_directory)
        size = max(predictor.metadata.input_size)
        peer_rate = measure_peer_throughput(peer_directory, batch_size, size, image_count)
        result = f"{our_rate:.0f} against {peer_rate:.0f}: {our_rate / peer_rate:.1f}x"
        yield f"Training images a second at batch {batch_size}, beside YOLO11n", result

    image = read_image(dataset.records[0].path)
    peer = peers.import_offline_yolo(peer_directory)(peer_directory / "run/weights/last.pt")
    calls = {"ours": lambda: predictor(image), "peer": lambda: peer.predict(image, imgsz=size, half=True)}
    our_ms, peer_ms = measure_median_milliseconds(calls).values()
    yield "Milliseconds an image, beside YOLO11n", f"{our_ms:.1f} against {peer_ms:.1f}: {peer_ms / our_ms:.1f}x"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path)
    data_path = parser.parse_args().data
    if not torch.cuda.is_available():
        sys.exit("error: torch finds no CUDA GPU. Run `agri-mm doctor`.")
    checks = dict(run_checks())
    rows = [(name, "passed" if is_passed else "FAILED") for name, is_passed in checks.items()]
    with TemporaryDirectory() as name:
        directory = Path(name)
        data_path = data_path or write_field(directory / "field", train=640, val=32, size=(384, 384))
        rows += run_benchmarks(data_path, directory)
    print(f"\n| {torch.cuda.get_device_name()}, torch {torch.__version__} | Result |\n|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |")
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
