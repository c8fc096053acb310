"""Turning the fixed-size outputs of a detector's graph into instances."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from agri_mm.inference.backends import Arrays, Backend
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.frames import get_image_size
from agri_mm.inference.fusion import fuse_member_predictions
from agri_mm.inference.mask_decoding import decode_masks
from agri_mm.inference.ranking import select_top_queries
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import pack_masks

# RGB images of any size -> the predictions for each, with `is_top_class` set where a box has several rows.
Network = Callable[[Sequence[np.ndarray]], list[Instances]]


def build_graph_inputs(images: Sequence[np.ndarray], metadata: DetectorMetadata) -> dict[str, np.ndarray]:
    """Resize RGB images to `metadata.input_size` and stack them."""
    return {"images": np.stack([cv2.resize(image, metadata.input_size) for image in images])}


@dataclass(frozen=True)
class QueryNetwork:
    """A `Network` over a backend that maps RGB `images` (batch, height, width, 3) to `scores` and `boxes`.

    Those are (batch, queries, classes) and (batch, queries, 4), xyxy in 0..1, with each member's queries in turn.
    `QueryGraph` describes the outputs for stems and masks.

    Attributes:
        min_mask_score: A query with a lower score gets no polygons. Tracing all would take longer than the backend.
    """

    backend: Backend
    metadata: DetectorMetadata
    min_mask_score: float = 0

    def __call__(self, images: Sequence[np.ndarray]) -> list[Instances]:
        outputs = self.backend(build_graph_inputs(images, self.metadata))
        predictions = []
        for image, *arrays in zip(images, *outputs.values(), strict=True):
            size = np.array(get_image_size(image), np.float32)
            arrays_by_member = zip(*(np.split(array, self.metadata.member_count) for array in arrays), strict=True)
            member_outputs = [dict(zip(outputs, member_arrays, strict=True)) for member_arrays in arrays_by_member]
            predictions.append(fuse_member_predictions([self._select_instances(item, size) for item in member_outputs]))
        return predictions

    def _select_instances(self, outputs: Arrays, size: np.ndarray) -> Instances:
        """Convert one member's outputs for an image of `size`."""
        queries, labels, is_top_class = select_top_queries(outputs["scores"], self.metadata.max_per_img)
        return Instances(
            boxes=outputs["boxes"][queries].clip(0, 1) * np.tile(size, 2),
            labels=labels,
            scores=outputs["scores"][queries, labels],
            is_top_class=is_top_class,
            masks=self._trace_masks(outputs, size)[queries] if self.metadata.has_masks else None,
            keypoints=outputs["stems"][queries, None].clip(0, 1) * size if self.metadata.has_stems else None,
        )

    def _trace_masks(self, outputs: Arrays, size: np.ndarray) -> np.ndarray:
        """Return the polygons of every query."""
        input_size = self.metadata.input_size
        # An ensemble's score is the mean over its members, so it is at most that of the member whose mask it keeps.
        is_traced = outputs["scores"].max(axis=1) >= self.min_mask_score
        coefficients = outputs["mask_coefficients"][is_traced]
        boxes = outputs["boxes"][is_traced] * np.tile(input_size, 2)
        masks = iter(decode_masks(outputs["mask_prototypes"], coefficients, boxes, input_size, size / input_size))
        return pack_masks(next(masks) if value else [] for value in is_traced.tolist())


def limit_mask_tracing(network: Network, min_score: float) -> Network:
    """Return a network that may omit the masks of predictions below `min_score`."""
    return replace(network, min_mask_score=min_score) if isinstance(network, QueryNetwork) else network
