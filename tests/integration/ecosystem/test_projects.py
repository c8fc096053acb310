"""The examples under projects/, run by MMDetection's and MMPretrain's own train scripts."""

import json
import math
import runpy
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import torch

from tests.fixtures.commands import read_metrics, run_command

PROJECTS = Path(__file__).parents[3] / "projects"
ONE_EPOCH = ["--cfg-options", "train_cfg.max_epochs=1", "train_cfg.val_interval=1"]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    directory = tmp_path_factory.mktemp("projects")
    runpy.run_path(str(PROJECTS / "make_data.py"))["make_data"](directory / "data" / "generated", 8)
    return directory


@pytest.mark.parametrize(
    ("project", "library", "weight_key", "metric_name"),
    [
        ("bihmb_faster_rcnn", "mmdet", "backbone.stages.2.1.units.0.sublayers.0.1.ssm.A_log", "AP50"),
        ("hybrid_encoder_retinanet", "mmdet", "neck.top_down.0.units.0.0.skip.conv.weight", "AP50"),
        ("inner_shape_iou_retinanet", "mmdet", "bbox_head.retina_reg.weight", "AP50"),
        ("bihmb_classifier", "mmpretrain", "backbone.stages.2.1.units.0.sublayers.0.1.ssm.A_log", "accuracy/top1"),
        ("mdbr_resnet", "mmpretrain", "fusion.blocks.0.depthwise.weight", "nmae"),
    ],
)
def test_project_trains_with_the_library_script(project, library, weight_key, metric_name, root):
    script = Path(find_spec(library).origin).parent / ".mim" / "tools" / "train.py"
    work_directory = root / project
    command = [sys.executable, script, PROJECTS / project / "config.py", "--work-dir", work_directory, *ONE_EPOCH]
    process = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr[-3000:]
    logged = [json.loads(line) for line in next(work_directory.rglob("scalars.json")).read_text().splitlines()]
    assert math.isfinite(logged[0]["loss"])
    assert metric_name in logged[-1]
    # This test wrote the file, which holds MMEngine's own objects.
    checkpoint = torch.load(work_directory / "epoch_1.pth", weights_only=False)
    assert checkpoint["state_dict"][weight_key].isfinite().all()
    if library == "mmdet":
        run_command(
            "test", PROJECTS / project / "config.py", work_directory / "epoch_1.pth", data=root / "data/generated/field"
        )
        assert read_metrics(work_directory / "test")[metric_name] == pytest.approx(logged[-1][metric_name])


def test_every_project_has_a_readme_and_is_tested():
    (mark,) = test_project_trains_with_the_library_script.pytestmark
    assert {path.parent.name for path in PROJECTS.glob("*/README.md")} == {case[0] for case in mark.args[1]}
    assert {path.parent.name for path in PROJECTS.glob("*/config.py")} == {case[0] for case in mark.args[1]}
