"""Writing a prescription as an ISO 11783-10 task, in version 3.3, which terminals of version 4 read too."""

from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from agri_mm import __version__
from agri_mm.fileio.files import write_atomically, write_text
from agri_mm.geo.georeference import COORDINATE_DECIMALS

if TYPE_CHECKING:
    from agri_mm.geo.zones import Zones

_GRID_NAME = "GRD00001"
TASK_FILES = "TASKDATA/TASKDATA.XML", f"TASKDATA/{_GRID_NAME}.bin"

# DDI 1 of ISO 11783-11, Setpoint Volume Per Area Application Rate, counts 0.01 mm3/m2. 1 L/ha is 100 mm3/m2.
_VOLUME_PER_AREA_DDI = "0001"
_UNITS_PER_LITRE_PER_HECTARE = 10_000
_GRID_ZONE, _POSITION_LOST_ZONE, _OUT_OF_FIELD_ZONE = "0", "1", "2"
_MAX_DESIGNATOR_BYTES = 32


def write_task(directory: Path, zones: "Zones", rate: float, position_lost_rate: float, name: str) -> None:
    """Write `TASK_FILES`: one planned task with the field's outline and a type 2 grid.

    Args:
        directory: Receives the directory `TASKDATA`.
        zones: The prescription.
        rate: Litres per hectare in the treated cells.
        position_lost_rate: Litres per hectare while the machine has no position.
        name: The name of the field and the task on the terminal.
    """
    xml_path, grid_path = (directory / file_name for file_name in TASK_FILES)
    # Little-endian 32-bit integers, from the south-west corner eastwards, and then row by row northwards.
    values = np.where(zones.is_cell_treated, _encode_rate(rate), 0).astype("<i4")
    with write_atomically(grid_path) as temporary_path:
        temporary_path.write_bytes(values.tobytes())

    root = Element(
        "ISO11783_TaskData",
        VersionMajor="3",
        VersionMinor="3",
        ManagementSoftwareManufacturer="agri_mm",
        ManagementSoftwareVersion=__version__,
        DataTransferOrigin="1",
    )
    designator = "".join(filter(str.isprintable, name)).encode()[-_MAX_DESIGNATOR_BYTES:].decode(errors="ignore")
    SubElement(root, "CTR", A="CTR1", B="agri_mm")
    SubElement(root, "FRM", A="FRM1", B="agri_mm", I="CTR1")
    field = SubElement(root, "PFD", A="PFD1", C=designator, D=str(round(zones.areas.sum())), E="CTR1", F="FRM1")
    _add_outline(field, zones)
    SubElement(root, "VPN", A="VPN1", B="0", C=f"{1 / _UNITS_PER_LITRE_PER_HECTARE:.4f}", D="2", E="l/ha")
    SubElement(root, "PDT", A="PDT1", B="Spray mix")

    zone_codes = {"H": _POSITION_LOST_ZONE, "I": _POSITION_LOST_ZONE, "J": _OUT_OF_FIELD_ZONE}
    task = SubElement(root, "TSK", zone_codes, A="TSK1", B=designator, C="CTR1", D="FRM1", E="PFD1", G="1")
    # The grid's zone only declares what its values mean.
    for code, zone_name, zone_rate in (
        (_GRID_ZONE, "Grid", 0),
        (_POSITION_LOST_ZONE, "Default and position lost", position_lost_rate),
        (_OUT_OF_FIELD_ZONE, "Out of field", 0),
    ):
        zone = SubElement(task, "TZN", A=code, B=zone_name)
        SubElement(zone, "PDV", A=_VOLUME_PER_AREA_DDI, B=str(_encode_rate(zone_rate)), C="PDT1", E="VPN1")
    transform = zones.grid.transform
    south, west, north_step, east_step = map(_format_degrees, (transform.f, transform.c, transform.e, transform.a))
    row_count, column_count = map(str, values.shape)
    geometry = {"A": south, "B": west, "C": north_step, "D": east_step, "E": column_count, "F": row_count}
    SubElement(task, "GRD", geometry, G=_GRID_NAME, H=str(values.nbytes), I="2", J=_GRID_ZONE)
    indent(root)
    write_text(xml_path, f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n')


def _add_outline(field: Element, zones: "Zones") -> None:
    for polygon in getattr(zones.field, "geoms", [zones.field]):
        outline = SubElement(field, "PLN", A="1")
        for ring_type, ring in [("1", polygon.exterior), *(("2", hole) for hole in polygon.interiors)]:
            line = SubElement(outline, "LSG", A=ring_type)
            for longitude, latitude in ring.coords:
                SubElement(line, "PNT", A="2", C=_format_degrees(latitude), D=_format_degrees(longitude))


def _encode_rate(rate: float) -> int:
    return round(rate * _UNITS_PER_LITRE_PER_HECTARE)


def _format_degrees(degrees: float) -> str:
    return f"{degrees:.{COORDINATE_DECIMALS}f}"
