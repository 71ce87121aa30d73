"""A compiled accent laid out for search: its stages' arcs, indexed by state and input label."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.errors import FstcError
from fstcompile.phones.forms import owners_of
from fstcompile.runtime.arcs import Arcs

#: Costs are whole multiples of 1/65536. Sums are then exact, in pynini's 32-bit floats too, and so are ties.
COST_UNIT = 2**16
NOT_FINAL = -1
TARGET, OUTPUT, COST = 0, 1, 2


def quantised(costs: np.ndarray) -> np.ndarray:
    """Costs rounded to the unit. One that is above 0 stays so."""
    return np.maximum(np.rint(costs * COST_UNIT), costs > 0) / COST_UNIT


class Machine(NamedTuple):
    """The composition of one or more stages, which stand side by side in the same arrays.

    The arcs from state `s` that read label `l` are `arcs[first[s * width + l] : first[s * width + l + 1]]`,
    the cheapest first. An arc that reads nothing leads to a higher state.
    """

    bounds: np.ndarray
    """Stage `i` has the states from `bounds[i]` to `bounds[i + 1]`."""
    starts: np.ndarray
    functional: np.ndarray
    """For each stage, whether every input has just one path."""
    first: np.ndarray
    arcs: np.ndarray
    finals: np.ndarray

    @property
    def width(self) -> int:
        return (len(self.first) - 1) // len(self.finals)

    @staticmethod
    def of(stages: Sequence[Arcs], functional: Sequence[bool]) -> "Machine":
        width = 1 + max(int(stage.ilabel.max(initial=0)) for stage in stages)
        starts, cells, arcs, finals = [], [], [], []
        base = 0
        for stage in stages:
            order = _epsilon_order(stage)
            number = np.empty(len(order), np.int64)
            number[order] = np.arange(base, base + len(order))
            costs = np.rint(stage.weight * COST_UNIT).astype(np.int32)
            cell, target = number[stage.source] * width + stage.ilabel, number[stage.target]
            ranked = _ranked(cell, costs, stage.olabel, target)
            cells.append(cell)
            arcs.append(np.stack([target, stage.olabel, costs], axis=1, dtype=np.int32).take(ranked, axis=0))
            final = stage.finals[order]
            finals.append(np.where(np.isfinite(final), np.rint(final * COST_UNIT), NOT_FINAL).astype(np.int32))
            starts.append(number[stage.start])
            base += len(order)
        first = np.zeros(base * width + 1, np.uint32)
        np.cumsum(np.bincount(np.concatenate(cells), minlength=base * width), out=first[1:])
        bounds = np.cumsum([0, *map(len, finals)])
        return Machine(
            bounds, np.array(starts), np.array(functional), first, np.concatenate(arcs), np.concatenate(finals)
        )

    def stages(self) -> list[Arcs]:
        source, ilabel = np.divmod(owners_of(self.first), self.width)
        finals = np.where(self.finals == NOT_FINAL, np.inf, self.finals / COST_UNIT)
        target, olabel, cost = self.arcs.T
        stages = []
        for start, low, high in zip(self.starts, self.bounds, self.bounds[1:], strict=False):
            own = slice(self.first[low * self.width], self.first[high * self.width])
            columns = source[own] - low, ilabel[own], olabel[own], cost[own] / COST_UNIT, target[own] - low
            stages.append(Arcs(int(start - low), finals[low:high], *columns))
        return stages


def _ranked(cell: np.ndarray, *keys: np.ndarray) -> np.ndarray:
    """`np.lexsort` by cell and then by the keys. Most cells have one arc, so only the others are sorted twice."""
    order = np.argsort(cell, kind="stable")
    same = cell[order[1:]] == cell[order[:-1]]
    shared = np.flatnonzero(np.r_[same, False] | np.r_[False, same]) if len(cell) else order
    rivals = order[shared]
    order[shared] = rivals[np.lexsort([key[rivals] for key in (*keys[::-1], cell)])]
    return order


def _epsilon_order(stage: Arcs) -> np.ndarray:
    """The states in an order in which every arc that reads nothing goes forwards."""
    empty = stage.ilabel == 0
    source, target = stage.source[empty], stage.target[empty]
    depth = np.zeros(len(stage.finals), np.int64)
    for _ in range(len(depth) + 1):
        late = depth[target] <= depth[source]
        if not late.any():
            return np.argsort(depth, kind="stable")
        np.maximum.at(depth, target[late], depth[source[late]] + 1)
    raise FstcError("the transducer can write without end, reading nothing")
