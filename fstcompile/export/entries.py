"""The entries of an expanded lexicon as columns, and the array operations that merging and pruning share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cache
from itertools import pairwise

import numpy as np

from fstcompile.phones.forms import Forms

_TEXT_BATCH = 1 << 16
_POSITIONS = 1 << 16


@dataclass(frozen=True)
class Entries:
    """Each array has a value for each form."""

    forms: Forms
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

    def __len__(self) -> int:
        return len(self.keys)

    def take(self, chosen: np.ndarray) -> "Entries":
        """The entries that indices or a mask pick."""
        chosen = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        return Entries(self.forms.take(chosen), *(getattr(self, column.name)[chosen] for column in fields(self)[1:]))

    def ranked(self) -> "Entries":
        """By word, and within a word the likeliest first. Between equals, a canonical form leads."""
        return self.take(np.lexsort((~self.canonical, -self.probabilities, self.words)))

    @staticmethod
    def concatenate(batches: Sequence["Entries"]) -> "Entries":
        columns = (np.concatenate([getattr(batch, c.name) for batch in batches]) for c in fields(Entries)[1:])
        return Entries(Forms.concatenate([batch.forms for batch in batches]), *columns)


@cache
def _random(seed: int) -> np.ndarray:
    return np.random.default_rng(seed).integers(0, 2**64, _POSITIONS, np.uint64) | np.uint64(1)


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


def greatest(values: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """For each owner, the greatest of its values, or 0."""
    found = np.zeros(owners.max(initial=0) + 1, values.dtype)
    np.maximum.at(found, owners, values)
    return found


def texts(forms: Forms, separator: str = " ") -> Iterator[str]:
    """Each form as text. None may be empty."""
    names = np.array([name + end for end in (separator, "\n") for name in forms.symbols], object)
    for start, stop in pairwise([*range(0, len(forms), _TEXT_BATCH), len(forms)]):
        batch = forms.span(start, stop)
        labels = batch.labels.copy()
        labels[batch.offsets[1:] - 1] += len(forms.symbols)
        yield from "".join(names[labels].tolist()).split("\n")[:-1]
