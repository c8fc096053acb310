"""The names of the files in `maps/NAME`, and the layers of instances and spray cells."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.fileio.files import write_json
from agri_mm.geo.georeference import Georeference
from agri_mm.geo.prescription import PRESCRIPTION_FILES, SUMMARY_FILE, PrescriptionGrid, SprayMap
from agri_mm.geo.vector import SHAPEFILE_SUFFIXES, write_geojson
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.frames import Frame
from agri_mm.inference.writers.tables import SCORE_DECIMALS
from agri_mm.structures.instances import Instances

INSTANCE_LAYER = "plants.geojson"
OUTLINE_LAYER = "outlines.geojson"
STEM_LAYER = "stems.geojson"
COVER_RASTER = "cover.tif"
COVER_SUMMARY = "cover.json"
PAGE_FILE = "map.html"
PLOT_LAYER = "plots.geojson"
PLOT_TABLE = "plots.csv"  # Beside predictions.csv, for all maps of the run.
ZONE_LAYER = "prescription.shp"
ZONE_SUMMARY = "prescription.json"
ROW_FILES = "rows.geojson", "gaps.geojson", "rows.json"
FLIGHT_SUMMARY = "flight.json"


def list_map_files(name: str, predictor: DetectionPredictor) -> list[str]:
    """Return the files of the orthomosaic or flight `name`, relative to the output directory."""
    options = predictor.options
    file_names = [INSTANCE_LAYER, PAGE_FILE]
    if predictor.metadata.has_masks:
        file_names += [OUTLINE_LAYER, COVER_RASTER, COVER_SUMMARY]
    if predictor.metadata.has_stems:
        file_names.append(STEM_LAYER)
    if options.weeds:
        file_names += PRESCRIPTION_FILES
    if options.rate:
        from agri_mm.geo.isoxml import TASK_FILES

        file_names += [ZONE_SUMMARY, *TASK_FILES, *(Path(ZONE_LAYER).stem + suffix for suffix in SHAPEFILE_SUFFIXES)]
    if options.plots:
        file_names.append(PLOT_LAYER)
    if options.rows is not None:
        file_names += ROW_FILES
    return [f"maps/{name}/{file_name}" for file_name in file_names]


def build_properties(instances: Instances, class_names: Sequence[str]) -> dict[str, np.ndarray]:
    """Return the properties that every layer of instances has."""
    return {
        "class": np.array(class_names, object)[instances.labels],
        "score": instances.get_scores().astype(float).round(SCORE_DECIMALS),
    }


def write_instance_layer(
    directory: Path, georeference: Georeference, instances: Instances, properties: Mapping[str, np.ndarray]
) -> None:
    """Write `INSTANCE_LAYER`, with a polygon for each box."""
    write_geojson(directory / INSTANCE_LAYER, georeference.compute_box_rings(instances.boxes), properties)


def find_weed_rows(predictor: DetectionPredictor, instances: Instances) -> np.ndarray:
    """Return the mask of the instances of `--weeds` that reach the spray map's score threshold."""
    is_weed = np.isin(instances.labels, [predictor.classes.index(name) for name in predictor.options.weeds or ()])
    return is_weed & (instances.get_scores() >= predictor.thresholds.by_class[instances.labels])


def write_spray_map(
    directory: Path,
    predictor: DetectionPredictor,
    frame: Frame,
    prediction: Instances,
    uncounted_boxes: np.ndarray | None = None,
) -> tuple[SprayMap, str]:
    """Write `PRESCRIPTION_FILES` for a georeferenced frame with its overview, and return the map and its summary."""
    assert frame.georeference and frame.overview
    options, thresholds = predictor.options, predictor.thresholds
    no_clean_reason = thresholds.get_no_clean_reason(frame.overview.scale.mean(), prediction.is_saturated)
    spray_map = PrescriptionGrid(frame.georeference, options.cell, frame.name).write_maps(
        directory,
        prediction[find_weed_rows(predictor, prediction)],
        frame.overview.valid_mask.pixels,
        spray_above=options.spray_above,
        count_threshold=thresholds.default,
        allow_clean=no_clean_reason is None,
        uncounted_boxes=uncounted_boxes,
    )
    summary = spray_map.totals | _describe_model(predictor) | {"no_clean_reason": no_clean_reason}
    write_json(directory / SUMMARY_FILE, summary)
    return spray_map, _format_summary(summary)


def _describe_model(predictor: DetectionPredictor) -> dict[str, Any]:
    validation = predictor.thresholds.weed_validation
    weed_names = list(predictor.options.weeds or ())
    return {
        "model": predictor.model_path and str(predictor.model_path.absolute()),
        "classes": weed_names,
        "threshold": float(predictor.thresholds.by_class[predictor.classes.index(weed_names[0])]),
        "count_threshold": predictor.thresholds.default,
        "min_recall": predictor.options.min_recall,
        "validated_recall": validation and validation.recall,
        "validated_recall_low": validation and validation.recall_lower_bound,
        "validated_precision": validation and validation.precision,
        "validation_weeds": validation and validation.instance_count,
    }


def _format_summary(summary: dict[str, Any]) -> str:
    treated = f"{summary['treat_share']:.1%} of {summary['field_m2']:,.1f} m2 needs treatment"
    if summary["no_clean_reason"]:
        return f"{treated}. The rest is unknown, and no cell is called clean. {summary['no_clean_reason']}"
    return (
        f"{treated}, {summary['clean_share']:.1%} is clean, and {summary['unknown_share']:.1%} lies in cells with "
        f"missing data. At a score of at least {summary['threshold']:.3g}, the model found "
        f"{summary['validated_recall']:.1%} of {summary['validation_weeds']:,} validation weeds."
    )
