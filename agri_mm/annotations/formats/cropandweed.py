"""CropAndWeed (Steininger et al., WACV 2023) as its archives unpack, with the nine classes of CropsOrWeed9."""

import re
from pathlib import Path

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.formats.common import RawDataset, RawRecord, parse_finite_floats, parse_stem
from agri_mm.errors import UserError
from agri_mm.fileio.text import read_unicode_text
from agri_mm.structures.instances import Instances

LABEL_IDS_BY_CLASS = {
    "maize": range(1, 7),
    "sugar beet": range(7, 13),
    "soy": (94,),
    "sunflower": (24,),
    "potato": (18,),
    "pea": (13,),
    "bean": (26, 27),
    "pumpkin": (15,),
    "weed": (
        *(22, *range(29, 40), 41, 42, 44, 45, *range(47, 53), 54),
        *(*range(56, 73), *range(74, 82), *range(83, 90), 91, 96),
    ),
}
_CLASS_BY_LABEL_ID = {label_id: name for name, label_ids in LABEL_IDS_BY_CLASS.items() for label_id in label_ids}
_RECORDING_NAME_LENGTH = 8  # "ave-0355" in "ave-0355-0009.jpg".


def read_annotations(directory: DirectoryIndex, selected_file: Path | None, boxes_only: bool) -> RawDataset | None:
    """Read the CSV files in bboxes/, grouped by recording. Return None if there are none."""
    if selected_file:
        return None
    all_csv_paths = [path for path in directory.find_files(".csv") if "bboxes" in path.parts[-3:-1]]
    if not all_csv_paths:
        return None
    # Other directories in bboxes/ are the authors' variants, whose ids have other meanings.
    csv_paths = [path for path in all_csv_paths if path.parent.name == "CropAndWeed"]
    csv_paths = csv_paths or [path for path in all_csv_paths if path.parent.name == "bboxes"]
    if not csv_paths:
        raise UserError(
            f"{all_csv_paths[0].parent} has the label ids of a variant. Unpack CropAndWeed's annotation archive here "
            "too: the raw boxes in bboxes/CropAndWeed are needed."
        )

    dataset = RawDataset(
        format="CropAndWeed",
        boxes_only=boxes_only,
        category_ids={name: index for index, name in enumerate(LABEL_IDS_BY_CLASS)},
        split_fractions={"train": 0.7, "val": 0.1, "test": 0.2},
    )
    missing_images = []
    for csv_path in csv_paths:
        try:
            image_path = directory.find_image(f"images/{csv_path.stem}")
        except UserError as error:
            missing_images.append(f"{directory.get_relative_name(csv_path)}: its image {error}")
        else:
            instances = _read_instances(csv_path, dataset)
            dataset.records.append(RawRecord(path=image_path, annotation_path=csv_path, instances=instances))
    dataset.report_missing_images(missing_images)
    dataset.add_unlabelled_images(directory)
    dataset.warnings.clear()  # The only images in other directories are the authors' masks.
    for record in dataset.records:
        record.group = record.path.stem[:_RECORDING_NAME_LENGTH]
    return dataset


def _read_instances(path: Path, dataset: RawDataset) -> Instances:
    """Read rows of left, top, right, bottom, label_id, stem_x, stem_y. An unmapped id marks an ignore region."""
    boxes = []
    class_names = []
    stems = []
    for line_number, line in enumerate(read_unicode_text(path).splitlines(), 1):
        cells = [cell.strip(' "') for cell in re.split(r"[,;\t]", line)]
        if not any(cells) or cells[0].lower() == "left":
            continue
        location = f"{path}, line {line_number}"
        if len(cells) < 5:
            raise UserError(f"{location}: expected left,top,right,bottom,label_id,stem_x,stem_y.")
        x0, y0, x1, y1, label_id = parse_finite_floats(cells[:5], location)
        boxes.append((x0, y0, x1, y1))
        class_names.append(_CLASS_BY_LABEL_ID.get(int(label_id)))
        stems.append(parse_stem(cells[5:7]) if not dataset.boxes_only and any(cells[5:7]) else None)
    return dataset.build_instances(boxes, class_names, [name is None for name in class_names], stems=stems)
