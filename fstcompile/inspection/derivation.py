"""Which rule changed what, at what cost, on the way to each variant."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.cascade import Compiler, Step
from fstcompile.compiler.compiled import Accents, Compiled
from fstcompile.compiler.compose import Stage, machine_of
from fstcompile.engine.batch import Batch
from fstcompile.engine.expansion import Expansion
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Guess
from fstcompile.errors import FstcError, Problems
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.phone import STRESS_BREAK
from fstcompile.phones.transcription import alternatives
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import Machine
from fstcompile.runtime.search import search

Symbols = tuple[str, ...]


class Change(NamedTuple):
    """What one rule did. Where `before` and `after` are the same, it did nothing, though passing may have a cost."""

    rule: str
    before: Symbols
    after: Symbols
    cost: float


class Derivation(NamedTuple):
    word: str
    accent: str
    given: Symbols
    changes: list[Change]
    """One for each pass of each rule that is on, in order. They end early at a constraint that forbids every form."""
    phones: str
    cost: float
    by_letters: bool
    compiler: Compiler
    """Whose rules these are: the grammar's, or its letter-to-sound grammar's."""
    syllabifier: Machine | None = None
    """What marks the syllables of its forms, if they are to be shown."""


def shown(symbols: Sequence[str]) -> str:
    """A form with each spelling joined to its phone: `l ʌ<o> n`."""
    return " ".join(symbols).replace(" <", "<")


def bare(symbols: Sequence[str]) -> str:
    """A form without its spellings, and without the boundaries that its stress marks gave."""
    return " ".join(symbol for symbol in symbols if symbol != STRESS_BREAK and not symbol.endswith(">"))


def acceptor(labels: Sequence[int]) -> pynini.Fst:
    states, own = np.arange(len(labels)), np.array(labels, np.int32)
    return Arcs(0, np.r_[np.full(len(labels), np.inf), 0], states, own, own, 0 * states, states + 1).fst()


def explain(
    grammar: PathLike | Grammar,
    words: Sequence[str] | str = (),
    accents: Accents = None,
    n: int = 1,
    *,
    phones: Sequence[str] | str = (),
    lexicon: PathLike | Lexicon | None = None,
    notation: str = "ipa",
    guess: Guess = True,
) -> list[Derivation]:
    """Show how the rules made each variant.

    It takes `words`, and forms given as `phones`. A text with pauses has one for each phrase.
    """
    loaded = load(grammar)
    names = loaded.chosen(accents)
    words, phones = ([texts] if isinstance(texts, str) else texts for texts in (words, phones))
    steps = cache(lambda compiler, accent: list(compiler.steps(accent)))
    machine = cache(lambda owner, accent, letters: owner.source.machine(accent, letters=letters))
    derivations = []
    for word, accent, owner, forms, by_letters in _inputs(loaded, words, phones, lexicon, names, notation, guess):
        borrowed = by_letters and not owner.manifest.letters_only
        compiler = owner.yaml.letters_compiler(accent) if borrowed else owner.compiler
        cascade = steps(compiler, next(iter(compiler.definition.accents)) if borrowed else accent)
        marks = owner.syllabifier if owner.shows_syllables and not borrowed else None
        found = search(machine(owner, accent, by_letters), forms, n)[0]
        for variant in found:
            changes = _changes(compiler, cascade, forms[0], tuple(variant.phones.split()))
            derivations.append(Derivation(word, accent, forms[0], changes, *variant, by_letters, compiler, marks))
        if not found:
            changes = _up_to_constraint(compiler, cascade, forms)
            derivations.append(Derivation(word, accent, forms[0], changes, "", math.inf, by_letters, compiler, marks))
    return derivations


def _up_to_constraint(compiler: Compiler, steps: list[Step], given: Forms) -> list[Change]:
    """The way of the cheapest form that reaches the last constraint to leave none, and that constraint's change."""
    result = given[0]
    for at, (setting, _, _) in enumerate(steps):
        if setting.version and setting.version.cost == math.inf:
            reaching = search(machine_of([Stage(step.fst, False) for step in steps[:at]]), given) if at else None
            result = reaching.forms[0] if reaching else result
            if not search(machine_of([Stage(step.fst, False) for step in steps[: at + 1]]), given)[0]:
                earlier = _changes(compiler, steps[:at], given[0], result) if at else []
                return [*earlier, Change(setting.version.rule, result, (), math.inf)]
    return []


def _inputs(
    grammar: Grammar,
    words: Sequence[str],
    phones: Sequence[str],
    lexicon: PathLike | Lexicon | None,
    accents: list[str],
    notation: str,
    guess: Guess,
) -> Iterator[tuple[str, str, Compiled, Forms, bool]]:
    """Each word or phrase in each accent, with the grammar that takes it, its input, and whether that is letters."""
    if words:
        request = grammar.look_up(words, lexicon, notation, accents=accents, guess=guess)
        expansion, errors = Expansion.of(grammar, request, accents, constrained=False)
        Problems().add(*errors.values())
        for row, name in enumerate(expansion.request.names):
            batch = Batch(expansion.grammar.inputs, expansion.request.span(row, row + 1))
            for accent in accents:
                phrases = batch.phrases(accent)[0].request
                for at in range(len(phrases)):
                    ((_, forms, by_letters),) = Batch(batch.inputs, phrases.span(at, at + 1)).starts(accent)
                    yield phrases.names[at] if len(phrases) > 1 else name, accent, expansion.grammar, forms, by_letters
    for text in (form for typed in phones for form in alternatives(typed)):
        owner, forms, refused = grammar.admit(Forms.pack([grammar.inventory.split(text, notation)]))
        Problems().add(*refused.values())
        for accent in accents:
            yield text, accent, owner, owner.inputs.relabelled(forms), False


def _changes(compiler: Compiler, steps: list[Step], given: Symbols, result: Symbols) -> list[Change]:
    """The cheapest way from one form to another: lattices forwards, and then one form at a time backwards."""
    labels, symbols = compiler.alphabet.labels, compiler.alphabet.symbols
    lattices = [acceptor([labels[symbol] for symbol in given])]
    for step in steps[:-1]:
        lattices.append(pynini.compose(lattices[-1], step.fst).project("output").rmepsilon())
    changes = []
    after = [labels[symbol] for symbol in result]
    for step, lattice in zip(steps[::-1], lattices[::-1], strict=True):
        leading_here = pynini.compose(step.fst, acceptor(after)).arcsort("ilabel")
        path = pynini.shortestpath(pynini.compose(lattice, leading_here)).paths()
        if path.done():
            raise FstcError(f"no derivation gives {shown(result)!r}; load the grammar again")
        before = [label for label in path.ilabels() if label]
        if step.setting.version:
            cost = float(pynini.shortestpath(pynini.compose(acceptor(before), leading_here)).paths().weight())
            forms = (tuple(symbols[label] for label in form) for form in (before, after))
            changes.append(Change(step.setting.version.rule, next(forms), next(forms), cost))
        after = before
    return changes[::-1]


COLUMNS = ("word", "accent", "rule", "phones", "cost", "note")


def derivation_rows(derivations: Iterable[Derivation]) -> Iterator[tuple[str, str, str, str, float, str]]:
    """For each derivation: its input, the form after each rule that changed it or cost something, and the total."""
    for derivation in derivations:
        word, accent, compiler = derivation.word, derivation.accent, derivation.compiler
        note = f"read by the letters of {compiler.definition.name}" if derivation.by_letters else ""
        yield word, accent, "(input)", _text(derivation, derivation.given), 0.0, note
        for rule, before, after, cost in derivation.changes:
            own = compiler.definition.rules[rule]
            if cost == math.inf:
                yield word, accent, rule, _text(derivation, before), cost, f"forbidden. {own.note}".strip(" .")
            elif before != after or cost:
                note = own.note if before != after or any(v.cost for v in own.versions.values()) else "passed"
                yield word, accent, rule, _text(derivation, after), cost, " ".join(note.split())
        yield word, accent, "(result)", _text(derivation, derivation.phones.split()), derivation.cost, ""


def _text(derivation: Derivation, form: Sequence[str]) -> str:
    if derivation.syllabifier is None:
        return shown(form)
    alphabet = derivation.compiler.alphabet
    labels = np.array([alphabet.labels[symbol] for symbol in form], np.int32)
    return shown(search(derivation.syllabifier, Forms(alphabet.symbols, labels, np.array([0, len(labels)]))).forms[0])
