"""One word's variants, each with the rules that made it."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from fstcompile.comparison.marks import Mark, mark_changes
from fstcompile.compiler.compiled import Accent
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError
from fstcompile.inspection.derivation import Derivation, Symbols, bare, explain
from fstcompile.inspection.word_list import is_phones
from fstcompile.io.files import PathLike
from fstcompile.lexicon.requests import Request


class Turn(NamedTuple):
    """One rule that changed the word, and the form that it left."""

    rule: str
    note: str
    marks: list[Mark]


class Story(NamedTuple):
    phones: str
    """Empty if a constraint, which is then the last of the turns, forbids every form."""
    cost: float
    likelihood: float
    """As a share of the best variant's."""
    given: str
    turns: list[Turn]
    in_text: bool
    """Whether this is the word as it is said among its neighbours. Its cost is then that of the whole phrase."""
    derivation: Derivation


def explain_word(
    grammar: PathLike | Grammar, text: str, accent: Accent = None, n: int = 5, *, at: int | None = None
) -> list[Story]:
    """Explain the `n` best variants of one line of a word list.

    With `at`, it is only the word of that number, counted from 0.

    Each has the `turns` that rules gave it. A word of a longer text comes first as it is said there, and then alone.
    """
    loaded = load(grammar)
    name = loaded.accent(accent)
    if is_phones(loaded, text):
        return _alone(loaded, explain(loaded, (), name, n, phones=text), n)
    request = loaded.look_up([text], None, accents=[name])
    if at is None or request.usage is None or request.bounds[1] < 2:
        return _alone(loaded, explain(loaded, text, name, n), n)
    if not 0 <= at < request.bounds[1]:
        raise FstcError(f"the text has no word number {at}")
    alone = explain(loaded, request.usage["word"][at], name, n)
    return [*_in_text(loaded, request, explain(loaded, text, name), at), *_alone(loaded, alone, n)]


def _alone(grammar: Grammar, derivations: list[Derivation], n: int) -> list[Story]:
    """The first pronunciation's best form stays first, as that is the one which a word list shows."""
    distinct: dict[str, Derivation] = {}
    for derivation in [derivations[0], *sorted(derivations, key=lambda own: own.cost)]:
        distinct.setdefault(derivation.phones, derivation)
    least = min(derivation.cost for derivation in derivations)
    stories = [_story(grammar, derivation, _forms(derivation)) for derivation in list(distinct.values())[:n]]
    return [story._replace(likelihood=math.exp(least - story.cost) if story.phones else 0.0) for story in stories]


def _in_text(grammar: Grammar, request: Request, phrases: list[Derivation], at: int) -> Iterator[Story]:
    """Nothing, if entries or rules add or remove boundaries between words, so that the word cannot be followed."""
    places = [(phrase, place) for phrase in phrases for place in range(phrase.given.count("#") + 1)]
    if len(places) == request.bounds[1]:
        phrase, place = places[at]
        forms = _forms(phrase)
        if len({form.count("#") for form in forms}) == 1:
            story = _story(grammar, phrase, [tuple(" ".join(form).split("#")[place].split()) for form in forms])
            yield story._replace(in_text=True)


def _forms(derivation: Derivation) -> list[Symbols]:
    return [derivation.given, *(change.after for change in derivation.changes), tuple(derivation.phones.split())]


def _story(grammar: Grammar, derivation: Derivation, forms: list[Symbols]) -> Story:
    """`forms` are the input, the form after each change, and the result."""
    texts, rules = list(map(bare, forms)), derivation.compiler.definition.rules
    steps = zip(derivation.changes, pairwise(texts), strict=False)
    changed = [(change.rule, old, new) for change, (old, new) in steps if old != new]
    if derivation.by_letters:  # letters cannot be aligned as phones are
        marks = [[Mark(symbol, symbol * (symbol in old.split())) for symbol in new.split()] for _, old, new in changed]
    else:
        marks = mark_changes([c[1] for c in changed], [c[2] for c in changed], inventory=grammar.inventory)
    turns = [
        Turn(rule, " ".join(rules[rule].note.split()), own) for (rule, *_), own in zip(changed, marks, strict=True)
    ]
    return Story(texts[-1], derivation.cost, 1.0, texts[0], turns, False, derivation)
