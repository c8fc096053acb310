"""Importing optional dependencies."""

import os
import platform
import sys
from importlib import import_module
from typing import Any

from agri_mm.errors import UserError


def import_extra(name: str, extra: str) -> Any:
    """Import an optional package. The telemetry that the runtimes start on import is disabled first.

    Raises:
        UserError: If the package is missing. The message names `extra`, the optional dependency group that has it.
    """
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    if name.startswith(("openvino", "nncf")):
        sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if error.name == "onnxruntime" and sys.version_info >= (3, 15):
            raise UserError(
                f"This needs ONNX Runtime, which the extra [{extra}] omits on Python {platform.python_version()} "
                "because it had no build for that version. Use Python 3.14, or try: pip install onnxruntime"
            ) from error
        raise UserError(
            f'This needs {error.name}. Install it with pip, or in the project run: pip install ".[{extra}]"'
        ) from error
