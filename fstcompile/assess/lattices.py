"""Every way in which some rules can change a word, with a record of where each rule applied and where it passed.

A lattice is a transducer from *events* to phones. It starts as the word itself. Each rule in turn is made optional and
writes its events among its phones; after the composition they move to the input side, out of the later rules' sight.
Lattices have no weights, so one serves for any probabilities and any costs.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.scanner import APPLY
from fstcompile.errors import FstcError
from fstcompile.grammar.model import Definition, Rule, Setting, Version
from fstcompile.phones.forms import EPSILON
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs

MAX_ARCS = 30_000_000

Form = tuple[str, ...]
#: The sequences of segments that a symbol may be heard as. Any but the first is the event LOOSE.
Readings = Callable[[str], Sequence[Form]]

#: Event 0 is nothing. Rule `i` applies with `applies(i)`, and passes with the next event.
LOOSE = 1
_FIRST_RULE = 2
#: Labels from here on are events, on a rule's output side.
_MARKS = 1 << 20


def applies(rule: int) -> int:
    return _FIRST_RULE + 2 * rule


class Lattices(NamedTuple):
    """Word `w` has the states from `starts[w]` to `stops[w]`, in an order in which every arc goes forwards.

    The arcs from state `s` are those from `first[s]` to `first[s + 1]`. Each has an event or a label, or neither.
    """

    starts: np.ndarray
    stops: np.ndarray
    finals: np.ndarray
    first: np.ndarray
    events: np.ndarray
    labels: np.ndarray
    targets: np.ndarray


class Cascade:
    """Versions of rules, in order. Versions of the same rule follow one another like separate rules."""

    def __init__(self, definition: Definition, versions: Sequence[Version], forms: Iterable[Form]) -> None:
        self.versions = list(versions)
        self._own = [replace(version, rule=f"{version.rule} ({at + 1})") for at, version in enumerate(versions)]
        rules = {v.rule: Rule(v.rule, {"": v}, Setting(v), v.note, v.place) for v in self._own}
        phones = sorted(filter(is_phone, {symbol for form in forms for symbol in form}))
        self.compiler = Compiler(replace(definition, rules=rules), phones)
        self.symbols = self.compiler.alphabet.symbols
        self.first_form = applies(len(versions))
        """A word's path begins with this event for its first form, with the next for its second, and so on."""

    def changes(self, rule: int) -> tuple[set[str], set[str]]:
        """The phones that a rule can replace, and those that it can write."""
        arcs = self.compiler.rule(self._own[rule], optional=True).arcs
        changing = arcs.ilabel != arcs.olabel
        read, written = ({self.symbols[at] for at in set(side[changing].tolist()) - {0}} for side in arcs[3:5])
        return set(filter(is_phone, read)), set(filter(is_phone, written))

    def lattices(
        self, words: Sequence[Sequence[Form]], readings: Readings, *, passes: bool
    ) -> tuple[Lattices, list[str]]:
        """A lattice for each word, given as its forms; and the segments that the labels index."""
        arcs = self._chains(words)
        spellings = np.array([symbol.endswith(">") for symbol in self.symbols])
        for at, version in enumerate(self._own):
            if not any(symbol.endswith(">") for symbol in self.compiler.reaching(version)):
                arcs = arcs._replace(olabel=np.where(spellings[arcs.olabel], 0, arcs.olabel))
            rule = self.compiler.rule(version, optional=True)
            marked = rule.events > 0 if passes else rule.events == APPLY
            outputs = np.where(marked, _MARKS + applies(at) + (rule.events != APPLY), rule.arcs.olabel)
            unweighted = rule.arcs._replace(olabel=outputs, weight=np.zeros(len(outputs)))
            present = np.bincount(arcs.olabel, minlength=len(self.symbols)) > 0
            arcs = _composed(arcs, rule._replace(arcs=unweighted).fst(present=present))
        heard, segments = self._hearing(np.unique(arcs.olabel)[1:].tolist(), readings)
        return _laid_out(_composed(arcs, heard)), segments

    def _chains(self, words: Sequence[Sequence[Form]]) -> Arcs:
        """From state 0 an arc for each word, which reads its number; and from there a chain for each form."""
        labels = {symbol: label for label, symbol in enumerate(self.symbols)}
        arcs, ends = [(0, word, 0, word) for word in range(1, len(words) + 1)], []
        state = len(words) + 1
        for word, forms in enumerate(words, 1):
            for at, form in enumerate(forms):
                arcs.append((word, self.first_form + at, 0, state))
                # The symbols that have no label are spellings which none of these rules asks for.
                for label in filter(None, map(labels.get, form)):
                    arcs.append((state, 0, label, state + 1))
                    state += 1
                ends.append(state)
                state += 1
        return _unweighted(arcs, state, ends)

    def _hearing(self, labels: list[int], readings: Readings) -> tuple[pynini.Fst, list[str]]:
        """The transducer from each label to its segments."""
        segments = {EPSILON: 0}
        arcs: list[tuple[int, int, int, int]] = []
        states = 1
        for label in labels:
            for at, reading in enumerate(readings(self.symbols[label])):
                outputs = [segments.setdefault(segment, len(segments)) for segment in reading]
                outputs = (outputs or [0]) if at == 0 else [*outputs, _MARKS + LOOSE]
                inner = range(states, states + len(outputs) - 1)
                arcs += zip([0, *inner], [label, *[0] * len(inner)], outputs, [*inner, 0], strict=True)
                states += len(inner)
        return _unweighted(arcs, states, [0]).fst().arcsort("ilabel"), list(segments)


def _unweighted(arcs: list[tuple[int, int, int, int]], states: int, ends: list[int]) -> Arcs:
    source, ilabel, olabel, target = np.array(sorted(arcs), np.int32).reshape(-1, 4).T
    finals = np.full(states, np.inf)
    finals[ends] = 0
    return Arcs(0, finals, source, ilabel, olabel, np.zeros(len(source)), target)


def _composed(lattice: Arcs, rule: pynini.Fst) -> Arcs:
    """The sequence filter gives each pair of paths one path, so that no derivation is counted twice."""
    arcs = Arcs.of(pynini.compose(lattice.fst(), rule, compose_filter="sequence"))
    if len(arcs.source) > MAX_ARCS:
        raise FstcError(f"the words' lattices pass the limit of {MAX_ARCS:,} arcs; use fewer accents or fewer words")
    marks = arcs.olabel >= _MARKS
    return arcs._replace(
        ilabel=np.where(marks, arcs.olabel - _MARKS, arcs.ilabel), olabel=np.where(marks, 0, arcs.olabel)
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


def versions_in(definition: Definition, accents: Iterable[str]) -> list[Version]:
    """The versions that any of the accents uses, in the order of the rules."""
    used = {version for accent in accents for version, _ in definition.active(accent)}
    return [version for rule in definition.rules.values() for version in rule.versions.values() if version in used]
