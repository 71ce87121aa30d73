"""Every way in which some rules can change a word, with a record of where each rule applied and where it passed.

A lattice is a transducer from *events* to phones. It starts as the word itself. Each rule in turn is made optional and
writes its events among its phones; after the composition they move to the input side, out of the later rules' sight.
Lattices have no weights, so one serves for any probabilities and any costs.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.compose import optimised
from fstcompile.compiler.rule_arcs import EVENTS, followed_by
from fstcompile.compiler.scanner import APPLY, PASS
from fstcompile.errors import FstcError
from fstcompile.grammar.model import Definition, Rule, Setting, Version
from fstcompile.kernels import Vector
from fstcompile.phones.forms import EPSILON
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.product import product_within

MAX_ARCS = 30_000_000

Form = tuple[str, ...]
#: The segments that a symbol is compared as.
Splitter = Callable[[str], Form]

#: The lattices are minimised whenever they have grown by this factor.
_GROWTH = 1.5


def applies(rule: int) -> int:
    """The event with which a rule applies. It passes with the next, and event 0 is nothing."""
    return 1 + 2 * rule


class Lattices(NamedTuple):
    """Word `w` has the states from `starts[w]` to `stops[w]`, in an order in which every arc goes forwards.

    The arcs from state `s` are those from `first[s]` to `first[s + 1]`. Each has an event or a label, or neither.
    """

    starts: Vector[np.int64]
    stops: Vector[np.int64]
    finals: Vector[np.bool_]
    first: Vector[np.int64]
    events: Vector[np.int32]
    labels: Vector[np.int32]
    targets: Vector[np.int32]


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

    def replaced(self, rule: int) -> list[str]:
        """The phones that a rule can change or delete."""
        arcs = self.compiler.rule(self._own[rule], optional=True).arcs
        labels = set(arcs.ilabel[arcs.ilabel != arcs.olabel].tolist()) - {0}
        return [self.symbols[label] for label in labels if is_phone(self.symbols[label])]

    def lattices(
        self, words: Sequence[Sequence[Form]], split: Splitter, *, passes: bool, recorded: Container[int] | None = None
    ) -> tuple[Lattices, list[str]]:
        """A lattice for each word, given as its forms; and the segments that the labels index.

        Only the rules that are `recorded`, by default all, have events; and without `passes` only where they apply.
        """
        arcs = self._chains(words)
        size = len(arcs.source)
        for at in range(len(self.versions)):
            events = () if recorded is not None and at not in recorded else (APPLY, PASS) if passes else (APPLY,)
            arcs = self._through(arcs, at, events)
            if len(arcs.source) > _GROWTH * size:
                arcs = Arcs.of(optimised(arcs.fst()))
                size = len(arcs.source)
        heard, segments = self._hearing(np.unique(arcs.olabel)[1:].tolist(), split)
        return _laid_out(_composed(arcs, heard)), segments

    def _through(self, lattice: Arcs, at: int, events: Sequence[int]) -> Arcs:
        if not any(symbol.endswith(">") for symbol in self.compiler.reaching(self._own[at])):
            spellings = np.array([symbol.endswith(">") for symbol in self.symbols])
            lattice = lattice._replace(olabel=np.where(spellings[lattice.olabel], 0, lattice.olabel))
        rule = self.compiler.rule(self._own[at], optional=True)
        rule = rule._replace(arcs=rule.arcs._replace(weight=0 * rule.arcs.weight)).telling(applies(at), events)
        for _ in range(self._own[at].passes):
            lattice = _composed(lattice, rule.fst(present=np.bincount(lattice.olabel, minlength=len(self.symbols)) > 0))
        return lattice

    def _chains(self, words: Sequence[Sequence[Form]]) -> Arcs:
        """From state 0 an arc for each word, which reads its number; and from there a chain for each form.

        The number is the word's final weight too, which keeps minimisation from merging the states of two words.
        """
        labels = {symbol: label for label, symbol in enumerate(self.symbols)}
        arcs, ends = [(0, word, 0, word) for word in range(1, len(words) + 1)], {}
        state = len(words) + 1
        for word, forms in enumerate(words, 1):
            for at, form in enumerate(forms):
                arcs.append((word, self.first_form + at, 0, state))
                # The symbols that have no label are spellings which none of these rules asks for.
                for label in filter(None, map(labels.get, form)):
                    arcs.append((state, 0, label, state + 1))
                    state += 1
                ends[state] = word
                state += 1
        return _transducer(arcs, state, ends)

    def _hearing(self, labels: list[int], split: Splitter) -> tuple[pynini.Fst, list[str]]:
        """The transducer from each label to its segments."""
        segments = {EPSILON: 0}
        arcs: list[tuple[int, int, int, int]] = []
        states = 1
        for label in labels:
            outputs = [segments.setdefault(segment, len(segments)) for segment in split(self.symbols[label])] or [0]
            inner = range(states, states + len(outputs) - 1)
            arcs += zip([0, *inner], [label, *[0] * len(inner)], outputs, [*inner, 0], strict=True)
            states += len(inner)
        return _transducer(arcs, states, {0: 0}).fst().arcsort("ilabel"), list(segments)


def _transducer(arcs: list[tuple[int, int, int, int]], states: int, ends: dict[int, int]) -> Arcs:
    source, ilabel, olabel, target = np.array(sorted(arcs), np.int32).reshape(-1, 4).T
    finals = np.full(states, np.inf)
    finals[list(ends)] = list(ends.values())
    return Arcs(0, finals, source, ilabel, olabel, np.zeros(len(source)), target)


def _composed(lattice: Arcs, rule: pynini.Fst) -> Arcs:
    if not product_within(lattice, Arcs.of(rule), MAX_ARCS):
        raise FstcError(f"the words' lattices pass the limit of {MAX_ARCS:,} arcs; use fewer accents or fewer words")
    arcs, told = followed_by(lattice, rule)
    return arcs._replace(ilabel=arcs.ilabel - EVENTS * told)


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
    """The versions that any of the accents uses, in order. What was heard is bound by no constraint."""
    used = {version for accent in accents for version, _ in definition.active(accent) if not version.cost}
    return [version for rule in definition.rules.values() for version in rule.versions.values() if version in used]
