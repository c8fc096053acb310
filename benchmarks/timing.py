"""Timing several functions side by side."""

import statistics
import time
from collections.abc import Callable, Mapping

_SECONDS_PER_ROUND = 0.3


def measure_median_milliseconds(
    functions: Mapping[str, Callable[[], object]], round_count: int = 5
) -> dict[str, float]:
    """Return each function's median time.

    The functions run round-robin, so that drift in the machine's speed affects all equally. In each round, a
    function's first call is an untimed warm-up.
    """
    durations: dict[str, list[float]] = {name: [] for name in functions}
    for _ in range(round_count):
        for name, function in functions.items():
            function()
            start_time = time.perf_counter()
            deadline = start_time + _SECONDS_PER_ROUND
            while start_time < deadline:
                function()
                durations[name].append(time.perf_counter() - start_time)
                start_time = time.perf_counter()
    return {name: 1000 * statistics.median(seconds) for name, seconds in durations.items()}
