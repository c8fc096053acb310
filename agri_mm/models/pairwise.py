"""The memory limit of computations over all pairs of two sets of boxes."""

_MAX_BLOCK_PAIRS = 2**20


def split_rows(row_count: int, column_count: int) -> list[slice]:
    """Return consecutive row ranges of a matrix, each with about a million elements at most. There is at least one."""
    block_size = max(_MAX_BLOCK_PAIRS // max(column_count, 1), 1)
    return [slice(start, start + block_size) for start in range(0, max(row_count, 1), block_size)]
