"""The context of a learned rule: a few conditions, what they match, and how they are written.

Each condition asks that a *slot*, such as the second phone to the left, is in a set or is not.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.kernels import Kernel, Matrix, Vector
from fstcompile.learn.corpus import Text
from fstcompile.learn.sounds import NamedSet, Sounds, element

LEFT, RIGHT = -1, 1
_STEP_COST, _SYLLABLE_COST = 0.7, 1.0


class Slot(NamedTuple):
    """The phone `steps` away on one side or, if `vowel`, the vowel or edge so many syllables away."""

    side: int
    steps: int
    vowel: bool = False
    cost: float = 0.0


#: The target is first, and each slot follows the one that it lies beyond. Far ones cost more: they matter less often.
SLOTS = [
    Slot(0, 0),
    *(Slot(side, steps, False, _STEP_COST * (steps - 1)) for side in (LEFT, RIGHT) for steps in (1, 2, 3)),
    *(Slot(side, steps, True, _SYLLABLE_COST * steps) for side in (LEFT, RIGHT) for steps in (1, 2)),
]
_SLOT_TABLE = np.array([slot[:3] for slot in SLOTS], np.int64)


class Condition(NamedTuple):
    """The slot is in `Sounds.sets[which]` or, if `shares`, has the target's `Sounds.shared[which]`."""

    slot: int
    which: int
    negated: bool = False
    shares: bool = False

    def holds(self, sounds: Sounds, slots: np.ndarray) -> np.ndarray:
        if self.shares:
            return sounds.agreement[slots[:, 0], slots[:, self.slot]] >> self.which & 1 == 1
        return sounds.members[self.which].take(slots[:, self.slot]) != self.negated


def slots_at(text: Text, places: np.ndarray, width: int) -> np.ndarray:
    """The label in each slot, with a row for each place. A slot beyond the edge of the word is `nowhere`."""
    sounds = text.sounds
    return _slots(text.labels, places, width, _SLOT_TABLE, sounds.segments, sounds.consonants)


@Kernel
def _slots(
    labels: Vector[np.int32],
    places: Vector[np.int64],
    width: int,
    table: Matrix[np.int64],
    segments: Vector[np.bool_],
    consonants: Vector[np.bool_],
) -> np.ndarray:
    found = np.empty((len(places), len(table)), np.int32)
    for row in range(len(places)):
        at, label = 0, 0
        for slot in range(len(table)):
            side, steps, vowel = table[slot, 0], table[slot, 1], table[slot, 2]
            if steps < 2:
                at = places[row] + (width - 1 if side == RIGHT else 0)
            if steps < 2 or segments[label]:
                at += side
                while vowel and consonants[labels[at]]:
                    at += side
                label = labels[at]
            else:
                label = len(segments) - 1
            found[row, slot] = label
    return found


def holding(sounds: Sounds, conditions: Sequence[Condition], slots: np.ndarray) -> np.ndarray:
    held = np.ones(len(slots), bool)
    for condition in conditions:
        held &= condition.holds(sounds, slots)
    return held


def written_set(sounds: Sounds, condition: Condition) -> NamedSet:
    if not condition.shares:
        return sounds.sets[condition.which]
    name = sounds.shared[condition.which]
    return NamedSet(feature="αβ"[SLOTS[condition.slot].side == RIGHT] + name) if name else NamedSet("=1")


def rewrite_text(sounds: Sounds, target: str, output: str, conditions: Sequence[Condition]) -> str:
    """The rule in the grammar's notation. A negated condition becomes an exception."""
    shared = [written_set(sounds, condition) for condition in conditions if condition.shares]
    if features := " ".join(own.feature for own in shared if own.feature):
        target = f"{target[:-1]} {features}]" if target.endswith("]") else f"{target}[{features}]"
    target += "=1" * any(own.core for own in shared)
    wanted = [condition for condition in conditions if not condition.negated]
    exceptions = ", ".join(_environment(sounds, [condition]) for condition in conditions if condition.negated)
    environment = f" / {_environment(sounds, wanted)}" if wanted else ""
    return f"{target} -> {output}{environment}" + (f" // {exceptions}" if exceptions else "")


def _environment(sounds: Sounds, conditions: Sequence[Condition]) -> str:
    sides: dict[int, list[str]] = {LEFT: [], RIGHT: []}
    for side, elements in sides.items():
        own = [(SLOTS[c.slot], written_set(sounds, c)) for c in conditions if SLOTS[c.slot].side == side]
        for steps in range(1, max((slot.steps for slot, _ in own), default=0) + 1):
            sets = [written for slot, written in own if slot.steps == steps]
            if own[0][0].vowel:
                elements += ["C*", _nucleus(sounds, sets)]
            else:
                elements.append(element(sets))
    return " ".join([*reversed(sides[LEFT]), "_", *sides[RIGHT]])


def _nucleus(sounds: Sounds, sets: list[NamedSet]) -> str:
    """What follows `C*`. It must match no consonant, or the rule would look at more than the nearest vowel."""
    if not any(own.core for own in sets):
        return element([NamedSet("V"), *sets])
    wider = (sounds.matching(element(sets)) & sounds.consonants).any()
    return element([*sets, NamedSet(feature="+syllabic")] if wider else sets)
