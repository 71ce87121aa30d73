"""Runs a batch of forms through a machine, with the quickest kernel that is exact for it."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice, pairwise, repeat
from typing import NamedTuple, overload

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.kernels import spans
from fstcompile.phones.forms import Forms, gathered, offsets_of, owners_of
from fstcompile.phones.keys import keys_of, paired
from fstcompile.runtime.best_path import UNSOLVED, best_paths
from fstcompile.runtime.machine import COST_UNIT, Machine
from fstcompile.runtime.n_best import n_best

MAX_VARIANTS = 10_000
MAX_WORK_ROOM = 2**22

_AT_ONCE = 1 << 14
_FEW = 32  # below this, a list is searched more quickly than an array


class Variant(NamedTuple):
    """One way to say something: its `phones` and its `cost`. A lower cost is likelier."""

    phones: str
    cost: float


class Variants(Sequence[list[Variant]]):
    """A sequence with one list of `Variant` for each input.

    The lists are made into Python objects when they are asked for.

    The variants of input `i` are `forms[j]` with `costs[j]`, for `j` from `offsets[i]` to `offsets[i + 1]`.
    """

    def __init__(self, forms: Forms, costs: np.ndarray, offsets: np.ndarray) -> None:
        self.forms, self.costs, self.offsets = forms, costs, offsets

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @overload
    def __getitem__(self, index: int) -> list[Variant]: ...
    @overload
    def __getitem__(self, index: slice) -> "Variants": ...
    def __getitem__(self, index: int | slice) -> "list[Variant] | Variants":
        if isinstance(index, slice):
            return self.take(np.arange(len(self))[index])
        at = range(len(self))[index]
        own = range(self.offsets[at], self.offsets[at + 1])
        return [Variant(" ".join(self.forms[variant]), self.costs.item(variant)) for variant in own]

    def __iter__(self) -> Iterator[list[Variant]]:
        return chain.from_iterable(map(self._lists, spans(len(self), _AT_ONCE)))

    def _lists(self, span: tuple[int, int]) -> list[list[Variant]]:
        """Making the objects takes longer than the search did, so no Python function is called for each."""
        bounds = self.offsets[span[0] : span[1] + 1]
        texts, costs = self.forms.span(bounds[0], bounds[-1]).texts(), self.costs[bounds[0] : bounds[-1]].tolist()
        variants, counts = map(tuple.__new__, repeat(Variant), zip(texts, costs, strict=True)), np.diff(bounds)
        with _collector_paused():
            if (counts == 1).all():
                return [[variant] for variant in variants]
            return list(map(list, map(islice, repeat(variants), counts.tolist())))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self)) if len(self) <= 20 else f"<Variants of {len(self):,} forms>"

    def owners(self) -> np.ndarray:
        """The input that each variant belongs to."""
        return owners_of(self.offsets)

    def best(self) -> Forms:
        """The cheapest form of each input. One with no variant has an empty form."""
        forms, counts = self.forms, np.diff(self.offsets)
        if len(forms) == len(self) and counts.all():
            return forms
        padded = Forms(forms.symbols, forms.labels, np.append(forms.offsets, forms.offsets[-1]))
        return padded.take(np.where(counts, self.offsets[:-1], len(forms)))

    def take(self, inputs: np.ndarray) -> "Variants":
        variants, offsets = gathered(self.offsets, inputs)
        return Variants(self.forms.take(variants), self.costs[variants], offsets)

    def distinct(self, groups: np.ndarray) -> "Variants":
        """Each form once within each group of inputs. The cheapest stays, or the first of equals."""
        owners = groups[self.owners()]
        shared = np.flatnonzero((np.bincount(groups) > 1)[owners])
        if not len(shared):
            return self
        shared = shared[np.argsort(self.costs[shared], kind="stable")]
        keys = paired(keys_of(self.forms.take(shared)), owners[shared])
        kept = np.ones(len(owners), bool)
        kept[np.delete(shared, np.unique(keys, return_index=True)[1])] = False
        return Variants(self.forms.take(np.flatnonzero(kept)), self.costs[kept], offsets_of(kept)[self.offsets])

    def grouped(self, origins: np.ndarray, count: int) -> "Variants":
        """The variants of neighbouring inputs with the same origin, from 0 to `count`, in one list."""
        own = self.distinct(origins)
        return Variants(own.forms, own.costs, own.offsets[np.searchsorted(origins, np.arange(count + 1))])

    def joined(self, offsets: np.ndarray, boundary: int, n: int) -> "Variants":
        """The `n` cheapest ways to say the inputs from each offset to the next in a row, with `boundary` between."""
        if len(offsets) == len(self.offsets):
            return self
        counts = np.diff(self.offsets)
        if (counts == 1).all():
            costs = np.add.reduceat(self.costs, offsets[:-1])
            return Variants(self.forms.joined(offsets, boundary), costs, np.arange(len(offsets)))
        ways, totals = zip(*(self._cheapest_ways(*span, n) for span in pairwise(offsets.tolist())), strict=True)
        lengths = np.repeat(np.diff(offsets), list(map(len, ways)))
        forms = self.forms.take(np.concatenate(ways, axis=None)).joined(offsets_of(lengths), boundary)
        return Variants(forms, np.concatenate(totals), offsets_of(list(map(len, ways))))

    def _cheapest_ways(self, start: int, stop: int, n: int) -> tuple[np.ndarray, np.ndarray]:
        """A row of variants, one for each of the inputs, for each of the `n` cheapest ways; and their costs."""
        totals, steps = np.zeros(1), []
        for low, high in pairwise(self.offsets[start : stop + 1].tolist()):
            # Both lists rise, so the i-th way goes with no more than n / i of the variants.
            before, variants = np.nonzero(np.arange(high - low) < n // np.arange(1, len(totals) + 1)[:, None])
            sums = totals[before] + self.costs[low + variants]
            best = np.argsort(sums, kind="stable")[:n]
            totals = sums[best]
            steps.append((before[best], low + variants[best]))
        ways, at = np.empty((len(totals), len(steps)), np.int64), np.arange(len(totals))
        for column, (before, variants) in reversed(list(enumerate(steps))):
            ways[:, column], at = variants[at], before[at]
        return ways, totals

    @staticmethod
    def concatenate(batches: Sequence["Variants"]) -> "Variants":
        if len(batches) == 1:
            return batches[0]
        offsets = offsets_of(np.concatenate([np.diff(batch.offsets) for batch in batches]))
        costs = np.concatenate([batch.costs for batch in batches])
        return Variants(Forms.concatenate([batch.forms for batch in batches]), costs, offsets)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """New objects that are kept set off rounds of Python's collector, which here would take most of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def search(machine: Machine, forms: Forms, n: int = 1) -> Variants:
    """The `n` cheapest distinct outputs of each form, cheapest first, over the same symbols as `forms`.

    Equally cheap outputs come in the same order whatever `n` is. A form that the machine rejects has none.
    """
    if not 1 <= n <= MAX_VARIANTS:
        raise FstcError(f"n must be from 1 to the limit of {MAX_VARIANTS:,}, not {n}")
    *earlier, last = machine.functional.tolist()
    if not all(earlier) or not (last or n == 1):
        return _general(machine, forms, n)
    labels, offsets = forms.labels, forms.offsets
    totals = None
    for start, functional in zip(machine.starts.tolist(), (*earlier, last), strict=True):
        labels, offsets, costs = best_paths(
            labels, offsets, start, functional, machine.first, machine.arcs, machine.finals
        )
        totals = costs if totals is None else np.where(np.minimum(totals, costs) < 0, UNSOLVED, totals + costs)
    assert totals is not None
    found = Variants(Forms(forms.symbols, labels, offsets), totals / COST_UNIT, np.arange(len(totals) + 1))
    if UNSOLVED not in (totals.tolist() if len(totals) < _FEW else totals):
        return found
    unsolved = np.flatnonzero(totals == UNSOLVED)
    order = np.arange(len(totals))
    order[unsolved] = len(totals) + np.arange(len(unsolved))
    return Variants.concatenate([found, _general(machine, forms.take(unsolved), n)]).take(order)


def _general(machine: Machine, forms: Forms, n: int) -> Variants:
    work_room, output_room = 1024, 2 * min(n, 16) * (len(forms.labels) + 2 * len(forms)) + 1024
    batches: list[Variants] = []
    while len(forms) or not batches:
        labels, lengths, costs, counts = n_best(
            forms.labels, forms.offsets, n, machine.starts, machine.first, machine.arcs, machine.finals,
            work_room, output_room,
        )  # fmt: skip
        batches.append(
            Variants(Forms(forms.symbols, labels, offsets_of(lengths)), costs / COST_UNIT, offsets_of(counts))
        )
        if not len(counts) and work_room >= MAX_WORK_ROOM:
            raise FstcError(
                f"the search for one form passes the limit of {MAX_WORK_ROOM:,} states; ask for fewer variants"
            )
        forms = forms.span(len(counts), len(forms))
        work_room = min(4 * work_room, MAX_WORK_ROOM)
        output_room = max(output_room, 8 * work_room)
    return Variants.concatenate(batches)
