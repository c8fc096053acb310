"""An index of a dataset's files, which resolves the image references in annotation files."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from agri_mm.errors import UserError
from agri_mm.fileio.images import is_image, walk_files
from agri_mm.fileio.output_paths import is_output_directory
from agri_mm.fileio.text import casefold_text
from agri_mm.utils.messages import format_truncated_list

_LABEL_DIRECTORY = re.compile(r"(anno|annotation|label|bboxe|json|split|table|csv)s?|metadata", re.IGNORECASE)
_SPLIT_BY_WORD = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


def parse_split_name(text: str) -> str | None:
    """Return the split in a name such as `valid` or `instances_train2017`, or None unless there is exactly one."""
    words = re.findall(r"[^\W\d_]+", text.lower())
    split_names = {_SPLIT_BY_WORD[word] for word in words if word in _SPLIT_BY_WORD}
    return split_names.pop() if len(split_names) == 1 else None


def parse_path_parts(text: str) -> list[str]:
    """Return the components of a POSIX or Windows path."""
    return [part for part in re.split(r"[\\/]", text.strip()) if part not in ("", ".")]


def make_absolute(path: str | Path) -> Path:
    """Return an absolute path without `..`. Symlinks stay, since a linked image's labels are beside the link."""
    return Path(os.path.abspath(path))  # noqa: PTH100


class DirectoryIndex:
    """The files under a dataset's root directory, which is scanned lazily and at most once."""

    def __init__(self, root: Path) -> None:
        self.root = make_absolute(root)
        self._root_prefix = str(self.root).rstrip(os.sep) + os.sep

    @classmethod
    def from_label_directory(cls, directory: Path) -> Self:
        """Index the dataset whose labels are in `directory`. The root is its parent if it is for labels only."""
        index = cls(directory)
        if _LABEL_DIRECTORY.fullmatch(index.root.name) and not index.image_paths:
            return cls(index.root.parent)
        return index

    @cached_property
    def file_paths(self) -> list[Path]:
        """The files, without the drawings of `predict` and the output directories below the root."""
        return [path for path in self._all_file_paths if not self._is_generated(path.parent)]

    @cached_property
    def output_directories(self) -> list[Path]:
        """The directories below the root that a command wrote its results into."""
        parents = {path.parent for path in self._all_file_paths}
        directories = {directory for parent in parents for directory in (parent, *parent.parents)}
        return sorted(path for path in directories if self.root in path.parents and is_output_directory(path))

    @cached_property
    def image_paths(self) -> list[Path]:
        return list(filter(is_image, self.file_paths))

    def find_files(self, *suffixes: str) -> list[Path]:
        """Return the files whose lower-case name ends with one of `suffixes`."""
        return [path for path in self.file_paths if path.name.lower().endswith(suffixes)]

    def select_files(self, selected_file: Path | None, *suffixes: str) -> list[Path]:
        """Return `selected_file` if it has one of `suffixes`. With no `selected_file`, return all such files."""
        if selected_file is None:
            return self.find_files(*suffixes)
        return [selected_file] if selected_file.name.lower().endswith(suffixes) else []

    def get_relative_name(self, path: Path) -> str:
        """Return `path` relative to the root, with forward slashes."""
        text = str(path)
        if text.startswith(self._root_prefix):
            relative_path = text[len(self._root_prefix) :]
        else:
            relative_path = os.path.relpath(text, self.root)
        return relative_path.replace(os.sep, "/")

    def infer_split(self, path: Path) -> str | None:
        """Return the split of the innermost directory between the root and `path` that names one."""
        directory_names = self.get_relative_name(path).split("/")[:-1]
        for directory_name in reversed(directory_names):
            if split_name := parse_split_name(directory_name):
                return split_name
        return None

    def find_image(self, reference: str, base_directory: Path | None = None, split: str | None = None) -> Path:
        """Resolve an image reference in an annotation file.

        Args:
            reference: May lack its directory or extension, differ in case, or be a path on another computer.
            base_directory: The directory of the annotation file. Defaults to the root.
            split: The split of the annotation file.

        Returns:
            The only matching image.

        Raises:
            UserError: No image matches, or several do. The message is a predicate: the caller prepends the subject.
        """
        base_directory = base_directory or self.root
        split_directories = [self.root / "images" / split] if split else []
        for directory in (base_directory, self.root, *split_directories):
            exact_path = make_absolute(directory / reference.replace("\\", "/"))
            # Path.is_file raises on an overlong name.
            if os.path.isfile(exact_path) and is_image(exact_path):  # noqa: PTH113
                return exact_path

        candidates = self._find_candidates(reference)
        if split:
            # Splits often reuse file names, so an image of another split never matches.
            candidates = [path for path in candidates if self.infer_split(path) in (split, None)]
        if len(candidates) > 1:
            candidates = _select_best(candidates, [_count_common_directories(reference, path) for path in candidates])
            if base_directory != self.root:
                candidates = _select_best(candidates, [path.is_relative_to(base_directory) for path in candidates])
            if split is not None:
                candidates = _select_best(candidates, [self.infer_split(path) == split for path in candidates])
        if not candidates:
            raise UserError(f"is not among the images in {self.root}")
        if len(candidates) > 1:
            names = [self.get_relative_name(path) for path in candidates]
            raise UserError(f"matches several images ({format_truncated_list(names, 3)})")
        return candidates[0]

    def has_image(self, reference: str) -> bool:
        """Return whether any image matches `reference`."""
        return bool(self._find_candidates(reference))

    @cached_property
    def _all_file_paths(self) -> list[Path]:
        return list(walk_files(self.root))

    @cached_property
    def _generated_directories(self) -> list[Path]:
        drawing_directories = [self.root / "pictures"] if is_output_directory(self.root) else []
        return self.output_directories + drawing_directories

    def _is_generated(self, directory: Path) -> bool:
        return any(map(directory.is_relative_to, self._generated_directories))

    def _find_candidates(self, reference: str) -> list[Path]:
        return self._match_reference(reference) or self._match_reference(unquote(reference))

    def _match_reference(self, reference: str) -> list[Path]:
        parts = [casefold_text(part) for part in parse_path_parts(reference)] or [""]
        # If the referenced directory exists here, an image of that name in another directory is a different image.
        is_known_directory = len(parts) > 1 and parts[-2] in self._directory_names
        directory_name = parts[-2] if is_known_directory else ""
        return self._images_by_key.get((directory_name, parts[-1]), [])

    @cached_property
    def _directory_names(self) -> set[str]:
        return {directory_name for directory_name, _ in self._images_by_key}

    @cached_property
    def _images_by_key(self) -> dict[tuple[str, str], list[Path]]:
        """Images by (directory name or "", file name or stem), case-folded. Percent-decoded names are aliases."""
        encoded_paths = [path for path in self.image_paths if "%" in path.name]
        return _index_images(encoded_paths, unquote) | _index_images(self.image_paths, str)


def _index_images(paths: Sequence[Path], decode_name: Callable[[str], str]) -> dict[tuple[str, str], list[Path]]:
    images_by_key = defaultdict(list)
    for path in paths:
        file_name = casefold_text(decode_name(path.name))
        stem = file_name.rpartition(".")[0]
        aliases = {file_name, stem}
        if stem.isdecimal():
            aliases.add(stem.lstrip("0") or "0")  # A spreadsheet converts 007 to 7.
        for directory_name in {casefold_text(path.parent.name), ""}:
            for alias in aliases:
                images_by_key[directory_name, alias].append(path)
    return dict(images_by_key)


def _count_common_directories(reference: str, path: Path) -> int:
    """Count the trailing directories that `reference` and `path` have in common."""
    common_count = 0
    for expected, actual in zip(reversed(parse_path_parts(reference)[:-1]), reversed(path.parts[:-1]), strict=False):
        if casefold_text(expected) != casefold_text(actual):
            break
        common_count += 1
    return common_count


def _select_best(paths: Sequence[Path], scores: Sequence[int]) -> list[Path]:
    best_score = max(scores)
    return [path for path, score in zip(paths, scores, strict=True) if score == best_score]
