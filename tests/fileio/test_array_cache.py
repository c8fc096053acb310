import os
import shutil
from types import SimpleNamespace

import numpy as np
import pytest

from agri_mm.fileio import array_cache
from agri_mm.fileio.array_cache import ArrayCache, compute_digest, compute_file_digest


def test_cache_stays_within_its_limit_and_evicts_the_least_recently_used(tmp_path, monkeypatch):
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path))
    monkeypatch.setenv("AGRI_MM_CACHE_GB", "0.0001")
    cache = ArrayCache("test")
    for index in range(30):
        cache.put(str(index), np.full(9_000, index, np.uint8))
        os.utime(cache.directory / f"{index}.npy", (index, index))
        assert cache.get("0") is not None
        assert sum(path.stat().st_size for path in cache.directory.iterdir()) <= 100_000
    assert cache.get("1") is None
    assert (cache.get("29") == 29).all()


def test_digests_depend_on_content_and_shape(tmp_path):
    first, second = tmp_path / "a", tmp_path / "b"
    first.write_text("same")
    second.write_text("same")
    assert compute_file_digest(first) == compute_file_digest(second)
    second.write_text("other")
    assert compute_file_digest(first) != compute_file_digest(second)
    assert compute_digest(np.zeros((2, 3))) != compute_digest(np.zeros((3, 2)))


ARRAY = np.random.default_rng(0).integers(0, 256, (8, 6, 3), np.uint8)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AGRI_MM_CACHE", str(tmp_path))
    array_cache._print_write_warning_once.cache_clear()
    return ArrayCache("test")


@pytest.mark.parametrize("memory_map", [False, True])
@pytest.mark.filterwarnings("ignore")  # NumPy warns about some damaged headers.
def test_damaged_entry_is_a_miss_and_never_other_data(cache, memory_map):
    cache.put("key", ARRAY)
    path = cache.directory / "key.npy"
    data = path.read_bytes()
    data_offset = data.index(ARRAY.tobytes())
    for offset in range(len(data)):
        array_cache._verified_versions.clear()  # As in a new process.
        path.write_bytes(data[:offset])
        assert cache.get("key", memory_map) is None
        path.write_bytes(data[:offset] + bytes([data[offset] ^ 1]) + data[offset + 1 :])
        array = cache.get("key", memory_map)
        assert array is None or (offset < data_offset and np.array_equal(array, ARRAY))
    cache.put("key", ARRAY)
    np.testing.assert_array_equal(cache.get("key", memory_map), ARRAY)


@pytest.mark.parametrize("array", [ARRAY.T, ARRAY[::2].astype(np.float16)])
def test_any_memory_layout_is_stored(cache, array):
    cache.put("key", array)
    np.testing.assert_array_equal(cache.get("key"), array, strict=True)


@pytest.mark.parametrize("failure", ["no directory", "failed write", "full disk"])
def test_unwritable_cache_is_bypassed_with_one_message(cache, tmp_path, monkeypatch, capsys, failure):
    if failure == "no directory":
        (tmp_path / "file").touch()
        cache = ArrayCache("file")
    elif failure == "failed write":
        (cache.directory / "key.npy").mkdir()
    else:
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(total=1e11, free=1e6))
    for _ in range(2):
        cache.put("key", ARRAY)
        assert cache.get("key") is None
    assert capsys.readouterr().err.count("Set AGRI_MM_CACHE") == 1
