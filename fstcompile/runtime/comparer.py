"""Costs, distances and alignments between two batches of packed forms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from heapq import merge

import numpy as np

from fstcompile.io.files import PathLike
from fstcompile.phones.costs import UNIT, Costs
from fstcompile.phones.forms import EPSILON, Forms
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.metric import GAP, Metric
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime import edits

Indices = np.ndarray | Sequence[int] | None

_SONOROUS = ("vowel", "syllabic", "approximant", "sonorant", "continuant", "voice")
_FEW_PHONES = 150  # tables for so few are quick to make again when a reader meets one more
_CACHED_PHONES = 800  # tables for more phones than this are too large to keep


def cost_tables(symbols: Sequence[str], metric: PathLike | Metric = "default", inventory: Inventory = IPA) -> Costs:
    """Dense costs, in millionths, indexed as `symbols` is. As in `Forms`, `symbols[0]` stands for no phone."""
    build = _tables if len(symbols) <= _CACHED_PHONES else _tables.__wrapped__
    return build(tuple(symbols[1:]), load_metric(metric), inventory)


@lru_cache(maxsize=16)
def _tables(symbols: tuple[str, ...], metric: Metric, inventory: Inventory) -> Costs:
    return metric.tables([inventory.phone(symbol) for symbol in symbols])


def over_symbols(forms: Forms, symbols: Sequence[str]) -> Forms:
    """The same forms over other symbols. Any that these lack is left out."""
    labels = {symbol: label for label, symbol in enumerate(symbols)}
    return forms.relabelled(symbols, np.array([labels.get(symbol, 0) for symbol in forms.symbols]))


def shared_phones(batches: Sequence[Forms], *, stress: bool = True, first: Sequence[str] = (EPSILON,)) -> list[Forms]:
    """The batches over `first` and then the other phones that they use, sorted. Boundaries and spellings go."""
    if not stress:
        batches = [replace(batch, symbols=[split_stress(s)[1] for s in batch.symbols]) for batch in batches]
    phones = {symbol for batch in batches for symbol in batch.used_symbols().values() if is_phone(symbol)}
    shared = [*first, *sorted(phones.difference(first))]
    return [over_symbols(batch, shared) for batch in batches]


@lru_cache(maxsize=8)
def _without_boundaries(symbols: tuple[str, ...]) -> tuple[tuple[str, ...], np.ndarray | None]:
    """The phones among some symbols and, unless that is all of them, the new label for each symbol."""
    kept = np.array([is_phone(symbol) for symbol in symbols])
    phones = (EPSILON, *filter(is_phone, symbols))
    return phones, None if kept[1:].all() else np.cumsum(kept) * kept


@dataclass(frozen=True)
class Alignments:
    """Pair `k` has the columns `offsets[k]:offsets[k + 1]`. `a` and `b` index `symbols`, and 0 is a gap."""

    symbols: Sequence[str]
    a: np.ndarray
    b: np.ndarray
    costs: np.ndarray
    """What each column costs."""
    offsets: np.ndarray

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, pair: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Both rows of one alignment, with `-` for a gap."""
        return Forms(self.symbols, self.a, self.offsets)[pair], Forms(self.symbols, self.b, self.offsets)[pair]

    def __iter__(self) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
        return zip(Forms(self.symbols, self.a, self.offsets), Forms(self.symbols, self.b, self.offsets), strict=True)


def _order_gaps(alignments: Alignments, inventory: Inventory) -> None:
    """Where deletions meet insertions, put the columns in the order of a syllable, as a phonetician would.

    Sonority rises at the start of a form and before a vowel, and otherwise it falls.
    """
    a, b, offsets = alignments.a, alignments.b, alignments.offsets
    meetings = np.flatnonzero((a[1:] == 0) & (b[:-1] == 0) | (b[1:] == 0) & (a[:-1] == 0)) + 1
    pairs = np.searchsorted(offsets, meetings, side="right") - 1
    phones = [inventory.phone(symbol) for symbol in alignments.symbols[1:]] if len(meetings) else []
    sonority = [0, *(sum(map(phone.has, _SONOROUS)) for phone in phones)]
    stop = 0
    for at, first, last in zip(meetings.tolist(), offsets[pairs].tolist(), offsets[pairs + 1].tolist(), strict=True):
        if at < stop or at == first:
            continue
        start = stop = at
        while start > first and not (a[start - 1] and b[start - 1]):
            start -= 1
        while stop < last and not (a[stop] and b[stop]):
            stop += 1
        sign = 1 if start == first or (stop < last and phones[a[stop] - 1].syllabic) else -1
        sides = ([(sign * sonority[row[k]], k) for k in range(start, stop) if row[k]] for row in (a, b))
        order = [column for _, column in merge(*sides)]
        for row in (a, b, alignments.costs):
            row[start:stop] = row[order]


class Comparer:
    """Compares forms of `a` with forms of `b`. Boundaries cost nothing, and with `stress=False` neither does stress.

    Each method takes the indices of the pairs to compare: `costs([0, 0], [1, 2])` compares the first form of `a`
    with two of `b`. Indices that are left out count up from 0, so `costs()` compares the batches row by row.

    With `compact=False`, unused symbols may stay in the tables, so that batches from one reader can share them.
    """

    def __init__(
        self,
        a: Forms,
        b: Forms,
        metric: PathLike | Metric = "default",
        *,
        inventory: Inventory = IPA,
        stress: bool = True,
        compact: bool = True,
    ) -> None:
        self.metric, self.inventory = load_metric(metric), inventory
        roomy = len(a.symbols) <= max(_FEW_PHONES, min(len(a), _CACHED_PHONES))
        if compact or not (stress and roomy and a.symbols is b.symbols):
            self.a, self.b = shared_phones([a, b], stress=stress)
        else:
            symbols, table = _without_boundaries(tuple(a.symbols))
            self.a, self.b = (
                Forms(symbols, f.labels, f.offsets) if table is None else f.relabelled(symbols, table) for f in (a, b)
            )
        self.tables = tables = cost_tables(self.a.symbols, self.metric, inventory)
        self._sides = edits.side(self.a, tables.deletion, tables), edits.side(self.b, tables.insertion, tables)

    def costs(self, in_a: Indices = None, in_b: Indices = None) -> np.ndarray:
        """The cost of the cheapest edits for each pair. Equal costs are exactly equal."""
        return edits.edit_costs(*self._sides, *self._pairs(in_a, in_b), self.tables) / UNIT

    def distances(self, in_a: Indices = None, in_b: Indices = None) -> np.ndarray:
        """From 0 to 1: the cost for each phone of the longer form."""
        return self.normalised(self.costs(in_a, in_b), in_a, in_b)

    def normalised(self, costs: np.ndarray, in_a: Indices = None, in_b: Indices = None) -> np.ndarray:
        """The distances that go with the costs of some pairs."""
        lengths_a, lengths_b = (
            np.diff(forms.offsets)[slice(None) if chosen is None else np.asarray(chosen, np.int64)]
            for forms, chosen in ((self.a, in_a), (self.b, in_b))
        )
        return costs / (np.maximum(np.maximum(lengths_a, lengths_b), 1) * self.metric.ceiling)

    def alignments(self, in_a: Indices = None, in_b: Indices = None) -> Alignments:
        tops, bottoms, costs, offsets = edits.edit_paths(*self._sides, *self._pairs(in_a, in_b), self.tables)
        alignments = Alignments([GAP, *self.a.symbols[1:]], tops, bottoms, costs / UNIT, offsets)
        _order_gaps(alignments, self.inventory)
        return alignments

    def _pairs(self, in_a: Indices, in_b: Indices) -> tuple[np.ndarray, np.ndarray]:
        first, second = _checked(in_a, len(self.a)), _checked(in_b, len(self.b))
        if len(first) != len(second):
            raise ValueError(f"{len(first)} forms cannot be paired with {len(second)}")
        return first, second


def _checked(indices: Indices, count: int) -> np.ndarray:
    """Kernels do not check their bounds."""
    if indices is None:
        return np.arange(count)
    indices = np.ascontiguousarray(indices, np.int64)
    if len(indices) and not 0 <= indices.min() <= indices.max() < count:
        raise IndexError(f"an index is outside the {count} forms")
    return indices
