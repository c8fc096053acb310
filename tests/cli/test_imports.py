"""Commands that need no training stack do not import it."""

import subprocess
import sys
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "released" / "v1"
SCRIPT = """
import sys
from agri_mm.cli import main
status = main(sys.argv[1:])
print(status, sorted({"torch", "mmengine"} & sys.modules.keys()))
"""


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "detection_data"],
        ["check", "regression_data/labels.csv"],
        ["predict", "exports/dense.onnx", "detection_data/valid"],
        ["predict", "exports/regressor.onnx", "regression_data/labels.csv"],
    ],
    ids=" ".join,
)
def test_command_imports_neither_torch_nor_mmengine(arguments, tmp_path):
    command_name, *relative_paths = arguments
    if command_name == "predict":
        pytest.importorskip("onnxruntime")
    paths = [RELEASED / path for path in relative_paths]
    command = [sys.executable, "-c", SCRIPT, command_name, *paths, "--out", tmp_path / "out"]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    assert process.stdout.splitlines()[-1] == "0 []", process.stderr
