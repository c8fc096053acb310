"""Broken installs are simulated by stub packages that precede the real ones on the path."""

import os
import subprocess
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

import pytest
import torch

import agri_mm
from agri_mm.cli import main


def write_file(directory, name, content=""):
    (directory / name).parent.mkdir(parents=True, exist_ok=True)
    (directory / name).write_text(content)


def test_working_install_lists_its_backends(capsys):
    assert main(["doctor"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert f"torch {torch.__version__}" in lines
    assert any(line.startswith("selective scan numba on cpu") for line in lines)


def test_two_distributions_of_one_package_are_reported(tmp_path, monkeypatch, capsys):
    for name in ("mmcv", "mmcv_lite"):
        write_file(tmp_path, f"{name}-2.1.0.dist-info/METADATA", f"Name: {name}\nVersion: 2.1.0\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert main(["doctor"]) == 1
    assert "mmcv mmcv-lite && pip install onedl-mmcv" in capsys.readouterr().err


def test_missing_libgl_is_reported_without_a_traceback(tmp_path):
    write_file(tmp_path, "cv2.py", "raise ImportError('libGL.so.1: cannot open shared object file')")
    paths = os.pathsep.join([str(tmp_path), str(Path(agri_mm.__file__).parents[1])])
    code = "from agri_mm.cli import main; raise SystemExit(main(['doctor']))"
    process = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True
    )
    assert process.returncode == 1
    assert "libGL.so.1" in process.stderr
    assert "&& pip install opencv-python-headless" in process.stderr
    assert "Traceback" not in process.stderr


def test_mamba_ssm_import_error_is_reported(tmp_path, monkeypatch, capsys):
    write_file(tmp_path, "mamba_ssm/__init__.py", "raise ImportError('selective_scan_cuda.so: undefined symbol')")
    monkeypatch.syspath_prepend(tmp_path)
    assert main(["doctor"]) == 1
    assert (
        "mamba-ssm fails to import (ImportError: selective_scan_cuda.so: undefined symbol)" in capsys.readouterr().err
    )


def test_mamba_ssm_without_its_kernel_is_reported_as_unused(monkeypatch, capsys):
    for name in ("mamba_ssm", "mamba_ssm.ops.selective_scan_interface"):
        monkeypatch.setitem(sys.modules, name, module_from_spec(ModuleSpec(name, None)))
    monkeypatch.setitem(sys.modules, "selective_scan_cuda", None)
    assert main(["doctor"]) == 0
    assert "not used, since its CUDA kernel fails to import" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("cuda", "expected_message"), [(None, "built for CPU only"), ("13.0", "built for CUDA 13.0, cannot use")]
)
def test_gpu_that_torch_cannot_use_is_reported(tmp_path, monkeypatch, capsys, cuda, expected_message):
    write_file(tmp_path, "nvidia-smi", "#!/bin/sh\necho 'GPU 0: Tesla T4 (UUID: GPU-1)'\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.version, "cuda", cuda)
    assert main(["doctor"]) == 1
    error = capsys.readouterr().err
    assert expected_message in error
    assert "Tesla T4" in error
