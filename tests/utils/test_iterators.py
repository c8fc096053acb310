from itertools import count, islice

from agri_mm.utils.iterators import map_in_threads, prefetch_items


def test_map_in_threads_keeps_order_and_consumes_only_its_buffer():
    numbers = count()
    results = map_in_threads(lambda number: 2 * number, numbers, buffer_size=3, thread_count=2)
    assert list(islice(results, 5)) == [0, 2, 4, 6, 8]
    assert next(numbers) == 5 + 3


def test_prefetch_items_yields_every_item():
    assert list(prefetch_items(range(5), buffer_size=2)) == [0, 1, 2, 3, 4]
