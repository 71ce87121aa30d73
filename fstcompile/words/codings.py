"""Derives a keyword lexicon from the lexicons of two accents, by running both backwards and intersecting.

An accent's transducer, inverted, gives every coding that it turns into a word's form. A coding fits if both accents
give it. Several may fit, as two accents that merge fern and fur say nothing about which a word has. The one taken is
the likeliest by a bigram model of the grammar's own lexicon.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.compiled import Accent
from fstcompile.compiler.compose import optimised
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.lexicons import load_lexicon
from fstcompile.errors import FstcError, Place
from fstcompile.grouping import by_key
from fstcompile.io.files import PathLike
from fstcompile.io.progress import progress
from fstcompile.kernels import on_threads, spans
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.phones.forms import Forms
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import COST_UNIT, Machine
from fstcompile.words.common_input import common_inputs

#: Added to the count of every pair of symbols, so that a coding which the grammar's lexicon lacks is still possible.
_UNSEEN_COUNT = 0.1
_PAIRS_AT_ONCE = 4096


class Misfit(NamedTuple):
    word: str
    a: str
    b: str
    reason: str


@dataclass(frozen=True, repr=False)
class Codings:
    lexicon: Lexicon
    """The words that fit, with a coding for each pair of their forms that does."""
    misfits: list[Misfit]
    """The other words that both lexicons have, with their first forms."""
    unshared: tuple[int, int]
    """How many words only the first lexicon has, and only the second."""

    def __repr__(self) -> str:
        return f"<Codings: {self.summary()}>"

    @property
    def coded(self) -> int:
        return len(set(self.lexicon.words))

    def summary(self) -> str:
        shared = self.coded + len(self.misfits)
        return (
            f"coded {self.coded:,} of {shared:,} shared words ({self.coded / shared:.1%}); "
            f"only in the first lexicon: {self.unshared[0]:,}, only in the second: {self.unshared[1]:,}"
        )


class _Side(NamedTuple):
    """One accent and its lexicon. The forms have the labels that `machine` writes."""

    accent: str
    lexicon: Lexicon
    forms: Forms
    machine: Machine
    unwritten: dict[int, str]
    """For each entry with a phone that the accent never writes, that phone."""


def derive_codings(
    grammar: PathLike | Grammar,
    a: Accent,
    lexicon_a: PathLike | Lexicon,
    b: Accent,
    lexicon_b: PathLike | Lexicon,
    *,
    notation: str = "ipa",
) -> Codings:
    """Work out keyword codings from the lexicons of two accents.

    For each word of both lexicons, the input from which accent `a` gives the one form and `b` the other.

    Dictionaries disagree on stress, so it is taken from the first that marks it. Word exceptions play no part.
    """
    loaded = load(grammar)
    if loaded.manifest.letters_only:
        raise FstcError(f"{loaded.name} reads letters, so it has no codings to derive")
    accents = loaded.accent(a), loaded.accent(b)
    lexicons = [
        load_lexicon(source, inventory=loaded.inventory, notation=notation) for source in (lexicon_a, lexicon_b)
    ]
    for lexicon in lexicons:
        loaded = loaded.admit(lexicon.forms)[0]
    marked = [any(split_stress(symbol)[0] for symbol in own.forms.used_symbols().values()) for own in lexicons]
    costs = _bigram_costs(loaded, stressed=any(marked))
    stressed = marked[0], marked[1] and not marked[0]
    first, second = (_side(loaded, *own, costs) for own in zip(accents, lexicons, stressed, strict=True))
    entries = [by_key((folded(word), entry) for entry, word in enumerate(own.words)) for own in lexicons]
    shared = {word: (own, entries[1][word]) for word, own in entries[0].items() if word in entries[1]}
    if not shared:
        raise FstcError(f"no word is also in {first.lexicon.source}", Place(second.lexicon.source))
    pairs = np.array([pair for own in shared.values() for pair in product(*own)])
    found = _common(first, second, pairs, costs)
    fitting = np.flatnonzero(np.diff(found.offsets))
    words = [first.lexicon.words[entry] for entry in pairs[fitting, 0].tolist()]
    lexicon = Lexicon.of(dict.fromkeys(zip(words, found.take(fitting), strict=True)), "the derived lexicon")
    done = set(map(folded, words))
    left = np.array([(x[0], y[0]) for word, (x, y) in shared.items() if word not in done], np.int64).reshape(-1, 2)
    misfits = list(_misfits(first, second, left, costs))
    return Codings(lexicon, misfits, (len(entries[0]) - len(shared), len(entries[1]) - len(shared)))


def _bigram_costs(grammar: Grammar, *, stressed: bool) -> np.ndarray:
    """The cost of each input label after each other, with 0 for the word's edge. A label that cannot stand is -1."""
    size = grammar.manifest.inputs
    symbols = grammar.manifest.symbols[:size]
    usable = np.array([s == "#" or (is_phone(s) and (stressed or not split_stress(s)[0])) for s in symbols])
    counts = np.full((size, size), _UNSEEN_COUNT)
    if grammar.manifest.lexicon:
        forms = grammar.lexicon().forms
        names = forms.symbols if stressed else [split_stress(symbol)[1] for symbol in forms.symbols]
        table = grammar.inputs.table(names).clip(0)
        forms = forms.relabelled(symbols, table * usable[table])
        chain = np.append(np.insert(forms.labels, forms.offsets[:-1], 0), 0)
        counts += np.bincount(chain[:-1] * size + chain[1:], minlength=size * size).reshape(size, size)
    usable[0] = True
    costs = -np.log(counts / counts.sum(axis=1, keepdims=True))
    return np.where(usable, np.rint(costs * COST_UNIT) + 1, -1).astype(np.int64)


def _side(grammar: Grammar, accent: str, lexicon: Lexicon, stressed: bool, costs: np.ndarray) -> _Side:
    labels = grammar.inputs.labels

    def label(symbol: str) -> int:
        """Boundaries within a word are not compared. -1 is for a phone that the grammar does not know."""
        name = symbol if stressed else split_stress(symbol)[1]
        return labels.get(name, labels.get(symbol, -1)) if is_phone(symbol) or symbol == "#" else 0

    arcs = Arcs.of(grammar.fst(accent))
    arcs = arcs.take(np.isin(arcs.ilabel, np.flatnonzero(costs[0] >= 0)))
    written = np.array([0, *map(label, grammar.manifest.symbols[1:])])[arcs.olabel]
    plain = arcs._replace(olabel=written, weight=0 * arcs.weight, finals=np.where(np.isinf(arcs.finals), np.inf, 0))
    machine = Machine.of([Arcs.of(optimised(pynini.connect(plain.fst())))], [False])
    table = np.array([0, *map(label, lexicon.forms.symbols[1:])])
    forms = lexicon.forms
    strange = np.flatnonzero(~np.isin(table, [0, *np.unique(written)])[forms.labels])[::-1]
    unwritten = dict(
        zip(forms.owners(strange).tolist(), (forms.symbols[at] for at in forms.labels[strange]), strict=True)
    )
    return _Side(accent, lexicon, forms.relabelled(grammar.manifest.symbols, table), machine, unwritten)


def _common(first: _Side, second: _Side, pairs: np.ndarray, costs: np.ndarray) -> Forms:
    """The best coding for each pair of entries, or an empty form."""

    def run(span: tuple[int, int]) -> Forms:
        a, b = pairs[span[0] : span[1]].T
        return common_inputs(first.machine, first.forms.take(a), second.machine, second.forms.take(b), costs)

    jobs = spans(len(pairs), _PAIRS_AT_ONCE)
    return Forms.concatenate(
        [forms for _, forms in zip(progress(jobs, "deriving"), on_threads(run, jobs), strict=True)]
    )


def _misfits(first: _Side, second: _Side, pairs: np.ndarray, costs: np.ndarray) -> Iterator[Misfit]:
    if not len(pairs):
        return
    sides = first, second
    alone = [np.diff(_common(side, side, pairs[:, [at, at]], costs).offsets) for at, side in enumerate(sides)]
    for row, pair in enumerate(pairs.tolist()):
        reasons = [
            f"{side.accent} never writes {side.unwritten[entry]}"
            if entry in side.unwritten
            else f"no coding gives this form in {side.accent}"
            for side, entry, lengths in zip(sides, pair, alone, strict=True)
            if not lengths[row]
        ]
        a, b = (" ".join(side.lexicon.forms[entry]) for side, entry in zip(sides, pair, strict=True))
        yield Misfit(first.lexicon.words[pair[0]], a, b, "; ".join(reasons) or "no coding gives both forms")
