"""Finds the context in which a change gains most.

A beam search adds one condition at a time, and scores all that could come next from one histogram of the slots.
Every condition has a cost, so that a rule does not take on one that fits only a word or two by chance.
"""

from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector, subroutine
from fstcompile.learn.contexts import SLOTS, Condition, written_set
from fstcompile.learn.sounds import Sounds

BEAM = 3
MOST_CONDITIONS = 3

#: What a condition costs, in mended edits, beside the cost of its slot. These were chosen by cross-validation.
_PHONE_COST, _CLASS_COST, _FEATURE_COST = 0.4, 0.6, 1.3
_EXCEPTION_COST, _SHARING_COST = 1.2, 0.5
#: A context is worth narrowing by what it mends, times its accuracy to this power.
_ACCURACY_POWER = 0.7
_TOLERANCE = 1e-3
_NEIGHBOURS = tuple(at for at, slot in enumerate(SLOTS) if slot.steps == 1 and not slot.vowel)


class Found(NamedTuple):
    merit: float
    """The gain, less what the conditions cost."""
    conditions: tuple[Condition, ...]


class Search:
    """A context must gain `least` in all, and what it mends must be `accuracy` of what it mends or breaks."""

    def __init__(self, sounds: Sounds, least: float, accuracy: float) -> None:
        self.sounds, self.least, self.accuracy = sounds, float(least), float(accuracy)
        slots, sets = range(len(SLOTS)), range(len(sounds.sets))
        self.conditions = [
            *(Condition(slot, which, negated) for negated in (False, True) for slot in slots for which in sets),
            *(Condition(slot, which, shares=True) for slot in _NEIGHBOURS for which in range(len(sounds.shared))),
        ]
        self._members = np.ascontiguousarray(sounds.members.T, np.float32)
        self._table = np.array(self.conditions, np.int64)
        slot, _, negated, shares = self._table.T
        cores = [written_set(sounds, condition).core for condition in self.conditions]
        core, phone = np.array(cores) != "", np.isin(cores, sounds.symbols)
        self._costs = np.select([phone, core], [_PHONE_COST, _CLASS_COST], _FEATURE_COST)
        self._costs += np.array([own.cost for own in SLOTS])[slot] + _EXCEPTION_COST * negated + _SHARING_COST * shares
        # One phone has nothing to be narrowed to, and what it shares with a neighbour is just a feature.
        self._for_one_phone = (slot != 0) & (shares == 0)
        kinds, self._kinds = np.unique(np.column_stack([slot, negated, shares, core]), axis=0, return_inverse=True)
        self._compatible = np.array([[_compatible(a, b) for b in kinds.tolist()] for a in kinds.tolist()])

    def enough(self, good: float, bad: float) -> bool:
        return _enough(good, bad, self.least, self.accuracy)

    def best(self, slots: np.ndarray, gains: np.ndarray, general: bool) -> Found | None:
        """The best context for a change that gains `gains[i]` where the slots hold `slots[i]`."""
        usable = self._for_one_phone | general
        merit, chosen = _search(
            slots, gains, self._members, self.sounds.agreement, self._table, self._costs,
            usable, self._kinds.ravel(), self._compatible, self.least, self.accuracy, BEAM, MOST_CONDITIONS,
        )  # fmt: skip
        return Found(merit, tuple(self.conditions[at] for at in chosen if at >= 0)) if merit > 0 else None


def _compatible(a: list[int], b: list[int]) -> bool:
    """Whether two kinds of condition, each (slot, negated, shares, has a core), can be written in one rule."""
    if a[1] or b[1] or not a[0]:
        return True
    if a[0] == b[0]:
        return not (a[2] and b[2]) and not (a[3] and b[3])
    return SLOTS[a[0]].side != SLOTS[b[0]].side or SLOTS[a[0]].vowel == SLOTS[b[0]].vowel


@subroutine
def _enough(good: float, bad: float, least: float, accuracy: float) -> bool:
    return good - bad >= least - _TOLERANCE and good >= accuracy * (good + bad) - _TOLERANCE


@subroutine
def _count(
    counts: np.ndarray,
    slots: np.ndarray,
    gains: np.ndarray,
    held: np.ndarray,
    members: np.ndarray,
    agreement: np.ndarray,
    table: np.ndarray,
    usable: np.ndarray,
) -> tuple[float, float]:
    """Fill `counts` with what each further condition would mend (row 0) and break (row 1); return the totals."""
    width, (labels, sets) = slots.shape[1], members.shape
    histogram = np.zeros((2, width, labels))
    sharing = (len(table) - 2 * width * sets) // 2
    shared = np.zeros((2, 2, 1 << sharing if usable[-1] else 0))
    counts[:] = 0
    for place in range(len(gains)):
        if held[place]:
            row, weight = int(gains[place] < 0), abs(gains[place])
            for slot in range(width):
                histogram[row, slot, slots[place, slot]] += weight
            for side in range(2 if usable[-1] else 0):
                shared[row, side, agreement[slots[place, 0], slots[place, _NEIGHBOURS[side]]]] += weight
    good, bad = histogram[0, 0].sum(), histogram[1, 0].sum()
    for row in range(2):
        for slot in range(width):
            inside, outside = counts[row, slot * sets :], counts[row, (width + slot) * sets :]
            for label in range(labels):
                weight = histogram[row, slot, label]
                for which in range(sets if weight else 0):
                    inside[which] += weight * members[label, which]
            for which in range(sets):
                outside[which] = (bad if row else good) - inside[which]
        for side in range(2):
            for bits in range(shared.shape[2]):
                for which in range(sharing if shared[row, side, bits] else 0):
                    counts[row, 2 * width * sets + side * sharing + which] += shared[row, side, bits] * (
                        bits >> which & 1
                    )
    return good, bad


@Kernel
def _search(
    slots: Matrix[np.int32],
    gains: Vector[np.float64],
    members: Matrix[np.float32],
    agreement: Matrix[np.int16],
    table: Matrix[np.int64],
    costs: Vector[np.float64],
    usable: Vector[np.bool_],
    kinds: Vector[np.int64],
    compatible: Matrix[np.bool_],
    least: float,
    accuracy: float,
    beam: int,
    depth: int,
) -> tuple[float, np.ndarray]:
    """The best merit, and the rows of `table` that reach it, padded with -1."""
    best, chosen = 0.0, np.full(depth, -1, np.int64)
    counts = np.zeros((2, len(table)))
    paths, held = np.full((1, depth), -1, np.int64), np.ones((1, len(gains)), np.bool_)
    for level in range(depth):
        # For each context that is kept: its promise, what it mends and breaks, its parent and its last condition.
        kept, worst = np.zeros((beam, 5)), 0
        for state in range(len(paths)):
            all_good, all_bad = _count(counts, slots, gains, held[state], members, agreement, table, usable)
            if level == 0 and _enough(all_good, all_bad, least, accuracy):
                best = max(all_good - all_bad, 0.0)
            spent, free = 0.0, np.ones(len(compatible), np.bool_)
            for earlier in paths[state, :level]:
                spent += costs[earlier]
                for kind in range(len(free)):
                    free[kind] &= compatible[kinds[earlier], kind]
            for at in range(len(table)):
                good, bad, cost = counts[0, at], counts[1, at], spent + costs[at]
                if good - cost <= best or good < least - _TOLERANCE or bad > all_bad - _TOLERANCE:
                    continue
                if not usable[at] or not free[kinds[at]]:
                    continue
                if good - bad - cost > best + _TOLERANCE and _enough(good, bad, least, accuracy):
                    best = good - bad - cost
                    for step in range(depth):
                        chosen[step] = at if step == level else paths[state, step]
                if bad > _TOLERANCE and good > kept[worst, 0]:
                    promise = good * (good / (good + bad)) ** _ACCURACY_POWER * good / (good + cost)
                    row = worst
                    for other in range(beam):  # contexts with equal counts are nearly always the same places
                        if abs(kept[other, 1] - good) + abs(kept[other, 2] - bad) < _TOLERANCE:
                            row = other
                    if promise > kept[row, 0]:
                        kept[row, 0], kept[row, 1], kept[row, 2] = promise, good, bad
                        kept[row, 3], kept[row, 4] = state, at
                        for other in range(beam):
                            worst = other if kept[other, 0] < kept[worst, 0] else worst
        size = 0
        longer, narrower = np.empty((beam, depth), np.int64), np.empty((beam, len(gains)), np.bool_)
        for row in range(beam if level + 1 < depth else 0):
            if kept[row, 0]:
                state, at = int(kept[row, 3]), int(kept[row, 4])
                slot, which, negated, shares = table[at, 0], table[at, 1], table[at, 2], table[at, 3]
                for step in range(depth):
                    longer[size, step] = at if step == level else paths[state, step]
                for place in range(len(gains)):
                    label = slots[place, slot]
                    if shares:
                        holds = agreement[slots[place, 0], label] >> which & 1 == 1
                    else:
                        holds = members[label, which] != negated
                    narrower[size, place] = holds and held[state, place]
                size += 1
        paths, held = longer[:size], narrower[:size]
    return best, chosen
