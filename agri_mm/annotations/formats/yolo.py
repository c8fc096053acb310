"""YOLO: a text file of normalized boxes or polygons for each image."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import unquote

from agri_mm.annotations.directory import DirectoryIndex, parse_path_parts, parse_split_name
from agri_mm.annotations.formats.common import RawDataset, RawRecord, find_stem_index, parse_finite_floats
from agri_mm.annotations.formats.outlines import parse_polygon
from agri_mm.annotations.formats.yolo_classes import (
    CLASS_LIST_SUFFIXES,
    ClassNames,
    read_class_list,
    read_config_classes,
)
from agri_mm.annotations.formats.yolo_config import YAML_SUFFIXES, YoloConfig, find_config, read_config
from agri_mm.annotations.formats.yolo_rows import MAX_SHORT_ROW_LENGTH, RowLayout, infer_row_layout
from agri_mm.errors import UserError
from agri_mm.fileio.images import find_images, is_image
from agri_mm.fileio.output_paths import is_output_directory
from agri_mm.fileio.text import MEGABYTE, normalize_text, read_text, read_unicode_text
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_truncated_list

_MAX_LIST_BYTES = 100 * MEGABYTE
_MAX_SAMPLE_ROWS = 200  # Of each length, to infer the layout from.
_LABEL_DIRECTORY_BY_IMAGE_DIRECTORY = {"images": "labels", "Images": "Labels", "JPEGImages": "labels"}

type _Row = tuple[str, list[str]]  # A location for messages, and the tokens.


def read_annotations(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Read the images that a data.yaml lists, or else those with a label file. Return None if there is neither."""
    if selected_file and not selected_file.name.lower().endswith((*YAML_SUFFIXES, *CLASS_LIST_SUFFIXES, ".data")):
        return None
    config = find_config(directory, selected_file)
    dataset = RawDataset(format="YOLO", boxes_only=boxes_only)
    if config:
        _add_listed_images(dataset, config, directory)
        _pair_encoded_names(dataset.records)
    if not dataset.records:
        dataset.records = _pair_images_with_labels(directory)
        if not dataset.records and not config:
            return None
        dataset.add_unlabelled_images(directory)
    orphan_names = [directory.get_relative_name(path) for path in _find_orphan_labels(dataset.records)]
    dataset.report_missing_images([f"{name} has no image of that name" for name in orphan_names])

    class_names, schema = _read_label_schema(directory, selected_file, config, dataset.records)
    _read_label_files(dataset, class_names, schema)
    marked_config = config or _read_enclosing_config(directory.root)
    for record in dataset.records:
        record.is_model_labelled = marked_config is not None and marked_config.is_model_labelled
    if not class_names:
        dataset.warnings.append("No data.yaml or classes.txt names the classes, so their numbers serve as names.")
        class_names = {int(name): name for name in dataset.raw_labels}
    for category_id, name in sorted(class_names.items()):
        dataset.add_class(name, category_id)
    return dataset


def _read_enclosing_config(root: Path) -> YoloConfig | None:
    """Return the data.yaml of the output directory of `label` that `root` is in, such as its `images/train`."""
    for directory in (root, *root.parents[:2]):
        if is_output_directory(directory) and (directory / "data.yaml").is_file():
            return read_config(directory / "data.yaml")
    return None


def _read_label_schema(
    directory: DirectoryIndex, selected_file: Path | None, config: YoloConfig | None, records: list[RawRecord]
) -> tuple[ClassNames, YoloConfig | None]:
    """Return the class names by id, and any config that describes the rows."""
    if config is None:
        if class_names := read_class_list(directory, selected_file, cache(lambda: _read_used_ids(records))):
            return class_names, None
        parent_config_path = directory.root.parent / "data.yaml"
        if parse_split_name(directory.root.name) and parent_config_path.is_file():
            config = read_config(parent_config_path)  # The root is one split of a dataset.
    if config is None:
        return {}, None
    return read_config_classes(config), config


def _add_listed_images(dataset: RawDataset, config: YoloConfig, directory: DirectoryIndex) -> None:
    """Add the images of each split in `config`, from directories or from image lists."""
    for key, entry in config.list_split_entries():
        split = parse_split_name(key)
        location = config.resolve_entry(entry)
        if location is None:
            if split == "train":
                raise UserError(
                    f'{config.path}: "{entry}" ({key}) does not exist, as written or beside this file. '
                    "Correct the path."
                )
            dataset.warnings.append(f'{config.path.name} names "{entry}" for {key}, which does not exist.')
            continue
        image_paths = find_images([location]) if location.is_dir() else _read_image_list(location, directory, dataset)
        for path in image_paths:
            dataset.records.append(RawRecord(path=path, annotation_path=_find_label_file(path), split=split))


def _read_image_list(path: Path, directory: DirectoryIndex, dataset: RawDataset) -> list[Path]:
    image_paths = []
    missing_images = []
    for line in read_text(path, _MAX_LIST_BYTES).splitlines():
        reference = line.strip()
        if not reference:
            continue
        try:
            image_paths.append(directory.find_image(reference, path.parent))
        except UserError as error:
            missing_images.append(f'{directory.get_relative_name(path)}: "{reference}" {error}')
    dataset.report_missing_images(missing_images)
    return image_paths


@lru_cache(64)
def _list_label_directories(image_directory: Path) -> tuple[Path, ...]:
    """Return the candidates: the path with `labels` for its last `images`, the directory itself, and its `labels`."""
    parts = image_directory.parts
    candidates = (image_directory, image_directory / "labels")
    for index in reversed(range(len(parts))):
        if label_directory_name := _LABEL_DIRECTORY_BY_IMAGE_DIRECTORY.get(parts[index]):
            return (Path(*parts[:index], label_directory_name, *parts[index + 1 :]), *candidates)
    return candidates


def _find_label_file(image_path: Path) -> Path | None:
    for label_directory in _list_label_directories(image_path.parent):
        label_path = label_directory / f"{image_path.stem}.txt"
        if label_path.is_file():
            return label_path
    return None


def _pair_images_with_labels(directory: DirectoryIndex) -> list[RawRecord]:
    """Return a record for each image with a label file, split by directory or by train.txt and the like."""
    text_paths_by_stem = _group_by_stem(directory.find_files(".txt"))
    if not text_paths_by_stem:
        return []
    image_paths_by_stem = _group_by_stem(directory.image_paths)
    split_by_file_name = {}
    for stem, text_paths in text_paths_by_stem.items():
        if stem not in image_paths_by_stem and stem.isalpha() and (split := parse_split_name(stem)):
            for path in text_paths:
                split_by_file_name.update(dict.fromkeys(_read_listed_file_names(path), split))

    records = []
    for image_path in directory.image_paths:
        label_path = _find_label_file(image_path)
        if label_path is None:
            stem = _decode_stem(image_path)
            if len(text_paths_by_stem.get(stem, [])) == len(image_paths_by_stem[stem]) == 1:
                [label_path] = text_paths_by_stem[stem]
        records.append(RawRecord(path=image_path, annotation_path=label_path))
    _pair_encoded_names(records)
    records = [record for record in records if record.annotation_path]
    for record in records:
        record.split = directory.infer_split(record.path) or split_by_file_name.get(record.path.name)
    return records


def _pair_encoded_names(records: list[RawRecord]) -> None:
    """Give each record without a label file the unused one whose name differs only in its encoding, in place."""
    unpaired_records = [record for record in records if record.annotation_path is None]
    if not unpaired_records:
        return
    used_paths = {record.annotation_path for record in records}

    @cache
    def index_unused_labels(label_directory: Path) -> dict[str, list[Path]]:
        return _group_by_stem([path for path in label_directory.glob("*.txt") if path not in used_paths])

    for record in unpaired_records:
        for label_directory in _list_label_directories(record.path.parent):
            label_paths = index_unused_labels(label_directory).get(_decode_stem(record.path), [])
            if len(label_paths) == 1:
                record.annotation_path = label_paths[0]
                break


def _decode_stem(path: Path) -> str:
    """Label Studio names a label file after its image's URL, and macOS decomposes accented letters."""
    return normalize_text(unquote(path.stem))


def _group_by_stem(paths: list[Path]) -> dict[str, list[Path]]:
    paths_by_stem = defaultdict(list)
    for path in paths:
        paths_by_stem[_decode_stem(path)].append(path)
    return paths_by_stem


def _read_listed_file_names(path: Path) -> list[str]:
    lines = read_text(path, _MAX_LIST_BYTES).splitlines()
    return [parts[-1] for parts in map(parse_path_parts, lines) if parts]


def _find_orphan_labels(records: list[RawRecord]) -> list[Path]:
    """Return the label files that are beside used ones and have no image in the corresponding image directory."""
    used_paths = {record.annotation_path for record in records}
    image_directories = {
        record.annotation_path.parent: record.path.parent for record in records if record.annotation_path
    }
    orphan_paths = []
    for label_directory, image_directory in image_directories.items():
        unused_paths = [path for path in sorted(label_directory.glob("[!.]*.txt")) if path not in used_paths]
        if unused_paths:
            image_stems = {path.stem for path in image_directory.iterdir() if is_image(path)}
            orphan_paths += [path for path in unused_paths if path.stem not in image_stems and _is_label_file(path)]
    return orphan_paths


def _is_label_file(path: Path) -> bool:
    first_line = read_text(path, _MAX_LIST_BYTES).partition("\n")[0]
    tokens = first_line.split()
    return len(tokens) >= 5 and all(token.replace(".", "").isdecimal() for token in tokens[:3])


def _read_rows(path: Path) -> Iterator[_Row]:
    for line_number, line in enumerate(read_unicode_text(path).splitlines(), 1):
        if tokens := line.partition("#")[0].split():
            yield f"{path}, line {line_number}", tokens


def _read_used_ids(records: list[RawRecord]) -> set[int]:
    rows = (row for record in records if record.annotation_path for row in _read_rows(record.annotation_path))
    return {int(parse_finite_floats(tokens[:1], location)[0]) for location, tokens in rows}


def _read_label_files(dataset: RawDataset, class_names: ClassNames, config: YoloConfig | None) -> None:
    """Set the instances of each record. A file with long rows is read twice, so that its text never accumulates."""
    short_layout = RowLayout(frozenset(), {})
    samples: dict[int, list[list[float]]] = defaultdict(list)
    deferred_files = []
    for record in dataset.records:
        record.is_normalized = True
        if not record.annotation_path:
            continue
        rows = list(_read_rows(record.annotation_path))
        long_rows = [(location, tokens[1:]) for location, tokens in rows if len(tokens) > 1 + MAX_SHORT_ROW_LENGTH]
        for location, tokens in long_rows:
            if len(samples[len(tokens)]) < _MAX_SAMPLE_ROWS:
                samples[len(tokens)].append(parse_finite_floats(tokens, location))
        if long_rows:
            deferred_files.append((record, record.annotation_path))
        else:
            record.instances = _parse_instances(rows, dataset, class_names, short_layout, config)
    if not deferred_files:
        return

    task = config.task if config else None
    layout = infer_row_layout(samples, task, str(deferred_files[0][1]), config.keypoint_shape if config else None)
    for record, path in deferred_files:
        record.instances = _parse_instances(list(_read_rows(path)), dataset, class_names, layout, config)
    has_stems = any(_find_stem_index(config, class_id, layout) is not None for class_id in class_names or [0])
    unused_lengths = sorted(layout.box_lengths - (layout.keypoint_shapes.keys() if has_stems else set()))
    if unused_lengths and not (task == "pose" and dataset.boxes_only):
        lengths = format_truncated_list([length + 1 for length in unused_lengths])
        dataset.warnings.append(
            f"Rows of {lengths} values are read as boxes. Their keypoints, scores and track ids are not used. "
            'For stems, data.yaml needs a kpt_shape that fits the rows, and "stem" in kpt_names if there are several.'
        )


def _find_stem_index(config: YoloConfig | None, class_id: int, layout: RowLayout) -> int | None:
    count = max((count for count, _ in layout.keypoint_shapes.values()), default=0)
    names = config.get_keypoint_names(class_id) if config else []
    return find_stem_index(names if len(names) == count else [""] * count)


def _parse_instances(
    rows: list[_Row], dataset: RawDataset, class_names: ClassNames, layout: RowLayout, config: YoloConfig | None
) -> Instances:
    """Parse the rows of a label file. With no `class_names`, each class is named by its id."""
    boxes = []
    row_class_names = []
    masks = []
    stems = []
    with_masks = bool(layout.polygon_lengths) and not dataset.boxes_only and not (config and config.task == "obb")
    with_stems = bool(layout.keypoint_shapes) and not dataset.boxes_only
    for location, tokens in rows:
        class_id, *values = parse_finite_floats(tokens, location)
        boxes.append(layout.parse_corners(values, location))
        if class_id < 0 or class_id % 1 or (class_names and class_id not in class_names):
            known_classes = [f"{known_id} {name}" for known_id, name in class_names.items()]
            class_list = format_truncated_list(known_classes, 20) or "0, 1, 2 and so on"
            raise UserError(f"{location}: there is no class {class_id:g}. The classes are {class_list}.")
        row_class_names.append(class_names[int(class_id)] if class_names else str(int(class_id)))
        if with_masks:
            polygon_length = layout.polygon_lengths.get(len(values))
            masks.append([parse_polygon(values[:polygon_length])] if polygon_length else None)
        if with_stems:
            index = _find_stem_index(config, int(class_id), layout) if len(values) in layout.keypoint_shapes else None
            stems.append(None if index is None else layout.parse_keypoint(values, index))
    return dataset.build_instances(boxes, row_class_names, [False] * len(boxes), masks, stems)
