"""Find the mask images of a dataset, and the image that each belongs to."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from agri_mm.annotations.directory import DirectoryIndex, parse_split_name
from agri_mm.errors import UserError
from agri_mm.fileio.text import casefold_text, read_text
from agri_mm.utils.messages import format_truncated_list

_MASK_WORD = r"(mask|label(id)?|annot(ation)?|ann|gt|ground_?truth|seg(mentation)?|semantic)s?"
_CLASS_DIRECTORY = re.compile(rf"(.*[_\- ])?{_MASK_WORD}([_\- ].*)?|SegmentationClass(PNG)?", re.IGNORECASE)
_INSTANCE_DIRECTORY = re.compile(r"(plant_)?instances?([_\- ]?masks?)?|SegmentationObject(PNG)?", re.IGNORECASE)
_PREVIEW_DIRECTORY = re.compile(r".*visuali[sz]ations?|.*visibility|leaf_instances", re.IGNORECASE)
_MASK_SUFFIX = re.compile(rf"[_\-. ]{_MASK_WORD}$")
_IMAGE_SUFFIX = re.compile(r"[_\-. ](image|img|rgb)$")


@dataclass
class MaskLayout:
    """The files of a dataset of mask images.

    Attributes:
        class_masks: The mask of classes, by image.
        instance_masks: The mask of instances, by image.
        unlabelled_images: The other images in directories that have images with masks.
        unused_images: The remaining images.
        orphan_masks: The class masks without an image.
        has_only_instances: Whether `class_masks` holds the masks of instances, since there are no others.
    """

    class_masks: dict[Path, Path] = field(default_factory=dict)
    instance_masks: dict[Path, Path] = field(default_factory=dict)
    unlabelled_images: list[Path] = field(default_factory=list)
    unused_images: list[Path] = field(default_factory=list)
    orphan_masks: list[Path] = field(default_factory=list)
    has_only_instances: bool = False


def is_mask_directory(path: Path) -> bool:
    return bool(_CLASS_DIRECTORY.fullmatch(path.name))


def find_mask_layout(directory: DirectoryIndex, mask_directory: Path | None = None) -> MaskLayout:
    """Pair masks with images by name. With `mask_directory`, class masks elsewhere are not used.

    Raises:
        UserError: A mask fits several images, or an image has several masks.
    """
    class_paths = []
    instance_paths = []
    images_by_key = defaultdict(list)
    for path in directory.image_paths:
        kind = _classify_directories(_list_directories(directory, path))
        if kind == "instances":
            instance_paths.append(path)
        elif kind == "classes" or (kind == "images" and _MASK_SUFFIX.search(casefold_text(path.stem))):
            if mask_directory is None or path.is_relative_to(mask_directory):
                class_paths.append(path)
        elif kind == "images":
            stem = casefold_text(path.stem)
            for key in {stem, _IMAGE_SUFFIX.sub("", stem), casefold_text(path.name)}:
                images_by_key[key].append(path)

    layout = MaskLayout()
    if not class_paths and mask_directory is None:
        # Pascal VOC's instances have several classes, and borders of void.
        class_paths = [path for path in instance_paths if not path.parent.name.startswith("SegmentationObject")]
        layout.has_only_instances = True
    layout.class_masks, layout.orphan_masks = _pair_masks(directory, class_paths, images_by_key)
    if layout.class_masks:
        layout.instance_masks, _ = _pair_masks(directory, instance_paths, images_by_key)
    labelled_directories = {path.parent for path in layout.class_masks}
    other_images = {path for paths in images_by_key.values() for path in paths} - layout.class_masks.keys()
    layout.unlabelled_images = sorted(path for path in other_images if path.parent in labelled_directories)
    layout.unused_images = sorted(other_images.difference(layout.unlabelled_images))
    return layout


def read_listed_splits(directory: DirectoryIndex) -> dict[str, str]:
    """Return the split of each image stem in Pascal VOC's ImageSets/Segmentation."""
    split_by_stem: dict[str, str] = {}
    for path in directory.find_files(".txt"):
        if path.parent.name == "Segmentation" and (split := parse_split_name(path.stem)):
            split_by_stem |= dict.fromkeys(filter(None, map(str.strip, read_text(path).splitlines())), split)
    return split_by_stem


def _list_directories(directory: DirectoryIndex, path: Path) -> list[str]:
    return directory.get_relative_name(path).split("/")[:-1]


def _classify_directories(names: list[str]) -> str:
    """The innermost name that says what a directory holds decides, since an outer one may name the dataset."""
    for name in reversed(names):
        if _PREVIEW_DIRECTORY.fullmatch(name):
            return "previews"
        if _INSTANCE_DIRECTORY.fullmatch(name):
            return "instances"
        if _CLASS_DIRECTORY.fullmatch(name):
            return "classes"
        if re.search("image|img|rgb", name, re.IGNORECASE):
            break
    return "images"


def _pair_masks(
    directory: DirectoryIndex, mask_paths: list[Path], images_by_key: dict[str, list[Path]]
) -> tuple[dict[Path, Path], list[Path]]:
    """Return the masks by image, and the masks that have no image."""
    mask_by_image: dict[Path, Path] = {}
    orphan_paths = []
    for mask_path in mask_paths:
        stem = casefold_text(mask_path.stem)
        candidates = images_by_key.get(stem) or images_by_key.get(_MASK_SUFFIX.sub("", stem), [])
        if split := directory.infer_split(mask_path):  # Splits often reuse file names.
            candidates = [path for path in candidates if directory.infer_split(path) in (split, None)]
        mask_names = set(_list_directories(directory, mask_path))
        scores = [len(mask_names.intersection(_list_directories(directory, path))) for path in candidates]
        candidates = [path for path, score in zip(candidates, scores, strict=True) if score == max(scores)]
        if not candidates:
            orphan_paths.append(mask_path)
        elif len(candidates) > 1:
            names = format_truncated_list(list(map(directory.get_relative_name, candidates)), 3)
            raise UserError(f"{mask_path} fits several images ({names}). Move all but one out of {directory.root}.")
        elif (other_path := mask_by_image.setdefault(candidates[0], mask_path)) != mask_path:
            raise UserError(
                f"{candidates[0]} has several masks: {directory.get_relative_name(other_path)} and "
                f"{directory.get_relative_name(mask_path)}. Pass the directory of the correct ones, or remove one."
            )
    return mask_by_image, orphan_paths
