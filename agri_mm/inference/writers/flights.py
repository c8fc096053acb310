"""The maps of geotagged drone images. Importing this module needs the `geo` extra."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.fileio.files import write_json
from agri_mm.fileio.images import read_image
from agri_mm.geo.drone_camera import DroneCamera
from agri_mm.geo.flight import Flight
from agri_mm.geo.image_alignment import FEATURE_IMAGE_SIDE
from agri_mm.geo.raster import RasterOverview
from agri_mm.inference.detection import DetectionPredictor
from agri_mm.inference.flight_merging import merge_flight_predictions
from agri_mm.inference.frames import Frame, OrthomosaicOverview, compute_map_step
from agri_mm.inference.writers.field_maps import FieldLayout, FieldMapWriter
from agri_mm.inference.writers.maps import FLIGHT_SUMMARY, find_weed_rows
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_count


@dataclass(frozen=True)
class FlightImage:
    """An input with its name in results."""

    name: str
    path: Path
    camera: DroneCamera


def build_flight_writer(
    predictor: DetectionPredictor, layout: FieldLayout, flight: Flight, name: str
) -> FieldMapWriter:
    """Return the writer of a flight's raster, whose default buffer is the largest position error."""
    corner_errors = [camera.estimate_position_errors(np.zeros((1, 2)))[0] for camera in flight.cameras]
    default_buffer = math.ceil(10 * max(corner_errors)) / 10
    return FieldMapWriter(predictor, layout, flight.georeference, name, flight.outline, default_buffer)


def write_flight_maps(
    directory: Path,
    name: str,
    predictor: DetectionPredictor,
    layout: FieldLayout,
    images: Sequence[FlightImage],
    predictions: Sequence[Instances],
    image_options: ImageOptions,
) -> None:
    """Align `images`, merge their `predictions`, and write the same maps as for an orthomosaic into `directory`."""

    def read_reduced_image(index: int, min_side: int = FEATURE_IMAGE_SIDE) -> np.ndarray:
        width, height = images[index].camera.size
        zoom = min(1, min_side / max(width, height))
        return read_image(images[index].path, image_options, min_size=(round(zoom * width), round(zoom * height)))

    flight = Flight([image.camera for image in images], read_reduced_image)
    width, height = flight.georeference.size.tolist()
    step = compute_map_step((width, height))
    canvas, mask = RasterOverview((width, height), step, channel_count=3), RasterOverview((width, height), step)
    canvas.pixels, mask.pixels = flight.render_images(
        lambda index: read_reduced_image(index, math.ceil(max(images[index].camera.size) / step)), step
    )
    overview = OrthomosaicOverview(image=canvas, map_image=canvas, valid_mask=mask, scale=np.ones(2))
    frame = Frame(name=name, size=(width, height), georeference=flight.georeference, overview=overview)

    merged = merge_flight_predictions(flight, predictions, predictor.score_thr)
    is_counted = merged.instances.get_scores() >= predictor.score_thr
    counts = np.bincount(merged.instances.labels[merged.is_selected & is_counted], minlength=len(predictor.classes))
    summary = _summarize_flight(flight, merged.position_errors[merged.is_selected & is_counted])
    summary |= {
        "detections": int(is_counted.sum()),
        "counts": dict(zip(predictor.classes, counts.tolist(), strict=True)),
    }
    write_json(directory / FLIGHT_SUMMARY, summary)
    # A weed that any image shows is treated. With --spray-above, its repetitions would inflate the density.
    is_repeated_weed = find_weed_rows(predictor, merged.instances) & ~merged.is_selected
    weed_bounds = None if predictor.options.spray_above else merged.bounds[is_repeated_weed]
    properties = {
        "image": np.array([image.name for image in images], object)[merged.image_indices[merged.is_selected]],
        "position_error_m": merged.position_errors[merged.is_selected].round(2),
    }
    messages = [_format_counts(summary, predictor.score_thr), _format_errors(summary)]
    if layout.plots:
        messages.append("the plots may be off by that error, so check in map.html that they lie on their plants.")
    build_flight_writer(predictor, layout, flight, name).write_maps(
        directory,
        frame,
        merged.instances[merged.is_selected],
        uncounted_weed_boxes=weed_bounds,
        properties=properties,
        messages=messages,
    )


def _summarize_flight(flight: Flight, position_errors: np.ndarray) -> dict[str, Any]:
    alignment = flight.alignment
    centre_errors = [camera.estimate_position_errors(np.divide([camera.size], 2))[0] for camera in flight.cameras]
    return {
        "images": len(flight.cameras),
        "metres_per_pixel": round(flight.georeference.transform.a, 5),
        "position_error_m": round(float(position_errors.max(initial=max(centre_errors))), 2),
        "overlapping_pairs": alignment.pair_count,
        "aligned_pairs": alignment.aligned_pair_count,
        "offset_before_m": alignment.initial_offset and round(alignment.initial_offset, 3),
        "offset_after_m": alignment.final_offset and round(alignment.final_offset, 3),
    }


def _format_counts(summary: dict[str, Any], score_thr: float) -> str:
    counts = ", ".join(f"{name} {count:,}" for name, count in summary["counts"].items())
    return (
        f"{format_count(summary['images'], 'geotagged image')}, with each plant counted once, at a score of at least "
        f"{score_thr:.3g}: {counts}"
    )


def _format_errors(summary: dict[str, Any]) -> str:
    text = (
        f"the position error is up to about {summary['position_error_m']:.1f} m, estimated from typical sensor errors "
        "and for ground level with the take-off point."
    )
    if summary["aligned_pairs"]:
        text += (
            f" Features in overlapping images disagreed by {summary['offset_before_m']:.2f} m, and by "
            f"{summary['offset_after_m']:.2f} m after alignment."
        )
    if unaligned_count := summary["overlapping_pairs"] - summary["aligned_pairs"]:
        text += (
            f" {unaligned_count:,} of {summary['overlapping_pairs']:,} overlapping pairs share too few features to be "
            "aligned, so a plant at their seam may be doubled or missed."
        )
    return text
