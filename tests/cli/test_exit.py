"""Commands run as processes end with their result and nothing else."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from agri_mm.cli import main

ROOT = Path(__file__).parents[2]


def run_python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    environment.pop("PYTHONUNBUFFERED", None)  # A missing flush must lose output.
    return subprocess.run([sys.executable, *map(str, arguments)], env=environment, capture_output=True, text=True)


def test_commands_end_with_their_result_and_leave_stderr_empty(tiny_config, field, tmp_path):
    model, export = tmp_path / "model.pth", tmp_path / "model.onnx"
    for command, arguments, expected_last_line in [
        ("train", [tiny_config, "--data", field, "--work-dir", tmp_path], f"Results are in {tmp_path}"),
        ("test", [model], f"Results are in {tmp_path / 'test'}"),
        ("export", [model, "--out", export], f"Wrote {export}"),
        ("doctor", [], "Nothing is broken."),
    ]:
        result = run_python(ROOT / "tools" / f"{command}.py", *arguments)
        assert (result.returncode, result.stderr) == (0, ""), command
        assert result.stdout.splitlines()[-1] == expected_last_line


def test_failure_keeps_its_exit_status_and_runs_exit_handlers(tmp_path):
    missing_path = tmp_path / "missing"
    code = f"""
import atexit, agri_mm.cli as cli
run_command = cli.main
cli.main = lambda argv: atexit.register(print, "handler ran") and run_command(argv)
cli.run_and_exit(["check", {str(missing_path)!r}])
"""
    result = run_python("-c", code)
    assert (result.returncode, result.stdout) == (1, "handler ran\n")
    assert result.stderr == f"error: {missing_path} does not exist.\n"


@pytest.mark.parametrize(
    ("version", "expected_advice"), [((3, 14), 'pip install ".[export]"'), ((3, 15), "Use Python 3.14")]
)
def test_missing_onnx_runtime_is_explained(tmp_path, monkeypatch, capsys, version, expected_advice):
    model = tmp_path / "model.onnx"
    model.write_bytes(b"\x08\x08")
    import agri_mm.apis.predict  # noqa: F401  (imported under the real version)

    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr(sys, "version_info", version)
    assert main(["predict", str(model), str(tmp_path), "--out", str(tmp_path / "predictions")]) == 1
    assert expected_advice in capsys.readouterr().err
