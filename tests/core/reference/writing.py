"""What a rewrite writes in place of one match, and what that costs."""

from functools import cache
from typing import NamedTuple

import fstcompile
from tests.core.reference.forms import (
    BREAKS,
    FOUND,
    STRESSES,
    UNKNOWN,
    Token,
    UnsaidError,
    changed,
    phones_with,
    text_of,
)
from tests.core.reference.matching import indices_of
from tests.core.reference.notation import within

METRIC = "paper"  # its gaps cost the same beside any phone


class Written(NamedTuple):
    token: Token
    source: int | None = None  # the index of the token that it copies
    values: dict | None = None  # the features that the output sets


def _name(part):
    return ("repeat", *map(_name, part.members)) if part.kind == "repeat" else (part.kind, part.name)


def _partners(output, hits):
    """For each part of the output, the hit that it copies or changes, if any."""
    free = list(hits)
    for at, part in enumerate(output):
        if part.kind in ("phone", "nothing", "reference"):
            yield None
            continue
        alike = [hit for hit in free if _name(hit.part) == _name(part) and _name(part) not in _UNNAMED]
        in_place = [hits[at]] if len(output) == len(hits) else []
        in_order = [hit for hit in free if hit.part.kind == part.kind] or free
        partner = next(iter(alike or in_place or in_order), None)
        free = [hit for hit in free if hit is not partner]
        yield partner


_UNNAMED = [("class", ""), ("choice", "")]


def _values(part, bound):
    values = {}
    for feature, sign in part.features:
        value = sign == "+" if sign in ("+", "-") else bound[sign[-1], feature == "place"]
        values[feature] = (not value) if len(sign) == 2 else value
    return values


def _write(form, part, hit, bound):
    values = _values(part, bound)
    if part.kind == "nothing":
        return []
    if part.kind == "boundary" and hit and hit.part == part:
        return [Written(form[at], at) for at in hit.indices]
    if part.kind in ("phone", "boundary"):
        return [Written(Token(part.name), None, values)]
    if part.kind == "reference":
        return [Written(form[at], at, values) for at in bound[part.name]]
    if part.kind == "class" and not (hit and hit.indices):
        (symbol,) = phones_with(values)
        return [Written(Token(symbol), None, {})]
    if part.kind == "syllable" or (part.kind == "class" and hit.part.kind == "syllable"):
        return [Written(form[at], at, values if form[at].is_vowel else {}) for at in hit.indices]
    if part.kind == "class":
        (at,) = hit.indices
        paired = part.name in ("Hard", "Soft")
        symbol = part.members[hit.part.members.index(form[at].symbol)] if paired else form[at].symbol
        return [Written(form[at]._replace(symbol=symbol), at, values)]
    if part.kind == "repeat" and not (hit and hit.part.kind == "repeat"):
        return _write(form, part.members[0], None, bound) * part.least
    inner = part.members if part.kind == "repeat" else part.members[hit.chosen]
    return [written for hits in hit.rounds for column in _columns(form, inner, hits, bound) for written in column]


def _columns(form, output, hits, bound):
    return [_write(form, part, hit, bound) for part, hit in zip(output, _partners(output, hits), strict=True)]


def _stressed(form, indices, written):
    """The tokens. A copied vowel keeps its stress, and a new one has that of the vowel that it replaces."""
    vowels = [at for at, one in enumerate(written) if one.token.is_vowel]
    left = {at: form[at].stress for at in indices if form[at].is_vowel}
    stresses = {at: left[written[at].source] for at in vowels if written[at].source in left}
    left = {at: stress for at, stress in left.items() if all(one.source != at for one in written)}
    new = [at for at in vowels if at not in stresses]
    if any(left.values()) and vowels:
        stays = any(written[at].token.symbol == form[old].symbol for at in new[1:] for old in left)
        if len(new) == len(left) or (len(left) == 1 and not stresses and not stays):
            stresses |= dict(zip(new, left.values(), strict=False))
        elif len(vowels) == 1 and new:
            stresses[new[0]] = max(left.values(), key=STRESSES.index)
        else:
            raise UnsaidError("where the stress of a lost vowel goes")
    tokens = [one.token._replace(stress=stresses.get(at, "")) for at, one in enumerate(written)]
    return [changed(token, one.values) if one.values else token for token, one in zip(tokens, written, strict=True)]


@cache
def _distance(removed, written):
    if not removed or not written:
        return float(len((removed + written).split()))
    return fstcompile.compare(removed, written, METRIC).cost


def _cost(removed, written):
    return _distance(*(text_of(token for token in side if token.is_phone) for side in (removed, written)))


def _has_one_alignment(removed, written):
    """Whether it is plain which phone stands for which: within one element, that goes by likeness and not by place."""
    pairs = sum(_cost([old], [new]) for old, new in zip(removed, written, strict=False))
    return not (removed and written) or (len(removed) == len(written) and pairs < _cost(removed, written) + 1e-3)


def _slots(hits, columns, start):
    """For each written token, the index of the token that it replaces or follows, and whether it replaces it."""
    last = start - 1
    for hit, column in zip(hits, columns, strict=True):
        for at in range(len(column)):
            yield (hit.indices[at], True) if at < len(hit.indices) else ((last, *hit.indices)[-1], False)
        last = (last, *hit.indices)[-1]


def rewritten(form, start, end, hits, output, bound):
    """The tokens in place of a match, and the least and the most that the change may cost."""
    indices, columns = indices_of(hits), _columns(form, output, hits, bound)
    written = [one for column in columns for one in column]
    tokens, removed = _stressed(form, indices, written), [form[at] for at in indices]
    if len(output) != len(hits):
        hits_by_place, columns = [hits[0]._replace(indices=indices)], [written]
    else:
        hits_by_place = hits
    slots = list(_slots(hits_by_place, columns, start))
    plain = all(part.kind not in ("repeat", "choice") for part in within(hit.part for hit in hits))
    in_place = all(one.source in (None, at) for one, (at, _) in zip(written, slots, strict=True))
    paired = len(output) == len(hits) and in_place
    pieces = zip(hits, columns, strict=True) if paired else [(hits_by_place[0]._replace(indices=indices), tokens)]
    rest = iter(tokens)
    certain = (paired or all(part.kind == "phone" for part in output)) and all(
        _has_one_alignment([form[at] for at in hit.indices], [next(rest) for _ in column]) for hit, column in pieces
    )
    opened = hits[0].part.kind == "syllable" and any(token.symbol in BREAKS - {FOUND} for token in form[:start])
    if opened and not columns[0]:
        raise UnsaidError("whether a written boundary goes with the syllable after it")
    unseen = [at for at in range(start, end) if at not in indices]
    if not certain and tokens and any(form[at].symbol != FOUND for at in unseen):
        raise UnsaidError("where a boundary stays in a match whose parts move")

    placed = []
    for token, (at, replaces) in zip(tokens, slots, strict=True):
        old = form[at] if replaces and certain and in_place else Token("", spelling=UNKNOWN, roles=UNKNOWN)
        spelling = old.spelling if indices else frozenset()
        placed.append((at, token._replace(spelling=spelling, roles=old.roles)))
    spoken = [at for at, token in placed]
    for at in unseen:
        if form[at].symbol not in BREAKS or (spoken and spoken[0] < at < spoken[-1]):
            placed.append((at, form[at]))
    result = tuple(token for _, token in sorted(placed, key=lambda pair: pair[0]))

    least = _cost(removed, tokens)
    endless = any(part.most is None or part.kind == "syllable" for part in within(hit.part for hit in hits))
    if not endless:
        rest = iter(tokens)
        parts = zip(hits, columns, strict=True) if not plain and len(output) == len(hits) else ()
        by_parts = sum(_cost([form[at] for at in hit.indices], [next(rest) for _ in column]) for hit, column in parts)
        return result, least, max(least, by_parts)
    kept = {at: token for token, one, (at, _) in zip(tokens, written, slots, strict=True) if one.source == at}
    by_columns = sum(_cost([form[at]], [token]) for at, token in kept.items())
    partners = [hits.index(hit) for hit in _partners(output, hits) if hit]
    if not any(hit.indices for hit in hits if any(p.most is None or p.kind == "syllable" for p in within([hit.part]))):
        return result, least, least
    if not in_place or partners != sorted(partners):  # what moves is deleted and written again
        return result, least, len(removed) + len(tokens)
    return result, least, by_columns + len(removed) + len(tokens) - 2 * len(kept)
