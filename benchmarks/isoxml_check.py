"""Check a prescription with other people's code: python benchmarks/isoxml_check.py MAP_DIRECTORY SCHEMA [TASK...]

Needs `pip install isoxml xmlschema`, and ISO11783_TaskFile_V3-3.xsd from isobus.net as SCHEMA. The task is validated,
read by isoxml-py, scaled by that library's data dictionary, and compared with the shapefile at random coordinates.
Each further TASK is a directory with another program's type 2 grid. Its outline shows which way the rows run.
"""

import argparse
from pathlib import Path

import numpy as np
import pyogrio
import shapely
import xmlschema
from isoxml.converter.np_grid import to_numpy_array
from isoxml.models.ddi_entities import DDEntity
from isoxml.util.isoxml_io import isoxml_from_path

POINT_COUNT = 100_000
CUBIC_MM_PER_M2_IN_L_PER_HA = 1e6 / 1e4


def read_task(directory: Path) -> tuple[np.ndarray, np.ndarray, np.ndarray, shapely.Polygon]:
    """Return the (rows, columns) litres per hectare, the grid's origin and cell size, and the field's outline."""
    task_data, binaries = isoxml_from_path(directory)
    task = task_data.tasks[0]
    grid = task.grids[0]
    (zone,) = [zone for zone in task.treatment_zones if zone.code == grid.treatment_zone_code]
    entity = DDEntity.from_bytes(zone.process_data_variables[0].process_data_ddi)
    if entity.unit != "mm³/m²":
        raise ValueError(f"{directory} has rates in {entity.unit}.")
    rates = to_numpy_array(binaries[grid.filename], grid, [entity])[..., 0] / CUBIC_MM_PER_M2_IN_L_PER_HA
    origin = np.array([grid.minimum_east_position, grid.minimum_north_position], float)
    points = task_data.partfields[0].polygons[0].line_strings[0].points
    outline = shapely.Polygon([(float(point.east), float(point.north)) for point in points])
    return rates, origin, np.array([grid.cell_east_size, grid.cell_north_size], float), outline


def compare_with_shapefile(map_directory: Path) -> None:
    rates, origin, cell_size, _ = read_task(map_directory / "TASKDATA")
    cells = np.random.default_rng(0).uniform(0, rates.shape[::-1], (POINT_COUNT, 2))
    task_rates = rates[cells[:, 1].astype(int), cells[:, 0].astype(int)]
    _, _, geometries, (zone_rates,) = pyogrio.raw.read(map_directory / "prescription.shp", columns=["rate"])
    points = shapely.points(origin + cells * cell_size)
    zone_indices, point_indices = shapely.STRtree(points).query(shapely.from_wkb(geometries), "contains")
    shapefile_rates = np.zeros(POINT_COUNT)
    shapefile_rates[point_indices] = zone_rates[zone_indices]
    print(
        f"{np.isclose(task_rates, shapefile_rates).sum():,} of {POINT_COUNT:,} points have the same rate in both "
        f"files. {np.count_nonzero(task_rates):,} are treated, at {np.unique(rates.round(4))[-1]:g} L/ha."
    )


def check_row_order(directory: Path) -> None:
    rates, origin, cell_size, outline = read_task(directory)
    for name, ordered_rates in ("south", rates), ("north", rates[::-1]):
        centres = origin + (np.argwhere(ordered_rates)[:, ::-1] + 0.5) * cell_size
        fraction = shapely.contains_xy(outline, *centres.T).mean()
        print(f"{directory.name}, first row in the {name}: {fraction:.0%} of the treated cells are in the field.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("map_directory", type=Path)
    parser.add_argument("schema", type=Path)
    parser.add_argument("tasks", type=Path, nargs="*")
    args = parser.parse_args()
    xmlschema.XMLSchema(args.schema, allow="local").validate(args.map_directory / "TASKDATA/TASKDATA.XML")
    print(f"TASKDATA.XML is valid by {args.schema.name}.")
    compare_with_shapefile(args.map_directory)
    for directory in args.tasks:
        check_row_order(directory)


if __name__ == "__main__":
    main()
