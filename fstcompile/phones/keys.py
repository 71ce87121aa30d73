"""Groups equal things: forms by a 64-bit key for each, so that they are never compared, and other values by number."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

import numpy as np

from fstcompile.phones.forms import Forms

T = TypeVar("T")

_POSITIONS = 1 << 16


@cache
def _random(seed: int) -> np.ndarray:
    """Odd numbers by SplitMix64, since importing NumPy's generators takes longer than a small job does."""
    values = np.arange(seed * _POSITIONS + 1, (seed + 1) * _POSITIONS + 1, dtype=np.uint64) * np.uint64(
        0x9E3779B97F4A7C15
    )
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        values = (values ^ values >> np.uint64(shift)) * np.uint64(factor)
    return values | np.uint64(1)


def terms(labels: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """What a label at a position adds to its form's key."""
    return _random(0).take(labels, mode="wrap") * _random(1).take(positions, mode="wrap")


def positions_in(offsets: np.ndarray) -> np.ndarray:
    """[0, 2, 5] -> [0, 1, 0, 1, 2]."""
    return np.arange(offsets[-1]) - np.repeat(offsets[:-1], np.diff(offsets))


def running(values: np.ndarray) -> np.ndarray:
    """The sums of the first 0, 1, 2... values, modulo 2^64."""
    sums = np.zeros(len(values) + 1, np.uint64)
    np.cumsum(values, out=sums[1:])
    return sums


def keys_of(forms: Forms) -> np.ndarray:
    """A 64-bit hash of each form. Among a million forms, two share one by chance about once in 10^7 runs."""
    return np.diff(running(terms(forms.labels, positions_in(forms.offsets)))[forms.offsets])


def paired(keys: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Keys that are equal where both the form and its owner are."""
    return keys + owners.astype(np.uint64) * _random(2)[0]


def groups(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first member of each group of equal keys, in the order given, and the group of each key."""
    _, firsts, inverse = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(firsts)
    rank = np.empty_like(order)
    rank[order] = np.arange(len(order))
    return firsts[order], rank[inverse]


def numbered(values: Iterable[T]) -> tuple[list[T], np.ndarray]:
    """The different values in the order of first use, and for each value its index among them."""
    index: dict[T, int] = {}
    codes = np.array([index.setdefault(value, len(index)) for value in values], np.int64)
    return list(index), codes


def cheapest(owners: np.ndarray, costs: np.ndarray) -> np.ndarray:
    """For each owner, in order, the index of its first cheapest cost."""
    order = np.lexsort((costs, owners))
    return order[np.flatnonzero(np.diff(owners[order], prepend=-1))]
