"""A detector's result for one frame as a journal record."""

from dataclasses import fields
from itertools import chain, islice
from typing import Any

import numpy as np

from agri_mm.geo.georeference import Georeference
from agri_mm.inference.frames import Frame
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import pack_masks


def encode_result(result: tuple[Frame, Instances]) -> dict[str, Any]:
    """Return the frame without pixels, and the predictions, as JSON values and arrays."""
    frame, predictions = result
    stored_frame = _get_set_fields(frame.drop_pixels())
    if georeference := frame.georeference:
        stored_frame["georeference"] = [georeference.crs, georeference.transform[:6], georeference.size.tolist()]
    return {"frame": stored_frame, "predictions": _encode_instances(predictions)}


def decode_result(record: dict[str, Any]) -> tuple[Frame, Instances]:
    """Invert `encode_result`."""
    stored_frame = {**record["frame"], "size": tuple(record["frame"]["size"])}
    if "georeference" in stored_frame:
        from affine import Affine  # Installed with rasterio.

        crs, coefficients, size = stored_frame["georeference"]
        stored_frame["georeference"] = Georeference(crs, Affine(*coefficients), size)
    return Frame(**stored_frame), _decode_instances(**record["predictions"])


def _encode_instances(instances: Instances) -> dict[str, Any]:
    stored = _get_set_fields(instances)
    if instances.masks is not None:
        stored["masks"] = _encode_masks(instances.masks)
    if instances.uncounted is not None:
        stored["uncounted"] = _encode_instances(instances.uncounted)
    return stored


def _decode_instances(**stored: Any) -> Instances:
    if "masks" in stored:
        stored["masks"] = _decode_masks(**stored["masks"])
    if "uncounted" in stored:
        stored["uncounted"] = _decode_instances(**stored["uncounted"])
    return Instances(**stored)


def _encode_masks(masks: np.ndarray) -> dict[str, np.ndarray]:
    polygons = list(chain.from_iterable(masks))
    return {
        "vertices": np.concatenate(polygons) if polygons else np.zeros((0, 2)),
        "vertex_counts": np.fromiter(map(len, polygons), int),
        "polygon_counts": np.fromiter(map(len, masks), int),
    }


def _decode_masks(vertices: np.ndarray, vertex_counts: np.ndarray, polygon_counts: np.ndarray) -> np.ndarray:
    polygons = iter(np.split(vertices, vertex_counts.cumsum()))
    return pack_masks(list(islice(polygons, count)) for count in polygon_counts)


def _get_set_fields(instance: Frame | Instances) -> dict[str, Any]:
    return {field.name: value for field in fields(instance) if (value := getattr(instance, field.name)) is not None}
