"""Compare the image sizes that annotation files state with those of the upright images."""

from collections.abc import Sequence

import numpy as np

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.formats.common import RawDataset, RawRecord
from agri_mm.utils.messages import format_count, format_truncated_list

_OVERSHOOT_TOLERANCE = 0.05  # How far a drawn box may extend beyond its image, as a fraction of the image size.

type _Size = tuple[int, int]


def check_stated_sizes(
    dataset: RawDataset, sizes: Sequence[_Size | None], directory: DirectoryIndex
) -> dict[int, _Size]:
    """Return the size, by record index, of each readable image that agrees with its annotations.

    Some tools state an image's size without its EXIF rotation, yet draw on the upright image. Such transposed sizes
    are accepted if the boxes show that. Other mismatches are added to `dataset.errors`.
    """
    records = dataset.records
    readable_sizes = {index: size for index, size in enumerate(sizes) if size}
    mismatches = {
        index: size for index, size in readable_sizes.items() if records[index].stated_size not in (None, size)
    }
    transposed = {index: size for index, size in mismatches.items() if records[index].stated_size == size[::-1]}
    if transposed and _are_boxes_upright([(records[index], size) for index, size in transposed.items()]):
        mismatches = {index: size for index, size in mismatches.items() if index not in transposed}
        names = [directory.get_relative_name(records[index].path) for index in transposed]
        dataset.warnings.append(
            f"The stated width and height are swapped, but the boxes fit the upright image: "
            f"{format_count(len(names), 'image')} ({format_truncated_list(names)})."
        )
    if mismatches:
        descriptions = [_describe_mismatch(records[index], size, directory) for index, size in mismatches.items()]
        details = format_truncated_list(descriptions, 10, "\n  ")
        dataset.errors.append(
            f"The labels of {format_count(len(mismatches), 'image')} state another image size. "
            f"Use the images that were labelled, or export the labels again:\n  {details}"
        )
    return {index: size for index, size in readable_sizes.items() if index not in mismatches}


def _are_boxes_upright(images: Sequence[tuple[RawRecord, _Size]]) -> bool:
    """Return whether some box fits only the upright size of its image, and none fits only the transposed size."""
    corners = np.concatenate([record.instances.boxes for record, _ in images]).reshape(-1, 2, 2)
    sizes = np.repeat([size for _, size in images], [len(record.instances) for record, _ in images], axis=0)
    extents = corners.max(axis=1) / (1 + _OVERSHOOT_TOLERANCE)
    fits_upright = (extents <= sizes).all(axis=1)
    fits_transposed = (extents <= sizes[:, ::-1]).all(axis=1)
    has_evidence = not len(corners) or (fits_upright & ~fits_transposed).any()
    return bool(has_evidence and not (fits_transposed & ~fits_upright).any())


def _describe_mismatch(record: RawRecord, size: _Size, directory: DirectoryIndex) -> str:
    stated_width, stated_height = record.stated_size or size
    description = (
        f"{directory.get_relative_name(record.path)} is {size[0]} x {size[1]} upright, but "
        f"{directory.get_relative_name(record.annotation_path or record.path)} says {stated_width} x {stated_height}"
    )
    if (stated_height, stated_width) == size:
        description += " (if it was labelled unrotated, remove its EXIF orientation; else correct the stated size)"
    return description
