"""A recogniser's table of phones, such as Kaldi's `phones.txt`, and transducers over its labels.

Beside phones it has silences and disambiguation symbols, and it may mark each phone's place in its word.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pynini

from fstcompile.errors import FstcError, Place, shortened
from fstcompile.export.builder import Builder, composed
from fstcompile.export.output_side import WORD_BOUNDARY
from fstcompile.io.files import PathLike, label, read_text
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import gathered, offsets_of, owners_of
from fstcompile.phones.phone import NOISES
from fstcompile.runtime.arcs import Arcs

#: How many disambiguation symbols a table of our own has. CMUdict needs half as many.
USUAL_MARKS = 32
MAX_SYMBOLS = 30_000
#: A word's first, inner, last and only phone.
_BEGIN, _INNER, _END, _SINGLE = _PLACES = ("_B", "_I", "_E", "_S")
_LINE = re.compile(r"(\S+)\s+([0-9]{1,9})")


@dataclass(frozen=True)
class PhoneTable:
    labels: dict[str, int]
    source: str = ""

    @staticmethod
    def of(symbols: Sequence[str]) -> "PhoneTable":
        """With the silences and disambiguation symbols that Kaldi's recipes have."""
        added = *map(str.upper, NOISES), *(f"#{number}" for number in range(USUAL_MARKS))
        return PhoneTable({symbol: number for number, symbol in enumerate(dict.fromkeys([*symbols, *added]))})

    @staticmethod
    def read(path: PathLike) -> "PhoneTable":
        labels: dict[str, int] = {}
        numbers: set[int] = set()
        for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
            found, place = _LINE.fullmatch(line), Place(label(path), number)
            if line and not found:
                raise FstcError(
                    f"a symbol table has a symbol and its number on each line, not {shortened(line)!r}", place
                )
            if found and (found[1] in labels or int(found[2]) in numbers):
                raise FstcError(f"the symbol or the number of {shortened(line)!r} is in the table already", place)
            if len(labels) > MAX_SYMBOLS:
                raise FstcError(f"the table has more than the limit of {MAX_SYMBOLS:,} symbols", place)
            if found:
                labels[found[1]] = int(found[2])
                numbers.add(int(found[2]))
        table = PhoneTable(labels, label(path))
        if 0 not in numbers:
            raise FstcError("the symbol table has no line for the empty label, such as <eps> 0", Place(table.source))
        if not table.names:
            raise FstcError("the symbol table has no phones", Place(table.source))
        return table

    @cached_property
    def marks(self) -> list[str]:
        """The disambiguation symbols."""
        return [symbol for symbol, own in self.labels.items() if own and symbol[0] == "#" and symbol != WORD_BOUNDARY]

    @cached_property
    def has_places(self) -> bool:
        return any(all(s[:-2] + place in self.labels for place in _PLACES) for s in self.labels if s.endswith(_BEGIN))

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """Each phone or silence, with its symbols."""
        names: dict[str, list[str]] = {}
        for symbol in (symbol for symbol, own in self.labels.items() if own and symbol[0] != "#"):
            names.setdefault(symbol[:-2] if self.has_places and symbol.endswith(_PLACES) else symbol, []).append(symbol)
        return names

    def may_be_silence(self, name: str) -> bool:
        """Where places are marked, Kaldi gives only a silence a symbol with no mark."""
        return name in self.labels

    def as_lexicon(self) -> Lexicon:
        """An entry for each name, from which a phone set is worked out. One that may be a noise is in brackets."""
        entries = ((f"<{name}>" if self.may_be_silence(name) else name, [name]) for name in self.names)
        return Lexicon.of(entries, self.source)

    def silences(self, phones: Collection[str]) -> list[str]:
        """The names that are none of those phones."""
        others = [name for name in self.names if name not in phones]
        wrong = [name for name in others if not self.may_be_silence(name)]
        if wrong or len(others) == len(self.names) or (self.source and len(others) > max(8, len(self.names) // 2)):
            cause = f"the phone set lacks {shortened(', '.join(wrong or others))}; name the model's with --inventory"
            raise FstcError(cause, Place(self.source))
        return others

    def symbol_table(self) -> pynini.SymbolTable:
        table = pynini.SymbolTable("phones")
        for symbol, number in self.labels.items():
            table.add_symbol(symbol, number)
        return table

    def transducer(self, arcs: Arcs, symbols: Sequence[str], silences: Collection[str]) -> pynini.Fst:
        """An accent over `symbols`, as one over this table that also passes its silences and disambiguation symbols."""
        own = {name: at for at, name in enumerate(symbols) if name in self.names and name not in silences}
        boundary = symbols.index(WORD_BOUNDARY)
        reader = self._places(own, boundary, reading=True) if self.has_places else self._plain(own, boundary)
        arcs = composed([reader._replace(ilabel=reader.olabel, olabel=reader.ilabel), arcs])
        if lacking := sorted(symbols[at] for at in set(np.unique(arcs.olabel).tolist()) - {0, boundary, *own.values()}):
            cause = f"the table lacks {shortened(', '.join(lacking))}, which the accent writes in that phone set"
            raise FstcError(f"{cause}; without --inventory, only the table's phones are written", Place(self.source))
        if self.has_places:
            arcs = composed([arcs, self._places(own, boundary, reading=False)])
        else:
            labels = np.array([self.labels.get(name, 0) for name in symbols], np.int32)
            arcs = arcs._replace(olabel=labels[arcs.olabel])
        arcs = _with_pauses(arcs, [self.labels[symbol] for name in silences for symbol in self.names[name]])
        return _passing(arcs, [self.labels[symbol] for symbol in self.marks]).fst().arcsort("ilabel")

    def _plain(self, own: dict[str, int], boundary: int) -> Arcs:
        """From phones, and the boundary between words if the table has it, to the table's labels."""
        builder = Builder(1)
        for name, at in (own | {WORD_BOUNDARY: boundary}).items():
            if name in self.labels:
                builder.path(0, [at], [self.labels[name]], 0)
        return builder.arcs()

    def _places(self, own: dict[str, int], boundary: int, *, reading: bool) -> Arcs:
        """`k æ t # ə` -> `k_B æ_I t_E ə_S`. For `reading` it is inverted, so it must allow no empty word."""
        start, inside, after, between = range(4)
        builder = Builder(4, [start, after] if reading else [start, after, between])
        steps = [(state, _BEGIN, inside) for state in (start, between)] + [(inside, _INNER, inside)]
        steps += [(state, _SINGLE, after) for state in (start, between)] + [(inside, _END, after)]
        for name, at in own.items():
            for source, place, target in steps:
                if name + place in self.labels:
                    builder.path(source, [at], [self.labels[name + place]], target)
        for source in [after] if reading else [start, after, between]:
            builder.path(source, [boundary], [0], between)
        return builder.arcs()


def _joined(first: Arcs, *others: Arcs) -> Arcs:
    """The states of the first, with the arcs of all."""
    arcs = Arcs(first.start, first.finals, *map(np.concatenate, zip(*(a[2:] for a in (first, *others)), strict=True)))
    return arcs.take(np.argsort(arcs.source, kind="stable"))


def _each(labels: Sequence[int], sources: np.ndarray, weights: np.ndarray, targets: np.ndarray) -> Arcs:
    """From each source to its target, an arc that keeps each label."""
    kept = np.tile(np.array(labels, np.int32), len(sources))
    sources, weights, targets = (np.repeat(column, len(labels)) for column in (sources, weights, targets))
    return Arcs(0, np.zeros(0), sources, kept, kept, weights, targets)


def _with_pauses(arcs: Arcs, silences: Sequence[int]) -> Arcs:
    """A silence ends a phrase, and a new one starts after it."""
    ends = np.flatnonzero(np.isfinite(arcs.finals))
    return _joined(arcs, _each(silences, ends, arcs.finals[ends], np.full_like(ends, arcs.start)))


def _passing(arcs: Arcs, marks: Sequence[int]) -> Arcs:
    """Keeps each of the marks wherever it stands, unseen by the rules.

    Phones that are inserted at the same place come before it, so that a path is not doubled. It therefore leads from a
    state that can insert to a copy that cannot.
    """
    count, reading = len(arcs.finals), arcs.take(arcs.ilabel > 0)
    counts = np.bincount(reading.source, minlength=count)
    resting = np.flatnonzero((counts > 0) | np.isfinite(arcs.finals))
    inserting = np.intersect1d(resting, arcs.source[arcs.ilabel == 0]) if marks else resting[:0]
    copies, after = count + np.arange(len(inserting)), np.arange(count + len(inserting))
    after[inserting] = copies
    places, offsets = gathered(offsets_of(counts), inserting)
    copied = reading.take(places)._replace(source=count + owners_of(offsets))
    sources = np.concatenate([resting, copies])
    arcs = arcs._replace(finals=np.concatenate([arcs.finals, arcs.finals[inserting]]))
    return _joined(arcs, copied, _each(marks, sources, np.zeros(len(sources)), after[sources]))
