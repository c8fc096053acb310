"""The ranges of bounded targets, such as percentages and scores."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from agri_mm.errors import UserError

_STATED_RANGE = re.compile(r"(?<![\d.])(\d+(?:\.\d+)?) ?(?:-|\u2013|to|_) ?(\d+(?:\.\d+)?)[)\]]?$")
_PERCENT_NAME = re.compile(r"%|percent|(?<![a-z])pct(?![a-z])")
_FRACTION_NAME = re.compile(r"fraction|proportion|probability|(?<![a-z])cover")
_SCORE_NAME = re.compile(r"score|rating|grade")
_MAX_SCORE = 10


def fit_ranges(targets: Sequence[str], labels: np.ndarray, stated: Mapping[str, Sequence[float]]) -> dict[str, list]:
    """Return [low, high] for each target that is bounded.

    Args:
        targets: The headings, from which a range is inferred if the labels fit it.
        labels: (images, targets), with NaN for a missing label.
        stated: `regression.ranges`, which takes precedence.

    Raises:
        UserError: If `stated` names no target, or excludes a label.
    """
    if unknown_names := [name for name in stated if name not in targets]:
        raise UserError(f'regression.ranges names "{unknown_names[0]}". Use one of: {", ".join(targets)}.')
    ranges = {}
    for target, column in zip(targets, labels.T, strict=True):
        values = column[~np.isnan(column)]
        candidates = [stated[target]] if target in stated else _list_candidates(target.casefold(), values)
        fitting = [
            pair
            for pair in candidates
            if np.shape(pair) == (2,) and (np.clip(values, pair[0], pair[1]) == values).all()
        ]
        if fitting:
            ranges[target] = list(map(float, fitting[0]))
        elif target in stated:
            raise UserError(
                f'regression.ranges gives "{target}" the range {stated[target]}, and its labels are {values.min():g} '
                f"to {values.max():g}. Set [low, high] so that it contains them."
            )
    return ranges


def _list_candidates(heading: str, values: np.ndarray) -> list[tuple[float, float]]:
    candidates = []
    # "Roots 0-30" may name a depth, so the labels must also fill much of the range.
    if (match := _STATED_RANGE.search(heading)) and np.ptp(values) >= (float(match[2]) - float(match[1])) / 2:
        candidates.append((float(match[1]), float(match[2])))
    if _PERCENT_NAME.search(heading):
        candidates.append((0, 100))
    if _FRACTION_NAME.search(heading):
        candidates += [(0, 1), (0, 100)]
    if _SCORE_NAME.search(heading) and not np.any(values % 0.5) and values.max() <= _MAX_SCORE:
        candidates.append((values.min(), values.max()))
    return candidates
