"""A form as a tuple of tokens, over an inventory in which every feature change has one obvious result."""

import re
from typing import NamedTuple

FEATURES = {
    phone: {"syllabic": kind == "vowel", "sonorant": kind != "stop", "nasal": kind == "nasal"}
    | {"plosive": kind == "stop", "voice": phone not in "pt", "long": "ː" in phone, "place": place}
    for kind, places in {
        "stop": {"lips": "p b", "gums": "t d"},
        "nasal": {"lips": "m", "gums": "n"},
        "vowel": {"low": "a aː", "high": "i iː"},
    }.items()
    for place, phones in places.items()
    for phone in phones.split()
}
STRESSES = ["", "ˌ", "ˈ"]
SILENT = "∅"
MARKED = "·"  # the boundary that a stress mark before a consonant stands for
FOUND = "|"  # a syllable boundary that was worked out
BREAKS = {".", MARKED, FOUND}
UNKNOWN = frozenset("?")


class UnsaidError(Exception):
    """The manual does not say what the result is, so that any one result is right."""


class Token(NamedTuple):
    symbol: str
    stress: str = ""
    spelling: frozenset = frozenset()
    roles: frozenset = frozenset()  # onset, nucleus, coda, stray, heavy

    @property
    def is_phone(self):
        return self.symbol in FEATURES

    @property
    def is_vowel(self):
        return self.is_phone and FEATURES[self.symbol]["syllabic"]


def known(values):
    if values == UNKNOWN:
        raise UnsaidError("the spelling or the place in the syllable of a new phone")
    return values


def value_of(token, feature):
    stresses = {"stress": bool(token.stress), "primary": token.stress == "ˈ", "secondary": token.stress == "ˌ"}
    values = FEATURES[token.symbol] | stresses
    return values[feature] if feature in values else feature in known(token.roles)


def phones_with(values):
    return [phone for phone, own in FEATURES.items() if values.items() <= own.items()]


def changed(token, values):
    (symbol,) = phones_with(FEATURES[token.symbol] | {name: values[name] for name in values.keys() & FEATURES["a"]})
    stress = token.stress
    for feature, mark in [("stress", stress or "ˈ"), ("primary", "ˈ"), ("secondary", "ˌ")]:
        stress = mark * values[feature] if feature in values else stress
    return token._replace(symbol=symbol, stress=stress)


def read_form(text, syllables):
    form, waiting = [], ""
    for stress, symbol, spelling in re.findall(r"([ˈˌ]?)([^ <]+)(?:<(\w+)>)?", text):
        token = Token(symbol, spelling=frozenset([spelling] if spelling else []))
        if stress and not token.is_vowel and syllables and form and form[-1].symbol not in (".", "#"):
            form.append(Token(MARKED))
        waiting = stress or waiting
        if token.is_vowel:
            token, waiting = token._replace(stress=waiting), ""
        form.append(token)
    return tuple(form)


def text_of(form, show_syllables=False):
    shown = {SILENT: "", MARKED: "." * show_syllables, FOUND: "." * show_syllables}
    return " ".join(filter(None, (token.stress + shown.get(token.symbol, token.symbol) for token in form)))
