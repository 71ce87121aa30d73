"""Optimises transducers and composes a cascade of them, with pynini."""

from collections.abc import Sequence
from typing import NamedTuple

import pynini

from fstcompile.errors import FstcError
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.product import product_within

#: A cascade that would have more arcs is searched as several stages, which gives the same results. It is composed
#: within the first budget, and then within the next only if so few stages are left that they may become one.
STAGE_ARCS = 100_000, 600_000
#: The last budget, where one transducer is asked for by name or for a FAR.
WHOLE_ARCS = 4_000_000
_FEW_STAGES, _VERY_FEW_STAGES = 8, 3
#: Compositions have far fewer arcs than the worst case. While even that fits in memory, they are not counted first.
_UNCOUNTED_ARCS = 30_000_000
_SMALL_RULE, _SMALL_CASCADE = 6, 100  # states
_MOST_GROWTH = 12


class Stage(NamedTuple):
    fst: pynini.Fst
    functional: bool
    """Whether every input has just one path."""


def optimised(fst: pynini.Fst, *, bounded: bool = False) -> pynini.Fst:
    """The minimal deterministic automaton over (input, output, weight) triples. `fst` is used up.

    Encoding the weights keeps them exact, and always ends; weighted determinisation would do neither.
    Optional rules can still make it explode, so if it is `bounded`, one that grows too much is left as it was.
    """
    return _minimal(fst.rmepsilon(), _MOST_GROWTH * fst.num_states() if bounded else pynini.NO_STATE_ID)


def _minimal(fst: pynini.Fst, most_states: int = pynini.NO_STATE_ID) -> pynini.Fst:
    encoder = pynini.EncodeMapper("standard", True, True)
    found = pynini.determinize(fst.encode(encoder), nstate=most_states)
    return (fst if found.num_states() == most_states else found.minimize()).decode(encoder).arcsort("ilabel")


def tidied(fst: pynini.Fst) -> pynini.Fst:
    """A rule ready to compose: optimised, unless it is so small that this would take longer than it saves."""
    return fst.arcsort("ilabel") if fst.rmepsilon().num_states() <= _SMALL_RULE else _minimal(fst)


def composed(stages: Sequence[Stage]) -> list[Stage]:
    """The cascade as few optimised stages as the budgets allow."""
    small, large = STAGE_ARCS
    stages = _tree(stages, small)
    stages = _tree(stages, large) if len(stages) <= _FEW_STAGES else stages
    return [Stage(optimised(fst.copy()) if fst.num_states() <= _SMALL_CASCADE else fst, f) for fst, f in stages]


def _tree(stages: Sequence[Stage], budget: int) -> list[Stage]:
    """Composes as a balanced tree, which keeps most compositions small."""
    if len(stages) == 1:
        return list(stages)
    *before, first = _tree(stages[: len(stages) // 2], budget)
    second, *after = _tree(stages[len(stages) // 2 :], budget)
    both = _within(first.fst, second.fst, budget)
    if both is None:
        return [*before, first, second, *after]
    functional = first.functional and second.functional
    both = optimised(both, bounded=not functional) if both.num_states() > _SMALL_CASCADE else both.arcsort("ilabel")
    return [*before, Stage(both, functional), *after]


def _within(first: pynini.Fst, second: pynini.Fst, budget: int) -> pynini.Fst | None:
    """The composition, or None if it has more arcs than the budget."""
    worst = first.num_states() * second.num_states() * max(first.num_arcs(first.start()), 1)
    if worst > _UNCOUNTED_ARCS and not product_within(Arcs.of(first), Arcs.of(second), budget):
        return None
    both = pynini.compose(first, second)
    return both if worst <= budget or sum(map(both.num_arcs, both.states())) <= budget else None


def machine_of(stages: Sequence[Stage]) -> Machine:
    return Machine.of([Arcs.of(stage.fst) for stage in stages], [stage.functional for stage in stages])


def whole(machine: Machine, letters: Machine | None = None) -> list[Stage]:
    """A machine as one transducer if that is within the limit. With `letters`, it reads what that reads too."""
    stages = [Stage(arcs.fst(), bool(f)) for arcs, f in zip(machine.stages(), machine.functional, strict=True)]
    stages = _tree(stages, WHOLE_ARCS) if len(stages) <= _VERY_FEW_STAGES else stages
    if letters is None:
        return stages
    reader, *more = whole(letters)
    if more or len(stages) > 1:
        raise FstcError(f"with its letter-to-sound rules, the accent passes the limit of {WHOLE_ARCS:,} arcs")
    union = pynini.union(stages[0].fst, reader.fst)
    return [Stage(union.rmepsilon().arcsort("ilabel"), stages[0].functional and reader.functional)]
