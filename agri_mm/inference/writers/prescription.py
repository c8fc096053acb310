"""The prescription of an orthomosaic or a flight: a shapefile, an ISOXML task and their summary."""

from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.fileio.files import write_json
from agri_mm.geo.geometry import shapely
from agri_mm.geo.isoxml import write_task
from agri_mm.geo.vector import write_shapefile
from agri_mm.geo.zones import Zones, ZoneSettings
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.writers.maps import ZONE_LAYER, ZONE_SUMMARY

_SQUARE_METRES_PER_HECTARE = 10_000
_MIN_REPORTED_UNSEEN_FRACTION = 0.01


def write_prescription(
    directory: Path, name: str, zones: Zones, settings: ZoneSettings, options: PredictOptions
) -> str:
    """Write the files of `--rate` for the map `name`, and return their summary as text."""
    assert options.rate
    rates = np.where(zones.is_treated, float(options.rate), 0)
    write_shapefile(
        directory / ZONE_LAYER, shapely.to_wkb(zones.polygons), {"rate": rates, "area_m2": zones.areas.round(3)}
    )
    write_task(directory, zones, options.rate, options.rate if settings.treat_unknown else 0, name)

    field_area = float(zones.areas.sum())
    treated_area = float(zones.areas[zones.is_treated].sum())
    litres_per_square_metre = options.rate / _SQUARE_METRES_PER_HECTARE
    summary = {
        "rate_l_per_ha": options.rate,
        "field_m2": field_area,
        "treated_m2": treated_area,
        "litres": treated_area * litres_per_square_metre,
        "blanket_litres": field_area * litres_per_square_metre,
        "saving": 1 - treated_area / field_area if field_area else 0,
        "zones": int(zones.is_treated.sum()),
        "no_data_m2": zones.unseen_area,
        "buffer_m": settings.buffer,
        "min_zone_m": settings.min_zone,
        "unknown_treated": settings.treat_unknown,
        "boundary": options.boundary and Path(options.boundary).name,
    }
    write_json(directory / ZONE_SUMMARY, summary)
    return _format_summary(summary)


def _format_summary(summary: dict[str, Any]) -> str:
    text = (
        f"the prescription treats {summary['treated_m2']:,.1f} of {summary['field_m2']:,.1f} m2 at "
        f"{summary['rate_l_per_ha']:g} L/ha, with a buffer of {summary['buffer_m']:g} m. That takes "
        f"{summary['litres']:,.2f} litres, against {summary['blanket_litres']:,.2f} for a blanket spray: a saving of "
        f"{summary['saving']:.1%}. Unknown cells are {'treated' if summary['unknown_treated'] else 'NOT treated'}"
    )
    if summary["no_data_m2"] > _MIN_REPORTED_UNSEEN_FRACTION * summary["field_m2"]:
        text += f", among them {summary['no_data_m2']:,.1f} m2 without data"
    if not summary["boundary"]:
        text += ". All imaged ground counts as the field: pass --boundary to exclude roads and neighbours"
    return f"{text}."
