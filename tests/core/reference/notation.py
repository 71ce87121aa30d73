"""Reads the well-formed rewrites that the generator writes."""

import re
from typing import NamedTuple

from tests.core.reference.forms import FEATURES, SILENT

CLASSES = {"Hard": "p t", "Soft": "b d"}
SEQUENCES = {"Mora": "(C) V", "Rhyme": "V C*"}
_PIECE = re.compile(r"\{\d,?\d?\}|\[.*?\]|<\w+>|=\d|##|[A-Z][a-z]*|[a-z]ː?|.")
_COUNTS = re.compile(r"\{(\d)(,?)(\d?)\}")


class Part(NamedTuple):
    """One element. Its kind is phone, class, choice, repeat, reference, syllable, boundary, silent or nothing."""

    kind: str
    name: str = ""
    members: tuple = ()  # the phones of a class, the alternatives of a choice, or the body of a repeat
    features: tuple = ()  # pairs of a feature and its sign: +, -, α or -α
    spelling: str = ""
    least: int = 1
    most: int | None = 1
    capture: str = ""


class Rewrite(NamedTuple):
    target: tuple
    outputs: list
    environments: list
    exceptions: list
    named: set  # the boundaries and silent letters that it mentions


def _features(bundle):
    pairs = re.findall(r"(-?[αβ]|[+-])(\w+|\{.*?\})", bundle)
    return tuple((feature, sign) for sign, names in pairs for feature in names.strip("{}").split())


def _atom(pieces):
    piece = pieces.pop(0)
    if piece in "ˈˌ":
        return _atom(pieces)._replace(features=(("primary" if piece == "ˈ" else "secondary", "+"),))
    if piece == "!":
        excluded = _atom(pieces).members
        return Part("class", "!", tuple(phone for phone in FEATURES if phone not in excluded))
    if piece == "(":
        body = _sequence(pieces)
        pieces.pop(0)
        return Part("repeat", members=body, least=0)
    if piece == "{":
        alternatives = [_sequence(pieces)]
        while pieces.pop(0) == ",":
            alternatives.append(_sequence(pieces))
        return Part("choice", members=tuple(alternatives))
    if piece in SEQUENCES:
        return Part("choice", piece, (sequence(SEQUENCES[piece]),))
    if piece in CLASSES:
        return Part("class", piece, tuple(CLASSES[piece].split()))
    if piece in ("C", "V"):
        return Part("class", piece, tuple(p for p, own in FEATURES.items() if own["syllabic"] == (piece == "V")))
    if piece in FEATURES:
        return Part("phone", piece, (piece,))
    if piece[0] == "[":
        return Part("class", "", tuple(FEATURES), _features(piece))
    return Part({"=": "reference", "σ": "syllable", SILENT: "nothing"}.get(piece[0], "boundary"), piece)


def _part(pieces):
    part = _atom(pieces)
    while pieces and pieces[0] not in " ,)}":
        piece = pieces.pop(0)
        if piece[0] == "[":
            part = part._replace(features=part.features + _features(piece))
        elif piece[0] == "<":
            part = part._replace(spelling=piece[1:-1], kind="silent" if part.kind == "nothing" else part.kind)
        elif piece[0] == "=":
            part = part._replace(capture=piece)
        else:
            least, comma, most = _COUNTS.match(piece.replace("*", "{0,}")).groups()
            body = part.members if part.kind == "repeat" else (part,)
            part = Part(
                "repeat", members=body, least=int(least), most=int(most or least) if most or not comma else None
            )
    return part


def _sequence(pieces):
    parts = []
    while pieces and pieces[0] not in ",)}":
        if pieces[0] == " ":
            pieces.pop(0)
        else:
            parts.append(_part(pieces))
    return tuple(parts)


def sequence(text):
    return _sequence(_PIECE.findall(text))


def within(parts):
    """These parts and all that are inside them."""
    for part in parts:
        yield part
        for inner in {"choice": part.members, "repeat": [part.members]}.get(part.kind, []):
            yield from within(inner)


def _places(text):
    places = re.split(r",(?![^{]*\})", text) if text else []
    return [tuple(sequence(side) for side in place.split("_")) for place in places]


def read_rewrite(text):
    """A rewrite, or a pattern, which has no arrow."""
    rest, _, exceptions = text.partition("//")
    change, _, environments = rest.partition("/")
    target, _, outputs = change.partition("->")
    named = {*re.findall(r"[+.]|∅<\w+>", re.sub(r"\[.*?\]", "", text))}
    outputs = [sequence(output) for output in outputs.split("|")]
    return Rewrite(sequence(target), outputs, _places(environments or "_"), _places(exceptions), named)
