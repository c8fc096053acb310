"""Names and directories of prediction outputs, which must neither overwrite inputs nor be read as inputs."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from agri_mm.errors import UserError
from agri_mm.fileio.files import shorten_file_name, write_atomically
from agri_mm.fileio.images import find_images, is_image, walk_files
from agri_mm.fileio.video import is_video

# Marks an output directory: its images may be overwritten, and are skipped as inputs.
_MARKER_FILE = ".agri_mm_results"
# How Python represents the bytes of a file name that are not valid in the file system's encoding.
_UNDECODABLE_BYTE_PATTERN = re.compile("[\udc80-\udcff]")


def prepare_output_directory(directory: Path, inputs: Sequence[Path] = ()) -> None:
    """Create `directory` and mark it as an output directory, after `check_output_directory`."""
    check_output_directory(directory, inputs)
    mark_output_directory(directory)


def check_output_directory(directory: Path, inputs: Sequence[Path] = ()) -> None:
    """Check that `directory` may become an output directory. Writes nothing.

    Raises:
        UserError: If it is unmarked and contains images or videos, or is marked and contains one of `inputs`.
    """
    if is_output_directory(directory):
        resolved_directory = directory.resolve()
        user_paths = (path for path in inputs if path.resolve().is_relative_to(resolved_directory))
    else:
        user_paths = (path for path in walk_files(directory) if is_image(path) or is_video(path))
    if user_path := next(user_paths, None):
        raise UserError(f"Results would go into {directory}, which holds {user_path}. Choose another output directory.")


def mark_output_directory(directory: Path) -> None:
    """Create `directory`, and mark it so that its images are skipped as inputs."""
    directory.mkdir(parents=True, exist_ok=True)
    (directory / _MARKER_FILE).touch()


def is_output_directory(directory: Path) -> bool:
    return (directory / _MARKER_FILE).exists()


def remove_empty_output_directory(directory: Path) -> None:
    """Delete `directory` if it is marked and holds nothing else."""
    is_removable = is_output_directory(directory) and not directory.is_symlink()
    if is_removable and all(path.name == _MARKER_FILE for path in directory.iterdir()):
        (directory / _MARKER_FILE).unlink()
        directory.rmdir()


def find_input_images(inputs: Sequence[Path]) -> list[Path]:
    """Return the files in `inputs` and the images below its directories, skipping nested output directories."""

    @cache
    def is_in_output_directory(directory: Path, root: Path) -> bool:
        if directory == root:
            return False
        return is_output_directory(directory) or is_in_output_directory(directory.parent, root)

    paths_by_absolute_path = {}
    for root in inputs:
        for path in find_images([root]):
            if path == root or not is_in_output_directory(path.parent, root):
                paths_by_absolute_path[_make_absolute(path)] = path
    return list(paths_by_absolute_path.values())


def find_common_directory(paths: Sequence[Path]) -> Path:
    """Return the deepest directory that contains all `paths`, as an absolute path."""
    return Path(os.path.commonpath([_make_absolute(path).parent for path in paths]))


def build_relative_names(paths: Sequence[Path]) -> list[str]:
    """Return each path relative to the common directory of all, which gives short, unique names."""
    if not paths:
        return []
    absolute_paths = list(map(_make_absolute, paths))
    common_directory = find_common_directory(paths)
    return [escape_undecodable(path.relative_to(common_directory).as_posix()) for path in absolute_paths]


def escape_undecodable(text: str) -> str:
    """Percent-encode the undecodable bytes of file names in `text`, so that it can be written as UTF-8."""
    return _UNDECODABLE_BYTE_PATTERN.sub(lambda match: f"%{ord(match[0]) - 0xDC00:02X}", text)


@contextmanager
def link_decodable_path(path: Path) -> Iterator[Path]:
    """Yield `path`. If GDAL could not open it because it is not UTF-8, yield a link, beside links to its sidecars."""
    if not _UNDECODABLE_BYTE_PATTERN.search(str(path.absolute())):
        yield path
        return
    with TemporaryDirectory() as directory:
        for source in path.absolute().parent.iterdir():
            if source.name.startswith(f"{path.stem}."):
                Path(directory, escape_undecodable(source.name)).symlink_to(source)
        yield Path(directory, escape_undecodable(path.name))


def build_visualization_names(paths: Sequence[Path]) -> list[str]:
    """Return a unique JPEG name for each image path."""
    return list(map(build_visualization_name, build_relative_names(paths)))


def build_visualization_name(name: str) -> str:
    """Return a JPEG name that no other image gets: `a.jpg` stays, and `a.png` and `a.png.jpg` gain `.jpg`."""
    return _append_suffix(name, (".jpg", ".jpeg"), is_image)


def build_video_visualization_name(name: str) -> str:
    """Return an MP4 name that no other video gets, like `build_visualization_name`."""
    return _append_suffix(name, (".mp4",), is_video)


def _append_suffix(name: str, suffixes: Sequence[str], has_input_suffix: Callable[[Path], bool]) -> str:
    """Append the first of `suffixes`, unless `name` has one of them and could not be the result for another name."""
    path = Path(name)
    if path.suffix.lower() in suffixes and not has_input_suffix(Path(path.stem)):
        stem, suffix = path.stem, path.suffix
    elif has_input_suffix(path):
        stem, suffix = path.name, suffixes[0]
    else:  # An image that the user named, such as `a`, must not collide with `a.jpg`.
        stem, suffix = path.name + suffixes[0], suffixes[0]
    directories = [shorten_file_name(part, "") for part in path.parent.parts]
    return Path(*directories, shorten_file_name(stem, suffix)).as_posix()


def write_jpeg(path: Path, rgb: np.ndarray) -> None:
    """Write an RGB image atomically. It can be drawn again, so it is not worth a sync that outlasts the encoding."""
    with write_atomically(path, sync=False) as temporary_path:
        Image.fromarray(rgb).save(temporary_path, "jpeg", quality=90)


def _make_absolute(path: Path) -> Path:
    """Return `path` absolute and normalized, without resolving symbolic links."""
    return Path(os.path.normpath(path.absolute()))
