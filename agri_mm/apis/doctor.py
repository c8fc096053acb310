"""Diagnose the installation. Importing this module must not import any of the packages that it checks."""

import os
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from importlib import import_module, metadata
from importlib.util import find_spec

from agri_mm import __version__

# The distributions that install each import name; the first is the recommended one.
_DISTRIBUTIONS = {
    "mmengine": ("onedl-mmengine", "mmengine", "mmengine-lite"),
    "mmcv": ("onedl-mmcv", "mmcv", "mmcv-lite", "mmcv-full"),
    "mmdet": ("onedl-mmdetection", "mmdet") if sys.version_info < (3, 15) else ("mmdet", "onedl-mmdetection"),
    "mmpretrain": ("onedl-mmpretrain", "mmpretrain"),
}
_OPENCV_DISTRIBUTIONS = (
    "opencv-python",
    "opencv-python-headless",
    "opencv-contrib-python",
    "opencv-contrib-python-headless",
)
_REQUIRED_MODULES = ("numpy", "torch", "torchvision", "cv2", "PIL", "scipy", "numba", "timm", "pycocotools")
_OPTIONAL_DISTRIBUTIONS = ("transformers", "triton", "mamba-ssm", "onnxruntime", "openvino")


@dataclass
class Diagnosis:
    """`properties` are versions and backends by name. Each of `errors` is a message and its fix."""

    properties: dict[str, str] = field(default_factory=dict)
    errors: list[tuple[str, str]] = field(default_factory=list)


def diagnose_installation() -> Diagnosis:
    """Return the installed versions and backends, and what is broken."""
    diagnosis = Diagnosis({"agri_mm": __version__, "Python": f"{platform.python_version()} on {platform.platform()}"})
    _check_libraries(diagnosis)
    libraries_work = not diagnosis.errors
    _check_distributions(diagnosis)
    if libraries_work:
        _check_gpu(diagnosis)
        _check_stack(diagnosis)
    return diagnosis


def _get_installed_versions(*names: str) -> dict[str, str]:
    """Return the version of each of these distributions that is installed."""
    return {name: metadata.version(name) for name in names if any(metadata.distributions(name=name))}


def _get_import_error(module: str) -> str | None:
    try:
        import_module(module)
    except Exception as error:  # A half-installed package fails with errors of every type.
        return f"{type(error).__name__}: {error}".strip().partition("\n")[0]
    return None


def _check_libraries(diagnosis: Diagnosis) -> None:
    opencv_names = _get_installed_versions(*_OPENCV_DISTRIBUTIONS) or _OPENCV_DISTRIBUTIONS[:2]
    opencv_fix = f"pip uninstall -y {' '.join(opencv_names)} && pip install opencv-python-headless"
    for module in _REQUIRED_MODULES:
        error = _get_import_error(module)
        diagnosis.properties[module] = (
            "fails to import" if error else getattr(import_module(module), "__version__", "present")
        )
        if not error:
            continue
        if module == "cv2":
            needs_display = any(library in error for library in ("libGL", "libglib", "libgthread", "libxcb"))
            cause = "OpenCV's desktop build needs display libraries that are missing" if needs_display else "cv2 fails"
            diagnosis.errors.append((f"{cause} ({error}).", opencv_fix))
        else:
            package = {"PIL": "pillow", "torchvision": "torch torchvision"}.get(module, module)
            diagnosis.errors.append(
                (f"{module} fails to import ({error}).", f"pip install --force-reinstall {package}")
            )
    if not _get_import_error("cv2") and not hasattr(import_module("cv2"), "IMREAD_COLOR_RGB"):
        diagnosis.errors.append((f"OpenCV is {diagnosis.properties['cv2']}, and 4.11 or newer is needed.", opencv_fix))


def _check_distributions(diagnosis: Diagnosis) -> None:
    for module, names in _DISTRIBUTIONS.items():
        versions = _get_installed_versions(*names)
        diagnosis.properties[module] = ", ".join(map(" ".join, versions.items())) or "not installed by pip"
        if len(versions) > 1:
            message = f"{' and '.join(versions)} are installed together, and overwrite each other's {module}."
            diagnosis.errors.append((message, f"pip uninstall -y {' '.join(versions)} && pip install {names[0]}"))
    versions = _get_installed_versions(*_OPTIONAL_DISTRIBUTIONS)
    diagnosis.properties |= {name: versions.get(name, "not installed (optional)") for name in _OPTIONAL_DISTRIBUTIONS}
    if "onnxruntime" not in versions and sys.version_info >= (3, 15):
        diagnosis.properties["onnxruntime"] = (
            "not installed: it had no build for this Python. `export` needs Python 3.14"
        )
    if find_spec("mamba_ssm") and (error := _get_import_error("mamba_ssm.ops.selective_scan_interface")):
        fix = "pip install --no-build-isolation --no-deps --no-cache-dir --force-reinstall mamba-ssm"
        message = f"mamba-ssm fails to import ({error}). Build it for this torch, or uninstall it: it is optional."
        diagnosis.errors.append((message, fix))
    elif find_spec("mamba_ssm") and (error := _get_import_error("selective_scan_cuda")):
        diagnosis.properties["mamba-ssm"] = f"not used, since its CUDA kernel fails to import ({error})"


def _list_driver_gpus() -> list[str]:
    """Return the GPUs that NVIDIA's driver reports, independently of torch."""
    if not (program := shutil.which("nvidia-smi")):
        return []
    try:
        listing = subprocess.run([program, "-L"], capture_output=True, text=True, timeout=20).stdout
    except (OSError, subprocess.TimeoutExpired):
        return []
    return [line.partition(": ")[2].partition(" (")[0] for line in listing.splitlines() if line.startswith("GPU")]


def _check_gpu(diagnosis: Diagnosis) -> None:
    import torch

    fix = "install a torch that suits this GPU and driver, from https://pytorch.org/get-started/locally/"
    diagnosis.properties["device"] = f"CPU, threads: {torch.get_num_threads()}"
    if torch.cuda.is_available():
        try:
            (torch.ones(1, device="cuda") + 1).item()
            diagnosis.properties["device"] = f"{torch.cuda.device_count()} x {torch.cuda.get_device_name()}"
        except Exception as error:
            diagnosis.errors.append((f"torch sees a GPU but cannot compute on it ({str(error).strip()}).", fix))
    elif gpus := _list_driver_gpus():
        if os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
            diagnosis.properties["device"] += f" (CUDA_VISIBLE_DEVICES hides the {gpus[0]})"
        elif torch.version.cuda is None:
            diagnosis.errors.append((f"This torch is built for CPU only, so it cannot use the {gpus[0]}.", fix))
        else:
            message = f"torch, built for CUDA {torch.version.cuda}, cannot use the {gpus[0]}."
            diagnosis.errors.append((message, f"update the NVIDIA driver, or {fix}"))


def _check_stack(diagnosis: Diagnosis) -> None:
    for module in ("agri_mm.registry", "mmdet.models", "mmpretrain.models"):
        if error := _get_import_error(module):
            packages = " ".join(names[0] for names in _DISTRIBUTIONS.values())
            diagnosis.errors.append(
                (f"{module} fails to import ({error}).", f"pip install --force-reinstall {packages}")
            )
            return
    import torch

    from agri_mm.compat.mmcv_ops import uses_fallback_ops
    from agri_mm.ops import scan_backend

    diagnosis.properties["mmcv ops"] = "from torch and torchvision" if uses_fallback_ops() else "compiled"
    devices = ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]
    diagnosis.properties["selective scan"] = ", ".join(f"{scan_backend(device)} on {device}" for device in devices)
