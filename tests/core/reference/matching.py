"""Matches patterns by backtracking. A place is the gap before the token of that index."""

from typing import NamedTuple

from tests.core.reference.forms import BREAKS, SILENT, UnsaidError, known, value_of
from tests.core.reference.notation import Part


class Hit(NamedTuple):
    """What a part matched: the indices of its tokens, and the hits in each round or in the chosen alternative."""

    part: Part
    indices: tuple = ()
    rounds: tuple = ()
    chosen: int = 0


def indices_of(hits):
    return tuple(index for hit in hits for index in hit.indices)


class View(NamedTuple):
    """A form as one rewrite sees it."""

    form: tuple
    named: set
    syllables: bool
    tier: Part | None = None

    def hides(self, at):
        if not 0 <= at < len(self.form):
            return False
        token = self.form[at]
        if token.is_phone:
            return bool(self.tier) and _fits(self.tier, token, {}) is None
        if token.symbol == SILENT:
            return not any(f"∅<{spelling}>" in self.named for spelling in token.spelling)
        if token.symbol in BREAKS and self.syllables:
            return True
        return token.symbol != "#" and token.symbol not in self.named

    def symbol(self, at):
        return self.form[at].symbol if 0 <= at < len(self.form) else "##"

    def ahead(self, place, step):
        """The indices from a place up to the first that is not hidden, which may be just outside the form."""
        indices = [place if step > 0 else place - 1]
        while self.hides(indices[-1]):
            indices.append(indices[-1] + step)
        return indices

    def syllable(self, at):
        """The indices of the phones in the syllable of this phone."""
        first = last = at
        while self.symbol(first - 1) not in {*BREAKS, "#", "##"}:
            first -= 1
        while self.symbol(last + 1) not in {*BREAKS, "#", "##"}:
            last += 1
        return tuple(index for index in range(first, last + 1) if self.form[index].is_phone)


def _agreed(features, token, bound):
    for feature, sign in features:
        value = value_of(token, feature)
        if sign in ("+", "-"):
            if value != (sign == "+"):
                return None
            continue
        value = (not value) if sign[0] == "-" else value
        variable = (sign[-1], feature == "place")
        if bound.get(variable, value) != value:
            return None
        bound = bound | {variable: value}
    return bound


def _fits(part, token, bound):
    if token.symbol not in part.members or (part.spelling and part.spelling not in known(token.spelling)):
        return None
    return _agreed(part.features, token, bound)


def _past(at, step):
    return at + (step > 0)


def _boundary(view, part, place, step, bound):
    """With syllables, `.` also holds at a word's edge, or just past a boundary, without reading anything."""
    syllabic = part.name == "." and view.syllables
    if not 0 <= place <= len(view.form):
        if syllabic:
            raise UnsaidError("whether a syllable boundary lies beyond the edge of the form")
        return
    for at in view.ahead(place, step):
        symbol = view.symbol(at)
        if symbol == part.name or (part.name == "." and symbol in BREAKS) or (symbol, part.name) == ("##", "#"):
            yield _past(at, step), Hit(part, (at,) * (symbol != "##")), bound
            return
        if syllabic and symbol == "#":
            yield _past(at, step), Hit(part), bound
    if syllabic and {*BREAKS, "#", "##"} & {view.symbol(at) for at in view.ahead(place, 1) + view.ahead(place, -1)}:
        yield place, Hit(part), bound


def _syllable(view, part, at, step, bound):
    indices = view.syllable(at)
    vowels = [view.form[index] for index in indices if view.form[index].is_vowel]
    if len(vowels) > 1 and any(feature != "heavy" for feature, _ in part.features):
        raise UnsaidError("which vowel of a nucleus is the syllable's")
    if vowels and indices[::step][0] == at and (bound := _agreed(part.features, vowels[0], bound)) is not None:
        yield _past(indices[::step][-1], step), Hit(part, indices), bound


def _rounds(view, part, place, step, bound, rounds=()):
    if len(rounds) != part.most:
        for end, hits, more in matches(view, part.members, place, step, bound):
            if end != place:
                yield from _rounds(view, part, end, step, more, _joined(rounds, hits, step))
    if len(rounds) >= part.least:
        yield place, Hit(part, tuple(index for hits in rounds for index in indices_of(hits)), rounds), bound


def _joined(found, new, step):
    return (*found, new) if step > 0 else (new, *found)


def _uncaptured(view, part, place, step, bound):
    at = view.ahead(place, step)[-1]
    token = view.form[at] if view.symbol(at) != "##" else None
    if part.kind == "nothing":
        yield place, Hit(part), bound
    elif part.kind == "boundary":
        yield from _boundary(view, part, place, step, bound)
    elif part.kind == "repeat":
        yield from _rounds(view, part, place, step, bound)
    elif part.kind == "choice":
        for chosen, alternative in enumerate(part.members):
            for end, hits, more in matches(view, alternative, place, step, bound):
                yield end, Hit(part, indices_of(hits), (hits,), chosen), more
    elif part.kind == "reference":
        same = [Part("phone", members=(view.form[index].symbol,)) for index in bound[part.name]]
        for end, hits, more in matches(view, same, place, step, bound):
            yield end, Hit(part, indices_of(hits)), more
    elif part.kind == "silent":
        if token and token.symbol == SILENT and part.spelling in token.spelling:
            yield _past(at, step), Hit(part, (at,)), bound
    elif token and token.is_phone:
        if part.kind == "syllable":
            yield from _syllable(view, part, at, step, bound)
        elif (more := _fits(part, token, bound)) is not None:
            yield _past(at, step), Hit(part, (at,)), more


def matches(view, parts, place, step, bound):
    """Each (end, hits, variables) from a place, rightwards or leftwards. Parts that are tried first take most."""
    if not parts:
        yield place, (), bound
        return
    part, rest = (parts[0], parts[1:]) if step > 0 else (parts[-1], parts[:-1])
    for middle, hit, more in _uncaptured(view, part, place, step, bound):
        captured = more | {part.capture: hit.indices} if part.capture else more
        for end, hits, last in matches(view, rest, middle, step, captured):
            yield end, _joined(hits, hit, -step), last


def _surrounded(view, places, start, end, bound, syllable):
    for left, right in places:
        before = syllable[0] if syllable and _begins_with_syllable(left[::-1]) else start
        after = syllable[-1] + 1 if syllable and _begins_with_syllable(right) else end
        for _, _, more in matches(view, left, before, -1, bound):
            yield from (last for _, _, last in matches(view, right, after, 1, more))


def _begins_with_syllable(parts):
    return bool(parts) and (parts[0].members[0] if parts[0].kind == "repeat" else parts[0]).kind == "syllable"


def in_context(view, rewrite, start, end, bound):
    """Each binding of the variables under which an environment holds round a span, and no exception does."""
    first = rewrite.target[0] if len(rewrite.target) == 1 else Part("nothing")
    one_vowel = first.kind in ("phone", "class") and view.form[start].is_vowel
    syllable = view.syllable(start) if one_vowel and view.syllables else ()
    for more in _surrounded(view, rewrite.environments, start, end, bound, syllable):
        if next(_surrounded(view, rewrite.exceptions, start, end, more, syllable), None) is None:
            yield more


def occurrences(view, rewrite, start):
    """Each (end, hits, variables) of a target that begins with the token at `start`, in its context."""
    for end, hits, bound in matches(view, rewrite.target, start, 1, {}):
        if indices_of(hits)[:1] == (start,):
            end = indices_of(hits)[-1] + 1
            if any(view.symbol(at) == "#" and at not in indices_of(hits) for at in range(start, end)):
                continue  # a `.` inside a target is one inside a word
            yield from ((end, hits, more) for more in in_context(view, rewrite, start, end, bound))
