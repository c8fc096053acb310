"""The class names of a YOLO dataset, from its data.yaml, a class list, or Label Studio's notes.json."""

import json
from collections.abc import Callable
from pathlib import Path

from agri_mm.annotations.directory import DirectoryIndex
from agri_mm.annotations.formats.yolo_config import YoloConfig
from agri_mm.errors import UserError
from agri_mm.fileio.text import normalize_text, read_bytes, read_text
from agri_mm.utils.messages import format_truncated_list

CLASS_LIST_SUFFIXES = ("classes.txt", "labels.txt", ".names", "_darknet.labels")
_NOTES_FILE = "notes.json"

type ClassNames = dict[int, str]


def read_config_classes(config: YoloConfig) -> ClassNames:
    """Return the class names by id of a data.yaml, which must not contradict a notes.json beside it."""
    class_names = config.parse_class_names()
    noted_names = _read_notes(config.path.with_name(_NOTES_FILE))
    _check_same_ids(class_names, noted_names, config.path)
    return class_names or noted_names


def read_class_list(
    directory: DirectoryIndex, selected_file: Path | None, read_used_ids: Callable[[], set[int]]
) -> ClassNames:
    """Return the class names by id from classes.txt or the like, or else from notes.json.

    Args:
        directory: The dataset, all of whose class lists must agree.
        selected_file: The file that the user passed, if any.
        read_used_ids: Returns the class ids in the label files. Called only for a list with blank lines.

    Raises:
        UserError: The lists disagree, or the ids of one are ambiguous.
    """
    if selected_file and selected_file.name.lower().endswith(CLASS_LIST_SUFFIXES):
        paths = [selected_file]
    else:
        paths = directory.find_files(*CLASS_LIST_SUFFIXES)
    path_by_class_list = {tuple(sorted(_read_list_file(path, read_used_ids).items())): path for path in paths}
    if len(path_by_class_list) > 1:
        path_list = format_truncated_list(list(path_by_class_list.values()))
        raise UserError(f"{path_list} list different classes. Make the labels share one list.")
    return dict(next(iter(path_by_class_list), ())) or _read_notes(directory.root / _NOTES_FILE)


def _read_list_file(path: Path, read_used_ids: Callable[[], set[int]]) -> ClassNames:
    lines = map(normalize_text, read_text(path).splitlines())
    name_by_line_index = {index: name for index, name in enumerate(lines) if name}
    names = list(name_by_line_index.values())
    noted_names = _read_notes(path.with_name(_NOTES_FILE))
    if names == list(noted_names.values()):  # Label Studio writes both in one order, which need not be by id.
        return noted_names
    if list(noted_names) != list(range(len(noted_names))):
        raise UserError(
            f"{path} lists other classes than the {_NOTES_FILE} beside it, whose ids are not line numbers. "
            "Make the names agree, or remove the file that is out of date."
        )
    class_names = dict(enumerate(names))
    if class_names != name_by_line_index:
        class_names = _resolve_blank_lines(path, class_names, name_by_line_index, read_used_ids())
    _check_same_ids(class_names, noted_names, path)
    return class_names


def _resolve_blank_lines(path: Path, skipped: ClassNames, counted: ClassNames, used_ids: set[int]) -> ClassNames:
    """Return the numbering that the labels use. Tools differ in whether a blank line is skipped or counted."""
    if not used_ids <= counted.keys():
        return skipped
    if not used_ids <= skipped.keys():
        return counted
    for class_id in sorted(used_ids):
        if skipped[class_id] != counted[class_id]:
            raise UserError(
                f'{path} has a blank line, so class {class_id} may be "{counted[class_id]}" or "{skipped[class_id]}". '
                "Remove the line, or put a name on it."
            )
    return skipped


def _read_notes(path: Path) -> ClassNames:
    """Return the categories of Label Studio's notes.json in the file's order, or none for a missing or other file."""
    if not path.is_file():
        return {}
    try:
        content = json.loads(read_bytes(path))
        categories = content.get("categories", []) if isinstance(content, dict) else []
        return {int(category["id"]): normalize_text(str(category["name"])) for category in categories}
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise UserError(
            f"{path} is not JSON with an id and a name for each category ({error}). Export it again or remove it."
        ) from error


def _check_same_ids(class_names: ClassNames, noted_names: ClassNames, path: Path) -> None:
    noted_ids = {name: class_id for class_id, name in noted_names.items()}
    for class_id, name in class_names.items():
        # Several ids may have been given one name, to merge their classes.
        if name in noted_ids and class_names.get(noted_ids[name]) != name:
            raise UserError(
                f'{path} gives "{name}" the id {class_id}, and the {_NOTES_FILE} beside it {noted_ids[name]}. '
                "Correct or remove the file that is out of date."
            )
