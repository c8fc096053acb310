"""Convert the boxes that annotation files state into valid pixel boxes, and reject implausible datasets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from agri_mm.annotations.formats.common import RawRecord
from agri_mm.annotations.outline_validation import (
    CLIP_TOLERANCE,
    add_missing_fields,
    clean_masks,
    clean_stems,
    fill_rows,
)
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_count, format_truncated_list


def clean_instances(
    records: Sequence[RawRecord], names: Sequence[str], sizes: Sequence[tuple[int, int]], label_map: np.ndarray
) -> tuple[list[Instances], list[str]]:
    """Scale boxes to pixels, order their corners, clip them to the image, and drop empty and repeated ones.

    All images are processed in one array, since NumPy's overhead for each call would dominate with a few boxes.

    Args:
        records: The boxes as stated.
        names: The name of each image, for warnings.
        sizes: The upright width and height of each image.
        label_map: The final label for each raw label.

    Returns:
        The instances of each image, with ignore regions last, and warnings that count the repairs. Boxes are float32
        and labels are int64: their bytes are part of the fingerprints that fold checkpoints store. Either all images
        have `masks` or none has, and likewise `keypoints`.
    """
    if not records:
        return [], []
    with_masks = any(record.instances.masks is not None for record in records)
    with_stems = any(record.instances.keypoints is not None for record in records)
    stated = Instances.concatenate(
        [add_missing_fields(record.instances, with_masks=with_masks, with_stems=with_stems) for record in records]
    )
    image_indices = np.repeat(np.arange(len(records)), [len(record.instances) for record in records])
    image_sizes = np.array(sizes, float)[:, None]  # (images, 1, 2)
    is_normalized = np.array([record.is_normalized for record in records])
    scales = np.where(is_normalized[:, None, None], image_sizes, 1)

    corners = stated.boxes.reshape(-1, 2, 2) * scales[image_indices]
    ordered_corners = np.sort(corners, axis=1)
    clipped_corners = ordered_corners.clip(0, image_sizes[image_indices]).astype(np.float32)
    has_area = (clipped_corners[:, 1] > clipped_corners[:, 0]).all(axis=1)
    is_ignored = np.asarray(stated.is_ignored)
    labels = label_map[stated.labels]
    first_rows = _find_first_equal_rows(np.column_stack([image_indices, labels, is_ignored, stated.boxes]))
    is_repeated = (first_rows != np.arange(len(stated))) & ~is_ignored
    is_kept = has_area & ~is_repeated
    is_instance = is_kept & ~is_ignored
    is_clipped = (np.abs(clipped_corners - ordered_corners) > CLIP_TOLERANCE).any(axis=(1, 2))
    is_reversed = (ordered_corners != corners).any(axis=(1, 2))
    repairs = {
        "of zero size or wholly outside the image: dropped": image_indices[~has_area & ~is_ignored],
        "with the class and corners of an earlier one: dropped": image_indices[has_area & is_repeated],
        "partly outside the image: clipped": image_indices[is_instance & is_clipped],
        "with corners in reverse order: swapped": image_indices[is_instance & is_reversed],
    }

    fill_rows(stated, first_rows[is_repeated], stated[is_repeated])
    order = np.lexsort((is_ignored, image_indices))
    kept_rows = order[is_kept[order]]
    cleaned = replace(stated, boxes=clipped_corners.reshape(-1, 4), labels=labels)[kept_rows]
    kept_indices = image_indices[kept_rows]
    if with_masks or with_stems:
        cleaned, outline_repairs = _clean_outlines_and_stems(cleaned, kept_indices, scales, image_sizes)
        repairs |= outline_repairs
    offsets = np.searchsorted(kept_indices, np.arange(len(records) + 1)).tolist()
    return [cleaned[start:end] for start, end in pairwise(offsets)], _describe_repairs(repairs, names)


def find_box_errors(records: Sequence[ImageRecord], dataset_path: str) -> list[str]:
    """Return an error if the dataset has no boxes, or only boxes that look like normalized coordinates."""
    has_boxes = False
    for record in records:
        boxes = record.get_instances().drop_ignored().boxes
        if (boxes > 2).any():
            return []
        has_boxes = has_boxes or len(boxes) > 0
    if has_boxes:
        return [f"Every box coordinate in {dataset_path} is at most 2. This format needs pixels, not fractions."]
    return [f"{dataset_path} has {format_count(len(records), 'image')} and no box. Check that the export has labels."]


def _clean_outlines_and_stems(
    instances: Instances, image_indices: np.ndarray, scales: np.ndarray, image_sizes: np.ndarray
) -> tuple[Instances, dict[str, np.ndarray]]:
    """Return `instances` and the repairs. A field that only ignore regions have a value for becomes None."""
    scales = scales[image_indices]
    sizes = image_sizes[image_indices]
    is_instance = ~np.asarray(instances.is_ignored)
    repairs = {}
    if (masks := instances.masks) is not None:
        is_dropped = clean_masks(masks, scales[:, 0], sizes[:, 0], instances.boxes)
        description = "with an outline that is malformed, empty, off the box or for another image size: outline dropped"
        repairs[description] = image_indices[is_dropped & is_instance]
        instances = replace(instances, masks=masks if any(masks[is_instance]) else None)
    if instances.keypoints is not None:
        keypoints, is_dropped = clean_stems(instances.keypoints, scales, sizes)
        description = "with a stem that is malformed or outside the image: stem dropped"
        repairs[description] = image_indices[is_dropped & is_instance]
        instances = replace(instances, keypoints=None if np.isnan(keypoints[is_instance]).all() else keypoints)
    return instances, repairs


def _find_first_equal_rows(rows: np.ndarray) -> np.ndarray:
    """Return, for each row, the index of the first row that equals it."""
    # Sorting rows as bytes is several times faster than `np.unique(rows, axis=0)`.
    keys = np.ascontiguousarray(rows).view(f"V{rows.shape[1] * rows.itemsize}").ravel()
    _, first_indices, key_indices = np.unique(keys, return_index=True, return_inverse=True)
    return first_indices[key_indices]


def _describe_repairs(repairs: Mapping[str, np.ndarray], names: Sequence[str]) -> list[str]:
    """Return a warning for each repair, which maps to the image index of each affected box, by first occurrence."""
    applied_repairs = [description for description, image_indices in repairs.items() if len(image_indices)]
    warnings = []
    for description in sorted(applied_repairs, key=lambda description: repairs[description][0]):
        image_indices = repairs[description]
        image_list = format_truncated_list([names[index] for index in np.unique(image_indices)])
        warnings.append(f"{format_count(len(image_indices), 'box')} {description} (in {image_list}).")
    return warnings
