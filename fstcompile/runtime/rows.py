"""Writes variants as rows of TSV. Doing that in Python would take ten times as long as finding them."""

from collections.abc import Sequence

import numpy as np

from fstcompile.io.tables import DECIMALS
from fstcompile.kernels import Kernel, Vector, subroutine
from fstcompile.runtime.search import Variants

_TAB, _NEWLINE, _SPACE, _POINT, _ZERO = 9, 10, 32, 46, 48
_COST_ROOM = 24


def variant_rows(words: Sequence[str], accents: Sequence[str], variants: Variants, names: Sequence[str]) -> bytes:
    """`word, accent, phones, cost` for each word and then each accent.

    `variants` has all the words in one accent, and then in the next. `names` spells its labels.
    """
    text = np.frombuffer("\n".join([*names, *accents, *words, ""]).encode(), np.uint8)
    bounds = np.concatenate([[0], np.flatnonzero(text == _NEWLINE) + 1])
    sizes = np.diff(bounds)
    first_word = len(names) + len(accents)
    rows_of_word = np.diff(variants.offsets).reshape(len(accents), len(words)).sum(axis=0)
    fixed = int(sizes[len(names) : first_word].max()) + _COST_ROOM
    room = int(sizes[: len(names)].max()) * len(variants.forms.labels) + int(
        rows_of_word @ (sizes[first_word:] + fixed)
    )
    costs = np.rint(variants.costs * 10**DECIMALS).astype(np.int64)
    out = np.empty(room, np.uint8)
    size = _write(
        out,
        text,
        bounds,
        len(names),
        len(accents),
        variants.offsets,
        variants.forms.labels,
        variants.forms.offsets,
        costs,
    )
    return out[:size].tobytes()


@subroutine
def _copy(out: np.ndarray, size: int, text: np.ndarray, bounds: np.ndarray, item: int, ending: int) -> int:
    for at in range(bounds[item], bounds[item + 1]):
        out[np.uint64(size)] = text[np.uint64(at)]
        size += 1
    out[size - 1] = ending
    return size


@Kernel
def _write(
    out: Vector[np.uint8],
    text: Vector[np.uint8],
    bounds: Vector[np.int64],
    names: int,
    accents: int,
    variants: Vector[np.int64],
    labels: Vector[np.int32],
    offsets: Vector[np.int64],
    costs: Vector[np.int64],
) -> int:
    """`text` has a line for each name, accent and word. Returns how many bytes were written."""
    words = len(bounds) - 1 - names - accents
    size = 0
    for word in range(words):
        for accent in range(accents):
            for variant in range(variants[accent * words + word], variants[accent * words + word + 1]):
                size = _copy(out, size, text, bounds, names + accents + word, _TAB)
                size = _copy(out, size, text, bounds, names + accent, _TAB)
                for at in range(offsets[variant], offsets[variant + 1]):
                    size = _copy(out, size, text, bounds, labels[at], _SPACE)
                size += offsets[variant] == offsets[variant + 1]
                out[size - 1] = _TAB
                cost, digits = costs[variant], DECIMALS + 2
                while cost >= 10 ** (digits - 1):
                    digits += 1
                for place in range(digits):
                    out[size + digits - 1 - place] = _POINT if place == DECIMALS else _ZERO + cost % 10
                    cost = cost if place == DECIMALS else cost // 10
                out[size + digits] = _NEWLINE
                size += digits + 1
    return size
