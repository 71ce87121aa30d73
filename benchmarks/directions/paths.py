"""The likely ways through a level's rules, taken from the lattices of `fit`, with how often each rule applied."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pynini
from scipy import sparse

from benchmarks.directions.settings import LEVELS, Habit
from fstcompile import Grammar, Lexicon
from fstcompile.assess.cascade import Cascade
from fstcompile.assess.lattice_search import Lattices, applies
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs

#: Paths are ranked by what it costs to pass a typical rule, and to apply another, before anything is fitted.
_PASSING, _APPLYING = 0.6, 1.4
#: The cost of passing an obligatory rule, which the lattices allow.
_NEVER = 1000


class Paths(NamedTuple):
    """The paths of one word at one level are together, and the first applies just the typical rules."""

    lists: np.ndarray
    """For each path, its word times the number of levels, plus its level."""
    forms: list[str]
    counts: sparse.csr_array
    """For each path, how often each habit applied, and then how often each passed."""


def _of_word(lattices: Lattices, word: int, costs: np.ndarray, most: int) -> Iterator[tuple[list[int], list[int]]]:
    start, stop = lattices.starts[word], lattices.stops[word]
    own = slice(lattices.first[start], lattices.first[stop])
    sources = np.repeat(np.arange(stop - start), np.diff(lattices.first[start : stop + 1]))
    events, finals = lattices.events[own], np.where(lattices.finals[start:stop], 0, np.inf)
    arcs = Arcs(0, finals, sources, events, lattices.labels[own], costs[events], lattices.targets[own] - start)
    paths, found = pynini.shortestpath(arcs.fst(), nshortest=most).paths(), []
    while not paths.done():
        found.append((float(paths.weight()), paths.ilabels(), paths.olabels()))
        paths.next()
    return ((events, labels) for cost, events, labels in sorted(found) if cost < _NEVER)


def likely_paths(grammar: Grammar, lexicon: Lexicon, habits: Sequence[Habit], most: int) -> Paths:
    definition, columns = grammar.compiler.definition, {habit: at for at, habit in enumerate(habits)}
    spelled = [tuple(text.split()) for text in grammar.inputs.spelled(lexicon.words, lexicon.forms).texts()]
    found = []
    for level, accent in enumerate(LEVELS):
        active = [(v, s) for v, s in definition.active(accent) if not s.optional or Habit.of(s) in columns]
        cascade = Cascade(definition, [version for version, _ in active], spelled)
        lattices, phones = cascade.lattices([[form] for form in spelled], lambda s: (s,) * is_phone(s), passes=True)
        costs, counted = np.zeros(cascade.first_form + 1), {}
        for at, (_, setting) in enumerate(active):
            habit, event = Habit.of(setting), applies(at)
            if setting.optional:
                costs[event : event + 2] = (0, _PASSING) if habit.typical else (_APPLYING, 0)
                counted |= {event: columns[habit], event + 1: columns[habit] + len(habits)}
            else:
                costs[event + 1] = _NEVER
        for word in range(len(spelled)):
            for events, labels in _of_word(lattices, word, costs, most):
                form = " ".join([phones[label] for label in labels if label])
                found.append((word * len(LEVELS) + level, form, [counted[e] for e in events if e in counted]))
    lists, forms, events = zip(*sorted(found, key=lambda path: path[0]), strict=True)
    offsets = np.cumsum([0, *map(len, events)])
    cells = np.ones(offsets[-1]), [event for own in events for event in own], offsets
    return Paths(np.array(lists), list(forms), sparse.csr_array(cells, shape=(len(lists), 2 * len(habits))))
