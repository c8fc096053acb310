"""The ground area of an image, which results in kg/ha need. Imports neither torch nor MM.

A shipped config states the quadrat of its published dataset, and every run inherits that value. It holds only for
tables with that dataset's signature. The signatures are declared here, since fold checkpoints hash the config.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from agri_mm.annotations.units import normalize_unit
from agri_mm.errors import UserError
from agri_mm.fileio.tables import normalize_column_name
from agri_mm.inference.regression import Output
from agri_mm.inference.writers.regression import PerHectareColumns, UnknownAreaNotice
from agri_mm.utils.messages import format_truncated_list

# The key of a trained model's `regression` that is True if its training table had a published signature.
VERIFIED_AREA_KEY = "area_verified"

type _Row = Mapping[str, str]


@dataclass(frozen=True)
class PublishedQuadrat:
    """The quadrat of a published dataset.

    Attributes:
        square_metres, targets: The values that shipped configs give their per-hectare components.
        signature: The pattern that every cell of each column matches in the published table.
    """

    square_metres: float
    targets: tuple[str, ...]
    signature: Mapping[str, str]

    def matches_component(self, component: Mapping[str, Any]) -> bool:
        targets = tuple(component.get("targets") or ())
        return component.get("square_metres") == self.square_metres and targets == self.targets

    def matches_rows(self, rows: Sequence[_Row]) -> bool:
        for row in rows:
            cells = {normalize_column_name(column): cell for column, cell in row.items()}
            for column, pattern in self.signature.items():
                if not re.fullmatch(pattern, cells.get(normalize_column_name(column), "")):
                    return False
        return bool(rows)


PUBLISHED_QUADRATS = (
    # CSIRO Image2Biomass (Liao et al., arXiv:2510.22916).
    PublishedQuadrat(
        square_metres=0.21,
        targets=("Dry_Green_g", "Dry_Dead_g", "Dry_Clover_g", "GDM_g", "Dry_Total_g"),
        signature={
            "image_path": r"(.*[/\\])?ID\d+\.\w+",
            "Sampling_Date": r".*\b2015\b.*",
            "State": "NSW|Tas|Vic|WA",
            "Pre_GSHH_NDVI": ".+",
        },
    ),
)


def verify_area(settings: Mapping[str, Any], rows: Sequence[_Row]) -> bool:
    """Return whether a config's `regression` states a published quadrat, and `rows` are from that dataset."""
    quadrats = filter(None, map(_find_quadrat, [*settings["sections"], *settings["outputs"]]))
    return any(quadrat.matches_rows(rows) for quadrat in quadrats)


def select_sections(settings: Mapping[str, Any], rows: Sequence[_Row]) -> list[Any]:
    """Return `settings["sections"]`, without a published quadrat that does not hold for the model and for `rows`."""
    is_verified = settings.get(VERIFIED_AREA_KEY) and verify_area(settings, rows)
    return [section for section in settings["sections"] if is_verified or not _find_quadrat(section)]


def build_outputs(
    settings: Mapping[str, Any], area: float | None, build_output: Callable[[Any], Output], has_plots: bool = False
) -> list[Output]:
    """Return the outputs of `predict`, with columns in kg/ha only where the area is known.

    Args:
        settings: The model's `regression`.
        area: The value of `--area`, which replaces the config's.
        build_output: Builds one of `settings["outputs"]`.
        has_plots: Whether `area` also sets the size of the images that are cut from plots.

    Raises:
        UserError: `area` is given without `has_plots`, and no target is in grams.
    """
    outputs: list[Output] = []
    gram_targets = {target for target, unit in settings["units"].items() if normalize_unit(unit) == "g"}
    for component in settings["outputs"]:
        is_unverified = _find_quadrat(component) and not settings.get(VERIFIED_AREA_KEY)
        if area is not None and component["type"] == PerHectareColumns.__name__:
            gram_targets.update(component["targets"])
        elif not is_unverified:
            outputs.append(build_output(component))
        elif gram_targets:
            outputs.append(UnknownAreaNotice())
    if area is None:
        return outputs
    targets = [target for target in settings["targets"] if target in gram_targets]
    if not targets and not has_plots:
        raise UserError(
            f"--area converts grams to kg/ha, and no target is in grams: {format_truncated_list(settings['targets'])}. "
            'Train with a heading such as "Mass (g)", or set regression.units.'
        )
    return [PerHectareColumns(area, targets), *outputs]


def _find_quadrat(component: Mapping[str, Any]) -> PublishedQuadrat | None:
    return next((quadrat for quadrat in PUBLISHED_QUADRATS if quadrat.matches_component(component)), None)
