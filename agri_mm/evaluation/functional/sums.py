"""Making separately predicted targets add up. It works on NumPy arrays and on tensors."""

from collections.abc import Collection, Mapping, Sequence
from graphlib import TopologicalSorter
from typing import Any

# The index of each target that is a sum, with the indices of its terms. A sum precedes those among its terms.
type IndexedSums = Sequence[tuple[int, Sequence[int]]]

_EPSILON = 1e-20


def index_sums(targets: Sequence[str], sums: Mapping[str, Sequence[str]] | None) -> IndexedSums:
    """Return those of `sums` whose names are all in `targets`."""
    complete_sums = {name: terms for name, terms in (sums or {}).items() if {name, *terms} <= set(targets)}
    names = [name for name in TopologicalSorter(complete_sums).static_order() if name in complete_sums]
    return [(targets.index(name), list(map(targets.index, complete_sums[name]))) for name in reversed(names)]


def reconcile_sums(columns: Sequence[Any], sums: IndexedSums, fixed_indices: Collection[int]) -> list[Any]:
    """Scale the terms of each fixed sum to add up to it, and recompute the other sums from their terms.

    A total is predicted better than its parts, so it is the parts that change.

    Args:
        columns: The non-negative predictions of each target.
        sums: The result of `index_sums`.
        fixed_indices: The sums to preserve. Their terms count as fixed too.
    """
    columns = list(columns)
    fixed_indices = set(fixed_indices)
    for index, terms in sums:
        if index in fixed_indices:
            total = sum(columns[term] + _EPSILON for term in terms)
            for term in terms:
                columns[term] = (columns[term] + _EPSILON) / total * columns[index]
            fixed_indices.update(terms)
    for index, terms in reversed(sums):
        columns[index] = sum(columns[term] for term in terms)
    return columns
