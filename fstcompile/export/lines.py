"""Writes a dictionary's lines. To make a Python string for each would take longer than finding the variants does."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Vector
from fstcompile.phones.forms import Forms, offsets_of

LEAST = 0.000001


class Column(NamedTuple):
    """Entry `i` has text number `codes[i]`, which is `data[bounds[codes[i]] : bounds[codes[i] + 1]]`."""

    data: np.ndarray
    bounds: np.ndarray
    codes: np.ndarray

    @staticmethod
    def of(texts: Iterable[str], codes: np.ndarray) -> "Column":
        """Each text ends in whatever parts it from the next column."""
        data = [text.encode() for text in texts]
        return Column(np.frombuffer(b"".join(data), np.uint8), offsets_of(list(map(len, data))), codes)


def probability_column(probabilities: np.ndarray, separator: str, least: float = LEAST) -> Column:
    """Fixed-point numbers with a decimal point, since tools take `1` or `1e-05` for a phone."""
    millionths = np.rint(np.maximum(probabilities, least) / LEAST).astype(np.int32)
    present = np.bincount(millionths) > 0
    texts = (np.format_float_positional(value / 1e6, min_digits=1) + separator for value in np.flatnonzero(present))
    return Column.of(texts, (np.cumsum(present, dtype=np.int32) - 1)[millionths])


def lines(columns: Sequence[Column], pieces: Iterable[Forms], ending: str = "\n") -> Iterator[bytes]:
    """For each form, which is not empty: the text of each column, its phones with spaces between them, and `ending`."""
    start = 0
    for forms in pieces:
        phones = Column.of((symbol + " " for symbol in forms.symbols), forms.labels)
        parts = [column._replace(codes=column.codes[start : start + len(forms)]) for column in columns]
        sizes = [part.bounds[part.codes + 1] - part.bounds[part.codes] for part in parts]
        phone_sizes = np.diff(offsets_of(np.diff(phones.bounds)[forms.labels])[forms.offsets])
        places = offsets_of(sum(sizes) + phone_sizes - 1 + len(ending))
        out, places, each = np.empty(places[-1], np.uint8), places[:-1], np.arange(len(forms) + 1)
        for part in parts:
            _copy(out, places, part.data, part.bounds, part.codes.astype(np.int32), each)
        _copy(out, places, phones.data, phones.bounds, phones.codes.astype(np.int32), forms.offsets)
        for at, byte in enumerate(ending.encode(), -1):  # in the place of the last space
            out[places + at] = byte
        yield out.tobytes()
        start += len(forms)


@Kernel
def _copy(
    out: Vector[np.uint8],
    places: Vector[np.int64],
    data: Vector[np.uint8],
    bounds: Vector[np.int64],
    codes: Vector[np.int32],
    offsets: Vector[np.int64],
) -> None:
    """Writes the texts of `codes[offsets[i] : offsets[i + 1]]` at `places[i]`, and moves that place on."""
    for line in range(len(places)):
        place = places[line]
        for item in range(offsets[line], offsets[line + 1]):
            for at in range(bounds[codes[item]], bounds[codes[item] + 1]):
                out[np.uint64(place)] = data[np.uint64(at)]
                place += 1
        places[line] = place
