"""Union-find. Importing SciPy's would be a third of the run time of `check`."""

from collections import defaultdict
from collections.abc import Iterable


class DisjointSet:
    """A partition of integers, in which each starts in a subset of its own."""

    def __init__(self, elements: Iterable[int]) -> None:
        self._parents = {element: element for element in elements}

    def find_root(self, element: int) -> int:
        parents = self._parents
        while parents[element] != element:
            parents[element] = parents[parents[element]]  # Path halving keeps the trees shallow.
            element = parents[element]
        return element

    def merge_subsets(self, first: int, second: int) -> None:
        self._parents[self.find_root(second)] = self.find_root(first)

    def are_connected(self, first: int, second: int) -> bool:
        return self.find_root(first) == self.find_root(second)

    def list_subsets(self) -> list[set[int]]:
        subsets_by_root = defaultdict(set)
        for element in self._parents:
            subsets_by_root[self.find_root(element)].add(element)
        return list(subsets_by_root.values())
