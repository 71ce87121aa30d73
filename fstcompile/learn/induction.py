"""Transformation-based learning: find the rule that mends most, apply it to the corpus, and repeat.

Each rule reads what the rules before it wrote, as in the compiled grammar. So a rule that comes too soon can destroy
what another needs: once `k -> ɡ` has applied, nothing tells which `ɡ` should have become `kʰ`. A rule's priority is
therefore its merit, lowered by what it gets wrong and by how much its kind of change tends to destroy.

A search for every change after every rule would take hours. Changes wait in a queue under their last known priority,
and are searched again only when they reach its head. When the best priority has fallen by some share, a new round
lists the changes afresh. When a round searches all of them and finds no rule, nothing is left to destroy, and
a change is no longer charged for turning one mistake into another. The next such round is the last.
"""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from fstcompile.learn.changes import NOTHING, Change, proposals
from fstcompile.learn.contexts import Condition, holding, rewrite_text, slots_at
from fstcompile.learn.corpus import Corpus, Text
from fstcompile.learn.search import Search

EXAMPLES = 2
_PLAIN_LENGTH = 6  # shorter words than this are often abbreviations

_ROUND_SHARE = 0.6
_ROUNDS_REMEMBERED = 4
#: A priority is the merit, times the accuracy to this power, times a share for the kind of change.
_ACCURACY_POWER = 10
_DELETION_SHARE, _SEVERAL_PHONES_SHARE = 0.01, 0.5
#: What a general rule pays for each phone after its first.
_PHONE_COST = 1.0
_UNSEARCHED = -1


class Transformation(NamedTuple):
    change: Change
    conditions: tuple[Condition, ...]

    def places(self, text: Text) -> np.ndarray:
        """Where the rule applies. Of two matches that overlap, the earlier does."""
        places = self.change.places(text)
        places = places[holding(text.sounds, self.conditions, slots_at(text, places, self.change.width))]
        kept = np.ones(len(places), bool)
        for at in np.flatnonzero(np.diff(places) < self.change.width).tolist():
            kept[at + 1] = not kept[at]
        return places[kept]

    def applied(self, text: Text) -> Text:
        places = self.places(text)
        return text.rewritten(places, self.change.width, self.change.outputs(text, places))[0]


class ScoredRule(NamedTuple):
    """A rule with the edits that it saved and caused, and some forms that it mended: index, before and after."""

    rule: Transformation
    rewrite: str
    mended: float
    broken: float
    examples: list[tuple[int, str, str]]

    @property
    def score(self) -> float:
        return self.mended - self.broken

    @property
    def accuracy(self) -> float:
        return self.mended / (self.mended + self.broken) if self.mended else 0.0


def try_rule(rule: Transformation, corpus: Corpus) -> tuple[ScoredRule, Corpus]:
    """Apply a rule, and count what it did once the forms are aligned again."""
    places, text = rule.places(corpus.text), corpus.text
    after = corpus.rewritten(places, rule.change.width, rule.change.outputs(text, places))
    gains = (corpus.errors - after.errors) * corpus.weights
    better = np.flatnonzero((gains > 0) & (np.minimum(np.diff(text.offsets), np.diff(after.text.offsets)) > 1))
    plainest = better[np.lexsort((np.diff(text.offsets)[better].clip(_PLAIN_LENGTH), after.errors[better]))[:EXAMPLES]]
    examples = [(index, text.form(index), after.text.form(index)) for index in plainest.tolist()]
    rewrite = rewrite_text(text.sounds, rule.change.target, rule.change.output, rule.conditions)
    return ScoredRule(rule, rewrite, float(gains[gains > 0].sum()), float(-gains[gains < 0].sum()), examples), after


def induce(corpus: Corpus, least: float, accuracy: float) -> Iterator[tuple[ScoredRule, Corpus]]:
    """Rules that each save at least `least` edits, with the corpus after each. So the errors fall until it ends."""
    search = Search(corpus.text.sounds, least, accuracy)
    known: dict[tuple[str, str], tuple[float, float]] = {}
    careful = True
    for number in count(1):
        support, thorough = proposals(corpus, least), not known
        queue = [(-_hope(c, most, known.get(c[:2])), c, _UNSEARCHED) for c, most in support.items()]
        heapq.heapify(queue)
        rules: dict[Change, Transformation] = {}
        learned, floor = 0, 0.0
        while queue and -queue[0][0] > floor:
            rank, change, searched = heapq.heappop(queue)
            if searched != learned:
                priority, rules[change] = _best_rule(corpus, search, change, careful)
                known[change[:2]] = priority, support[change]
                heapq.heappush(queue, (-priority, change, learned))
                continue
            step, after = try_rule(_named(rules[change], corpus.text), corpus)
            if search.enough(step.mended, step.broken):
                yield step, after
                corpus, learned, floor = after, learned + 1, floor or -rank * _ROUND_SHARE
                heapq.heappush(queue, (rank, change, _UNSEARCHED))
        if thorough and not learned:
            if not careful:
                return
            careful = False
        if not learned or number % _ROUNDS_REMEMBERED == 0:
            known.clear()


def _share(change: Change) -> float:
    if change.output == NOTHING:
        return _DELETION_SHARE
    return _SEVERAL_PHONES_SHARE if change.sources or change.width > 1 else 1


def _hope(change: Change, support: float, known: tuple[float, float] | None) -> float:
    """The priority that a change may have, from its last one and how far its support has moved since."""
    scale = _share(change) * max(change.width, 1)
    return scale * support if known is None else min(scale * support, known[0] + scale * abs(support - known[1]))


def _best_rule(corpus: Corpus, search: Search, change: Change, careful: bool) -> tuple[float, Transformation]:
    """The change in its best context, with its priority, which is 0 if no context is good enough."""
    text = corpus.text
    places = change.places(text)
    gains = change.gains(corpus, places, careful) * corpus.weights[text.owners[places]]
    slots, gains = slots_at(text, places[gains != 0], change.width), gains[gains != 0]
    found = search.best(slots, gains, bool(change.sources)) if gains[gains > 0].sum() >= search.least else None
    if not found:
        return 0.0, Transformation(change, ())
    held, merit = holding(text.sounds, found.conditions, slots), found.merit
    if change.sources:
        by_phone = np.bincount(slots[held, 0], gains[held])
        change = change._replace(sources=tuple(np.flatnonzero(by_phone > 0).tolist()))
        if len(change.sources) < 2:
            return 0.0, Transformation(change, ())
        held &= np.isin(slots[:, 0], change.sources)
        phones = len(set(map(text.sounds.bare, change.sources)))
        merit -= by_phone[by_phone < 0].sum() + _PHONE_COST * (phones - 1)
    accuracy = gains[held].clip(0).sum() / np.abs(gains[held]).sum()
    rule = Transformation(change, tuple(condition for condition in found.conditions if condition.slot))
    return max(merit, 0) * accuracy**_ACCURACY_POWER * _share(change), rule


def _named(rule: Transformation, text: Text) -> Transformation:
    """A general rule with a name for its target: a natural class if one does just the same here, or else a list."""
    sounds, change = text.sounds, rule.change
    if not change.sources:
        return rule
    wanted, present = change.table(sounds), np.bincount(text.labels, minlength=sounds.nowhere + 1) > 0
    chosen, others = np.isin(np.arange(len(present)), change.sources), present.copy()
    others[[label for written in wanted.values() for label in written]] = False
    for name in sounds.names(chosen, others):
        table = sounds.table(name, change.output)
        closed = all(label < sounds.nowhere for written in table.values() for label in written)
        if closed and {read: written for read, written in table.items() if present[read[0]]} == wanted:
            break
    return rule._replace(change=Change(name, change.output, 1))
