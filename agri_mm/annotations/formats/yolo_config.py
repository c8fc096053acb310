"""What describes a YOLO dataset: its data.yaml."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from agri_mm.annotations.directory import DirectoryIndex, make_absolute, parse_path_parts, parse_split_name
from agri_mm.errors import UserError
from agri_mm.fileio.text import normalize_text, read_text
from agri_mm.utils.messages import format_truncated_list

YAML_SUFFIXES = (".yaml", ".yml")
MODEL_LABELLED_KEY = "model_labelled"


@dataclass(frozen=True)
class YoloConfig:
    """A data.yaml. Every scalar in `content` is a string."""

    path: Path
    content: dict[str, Any]

    @property
    def task(self) -> str | None:
        """`pose` for rows with keypoints, `segment` or `obb` for polygons, or None if the file does not say."""
        task = "pose" if "kpt_shape" in self.content else self.content.get("task")
        return task if task in ("pose", "segment", "obb") else None

    @property
    def keypoint_shape(self) -> tuple[int, int] | None:
        """The number of keypoints and of values for each, if `kpt_shape` states them."""
        match re.findall(r"\d+", str(self.content.get("kpt_shape"))):
            case [count, "2" | "3" as dimension] if len(count) < 6:
                return int(count), int(dimension)
        return None

    def get_keypoint_names(self, class_id: int) -> list[object]:
        """Return a class's entry in `kpt_names`, which may also be one list for all classes."""
        names = self.content.get("kpt_names")
        names = names.get(str(class_id)) if isinstance(names, dict) else names
        return names if isinstance(names, list) else []

    @property
    def is_model_labelled(self) -> bool:
        return str(self.content.get(MODEL_LABELLED_KEY)).lower() == "true"

    def parse_class_names(self) -> dict[int, str]:
        """Return the class names by id, which are empty if the file has only `nc`."""
        names = self.content.get("names") or []
        entries = list(names.items() if isinstance(names, dict) else enumerate(names))
        has_valid_entries = all(str(key).isdecimal() and isinstance(name, str) and name for key, name in entries)
        if isinstance(names, str) or not has_valid_entries:
            raise UserError(f"{self.path}: names must be a list of class names, or a map from numbers to names.")
        stated_count = self.content.get("nc")
        if entries and isinstance(stated_count, str) and stated_count.isdecimal() and int(stated_count) != len(entries):
            raise UserError(
                f"{self.path}: nc is {stated_count}, but names lists {len(entries)} classes. Correct one of them."
            )
        return {int(key): normalize_text(name) for key, name in entries}

    def list_split_entries(self) -> list[tuple[str, str]]:
        """Return (key, entry) for each image directory or image list under a key that names a split."""
        split_entries = []
        for key, value in self.content.items():
            if not key.isalpha() or not parse_split_name(key):
                continue
            entries = value if isinstance(value, list) else [value]
            for entry in entries:
                if isinstance(entry, str) and entry not in ("", "null", "~"):
                    split_entries.append((key, entry))
        return split_entries

    def resolve_entry(self, entry: str) -> Path | None:
        """Return the existing path that `entry` refers to. Paths beside the file come first, since datasets move."""
        base = self.content.get("path")
        if not isinstance(base, str):
            base = ""
        parts = [part for part in parse_path_parts(base) + parse_path_parts(entry) if part != ".."]
        # A trailing subpath must keep the part that names the split, or `test/images` would resolve to `images`.
        last_two_indices = range(len(parts))[-2:]
        split_indices = [index for index in last_two_indices if parse_split_name(parts[index])]
        last_start = max(split_indices, default=len(parts) - 1)
        directory = self.path.parent
        candidates = [directory.joinpath(*parts[start:]) for start in range(last_start + 1)]
        candidates.append(make_absolute(directory / base.replace("\\", "/") / entry.replace("\\", "/")))
        return next((path for path in candidates if path.exists()), None)


def find_config(directory: DirectoryIndex, selected_file: Path | None) -> YoloConfig | None:
    """Return `selected_file` if it is a YOLO config. With no file, return the root's data.yaml or the only config."""
    paths = [selected_file] if selected_file else directory.find_files(*YAML_SUFFIXES)
    configs = [config for path in paths if (config := read_config(path))]
    root_configs = [config for config in configs if config.path.stem == "data" and config.path.parent == directory.root]
    configs = root_configs or configs
    if len(configs) > 1:
        names = [directory.get_relative_name(config.path) for config in configs]
        raise UserError(f"{directory.root} has several datasets: {format_truncated_list(names)}. Pass one of them.")
    return configs[0] if configs else None


def read_config(path: Path) -> YoloConfig | None:
    """Read a YOLO config. Return None for any other file."""
    if path.suffix.lower() not in YAML_SUFFIXES:
        return None
    text = read_text(path)
    if "names" not in text and "nc:" not in text:
        return None
    try:
        content = yaml.load(text, yaml.BaseLoader)  # Scalars stay strings, so that a class called "no" keeps its name.
    except (yaml.YAMLError, RecursionError) as error:
        raise UserError(f"{path} is not valid YAML: {normalize_text(str(error))}") from error
    if isinstance(content, dict) and {"names", "nc"} & content.keys():
        return YoloConfig(path, content)
    return None
