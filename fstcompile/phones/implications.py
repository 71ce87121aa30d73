"""What follows from a change of features, and which diacritic makes a change that no letter does.

The rows of `implications.tsv` are tried in order. A row applies if one of its changes is being made and the phone, as
changed so far, has all the signs under `on`. What it implies is a change like any other for the rows below it, but it
never overrides what was asked for, or what a row says that a term of the chart means.
`mark_choices.tsv` gives the diacritic for a change; the first row that fits wins.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from fstcompile.phones.chart import FEATURES, GROUPS, LETTERS, MARKS, TERMS, data_rows
from fstcompile.phones.phone import Phone

Signs = Mapping[str, bool]

MARKS_BY_NAME = {mark.name: mark for mark in MARKS.values()}
#: The chart's terms that are not features too.
_TERMS = frozenset(TERMS).difference(FEATURES)
_ANY = "any"


def _names(text: str) -> frozenset[str]:
    return frozenset(feature for name in text.split() for feature in GROUPS.get(name, (name,)))


def signs_in(text: str) -> dict[str, bool]:
    """`+nasal -backness` -> {nasal: True, front: False, back: False}."""
    return {name: change[0] == "+" for change in text.split() for name in sorted(_names(change[1:]))}


class _Implication(NamedTuple):
    changes: frozenset[tuple[str, bool]]
    on: Signs
    implies: Signs
    free: frozenset[str]
    free_if_listed: frozenset[str]


class Goal(NamedTuple):
    """The features that a changed phone should have, and those that it need not."""

    features: frozenset[str]
    free: frozenset[str]
    free_if_listed: frozenset[str]
    """Further ones, in which a phone of the inventory may differ."""


_IMPLICATIONS = [
    _Implication(
        frozenset((change[1:], change[0] == "+") for change in changes.split() if change != _ANY),
        signs_in(on),
        signs_in(implies),
        _names(free),
        _names(free_if_listed),
    )
    for changes, on, implies, free, free_if_listed, *_ in data_rows("implications.tsv")
]
_MARK_CHOICES = [
    (change[1:], change[0] == "+", signs_in(on), MARKS_BY_NAME[name].character)
    for change, on, name, *_ in data_rows("mark_choices.tsv")
]
#: The features that some diacritic can set.
MARKABLE = frozenset(name for name, *_ in _MARK_CHOICES)


def holds(signs: Signs, features: frozenset[str] | set[str]) -> bool:
    return all((name in features) == sign for name, sign in signs.items())


@cache
def _meaning(term: str) -> Signs:
    """The features of a term that all its letters have. Not every fricative is consonantal, for `h` is not."""
    letters = [features for terms, features in LETTERS.values() if term in terms]
    return {name: sign for name, sign in signs_in(TERMS[term]).items() if all((name in f) == sign for f in letters)}


def goal_of(phone: Phone, asked: Signs) -> Goal:
    """The phone's features with those that are asked for, and all that they imply."""
    before = phone.described
    terms = [name for name, sign in asked.items() if sign and name in _TERMS]
    fixed = {name: sign for term in terms for name, sign in _meaning(term).items()} | dict(asked)
    now, free, free_if_listed = set(before), set[str](), set[str]()
    made: set[tuple[str, bool]] = set()

    def change(signs: Iterable[tuple[str, bool]]) -> None:
        for name, sign in signs:
            made.discard((name, not sign))
            if (name in before) != sign:
                made.add((name, sign))
            if name not in _TERMS:  # under `on`, a term says what the phone was
                now.add(name) if sign else now.discard(name)

    change(fixed.items())
    for row in _IMPLICATIONS:
        if (not row.changes or not made.isdisjoint(row.changes)) and holds(row.on, now):
            change(item for item in row.implies.items() if item[0] not in fixed)
            if any((term, True) in row.changes for term in terms):
                fixed = {**row.implies, **fixed}
            free |= row.free
            free_if_listed |= row.free_if_listed
    return Goal(
        frozenset(now - _TERMS), frozenset(free - fixed.keys()), frozenset((free | free_if_listed) - fixed.keys())
    )


def marks_for(phone: Phone, signs: Signs) -> str:
    """The diacritics that give a phone those of the signs that it lacks, as far as any do."""
    now, marks = set(phone.described), ""
    for name, sign, on, mark in _MARK_CHOICES:
        if signs.get(name) == sign and (name in now) != sign and holds(on, now):
            marks += mark
            now ^= {name}
    return marks
