"""Two CPU processes on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from agri_mm.apis.test import test as evaluate_model
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.datasets.generated_field import write_field
from agri_mm.datasets.generated_plants import generate_plants
from tests.fixtures.commands import read_metrics

TOOLS = Path(__file__).parents[3] / "tools"


def build_environment(directory):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])
    loopback = dict(MASTER_ADDR="127.0.0.1", MASTER_PORT=port, PORT=port, GLOO_SOCKET_IFNAME="lo")
    return (
        os.environ | loopback | dict(PYTHON=sys.executable, OMP_NUM_THREADS="1", AGRI_MM_CACHE=str(directory / "cache"))
    )


@pytest.fixture(scope="module")
def slurm_directory(tiny_config, tmp_path_factory):
    """Ranks started as srun starts them train a detector with a time budget, and then a regressor."""
    root = tmp_path_factory.mktemp("ranks")
    field = write_field(root / "field", train=7, val=5, size=(64, 64))
    # One training image keeps its instances, so at nearly every step a rank has only background.
    annotation_path = field / "train" / "_annotations.coco.json"
    content = json.loads(annotation_path.read_text())
    annotations = [annotation for annotation in content["annotations"] if annotation["image_id"] == 0]
    annotation_path.write_text(json.dumps(content | dict(annotations=annotations)))
    label_table = generate_plants(root / "regression_data", count=23)

    detector = ["train", tiny_config, "--data", field, "--work-dir", root / "detector", "--max-minutes", "0.4"]
    detector += [
        "--cfg-options",
        "train_cfg.max_epochs=100000",
        "train_cfg.val_interval=20",
        "train_dataloader.batch_size=2",
    ]
    regressor = [
        "train",
        "cidr_mobilenet/chili",
        "--data",
        label_table,
        "--work-dir",
        root / "regressor",
        "--cfg-options",
    ]
    regressor += ["train_cfg.max_epochs=2", "train_dataloader.batch_size=2", "photo.size=(64,64)"]
    # From the first step, in batches of two, many of which hold no pair that differs enough to be ranked.
    regressor += [
        "model.head.losses.ranking.start_epoch=0",
        "model.backbone.pretrained=False",
        "model.depth_backbone.pretrained=False",
    ]
    plan = root / "plan.json"
    plan.write_text(json.dumps([[*map(str, command), "--launcher", "slurm"] for command in (detector, regressor)]))

    environment = build_environment(root) | dict(SLURM_NTASKS="2", SLURM_NODELIST="localhost")
    command = [sys.executable, Path(__file__).with_name("two_ranks.py"), plan]
    ranks = [subprocess.Popen(command, env=environment | dict(SLURM_PROCID=rank, SLURM_LOCALID=rank)) for rank in "01"]
    try:
        assert [rank.wait(240) for rank in ranks] == [0, 0]
    finally:
        for rank in ranks:
            rank.kill()
    return root


def test_time_budget_stops_the_ranks_together(slurm_directory):
    assert 1 <= Checkpoint.read(slurm_directory / "detector").content["meta"]["iter"] < 10000


@pytest.mark.parametrize("task", ["detector", "regressor"])
def test_metrics_equal_a_single_process_on_an_odd_image_count(slurm_directory, task):
    single_process = evaluate_model(slurm_directory / task)
    assert int(single_process.subset_description.partition("(")[2].split()[0]) % 2
    metrics = read_metrics(slurm_directory / task)
    expected = {name: value for name, value in single_process.metrics.items() if name in metrics}
    assert len(expected) > 3
    assert {name: metrics[name] for name in expected} == pytest.approx(expected, rel=1e-3, abs=1e-5)


def test_splits_and_caches_are_written_once(slurm_directory):
    first, second = (json.loads((slurm_directory / f"written_by_{rank}.json").read_text()) for rank in "01")
    assert second == []
    shared_paths = [name for name in first if name.endswith("split.csv") or "cache" in Path(name).parts]
    assert len(shared_paths) == len(set(shared_paths)) > 20


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_shell_scripts_train_and_test(tiny_config, tmp_path):
    field = write_field(tmp_path / "field", train=5, val=3, size=(64, 64))
    work_directory = tmp_path / "work"
    for command in (
        [TOOLS / "dist_train.sh", tiny_config, "2", "--data", field, "--work-dir", work_directory],
        [TOOLS / "dist_test.sh", tiny_config, work_directory / "model.pth", "2"],
    ):
        subprocess.run(command, env=build_environment(tmp_path), check=True, timeout=240)
    assert Checkpoint.read(work_directory).content["meta"]["iter"] == 2
    assert read_metrics(work_directory / "test") == pytest.approx(read_metrics(work_directory))
