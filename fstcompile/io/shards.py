"""A large JSON object in small pieces, so that a job which needs a few of its keys parses little."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any
from zlib import crc32

import numpy as np

_KEYS_IN_A_SHARD = 16


def _shard_of(key: str, count: int) -> int:
    return crc32(key.encode("utf-8", "replace")) % count


def sharded(values: Mapping[str, Any]) -> dict[str, np.ndarray]:
    """The arrays from which `Shards` reads the values."""
    shards: list[dict[str, Any]] = [{} for _ in range(len(values) // _KEYS_IN_A_SHARD + 1)]
    for key, value in values.items():
        shards[_shard_of(key, len(shards))][key] = value
    texts = [json.dumps(shard).encode() for shard in shards]
    return {"text": np.frombuffer(b"".join(texts), np.uint8), "bounds": np.cumsum([0, *map(len, texts)])}


class Shards:
    def __init__(self, text: np.ndarray, bounds: np.ndarray) -> None:
        self._count = len(bounds) - 1
        self._shard = cache(lambda at: json.loads(text[bounds[at] : bounds[at + 1]].tobytes()))

    def parse_all(self) -> None:
        for at in range(self._count):
            self._shard(at)

    def get(self, key: str, default: Any) -> Any:
        return self._shard(_shard_of(key, self._count)).get(key, default)
