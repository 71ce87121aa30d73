"""Every way to say a text, as one weighted lattice of phones.

    hub 0 --- the forms of word 0 --- hub 1 --- the forms of word 1 --- hub 2
        \\___ text ∘ accent, from any hub to any later one ___________/

Each accent is composed with the whole text, so its rules cross words and keep their costs. A speaker may pause between
any two words, so at each boundary a path may also end the phrase, and go on from that hub in any accent or in none.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from fstcompile.engine.expansion import Expansion
from fstcompile.engine.pronouncer import Pronouncer
from fstcompile.lexicon.requests import USAGE, Request, Usage
from fstcompile.phones.forms import Forms
from fstcompile.phonesets.tracing import Tracing
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import Machine
from fstcompile.speech.aligned import lacking
from fstcompile.speech.model import Candidates, Script, segments
from fstcompile.speech.neural.units import Form, Hearing, Units

#: What a word costs for being said in an accent. It need only break ties, since there it pays for each rule that it
#: passes too, and a canonical form pays for none.
ACCENT_COST = 0.1
NO_SLOT = -1

_CUT = 1 << 24  # above every label of a grammar


class Slot(NamedTuple):
    """One form that one word of the text may have."""

    word: int
    entry: int
    canonical: Form
    marks: str


class Lattice(NamedTuple):
    """Arcs in the order of their sources, each leading to a higher node. Paths go from node 0 to the last."""

    sources: np.ndarray
    targets: np.ndarray
    slots: np.ndarray
    """The slot that the arc begins, or `NO_SLOT`."""
    phones: np.ndarray
    """An index into `symbols`. An arc that begins a slot has the empty one, 0."""
    costs: np.ndarray
    symbols: Sequence[str]


class Lattices:
    """Makes the lattices of texts, from one lexicon and the accents of one grammar."""

    def __init__(self, candidates: Candidates, units: Units, accent_cost: float = ACCENT_COST) -> None:
        self._accent_cost = accent_cost
        self.lexicon, self.grammar, accents, _ = candidates
        self._pronouncer, self._units = Pronouncer(self.lexicon), units
        self._stages: dict[int, list[Any]] = {}
        self.inventory, symbols = self.lexicon.inventory, self.lexicon.forms.symbols
        if self.grammar:
            self._accents = self.grammar.chosen(accents)
            # A lexicon may have phones that the grammar must be compiled for. One compilation then serves all texts.
            self._compiled = self.grammar.admit(self.lexicon.forms)[0]
            self._tracing = Tracing(self._compiled, units.phone_set.inventory)
            self.inventory, symbols = self.grammar.inventory, [*symbols, *self._tracing.symbols]
        self.hearing = Hearing(units, self.inventory, symbols)

    def slots(self, script: Script) -> list[Slot]:
        if missing := [word for word in script.words if word not in self.lexicon]:
            raise lacking(missing)
        own = [(at, entry) for at, word in enumerate(script.words) for entry in self.lexicon.find(word)]
        forms = segments(self.lexicon.forms.take([entry for _, entry in own]), self.inventory)
        marks = self._marks(script)
        return [Slot(at, entry, form, marks[at]) for (at, entry), form in zip(own, forms, strict=True)]

    def _marks(self, script: Script) -> list[str]:
        """What rules may ask about each word, such as that it is a weak function word."""
        marks = self._pronouncer.marks
        tokens = self._pronouncer.tokeniser.words(script.recording.text) if self.grammar else []
        if [token.text for token in tokens] != script.words:
            return [""] * len(script.words)
        return [marks.of(marks.cases(token.text), tokens, at) for at, token in enumerate(tokens)]

    def lattice(self, slots: Sequence[Slot], *, accented: bool) -> Lattice:
        """For the slots of some words in a row: their canonical forms and, if `accented`, all their variants."""
        words = np.array([slot.word - slots[0].word for slot in slots])
        canonical = Forms.pack([slot.canonical for slot in slots])
        parts, symbols = [_chain(words, canonical, range(len(slots)), None)], list(canonical.symbols)
        if accented and self.grammar:
            labels = np.where(self._tracing.labels, self._tracing.labels + len(symbols), 0)
            symbols += self._tracing.symbols
            for arcs in self._in_accents(slots, words):
                is_cut = arcs.olabel == _CUT
                weight = arcs.weight + self._accent_cost * ((arcs.ilabel > 0) & ~is_cut)
                parts.append(arcs._replace(olabel=labels[arcs.olabel * ~is_cut], weight=weight))
        arcs = _joined(parts, int(words[-1]) + 2)
        return Lattice(arcs.source, arcs.target, arcs.ilabel - 1, arcs.olabel, arcs.weight, symbols)

    def _in_accents(self, slots: Sequence[Slot], words: np.ndarray) -> Iterator[Arcs]:
        import pywrapfst

        entries = self.lexicon.take([slot.entry for slot in slots])
        usage = np.array(
            [Usage(word, marks=slot.marks) for word, slot in zip(entries.words, slots, strict=True)], USAGE
        )
        request = Request(entries.words, entries, self.lexicon, np.arange(len(slots) + 1), None, usage)
        expansion, errors = Expansion.of(self._compiled, request, self._accents, constrained=False)
        for error in errors.values():
            raise error
        for accent in self._accents:
            for machine, start in expansion.starts(accent):
                fst = _chain(words, start.forms, start.rows.tolist(), self._compiled.inputs.labels["#"]).fst()
                for stage in self._cuttable(machine):
                    fst = pywrapfst.compose(fst, stage)
                if fst.num_states():
                    yield Arcs.of(fst)

    def _cuttable(self, machine: Machine) -> list[Any]:
        """The machine's stages, in which a cut ends one phrase and starts the next."""
        if id(machine) not in self._stages:
            self._stages[id(machine)] = []
            for arcs in self._tracing.marked(machine.stages()):
                ends = np.flatnonzero(np.isfinite(arcs.finals))
                cuts = ends, _CUT, _CUT, arcs.finals[ends], arcs.start
                finals = np.where(np.arange(len(arcs.finals)) == arcs.start, 0, np.inf)  # a text ends with a cut
                stage = Arcs(arcs.start, finals, *by_source([arcs[2:], cuts]))
                self._stages[id(machine)].append(stage.fst().arcsort("ilabel"))
        return self._stages[id(machine)]


def _chain(words: np.ndarray, forms: Forms, slots: Sequence[int], boundary: int | None) -> Arcs:
    """Writes a form of each word in turn, having read its slot's number plus 1. After word `w` comes either the
    `boundary`, or a cut, which reads `_CUT + w + 1`."""
    count = int(words[-1]) + 1
    arcs = [(count + 1 + word, _CUT + word + 1, _CUT * (boundary is not None), word + 1) for word in range(count)]
    if boundary is not None:
        arcs += [(count + 1 + word, 0, boundary, word + 1) for word in range(count - 1)]
    states = 2 * count + 1
    for row, slot in enumerate(slots):
        labels = [0, *forms.labels[forms.offsets[row] : forms.offsets[row + 1]].tolist()]
        path = [words[slot], *range(states, states + len(labels) - 1), count + 1 + words[slot]]
        arcs += zip(path, [slot + 1, *[0] * len(labels)], labels, path[1:], strict=False)
        states += len(labels) - 1
    source, ilabel, olabel, target = np.array(sorted(arcs), np.int32).T
    finals = np.where(np.arange(states) == count, 0, np.inf)
    return Arcs(0, finals, source, ilabel, olabel, np.zeros(len(source)), target)


def _joined(parts: Sequence[Arcs], hubs: int) -> Arcs:
    """The lattice in which the parts meet at their cuts. Node `w` is the hub before word `w`."""
    columns, base = list[Any](), hubs
    for part in parts:
        is_cut = part.ilabel > _CUT
        hub = part.ilabel[is_cut] - _CUT
        target = part.target + base
        target[is_cut] = hub
        columns.append((part.source + base, np.where(is_cut, 0, part.ilabel), part.olabel, part.weight, target))
        # All cuts before one word lead to one state, where the part takes up again.
        hub, first = np.unique(hub, return_index=True)
        source, target = np.r_[0, hub[:-1]], np.r_[part.start, part.target[is_cut][first][:-1]] + base
        columns.append((source, 0, 0, 0.0, target))
        base += len(part.finals)
    finals = np.where(np.arange(base) == hubs - 1, 0, np.inf)
    return Arcs.of(Arcs(0, finals, *by_source(columns)).fst().connect().topsort())


def by_source(parts: Sequence[Sequence[Any]]) -> list[np.ndarray]:
    """Lots of arcs as one, in the order of their first column. In a lot, one number stands for a whole column."""
    columns = [np.concatenate(own) for own in zip(*(np.broadcast_arrays(*part) for part in parts), strict=True)]
    order = np.argsort(columns[0], kind="stable")
    return [column[order] for column in columns]
