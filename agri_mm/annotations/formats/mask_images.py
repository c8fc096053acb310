"""Mask images: a file for each image, whose pixels are class indices or colours, and optionally one of instances."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags
from tqdm import tqdm

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.formats.common import Corners, RawDataset, RawRecord
from agri_mm.annotations.formats.mask_classes import CLASS_FILE_PATTERN, VOID_VALUES, ClassList, read_class_list
from agri_mm.annotations.formats.mask_layout import MaskLayout, find_mask_layout, is_mask_directory, read_listed_splits
from agri_mm.annotations.formats.mask_pixels import (
    build_interpolation_error,
    find_distinct_values,
    find_ramps,
    open_mask,
    read_palette,
    read_values,
    restore_values,
)
from agri_mm.annotations.formats.outlines import trace_mask
from agri_mm.annotations.outline_validation import add_missing_fields, fill_rows
from agri_mm.errors import UserError
from agri_mm.fileio.images import read_image_size
from agri_mm.structures.boxes import compute_ious
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import Polygons
from agri_mm.utils.messages import format_count, format_truncated_list

_MAX_VALUE_COUNT = 256
_MAX_REGION_COUNT = 20_000  # In one mask.
_MIN_VOID_SIDE = 11  # Pixels. Thinner void is a margin around instances, as in Pascal VOC.
_MIN_VOID_FRACTION = 0.7  # Of the box of an ignore region.
_MAX_RAMP_FRACTION = 0.05  # Of the runs in all masks.
_MIN_RAMP_COUNT = 20
_MIN_MATCH_IOU = 0.7
_MAX_INSTANCE_COUNT = 4096  # In one mask.
_MAX_REGIONS_PER_ID = 2  # On average. Occlusion divides some instances.
_FOREGROUND_VALUE = 255

type _Size = tuple[int, int]


@dataclass
class _TracedMask:
    """The regions of a mask by value, before the values of all masks decide which are classes.

    Attributes:
        regions: The value, the box and the outline of each instance, in pixels of the mask.
        void_boxes: For each value that may be void, the boxes of its wide regions.
    """

    size: _Size
    background_fraction: float
    ramp_count: int
    run_count: int
    regions: list[tuple[int, Corners, Polygons]] = field(default_factory=list)
    void_boxes: dict[int, list[Corners]] = field(default_factory=dict)


def read_dataset(
    directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool
) -> tuple[DirectoryIndex, RawDataset] | None:
    """Read the masks in `directory`, or return None if there are none. `selected_file` may be a class file.

    If `directory` itself holds only masks, the returned index is that of its parent, which holds their images.
    """
    if selected_file and not CLASS_FILE_PATTERN.fullmatch(selected_file.name):
        return None
    layout = find_mask_layout(directory)
    if not layout.class_masks and is_mask_directory(directory.root):
        mask_directory = directory.root
        directory = DirectoryIndex(mask_directory.parent)
        layout = find_mask_layout(directory, mask_directory)
    return (directory, _read_masks(directory, layout, selected_file, boxes_only)) if layout.class_masks else None


def add_outlines(dataset: RawDataset, directory: DirectoryIndex) -> None:
    """Give each pixel box of `dataset` the outline of the mask instance that has about the same box, in place."""
    try:
        layout = find_mask_layout(directory)
        mask_records = _read_masks(directory, layout, None, False).records if layout.class_masks else []
    except UserError as error:
        dataset.warnings.append(f"No outlines are read from the mask images. {error}")
        return
    instances_by_path = {record.path: record.instances.drop_ignored() for record in mask_records}
    for record in dataset.records:
        outlined = instances_by_path.get(record.path)
        if outlined and len(record.instances):
            ious = compute_ious(record.instances.boxes, outlined.boxes)
            matches = ious.argmax(axis=1)
            is_mutual = ious.argmax(axis=0)[matches] == np.arange(len(matches))
            rows = np.flatnonzero(is_mutual & (ious.max(axis=1) >= _MIN_MATCH_IOU))
            record.instances = add_missing_fields(record.instances, with_masks=True, with_stems=False)
            fill_rows(record.instances, rows, outlined[matches[rows]])


def _read_masks(directory: DirectoryIndex, layout: MaskLayout, class_file: Path | None, boxes_only: bool) -> RawDataset:
    dataset = RawDataset(format="Mask images", boxes_only=boxes_only)
    class_list = read_class_list(directory, class_file)
    if layout.has_only_instances and sum(not class_list.is_background(value) for value in class_list.name_by_value) > 1:
        raise UserError(
            f"{class_list.path} lists several classes, and {directory.root} has only masks of instance ids. "
            "Add masks of classes in masks/, or list one class."
        )
    image_sizes = {}
    for path in layout.class_masks:
        with suppress(UserError):  # Image validation reports it.
            image_sizes[path] = read_image_size(path)
    traced_by_image = _trace_masks(layout, image_sizes, class_list, boxes_only)
    traced_by_mask = {layout.class_masks[path]: traced for path, traced in traced_by_image.items()}
    _check_values(traced_by_mask, class_list)
    path_by_value = {value: path for path, traced in traced_by_mask.items() for value, _, _ in traced.regions}
    name_by_value = class_list.resolve_names(path_by_value)
    for index, name in enumerate(dict.fromkeys(filter(None, name_by_value.values())), 1):
        dataset.add_class(name, index)
    if class_list.path is None:
        class_names = format_truncated_list(list(dataset.category_ids), 20)
        dataset.warnings.append(f"No labelmap.txt or classes.txt names the classes, so they are: {class_names}.")
        if sum(traced.background_fraction - 0.5 for traced in traced_by_mask.values()) < 0:
            dataset.warnings.append(
                "Under half of the masks' pixels are 0, which is read as the background. If the masks are inverted, "
                'write the lines "255 background" and "0 plant" to classes.txt.'
            )

    split_by_stem = read_listed_splits(directory)
    scaled_names = []
    for path in sorted([*layout.class_masks, *layout.unlabelled_images]):
        split = split_by_stem.get(path.stem) or directory.infer_split(path)
        record = RawRecord(path=path, annotation_path=layout.class_masks.get(path), split=split)
        dataset.records.append(record)
        if traced := traced_by_image.get(path):
            record.instances = _build_instances(dataset, traced, name_by_value)
            if traced.size != image_sizes[path]:
                record.instances = record.instances.scale(*np.divide(image_sizes[path], traced.size))
                scaled_names.append(directory.get_relative_name(path))
    if scaled_names:
        dataset.warnings.append(
            f"The masks of {format_count(len(scaled_names), 'image')} have another size: scaled "
            f"({format_truncated_list(scaled_names, 3)})."
        )
    dataset.warn_about_unused_images(list(map(directory.get_relative_name, layout.unused_images)))
    orphan_names = map(directory.get_relative_name, layout.orphan_masks)
    dataset.report_missing_images([f"{name} has no image of that name" for name in orphan_names])
    return dataset


def _trace_masks(
    layout: MaskLayout, image_sizes: Mapping[Path, _Size], class_list: ClassList, boxes_only: bool
) -> dict[Path, _TracedMask]:
    image_paths = list(image_sizes)
    orientations = _choose_orientations(layout, image_sizes)

    def trace_image(image_path: Path) -> _TracedMask:
        path = layout.class_masks[image_path]
        if layout.has_only_instances:
            return _trace_instances(path, orientations[image_path], boxes_only)
        values, is_jpeg = read_values(path, orientations[image_path], use_indices=use_indices)
        values = restore_values(values, is_jpeg, class_list.colours, path)
        instance_ids = None
        if instance_path := layout.instance_masks.get(image_path):
            instance_ids, is_jpeg = read_values(instance_path, orientations[image_path], use_indices=True)
            if is_jpeg or instance_ids.shape != values.shape:
                raise UserError(f"{instance_path} must be a lossless file of the same size as {path}. Save it again.")
        return _trace_regions(values, instance_ids, class_list, path, boxes_only)

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        use_indices = _are_indices_classes(pool.map(read_palette, map(layout.class_masks.get, image_paths)), class_list)
        traced_masks = pool.map(trace_image, image_paths)
        progress = tqdm(traced_masks, "Reading masks", len(image_paths), unit="mask", delay=2, leave=False)
        return dict(zip(image_paths, progress, strict=True))


def _trace_instances(path: Path, orientation: int, boxes_only: bool) -> _TracedMask:
    """Trace a mask of instance ids as one class. The value 255 may be a binary mask's, so its regions are instances."""
    instance_ids, is_jpeg = read_values(path, orientation, use_indices=True)
    if is_jpeg or len(find_distinct_values(instance_ids)) > _MAX_INSTANCE_COUNT:
        raise UserError(f"{path} must be a lossless mask of at most {_MAX_INSTANCE_COUNT:,} instance ids. Replace it.")
    values = _FOREGROUND_VALUE * (instance_ids != 0).astype(np.int32)
    return _trace_regions(values, instance_ids * (instance_ids != _FOREGROUND_VALUE), ClassList(), path, boxes_only)


def _are_indices_classes(palettes: Iterator[list[int] | None], class_list: ClassList) -> bool:
    """Return whether palette indices identify classes. A PNG optimizer renumbers them, and keeps only the colours."""
    distinct_palettes = {palette and tuple(palette) for palette in palettes}
    if None in distinct_palettes and class_list.path is None:
        return False
    longest, *others = sorted(filter(None, distinct_palettes), key=len, reverse=True) or [()]
    if any(longest[: len(palette)] != palette for palette in others) or longest[1:] == (0,):
        return False
    return not class_list.colours or not (class_list.colours - {0}).intersection(longest)


def _choose_orientations(layout: MaskLayout, image_sizes: Mapping[Path, _Size]) -> dict[Path, int]:
    """Return the EXIF orientation to apply to the mask of each image.

    A mask is drawn on either the upright or the stored pixels. Where its shape fits both, the other masks decide.
    """
    orientations = {}
    ambiguous_paths = []
    conventions = set()
    for image_path, image_size in image_sizes.items():
        mask_path = layout.class_masks[image_path]
        size = read_image_size(mask_path)
        orientation = _read_orientation(image_path) if _read_orientation(mask_path) == 1 else 1
        fits_upright = _has_same_aspect(size, image_size)
        fits_stored = _has_same_aspect(size[::-1] if orientation >= 5 else size, image_size)
        if not fits_upright and not fits_stored:
            raise UserError(
                f"{mask_path} is {size[0]} x {size[1]}, and {image_path} is {image_size[0]} x {image_size[1]} upright, "
                "which is another aspect ratio. Use the images that were labelled, or export the masks again."
            )
        orientations[image_path] = orientation if fits_stored else 1
        if orientation != 1 and fits_upright and fits_stored:
            ambiguous_paths.append(image_path)
        elif orientation != 1:
            conventions.add("stored" if fits_stored else "upright")
    if ambiguous_paths and len(conventions) != 1:
        path = ambiguous_paths[0]
        raise UserError(
            f"{path} has the EXIF orientation {orientations[path]}, and its mask may be drawn on the upright or on the "
            "stored pixels. Save the image upright in the first case, and remove its orientation in the second."
        )
    return orientations | dict.fromkeys(ambiguous_paths if conventions == {"upright"} else (), 1)


def _read_orientation(path: Path) -> int:
    with suppress(UserError), open_mask(path) as image:
        if image.format == "TIFF" or "exif" in image.info:  # Otherwise Pillow would decode a PNG to search it.
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
            return orientation if orientation in range(1, 9) else 1
    return 1


def _has_same_aspect(first: Sequence[int], second: Sequence[int]) -> bool:
    """Allow the smaller size to be rounded by a pixel. Sizes that differ by about that much are crops."""
    (width, height), (large_width, large_height) = sorted([tuple(first), tuple(second)])
    if (width, height) == (large_width, large_height):
        return True
    is_scaled = width < large_width and height < large_height
    return is_scaled and abs(width * large_height - height * large_width) <= max(large_width, large_height)


def _trace_regions(
    values: np.ndarray, instance_ids: np.ndarray | None, class_list: ClassList, path: Path, boxes_only: bool
) -> _TracedMask:
    distinct_values = find_distinct_values(values).tolist()
    if len(distinct_values) > _MAX_VALUE_COUNT:
        raise UserError(f"{path} has {len(distinct_values):,} values, so it is not a mask of classes. Move it away.")
    ramp_values, run_count = find_ramps(values)
    traced = _TracedMask(
        size=(values.shape[1], values.shape[0]),
        background_fraction=0,
        ramp_count=int(np.count_nonzero(~np.isin(ramp_values, list(class_list.colours)))),
        run_count=run_count,
    )
    for value in distinct_values:
        mask = values == value
        if class_list.is_background(value):
            traced.background_fraction += np.count_nonzero(mask) / mask.size
            continue
        if class_list.may_be_void(value):
            kernel = np.ones((_MIN_VOID_SIDE, _MIN_VOID_SIDE), np.uint8)
            wide_mask = cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, kernel, borderValue=0).view(bool)
            traced.void_boxes[value] = [
                part
                for box, crop in _split_instances(wide_mask, None, path)
                for part in _cover_with_boxes(crop, *box[:2])
            ]
        for box, crop in _split_instances(mask, instance_ids, path):
            traced.regions.append((value, box, [] if boxes_only else trace_mask(crop, *box[:2])))
    return traced


def _split_instances(
    mask: np.ndarray, instance_ids: np.ndarray | None, path: Path
) -> Iterator[tuple[Corners, np.ndarray]]:
    """Yield the box and the cropped mask of each instance id, and of each connected component without one."""
    if instance_ids is not None:
        instance_ids = instance_ids * mask
        for instance_id in np.setdiff1d(find_distinct_values(instance_ids), [0]):
            instance_mask = instance_ids == instance_id
            x, y, width, height = cv2.boundingRect(instance_mask.view(np.uint8))
            yield (x, y, x + width, y + height), instance_mask[y : y + height, x : x + width]
        mask = mask & (instance_ids == 0)
    # Labelling the components inside each outer contour is many times faster than labelling the whole mask.
    contours, hierarchy = cv2.findContours(mask.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer_contours = [contour for index, contour in enumerate(contours) if hierarchy[0, index, 3] < 0]
    if (count := len(outer_contours)) > _MAX_REGION_COUNT:
        raise UserError(f"{path} has {count:,} separate regions of one value, which is noise. Remove the specks.")
    for contour in sorted(outer_contours, key=lambda contour: contour[0, 0, ::-1].tolist()):
        x, y, width, height = cv2.boundingRect(contour)
        _, components = cv2.connectedComponents(mask[y : y + height, x : x + width].astype(np.uint8), connectivity=8)
        first_x, first_y = contour[0, 0]
        yield (x, y, x + width, y + height), components == components[first_y - y, first_x - x]


def _cover_with_boxes(mask: np.ndarray, left: float, top: float) -> list[Corners]:
    """Halve a region until it nearly fills each box. The one box of a void frame would ignore the whole image."""
    x, y, width, height = cv2.boundingRect(np.ascontiguousarray(mask).view(np.uint8))
    mask = mask[y : y + height, x : x + width]
    left += x
    top += y
    if max(width, height) <= _MIN_VOID_SIDE or mask.mean() >= _MIN_VOID_FRACTION:
        return [(left, top, left + width, top + height)]
    half = max(width, height) // 2
    if width > height:
        return _cover_with_boxes(mask[:, :half], left, top) + _cover_with_boxes(mask[:, half:], left + half, top)
    return _cover_with_boxes(mask[:half], left, top) + _cover_with_boxes(mask[half:], left, top + half)


def _check_values(traced_by_mask: Mapping[Path, _TracedMask], class_list: ClassList) -> None:
    traced_masks = traced_by_mask.values()
    if traced_masks and class_list.path is None and not any(traced.background_fraction for traced in traced_masks):
        raise UserError(
            f"No mask, such as {next(iter(traced_by_mask))}, has the background value 0. Name the values in a "
            "labelmap.txt, with a line such as background:255,255,255."
        )
    path_by_values = {
        frozenset(value for value, _, _ in traced.regions): path for path, traced in traced_by_mask.items()
    }
    path_by_values.pop(frozenset(), None)
    if path_by_values.keys() == {frozenset({1}), frozenset({255})} and 255 not in class_list.name_by_value:
        raise UserError(
            f"{path_by_values[frozenset({1})]} has the value 1 and {path_by_values[frozenset({255})]} has 255, which "
            'may be the same class or void. Give both a name in classes.txt, with lines such as "255 void".'
        )
    ramp_count = sum(traced.ramp_count for traced in traced_masks)
    if ramp_count > max(_MIN_RAMP_COUNT, _MAX_RAMP_FRACTION * sum(traced.run_count for traced in traced_masks)):
        raise build_interpolation_error(max(traced_by_mask, key=lambda path: traced_by_mask[path].ramp_count))
    if class_list.path is None and _resembles_instance_ids(traced_masks):
        path = path_by_values[max(path_by_values, key=len)]
        raise UserError(
            f"The values of masks such as {path} look like instance ids, not classes. If they are, move the masks to "
            "a directory named instances. If they are classes, name them in a classes.txt."
        )


def _resembles_instance_ids(traced_masks: Iterable[_TracedMask]) -> bool:
    """Return whether each value has about one region, and the values count up in each mask or never recur."""
    values_by_mask = [[value for value, _, _ in mask.regions if value not in VOID_VALUES] for mask in traced_masks]
    value_sets = [frozenset(values) for values in values_by_mask if values]
    value_count = sum(map(len, value_sets))
    if sum(map(len, values_by_mask)) > _MAX_REGIONS_PER_ID * value_count:
        return False
    distinct_sets = sorted(set(value_sets), key=len)
    is_nested = len(distinct_sets) >= 3 and all(smaller < larger for smaller, larger in pairwise(distinct_sets))
    is_unique = len(frozenset().union(*value_sets)) == value_count > 2 * len(value_sets) > 2
    return is_nested or is_unique


def _build_instances(dataset: RawDataset, traced: _TracedMask, name_by_value: Mapping[int, str | None]) -> Instances:
    regions = [region for region in traced.regions if name_by_value[region[0]]]
    for value, boxes in traced.void_boxes.items():
        if not name_by_value[value]:
            regions += [(value, box, []) for box in boxes]
    class_names = [name_by_value[value] for value, _, _ in regions]
    return dataset.build_instances(
        [box for _, box, _ in regions],
        class_names,
        [name is None for name in class_names],
        [polygons for _, _, polygons in regions],
    )
