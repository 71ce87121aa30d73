"""The rules and the words in which two accents differ."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fstcompile.compiler.compiled import Accent
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Guess
from fstcompile.inspection.tree import setting_of
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.keys import keys_of


class RuleDifference(NamedTuple):
    rule: str
    a: str
    b: str
    origin_a: str
    origin_b: str
    note: str


class WordDifference(NamedTuple):
    word: str
    a: str
    b: str


def differing_rules(grammar: PathLike | Grammar, a: Accent, b: Accent) -> list[RuleDifference]:
    """List the rules that two accents set differently.

    They are in order, each with the accent that its settings come from.
    """
    loaded = load(grammar)
    names, definition = (loaded.accent(a), loaded.accent(b)), loaded.compiler.definition
    differences = []
    for rule in definition.rules.values():
        first, second = (setting_of(definition, name, rule.name) for name in names)
        if first.setting != second.setting:
            row = RuleDifference(rule.name, first.setting, second.setting, first.origin, second.origin, rule.note)
            differences.append(row)
    return differences


def differing_words(
    grammar: PathLike | Grammar,
    a: Accent,
    b: Accent,
    words: Sequence[str] | None = None,
    *,
    lexicon: PathLike | Lexicon | None = None,
    notation: str = "ipa",
    guess: Guess = True,
) -> Iterator[WordDifference]:
    """List the words that two accents say differently.

    The best forms of `words`, or of the whole lexicon, are compared. They may differ by rule or by exception.
    """
    loaded = load(grammar)
    names = [loaded.accent(a), loaded.accent(b)]
    expansion = loaded.expand(words, lexicon, names, notation=notation, guess=guess).by_word()

    def differences() -> Iterator[WordDifference]:
        for batch, variants in expansion.batches():
            first, second = variants[: len(batch)].best(), variants[len(batch) * (names[0] != names[1]) :].best()
            rows = np.flatnonzero(keys_of(first) != keys_of(second))
            spelled = [batch.names[row] for row in rows.tolist()]
            found = zip(spelled, first.take(rows).texts(), second.take(rows).texts(), strict=True)
            yield from map(WordDifference._make, dict.fromkeys(found))

    return differences()  # not itself a generator, so that a mistake is reported before anything is written
