"""Score thresholds that a Python caller sets for all classes or by class name."""

from collections.abc import Mapping, Sequence
from numbers import Real

import numpy as np

from agri_mm.errors import UserError
from agri_mm.utils.messages import format_truncated_list

type ScoreThreshold = float | Mapping[str, float]


def override_thresholds(class_names: Sequence[str], by_class: np.ndarray, score_thr: ScoreThreshold) -> np.ndarray:
    """Return a copy of `by_class`, the threshold of each label, with the values that `score_thr` sets.

    Raises:
        UserError: If a class is unknown, or a value is not a score from 0 to 1.
    """
    overrides = score_thr if isinstance(score_thr, Mapping) else dict.fromkeys(class_names, score_thr)
    for name, value in overrides.items():
        if name not in class_names:
            raise UserError(
                f"score_thr names {name!r}, but the model's classes are {format_truncated_list(class_names, 50)}."
            )
        if not (isinstance(value, Real) and 0 <= float(value) <= 1):
            raise UserError(f"score_thr is {value!r} for {name!r}. Pass a score from 0 to 1.")
    return np.array([overrides.get(name, default) for name, default in zip(class_names, by_class, strict=True)], float)
