"""Traversing and converting nested configs."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np


def to_builtin_types(value: Any) -> Any:
    """Convert a config or a result to built-in types, which `torch.load(weights_only=True)` accepts."""
    if isinstance(value, Mapping):
        return {to_builtin_types(key): to_builtin_types(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(to_builtin_types(item) for item in value)
    if isinstance(value, list):
        return [to_builtin_types(item) for item in value]
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Path):
        return str(value)
    return value


def iterate_dicts(config: Any) -> Iterator[dict]:
    """Yield every dict in `config`, parents before their children."""
    if isinstance(config, dict):
        yield config
        for item in config.values():
            yield from iterate_dicts(item)
    elif isinstance(config, list | tuple):
        for item in config:
            yield from iterate_dicts(item)
