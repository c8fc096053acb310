"""Processing iterables of any length in constant memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import repeat, takewhile


def map_in_threads[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], buffer_size: int, thread_count: int = 1
) -> Iterator[Result]:
    """Yield `function(item)` in order, computing up to `buffer_size` later results in background threads."""
    with ThreadPoolExecutor(thread_count) as pool:
        pending: deque[Future[Result]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > buffer_size:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def prefetch_items[Item](items: Iterable[Item], buffer_size: int) -> Iterator[Item]:
    """Yield `items`, producing up to `buffer_size` later ones in a background thread. No item may be None."""
    get_next_item = partial(next, iter(items))
    results = map_in_threads(get_next_item, repeat(None), buffer_size)
    yield from takewhile(lambda item: item is not None, results)
