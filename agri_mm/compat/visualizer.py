"""A default name for visualizers. The runner supplies one, but MMDetection's scripts expect it in the config."""

from typing import Any

from mmengine.visualization import Visualizer

_get_named_instance = vars(Visualizer)["get_instance"].__func__


def _get_instance(cls: type[Visualizer], name: str = "visualizer", **kwargs: Any) -> Visualizer:
    return _get_named_instance(cls, name, **kwargs)


def install() -> None:
    Visualizer.get_instance = classmethod(_get_instance)
