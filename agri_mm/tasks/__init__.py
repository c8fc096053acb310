"""The Task interface and its implementations.

Importing this package imports neither torch nor MM, so that `check` and prediction from an export start without them.
"""

from collections.abc import Mapping
from typing import Any

from agri_mm.errors import UserError
from agri_mm.tasks.base import Task
from agri_mm.tasks.detection.task import DetectionTask
from agri_mm.tasks.regression.task import RegressionTask

TASKS: dict[str, Task[Any, Any]] = {"detection": DetectionTask(), "regression": RegressionTask()}


def get_task(config: Mapping[str, Any]) -> Task[Any, Any]:
    """Return the task of a config. A `regression` section selects regression."""
    if "regression" in config:
        return TASKS["regression"]
    if config.get("default_scope") == "mmpretrain":
        raise UserError(
            'default_scope is "mmpretrain" and the config has no regression section. These commands run detectors and '
            "regressors; train a classifier with MMPretrain's own tools."
        )
    return TASKS["detection"]
