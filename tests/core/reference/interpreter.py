"""Applies a grammar's rules to a form, one place after another."""

import math
from typing import NamedTuple

from tests.core.reference.forms import FOUND, UnsaidError, read_form, text_of
from tests.core.reference.matching import Hit, View, in_context, occurrences
from tests.core.reference.notation import read_rewrite, sequence, within
from tests.core.reference.syllables import divided, undivided
from tests.core.reference.writing import rewritten

MOST_FORMS = 200


class Cost(NamedTuple):
    """Bounds, which differ only after a change to repeats or sets: that may be priced piece by piece."""

    least: float = 0
    most: float = 0

    def plus(self, least, most=None):
        return Cost(self.least + least, self.most + (least if most is None else most))


def _cheapest(pairs):
    best = {}
    for form, cost in pairs:
        best[form] = Cost(*map(min, best.get(form, cost), cost))
        if len(best) > MOST_FORMS:
            raise UnsaidError("too many forms to list")
    return best


def _listed(value):
    return [value] if isinstance(value, str) else value


def _with_edges_as_contexts(rewrite):
    """A boundary that stands at the same end of the target and the output is only looked at."""
    for end, rest in [(-1, slice(-1)), (0, slice(1, None))]:
        edge = rewrite.target[end] if rewrite.target else None
        if edge and edge.kind == "boundary" and all(output and output[end] == edge for output in rewrite.outputs):
            environments, exceptions = (
                [(left, (edge, *right)) if end else ((*left, edge), right) for left, right in places]
                for places in (rewrite.environments, rewrite.exceptions)
            )
            outputs = [output[rest] or sequence("∅") for output in rewrite.outputs]
            target = rewrite.target[rest] or sequence("∅")
            rewrite = rewrite._replace(target=target, outputs=outputs, environments=environments, exceptions=exceptions)
    return rewrite


def _levels(rule):
    """The rule's rewrites, then those of each `otherwise`."""
    rule = rule if isinstance(rule, dict) else {"rewrite": rule}
    own = [_with_edges_as_contexts(read_rewrite(text)) for text in _listed(rule["rewrite"])]
    return [own, *(_levels(rule["otherwise"]) if "otherwise" in rule else [])]


def _ends_syllable(left):
    return any(part.name in (".", "σ") for part in within(left[-1:]))


def _writes_break(rewrite):
    return any(part.name == "." for output in rewrite.outputs for part in output)


def _in_contexts(rewrite):
    return within(part for place in rewrite.environments + rewrite.exceptions for side in place for part in side)


def _inserts(rewrite):
    return all(part.kind == "nothing" for part in rewrite.target)


class Pass:
    """One pass of a rule over one form."""

    def __init__(self, rule, form, syllables):
        self.rule, self.form, self.syllables = rule, form, syllables
        self.direction = rule.get("direction", "simultaneous")
        self.step = -1 if self.direction == "right-to-left" else 1
        self.tier = sequence(rule["tier"])[0] if "tier" in rule else None
        self.rewrites = {}  # for each word, by its number
        *levels, last = _levels(rule)
        self.is_one_rewrite = not levels and len(last) == 1 and len(last[0].target) == 1
        for level in levels:
            for place in range(len(form) + 1):
                if self._insertion(level, form, place, place) or self._longest(level, form, place):
                    self.rewrites.setdefault(self._word(place), level)
        self.rewrites = {word: self.rewrites.get(word, last) for word in range(self._word(len(form)) + 1)}

    def _word(self, place):
        return sum(token.symbol == "#" for token in self.form[:place])

    def _view(self, rewrite, form):
        return View(form, rewrite.named, self.syllables, self.tier)

    def _insertion(self, rewrites, form, place, input_place):
        for rewrite in filter(_inserts, rewrites):
            view, own = self._view(rewrite, form), self._view(rewrite, self.form)
            after = [e for e in rewrite.environments if self.syllables and _ends_syllable(e[0])]
            before = [e for e in rewrite.environments if e not in after]
            if self.syllables and self.direction != "simultaneous" and ((before and after) or _writes_break(rewrite)):
                raise UnsaidError("whether an insertion at a boundary feeds another")
            if self.syllables and any(_ends_syllable([part for part in left if part.least]) for left, _ in before):
                raise UnsaidError("which side of a boundary an insertion takes when the part between is absent")
            first, second = (
                list(in_context(view, rewrite._replace(environments=side), place, place, {}))
                for side in (before, after)
            )
            bindings = first * (not own.hides(input_place - 1)) if first else second * (not own.hides(input_place))
            if bindings:
                return 0, self._changes(rewrite, form, [(place, place, (Hit(rewrite.target[0]),), b) for b in bindings])
        return None

    def _longest(self, rewrites, form, place):
        found = []
        for rewrite in rewrites:
            view = self._view(rewrite, form)
            for start in [place] if self.step > 0 else range(place):
                for end, hits, bound in occurrences(view, rewrite, start):
                    if self.step > 0 or end == place:
                        found.append((end - start, rewrite, (start, end, hits, bound)))
        if not found:
            return None
        length, rewrite, (_, _, hits, _) = max(found, key=lambda match: match[0])
        return length, self._changes(rewrite, form, [m for _, r, m in found if r is rewrite and m[2] == hits])

    def _changes(self, rewrite, form, matches):
        first, *others = (
            [rewritten(form, start, end, hits, output, bound) for output in rewrite.outputs]
            for start, end, hits, bound in matches
        )
        start, end = matches[0][:2]
        if self.direction != "simultaneous" and any(part.name == "σ" for part in _in_contexts(rewrite)):
            vowels = {sum(token.is_vowel for token in side) for side in (form[start:end], *(one[0] for one in first))}
            if len(vowels) > 1:
                raise UnsaidError("what a syllable is, once a spreading rule has added or removed a vowel")
        if any(other != first for other in others):
            raise UnsaidError("a context gives a variable two values")
        return first

    def _seen(self, place, done):
        """The form on which contexts are read, and this place in it."""
        if self.direction == "simultaneous":
            return self.form, place
        return (done + self.form[place:], len(done)) if self.step > 0 else (self.form[:place] + done, place)

    def _choices(self, found, place):
        """Each (length, tokens, least cost, most cost) for what was found at a place; length 0 with none passes."""
        if not found:
            return [(0, (), 0, 0)]
        length, changes = found
        chance = self.rule.get("probability")
        matched = self.form[place : place + length] if self.step > 0 else self.form[place - length : place]
        if chance and any(_plain(tokens) == _plain(matched) for tokens, _, _ in changes):
            if len(changes) > 1 or len(_plain(matched)) != 1 or not self.is_one_rewrite:
                raise UnsaidError("the price of a match that changes nothing")
            return [(length, changes[0][0], 0, 0)]
        applied = [(length, tokens, *([-math.log(chance)] * 2 if chance else costs)) for tokens, *costs in changes]
        passing = -math.log(1 - chance) if chance else 0
        return applied + [(0, (), passing, passing)] * bool(chance or self.rule.get("optional"))

    def _extended(self, done, tokens):
        return done + tokens if self.step > 0 else tokens + done

    def outputs(self):
        places = range(len(self.form) + 1)[:: self.step]
        waiting = {place: [] for place in (*places, places[-1] + self.step)}
        waiting[places[0]].append(((), Cost()))
        for place in places:
            rewrites = self.rewrites[self._word(place)]
            inserted = (
                (self._extended(done, tokens), cost.plus(*price))
                for done, cost in _cheapest(waiting[place]).items()
                for _, tokens, *price in self._choices(
                    self._insertion(rewrites, *self._seen(place, done), place), place
                )
            )
            for done, cost in _cheapest(inserted).items():
                for length, tokens, *price in self._choices(self._longest(rewrites, *self._seen(place, done)), place):
                    if not length:
                        length, tokens = 1, self.form[place:][:1] if self.step > 0 else self.form[:place][-1:]
                    waiting[place + length * self.step].append((self._extended(done, tokens), cost.plus(*price)))
        return waiting[places[-1] + self.step]


def _plain(tokens):
    return [(token.symbol, token.stress) for token in tokens if token.symbol != FOUND]


def _constrained(rule, form, syllables):
    patterns = [read_rewrite(text) for text in _listed(rule.get("forbid") or rule["avoid"])]
    tier = sequence(rule["tier"])[0] if "tier" in rule else None
    count = sum(
        any(next(occurrences(View(form, p.named, syllables, tier), p, start), None) for p in patterns)
        for start in range(len(form))
    )
    return [] if count and "forbid" in rule else [(form, Cost().plus(count * rule.get("cost", 0)))]


def outputs_of(grammar, text):
    """Each form that the grammar, as the mapping that its file holds, makes of a text, with its cost."""
    keys = grammar.get("syllables")
    syllables, dropped = keys is not None, set()

    def applied(rule, form):
        given, form = form, divided(form, keys) if syllables else form
        outputs = Pass(rule, form, syllables).outputs() if "rewrite" in rule else _constrained(rule, form, syllables)
        dropped.update([given] * (len(undivided(form)) < len(given)))
        if dropped and any(_plain(output) != _plain(form) for output, _ in outputs):
            raise UnsaidError("whether a boundary that was dropped comes back")
        return [(undivided(output), cost) for output, cost in outputs]

    forms = {read_form(text, syllables): Cost()}
    for rule in grammar["rules"].values():
        rule = grammar["rules"][rule["use"]] if "use" in rule else rule
        for _ in range(rule.get("repeat", 1)):
            forms = _cheapest(
                (new, cost.plus(*more)) for old, cost in forms.items() for new, more in applied(rule, old)
            )
    return _cheapest((divided(form, keys) if syllables else form, cost) for form, cost in forms.items())


def printed(forms, show_syllables=False):
    return _cheapest((text_of(form, show_syllables), cost) for form, cost in forms.items())
