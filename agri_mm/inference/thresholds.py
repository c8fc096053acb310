"""Choosing the score threshold of each class."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from agri_mm.evaluation.functional.thresholds import OperatingPoint, ThresholdCurve, compute_min_instance_count
from agri_mm.inference.options import PredictOptions
from agri_mm.utils.messages import format_count

_MIN_TRAINED_FRACTION = 0.3  # Of both precision and recall, with all classes taken as one.
_TILE_TOLERANCE = 1.15
_MIN_REPORTED_COVER_BIAS = 0.1
_MIN_VALIDATED_SCALE = 0.5
_SATURATION_REASON = "The model reached its detection limit, so it may have missed weeds. Train on more crowded images."
_NO_SUMMARY_REASON = (
    "The model stores no recall from validation. Add it without training: agri-mm train CONFIG --data DATA "
    "--from MODEL --work-dir NEW_DIRECTORY --cfg-options train_cfg.max_epochs=0. "
    "An export needs such a model, and its own input size."
)


@dataclass(frozen=True)
class ScoreThresholds:
    """The score thresholds of a run.

    Attributes:
        by_class: The lowest reported score of each label.
        default: That of the classes outside `--weeds`. Weeds are counted at this score too.
        weed_validation: The validation result of the weed classes at their threshold, if the model stores it.
        no_clean_reason: Why a spray map may call no cell clean, and what to do. None if it may.
    """

    by_class: np.ndarray
    default: float
    weed_validation: OperatingPoint | None = None
    no_clean_reason: str | None = None

    def restrict_to_validated_tiles(self, tile: int | None, validated_tile_side: float | None) -> Self:
        """Return these thresholds, with a `no_clean_reason` if `tile` shows objects at another size than validation."""
        if self.no_clean_reason or not tile or not validated_tile_side:
            return self
        if abs(math.log(tile / validated_tile_side)) <= math.log(_TILE_TOLERANCE):
            return self
        reason = (
            f"Recall was validated on windows of {validated_tile_side:.0f} pixels, not with --tile {tile}. "
            "Omit --tile, and state the input's scale with --scale or --resolution."
        )
        return replace(self, no_clean_reason=reason)

    def get_no_clean_reason(self, scale: float, is_saturated: bool) -> str | None:
        """Return `no_clean_reason` for one input, whose objects are `scale` times as large as in training."""
        if self.no_clean_reason:
            return self.no_clean_reason
        if scale < _MIN_VALIDATED_SCALE:
            return (
                f"Objects are {scale:.2f} times as large as in validation, and under {_MIN_VALIDATED_SCALE} the model "
                "finds fewer of them. Use finer images, or train at this resolution."
            )
        return _SATURATION_REASON if is_saturated else None


def choose_thresholds(
    class_names: Sequence[str], confidence: float, summary: Mapping[str, Any] | None, options: PredictOptions
) -> ScoreThresholds:
    """Use `options.score_thr`, or else `confidence`, lowered for `options.weeds` to reach `options.min_recall`.

    Args:
        class_names: The model's classes.
        confidence: The model's own threshold. It also applies to weeds if no threshold reaches the recall.
        summary: The model's result of `summarize_thresholds`.
        options: The options of the run.

    Returns:
        The thresholds, and whether they justify a clean cell.
    """
    default = confidence if options.score_thr is None else options.score_thr
    by_class = np.full(len(class_names), default, float)
    if not options.weeds:
        return ScoreThresholds(by_class, default)
    if not summary:
        return ScoreThresholds(by_class, default, no_clean_reason=_NO_SUMMARY_REASON)

    curve = ThresholdCurve.from_summary(summary, options.weeds)
    best = curve.find_operating_point(options.min_recall)
    threshold = default
    if options.score_thr is None and best.recall_lower_bound >= options.min_recall:
        threshold = min(default, best.threshold)
    by_class[[name in options.weeds for name in class_names]] = threshold
    validation = curve.evaluate_threshold(threshold)
    return ScoreThresholds(by_class, default, validation, _explain_low_recall(validation, best, options.min_recall))


def _explain_low_recall(chosen: OperatingPoint, best: OperatingPoint, min_recall: float) -> str | None:
    if chosen.recall_lower_bound >= min_recall:
        return None
    if best.recall is None:
        return "The validation images have no instance of --weeds. Label some there, and train again."
    if best.recall_lower_bound >= min_recall:
        return (
            f"At --score-thr {chosen.threshold:g}, {_describe_recall(chosen)}, below --min-recall {min_recall:g}. "
            f"Omit --score-thr, or pass at most {best.threshold:g}."
        )
    advice = "Train longer or on more weeds"
    required_count = compute_min_instance_count(min_recall)
    if best.instance_count < required_count < math.inf:
        advice = f"Validate on at least {format_count(int(required_count), 'weed')}"
    elif best.recall >= min_recall:
        advice = "Validate on more weeds"
    return (
        f"Even at the lowest score, {_describe_recall(best)}, below --min-recall {min_recall:g}. "
        f"{advice}, or accept more missed weeds with a lower --min-recall."
    )


def _describe_recall(point: OperatingPoint) -> str:
    lower_bound = math.floor(100 * point.recall_lower_bound) / 100  # Rounding up could show `min_recall` itself.
    weeds = format_count(point.instance_count, "validation weed")
    return f"recall is {point.recall:.2f} on {weeds}, with a lower bound of {lower_bound:.2f}"


def describe_cover_biases(biases: Mapping[str, float]) -> str | None:
    """Return a warning about the classes whose total cover was far from the labelled one in validation."""
    clauses = [
        f"{abs(bias):.0%} too {'low' if bias < 0 else 'high'} for {class_name}"
        for class_name, bias in biases.items()
        if abs(bias) >= _MIN_REPORTED_COVER_BIAS
    ]
    return f"In validation, cover was {', '.join(clauses)}. Train longer, or on more outlines." if clauses else None


def describe_weakness(class_names: Sequence[str], confidence: float, summary: Mapping[str, Any] | None) -> str | None:
    """Return a clause that says that a model is barely trained, if its validation result at `confidence` shows that."""
    if not summary or summary["member_count"] > 1:
        return None
    point = ThresholdCurve.from_summary(summary, class_names).evaluate_threshold(confidence)
    if point.recall is None or min(point.recall, point.precision or 0) >= _MIN_TRAINED_FRACTION:
        return None
    return (
        f"the model is barely trained, with a precision of {point.precision or 0:.2f} and a recall of "
        f"{point.recall:.2f} in validation"
    )
