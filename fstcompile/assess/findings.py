"""Judges each word by the best path through native variation, an accent's rules, and then free edits.

The path is found twice. Without the accent's rules, its edits show which phones are wrong. With them, the edits that
are left show which of those no rule explains. Both searches compare broad segments, so narrow detail costs nothing.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fstcompile.assess.broad import respelled
from fstcompile.assess.expected import Expected
from fstcompile.assess.explanations import Cause, Explanations
from fstcompile.assess.lattice_search import Form, Paths, applies, cheapest_paths, edit_costs
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.phones.keys import numbered
from fstcompile.phones.metric import GAP, Metric
from fstcompile.runtime.comparer import Comparer

VERDICTS = CORRECT, ACCENT, LEXICAL, BOTH = "correct", "accent", "lexical", "both"

#: The order in which explanations are preferred. The metric only decides between equally many edits.
_LATER_FORM, _ACCENT, _MISREADING, _EDIT = 1e-4, 0.2, 0.7, 1.0
_METRIC_SHARE = 0.05

#: The rule's stand-in where an accent lists a word's form.
LISTED = "words"


class Column(NamedTuple):
    """A canonical phone and what was heard in its place. Either may be `-`."""

    canonical: str
    heard: str
    wrong: bool
    unexplained: bool

    def __str__(self) -> str:
        return f"{self.canonical} → {self.heard}".replace(GAP, "∅")


class Finding(NamedTuple):
    columns: tuple[Column, ...]
    rules: dict[str, str]
    """The rules that applied, each with its note."""
    verdict: str

    @property
    def edits(self) -> list[str]:
        return [str(column) for column in self.columns if column.unexplained]


class _Path(NamedTuple):
    form: int
    rules: list[int]
    edits: set[int]
    """Where its edits are: `2k + 1` is the heard phone `k`, and `2k` is the gap before it."""


def findings(expected: Expected, accents: Sequence[str], native: PathLike | None, metric: Metric) -> list[Finding]:
    """One for each observation."""
    expected.check_lengths()
    rules, broad = Explanations(expected.grammar, accents, native), expected.broadener
    words, word_of = numbered(_starts(expected, accents, rules.native_forms))
    said = broad.forms(expected.observations.observed, whole=True)
    cases, codes = numbered(zip(word_of.tolist(), said, strict=True))
    # Every word's listed forms are given the same events, which come after those of any word's correct forms.
    width = max(count for _, count in words)
    padded = [
        (*forms[:count], *forms[:1] * (width - count), *forms[count:]) if forms[count:] else forms
        for forms, count in words
    ]
    lattices, labels = rules.lattices(padded, broad)
    phones, numbers = Forms.pack([phones for _, phones in cases]), np.array([word for word, _ in cases])
    heard = respelled(phones, broad.segments)
    same = np.array(labels)[:, None] == np.array(heard.symbols)
    edits = np.where(
        same, 0, _EDIT + _METRIC_SHARE * edit_costs(labels, heard.symbols, metric, broad.inventory) / metric.ceiling
    )
    costs = np.concatenate([np.zeros(rules.first_form), _LATER_FORM * np.arange(max(map(len, padded)))])
    sizes = {symbol: len(broad.segments(symbol)) for symbol in phones.symbols[1:]}
    places = [[k for k, phone in enumerate(form) for _ in range(sizes[phone])] for form in phones]

    def search(accent: float, misreading: float) -> list[_Path]:
        for at, cause in rules.causes.items():
            costs[applies(at)] = misreading if cause.misreads else accent
        costs[rules.first_form + width :] = accent
        return list(_read(cheapest_paths(lattices, numbers, heard, costs, edits), same, places, rules.first_form))

    natively, fully = search(np.inf, np.inf), search(_ACCENT, _MISREADING)
    targets = Forms.pack([padded[word][path.form] for word, path in zip(numbers.tolist(), natively, strict=True)])
    aligned = Comparer(broad.forms(targets, whole=True), phones, metric, inventory=broad.inventory).alignments()
    found = []
    for (tops, bottoms), plain, full in zip(aligned, natively, fully, strict=True):
        applied = [rules.causes[rule] for rule in sorted(full.rules)]
        found.append(_finding(tops, bottoms, plain.edits, full.edits, applied, listed=full.form >= width))
    return [found[code] for code in codes.tolist()]


def _starts(expected: Expected, accents: Sequence[str], native: Lexicon) -> Iterator[tuple[tuple[Form, ...], int]]:
    """For each observation, its correct forms and then those that accents list; and how many are correct."""
    listing = [expected.inputs(accent) for accent in accents if expected.grammar.manifest.exceptions(accent)]
    known: dict[tuple[str, tuple[Form, ...]], tuple[tuple[Form, ...], int]] = {}
    for row, key in enumerate(zip(expected.observations.words, expected.inputs(None), strict=True)):
        if key not in known:
            word, forms = key
            correct = dict.fromkeys([*forms, *(native.forms[entry] for entry in native.find(word))])
            known[key] = tuple(correct | dict.fromkeys(form for own in listing for form in own[row])), len(correct)
        yield known[key]


def _read(paths: Paths, same: np.ndarray, places: list[list[int]], first_form: int) -> Iterator[_Path]:
    """`places` gives the heard phone that each heard segment is part of."""
    steps = list(
        zip(paths.events.tolist(), paths.heard.tolist(), same[paths.labels, paths.heard].tolist(), strict=True)
    )
    for (start, stop), phones in zip(pairwise(paths.offsets.tolist()), places, strict=True):
        form, rules, edits, at = 0, [], set(), 0
        for event, heard, matches in steps[start:stop]:
            if event >= first_form:
                form = event - first_form
            elif event:
                rules.append((event - applies(0)) // 2)
            elif not matches:
                edits.add(2 * phones[at] + 1 if heard else 2 * (phones[at - 1] + 1) if at else 0)
            at += bool(heard)
        yield _Path(form, rules, edits)


def _finding(
    tops: Form, bottoms: Form, errors: set[int], left: set[int], applied: list[Cause], *, listed: bool
) -> Finding:
    unexplained = _columns_at(tops, bottoms, left) if errors else set()
    wrong = _columns_at(tops, bottoms, errors) | unexplained
    if wrong == unexplained:  # the rules at most came nearer, and explain nothing
        applied, listed = [], False
    rules = {cause.rule: cause.note for cause in applied}
    accent = listed or not all(cause.misreads for cause in applied)
    lexical = bool(unexplained) or any(cause.misreads for cause in applied)
    columns: list[Column] = []
    for at, (top, bottom) in enumerate(zip(tops, bottoms, strict=True)):
        if top == GAP and at not in wrong and at - 1 in wrong:  # one phone heard as two, such as ɝ as ɛɹ
            columns[-1] = columns[-1]._replace(heard=columns[-1].heard.strip(GAP) + bottom)
        else:
            columns.append(Column(top, bottom, at in wrong, at in unexplained))
    return Finding(
        tuple(columns),
        {LISTED: "The word has a form of its own in this accent."} | rules if listed else rules,
        VERDICTS[accent + 2 * lexical],
    )


def _columns_at(tops: Form, bottoms: Form, edits: set[int]) -> set[int]:
    """For each of a path's edits, the nearest column of the canonical alignment whose phones differ."""
    if not edits:
        return set()
    differing, heard = {}, 0
    for column, (top, bottom) in enumerate(zip(tops, bottoms, strict=True)):
        if top != bottom:
            differing[column] = 2 * heard + (bottom != GAP)
        heard += bottom != GAP
    nearest = {min(differing.values(), key=lambda place: abs(place - edit)) for edit in edits if differing}
    return {column for column, place in differing.items() if place in nearest}
