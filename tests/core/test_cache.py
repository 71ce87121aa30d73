"""The cache's files, and what the user hears while they are made."""

import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from fstcompile.io import cache, progress
from fstcompile.io.shards import Shards, sharded


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path))


@pytest.mark.parametrize("size", [0, 7, 400_000])
def test_arrays_come_back_whole_or_not_at_all(size, tmp_path):
    arrays = {"flags": np.arange(3) > 0, "table": np.arange(2 * size).reshape(2, size).T, "none": np.zeros((0, 4))}
    cache.store("key", {"ʃ": [1]}, arrays)
    (path,) = tmp_path.iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole)  # a copy has another time of change
    value, stored = cache.fetch("key")
    assert value == {"ʃ": [1]} and all(np.array_equal(stored[name], arrays[name]) for name in arrays)
    del stored
    for at in random.Random(size).sample(range(64, len(whole)), 5):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :], b""):
            path.write_bytes(damaged)
            assert cache.fetch("key") is None


def test_shards_hold_what_the_mapping_did():
    values = {f"kéy {at}": [at, {"a": at}] for at in range(500)}
    shards = Shards(**sharded(values))
    assert {key: shards.get(key, None) for key in values} == values
    assert shards.get("other", 7) == Shards(**sharded({})).get("other", 7) == 7


def test_long_work_is_explained_while_it_runs_and_so_is_a_result_that_cannot_be_kept(monkeypatch):
    messages, told = [], threading.Event()
    monkeypatch.setenv("FSTC_QUIET", "")
    monkeypatch.setenv("FSTC_CACHE", os.devnull)
    monkeypatch.setattr(progress, "notify", lambda message: (messages.append(message), told.set()))
    monkeypatch.setattr(progress, "_PATIENCE", 0)
    progress._announce_once.cache_clear()
    assert cache.made("key", lambda: (told.wait(60), {}), "compiling slowly").value
    assert [message.partition(";")[0] for message in messages] == [
        "compiling slowly",
        "compiling will be done again next time",
    ]


def test_the_oldest_entries_go_when_the_cache_is_full(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "MAX_BYTES", 3 * cache._LEAST_BYTES)
    monkeypatch.setattr(cache, "_BYTES_BETWEEN_SWEEPS", 1)
    (tmp_path / "notes.txt").write_text("not ours")
    keys = [cache.digest(str(at)) for at in range(5)]
    for at, key in enumerate(keys):
        cache.store(key, at, {})
        os.utime(tmp_path / f"{key}.arrays", (at, at))
    assert [cache.fetch(key) is not None for key in keys] == [False, False, True, True, True]
    assert (tmp_path / "notes.txt").exists()


def test_threads_that_want_the_same_thing_make_it_once():
    makers, ready = [], threading.Barrier(4)

    def want(name):
        ready.wait()
        return cache.made("key", lambda: (makers.append(name) or np.sort(np.arange(10**6)).size, {})).value

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(want, "abcd")) == [10**6] * 4
    assert len(makers) == 1
