import numpy as np
import pytest
from scipy.cluster.hierarchy import DisjointSet as ScipyDisjointSet

from agri_mm.utils.disjoint_set import DisjointSet


@pytest.mark.parametrize("seed", range(5))
def test_subsets_equal_scipys(seed):
    actual, expected = DisjointSet(range(60)), ScipyDisjointSet(range(60))
    for first, second in np.random.default_rng(seed).integers(60, size=(40, 2)).tolist():
        assert actual.are_connected(first, second) == expected.connected(first, second)
        actual.merge_subsets(first, second)
        expected.merge(first, second)
    assert actual.list_subsets() == expected.subsets()
