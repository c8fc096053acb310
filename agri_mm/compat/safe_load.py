"""Checkpoint loading that executes no code from the file, for the commands and for MMEngine's loaders."""

import os
import pickle
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.logging import HistoryBuffer
from mmengine.runner import checkpoint as mmengine_checkpoint

from agri_mm.errors import UserError
from agri_mm.fileio.model_files import verify_checkpoint_archive


def _get_history_statistic(owner: object, name: str) -> object:
    """A `getattr` restricted to what MMEngine checkpoints need. The builtin would give access to any function."""
    if owner is not HistoryBuffer or name not in ("min", "max", "current", "mean"):
        raise pickle.UnpicklingError("GLOBAL getattr")
    return getattr(HistoryBuffer, name)


def _get_safe_globals() -> list[Any]:
    """Return the globals that checkpoints of MMEngine's runner contain besides tensors and builtin types."""
    dtype_codes = "?" + np.typecodes["AllInteger"] + np.typecodes["Float"]
    safe_globals: list[Any] = [HistoryBuffer, (_get_history_statistic, "builtins.getattr"), np.ndarray, np.dtype]
    safe_globals.extend({type(np.dtype(code)) for code in dtype_codes})
    reconstructors: list[Any] = [np.zeros(1).__reduce__()[0], np.float64().__reduce__()[0]]
    for reconstructor in reconstructors:
        # NumPy 2 renamed the package `core` to `_core`.
        for package in ("core", "_core"):
            safe_globals.append((reconstructor, f"numpy.{package}.multiarray.{reconstructor.__name__}"))
    return safe_globals


@contextmanager
def _restrict_unpickling(source: object) -> Iterator[None]:
    try:
        with torch.serialization.safe_globals(_get_safe_globals()), warnings.catch_warnings():
            warnings.filterwarnings("ignore", message="Detected pickle protocol")
            yield
    except pickle.UnpicklingError as error:
        if "not in the zipfile format" in str(error):
            raise UserError(
                f"{source} is in the format from before PyTorch 1.6, which torch {torch.__version__} cannot load "
                "safely. If you trust it, load it with weights_only=False and save it again."
            ) from error
        match = re.search(r"GLOBAL ([\w.]+)", str(error))
        content = f"a pickled {match[1]}" if match else "objects other than tensors and builtin types"
        raise UserError(
            f"{source} contains {content}, which could run code, so it was not loaded. "
            "Ask its author for a file with the state_dict alone."
        ) from error
    except (RuntimeError, EOFError, KeyError, IndexError, ValueError) as error:
        raise UserError(f"{source} is truncated or is not a checkpoint. Copy or download it again.") from error


def load_checkpoint_data(file: Any, map_location: Any = "cpu", weights_only: object = True) -> Any:
    """Verify a checkpoint's checksums, and call `torch.load` with `weights_only=True`.

    Args:
        file: A path or a binary file object.
        map_location: As in `torch.load`.
        weights_only: Ignored. MMEngine passes it.

    Returns:
        The checkpoint's content.

    Raises:
        UserError: The file is empty, truncated or damaged, is not a checkpoint, or contains other pickled objects.
    """
    with Path(file).open("rb") if isinstance(file, str | os.PathLike) else nullcontext(file) as stream:
        verify_checkpoint_archive(stream, file)
    with _restrict_unpickling(file):
        return torch.load(file, map_location=map_location, weights_only=True)


def _load_file(filename: str, map_location: Any = None) -> Any:
    return load_checkpoint_data(Path(filename).expanduser(), map_location)


def _load_url(url: str, **options: Any) -> Any:
    with _restrict_unpickling(url):
        return torch.hub.load_state_dict_from_url(url, **{**options, "weights_only": True})


def install() -> None:
    """Replace MMEngine's checkpoint loaders.

    onedl-mmengine falls back to unrestricted unpickling when a safe load fails, and every release uses it for URLs.
    """
    mmengine_checkpoint._safe_torch_load = load_checkpoint_data
    mmengine_checkpoint.CheckpointLoader.register_scheme("", _load_file, force=True)
    mmengine_checkpoint.load_url = _load_url
