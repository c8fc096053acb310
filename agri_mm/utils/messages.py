"""Formatting counts and lists for messages."""

from collections.abc import Collection
from itertools import islice


def format_truncated_list(items: Collection[object], max_items: int = 5, separator: str = ", ") -> str:
    """Join the first `max_items` items, and append the number of omitted ones."""
    text = separator.join(map(str, islice(items, max_items)))
    if len(items) <= max_items:
        return text
    return f"{text}{separator}and {len(items) - max_items:,} more"


def format_count(count: int, noun: str) -> str:
    """Return `count` with the singular or plural of `noun`: `1 box`, `1,200 boxes`."""
    if count == 1:
        return f"{count:,} {noun}"
    suffix = "es" if noun.endswith(("x", "s")) else "s"
    return f"{count:,} {noun}{suffix}"
