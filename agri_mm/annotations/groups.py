"""Assign images to groups. The images of one group stay in one split or fold."""

import re
from collections.abc import Iterable, Sequence

from agri_mm.annotations.directory import parse_path_parts, parse_split_name
from agri_mm.errors import UserError
from agri_mm.utils.disjoint_set import DisjointSet
from agri_mm.utils.messages import format_truncated_list

_RULE_HINT = 'Pass `folder`, a table column, or a pattern whose parentheses capture the group, such as "(.*)_frame".'


def assign_groups(
    names: Sequence[str],
    rule: str | Sequence[str] | None = None,
    *,
    values: Sequence[str | None] | None = None,
    duplicate_pairs: Iterable[tuple[int, int]] = (),
    copy_pairs: Iterable[tuple[int, int]] = (),
) -> list[str]:
    """Group the images that are connected by `rule`, `values`, `duplicate_pairs` or a common Roboflow original.

    Args:
        names: Image paths relative to the dataset's root.
        rule: The value of `--group`: "folder", a regular expression, or "none", which joins only Roboflow's copies.
            With several rules, each combination of their keys is a group.
        values: A group key for each image, such as a table column or a recording.
        duplicate_pairs: Indices of near-duplicate images.
        copy_pairs: Indices of copies of one file, which are joined under every `rule`.

    Returns:
        The group of each image, named after the key of its first member, or else after that image.

    Raises:
        UserError: `rule` is not a regular expression, or does not match every name.
    """
    if rule == "none":
        rule = None
        values = None
        duplicate_pairs = ()
    no_keys = [None] * len(names)
    rules = [rule] if isinstance(rule, str) else rule or []
    rule_keys = combine_group_keys([compute_group_keys(names, part) for part in rules]) if rule else no_keys
    value_keys = values or no_keys
    roboflow_keys = [_parse_roboflow_original(name) for name in names]

    components = DisjointSet(range(len(names)))
    for first, second in (*duplicate_pairs, *copy_pairs):
        components.merge_subsets(first, second)
    for keys in (rule_keys, value_keys, roboflow_keys):
        first_index_by_key: dict[str, int] = {}
        for index, key in enumerate(keys):
            if key:
                components.merge_subsets(first_index_by_key.setdefault(key, index), index)

    group_by_root: dict[int, str] = {}
    groups = []
    for index, name in enumerate(names):
        groups.append(
            group_by_root.setdefault(components.find_root(index), rule_keys[index] or value_keys[index] or name)
        )
    return groups


def combine_group_keys(keys_by_rule: Sequence[Sequence[str]]) -> list[str]:
    """Return one key for each image, given its key under each rule."""
    return [" / ".join(keys) for keys in zip(*keys_by_rule, strict=True)]


def _parse_roboflow_original(name: str) -> str | None:
    """Return the name of the image that a Roboflow copy, `ORIGINAL.rf.HASH.jpg`, was made from."""
    file_name = name.rpartition("/")[2]
    original, separator, _ = file_name.rpartition(".rf.")
    return original if separator else None


def compute_group_keys(names: Sequence[str], rule: str) -> list[str]:
    """Return each image's key under one `rule` of `assign_groups`."""
    if rule == "folder":
        return [_get_directory_key(name) for name in names]
    try:
        pattern = re.compile(rule)
    except re.error as error:
        raise UserError(f'--group "{rule}" is not a regular expression ({error}). {_RULE_HINT}') from error
    keys = []
    unmatched_names = []
    for name in names:
        match = pattern.search(name.rpartition("/")[2]) or pattern.search(name)
        if match and match[0]:
            keys.append("/".join(filter(None, match.groups())) or match[0])
        else:
            unmatched_names.append(name)
    if unmatched_names:
        raise UserError(f'--group "{rule}" is not found in {format_truncated_list(unmatched_names, 3)}. {_RULE_HINT}')
    return keys


def _get_directory_key(name: str) -> str:
    """Return the image's directory without the split, since train/plot7 and val/plot7 are one plot."""
    parts = parse_path_parts(name)[:-1]
    specific_parts = [part for part in parts if part != "images" and not parse_split_name(part)]
    return "/".join(specific_parts or parts) or "."
