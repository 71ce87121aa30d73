"""The entries of an expanded lexicon as columns, and the array operations that merging and pruning share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from itertools import compress

import numpy as np

from fstcompile.kernels import spans
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.keys import keys_of

_PIECE = 1 << 15


@dataclass(frozen=True)
class Entries:
    """Each array has a value for each entry. Forms stay in the `pool`, since copies of millions would fill memory."""

    pool: Forms
    places: np.ndarray
    keys: np.ndarray
    """Equal where the forms are."""
    words: np.ndarray
    """An index into the headwords."""
    probabilities: np.ndarray
    canonical: np.ndarray
    """Whether the form is one that the lexicon gives the word."""
    pinned: np.ndarray
    """Whether pruning must leave the entry."""
    origins: np.ndarray
    """The entry of the lexicon that the form comes from."""
    accents: np.ndarray
    """The index of the first accent that has the form."""

    @staticmethod
    def of(forms: Forms, words: np.ndarray, probabilities: np.ndarray) -> "Entries":
        """A lexicon's own entries, as they stand."""
        rows, true = np.arange(len(forms)), np.ones(len(forms), bool)
        return Entries(forms, rows, keys_of(forms), words, probabilities, true, true, rows, np.zeros_like(rows))

    def __len__(self) -> int:
        return len(self.keys)

    def forms(self, chosen: np.ndarray | slice) -> Forms:
        return self.pool.take(self.places[chosen])

    def pieces(self) -> Iterator[Forms]:
        """The forms, some thousands at a time."""
        return (self.forms(slice(*span)) for span in spans(len(self), _PIECE))

    def used_symbols(self) -> list[str]:
        """Sorted."""
        chosen = np.zeros(len(self.pool), bool)
        chosen[self.places] = True
        used = np.zeros(len(self.pool.symbols), bool)
        for start, stop in spans(len(self.pool), _PIECE):
            forms = self.pool.span(start, stop)
            used[forms.labels[np.repeat(chosen[start:stop], np.diff(forms.offsets))]] = True
        return sorted(compress(self.pool.symbols, used))

    def each_text(self, separator: str = " ") -> Iterator[str]:
        return (text for forms in self.pieces() for text in forms.each_text(separator))

    def take(self, chosen: np.ndarray) -> "Entries":
        """The entries that indices or a mask pick."""
        return Entries(self.pool, *(getattr(self, column.name)[chosen] for column in fields(self)[1:]))

    def compacted(self, kept: np.ndarray) -> "Entries":
        """As `take` with a mask, but in the same arrays, so these entries must not be used again."""
        columns, count = [getattr(self, column.name) for column in fields(self)[1:]], np.count_nonzero(kept)
        for column in columns:
            column[:count] = column[kept]
        return Entries(self.pool, *(column[:count] for column in columns))

    @staticmethod
    def concatenate(batches: Iterable["Entries"]) -> "Entries":
        """The batches, which share their symbols, over one pool. A column grows in place and is not held twice."""
        buffers = [bytearray() for _ in fields(Entries)]
        for batch in batches:
            forms = batch.forms(slice(None))
            packed = forms.labels.astype(np.uint16), np.diff(forms.offsets).astype(np.int32)
            columns: list[np.ndarray] = [*packed, *(getattr(batch, column.name) for column in fields(Entries)[2:])]
            for buffer, column in zip(buffers, columns, strict=True):
                buffer += column.data
        labels, lengths, *others = (np.frombuffer(b, column.dtype) for b, column in zip(buffers, columns, strict=True))
        pool = Forms(forms.symbols, labels, offsets_of(lengths))
        return Entries(pool, np.arange(len(pool), dtype=np.int32), *others)


def greatest(values: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """For each owner, the greatest of its values, or 0."""
    found = np.zeros(owners.max(initial=0) + 1, values.dtype)
    np.maximum.at(found, owners, values)
    return found
