"""Every way in which some rules can change a word, with a record of where each rule applied and where it passed.

A lattice is a transducer from *events* to phones. It starts as the word itself. Each rule in turn is made optional and
writes its events among its phones; after the composition they move to the input side, out of the later rules' sight.
Lattices have no weights, so one serves for any probabilities and any costs.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.assess.composition import composed
from fstcompile.assess.lattice_search import Form, Lattices, applies
from fstcompile.compiler.compose import optimised
from fstcompile.errors import FstcError
from fstcompile.phones.forms import EPSILON
from fstcompile.runtime.arcs import EVENTS, Arcs

MAX_ARCS = 30_000_000

#: The segments that a symbol is compared as.
Splitter = Callable[[str], Form]

#: The lattices are minimised whenever they have grown by this factor.
_GROWTH = 1.5


class Step(NamedTuple):
    """A rule that is optional, and tells its events."""

    arcs: Arcs
    passes: int
    sees_spellings: bool


def lattices_through(
    steps: Sequence[Step], symbols: Sequence[str], words: Sequence[Sequence[Form]], split: Splitter
) -> tuple[Lattices, list[str]]:
    """A lattice for each word, given as its forms; and the segments that the labels index."""
    arcs, spellings = _chains(words, symbols, applies(len(steps))), np.array([s.endswith(">") for s in symbols])
    size = len(arcs.source)
    for step in steps:
        if not step.sees_spellings:
            arcs = arcs._replace(olabel=np.where(spellings[arcs.olabel], 0, arcs.olabel))
        for _ in range(step.passes):
            arcs = _composed(arcs, step.arcs)
        if len(arcs.source) > _GROWTH * size:
            arcs = Arcs.of(optimised(arcs.fst()))
            size = len(arcs.source)
    written = (1 + np.flatnonzero(np.bincount(arcs.olabel)[1:])).tolist()
    heard, segments = _hearing({label: split(symbols[label]) for label in written})
    return _laid_out(_composed(arcs, heard)), segments


def _chains(words: Sequence[Sequence[Form]], symbols: Sequence[str], first_form: int) -> Arcs:
    """From state 0 an arc for each word, which reads its number; and from there a chain for each form.

    The number is the word's final weight too, which keeps minimisation from merging the states of two words.
    """
    labels = {symbol: label for label, symbol in enumerate(symbols)}
    arcs, ends = [(0, word, 0, word) for word in range(1, len(words) + 1)], {}
    state = len(words) + 1
    for word, forms in enumerate(words, 1):
        for at, form in enumerate(forms):
            arcs.append((word, first_form + at, 0, state))
            # The symbols that have no label are spellings which none of these rules asks for.
            for label in filter(None, map(labels.get, form)):
                arcs.append((state, 0, label, state + 1))
                state += 1
            ends[state] = word
            state += 1
    return _transducer(arcs, state, ends)


def _hearing(split: Mapping[int, Form]) -> tuple[Arcs, list[str]]:
    """The transducer from each label to its segments."""
    segments = {EPSILON: 0}
    arcs: list[tuple[int, int, int, int]] = []
    states = 1
    for label, own in split.items():
        outputs = [segments.setdefault(segment, len(segments)) for segment in own] or [0]
        inner = range(states, states + len(outputs) - 1)
        arcs += zip([0, *inner], [label, *[0] * len(inner)], outputs, [*inner, 0], strict=True)
        states += len(inner)
    return _transducer(arcs, states, {0: 0}), list(segments)


def _transducer(arcs: list[tuple[int, int, int, int]], states: int, ends: dict[int, int]) -> Arcs:
    source, ilabel, olabel, target = np.array(sorted(arcs), np.int32).reshape(-1, 4).T
    finals = np.full(states, np.inf)
    finals[list(ends)] = list(ends.values())
    return Arcs(0, finals, source, ilabel, olabel, np.zeros(len(source)), target)


def _composed(lattice: Arcs, rule: Arcs) -> Arcs:
    """The events that the rule tells move to the input side."""
    if (arcs := composed(lattice, rule, MAX_ARCS)) is None:
        raise FstcError(f"the words' lattices pass the limit of {MAX_ARCS:,} arcs; use fewer accents or fewer words")
    told = arcs.olabel >= EVENTS
    return arcs._replace(
        ilabel=np.where(told, arcs.olabel - EVENTS, arcs.ilabel), olabel=np.where(told, 0, arcs.olabel)
    )


def _laid_out(lattice: Arcs) -> Lattices:
    # OpenFst sorts by depth-first search, and words share no states, so each word's states stay together.
    arcs = Arcs.of(lattice.fst().topsort())
    first = np.searchsorted(arcs.source, np.arange(len(arcs.finals) + 1))
    starts = arcs.target[: first[1]][np.argsort(arcs.ilabel[: first[1]])].astype(np.int64)
    bounds = np.append(np.sort(starts), len(arcs.finals))
    stops = bounds[np.searchsorted(bounds, starts, "right")]
    columns = (np.array(column, np.int32) for column in (arcs.ilabel, arcs.olabel, arcs.target))
    return Lattices(starts, stops, np.isfinite(arcs.finals), first, *columns)
