"""Finds the entries of different words that sound the same, or are one cheap edit apart.

A form's key is a sum with one term for each phone. The key after any one edit therefore takes a few additions, and
neighbours are found by looking those keys up, with no search and no comparison of forms.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from fstcompile.export.entries import Entries
from fstcompile.kernels import on_threads, spans
from fstcompile.phones.costs import UNIT
from fstcompile.phones.forms import Forms, offsets_of, owners_of
from fstcompile.phones.keys import positions_in, running, terms
from fstcompile.phones.metric import Metric
from fstcompile.phones.phone import Phone

#: How many words with one and the same form are paired with an entry. Real lexicons have far fewer.
MAX_RIVALS = 100

_BATCH = 1 << 15
_FILTER_BITS = 25


class Pairs(NamedTuple):
    """Indices into the entries, and the cost of the edit between the two."""

    entries: np.ndarray
    rivals: np.ndarray
    costs: np.ndarray


class KeyFilter:
    """Most keys that are looked for are no entry's. A table of first bits says so sooner than a binary search."""

    def __init__(self, keys: np.ndarray) -> None:
        self.shift = np.uint64(64 - min(_FILTER_BITS, len(keys).bit_length() + 6))
        self.present = np.zeros(1 << (64 - int(self.shift)), bool)
        self.present[keys >> self.shift] = True

    def may_have(self, keys: np.ndarray) -> np.ndarray:
        return self.present[keys >> self.shift]


class _Index:
    """The chosen entries by key. Of those with one key, the least likely are found first."""

    def __init__(self, entries: Entries, chosen: np.ndarray) -> None:
        self.entries = chosen[np.lexsort((entries.probabilities[chosen], entries.keys[chosen]))]
        self.keys = entries.keys[self.entries]
        self.filter = KeyFilter(self.keys)

    def find(self, owners: np.ndarray, keys: np.ndarray, costs: np.ndarray) -> Pairs:
        asked = np.flatnonzero(self.filter.may_have(keys))
        starts = np.searchsorted(self.keys, keys[asked])
        counts = np.minimum(np.searchsorted(self.keys, keys[asked], side="right") - starts, MAX_RIVALS)
        found = self.entries[np.repeat(starts, counts) + positions_in(offsets_of(counts))]
        asked = np.repeat(asked, counts)
        return Pairs(owners[asked], found, costs[asked])


class Neighbours:
    """`sounds` gives the phone that each of the forms' symbols stands for."""

    def __init__(self, sounds: Mapping[str, Phone], metric: Metric) -> None:
        self.sounds, self.metric = sounds, metric

    def pairs(self, entries: Entries, these: np.ndarray, those: np.ndarray, near: float = 0.0) -> Pairs:
        """Each of `these` entries with each of `those`, of another word, that is at most `near` from it."""
        these, those = np.flatnonzero(these), np.flatnonzero(those)
        index = _Index(entries, those)
        pieces = (these[start:stop] for start, stop in spans(len(these), _BATCH))
        found = [index.find(piece, entries.keys[piece], np.zeros(len(piece))) for piece in pieces]
        if near and len(these) and len(those):
            edits = _Edits(entries, self.sounds, self.metric, near)
            found += edits.search(these, index, substitute=True)
            found += [Pairs(b, a, costs) for a, b, costs in edits.search(those, _Index(entries, these))]
        a, b, costs = map(np.concatenate, zip(*found, strict=True))
        order = np.lexsort((costs, b, a))
        a, b, costs = a[order], b[order], costs[order]
        kept = (entries.words[a] != entries.words[b]) & (np.diff(a * len(entries) + b, prepend=-1) != 0)
        return Pairs(a[kept], b[kept], costs[kept])


class _Edits:
    """The substitutions and deletions that cost at most `near`."""

    def __init__(self, entries: Entries, sounds: Mapping[str, Phone], metric: Metric, near: float) -> None:
        self.entries, self.limit = entries, round(near * UNIT)
        symbols, used = entries.pool.symbols, list(entries.pool.used_symbols())
        self.costs = metric.tables([sounds[symbols[label]] for label in used])
        self.rows = np.zeros(len(symbols), np.int32)
        self.rows[used] = np.arange(1, len(used) + 1)
        cheap = np.zeros((len(symbols), len(symbols)), bool)
        cheap[np.ix_(used, used)] = self.costs.substitution[1 : len(used) + 1, 1 : len(used) + 1] <= self.limit
        np.fill_diagonal(cheap, False)
        self.alike = Forms(symbols, np.nonzero(cheap)[1], offsets_of(cheap.sum(axis=1)))

    def search(self, chosen: np.ndarray, index: _Index, *, substitute: bool = False) -> list[Pairs]:
        def run(span: tuple[int, int]) -> list[Pairs]:
            return [index.find(*edited) for edited in self._edited(chosen[span[0] : span[1]], substitute)]

        return [pairs for batch in on_threads(run, spans(len(chosen), _BATCH)) for pairs in batch]

    def _edited(self, chosen: np.ndarray, substitute: bool) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """For each cheap edit: the entry, its key after the edit, and the cost."""
        forms = self.entries.forms(chosen)
        labels, positions = forms.labels, positions_in(forms.offsets)
        form = owners_of(forms.offsets)
        own, rows, ends = terms(labels, positions), self.rows[labels], forms.offsets[form + 1]

        left = np.roll(rows, 1) * (positions > 0)
        right = np.roll(rows, -1) * (np.arange(len(rows)) + 1 < ends)
        gaps = self.costs.deletion[rows] - np.maximum(self.costs.after[left, rows], self.costs.before[right, rows])
        at = np.flatnonzero(gaps <= self.limit)
        heads, tails = running(own), running(terms(labels, positions - 1))
        keys = heads[at] - heads[at - positions[at]] + tails[ends[at]] - tails[at + 1]
        yield chosen[form[at]], keys, gaps[at] / UNIT

        if substitute:
            others = self.alike.take(labels)
            at = owners_of(others.offsets)
            keys = (self.entries.keys[chosen[form]] - own)[at] + terms(others.labels, positions[at])
            yield chosen[form[at]], keys, self.costs.substitution[rows[at], self.rows[others.labels]] / UNIT
